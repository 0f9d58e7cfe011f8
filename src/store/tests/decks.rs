//! Decks of drilled racks, on every store.

use serde_json::json;

use super::playing::ada;
use crate::game::GameKind;
use crate::player::Player;
use crate::player::decks::{Deck, Outcome, RackReview};
use crate::player::profile::{Profile, Scope};
use crate::store::MemoryStore;

const DAY: i64 = 86_400_000;

fn review(player: &mut Player, deck: &str, rack: &str, outcome: Outcome) {
    player.review_rack(&RackReview { deck: deck.into(), rack: rack.into(), outcome }).unwrap();
}

/// So many days from now, at noon.
fn deck(player: &mut Player, id: &str, days: i64) -> Deck {
    let now = player.now() + days * DAY;
    let decks = player.at(now).decks(now + DAY / 2).unwrap().decks;
    decks.into_iter().find(|deck| deck.id == id).unwrap()
}

suite! {
    fn a_deck_has_no_daily_cap_and_keeps_apart_from_other_cards(store) {
        let player = &mut ada(store);
        ('a'..='z').for_each(|it| review(player, "en", &format!("a{it}"), Outcome::Right));
        review(player, "list:a/b", "aa", Outcome::Missed);
        review(player, "list:a/b", "ab", Outcome::Shaky);
        assert_eq!(deck(player, "en", 0).forecast[..5], [0, 0, 0, 26, 0]);
        assert_eq!([2, 3].map(|days| deck(player, "en", days).due.len()), [0, 26]);
        assert_eq!(deck(player, "list:a/b", 0).due, ["aa"]);
        assert!(player.cards_due().unwrap().is_empty());
        let due = [0, 3].map(|days| player.at(player.now() + days * DAY).racks_due().unwrap());
        assert_eq!(due, [1, 28]);

        review(player, "list:a/b", "aa", Outcome::Relearned);
        let own = deck(player, "list:a/b", 0);
        assert_eq!((own.racks, own.due.len(), &own.forecast[..4]), (2, 0, &[0, 1, 1, 0][..]));
        review(&mut player.at(player.now() + 3 * DAY), "en", "aa", Outcome::Right);
        assert_eq!(deck(player, "en", 10).due.len(), 25);
    }

    fn decks_outlast_a_reset_and_travel_in_a_profile_that_undoes_no_review(store) {
        let player = &mut ada(store);
        review(player, "es", "aoñ", Outcome::Missed);
        player.reset_statistics(GameKind::ALL).unwrap();
        let text = json!(player.export(None, Scope::AllGames).unwrap()).to_string();
        let (mut profile, other) = (Profile::parse(&text).unwrap(), &mut MemoryStore::default());
        while let Some(slice) = profile.take_slice() {
            ada(other).import(&slice, Scope::AllGames).unwrap();
        }
        assert_eq!(deck(&mut ada(other), "es", 0).due, ["aoñ"]);

        review(player, "es", "aoñ", Outcome::Relearned);
        player.import(&Profile::parse(&text).unwrap(), Scope::AllGames).unwrap();
        assert!(deck(player, "es", 0).due.is_empty());
    }
}
