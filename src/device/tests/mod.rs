//! A device as the page drives it, and a server for it to sync with.

mod lists;
mod locales;
mod released;
mod syncing;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Device;
use crate::game::Move;
use crate::lexicon::Language;
use crate::player::{Plan, Settings, UnixMs};
use crate::store::RowKey;

const START: UnixMs = 1_800_000_000_000;
const DAY: &str = "2026-03-01";

/// Stands in for web/device/, with a map for IndexedDB.
struct Page {
    device: Device,
    rows: BTreeMap<RowKey, String>,
    rows_loaded: usize,
    now: UnixMs,
    /// With `now`, makes each request's entropy.
    number: u32,
}

impl Page {
    fn new(number: u32) -> Self {
        Self {
            device: Device::new(|| 0),
            rows: BTreeMap::new(),
            rows_loaded: 0,
            now: START,
            number,
        }
    }

    /// With the rows of a fixture, one on each line.
    fn with_rows(lines: &str) -> Self {
        let rows = lines.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
        Self { rows, ..Self::new(1) }
    }

    /// As after a reload: it has only what it stored.
    fn reopen(&mut self) {
        (self.device, self.rows_loaded) = (Device::new(|| 0), 0);
    }

    fn call(&mut self, call: &Value, file: &mut Vec<u8>) -> Value {
        serde_json::from_slice(&self.device.call(call.to_string().as_bytes(), file)).unwrap()
    }

    /// The answer with its file, or the refusal's code.
    fn send(&mut self, request: &Value, file: &[u8]) -> Result<(Value, Vec<u8>), String> {
        self.now += 1000;
        let entropy = [self.number, (self.now / 1000) as u32];
        let call = json!({"request": {"now": self.now, "entropy": entropy, "request": request}});
        for _ in 0..20 {
            let mut file = file.to_vec();
            let mut reply = self.call(&call, &mut file);
            if let Some(code) = reply["refused"]["code"].as_str() {
                return Err(code.into());
            }
            let Some(starts) = reply.get("needs_rows") else {
                let changes: Vec<(RowKey, Option<String>)> =
                    serde_json::from_value(reply["done"]["changes"].take()).unwrap();
                for (key, row) in changes {
                    self.rows.remove(&key);
                    self.rows.extend(row.map(|row| (key, row)));
                }
                return Ok((reply["done"]["answer"].take(), file));
            };
            let starts: Vec<RowKey> = serde_json::from_value(starts.clone()).unwrap();
            let under = |start: &RowKey| {
                let rows = self.rows.range(start.clone()..);
                rows.take_while(|row| row.0.starts_with(start)).collect::<Vec<_>>()
            };
            let rows: Vec<_> = starts.iter().flat_map(under).collect();
            self.rows_loaded += rows.len();
            let load = json!({"load_rows": {"starts": starts, "rows": rows}});
            assert_eq!(self.call(&load, &mut Vec::new())["done"]["answer"], 0);
        }
        panic!("{request} never had its rows");
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(&request, &[]).unwrap().0
    }

    fn play(&mut self, id: &Value, mut played: Value) -> Value {
        played["seq"] = json!(self.ask(json!({"view": id}))["seq"].as_u64().unwrap() + 1);
        self.ask(json!({"play": [id, played]}))
    }

    fn guess(&mut self, id: &Value, word: &str) -> Value {
        self.play(id, json!({"move": "guess", "word": word}))
    }

    fn start_bobcat(&mut self) -> Value {
        self.ask(json!({"startGame": {"game": "warp", "deal": ["bobcat"]}}))["id"].take()
    }

    fn finish_bobcat(&mut self, words: &[&str]) {
        let id = self.start_bobcat();
        words.iter().for_each(|word| drop(self.guess(&id, word)));
        self.play(&id, json!({"move": "quit"}));
    }

    /// Gives the game's id.
    fn play_level(&mut self, level: u32, words: &[String]) -> Value {
        let id = self.ask(json!({"openLevel": level}))["id"].take();
        words.iter().for_each(|word| drop(self.guess(&id, word)));
        id
    }

    fn found(&mut self, id: &Value) -> Vec<String> {
        let view = self.ask(json!({"view": id}));
        let found = view["found"].as_array().unwrap().iter();
        let mut words: Vec<String> = found.map(|it| it["word"].as_str().unwrap().into()).collect();
        words.sort();
        words
    }

    /// Sends a request with a list, which is read as `query` says.
    fn with_list(&mut self, request: Value, query: Value, file: &[u8]) -> Value {
        let mut file = file.to_vec();
        super::read_list(query.to_string().as_bytes(), &mut file);
        self.send(&request, &file).unwrap().0
    }

    fn save_list(&mut self, key: &str, name: &str, words: &str) -> Value {
        let request = json!({"saveList": [key, {"name": name, "strict": true}]});
        self.with_list(request, json!({}), words.as_bytes())
    }

    fn profile(&mut self) -> Value {
        serde_json::from_slice(&self.send(&json!("export"), &[]).unwrap().1).unwrap()
    }
}

fn level_words(level: u32) -> Vec<String> {
    Plan::level(Language::english(), level)
        .unwrap()
        .unsaved_game(0)
        .unwrap()
        .play(0, &Move::Quit)
        .answers
        .unwrap()
}

