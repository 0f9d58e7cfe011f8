//! The rules that depend on long stretches of time. tests/it/server/rooms.rs has the rest.

mod reports;
mod seats;

use serde_json::{Value, json};

use super::messages::{RoomPhase, RoomView, Update};
use super::{Code, OpenRooms, Progress, Rooms};
use crate::game::{Move, Rng};
use crate::local::system::entropy;
use crate::player::UnixMs;
use crate::player::platform::Bare;
use crate::player::{Error, Result};
use crate::store::SqlStore;

const HOUR: UnixMs = 3_600_000;

/// Two servers, which take turns at one store.
struct Site {
    store: SqlStore,
    servers: [OpenRooms; 2],
    code: Code,
    now: UnixMs,
}

impl Site {
    fn with_room(setup: Value, guests: &[&str]) -> Self {
        let (store, code) = (SqlStore::in_memory().unwrap(), Code::from_seed(""));
        let mut site = Self { store, servers: Default::default(), code, now: 1000 * HOUR };
        let setup = serde_json::from_value(setup).unwrap();
        site.on_server(|rooms, code, _| rooms.create(code, ("ada", "ada", false), setup).map(drop))
            .unwrap();
        guests
            .iter()
            .for_each(|name| site.ask(name, json!({"type": "join", "name": name})).unwrap());
        site
    }

    fn on_server<T>(&mut self, work: impl FnOnce(&mut Rooms, Code, UnixMs) -> T) -> T {
        self.servers.swap(0, 1);
        self.servers[0].refresh(&mut self.store, &[self.code]).unwrap();
        work(
            &mut self.servers[0].at(&mut self.store, &Bare(entropy), self.now),
            self.code,
            self.now,
        )
    }

    fn ask(&mut self, player: &str, request: Value) -> Result<()> {
        let request = serde_json::from_value(request).unwrap();
        self.on_server(|rooms, code, _| rooms.grant(code, player, request))
    }

    /// Has the host start a race, and waits out its countdown.
    fn start(&mut self) {
        self.ask("ada", json!({"type": "start"})).unwrap();
        self.now += 3000;
    }

    fn end(&mut self) {
        self.ask("ada", json!({"type": "end"})).unwrap();
    }

    fn play(&mut self, player: &str, mut request: Value) {
        let game = self.update(player).view.unwrap();
        (request["type"], request["race"]) = (json!("move"), json!(game.race));
        request["seq"] = json!(game.seq + 1);
        self.ask(player, request).unwrap();
    }

    fn guess(&mut self, player: &str, word: &str) {
        self.play(player, json!({"move": "guess", "word": word}));
    }

    fn report(&mut self, race: Option<u32>) -> Result<Value> {
        self.on_server(|rooms, code, _| Ok(json!(rooms.report(code, "ada", race)?)))
    }

    fn view(&mut self) -> Result<RoomView> {
        self.on_server(|rooms, code, now| Ok(rooms.settled(code)?.view(now)))
    }

    /// All that a player who connects now is sent, from the first event.
    fn update(&mut self, player: &str) -> Update {
        self.on_server(|rooms, code, now| {
            let (room, mut update) = (rooms.settled(code).unwrap(), Update::default());
            room.catch_up(player, (&mut Progress::new(Some(0)), &mut update), now);
            Update { room: Some(room.view(now)), ..update }
        })
    }

    fn register(&mut self, connected: &[&str]) {
        let connected: Vec<String> = connected.iter().map(|&it| it.into()).collect();
        self.on_server(|rooms, code, _| rooms.take_register(code, &connected)).unwrap();
    }
}

#[test]
fn another_member_stands_in_while_the_host_is_away() {
    let mut site = Site::with_room(json!({"game": "warp"}), &["bo", "cy"]);
    for expected_host in [0, 0, 0, 1] {
        site.now += 10_000;
        site.register(&["bo"]);
        site.register(&["cy"]);
        assert_eq!(site.view().unwrap().host, Some(expected_host));
    }
    assert!(site.ask("bo", json!({"type": "remove", "seat": 0})).is_err());
    site.ask("bo", json!({"type": "start"})).unwrap();
    assert_eq!(site.view().unwrap().standings.len(), 2);
    site.now += 5000;
    site.register(&["ada"]);
    assert_eq!(site.view().unwrap().host, Some(0));
    assert_eq!(site.update("ada").view.unwrap().view.remaining_ms, Some(118_000));
}

