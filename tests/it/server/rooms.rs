use std::thread;

use serde_json::{Value, json};

use super::Server;
use super::socket::Socket;
use crate::support::{Home, assert_says};

const BOBCAT: [&str; 5] = ["abbot", "boat", "bobcat", "coat", "taco"];

/// Ada and Bo, with their race started.
fn race(server: &Server, setup: Value) -> [Socket; 2] {
    let mut ada = server.host(setup);
    let mut bo = server.guest(&ada.code, "Bo");
    ada.order("start");
    assert!(ada.view.is_null() && ada.room["letters"].is_null(), "{}", ada.transcript);
    ada.reach("racing");
    bo.reach("racing");
    [ada, bo]
}

#[test]
fn a_race_has_the_same_deals_live_standings_and_one_clock() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut ada, mut bo] =
        race(&server, json!({"game": "hunt", "timer": 12, "deal": ["decimal"]}));
    assert_eq!(ada.view["letters"], bo.view["letters"]);
    assert_eq!(bo.guess("decimal")["message"], "DECIMAL +62, the original word");
    assert_eq!(bo.view["total_ms"], 12_000);
    assert_eq!(bo.make("pause")["outcome"], "refused");
    assert_eq!(ada.guess("decimal")["outcome"], "correct");
    assert_eq!(ada.standings(), "1 Bo 62, 1 Ada 62");
    ada.guess("zzz");
    bo.until(|it| it.standings() == "1 Bo 62, 2 Ada 61").reach("results");
    assert_eq!((&bo.view["result"], &bo.view["original"]), (&json!("timeout"), &json!("decimal")));
    bo.fail(bo.next_move("guess", "ice"), "not running");

    let late = bo.next_move("guess", "ice");
    ada.succeed(json!({"type": "configure", "setup": {"game": "sprint"}})).order("start");
    assert_eq!(bo.reach("racing").standings(), "1 Ada 0, 1 Bo 0");
    bo.fail(late, "not in that race");
}

#[test]
fn until_the_race_ends_nothing_gives_an_answer_away() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let list = server.player().send("POST /api/lists", "bobcat").expect(201)["id"].take();
    let setups = [
        (json!({"game": "warp", "deal_from": list}), &BOBCAT[..]),
        (json!({"game": "hunt", "deal": ["bobcat"]}), &BOBCAT),
        (
            json!({"game": "sprint", "deal": ["python", "garden", "window"]}),
            &["python", "garden", "danger", "window"],
        ),
    ];
    for (setup, answers) in setups {
        let [mut ada, mut bo] = race(&server, setup);
        let mut onlooker = server.onlooker(&ada.code);
        ada.guess(answers[0]);
        bo.guess("wrong");
        bo.until(|it| it.view["phase"] == "playing");
        ["skip", "solve", "clue", "quit"].into_iter().for_each(|name| _ = bo.make(name));
        onlooker.until(|it| it.events.iter().any(|event| event["event"] == "finished"));
        let mut seen = bo.transcript.clone()
            + &onlooker.transcript
            + &bo.client.connect(&bo.code, "?since=0").transcript;
        for path in ["", "/report", "/report.csv"] {
            seen += &bo.client.get(&format!("/api/rooms/{}{path}", bo.code)).text;
        }
        ada.client.get(&format!("/api/rooms/{}/report", ada.code)).is_error(409, "after a race");
        seen += &(bo.client.get("/api/me/export").text + &bo.client.get("/api/me").text);
        let seen = seen.to_lowercase();
        for secret in answers.iter().chain([&list.as_str().unwrap(), &"seed"]) {
            assert!(
                !seen.split(|c: char| !c.is_alphanumeric()).any(|word| word == *secret),
                "{secret}: {seen}"
            );
        }
        ada.order("end");
        assert!(bo.reach("results").transcript.contains(answers[0]));
    }
}

#[test]
fn each_claimed_word_has_one_owner_and_the_last_ends_the_race() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut ada, mut bo] =
        race(&server, json!({"game": "hunt", "claim": true, "timer": "off", "deal": ["bobcat"]}));
    ada.guess("cat");
    let refusal = bo.guess("cat");
    assert_eq!(
        json!([refusal["outcome"], refusal["gain"], refusal["message"]]),
        json!(["taken", 0, "Ada got CAT first."])
    );
    assert_eq!(ada.guess("cat")["outcome"], "duplicate");
    assert_eq!(
        server.guest(&ada.code, "Late").view["taken"],
        json!([{"word": "cat", "by": "Ada"}])
    );

    let words = home.output("solve bobcat --common --min 3", "");
    let mut racers = [ada, bo];
    thread::scope(|scope| {
        for racer in &mut racers {
            scope.spawn(|| {
                words
                    .lines()
                    .for_each(|word| _ = racer.send(racer.next_move("guess", word).to_string()));
                racer.reach("results");
            });
        }
    });
    let found = racers.iter().flat_map(|it| it.view["found"].as_array().unwrap());
    let mut found: Vec<_> = found.map(|it| it["word"].as_str().unwrap()).collect();
    found.sort_unstable();
    assert_eq!(json!(found), racers[0].view["answers"]);
}

