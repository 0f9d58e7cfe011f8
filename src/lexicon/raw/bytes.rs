//! An index as bytes: each table is its size and then its contents, both padded to a cache line.

use std::borrow::Cow;

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Index;
use super::codes::Codes;
use super::letters::MAX_LETTERS;
use super::planes::BLOCK_RACKS;

const LINE: usize = 64;

impl Index {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for table in [
            self.codes.table.as_bytes(),
            self.length_starts.as_bytes(),
            self.rack_starts.as_bytes(),
            self.keys.as_bytes(),
            self.slots.as_bytes(),
            self.filter.as_bytes(),
            self.summaries.as_bytes(),
            self.blocks.as_bytes(),
            self.word_starts.as_bytes(),
            &self.flags,
            self.spellings.as_bytes(),
            &self.text,
        ] {
            for part in [&(table.len() as u64).to_le_bytes(), table] {
                bytes.extend_from_slice(part);
                bytes.resize(bytes.len().next_multiple_of(LINE), 0);
            }
        }
        bytes
    }

    /// Reads in place what [`Index::to_bytes`] wrote. None if the bytes are cut short, not aligned
    /// to eight, or not an index's. Checking each byte would take longer than most searches do.
    pub(crate) fn from_bytes(mut bytes: &'static [u8]) -> Option<Self> {
        let rest = &mut bytes;
        let index = Self {
            codes: Codes::new(take_table(rest)?),
            length_starts: take_table(rest)?,
            rack_starts: take_table(rest)?,
            keys: take_table(rest)?,
            slots: take_table(rest)?,
            filter: take_table(rest)?,
            summaries: take_table(rest)?,
            blocks: take_table(rest)?,
            word_starts: take_table(rest)?,
            flags: take_table(rest)?,
            spellings: take_table(rest)?,
            text: take_table(rest)?,
        };
        (rest.is_empty() && index.has_matching_tables()).then_some(index)
    }

    fn has_matching_tables(&self) -> bool {
        let (racks, words) = (self.keys.len(), self.flags.len());
        self.length_starts.get(MAX_LETTERS + 1) == Some(&(racks as u32))
            && self.rack_starts.get(racks) == Some(&(words as u32))
            && self.word_starts.len() == words + 1
            && [self.summaries.len(), self.blocks.len()] == [racks.div_ceil(BLOCK_RACKS); 2]
            && self.slots.len().is_power_of_two()
            && self.filter.len().is_power_of_two()
    }
}

fn take_table<T: FromBytes + Immutable + Clone>(
    rest: &mut &'static [u8],
) -> Option<Cow<'static, [T]>> {
    let (head, body) = rest.split_at_checked(LINE)?;
    let size = usize::try_from(u64::from_le_bytes(*head.first_chunk()?)).ok()?;
    let table = <[T]>::ref_from_bytes(body.get(..size)?).ok()?;
    *rest = body.get(size.next_multiple_of(LINE)..)?;
    Some(Cow::Borrowed(table))
}
