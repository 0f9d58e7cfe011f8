//! Crowds, slow connections and proxies.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Server, bobcat};
use crate::support::{Home, assert_says};

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";

fn under_ulimit(home: &Home, limit: &str) -> Server {
    let script =
        format!("ulimit {limit}; exec \"$0\" serve --listen 127.0.0.1:0 --idle-timeout 600");
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_wordtwirl")]);
    command.env("WORDTWIRL_HOME", home.path(""));
    Server::spawn(command)
}

fn logging_all(home: &Home, options: &str) -> Server {
    let mut command = home.command(&format!("serve --listen 127.0.0.1:0 {options}"));
    command.env("WORDTWIRL_LOG", "debug");
    Server::spawn(command)
}

fn send(server: &Server, bytes: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(bytes.as_bytes()).unwrap();
    stream
}

/// A connection that has been answered, and stays open as a browser's does.
fn kept_alive(server: &Server, request: &str) -> TcpStream {
    let (mut stream, mut status) = (send(server, request), [0; 12]);
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
    stream
}

fn until_closed(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_low_limit_on_open_files_is_raised() {
    let home = Home::new();
    let server = under_ulimit(&home, "-Sn 256");
    let class: Vec<_> = (0..400).map(|_| kept_alive(&server, HEALTH)).collect();
    server.player().start(bobcat());
    drop(class);
    let logs = server.logs();
    assert!(logs.contains("most_connections") && !logs.contains("WARN"), "{logs}");
}

#[test]
fn at_a_limit_that_cannot_be_raised_idle_connections_give_way_and_the_database_has_its_files() {
    let home = Home::new();
    let server = under_ulimit(&home, "-n 128");
    let mut racer = server.host(json!({"game": "warp"}));
    let board = "GET /api/highscores?game=any HTTP/1.1\r\nHost: a\r\n\r\n";
    let _class: Vec<_> = (0..200)
        .map(|pupil| kept_alive(&server, if pupil < 120 { HEALTH } else { board }))
        .collect();
    server.player().start(bobcat());
    racer.order("leave");
    let logs = server.logs();
    assert_eq!(logs.matches("the limit on open files is reached").count(), 1, "{logs}");
    assert!(!logs.contains("ERROR"), "{logs}");
}

#[test]
fn idle_and_stalled_connections_are_closed_and_logged_but_a_room_and_a_slow_upload_go_on() {
    let home = Home::new();
    let server = logging_all(&home, "--idle-timeout 2");
    let mut racer = server.host(json!({"game": "warp"}));
    let post =
        |length| format!("POST /api/lists HTTP/1.1\r\nHost: a\r\nContent-Length: {length}\r\n\r\n");
    let [silent, idle, half_head, half_body] =
        ["", HEALTH, "GET /hea", &(post(9) + "cat")].map(|bytes| send(&server, bytes));
    let mut upload = send(&server, &post(12 * 4000));
    for _ in 0..12 {
        thread::sleep(Duration::from_millis(300));
        upload.write_all("cat\n".repeat(1000).as_bytes()).unwrap();
    }
    assert_says(&until_closed(upload), &["201"]);
    assert_eq!([silent, half_head].map(until_closed), ["", ""]);
    assert_says(&until_closed(idle), &["200", "ok"]);
    assert_says(&until_closed(half_body), &["408", "body_too_slow"]);
    racer.order("leave");
    let logs = server.logs();
    assert!(logs.contains("closed an idle connection"), "{logs}");
    for warning in ["head came too slowly", "body came too slowly"] {
        assert_eq!(logs.matches(warning).count(), 1, "{logs}");
    }
}

#[test]
fn a_connection_outlasts_a_request_that_is_refused_for_its_head_alone() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let head = "PATCH /api/classes/none HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n";
    let mut stream = send(&server, head);
    thread::sleep(Duration::from_millis(300));
    let last = "GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n";
    stream.write_all(format!("{{}}{last}").as_bytes()).unwrap();
    assert_says(&until_closed(stream), &["no_such_class", "HTTP/1.1 200"]);
}

#[test]
fn a_connection_whose_answers_are_not_read_is_closed() {
    let home = Home::new();
    let server = Server::start(&home, "--idle-timeout 1");
    let request = "GET /assets/device/engine.wasm HTTP/1.1\r\nHost: a\r\n\r\n";
    let mut stream = send(&server, &request.repeat(100));
    // Writing fails once the server has hung up.
    let mut writes = (0..600).map(|_| {
        thread::sleep(Duration::from_millis(100));
        stream.write_all(request.as_bytes())
    });
    assert!(writes.any(|outcome| outcome.is_err()));
    // The line follows the closing, but comes before a shutdown ends.
    assert_says(&server.logs(), &["WARN", "an answer was not read in time"]);
}

#[test]
fn only_a_trusted_proxy_says_whose_allowance_a_request_uses() {
    let home = Home::new();
    let cases: [(&[&str], &str); 7] = [
        (&[], "127.0.0.1"),
        (&["192.0.2.1"], "192.0.2.1"),
        (&["198.51.100.9, 192.0.2.1"], "192.0.2.1"),
        (&["198.51.100.9", "192.0.2.1:5000, 10.1.2.3"], "192.0.2.1"),
        (&["[2001:db8::1]:443"], "2001:db8::1"),
        (&["::ffff:192.0.2.1"], "192.0.2.1"),
        (&["192.0.2.1, unknown"], "127.0.0.1"),
    ];
    for (trusted, is_heard) in
        [("127.0.0.1 --trusted-proxy 10.0.0.0/8", true), ("10.0.0.0/8", false)]
    {
        let server = logging_all(&home, &format!("--trusted-proxy {trusted}"));
        for (lines, _) in cases {
            let headers: Vec<_> = lines.iter().map(|&line| ("x-forwarded-for", line)).collect();
            server.player().try_send("GET /api/lists", &headers, "").unwrap().expect(200);
        }
        let logs = server.logs();
        let lines = logs.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let senders = lines.filter(|it| it["message"] == "request").map(|it| it["address"].clone());
        let expected = cases.map(|(_, sender)| if is_heard { sender } else { "127.0.0.1" });
        assert_eq!(Vec::from_iter(senders), expected);
        assert_eq!(logs.matches("--trusted-proxy").count(), usize::from(!is_heard));
    }
    home.refuses("serve --trusted-proxy nginx", &["nginx", "IP address"]);
}

#[test]
fn a_busy_solver_says_so() {
    let home = Home::new();
    let server = Server::start(&home, "");
    // Each search takes its whole tenth of a second, and none waits for more than one.
    let ask =
        || server.player().get("/api/phrase?text=the+quick+brown+fox+jumps+over+the+lazy+dog");
    let replies: Vec<_> = thread::scope(|scope| {
        let asking: Vec<_> = (0..60).map(|_| scope.spawn(ask)).collect();
        asking.into_iter().map(|it| it.join().unwrap()).collect()
    });
    let refusal = replies.iter().find(|reply| reply.status != 200).unwrap();
    refusal.is_error(429, "solver is busy");
}
