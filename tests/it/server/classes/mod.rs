//! Classes and homework. scripts/test runs these on PostgreSQL too.

mod access;
mod keeping;
mod managing;
mod playing;
mod reports;

use serde_json::{Value, json};

use super::{Client, Reply, Server};
use crate::support::sorted;

const WORDS: [&str; 3] = ["because", "friend", "necessary"];
const FAR_OFF: &str = "2999-01-08";

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// One field of each item.
fn each(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

impl Reply {
    #[track_caller]
    fn has_code(&self, status: u16, code: &str) {
        assert_eq!(self.expect(status)["code"], code, "{}", self.text);
    }
}

/// A class, in its teacher's hands.
#[derive(Clone)]
struct Class {
    client: Client,
    id: String,
    key: String,
    pupils: Value,
}

impl Class {
    fn new(server: &Server, pupils: &[&str]) -> Self {
        let mut client = server.player();
        let body = json!({"name": "Kestrels", "pupils": pupils});
        let made = client.send("POST /api/classes", body).expect(201);
        let (id, key) = (text(&made["id"]).into(), text(&made["teacher_key"]).into());
        Self { client, id, key, pupils: made["pupils"].clone() }
    }

    /// The route's path follows the class's own: `POST /pupils`, or `GET ` for the class itself.
    fn send_with(&mut self, route: &str, headers: &[(&str, &str)], body: Value) -> Reply {
        let route = route.replacen(' ', &format!(" /api/classes/{}", self.id), 1);
        let bearer = format!("Bearer {}", self.key);
        let headers = [headers, &[("authorization", &bearer)]].concat();
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.client.try_send(&route, &headers, body).unwrap()
    }

    fn send(&mut self, route: &str, body: Value) -> Reply {
        self.send_with(route, &[], body)
    }

    fn ask(&mut self, route: &str) -> Reply {
        self.send(route, Value::Null)
    }

    /// Each line is an entry, and perhaps a tab and its clue.
    fn upload(&mut self, list: &str) -> Value {
        let rows = Vec::from_iter(list.lines().map(|it| it.split_once('\t').unwrap_or((it, ""))));
        self.client.send("POST /api/lists?table=true", json!(rows)).expect(201)["id"].take()
    }

    /// Gives the assignment's id.
    #[track_caller]
    fn assign(&mut self, list: &str, mut options: Value) -> String {
        options["list"] = self.upload(list);
        options.as_object_mut().unwrap().entry("due").or_insert(FAR_OFF.into());
        text(&self.send("POST /assignments", options).expect(201)["id"]).into()
    }

    fn assign_words(&mut self) -> String {
        self.assign(&WORDS.join("\n"), json!({}))
    }

    fn report(&mut self, assignment: &str) -> Value {
        self.ask(&format!("GET /assignments/{assignment}/report")).expect(200)
    }

    fn pupil_path(&self, place: usize) -> String {
        format!("/pupils/{}", text(&self.pupils[place]["id"]))
    }

    /// A new device, on which this pupil has signed in.
    #[track_caller]
    fn pupil(&self, place: usize) -> Client {
        let mut device = Client { cookie: None, ..self.client.clone() };
        device.send("POST /api/pupil", json!({"code": self.pupils[place]["code"]})).expect(200);
        device
    }
}

/// A pupil's device, and the game that it shows.
struct Work {
    device: Client,
    view: Value,
}

impl Work {
    #[track_caller]
    fn open(mut device: Client, assignment: &str) -> Self {
        let view =
            device.send(&format!("POST /api/assignments/{assignment}/games"), "").expect(201);
        Self { device, view }
    }

    #[track_caller]
    fn guess(&mut self, word: &str) -> &Value {
        self.view = self.device.guess(&self.view, word).expect(200);
        &self.view
    }

    #[track_caller]
    fn make(&mut self, name: &str) -> &Value {
        self.view = self.device.make(&self.view, name).expect(200);
        &self.view
    }

    /// Which of [`WORDS`] is on show.
    fn word(&self) -> &'static str {
        let letters = sorted(text(&self.view["letters"]));
        WORDS.into_iter().find(|word| sorted(word) == letters).unwrap()
    }

    /// Plays on to the end. `first` gives what is done the first time that a word is dealt, before
    /// it is spelled right: moves, or else attempts.
    #[track_caller]
    fn finish(&mut self, first: impl Fn(&str) -> Vec<&'static str>) {
        while self.view["phase"] != "over" {
            if self.view["phase"] == "between" {
                self.make("next");
            }
            let word = self.word();
            let steps =
                if self.view["homework"]["is_return"] == true { vec![] } else { first(word) };
            for step in steps {
                _ = if matches!(step, "skip" | "hint") {
                    self.make(step)
                } else {
                    self.guess(step)
                };
            }
            if self.view["phase"] == "playing" {
                assert_eq!(self.guess(word)["outcome"], "correct");
            }
        }
    }
}
