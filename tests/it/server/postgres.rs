//! What only PostgreSQL does. scripts/test runs the other server tests on it too.

use std::io::Read;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use super::{Server, bobcat};
use crate::support::{Home, assert_says, new_postgres_database};

/// A PostgreSQL of a test's own, to stop and start.
pub(super) struct Cluster(pub(super) TempDir);

impl Cluster {
    pub(super) fn run(&self, action: &str) -> String {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres");
        let output = Command::new(script).arg(action).arg(self.0.path()).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().into()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.run("stop");
    }
}

#[test]
fn any_server_takes_any_request() {
    let (home, options) = (Home::new(), format!("--database {}", new_postgres_database()));
    let servers = [(); 2].map(|()| Server::start(&home, &options));
    let mut ada = servers[0].player();
    let mut view = ada.start(bobcat());
    for (turn, word) in (1..).zip(["boat", "coat", "taco", "tobac"]) {
        ada.url.clone_from(&servers[turn % 2].url);
        let next = ada.guess(&view, word).expect(200);
        ada.url.clone_from(&servers[(turn + 1) % 2].url);
        ada.make(&view, "shuffle").expect(409);
        assert_eq!(ada.guess(&view, word).expect(200), next);
        view = next;
    }
    assert_eq!(view["score"], 12);

    let mut host = servers[0].host(json!({"game": "warp", "claim": true, "deal": ["bobcat"]}));
    let mut guest = servers[1].guest(&host.code, "Bo");
    host.order("start").reach("racing").guess("boat");
    guest.until(|it| it.view["taken"][0]["by"] == "Ada");

    // The other server was woken for this, before it was for the claim that follows.
    ada.url.clone_from(&servers[0].url);
    ada.send("POST /api/me/corrections", json!({"word": "tobac", "verdict": "accept"})).expect(200);
    host.guess("coat");
    guest.until(|it| it.view["taken"][1]["by"] == "Ada");
    ada.url.clone_from(&servers[1].url);
    assert_eq!(ada.guess(&view, "tobac").expect(200)["outcome"], "bonus");
}

#[test]
fn a_database_that_is_down_is_503_until_it_is_back_and_its_password_is_never_shown() {
    let (home, cluster) = (Home::new(), Cluster(TempDir::new().unwrap()));
    let url = cluster.run("start");
    let mut server = Server::start(&home, &format!("--database {url}"));
    let (mut ada, mut host) = (server.player(), server.host(json!({"game": "warp"})));
    let opening = ada.start(bobcat());
    ada.get("/api/highscores?game=any").expect(200);

    cluster.run("stop");
    let refusal = ada.guess(&opening, "boat");
    refusal.is_error(503, "Check that it is running");
    ada.get("/healthz").expect(200);
    assert_eq!(host.send(r#"{"type": "leave"}"#), Err(1013));
    assert_eq!(host.client.try_connect(&host.code, "", &server.url).err(), Some(503));
    let mut said =
        refusal.text + &home.run(&format!("serve --listen 127.0.0.1:0 --database {url}"), "").err;

    cluster.run("start");
    assert_eq!(ada.guess(&opening, "boat").expect(200)["score"], 4);
    ada.get("/api/highscores?game=any").expect(200);
    assert_eq!(host.client.connect(&host.code, "").seat, 0);

    for (command, cause) in [
        (
            format!("scores --database {}", url.replace("secret", "secret2")),
            "authentication failed",
        ),
        (format!("scores --database {}", url.replace("not-", "@not-")), "%40"),
        (format!("scores --database {url}?colour=red"), "option colour"),
        (format!("scores --database {}", url.replace("://", ":/")), "not a URL"),
        ("scores --database postgres://localhost/db?password=x@a-secret".into(), "%40"),
        (format!("serve {url}"), "unexpected argument"),
    ] {
        home.refuses(&command, &[cause]);
        said += &home.run(&command, "").err;
    }
    server.process.kill().unwrap();
    server.process.stderr.take().unwrap().read_to_string(&mut said).unwrap();
    assert!(said.contains("ERROR") && !said.contains("a-secret"), "{said}");
}

#[test]
fn one_command_moves_a_server_to_postgres() {
    let home = Home::new().with("wordtwirl.db", include_bytes!("../../fixtures/1/wordtwirl.db"));
    let server = Server::start(&home, "");
    let (mut ada, mut host) = (server.player(), server.host(json!({"game": "warp"})));
    let opening = ada.start(bobcat());
    let view = ada.guess(&opening, "boat").expect(200);
    drop(server);

    let url = new_postgres_database();
    assert_says(&home.output(&format!("copy-database {url}"), ""), &["Copied"]);
    home.refuses(&format!("copy-database {url}"), &["already holds"]);
    home.refuses(&format!("copy-database {url} --from lost.db"), &["lost.db", "--from"]);
    assert_eq!(home.output(&format!("scores --database {url}"), ""), home.output("scores", ""));
    let server = Server::start(&Home::new(), &format!("--database {url}"));
    (ada.url, host.client.url) = (server.url.clone(), server.url.clone());
    assert_eq!(ada.fetch(&view).expect(200), view);
    assert_eq!(host.client.connect(&host.code, "").seat, 0);
}
