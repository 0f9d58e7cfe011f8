//! Drilled racks as cards, in a deck for each list. A card's `word` is `DECK/RACK`.

use serde::{Deserialize, Serialize};

use super::fsrs::Rating;
use super::practice::{Card, Due, FULL_DAY};
use super::profile::LONGEST_KEY;
use super::sync::Fact;
use super::{Error, Player, Result, UnixMs};
use crate::lexicon::is_word;
use crate::lexicon::order::sort_by_key;
use crate::text::message;

const FORECAST_DAYS: usize = 14;

/// How a rack went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = RackOutcome))]
pub(crate) enum Outcome {
    Right,
    /// Right, after a try that was no word.
    Shaky,
    /// It stays due until it is relearned.
    Missed,
    /// Right when it returned after a miss.
    Relearned,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct RackReview {
    /// A language's code for its built-in words, or `list:` and a list's name in lower case.
    #[cfg_attr(feature = "server", schema(example = "en"))]
    pub(crate) deck: String,
    /// As the question had it.
    #[cfg_attr(feature = "server", schema(example = "aeinrst"))]
    pub(crate) rack: String,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Deck {
    pub(crate) id: String,
    /// The number of racks in it.
    pub(crate) racks: usize,
    /// All that are due now, the longest overdue first.
    pub(crate) due: Vec<String>,
    /// How many others fall due later today, tomorrow, and so on for 14 days in all.
    pub(crate) forecast: Vec<usize>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Decks {
    pub(crate) decks: Vec<Deck>,
}

/// The name under which a store keeps these cards, as if they were a language's. So a release that
/// has no decks passes them over.
pub(crate) fn owner(player: &str) -> String {
    [player, "/racks"].concat()
}

impl Player<'_> {
    /// `midnight` is when the player's today ends.
    pub(crate) fn decks(&mut self, midnight: UnixMs) -> Result<Decks> {
        let (mut cards, mut decks) = (self.store.cards(&owner(self.id))?, Vec::<Deck>::new());
        sort_by_key(&mut cards, |card| card.due_at);
        for card in &cards {
            let Some((id, rack)) = card.word.rsplit_once('/') else { continue };
            let place = decks.iter().position(|deck| deck.id == id).unwrap_or_else(|| {
                decks.push(Deck {
                    id: id.into(),
                    forecast: vec![0; FORECAST_DAYS],
                    ..Deck::default()
                });
                decks.len() - 1
            });
            let deck = &mut decks[place];
            let day = card.due_at.saturating_sub(midnight).div_euclid(FULL_DAY) + 1;
            deck.racks += 1;
            if Due::at(self.now).includes(card) {
                deck.due.push(rack.into());
            } else if day < FORECAST_DAYS as i64 {
                deck.forecast[day.max(0) as usize] += 1;
            }
        }
        Ok(Decks { decks })
    }

    pub(crate) fn racks_due(&mut self) -> Result<usize> {
        Ok(self.store.count_due_cards(&owner(self.id), Due::at(self.now))?)
    }

    /// A rack joins its deck with its first review.
    pub(crate) fn review_rack(&mut self, review: &RackReview) -> Result<()> {
        let RackReview { deck, rack, outcome } = review;
        let word = [deck, "/", rack].concat();
        if deck.is_empty() || deck.contains('\0') || !is_word(rack) || word.len() > LONGEST_KEY {
            return Err(Error::Invalid(message!(bad_rack_review)));
        }
        let known = self.card_of(&owner(self.id), &word)?;
        let (card, now) = (known.unwrap_or(Card { word, ..Card::default() }), self.now);
        self.record(Fact::Rack(match outcome {
            Outcome::Right => card.reviewed(now, Rating::Good),
            Outcome::Shaky => card.reviewed(now, Rating::Hard),
            Outcome::Missed => Card { due_at: now, ..card.reviewed(now, Rating::Again) },
            // An answer that was shown minutes ago says nothing new of the memory.
            Outcome::Relearned => {
                Card { due_at: now + FULL_DAY, reviews: card.reviews.saturating_add(1), ..card }
            }
        }))
    }
}
