//! What the targets in fuzz/ do with their bytes. Each panics on a fault.
//!
//! This exists only under `--cfg fuzzing` and in tests, which run every file of fuzz/seeds/.
#![allow(missing_docs, reason = "it is no part of the API")]

use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::api::me::Me;
use crate::device::Device;
use crate::game::{Game, GameKind, Move, MoveKind, Options, Record, Words, games};
use crate::lexicon::{Alphabet, Entries, Language};
use crate::lists::{ParsedList, ReadOptions, Shape, saved};
use crate::local::{board_files, extract, settings_file};
use crate::player::challenge::Challenge;
use crate::player::fsrs::Rating;
use crate::player::platform::Bare;
use crate::player::profile::{Profile, Scope};
use crate::player::storage::{BoardStorage, ProgressStorage, Storage};
use crate::player::sync::{Part, Role};
use crate::player::{Plan, Player, Settings};
use crate::rooms::messages::Request;
use crate::solver::{Query, Rack, Solver};
use crate::store::{MemoryStore, SqlStore};
use crate::terminal::room::RoomUrl;
use crate::terminal::{line, script};

/// 2027-01-15.
const NOW: i64 = 1_800_000_000_000;

/// The first byte chooses among `choices`.
fn choose<'a, T>(choices: &'static [T], bytes: &'a [u8]) -> (&'static T, &'a [u8]) {
    let (&first, rest) = bytes.split_first().unwrap_or((&0, bytes));
    (&choices[usize::from(first) % choices.len()], rest)
}

fn assert_is_usable(entries: &Entries) {
    let (text, lexicon) = (saved::write(entries), entries.lexicon());
    for part in entries.iter().flat_map(|entry| [entry.spelling, entry.clue.unwrap_or_default()]) {
        assert!(!part.contains(char::is_control) && part.trim() == part, "{part:?} is not tidy");
    }
    assert_eq!(saved::write(&saved::read(&text, None)), text, "saving changed the list");
    for word in lexicon.words().take(20).map(|word| word.as_str()) {
        assert!(lexicon.contains(word), "{word:?} was lost");
        let rack = Rack::parse(word, lexicon.alphabet()).expect("a word is a rack");
        let query = Query { min: 1, ..Query::default() };
        assert!(Solver::new(lexicon).words(&rack, &query).any(|found| found.as_str() == word));
    }
    for &kind in GameKind::ALL {
        Game::start(Options::new(kind), Words::new(lexicon.clone()), 0)
            .into_iter()
            .for_each(play_on);
    }
}

/// Makes every kind of move. What the engine records, it must be able to replay.
fn play_on(mut game: Game) {
    let dealt = game.record().deals().next_back().map(|deal| Move::guess(&deal.word));
    for played in dealt.into_iter().chain(MoveKind::ALL.iter().map(|&kind| kind.into())) {
        game.play(game.now().saturating_add(700), &played);
    }
    line::narrate(game.record()).expect("the engine made these events");
}

fn read_list(file: &[u8], alphabet: &'static Alphabet, options: &ReadOptions) {
    if let Ok(parsed) = ParsedList::within(1 << 20, file, alphabet, options) {
        assert_is_usable(&parsed.to_entries());
    }
}

/// Any file: text, tables, Anki, JSON and KVTML.
pub fn word_list(bytes: &[u8]) {
    let (alphabet, file) = choose(Alphabet::all(), bytes);
    read_list(file, alphabet, &ReadOptions::default());
}

/// The same with its choices overruled, by the first three bytes.
pub fn list_options(bytes: &[u8]) {
    const COLUMNS: &[Option<&str>] = &[None, Some("1"), Some("2"), Some("word"), Some("none")];
    let (&shape, rest) =
        choose(&[None, Some(Shape::Words), Some(Shape::Lines), Some(Shape::Pairs)], bytes);
    let (column, rest) = choose(COLUMNS, rest);
    let (clue_column, file) = choose(COLUMNS, rest);
    let (column, clue_column) = (column.map(Into::into), clue_column.map(Into::into));
    let options = ReadOptions { shape, column, clue_column, ..ReadOptions::default() };
    read_list(file, Alphabet::english(), &options);
}

/// A workbook or document, unpacked, since few changes would get past an archive's checksums. Each
/// part is its name, a line end, its content and a form feed.
pub fn office_file(bytes: &[u8]) {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for part in String::from_utf8_lossy(bytes).split('\x0c') {
        if let Some((name, content)) = part.split_once('\n')
            && name.len() < 100
            && archive.start_file(name, stored).is_ok()
        {
            archive.write_all(content.as_bytes()).expect("it is in memory");
        }
    }
    let file = archive.finish().expect("it is in memory").into_inner();
    read_list(&file, Alphabet::english(), &ReadOptions::default());
}