#[test]
fn a_client_that_drops_gets_what_it_missed_and_its_move_counts_once() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut ada, mut bo] = race(&server, json!({"game": "warp", "deal": ["bobcat"]}));
    let sent = bo.next_move("guess", "boat");
    bo.succeed(sent.clone());
    let (mut client, code, since) =
        (bo.client.clone(), bo.code.clone(), bo.events.last().unwrap()["number"].as_u64().unwrap());
    drop(bo);
    ada.guess("coat");
    ada.guess("taco");
    drop(server);

    let server = Server::start(&home, "");
    client.url.clone_from(&server.url);
    let mut bo = client.connect(&code, &format!("?since={since}"));
    let scored = |later, score| json!({"number": since + later, "event": "scored", "seat": 0, "score": score});
    assert_eq!(bo.events, [scored(1, 4), scored(2, 8)]);
    assert_eq!(bo.succeed(sent.clone()).view["score"], 4);
    bo.fail(json!({"type": "move", "race": 1, "seq": 1, "move": "shuffle"}), "seq 2");
}

#[test]
fn only_the_host_commands_and_the_room_outlives_them() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "warp"}));
    ada.fail(json!({"type": "start"}), "two players");
    let [mut bo, mut cy, mut di] = ["Bo", "Cy", "Di"].map(|name| server.guest(&ada.code, name));
    for request in
        [json!({"type": "start"}), json!({"type": "end"}), json!({"type": "remove", "seat": 2})]
    {
        bo.fail(request, "Only the host");
    }
    ada.order("start")
        .reach("racing")
        .fail(json!({"type": "configure", "setup": {"game": "hunt"}}), "race is on");
    ada.succeed(json!({"type": "remove", "seat": di.seat})).order("leave");
    di.until(|it| it.removed).fail(json!({"type": "join", "name": "Dee"}), "removed");
    bo.until(|it| it.room["host"] == it.seat).order("end");
    assert_eq!(cy.reach("results").standings(), "1 Ada 0, 1 Bo 0, 1 Cy 0");
}

