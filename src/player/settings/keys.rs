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
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the pages have the labels"))]
pub(crate) struct Key {
    /// With its game, if it has one: `hunt.timer`.
    pub(crate) name: String,
    pub(crate) game: Option<GameKind>,
    pub(crate) scope: Scope,
    pub(crate) label: fn() -> Message,
    /// The comment above it in the settings file.
    pub(crate) help: Option<fn() -> Message>,
    pub(super) values: Values,
}

/// Where a setting has its effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scope {
    Everywhere,
    LineMode,
    Browser,
}

#[derive(Debug, PartialEq)]
pub(super) enum Values {
    Switch,
    /// A list of names, whose choices are the packs on this machine.
    Packs,
    Choices(Vec<Choice>),
}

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

pub(super) fn switches() -> [Key; 12] {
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

    pub(crate) fn get(&self, settings: &Settings) -> Value {
        match json!(settings).pointer_mut(&self.pointer()).map(Value::take) {
            Some(Value::Null) | None => json!(self.unset_word()),
            Some(value) => value,
        }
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

    pub(super) fn pointer(&self) -> String {
        format!("/{}", self.name.replace('.', "/"))
    }
}
