//! The meanings of the built-in words: two sorted files, searched where they lie.

use serde::Serialize;

const SENSES: &str = include_str!("../../data/meanings/senses.txt");
const FORMS: &str = include_str!("../../data/meanings/forms.txt");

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

impl Meaning {
    /// The meaning of a folded English word, if there is one on file.
    pub(crate) fn of(word: &str) -> Option<Self> {
        let senses = |word| rows(SENSES, word).map(|(part, gloss)| Sense { part, gloss }).collect();
        let form = rows(FORMS, word).next().map(|(relation, base)| Form {
            relation,
            base,
            senses: senses(base),
        });
        Some(Self { senses: senses(word), form })
            .filter(|it| !it.senses.is_empty() || it.form.is_some())
    }

    /// A line for each sense: "noun: a small vessel", "past of run".
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |sense: &Sense| format!("{}: {}", sense.part, sense.gloss);
        let mut lines: Vec<String> = self.senses.iter().map(line).collect();
        if let Some(form) = &self.form {
            lines.push(format!("{} of {}", form.relation, form.base));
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
    use crate::lexicon::{Lexicon, builtin};

    #[test]
    fn the_search_finds_every_line() {
        for file in [SENSES, FORMS] {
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
        let english = Lexicon::builtin();
        let common: Vec<_> = english.words().filter(|word| word.is_common()).collect();
        let lacking = common.iter().filter(|word| Meaning::of(word.as_str()).is_none()).count();
        assert!(lacking * 200 <= common.len(), "{lacking}");
    }

    #[test]
    fn no_meaning_holds_a_blocked_word() {
        let words =
            [SENSES, FORMS].into_iter().flat_map(|file| file.split(|c: char| !c.is_alphabetic()));
        assert_eq!(words.map(str::to_lowercase).find(|word| builtin::is_blocked(word)), None);
    }
}
