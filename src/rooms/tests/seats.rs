use serde_json::{Value, json};

use super::Site;
use crate::rooms::log::{Change, Entry, Presence};
use crate::rooms::messages::{News, RoomPhase};

fn bobcat(claim: bool) -> Value {
    json!({"game": "warp", "timer": 600, "claim": claim, "deal": ["bobcat"]})
}

impl Site {
    #[track_caller]
    fn refuses(&mut self, player: &str, request: Value, cause: &str) {
        let why = self.ask(player, request).unwrap_err().message().to_string();
        assert!(why.contains(cause), "{why}");
    }

    /// Lets enough time pass that all the others are away.
    fn keep_only(&mut self, connected: &[&str]) {
        self.now += 31_000;
        self.register(connected);
    }

    fn scores(&mut self) -> Value {
        self.view().unwrap().standings.iter().map(|it| json!([it.name, it.score])).collect()
    }

    fn ask_for_seat(&mut self, player: &str, seat: usize) -> usize {
        self.ask(player, json!({"type": "ask_for_seat", "seat": seat})).unwrap();
        self.update(player).seat_request.unwrap()
    }
}

fn answer(request: usize, give: bool) -> Value {
    json!({"type": if give { "give_seat" } else { "refuse_seat" }, "request": request})
}

#[test]
fn a_stand_in_only_starts_and_ends_races() {
    let mut site = Site::with_room(bobcat(false), &["bo", "cy", "di", "ed"]);
    site.ask("ada", json!({"type": "remove", "seat": 4})).unwrap();
    site.keep_only(&["bo", "cy"]);
    let request = site.ask_for_seat("tablet", 3);
    site.refuses("cy", json!({"type": "start"}), "Only the host");
    for order in ["start", "end"] {
        site.ask("bo", json!({"type": order})).unwrap();
    }
    assert_eq!(site.view().unwrap().phase, RoomPhase::Results);
    for request in [
        json!({"type": "configure", "setup": {"game": "hunt"}}),
        json!({"type": "remove", "seat": 2}),
        json!({"type": "readmit", "seat": 4}),
        answer(request, true),
    ] {
        site.refuses("bo", request, "Only the host");
    }
    assert!(site.on_server(|rooms, code, _| rooms.report(code, "bo", None).is_err()));
    assert!(site.report(None).is_ok());
}

#[test]
fn a_host_who_left_is_told_how_to_return_and_nobody_takes_their_name() {
    let mut site = Site::with_room(bobcat(false), &["bo"]);
    assert!(site.update("ada").hosted_as.is_none());
    for player in ["ada", "bo"] {
        site.ask(player, json!({"type": "leave"})).unwrap();
    }
    assert!(site.update("bo").hosted_as.is_none());
    site.refuses("bo", json!({"type": "join", "name": "ADA"}), "has that name");
    assert_eq!(json!(site.update("ada").hosted_as), json!({"name": "ada", "watch": false}));
    site.ask("ada", json!({"type": "join", "name": "ada"})).unwrap();
    assert_eq!(site.view().unwrap().host, Some(0));
}

#[test]
fn undoing_a_removal_gives_the_game_back_even_after_the_race() {
    let mut site = Site::with_room(bobcat(false), &["bo"]);
    let [remove, readmit] = ["remove", "readmit"].map(|it| json!({"type": it, "seat": 1}));
    site.start();
    site.guess("bo", "boat");
    site.ask("ada", remove.clone()).unwrap();
    assert_eq!(site.scores(), json!([["ada", 0]]));
    assert!(site.update("bo").view.is_none());
    let played = json!({"type": "move", "race": 1, "seq": 2, "move": "guess", "word": "coat"});
    site.refuses("bo", played, "not in that race");
    site.ask("ada", readmit.clone()).unwrap();
    site.guess("bo", "coat");

    site.ask("ada", remove).unwrap();
    site.play("ada", json!({"move": "quit"}));
    assert_eq!(site.view().unwrap().phase, RoomPhase::Results);
    site.ask("other", json!({"type": "join", "name": "BO"})).unwrap();
    site.refuses("ada", readmit.clone(), "now called bo");
    site.ask("other", json!({"type": "leave"})).unwrap();
    site.ask("ada", readmit).unwrap();
    assert_eq!(site.scores(), json!([["bo", 8], ["ada", 0]]));
    assert!(site.view().unwrap().removed.is_empty());
}

