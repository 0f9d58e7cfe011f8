use std::io;
use std::path::PathBuf;

use super::report;
use super::word_source::WordSource;
use crate::game::{Category, Game, GameKind, Length, Level, Options, Require, Timer, Words};
use crate::service::ids::entropy;
use crate::terminal::sitting::Host;
use crate::terminal::{line, script};

/// A dictionary smaller than this refuses most real words.
const SMALL_DICTIONARY: usize = 1000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// unscramble, warp, sprint or hunt
    game: GameKind,
    /// Unscramble: beginner, intermediate or advanced
    #[arg(long)]
    level: Option<Level>,
    /// Sprint: random, animals, countries, programming, space, food, sports, music, nature,
    /// geography or science
    #[arg(long)]
    category: Option<Category>,
    /// The clock. Sprint takes 30, 60, 90 or 120; auto is Hunt's 5 seconds a word
    #[arg(long, value_name = "SECONDS|auto|off")]
    timer: Option<Timer>,
    /// Hunt: the number of letters, from 4 to 15
    #[arg(long, value_name = "N|random")]
    length: Option<Length>,
    /// Hunt: add time after every N words; 0 for never [default: 5]
    #[arg(long, value_name = "N")]
    bonus_every: Option<u32>,
    /// Hunt: the seconds to add then [default: 10]
    #[arg(long, value_name = "N")]
    bonus_seconds: Option<u32>,
    /// The words that must be found
    #[arg(long, value_name = "common|all")]
    require: Option<Require>,
    /// Repeat the same deals
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deal these words first
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    deal: Vec<String>,
    /// Deal from this list; the dictionary still judges guesses
    #[arg(long, value_name = "FILE")]
    deal_from: Option<PathBuf>,
    #[command(flatten)]
    source: WordSource,
    /// Read JSON moves and print JSON views
    #[arg(long)]
    script: bool,
}

impl Arguments {
    fn options(&self) -> Options {
        Options {
            game: self.game,
            level: self.level,
            category: self.category,
            timer: self.timer,
            length: self.length,
            bonus_every: self.bonus_every,
            bonus_seconds: self.bonus_seconds,
            require: self.require,
            seed: self.seed,
            deal: self.deal.clone(),
        }
    }
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let options = arguments.options();
    options.check()?;
    let dictionary = arguments.source.own_dictionary()?;
    let is_small = dictionary.as_ref().is_some_and(|own| own.len() < SMALL_DICTIONARY);
    let mut words = dictionary.map_or_else(Words::builtin, Words::new);
    if let Some(path) = &arguments.deal_from {
        words = words.deal_from(arguments.source.load(path)?);
    }
    let warn_if_small = || {
        if is_small {
            report::note(
                "--words replaces the dictionary, so only this short list's words count. \
                 To have real words accepted too, use --deal-from.",
            );
        }
    };
    if arguments.script {
        let game = Game::start(options, words, entropy())?;
        warn_if_small();
        script::run(game, io::stdin().lock(), io::stdout().lock())?;
    } else {
        let mut sitting = Host::new(words).start(options)?;
        warn_if_small();
        line::run_game(&mut sitting)?;
    }
    Ok(())
}
