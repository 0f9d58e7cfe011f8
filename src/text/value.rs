//! A message as data: it is worded only when it is shown.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue;

/// Something to say. It is displayed in the current [`super::Locale`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Catalogued {
        file: usize,
        id: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// Words that came from outside the catalogue: from the system, a library or a stored game.
    Verbatim(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Text(Cow<'static, str>),
    /// Only a number chooses a plural.
    Number(i64),
    Message(Message),
}

impl Message {
    /// Nothing to say.
    pub(crate) const NONE: Self = Self::Verbatim(String::new());

    /// For `message!`, which has checked these against the catalogue.
    pub(crate) fn new(
        file: usize,
        id: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self::Catalogued { file, id, arguments }
    }

    pub(crate) fn verbatim(text: impl fmt::Display) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub(crate) fn id(&self) -> Option<&'static str> {
        if let Self::Catalogued { id, .. } = self { Some(id) } else { None }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Catalogued { file, id, arguments } => {
                let arguments: FluentArgs =
                    arguments.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
                f.pad(&catalogue::word(*file, id, &arguments))
            }
            Self::Verbatim(text) => f.pad(text),
        }
    }
}

impl std::error::Error for Message {}

impl Argument {
    fn to_fluent(&self) -> FluentValue<'_> {
        // Fluent's numbers are floats, which would round a larger one.
        const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        match self {
            Self::Text(text) => text.as_ref().into(),
            Self::Number(number) if number.unsigned_abs() <= LARGEST_EXACT => number.into(),
            Self::Number(number) => number.to_string().into(),
            Self::Message(message) => message.to_string().into(),
        }
    }
}

macro_rules! arguments {
    ($($($source:ty),+ => |$value:ident| $argument:expr;)+) => {
        $($(impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        })+)+
    };
}

arguments! {
    String => |text| Self::Text(text.into());
    &str, &String, Cow<'_, str>, char => |text| text.to_string().into();
    &Path => |path| path.display().to_string().into();
    // A choice between two wordings: `[yes]` and `*[no]`.
    bool => |is_so| Self::Text(if is_so { "yes" } else { "no" }.into());
    i64 => |number| Self::Number(number);
    i32, u8, u16, u32 => |number| Self::Number(number.into());
    u64, usize => |number| number.try_into().map_or_else(|_| number.to_string().into(), Self::Number);
    Message => |message| Self::Message(message);
}
