//! What a phrase costs: the less, the more natural it is.
//!
//! Each word costs its rarity. Each step from a word to the next costs how unusual that is for their
//! parts of speech, less the bond of a pair that is often met.

use rustc_hash::FxHashMap;

use crate::lexicon::raw::{fits_in, sorted_letters};
use crate::lexicon::usage::{EDGE, NOUN, Usage, Use};
use crate::lexicon::{Alphabet, Lexicon, Word};
use crate::solver::matching::BREAKS;
use crate::solver::phrase::names::{Names, Part};
use crate::solver::phrase::puzzle::Puzzle;
use crate::solver::phrase::shapes::Shapes;
use crate::solver::{InputError, PhraseQuery, Query, Rack, Solver, rarity};

pub(super) type Cost = i32;

// These weights were fitted to 62 published anagrams, none of which is among the tests' thirty.
/// For each bit of a word's rarity.
const BIT: Cost = 20;
/// For each quarter bit of a link between classes: within a phrase, at its start and at its end.
const LINK: Cost = 4;
const FIRST_LINK: Cost = 2;
const LAST_LINK: Cost = 5;
/// Saved for each step of a bond, by two words that are a known phrase, and by each word of one
/// that uses every letter.
const BOND: Cost = 16;
const KNOWN_PAIR: Cost = 24;
const WHOLE: Cost = 96;
/// The bond of the words of a name.
const NAME_BOND: Cost = 6;
/// For a word of one or two letters that is not among the commonest, such as "eh".
const SCRAP: Cost = 128;
const SCRAP_BITS: Cost = 11;
/// For a word that the text has.
const KEPT: Cost = 48;
/// More than any phrase costs, so that the text's own words come last.
const ECHO: Cost = 1 << 20;

/// A word that a phrase may have.
#[derive(Debug)]
pub(super) struct Term {
    pub(super) text: Box<str>,
    /// With its capitals, if it is a name.
    name: Option<&'static str>,
    pub(super) cost: Cost,
    pub(super) class: u8,
    /// A bit for each place in a phrase that it may take.
    pub(super) places: u64,
    /// A bit for each word that it has a bond with, by its number's low bits. It spares most look-ups.
    followers: u64,
}

#[derive(Debug)]
pub(super) struct Model {
    pub(super) puzzle: Puzzle,
    /// The puzzle's words by their numbers, and then any included ones that it lacks.
    pub(super) terms: Vec<Term>,
    pub(super) included: Vec<u32>,
    /// What a word saves by following another.
    pub(super) bonds: FxHashMap<[u32; 2], Cost>,
    /// The known phrases and names that use every letter.
    pub(super) wholes: Vec<Vec<u32>>,
    /// The length of the word in each place, if the query fixes them.
    pub(super) lengths: Vec<usize>,
    pub(super) left: String,
    /// By class, and then by the next one.
    pub(super) links: Vec<Vec<Cost>>,
    /// Neighbours in a name, as it writes them.
    capitals: FxHashMap<[u32; 2], [&'static str; 2]>,
    /// The text's letters in their order, and its words in alphabetical order.
    letters: String,
    own_words: Vec<String>,
}

impl Model {
    pub(super) fn new(
        lexicon: &Lexicon,
        text: &str,
        query: &PhraseQuery,
    ) -> Result<Self, InputError> {
        let (alphabet, usage) = (lexicon.alphabet(), Usage::of(lexicon.alphabet()));
        let rack = Rack::of_text(text, alphabet)?;
        let letters = rack.letters();
        let shapes = Shapes::new(query, &sorted_letters(letters), alphabet)?;
        let places = |word: &str| shapes.as_ref().map_or(u64::MAX, |it| it.places(word));
        let names =
            if query.proper { Names::within(lexicon, letters, query) } else { Names::default() };
        // The search and the ordering keep to the shapes themselves.
        let max_words = shapes.as_ref().map(Shapes::len).or(query.max_words);
        let plain = PhraseQuery { max_words, lengths: Vec::new(), pattern: None, ..query.clone() };
        let (mut left, mut known) = (String::new(), FxHashMap::default());
        let puzzle = Puzzle::new(alphabet, text, &plain, |rest| {
            left = String::from_iter(sorted_letters(rest.letters()));
            let PhraseQuery { min, common, clean, .. } = *query;
            let wanted = Query { min, common, clean, ..Query::default() };
            let mut solver = Solver::for_one_rack(lexicon);
            known.extend(solver.words(rest, &wanted).map(|it| (it.as_str(), it)));
            let mut words = Vec::from_iter(known.keys().copied());
            names.add_to(&mut words, rest.letters());
            words.retain(|it| places(it) != 0);
            words
        })?;

        let count = puzzle.pieces.last().map_or(0, |it| it.end_word);
        let words =
            (0..count).map(|number| puzzle.word(number)).map(|(text, end)| &text[..end - 1]);
        let mut words = Vec::from_iter(words.map(|it| str::from_utf8(it).expect("a whole word")));
        let mut numbers: FxHashMap<&str, u32> = words.iter().copied().zip(0..).collect();
        let opening = str::from_utf8(&puzzle.opening).expect("whole words");
        if let Some(shapes) = &shapes {
            shapes.check(&Vec::from_iter(opening.split_whitespace()), query.min)?;
        }
        let included = Vec::from_iter(opening.split_whitespace().map(|word| {
            *numbers.entry(word).or_insert_with(|| {
                words.push(word);
                words.len() as u32 - 1
            })
        }));

        let own_words = words_of(text, alphabet);
        let uses = Vec::from_iter(words.iter().map(|it| usage.get(it)));
        let terms = words.iter().zip(&uses).map(|(&word, &usage)| {
            let mut term = Term::new(word, known.get(word).copied(), names.part(word), usage);
            // An anagram that keeps a piece of the text is less of a surprise.
            let is_kept = word.len() > 3 && letters.contains(word);
            term.cost += Cost::from(is_kept || own_words.iter().any(|it| it == word)) * KEPT;
            Term { places: places(word), ..term }
        });
        let terms = terms.collect();
        let mut company = Company { numbers, ..Company::default() };
        company.gather(&uses, &names.whole);
        let Company { bonds, phrases, capitals, .. } = company;
        let mut model = Self {
            terms,
            included,
            bonds,
            capitals,
            wholes: Vec::new(),
            lengths: shapes.iter().flat_map(Shapes::lengths).collect(),
            left,
            links: links(usage),
            letters: letters.into(),
            own_words,
            puzzle,
        };
        model.bonds.retain(|pair, _| {
            let [first, second] = pair.map(|it| &*model.terms[it as usize].text);
            let is_possible = fits_in(&[first, second].concat(), letters);
            model.terms[pair[0] as usize].followers |= u64::from(is_possible) << (pair[1] % 64);
            is_possible
        });
        for phrase in phrases {
            if model.is_answer(&phrase, count, max_words) && !model.is_whole(&phrase) {
                model.wholes.push(phrase);
            }
        }
        Ok(model)
    }

