//! One suite for every store: in memory, on SQLite and on PostgreSQL.

macro_rules! suite {
    ($(fn $name:ident($store:pat) $body:block)*) => {
        $(fn $name($store: &mut dyn crate::player::storage::Storage) $body)*
        mod in_memory {
            $(#[test]
            fn $name() {
                super::$name(&mut crate::store::MemoryStore::default());
            })*
        }
        suite!(@on on_sqlite new_sqlite $($name)*);
        suite!(@on on_postgres new_postgres $($name)*);
    };
    (@on $module:ident $new:ident $($name:ident)*) => {
        mod $module {
            $(#[test]
            fn $name() {
                let (location, _guard) = crate::store::sql::tests::$new();
                super::$name(&mut crate::store::SqlStore::open(&location).unwrap());
            })*
        }
    };
}

mod activity;
mod decks;
mod journey;
mod kept_lists;
mod languages;
mod playing;

use jiff::Timestamp;
use serde_json::json;

use crate::game::{Game, GameKind, Move, Options, Words};
use crate::player::UnixMs;
use crate::player::boards::Score;
use crate::player::corrections::Correction;
use crate::player::daily::Day;
use crate::player::journey::LevelProgress;
use crate::player::kept_lists::KeptList;
use crate::player::statistics::{GameResult, Totals};
use crate::player::storage::{Atomic, GameKey, Storage};

pub(super) const ADA: GameKey = GameKey { player: "ada", id: "game" };

pub(super) fn add_game(store: &mut dyn Storage, key: GameKey, started_at: UnixMs) -> Game {
    let mut game = Game::start(Options::new(GameKind::Warp), Words::builtin(), 1).unwrap();
    game.play(5, &Move::guess("café"));
    let policy = json!({"counts_in_statistics": true, "blocks_words": true});
    store
        .add_game(key, started_at, &serde_json::from_value(policy).unwrap(), &game.record().header)
        .unwrap();
    store.append(key, 0, &game.record().events[..1]).unwrap();
    store.append(key, 1, &game.record().events[1..]).unwrap();
    game
}

pub(super) fn kept(key: &str, list: &str) -> KeptList {
    KeptList { key: key.into(), name: "名".into(), list: list.into(), ..KeptList::default() }
}

pub(super) fn score(id: &str, score: i64, second: i64) -> Score {
    Score {
        id: id.into(),
        name: format!("名{id}"),
        score,
        at: Timestamp::from_second(second).unwrap(),
    }
}

pub(super) fn result(id: &str, score: i64, longest_word: &str) -> GameResult {
    let facts = json!({"id": id, "game": "hunt", "ended_at": score, "score": score, "won": true,
        "words_found": 2, "words_possible": 3, "bonus_words": 1, "best_streak": score,
        "longest_word": longest_word, "played_ms": 4_000_000_000_u32});
    serde_json::from_value(facts).unwrap()
}

pub(super) fn level(language: &str, level: u32, stars: u32, plays: u32) -> LevelProgress {
    LevelProgress { language: language.into(), level, stars, plays }
}

fn ids(scores: Vec<Score>) -> Vec<String> {
    scores.into_iter().map(|score| score.id).collect()
}

