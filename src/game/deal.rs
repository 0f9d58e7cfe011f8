//! Chooses the words that games deal.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet};

use super::options::Options;
use super::pool::{Pool, span};
use super::record::{Deal, Verdict};
use super::rng::Rng;
use super::scramble::scramble;
use super::seen::Seen;
use super::view::Round;
use super::words::Words;
use crate::lexicon::raw::{Flags, MAX_LETTERS, mix, rack_hash};
use crate::lexicon::{Lexicon, Word};
use crate::text::{Message, message, quoted};

/// A longer list is a dictionary rather than a lesson: nobody plays it to its end.
const LONGEST_COUNTED_LIST: usize = 1000;

/// Makes one deal. The result depends on the seed and the words, not on the index's inner order.
pub(super) struct Dealer<'a> {
    pub(super) words: &'a Words,
    pub(super) options: &'a Options,
    pub(super) seed: u64,
    pub(super) seen: &'a Seen,
    pub(super) history: &'a [Round],
}

impl Dealer<'_> {
    pub(super) fn deal(&self, pool: &Pool) -> Option<Deal> {
        let rng = &mut Rng::for_deal(self.seed, self.history.len());
        if let Some(word) = self.options.deal.get(self.history.len()) {
            return self.lay_out(word, &Pool { answers: None, ..pool.clone() }, rng);
        }
        if list_to_exhaust(self.options, self.words).is_some() {
            let dealt: HashSet<&str> = self.history.iter().map(|round| &*round.word).collect();
            let pool = Pool { tier: Flags::NONE, ..Pool::easy(1..=MAX_LETTERS) };
            return self.draw(&pool, rng, |word, _| !dealt.contains(word));
        }
        self.draw(pool, rng, |_, rack| !self.seen.contains(rack)).or_else(|| {
            let refill = Some((*pool.lengths.start(), *pool.lengths.end()));
            Some(Deal { refill, ..self.draw(pool, rng, |_, _| true)? })
        })
    }

    fn draw(
        &self,
        pool: &Pool,
        rng: &mut Rng,
        is_free: impl Fn(&str, u64) -> bool,
    ) -> Option<Deal> {
        let mut spans = if pool.length_first {
            pool.lengths.clone().map(|length| length..=length).collect()
        } else {
            vec![pool.lengths.clone()]
        };
        rng.shuffle(&mut spans);
        let salt = rng.number();
        // After a refill, this game's racks come last, and its latest rack last of all.
        let recent: Vec<u64> = self.history.iter().map(|round| rack_hash(&round.word)).collect();
        let in_this_game: HashSet<&u64> = recent.iter().collect();
        spans.into_iter().find_map(|lengths| {
            let words =
                self.words.dealt_lexicons().flat_map(|it| it.words_of_length(lengths.clone()));
            let mut queue: BinaryHeap<_> = words
                .filter(|&word| self.words.offers(word, pool.tier))
                .map(|word| (word.as_str(), rack_hash(word.as_str())))
                .filter(|&(word, rack)| is_free(word, rack))
                .map(|(word, rack)| {
                    let wear = (recent.last() == Some(&rack), in_this_game.contains(&rack));
                    let among_anagrams = word.bytes().fold(salt, |h, b| mix(h ^ u64::from(b)));
                    Reverse((wear, mix(rack ^ salt), among_anagrams, word))
                })
                .collect();
            std::iter::from_fn(|| queue.pop())
                .find_map(|Reverse((.., word))| self.lay_out(word, pool, rng))
        })
    }

    fn lay_out(&self, word: &str, pool: &Pool, rng: &mut Rng) -> Option<Deal> {
        let answers = self.words.answers(word, pool.shortest_answer, self.options.requires_all());
        let limits = pool.answers.as_ref().filter(|_| !self.words.deals_own_words());
        if limits.is_some_and(|limits| !limits.contains(&answers.len())) {
            return None;
        }
        let tiles = scramble(word, self.words, rng)?;
        let spelled = |answer: &String| Some((answer.clone(), self.words.spelling(answer)?));
        let spellings = answers.iter().filter_map(spelled).collect();
        let is_clueless = |answer: &&String| !self.words.has_meaning(answer);
        let clueless = if self.options.game.is_one_rack() {
            answers.iter().filter(is_clueless).cloned().collect()
        } else {
            BTreeSet::new()
        };
        let mut deal =
            Deal { word: word.into(), tiles, answers, spellings, clueless, ..Deal::default() };
        (self.options.game.spec().finish_deal)(&mut deal, self.words);
        Some(deal)
    }
}

/// The player's list, in the games that deal each of its entries once.
pub(super) fn list_to_exhaust<'a>(options: &Options, words: &'a Words) -> Option<&'a Lexicon> {
    words.list().filter(|_| !options.game.is_one_rack())
}

fn can_scramble(word: &str, words: &Words) -> bool {
    scramble(word, words, &mut Rng::for_deal(0, 0)).is_some()
}

/// Checks the folded words that the player asked to be dealt.
pub(super) fn check_chosen_words(options: &Options, words: &Words) -> Result<(), Message> {
    let lengths = (options.game.spec().rack_lengths)(options);
    options.deal.iter().try_for_each(|word| match words.verdict(word) {
        Verdict::Blocked => Err(message!(cannot_deal_blocked)),
        Verdict::Unknown => Err(message!(cannot_deal_unknown, word = quoted(word))),
        _ if !lengths.contains(&word.chars().count()) => {
            Err(message!(cannot_deal_length, word = quoted(word), lengths = span(&lengths)))
        }
        _ if !can_scramble(word, words) => Err(message!(cannot_scramble, word = quoted(word))),
        Verdict::Accepted => Ok(()),
    })
}

/// The number of words in a game that deals each entry of a short list once.
pub(super) fn count_rounds(options: &Options, words: &Words) -> Option<u32> {
    let list = list_to_exhaust(options, words).filter(|it| it.len() <= LONGEST_COUNTED_LIST)?;
    let entries = list.words().filter(|&word| words.offers(word, Flags::NONE)).map(Word::as_str);
    let drawn = entries.filter(|&word| !options.deal.iter().any(|chosen| chosen == word));
    Some((options.deal.len() + drawn.filter(|word| can_scramble(word, words)).count()) as u32)
}

pub(super) fn nothing_to_deal(options: &Options, words: &Words, pool: &Pool) -> Message {
    let lengths = match &pool.lengths {
        _ if list_to_exhaust(options, words).is_some() => return message!(nothing_to_deal),
        lengths if *lengths.end() == MAX_LETTERS => message!(span_open, least = *lengths.start()),
        lengths => span(lengths),
    };
    let option = options.game.spec().length_option.unwrap_or_default();
    message!(nothing_of_length, lengths, option)
}
