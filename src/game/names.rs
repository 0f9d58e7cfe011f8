//! Enums whose variants have one name in JSON, on the command line and in messages.

use crate::text::{Message, quoted};

/// Text that is not one of the choices it had to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(Message);

impl ParseError {
    /// `explain` is handed the start of the text, in quotes.
    pub(super) fn new(text: &str, explain: impl FnOnce(String) -> Message) -> Self {
        Self(explain(quoted(text.chars().take(40).collect::<String>())))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn message(&self) -> Message {
        self.0.clone()
    }
}

/// `else` names the message for any other name.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident else $refusal:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $text:tt,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        #[non_exhaustive]
        $vis enum $name {
            $($(#[$variant_meta])* #[serde(rename = $text)] $variant,)+
        }

        impl $name {
            /// Every variant, in the order that menus show them.
            $vis const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name used in JSON and on the command line.
            $vis const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::game::names::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(text));
                found.copied().ok_or_else(|| {
                    let choices = $crate::text::one_of([$($text),+]);
                    Self::Err::new(text, |given| $crate::text::message!($refusal, given, choices))
                })
            }
        }
    };
}

pub(super) use named_enum;