suite! {
    fn a_game_comes_back_whole_and_only_to_its_player(store) {
        let game = add_game(store, ADA, 7);
        let stored = store.game(ADA).unwrap().unwrap();
        assert_eq!((stored.started_at, &stored.record), (7, game.record()));
        assert!(store.game(GameKey { player: "bo", ..ADA }).unwrap().is_none());
        assert_eq!([1, 2].map(|first| store.has_commit_at(ADA, first).unwrap()), [true, false]);
        assert_eq!(store.unfinished_games("ada").unwrap()[0].id, "game");
        assert!(store.game_ids("ada", true).unwrap().is_empty());
        store.mark_over(ADA).unwrap();
        assert!(store.unfinished_games("ada").unwrap().is_empty());
        assert_eq!(store.game_ids("ada", true).unwrap(), ["game"]);
    }

    fn an_event_number_is_taken_once_and_a_failed_transaction_leaves_nothing(store) {
        add_game(store, ADA, 0);
        let clash = store.transaction(|store| {
            store.set_last_name("ada", "Ada")?;
            store.append(ADA, 1, &[])
        });
        assert!(clash.unwrap_err().spoils_transaction());
        assert_eq!(store.last_name("ada").unwrap(), None);
    }

    fn boards_rank_by_score_then_time_then_the_bytes_of_the_id(store) {
        for entry in [score("a", 5, 2), score("B", 5, 2), score("early", 5, 1), score("best", 9, 3)] {
            assert!(store.add_score("board", &entry, Some("ada")).unwrap());
        }
        assert_eq!(ids(store.best_scores("board", usize::MAX).unwrap()), ["best", "early", "B", "a"]);
        store.rename_score("best", "Åsa").unwrap();
        assert_eq!(store.best_scores("board", 1).unwrap(), [Score { name: "Åsa".into(), ..score("best", 9, 3) }]);
        store.remove_score("best").unwrap();
        assert!(store.has_score("best").unwrap() && !store.has_own_score("bo", "best").unwrap());
        assert!(!store.add_score("other", &score("best", 1, 1), None).unwrap());
        store.add_imported_score("ada", "far", &score("old", 1, 0)).unwrap();
        assert_eq!(store.board_names().unwrap(), ["board"]);
        let own = store.scores_of("ada").unwrap().into_iter().map(|it| it.0);
        assert_eq!(ids(own.collect()), ["old", "early", "B", "a"]);
    }

    fn totals_count_each_result_once(store) {
        let added = [result("a", 5, "ñandú"), result("b", 7, "boater"), result("a", 9, "")];
        assert_eq!(added.map(|it| store.add_result("ada", &it).unwrap()), [true, true, false]);
        [3, 8, 6].into_iter().for_each(|it| store.raise_high_score("ada", GameKind::Hunt, it).unwrap());
        let totals = store.totals("ada", GameKind::Hunt).unwrap();
        assert_eq!((totals.games, totals.total_score, totals.played_ms), (2, 12, 8_000_000_000));
        assert_eq!((totals.longest_word.unwrap(), totals.high_score), ("boater".into(), Some(8)));
        assert_eq!(store.results("ada").unwrap().len(), 2);
        store.reset_totals("ada", GameKind::Hunt).unwrap();
        assert_eq!(store.totals("ada", GameKind::Hunt).unwrap(), Totals::default());
    }

    fn a_player_keeps_a_name_settings_racks_and_corrections(store) {
        let settings = serde_json::from_value(json!({"plain": true})).unwrap();
        store.set_settings("ada", &settings).unwrap();
        store.set_last_name("ada", "'; --?1").unwrap();
        assert_eq!(store.settings("ada").unwrap(), settings);
        assert_eq!(store.last_name("ada").unwrap().unwrap(), "'; --?1");
        ["abc", "åäö", "abcd", "abc"].iter().for_each(|it| store.add_seen_rack("ada", "warp", it).unwrap());
        store.forget_seen_racks("ada", "warp", (2, 3)).unwrap();
        assert_eq!(store.seen_racks("ada", "warp").unwrap(), ["abcd"]);
        assert_eq!(store.seen_pools("ada").unwrap(), ["warp"]);
        [Correction::Accept, Correction::Never].into_iter().for_each(|it| store.set_correction("ada", "fred", it).unwrap());
        let all = store.corrections("ada").unwrap();
        assert!(all.accept.is_empty() && all.never.contains("fred"));
        assert_eq!([(); 2].map(|()| store.remove_correction("ada", "fred").unwrap()), [true, false]);
    }

    fn progress_only_rises_and_a_list_never_changes(store) {
        for (found, text) in [(2, "first"), (1, "second")] {
            store.merge_day("ada", &Day { date: "2026-01-01".parse().unwrap(), found, possible: 3 }).unwrap();
            store.add_list("list", text).unwrap();
        }
        assert_eq!(store.days("ada").unwrap()[0].found, 2);
        for (found, possible) in [(2, 2), (3, 4)] {
            store.merge_day("ada", &Day { date: "2026-01-01".parse().unwrap(), found, possible }).unwrap();
        }
        assert_eq!(store.days("ada").unwrap()[0].progress(), (true, 2));
        assert_eq!(store.list("list").unwrap().unwrap(), "first");
    }

    fn a_failed_transaction_undoes_changes_and_removals_and_those_of_one_inside_it(store) {
        store.set_last_name("ada", "Ada").unwrap();
        store.set_correction("ada", "fred", Correction::Never).unwrap();
        add_game(store, ADA, 0);
        let clash = store.transaction(|store| {
            store.transaction(|store| store.set_last_name("ada", "Bo"))?;
            store.set_last_name("ada", "Cy")?;
            store.remove_correction("ada", "fred")?;
            store.append(ADA, 0, &[])
        });
        assert!(clash.is_err() && store.corrections("ada").unwrap().never.contains("fred"));
        assert_eq!(store.last_name("ada").unwrap().unwrap(), "Ada");
    }

    fn only_the_ten_latest_ordinary_games_are_offered_again(store) {
        let ids = (0..12).map(|n| n.to_string()).chain(["daily-1", "level-1", "practice-1"].map(String::from));
        ids.zip(0..).for_each(|(id, at)| drop(add_game(store, GameKey { id: &id, ..ADA }, at)));
        let offered = store.unfinished_games("ada").unwrap().into_iter().map(|game| game.id);
        assert!(offered.eq((2..12).rev().map(|n| n.to_string())));
        assert_eq!(store.unfinished_levels("ada").unwrap(), ["level-1"]);
    }

    fn a_journal_gives_each_fact_once_in_the_order_of_its_last_change(store) {
        for (name, json) in [("a", "1"), ("b", "2"), ("a", "3"), ("c", "4")] {
            store.put_fact("ada", "card", name, json).unwrap();
        }
        store.put_fact("bo", "card", "a", "5").unwrap();
        assert_eq!(store.facts_after("ada", 0, 2).unwrap(), [(2, "2".into()), (3, "3".into())]);
        assert_eq!(store.facts_after("bo", 0, 9).unwrap(), [(1, "5".into())]);
        assert_eq!(store.fact("ada", "card", "a").unwrap().unwrap(), "3");
        assert_eq!(["card", "day"].map(|topic| store.facts_of("ada", topic).unwrap().len()), [3, 0]);
        ["old", "new"].iter().for_each(|text| store.set_note("ada", "phone", text).unwrap());
        assert_eq!(["ada", "bo"].map(|id| store.note(id, "phone").unwrap()), [Some("new".into()), None]);
    }
}
