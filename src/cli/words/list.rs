use crate::cli::word_source::WordSource;
use crate::cli::{Status, report};
use crate::game::{Category, games};
use crate::lexicon::Word;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print only this kind of word
    #[arg(long, ignore_case = true)]
    tier: Option<Tier>,
    /// Print one of Sprint's categories
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    category: Option<Category>,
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
    let lexicon = arguments.source.lexicon()?;
    let in_tier = |word: Word| arguments.tier.is_none_or(|tier| tier.holds(word));
    let all = lexicon.words().filter(|&word| in_tier(word));
    let mut words: Vec<&str> = match arguments.category {
        None => all.map(Word::as_str).collect(),
        Some(Category::Random) => {
            all.filter(|&word| games::is_random_word(word)).map(Word::as_str).collect()
        }
        // A category's names, such as "peru", are not in the dictionary and so in no tier.
        Some(category) => arguments
            .source
            .language()?
            .category_words(category.name())
            .filter(|word| lexicon.get(word).map_or(arguments.tier.is_none(), in_tier))
            .collect(),
    };
    words.sort_unstable();
    Ok(report::words(&words, as_json)?)
}
