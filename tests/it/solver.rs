use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::screen::Terminal;
use crate::server::Server;
use crate::support::{Home, assert_says};

fn home_with_large_list() -> Home {
    let all = std::fs::read_to_string("/usr/share/dict/american-english-large").unwrap();
    let plain: BTreeSet<&str> =
        all.lines().filter(|it| it.bytes().all(|b| b.is_ascii_lowercase())).collect();
    Home::new().with("large", Vec::from_iter(plain).join("\n") + "\n")
}

fn as_sets(output: &str) -> Vec<Vec<&str>> {
    let mut lines: Vec<Vec<&str>> =
        output.lines().map(|line| line.split_whitespace().collect()).collect();
    lines.iter_mut().for_each(|words| words.sort_unstable());
    lines.sort_unstable();
    lines
}

#[test]
fn answers_equal_those_of_debians_an() {
    let home = home_with_large_list();
    for (ours, theirs, lines) in [
        ("solve --exact listen", "-l 1 listen", 5),
        ("solve --min 3 retains", "-w -m 3 retains", 212),
        ("phrase astronomers", "astronomers", 195_456),
        ("phrase --min 3 Clint Eastwood", "-m 3 clinteastwood", 91_303),
        ("phrase --min 3 --max-words 3 william shakespeare", "-m 3 -l 3 williamshakespeare", 3039),
    ] {
        let mut an = Command::new("/usr/games/an");
        let oracle = an.arg("-d").arg(home.path("large")).args(theirs.split(' ')).output().unwrap();
        let expected = String::from_utf8(oracle.stdout).unwrap();
        let output = home.output(&format!("{ours} --words large"), "");
        assert_eq!(output.lines().count(), lines, "{ours}");
        assert!(as_sets(&output) == as_sets(&expected), "{ours}");
        if ours.starts_with("phrase") {
            assert_eq!(
                home.json(&format!("{ours} --words large --count")),
                json!({"count": lines})
            );
        }
    }
}

#[test]
fn a_scanned_file_a_read_file_and_a_pack_give_the_same_words() {
    let home = home_with_large_list();
    let crlf = std::fs::read_to_string(home.path("large")).unwrap().replace('\n', "\r\n");
    let home = home.with("crlf", crlf);
    home.output("words add pack large", "");
    let [scanned, read, pack] = ["large", "crlf", "pack"]
        .map(|it| home.output(&format!("solve zyg?te?s --words {it}"), ""));
    assert!(scanned.contains("zygotes\n"));
    assert!(scanned == read && scanned == pack);
}

#[test]
fn a_scanned_file_and_a_pack_give_the_same_phrases() {
    let home = Home::new().with("list", "hit\nhis\nthis\nshit\nits\nits\ns\nh\nhits\n");
    home.output("words add pack list", "");
    for options in ["", "--clean", "--common", "--min 2", "--include s", "--exclude hit"] {
        let [scanned, indexed] = ["list", "pack"]
            .map(|it| home.output(&format!("phrase this --words {it} {options}"), ""));
        assert_eq!(scanned, indexed, "{options}");
    }
}

#[test]
fn no_word_uses_a_letter_more_often_than_the_rack_has_it() {
    let output = Home::new().output("solve banana", "");
    assert!(output.starts_with("banana\n") && output.contains("\nban\n"));
    for word in output.lines() {
        assert!(
            word.chars().all(|c| word.matches(c).count() <= "banana".matches(c).count()),
            "{word}"
        );
    }
}

#[test]
fn a_blank_scores_nothing() {
    let best = Home::new().json("solve JAZ? --sort points")[0].take();
    assert_eq!(best, json!({"word": "jazz", "points": 19, "blanks": [3], "common": true}));
}

#[test]
fn options_narrow_and_order_the_words() {
    let home = Home::new().with("list", "a at cat cot act coat taco shit this");
    let solve = |options: &str| {
        home.output(&format!("solve {options} --words list"), "").replace('\n', " ")
    };
    assert_eq!(solve("taco"), "coat taco act cat cot at ");
    assert_eq!(solve("taco --min 1 --max 2 --sort alpha"), "a at ");
    assert_eq!(solve("taco --pattern c_t"), "cat cot ");
    assert_eq!(solve("taco --pattern *at"), "coat cat at ");
    assert_eq!(solve("t?c --exact"), "act cat cot ");
    assert_eq!((solve("hits"), solve("hits --clean")), ("shit this ".into(), "this ".into()));
    assert!(!home.output("solve retains --common", "").contains("anestri"));
}

#[test]
fn options_narrow_the_phrases() {
    let home = Home::new().with("list", "dormitory dirty room moor dry moo it or");
    let phrase =
        |options: &str| home.output(&format!("phrase Dormitory! --words list {options}"), "");
    assert_eq!(
        as_sets(&phrase("")),
        as_sets("dormitory\ndirty moor\ndirty room\ndry moor it\ndry room it")
    );
    assert_eq!(phrase("--include dirty --exclude moor --json"), "[\"dirty\",\"room\"]\n");
    assert_eq!(phrase("--include Room --max-words 2"), "room dirty\n");
    assert_eq!(phrase("--include tidy,morro"), "tidy morro\n");
    assert!(phrase("--limit 2").lines().eq(phrase("").lines().take(2)));
    assert_eq!(phrase("--count --min 3"), "3\n");
}

