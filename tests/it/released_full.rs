//! A server's database with rows in every table, and a settings file with every key
//! changed. The same player's device is in src/device/tests/released.rs.

use serde_json::{Value, json};

use crate::released::{assert_holds, moving_rooms, shift_to_an_hour_ago};
use crate::server::Server;
use crate::support::{Home, new_postgres_database};

/// Bo has synced a device, hosted a race and set homework. Each has its number of tables.
const FORMAT_7: (&[u8], usize) = (include_bytes!("../fixtures/full/wordtwirl.db"), 26);
const FORMAT_8: (&[u8], usize) = (include_bytes!("../fixtures/8/wordtwirl.db"), 27);
const FORMAT_9: (&[u8], usize) = (include_bytes!("../fixtures/9/wordtwirl.db"), 27);
/// What the server then told Bo and a pupil, less its sentences and `overdue`.
const ANSWERS: &str = include_str!("../fixtures/full/answers.jsonl");
const CLOSED_AT_MS: i64 = 1_798_693_427_840;

/// Rooms, classes and sign-ins expire, so their times move up to the present.
fn home((database, tables): (&[u8], usize)) -> Home {
    let home = Home::on_sqlite().with("wordtwirl.db", database);
    assert_eq!(home.rows().into_values().filter(|rows| !rows.is_empty()).count(), tables);
    home.execute(&moving_rooms(shift_to_an_hour_ago(CLOSED_AT_MS)));
    home.execute(
        "UPDATE classes SET used_at = unixepoch() * 1000; UPDATE sign_ins SET at = unixepoch() * 1000",
    );
    home
}

fn assert_answers_as_it_did(server: &Server) {
    assert_eq!(ANSWERS.lines().count(), 8);
    for line in ANSWERS.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let headers = line["headers"].as_object().unwrap().iter();
        let headers = Vec::from_iter(headers.map(|(name, it)| (&**name, it.as_str().unwrap())));
        let route = format!("GET {}", line["path"].as_str().unwrap());
        let answer = server.player().try_send(&route, &headers, "").unwrap().expect(200);
        assert_holds(&answer, &line["answer"], &route);
    }
}

#[test]
fn a_full_database_answers_as_it_did() {
    for format in [FORMAT_7, FORMAT_8, FORMAT_9] {
        assert_answers_as_it_did(&Server::start(&home(format), ""));
    }
}

#[test]
fn so_does_its_copy_on_postgres() {
    let (home, url) = (home(FORMAT_8), new_postgres_database());
    home.output(&format!("copy-database {url}"), "");
    assert_answers_as_it_did(&Server::start(&Home::on_sqlite(), &format!("--database {url}")));
}

#[test]
fn a_settings_file_with_every_key_changed_opens_whole() {
    let home =
        Home::on_sqlite().with("settings.toml", include_str!("../fixtures/full/settings.toml"));
    let released = serde_json::from_str(include_str!("../fixtures/full/settings.json")).unwrap();
    let settings = home.json("settings");
    assert_holds(&settings, &released, "settings");
    assert_holds(&settings, &json!({"language": "es", "weave": {"length": 7}}), "settings");
}
