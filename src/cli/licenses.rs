use std::io;

use serde_json::json;

use super::report;
use crate::lexicon::builtin::LICENSES;
use crate::local::notices;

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
    report::lines([notices()])
}