#[test]
fn the_host_gets_who_missed_what_with_names_kept_as_text() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut teacher = server.player();
    let list =
        teacher.send("POST /api/lists?language=fr", "forêt\nécole\nchat").expect(201)["id"].take();
    let setup = json!({"game": "sprint", "timer": "off", "deal_from": list});
    let code = teacher.send("POST /api/rooms", json!({"watch": true, "setup": setup})).expect(201)
        ["code"]
        .take();
    let mut teacher = teacher.connect(code.as_str().unwrap(), "");
    let setup =
        json!({"game": "sprint", "timer": "off", "own_list": true, "deal": ["foret", "ecole"]});
    teacher.succeed(json!({"type": "configure", "setup": setup}));
    let [mut first, mut second] =
        ["=1+1", "Zoë \"Z\", jr"].map(|name| server.guest(&teacher.code, name));
    teacher.order("start");
    first.reach("racing").guess("foret");
    first.until(|it| it.view["round"] == 2).make("skip");
    second.reach("racing").guess("=HYPERLINK(\"x\")\u{202e}\u{1b}");
    second.until(|it| it.view["round"] == 2).guess("True");
    second.until(|it| it.view["round"] == 3).make("quit");
    first.make("quit");
    assert!(teacher.order("end").view.is_null());

    let path = format!("/api/rooms/{}/report.csv", teacher.code);
    first.client.get(&path).is_error(409, "Only the host");
    let sheet = teacher.client.get(&path);
    assert_says(sheet.header("content-disposition"), &["attachment", "wordtwirl-race-1.csv"]);
    let expected = [
        r#""name","rank","score","forêt","école","chat","typed for forêt","typed for école""#,
        r#""'=1+1",1,40,"found","given up","given up","","""#,
        r#""Zoë ""Z"", jr",2,0,"missed","missed","given up","'=hyperlink(""x"")�","'true""#,
    ];
    assert_eq!(sheet.text.strip_prefix('\u{feff}').unwrap().lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_strict_race_reports_entries_as_they_are_spelled() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let list = "word,clue\nquiet,not loud\nIce cream,a cold sweet\nit's,it is\nits,of it\n";
    let list = server.player().send("POST /api/lists", list).expect(201)["id"].take();
    let deal = ["quiet", "ice cream"];
    let setup =
        json!({"game": "sprint", "timer": "off", "strict": true, "deal_from": list, "deal": deal});
    let [mut ada, mut bo] = race(&server, setup);
    assert_eq!((&ada.view["prompt"], &ada.view["rounds"]), (&json!("not loud"), &json!(4)));
    ada.guess("quite");
    ada.guess("quiet");
    ada.until(|it| it.view["round"] == 2).guess("ice craem!");
    assert_eq!((&ada.view["spellings"], &ada.view["meanings"]), (&json!({}), &json!({})));
    bo.guess("quite");
    bo.make("quit");
    ada.order("end");

    let sheet = ada.client.get(&format!("/api/rooms/{}/report.csv", ada.code)).text;
    assert_says(
        &sheet,
        &[r#""quiet","Ice cream","it"#, r#""typed for quiet","typed for Ice cream""#],
    );
    assert_says(&sheet, &[r#""Ada",1,50,"found","missed""#, r#""quite","icecraem""#]);
    assert_says(&sheet, &[r#""Bo",2,0,"given up""#, r#""quite","""#]);
    assert!(sheet.contains(r#""it's""#) && sheet.contains(r#""its""#));
}

#[test]
fn a_word_that_everyone_stayed_on_has_a_column_in_any_races_report() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let list = server.player().send("POST /api/lists", "school because friend").expect(201);
    let [mut ada, _bo] =
        race(&server, json!({"game": "sprint", "deal_from": list["id"], "deal": ["friend"]}));
    // The next word follows a pause, so by then the first has been on show for a while.
    let mut cy = server.guest(&ada.code, "Cy");
    cy.guess("friend");
    cy.until(|it| it.view["round"] == 2);
    ada.succeed(json!({"type": "remove", "seat": cy.seat})).order("end").order("start");

    let path = format!("/api/rooms/{}/report.csv", ada.code);
    let expected = [
        "\u{feff}\"name\",\"rank\",\"score\",\"friend\",\"because\",\"school\"",
        r#""Ada",1,0,"stuck","not reached","not reached""#,
        r#""Bo",1,0,"stuck","not reached","not reached""#,
    ];
    assert_eq!(Vec::from_iter(ada.client.get(&format!("{path}?race=1")).text.lines()), expected);
    ada.client.get(&path).is_error(409, "after a race");
    ada.client.get(&format!("{path}?race=3")).is_error(404, "no race 3");
    ada.client.get(&format!("{path}?race=first")).expect(400);
}

#[test]
fn a_wrong_code_a_bad_name_a_bad_setup_and_a_full_room_are_explained() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "warp"}));
    let typed = format!("{}-{}", &ada.code[..3], ada.code[3..].to_lowercase());
    assert_eq!(
        ada.client.get(&format!("/api/rooms/{typed}")).expect(200)["link"],
        format!("{}/rooms/{}", server.url, ada.code)
    );
    ada.client.get("/api/rooms/BBBBBB").is_error(404, "no room BBBBBB");
    ada.client.get("/api/rooms/HELLO").is_error(404, "six letters");
    let words = include_str!("../../../data/words/easy.txt").lines().take(5001);
    let long_list = ada.client.send("POST /api/lists", Vec::from_iter(words).join(" ")).expect(201)
        ["id"]
        .take();
    for (setup, cause) in [
        (json!({"game": "unscramble"}), "Sprint, Warp, Hunt or Weave"),
        (json!({"game": "sprint", "claim": true}), "Claim is for"),
        (json!({"game": "warp", "timer": 3601}), "3,600"),
        (json!({"game": "warp", "clock": 5}), "no option called"),
        (json!({"game": "warp", "deal_from": long_list}), "5,000"),
        (json!({"game": "warp", "category": "food"}), "belongs to Sprint"),
        (json!({"game": "warp", "deal_from": "/etc/passwd"}), "no such word list"),
    ] {
        ada.fail(json!({"type": "configure", "setup": setup}), cause);
    }
    let mut last = server.onlooker(&ada.code);
    for (name, cause) in [
        ("", "needs a name"),
        ("aDA", "has that name"),
        ("a\u{202e}", "control"),
        (&"x".repeat(25), "24"),
    ] {
        last.fail(json!({"type": "join", "name": name}), cause);
    }
    let mut class: Vec<_> =
        (2..=50).map(|n| server.guest(&ada.code, &format!("Pupil {n}"))).collect();
    last.fail(json!({"type": "join", "name": "Last"}), "limit is 50");
    class[0].order("leave");
    last.succeed(json!({"type": "join", "name": "x".repeat(24)}));
}

#[test]
fn a_bad_message_or_origin_costs_only_its_own_connection() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "warp"}));
    let padded = |size: usize| format!("{:size$}", r#"{"type":"leave"}"#);
    assert!(server.onlooker(&ada.code).send(padded(16 << 10)).is_ok());
    assert_eq!(server.onlooker(&ada.code).send(padded((16 << 10) + 1)), Err(1009));
    assert_eq!(server.onlooker(&ada.code).send(vec![0_u8]), Err(1003));
    let mut garbled = server.onlooker(&ada.code);
    garbled.fail(json!({"type": "cheat"}), "cannot be read");
    assert_eq!(garbled.closing_code(), 1007);
    assert_eq!(ada.client.try_connect(&ada.code, "", "https://other.example").err(), Some(403));
    ada.succeed(json!({"type": "join", "name": "Still here"}));
}

