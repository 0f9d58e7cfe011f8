//! A player's WebSocket, which remembers all that it was sent.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{ClientRequestBuilder, Error, HandshakeError, Message, WebSocket};

use super::{Client, Server};

pub struct Socket {
    pub client: Client,
    pub code: String,
    socket: WebSocket<TcpStream>,
    pub room: Value,
    pub view: Value,
    pub seat: Value,
    pub removed: bool,
    pub events: Vec<Value>,
    pub transcript: String,
}

impl Client {
    pub fn handshake(
        &self,
        code: &str,
        query: &str,
        origin: &str,
    ) -> Result<WebSocket<TcpStream>, Error> {
        let address = self.url.trim_start_matches("http://");
        let uri = format!("ws://{address}/api/rooms/{code}/socket{query}").parse().unwrap();
        let request = ClientRequestBuilder::new(uri).with_header("origin", origin);
        let request = request.with_header("cookie", self.cookie.as_deref().unwrap_or("none"));
        let stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(error)) => Err(error),
            Err(other) => panic!("{other}"),
        }
    }

    /// Gives the status of a refusal.
    pub fn try_connect(&self, code: &str, query: &str, origin: &str) -> Result<Socket, u16> {
        let socket = match self.handshake(code, query, origin) {
            Err(Error::Http(refusal)) => return Err(refusal.status().as_u16()),
            outcome => outcome.unwrap(),
        };
        let mut socket = Socket {
            client: self.clone(),
            code: code.into(),
            socket,
            room: Value::Null,
            view: Value::Null,
            seat: Value::Null,
            removed: false,
            events: Vec::new(),
            transcript: String::new(),
        };
        socket.until(|it| !it.room.is_null());
        Ok(socket)
    }

    pub fn connect(&self, code: &str, query: &str) -> Socket {
        self.try_connect(code, query, &self.url)
            .unwrap_or_else(|status| panic!("refused with {status}"))
    }
}

impl Server {
    /// Makes a room, whose host Ada plays.
    pub fn host(&self, setup: Value) -> Socket {
        let mut ada = self.player();
        let room = ada.send("POST /api/rooms", json!({"name": "Ada", "setup": setup})).expect(201);
        ada.connect(room["code"].as_str().unwrap(), "")
    }

    pub fn onlooker(&self, code: &str) -> Socket {
        let mut player = self.player();
        player.get(&format!("/api/rooms/{code}")).expect(200);
        player.connect(code, "")
    }

    pub fn guest(&self, code: &str, name: &str) -> Socket {
        let mut socket = self.onlooker(code);
        socket.succeed(json!({"type": "join", "name": name}));
        socket
    }
}

impl Socket {
    /// The next message, or the code that the server closed with.
    fn read(&mut self) -> Result<Value, u16> {
        let text = loop {
            let message = match self.socket.read() {
                // The end of another test's program can interrupt a read that has a time limit.
                Err(Error::Io(it)) if it.kind() == ErrorKind::Interrupted => continue,
                outcome => outcome.unwrap(),
            };
            match message {
                Message::Text(text) => break text,
                Message::Close(frame) => return Err(frame.unwrap().code.into()),
                _ => {}
            }
        };
        self.transcript += &text;
        let message: Value = serde_json::from_str(&text).unwrap();
        if message["type"] == "update" {
            self.events.extend(message["events"].as_array().unwrap().clone());
            (self.seat, self.removed) = (message["seat"].clone(), message["removed"] == true);
            message.get("room").into_iter().for_each(|room| self.room = room.clone());
            if let Some(rows) = message["tally"]["standings"].as_array() {
                let before = self.room["standings"].as_array().unwrap();
                let row = |row: &Value| {
                    let mut standing =
                        before.iter().find(|it| it["seat"] == row[0]).unwrap().clone();
                    (standing["rank"], standing["score"]) = (row[1].clone(), row[2].clone());
                    standing
                };
                self.room["standings"] = rows.iter().map(row).collect();
            }
            message.get("view").into_iter().for_each(|view| self.view = view.clone());
        }
        Ok(message)
    }

    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let started = std::time::Instant::now();
        while !is_so(self) {
            assert!(started.elapsed().as_secs() < 60, "{}\n{}", self.room, self.view);
            self.read().unwrap();
        }
        self
    }

    #[track_caller]
    pub fn reach(&mut self, phase: &str) -> &mut Self {
        self.until(|it| it.room["phase"] == phase)
    }

    /// The answer, or the code that the server closed with.
    pub fn send(&mut self, message: impl Into<Message>) -> Result<Value, u16> {
        self.socket.send(message.into()).unwrap();
        loop {
            match self.read()? {
                answer if answer["type"] == "done" || answer["type"] == "error" => {
                    return Ok(answer);
                }
                _ => {}
            }
        }
    }

    pub fn closing_code(&mut self) -> u16 {
        std::iter::repeat_with(|| self.read()).find_map(Result::err).unwrap()
    }

    #[track_caller]
    pub fn succeed(&mut self, request: Value) -> &mut Self {
        assert_eq!(self.send(request.to_string()).unwrap(), json!({"type": "done"}), "{request}");
        self
    }

    #[track_caller]
    pub fn fail(&mut self, request: Value, cause: &str) {
        let answer = self.send(request.to_string()).unwrap();
        assert!(answer["error"].as_str().is_some_and(|it| it.contains(cause)), "{answer}");
    }

    #[track_caller]
    pub fn order(&mut self, name: &str) -> &mut Self {
        self.succeed(json!({"type": name}))
    }

    pub fn next_move(&self, name: &str, word: &str) -> Value {
        let seq = self.view["seq"].as_u64().unwrap() + 1;
        json!({"type": "move", "race": self.view["race"], "seq": seq, "move": name, "word": word})
    }

    #[track_caller]
    pub fn make(&mut self, name: &str) -> &Value {
        &self.succeed(self.next_move(name, "")).view
    }

    #[track_caller]
    pub fn guess(&mut self, word: &str) -> &Value {
        &self.succeed(self.next_move("guess", word)).view
    }

    /// "1 Ada 8, 2 Bo 4".
    pub fn standings(&self) -> String {
        let row =
            |it: &Value| format!("{} {} {}", it["rank"], it["name"].as_str().unwrap(), it["score"]);
        self.room["standings"].as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(", ")
    }
}
