//! What a phrase costs: the less, the more natural it is.
//!
//! Each word costs its rarity, and less if it is close in meaning to the text. Each step from a word
//! to the next costs how unusual that is for their parts of speech, less the bond of a pair that is
//! often met.

use rustc_hash::FxHashMap;

use super::company::Company;
use super::vocabulary::Vocabulary;
use crate::lexicon::raw::{MAX_LETTERS, fits_in, sorted_letters};
use crate::lexicon::usage::{EDGE, NOUN, Subject, Usage, Use};
use crate::lexicon::{Alphabet, Lexicon};
use crate::solver::phrase::names::{Names, Part};
use crate::solver::phrase::puzzle::Puzzle;
use crate::solver::phrase::shapes::Shapes;
use crate::solver::rarity::Tier;
use crate::solver::{InputError, PhraseQuery, Query, Rack, Solver};

pub(super) type Cost = i32;

// These weights were fitted to published anagrams, none of which is among the tests' thirty.
/// For each word, and for each bit of its rarity.
const WORD: Cost = 64;
const BIT: Cost = 20;
/// For a rare word that has a count, and for one that has none, beside what its rarity says.
const COUNTED: Cost = -72;
const UNCOUNTED: Cost = 24;
/// Saved for each point of a word's aptness, up to this many. A synonym is no wittier than that.
const APT: Cost = 5;
const MOST_APT: Cost = 45;
/// For each ten points of its vagueness.
const VAGUE: Cost = 16;
/// For each quarter bit of a link between classes: within a phrase, at its start and at its end.
const LINK: Cost = 8;
const FIRST_LINK: Cost = 2;
const LAST_LINK: Cost = 4;
/// Saved for each step of a bond, by two words that are a known phrase, and by each word of one
/// that uses every letter.
pub(super) const BOND: Cost = 32;
pub(super) const KNOWN_PAIR: Cost = 12;
const WHOLE: Cost = 160;
/// For a word of one or two letters that is not among the commonest, such as "eh".
const SCRAP: Cost = 144;
const SCRAP_BITS: Cost = 11;
/// For a word that the text has.
const KEPT: Cost = 112;
/// Words that start with this many of the same letters are taken for forms of one.
const STEM: usize = 4;
/// More than any phrase costs, so that the text's own words come last.
const ECHO: Cost = 1 << 20;

/// A word that a phrase may have.
#[derive(Debug)]
pub(super) struct Term {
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
    /// The included words that it lacks.
    others: Vec<String>,
    /// By the words' numbers.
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
    /// The words that are names, with their capitals.
    names: FxHashMap<u32, &'static str>,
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
        let (mut left, mut better_known) = (String::new(), Vec::new());
        let puzzle = Puzzle::new(alphabet, text, &plain, |rest| {
            left = String::from_iter(sorted_letters(rest.letters()));
            let PhraseQuery { min, common, clean, .. } = *query;
            let wanted = Query { min, common, clean, ..Query::default() };
            let mut solver = Solver::for_one_rack(lexicon);
            let found = solver.words(rest, &wanted).map(|it| (it.as_str(), Tier::of(it)));
            let note = |it: &(_, Tier)| better_known.extend((it.1 != Tier::Rare).then_some(*it));
            let mut words = Vec::from_iter(found.inspect(note).map(|it| it.0));
            names.add_to(&mut words, rest.letters());
            words.retain(|it| places(it) != 0);
            words
        })?;

        let opening = str::from_utf8(&puzzle.opening).expect("whole words");
        let opening = Vec::from_iter(opening.split_whitespace());
        if let Some(shapes) = &shapes {
            shapes.check(&opening, query.min)?;
        }
        let lacking = opening.iter().filter(|it| puzzle.find(it).is_none());
        let others = Vec::from_iter(lacking.map(|&it| String::from(it)));
        let words = Vocabulary { puzzle: &puzzle, others: &others };
        let included = Vec::from_iter(opening.iter().filter_map(|it| Some(words.find(it)?.0)));
        // Most are rare. So is an included word that the lexicon lacks: every phrase pays for it alike.
        let mut tiers = vec![Tier::Rare; words.len() as usize];
        for (word, tier) in better_known {
            if let Some((number, _)) = words.find(word) {
                tiers[number as usize] = tier;
            }
        }

