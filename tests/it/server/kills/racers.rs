//! Two players in room after room, who claim words from each other.

use std::net::TcpStream;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use super::Trial;
use crate::server::Client;

const SHUFFLES: i64 = 15;

struct Racer<'a> {
    trial: &'a Trial,
    client: &'a Client,
    code: &'a str,
    socket: Option<WebSocket<TcpStream>>,
    /// All that it has been told, over any number of connections.
    events: Vec<Value>,
    view: Value,
}

impl<'a> Racer<'a> {
    fn new(trial: &'a Trial, client: &'a Client, code: &'a str) -> Self {
        Self { trial, client, code, socket: None, events: Vec::new(), view: Value::Null }
    }

    /// Runs `work`, again on a new connection each time that the last one drops.
    fn connected<T>(&mut self, work: impl Fn(&mut Self) -> Option<T>) -> T {
        self.trial.insist(|url| {
            if self.socket.is_none() {
                let client = Client { url, ..self.client.clone() };
                let query = format!("?since={}", self.events.len());
                self.socket = Some(client.handshake(self.code, &query, &client.url).ok()?);
            }
            let outcome = work(self);
            self.socket.take_if(|_| outcome.is_none());
            outcome
        })
    }

    fn read(&mut self) -> Option<Value> {
        let frame = self.socket.as_mut()?.read().ok()?;
        let message: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        if message["type"] == "update" {
            self.events.extend(message["events"].as_array().unwrap().clone());
            assert_eq!(message["number"], self.events.len(), "an event is lost or doubled");
            message.get("view").into_iter().for_each(|view| self.view = view.clone());
        }
        Some(message)
    }

    fn request(&mut self, request: Value) -> Value {
        self.connected(|racer| {
            racer.socket.as_mut()?.send(request.to_string().into()).ok()?;
            loop {
                let message = racer.read()?;
                if message["type"] == "done" || message["type"] == "error" {
                    return Some(message);
                }
            }
        })
    }

    fn succeed(&mut self, request: Value) {
        assert_eq!(self.request(request), json!({"type": "done"}));
    }

    fn count(&self, kind: &str) -> usize {
        self.events.iter().filter(|event| event["event"] == kind).count()
    }

    fn wait_for(&mut self, kind: &str) {
        let started = Instant::now();
        while self.count(kind) == 0 {
            assert!(started.elapsed().as_secs() < 120, "no {kind} in {:?}", self.events);
            self.connected(Self::read);
        }
    }

    fn play(&mut self, name: &str, word: &str, gain: i64) {
        let [seq, score] = ["seq", "score"].map(|part| self.view[part].as_i64().unwrap());
        self.succeed(
            json!({"type": "move", "race": 1, "seq": seq + 1, "move": name, "word": word}),
        );
        let now = (&self.view["seq"], &self.view["score"]);
        assert_eq!(now, (&json!(seq + 1), &json!(score + gain)), "{}", self.view);
        self.trial.race_moves.fetch_add(1, Relaxed);
    }
}

pub(super) fn race(trial: &Trial, newcomer: Client) {
    let mut players = [newcomer.clone(), newcomer];
    players.iter_mut().for_each(|player| drop(trial.ask(player, "GET /api/me", "", 200)));
    let mut logs = Vec::new();
    while trial.goes_on() {
        let setup = json!({"game": "warp", "claim": true, "deal": ["bobcat"], "timer": "off"});
        let new = json!({"name": "Ada", "setup": setup});
        let room = trial.ask(&mut players[0], "POST /api/rooms", new, 201);
        let code = room["code"].as_str().unwrap();
        let events = one_race(players.each_ref().map(|player| Racer::new(trial, player, code)));
        logs.push((code.to_owned(), events));
        trial.races.fetch_add(1, Relaxed);
    }
    for (code, events) in logs {
        let mut racer = Racer::new(trial, &players[0], &code);
        racer.wait_for("ended");
        assert!(racer.events.starts_with(&events), "room {code} has changed its story");
    }
}

/// Gives the room's events.
fn one_race([mut ada, mut bo]: [Racer; 2]) -> Vec<Value> {
    bo.succeed(json!({"type": "join", "name": "Bo"}));
    let answer = ada.request(json!({"type": "start"}));
    assert!(answer["type"] == "done" || answer["code"] == "race_is_on", "{answer}");
    ada.wait_for("started");
    bo.wait_for("started");
    for words in [[("boat", 4), ("coat", 4)], [("abbot", 5), ("taco", 4)]] {
        for (racer, (word, gain)) in [&mut ada, &mut bo].into_iter().zip(words) {
            racer.play("guess", word, gain);
            (0..SHUFFLES).for_each(|_| racer.play("shuffle", "", -5));
        }
    }
    ada.play("guess", "taco", 0);
    ada.succeed(json!({"type": "end", "race": 1}));
    for racer in [&mut ada, &mut bo] {
        racer.wait_for("ended");
        let counts =
            ["joined", "countdown", "started", "claimed", "ended"].map(|it| racer.count(it));
        assert_eq!(counts, [2, 1, 1, 4, 1], "{:?}", racer.events);
    }
    assert!(ada.events.iter().zip(&bo.events).all(|(hers, his)| hers == his));
    ada.events
}