/// A released profile, with the defaults of the settings that have been added since.
fn with_later_settings(profile: &[u8]) -> Value {
    let mut profile: Value = serde_json::from_slice(profile).unwrap();
    for (key, default) in json!(Settings::default()).as_object().unwrap() {
        profile["settings"].as_object_mut().unwrap().entry(key).or_insert(default.clone());
    }
    profile
}

fn assert_has_the_released_profile(page: &mut Page) {
    let released =
        with_later_settings(include_bytes!("../../../tests/fixtures/3/device-profile.json"));
    let profile = page.profile();
    released
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(part, was)| assert_eq!(profile[part], *was, "{part}"));
}

#[test]
fn a_game_goes_on_from_the_stored_rows_alone() {
    let page = &mut Page::new(1);
    let id = page.start_bobcat();
    page.guess(&id, "boat");
    page.reopen();
    assert_eq!(page.ask(json!("me"))["games"][0]["id"], id);
    assert_eq!(page.guess(&id, "taco")["score"], 8);
    let stale = json!({"play": [id, {"seq": 1, "move": "shuffle"}]});
    assert_eq!(page.send(&stale, &[]), Err("game_moved_on".into()));
}

#[test]
fn opening_loads_no_more_rows_after_many_games_than_after_one() {
    let loaded = [1, 30].map(|games| {
        let page = &mut Page::new(1);
        (0..games).for_each(|_| page.finish_bobcat(&["boat"]));
        page.reopen();
        assert_eq!(page.ask(json!("me"))["stats"]["warp"]["games"], games);
        page.rows_loaded
    });
    assert_eq!(loaded[0], loaded[1]);
}

#[test]
fn opening_loads_no_more_rows_after_many_levels_than_after_one() {
    let loaded = [1, 8].map(|levels| {
        let page = &mut Page::new(1);
        (1..=levels).for_each(|level| drop(page.play_level(level, &level_words(level))));
        page.reopen();
        assert_eq!(page.ask(json!("me"))["journey"]["next"]["number"], levels + 1);
        page.rows_loaded
    });
    assert_eq!(loaded[0], loaded[1]);
}

#[test]
fn a_chart_loads_no_result_once_an_earlier_releases_have_been_counted() {
    let page = &mut Page::new(1);
    (0..30).for_each(|_| page.finish_bobcat(&["boat"]));
    // As that release stored them.
    page.rows.retain(|key, _| key[0] != "quarters");
    page.rows.values_mut().for_each(|row| *row = row.replace(",\"in_quarters\":30", ""));
    page.reopen();
    page.finish_bobcat(&["boat", "taco"]);
    let loaded = [(); 2].map(|()| {
        page.reopen();
        let today = page.ask(json!({"activity": {"date": "2027-01-15", "days": 1}}))["days"].take();
        assert_eq!(today, json!([{"date": "2027-01-15", "games": 31, "words": 32, "score": 128}]));
        page.rows_loaded
    });
    assert!(loaded[0] > 30 && loaded[1] == 2, "{loaded:?}");
}

#[test]
fn sprint_is_ranked_only_where_the_device_has_the_boards() {
    let page = &mut Page::new(1);
    let sprint = json!({"startGame": {"game": "sprint"}});
    assert_eq!(page.ask(sprint.clone())["board"], Value::Null);
    page.call(&json!({"load_rows": {"starts": [[]], "rows": []}}), &mut Vec::new());
    let call =
        json!({"request": {"now": START, "entropy": [1, 2], "ranks": true, "request": sprint}});
    assert_eq!(
        page.call(&call, &mut Vec::new())["done"]["answer"]["board"],
        "wordscramble_random_60s"
    );
}

#[test]
fn a_released_profile_is_imported_whole() {
    let file = include_bytes!("../../../tests/fixtures/2/profile.json");
    let (page, released) = (&mut Page::new(1), with_later_settings(file));
    let games = released["games"].as_array().unwrap().len();
    let [first, again] = [(); 2].map(|()| page.send(&json!("import"), file).unwrap().0);
    assert_eq!(
        (first, again),
        (json!({"games": games, "known": 0}), json!({"games": 0, "known": games}))
    );
    let profile = page.profile();
    for part in
        ["name", "settings", "results", "dailies", "cards", "corrections", "seen_racks", "lists"]
    {
        assert_eq!(profile[part], released[part], "{part}");
    }
}

#[test]
fn the_rows_of_the_first_format_open_whole() {
    let page = &mut Page::with_rows(include_str!("../../../tests/fixtures/3/device-rows.jsonl"));
    assert_has_the_released_profile(page);
    let me = page.ask(json!("me"));
    assert_eq!(me["stats"]["warp"]["longest_word"], "boat");
    assert_eq!(page.guess(&me["games"][0]["id"], "coat")["score"], 8);
}

/// Its player has won the first level with a help, and found one word of the second.
fn assert_has_the_released_journey(page: &mut Page) {
    let activity = page.ask(json!({"activity": {"date": "2026-09-21", "days": 1}}));
    assert_eq!(
        activity["days"],
        json!([{"date": "2026-09-21", "games": 1, "words": 2, "score": 6}])
    );
    let id = page.ask(json!({"openLevel": null}))["id"].take();
    assert_eq!(page.guess(&id, "pot")["result"], "won");
    assert_eq!(page.ask(json!("journey"))["stars"], 2 + 3);
}

#[test]
fn the_rows_of_the_first_journey_open_whole() {
    let page = &mut Page::with_rows(include_str!("../../../tests/fixtures/5/device-rows.jsonl"));
    assert_has_the_released_journey(page);
}
