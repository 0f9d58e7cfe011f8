use std::fmt;

use crate::cli::word_source::WordSource;
use crate::cli::{Status, report};
use crate::game::{Category, games};
use crate::lexicon::{Entries, ListEntry, Word};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print only this kind of word
    #[arg(long, ignore_case = true)]
    tier: Option<Tier>,
    /// Print one of Sprint's categories
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    category: Option<Category>,
    /// Print the list's entries as they are written, each with a tab and its clue if it has one
    #[arg(long, requires = "words", conflicts_with = "tier")]
    entries: bool,
    #[command(flatten)]
    source: WordSource,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Tier {
    /// The words that games require
    Common,
    /// The best known of the common words
    Easy,
    /// The words that games never show
    Blocked,
}

impl Tier {
    fn holds(self, word: Word) -> bool {
        match self {
            Self::Common => word.is_common(),
            Self::Easy => word.is_easy(),
            Self::Blocked => word.is_blocked(),
        }
    }
}

pub(super) fn run(arguments: &Arguments, as_json: bool) -> anyhow::Result<Status> {
    if arguments.entries {
        return print_entries(&arguments.source.entries()?, as_json);
    }
    let lexicon = arguments.source.lexicon()?;
    let in_tier = |word: Word| arguments.tier.is_none_or(|tier| tier.holds(word));
    let all = lexicon.words().filter(|&word| in_tier(word));
    let mut words: Vec<&str> = match arguments.category {
        None => all.map(Word::as_str).collect(),
        Some(Category::Random) => {
            all.filter(|&word| games::is_random_word(word)).map(Word::as_str).collect()
        }
        // A category's names, such as "peru", are not in the dictionary and so in no tier.
        Some(category) => {
            let listed = arguments.source.language()?.category(category.name());
            (listed.into_iter().flat_map(|it| it.words()).map(Word::as_str))
                .filter(|word| lexicon.get(word).map_or(arguments.tier.is_none(), in_tier))
                .collect()
        }
    };
    words.sort_unstable();
    Ok(report::words(&words, as_json)?)
}

#[derive(serde::Serialize)]
struct Printed<'a> {
    entry: &'a str,
    clue: Option<&'a str>,
}

impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.entry)?;
        self.clue.map_or(Ok(()), |clue| write!(f, "\t{clue}"))
    }
}

fn print_entries(entries: &Entries, as_json: bool) -> anyhow::Result<Status> {
    let printed =
        entries.iter().map(|ListEntry { spelling, clue }| Printed { entry: spelling, clue });
    let mut printed = Vec::from_iter(printed);
    if entries.is_plain() {
        printed.sort_unstable_by_key(|it| it.entry);
    }
    Ok(report::words(&printed, as_json)?)
}
