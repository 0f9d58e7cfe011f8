//! What the screens show of the journey.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{CHAPTER_LEVELS, LevelPlay, LevelProgress, id_prefix, next_level};
use crate::game::grid;
use crate::lexicon::order::gather;
use crate::lexicon::{Language, Tiling};
use crate::player::{Error, Player, Result};
use crate::text::{message, say};

/// Where a level is on the map.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct LevelPlace {
    /// Levels and chapters count from 1.
    pub(crate) number: u32,
    pub(crate) chapter: u32,
    pub(crate) chapter_name: String,
}

/// The level that a game is a play of.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct LevelView {
    #[serde(flatten)]
    pub(crate) place: LevelPlace,
    /// The most stars of any earlier play; 0 if none was won.
    pub(crate) best_before: u32,
    /// False for the journey's last level.
    pub(crate) has_next: bool,
    /// An answer to show how to play with: only in the first level, until it has been won.
    pub(crate) teaches: Option<String>,
}

/// How far a player has come.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct JourneySummary {
    /// The furthest level that is open; null once the last is won.
    pub(crate) next: Option<LevelPlace>,
    /// The number of levels in the journey.
    pub(crate) levels: u32,
    pub(crate) won: u32,
    pub(crate) stars: u32,
    /// The ids of the games of levels that are begun and not over.
    pub(crate) unfinished: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct JourneyMap {
    #[serde(flatten)]
    pub(crate) summary: JourneySummary,
    /// The different words in the grids of the levels that are won.
    pub(crate) words_learned: usize,
    pub(crate) chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Chapter {
    pub(crate) number: u32,
    pub(crate) name: String,
    pub(crate) first_level: u32,
    /// The best stars of each of its levels; 0 for one that is not won.
    pub(crate) stars: Vec<u32>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct WordsLearned {
    /// Only those that are won: the others' words are still answers.
    pub(crate) levels: Vec<LevelWords>,
    /// The code of the words' language.
    pub(crate) language: String,
    /// Each of those words that is not written as it is folded, by its folded form.
    spellings: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct LevelWords {
    pub(crate) level: u32,
    /// As they are really written, in alphabetical order.
    pub(crate) words: Vec<String>,
}

fn chapter_of(level: u32) -> u32 {
    level.div_ceil(CHAPTER_LEVELS)
}

impl LevelPlace {
    fn of(number: u32) -> Self {
        let chapter = chapter_of(number);
        Self { number, chapter, chapter_name: say!(chapter_name, number = chapter) }
    }
}

impl LevelView {
    pub(in crate::player) fn of(
        language: &Language,
        LevelPlay { level, best, .. }: LevelPlay,
    ) -> Self {
        let has_next = level < language.journey.levels;
        let lesson = (level == 1 && best == 0).then(|| language.journey.puzzle(level));
        let teaches = lesson.flatten().map(|it| it.word().into());
        Self { place: LevelPlace::of(level), best_before: best, has_next, teaches }
    }
}

impl Player<'_> {
    /// This needs no level's grid, so a device can tell it before it has downloaded them.
    pub(crate) fn journey_summary(&mut self) -> Result<JourneySummary> {
        let (language, mut unfinished) = (self.language()?, self.store.unfinished_levels(self.id)?);
        unfinished.retain(|id| id.starts_with(&id_prefix(language)));
        let (played, levels) = (self.levels_played(language)?, language.journey.levels);
        Ok(JourneySummary {
            next: Some(next_level(&played)).filter(|&it| it <= levels).map(LevelPlace::of),
            levels,
            won: played.iter().filter(|it| it.stars > 0).count() as u32,
            stars: played.iter().map(|it| it.stars).sum(),
            unfinished,
        })
    }

    pub(crate) fn journey_map(&mut self) -> Result<JourneyMap> {
        let language = self.language()?;
        let played = self.levels_played(language)?;
        let chapter = |(stars, number): (&[u32], u32)| Chapter {
            number,
            name: say!(chapter_name, number),
            first_level: (number - 1) * CHAPTER_LEVELS + 1,
            stars: stars.to_vec(),
        };
        let chapters = stars(language, &played)
            .chunks(CHAPTER_LEVELS as usize)
            .zip(1..)
            .map(chapter)
            .collect();
        let mut words: Vec<String> =
            words_won(language, &played).into_iter().flat_map(|it| it.words).collect();
        words.sort_unstable();
        words.dedup();
        Ok(JourneyMap { summary: self.journey_summary()?, words_learned: words.len(), chapters })
    }

    /// In one chapter, or in all.
    pub(crate) fn words_learned(&mut self, chapter: Option<u32>) -> Result<WordsLearned> {
        let language = self.language()?;
        let last = chapter_of(language.journey.levels);
        if chapter.is_some_and(|it| !(1..=last).contains(&it)) {
            return Err(Error::Invalid(message!(no_such_chapter, last)));
        }
        let mut played = self.levels_played(language)?;
        played.retain(|it| chapter.is_none_or(|chapter| chapter == chapter_of(it.level)));
        let levels = words_won(language, &played);
        let written = levels.iter().flat_map(|it| &it.words);
        let spellings = written.map(|it| (language.alphabet().fold(it).into_owned(), it.clone()));
        let spellings = gather(spellings.filter(|(word, spelling)| word != spelling));
        Ok(WordsLearned { levels, language: language.code().into(), spellings })
    }
}

/// Of every level, from the first.
fn stars(language: &Language, played: &[LevelProgress]) -> Vec<u32> {
    let mut stars = vec![0; language.journey.levels as usize];
    played.iter().for_each(|it| stars[it.level as usize - 1] = it.stars);
    stars
}

fn words_won(language: &Language, played: &[LevelProgress]) -> Vec<LevelWords> {
    // A new player's map is drawn without the download.
    if played.is_empty() {
        return Vec::new();
    }
    let dictionary = language.dictionary();
    let spelled = |word: String| dictionary.get(&word).map_or(word, |it| it.spelling().into());
    let levels = (1..).zip(language.journey.puzzles()).zip(stars(language, played));
    (levels.filter(|&(_, stars)| stars > 0))
        .map(|((level, puzzle), _)| LevelWords {
            level,
            words: grid::words(&puzzle.rows(), Tiling::Letters).into_iter().map(spelled).collect(),
        })
        .collect()
}