#[test]
fn a_client_that_never_reads_holds_nobody_up() {
    let home = Home::new();
    let server = Server::start(&home, "--rate-limit off");
    let mut ada = server.host(json!({"game": "hunt", "timer": "off"}));
    let mut idle: Vec<_> = (1..50).map(|n| server.guest(&ada.code, &format!("{n:𐐀>24}"))).collect();
    idle.truncate(1);
    // With fifty long names each update is 7 kB, and these fill any socket's buffers.
    for number in 0..1500 {
        ada.succeed(json!({"type": "join", "name": format!("Ada {number}")}));
    }
    let mut returning = idle[0].client.connect(&ada.code, "?since=0");
    let last = ada.events.last().unwrap().clone();
    returning.until(|it| it.events.last() == Some(&last));
    assert!(returning.events.iter().zip(1..).all(|(event, number)| event["number"] == number));
}

#[test]
fn line_mode_races_from_a_pipe() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada =
        server.host(json!({"game": "sprint", "timer": "off", "deal": ["python", "window"]}));
    let link = format!("{}/rooms/{}", server.url, ada.code);
    home.refuses(&format!("join {link}"), &["--name"]);
    home.refuses(&format!("join {link} --name ada"), &["has that name"]);
    home.refuses(&format!("join {}/rooms/BBBBBB --name Bo", server.url), &["no room BBBBBB"]);
    home.refuses(&format!("join {} --name Bo", server.url), &["/rooms/"]);
    let said = thread::scope(|scope| {
        let bo = scope.spawn(|| home.output(&format!("join {link} --name Bo"), "python\nwrong\n"));
        ada.until(|it| it.room["cannot_start"].is_null()).order("start").reach("racing");
        ada.until(|it| it.room["standings"][0]["done"] == true).guess("python");
        ada.make("quit");
        bo.join().unwrap()
    });
    let expected = [
        "Ada (host), Bo",
        "Race 1 starts in",
        "Word 1 of 20",
        "= 60 pts",
        "Word 2",
        "Wrong.\n",
        "Waiting",
        "Not solved: window",
        "1. Bo: 60.",
    ];
    assert_says(&said, &expected);
}

#[test]
fn leaving_returning_and_removal_keep_the_standings_true() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "warp", "deal": ["bobcat"]}));
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| server.guest(&ada.code, name));
    ada.order("start");
    bo.order("leave").reach("racing").succeed(json!({"type": "join", "name": "Bo"}));
    assert_eq!(bo.guess("boat")["score"], 4);
    cy.order("leave").fail(json!({"type": "join", "name": "Other"}), "in this race as Cy");
    server.onlooker(&ada.code).fail(json!({"type": "join", "name": "Cy"}), "has that name");
    assert_eq!(ada.succeed(json!({"type": "end", "race": 7})).room["phase"], "racing");
    ada.order("end").succeed(json!({"type": "remove", "seat": bo.seat}));
    assert_eq!(ada.standings(), "1 Bo 4, 2 Ada 0, 2 Cy 0");
}

#[test]
fn a_pipe_that_outruns_the_rate_limit_loses_no_move() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "hunt", "timer": "off"}));
    let join = format!("join {}/rooms/{} --name Bo", server.url, ada.code);
    thread::scope(|scope| {
        scope.spawn(|| home.output(&join, "q\n".repeat(300)));
        ada.until(|it| it.room["cannot_start"].is_null())
            .order("start")
            .reach("racing")
            .make("quit");
        assert_eq!(ada.reach("results").standings(), "1 Ada 0, 2 Bo -300");
    });
}
