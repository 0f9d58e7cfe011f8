//! The options that say how to read a word list, and the notes on how one was read.

use std::path::Path;

use super::report;
use crate::lexicon::Alphabet;
use crate::lists::{ListError, Names, Note, ParsedList, ReadOptions, Shape, quoted};
use crate::local::files;
use crate::text::{Message, message, one_of};

#[derive(Clone, Default, clap::Args)]
pub(super) struct ListOptions {
    /// The language of the built-in words or of the list, such as es or sv [default: en; for a game,
    /// your language setting]
    #[arg(long, value_name = "CODE", value_parser = parse_language)]
    pub(super) language: Option<&'static Alphabet>,
    /// Entries with a capital [default: skipped in a large, lower-case English list]
    #[arg(long, value_name = "keep|skip", hide_possible_values = true)]
    names: Option<Names>,
    /// Whether each word is an entry, each line is, or each line is an entry and its clue
    #[arg(long, value_name = "words|lines|pairs", hide_possible_values = true, ignore_case = true)]
    shape: Option<Shape>,
    /// The list's column of entries, by its header or its number from 1
    #[arg(long, value_name = "NAME|N")]
    column: Option<String>,
    /// The list's column of clues, or none
    #[arg(long, value_name = "NAME|N")]
    clue_column: Option<String>,
    /// The workbook's sheet [default: the first that holds a list]
    #[arg(long, value_name = "NAME|N")]
    sheet: Option<String>,
    /// The list's encoding, such as windows-1252 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

/// What is wanted of a list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Only the entries that are plain words.
    Dictionary,
    Entries,
    /// The same, for a worksheet, which keeps every accent.
    Printing,
}

fn language_codes() -> Message {
    one_of(Alphabet::all().iter().map(Alphabet::code))
}

pub(super) fn parse_language(code: &str) -> Result<&'static Alphabet, Message> {
    let language = code.split(['_', '-']).next().unwrap_or(code);
    Alphabet::from_code(language).ok_or_else(|| message!(usage_language, codes = language_codes()))
}

impl ListOptions {
    pub(super) fn for_reader(&self) -> ReadOptions {
        let Self { shape, column, clue_column, encoding, sheet, names, .. } = self.clone();
        ReadOptions { shape, column, clue_column, encoding, sheet, names }
    }

    /// Those that can be true of two files at once.
    pub(super) fn without_layout(&self) -> Self {
        Self { shape: None, column: None, clue_column: None, sheet: None, ..self.clone() }
    }

    /// For a command that has no file. It is no error, since scripts may rely on that.
    pub(super) fn note_if_given(&self) {
        if self.names.is_some() || !self.for_reader().are_default() {
            report::note(message!(source_is_unnamed));
        }
    }

    /// Reads a file and prints its notes. `usual` is the alphabet if `--language` names none.
    pub(super) fn read(
        &self,
        path: &Path,
        usual: Option<&'static Alphabet>,
        purpose: Purpose,
    ) -> anyhow::Result<ParsedList> {
        let alphabet = self.language.or(usual);
        let parsed =
            files::read_list(path, alphabet.unwrap_or_else(Alphabet::english), &self.for_reader())?;
        let (count, examples) = match purpose {
            Purpose::Dictionary => parsed.not_words(),
            Purpose::Entries | Purpose::Printing => (parsed.skipped, parsed.examples()),
        };
        let (examples, names) = (quoted(&examples), parsed.skipped_names);
        let skipped = match purpose {
            Purpose::Dictionary if parsed.list.len() == 0 => {
                return Err(files::unusable_list(path, ListError::NoWords(examples)).into());
            }
            Purpose::Dictionary => message!(list_skipped, count, examples, names),
            Purpose::Entries | Purpose::Printing => {
                message!(source_left_out, count, examples, names)
            }
        };
        let notes = parsed.notes.iter().map(|&note| worded(note, &parsed));
        for fault in notes.chain((count > 0).then_some(skipped)) {
            report::note(message!(fault_in_file, path, fault));
        }
        if alphabet.is_none() && parsed.looks_foreign() {
            report::note(match purpose {
                Purpose::Printing => message!(source_taken_for_english, codes = language_codes()),
                _ => message!(source_lost_accents, codes = language_codes()),
            });
        }
        Ok(parsed)
    }
}

fn worded(note: Note, parsed: &ParsedList) -> Message {
    let label = |number: usize| {
        let column = &parsed.columns[number - 1];
        format!("{number} \"{}\"", column.name.as_ref().unwrap_or(&column.sample))
    };
    match note {
        Note::Pairs => {
            let first = parsed.rows().find(|entry| entry.clue.is_some());
            message!(source_read_as_pairs, entry = first.map_or("", |it| it.spelling))
        }
        Note::Phrases => {
            let first = parsed.rows().find(|entry| entry.spelling.contains(' '));
            message!(source_read_as_phrases, entry = first.map_or("", |it| it.spelling))
        }
        Note::Split => message!(source_read_as_words),
        Note::Columns => {
            let columns = Vec::from_iter((1..=parsed.columns.len().min(8)).map(label)).join(", ");
            let (column, clue) = (parsed.column.unwrap_or(1), parsed.clue_column.unwrap_or(0));
            message!(source_read_columns, column, clue, columns)
        }
        Note::Sheets => {
            let sheet = parsed.sheet.as_deref().unwrap_or_default();
            message!(source_read_one_sheet, sheet, sheets = one_of(&parsed.sheets))
        }
        Note::Encoding => {
            message!(source_guessed_encoding, name = parsed.encoding.as_deref().unwrap_or_default())
        }
        Note::LongClues => message!(source_cut_clues),
    }
}
