use std::fmt;
use std::str::FromStr;

use crate::player::Error;
use crate::text::message;

/// With no vowels a code spells nothing rude, and with no digits none looks like another.
const SYMBOLS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 6;

/// What players type to find a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code([u8; LENGTH]);

impl Code {
    pub(crate) fn random(entropy: fn() -> u64) -> Self {
        Self([(); LENGTH].map(|()| SYMBOLS[(entropy() % SYMBOLS.len() as u64) as usize]))
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the symbols are ASCII")
    }

    pub(super) fn unknown(self) -> Error {
        Error::NotFound(message!(no_such_room, code = self.as_str()))
    }
}

/// Case, spaces and hyphens do not matter.
impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let symbols = text.trim().to_ascii_uppercase().replace([' ', '-'], "");
        let symbols = <[u8; LENGTH]>::try_from(symbols.as_bytes()).ok();
        symbols
            .filter(|all| all.iter().all(|it| SYMBOLS.contains(it)))
            .map(Self)
            .ok_or_else(|| Error::NotFound(message!(bad_room_code)))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
