//! The text in which packs and stored lists are kept. A stored list's id is its text's fingerprint.
//!
//! Version 1 is words in alphabetical order, and is written for every list that it can hold, so
//! those keep their ids. Version 2 is a spelling and a clue on each line. Where the list had
//! frequencies, a line ends in 1 for a common word and 0 for another.

use super::{Names, ParsedList, marks};
use crate::lexicon::raw::Flags;
use crate::lexicon::{Alphabet, COMMON_WORDS, Entries, Lexicon, LexiconBuilder, MAX_WORDS, Word};

/// The language's code follows each.
const WORDS_HEADER: &str = "# Wordtwirl word list 1, language ";
const ENTRIES_HEADER: &str = "# Wordtwirl word list 2, language ";

pub(crate) fn write(entries: &Entries) -> String {
    let lexicon = entries.lexicon();
    let is_common = |word: Word| word.flags().has(Flags::COMMON);
    let has_rare_words = lexicon.len() > COMMON_WORDS && !lexicon.words().all(is_common);
    let count = |is_common| if is_common { "1" } else { "0" };
    let header = if entries.is_plain() { WORDS_HEADER } else { ENTRIES_HEADER };
    let mut text = [header, lexicon.alphabet().code(), "\n"].concat();
    if entries.is_plain() {
        let mut words: Vec<_> =
            lexicon.words().map(|word| (word.spelling(), is_common(word))).collect();
        words.sort_unstable();
        for (spelling, is_common) in words {
            text.push_str(spelling);
            text.extend([" ", count(is_common)].into_iter().filter(|_| has_rare_words));
            text.push('\n');
        }
        return text;
    }
    for entry in entries.iter() {
        text.push_str(entry.spelling);
        let word = has_rare_words.then(|| lexicon.get(entry.spelling)).flatten();
        if entry.clue.is_some() || word.is_some() {
            text.extend(["\t", entry.clue.unwrap_or_default()]);
        }
        if let Some(word) = word {
            text.extend(["\t", count(is_common(word))]);
        }
        text.push('\n');
    }
    text
}

/// Reads what [`write`] wrote, or a person edited, in its own alphabet or another.
pub(crate) fn read(text: &str, alphabet: Option<&'static Alphabet>) -> Entries {
    let alphabet = alphabet.unwrap_or_else(|| alphabet_of(text));
    if is_plain(text) {
        return plain_words(text, alphabet).into();
    }
    let mut list = rows(text, alphabet);
    list.gather(Some(Names::Keep));
    list.to_entries()
}

/// The same for a list that is not plain, and whose lexicon is at hand.
#[cfg(feature = "cli")]
pub(crate) fn read_beside(lexicon: Lexicon, text: &str) -> Entries {
    let list = rows(text, lexicon.alphabet());
    Entries::new(lexicon, list.rows())
}

/// Whether its words say it all. Only the first line is needed.
pub(crate) fn is_plain(text: &str) -> bool {
    !text.starts_with(ENTRIES_HEADER)
}

pub(crate) fn alphabet_of(text: &str) -> &'static Alphabet {
    let line = text.lines().next().unwrap_or_default();
    let code = line.strip_prefix(WORDS_HEADER).or_else(|| line.strip_prefix(ENTRIES_HEADER));
    Alphabet::of_stored_code(code.unwrap_or_default().trim())
}

/// Gives each entry's spelling, clue and count, if the text is a saved list.
pub(super) fn visit(text: &str, visitor: &mut dyn FnMut(&str, &str, Option<f64>)) -> bool {
    let is_saved = text.starts_with(WORDS_HEADER) || !is_plain(text);
    if is_saved {
        visit_lines(text, visitor);
    }
    is_saved
}

fn visit_lines(text: &str, visitor: &mut dyn FnMut(&str, &str, Option<f64>)) {
    let is_plain = is_plain(text);
    for line in marks::content(text).take(MAX_WORDS) {
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            visitor(line, "", None);
        } else if is_plain {
            let (words, count) = marks::words(line);
            words.into_iter().for_each(|word| visitor(word, "", count));
        } else {
            let mut cells = line.split('\t');
            let mut next = || cells.next().unwrap_or_default();
            visitor(next(), next(), marks::number(next()));
        }
    }
}

fn plain_words(text: &str, alphabet: &'static Alphabet) -> Lexicon {
    let mut list = LexiconBuilder::new(alphabet);
    visit_lines(text, &mut |word, _, count| {
        if list.len() < MAX_WORDS {
            list.add(word, count);
        }
    });
    list.to_lexicon()
}

fn rows(text: &str, alphabet: &'static Alphabet) -> ParsedList {
    let mut list = ParsedList::new(alphabet);
    visit_lines(text, &mut |spelling, clue, count| list.add(spelling, clue, count));
    list
}
