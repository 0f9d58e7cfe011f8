use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::kind::GameKind;
use super::names::{ParseError, named_enum};
use crate::text::message;

named_enum! {
    /// How hard a round of Unscramble is.
    #[derive(Default)]
    pub enum Level else not_a_level {
        /// Four letters and no hint.
        #[default]
        Beginner = "beginner",
        /// Five letters and one hint.
        Intermediate = "intermediate",
        /// Six letters and two hints.
        Advanced = "advanced",
    }
}

named_enum! {
    /// Where Sprint's words come from.
    #[derive(Default)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Category else not_a_category {
        /// Easy words from the whole dictionary, growing longer.
        #[default]
        Random = "random",
        Animals = "animals",
        Countries = "countries",
        Programming = "programming",
        Space = "space",
        Food = "food",
        Sports = "sports",
        Music = "music",
        Nature = "nature",
        Geography = "geography",
        Science = "science",
    }
}

named_enum! {
    /// Which of a rack's words must be found.
    #[derive(Default)]
    pub enum Require else not_a_requirement {
        /// The words that ordinary people know.
        #[default]
        Common = "common",
        /// Every accepted word.
        All = "all",
    }
}

/// A game's clock. In JSON it is a number, `"auto"` or `"off"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Scalar", into = "Scalar")]
#[non_exhaustive]
pub enum Timer {
    /// This many seconds.
    Seconds(u32),
    /// Five seconds for each required word (Hunt).
    Auto,
    /// No clock.
    Off,
}

/// The length of the rack in Hunt and Weave. In JSON it is a number or `"random"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Scalar", into = "Scalar")]
#[non_exhaustive]
pub enum Length {
    /// Exactly this many letters: 4 to 15 in Hunt, and 3 to 7 in Weave.
    Letters(u32),
    /// 6 to 10 letters in Hunt, and 5 to 7 in Weave.
    Random,
}

/// How to play. `None` means the game's default; an option that does not fit the game is an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Options {
    /// The game to play.
    pub game: GameKind,
    /// Unscramble's first level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Sprint's category.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<Category>,
    /// The clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timer: Option<Timer>,
    /// The length of the rack in Hunt and Weave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<Length>,
    /// Hunt adds time after every so many words; 0 for never.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus_every: Option<u32>,
    /// The seconds that Hunt adds then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus_seconds: Option<u32>,
    /// Which words must be found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub require: Option<Require>,
    /// Repeats the same deals on the same dictionary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Accepted words to deal first, in this order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deal: Vec<String>,
    /// Where one word is sought, only that word is right, with its accents. In every game, the
    /// player's corrections are set aside.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "server", schema(default = false))]
    pub strict: bool,
}

impl Options {
    /// The game with all its defaults.
    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            level: None,
            category: None,
            timer: None,
            length: None,
            bonus_every: None,
            bonus_seconds: None,
            require: None,
            seed: None,
            deal: Vec::new(),
            strict: false,
        }
    }

    pub(crate) fn requires_all(&self) -> bool {
        self.require == Some(Require::All)
    }

    /// Whether each round has just one right answer. A rack has many, whatever the options say.
    pub(super) fn asks_strictly(&self) -> bool {
        self.strict && !self.game.is_one_rack()
    }

    /// The rack's length, if the player has chosen one.
    pub(super) fn fixed_length(&self) -> Option<RangeInclusive<usize>> {
        let Some(Length::Letters(length)) = self.length else { return None };
        Some(length as usize..=length as usize)
    }

    /// Whether the player has chosen the deals.
    pub(crate) fn fixes_deals(&self) -> bool {
        self.seed.is_some() || !self.deal.is_empty()
    }

    /// The names of the options that are set, of those that only some games have.
    pub(super) fn particular(&self) -> impl Iterator<Item = &'static str> {
        let all = [
            ("level", self.level.is_some()),
            ("category", self.category.is_some()),
            ("length", self.length.is_some()),
            ("bonus_every", self.bonus_every.is_some()),
            ("bonus_seconds", self.bonus_seconds.is_some()),
        ];
        all.into_iter().filter_map(|(name, is_set)| is_set.then_some(name))
    }
}

impl FromStr for Timer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "off" => Ok(Self::Off),
            number => number
                .parse()
                .map(Self::Seconds)
                .map_err(|_| ParseError::new(text, |given| message!(not_a_timer, given))),
        }
    }
}

impl fmt::Display for Timer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seconds(seconds) => seconds.fmt(f),
            Self::Auto => f.pad("auto"),
            Self::Off => f.pad("off"),
        }
    }
}

impl FromStr for Length {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        text.parse()
            .map(Self::Letters)
            .map_err(|_| ParseError::new(text, |given| message!(not_a_length, given)))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letters(letters) => letters.fmt(f),
            Self::Random => f.pad("random"),
        }
    }
}

/// The JSON form of [`Timer`] and [`Length`].
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a whole number or a word such as \"off\"")]
enum Scalar {
    Number(u32),
    Word(String),
}

macro_rules! as_scalar {
    ($name:ident :: $number:ident, $words:expr) => {
        #[cfg(feature = "server")]
        impl utoipa::ToSchema for $name {}

        #[cfg(feature = "server")]
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                use utoipa::openapi::{ObjectBuilder, OneOfBuilder, Type};
                let word = ObjectBuilder::new().schema_type(Type::String).enum_values(Some($words));
                OneOfBuilder::new().item(u32::schema()).item(word).into()
            }
        }

        impl TryFrom<Scalar> for $name {
            type Error = ParseError;

            fn try_from(scalar: Scalar) -> Result<Self, ParseError> {
                match scalar {
                    Scalar::Number(number) => Ok(Self::$number(number)),
                    Scalar::Word(word) => word.parse(),
                }
            }
        }

        impl From<$name> for Scalar {
            fn from(value: $name) -> Self {
                match value {
                    $name::$number(number) => Self::Number(number),
                    word => Self::Word(word.to_string()),
                }
            }
        }
    };
}

as_scalar!(Timer::Seconds, ["auto", "off"]);
as_scalar!(Length::Letters, ["random"]);
