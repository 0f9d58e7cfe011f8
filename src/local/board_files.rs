//! Leaderboards as `<board>/highscores.json` files.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::files;
use crate::player::boards::{self, Score};
use crate::player::storage::{Atomic, Storage};
use crate::player::{Error, Result, ids, names};
use crate::text::{Locale, Message, message, quoted, say};

const FILE_NAME: &str = "highscores.json";

/// Older sites differ in the case of these names, and in how they write a date.
#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(alias = "Name")]
    name: String,
    #[serde(alias = "Score")]
    score: i64,
    #[serde(alias = "Date", alias = "at")]
    date: String,
}

#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    pub(crate) known: usize,
    /// Entries with a score below 1 or a name that no player could enter.
    pub(crate) unfit: usize,
}

/// Writes every board, and gives their number.
pub(crate) fn export(store: &mut dyn Storage, folder: &Path) -> Result<usize> {
    let boards = boards::shared(store)?;
    for board in &boards {
        let scores = store.best_scores(board, usize::MAX)?.into_iter();
        let entries: Vec<Entry> = scores
            .map(|Score { name, score, at, .. }| Entry { name, score, date: at.to_string() })
            .collect();
        files::write_json(&folder.join(board).join(FILE_NAME), &entries)?;
    }
    Ok(boards.len())
}

/// Adds the entries that the store lacks, from every board in `folder` or from none.
pub(crate) fn import(store: &mut dyn Storage, folder: &Path) -> Result<Imported> {
    let children = fs::read_dir(folder).map_err(|cause| files::unreadable(folder, &cause))?;
    let paths = children.flatten().map(|child| (child.file_name(), child.path().join(FILE_NAME)));
    let paths: Vec<_> = paths.filter(|(_, path)| path.exists()).collect();
    if paths.is_empty() {
        return Err(Error::Invalid(message!(no_board_files, folder, file = FILE_NAME)));
    }
    store.transaction(|store| {
        let mut imported = Imported::default();
        for (board, path) in paths {
            let board = board.to_string_lossy();
            let in_file =
                |fault: Message| Error::Invalid(message!(fault_in_file, path = &*path, fault));
            boards::check_name(&board).map_err(|error| in_file(error.message()))?;
            let scores = parse(&files::read_text(&path)?).map_err(in_file)?;
            add_board(store, &board, scores, &mut imported)?;
        }
        Ok(imported)
    })
}

fn add_board(
    store: &mut dyn Storage,
    board: &str,
    scores: Vec<Score>,
    sum: &mut Imported,
) -> Result<()> {
    let key = |entry: &Score| (entry.name.clone(), entry.score, entry.at.as_millisecond());
    let present: HashSet<_> = store.best_scores(board, usize::MAX)?.iter().map(key).collect();
    let mut repeats = HashMap::new();
    for mut entry in scores {
        let Some(name) = names::check_in(&entry.name, boards::language_of(board))
            .ok()
            .filter(|_| entry.score > 0)
        else {
            sum.unfit += 1;
            continue;
        };
        // The id below must be the same in every locale.
        let anonymous = || Locale::ENGLISH.speak(|| say!(name_anonymous));
        entry.name = if name.is_empty() { anonymous() } else { name };
        // Ties on score and date keep the file's order, since the id is the last key to sort on.
        let place = repeats.entry((entry.score, entry.at)).and_modify(|n| *n += 1).or_insert(0_u32);
        let content = format!("{board} {} {} {}", entry.score, entry.at, entry.name);
        entry.id = format!("{place:08x}{}", ids::fingerprint(content));
        if !present.contains(&key(&entry)) && store.add_score(board, &entry, None)? {
            sum.added += 1;
        } else {
            sum.known += 1;
        }
    }
    Ok(())
}

pub(crate) fn parse(text: &str) -> std::result::Result<Vec<Score>, Message> {
    let entries: Vec<Entry> = serde_json::from_str(text)
        .map_err(|cause| message!(board_file_unreadable, cause = cause.to_string()))?;
    let to_score = |Entry { name, score, date }| {
        let in_utc = |civil: DateTime| TimeZone::UTC.to_timestamp(civil);
        let at = date.parse::<Timestamp>().or_else(|_| date.parse().and_then(in_utc));
        let at = at.map_err(|_| message!(board_file_bad_date, date = quoted(&date)))?;
        Ok(Score { id: String::new(), name, score, at })
    };
    entries.into_iter().map(to_score).collect()
}
