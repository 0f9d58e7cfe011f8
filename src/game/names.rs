//! Enums whose variants have one name in JSON, on the command line and in messages.

/// Text that is not one of the choices it had to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not {what}. Use {choices}.")]
pub struct ParseError {
    given: String,
    what: &'static str,
    choices: String,
}

impl ParseError {
    pub(super) fn new(given: &str, what: &'static str, choices: impl Into<String>) -> Self {
        Self { given: given.chars().take(40).collect(), what, choices: choices.into() }
    }
}

/// "a, b or c".
pub(crate) fn list_choices(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident as $what:literal {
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
            type Err = $crate::game::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(text));
                found.copied().ok_or_else(|| {
                    Self::Err::new(text, $what, $crate::game::names::list_choices(&[$($text),+]))
                })
            }
        }
    };
}

pub(crate) use named_enum;
