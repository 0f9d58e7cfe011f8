use serde_json::{Value, json};

use super::lists::assert_has_the_released_lists;
use super::{
    DAY, Page, START, assert_has_the_released_journey, assert_has_the_released_profile, level_words,
};
use crate::game::{GameKind, Move, Options, Rng};
use crate::lexicon::Language;
use crate::player::platform::Bare;
use crate::player::profile::Scope;
use crate::player::sync::{Part, Role};
use crate::player::{ChosenLists, Plan, Player, daily};
use crate::store::SqlStore;

static PLATFORM: Bare = Bare(|| 7);

pub(super) struct Server(SqlStore);

impl Server {
    pub(super) fn new() -> Self {
        Self(SqlStore::in_memory().unwrap())
    }

    fn player(&mut self, role: Role) -> Player<'_> {
        Player::new("ada", &mut self.0, &PLATFORM, START).syncing_as(role)
    }

    pub(super) fn answer(&mut self, part: &[u8]) -> Vec<u8> {
        let part = serde_json::from_slice::<Part>(part).unwrap().checked().unwrap();
        serde_json::to_vec(&self.player(Role::Server).answer_part(part).unwrap()).unwrap()
    }

    pub(super) fn sync(&mut self, page: &mut Page) {
        let is_done = (0..50).any(|_| {
            let answer = self.answer(&next_part(page));
            page.send(&json!("takeAnswer"), &answer).unwrap().0["more"] == false
        });
        assert!(is_done);
    }

    /// Until each has heard all that the others made of what they heard.
    fn sync_all(&mut self, pages: &mut [Page]) {
        (0..3).for_each(|_| pages.iter_mut().for_each(|page| self.sync(page)));
    }

    fn profile(&mut self) -> Value {
        let player = &mut self.player(Role::Server);
        let settings = player.settings().unwrap();
        json!(player.export(Some(settings), Scope::AllGames).unwrap())
    }

    fn play(&mut self, role: Role, plan: Plan, moves: &[Move]) {
        let player = &mut self.player(role);
        let mut session = player.open_in_batch(plan).unwrap();
        moves.iter().for_each(|played| drop(session.play(START, played)));
        player.save_in_batch(&mut session).unwrap();
    }
}

fn next_part(page: &mut Page) -> Vec<u8> {
    page.send(&json!("nextPart"), &[]).unwrap().1
}

fn bobcat() -> Plan {
    let options = Options { deal: vec!["bobcat".into()], ..Options::new(GameKind::Warp) };
    Plan::ordinary(options, &ChosenLists::default())
}

fn the_daily() -> Plan {
    Plan::daily(Language::english(), daily::parse_date(DAY).unwrap()).unwrap()
}

fn daily_words() -> Vec<String> {
    the_daily().unsaved_game(0).unwrap().play(0, &Move::Quit).answers.unwrap()
}

fn warp_totals(page: &mut Page) -> (Value, Value) {
    let mut totals = page.ask(json!("me"))["stats"]["warp"].take();
    (totals["games"].take(), totals["high_score"].take())
}

fn pick<'a, T>(rng: &mut Rng, choices: &'a [T]) -> &'a T {
    &choices[rng.number() as usize % choices.len()]
}

