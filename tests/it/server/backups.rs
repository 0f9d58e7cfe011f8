//! Backing up and restoring, by the very commands of docs/hosting.md.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, fs, thread};

use serde_json::json;

use super::{Server, bobcat};
use crate::support::{Home, new_postgres_database};

/// Runs a block of the manual in the home folder.
fn follow_manual(home: &Home, title: &str, variables: &[(&str, &str)]) {
    let manual = include_str!("../../../docs/hosting.md");
    let (_, rest) = manual.split_once(&format!("```sh\n# {title}")).unwrap();
    let script = format!("#{}", rest.split_once("```").unwrap().0);
    let programs = Path::new(env!("CARGO_BIN_EXE_wordtwirl")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script]).current_dir(home.path("")).env("WORDTWIRL_HOME", home.path(""));
    shell.env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()));
    let output = shell.envs(variables.iter().copied()).output().unwrap();
    assert!(output.status.success(), "{script}{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn sqlite_is_backed_up_during_play_and_restored_after_a_crash() {
    let home = Home::on_sqlite();
    let server = Server::start(&home, "--rate-limit off");
    let mut ada = server.player();
    let opening = ada.start(bobcat());
    let before = ada.guess(&opening, "boat").expect(200);
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let backup = scope.spawn(|| follow_manual(&home, "Back up SQLite", &[]));
        for _ in 0..4 {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    server.player().start(bobcat());
                }
            });
        }
        let outcome = backup.join();
        is_done.store(true, Relaxed);
        outcome.unwrap();
    });
    ada.guess(&before, "coat").expect(200);
    // Killed, so its log is left beside the file.
    drop(server);
    follow_manual(&home, "Restore SQLite", &[]);
    let server = Server::start(&home, "");
    ada.url.clone_from(&server.url);
    assert_eq!(ada.fetch(&before).expect(200), before);
}

#[test]
fn a_backup_upgrades_nothing_replaces_nothing_and_leaves_nothing_if_it_fails() {
    let released = include_bytes!("../../fixtures/2/wordtwirl.db");
    let home =
        Home::on_sqlite().with("wordtwirl.db", released).with("notes.txt", "Not a database.");
    assert_eq!(home.json("backup it's.db")["file"], "it's.db");
    let copy = rusqlite::Connection::open(home.path("it's.db")).unwrap();
    assert_eq!(copy.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(2));
    home.refuses("backup wordtwirl.db", &["wordtwirl.db exists"]);
    home.refuses("backup lost/copy.db", &["lost/copy.db"]);
    home.refuses("backup copy.db --database typo.db", &["no database", "typo.db"]);
    home.refuses("backup copy.db --database notes.txt", &["No backup", "notes.txt"]);
    home.refuses("backup copy.db --database postgres://localhost/words", &["pg_dump"]);
    assert!(fs::read(home.path("wordtwirl.db")).unwrap() == released);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 3);
    assert_eq!(home.output("scores --database it's.db", ""), home.output("scores", ""));
}

#[test]
fn postgres_is_restored_from_before_an_upgrade() {
    let (home, url) = (Home::new(), new_postgres_database());
    let first_release = [
        include_str!("../../../src/store/sql/migrations/1.sql"),
        "CREATE TABLE wordtwirl_schema AS SELECT 1::BIGINT AS version;
         INSERT INTO scores VALUES ('a', 'board', 'Ada', 940, 0, 0, NULL)",
    ];
    let mut psql = Command::new("psql");
    assert!(psql.args([&url, "-qc", &first_release.concat()]).status().unwrap().success());
    let (cluster, name) = url.rsplit_once('/').unwrap();
    let variables = [("SERVER", cluster), ("NAME", name)];
    follow_manual(&home, "Back up PostgreSQL", &variables);

    let server = Server::start(&home, &format!("--database {url}"));
    server.host(json!({"game": "warp"}));
    home.output(&format!("scores remove board 1 --database {url}"), "");
    drop(server);
    follow_manual(&home, "Restore PostgreSQL", &variables);

    let server = Server::start(&home, &format!("--database {url}"));
    assert_eq!(
        server.player().get("/api/highscores?game=board").expect(200)["scores"][0]["score"],
        940
    );
    server.host(json!({"game": "warp"}));
}
