//! An index as bytes: the sizes of its tables, then each table padded to a cache line.
//!
//! With the sizes together, opening touches one page. What a single query reads comes first.

use std::borrow::Cow;

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Index;
use super::codes::Codes;
use super::letters::MAX_LETTERS;
use super::planes::Blocks;
use super::racks::{Racks, SLOTS_PER_BUCKET};
use super::short_racks::ShortRacks;
use super::text::Text;

const LINE: usize = 64;
const HEADER: usize = 2 * LINE;

impl Index {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let tables = [
            self.codes.table.as_bytes(),
            self.length_starts.as_bytes(),
            self.spellings.as_bytes(),
            &self.flags,
            self.blocks.summaries.as_bytes(),
            self.blocks.all().as_bytes(),
            self.text.cells.as_bytes(),
            &self.text.long,
            self.short_racks.bits.as_bytes(),
            self.short_racks.before.as_bytes(),
            self.short_racks.words.as_bytes(),
            self.racks.starts.as_bytes(),
            self.racks.pilots.as_bytes(),
            self.racks.slots.as_bytes(),
            self.racks.spills.as_bytes(),
        ];
        let mut bytes = tables.map(|table| table.len() as u64).as_bytes().to_vec();
        bytes.resize(HEADER, 0);
        for table in tables {
            bytes.extend_from_slice(table);
            bytes.resize(bytes.len().next_multiple_of(LINE), 0);
        }
        bytes
    }

    /// Reads in place what [`Index::to_bytes`] wrote. None if the bytes are cut short, not aligned
    /// to eight, or not an index's. Checking each byte would take longer than most searches do.
    pub(crate) fn from_bytes(bytes: &'static [u8]) -> Option<Self> {
        let (header, rest) = bytes.split_at_checked(HEADER)?;
        let mut tables = Tables { sizes: <[u64]>::ref_from_bytes(header).ok()?.iter(), rest };
        let index = Self {
            codes: Codes::new(tables.take()?),
            length_starts: tables.take()?,
            spellings: tables.take()?,
            flags: tables.take()?,
            blocks: Blocks::in_place(tables.take()?, tables.take()?),
            text: Text { cells: tables.take()?, long: tables.take()? },
            short_racks: ShortRacks {
                bits: tables.take()?,
                before: tables.take()?,
                words: tables.take()?,
            },
            racks: Racks {
                starts: tables.take()?,
                pilots: tables.take()?,
                slots: tables.take()?,
                spills: tables.take()?,
            },
        };
        (tables.rest.is_empty() && index.has_matching_tables()).then_some(index)
    }

    fn has_matching_tables(&self) -> bool {
        let (racks, words) = (&self.racks, self.flags.len());
        self.length_starts.get(MAX_LETTERS + 1) == Some(&(words as u32))
            && self.text.cells.len() == words
            && self.blocks.summaries.len() == self.blocks.all().len()
            && racks.starts.len() == self.length_starts.len()
            && racks.slots.len() == racks.pilots.len() * SLOTS_PER_BUCKET
    }
}

struct Tables {
    sizes: std::slice::Iter<'static, u64>,
    rest: &'static [u8],
}

impl Tables {
    fn take<T: FromBytes + Immutable + Clone>(&mut self) -> Option<Cow<'static, [T]>> {
        let size = usize::try_from(*self.sizes.next()?).ok()?;
        let table = <[T]>::ref_from_bytes(self.rest.get(..size)?).ok()?;
        self.rest = self.rest.get(size.next_multiple_of(LINE)..)?;
        Some(Cow::Borrowed(table))
    }
}
