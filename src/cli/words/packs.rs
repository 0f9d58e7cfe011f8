use std::path::Path;

use serde_json::json;

use crate::api::lists::Pack;
use crate::cli::report;
use crate::cli::word_source::ListOptions;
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
    let lexicon = options.read(file, None)?.list.to_lexicon();
    let summary = match (packs::exists(&home, &name), lexicon.len()) {
        (true, count) => message!(pack_replaced, name = &name, count),
        (false, count) => message!(pack_added, name = &name, count),
    };
    packs::add(&home, &name, &lexicon)?;
    Ok(report::outcome(summary, &Pack::of(name, &lexicon), as_json)?)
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
