//! What lasts, and what is deleted.

use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use super::{Class, Work, each, text};
use crate::released::assert_holds;
use crate::server::pruning::wait_days;
use crate::server::{Client, Server};
use crate::support::{Home, new_postgres_database};

fn age_classes(home: &Home, days: u64) {
    let ms = days * 86_400_000;
    home.execute(&format!(
        "UPDATE classes SET made_at = made_at - {ms}, used_at = used_at - {ms};
         UPDATE sign_ins SET at = at - {ms};"
    ));
}

/// The number of classes, pupils, sign-ins, assignments and games.
fn counts(home: &Home) -> [usize; 5] {
    let rows = home.rows();
    ["classes", "pupils", "sign_ins", "assignments", "homework"].map(|table| rows[table].len())
}

/// Waits for the server's own tidying.
#[track_caller]
fn reaches(home: &Home, expected: [usize; 5]) {
    for _ in (0..600).take_while(|_| counts(home) != expected) {
        thread::sleep(Duration::from_millis(100));
    }
    assert_eq!(counts(home), expected);
}

#[test]
fn homework_outlasts_a_kill_two_months_and_the_pruning_of_its_list() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada"]);
    let week = class.assign_words();
    let mut ada = Work::open(class.pupil(0), &week);
    let opening = ada.view.clone();
    ada.guess("wrong");
    drop(server);
    age_classes(&home, 60);
    wait_days(&home, 60);
    assert_eq!(home.json("prune --days 31 --yes")["lists"], 1);

    let server = Server::start(&home, "");
    (ada.device.url, class.client.url) = (server.url.clone(), server.url.clone());
    assert_eq!(ada.device.guess(&opening, "wrong").expect(200), ada.view);
    ada.finish(|_| vec![]);
    let sheet = json!({"status": "done", "found": 2, "helped": 1});
    assert_holds(&class.report(&week)["pupils"][0], &sheet, "Ada");
}

#[test]
fn deleting_leaves_nothing_of_a_pupil_an_assignment_or_a_class() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut kept = Class::new(&server, &["Keeper"]);
    let week = kept.assign_words();
    Work::open(kept.pupil(0), &week);
    let mut class = Class::new(&server, &["Adalberta", "Bartholomew"]);
    let weeks = [class.assign_words(), class.assign_words()];
    let mut devices = [0, 1].map(|place| class.pupil(place));
    for (device, typed) in devices.iter().zip(["adasmistake", "bartsmistake"]) {
        weeks.iter().for_each(|week| _ = Work::open(device.clone(), week).guess(typed));
    }
    assert_eq!(counts(&home), [2, 3, 3, 3, 5]);

    class.ask(&format!("DELETE {}", class.pupil_path(0))).expect(204);
    devices[0].get("/api/pupil").has_code(404, "not_signed_in");
    assert_eq!(counts(&home), [2, 2, 2, 3, 3]);
    let mut bart = Work::open(devices[1].clone(), &weeks[0]);
    class.ask(&format!("DELETE /assignments/{}", weeks[0])).expect(204);
    bart.device.make(&bart.view, "skip").has_code(404, "no_such_game");
    assert_eq!(counts(&home), [2, 2, 2, 2, 2]);
    class.ask("DELETE ").expect(204);
    class.ask("GET ").has_code(404, "no_such_class");
    assert_eq!(counts(&home), [1; 5]);

    server.logs();
    let file = fs::read(home.path("wordtwirl.db")).unwrap_or_default();
    let left = format!("{:?}{}", home.rows(), String::from_utf8_lossy(&file));
    assert!(left.contains("Keeper"));
    for gone in ["Adalberta", "Bartholomew", "smistake", &class.id] {
        assert!(!left.contains(gone), "{gone}");
    }
}

#[test]
fn a_class_that_nobody_uses_for_400_days_goes_by_itself() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut classes = [(); 3].map(|()| Class::new(&server, &["Ada"]));
    for class in &mut classes {
        let week = class.assign_words();
        Work::open(class.pupil(0), &week);
    }
    drop(server);
    age_classes(&home, 400);

    // Sign-ins are tidied after classes, so these have been spared.
    let server = Server::start(&home, "");
    reaches(&home, [3, 3, 0, 3, 3]);
    classes.iter_mut().for_each(|class| class.client.url.clone_from(&server.url));
    classes[0].ask("GET ").expect(200);
    classes[1].pupil(0);
    drop(server);
    age_classes(&home, 2);

    let server = Server::start(&home, "");
    reaches(&home, [2, 2, 1, 2, 2]);
    classes.iter_mut().for_each(|class| class.client.url.clone_from(&server.url));
    assert_eq!(classes.map(|mut class| class.ask("GET ").status), [200, 200, 404]);
}