pub fn pack(bytes: &[u8]) {
    assert_is_usable(&saved::read(&String::from_utf8_lossy(bytes), None));
}

pub fn record(bytes: &[u8]) {
    let Ok(record) = serde_json::from_slice::<Record>(bytes) else { return };
    assert_eq!(
        record.replay().is_ok(),
        Game::resume(record, Words::builtin()).map(play_on).is_ok()
    );
}

pub fn profile(bytes: &[u8]) {
    let Ok(profile) = Profile::parse(&String::from_utf8_lossy(bytes)) else { return };
    let store = &mut SqlStore::in_memory().unwrap();
    let player = &mut Player::new("ada", store, &Bare(|| 0), NOW);
    let [once, twice] = [(); 2].map(|()| {
        player.import(&profile, Scope::AllGames).expect("a profile that parses, imports");
        let gathered = player.export(Some(Settings::default()), Scope::AllGames).unwrap();
        serde_json::to_string(&gathered).unwrap()
    });
    assert!(once == twice, "a second import changed something");
    Profile::parse(&once).expect("an export can be imported");
    Me::of(player, true, None).and_then(|_| player.decks(NOW)).unwrap();
    player.calendar(jiff::civil::date(2027, 1, 15)).unwrap();
    for card in player.cards_due().unwrap() {
        player.review(Language::english(), &card.word, Rating::Good).unwrap();
    }
    store.cards("ada").unwrap();
}

pub fn sync(bytes: &[u8]) {
    let checked = || serde_json::from_slice::<Part>(bytes).ok()?.checked().ok();
    let (server, device) = (&mut SqlStore::in_memory().unwrap(), &mut MemoryStore::default());
    // A device merges what a server does, and its games too.
    let sides: [(&mut dyn Storage, _); _] =
        [(server, Role::Server), (device, Role::Device { ranks: false })];
    for (store, role) in sides {
        let player = &mut Player::new("ada", store, &Bare(|| 0), NOW).syncing_as(role);
        let [once, twice] = [(); 2].map(|()| {
            player.answer_part(checked()?).expect("a part that is checked, merges");
            serde_json::to_string(
                &player.export(Some(Settings::default()), Scope::AllGames).unwrap(),
            )
            .ok()
        });
        assert!(once == twice, "a repeated part changed something");
        once.inspect(|profile| drop(Profile::parse(profile).expect("an export can be imported")));
        Me::of(player, true, None).and_then(|_| player.decks(NOW)).unwrap();
    }
}

/// What a browser has kept. Each line is a key's parts between spaces, a tab, and the row.
pub fn device_rows(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let rows = text.lines().filter_map(|line| line.split_once('\t'));
    let rows = Vec::from_iter(rows.map(|(key, row)| (Vec::from_iter(key.split(' ')), row)));
    let mut device = Device::new(|| NOW);
    let mut call = |call: Value| device.call(call.to_string().as_bytes(), &mut Vec::new());
    call(json!({"load_rows": {"starts": [[]], "rows": rows}}));
    let reads = [
        json!({"decks": NOW}),
        json!({"calendar": "2027-01-15"}),
        json!({"activity": {"date": "2027-01-15"}}),
    ];
    let views = rows.iter().filter(|it| it.0[0] == "games").map(|it| json!({"view": it.0.last()}));
    for request in ["me", "journey", "keptLists", "nextPart", "export"]
        .map(Value::from)
        .into_iter()
        .chain(reads)
        .chain(views)
    {
        call(json!({"request": {"now": NOW, "entropy": [0, 0], "request": request}}));
    }
}

pub fn board_file(bytes: &[u8]) {
    let store = &mut SqlStore::in_memory().unwrap();
    for score in board_files::parse(&String::from_utf8_lossy(bytes)).unwrap_or_default() {
        store.add_score("board", &score, None).unwrap();
    }
    store.best_scores("board", 10).unwrap();
}

pub fn settings(bytes: &[u8]) {
    if let Ok(settings) = settings_file::parse(Path::new(""), &String::from_utf8_lossy(bytes)) {
        GameKind::ALL.iter().for_each(|&game| games::check(&settings.options(game)).unwrap());
    }
}