    pub(super) fn term(&self, number: u32) -> &Term {
        &self.terms[number as usize]
    }

    /// The cost of one word's following another.
    #[inline]
    pub(super) fn step(&self, from: u32, to: u32) -> Cost {
        let first = self.term(from);
        let bond = (first.followers >> (to % 64) & 1 == 1).then(|| self.bonds.get(&[from, to]));
        self.link(first.class, self.term(to).class) - bond.flatten().unwrap_or(&0)
    }

    #[inline]
    pub(super) fn link(&self, from: u8, to: u8) -> Cost {
        self.links.get(usize::from(from)).and_then(|it| it.get(usize::from(to))).map_or(0, |it| *it)
    }

    /// The cost of these words in this order, apart from what the phrase is as a whole.
    pub(super) fn cost(&self, phrase: &[u32]) -> Cost {
        let [first, last] = [0, phrase.len() - 1].map(|at| self.term(phrase[at]).class);
        let words: Cost = phrase.iter().map(|&it| self.term(it).cost).sum();
        let steps: Cost = phrase.windows(2).map(|it| self.step(it[0], it[1])).sum();
        words + steps + self.link(EDGE, first) + self.link(last, EDGE)
    }

    pub(super) fn cost_of_whole(&self, phrase: &[u32]) -> Cost {
        self.cost(phrase) - WHOLE * phrase.len() as Cost
    }

    /// What a phrase costs for being the text over again.
    pub(super) fn echo(&self, phrase: &[u32]) -> Cost {
        let mut words = Vec::from_iter(phrase.iter().map(|&it| &*self.term(it).text));
        let rest = words.iter().try_fold(&*self.letters, |rest, word| rest.strip_prefix(word));
        words.sort_unstable();
        if rest.is_some() || words == self.own_words { ECHO } else { 0 }
    }

    /// Whether these words, in some order, are a known phrase.
    pub(super) fn is_whole(&self, words: &[u32]) -> bool {
        self.wholes.iter().any(|it| without(it, words).is_some_and(|rest| rest.is_empty()))
    }

    pub(super) fn spell(&self, phrase: &[u32]) -> String {
        let mut words = Vec::from_iter(
            phrase.iter().map(|&it| self.term(it).name.unwrap_or(&self.term(it).text)),
        );
        for (at, pair) in phrase.windows(2).enumerate() {
            if let Some(written) = self.capitals.get(pair) {
                words[at..at + 2].copy_from_slice(written);
            }
        }
        words.join(" ")
    }

