//! Settings as the program shows them and takes them: typed, stepped through, or all at once.

use serde_json::{Value, json};

use super::Settings;
use super::keys::{Key, Values};

/// The keys that a program may have been written to, before there were more.
const FIRST_KEYS: [&str; 15] = [
    "unscramble.level",
    "unscramble.timer",
    "sprint.category",
    "sprint.timer",
    "hunt.length",
    "hunt.timer",
    "hunt.bonus_every",
    "hunt.bonus_seconds",
    "hunt.packs",
    "no_repeats",
    "statistics",
    "tick_sound",
    "end_sound",
    "block_words",
    "plain",
];

impl Key {
    /// The name within its game's section.
    pub(crate) fn field(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    pub(crate) fn is_switch(&self) -> bool {
        self.values == Values::Switch
    }

    pub(crate) fn is_packs(&self) -> bool {
        self.values == Values::Packs
    }

    /// The value as a person would type it.
    pub(crate) fn text(&self, settings: &Settings) -> String {
        match self.get(settings) {
            Value::String(text) => text,
            other => other.to_string(),
        }
    }

    /// The value that typed text stands for.
    pub(crate) fn parse(&self, text: &str) -> Value {
        match (&self.values, text.to_lowercase().as_str()) {
            (Values::Packs, _) => {
                text.split([',', ' ', '[', ']', '"']).filter(|name| !name.is_empty()).collect()
            }
            (Values::Switch, "on" | "true" | "yes") => json!(true),
            (Values::Switch, "off" | "false" | "no") => json!(false),
            (_, word) => word.parse::<i64>().map_or_else(|_| json!(word), Value::from),
        }
    }

    /// The choice after the current one, or before it.
    pub(crate) fn step(&self, settings: &Settings, forwards: bool) -> Value {
        let mut choices = self.choices();
        if !forwards {
            choices.reverse();
        }
        let current = self.text(settings);
        let next = choices.iter().position(|choice| *choice == current).map_or(0, |at| at + 1);
        self.parse(&choices[next % choices.len()])
    }

    /// Whether settings that replace all others set this key. A program that does not know a newer
    /// key leaves it out, and must not undo it.
    pub(crate) fn is_replaced_by(&self, settings: &Value) -> bool {
        FIRST_KEYS.contains(&&*self.name) || settings.pointer(&self.pointer()).is_some()
    }
}

#[test]
fn stepping_through_a_keys_choices_comes_back_to_the_default() {
    for key in Key::all() {
        let mut settings = Settings::default();
        for _ in key.choices() {
            let next = key.step(&settings, true);
            key.set(&mut settings, &next).unwrap();
        }
        assert_eq!(settings, Settings::default(), "{}", key.name);
    }
}

#[test]
fn only_a_newer_key_survives_being_left_out() {
    let [first, .., newer] = super::keys::switches();
    let newer = Key { name: "hunt.wheel".into(), ..newer };
    assert!(first.is_replaced_by(&json!({})) && !newer.is_replaced_by(&json!({"hunt": {}})));
    assert!(newer.is_replaced_by(&json!({"hunt": {"wheel": false}})));
}
