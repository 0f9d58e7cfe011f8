mod addresses;
mod backups;
mod boards;
mod classes;
mod connections;
mod drills;
mod durability;
mod envelopes;
mod games;
mod hosting;
mod joining;
mod journey;
mod kept_lists;
mod kills;
mod languages;
mod lists;
mod locales;
mod postgres;
mod postgres_tls;
mod progress;
mod pruning;
mod rooms;
pub mod socket;
mod syncing;

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

use crate::support::{Home, unscramble};

/// A real server on loopback, killed when dropped.
pub struct Server {
    pub url: String,
    pub process: Child,
}

impl Server {
    pub fn start(home: &Home, options: &str) -> Self {
        Self::spawn(home.command(&format!("serve --listen 127.0.0.1:0 {options}")))
    }

    pub fn spawn(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        assert!(url.starts_with("http://127.0.0.1:"), "{url:?}");
        Self { url: url.trim().into(), process }
    }

    /// Stops it as a host would, and gives all that it logged.
    pub fn logs(mut self) -> String {
        Command::new("kill").arg(self.process.id().to_string()).status().unwrap();
        let mut logs = String::new();
        self.process.stderr.take().unwrap().read_to_string(&mut logs).unwrap();
        assert!(self.process.wait().unwrap().success());
        logs
    }

    pub fn player(&self) -> Client {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        Client { agent: agent.into(), url: self.url.clone(), cookie: None }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A player: keeps the cookie that it is given.
#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    pub url: String,
    cookie: Option<String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    #[track_caller]
    pub fn is_error(&self, status: u16, cause: &str) {
        assert!(self.expect(status)["error"].as_str().unwrap().contains(cause), "{}", self.text);
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Client {
    pub fn try_send(
        &mut self,
        route: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Result<Reply, ureq::Error> {
        let (method, path) = route.split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in
            headers.iter().copied().chain(self.cookie.as_deref().map(|it| ("cookie", it)))
        {
            request = request.header(name, value);
        }
        let (head, mut body) = self.agent.run(request.body(body.as_ref()).unwrap())?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
        let reply = Reply { status: head.status.as_u16(), headers: head.headers, text };
        if let Some((cookie, _)) = reply.header("set-cookie").split_once(';') {
            self.cookie = Some(cookie.into());
        }
        Ok(reply)
    }

    pub fn send(&mut self, route: &str, body: impl ToString) -> Reply {
        self.try_send(route, &[], body.to_string()).unwrap()
    }

    pub fn get(&mut self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), "")
    }

    #[track_caller]
    pub fn start(&mut self, options: Value) -> Value {
        self.send("POST /api/games", options).expect(201)
    }

    pub fn fetch(&mut self, view: &Value) -> Reply {
        self.get(&format!("/api/games/{}", view["id"].as_str().unwrap()))
    }

    /// Sends the move that follows `view`.
    pub fn try_play(&mut self, view: &Value, mut played: Value) -> Result<Reply, ureq::Error> {
        played["seq"] = json!(view["seq"].as_u64().unwrap() + 1);
        let route = format!("POST /api/games/{}/moves", view["id"].as_str().unwrap());
        self.try_send(&route, &[], played.to_string())
    }

    pub fn guess(&mut self, view: &Value, word: &str) -> Reply {
        self.try_play(view, json!({"move": "guess", "word": word})).unwrap()
    }

    pub fn make(&mut self, view: &Value, name: &str) -> Reply {
        self.try_play(view, json!({"move": name})).unwrap()
    }
}

pub fn solution(view: &Value) -> String {
    unscramble(view["letters"].as_str().unwrap())
}

pub fn bobcat() -> Value {
    json!({"game": "warp", "deal": ["bobcat"]})
}
