//! Settings by name, for the file, the command and the screen.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::{PACKS, Settings};
use crate::game::spec::{Choice, GameSpec, OptionSpec};
use crate::game::{GameKind, games};
use crate::lexicon::Language;
use crate::text::{Locale, Message, message};

/// The key of the words' language.
pub(crate) const LANGUAGE: &str = "language";

/// One setting.
#[derive(Debug)]
pub(crate) struct Key {
    /// With its game, if it has one: `hunt.timer`.
    pub(crate) name: String,
    pub(crate) game: Option<GameKind>,
    pub(crate) scope: Scope,
    pub(crate) label: fn() -> Message,
    /// The comment above it in the settings file.
    pub(crate) help: Option<fn() -> Message>,
    values: Values,
}

/// Where a setting has its effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scope {
    Everywhere,
    LineMode,
    Browser,
}

#[derive(Debug, PartialEq)]
enum Values {
    Switch,
    /// A list of names, whose choices are the packs on this machine.
    Packs,
    Choices(Vec<Choice>),
}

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

fn keys_of(spec: &'static GameSpec) -> impl Iterator<Item = Key> {
    let key = |field, label, help, values| Key {
        name: format!("{}.{field}", spec.kind),
        game: Some(spec.kind),
        scope: Scope::Everywhere,
        label,
        help,
        values,
    };
    let options = spec.options.iter().map(move |&OptionSpec { name, label, help, choices }| {
        key(name, label, help, Values::Choices(choices()))
    });
    let packs = key(
        PACKS,
        || message!(setting_packs),
        Some(|| message!(setting_packs_help)),
        Values::Packs,
    );
    options.chain(spec.takes_packs.then_some(packs))
}

fn languages() -> [Key; 2] {
    let key = |name: &str, label, help, codes: Vec<&'static str>| Key {
        name: name.into(),
        game: None,
        scope: Scope::Everywhere,
        label,
        help: Some(help),
        values: Values::Choices(
            [Choice::Unset("auto")]
                .into_iter()
                .chain(codes.into_iter().map(Choice::Word))
                .collect(),
        ),
    };
    let words = Language::all().iter().map(Language::code).collect();
    let screens = Locale::all().map(|it| it.code()).collect();
    [
        key(LANGUAGE, || message!(setting_language), || message!(setting_language_help), words),
        key("locale", || message!(setting_locale), || message!(setting_locale_help), screens),
    ]
}

fn switches() -> [Key; 12] {
    let key = |name: &str, label, help| Key {
        name: name.into(),
        game: None,
        scope: Scope::Everywhere,
        label,
        help,
        values: Values::Switch,
    };
    let line_mode = |key| Key { scope: Scope::LineMode, ..key };
    let browser = |key| Key { scope: Scope::Browser, ..key };
    [
        key(
            "no_repeats",
            || message!(setting_no_repeats),
            Some(|| message!(setting_no_repeats_help)),
        ),
        key(
            "statistics",
            || message!(setting_statistics),
            Some(|| message!(setting_statistics_help)),
        ),
        key("tick_sound", || message!(setting_tick_sound), Some(|| message!(setting_sounds_help))),
        key("end_sound", || message!(setting_end_sound), None),
        key(
            "block_words",
            || message!(setting_block_words),
            Some(|| message!(setting_block_words_help)),
        ),
        line_mode(key("plain", || message!(setting_plain), Some(|| message!(setting_plain_help)))),
        line_mode(key(
            "terse",
            || message!(setting_terse),
            Some(|| message!(setting_line_mode_help)),
        )),
        line_mode(key("sorted_letters", || message!(setting_sorted_letters), None)),
        line_mode(key("phonetic", || message!(setting_phonetic), None)),
        browser(key("wheel", || message!(setting_wheel), Some(|| message!(setting_browser_help)))),
        browser(key("sound", || message!(setting_sound), None)),
        browser(key("haptics", || message!(setting_haptics), None)),
    ]
}

impl Key {
    /// In the order that screens show them.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Key>> = LazyLock::new(|| {
            games::all().flat_map(keys_of).chain(languages()).chain(switches()).collect()
        });
        &ALL
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self, Message> {
        Self::all().iter().find(|key| key.name == name).ok_or_else(|| {
            let distance = |key: &&Self| strsim::damerau_levenshtein(&key.name, name);
            let is_near =
                |key: &&Self| distance(key) <= key.name.len() / 2 || key.name.ends_with(name);
            match Self::all().iter().filter(is_near).min_by_key(distance) {
                Some(near) => message!(no_such_setting_but, near = &near.name),
                None => message!(no_such_setting),
            }
        })
    }

    /// The name within its game's section.
    pub(crate) fn field(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    /// Whether settings that replace all others set this key. A program that does not know a newer
    /// key leaves it out, and must not undo it.
    pub(crate) fn is_replaced_by(&self, settings: &Value) -> bool {
        FIRST_KEYS.contains(&&*self.name) || settings.pointer(&self.pointer()).is_some()
    }

    pub(crate) fn is_switch(&self) -> bool {
        self.values == Values::Switch
    }

    pub(crate) fn is_packs(&self) -> bool {
        self.values == Values::Packs
    }

    pub(crate) fn get(&self, settings: &Settings) -> Value {
        match json!(settings).pointer_mut(&self.pointer()).map(Value::take) {
            Some(Value::Null) | None => json!(self.unset_word()),
            Some(value) => value,
        }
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

    /// Changes nothing, and gives the remedy, if the value does not fit.
    pub(crate) fn set(&self, settings: &mut Settings, value: &Value) -> Result<(), Message> {
        let mut all = json!(settings);
        *all.pointer_mut(&self.pointer()).expect("each key names a field") =
            if self.unset_word().is_some_and(|word| value == word) {
                Value::Null
            } else {
                value.clone()
            };
        let mut changed: Settings = serde_json::from_value(all).map_err(|_| {
            message!(
                setting_does_not_fit,
                value = value.to_string(),
                choices = self.choices().join(", ")
            )
        })?;
        changed.check()?;
        changed.shorten_codes();
        *settings = changed;
        Ok(())
    }

    /// The values that a screen steps through, as they are typed. Others may be allowed.
    pub(crate) fn choices(&self) -> Vec<String> {
        match &self.values {
            Values::Switch => vec!["true".into(), "false".into()],
            Values::Packs => vec!["[]".into()],
            Values::Choices(choices) => choices.iter().map(Choice::to_string).collect(),
        }
    }

    fn unset_word(&self) -> Option<&'static str> {
        let Values::Choices(choices) = &self.values else { return None };
        choices
            .iter()
            .find_map(|choice| if let Choice::Unset(word) = choice { Some(*word) } else { None })
    }

    fn pointer(&self) -> String {
        format!("/{}", self.name.replace('.', "/"))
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
    let [first, .., newer] = switches();
    let newer = Key { name: "hunt.wheel".into(), ..newer };
    assert!(first.is_replaced_by(&json!({})) && !newer.is_replaced_by(&json!({"hunt": {}})));
    assert!(newer.is_replaced_by(&json!({"hunt": {"wheel": false}})));
}