/// Something that a player might do. Many are refused, which must do no harm either.
fn act(page: &mut Page, rng: &mut Rng, daily_words: &[String]) {
    let word = pick(rng, &["abbot", "boat", "coat", "taco", "boast", "bobcat"]);
    let game = pick(rng, &["warp", "hunt", "unscramble", "sprint"]);
    let key = pick(rng, &["a", "b", "c"]);
    let request = match rng.number() % 28 {
        22..=24 => return drop(page.save_list(key, game, word)),
        25 | 26 => json!({"labelList": [key, {"name": word, "strict": pick(rng, &[true, false])}]}),
        27 => json!({"deleteList": key}),
        0 | 1 => json!({"startGame": {"game": game, "deal": ["bobcat"]}}),
        2 => json!({"changeSetting": {"key": "hunt.timer", "value": pick(rng, &[60, 120, 180])}}),
        3 => json!({"changeSetting": {"key": "tick_sound", "value": pick(rng, &[true, false])}}),
        4 => json!({"correct": {"word": word, "verdict": pick(rng, &["never", "accept"])}}),
        5 => json!({"undoCorrection": word}),
        6 => json!({"resetStatistics": game}),
        7 => {
            let Ok((view, _)) = page.send(&json!("practise"), &[]) else { return };
            return drop(page.play(&view["id"], json!({"move": "skip"})));
        }
        8 | 9 => {
            let id = page.ask(json!({"openDaily": DAY}))["id"].take();
            return drop(page.guess(&id, pick(rng, daily_words).as_str()));
        }
        16..22 => {
            let open = json!({"openLevel": pick(rng, &[None, Some(1), Some(2)])});
            let Ok((view, _)) = page.send(&open, &[]) else { return };
            let words = level_words(view["journey"]["number"].as_u64().unwrap() as u32);
            for _ in 0..2 {
                let played = match rng.number() % 8 {
                    0 => json!({"move": "quit"}),
                    1 | 2 => json!({"move": "reveal"}),
                    _ => json!({"move": "guess", "word": pick(rng, &words)}),
                };
                page.play(&view["id"], played);
            }
            return;
        }
        chance => {
            let games = page.ask(json!("me"))["games"].as_array().unwrap().clone();
            let guess = json!({"move": "guess", "word": word});
            let played = if chance == 10 { json!({"move": "quit"}) } else { guess };
            return drop((!games.is_empty()).then(|| page.play(&pick(rng, &games)["id"], played)));
        }
    };
    let _ = page.send(&request, &[]);
}

/// Syncs with messages that are lost, late and repeated, and pages that are reloaded.
fn sync_badly(
    server: &mut Server,
    pages: &mut [Page],
    rng: &mut Rng,
    late: &mut Vec<(usize, Vec<u8>)>,
) {
    let index = rng.number() as usize % pages.len();
    late.push((index, next_part(&mut pages[index])));
    if rng.number().is_multiple_of(4) {
        pages[index].reopen();
    }
    for _ in 0..rng.number() % 3 {
        let (index, part) = pick(rng, &late[late.len().saturating_sub(4)..]);
        let answer = server.answer(part);
        for _ in 0..rng.number() % 3 {
            pages[*index].send(&json!("takeAnswer"), &answer).unwrap();
        }
    }
}

/// The profile that all the pages and the server end with. The server has no games of theirs.
fn agreed_profile(server: &mut Server, pages: &mut [Page]) -> Value {
    server.sync_all(pages);
    let (profile, mut on_server) = (pages[0].profile(), server.profile());
    pages.iter_mut().for_each(|page| assert_eq!(page.profile(), profile));
    assert_eq!(on_server["games"], json!([]));
    for part in ["games", "lists"] {
        on_server[part] = profile[part].clone();
    }
    assert_eq!(on_server, profile);
    profile
}

#[test]
fn syncing_in_any_order_with_repeats_and_breaks_ends_in_the_same_profile() {
    let words = daily_words();
    for seed in 0..6 {
        let profiles = [1, 2, 3].map(|order| {
            let (server, mut pages) = (&mut Server::new(), [1, 2, 3].map(Page::new));
            let (acts, messages) = (&mut Rng::for_deal(seed, 0), &mut Rng::for_deal(seed, order));
            // A past in common, and then one for each device.
            (0..16).for_each(|_| act(&mut pages[0], acts, &words));
            server.sync_all(&mut pages);
            pages.iter_mut().for_each(|page| (0..20).for_each(|_| act(page, acts, &words)));
            let late = &mut Vec::new();
            (0..12).for_each(|_| sync_badly(server, &mut pages, messages, late));
            agreed_profile(server, &mut pages)
        });
        assert!(!profiles[0]["games"].as_array().unwrap().is_empty());
        assert!(profiles[0]["kept_lists"].is_array(), "seed {seed}");
        assert!(profiles[0]["levels"].is_array(), "seed {seed}");
        profiles.iter().for_each(|profile| assert_eq!(*profile, profiles[0], "seed {seed}"));
    }
}

#[test]
fn devices_that_play_while_they_sync_badly_end_alike() {
    let words = daily_words();
    for seed in 0..8 {
        let (server, mut pages) = (&mut Server::new(), [1, 2, 3].map(Page::new));
        let (rng, late) = (&mut Rng::for_deal(seed, 0), &mut Vec::new());
        for turn in 0..81 {
            act(&mut pages[turn % 3], rng, &words);
            sync_badly(server, &mut pages, rng, late);
        }
        agreed_profile(server, &mut pages);
    }
}

