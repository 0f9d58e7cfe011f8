//! The options that name a word list.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::list_options::{ListOptions, Purpose};
use super::report;
use crate::lexicon::raw::shortfall;
use crate::lexicon::{Alphabet, Entries, Language, Lexicon};
use crate::lists::Scan;
use crate::local::{Home, packs};
use crate::player::{ChosenLists, OwnList};
use crate::solver::{InputError, Rack};
use crate::text::message;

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

/// The pack that an argument names. A file of the same name comes first.
fn pack_name<'a>(
    argument: &'a Path,
    home: &Home,
    options: &ListOptions,
) -> anyhow::Result<Option<&'a str>> {
    match argument
        .to_str()
        .filter(|name| !argument.is_file() && OwnList::check_pack_name(name).is_ok())
    {
        Some(name) if packs::exists(home, name) => {
            if !options.for_reader().are_default() {
                report::note(message!(source_is_pack, name));
            }
            Ok(Some(name))
        }
        Some(name) if !argument.exists() => {
            bail!(message!(source_missing, name))
        }
        _ => Ok(None),
    }
}

/// A file or a pack, as it is written.
pub(super) fn entries_of(
    argument: &Path,
    options: &ListOptions,
    purpose: Purpose,
) -> anyhow::Result<Entries> {
    let home = Home::find();
    Ok(match pack_name(argument, &home, options)? {
        Some(name) => packs::entries(&home, name, options.language)?,
        None => options.read(argument, None, purpose)?.to_entries(),
    })
}

impl WordSource {
    pub(super) fn of(words: Option<PathBuf>, options: ListOptions) -> Self {
        Self { words, options }
    }

    /// The file or the pack, as it was named.
    pub(super) fn argument(&self) -> Option<&Path> {
        self.words.as_deref()
    }

    /// The dictionary to search.
    pub(super) fn lexicon(&self) -> anyhow::Result<Lexicon> {
        let Some(argument) = &self.words else {
            self.options.note_if_given();
            return Ok(self.language()?.dictionary().clone());
        };
        let home = Home::find();
        Ok(match pack_name(argument, &home, &self.options)? {
            Some(name) => packs::open(&home, name, self.options.language)?,
            None => self.options.read(argument, None, Purpose::Dictionary)?.list.to_lexicon(),
        })
    }

    /// The list as it is written.
    pub(super) fn entries(&self) -> anyhow::Result<Entries> {
        let Some(argument) = &self.words else { return self.lexicon().map(Into::into) };
        entries_of(argument, &self.options, Purpose::Entries)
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
        let file = File::open(path).ok().filter(|_| self.options.for_reader().are_default());
        if let Some(scan) = file.and_then(scan) {
            return Ok(Candidates::Scanned(scan, alphabet));
        }
        let list = self.options.read(path, None, Purpose::Dictionary)?.list;
        let fits = |word: &str| shortfall(word, rack.letters()) <= rack.blanks();
        Ok(Candidates::Indexed(list.to_lexicon_of(fits)))
    }

    /// The dictionary to play on, and the list to deal from, in one alphabet. A file that names no
    /// language is in the `usual` one.
    pub(super) fn lists(
        &self,
        deal_from: Option<&Path>,
        usual: &'static Language,
    ) -> anyhow::Result<ChosenLists> {
        let (all, bare) = (&self.options, &self.options.without_layout());
        // A pipe counts as a file.
        let deals_from_file = deal_from.is_some_and(|it| it.exists() && !it.is_dir());
        let (for_words, for_deals) =
            if deals_from_file || self.words.is_none() { (bare, all) } else { (all, bare) };
        let words = self
            .words
            .as_deref()
            .map(|it| own_list(it, for_words, None, usual, Purpose::Dictionary))
            .transpose()?;
        let alphabet = words.as_ref().map(|list| list.lexicon.alphabet());
        let deal_from = deal_from
            .map(|it| own_list(it, for_deals, alphabet, usual, Purpose::Entries))
            .transpose()?;
        let is_built_in = words.is_none() && deal_from.is_none();
        if is_built_in {
            self.options.note_if_given();
        }
        let is_named = is_built_in && self.options.language.is_some();
        let language = is_named.then(|| self.language()).transpose()?;
        Ok(ChosenLists { words, deal_from, packs: Vec::new(), language })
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

fn own_list(
    argument: &Path,
    options: &ListOptions,
    needed: Option<&'static Alphabet>,
    usual: &'static Language,
    purpose: Purpose,
) -> anyhow::Result<OwnList> {
    ensure!(argument != Path::new("-"), message!(source_is_input));
    let home = Home::find();
    if let Some(name) = pack_name(argument, &home, options)? {
        return Ok(packs::list(&home, name, options.language.or(needed))?);
    }
    // With no alphabet, the reader says so if the list does not look English.
    let alphabet = needed.or(usual.mark().map(|_| usual.alphabet()));
    let parsed = options.read(argument, alphabet, purpose)?;
    if let Some(code) = usual.mark().filter(|_| needed.or(options.language).is_none()) {
        report::note(message!(source_in_usual_language, path = argument, code));
    }
    // Of a dictionary's entries a game needs only the clues.
    let is_plain = purpose == Purpose::Dictionary && !parsed.has_clues();
    let entries = if is_plain { parsed.list.to_lexicon().into() } else { parsed.to_entries() };
    let path = std::path::absolute(argument).unwrap_or_else(|_| argument.into());
    Ok(OwnList::of_file(path, entries, &options.for_reader()))
}
