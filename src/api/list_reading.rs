//! Reading a list that was sent, and showing it to its sender before anything is stored.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::lists::{alphabet, dealt, games_for, row};
use crate::game::GameKind;
use crate::lexicon::{Alphabet, Entries};
use crate::lists::{Column, LeftOut, ListError, Note, ParsedList, ReadOptions, Shape, Why};
use crate::player::{ChosenLists, Error, OwnList, Result};
use crate::text::message;

/// What overrules the reader's choices.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub(crate) struct ReadQuery {
    /// The code of the list's alphabet; `en` if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = "fr"))]
    language: Option<String>,
    #[cfg_attr(feature = "server", param(nullable = false, inline))]
    shape: Option<Shape>,
    /// The entries' column: its header, or its number from 1.
    #[cfg_attr(feature = "server", param(nullable = false))]
    column: Option<String>,
    /// The same for the clues, or `none`.
    #[cfg_attr(feature = "server", param(nullable = false))]
    clue_column: Option<String>,
    /// A label such as `windows-1250`.
    #[cfg_attr(feature = "server", param(nullable = false))]
    encoding: Option<String>,
    /// A workbook's sheet: its name, or its number from 1.
    #[cfg_attr(feature = "server", param(nullable = false))]
    sheet: Option<String>,
    /// The body is a JSON array of `[entry, clue]`, of which nothing is guessed.
    #[serde(default)]
    table: bool,
}

/// A list that has been read. On a device it goes from the reader's module to the engine's, which
/// has the dictionary.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReadList {
    pub(super) parsed: ParsedList,
    language: Option<String>,
    /// For a table: the rows that are no entry, by their places in it.
    unfit: Option<Vec<(usize, Why)>>,
}

/// Why a row is not counted.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
enum RowMark {
    Repeat,
    Blocked,
    Characters,
    TooLong,
    NoEntry,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct MarkedRow {
    /// From 0.
    row: usize,
    mark: RowMark,
}

/// How a file was read.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Reading {
    shape: Shape,
    /// Empty unless it has several.
    columns: Vec<Column>,
    /// The entries' column, from 1.
    column: Option<usize>,
    clue_column: Option<usize>,
    /// Empty unless it is a workbook with several.
    sheets: Vec<String>,
    sheet: Option<String>,
    /// Null for a workbook or a document.
    encoding: Option<String>,
    /// The guesses that its sender should check.
    notes: Vec<Note>,
    /// The first 100 items that are no entry.
    left_out: Vec<LeftOut>,
    /// Whether accents were dropped from so many words that another language may fit better.
    looks_foreign: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Preview {
    /// Each entry and its clue, in the file's order. Empty for a table, whose sender has them.
    rows: Vec<(String, String)>,
    /// The rows that games will not deal, in order.
    marks: Vec<MarkedRow>,
    /// The number of the other rows.
    entries: usize,
    language: &'static str,
    /// The games that have something to deal from it.
    games: Vec<GameKind>,
    /// The number of items that are no entry.
    skipped: usize,
    #[serde(flatten)]
    reading: Reading,
}

impl ReadQuery {
    /// A workbook or a document may unpack to `limit` bytes.
    pub(crate) fn read(self, file: &[u8], limit: usize) -> Result<ReadList> {
        let Self { language, shape, column, clue_column, encoding, sheet, table } = self;
        let alphabet = alphabet(language.as_deref())?;
        if table {
            let rows: Vec<(String, String)> = serde_json::from_str(&String::from_utf8_lossy(file))
                .map_err(|_| Error::Invalid(message!(bad_list_table)))?;
            return ReadList::of_table(&rows, language);
        }
        let options = ReadOptions { shape, column, clue_column, encoding, sheet, names: None };
        let parsed = ParsedList::within(limit, file, alphabet, &options).map_err(refusal)?;
        Ok(ReadList { parsed, language, unfit: None })
    }
}

fn refusal(why: ListError) -> Error {
    Error::Invalid(why.about(message!(list_pasted)))
}

impl ReadList {
    /// From entries and their clues, of which nothing is guessed.
    pub(crate) fn of_table(rows: &[(String, String)], language: Option<String>) -> Result<Self> {
        let rows = rows.iter().map(|(spelling, clue)| (spelling.as_str(), clue.as_str()));
        let faults = rows.clone().map(|(spelling, _)| ParsedList::fault_in(spelling));
        let unfit = faults.enumerate().filter_map(|(row, why)| Some((row, why?))).collect();
        let parsed = ParsedList::of_rows(rows, alphabet(language.as_deref())?).map_err(refusal)?;
        Ok(Self { parsed, language, unfit: Some(unfit) })
    }

    #[cfg(feature = "server")]
    pub(crate) fn row_count(&self) -> usize {
        self.parsed.rows().count() + self.unfit.as_ref().map_or(0, Vec::len)
    }

    /// It is not stored yet.
    pub(crate) fn make_list(&mut self) -> Result<OwnList> {
        self.parsed.list.alphabet = alphabet(self.language.as_deref())?;
        Ok(OwnList::copied(self.parsed.to_entries()))
    }

    pub(super) fn into_reading(self) -> Reading {
        let looks_foreign = self.language.is_none() && self.parsed.looks_foreign();
        let it = self.parsed;
        Reading {
            shape: it.shape,
            columns: it.columns,
            column: it.column,
            clue_column: it.clue_column,
            sheets: it.sheets,
            sheet: it.sheet,
            encoding: it.encoding,
            notes: it.notes,
            left_out: it.left_out,
            looks_foreign,
        }
    }

    fn marks(&self, entries: &Entries, alphabet: &'static Alphabet) -> Vec<MarkedRow> {
        let mut unfit = self.unfit.iter().flatten().peekable();
        let (mut fit, mut seen, mut marks) = (self.parsed.rows(), HashSet::new(), Vec::new());
        for row in 0.. {
            let mark = match unfit.next_if(|(place, _)| *place == row) {
                Some((_, Why::TooLong)) => RowMark::TooLong,
                Some((_, Why::NoEntry)) => RowMark::NoEntry,
                Some(_) => RowMark::Characters,
                None => match fit.next() {
                    Some(entry) if entry.is_blocked(alphabet) => RowMark::Blocked,
                    Some(entry) if !seen.insert(entry.key(entries.has_clues())) => RowMark::Repeat,
                    Some(_) => continue,
                    None => break,
                },
            };
            marks.push(MarkedRow { row, mark });
        }
        marks
    }
}

impl Preview {
    pub(crate) fn of(mut read: ReadList) -> Result<Self> {
        let list = read.make_list()?;
        let alphabet = list.lexicon.alphabet();
        let rows = read.parsed.rows().filter(|_| read.unfit.is_none());
        Ok(Self {
            rows: rows.map(row).collect(),
            marks: read.marks(&list.entries, alphabet),
            entries: dealt(&list.entries),
            language: alphabet.code(),
            games: games_for(&ChosenLists::dealing_from(list)),
            skipped: read.parsed.skipped,
            reading: read.into_reading(),
        })
    }
}
