//! The meanings of a language's words: two sorted files, searched where they lie.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use crate::text::{Message, message};

/// How many senses of a word or of its base are shown.
const MOST_SENSES: usize = 2;

/// Each line of either file is a word, two fields and perhaps a mark, separated by tabs.
#[derive(Clone, Copy, Default)]
pub(crate) struct MeaningFiles {
    /// A part of speech and a gloss. Marked if only the word's forms show it.
    pub(crate) senses: &'static str,
    /// A relation and a base word. Marked if the word is better known for a sense of its own.
    pub(crate) forms: &'static str,
}

/// A device plays before its meanings have arrived.
#[derive(Default)]
pub(crate) struct Meanings {
    pub(crate) files: OnceLock<MeaningFiles>,
    /// Set by a look-up before they have, whose answer is then wrong.
    pub(crate) were_missed: AtomicBool,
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
    // Only those of this form's part of speech.
    pub(crate) senses: Vec<Sense>,
    #[serde(skip)]
    is_headword: bool,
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
        let sense = |(part, gloss, _)| Sense { part, gloss };
        let senses = rows(files.senses, word).filter(|row| !row.2).map(sense).collect();
        let form = rows(files.forms, word).next().map(|(relation, base, is_headword)| {
            let fitting = rows(files.senses, base).filter(|&row| takes(relation, row));
            let senses = fitting.take(MOST_SENSES).map(sense).collect();
            Form { relation, base, senses, is_headword }
        });
        Some(Meaning { senses, form }).filter(|it| !it.is_empty())
    }
}

/// Whether a form takes this sense of its base: "batted" is no animal.
fn takes(relation: &str, (part, _, is_for_forms): Row) -> bool {
    match relation {
        "spelling" => !is_for_forms,
        "plural" => part == "noun",
        "comparative" | "superlative" => part == "adjective",
        // A word in -s may be both a plural and a verb's present.
        _ => part == "verb" || (part == "noun" && relation.starts_with("plural")),
    }
}

impl Meaning {
    pub(crate) fn is_empty(&self) -> bool {
        self.senses.is_empty() && self.form.is_none()
    }

    /// Whether the word's own senses come before its base's, as "tired" has and "tore" has not.
    pub(crate) fn is_headword(&self) -> bool {
        self.form.as_ref().is_none_or(|form| form.is_headword)
    }

    /// A line for each sense, the everyday one first: "noun: a small vessel", "past of run".
    pub(crate) fn lines(&self) -> Vec<Message> {
        let line = |&Sense { part, gloss }: &Sense| message!(meaning_sense, part, gloss);
        let own = self.senses.iter().map(line);
        let Some(form) = &self.form else { return own.collect() };
        let link = [message!(meaning_form, relation = form.relation, base = form.base)];
        let of_base = form.senses.iter().map(line);
        // Whichever comes second gets one sense, and a second spelling would only repeat its own.
        if form.is_headword {
            own.chain(link).chain(of_base.take(usize::from(form.relation != "spelling"))).collect()
        } else {
            link.into_iter().chain(of_base).chain(own.take(1)).collect()
        }
    }
}

/// A line's second and third fields, and whether it is marked.
type Row = (&'static str, &'static str, bool);

/// The lines whose first field is `word`.
fn rows<'w>(file: &'static str, word: &'w str) -> impl Iterator<Item = Row> + use<'w> {
    from_word(file, word).lines().map_while(move |line| {
        let mut fields = line.strip_prefix(word)?.strip_prefix('\t')?.split('\t');
        Some((fields.next()?, fields.next()?, fields.next().is_some()))
    })
}

/// A sorted file from a word's first line on, or from where that would be.
fn from_word(file: &'static str, word: &str) -> &'static str {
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
    &file[low..]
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
                let fields: Vec<_> = line.split('\t').collect();
                let row = (fields[1], fields[2], fields.len() > 3);
                assert!(rows(file, word).any(|it| it == row), "{line}");
            }
            assert_eq!(["", "aaaa", "zzzzz", "é"].map(|word| rows(file, word).count()), [0; 4]);
        }
    }

    #[test]
    fn common_words_have_meanings() {
        let english = Language::english();
        let common: Vec<_> = english.dictionary().words().filter(|word| word.is_common()).collect();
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