        let own_words = words_of(text, alphabet);
        let subject = Subject::of(&own_words, usage);
        let (mut uses, mut written) = (Vec::new(), FxHashMap::default());
        let terms = tiers.into_iter().zip(0..).map(|(tier, number)| {
            let word = words.text(number);
            let (usage, name) = (usage.get(word), names.part(word));
            uses.extend(usage.map(|it| (number, it)));
            written.extend(name.map(|it| (number, it.written)));
            let family = usage.and_then(|it| it.family);
            let aptness = family.map_or(0, |it| subject.aptness(it));
            let vagueness = family.filter(|_| name.is_none()).map_or(0, |it| subject.vagueness(it));
            // An anagram that keeps a piece of the text is less of a surprise.
            let is_kin = aptness > 0 && own_words.iter().any(|it| are_kin(it, word));
            let kept = if own_words.iter().any(|it| it == word) { 100 } else { 0 };
            let kept = if is_kin { aptness.max(kept) } else { kept };
            let aptness = if is_kin { 0 } else { aptness };
            let term = Term::new(word, tier, name, usage, aptness);
            let cost = term.cost + KEPT * kept / 100 + VAGUE * vagueness / 10;
            Term { cost, places: places(word), ..term }
        });
        let mut terms: Vec<Term> = terms.collect();
        let Company { bonds, phrases, capitals, .. } =
            Company::gather(words, letters, &uses, &names.whole);
        bonds.keys().for_each(|&[from, to]| terms[from as usize].followers |= 1 << (to % 64));
        let mut model = Self {
            others,
            terms,
            included,
            names: written,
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
        for phrase in phrases {
            if model.is_answer(&phrase, max_words) && !model.is_whole(&phrase) {
                model.wholes.push(phrase);
            }
        }
        Ok(model)
    }

    pub(super) fn term(&self, number: u32) -> &Term {
        &self.terms[number as usize]
    }

    fn words(&self) -> Vocabulary<'_> {
        Vocabulary { puzzle: &self.puzzle, others: &self.others }
    }

    pub(super) fn text(&self, number: u32) -> &str {
        self.words().text(number)
    }

    /// How many more words of each length there is a place for, beside these.
    pub(super) fn places_after(&self, words: &[u32]) -> [u8; MAX_LETTERS + 1] {
        if self.lengths.is_empty() {
            return [u8::MAX; _];
        }
        let mut places = [0_u8; _];
        self.lengths.iter().for_each(|&length| places[length] += 1);
        for length in words.iter().map(|&it| self.text(it).chars().count()) {
            places[length] = places[length].saturating_sub(1);
        }
        places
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
        let mut words = Vec::from_iter(phrase.iter().map(|&it| self.text(it)));
        let rest = words.iter().try_fold(&*self.letters, |rest, word| rest.strip_prefix(word));
        words.sort_unstable();
        if rest.is_some() || words == self.own_words { ECHO } else { 0 }
    }

    /// Whether these words, in some order, are a known phrase.
    pub(super) fn is_whole(&self, words: &[u32]) -> bool {
        self.wholes.iter().any(|it| without(it, words).is_some_and(|rest| rest.is_empty()))
    }

    pub(super) fn spell(&self, phrase: &[u32]) -> String {
        let written = |it: &u32| self.names.get(it).copied().unwrap_or_else(|| self.text(*it));
        let mut words = Vec::from_iter(phrase.iter().map(written));
        for (at, pair) in phrase.windows(2).enumerate() {
            if let Some(written) = self.capitals.get(pair) {
                words[at..at + 2].copy_from_slice(written);
            }
        }
        words.join(" ")
    }

    /// Whether the query allows this phrase.
    fn is_answer(&self, phrase: &[u32], most: Option<usize>) -> bool {
        let (texts, count) =
            (|| phrase.iter().map(|&it| self.text(it)), self.words().count_in_puzzle());
        texts().map(str::len).sum::<usize>() == self.letters.len()
            && fits_in(&String::from_iter(texts()), &self.letters)
            && most.is_none_or(|most| phrase.len() <= most)
            && phrase.iter().zip(0..).all(|(&it, place)| self.term(it).places >> place & 1 == 1)
            && without(phrase, &self.included).is_some_and(|it| it.iter().all(|&it| it < count))
    }
}

impl Term {
    fn new(text: &str, tier: Tier, name: Option<&Part>, usage: Option<Use>, aptness: Cost) -> Self {
        let counted = usage.map(|it| it.rarity);
        let (bits, class) = match name {
            Some(name) => (Cost::from(name.rarity) + 2, NOUN),
            None => (tier.rarity(counted), usage.map_or(NOUN, |it| it.class)),
        };
        let length = text.chars().count() as Cost;
        let scrap = Cost::from(length <= 2 && bits > SCRAP_BITS) * SCRAP;
        let rare = if usage.is_some() { COUNTED } else { UNCOUNTED };
        let rare = Cost::from(name.is_none() && tier == Tier::Rare) * rare;
        // A long word is a rarer find than its count says.
        let saved = 2 * length.min(12).pow(2) + APT * aptness.min(MOST_APT);
        let cost = WORD + bits * BIT + rare + scrap - saved;
        Self { cost, class, places: 0, followers: 0 }
    }
}

/// Whether one word is a piece or a form of the other.
fn are_kin(own: &str, word: &str) -> bool {
    let shared = own.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
    shared >= STEM || own.contains(word) || own.len() >= STEM && word.contains(own)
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
