use serde::Serialize;

use crate::game::{Game, GameKind, Options};
use crate::lexicon::{Alphabet, Lexicon};
use crate::lists::ParsedList;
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
    id: String,
    /// The number of words.
    words: usize,
    language: &'static str,
    /// The games that have something to deal from it, with their default options. A pack of
    /// 1,000 words or more is tried as the dictionary.
    games: Vec<GameKind>,
    /// Where other devices reach this server; null if it listens on its own machine alone.
    share_url: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Understood {
    #[serde(flatten)]
    summary: Summary,
    /// The first 100 words in alphabetical order, without blocked ones.
    sample: Vec<String>,
    /// The number of words that games will not show.
    blocked: usize,
    /// The number of entries that are no plain word.
    skipped: usize,
    skipped_examples: Vec<String>,
    /// Whether accents were dropped from so many words that another language may fit better.
    looks_foreign: bool,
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

pub(crate) fn alphabet(code: Option<&str>) -> Result<Option<&'static Alphabet>> {
    let unknown = || Error::Invalid(message!(no_such_language));
    code.map(|code| Alphabet::from_code(code).ok_or_else(unknown)).transpose()
}

pub(crate) fn parse(file: &[u8], language: Option<&str>) -> Result<ParsedList> {
    ParsedList::of(file, alphabet(language)?.unwrap_or_else(Alphabet::english), None)
        .map_err(|why| Error::Invalid(why.about(message!(list_pasted))))
}

impl Pack {
    pub(crate) fn of(name: String, lexicon: &Lexicon) -> Self {
        Self { name, words: lexicon.len(), language: lexicon.alphabet().code() }
    }
}

impl Summary {
    /// A stored list, or a pack.
    pub(crate) fn named(player: &mut Player, id: &str, share_url: Option<String>) -> Result<Self> {
        let use_of =
            if player.has_pack(id) { ChosenLists::of_pack } else { ChosenLists::dealing_from };
        Ok(Self::of(id, &player.list_named(id, None)?, use_of, share_url))
    }

    fn of(
        id: &str,
        list: &OwnList,
        use_of: fn(OwnList) -> ChosenLists,
        share_url: Option<String>,
    ) -> Self {
        let words = use_of(list.clone()).words();
        let deals = |game: &GameKind| Game::start(Options::new(*game), words.clone(), 0).is_ok();
        Self {
            id: id.into(),
            words: list.lexicon.len(),
            language: list.lexicon.alphabet().code(),
            games: GameKind::ALL.iter().copied().filter(deals).collect(),
            share_url,
        }
    }
}

impl Understood {
    /// `parsed` is what [`parse`] gave for this language. The list is not stored yet.
    pub(crate) fn of(
        mut parsed: ParsedList,
        language: Option<&str>,
        share_url: Option<String>,
    ) -> Result<(OwnList, Self)> {
        let alphabet = alphabet(language)?;
        parsed.list.alphabet = alphabet.unwrap_or_else(Alphabet::english);
        let list = OwnList::copied(parsed.list.to_lexicon());
        let shown = list.lexicon.words().filter(|word| !word.is_blocked());
        let mut shown: Vec<_> = shown.map(|word| (word.as_str(), word.spelling())).collect();
        shown.sort_unstable();
        let understood = Self {
            summary: Summary::of(list.id(), &list, ChosenLists::dealing_from, share_url),
            sample: shown.iter().take(SAMPLE).map(|word| word.1.into()).collect(),
            blocked: list.lexicon.len() - shown.len(),
            looks_foreign: alphabet.is_none() && parsed.looks_foreign(),
            skipped: parsed.skipped,
            skipped_examples: parsed.examples,
        };
        Ok((list, understood))
    }
}

impl Choices {
    pub(crate) fn on(platform: &dyn Platform) -> Self {
        let open =
            |name: String| Some(Pack::of(name.clone(), &platform.pack(&name, None).ok()?.lexicon));
        let languages =
            Alphabet::all().iter().map(|it| LanguageName { code: it.code(), name: it.name() });
        Self {
            packs: platform.packs().into_iter().filter_map(open).collect(),
            languages: languages.collect(),
        }
    }
}
