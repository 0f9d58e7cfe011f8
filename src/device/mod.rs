//! The player in a browser. wasm/ hands each call of web/device/ to [`Device::call`].
//!
//! The page keeps the store's rows, and this holds those that it has needed. A request that needs
//! others says which, and changes nothing: the page loads them and sends it again.

#[cfg(feature = "worksheets")]
mod reader;
mod requests;
#[cfg(all(test, feature = "server"))]
mod tests;

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::api::list_reading::ReadQuery;
use crate::game::Rng;
#[cfg(wordtwirl_device)]
pub use crate::lexicon::normal::{Form, NORMALIZER};
use crate::lexicon::{Language, download};
use crate::player::platform::Bare;
use crate::player::storage::Transactions;
use crate::player::sync::Role;
use crate::player::{Error, OwnList, Player, Result, UnixMs, language};
use crate::store::{MemoryStore, RowKey};
use crate::text::{Locale, message};
#[cfg(all(feature = "worksheets", wordtwirl_device))]
pub use reader::call_reader;
use requests::Request;

/// A device has one player, whose rows are kept under this.
const PLAYER: &str = "me";
/// What a workbook may unpack to, on a machine that may be a phone.
const MOST_UNPACKED: usize = 64 << 20;

/// The engine, with the rows that it has loaded.
pub struct Device {
    store: MemoryStore,
    clock: fn() -> UnixMs,
}

/// Where a call has a file, that comes beside it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    /// The file is the words, and their index takes its place.
    IndexWords,
    /// The file is that index. It names its language.
    OpenIndex,
    /// The file is this language's meanings.
    OpenMeanings(String),
    /// The file is its levels.
    OpenJourney(String),
    /// Words all that follows in the locale with this code. The file is its catalogue.
    OpenLocale(String),
    /// All the rows whose keys begin with any of `starts`.
    LoadRows {
        starts: Vec<RowKey>,
        rows: Vec<(RowKey, String)>,
    },
    /// Another tab has changed them.
    ForgetRows,
    Request(Asked),
}

