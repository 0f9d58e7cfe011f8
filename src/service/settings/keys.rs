//! Settings by name, for the file, the command and the screen.

use serde_json::{Value, json};

use super::Settings;

/// One setting.
#[derive(Debug)]
pub(crate) struct Key {
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    /// The values that the screen steps through, separated by spaces. Others may be allowed.
    choices: &'static str,
}

const fn key(name: &'static str, label: &'static str, choices: &'static str) -> Key {
    Key { name, label, choices }
}

const SWITCH: &str = "true false";
const CATEGORIES: &str =
    "random animals countries programming space food sports music nature geography science";
/// TOML has no null, so Unscramble's default clock has a name.
const LEVELS_CLOCK: &str = "level";

/// A list of names, whose choices are the packs on this machine.
pub(crate) const EXTRA_PACKS: Key = key("hunt.packs", "Extra word packs", "[]");

pub(crate) const KEYS: &[Key] = &[
    key("unscramble.level", "Level", "beginner intermediate advanced"),
    key("unscramble.timer", "Clock", "level 30 60 120 300 off"),
    key("sprint.category", "Category", CATEGORIES),
    key("sprint.timer", "Clock", "30 60 90 120 off"),
    key("hunt.length", "Length", "random 4 5 6 7 8 9 10 11 12 13 14 15"),
    key("hunt.timer", "Clock", "60 120 180 240 300 600 auto off"),
    key("hunt.bonus_every", "Bonus time after words", "0 1 2 3 4 5 10"),
    key("hunt.bonus_seconds", "Bonus seconds", "5 10 15 20 30 60"),
    EXTRA_PACKS,
    key("no_repeats", "No repeats", SWITCH),
    key("statistics", "Cumulative statistics", SWITCH),
    key("tick_sound", "Tick sound", SWITCH),
    key("end_sound", "End sound", SWITCH),
    key("block_words", "Block offensive words", SWITCH),
    key("plain", "Start in line mode", SWITCH),
];

impl Key {
    pub(crate) fn named(name: &str) -> Result<&'static Self, String> {
        KEYS.iter().find(|key| key.name == name).ok_or_else(|| {
            let distance = |key: &&Self| strsim::damerau_levenshtein(key.name, name);
            let is_near =
                |key: &&Self| distance(key) <= key.name.len() / 2 || key.name.ends_with(name);
            match KEYS.iter().filter(is_near).min_by_key(distance) {
                Some(near) => format!("there is no such setting. Did you mean {}?", near.name),
                None => "there is no such setting. See `wordtwirl settings`.".into(),
            }
        })
    }

    pub(crate) fn get(&self, settings: &Settings) -> Value {
        match json!(settings).pointer_mut(&self.pointer()).map(Value::take) {
            Some(Value::Null) | None => json!(LEVELS_CLOCK),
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
        if self.name == EXTRA_PACKS.name {
            return text.split([',', ' ', '[', ']', '"']).filter(|name| !name.is_empty()).collect();
        }
        match text.to_lowercase().as_str() {
            "on" | "true" | "yes" if self.choices == SWITCH => json!(true),
            "off" | "false" | "no" if self.choices == SWITCH => json!(false),
            word => word.parse::<i64>().map_or_else(|_| json!(word), Value::from),
        }
    }

    /// The choice after the current one, or before it.
    pub(crate) fn step(&self, settings: &Settings, forwards: bool) -> Value {
        let mut choices: Vec<&str> = self.choices.split(' ').collect();
        if !forwards {
            choices.reverse();
        }
        let current = self.text(settings);
        let next = choices.iter().position(|&choice| choice == current).map_or(0, |at| at + 1);
        self.parse(choices[next % choices.len()])
    }

    /// Changes nothing, and gives the remedy, if the value does not fit.
    pub(crate) fn set(&self, settings: &mut Settings, value: &Value) -> Result<(), String> {
        let mut all = json!(settings);
        *all.pointer_mut(&self.pointer()).expect("each key names a field") =
            if value == LEVELS_CLOCK { Value::Null } else { value.clone() };
        let changed: Settings = serde_json::from_value(all).map_err(|_| {
            format!(
                "{value} does not fit. Use a value such as {}.",
                self.choices.replace(' ', ", ")
            )
        })?;
        changed.check().map_err(|error| error.to_string())?;
        *settings = changed;
        Ok(())
    }

    fn pointer(&self) -> String {
        format!("/{}", self.name.replace('.', "/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Category;

    #[test]
    fn stepping_through_a_keys_choices_comes_back_to_the_default() {
        for key in KEYS {
            let mut settings = Settings::default();
            for _ in key.choices.split(' ') {
                let next = key.step(&settings, true);
                key.set(&mut settings, &next).unwrap();
            }
            assert_eq!(settings, Settings::default(), "{}", key.name);
        }
        assert!(CATEGORIES.split(' ').eq(Category::ALL.iter().map(|it| it.name())));
    }
}
