//! Gathers words, folds them and indexes them.

use std::collections::{HashMap, HashSet};

use super::raw::{Entry, Flags, Index};
use super::{Alphabet, Lexicon, is_blocked, is_word};

pub(crate) const MAX_WORDS: usize = 5_000_000;
/// In a list with frequencies, this many words are common.
pub(crate) const COMMON_WORDS: usize = 35_000;

/// Usable words, folded, with their repeats still in.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct LexiconBuilder {
    #[serde(skip, default = "Alphabet::english")]
    pub(crate) alphabet: &'static Alphabet,
    /// A line for each entry: the word, then a space and its real spelling if that differs.
    text: String,
    len: usize,
    /// The frequency of each entry, or nothing if the list has none.
    counts: Vec<f64>,
    respelled: usize,
}

impl LexiconBuilder {
    pub(crate) fn new(alphabet: &'static Alphabet) -> Self {
        Self { alphabet, text: String::new(), len: 0, counts: Vec::new(), respelled: 0 }
    }

    pub(super) fn from_words<S: AsRef<str>>(
        words: impl IntoIterator<Item = S>,
        alphabet: &'static Alphabet,
    ) -> Self {
        let mut list = Self::new(alphabet);
        for word in words {
            if list.len < MAX_WORDS {
                list.add(word.as_ref().trim(), None);
            }
        }
        list
    }

    /// The number of entries added.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The number of entries in which folding changed more than case.
    pub(crate) fn respelled(&self) -> usize {
        self.respelled
    }

    /// False if the entry is not 1 to 64 letters.
    pub(crate) fn add(&mut self, entry: &str, count: Option<f64>) -> bool {
        let word = self.alphabet.fold(entry);
        if !is_word(&word) {
            return false;
        }
        self.text.push_str(&word);
        if let Some(spelling) = self.alphabet.real_spelling(entry).filter(|it| *it != word) {
            self.text.extend([" ", &spelling]);
            self.respelled += 1;
        }
        self.text.push('\n');
        self.len += 1;
        if let Some(count) = count {
            self.counts.resize(self.len - 1, 0.0);
            self.counts.push(count);
        }
        true
    }

    /// Each entry's word and real spelling.
    fn entries(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        let has_spellings = self.respelled > 0;
        self.text.split_terminator('\n').map(move |line| {
            has_spellings.then(|| line.split_once(' ')).flatten().unwrap_or((line, ""))
        })
    }

    /// None if every word is common.
    fn most_frequent(&self) -> Option<HashSet<&str>> {
        // A stray number after a word does not make a list of frequencies.
        if self.counts.iter().filter(|&&count| count > 0.0).count()
            < COMMON_WORDS.min(self.len / 2 + 1)
        {
            return None;
        }
        let mut totals: HashMap<&str, f64> = HashMap::with_capacity(self.counts.len());
        for ((word, _), count) in self.entries().zip(&self.counts) {
            *totals.entry(word).or_default() += count;
        }
        let mut totals: Vec<_> = totals.into_iter().collect();
        if totals.len() <= COMMON_WORDS {
            return None;
        }
        totals.select_nth_unstable_by(COMMON_WORDS, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(b.0)));
        Some(totals[..COMMON_WORDS].iter().map(|&(word, _)| word).collect())
    }

    pub(crate) fn to_lexicon(&self) -> Lexicon {
        self.to_lexicon_of(|_| true)
    }

    /// Indexes only the words that `is_wanted` takes.
    pub(crate) fn to_lexicon_of(&self, is_wanted: impl Fn(&str) -> bool + Copy) -> Lexicon {
        let common = self.most_frequent();
        let entry = |(word, spelling)| {
            let is_common = common.as_ref().is_none_or(|common| common.contains(word));
            let flags = if is_common {
                Flags::COMMON.with(Flags::EASY).with(Flags::BASE)
            } else {
                Flags::NONE
            };
            let flags =
                if is_blocked(word, self.alphabet) { flags.with(Flags::BLOCKED) } else { flags };
            Entry { word, spelling, flags }
        };
        Lexicon::of(
            Index::build(self.entries().filter(|it| is_wanted(it.0)).map(entry)),
            self.alphabet,
        )
    }
}
