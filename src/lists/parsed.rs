//! A list as it was understood: its entries, the choices made, and what was left out.

use serde::{Deserialize, Serialize};

use super::marks::with_remark;
use super::{ListError, Names, Shape, entry};
use crate::lexicon::{Alphabet, Entries, LexiconBuilder, ListEntry, MAX_WORDS};

/// A mostly lower-case list longer than this is a system dictionary: capitals mark names.
const SYSTEM_DICTIONARY: usize = 10_000;
const LISTED: usize = 100;
const EXAMPLES: usize = 3;

/// Something that the reader chose, and that its user should know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Note {
    /// It was read as entries with clues.
    Pairs,
    /// Some entries are several words.
    Phrases,
    /// Lines or rows were split into several entries.
    Split,
    /// Some of its columns of text were not read.
    Columns,
    /// Only one of its sheets was read.
    Sheets,
    /// An old encoding was guessed.
    Encoding,
    /// Some clues were cut short.
    LongClues,
}

/// Why something is no entry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
    Heading,
    /// It has a capital, in a list where that marks a name.
    Name,
    /// It has a digit or a symbol.
    Characters,
    TooLong,
    /// It is a clue without a word.
    NoEntry,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct LeftOut {
    /// Its first 60 characters.
    pub(crate) text: String,
    pub(crate) why: Why,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Column {
    /// Its header, if it has one.
    pub(crate) name: Option<String>,
    /// Its first cell.
    pub(crate) sample: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ParsedList {
    /// The entries that are plain words.
    pub(crate) list: LexiconBuilder,
    /// A line for each entry: its spelling, then a tab and its clue if it has one.
    rows: String,
    len: usize,
    /// The frequency of each entry, until `list` takes them.
    #[serde(skip)]
    counts: Vec<Option<f64>>,
    pub(crate) shape: Shape,
    /// None unless there are several.
    pub(crate) columns: Vec<Column>,
    /// Numbered from 1.
    pub(crate) column: Option<usize>,
    pub(crate) clue_column: Option<usize>,
    /// None unless there are several.
    pub(crate) sheets: Vec<String>,
    pub(crate) sheet: Option<String>,
    pub(crate) encoding: Option<String>,
    pub(crate) notes: Vec<Note>,
    pub(crate) skipped: usize,
    /// The first of those that were skipped.
    pub(crate) left_out: Vec<LeftOut>,
    /// Whether names were skipped without being asked.
    pub(crate) skipped_names: bool,
}

impl ParsedList {
    pub(super) fn new(alphabet: &'static Alphabet) -> Self {
        Self {
            list: LexiconBuilder::new(alphabet),
            rows: String::new(),
            len: 0,
            counts: Vec::new(),
            shape: Shape::Lines,
            columns: Vec::new(),
            column: None,
            clue_column: None,
            sheets: Vec::new(),
            sheet: None,
            encoding: None,
            notes: Vec::new(),
            skipped: 0,
            left_out: Vec::new(),
            skipped_names: false,
        }
    }

    /// From spellings and clues that someone has edited. An empty clue is none.
    pub(crate) fn of_rows<'a>(
        rows: impl Iterator<Item = (&'a str, &'a str)>,
        alphabet: &'static Alphabet,
    ) -> Result<Self, ListError> {
        let mut parsed = Self::new(alphabet);
        rows.for_each(|(spelling, clue)| parsed.add(spelling, clue, None));
        parsed.finish(Some(Names::Keep))
    }

    /// Why [`ParsedList::of_rows`] makes no entry of a row with this spelling.
    pub(crate) fn fault_in(spelling: &str) -> Option<Why> {
        if spelling.trim().is_empty() {
            Some(Why::NoEntry)
        } else {
            entry::spelling(spelling).err()
        }
    }

    /// In the file's order, with their repeats.
    pub(crate) fn rows(&self) -> impl Iterator<Item = ListEntry<'_>> {
        entries_in(&self.rows)
    }

    pub(crate) fn has_clues(&self) -> bool {
        self.rows.contains('\t')
    }

    pub(crate) fn to_entries(&self) -> Entries {
        let lexicon = self.list.to_lexicon();
        if self.rows.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\n') {
            return lexicon.into();
        }
        Entries::new(lexicon, self.rows())
    }

    /// Whether folding changed so many words that the list is probably in another language.
    pub(crate) fn looks_foreign(&self) -> bool {
        self.list.respelled() * 50 > self.list.len()
    }

    /// The first few of what was left out.
    pub(crate) fn examples(&self) -> Vec<String> {
        self.left_out.iter().take(EXAMPLES).map(|it| entry::shortened(&it.text, 24)).collect()
    }

    /// How much of the file a dictionary has no use for, and examples of that.
    pub(crate) fn not_words(&self) -> (usize, Vec<String>) {
        let (count, mut examples) = (self.len - self.list.len(), self.examples());
        let mut words = LexiconBuilder::new(self.list.alphabet);
        let others =
            self.rows().filter(|it| !words.add(it.spelling, None)).take(count.min(EXAMPLES));
        let after_first = examples.split_off(examples.len().min(1));
        examples.extend(others.map(|it| entry::shortened(it.spelling, 24)).chain(after_first));
        examples.truncate(EXAMPLES);
        (self.skipped + count, examples)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn leave_out(&mut self, text: &str, why: Why) {
        self.skipped += 1;
        if self.left_out.len() < LISTED {
            let text = entry::shortened(text.trim(), 60).replace('\t', " ");
            self.left_out.push(LeftOut { text: text.replace(char::is_control, "\u{fffd}"), why });
        }
    }

    /// Adds an entry, or leaves it out.
    pub(super) fn add(&mut self, text: &str, clue: &str, count: Option<f64>) {
        match entry::spelling(text) {
            _ if self.len > MAX_WORDS => return,
            Ok(spelling) => self.rows.push_str(&spelling),
            Err(why) if !text.trim().is_empty() => return self.leave_out(text, why),
            Err(_) if clue.trim().is_empty() => return,
            Err(_) => return self.leave_out(clue, Why::NoEntry),
        }
        if !clue.is_empty() {
            let (clue, was_cut) = entry::clue(clue);
            self.rows.extend(["\t", &clue].into_iter().filter(|_| !clue.is_empty()));
            if was_cut {
                self.note(Note::LongClues);
            }
        }
        self.rows.push('\n');
        if count.is_some() {
            self.counts.resize(self.len, None);
            self.counts.push(count);
        }
        self.len += 1;
    }

    /// The same for an entry as a person wrote it. Where clues are wanted, its remark joins its clue.
    pub(super) fn add_written(&mut self, text: &str, clue: Option<&str>, count: Option<f64>) {
        let (spelling, remark) = with_remark(text);
        // Such as a line of dashes.
        let spelling =
            if spelling.contains(|c: char| !c.is_ascii_punctuation()) { spelling } else { "" };
        match clue {
            Some(clue) if !remark.is_empty() => {
                self.add(spelling, &format!("{remark} {clue}"), count)
            }
            _ => self.add(spelling, clue.unwrap_or_default(), count),
        }
    }

    /// Leaves out the names, if that is wanted, and gathers the plain words.
    pub(super) fn gather(&mut self, names: Option<Names>) {
        let is_name = |entry: &ListEntry| entry.spelling.chars().any(char::is_uppercase);
        // Where there are clues, each entry was chosen.
        self.skipped_names = names.is_none()
            && self.list.alphabet.capitals_mark_names
            && self.len + self.skipped > SYSTEM_DICTIONARY
            && !self.has_clues()
            && self.rows.contains(char::is_uppercase)
            && self.rows().filter(is_name).count() * 2 < self.len;
        let skips_names = self.skipped_names || names == Some(Names::Skip);
        let (rows, mut counts) =
            (std::mem::take(&mut self.rows), std::mem::take(&mut self.counts).into_iter());
        for (line, entry) in rows.split_inclusive('\n').map(|line| (line, entry_in(line))) {
            let count = counts.next().flatten();
            if skips_names && is_name(&entry) {
                self.len -= 1;
                self.leave_out(entry.spelling, Why::Name);
            } else {
                self.list.add(entry.spelling, count);
                self.rows.extend(skips_names.then_some(line));
            }
        }
        if !skips_names {
            self.rows = rows;
        }
    }

    pub(super) fn finish(mut self, names: Option<Names>) -> Result<Self, ListError> {
        if self.len > MAX_WORDS {
            return Err(ListError::TooManyWords);
        }
        self.gather(names);
        if self.has_clues() {
            self.shape = Shape::Pairs;
        }
        match self.len {
            0 if self.skipped == 0 => Err(ListError::Empty),
            0 => Err(ListError::NoWords(quoted(&self.examples()))),
            _ => Ok(self),
        }
    }
}

pub(crate) fn quoted(examples: &[String]) -> String {
    examples.iter().map(|entry| format!("\"{entry}\"")).collect::<Vec<_>>().join(", ")
}

fn entries_in(rows: &str) -> impl Iterator<Item = ListEntry<'_>> {
    rows.split_terminator('\n').map(entry_in)
}

fn entry_in(line: &str) -> ListEntry<'_> {
    let line = line.strip_suffix('\n').unwrap_or(line);
    let end = line.bytes().position(|byte| byte == b'\t').unwrap_or(line.len());
    ListEntry::new(&line[..end], line.get(end + 1..).unwrap_or_default())
}
