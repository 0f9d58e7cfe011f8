use std::time::Duration;
use std::{fs, thread};

use super::{DOWN, ESC, RIGHT, Terminal, home_with_words};
use crate::support::{Home, assert_says, unscramble};

fn play(home: &Home, options: &str) -> Terminal {
    let mut terminal = Terminal::open(home, &format!("play {options} --words words.txt --seed 1"));
    terminal.shows("Esc Exit");
    terminal
}

/// Starts a ranked Sprint and solves its first word.
fn score_40(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, "play sprint --timer 30");
    let word = unscramble(&terminal.shows("Esc Exit").tiles());
    terminal.press(&word).press("\r").shows("Score 40");
    terminal
}

#[test]
fn unscramble_is_played_to_its_end() {
    let home = home_with_words();
    let mut terminal = play(&home, "unscramble --deal lamp,python");
    terminal.press("lapm").shows("Not that one").press("\x7f\x7fmp").shows("Right! LAMP +1");
    terminal.press(RIGHT).press(RIGHT).shows("[advanced]").snapshot("unscramble_between");
    terminal.press("\r py").shows("P Y _").shows("1 hint left").snapshot("unscramble");
    terminal.press("\t").shows("P A U S E D").snapshot("unscramble_paused");
    terminal.press("\tthon").shows("Score 4   High score 4");
    terminal.press(ESC).shows("Save for later").snapshot("exit");
    terminal.press("\r").shows("PERFECT").snapshot("unscramble_over");
}

#[test]
fn warp_is_won_by_keys_and_mouse() {
    let home = home_with_words();
    let mut terminal = play(&home, "warp --deal bobcat");
    for tile in ["│  B", "│  O", "│  A", "│  T"] {
        terminal.click(tile);
    }
    terminal.shows("B O A T _").click("Submit").shows("+4  Score 4");
    terminal.press("WW\r").shows("-5  Score -1").press("taco\rco").shows("C O _").snapshot("warp");
    terminal.press("?").shows("Shuffle the tiles").snapshot("help");
    terminal.press("\r").press("at\r").shows("★  New rank: Sharp!  ★");
    terminal.press("abbot\rbobcat\r").shows("YOU WON").snapshot("warp_won");
    terminal.press("-").shows("felt unfair").snapshot("never").press(ESC).shows("New game");
    terminal.press("\r").shows("Score 0   High score 18");
}

#[test]
fn sprint_is_played_to_its_end() {
    let home = home_with_words();
    let mut terminal = play(&home, "sprint --deal tiger,zebra,house --timer off");
    terminal.press("tiger\r").shows("Correct! TIGER = 50 pts").shows("word 2 of 20");
    terminal.press(" ze").shows("Z E _").snapshot("sprint");
    terminal.press("\t").shows("The word was ZEBRA").press(&"\t".repeat(18)).shows("FINISHED");
    terminal.snapshot("sprint_over");
}

#[test]
fn hunt_narrows_its_list_and_ends_with_the_answers() {
    let home = home_with_words();
    let mut terminal = play(&home, "hunt --deal decimal");
    terminal.press("ice\rmad\rdecimal\rmile\r").shows("▸mile 6").snapshot("hunt");
    terminal.press("m").lacks("ice 5").shows("mad 6").press("\x15").shows("ice 5");
    terminal.press("\x07").shows("Keep playing").press("\r").lacks("Keep playing");
    terminal.press("\x07y").shows("WELL PLAYED").shows("[All time]").snapshot("hunt_over");
    terminal.press("\x12").shows("Keep them").snapshot("reset").press("y").shows("0 of 0");
}

#[test]
fn a_ranked_sprint_asks_for_a_name() {
    let home = Home::new();
    let mut terminal = score_40(&home);
    terminal.shows("Saving as Anonymous").snapshot_of_rows("name_dialog", 9..24);
    // Keys are ignored for a moment after time runs out.
    thread::sleep(Duration::from_secs(1));
    terminal.press("shit").lacks("Saving as").press("\r").shows("blocked word");
    terminal.press("\x15Ada?\r").shows("1▸ Ada?").shows("New game");
    assert_says(&home.output("scores", ""), &["wordscramble_random_30s\t1\t40", "Ada?"]);
}

#[test]
fn a_sprint_that_ran_out_while_closed_keeps_its_score_under_the_last_name() {
    let home = Home::new();
    drop(score_40(&home));
    home.wait_an_hour();

    rusqlite::Connection::open(home.path("wordtwirl.db"))
        .and_then(|it| it.execute("INSERT INTO players (id, name) VALUES ('local', 'Bob')", []))
        .unwrap();
    assert!(!home.output("", "").contains("Continue"));
    assert_says(&home.output("scores", ""), &["\t1\t40", "Bob"]);

    drop(score_40(&home));
    home.wait_an_hour();
    Terminal::open(&home, "").shows("Unscramble").lacks("Continue Sprint");
    assert_says(&home.output("scores", ""), &["\t1\t40", "Bob", "\t2\t40", "Bob"]);
    assert_eq!(home.json("stats")["sprint"]["games"], 2);
}

