//! What a teacher is told.

use jiff::Timestamp;
use serde_json::json;

use super::{Class, WORDS, Work, each, text};
use crate::released::assert_holds;
use crate::server::Server;
use crate::support::Home;

#[test]
fn a_report_has_what_each_pupil_typed_and_its_hardest_words_can_be_set_again() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Sam", "Sam", "Cy", "Di"]);
    let list = "necessary\tneeded\nfriend\ta pal\nbecause";
    let week = class.assign(list, json!({"speech": true, "due": "2999-01-01"}));
    Work::open(class.pupil(0), &week).finish(|word| match word {
        "friend" => vec!["freind"],
        "necessary" => vec!["neccesary", "necesary", "nessesary"],
        _ => vec![],
    });
    Work::open(class.pupil(1), &week).finish(|word| match word {
        "friend" => vec!["hint"],
        "necessary" => vec!["skip"],
        _ => vec![],
    });
    let mut cy = Work::open(class.pupil(2), &week);
    cy.guess("oops");

    let report = class.report(&week);
    assert_eq!(report["words"], json!(["necessary", "friend", "because"]));
    assert_eq!(
        each(&report["pupils"], "status"),
        json!(["done", "done", "started", "not_started"])
    );
    assert_holds(&report["assignment"], &json!({"started": 3, "done": 2}), "assignment");
    let field = |pupil: usize, name| each(&report["pupils"][pupil]["attempts"], name);
    let marks = json!(["missed", "helped", "found"]);
    assert_eq!([field(0, "mark"), field(1, "mark")], [marks.clone(), marks]);
    assert_eq!(field(0, "typed"), json!([["neccesary", "necesary", "nessesary"], ["freind"], []]));
    assert_eq!(field(1, "heard"), json!([null, true, null]));
    assert_eq!(field(2, "mark"), json!(vec!["not_reached"; 3]));
    let in_hand =
        ["necessary", "friend", "because"].iter().position(|&it| it == cy.word()).unwrap();
    assert_eq!(field(2, "typed")[in_hand], json!(["oops"]));
    let hardest = json!([
        {"word": "necessary", "clue": "needed", "missed": 2, "helped": 0, "asked": 2},
        {"word": "friend", "clue": "a pal", "missed": 0, "helped": 2, "asked": 2},
    ]);
    assert_eq!(report["hardest"], hardest);

    let copy = |week: &str| format!("POST /assignments/{week}/copy");
    let next = class.send(&copy(&week), json!({"hardest": true})).expect(201);
    assert_holds(&next, &json!({"due": "2999-01-08", "words": 2, "speech": true}), "copy");
    let next = text(&next["id"]);
    class.send(&copy(next), json!({"hardest": true})).has_code(409, "no_hard_words");
    assert_eq!(class.report(next)["clues"], json!(["needed", "a pal"]));
    Work::open(class.pupil(0), next).finish(|_| vec![]);
    let weeks =
        class.ask(&format!("GET {}", class.pupil_path(0))).expect(200)["assignments"].take();
    assert_eq!([each(&weeks, "found"), each(&weeks, "missed")], [json!([2, 1]), json!([0, 1])]);
    let trouble = weeks[1]["trouble"].as_array().unwrap();
    let friend = json!({"word": "friend", "mark": "helped", "typed": ["freind"], "ms": null});
    assert!(trouble.len() == 2 && trouble.contains(&friend), "{trouble:?}");
    let own = class.pupil(1).get("/api/pupil").expect(200);
    assert_eq!(each(&own["assignments"], "status"), json!(["done", "not_started"]));

    class.ask(&format!("DELETE {}", class.pupil_path(0))).expect(204);
    let assignments = class.ask("GET ").expect(200)["assignments"].take();
    let counts = ["started", "done"].map(|count| each(&assignments, count));
    assert_eq!(counts, [json!([0, 2]), json!([0, 1])]);
}

#[test]
fn late_work_is_taken_and_is_late_by_the_teachers_zone() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada", "Bo"]);
    // The two zones are 26 hours apart, so this day has ended in the east and not in the west.
    let soon = Timestamp::now() + jiff::SignedDuration::from_mins(30);
    let due = soon.in_tz("Etc/GMT+12").unwrap().date().to_string();
    let week = class.assign(&WORDS.join("\n"), json!({"due": due, "zone": "Pacific/Kiritimati"}));
    let mut ada = Work::open(class.pupil(0), &week);
    ada.finish(|_| vec![]);
    assert_holds(&ada.view["homework"], &json!({"overdue": true, "late": true}), "view");
    assert_eq!(each(&class.report(&week)["pupils"], "late"), json!([true, false]));
    let csv = class.ask(&format!("GET /assignments/{week}/report.csv")).text;
    assert!(csv.contains(r#""Ada","done","late",3,0,0,"right first time""#), "{csv}");

    let change = json!({"zone": "Etc/GMT+12"});
    let moved = class.send(&format!("PATCH /assignments/{week}"), change).expect(200);
    assert_holds(&moved, &json!({"overdue": false, "due": due}), "assignment");
    assert_eq!(each(&class.report(&week)["pupils"], "late"), json!([false, false]));
    let next = class.assign_words();
    assert_eq!(class.report(&next)["assignment"]["zone"], "Etc/GMT+12");
}

#[test]
fn names_and_misspellings_stay_text_in_the_spreadsheet() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let names = ["=1+1", "@SUM(A1)", "O\"Neil, Jo", "May 5", "<b>Dick</b>", "007"];
    let mut class = Class::new(&server, &names);
    assert_eq!(each(&class.pupils, "name"), json!(names));
    let week = class.assign("friend", json!({"title": "\"; x=\"", "due": "2999-01-08"}));
    Work::open(class.pupil(0), &week).finish(|_| vec!["=cmd|'/c calc'!a1", "a\r\nb\",c"]);

    let reply = class.ask(&format!("GET /assignments/{week}/report.csv"));
    let file = r#"attachment; filename="wordtwirl-homework-2999-01-08.csv""#;
    assert_eq!(reply.header("content-disposition"), file);
    let mut table = csv::Reader::from_reader(reply.text.as_bytes());
    assert_eq!(&table.headers().unwrap()[7], "typed for friend");
    let rows = Vec::from_iter(table.records().map(Result::unwrap));
    let shown = ["'=1+1", "'@SUM(A1)", "O\"Neil, Jo", "'May 5", "'<b>Dick</b>", "'007"];
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row[0])), shown);
    assert_eq!(&rows[0][7], "'=cmd|'/c calc'!a1, a\u{fffd}\u{fffd}b\",c");
}
