//! `drill`.

use super::language::InLanguage;
use super::word_source::WordSource;
use super::{play, report};
use crate::local::{Home, Local, settings_file};
use crate::player::drill::{Places, Study};
use crate::terminal::drill::{Drill, Material};
use crate::terminal::line;
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The number of letters in a rack
    #[arg(long, value_name = "N", default_value_t = Study::USUAL_LENGTH)]
    length: usize,
    /// Places among the racks, where 1 is the likeliest [default: 1-100; with --list, all]
    #[arg(long, value_name = "FIRST-LAST", allow_hyphen_values = true)]
    probability: Option<Places>,
    /// Print the racks, likeliest first
    #[arg(long)]
    list: bool,
    /// With --list, print JSON, with each rack's odds, words, hooks and meanings
    #[arg(long, requires = "list")]
    json: bool,
    /// Leave out your list's blocked words, as the built-in words always do
    #[arg(long)]
    clean: bool,
    #[command(flatten)]
    source: WordSource,
}

pub(super) fn run(arguments: &Arguments, plain: bool) -> anyhow::Result<()> {
    let &Arguments { length, probability, list, json, clean, ref source } = arguments;
    let material = material(source, clean)?;
    let places = probability.unwrap_or(if list { Places::ALL } else { Places::USUAL });
    let (racks, total) = material.study.likeliest(length, places)?;
    if probability.is_some() && places.last > total {
        report::note(message!(drill_cut_short, total, length));
    }
    match (list, json) {
        (true, true) => report::json(&material.study.questions(&racks))?,
        (true, false) => report::lines(&racks)?,
        (false, _) => open(&mut InLanguage::default().open()?, material.drill(&racks), plain)?,
    }
    Ok(())
}

pub(super) fn material(source: &WordSource, is_clean: bool) -> anyhow::Result<Material> {
    let usual = settings_file::load(&Home::find().settings_file())?.language();
    let lists = source.lists(None, usual)?;
    Ok(match lists.words.zip(source.argument()) {
        Some((list, name)) => Material::of_list(Study::of_list(list.entries, is_clean), name),
        None => Material::built_in(lists.language.unwrap_or(usual)),
    })
}

pub(super) fn open(local: &mut Local, drill: Drill, plain: bool) -> std::io::Result<()> {
    match play::wants_full_screen(local, plain) {
        #[cfg(feature = "tui")]
        true => crate::terminal::screen::drill(local, drill),
        _ => line::drill(local, drill),
    }
}
