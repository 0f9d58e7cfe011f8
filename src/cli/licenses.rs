use std::io;

use serde_json::json;

use super::report;
use crate::lexicon::builtin::LICENSES;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> io::Result<()> {
    if arguments.json {
        let sources = LICENSES.iter().map(|(name, text)| json!({ "source": name, "notice": text }));
        return report::json(&sources.collect::<Vec<_>>());
    }
    let own = "Wordtwirl is under the MIT or the Apache-2.0 licence, at your choice.\n\
               Its words come from these sources.\n";
    let notices = LICENSES.iter().map(|(_, text)| format!("{}\n{text}", "-".repeat(78)));
    report::lines([own.to_owned()].into_iter().chain(notices))
}
