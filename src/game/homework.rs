//! A game that is homework: what it deals, which moves are worth keeping, and how each word went.

use std::collections::BTreeSet;

use super::attempts::{Attempt, MOST_TYPED, Mark, is_judged};
use super::clue;
use super::dealer::Dealer;
use super::engine::Game;
use super::listed::shape;
use super::moves::Move;
use super::record::{Action, Deal, Event};
use super::rng::Rng;
use super::words::Words;
use crate::lexicon::ListEntry;

impl Dealer<'_> {
    /// Each of the `listed` entries once, and then those that were missed.
    pub(super) fn deal_homework(&self, listed: usize) -> Option<Deal> {
        let list = self.words.entries()?;
        let rng = &mut Rng::for_deal(self.seed, self.history.len());
        let mut deal = match self.history.split_at_checked(listed) {
            None => self.deal_entry(list, rng)?,
            Some((first, again)) => {
                let missed = first.iter().filter(|round| !round.right).nth(again.len())?;
                self.lay_out_entry(list.iter().find(|it| it.spelling == missed.entry())?, rng)
            }
        };
        // Another answer could be a word that is still to come.
        deal.answers = vec![deal.word.clone()];
        // Without its punctuation, "we'll" would be explained as a well.
        if deal.prompt.is_none() && deal.shape.is_none() {
            deal.prompt = clue::for_word(deal.plain_word(), self.words, &BTreeSet::new());
            deal.picture = clue::picture(deal.plain_word(), self.words).map(Into::into);
        }
        Some(deal)
    }
}

impl Words {
    /// Whether homework deals this entry with a clue or a picture.
    pub(crate) fn has_homework_clue(&self, entry: ListEntry) -> bool {
        let (alphabet, unfound) = (self.alphabet(), BTreeSet::new());
        let own = entry.clue.and_then(|it| clue::masked(it, entry.spelling, alphabet, &unfound));
        let is_one_word = shape(&alphabet.fold_keeping(entry.spelling, false)).is_none();
        own.is_some() || (is_one_word && clue::exists(&alphabet.letters_of(entry.spelling), self))
    }
}

impl Game {
    /// Each word that has been dealt, as it is really written. Its first round decides its mark.
    pub(crate) fn homework_attempts(&self) -> Vec<(String, Attempt)> {
        let mut attempts: Vec<(String, Attempt)> = Vec::new();
        let rounds = self.machine.state.history.iter().zip(self.events_by_round());
        for (number, (round, events)) in rounds.enumerate() {
            let typed = self.guesses(events, |word, _| word != round.word);
            let heard = events.iter().any(|it| it.action == Action::Play(Move::Hint));
            if let Some((_, first)) = attempts.iter_mut().find(|it| it.0 == round.entry()) {
                let new = Vec::from_iter(typed.into_iter().filter(|it| !first.typed.contains(it)));
                first.typed.extend(new);
                (first.heard, first.corrected) = (first.heard || heard, round.right);
                continue;
            }
            let guesses = events.iter().filter(|it| matches!(it.action, Action::Guess { .. }));
            let is_letter = |it: &Event| matches!(it.action, Action::Play(Move::Reveal { .. }));
            let mark = match round.right {
                true if heard || events.iter().any(is_letter) || guesses.count() > 1 => {
                    Mark::Helped
                }
                true => Mark::Found,
                false if number < self.rounds_ended() => Mark::Missed,
                false => Mark::NotReached,
            };
            let attempt = Attempt { mark, typed, heard, ..Attempt::default() };
            attempts.push((round.entry().into(), attempt));
        }
        attempts
    }

    /// Whether the move just made adds anything to the homework. Moves that cost nothing add only
    /// so much, so that no number of them can fill the record and end the game.
    pub(crate) fn has_added_to_homework(&self) -> bool {
        let Some((last, before)) = self.this_round().split_last() else { return false };
        let is_new = before.len() < MOST_TYPED && before.iter().all(|it| it.action != last.action);
        match &last.action {
            Action::Guess { word, verdict, near, .. } => {
                is_judged(word, *verdict) && (near.is_none() || is_new)
            }
            Action::Play(Move::Hint) => before.iter().all(|it| it.action != last.action),
            Action::Play(Move::Tick) | Action::Refusal { .. } => false,
            _ => true,
        }
    }

    pub(crate) fn homework_tries_left(&self) -> usize {
        self.machine.rules.tries_left()
    }

    /// The answer of the round on show, as it is really written.
    pub(crate) fn word_on_show(&self) -> &str {
        self.machine.state.deal.spelling()
    }

    fn this_round(&self) -> &[Event] {
        self.events_by_round().next_back().unwrap_or_default()
    }
}
