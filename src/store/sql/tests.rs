//! What only a database does, on SQLite and on PostgreSQL.

use std::sync::Barrier;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use tempfile::TempDir;

use super::database::{Row, values};
use super::*;
use crate::game::GameKind;
use crate::player::corrections::Correction;
use crate::player::daily::Day;
use crate::player::practice::{Card, Due};
use crate::player::statistics::GameResult;
use crate::player::storage::*;
use crate::store::tests::{ADA, add_game, kept, level, result, score};

macro_rules! suite {
    ($(fn $name:ident($store:pat, $location:pat) $body:block)*) => {
        $(fn $name($store: &mut SqlStore, $location: &Location) $body)*
        suite!(@on on_sqlite new_sqlite $($name)*);
        suite!(@on on_postgres new_postgres $($name)*);
    };
    (@on $module:ident $new:ident $($name:ident)*) => {
        mod $module {
            $(#[test]
            fn $name() {
                let (location, _guard) = super::$new();
                super::$name(&mut super::SqlStore::open(&location).unwrap(), &location);
            })*

            #[test]
            fn stores_that_open_together_migrate_once() {
                super::open_together(&super::$new().0);
            }
        }
    };
}

pub(in crate::store) fn new_sqlite() -> (Location, TempDir) {
    let folder = TempDir::new().unwrap();
    (Location::Sqlite(folder.path().join("store.db")), folder)
}

pub(in crate::store) fn new_postgres() -> (Location, ()) {
    let url = std::env::var("WORDTWIRL_TEST_POSTGRES").expect("scripts/test starts a PostgreSQL");
    let at = |url: &str| Address::parse(url).unwrap().into();
    let name = format!("test_{}", getrandom::u64().unwrap());
    // A locale in which case does not decide the order, unlike SQLite's.
    let create =
        format!("CREATE DATABASE {name} TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE en");
    postgres::Postgres::new(at(&url)).execute(create.leak(), &[]).unwrap();
    (Location::Postgres(at(&format!("{}/{name}", url.rsplit_once('/').unwrap().0))), ())
}

fn open_together(location: &Location) {
    let start = Barrier::new(12);
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| {
                start.wait();
                assert_eq!(SqlStore::open(location).unwrap().last_name("ada").unwrap(), None);
            });
        }
    });
}

fn downgrade(store: &mut SqlStore, version: usize) {
    let undone = [
        "DROP TABLE totals; DROP INDEX results_by_longest_word;",
        "DROP INDEX cards_by_turn; DROP INDEX cards_by_review;
         ALTER TABLE cards DROP COLUMN due_at; ALTER TABLE cards DROP COLUMN reviewed_at;",
    ];
    let script = undone[version - 7..].concat() + "DROP TABLE IF EXISTS wordtwirl_schema;";
    store.transaction(|store| store.db.migrate(&script, version)).unwrap();
}

/// Puts a row in every table.
fn fill(store: &mut SqlStore) {
    let game = add_game(store, ADA, 1);
    store.set_last_name("ada", "Ada").unwrap();
    store.add_seen_rack("ada", "warp", "abc").unwrap();
    store.add_result("ada", &result("a", 5, "boat")).unwrap();
    store.raise_high_score("ada", GameKind::Hunt, 5).unwrap();
    (0..1200).for_each(|n| {
        assert!(store.add_score("board", &score(&n.to_string(), n, 0), None).unwrap())
    });
    store.add_imported_score("ada", "board", &score("old", 1, 0)).unwrap();
    store.add_list("list", "cat\n").unwrap();
    store.set_kept_list("ada", &kept("week", "list")).unwrap();
    store.list_code(&CodedList { id: "list".into(), strict: true }, || 0).unwrap();
    store.set_correction("ada", "fred", Correction::Accept).unwrap();
    store
        .merge_day("ada", &Day { date: "2026-01-01".parse().unwrap(), found: 1, possible: 2 })
        .unwrap();
    store.set_card("ada", &Card::default()).unwrap();
    store.merge_level("ada", &level("en", 1, 3, 1)).unwrap();
    store.put_fact("ada", "name", "", "{}").unwrap();
    store.set_note("ada", "enrolled", "").unwrap();
    store.note_visit("ada", 1).unwrap();
    store.note_list_use("list", "ada", 4, 1).unwrap();
    store.add_score("board", &score("own", 1, 0), Some("ada")).unwrap();
    store.add_room("BCDFGH", 1).unwrap();
    store.add_room_entry("BCDFGH", 0, &"first").unwrap();
    let [id, name, key_hash, salt] = ["class", "4B", "key", "salt"].map(String::from);
    store.put_class(&StoredClass { id, name, key_hash, salt, made_at: 1, used_at: 2 }).unwrap();
    let [id, class, name, code] = ["pupil", "class", "Cy", "code"].map(String::from);
    store.put_pupil(&StoredPupil { id, class, number: 1, name, code }).unwrap();
    store.add_sign_in("cookie", "pupil", 1, 10).unwrap();
    store.put_assignment("class", "week", &"terms", &"words").unwrap();
    let key = HomeworkKey { assignment: "week", pupil: "pupil" };
    store.put_homework(key, true, &"summary", &"attempts", game.record()).unwrap();
}