#[test]
fn a_game_continued_on_two_devices_keeps_the_finds_of_both() {
    let (server, mut pages) = (&mut Server::new(), [1, 2].map(Page::new));
    let id = pages[0].start_bobcat();
    pages[0].guess(&id, "boat");
    server.sync_all(&mut pages);
    ["taco", "abbot"].iter().for_each(|word| drop(pages[0].guess(&id, word)));
    pages[0].play(&id, json!({"move": "quit"}));
    pages[1].guess(&id, "coat");
    server.sync_all(&mut pages);
    for page in &mut pages {
        assert_eq!(page.found(&id), ["abbot", "boat", "coat", "taco"]);
        assert_eq!(warp_totals(page), (json!(1), json!(17)));
    }
}

#[test]
fn a_daily_half_found_on_each_of_two_devices_is_won() {
    let (server, mut pages) = (&mut Server::new(), [1, 2].map(Page::new));
    let words = daily_words();
    for (place, word) in words.iter().enumerate() {
        let id = pages[place % 2].ask(json!({"openDaily": DAY}))["id"].take();
        pages[place % 2].guess(&id, word);
    }
    server.sync_all(&mut pages);
    assert_eq!(pages[1].ask(json!({"openDaily": DAY}))["result"], "won");
    assert_eq!(server.profile()["dailies"][0]["found"], words.len());
}

#[test]
fn a_level_half_found_on_each_of_two_devices_is_won_once_and_opens_the_next() {
    let (server, mut pages) = (&mut Server::new(), [1, 2].map(Page::new));
    for (page, word) in pages.iter_mut().zip(level_words(1)) {
        page.play_level(1, &[word]);
    }
    server.sync_all(&mut pages);
    for page in &mut pages {
        assert_eq!(page.ask(json!({"openLevel": null}))["journey"]["number"], 2);
        assert_eq!(page.ask(json!("me"))["stats"]["weave"]["games"], 1);
    }
}

#[test]
fn a_level_keeps_its_best_stars_and_a_replay_on_another_side_is_another_game() {
    let (server, mut pages) = (&mut Server::new(), [1, 2].map(Page::new));
    let words = level_words(1);
    let helped = [Move::Reveal { row: None, col: None }, Move::guess("cat"), Move::guess("act")];
    server.play(Role::Alone, Plan::level(Language::english(), 1).unwrap(), &helped);
    server.sync_all(&mut pages);
    assert_eq!(pages[0].ask(json!({"openLevel": 1}))["journey"]["best_before"], 2);
    pages[0].play_level(1, &words);
    let id = pages[1].play_level(1, &[]);
    pages[1].play(&id, json!({"move": "quit"}));
    server.sync_all(&mut pages);
    let kept = json!([{"language": "en", "level": 1, "stars": 3, "plays": 2}]);
    assert_eq!(
        [pages[1].profile(), server.profile()].map(|mut it| it["levels"].take()),
        [(); 2].map(|()| kept.clone())
    );
    assert_eq!(pages[1].ask(json!("me"))["stats"]["weave"]["won"], 2);
}

#[test]
fn what_a_reset_or_an_undo_removed_does_not_come_back() {
    let (server, mut pages) = (&mut Server::new(), [1, 2].map(Page::new));
    pages[0].finish_bobcat(&["boat", "taco", "coat"]);
    pages[0].ask(json!({"correct": {"word": "zzz", "verdict": "accept"}}));
    server.sync_all(&mut pages);
    // Even from a device whose clock is a day behind.
    pages[1].now -= 86_400_000;
    pages[1].ask(json!({"resetStatistics": "warp"}));
    pages[1].ask(json!({"undoCorrection": "zzz"}));
    pages[1].finish_bobcat(&["boat"]);
    pages[0].now += 60_000;
    pages[0].finish_bobcat(&["abbot"]);
    let profile = agreed_profile(server, &mut pages);
    assert_eq!(warp_totals(&mut pages[0]), (json!(2), json!(5)));
    assert_eq!(profile["corrections"]["accept"], json!([]));
}

