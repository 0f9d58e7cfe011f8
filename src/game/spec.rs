//! How a game describes itself. Options, settings, menus, routes, statistics, challenge codes and
//! the pages' catalogue are all driven from here.

use std::fmt;
use std::ops::RangeInclusive;

use super::kind::GameKind;
use super::options::Options;
use super::record::{Deal, Header};
use super::rules::Rules;
use super::words::Words;
use crate::text::Message;

#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "races and routes"))]
pub(crate) struct GameSpec {
    pub(crate) kind: GameKind,
    /// Stands for the game in challenge codes, so it never changes.
    pub(crate) number: u8,
    pub(crate) title: fn() -> Message,
    pub(crate) layout: Layout,
    pub(super) rules: fn(&Header) -> Box<dyn Rules>,
    /// What a player can choose, and keep in the settings. Menus offer the first ones first.
    pub(crate) options: &'static [OptionSpec],
    /// Sets each of those options that has a default.
    pub(super) defaults: fn(&mut Options),
    /// Refuses the values that the game cannot play by.
    pub(super) check: fn(&Options) -> Result<(), Message>,
    /// The lengths of the words that a player may ask to be dealt.
    pub(super) rack_lengths: fn(&Options) -> RangeInclusive<usize>,
    /// The option that sets the length of its racks, to suggest when a list has none that fit.
    pub(super) length_option: Option<&'static str>,
    /// Given a deal's word and answers, adds what the game needs, since its record replays without
    /// the words. It may drop answers.
    pub(super) finish_deal: fn(&mut Deal, &Words, &Options),
    /// The leaderboard for these options, on the built-in words. None for a game that has none.
    pub(crate) board: Option<fn(&Options) -> Option<String>>,
    /// The usual clock of a race. None for a game that cannot be raced.
    pub(crate) race_seconds: Option<u32>,
    /// Whether word packs can join its dictionary.
    pub(crate) takes_packs: bool,
    /// Addresses of its page besides `/play/NAME`.
    pub(crate) other_paths: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// One rack of many words.
    Rack,
    /// Rounds of one word, with one try at each.
    OneTryRounds,
    /// Rounds of one word, with any number of tries, until the player leaves.
    EndlessRounds,
}

#[derive(Debug)]
pub(crate) struct OptionSpec {
    /// The field of [`Options`].
    pub(crate) name: &'static str,
    pub(crate) label: fn() -> Message,
    /// The comment above it in the settings file.
    pub(crate) help: Option<fn() -> Message>,
    /// What screens offer. The game may allow other values too.
    pub(crate) choices: fn() -> Vec<Choice>,
}

/// A value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Number(u32),
    Word(&'static str),
    /// Null in JSON. A settings file has no null, so there it is this word.
    Unset(&'static str),
}

impl GameSpec {
    /// The game with the default of each option written out.
    pub(crate) fn default_options(&self) -> Options {
        let mut options = Options::new(self.kind);
        (self.defaults)(&mut options);
        options
    }

    pub(crate) fn option(&self, name: &str) -> Option<&OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }
}

impl Choice {
    /// Numbers, and then words.
    pub(super) fn list(
        numbers: impl IntoIterator<Item = u32>,
        words: &[&'static str],
    ) -> Vec<Self> {
        numbers.into_iter().map(Self::Number).chain(words.iter().copied().map(Self::Word)).collect()
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) | Self::Unset(word) => f.pad(word),
        }
    }
}
