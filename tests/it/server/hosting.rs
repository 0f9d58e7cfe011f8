use serde_json::Value;

use super::{Server, bobcat};
use crate::support::{Home, assert_says};

#[test]
fn the_cookie_is_lasting_and_secure_only_behind_https() {
    let home = Home::new();
    for (options, is_secure) in [("", false), ("--public-url https://words.example", true)] {
        let server = Server::start(&home, options);
        let reply = server.player().send("POST /api/games", bobcat());
        assert_says(reply.header("set-cookie"), &["Max-Age=34560000", "HttpOnly", "SameSite=Lax"]);
        assert_eq!(reply.header("set-cookie").contains("Secure"), is_secure);
    }
}

#[test]
fn a_write_from_another_origin_is_refused() {
    let home = Home::new();
    let server = Server::start(&home, "--public-url https://words.example:443/");
    for (origin, status) in [
        (&*server.url, 201),
        ("https://words.example", 201),
        ("https://words.example.evil.example", 403),
        ("http://127.0.0.1:1", 403),
        ("null", 403),
    ] {
        let reply = server.player().try_send(
            "POST /api/games",
            &[("origin", origin)],
            bobcat().to_string(),
        );
        reply.unwrap().expect(status);
    }
}

#[test]
fn pages_carry_a_strict_policy_and_are_revalidated() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for path in ["/", "/puzzles/wordscramble"] {
        let page = server.player().get(path);
        assert_says(page.header("content-type"), &["text/html"]);
        assert_says(page.header("content-security-policy"), &["default-src 'none'"]);
        let again = [("if-none-match", page.header("etag"))];
        server.player().try_send(&format!("GET {path}"), &again, "").unwrap().expect(304);
    }
}

#[test]
fn one_hasty_player_is_limited_and_their_class_is_not() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut hasty = server.player();
    hasty.start(bobcat());
    let mut replies = (0..5000).map(|_| hasty.get("/api/highscores?game=any"));
    let refusal = replies.find(|reply| reply.status != 200).unwrap();
    refusal.is_error(429, "Wait");
    assert_eq!(refusal.header("retry-after"), "1");
    for _ in 0..40 {
        let mut pupil = server.player();
        pupil.start(bobcat());
        (0..30).for_each(|_| drop(pupil.get("/api/highscores?game=any").expect(200)));
    }
}

#[test]
fn a_host_gets_metrics_logs_and_a_clean_shutdown() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    ada.start(bobcat());
    let counted = r#"wordtwirl_http_requests_total{route="/api/games",status="201"} 1"#;
    assert_says(&ada.get("/metrics").text, &[counted]);

    let logs = server.logs();
    let message = |line| serde_json::from_str::<Value>(line).unwrap()["message"].take();
    assert_eq!(logs.lines().map(message).collect::<Vec<_>>(), ["listening", "stopped"]);
    assert!(!home.path("wordtwirl.db-wal").exists());
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let taken = server.url.trim_start_matches("http://");
    home.refuses(&format!("serve --listen {taken}"), &["already in use", "--listen"]);
    home.refuses("serve --listen 8080", &["8080", "127.0.0.1:8080"]);
    home.refuses("serve --public-url words.example", &["https://"]);
}