#[test]
fn lengths_and_a_pattern_put_words_in_their_places() {
    let home = Home::new().with("list", "dormitory dirty room moor dry moo it or");
    let phrase =
        |options: &str| home.output(&format!("phrase Dormitory! --words list {options}"), "");
    for lengths in ["4,5", "(4,5)", "4-5", "4 5", "4, 5"] {
        assert_eq!(phrase(&format!("--lengths {lengths}")), "moor dirty\nroom dirty\n");
    }
    for pattern in ["d____ r___", "D?.TÝ-R…", "_____r___ --lengths 5,4"] {
        assert_eq!(phrase(&format!("--pattern {pattern}")), "dirty room\n");
    }
    assert_eq!(phrase("--lengths 2,4,3 --exclude moor --json"), "[\"it\",\"room\",\"dry\"]\n");
    assert_eq!(phrase("--lengths 5,4 --include Romo"), "dirty romo\n");
    assert_eq!(phrase("--lengths 5,4 --limit 1"), "dirty moor\n");
    assert_eq!(phrase("--lengths 3,4,2 --count"), "2\n");
    assert_eq!(home.run("phrase dormitory --words list --lengths 8,1", "").code, 1);
    let spanish = home.output("phrase soñaba --language es --common --pattern __Ñ___", "");
    assert!(spanish.contains("soñaba\n"), "{spanish}");
}

#[test]
fn shapes_that_cannot_be_are_refused_with_the_cause() {
    let home = Home::new();
    for (options, says) in [
        ("--lengths 5,5", &["add up to 10", "letters to 9"][..]),
        ("--pattern d___-r___", &["add up to 8", "text's to 9"]),
        ("--lengths five", &["five", "as in 5,4"]),
        ("--lengths 9,0", &["9,0", "as in 5,4"]),
        ("--pattern z____-____", &["has no", "z"]),
        ("--pattern d____-d___", &["has no", "left for the pattern"]),
        ("--pattern d*", &["cannot have a *"]),
        ("--pattern 5,4", &["digit"]),
        ("--pattern _____-____ --lengths 4,5", &["only one of them"]),
        ("--lengths 5,4 --max-words 1", &["(2)", "(1)", "Leave out"]),
        ("--lengths 5,4 --min 5", &["(4)", "(5)", "Leave out"]),
        ("--lengths 5,4 --include dry", &["no place for", "dry"]),
        ("--lengths 3,6 --include dry,moo", &["no place for", "moo"]),
    ] {
        home.refuses(&format!("phrase dormitory {options}"), says);
    }
}

#[test]
fn a_long_search_shows_its_progress_on_a_terminal_only() {
    let home = Home::new();
    let text = "it is a truth universally acknowledged that a single man in want";
    for options in ["--count", "--count --limit 9000000000000"] {
        Terminal::open(&home, &format!("phrase {text} --common --max-words 6 {options}"))
            .shows("% done, ");
    }
    let ran = home.run("phrase the quick brown fox jumps over --count", "");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

#[test]
fn a_batch_answers_each_line_in_order_on_any_number_of_threads() {
    let home = Home::new();
    let words = include_str!("../../data/words/easy.txt").lines().step_by(9);
    let racks: String = words.map(|word| format!("{word}\n")).collect();
    let [one, many] =
        [1, 5].map(|n| home.output(&format!("solve - --exact --threads {n}"), &racks));
    assert!(one == many && one.lines().count() == racks.lines().count());
    assert!(
        racks.lines().zip(one.lines()).all(|(rack, line)| line.split(' ').any(|word| word == rack))
    );

    let ran = home.run("solve - --exact --common", "dog\n\nqqq\nr2d2\ntac\n");
    assert_eq!((ran.code, ran.out.as_str()), (2, "dog god\n\n\n\nact cat\n"));
    assert_says(&ran.err, &["line 4", "digit"]);
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    let home = Home::new();
    let mut solve = home.command("solve - --exact --common");
    let mut child = solve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"odg\n").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!((answer.as_str(), child.wait().unwrap().code()), ("dog god", Some(0)));
}

