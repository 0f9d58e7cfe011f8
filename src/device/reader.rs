//! The second WebAssembly module, with all that the first game does without.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Reply, done, lacking_download, open_index, open_locale, open_text, opened, parse, read_list,
    refused,
};
use crate::api::crossword::{BestQuery, PatternQuery};
use crate::api::drill::{DrillMove, DrillQuery};
use crate::api::worksheet::Worksheet;
use crate::lexicon::{Language, download};
use crate::lists::saved;
use crate::player::Result;

/// The module has no clock, so a ranking stops when it has asked for the time this often.
const STINTS: u32 = 1000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    /// These three are as the engine's. A worksheet or a drill asks for those that it needs.
    OpenIndex,
    OpenMeanings(String),
    OpenLocale(String),
    /// Its options. The file is what [`read_list`] made of the list.
    Worksheet(Box<RawValue>),
    /// The file is a stored list, or empty for the built-in words.
    Drill(Box<RawValue>),
    DrillMove(Box<RawValue>),
    /// The file is this language's usage, which the next two ask for.
    OpenUsage(String),
    BestPhrases(Box<RawValue>),
    Match(Box<RawValue>),
}

/// Takes and gives JSON, as the engine does. Any other call says how to read a list.
pub fn call_reader(call: &[u8], file: &mut Vec<u8>) -> Vec<u8> {
    let Ok(known) = parse(call) else { return read_list(call, file) };
    let given = std::mem::take(file);
    let reply = match known {
        Call::OpenIndex => open_index(given),
        Call::OpenMeanings(code) => open_text(&code, given, download::add_meanings),
        Call::OpenLocale(code) => open_locale(&code, given),
        Call::Worksheet(options) => worksheet(&options, &given),
        Call::Drill(query) => drill(&query, &given),
        Call::DrillMove(played) => reply(parse(played.get().as_bytes()).and_then(DrillMove::make)),
        Call::OpenUsage(code) => {
            opened(Language::of_code(&code).and_then(|it| download::add_usage(it, &given)))
        }
        Call::BestPhrases(query) => best_phrases(&query),
        Call::Match(query) => {
            reply(parse(query.get().as_bytes()).and_then(|it: PatternQuery| it.answer(|| false)))
        }
    };
    reply.to_json()
}

fn worksheet(options: &RawValue, list: &[u8]) -> Reply {
    reply(parse(options.get().as_bytes()).and_then(|it| Worksheet::of(parse(list)?, &it)))
}

fn drill(query: &RawValue, list: &[u8]) -> Reply {
    let entries = || (!list.is_empty()).then(|| saved::read(&String::from_utf8_lossy(list), None));
    reply(parse::<DrillQuery>(query.get().as_bytes()).and_then(|query| query.answer(entries())))
}

fn best_phrases(query: &RawValue) -> Reply {
    let mut stints = 0..STINTS;
    let query = query.get().as_bytes();
    let answer = |it: BestQuery| it.answer(parse(query)?, || stints.next().is_none());
    reply(parse(query).and_then(answer))
}

fn reply(made: Result<impl Serialize>) -> Reply {
    lacking_download().unwrap_or_else(|| made.map_or_else(|error| refused(&error), done))
}