#[test]
fn a_removed_players_claims_are_free_again() {
    let mut site = Site::with_room(bobcat(true), &["bo", "cy"]);
    site.start();
    ["boat", "coat", "cabob"].iter().for_each(|word| site.guess("bo", word));
    site.guess("cy", "taco");
    site.ask("ada", json!({"type": "remove", "seat": 1})).unwrap();
    let update = site.update("ada");
    let words = ["boat", "coat", "cabob"].map(String::from).into();
    assert_eq!(update.events.last().unwrap().news, News::Freed { words });
    assert_eq!(update.view.unwrap().view.slots, ["-----", "----", "------", "----", "taco"]);
    assert_eq!(json!(update.room.unwrap().claims), json!([{"word": "taco", "by": "cy"}]));

    ["boat", "abbot", "bobcat"].iter().for_each(|word| site.guess("ada", word));
    site.ask("ada", json!({"type": "readmit", "seat": 1})).unwrap();
    assert_eq!(site.view().unwrap().phase, RoomPhase::Racing);
    ["boat", "coat"].iter().for_each(|word| site.guess("bo", word));
    assert_eq!(site.view().unwrap().phase, RoomPhase::Results);
    assert_eq!(site.scores(), json!([["ada", 15], ["bo", 4], ["cy", 4]]));
}

/// Its later entries number each game's events as if the claims had stayed.
#[test]
fn a_removal_that_release_2_stored_leaves_its_claims() {
    let mut site = Site::with_room(bobcat(true), &["bo"]);
    site.start();
    site.guess("bo", "boat");
    let number = site.on_server(|rooms, code, _| rooms.settled(code).unwrap().entries);
    let guess = json!([{"at": 0, "event": "guess", "word": "coat", "verdict": "accepted"}]);
    let changes = [
        Change::Presence { seat: 1, presence: Presence::Removed },
        Change::Played { seat: 0, first: 2, events: serde_json::from_value(guess).unwrap() },
    ];
    for (number, change) in (number..).zip(changes) {
        let entry = Entry { at: site.now, change };
        site.store.add_room_entry(site.code.as_str(), number, &entry).unwrap();
    }
    assert_eq!(site.scores(), json!([["ada", 4]]));
    assert_eq!(site.view().unwrap().claims.len(), 2);
}

#[test]
fn the_host_gives_an_away_seat_and_its_game_to_another_device() {
    let mut site = Site::with_room(bobcat(false), &["bo", "tablet"]);
    site.start();
    site.guess("bo", "boat");
    let ask = json!({"type": "ask_for_seat", "seat": 1});
    site.refuses("prankster", ask.clone(), "in use");
    site.keep_only(&["ada", "tablet"]);
    site.refuses("tablet", ask.clone(), "have a seat");
    site.ask("tablet", json!({"type": "leave"})).unwrap();
    let [refused, _, given] = ["prankster", "other", "tablet"].map(|it| site.ask_for_seat(it, 1));
    assert_eq!(site.ask_for_seat("tablet", 1), given);
    assert!(site.update("tablet").seat.is_none());

    site.ask("ada", answer(refused, false)).unwrap();
    site.ask("ada", answer(refused, true)).unwrap();
    site.ask("ada", answer(given, true)).unwrap();
    site.ask("tablet", ask).unwrap();
    for player in ["prankster", "other", "bo"] {
        let update = site.update(player);
        assert!(update.seat.or(update.seat_request).is_none() && update.view.is_none(), "{player}");
    }
    site.guess("tablet", "coat");
    assert_eq!(site.scores()[0], json!(["bo", 8]));
}

#[test]
fn no_seat_is_given_once_its_owner_is_back_and_never_the_hosts() {
    let mut site = Site::with_room(bobcat(false), &["bo", "cy"]);
    site.ask("ada", json!({"type": "remove", "seat": 2})).unwrap();
    site.keep_only(&[]);
    for seat in [0, 2, 99] {
        site.refuses("tablet", json!({"type": "ask_for_seat", "seat": seat}), "another name");
    }
    site.refuses("cy", json!({"type": "ask_for_seat", "seat": 1}), "removed");
    let request = site.ask_for_seat("tablet", 1);
    site.register(&["ada", "bo"]);
    site.ask("ada", answer(request, true)).unwrap();
    assert_eq!([site.update("bo").seat, site.update("tablet").seat], [Some(1), None]);
}
