//! Meanings, clues, the daily, challenges and practice.

use serde_json::{Value, json};
use wordtwirl::game::{Move, MoveKind, Outcome, Words};

use crate::screen::{ESC, Terminal};
use crate::server::{Server, bobcat};
use crate::support::{Home, assert_says, guess, own, start, unscramble};

fn code_in(output: &str) -> &str {
    output.lines().find_map(|line| line.strip_prefix("wordtwirl challenge ")).unwrap()
}

fn last_view(output: &str) -> Value {
    serde_json::from_str(output.lines().last().unwrap()).unwrap()
}

#[test]
fn define_gives_senses_bases_and_near_words() {
    let home = Home::new();
    assert_says(&home.output("define Ran", ""), &["ran: past of run", "verb: "]);
    assert_says(&home.output("define peru", ""), &["South America"]);
    assert_eq!(home.json("define boats")["form"]["base"], "boat");
    let unknown = home.run("define freind", "");
    assert_eq!((unknown.code, unknown.out.as_str()), (1, ""));
    assert_says(&unknown.err, &["Did you mean friend"]);
    assert_says(&home.run("define anestri", "").err, &["real word"]);
}

#[test]
fn a_clue_costs_two_and_is_to_a_new_unfound_word() {
    let mut game = start(json!({"game": "warp"}), own("bobcat boat coat tobac"));
    guess(&mut game, "boat");
    // "Tobac" has no meaning, so it gives all its letters but the last.
    let views = [(); 6].map(|()| game.play(0, &Move::Clue));
    assert_eq!(views.each_ref().map(|view| view.score), [2, 0, -1, -2, -3, -3]);
    assert_eq!(views[4].message, "begins with TOBA (5)");
    assert_eq!((views[5].outcome, views[4].allows(MoveKind::Clue)), (Outcome::Refused, false));
    let left = guess(&mut game, "coat");
    assert_eq!(left.clues.iter().map(|clue| clue.length).collect::<Vec<_>>(), [6, 5]);
    assert_eq!(
        json!(left.initials),
        json!([
            {"letter": "b", "tile": "b", "length": 6, "left": 1},
            {"letter": "t", "tile": "t", "length": 5, "left": 1},
        ])
    );

    let mut hunt = start(json!({"game": "hunt"}), Words::builtin());
    hunt.play(0, &Move::Clue);
    let paused = hunt.play(0, &Move::Pause);
    assert!(paused.score == -2 && paused.clues.is_empty() && paused.initials.is_empty());
}

#[test]
fn line_mode_gives_clues_the_table_and_meanings() {
    let output = Home::new().output("play warp --deal bobcat", "boat\n/define\n/table\n/clue\n");
    assert_says(
        &output,
        &["boat: noun: a small vessel", "B: 1 of 6 letters.", "Clue: ", "letters). Score: 2."],
    );
}

#[test]
fn a_date_has_the_same_tiles_in_every_front_end() {
    let home = Home::new();
    let end = last_view(&home.output("daily --date 2026-01-01 --script", r#"{"move": "quit"}"#));
    assert_eq!(end["original"], "merely");
    assert!(!home.path("wordtwirl.db").exists());
    let server = Server::start(&home, "");
    let mut ada = server.player();
    assert_eq!(
        ada.send("POST /api/daily", json!({"date": "2026-01-01"})).expect(201)["letters"],
        end["letters"]
    );
    ada.send("POST /api/daily", json!({"date": "9999-01-01"})).expect(400);
    home.refuses("daily --date 1/2/2026", &["YYYY-MM-DD"]);
    home.refuses("daily --date 2026-02-30", &["YYYY-MM-DD"]);
    home.refuses("daily --date 2025-12-31", &["2026-01-01"]);
}

#[test]
fn a_daily_keeps_its_progress_and_shares_no_letter() {
    let home = Home::new();
    home.output("words never merely", "");
    let first = home.output("daily --date 2026-01-01", "merely\n/quit\n");
    assert_says(
        &first,
        &[
            "MERELY +6",
            "Wordtwirl 2026-01-01: 1/",
            "wordtwirl daily --date 2026-01-01\n",
            "The next daily comes in",
        ],
    );
    assert!(!first.contains("Missed") && !first.lines().last().unwrap().contains("merely"));
    assert_says(
        &home.output("daily --date 2026-01-01", "rely\n"),
        &["Found: merely.", "Score: 10."],
    );
    assert_says(
        &home.output("daily --date 2026-01-01", "/solve\n"),
        &["Missed", "Final score: 10."],
    );
    assert_eq!(home.json("daily --list")["days"][0]["found"], 2);
}

#[test]
fn each_player_has_their_own_daily_and_streak() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut bob) = (server.player(), server.player());
    for (date, word) in [("2026-01-01", "merely"), ("2026-01-02", "spritz")] {
        let view = ada.send("POST /api/daily", json!({"date": date})).expect(201);
        assert_eq!(
            bob.send("POST /api/daily", json!({"date": date})).expect(201)["id"],
            view["id"]
        );
        ada.guess(&view, word).expect(200);
        assert_eq!(ada.send("POST /api/daily", json!({"date": date})).expect(201)["score"], 6);
        assert_eq!(bob.fetch(&view).expect(200)["score"], 0);
    }
    assert_eq!(
        [&mut ada, &mut bob]
            .map(|it| it.get("/api/daily?date=2026-01-03").expect(200)["streak"].take()),
        [2, 0]
    );
}

