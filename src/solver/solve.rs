use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Pattern, Rack, Solution};
use crate::lexicon::raw::{Found, MAX_LETTERS, Route, Search};
use crate::lexicon::{Lexicon, Word};

/// The order of solutions. Ties are in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sort {
    /// The longest first.
    #[default]
    Length,
    /// The most points first.
    Points,
    /// Alphabetical.
    Alpha,
}

/// Which of a rack's words are wanted. The default is all of two letters or more, longest first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// Only words that use every tile.
    pub exact: bool,
    /// The fewest letters.
    pub min: usize,
    /// The most letters.
    pub max: usize,
    /// Only words of this shape.
    pub pattern: Option<Pattern>,
    /// Only common words.
    pub common: bool,
    /// No blocked words.
    pub clean: bool,
    /// The order of the results.
    pub sort: Sort,
}

impl Default for Query {
    fn default() -> Self {
        let sort = Sort::default();
        Self {
            exact: false,
            min: 2,
            max: MAX_LETTERS,
            pattern: None,
            common: false,
            clean: false,
            sort,
        }
    }
}

impl Query {
    fn lengths(&self, rack: &Rack) -> RangeInclusive<usize> {
        self.min.max(if self.exact { rack.tiles() } else { 1 })..=self.max
    }

    fn keeps(&self, word: Word) -> bool {
        (!self.common || word.is_common())
            && !(self.clean && word.is_blocked())
            && self.pattern.as_ref().is_none_or(|pattern| pattern.fits(word.as_str()))
    }
}

/// Solves racks against one lexicon. Keep it between racks: it reuses its buffers.
#[derive(Debug)]
pub struct Solver<'a> {
    lexicon: &'a Lexicon,
    found: Found,
    pub(super) route: Route,
}

impl<'a> Solver<'a> {
    /// A solver for this lexicon. It costs nothing to make.
    pub fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, found: Found::default(), route: Route::Fastest }
    }

    /// For a program that solves one rack and ends.
    pub(crate) fn for_one_rack(lexicon: &'a Lexicon) -> Self {
        Self { route: Route::Planes, ..Self::new(lexicon) }
    }

    /// The words that a rack makes, in no particular order. This is the quickest way to get them.
    pub fn words(
        &mut self,
        rack: &Rack,
        query: &Query,
    ) -> impl ExactSizeIterator<Item = Word<'a>> + use<'a, '_> {
        let lexicon = self.lexicon;
        let search =
            Search { letters: rack.letters(), blanks: rack.blanks(), lengths: query.lengths(rack) };
        lexicon.index().search(&search, self.route, &mut self.found);
        if query.common || query.clean || query.pattern.is_some() {
            self.found.retain(|id| query.keeps(lexicon.word(id)));
        }
        self.found.ids().iter().map(move |&id| lexicon.word(id))
    }

    /// The words that a rack makes, in the query's order.
    pub fn solve<'r>(&mut self, rack: &'r Rack, query: &Query) -> Vec<Solution<'r>>
    where
        'a: 'r,
    {
        self.first(rack, query, usize::MAX).0
    }

    /// The first `limit` solutions, and how many there are in all.
    pub(crate) fn first<'r>(
        &mut self,
        rack: &'r Rack,
        query: &Query,
        limit: usize,
    ) -> (Vec<Solution<'r>>, usize)
    where
        'a: 'r,
    {
        let alphabet = self.lexicon.alphabet();
        let solution = |word| Solution { word, rack, alphabet };
        let keyed = |word: Word<'a>| {
            let weight = match query.sort {
                Sort::Length => word.length() as u32,
                Sort::Points => solution(word).points(),
                Sort::Alpha => 0,
            };
            // The first bytes as a number settle nearly every comparison.
            let (mut head, bytes) = ([0; 8], word.bytes());
            let shared = bytes.len().min(head.len());
            head[..shared].copy_from_slice(&bytes[..shared]);
            ((Reverse(weight), u64::from_be_bytes(head)), word)
        };
        let mut found: Vec<_> = self.words(rack, query).map(keyed).collect();
        let total = found.len();
        let order = |a: &(_, Word), b: &(_, Word)| {
            Ord::cmp(&a.0, &b.0).then_with(|| a.1.bytes().cmp(b.1.bytes()))
        };
        if limit < total {
            found.select_nth_unstable_by(limit, order);
            found.truncate(limit);
        }
        found.sort_unstable_by(order);
        (found.into_iter().map(|(_, word)| solution(word)).collect(), total)
    }
}
