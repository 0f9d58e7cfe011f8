//! Missed words as cards, scheduled by FSRS.

use std::borrow::Cow;
use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::fsrs::{self, Memory, Rating};
use super::mode::Mode;
use super::storage::PRACTICE_PREFIX;
use super::sync::Fact;
use super::{ChosenLists, Error, OwnList, Plan, Player, Result, StorageError, UnixMs};
use crate::game::record::Action;
use crate::game::{Game, Move, Phase, Record, games};
use crate::lexicon::{Alphabet, Entries, Language, without_punctuation};
use crate::text::message;

const CARDS_A_DAY: usize = 10;
/// Of a rack's missed words, only the best become cards: Hunt can miss sixty.
const CARDS_A_RACK: usize = 5;
const SHORTEST_CARD: usize = 4;
/// In characters. A list allows no more, but a card may come from an edited profile.
const LONGEST_SPELLING: usize = 100;
const LONGEST_CLUE: usize = 500;
const HOUR: UnixMs = 3_600_000;
pub(super) const FULL_DAY: UnixMs = 24 * HOUR;
/// The cards that were reviewed within this long count toward today's.
const DAY: UnixMs = 18 * HOUR;
/// A card is offered this much early, for a player who comes at about the same time each day.
const GRACE: UnixMs = HOUR;

/// A word to practise, and FSRS's memory of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    /// The spelling, folded. A phrase keeps its spaces and punctuation.
    pub(crate) word: String,
    pub(crate) spelling: String,
    /// From the list that it was missed on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clue: Option<String>,
    pub(crate) language: String,
    pub(crate) due_at: UnixMs,
    pub(crate) reviewed_at: Option<UnixMs>,
    pub(crate) reviews: u32,
    pub(crate) stability: f64,
    pub(crate) difficulty: f64,
}

impl Card {
    /// Of two copies, the greater is kept. A new miss only brings a card forward.
    pub(super) fn progress(&self) -> impl Ord + use<> {
        (self.reviews, self.reviewed_at, Reverse(self.due_at))
    }

    /// Reviews come before new cards, and of each the longest overdue first.
    pub(crate) fn turn(&self) -> (bool, UnixMs) {
        (self.reviewed_at.is_none(), self.due_at)
    }

    pub(super) fn reviewed(self, now: UnixMs, rating: Rating) -> Self {
        let before = self.reviewed_at.map(|at| {
            let days = now.saturating_sub(at).max(0) as f64 / FULL_DAY as f64;
            (Memory { stability: self.stability, difficulty: self.difficulty }, days)
        });
        let (Memory { stability, difficulty }, days) = fsrs::review(before, rating);
        let (due_at, reviews) = (now + i64::from(days) * FULL_DAY, self.reviews.saturating_add(1));
        Self { stability, difficulty, due_at, reviewed_at: Some(now), reviews, ..self }
    }
}

/// Which cards are due at some moment. One that was never reviewed always is.
#[derive(Clone, Copy)]
pub(crate) struct Due {
    pub(crate) by: UnixMs,
    /// A card last seen in the future was scheduled by a clock that was wrong, and must not be lost.
    pub(crate) or_reviewed_after: UnixMs,
}

impl Due {
    pub(crate) fn at(now: UnixMs) -> Self {
        Self { by: now + GRACE, or_reviewed_after: now + DAY }
    }

    pub(crate) fn includes(self, card: &Card) -> bool {
        card.reviewed_at.is_none_or(|at| at > self.or_reviewed_after || card.due_at <= self.by)
    }
}

