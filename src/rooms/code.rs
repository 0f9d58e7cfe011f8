use std::fmt;
use std::str::FromStr;

use crate::player::{Error, codes};
use crate::text::message;

const LENGTH: usize = 6;

/// What players type to find a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code([u8; LENGTH]);

impl Code {
    pub(crate) fn random(entropy: fn() -> u64) -> Self {
        Self(codes::random(entropy))
    }

    pub(crate) fn as_str(&self) -> &str {
        codes::text(&self.0)
    }

    pub(super) fn unknown(self) -> Error {
        Error::NotFound(message!(no_such_room, code = self.as_str()))
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        codes::parse(text).map(Self).ok_or_else(|| Error::NotFound(message!(bad_room_code)))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
