//! Statistics over time are the same on every store.

use jiff::Timestamp;
use jiff::civil::date;
use jiff::tz::{Offset, TimeZone};

use super::playing::ada;
use super::result;
use crate::game::GameKind;
use crate::player::UnixMs;
use crate::player::activity::Activity;
use crate::player::statistics::GameResult;
use crate::player::storage::Storage;

fn at(time: &str) -> UnixMs {
    time.parse::<Timestamp>().unwrap().as_millisecond()
}

/// Each has two words.
fn add(store: &mut dyn Storage, game: GameKind, time: &str, score: i64) {
    let result = GameResult { game, ended_at: at(time), ..result(time, score, "") };
    assert!(store.add_result("ada", &result).unwrap());
}

fn sums(activity: Activity) -> Vec<[i64; 3]> {
    activity.days.iter().map(|day| [day.games, day.words, day.score]).collect()
}

suite! {
    fn games_count_on_the_players_own_date_when_the_clocks_change(store) {
        let new_york = &TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        for (time, score) in [
            ("2026-03-06T23:59:59-05:00", 1),
            ("2026-03-07T00:00-05:00", 2),
            ("2026-03-07T00:01-05:00", 4),
            ("2026-03-07T23:59-05:00", 8),
            ("2026-03-09T00:00-04:00", 16),
            ("2026-03-10T00:00-04:00", 32),
        ] {
            add(store, GameKind::Hunt, time, score);
        }
        add(store, GameKind::Warp, "2026-03-09T23:59:59-04:00", 64);
        let player = &mut ada(store);
        let player = &mut player.at(at("2026-03-09T22:00-04:00"));
        let all = player.activity(None, 3, new_york).unwrap();
        assert_eq!(all.days[0].date, date(2026, 3, 7));
        let offsets = [-4, -4, -5].map(Offset::constant);
        assert_eq!(player.activity_at_offsets(None, date(2026, 3, 9), 3, &offsets).unwrap().days, all.days);
        assert_eq!(sums(all), [[3, 6, 14], [0; 3], [2, 4, 80]]);
        assert_eq!(sums(player.activity(Some(GameKind::Warp), 1, new_york).unwrap()), [[1, 2, 64]]);
        player.reset_statistics(&[GameKind::Hunt]).unwrap();
        assert_eq!(sums(player.activity(None, 3, new_york).unwrap()), [[0; 3], [0; 3], [1, 2, 64]]);
    }

    fn a_year_holds_each_game_once_in_a_zone_of_odd_minutes(store) {
        let kathmandu = &TimeZone::posix("<+0545>-5:45").unwrap();
        ["2026-01-01T00:00+05:45", "2026-06-01T12:00+05:45", "2025-12-31T23:59+05:45"]
            .iter().for_each(|time| add(store, GameKind::Hunt, time, 5));
        // A game that gains another device's finds replaces its result.
        let id = "2026-06-01T12:00+05:45";
        let richer = GameResult { words_found: 3, ended_at: at("2026-12-31T23:59+05:45"), ..result(id, 9, "") };
        store.add_result("ada", &richer).unwrap();
        let player = &mut ada(store);
        let year = sums(player.at(richer.ended_at).activity(None, 365, kathmandu).unwrap());
        assert_eq!((year[0], &year[1..364], year[364]), ([1, 2, 5], &[[0; 3]; 363][..], [1, 3, 9]));
        assert!([0, 367].iter().all(|&days| player.activity(None, days, kathmandu).is_err()));
    }
}
