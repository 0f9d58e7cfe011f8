//! The rules as data. A line with a "name" starts a scenario; each line after it is a move, with
//! the fields that its view must have under "expect".

use serde_json::{Value, json};

use crate::support::{Home, sorted};

fn contains(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(key, value)| actual.get(key).is_some_and(|field| contains(field, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(a, e)| contains(a, e))
        }
        _ => actual == expected,
    }
}

fn play(scenario: &[Value]) {
    let head = |field: &str| scenario[0][field].as_str().unwrap();
    let home = Home::new().with("words.txt", head("words").replace(' ', "\n"));
    let moves: String = scenario[1..].iter().map(|step| format!("{step}\n")).collect();
    let views = home.output(&format!("play {} --words words.txt --script", head("play")), moves);
    assert_eq!(views.lines().count(), scenario.len(), "{}", head("name"));
    for (step, line) in scenario.iter().zip(views.lines()) {
        let mut view: Value = serde_json::from_str(line).unwrap();
        view["is_error"] = json!(view.get("error").is_some());
        view["rack"] = json!(view["letters"].as_str().map(sorted));
        let message = view["message"].as_str().unwrap_or_default().to_lowercase();
        view["says"] = json!(step["expect"]["says"].as_str().filter(|word| message.contains(word)));
        assert!(contains(&view, &step["expect"]), "{}:\n{step}\n{line}", head("name"));
    }
}

fn play_all(file: &str) {
    let lines = file.lines().filter(|line| !line.is_empty());
    let lines: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!lines.is_empty());
    lines.chunk_by(|_, next| next.get("name").is_none()).for_each(play);
}

#[test]
fn unscramble() {
    play_all(include_str!("../scenarios/unscramble.jsonl"));
}

#[test]
fn warp() {
    play_all(include_str!("../scenarios/warp.jsonl"));
}

#[test]
fn sprint() {
    play_all(include_str!("../scenarios/sprint.jsonl"));
}

#[test]
fn hunt() {
    play_all(include_str!("../scenarios/hunt.jsonl"));
}

#[test]
fn weave() {
    play_all(include_str!("../scenarios/weave.jsonl"));
}