    /// Whether the query allows this phrase. The puzzle has the words below `count`.
    fn is_answer(&self, phrase: &[u32], count: u32, most: Option<usize>) -> bool {
        let terms = || phrase.iter().map(|&it| self.term(it));
        terms().map(|it| it.text.len()).sum::<usize>() == self.letters.len()
            && fits_in(&String::from_iter(terms().map(|it| &*it.text)), &self.letters)
            && most.is_none_or(|most| phrase.len() <= most)
            && terms().zip(0..).all(|(it, place)| it.places >> place & 1 == 1)
            && without(phrase, &self.included).is_some_and(|it| it.iter().all(|&it| it < count))
    }
}

impl Term {
    fn new(text: &str, word: Option<Word>, name: Option<&Part>, usage: Option<Use>) -> Self {
        let counted = usage.map(|it| it.rarity);
        let (bits, class) = match (name, word) {
            (Some(name), _) => (Cost::from(name.rarity) + 2, NOUN),
            (None, Some(word)) => (rarity::of(word, counted), usage.map_or(NOUN, |it| it.class)),
            // It is included, so every phrase pays the same for it.
            (None, None) => (0, usage.map_or(NOUN, |it| it.class)),
        };
        let is_scrap = text.chars().count() <= 2 && bits > SCRAP_BITS;
        let cost = bits * BIT + Cost::from(is_scrap) * SCRAP;
        Self {
            text: text.into(),
            name: name.map(|it| it.written),
            cost,
            class,
            places: 0,
            followers: 0,
        }
    }
}

/// Finds which of the words go together.
#[derive(Default)]
struct Company<'a> {
    numbers: FxHashMap<&'a str, u32>,
    bonds: FxHashMap<[u32; 2], Cost>,
    phrases: Vec<Vec<u32>>,
    capitals: FxHashMap<[u32; 2], [&'static str; 2]>,
}

impl Company<'_> {
    fn gather(&mut self, uses: &[Option<Use>], names: &[&'static str]) {
        let mut phrase = Vec::new();
        for (first, usage) in (0..).zip(uses) {
            for (rest, bond) in usage.iter().flat_map(|it| it.company()) {
                let known = rest.strip_prefix(BREAKS);
                phrase.clear();
                phrase.push(first);
                let mut words = known.unwrap_or(rest).split(BREAKS);
                if words.all(|it| self.numbers.get(it).map(|&it| phrase.push(it)).is_some()) {
                    self.bind(&phrase, Cost::from(bond) * BOND, known.is_some());
                }
            }
        }
        for name in names {
            let words = Vec::from_iter(name.split(BREAKS));
            let number = |it: &&str| self.numbers.get(&*it.to_ascii_lowercase()).copied();
            let Some(phrase) = words.iter().map(number).collect::<Option<Vec<_>>>() else {
                continue;
            };
            for (pair, written) in phrase.windows(2).zip(words.windows(2)) {
                self.capitals.insert([pair[0], pair[1]], [written[0], written[1]]);
            }
            self.bind(&phrase, NAME_BOND * BOND, true);
        }
    }

    fn bind(&mut self, phrase: &[u32], bond: Cost, is_known: bool) {
        if is_known && phrase.len() > 1 {
            self.phrases.push(phrase.into());
        }
        // A longer phrase says little of any two of its words.
        let bond =
            if phrase.len() > 2 { bond / 2 } else { bond + Cost::from(is_known) * KNOWN_PAIR };
        for pair in phrase.windows(2) {
            let held = self.bonds.entry([pair[0], pair[1]]).or_default();
            *held = bond.max(*held);
        }
    }
}

fn links(usage: Usage) -> Vec<Vec<Cost>> {
    let mut links = usage.links();
    for (from, row) in links.iter_mut().enumerate() {
        for (to, link) in row.iter_mut().enumerate() {
            *link *= match (from as u8, to as u8) {
                (EDGE, _) => FIRST_LINK,
                (_, EDGE) => LAST_LINK,
                _ => LINK,
            };
        }
    }
    links
}

/// Folded, and in alphabetical order.
fn words_of(text: &str, alphabet: &Alphabet) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || c == '-');
    let mut words = Vec::from_iter(
        words.filter_map(|it| Some(Rack::of_text(it, alphabet).ok()?.letters().into())),
    );
    words.sort_unstable();
    words
}

/// None unless it has them all.
fn without(phrase: &[u32], words: &[u32]) -> Option<Vec<u32>> {
    let mut rest = phrase.to_vec();
    for word in words {
        rest.swap_remove(rest.iter().position(|it| it == word)?);
    }
    Some(rest)
}
