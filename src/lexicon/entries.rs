//! A player's list as it was written: spellings, and perhaps clues.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::raw::{MAX_LETTERS, rack_hash};
use super::{Alphabet, Lexicon, LexiconBuilder, is_blocked, is_letter};

/// One item of a list. Neither part holds a tab or a line end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ListEntry<'a> {
    /// With its capitals, accents, spaces, hyphens and apostrophes.
    pub(crate) spelling: &'a str,
    pub(crate) clue: Option<&'a str>,
}

impl<'a> ListEntry<'a> {
    /// An empty clue is none.
    pub(crate) fn new(spelling: &'a str, clue: &'a str) -> Self {
        Self { spelling, clue: Some(clue).filter(|clue| !clue.is_empty()) }
    }

    /// Whether it, or a word in it, is one that games never show.
    pub(crate) fn is_blocked(self, alphabet: &'static Alphabet) -> bool {
        let folded = alphabet.fold(self.spelling);
        folded.split(|c| !is_letter(c)).any(|word| is_blocked(word, alphabet))
    }

    /// What its repeats have in common. Only clues can tell "March" from "march".
    pub(crate) fn key(self, list_has_clues: bool) -> String {
        if list_has_clues { self.spelling.to_owned() } else { self.spelling.to_lowercase() }
    }
}

/// A list's entries without repeats, and the lexicon of those that are plain words. Clones share both.
#[derive(Clone)]
pub(crate) struct Entries {
    lexicon: Lexicon,
    /// None if the lexicon says it all.
    written: Option<Arc<Written>>,
}

#[derive(Default)]
struct Written {
    text: String,
    /// Where each entry's spelling and clue end in the text.
    ends: Vec<[u32; 2]>,
    has_clues: bool,
    /// The entries that have a clue, by their spellings and by those folded.
    clued: OnceLock<HashMap<String, usize>>,
    rack_hashes: OnceLock<Box<[u64]>>,
}

impl std::fmt::Debug for Entries {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Entries({})", self.len())
    }
}

impl From<Lexicon> for Entries {
    fn from(lexicon: Lexicon) -> Self {
        Self { lexicon, written: None }
    }
}

impl Entries {
    /// `lexicon` holds those of `entries` that are plain words.
    pub(crate) fn new<'a>(lexicon: Lexicon, entries: impl Iterator<Item = ListEntry<'a>>) -> Self {
        let written = Written::of(&entries.collect::<Vec<_>>());
        let whole = Self { lexicon, written: Some(Arc::new(written)) };
        let is_in_lexicon = |entry: ListEntry| {
            let word = whole.lexicon.get(entry.spelling);
            entry.clue.is_none() && word.is_some_and(|word| word.spelling() == entry.spelling)
        };
        if whole.iter().all(is_in_lexicon) { whole.lexicon.into() } else { whole }
    }

    /// From spellings and clues that are sound already. An empty clue is none.
    pub(crate) fn of(pairs: &[(&str, &str)], alphabet: &'static Alphabet) -> Self {
        let entries = pairs.iter().map(|&(spelling, clue)| ListEntry::new(spelling, clue));
        let mut words = LexiconBuilder::new(alphabet);
        entries.clone().for_each(|entry| _ = words.add(entry.spelling, None));
        Self::new(words.to_lexicon(), entries)
    }

    /// The entries that are plain words, folded.
    pub(crate) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Whether they are just the lexicon's words: in lower case, and without clues.
    pub(crate) fn is_plain(&self) -> bool {
        self.written.is_none()
    }

    pub(crate) fn has_clues(&self) -> bool {
        self.written.as_ref().is_some_and(|written| written.has_clues)
    }

    pub(crate) fn len(&self) -> usize {
        self.written.as_ref().map_or(self.lexicon.len(), |written| written.ends.len())
    }

    /// `place` is below [`Entries::len`].
    pub(crate) fn get(&self, place: usize) -> ListEntry<'_> {
        let Some(Written { text, ends, .. }) = self.written.as_deref() else {
            return ListEntry { spelling: self.lexicon.word(place as u32).spelling(), clue: None };
        };
        let start = place.checked_sub(1).map_or(0, |before| ends[before][1] as usize);
        let [middle, end] = ends[place].map(|end| end as usize);
        ListEntry::new(&text[start..middle], &text[middle..end])
    }

    /// In the order in which they were written, unless they are plain.
    pub(crate) fn iter(&self) -> impl Iterator<Item = ListEntry<'_>> + Clone {
        (0..self.len()).map(|place| self.get(place))
    }

    /// The hash of each entry's letters, in their order, as several runs.
    pub(crate) fn rack_hashes(&self) -> Vec<&[u64]> {
        let Some(written) = &self.written else {
            return (1..=MAX_LETTERS).map(|length| self.lexicon.rack_hashes(length).1).collect();
        };
        let hash = |it: ListEntry| rack_hash(&self.lexicon.alphabet().letters_of(it.spelling));
        vec![written.rack_hashes.get_or_init(|| self.iter().map(hash).collect())]
    }

    /// The clue of the entry that is spelled so, or else of the first that folds the same.
    pub(crate) fn clue_of(&self, word: &str) -> Option<&str> {
        let written = self.written.as_ref().filter(|written| written.has_clues)?;
        let alphabet = self.lexicon.alphabet();
        let clued = written.clued.get_or_init(|| {
            let mut clued = HashMap::new();
            for (place, entry) in self.iter().enumerate().filter(|(_, it)| it.clue.is_some()) {
                clued.entry(alphabet.fold(entry.spelling).into_owned()).or_insert(place);
                clued.insert(entry.spelling.to_owned(), place);
            }
            clued
        });
        self.get(*clued.get(word).or_else(|| clued.get(&*alphabet.fold(word)))?).clue
    }
}

