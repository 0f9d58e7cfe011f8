//! From a file to its entries: its format, then its shape, then each row.

use super::columns::{self, Choice};
use super::formats::{self, Content};
use super::header::Header;
use super::marks::{number, words};
use super::table::{Row, Table};
use super::{ListError, Note, ParsedList, ReadOptions, Shape, Why, lines, separator};
use crate::lexicon::Alphabet;

/// The most that a file may hold, or unpack to.
#[cfg(feature = "cli")]
pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

impl ParsedList {
    #[cfg(feature = "cli")]
    pub(crate) fn of(
        bytes: &[u8],
        alphabet: &'static Alphabet,
        options: &ReadOptions,
    ) -> Result<Self, ListError> {
        Self::within(MAX_FILE_BYTES, bytes, alphabet, options)
    }

    /// `limit` is the most bytes that a workbook or document may unpack to.
    pub(crate) fn within(
        limit: usize,
        bytes: &[u8],
        alphabet: &'static Alphabet,
        options: &ReadOptions,
    ) -> Result<Self, ListError> {
        let mut list = Self::new(alphabet);
        match formats::open(bytes, limit, options, &mut list)? {
            Content::Text(text) => list.read_text(&text, Shape::Words, options)?,
            Content::Table(table) => match columns::choose(&table, options)? {
                Some(choice) => list.read_table(&table, choice, options),
                None => {
                    list.offer_columns(&table);
                    list.read_text(&table.to_lines(), Shape::Lines, options)?;
                }
            },
        }
        let mut list = list.finish(options.names)?;
        if options.shape.is_some() {
            list.notes.retain(|&note| note != Note::Split);
        } else if list.has_clues() {
            list.notes.splice(..0, options.clue_column.is_none().then_some(Note::Pairs));
        } else if list.shape == Shape::Lines && list.rows().any(|it| it.spelling.contains(' ')) {
            list.notes.insert(0, Note::Phrases);
        }
        Ok(list)
    }

    fn read_text(
        &mut self,
        text: &str,
        usual: Shape,
        options: &ReadOptions,
    ) -> Result<(), ListError> {
        match separator::table_in(text, options)? {
            Some((table, choice)) => self.read_table(&table, choice, options),
            None => lines::read(text, options.shape, usual, self),
        }
        Ok(())
    }

    /// For a table whose every cell is taken, which may not be what was meant.
    fn offer_columns(&mut self, table: &Table) {
        self.columns = columns::on_offer(table);
        if table.rows().any(|row| row.filled() > 1) {
            self.note(Note::Split);
        }
    }

    fn read_table(&mut self, table: &Table, choice: Choice, options: &ReadOptions) {
        self.shape = options.shape.unwrap_or(Shape::Lines);
        let mut rows = table.rows();
        let mut header = None;
        if let Some(Header { row: at, is_sure }) = choice.header {
            let titles = rows.by_ref().take(at).filter(|row| row.filled() > usize::from(is_sure));
            titles.for_each(|row| self.leave_out(row.0, Why::Heading));
            let names = rows.next();
            names.filter(|_| !is_sure).inspect(|row| self.leave_out(row.0, Why::Heading));
            // A header may come again on each page.
            header = names.filter(|row| row.filled() > 1 && !table.has_header);
        }
        let mut sum = 0.0;
        for row in rows.filter(|&row| Some(row) != header) {
            let count = choice.count.and_then(|column| number(row.cell(column)));
            if count != Some(sum) || !row.cell(choice.entry).eq_ignore_ascii_case("total") {
                self.read_row(row, count, table, &choice, options);
            }
            sum += count.unwrap_or(0.0);
        }
        if choice.has_unused_text && options.column.is_none() {
            self.note(Note::Columns);
        }
        if !choice.columns.is_empty() {
            self.column = Some(choice.entry + 1);
            self.clue_column = choice.clue.map(|column| column + 1);
            self.columns = choice.columns;
        }
    }

    fn read_row(
        &mut self,
        row: Row,
        count: Option<f64>,
        table: &Table,
        choice: &Choice,
        options: &ReadOptions,
    ) {
        let entry = row.cell(choice.entry);
        let mut clue = choice.clue.map_or("", |column| row.cell(column)).to_owned();
        if let (Some(mark), Some(column)) =
            (table.loose_separator, choice.clue.filter(|_| choice.clue_is_last))
        {
            let rest = row.cells().skip(column + 1).filter(|cell| !cell.is_empty());
            rest.for_each(|cell| clue.extend([mark, ' '].into_iter().chain(cell.chars())));
        }
        // Without a header, a row with no clue may be a title, or the rest of the clue above.
        let is_stray = choice.header.is_none()
            && !table.is_paired
            && options.are_default()
            && row.filled() == 1;
        let has_capital = entry.starts_with(char::is_uppercase);
        if !row.0.contains(char::is_alphanumeric) {
            // An empty row, or a rule.
        } else if self.shape == Shape::Words {
            words(entry).0.into_iter().for_each(|word| self.add(word, "", count));
        } else if table.is_exact {
            self.add(entry, &clue, count);
        } else if (is_stray && has_capital && self.is_empty())
            || (has_capital && clue.starts_with("__") && clue.ends_with("__"))
            || (row.filled() == 1 && lines::is_heading(row.0, true))
        {
            self.leave_out(row.0, Why::Heading);
        } else if is_stray && entry.split(' ').count() > 3 {
            self.leave_out(entry, Why::NoEntry);
        } else {
            self.add_written(
                entry,
                Some(&*clue).filter(|_| options.wanted_clue() != Some(None)),
                count,
            );
        }
    }
}
