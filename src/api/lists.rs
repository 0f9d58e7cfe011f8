use serde::Serialize;

use super::list_reading::{ReadList, Reading};
use crate::game::{Game, GameKind, Options};
use crate::lexicon::{Alphabet, Entries, ListEntry, order};
use crate::player::kept_lists::KeptList;
use crate::player::{ChosenLists, Error, OwnList, Platform, Player, Result};
use crate::text::message;

const SAMPLE: usize = 100;

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Pack {
    pub(crate) name: String,
    pub(crate) words: usize,
    pub(crate) language: &'static str,
}

/// What can be told of a list without giving its words away.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Summary {
    pub(crate) id: String,
    /// The number of plain words, which are all that it has as a dictionary.
    words: usize,
    /// The number of entries that games deal: phrases too, and none that is blocked.
    entries: usize,
    language: &'static str,
    /// The games that have something to deal from it, with their default options. A pack of
    /// 1,000 words or more is tried as the dictionary.
    games: Vec<GameKind>,
    /// Whether it was asked for by a code that stands for strict games.
    strict: bool,
    /// Where other devices reach this server; null if it listens on its own machine alone.
    share_url: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Understood {
    #[serde(flatten)]
    summary: Summary,
    /// The first 100 plain words in alphabetical order, without blocked ones.
    sample: Vec<String>,
    /// The number of plain words that games will not show.
    blocked: usize,
    /// The number of items that are no plain word, whether they are entries or were left out.
    skipped: usize,
    skipped_examples: Vec<String>,
    #[serde(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct KeptLists {
    /// The last changed comes first.
    pub(crate) lists: Vec<KeptList>,
}

/// A kept list with its words, for its owner.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct OpenedList {
    kept: KeptList,
    language: &'static str,
    /// Each entry and its clue.
    rows: Vec<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Choices {
    /// The host's word packs.
    packs: Vec<Pack>,
    languages: Vec<LanguageName>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct LanguageName {
    code: &'static str,
    name: &'static str,
}

pub(super) fn alphabet(code: Option<&str>) -> Result<&'static Alphabet> {
    let alphabet = code.map_or(Some(Alphabet::english()), Alphabet::from_code);
    alphabet.ok_or_else(|| Error::Invalid(message!(no_such_language)))
}

/// The number of entries that games deal.
pub(crate) fn dealt(entries: &Entries) -> usize {
    entries.iter().filter(|entry| !entry.is_blocked(entries.lexicon().alphabet())).count()
}

pub(super) fn games_for(lists: &ChosenLists) -> Vec<GameKind> {
    let words = lists.words();
    let deals = |game: &GameKind| Game::start(Options::new(*game), words.clone(), 0).is_ok();
    GameKind::ALL.iter().copied().filter(deals).collect()
}

pub(super) fn row(entry: ListEntry) -> (String, String) {
    (entry.spelling.into(), entry.clue.unwrap_or_default().into())
}

impl Pack {
    pub(crate) fn of(name: String, entries: &Entries) -> Self {
        // A short pack is dealt from, so only what will be dealt is counted.
        let words = if entries.len() < 1000 { dealt(entries) } else { entries.len() };
        Self { name, words, language: entries.lexicon().alphabet().code() }
    }
}

impl Summary {
    /// A pack, or a stored list by its id or its code.
    pub(crate) fn named(player: &mut Player, name: &str, url: Option<String>) -> Result<Self> {
        let list = player.list_named(name, None)?;
        if player.has_pack(name) {
            return Ok(Self::of(name, &list, ChosenLists::of_pack, url));
        }
        let strict = player.is_strict_code(name)?;
        Ok(Self { strict, ..Self::of(list.id(), &list, ChosenLists::dealing_from, url) })
    }

    fn of(
        id: &str,
        list: &OwnList,
        use_of: fn(OwnList) -> ChosenLists,
        share_url: Option<String>,
    ) -> Self {
        Self {
            id: id.into(),
            words: list.lexicon.len(),
            entries: dealt(&list.entries),
            language: list.lexicon.alphabet().code(),
            games: games_for(&use_of(list.clone())),
            strict: false,
            share_url,
        }
    }
}

impl Understood {
    /// The list is not stored yet.
    pub(crate) fn of(mut read: ReadList, share_url: Option<String>) -> Result<(OwnList, Self)> {
        let list = read.make_list()?;
        let shown = list.lexicon.words().filter(|word| !word.is_blocked());
        let mut shown: Vec<_> = shown.map(|word| (word.as_str(), word.spelling())).collect();
        order::sort_by_key(&mut shown, |&it| it);
        let (skipped, skipped_examples) = read.parsed.not_words();
        let understood = Self {
            sample: shown.iter().take(SAMPLE).map(|word| word.1.into()).collect(),
            blocked: list.lexicon.len() - shown.len(),
            summary: Summary::of(list.id(), &list, ChosenLists::dealing_from, share_url),
            skipped,
            skipped_examples,
            reading: read.into_reading(),
        };
        Ok((list, understood))
    }
}

impl OpenedList {
    pub(crate) fn of(player: &mut Player, key: &str) -> Result<Self> {
        let kept = player.kept_list(key)?;
        let list = player.stored_list(&kept.list)?;
        let mut entries: Vec<_> = list.entries.iter().collect();
        // Plain words are stored in no order that a person could follow.
        if list.entries.is_plain() {
            order::sort_by_key(&mut entries, |entry| entry.spelling);
        }
        let rows = entries.into_iter().map(row).collect();
        Ok(Self { kept, language: list.lexicon.alphabet().code(), rows })
    }
}

impl Choices {
    pub(crate) fn on(platform: &dyn Platform) -> Self {
        let open =
            |name: String| Some(Pack::of(name.clone(), &platform.pack(&name, None).ok()?.entries));
        let languages =
            Alphabet::all().iter().map(|it| LanguageName { code: it.code(), name: it.name() });
        Self {
            packs: platform.packs().into_iter().filter_map(open).collect(),
            languages: languages.collect(),
        }
    }
}
