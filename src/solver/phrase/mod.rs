//! Anagrams of several words.
//!
//! Some word must hold the rarest letter that is left, so the search branches on those words alone.
//! Words are numbered in the order of their rarest letters and each phrase's numbers never fall,
//! which gives each set of words once. Pruning never changes that order.

mod best;
mod count;
#[cfg(feature = "cli")]
mod forecast;
mod fork;
mod graph;
mod names;
mod progress;
mod puzzle;
mod scores;
mod shapes;
mod sieve;
mod stream;
mod table;
#[cfg(all(test, feature = "cli"))]
mod tests;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

pub use best::BestPhrases;
#[cfg(feature = "worksheets")]
pub(crate) use best::Shortlist;
use names::Names;
use puzzle::Puzzle;
#[cfg(feature = "cli")]
pub(crate) use {forecast::Estimate, progress::Stage};

use super::{InputError, Query, Rack, Solver};
use crate::lexicon::{Lexicon, Word};
#[cfg(feature = "cli")]
use {crate::lexicon::Alphabet, crate::lexicon::raw::fits_in};

/// The engine that a page's first game waits for is asked for no shapes or progress, and only for
/// short searches. It leaves out the code for the others.
const IS_LEAN: bool = cfg!(all(wordtwirl_device, not(feature = "worksheets")));

/// Which phrases are wanted. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PhraseQuery {
    /// The fewest letters in a word.
    pub min: usize,
    /// The most words in a phrase, those of `include` among them.
    pub max_words: Option<usize>,
    /// Words that every phrase starts with, or has wherever `lengths` or `pattern` put them. The
    /// lexicon need not have them.
    pub include: Vec<String>,
    /// Words that no phrase uses.
    pub exclude: Vec<String>,
    /// Only common words.
    pub common: bool,
    /// No blocked words.
    pub clean: bool,
    /// The names of people and places too, where the language has them.
    pub proper: bool,
    /// Stop after this many phrases.
    pub limit: Option<u64>,
    /// The number of letters in each word, in order. Empty for any.
    pub lengths: Vec<usize>,
    /// The shape of each word, in order, such as `b_a__ h___`. `_`, `?` and `.` stand for one
    /// letter. With `lengths`, it needs no breaks between the words.
    ///
    /// Words of identical shapes, or of one length if there is no pattern, come in one order only.
    pub pattern: Option<String>,
}

/// The phrases that use exactly the letters of a text. A word may repeat within one.
///
/// They come in the same order every time, and in bounded memory however many there are.
///
/// ```
/// use std::ops::ControlFlow;
/// use wordtwirl::lexicon::Lexicon;
/// use wordtwirl::solver::{PhraseQuery, Phrases};
///
/// let mut query = PhraseQuery::default();
/// query.include = vec!["dirty".into()];
/// query.max_words = Some(2);
/// let mut all = Vec::new();
/// Phrases::new(&Lexicon::builtin(), "Dormitory", &query)?.for_each(|phrase| {
///     all.push(phrase.to_owned());
///     ControlFlow::Continue(())
/// });
/// assert!(all.contains(&"dirty room".into()));
/// # Ok::<(), wordtwirl::solver::InputError>(())
/// ```
#[derive(Debug)]
pub struct Phrases {
    puzzle: Puzzle,
    names: Names,
    limit: Option<u64>,
}

impl Phrases {
    /// Prepares a search. The text's case, spaces and punctuation do not matter.
    pub fn new(lexicon: &Lexicon, text: &str, query: &PhraseQuery) -> Result<Self, InputError> {
        let PhraseQuery { min, common, clean, limit, .. } = *query;
        let wanted = Query { min, common, clean, ..Query::default() };
        let names = match !IS_LEAN && query.proper {
            true => {
                Names::within(lexicon, Rack::of_text(text, lexicon.alphabet())?.letters(), query)
            }
            false => Names::default(),
        };
        let made_by = |rack: &Rack| {
            let mut words = Solver::new(lexicon).words(rack, &wanted).map(Word::as_str).collect();
            if !IS_LEAN {
                names.add_to(&mut words, rack.letters());
            }
            words
        };
        Ok(Self { puzzle: Puzzle::new(lexicon.alphabet(), text, query, made_by)?, names, limit })
    }