impl Player<'_> {
    /// Today's cards, all in one language, the longest overdue first.
    pub(crate) fn cards_due(&mut self) -> Result<Vec<Card>> {
        let language = self.language()?;
        let room = self.room_for_cards(language)?;
        let mut cards = self.cards_waiting(language, None, room)?;
        cards.truncate(room);
        Ok(cards)
    }

    fn room_for_cards(&mut self, language: &Language) -> Result<usize> {
        let lately = self.now - DAY + 1..self.now + DAY;
        let reviewed = self.store.count_cards_reviewed(&self.owner(language), lately)?;
        Ok(CARDS_A_DAY.saturating_sub(reviewed))
    }

    /// Those kept under a language: the first `wanted` or more, if there are so many. Cards from a
    /// player's own lists may have other alphabets, of which `only` picks one.
    fn cards_waiting(
        &mut self,
        language: &Language,
        only: Option<&str>,
        wanted: usize,
    ) -> Result<Vec<Card>> {
        let mut limit = wanted;
        loop {
            let mut cards =
                self.store.due_cards(&self.owner(language), Due::at(self.now), limit)?;
            let is_all = cards.len() < limit;
            cards.retain(|card| only.is_none_or(|it| it == card.language));
            self.keep_playable(&mut cards, language)?;
            if is_all || cards.len() >= wanted {
                return Ok(cards);
            }
            limit = limit.saturating_mul(8);
        }
    }

    /// Drops the words that the player has ruled out, and then those in another alphabet than the first.
    fn keep_playable(&mut self, cards: &mut Vec<Card>, language: &Language) -> Result<()> {
        for alphabet in Alphabet::all() {
            let is_its =
                |card: &Card| Alphabet::of_stored_code(&card.language).code() == alphabet.code();
            if cards.iter().any(is_its) {
                let never = self.corrections_for(alphabet, language)?.never;
                cards.retain(|it| {
                    !is_its(it) || !never.contains(&without_punctuation(it.word.clone()))
                });
            }
        }
        let first = cards.first().map(|card| card.language.clone());
        cards.retain(|card| Some(&card.language) == first.as_ref());
        Ok(())
    }

    /// A round of today's cards.
    pub(crate) fn practice_plan(&mut self) -> Result<Plan> {
        let (mut language, usual) = (self.language()?, self.usual_language()?);
        let mut cards = self.cards_waiting(language, None, usize::MAX)?;
        // What was missed on a list in the named language is kept under the usual one.
        if cards.is_empty() && language != usual {
            cards = self.cards_waiting(usual, Some(language.code()), usize::MAX)?;
            language = usual;
        }
        let none = match cards.len() {
            0 => message!(nothing_to_practise),
            count => message!(practice_done_today, count),
        };
        cards.truncate(self.room_for_cards(language)?);
        let first = cards.first().ok_or(Error::NotFound(none))?;
        let alphabet = Alphabet::of_stored_code(&first.language);
        let written = |card: &Card| {
            let clue = card.clue.as_deref().unwrap_or_default();
            (one_line(&card.spelling, LONGEST_SPELLING), one_line(clue, LONGEST_CLUE))
        };
        let written: Vec<_> = cards.iter().map(written).collect();
        let pairs: Vec<_> = written.iter().map(|(spelling, clue)| (&**spelling, &**clue)).collect();
        let deal_from = Some(OwnList::copied(Entries::of(&pairs, alphabet)));
        let lists = ChosenLists { deal_from, ..ChosenLists::built_in(language) };
        Ok(Plan { mode: Some(Mode::Practice), ..Plan::ordinary(games::practice_options(), &lists) })
    }

    /// Makes cards of the words that were missed after the first `known` rounds, and at a rack's
    /// end of the best that were left in it.
    pub(super) fn add_missed(
        &mut self,
        language: &Language,
        game: &Game,
        known: usize,
    ) -> Result<()> {
        let alphabet = Alphabet::of_stored_code(&game.record().header.language);
        let is_over = game.phase() == Phase::Over;
        for (round, missed) in game.ended_rounds().into_iter().enumerate() {
            let Some(deal) = missed else { continue };
            // A game from before misses were noted at once has no cards for its early rounds.
            if round >= known
                || (is_over && self.card(language, &alphabet.fold(deal.spelling()))?.is_none())
            {
                self.miss(language, deal.spelling(), deal.meanings.get(&deal.word), alphabet)?;
            }
        }
        let Some(view) = is_over.then(|| game.view()) else { return Ok(()) };
        let missed = view.missed.iter().filter(|it| view.length(&it.word) >= SHORTEST_CARD);
        missed.take(CARDS_A_RACK).try_for_each(|it| {
            self.miss(language, view.spell(&it.word), view.meanings.get(&it.word), alphabet)
        })
    }

    fn miss(
        &mut self,
        language: &Language,
        spelling: &str,
        clue: Option<&String>,
        alphabet: &Alphabet,
    ) -> Result<()> {
        let word = alphabet.fold(spelling).into_owned();
        let known = self.card(language, &word)?;
        let mut card = known.clone().unwrap_or_default();
        // A clue belongs with its spelling: "papá" is not "papa".
        if known.is_none() || clue.is_some() {
            let (spelling, language) = (spelling.into(), alphabet.code().into());
            card = Card { word, spelling, clue: clue.cloned(), language, ..card };
        }
        self.record(Fact::Card(Card { due_at: self.now, ..card }).of(language))
    }

    fn card(&mut self, language: &Language, word: &str) -> Result<Option<Card>> {
        self.card_of(&self.owner(language), word)
    }

    /// One that cannot be read is begun again, rather than stop a game.
    pub(super) fn card_of(&mut self, owner: &str, word: &str) -> Result<Option<Card>> {
        match self.store.card(owner, word) {
            Err(StorageError::Unreadable(_)) => Ok(None),
            card => Ok(card?),
        }
    }

    pub(crate) fn review(&mut self, language: &Language, word: &str, rating: Rating) -> Result<()> {
        let Some(card) = self.card(language, word)? else {
            return Ok(());
        };
        self.record(Fact::Card(card.reviewed(self.now, rating)).of(language))
    }
}

/// A practice that is left is not offered again, since its cards are still due.
pub(super) fn game_id(unique: String) -> String {
    PRACTICE_PREFIX.to_owned() + &unique
}

fn one_line(text: &str, longest: usize) -> String {
    text.chars().take(longest).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// For each round of a practice that was solved or skipped: the number of the event that ended it,
/// its card's word, and how well that was known.
pub(super) fn ratings(game: &Game) -> Vec<(usize, Cow<'_, str>, Rating)> {
    let Record { header, events } = game.record();
    let card = |spelling| Alphabet::of_stored_code(&header.language).fold(spelling);
    let (mut ratings, mut word, mut spelling, mut rating) = (Vec::new(), "", "", Rating::Good);
    for (number, event) in events.iter().enumerate() {
        match &event.action {
            Action::Deal(deal) => {
                (word, spelling, rating) = (&deal.word, deal.spelling(), Rating::Good)
            }
            Action::Play(Move::Hint) => rating = Rating::Hard,
            Action::Play(Move::Skip) => ratings.push((number, card(spelling), Rating::Again)),
            action if action.solves(word, header.tiling()) => {
                ratings.push((number, card(spelling), rating));
            }
            _ => {}
        }
    }
    ratings
}
