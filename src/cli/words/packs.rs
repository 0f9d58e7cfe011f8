use std::path::Path;

use serde_json::json;

use crate::api::lists::Pack;
use crate::cli::list_options::{ListOptions, Purpose};
use crate::cli::report;
use crate::local::{Home, packs};
use crate::player::OwnList;
use crate::text::message;

pub(super) fn add(
    name: String,
    file: &Path,
    options: &ListOptions,
    as_json: bool,
) -> anyhow::Result<()> {
    OwnList::check_pack_name(&name)?;
    let home = Home::find();
    let entries = options.read(file, None, Purpose::Entries)?.to_entries();
    let pack = Pack::of(name, &entries);
    let summary = match (packs::exists(&home, &pack.name), pack.words) {
        (true, count) => message!(pack_replaced, name = &pack.name, count),
        (false, count) => message!(pack_added, name = &pack.name, count),
    };
    packs::add(&home, &pack.name, &entries)?;
    if pack.words < entries.len() {
        report::note(message!(source_blocked, count = entries.len() - pack.words));
    }
    Ok(report::outcome(summary, &pack, as_json)?)
}

pub(super) fn remove(name: &str, as_json: bool) -> anyhow::Result<()> {
    packs::remove(&Home::find(), name)?;
    Ok(report::outcome(message!(pack_removed, name), &json!({ "removed": name }), as_json)?)
}

pub(super) fn list(as_json: bool) -> anyhow::Result<()> {
    let packs = packs::all(&Home::find())?;
    if as_json {
        return Ok(report::json(&packs)?);
    }
    if packs.is_empty() {
        report::note(message!(pack_none_yet));
    }
    let rows = packs.iter().map(|pack| {
        let words = message!(amount_words, count = pack.words);
        format!("{}\t{words}\t{}", pack.name, pack.language)
    });
    Ok(report::lines(rows)?)
}
