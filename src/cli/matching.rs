use super::word_source::WordSource;
use super::{Status, report};
use crate::solver::{MatchQuery, Matches};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// _, ? or . is one letter and * any number; a space or a hyphen parts words, as in 'b_a__ h___'
    #[arg(required = true)]
    pattern: Vec<String>,
    /// Use the names of people and places too
    #[arg(long)]
    proper: bool,
    /// Stop after this many matches
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Only common words, and phrases of them
    #[arg(long)]
    common: bool,
    /// Hide blocked words
    #[arg(long)]
    clean: bool,
    #[command(flatten)]
    source: WordSource,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { pattern, proper, limit, common, clean, source, json } = arguments;
    let query = MatchQuery { common, clean, proper, limit };
    let found =
        Matches::until(&source.entries()?, &pattern.join(" "), &query, &mut || false)?.found;
    if json { report::json(&found) } else { report::lines(found.iter().map(|it| &it.text)) }?;
    Ok(report::search_status(!found.is_empty()))
}