pub fn code(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(url) = RoomUrl::parse(&text) {
        assert_eq!(RoomUrl::parse(&url.to_string()).unwrap().to_string(), url.to_string());
    }
    // Few changes get past a code's check, so each is tried with a sound one too.
    for code in [Challenge::with_check(1, bytes), Challenge::with_check(2, bytes), text.into()] {
        Plan::challenge(&code).and_then(|plan| plan.unsaved_game(0)).into_iter().for_each(play_on);
    }
}

pub fn moves(bytes: &[u8]) {
    let (&kind, lines) = choose(GameKind::ALL, bytes);
    let options = Options { deal: vec!["bobcat".into()], ..Options::new(kind) };
    let game = Game::start(options, Words::builtin(), 0).unwrap();
    script::run(game, lines, std::io::sink()).unwrap();
    let _ = serde_json::from_slice::<Request>(lines);
}

pub fn source(bytes: &[u8]) {
    let (&syntax, source) = choose(extract::Syntax::ALL, bytes);
    extract::declared_names(&String::from_utf8_lossy(source), syntax);
}

#[test]
fn every_seed_and_kept_find_passes() {
    type Target = fn(&[u8]);
    let targets: [(_, Target); _] = [
        ("word_list", word_list),
        ("list_options", list_options),
        ("office_file", office_file),
        ("pack", pack),
        ("record", record),
        ("profile", profile),
        ("board_file", board_file),
        ("settings", settings),
        ("code", code),
        ("moves", moves),
        ("source", source),
        ("sync", sync),
        ("device_rows", device_rows),
    ];
    for (name, target) in targets {
        for file in Path::new("fuzz/seeds").join(name).read_dir().unwrap() {
            let path = file.unwrap().path();
            println!("{}", path.display());
            target(&std::fs::read(path).unwrap());
        }
    }
}

/// A few steps of fuzzing that need no fuzzer: each seed with pieces of itself cut out or moved.
#[test]
fn the_readers_of_lists_survive_spliced_seeds() {
    use crate::lexicon::raw::mix;

    let rounds = std::env::var("WORDTWIRL_SPLICES").map_or(20, |it| it.parse().unwrap());
    let targets = [word_list as fn(&[u8]), list_options, office_file, pack];
    for (name, target) in
        ["word_list", "list_options", "office_file", "pack"].into_iter().zip(targets)
    {
        for file in Path::new("fuzz/seeds").join(name).read_dir().unwrap() {
            let seed = std::fs::read(file.unwrap().path()).unwrap();
            for round in 0..rounds {
                let (mut bytes, mut state) = (seed.clone(), round);
                let mut below = |limit: usize| {
                    state = mix(state + 1) >> 1;
                    state as usize % limit
                };
                for _ in 0..=below(4) {
                    let (from, to) = (below(seed.len()), below(bytes.len() + 1));
                    let piece = &seed[from..seed.len().min(from + below(12))];
                    bytes.splice(to..bytes.len().min(to + below(3)), piece.iter().copied());
                }
                let outcome = std::panic::catch_unwind(|| target(&bytes));
                assert!(outcome.is_ok(), "{name}: {:?}", String::from_utf8_lossy(&bytes));
            }
        }
    }
}

/// Random bytes seldom turn one JSON value into an extreme one and leave the rest sound.
#[test]
fn every_value_of_the_json_seeds_can_be_extreme() {
    let value = regex::Regex::new(r#"[:\[,](-?[\d.]+|"[^"]*")[,\]}]"#).unwrap();
    let numbers = [
        "0",
        "-1",
        "4294967295",
        "9223372036854775807",
        "-9223372036854775808",
        "18446744073709551615",
        "1e308",
    ];
    let texts = [r#""""#, r#""é""#, r#""9999-12-31""#, r#""-009999-01-01""#];
    let targets = [record as fn(&[u8]), profile, sync, device_rows];
    for (name, target) in ["record", "profile", "sync", "device_rows"].into_iter().zip(targets) {
        for file in Path::new("fuzz/seeds").join(name).read_dir().unwrap() {
            let seed = std::fs::read_to_string(file.unwrap().path()).unwrap();
            for old in value.captures_iter(&seed).map(|found| found.get(1).unwrap()) {
                for new in if old.as_str().starts_with('"') { &texts[..] } else { &numbers } {
                    let (before, after) = (&seed[..old.start()], &seed[old.end()..]);
                    let changed = [before, new, after].concat();
                    let outcome = std::panic::catch_unwind(|| target(changed.as_bytes()));
                    assert!(outcome.is_ok(), "{changed}");
                }
            }
        }
    }
}