impl Written {
    /// No more of a repeated entry's clues are joined than fit in this many bytes.
    const JOINED_CLUES: usize = 500;

    fn of(entries: &[ListEntry]) -> Self {
        let has_clues = entries.iter().any(|entry| entry.clue.is_some());
        let (mut places, mut merged) = (HashMap::new(), Vec::<(&str, String)>::new());
        for &entry @ ListEntry { spelling, clue } in entries {
            let key = entry.key(has_clues);
            let is_key = key == spelling;
            let place = *places.entry(key).or_insert(merged.len());
            let clue = clue.unwrap_or_default();
            let Some((kept, clues)) = merged.get_mut(place) else {
                merged.push((spelling, clue.into()));
                continue;
            };
            if is_key {
                *kept = spelling;
            }
            if clues.is_empty() {
                clues.push_str(clue);
            } else if !clues.contains(clue) && clues.len() + clue.len() + 2 <= Self::JOINED_CLUES {
                clues.extend(["; ", clue]);
            }
        }
        let mut written = Self { has_clues, ..Self::default() };
        for (spelling, clue) in merged {
            written.ends.push([spelling, &clue].map(|part| {
                written.text.push_str(part);
                written.text.len() as u32
            }));
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(pairs: &[(&str, &str)]) -> Entries {
        Entries::of(pairs, Alphabet::english())
    }

    #[test]
    fn a_list_is_plain_only_if_its_lexicon_loses_nothing() {
        assert!(of(&[("Cat", ""), ("café", ""), ("cat", "")]).is_plain());
        for other in [("Paris", ""), ("ice cream", ""), ("cafe", ""), ("dog", "it barks")] {
            let entries = of(&[("café", ""), other]);
            assert!(!entries.is_plain());
            assert_eq!(entries.get(1), ListEntry::new(other.0, other.1));
        }
    }

    #[test]
    fn a_repeated_entry_has_each_of_its_clues_once() {
        let entries = of(&[
            ("bear", "an animal"),
            ("Café", "a small restaurant"),
            ("bear", "to carry"),
            ("bear", "an animal"),
        ]);
        assert_eq!((entries.len(), entries.clue_of("bear")), (2, Some("an animal; to carry")));
        assert_eq!(entries.clue_of("cafe"), Some("a small restaurant"));
        assert_eq!(entries.clue_of("dog"), None);
    }
}
