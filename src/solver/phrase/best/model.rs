//! What a phrase costs: the less, the more natural it is.
//!
//! Each word has a cost of its own. Each step from a word to the next costs how unusual that is for
//! their parts of speech, less the bond of a pair that is often met.

use rustc_hash::FxHashMap;

use super::Cost;
use super::company::Company;
use super::terms::{Pricing, Term};
use super::vocabulary::Vocabulary;
use crate::lexicon::raw::{MAX_LETTERS, fits_in, sorted_letters};
use crate::lexicon::usage::{EDGE, Usage};
use crate::lexicon::{Alphabet, Lexicon};
use crate::solver::phrase::names::Names;
use crate::solver::phrase::puzzle::Puzzle;
use crate::solver::phrase::shapes::Shapes;
use crate::solver::rarity::Tier;
use crate::solver::{InputError, PhraseQuery, Query, Rack, Solver};

/// For each quarter bit of a link between classes: within a phrase, at its start and at its end.
const LINK: Cost = 8;
const FIRST_LINK: Cost = 2;
const LAST_LINK: Cost = 4;
/// Saved by each word of a known phrase that uses every letter.
const WHOLE: Cost = 160;
/// More than any phrase costs, so that the text's own words come last.
const ECHO: Cost = 1 << 20;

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
            let mut words;
            (words, better_known) = words_within(lexicon, rest, query);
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

        let own_words = words_of(text, alphabet);
        let (pricing, tiers) = (Pricing::new(&own_words, usage), tiers(words, &better_known));
        let (mut company, mut written) = (Company::new(words, letters), FxHashMap::default());
        let mut terms = Vec::with_capacity(tiers.len());
        for (((word, usage), tier), number) in usage.get_all(words.texts()).zip(tiers).zip(0..) {
            let name = names.part(word);
            terms.push(Term { places: places(word), ..pricing.term(word, tier, name, usage) });
            written.extend(name.map(|it| (number, it.written)));
            if let Some(usage) = usage {
                company.add_word(number, word, usage);
            }
        }
        names.whole.iter().for_each(|it| company.add_name(it));
        let Company { bonds, phrases, capitals, .. } = company;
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

/// The wanted words that a rack makes, and the tiers of those that are not rare.
fn words_within<'a>(
    lexicon: &'a Lexicon,
    rack: &Rack,
    &PhraseQuery { min, common, clean, .. }: &PhraseQuery,
) -> (Vec<&'a str>, Vec<(&'a str, Tier)>) {
    let wanted = Query { min, common, clean, ..Query::default() };
    let (mut solver, mut better_known) = (Solver::for_one_rack(lexicon), Vec::new());
    let found = solver.words(rack, &wanted).map(|it| (it.as_str(), Tier::of(it)));
    let note = |it: &(_, Tier)| better_known.extend((it.1 != Tier::Rare).then_some(*it));
    (found.inspect(note).map(|it| it.0).collect(), better_known)
}

/// By the words' numbers.
fn tiers(words: Vocabulary, better_known: &[(&str, Tier)]) -> Vec<Tier> {
    // Most are rare. So is an included word that the lexicon lacks: every phrase pays for it alike.
    let mut tiers = vec![Tier::Rare; words.len() as usize];
    for &(word, tier) in better_known {
        if let Some((number, _)) = words.find(word) {
            tiers[number as usize] = tier;
        }
    }
    tiers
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
