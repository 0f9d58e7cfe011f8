use std::path::Path;

use serde_json::json;

use crate::cli::report;
use crate::cli::word_source::ListOptions;
use crate::local::Home;
use crate::local::packs;
use crate::player::OwnList;
use crate::terminal::text::counted;

pub(super) fn add(
    name: String,
    file: &Path,
    options: &ListOptions,
    as_json: bool,
) -> anyhow::Result<()> {
    OwnList::check_pack_name(&name)?;
    let home = Home::find();
    let lexicon = options.read(file, None)?.list.to_lexicon();
    let verb = if packs::exists(&home, &name) { "Replaced" } else { "Added" };
    packs::add(&home, &name, &lexicon)?;
    let words = counted(lexicon.len() as i64, "word");
    let summary =
        format!("{verb} {name}: {words}. Try `wordtwirl play sprint --deal-from {name}`.");
    Ok(report::outcome(&summary, &packs::describe(name, &lexicon), as_json)?)
}

pub(super) fn remove(name: &str, as_json: bool) -> anyhow::Result<()> {
    packs::remove(&Home::find(), name)?;
    Ok(report::outcome(&format!("Removed {name}."), &json!({ "removed": name }), as_json)?)
}

pub(super) fn list(as_json: bool) -> anyhow::Result<()> {
    let packs = packs::all(&Home::find())?;
    if as_json {
        return Ok(report::json(&packs)?);
    }
    if packs.is_empty() {
        report::note("no packs yet. Make one with `wordtwirl words add NAME FILE`.");
    }
    Ok(report::lines(
        packs.iter().map(|it| format!("{}\t{} words\t{}", it.name, it.words, it.language)),
    )?)
}
