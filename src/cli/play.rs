use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::language::InLanguage;
use super::report;
use super::word_source::WordSource;
use crate::game::{Category, GameKind, Length, Level, Options, Require, Timer, games};
use crate::lexicon::Language;
use crate::local::{Home, Local, settings_file, system};
use crate::player::{ChosenLists, OwnList, Plan, Session};
use crate::terminal::{line, script};
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = game_names())]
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
    /// The number of letters: 4 to 15 in Hunt, 3 to 7 in Weave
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
    #[arg(long, value_name = "FILE|PACK")]
    deal_from: Option<PathBuf>,
    /// Unscramble and Sprint: only the dealt word is right, with its accents
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    source: WordSource,
    /// Read JSON moves and print JSON views
    #[arg(long)]
    script: bool,
}

/// Not by `one_of`, since help stays out of the catalogue.
fn game_names() -> String {
    let names: Vec<&str> = GameKind::ALL.iter().map(|game| game.name()).collect();
    let (last, others) = names.split_last().expect("there are games");
    format!("{} or {last}", others.join(", "))
}

impl Arguments {
    /// The flags, with `defaults` for those that are not given.
    fn options(&self, defaults: &Options) -> Options {
        Options {
            game: self.game,
            level: self.level.or(defaults.level),
            category: self.category.or(defaults.category.filter(|_| self.deal.is_empty())),
            timer: self.timer.or(defaults.timer),
            length: self.length.or(defaults.length.filter(|_| self.deal.is_empty())),
            bonus_every: self.bonus_every.or(defaults.bonus_every),
            bonus_seconds: self.bonus_seconds.or(defaults.bonus_seconds),
            require: self.require,
            seed: self.seed,
            deal: self.deal.clone(),
            strict: self.strict,
        }
    }
}

pub(super) fn run(arguments: Arguments, plain: bool) -> anyhow::Result<()> {
    let flags = arguments.options(&Options::new(arguments.game));
    games::check(&flags)?;
    let usual = match arguments.script {
        true => Language::english(),
        false => settings_file::load(&Home::find().settings_file())?.language(),
    };
    let lists = arguments.source.lists(arguments.deal_from.as_deref(), usual)?;
    if arguments.script {
        let game = Plan::ordinary(flags, &lists).unsaved_game(system::entropy())?;
        warn_if_small(&lists);
        return Ok(script::run(game, io::stdin().lock(), io::stdout().lock())?);
    }
    let mut local = InLanguage { language: lists.language }.open()?;
    let lists = local.with_extra_packs(arguments.game, lists)?;
    let session = local
        .start(Plan::ordinary(arguments.options(&local.options(arguments.game, &lists)), &lists))?;
    warn_if_small(&lists);
    Ok(open(&mut local, Some(session), plain)?)
}

pub(super) fn wants_full_screen(local: &Local, plain: bool) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let is_possible = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    is_possible && !plain && !local.settings().plain
}

/// Opens a game or the menu.
pub(super) fn open(local: &mut Local, game: Option<Session>, plain: bool) -> io::Result<()> {
    match wants_full_screen(local, plain) {
        #[cfg(feature = "tui")]
        true => crate::terminal::screen::run(local, game),
        _ => line::run(local, game),
    }
}

fn warn_if_small(lists: &ChosenLists) {
    if lists.words.as_ref().is_some_and(OwnList::is_short) {
        report::note(message!(source_is_short));
    }
}
