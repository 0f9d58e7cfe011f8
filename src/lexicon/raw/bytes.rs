//! An index as bytes: each table is its size, its contents, and padding to eight bytes.

use std::borrow::Cow;

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Index;

const ALIGNMENT: usize = 8;

impl Index {
    #[allow(dead_code, reason = "build.rs writes the built-in index")]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for table in [
            self.length_starts.as_bytes(),
            self.rack_starts.as_bytes(),
            self.word_starts.as_bytes(),
            self.slots.as_bytes(),
            &self.flags,
            &self.text,
        ] {
            bytes.extend_from_slice(&(table.len() as u64).to_le_bytes());
            bytes.extend_from_slice(table);
            bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
        }
        bytes
    }

    /// Reads in place what [`Index::to_bytes`] wrote. The bytes must be aligned to eight.
    pub(crate) fn from_bytes(mut bytes: &'static [u8]) -> Option<Self> {
        let rest = &mut bytes;
        Some(Self {
            length_starts: take_table(rest)?,
            rack_starts: take_table(rest)?,
            word_starts: take_table(rest)?,
            slots: take_table(rest)?,
            flags: take_table(rest)?,
            text: take_table(rest)?,
        })
    }
}

fn take_table<T: FromBytes + Immutable + Clone>(
    rest: &mut &'static [u8],
) -> Option<Cow<'static, [T]>> {
    let (size, body) = rest.split_first_chunk()?;
    let size = usize::try_from(u64::from_le_bytes(*size)).ok()?;
    let table = <[T]>::ref_from_bytes(body.get(..size)?).ok()?;
    *rest = body.get(size.next_multiple_of(ALIGNMENT)..)?;
    Some(Cow::Borrowed(table))
}