suite! {
    fn a_game_is_there_for_another_connection(store, location) {
        let game = add_game(store, ADA, 7);
        let store = &mut SqlStore::reopen(location).unwrap();
        assert_eq!(&store.game(ADA).unwrap().unwrap().record, game.record());
        assert_eq!(store.have_commits_at(&[(ADA, 1), (ADA, 2)]).unwrap(), [true, false]);
    }

    fn a_list_has_one_code_of_each_kind_and_a_code_that_is_taken_is_drawn_again(store, _) {
        static DRAWS: AtomicU64 = AtomicU64::new(0);
        // Each code comes twice running.
        let entropy = || DRAWS.fetch_add(1, Ordering::Relaxed) / 16;
        let coded = |id: &str, strict| CodedList { id: id.into(), strict };
        store.add_list("list", "cat\n").unwrap();
        let [strict, lenient, again] =
            [true, false, true].map(|it| store.list_code(&coded("list", it), entropy).unwrap().unwrap());
        assert!(strict == again && strict != lenient, "{strict} {lenient} {again}");
        let typed = format!(" {}-{}", lenient[..4].to_lowercase(), &lenient[4..]);
        assert_eq!(store.coded_list(&typed).unwrap(), Some(coded("list", false)));
        assert_eq!(store.coded_list(&strict).unwrap(), Some(coded("list", true)));
        assert_eq!(store.list_code(&coded("other", true), entropy).unwrap(), None);
    }

    fn a_transaction_sees_its_own_writes_in_order_and_others_only_its_commit(store, location) {
        let other = &mut SqlStore::reopen(location).unwrap();
        let write = |store: &mut SqlStore| {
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
                    let store = &mut SqlStore::reopen(location).unwrap();
                    let add_one = |store: &mut SqlStore| {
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

    fn a_nul_or_a_damaged_row_spoils_no_transaction(store, _) {
        add_game(store, ADA, 0);
        store.run("UPDATE events SET events_json = ?1", values!["{"]).unwrap();
        let work = |store: &mut SqlStore| {
            assert_eq!(store.list("a\0b")?, None);
            assert!(!store.game(ADA).err().unwrap().spoils_transaction());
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
            [("ada", "game", 1), ("ada", "new", 9), ("ada", "daily-1", 2), ("ada", "level-1", 2), ("ada", "over", 3), ("local", "own", 1)]
        {
            add_game(store, GameKey { player, id }, started_at);
        }
        store.mark_over(GameKey { id: "over", ..ADA }).unwrap();
        assert_eq!(store.delete_unfinished(5, "local").unwrap(), 1);
        assert_eq!(store.game_ids("ada", false).unwrap(), ["daily-1", "level-1", "over", "new"]);
        assert!(!store.has_commit_at(ADA, 0).unwrap());
    }

    fn a_copy_holds_every_row_and_needs_an_empty_target(target, _) {
        let source = &mut SqlStore::in_memory().unwrap();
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

    fn a_pruned_player_is_in_no_table_and_one_who_has_come_back_is_kept(store, _) {
        let tables = SqlStore::in_memory()
            .and_then(|mut it| it.rows("SELECT name FROM sqlite_schema WHERE type = 'table'", &[], Row::text))
            .unwrap();
        let holding = |store: &mut SqlStore, text: &str| {
            let read = |row: &mut Row| Ok(format!("{:?}", row.0.as_slice()));
            let holds = |table: &&String| {
                store.rows(format!("SELECT * FROM {table}").leak(), &[], read).unwrap().concat().contains(text)
            };
            Vec::from_iter(tables.iter().filter(holds).cloned())
        };
        fill(store);
        add_game(store, GameKey { player: "bo", ..ADA }, 1);
        ["bo", "local"].iter().for_each(|player| store.note_visit(player, 2).unwrap());
        let mut idle = store.idle_players(5, "local").unwrap();
        idle.sort();
        assert_eq!(idle, ["ada", "bo"]);
        store.note_visit("bo", 5).unwrap();
        assert!(holding(store, "\"ada\"").len() >= 16);
        assert_eq!(["ada", "bo"].map(|it| store.delete_idle_player(it, 5).unwrap()), [true, false]);
        assert_eq!(holding(store, "\"ada\""), [""; 0]);
        assert_eq!(holding(store, "\"bo\""), ["games", "events", "visits"]);
        assert!(store.has_score("own").unwrap());
    }

    fn totals_are_the_same_whether_added_up_or_made_by_the_upgrade(store, location) {
        let better = GameResult { words_found: 3, ..result("a", 4, "cat") };
        for it in [result("a", 9, "bobcat"), result("b", 5, "boat"), result("b", 7, ""), better, result("c", 2, "")] {
            store.add_result("ada", &it).unwrap();
        }
        let totals = store.totals("ada", GameKind::Hunt).unwrap();
        assert_eq!([totals.games, totals.total_score, totals.words_found, totals.best_streak], [3, 11, 7, 5]);
        downgrade(store, 7);
        assert_eq!(SqlStore::open(location).unwrap().totals("ada", GameKind::Hunt).unwrap(), totals);
    }

    fn the_upgrade_finds_the_times_of_every_card_that_can_be_read(store, location) {
        let card = |word: &str, due_at, reviewed_at| Card { word: word.into(), due_at, reviewed_at, ..Card::default() };
        let cards = [card("review", 7, Some(1)), card("older", 5, None), card("newer", 6, None), card("later", 99, Some(2))];
        for player in ["ada", "bo"] {
            cards.iter().for_each(|card| store.set_card(player, card).unwrap());
        }
        store.run("UPDATE cards SET card_json = '{' WHERE player = 'bo' AND word = 'newer'", &[]).unwrap();
        downgrade(store, 8);
        let store = &mut SqlStore::open(location).unwrap();
        let due = ["ada", "bo"].map(|it| store.due_cards(it, Due { by: 10, or_reviewed_after: 10 }, 9).unwrap());
        assert_eq!(due, [&cards[..3], &cards[..2]]);
        assert_eq!(store.count_cards_reviewed("bo", 0..10).unwrap(), 2);
    }

    fn a_card_that_cannot_be_read_takes_no_place_among_the_due_ones(store, _location) {
        let cards = ["a", "b", "c", "d", "e"].map(|word| Card { word: word.into(), ..Card::default() });
        cards.iter().for_each(|card| store.set_card("ada", card).unwrap());
        store.run("UPDATE cards SET card_json = '{' WHERE word < 'c'", &[]).unwrap();
        assert_eq!(store.due_cards("ada", Due::at(10), 2).unwrap(), cards[2..4]);
        assert_eq!(store.due_cards("ada", Due::at(10), 4).unwrap(), cards[2..]);
    }

    fn a_newer_format_is_refused(store, location) {
        store.transaction(|store| store.db.migrate("", 99)).unwrap();
        assert!(matches!(SqlStore::open(location), Err(StorageError::Newer(99))));
    }
}
