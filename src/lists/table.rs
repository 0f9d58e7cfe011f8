//! Rows of cells, whatever format they came in.

use super::entry::tidy;

/// The reader's choices go by this many rows.
pub(super) const SAMPLE: usize = 200;
/// Later columns are never chosen.
pub(super) const WIDEST: usize = 256;

pub(super) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

#[derive(Default)]
pub(super) struct Table {
    /// A line for each row, with a tab between its cells, which are tidy.
    text: String,
    /// The format says that the first row names the columns.
    pub(super) has_header: bool,
    /// The format says that each row is an entry and its clue.
    pub(super) is_paired: bool,
    /// A program wrote its cells, so they have no bullets or quotes to drop.
    pub(super) is_exact: bool,
    /// What parted the cells, if a clue may hold that without quotes.
    pub(super) loose_separator: Option<char>,
}

/// It ends with its last cell that is not empty.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Row<'a>(pub(super) &'a str);

impl Table {
    /// One that a program wrote, with these columns.
    pub(super) fn headed(names: &[impl AsRef<str>]) -> Self {
        let mut table = Self { has_header: true, is_exact: true, ..Self::default() };
        table.push(names);
        table
    }

    /// Empty rows that follow each other are kept as one.
    pub(super) fn push(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let start = self.text.len();
        for cell in cells {
            self.text.extend([&tidy(cell.as_ref()), "\t"]);
        }
        self.text.truncate(self.text.trim_end_matches('\t').len());
        if self.text.len() > start || (start > 0 && !self.text.ends_with("\n\n")) {
            self.text.push('\n');
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.text.split_terminator('\n').map(Row)
    }

    pub(super) fn sample(&self) -> Vec<Row<'_>> {
        self.rows().take(SAMPLE).collect()
    }

    /// Each cell on a line of its own.
    pub(super) fn to_lines(&self) -> String {
        self.text.replace('\t', "\n")
    }
}

impl<'a> Row<'a> {
    pub(super) fn cells(self) -> impl Iterator<Item = &'a str> {
        self.0.split('\t')
    }

    pub(super) fn cell(self, column: usize) -> &'a str {
        self.cells().nth(column).unwrap_or_default()
    }

    /// The number of cells that are not empty.
    pub(super) fn filled(self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}
