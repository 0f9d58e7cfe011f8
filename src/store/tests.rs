//! One suite, run on SQLite and on PostgreSQL.

use std::sync::Barrier;
use std::thread;

use jiff::Timestamp;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::database::{Row, values};
use super::*;
use crate::game::{Game, GameKind, Move, Options, Words};

const ADA: GameKey = GameKey { player: "ada", id: "game" };

fn new_sqlite() -> (Location, TempDir) {
    let folder = TempDir::new().unwrap();
    (Location::Sqlite(folder.path().join("store.db")), folder)
}

fn new_postgres() -> (Location, ()) {
    let url = std::env::var("WORDTWIRL_TEST_POSTGRES").expect("scripts/test starts a PostgreSQL");
    let at = |url: &str| Address::parse(url).unwrap().into();
    let name = format!("test_{}", getrandom::u64().unwrap());
    // A locale in which case does not decide the order, unlike SQLite's.
    let create =
        format!("CREATE DATABASE {name} TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE en");
    postgres::Postgres::new(at(&url)).execute(create.leak(), &[]).unwrap();
    (Location::Postgres(at(&format!("{}/{name}", url.rsplit_once('/').unwrap().0))), ())
}

macro_rules! suite {
    ($(fn $name:ident($store:pat, $location:pat) $body:block)*) => {
        $(fn $name($store: &mut Store, $location: &Location) $body)*
        suite!(@on on_sqlite new_sqlite $($name)*);
        suite!(@on on_postgres new_postgres $($name)*);
    };
    (@on $module:ident $new:ident $($name:ident)*) => {
        mod $module {
            $(#[test]
            fn $name() {
                let (location, _guard) = super::$new();
                super::$name(&mut super::Store::open(&location).unwrap(), &location);
            })*

            #[test]
            fn stores_that_open_together_migrate_once() {
                super::open_together(&super::$new().0);
            }
        }
    };
}

fn open_together(location: &Location) {
    let start = Barrier::new(12);
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| {
                start.wait();
                assert_eq!(Store::open(location).unwrap().last_name("ada").unwrap(), None);
            });
        }
    });
}

fn add_game(store: &mut Store, key: GameKey, started_at: UnixMs) -> Game {
    let mut game = Game::start(Options::new(GameKind::Warp), Words::builtin(), 1).unwrap();
    game.play(5, &Move::guess("café"));
    store.add_game(key, started_at, &json!({"pool": null}), game.record()).unwrap();
    store.append(key, 0, &game.record().events[..1]).unwrap();
    store.append(key, 1, &game.record().events[1..]).unwrap();
    game
}

fn score(id: &str, score: i64, second: i64) -> Score {
    Score {
        id: id.into(),
        name: format!("名{id}"),
        score,
        at: Timestamp::from_second(second).unwrap(),
    }
}

fn result(id: &str, score: i64, longest_word: &str) -> GameResult {
    let facts = json!({"id": id, "game": "hunt", "ended_at": score, "score": score, "won": true,
        "words_found": 2, "words_possible": 3, "bonus_words": 1, "best_streak": score,
        "longest_word": longest_word, "played_ms": 4_000_000_000_u32});
    serde_json::from_value(facts).unwrap()
}

fn ids(scores: Vec<Score>) -> Vec<String> {
    scores.into_iter().map(|score| score.id).collect()
}

/// Puts a row in every table.
fn fill(store: &mut Store) {
    add_game(store, ADA, 1);
    store.set_last_name("ada", "Ada").unwrap();
    store.add_seen_rack("ada", "warp", "abc").unwrap();
    store.add_result("ada", &result("a", 5, "boat")).unwrap();
    store.raise_high_score("ada", GameKind::Hunt, 5).unwrap();
    (0..1200).for_each(|n| {
        assert!(store.add_score("board", &score(&n.to_string(), n, 0), None).unwrap())
    });
    store.add_imported_score("ada", "board", &score("old", 1, 0)).unwrap();
    store.add_list("list", "cat\n").unwrap();
    store.set_correction("ada", "fred", "accept").unwrap();
    store
        .merge_day("ada", &Day { date: "2026-01-01".parse().unwrap(), found: 1, possible: 2 })
        .unwrap();
    store.merge_card("ada", &Card::default()).unwrap();
    store.add_room("BCDFGH", 1).unwrap();
    store.add_room_entry("BCDFGH", 0, &"first").unwrap();
}

