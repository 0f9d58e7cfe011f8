use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use super::{Client, Reply, Server, solution};
use crate::support::{Home, assert_says};

const BOARD: &str = "wordscramble_random_30s";

fn home_with_old_board(entries: &Value) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path(&format!("old/{BOARD}"))).unwrap();
    home.with(&format!("old/{BOARD}/highscores.json"), format!("\u{feff}{entries}"))
}

fn enter(player: &mut Client, game: &Value, name: &str) -> Reply {
    player.send("POST /api/highscores", json!({"id": game["id"], "name": name, "score": 9999}))
}

#[test]
fn only_a_players_own_ranked_game_is_entered_and_only_once() {
    let old: Vec<Value> =
        (1..=7).map(|n| json!({"name": "Old", "score": n * 100, "date": "2020-01-01"})).collect();
    let home = home_with_old_board(&json!(old));
    home.output("scores import old", "");
    let server = Server::start(&home, "");
    let (mut ada, mut bob) = (server.player(), server.player());
    let ranked = json!({"game": "sprint", "timer": 30});
    let score_40 = |player: &mut Client, options: &Value| {
        let opening = player.start(options.clone());
        player.guess(&opening, &solution(&opening)).expect(200)
    };
    let games = [(); 3].map(|()| score_40(&mut ada, &ranked));
    let bobs = score_40(&mut bob, &ranked);
    let seeded = score_40(&mut ada, &json!({"game": "sprint", "timer": 30, "seed": 1}));
    let dealt = score_40(&mut ada, &json!({"game": "sprint", "timer": 30, "deal": ["lamp"]}));
    let left = score_40(&mut ada, &ranked);
    ada.make(&left, "quit").expect(200);
    let scoreless = ada.start(ranked);
    enter(&mut ada, &games[0], "Early").is_error(409, "not ranked");
    thread::sleep(Duration::from_secs(30));

    for unranked in [&seeded, &dealt, &left] {
        enter(&mut ada, unranked, "Ada").is_error(409, "not ranked");
    }
    enter(&mut ada, &scoreless, "Ada").is_error(409, "top 10");
    enter(&mut bob, &games[0], "Bob").is_error(404, "no such game");
    for (name, cause) in [
        ("a".repeat(25), "24 characters"),
        ("A\u{202e}da".into(), "direction"),
        ("A\x1b[2J".into(), "control"),
        ("BigShit99".into(), "blocked"),
    ] {
        enter(&mut ada, &games[0], &name).is_error(400, cause);
    }
    assert_eq!(ada.fetch(&games[0]).expect(200)["qualifies"], 8);
    let name = "<b>Scunthorpe</b>'; --é=";
    assert_eq!(enter(&mut ada, &games[0], name).expect(201)["rank"], 8);
    for again in [name, ""] {
        assert_eq!(enter(&mut ada, &games[0], again).expect(201)["rank"], 8);
    }
    enter(&mut ada, &games[0], "Again").is_error(409, "already");
    enter(&mut bob, &bobs, "").expect(201);
    enter(&mut ada, &games[1], " ").expect(201);
    enter(&mut ada, &games[2], "Tied").is_error(409, "top 10");

    let board = ada.get(&format!("/api/highscores?game={BOARD}")).expect(200);
    let last: Vec<_> =
        (7..10).map(|i| &board["scores"][i]).map(|it| json!([it["name"], it["score"]])).collect();
    assert_eq!(json!(last), json!([[name, 40], ["Anonymous", 40], [name, 40]]));
    let mut check =
        |score| ada.get(&format!("/api/highscores/check?game={BOARD}&score={score}")).expect(200);
    assert_eq!(check(40), json!({"qualifies": false, "rank": null}));
    assert_eq!(check(41), json!({"qualifies": true, "rank": 8}));

    home.refuses(&format!("scores remove {BOARD} 8 --language es"), &["_es", "no rank 8"]);
    home.output(&format!("scores remove {BOARD} 8"), "");
    enter(&mut ada, &games[0], "Back").is_error(409, "already");
}

#[test]
fn boards_move_between_hosts_as_files() {
    let home = home_with_old_board(&json!([
        {"name": "Zed", "score": 90, "date": "2020-05-01"},
        {"name": "=1+1", "score": 90, "date": "2020-05-01"},
        {"Name": "Ada", "Score": 120, "Date": "2021-03-04T05:06:07.1234567+01:00"},
        {"name": "Nil", "score": 0, "date": "2020-05-01 10:00:00"},
    ]));
    assert_eq!(home.run("scores", "").code, 1);
    let first = home.run("scores import old", "");
    assert_says(&(first.out + &first.err), &["Added 3 scores", "left out 1"]);
    assert_says(&home.output("scores import old", ""), &["Added 0 scores; 3 already"]);
    let listing = home.output(&format!("scores list {BOARD}"), "");
    assert_says(&listing, &["1\t120\t2021-03-04\tAda\n", "Zed\n", "=1+1\n"]);

    home.output("scores export new", "");
    home.output("scores import new --database sqlite:other.db", "");
    assert_eq!(
        home.output("scores --json --database other.db", ""),
        home.output("scores --json", "")
    );
    home.refuses(&format!("scores remove {BOARD} 4"), &["no rank 4", "scores list"]);
}

#[test]
fn a_bad_board_file_imports_nothing() {
    let home = home_with_old_board(&json!([
        {"name": "Ada", "score": 90, "date": "2020-05-01"},
        {"name": "Bob", "score": 80, "date": "1/2/2020"},
    ]));
    home.refuses("scores import old", &["highscores.json", "1/2/2020", "2026-01-31"]);
    home.refuses("scores import .", &["no <board>/highscores.json"]);
    assert_eq!(home.run("scores", "").code, 1);
}