#[test]
fn a_killed_game_comes_back_paused_even_without_its_list() {
    let home = home_with_words();
    play(&home, "hunt --deal decimal --timer 3000").press("ice\rmad\r").shows("Score 11");
    fs::remove_file(home.path("words.txt")).unwrap();
    home.wait_an_hour();
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Continue Hunt").snapshot("menu_with_saved_game");
    terminal.press("\r").shows("P A U S E D").shows("2 of 10 words").snapshot("hunt_paused");
    terminal.press("\tlid\r").shows("Score 15");
    terminal.press(ESC).shows("Save for later").press("s").shows("Continue Hunt");
    terminal.press("x").shows("see the answers?").press("\r").lacks("see the answers?");
    terminal
        .press("xy")
        .shows("WELL PLAYED")
        .press(ESC)
        .shows("Solver and more")
        .lacks("Continue Hunt");
    assert_eq!(home.json("stats")["hunt"]["total_score"], 15);
}

#[test]
fn two_copies_on_one_game_lose_no_word() {
    let home = home_with_words();
    let mut first = play(&home, "warp --deal bobcat");
    first.press("boat\r").shows("Score 4");
    let mut second = Terminal::open(&home, "");
    second.shows("Continue Warp").press("ccoat\r").shows("Score 8");
    first.press("taco\r").shows("Score 12");
    second.press("abbot\r").shows("Score 17");
}

#[test]
fn the_menu_leads_to_every_screen_and_saves_its_choices() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Unscramble").snapshot("menu");
    terminal.press("o").shows("▸ Anagram solver").snapshot("menu_tools").press(ESC);
    terminal.shows("▸ Solver and more").press(&DOWN.repeat(2)).shows("▸ Start the journey");
    terminal
        .press(&DOWN.repeat(4))
        .press(RIGHT)
        .press("\t")
        .shows("‹ 90 s ›")
        .snapshot("menu_sprint");
    terminal.press("\r").shows("animals · word 1").press(ESC).shows("Keep playing").press("\r");
    terminal
        .shows("GAME OVER")
        .press(ESC)
        .shows("Solver and more")
        .press("t")
        .shows("[Unscramble]");
    terminal.click("Sprint").shows("0 of 1").snapshot("statistics");
    terminal.press(ESC).shows("Settings").press("s").click("Tick sound").shows("▸ Tick sound");
    terminal.snapshot("settings").press("qq");
    assert_eq!(terminal.exit_code(), 0);
    let saved = fs::read_to_string(home.path("settings.toml")).unwrap();
    assert_says(&saved, &["tick_sound = true", "category = \"animals\"", "timer = 90"]);
}

#[test]
fn a_pack_is_played_from_the_menu_and_corrections_are_made_and_undone() {
    let home = Home::new().with("week.txt", "Cafés, façade");
    home.output("words add week3 week.txt", "");
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("‹ built-in ›").press("w").shows("‹ week3 ›").press("2").shows("Esc Exit");
    terminal
        .press("fac\u{327}ade\r")
        .shows("▸façade")
        .press("cafa\r")
        .shows("Accept CAFA")
        .press("+");
    terminal
        .shows("Bonus word: CAFA")
        .press(ESC)
        .shows("Keep playing")
        .press("\r")
        .shows("WELL PLAYED");
    terminal.press("-fade").shows("felt unfair").press("\r").shows("never be asked");
    terminal.press("\r").shows("New game").press(ESC).shows("Solver and more").press("m");
    terminal.shows("never asked").snapshot("corrections").press("u").lacks("fade").press("q");
    terminal.shows("Settings").press("s").click("Extra pack week3").press("qq").exit_code();
    assert_eq!(home.output("words corrections", ""), "accept\tcafa\n");
    assert_eq!(home.output("settings get hunt.packs", ""), "[\"week3\"]\n");
}

#[test]
fn a_race_is_joined_played_and_started_again() {
    let home = home_with_words();
    let server = crate::server::Server::start(&home, "");
    let setup =
        serde_json::json!({"game": "warp", "claim": true, "timer": "off", "deal": ["bobcat"]});
    let mut ada = server.host(setup);
    let mut terminal = Terminal::open(&home, &format!("join {}/rooms/{}", server.url, ada.code));
    terminal.shows("Your name:").press("ada\r").shows("has that name").press("Bo\r");
    terminal.shows("Ada (host)").shows("Waiting for the host");
    ada.order("start").reach("racing").guess("boat");
    terminal.shows("×boat").press("boat\r").shows("Ada got BOAT first");
    terminal.press("abbot\r").shows("Place 1 of 2");
    ada.order("leave");
    terminal.press("coat\rtaco\rbobcat\r").shows("YOU WON");
    ada.succeed(serde_json::json!({"type": "join", "name": "Ada"})).order("start");
    terminal
        .shows("Place 1 of 2")
        .shows("Score 0")
        .press("\x1b")
        .shows("goes on without you")
        .press("l");
    assert_eq!(terminal.exit_code(), 0);
    ada.until(|it| it.room["members"].as_array().unwrap().len() == 1);
}

#[test]
fn every_saved_game_can_be_reached() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    for (key, game) in [("2", "Warp"), ("4", "Hunt"), ("1", "Unscramble")] {
        terminal
            .shows("Solver and more")
            .press(key)
            .shows("Esc Exit")
            .press(ESC)
            .shows("Save for later");
        terminal.press("s").shows(&format!("Continue {game}"));
    }
    terminal.lacks("Continue Warp").press(&"\x1b[A".repeat(3)).shows("Other saved games");
    terminal.press("\x1b[C").shows("Continue Warp");
}