#[test]
fn a_long_text_streams_and_stops_quietly_when_the_pipe_closes() {
    let home = Home::new();
    let mut phrase = home.command(
        "phrase the quick brown fox jumps over the lazy dog and then runs far from home today",
    );
    let mut child = phrase.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(100_000).count(), 100_000);
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), &end.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn bad_racks_are_refused_and_no_result_is_status_1() {
    let home = Home::new();
    let longest = "q".repeat(64);
    home.refuses("solve abc1", &["'1' is a digit"]);
    home.refuses("phrase route 66", &["'6' is a digit"]);
    home.refuses("phrase ...", &["no letters"]);
    home.refuses("solve a-b", &["'-' is not a letter"]);
    home.refuses(&format!("solve {longest}?"), &["65", "limit of 64"]);
    home.refuses(&format!("phrase {longest}q"), &["65", "limit of 64"]);
    home.refuses("solve ?????????", &["9 blanks", "limit of 8"]);
    home.refuses("solve abc --min 4 --max 3", &["--min"]);
    home.refuses("phrase dormitory --include cat", &["cat"]);
    assert!(home.output("solve ???????? --exact", "").contains("elephant"));
    for command in ["solve", "phrase"] {
        let ran = home.run(&format!("{command} {longest}"), "");
        assert_eq!((ran.code, ran.out.as_str()), (1, ""));
    }
}

#[test]
fn on_a_terminal_words_are_grouped_and_blanks_marked() {
    let home = Home::new();
    Terminal::open(&home, "solve jaz?")
        .shows("4 letters (")
        .shows("jazZ 19")
        .shows("played by a blank");
}

#[test]
fn the_solver_screen_answers_as_the_player_types() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal
        .shows("Solver and more")
        .press("ajaz?/*zz")
        .shows("/*zz_")
        .shows("jazZ 19")
        .snapshot("solver");
    terminal.press("1").shows("is a digit").press("\x15\tdormitory").shows("dirty room");
    terminal.press("\x15Chloe Balk\rblack").shows("Letters left: ehlo");
    terminal.press("\rhelo\r5,5").shows("10").press("\x7f4").shows("black hole");
    terminal.snapshot_of_rows("solver_phrases", 0..8);
    terminal.press("\tn_w y_rk").shows("0 matches").press("\x0e").shows("New York");
    terminal.press("\t\x15rainy\x0b").shows("bg+rainy");
}

#[test]
fn phrases_are_ranked_and_patterns_matched() {
    let home = Home::new().with("list", "dirty room moor dry it");
    let home = home.with("phrases", "black\nhole\nblack hole\nBlue Moon\nblaze trails\n");
    let output = |arguments| home.output(arguments, "");
    assert_eq!(output("phrase Chloe Balk --best --limit 1 --json"), "[\"black\",\"hole\"]\n");
    assert_eq!(
        output("phrase dormitory --best --words list --lengths 4,5"),
        "room dirty\nmoor dirty\n"
    );
    assert_eq!(output("phrase solo --proper --pattern o__o"), "Oslo\n");
    assert_eq!(output("phrase key worn --proper --pattern ne_y___ --lengths 3,4"), "New York\n");
    assert_eq!(output("match bl* ____ --words phrases --shape lines"), "Blue Moon\nblack hole\n");
    assert_eq!(output("match b_a__ h_l_ --limit 1"), "black hole\n");
    assert_eq!(output("match b…k,h_l_ --limit 1"), "black hole\n");
    Terminal::open(&home, "match zzzzq").shows("nothing fits");
    Terminal::open(&home, "phrase qqq").shows("nothing fits");
    assert_eq!(home.run("match hand j_b --clean", "").code, 1);
    assert_eq!(output("match ?oo? --words list"), "room\nmoor\n");
    home.refuses("match c4t", &["digit"]);
    home.refuses("phrase dormitory --best --lengths 5,5", &["10", "9"]);

    let server = Server::start(&home, "");
    let mut ada = server.player();
    let best = ada.get("/api/phrase/best?text=chloe+balk&include=hole&lengths=5,4").expect(200);
    assert_eq!((&best["phrases"][0], &best["left"]), (&json!("black hole"), &json!("abckl")));
    let found = ada.get("/api/match?pattern=n_w+y_rk&proper=true").expect(200);
    assert_eq!(found["matches"], json!([{"text": "New York", "kind": "name", "common": false}]));
    assert_eq!(ada.get("/api/match?pattern=qu_z").expect(200)["complete"], true);
    assert_eq!(ada.get("/api/match?pattern=shit").expect(200)["total"], 0);
}

#[test]
fn the_server_caps_its_solver_and_can_leave_it_out() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    assert_eq!(
        ada.get("/api/solve?letters=jaz%3F&pattern=*zz").expect(200)["words"][0]["points"],
        19
    );
    let many = ada.get("/api/solve?letters=retains%3F%3F").expect(200);
    assert!(many["words"].as_array().unwrap().len() == 500 && many["total"].as_u64() > Some(500));
    let long = ada.get("/api/phrase?text=pack+my+box+with+five+dozen+liquor+jugs").expect(200);
    assert!(long["phrases"].as_array().unwrap().len() <= 200 && long["complete"] == false);
    assert!(!ada.get("/api/solve?letters=hits").text.contains("shit"));
    ada.get("/api/solve?letters=4").is_error(400, "digit");

    let server = Server::start(&home, "--no-solver");
    for path in
        ["/solver", "/api/solve?letters=cat", "/api/phrase?text=cat", "/api/match?pattern=c_t"]
    {
        server.player().get(path).expect(404);
    }
}
