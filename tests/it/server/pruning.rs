//! The limit on lists, and `wordtwirl prune`.

use serde_json::{Value, json};

use super::{Client, Server, bobcat};
use crate::support::{Home, assert_says};

/// Moves every date that pruning goes by into the past.
pub(super) fn wait_days(home: &Home, days: u64) {
    let dates = [("visits", "at"), ("list_uses", "at"), ("games", "started_at")];
    let ms = days * 86_400_000;
    let sql =
        dates.map(|(table, date)| format!("UPDATE {table} SET {date} = {date} - {ms};")).concat();
    home.execute(&sql);
}

fn upload(player: &mut Client, words: &str) -> String {
    player.send("POST /api/lists", words).expect(201)["id"].as_str().unwrap().into()
}

/// A different word for each number.
pub(super) fn word(number: usize) -> String {
    format!("{number:06}").bytes().map(|digit| char::from(digit - b'0' + b'm')).collect()
}

fn sync_a_day(player: &mut Client, after: u32) -> Value {
    let facts =
        &[json!({"day": {"date": "2026-01-01", "found": 2, "possible": 9}})][after as usize..];
    let part = json!({"device": "phone", "after": after, "through": 1, "facts": facts, "received": 0, "more": false});
    player.send("POST /api/me/sync", part).expect(200)
}

#[test]
fn a_player_may_send_so_many_lists_a_month() {
    let home = Home::new();
    let server = Server::start(&home, "--rate-limit off");
    let mut ada = server.player();
    let ids: Vec<_> = (0..200).map(|number| upload(&mut ada, &word(number))).collect();
    ada.send("POST /api/lists", "friend").is_error(413, "30 days");
    assert_eq!(upload(&mut ada, &word(0)), ids[0]);
    upload(&mut server.player(), "friend");
    wait_days(&home, 31);
    upload(&mut ada, "school");
    ada.get(&format!("/api/lists/{}", ids[1])).expect(200);
}

#[test]
fn a_player_may_send_so_many_bytes_of_lists() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    // Just under a million bytes.
    let words: String = (0..39_900).map(|number| word(number).repeat(4) + "\n").collect();
    (0..16).for_each(|number| drop(upload(&mut ada, &(word(number) + "\n" + &words))));
    ada.send("POST /api/lists", words).is_error(413, "16 MiB");
    upload(&mut ada, "friend");
}

#[test]
fn only_what_has_gone_unused_is_pruned_and_only_when_the_host_says_so() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut gone, mut synced, mut back] = [(); 3].map(|()| server.player());
    let [old, opened, played, raced] =
        ["friend", "school", "bobcat", "listen"].map(|words| upload(&mut gone, words));
    server.host(json!({"game": "warp", "deal_from": raced}));
    sync_a_day(&mut synced, 0);
    let game = back.start(bobcat());
    back.make(&game, "quit").expect(200);
    drop(server);
    wait_days(&home, 399);
    assert_says(&home.output("prune --yes", ""), &["No player or word list", "400 days"]);
    wait_days(&home, 2);

    let server = Server::start(&home, "");
    back.url.clone_from(&server.url);
    back.get(&format!("/api/lists/{opened}")).expect(200);
    back.start(json!({"game": "warp", "deal_from": played}));
    assert_says(&home.output("prune", ""), &["3 players and 1 word list", "--yes"]);
    assert_eq!(home.json("prune --days 402")["players"], 0);
    assert_eq!(home.json("prune --yes"), json!({"players": 3, "lists": 1, "deleted": true}));
    assert_eq!(home.json("prune"), json!({"players": 0, "lists": 0, "deleted": false}));

    assert_eq!(back.get("/api/me").expect(200)["stats"]["warp"]["games"], 1);
    for (list, status) in [(old, 404), (opened, 200), (played, 200), (raced, 200)] {
        back.get(&format!("/api/lists/{list}")).expect(status);
    }
    // A device that returns is told to send all that it has again.
    synced.url.clone_from(&server.url);
    assert_eq!(synced.get("/api/daily?date=2026-01-01").expect(200)["streak"], 0);
    assert_eq!(sync_a_day(&mut synced, 1)["received"], 0);
    assert_eq!(sync_a_day(&mut synced, 0)["received"], 1);
}

#[test]
fn what_an_older_release_stored_is_dated_by_the_upgrade_and_the_terminals_play_is_never_pruned() {
    let home =
        Home::on_sqlite().with("wordtwirl.db", include_bytes!("../../fixtures/2/wordtwirl.db"));
    let stats = home.json("stats");
    assert_eq!(home.json("prune --days 31"), json!({"players": 0, "lists": 0, "deleted": false}));
    wait_days(&home, 32);
    let scores = home.output("scores", "");
    assert!(home.json("prune --days 31 --yes")["players"].as_u64() > Some(0));
    assert_eq!((home.json("stats"), home.output("scores", "")), (stats, scores));
    home.refuses("prune --days 30", &["30", "31"]);
    home.refuses("prune --database typo.db", &["no database", "typo.db"]);
}