#[derive(Deserialize)]
struct Asked {
    /// These two stay the same when a request is sent again, so that it needs the same rows.
    now: UnixMs,
    entropy: [u32; 2],
    /// Whether Sprint has boards on the device.
    #[serde(default)]
    ranks: bool,
    /// The code of the words' language, in place of the player's setting.
    language: Option<String>,
    /// Read apart, so that a fault in it is the player's refusal.
    request: Box<RawValue>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    /// The page stores `changes` before it shows the answer.
    #[serde(skip)]
    Done {
        answer: Vec<u8>,
        changes: Vec<(RowKey, Option<String>)>,
    },
    Refused {
        kind: &'static str,
        code: Option<&'static str>,
        error: String,
    },
    NeedsRows(Vec<RowKey>),
    /// These name a language.
    NeedsWords(&'static str),
    NeedsMeanings(&'static str),
    NeedsJourney(&'static str),
    #[cfg(feature = "worksheets")]
    NeedsUsage(&'static str),
}

impl Reply {
    /// An answer is JSON already, and a `RawValue` would parse it all again.
    fn to_json(&self) -> Vec<u8> {
        let Self::Done { answer, changes } = self else { return json(self) };
        let changes = json(changes);
        [br#"{"done":{"answer":"#.as_slice(), answer, br#","changes":"#, &changes, b"}}"].concat()
    }
}

impl Device {
    /// `clock` gives the milliseconds since 1970.
    pub fn new(clock: fn() -> UnixMs) -> Self {
        let mut store = MemoryStore::default();
        store.unload();
        Self { store, clock }
    }

    /// Takes and gives JSON. `file` comes with the call, and is left as the reply's.
    pub fn call(&mut self, call: &[u8], file: &mut Vec<u8>) -> Vec<u8> {
        let given = std::mem::take(file);
        let reply = match parse(call) {
            Ok(Call::Request(asked)) => self.answer(&asked, &given, file),
            Ok(Call::LoadRows { starts, rows }) => done(self.store.load(&starts, &rows)),
            Ok(Call::ForgetRows) => {
                self.store.unload();
                done(())
            }
            Ok(Call::IndexWords) => opened(download::index(&given).map(|it| *file = it)),
            Ok(Call::OpenIndex) => open_index(given),
            Ok(Call::OpenMeanings(code)) => open_text(&code, given, download::add_meanings),
            Ok(Call::OpenJourney(code)) => open_text(&code, given, download::add_journey),
            Ok(Call::OpenLocale(code)) => open_locale(&code, given),
            Err(error) => refused(&error),
        };
        reply.to_json()
    }

    fn answer(&mut self, asked: &Asked, given: &[u8], file: &mut Vec<u8>) -> Reply {
        let request: Request = match parse(asked.request.get().as_bytes()) {
            Ok(request) => request,
            Err(error) => return refused(&error),
        };
        if request.needs_every_row() {
            self.store.need_everything();
        }
        let missed = self.store.take_missed();
        if !missed.is_empty() {
            return Reply::NeedsRows(missed);
        }
        let [high, low] = asked.entropy.map(u64::from);
        let rng = RefCell::new(Rng::for_deal(high << 32 | low, 0));
        let platform = Bare(|| rng.borrow_mut().number());
        let outcome = self.store.begin().map_err(Error::from).and_then(|()| {
            let player = Player::new(PLAYER, &mut self.store, &platform, asked.now);
            let player = &mut player.syncing_as(Role::Device { ranks: asked.ranks });
            request.answer(
                player,
                (given, file),
                self.clock,
                language::named(asked.language.as_deref())?,
            )
        });
        let missed = self.store.take_missed();
        let reply = match (outcome, lacking_download()) {
            _ if !missed.is_empty() => Reply::NeedsRows(missed),
            (_, Some(need)) => need,
            (Ok(answer), _) => Reply::Done { answer, changes: self.store.changes() },
            (Err(error), _) => refused(&error),
        };
        if !matches!(reply, Reply::Done { .. }) || self.store.commit().is_err() {
            self.store.roll_back();
        }
        reply
    }
}

/// Reads the file, for the requests that take a list. `query` says how, as JSON. This is in a
/// WebAssembly module of its own, since the readers would hold up the first game.
pub fn read_list(query: &[u8], file: &mut Vec<u8>) -> Vec<u8> {
    let read = parse::<ReadQuery>(query).and_then(|query| query.read(file, MOST_UNPACKED));
    read.map(|read| *file = json(&read)).map_or_else(|error| refused(&error), done).to_json()
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("its maps have string keys")
}

fn done(answer: impl Serialize) -> Reply {
    Reply::Done { answer: json(&answer), changes: Vec::new() }
}

fn opened(outcome: Option<()>) -> Reply {
    outcome.map_or_else(|| refused(&Error::Invalid(message!(download_damaged))), done)
}

fn open_index(file: Vec<u8>) -> Reply {
    opened(download::add_words(Language::all(), file.leak()))
}

fn open_text(code: &str, file: Vec<u8>, add: fn(&Language, &'static str) -> Option<()>) -> Reply {
    let parts = Language::of_code(code).zip(String::from_utf8(file).ok());
    opened(parts.and_then(|(language, text)| add(language, text.leak())))
}

/// A download that the last request did without, so that its answer is wrong. The words come first,
/// since with them the others may not be needed.
fn lacking_download() -> Option<Reply> {
    let missed = |flag: fn(&Language) -> &AtomicBool| {
        let all = Language::all().iter().filter(|it| flag(it).swap(false, Ordering::Relaxed));
        // Every flag is cleared.
        all.fold(None, |first, language| first.or(Some(language.code())))
    };
    let words = missed(|it| &it.was_missed).map(Reply::NeedsWords);
    let meanings = missed(|it| &it.meanings.were_missed).map(Reply::NeedsMeanings);
    let journey = missed(|it| &it.journey.was_missed).map(Reply::NeedsJourney);
    #[cfg(feature = "worksheets")]
    let journey = journey.or(missed(|it| &it.usage.was_missed).map(Reply::NeedsUsage));
    if words.is_some() {
        // A list that was indexed meanwhile has none of its words marked as blocked.
        OwnList::forget_cached();
    }
    words.or(meanings).or(journey)
}

fn open_locale(code: &str, file: Vec<u8>) -> Reply {
    match Locale::named(code) {
        Ok(locale) => {
            let is_learned = String::from_utf8(file).is_ok_and(|text| locale.learn(text));
            opened(is_learned.then(|| locale.make_current()))
        }
        Err(why) => refused(&Error::Invalid(why)),
    }
}

/// Always as text, since a second kind of parser would weigh as much again.
fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_str(&String::from_utf8_lossy(json)).map_err(|cause| {
        Error::Invalid(message!(device_request_unreadable, cause = cause.to_string()))
    })
}

fn refused(error: &Error) -> Reply {
    let kind = match error {
        Error::Invalid(_) => "invalid",
        Error::NotFound(_) => "not_found",
        Error::Conflict(_) => "conflict",
        Error::Storage(_) => "other",
    };
    Reply::Refused { kind, code: error.message().id(), error: error.to_string() }
}
