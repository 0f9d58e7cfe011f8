//! The meanings of a language's words: two sorted files, searched where they lie.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use crate::text::{Message, message};

/// Each line of either file is a word and two fields, separated by tabs.
#[derive(Clone, Copy, Default)]
pub(crate) struct MeaningFiles {
    /// A part of speech and a gloss.
    pub(crate) senses: &'static str,
    /// A relation and a base word.
    pub(crate) forms: &'static str,
}

/// A device plays before its meanings have arrived.
#[derive(Default)]
pub(crate) struct Meanings {
    pub(crate) files: OnceLock<MeaningFiles>,
    /// Set by a look-up before they have, whose answer is then wrong.
    pub(crate) were_missed: AtomicBool,
    /// Stands in for them in a deal: the few common words that have none.
    pub(super) common_without: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Sense {
    /// Noun, verb and so on.
    pub(crate) part: &'static str,
    pub(crate) gloss: &'static str,
}

/// The word that another is a form of: "ran" is the past of "run".
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Form {
    pub(crate) relation: &'static str,
    pub(crate) base: &'static str,
    pub(crate) senses: Vec<Sense>,
}

/// A word has senses of its own, or is a form of another, or both.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Meaning {
    pub(crate) senses: Vec<Sense>,
    pub(crate) form: Option<Form>,
}

impl Meanings {
    /// The meaning of a folded word, if there is one on file.
    pub(crate) fn of(&self, word: &str) -> Option<Meaning> {
        let Some(files) = self.files.get() else {
            self.were_missed.store(true, Ordering::Relaxed);
            return None;
        };
        let senses =
            |word| rows(files.senses, word).map(|(part, gloss)| Sense { part, gloss }).collect();
        let form = rows(files.forms, word).next();
        let form = form.map(|(relation, base)| Form { relation, base, senses: senses(base) });
        Some(Meaning { senses: senses(word), form }).filter(|it| !it.is_empty())
    }
}

impl Meaning {
    pub(crate) fn is_empty(&self) -> bool {
        self.senses.is_empty() && self.form.is_none()
    }

    /// A line for each sense: "noun: a small vessel", "past of run".
    pub(crate) fn lines(&self) -> Vec<Message> {
        let line = |&Sense { part, gloss }: &Sense| message!(meaning_sense, part, gloss);
        let mut lines: Vec<Message> = self.senses.iter().map(line).collect();
        if let Some(form) = &self.form {
            lines.push(message!(meaning_form, relation = form.relation, base = form.base));
            lines.extend(form.senses.iter().filter(|_| self.senses.is_empty()).map(line));
        }
        lines
    }
}

/// The second and third fields of each line whose first field is `word`.
fn rows<'w>(
    file: &'static str,
    word: &'w str,
) -> impl Iterator<Item = (&'static str, &'static str)> + use<'w> {
    let bytes = file.as_bytes();
    let line_start =
        |at: usize| bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let (mut low, mut high) = (0, bytes.len());
    while low < high {
        let start = line_start(low.midpoint(high));
        let line = file[start..].lines().next().unwrap_or_default();
        // A tab sorts before any letter, so a word's own lines are not below it.
        if line < word { low = (start + line.len() + 1).min(high) } else { high = start }
    }
    file[low..]
        .lines()
        .map_while(move |line| line.strip_prefix(word)?.strip_prefix('\t')?.split_once('\t'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Language;

    fn files() -> [&'static str; 2] {
        let MeaningFiles { senses, forms } = *Language::english().meanings.files.get().unwrap();
        [senses, forms]
    }

    #[test]
    fn the_search_finds_every_line() {
        for file in files() {
            for line in file.lines().step_by(7).chain(file.lines().last()) {
                let word = line.split('\t').next().unwrap();
                assert!(
                    rows(file, word).any(|(a, b)| format!("{word}\t{a}\t{b}") == line),
                    "{line}"
                );
            }
            assert_eq!(["", "aaaa", "zzzzz", "é"].map(|word| rows(file, word).count()), [0; 4]);
        }
    }

    #[test]
    fn common_words_have_meanings() {
        let english = Language::english();
        let common: Vec<_> = english.dictionary.words().filter(|word| word.is_common()).collect();
        let lacking =
            common.iter().filter(|word| english.meanings.of(word.as_str()).is_none()).count();
        assert!(lacking * 200 <= common.len(), "{lacking}");
    }

    #[test]
    fn no_meaning_holds_a_blocked_word() {
        let words = files().into_iter().flat_map(|file| file.split(|c: char| !c.is_alphabetic()));
        assert_eq!(
            words.map(str::to_lowercase).find(|word| Language::english().blocks(word)),
            None
        );
    }
}