#[test]
fn a_returning_player_finds_what_the_server_had_before_it_synced() {
    let (server, page) = (&mut Server::new(), &mut Page::new(1));
    server.play(Role::Alone, bobcat(), &[Move::guess("boat"), Move::Quit]);
    server.play(Role::Alone, the_daily(), &[Move::guess(&daily_words()[0])]);
    server.sync(page);
    assert_eq!(warp_totals(page), (json!(1), json!(4)));
    assert_eq!(page.ask(json!("me"))["cards_due"], 4);
    assert_eq!(page.ask(json!({"calendar": DAY}))["streak"], 1);
}

#[test]
fn a_game_that_the_server_referees_is_neither_read_nor_changed_under_the_same_id() {
    let (server, page, words) = (&mut Server::new(), &mut Page::new(1), daily_words());
    server.play(Role::Server, the_daily(), &[Move::guess(&words[0])]);
    let refereed = server.profile()["games"].take();
    server.sync(page);
    assert_eq!(page.profile()["games"], json!([]));
    let id = page.ask(json!({"openDaily": DAY}))["id"].take();
    page.guess(&id, &words[1]);
    server.sync(page);
    assert_eq!(
        (page.found(&id), server.profile()["games"].take()),
        (vec![words[1].clone()], refereed)
    );
}

#[test]
fn no_score_from_a_device_reaches_a_shared_board_and_unsound_facts_are_passed_over() {
    let server = &mut Server::new();
    let entry = |name: &str| json!({"name": name, "score": 9000, "at": "2026-01-01T00:00:00Z"});
    let facts = json!([
        {"score": {"id": "a", "board": "top", "entry": entry("Eve")}},
        {"score": {"id": "b", "board": "top", "entry": entry("\u{1b}[2J")}},
        {"high_score": {"at": 1, "game": "warp", "score": i64::MAX}},
        {"level": {"language": "en", "level": 1, "stars": 4, "plays": 1}},
        {"of_a_later_release": 1},
    ]);
    let part = json!({"device": "a", "after": 0, "through": 5, "facts": facts, "received": 0, "more": false});
    server.answer(part.to_string().as_bytes());
    assert_eq!(server.player(Role::Server).shared_board("top").unwrap(), []);
    let profile = server.profile();
    assert_eq!(profile["levels"], Value::Null);
    assert_eq!(
        (profile["scores"].as_array().unwrap().len(), &profile["high_scores"]),
        (1, &json!([]))
    );
}

#[test]
fn whichever_side_loses_everything_gets_it_back_from_the_other() {
    let (server, page) = (&mut Server::new(), &mut Page::new(1));
    // More than one part.
    (0..120).for_each(|_| page.finish_bobcat(&["boat"]));
    let id = page.start_bobcat();
    page.guess(&id, "taco");
    server.sync(page);
    let (new_server, new_page) = (&mut Server::new(), &mut Page::new(2));
    new_server.sync(page);
    new_server.sync(new_page);
    assert_eq!(new_page.profile(), page.profile());
    assert_eq!((new_page.found(&id), warp_totals(new_page).0), (vec!["taco".into()], json!(120)));
}

#[test]
fn a_part_of_the_first_format_brings_a_whole_profile() {
    let (server, page) = (&mut Server::new(), &mut Page::new(1));
    server.answer(include_bytes!("../../../tests/fixtures/3/sync-part.json"));
    server.sync(page);
    assert_has_the_released_profile(page);
}

#[test]
fn a_part_of_the_first_journey_brings_its_stars_and_its_unfinished_level() {
    let (server, page) = (&mut Server::new(), &mut Page::new(1));
    server.answer(include_bytes!("../../../tests/fixtures/5/sync-part.json"));
    server.sync(page);
    assert_has_the_released_journey(page);
}

