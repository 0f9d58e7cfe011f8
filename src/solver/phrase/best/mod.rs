//! Phrases in the order of how natural they are.
//!
//! `terms` gives each word a cost, and `model` words in an order. `order` finds their cheapest
//! order, `floors` finds the least that each word can add, and `search` passes over whatever those
//! show to be too dear. If it runs out of time, `beam` adds some good guesses.

mod beam;
mod choice;
mod company;
mod endings;
mod fitting;
mod floors;
mod model;
mod order;
mod search;
#[cfg(feature = "worksheets")]
mod shortlist;
mod terms;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod vocabulary;

use std::ops::ControlFlow;

use floors::Floors;
use model::Model;
use search::Ranked;
#[cfg(feature = "worksheets")]
pub(crate) use shortlist::Shortlist;

use super::PhraseQuery;
use crate::lexicon::Lexicon;
use crate::solver::InputError;

/// Its weights were fitted to published anagrams, none of which is among the tests' thirty.
type Cost = i32;

/// Each search finds the next so many phrases: few at first, so that they come soon.
const FIRST_PAGE: usize = 200;
/// This bounds the memory.
const LARGEST_PAGE: usize = 1 << 19;

/// The phrases of [`Phrases`](super::Phrases), the most natural first, each with its words in their
/// most natural order. The text's own words come last.
///
/// A limit makes the search much quicker. Memory is bounded without one.
///
/// ```
/// use std::ops::ControlFlow;
/// use wordtwirl::lexicon::Lexicon;
/// use wordtwirl::solver::{BestPhrases, PhraseQuery};
///
/// let mut best = String::new();
/// BestPhrases::new(&Lexicon::builtin(), "Chloe Balk", &PhraseQuery::default())?.for_each(|it| {
///     best = it.to_owned();
///     ControlFlow::Break(())
/// });
/// assert_eq!(best, "black hole");
/// # Ok::<(), wordtwirl::solver::InputError>(())
/// ```
#[derive(Debug)]
pub struct BestPhrases {
    model: Model,
    floors: Floors,
    limit: usize,
}

impl BestPhrases {
    /// Prepares a search. The text's case and punctuation do not matter.
    pub fn new(lexicon: &Lexicon, text: &str, query: &PhraseQuery) -> Result<Self, InputError> {
        let model = Model::new(lexicon, text, query)?;
        let limit = query.limit.and_then(|it| it.try_into().ok()).unwrap_or(usize::MAX);
        Ok(Self { floors: Floors::of(&model), model, limit })
    }

    /// The text's letters that the included words leave, in alphabetical order.
    pub fn letters_left(&self) -> &str {
        &self.model.left
    }

    /// Calls `visit` with each phrase, its words separated by spaces, until it breaks. On a text of
    /// 30 letters or more the first may take very long: see [`for_each_until`](Self::for_each_until).
    pub fn for_each(&self, visit: impl FnMut(&str) -> ControlFlow<()>) {
        self.for_each_until(|| false, visit);
    }

    /// The same, but often asks `is_time_up` during the search. If it is, this gives the best few
    /// that it has found, though it may have missed better ones, and returns false.
    pub fn for_each_until(
        &self,
        mut is_time_up: impl FnMut() -> bool,
        mut visit: impl FnMut(&str) -> ControlFlow<()>,
    ) -> bool {
        self.in_pages(FIRST_PAGE, &mut is_time_up, &mut |it| visit(&it.text))
    }

    fn in_pages(
        &self,
        mut size: usize,
        is_time_up: &mut dyn FnMut() -> bool,
        visit: &mut dyn FnMut(&Ranked) -> ControlFlow<()>,
    ) -> bool {
        let (mut last, mut room) = (None, self.limit);
        loop {
            size = size.min(room);
            let (mut page, is_exact) = search::page(self, last.as_ref(), size, is_time_up);
            room -= page.len();
            let is_stopped = page.iter().try_for_each(&mut *visit).is_break();
            if is_stopped || !is_exact || page.len() < size || room == 0 {
                return is_exact;
            }
            (last, size) = (page.pop(), (size * 16).min(LARGEST_PAGE));
        }
    }
}
