use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::player::{Error, codes};
use crate::text::message;

const LENGTH: usize = 6;

/// What players type to find a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code([u8; LENGTH]);

impl Code {
    /// The same seed gives the same code, which nobody can tell without it.
    pub(crate) fn from_seed(seed: &str) -> Self {
        let hash = Sha256::digest(seed);
        let mut numbers = hash.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it).into());
        Self(codes::random(|| numbers.next().expect("a hash has eight")))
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