    /// Calls `visit` with each phrase, its words separated by spaces, until it breaks.
    pub fn for_each(&self, mut visit: impl FnMut(&str) -> ControlFlow<()>) {
        self.for_each_batch(NonZeroUsize::MIN, |lines| {
            str::from_utf8(lines).expect("lines are whole words").lines().try_for_each(&mut visit)
        });
    }

    /// Writes each phrase on a line as it is found, and gives their number. The bytes do not depend
    /// on the number of threads.
    pub fn write_to(&self, mut out: impl Write, threads: NonZeroUsize) -> io::Result<u64> {
        let mut outcome = Ok(());
        let written = self.for_each_batch(threads, |lines| {
            outcome = out.write_all(lines);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        outcome.map(|()| written)
    }

    /// The number of phrases, found without listing them. One too near `u128::MAX` is given as that.
    pub fn count(&self) -> u128 {
        self.count_on(NonZeroUsize::MIN)
    }

    /// The same, on up to this many threads.
    pub fn count_on(&self, threads: NonZeroUsize) -> u128 {
        if self.limit.is_some() || self.puzzle.shapes.as_ref().is_some_and(|it| it.may_repeat) {
            return self.for_each_batch(threads, |_| ControlFlow::Continue(())).into();
        }
        count::count(&self.puzzle, threads.get())
    }

    /// Uses the threads even for a search that is too small to gain by them.
    #[cfg(test)]
    pub(super) fn text_from_threads(&self, threads: usize) -> Vec<u8> {
        let mut all = Vec::new();
        let _ = stream::run_on_threads(&self.puzzle, threads, &mut |text, _| {
            all.extend(text);
            ControlFlow::Continue(())
        });
        all
    }

    /// The phrases found in about this much time, and whether that is all of them.
    pub(crate) fn found_until(&self, is_time_up: impl Fn() -> bool) -> (Vec<String>, bool) {
        let mut phrases = Vec::new();
        let mut is_late = false;
        let found = self.for_each_batch(NonZeroUsize::MIN, |lines| {
            phrases.extend(String::from_utf8_lossy(lines).lines().map(str::to_owned));
            is_late = is_time_up();
            if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (phrases, !is_late && self.limit != Some(found))
    }

    /// Gives `take` whole lines, and none now and then during a long search, so that it can stop.
    pub(crate) fn for_each_batch(
        &self,
        threads: NonZeroUsize,
        mut take: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> u64 {
        let mut given = 0;
        self.puzzle.progress.start(progress::Stage::Listing);
        let _ = stream::run(&self.puzzle, threads.get(), &mut |text, count| {
            let room = self.limit.map_or(u64::MAX, |limit| limit - given);
            let lines = text.split_inclusive(|&byte| byte == b'\n');
            let end = if count <= room {
                text.len()
            } else {
                lines.take(room as usize).map(<[u8]>::len).sum()
            };
            given += count.min(room);
            self.puzzle.progress.update(|report| report.found = given);
            if IS_LEAN || self.names.whole.is_empty() {
                take(&text[..end])?;
            } else {
                take(&self.names.with_capitals(&text[..end]))?;
            }
            if count >= room { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        given
    }
}

#[cfg(feature = "cli")]
impl Phrases {
    /// A search among common words that the text makes. It spares a one-off query an index.
    pub(crate) fn among<'a>(
        words: impl Iterator<Item = &'a str>,
        alphabet: &Alphabet,
        text: &str,
        query: &PhraseQuery,
    ) -> Result<Self, InputError> {
        let hides_blocked = query.common || query.clean;
        let made_by = |rack: &Rack| {
            let mut words: Vec<_> = words
                .filter(|word| word.chars().count() >= query.min)
                .filter(|word| query.include.is_empty() || fits_in(word, rack.letters()))
                .filter(|word| !(hides_blocked && crate::lexicon::is_blocked(word, alphabet)))
                .collect();
            words.sort_unstable();
            words.dedup();
            words
        };
        let puzzle = Puzzle::new(alphabet, text, query, made_by)?;
        Ok(Self { puzzle, names: Names::default(), limit: query.limit })
    }

    /// For another thread to follow a listing or a count.
    pub(crate) fn forecast(&self) -> forecast::Forecast<'_> {
        forecast::Forecast::new(&self.puzzle, self.limit)
    }

    pub(crate) fn gains_by_threads(&self) -> bool {
        !stream::is_quick(&self.puzzle)
    }
}