suite! {
    fn a_game_comes_back_whole_and_only_to_its_player(store, location) {
        let game = add_game(store, ADA, 7);
        let store = &mut Store::reopen(location).unwrap();
        let stored = store.game::<Value>(ADA).unwrap().unwrap();
        assert_eq!((stored.started_at, &stored.record), (7, game.record()));
        assert!(store.game::<Value>(GameKey { player: "bo", ..ADA }).unwrap().is_none());
        assert_eq!(store.have_commits_at(&[(ADA, 1), (ADA, 2)]).unwrap(), [true, false]);
        assert_eq!(store.unfinished_games("ada").unwrap()[0].id, "game");
        assert!(store.game_ids("ada", true).unwrap().is_empty());
        store.mark_over(ADA).unwrap();
        assert!(store.unfinished_games("ada").unwrap().is_empty());
        assert_eq!(store.game_ids("ada", true).unwrap(), ["game"]);
    }

    fn an_event_number_is_taken_once_and_a_failed_transaction_leaves_nothing(store, _) {
        add_game(store, ADA, 0);
        let clash = store.transaction(|store| {
            store.set_last_name("ada", "Ada")?;
            store.append(ADA, 1, &[])
        });
        assert!(clash.unwrap_err().spoils_transaction());
        assert_eq!(store.last_name("ada").unwrap(), None);
    }

    fn a_transaction_sees_its_own_writes_in_order_and_others_only_its_commit(store, location) {
        let other = &mut Store::reopen(location).unwrap();
        let write = |store: &mut Store| {
            (0..3000).try_for_each(|n| store.set_last_name("ada", &n.to_string()))?;
            assert_eq!(store.last_name("ada")?.unwrap(), "2999");
            other.last_name("ada")
        };
        assert_eq!(store.transaction(write).unwrap(), None);
        assert_eq!(other.last_name("ada").unwrap().unwrap(), "2999");
    }

    fn locks_keep_writers_apart_in_whatever_order_they_are_named(store, location) {
        thread::scope(|scope| {
            for names in [["ada", "bo"], ["bo", "ada"], ["ada", "cy"]] {
                scope.spawn(move || {
                    let store = &mut Store::reopen(location).unwrap();
                    let add_one = |store: &mut Store| {
                        store.lock(&names)?;
                        let score = store.high_score("ada", GameKind::Warp)?.unwrap_or(0);
                        store.raise_high_score("ada", GameKind::Warp, score + 1)
                    };
                    (0..20).for_each(|_| store.transaction(add_one).unwrap());
                });
            }
        });
        assert_eq!(store.high_score("ada", GameKind::Warp).unwrap(), Some(60));
    }

    fn boards_rank_by_score_then_time_then_the_bytes_of_the_id(store, _) {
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

    fn totals_count_each_result_once(store, _) {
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

    fn a_player_keeps_a_name_settings_racks_and_corrections(store, _) {
        store.set_settings("ada", &json!({"plain": true})).unwrap();
        store.set_last_name("ada", "'; --?1").unwrap();
        assert_eq!(store.settings::<Value>("ada").unwrap(), json!({"plain": true}));
        assert_eq!(store.last_name("ada").unwrap().unwrap(), "'; --?1");
        ["abc", "åäö", "abcd", "abc"].iter().for_each(|it| store.add_seen_rack("ada", "warp", it).unwrap());
        store.forget_seen_racks("ada", "warp", (2, 3)).unwrap();
        assert_eq!(store.seen_racks("ada", "warp").unwrap(), ["abcd"]);
        assert_eq!(store.seen_pools("ada").unwrap(), ["warp"]);
        ["accept", "never"].iter().for_each(|it| store.set_correction("ada", "fred", it).unwrap());
        let all = store.corrections("ada").unwrap();
        assert!(all.accept.is_empty() && all.never.contains("fred"));
        assert_eq!([(); 2].map(|()| store.remove_correction("ada", "fred").unwrap()), [true, false]);
    }

    fn progress_only_rises_and_a_list_never_changes(store, _) {
        for (found, text) in [(2, "first"), (1, "second")] {
            store.merge_day("ada", &Day { date: "2026-01-01".parse().unwrap(), found, possible: 3 }).unwrap();
            store.merge_card("ada", &Card { reviews: found, ..Card::default() }).unwrap();
            store.add_list("list", text).unwrap();
        }
        assert_eq!((store.days("ada").unwrap()[0].found, store.cards("ada").unwrap()[0].reviews), (2, 2));
        assert_eq!(store.list("list").unwrap().unwrap(), "first");
    }

    fn a_nul_or_a_damaged_row_spoils_no_transaction(store, _) {
        add_game(store, ADA, 0);
        store.run("UPDATE events SET events_json = ?1", values!["{"]).unwrap();
        let work = |store: &mut Store| {
            assert_eq!(store.list("a\0b")?, None);
            assert!(!store.game::<Value>(ADA).err().unwrap().spoils_transaction());
            store.add_list("list", "kept")
        };
        store.transaction(work).unwrap();
        assert_eq!(store.list("list").unwrap().unwrap(), "kept");
    }

    fn a_room_is_read_from_any_entry_and_deleted_once_idle(store, _) {
        assert_eq!(["A", "B", "A"].map(|code| store.add_room(code, 10).unwrap()), [true, true, false]);
        (0..11).for_each(|number| store.add_room_entry("A", number, &number).unwrap());
        assert!(store.add_room_entry("A", 3, &3).is_err());
        assert_eq!(store.room_entries(&[("A", 9), ("B", 0)]).unwrap(), [vec!["9", "10"], vec![]]);
        store.set_last_seen("B", &[(2, 15)].into()).unwrap();
        store.mark_room_active("B", 20).unwrap();
        assert_eq!(store.delete_idle_rooms(15).unwrap(), 1);
        assert!(store.room_entries(&[("A", 0)]).unwrap()[0].is_empty());
        assert_eq!(store.last_seen("B").unwrap()[&2], 15);
    }

    fn only_old_unfinished_games_of_the_server_are_deleted(store, _) {
        for (player, id, started_at) in
            [("ada", "game", 1), ("ada", "new", 9), ("ada", "daily-1", 2), ("ada", "over", 3), ("local", "own", 1)]
        {
            add_game(store, GameKey { player, id }, started_at);
        }
        store.mark_over(GameKey { id: "over", ..ADA }).unwrap();
        assert_eq!(store.delete_unfinished(5, "local").unwrap(), 1);
        assert_eq!(store.game_ids("ada", false).unwrap(), ["daily-1", "over", "new"]);
        assert!(!store.has_commit_at(ADA, 0).unwrap());
    }

    fn a_copy_holds_every_row_and_needs_an_empty_target(target, _) {
        let source = &mut Store::in_memory().unwrap();
        fill(source);
        let copied = source.copy_into(target).unwrap().unwrap();
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table'";
        let tables = source.rows(sql, &[], Row::text).unwrap();
        assert_eq!(copied.iter().map(|it| it.0).collect::<Vec<_>>(), tables);
        for (table, count) in copied {
            let [before, after] = [&mut *source, &mut *target].map(|store| {
                let read = |row: &mut Row| Ok(format!("{:?}", row.0.as_slice()));
                let mut rows = store.rows(format!("SELECT * FROM {table}").leak(), &[], read).unwrap();
                rows.sort();
                rows
            });
            assert!(count > 0 && count == before.len() && before == after, "{table}");
        }
        assert!(source.copy_into(target).unwrap().is_none());
    }

    fn a_newer_format_is_refused(store, location) {
        store.transaction(|store| store.db.migrate("", 99)).unwrap();
        assert!(matches!(Store::open(location), Err(StoreError::Newer(99))));
    }
}
