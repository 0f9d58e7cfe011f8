//! Missed words as cards, scheduled by FSRS.

use std::time::Duration;

use rs_fsrs::{FSRS, Parameters, Rating, State};

use super::Result;
use crate::game::record::Action;
use crate::game::{Game, Move};
use crate::store::{Card, Store, UnixMs};

const CARDS_A_DAY: usize = 10;
/// Of a rack's missed words, only the best become cards: Hunt can miss sixty.
const CARDS_A_RACK: usize = 5;
const SHORTEST_CARD: usize = 4;
const HOUR: UnixMs = 3_600_000;
/// A day is a little short, so that a player who comes at about the same time always finds it over.
const DAY: UnixMs = 18 * HOUR;

/// Today's cards, all in one language, the longest overdue first.
pub(crate) fn queue(store: &mut Store, player: &str, now: UnixMs) -> Result<Vec<Card>> {
    let mut cards = store.cards(player)?;
    let never = store.corrections(player)?.never;
    let is_recent = |card: &&Card| card.reviewed_at.is_some_and(|at| at.abs_diff(now) < DAY as u64);
    let room = CARDS_A_DAY.saturating_sub(cards.iter().filter(is_recent).count());
    cards.retain(|card| is_due(card, now) && !never.contains(&card.word));
    cards.sort_by_key(|card| (card.reviewed_at.is_none(), card.due_at));
    let language = cards.first().map(|card| card.language.clone());
    Ok(cards
        .into_iter()
        .filter(|card| Some(&card.language) == language.as_ref())
        .take(room)
        .collect())
}

/// A card last seen in the future was scheduled by a clock that was wrong, and must not be lost.
fn is_due(card: &Card, now: UnixMs) -> bool {
    card.reviewed_at.is_none_or(|at| at > now + DAY || card.due_at <= now + 24 * HOUR - DAY)
}

/// Makes cards of the words that a finished game left unsolved.
pub(super) fn add_missed(store: &mut Store, player: &str, game: &Game, now: UnixMs) -> Result<()> {
    let view = game.view();
    let of_rack =
        view.missed.iter().map(|it| &it.word).filter(|it| it.chars().count() >= SHORTEST_CARD);
    let of_rounds = view.history.iter().filter(|round| !round.right).map(|round| &round.word);
    for word in of_rack.take(CARDS_A_RACK).chain(of_rounds) {
        let (spelling, language) = (view.spell(word).into(), view.language.clone());
        store.merge_card(
            player,
            &Card { word: word.clone(), spelling, language, due_at: now, ..Card::default() },
        )?;
    }
    Ok(())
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

pub(crate) fn review(
    store: &mut Store,
    player: &str,
    word: &str,
    rating: Rating,
    now: UnixMs,
) -> Result<()> {
    let Some(card) = store.cards(player)?.into_iter().find(|card| card.word == word) else {
        return Ok(());
    };
    let mut known = rs_fsrs::Card::default();
    let epoch = known.due;
    let moment = |at: UnixMs| epoch + Duration::from_millis(at.clamp(0, now.max(0)) as u64);
    if let Some(at) = card.reviewed_at {
        (known.state, known.last_review) = (State::Review, moment(at));
        known.stability = card.stability.clamp(0.01, 36_500.0);
        known.difficulty = card.difficulty.clamp(1.0, 10.0);
    }
    // A card is shown at most once a day, so there are no steps of minutes.
    let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
    let next = scheduler.next(known, moment(now), rating).card;
    let (stability, difficulty, due_at) =
        (next.stability, next.difficulty, next.due.timestamp_millis());
    let reviews = card.reviews.saturating_add(1);
    Ok(store.merge_card(
        player,
        &Card { stability, difficulty, due_at, reviewed_at: Some(now), reviews, ..card },
    )?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: UnixMs = 1_800_000_000_000;

    fn store_with(words: impl IntoIterator<Item = String>) -> Store {
        let mut store = Store::in_memory().unwrap();
        for word in words {
            store.merge_card("ada", &Card { word, due_at: START, ..Card::default() }).unwrap();
        }
        store
    }

    fn due(store: &mut Store, days: i64) -> Vec<String> {
        queue(store, "ada", START + days * 24 * HOUR)
            .unwrap()
            .into_iter()
            .map(|it| it.word)
            .collect()
    }

    #[test]
    fn a_word_that_is_known_comes_back_at_ever_longer_intervals() {
        let store = &mut store_with(["known".into(), "forgotten".into()]);
        let mut seen = [Vec::new(), Vec::new()];
        for day in 0..60 {
            for word in due(store, day) {
                let (days, rating) = if word == "known" {
                    (&mut seen[0], Rating::Good)
                } else {
                    (&mut seen[1], Rating::Again)
                };
                days.push(day);
                review(store, "ada", &word, rating, START + day * 24 * HOUR).unwrap();
            }
        }
        let gaps: Vec<i64> = seen[0].windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(gaps.len() >= 2 && gaps.is_sorted_by(|a, b| a < b), "{gaps:?}");
        assert_eq!(seen[1].len(), 60);
    }

    #[test]
    fn a_day_has_ten_cards_and_a_wrong_clock_loses_none() {
        let store = &mut store_with((0..12).map(|n| format!("word{n}")));
        for word in due(store, 400) {
            review(store, "ada", &word, Rating::Good, START + 400 * 24 * HOUR).unwrap();
        }
        assert_eq!([400, 401, -5].map(|day| due(store, day).len()), [0, 2, 10]);
    }
}
