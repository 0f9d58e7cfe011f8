//! Chooses the words that games deal.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::dealer::Dealer;
use super::options::Options;
use super::pool::{Pool, span};
use super::ranking::Ranking;
use super::record::{Deal, Verdict};
use super::rng::Rng;
use super::scramble::scramble;
use super::words::Words;
use super::{clue, games, listed};
use crate::lexicon::order::gather;
use crate::lexicon::raw::{Flags, MAX_LETTERS};
use crate::lexicon::{ListEntry, Word, is_mark};
use crate::text::{Message, message, quoted};

/// A longer list is a dictionary rather than a lesson: nobody plays it to its end.
const LONGEST_COUNTED_LIST: usize = 1000;

impl Dealer<'_> {
    pub(super) fn deal(&self, pool: &Pool) -> Option<Deal> {
        let rng = &mut Rng::for_deal(self.seed, self.history.len());
        let list = listed::entries(self.options, self.words);
        if let Some(list) = list.filter(|_| self.words.are_as_written()) {
            return self.deal_entry(list, rng);
        }
        if let Some(word) = self.options.deal.get(self.history.len()) {
            return self.lay_out(word, &Pool { answers: None, ..pool.clone() }, rng);
        }
        // Only a game that an earlier release began gets here with a list.
        if list.is_some() {
            let dealt: HashSet<&str> = self.history.iter().map(|round| &*round.word).collect();
            let pool = Pool { tier: Flags::NONE, ..Pool::easy(1..=MAX_LETTERS) };
            return self.draw(&pool, rng, &|word, _| !dealt.contains(word));
        }
        if !self.words.deals_own_words() {
            return self.draw_unseen(pool, rng);
        }
        let is_limited = pool.limits_own_dictionary && self.words.list().is_none();
        (is_limited.then(|| self.draw_unseen(pool, rng)).flatten())
            .or_else(|| self.draw_unseen(&Pool { answers: None, ..pool.clone() }, rng))
    }

    /// Once every rack has been seen, the pool begins again.
    fn draw_unseen(&self, pool: &Pool, rng: &mut Rng) -> Option<Deal> {
        self.draw(pool, rng, &|_, rack| !self.seen.contains(rack)).or_else(|| {
            let refill = Some(self.in_characters(&pool.lengths).into_inner());
            Some(Deal { refill, ..self.draw(pool, rng, &|_, _| true)? })
        })
    }

    fn draw(
        &self,
        pool: &Pool,
        rng: &mut Rng,
        is_free: &dyn Fn(&str, u64) -> bool,
    ) -> Option<Deal> {
        let mut spans = if pool.length_first {
            pool.lengths.clone().map(|length| length..=length).collect()
        } else {
            vec![pool.lengths.clone()]
        };
        rng.shuffle(&mut spans);
        let salt = rng.number();
        let (wear, has_marks) = (self.wear(), self.words.deals_marks());
        spans.into_iter().find_map(|tiles| {
            let is_whole = |word: &str| {
                tiles.contains(&self.words.tiling().count(word)) && !word.starts_with(is_mark)
            };
            let wear = &|word: Word, rack: u64| {
                let can_deal = self.words.offers(word, pool.tier) && is_free(word.as_str(), rack);
                (can_deal && (!has_marks || is_whole(word.as_str()))).then(|| wear(rack))
            };
            let lengths = self.in_characters(&tiles);
            let ranking = Ranking { words: self.words, lengths, salt, wear };
            ranking.find_map(|word| self.lay_out(word, pool, rng))
        })
    }

    /// The lengths that words of so many tiles may have in the index.
    fn in_characters(&self, tiles: &RangeInclusive<usize>) -> RangeInclusive<usize> {
        *tiles.start()..=if self.words.deals_marks() { MAX_LETTERS } else { *tiles.end() }
    }

    fn lay_out(&self, word: &str, pool: &Pool, rng: &mut Rng) -> Option<Deal> {
        if self.options.asks_strictly() {
            let spelling = self.words.spelling(word);
            let entry = ListEntry { spelling: spelling.as_deref().unwrap_or(word), clue: None };
            let deal = can_scramble(word, self.words).then(|| self.lay_out_entry(entry, rng));
            return deal.filter(|deal| deal.tiles != deal.word);
        }
        let mut answers =
            self.words.answers(word, pool.shortest_answer, self.options.requires_all());
        // A day keeps its letters when words become bonuses, and so does a challenge made from it.
        if self.options.game == games::DAILY && self.options.deal.iter().any(|it| it == word) {
            answers.extend(self.words.spares(word));
            answers.sort_unstable();
            answers.dedup();
        }
        let mut deal = Deal { word: word.into(), answers, ..Deal::default() };
        // Before a grid drops answers, which are then bonus words.
        self.add_meanings(&mut deal);
        (self.options.game.spec().finish_deal)(&mut deal, self.words, self.options);
        if pool.answers.as_ref().is_some_and(|limits| !limits.contains(&deal.answers.len())) {
            return None;
        }
        deal.tiles = scramble(word, self.words, rng)?;
        self.add_spellings(&mut deal);
        if self.options.game.is_one_rack() {
            let is_clueless = |answer: &&String| !clue::exists(answer, self.words);
            deal.clueless = gather(deal.answers.iter().filter(is_clueless).cloned());
            // A grid has its own way to show a letter.
            deal.gives_letters = !deal.clueless.is_empty() && deal.grid.is_empty();
            deal.variants = self.words.variants(word, &deal.answers);
        }
        Some(deal)
    }
}