#[test]
fn a_pupil_stays_signed_in_for_90_days_on_their_latest_ten_devices() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let class = Class::new(&server, &["Ada"]);
    let mut first = class.pupil(0);
    age_classes(&home, 1);
    let mut others = [(); 10].map(|()| class.pupil(0));
    first.get("/api/pupil").has_code(404, "not_signed_in");
    age_classes(&home, 89);
    others.iter_mut().for_each(|device| drop(device.get("/api/pupil").expect(200)));
    age_classes(&home, 2);
    others[9].get("/api/pupil").has_code(404, "not_signed_in");
}

#[test]
fn two_servers_share_a_class_that_was_backed_up_and_copied_to_postgres() {
    let home = Home::on_sqlite();
    let first = Server::start(&home, "");
    let mut class = Class::new(&first, &["Ada"; 190]);
    let week = class.assign_words();
    let mut ada = Work::open(class.pupil(0), &week);
    ada.guess("wrong");
    let url = new_postgres_database();
    home.output("backup copy.db", "");
    home.output(&format!("copy-database {url} --from copy.db"), "");
    let servers = [(); 2].map(|()| Server::start(&home, &format!("--database {url}")));
    let on = |server: usize, client: &Client| Client {
        url: servers[server].url.clone(),
        ..client.clone()
    };

    // Requests that meet are taken one at a time.
    let at_once = |request: &(dyn Fn(usize) -> u16 + Sync)| {
        let mut statuses = thread::scope(|scope| {
            [0, 1].map(|it| scope.spawn(move || request(it))).map(|it| it.join().unwrap())
        });
        statuses.sort_unstable();
        statuses
    };
    let guess = |it: usize| on(it, &ada.device).guess(&ada.view, ["one", "two"][it]).status;
    assert_eq!(at_once(&guess), [200, 409]);
    let add = |it| {
        let mut class = Class { client: on(it, &class.client), ..class.clone() };
        class.send("POST /pupils", json!({"pupils": vec!["Bo"; 10]})).status
    };
    assert_eq!(at_once(&add), [201, 409]);

    ada = Work::open(on(1, &ada.device), &week);
    assert_eq!(ada.view["homework"]["tries_left"], 1);
    ada.finish(|_| vec![]);
    class.client = on(0, &class.client);
    assert_holds(&class.report(&week)["pupils"][0], &json!({"found": 2, "helped": 1}), "Ada");
    class.ask(&format!("POST {}/code", class.pupil_path(0))).expect(200);
    ada.device.get("/api/pupil").has_code(404, "not_signed_in");
}

#[test]
fn each_older_database_takes_a_class() {
    for format in [1, 2, 5, 6] {
        let database = fs::read(format!("tests/fixtures/{format}/wordtwirl.db")).unwrap();
        let home = Home::on_sqlite().with("wordtwirl.db", database);
        let server = Server::start(&home, "");
        let mut class = Class::new(&server, &["Ada"]);
        let week = class.assign_words();
        Work::open(class.pupil(0), &week).finish(|_| vec![]);
        assert_eq!(class.report(&week)["assignment"]["done"], 1, "{format}");
    }
}

/// Ada is done. Bo has missed a word, and has had one try at the next.
#[test]
fn a_class_of_format_7_keeps_its_report_and_plays_on() {
    let released: Value =
        serde_json::from_str(include_str!("../../../fixtures/7/class.json")).unwrap();
    let database = include_bytes!("../../../fixtures/7/wordtwirl.db");
    let home = Home::on_sqlite().with("wordtwirl.db", database);
    // Classes and sign-ins expire, so their times move up to the present.
    home.execute(
        "UPDATE classes SET used_at = unixepoch() * 1000; UPDATE sign_ins SET at = unixepoch() * 1000",
    );
    let server = Server::start(&home, "");
    let (id, key) = (text(&released["id"]).into(), text(&released["teacher_key"]).into());
    let mut class = Class { client: server.player(), id, key, pupils: released["pupils"].clone() };
    let week = text(&released["report"]["assignment"]["id"]);
    assert_holds(&class.report(week), &released["report"], "report");

    let device = Client { cookie: Some(text(&released["cookie"]).into()), ..server.player() };
    let mut bo = Work::open(device, week);
    assert_holds(&bo.view, &released["view"], "view");
    bo.finish(|_| vec![]);
    assert_eq!(Work::open(class.pupil(0), week).view["phase"], "over");
    let pupils = class.report(week)["pupils"].take();
    assert_eq!(each(&pupils, "status"), json!(["done", "done", "not_started"]));
    assert_holds(&pupils[1], &json!({"found": 1, "helped": 1, "missed": 1}), "Bo");
}
