//! Hindi, Greek and Spanish data from a release whose tiles were single characters. Each expectation
//! is that release's own answer.

use serde_json::{Value, json};

use crate::released::assert_holds;
use crate::server::Server;
use crate::support::{Home, assert_says};

/// Four finished games, three unfinished ones, their lists and five cards.
const PROFILE: &str = include_str!("../fixtures/scripts/profile.json");
const VIEWS: &str = include_str!("../fixtures/scripts/views.jsonl");
/// Each pack's name, language and text, and the id that its words had as a stored list.
const PACKS: [[&str; 4]; 3] = [
    [
        "hindi",
        "en",
        include_str!("../fixtures/scripts/hindi.txt"),
        "78be74a208b4117bab3e1cc0284b67b4",
    ],
    [
        "greek",
        "en",
        include_str!("../fixtures/scripts/greek.txt"),
        "6ab51a9a18c684392260f05494cb47e6",
    ],
    [
        "spanish",
        "es",
        include_str!("../fixtures/scripts/spanish.txt"),
        "6d500a8216dafe5d00f53d9f4c5d7bc8",
    ],
];

fn imported() -> Home {
    let home = Home::new().with("profile.json", PROFILE);
    home.output("import profile.json", "");
    home
}

#[test]
fn old_records_replay_to_the_same_views() {
    let views = |text: &str| -> Value {
        text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    };
    let replayed = imported().output("replay profile.json --json", "");
    assert_holds(&views(&replayed), &views(VIEWS), "views");
}

#[test]
fn old_games_go_on_with_their_own_tiles_and_folding() {
    let home = imported();
    let saved: [(&str, &[&str]); 3] = [
        ("\ncancion", &["game of Hunt", "A O I C N C N", "CANCIÓN +61", "Final score: 69."]),
        ("\nΘΑΛΑΣΣΑ\nθάλασσα", &["Ά Σ Σ Α Λ Θ Α", "Not that one", "Right! ΘΆΛΑΣΣΑ"]),
        (
            "किताब\nनमस्ते",
            &["Hint: क, 4 blanks", "Letters: ् स त म न े", "Letters: ि क ा त", "score: 145."],
        ),
    ];
    for (moves, phrases) in saved {
        assert_says(&home.output("", format!("c\n{moves}\n/quit\n")), phrases);
    }
}

#[test]
fn old_cards_are_practised_with_whole_letters() {
    let home = imported();
    let cards = |home: &Home| crate::released::export(home)["cards"].as_array().unwrap().clone();
    let due = cards(&home).iter().filter(|card| card["language"] == "en").count();
    let output = home.output("practice", "/skip\n\n".repeat(due));
    assert_says(&output, &["Letters: त बा", "The word was बात."]);
    let reviewed = cards(&home).iter().filter(|card| card["reviews"] == 1).count();
    assert_eq!((reviewed, cards(&home).len()), (3, 5));
}

#[test]
fn old_packs_open_and_stored_lists_keep_their_ids() {
    let home = Home::new();
    std::fs::create_dir(home.path("packs")).unwrap();
    let server = Server::start(&home, "");
    for [name, language, text, id] in PACKS {
        std::fs::write(home.path(&format!("packs/{name}.txt")), text).unwrap();
        let words = text.split_once('\n').unwrap().1;
        let opening = home.views(&format!("sprint --deal-from {name}"), &[]).remove(0);
        assert_holds(
            &opening,
            &json!({"rounds": words.lines().count(), "language": language}),
            name,
        );
        let route = format!("POST /api/lists?language={language}");
        assert_eq!(server.player().send(&route, words).expect(201)["id"], id, "{name}");
    }
}