fn can_scramble(word: &str, words: &Words) -> bool {
    scramble(word, words, &mut Rng::for_deal(0, 0)).is_some()
}

/// Checks a word that the player asked to be dealt. Gives it folded, or as their list writes it.
pub(super) fn chosen_word(
    typed: &str,
    options: &Options,
    words: &Words,
) -> Result<String, Message> {
    let list = listed::entries(options, words);
    if let Some(entry) = list.and_then(|list| listed::named(list, typed.trim())) {
        let is_blocked = words.blocks_entry(entry);
        return if is_blocked {
            Err(message!(cannot_deal_blocked))
        } else {
            Ok(entry.spelling.into())
        };
    }
    let (word, lengths) = (words.fold(typed), (options.game.spec().rack_lengths)(options));
    match words.verdict(&word) {
        Verdict::Blocked => Err(message!(cannot_deal_blocked)),
        Verdict::Unknown => Err(message!(cannot_deal_unknown, word = quoted(word))),
        _ if !lengths.contains(&words.tiling().count(&word)) => {
            Err(message!(cannot_deal_length, word = quoted(word), lengths = span(&lengths)))
        }
        _ if !can_scramble(&word, words) => Err(message!(cannot_scramble, word = quoted(word))),
        Verdict::Accepted => Ok(word),
    }
}

/// The words of a game that deals each entry of a short list once, as they are written.
pub(super) fn counted_entries(options: &Options, words: &Words) -> Option<Vec<String>> {
    let list = listed::entries(options, words).filter(|it| it.len() <= LONGEST_COUNTED_LIST)?;
    let spelled = |word: &String| match listed::named(list, word) {
        Some(entry) => entry.spelling.into(),
        None => words.spelling(word).unwrap_or_else(|| word.clone()),
    };
    let chosen: Vec<String> = options.deal.iter().map(spelled).collect();
    let is_dealt = |&entry: &ListEntry| {
        words.offers_entry(entry)
            && (words.are_as_written() || can_scramble(&words.fold(entry.spelling), words))
    };
    let drawn = list.iter().filter(is_dealt).map(|it| it.spelling.to_owned());
    Some(chosen.iter().cloned().chain(drawn.filter(|it| !chosen.contains(it))).collect())
}

pub(super) fn nothing_to_deal(options: &Options, words: &Words, pool: &Pool) -> Message {
    let lengths = match &pool.lengths {
        _ if listed::entries(options, words).is_some() => return message!(nothing_to_deal),
        lengths if *lengths.end() == MAX_LETTERS => message!(span_open, least = *lengths.start()),
        lengths => span(lengths),
    };
    let option = options.game.spec().length_option.unwrap_or_default();
    message!(nothing_of_length, lengths, option)
}