#[test]
fn the_local_date_picks_the_daily_and_a_new_time_zone_keeps_the_streak() {
    let home = Home::new();
    let in_zone = |zone: &str, arguments: &str, input: &str| {
        let mut command = assert_cmd::Command::from_std(home.command(arguments));
        String::from_utf8(command.env("TZ", zone).write_stdin(input).unwrap().stdout).unwrap()
    };
    let word = |zone| {
        last_view(&in_zone(zone, "daily --script", r#"{"move": "quit"}"#))["original"].take()
    };
    let (east, west) = ("EEE-14", "WWW12");
    assert_ne!(word(east), word(west));
    in_zone(east, "daily", word(east).as_str().unwrap());
    assert_says(&in_zone(west, "daily --list", ""), &["streak\t1\n"]);
}

#[test]
fn a_challenge_from_the_terminal_is_played_on_the_server() {
    let home = Home::new();
    let output = home
        .output("play unscramble --deal lamp,python --timer 45", "lamp\n/next advanced\npython\n");
    let server = Server::start(&home, "");
    let (mut ada, path) =
        (server.player(), format!("/api/challenges/{}", code_in(&output).to_lowercase()));
    assert_eq!(
        ada.get(&path).expect(200),
        json!({"game": "unscramble", "score_to_beat": 5, "language": "en"})
    );
    let mut view = ada.send(&format!("POST {path}"), "").expect(201);
    assert_eq!((&view["total_ms"], &view["code"]), (&json!(45_000), &Value::Null));
    view = ada.guess(&view, "lamp").expect(200);
    view = ada.make(&view, "next").expect(200);
    view = ada.guess(&view, "python").expect(200);
    assert_eq!((&view["score"], &view["result"]), (&json!(5), &json!("finished")));
}

#[test]
fn a_challenge_from_the_server_is_played_in_the_full_screen() {
    let host = Home::new();
    let server = Server::start(&host, "");
    let mut ada = server.player();
    let opening = ada.start(bobcat());
    let view = ada.guess(&opening, "boat").expect(200);
    let end = ada.make(&view, "quit").expect(200);
    let code = end["code"].as_str().unwrap();
    assert!(code.len() <= 14, "{code}");

    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Solver and more").press("e").shows("paste the code").snapshot("challenge_code");
    terminal.press(code).press("7\r").shows("has a mistake").press("\x7f\r").shows("To beat 4");
    terminal
        .press("bobcat\r")
        .press(ESC)
        .shows("Keep playing")
        .press("\r")
        .shows("You beat their 4!");
    terminal.press("@").shows("wordtwirl challenge 1");
    assert_says(
        &home.output(&format!("challenge {}/challenge/{code}", server.url), ""),
        &["Score to beat: 4."],
    );
}

#[test]
fn a_code_keeps_a_word_that_the_dictionary_lacks_and_own_lists_give_none() {
    let home = Home::new().with("list", "bobcat");
    home.output("words accept tobacz", "");
    let output = home.output("play warp --deal tobacz", "");
    assert_says(
        &Home::new().output(&format!("challenge {}", code_in(&output)), "tobacz\n"),
        &["TOBACZ +6"],
    );
    assert!(!home.output("play warp --deal-from list", "").contains("challenge"));
}

#[test]
fn missed_words_are_practised_once_a_day_with_their_meanings() {
    let home = Home::new();
    assert_eq!(home.run("practice", "").code, 1);
    home.output("play sprint --deal tiger,zebra,camel", "/skip\nzebra\n");
    assert_says(&home.output("", ""), &["Practice: 2 words due."]);
    assert_says(&home.output("practice", "/skip\n"), &["Word 1 of 2", "The word was", ": noun: "]);

    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Practice, 1 due").press("p").shows("Show me");
    let word = unscramble(&terminal.tiles());
    terminal.press(&word).shows("PERFECT").shows("noun: ");
    // An Enter that follows the last word at once belongs to that word.
    std::thread::sleep(std::time::Duration::from_secs(2));
    terminal.press("\r").shows("Practice, 0 due");
    assert_eq!(home.json("stats")["unscramble"]["games"], 0);
}

#[test]
fn the_full_screen_plays_a_daily_with_its_aids() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "daily --date 2026-01-01");
    terminal.shows("Daily 2026-01-01").press("rely\r#").shows("Words left").snapshot("table");
    terminal.press("\r!").shows("Score 2").click("rely").shows("Meanings").snapshot("meanings");
    terminal.press("\r@").shows("Wordtwirl 2026-01-01: 1/").snapshot("share");
    terminal.press("\r").press(ESC).shows("Give up").press("\r").shows("Daily").shows("Settings");
    Terminal::open(&home, "daily --date 2026-01-01").shows("Score 2");
}