#[test]
fn a_room_closes_a_day_after_its_last_entry_and_is_then_deleted() {
    let mut site = Site::with_room(json!({"game": "warp"}), &[]);
    site.now += 23 * HOUR;
    site.ask("bo", json!({"type": "join", "name": "bo"})).unwrap();
    site.now += 23 * HOUR;
    assert_eq!(OpenRooms::delete_closed(&mut site.store, site.now).unwrap(), 0);
    assert!(site.view().is_ok());
    site.now += 2 * HOUR;
    assert!(matches!(site.view(), Err(Error::NotFound(_))));
    assert_eq!(OpenRooms::delete_closed(&mut site.store, site.now).unwrap(), 1);
}

#[test]
fn a_room_deals_no_rack_twice() {
    let mut site = Site::with_room(json!({"game": "sprint", "category": "countries"}), &["bo"]);
    let mut dealt = std::collections::HashSet::new();
    for _ in 0..40 {
        site.ask("ada", json!({"type": "start"})).unwrap();
        site.now += 70_000;
        assert!(dealt.insert(site.update("bo").view.unwrap().view.original.unwrap()));
    }
}

#[test]
fn servers_with_skewed_clocks_and_one_that_reloads_hold_the_same_room() {
    let players = ["ada", "bo", "cy", "di"];
    let guesses = ["boat", "coat", "taco", "bobcat", "cat", "cob", "tab", "zzz"].map(Move::guess);
    let reveal = Move::Reveal { row: None, col: None };
    let others = [Move::Shuffle, Move::Skip, Move::Hint, Move::Clue, Move::Pause, reveal];
    let moves = [&guesses[..], &others].concat();
    for (seed, game) in (0..16).zip(["warp", "hunt", "sprint", "weave"].into_iter().cycle()) {
        let setup =
            json!({"game": game, "claim": game != "sprint", "timer": 20, "deal": ["bobcat"]});
        let (mut site, chance) =
            (Site::with_room(setup, &players[1..3]), &mut Rng::for_deal(seed, 0));
        site.ask("ada", json!({"type": "start"})).unwrap();
        while site.view().unwrap().phase != RoomPhase::Results {
            site.now += (chance.number() % 1500) as UnixMs - 400;
            let player = players[chance.number() as usize % players.len()];
            let mut request = json!(moves[chance.number() as usize % moves.len()]);
            request["seq"] = json!(site.update(player).view.map_or(0, |game| game.seq) + 1);
            (request["type"], request["race"]) = (json!("move"), json!(1));
            let _ = match chance.number() % 20 {
                0 => site.ask(player, json!({"type": "leave"})),
                1..4 => site.ask(player, json!({"type": "join", "name": player})),
                4 => site.ask("ada", json!({"type": "remove", "seat": chance.number() % 4})),
                5..7 => site.ask("ada", json!({"type": "readmit", "seat": chance.number() % 4})),
                _ => site.ask(player, request),
            };
        }
        for player in players {
            let [first, second] = [(); 2].map(|()| json!(site.update(player)));
            site.servers[1] = OpenRooms::default();
            assert!(first == second && first == json!(site.update(player)), "{seed} {player}");
        }
    }
}

#[test]
fn a_race_at_weave_shows_claimed_words_charges_for_help_and_keeps_its_answers() {
    let setup = json!({"game": "weave", "claim": true, "deal": ["bobcat"]});
    let mut site = Site::with_room(setup, &["bo"]);
    site.start();
    site.guess("ada", "bobcat");
    site.play("bo", json!({"move": "reveal"}));
    site.play("bo", json!({"move": "quit"}));
    let view = site.update("bo").view.unwrap().view;
    let words: Vec<_> = view.entries.iter().filter_map(|entry| entry.word.as_deref()).collect();
    assert_eq!((view.score, words), (-2, vec!["bobcat"]));
    assert_eq!(view.grid.concat().matches(char::is_alphabetic).count(), 7);
}

#[test]
fn a_room_of_format_2_opens_whole() {
    let (store, code) = (SqlStore::in_memory().unwrap(), Code::from_seed(""));
    let mut site = Site { store, servers: Default::default(), code, now: 0 };
    for (number, line) in include_str!("../../../tests/fixtures/2/room.jsonl").lines().enumerate() {
        let entry: Value = serde_json::from_str(line).unwrap();
        site.store.add_room_entry(code.as_str(), number, &entry).unwrap();
    }
    let room = site.view().unwrap();
    let standings: Vec<_> =
        room.standings.iter().map(|it| (&*it.name, it.score, it.words)).collect();
    assert_eq!((room.phase, standings), (RoomPhase::Results, vec![("Bo", 4, 1), ("Ada", 3, 2)]));
    assert_eq!(room.claims.len(), 3);
}
