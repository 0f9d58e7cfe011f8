//! Missed words as cards, scheduled by FSRS.

use serde::{Deserialize, Serialize};

use super::fsrs::{self, Memory, Rating};
use super::mode::Mode;
use super::storage::PRACTICE_PREFIX;
use super::sync::Fact;
use super::{ChosenLists, Error, OwnList, Plan, Player, Result, UnixMs};
use crate::game::record::Action;
use crate::game::{Game, Move, games};
use crate::lexicon::{Alphabet, Lexicon};
use crate::text::message;

const CARDS_A_DAY: usize = 10;
/// Of a rack's missed words, only the best become cards: Hunt can miss sixty.
const CARDS_A_RACK: usize = 5;
const SHORTEST_CARD: usize = 4;
const HOUR: UnixMs = 3_600_000;
/// A day is a little short, so that a player who comes at about the same time always finds it over.
const DAY: UnixMs = 18 * HOUR;

/// A word to practise, and FSRS's memory of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub(crate) word: String,
    pub(crate) spelling: String,
    pub(crate) language: String,
    pub(crate) due_at: UnixMs,
    pub(crate) reviewed_at: Option<UnixMs>,
    pub(crate) reviews: u32,
    pub(crate) stability: f64,
    pub(crate) difficulty: f64,
}

impl Player<'_> {
    /// Today's cards, all in one language, the longest overdue first.
    pub(crate) fn cards_due(&mut self) -> Result<Vec<Card>> {
        let mut cards = self.store.cards(self.id)?;
        let never = self.store.corrections(self.id)?.never;
        let is_recent =
            |card: &&Card| card.reviewed_at.is_some_and(|at| at.abs_diff(self.now) < DAY as u64);
        let room = CARDS_A_DAY.saturating_sub(cards.iter().filter(is_recent).count());
        cards.retain(|card| is_due(card, self.now) && !never.contains(&card.word));
        cards.sort_by_key(|card| (card.reviewed_at.is_none(), card.due_at));
        let language = cards.first().map(|card| card.language.clone());
        Ok(cards
            .into_iter()
            .filter(|card| Some(&card.language) == language.as_ref())
            .take(room)
            .collect())
    }

    /// A round of today's cards.
    pub(crate) fn practice_plan(&mut self) -> Result<Plan> {
        let cards = self.cards_due()?;
        let first = cards.first().ok_or_else(|| Error::NotFound(message!(nothing_to_practise)))?;
        let alphabet = Alphabet::of_stored_code(&first.language);
        let words = Lexicon::from_words(cards.iter().map(|card| &card.spelling), alphabet);
        let lists = ChosenLists::dealing_from(OwnList::copied(words));
        Ok(Plan { options: games::practice_options(), lists, mode: Some(Mode::Practice) })
    }

    /// Makes cards of the words that a finished game left unsolved.
    pub(super) fn add_missed(&mut self, game: &Game) -> Result<()> {
        let view = game.view();
        let of_rack =
            view.missed.iter().map(|it| &it.word).filter(|it| it.chars().count() >= SHORTEST_CARD);
        let of_rounds = view.history.iter().filter(|round| !round.right).map(|round| &round.word);
        for word in of_rack.take(CARDS_A_RACK).chain(of_rounds) {
            let (spelling, language) = (view.spell(word).into(), view.language.clone());
            self.record(Fact::Card(Card {
                word: word.clone(),
                spelling,
                language,
                due_at: self.now,
                ..Card::default()
            }))?;
        }
        Ok(())
    }

    pub(crate) fn review(&mut self, word: &str, rating: Rating) -> Result<()> {
        let Some(card) = self.store.cards(self.id)?.into_iter().find(|card| card.word == word)
        else {
            return Ok(());
        };
        let before = card.reviewed_at.map(|at| {
            let days = self.now.saturating_sub(at).max(0) as f64 / (24 * HOUR) as f64;
            (Memory { stability: card.stability, difficulty: card.difficulty }, days)
        });
        let (Memory { stability, difficulty }, days) = fsrs::review(before, rating);
        let (due_at, reviews) =
            (self.now + i64::from(days) * 24 * HOUR, card.reviews.saturating_add(1));
        self.record(Fact::Card(Card {
            stability,
            difficulty,
            due_at,
            reviewed_at: Some(self.now),
            reviews,
            ..card
        }))
    }
}

/// A practice that is left is not offered again, since its cards are still due.
pub(super) fn game_id(unique: String) -> String {
    PRACTICE_PREFIX.to_owned() + &unique
}

/// A card last seen in the future was scheduled by a clock that was wrong, and must not be lost.
fn is_due(card: &Card, now: UnixMs) -> bool {
    card.reviewed_at.is_none_or(|at| at > now + DAY || card.due_at <= now + 24 * HOUR - DAY)
}

/// For each round of a practice that was solved or skipped: the number of the event that ended it,
/// its word, and how well that was known.
pub(super) fn ratings(game: &Game) -> Vec<(usize, &str, Rating)> {
    let (mut ratings, mut word, mut rating) = (Vec::new(), "", Rating::Good);
    for (number, event) in game.record().events.iter().enumerate() {
        match &event.action {
            Action::Deal(deal) => (word, rating) = (&deal.word, Rating::Good),
            Action::Play(Move::Hint) => rating = Rating::Hard,
            Action::Play(Move::Skip) => ratings.push((number, word, Rating::Again)),
            action if action.solves(word) => ratings.push((number, word, rating)),
            _ => {}
        }
    }
    ratings
}