#[test]
fn a_list_renamed_on_one_device_and_edited_on_another_keeps_both_and_a_deleted_one_stays_so() {
    let (server, mut pages) = (&mut Server::new(), [1, 2].map(Page::new));
    ["a", "b"].iter().for_each(|key| drop(pages[0].save_list(key, "Week", "cat")));
    server.sync_all(&mut pages);
    // Even from a device whose clock is a day behind.
    pages[1].now -= 86_400_000;
    pages[1].save_list("a", "Week", "dog");
    pages[1].ask(json!({"deleteList": "b"}));
    for key in ["a", "b"] {
        pages[0].ask(json!({"labelList": [key, {"name": "Pets"}]}));
    }
    assert_eq!(agreed_profile(server, &mut pages)["kept_lists"].as_array().unwrap().len(), 1);
    let opened = pages[0].ask(json!({"keptList": "a"}));
    assert_eq!((&opened["kept"]["name"], &opened["rows"]), (&json!("Pets"), &json!([["dog", ""]])));
}

#[test]
fn a_part_of_the_first_kept_lists_brings_them_with_their_words() {
    let (server, page) = (&mut Server::new(), &mut Page::new(1));
    server.answer(include_bytes!("../../../tests/fixtures/6/sync-part.json"));
    server.sync(page);
    assert_has_the_released_lists(page);
}

#[test]
fn each_languages_progress_syncs_apart_and_an_unknown_language_is_passed_on() {
    let (mut server, mut pages) = (Server::new(), [Page::new(1), Page::new(2)]);
    assert_eq!(pages[0].ask(json!("me"))["is_new"], true);
    pages[0].finish_bobcat(&["boat"]);
    assert_eq!(pages[0].ask(json!("me"))["is_new"], false);
    pages[0].ask(json!({"changeSetting": {"key": "language", "value": "es"}}));
    let daily = pages[0].ask(json!({"openDaily": "2026-12-24"}));
    assert_eq!(daily["id"], "daily-es-2026-12-24");
    pages[0].guess(&daily["id"], Language::of_code("es").unwrap().dailies().next().unwrap());
    pages[0].play(&daily["id"], json!({"move": "quit"}));
    pages[0].ask(json!({"correct": {"word": "Ñañá", "verdict": "accept"}}));

    // As this release wrote them, which later ones must read.
    let day = json!({"day": {"date": "2026-12-25", "found": 1, "possible": 9}});
    let facts = ["es", "xx", "en"].map(|it| json!({"of_language": {"language": it, "fact": day}}));
    let part = json!({"device": "other", "after": 0, "through": 3, "facts": facts, "received": 0, "more": false});
    server.answer(part.to_string().as_bytes());
    server.sync_all(&mut pages);
    let is_passed_on = |code| {
        pages[1]
            .rows
            .values()
            .any(|row| row.contains(&format!(r#"\"language\":\"{code}\",\"fact"#)))
    };
    assert_eq!(["xx", "en"].map(is_passed_on), [true, false]);

    let page = &mut pages[1];
    assert_eq!(page.ask(json!("me"))["corrections"]["accept"], json!(["ñaña"]));
    assert_eq!(page.ask(json!({"calendar": "2026-12-25"}))["streak"], 2);
    assert_eq!(page.ask(json!({"view": daily["id"]}))["score"], 6);
    assert_eq!(warp_totals(page), (json!(1), json!(6)));
    page.ask(json!({"resetStatistics": "warp"}));
    server.sync_all(&mut pages);
    let page = &mut pages[0];
    assert_eq!(warp_totals(page), (json!(0), Value::Null));
    page.ask(json!({"changeSetting": {"key": "language", "value": null}}));
    assert_eq!(warp_totals(page), (json!(1), json!(4)));
    assert_eq!(page.ask(json!({"calendar": "2026-12-25"}))["streak"], 0);
}

#[test]
fn a_deck_syncs_and_keeps_each_racks_furthest_review() {
    let (mut server, mut pages) = (Server::new(), [Page::new(1), Page::new(2)]);
    let reviews =
        [(0, "aet", "missed"), (1, "aet", "missed"), (1, "aet", "relearned"), (0, "ant", "missed")];
    for (page, rack, outcome) in reviews {
        pages[page]
            .ask(json!({"reviewRack": {"deck": "list:csw", "rack": rack, "outcome": outcome}}));
    }
    server.sync_all(&mut pages);
    for page in &mut pages {
        page.reopen();
        let deck = &page.ask(json!({"decks": START}))["decks"][0];
        assert_eq!((&deck["racks"], &deck["due"]), (&json!(2), &json!(["ant"])));
    }
    assert_eq!(server.profile()["rack_cards"].as_array().unwrap().len(), 2);
}
