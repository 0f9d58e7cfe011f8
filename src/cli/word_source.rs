//! The options that name a word list and say how to read it.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::report;
use crate::lexicon::raw::shortfall;
use crate::lexicon::{Alphabet, Language, Lexicon};
use crate::lists::{Names, ParsedList, Scan};
use crate::local::{Home, files, packs};
use crate::player::{ChosenLists, OwnList};
use crate::solver::{InputError, Rack};
use crate::text::{Message, message, one_of};

#[derive(clap::Args)]
pub(super) struct ListOptions {
    /// The list's alphabet, such as fr or sv [default: en]
    #[arg(long, value_name = "CODE", value_parser = parse_language)]
    language: Option<&'static Alphabet>,
    /// Entries with a capital [default: skipped in a large, lower-case English list]
    #[arg(long, value_name = "keep|skip", hide_possible_values = true)]
    names: Option<Names>,
}

#[derive(clap::Args)]
pub(super) struct WordSource {
    /// Use this word list in place of the built-in dictionary
    #[arg(long, value_name = "FILE|PACK")]
    words: Option<PathBuf>,
    #[command(flatten)]
    options: ListOptions,
}

pub(super) enum Candidates {
    Indexed(Lexicon),
    Scanned(Scan, &'static Alphabet),
}

impl Candidates {
    pub(super) fn into_lexicon(self) -> Lexicon {
        match self {
            Self::Indexed(lexicon) => lexicon,
            Self::Scanned(scan, alphabet) => Lexicon::from_words(scan.words(), alphabet),
        }
    }
}

fn language_codes() -> Message {
    one_of(Alphabet::all().iter().map(Alphabet::code))
}

pub(super) fn parse_language(code: &str) -> Result<&'static Alphabet, Message> {
    let language = code.split(['_', '-']).next().unwrap_or(code);
    Alphabet::from_code(language).ok_or_else(|| message!(usage_language, codes = language_codes()))
}

/// The pack that an argument names. A file of the same name comes first.
fn pack_name<'a>(argument: &'a Path, home: &Home) -> anyhow::Result<Option<&'a str>> {
    match argument
        .to_str()
        .filter(|name| !argument.is_file() && OwnList::check_pack_name(name).is_ok())
    {
        Some(name) if packs::exists(home, name) => Ok(Some(name)),
        Some(name) if !argument.exists() => {
            bail!(message!(source_missing, name))
        }
        _ => Ok(None),
    }
}

impl ListOptions {
    /// Reads a file and prints its notes. `usual` is the alphabet if `--language` names none.
    pub(super) fn read(
        &self,
        path: &Path,
        usual: Option<&'static Alphabet>,
    ) -> anyhow::Result<ParsedList> {
        let alphabet = self.language.or(usual);
        let parsed =
            files::read_list(path, alphabet.unwrap_or_else(Alphabet::english), self.names)?;
        if let Some(fault) = parsed.note() {
            report::note(message!(fault_in_file, path, fault));
        }
        if alphabet.is_none() && parsed.looks_foreign() {
            report::note(message!(source_lost_accents, codes = language_codes()));
        }
        Ok(parsed)
    }
}

impl WordSource {
    /// The dictionary to search.
    pub(super) fn lexicon(&self) -> anyhow::Result<Lexicon> {
        let Some(argument) = &self.words else {
            return Ok(self.language()?.dictionary.clone());
        };
        let home = Home::find();
        Ok(match pack_name(argument, &home)? {
            Some(name) => packs::open(&home, name, self.options.language)?,
            None => self.options.read(argument, None)?.list.to_lexicon(),
        })
    }

    /// The words for one query. Of a file, only those that might answer it are kept.
    pub(super) fn candidates(
        &self,
        rack: impl FnOnce(&Alphabet) -> Result<Rack, InputError>,
    ) -> anyhow::Result<Candidates> {
        let Some(path) = self.words.as_deref().filter(|path| path.is_file()) else {
            return self.lexicon().map(Candidates::Indexed);
        };
        let alphabet = self.options.language.unwrap_or_else(Alphabet::english);
        let rack = rack(alphabet)?;
        let scan = |file| Scan::of(file, rack.letters(), rack.blanks());
        if let Some(scan) = File::open(path).ok().and_then(scan) {
            return Ok(Candidates::Scanned(scan, alphabet));
        }
        let list = self.options.read(path, None)?.list;
        let fits = |word: &str| shortfall(word, rack.letters()) <= rack.blanks();
        Ok(Candidates::Indexed(list.to_lexicon_of(fits)))
    }

    /// The dictionary to play on, and the list to deal from, in one alphabet.
    pub(super) fn lists(&self, deal_from: Option<&Path>) -> anyhow::Result<ChosenLists> {
        let words = self.words.as_deref().map(|it| self.list(it, None)).transpose()?;
        let alphabet = words.as_ref().map(|list| list.lexicon.alphabet());
        let deal_from = deal_from.map(|it| self.list(it, alphabet)).transpose()?;
        if words.is_none() && deal_from.is_none() {
            self.language()?;
        }
        Ok(ChosenLists { words, deal_from, packs: Vec::new() })
    }

    fn list(&self, argument: &Path, usual: Option<&'static Alphabet>) -> anyhow::Result<OwnList> {
        let (home, options) = (Home::find(), &self.options);
        ensure!(argument != Path::new("-"), message!(source_is_input));
        Ok(match pack_name(argument, &home)? {
            Some(name) => packs::list(&home, name, options.language.or(usual))?,
            None => OwnList::of_file(
                std::path::absolute(argument).unwrap_or_else(|_| argument.into()),
                options.read(argument, usual)?.list.to_lexicon(),
                options.names,
            ),
        })
    }

    /// The language whose built-in words are meant.
    pub(super) fn language(&self) -> anyhow::Result<&'static Language> {
        let alphabet = self.options.language.unwrap_or_else(Alphabet::english);
        let Some(language) = Language::of(alphabet) else {
            bail!(message!(source_not_built_in, language = alphabet.name()))
        };
        Ok(language)
    }
}
