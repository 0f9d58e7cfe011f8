//! The journey in words, for both front ends and the command.

use super::text;
use crate::game::View;
use crate::player::journey::{CHAPTER_LEVELS, Chapter, JourneyMap, LevelView, WordsLearned};
use crate::text::{Message, message};

pub(super) const MOST_STARS: u32 = 3;

/// The furthest level that can be played.
pub(crate) fn last_open(map: &JourneyMap) -> u32 {
    map.summary.next.as_ref().map_or(map.summary.levels, |next| next.number)
}

pub(crate) fn open_chapters(map: &JourneyMap) -> impl Iterator<Item = &Chapter> {
    map.chapters.iter().take_while(|chapter| chapter.first_level <= last_open(map))
}

/// A chapter's open levels, each with its stars.
pub(crate) fn open_levels(map: &JourneyMap, chapter: &Chapter) -> Vec<(u32, u32)> {
    (chapter.first_level..=last_open(map)).zip(chapter.stars.iter().copied()).collect()
}

pub(crate) fn words_of(learned: &WordsLearned, level: u32) -> &[String] {
    learned.levels.iter().find(|it| it.level == level).map_or(&[], |it| &it.words)
}

/// The whole journey in a sentence, and each open chapter in another.
pub(crate) fn overview(map: &JourneyMap) -> Vec<Message> {
    let chapter = |it: &Chapter| {
        let levels = it.stars.len() as u32;
        message!(
            journey_chapter_line,
            number = it.number,
            name = &it.name,
            first = it.first_level,
            last = it.first_level + levels - 1,
            won = it.stars.iter().filter(|&&stars| stars > 0).count(),
            stars = it.stars.iter().sum::<u32>(),
            most = levels * MOST_STARS
        )
    };
    let (won, levels) = (map.summary.won, map.summary.levels);
    let all = message!(journey_overview, won, levels, rewards = rewards(map));
    [all].into_iter().chain(open_chapters(map).map(chapter)).collect()
}

/// "30 stars, 55 words learned".
pub(super) fn rewards(map: &JourneyMap) -> Message {
    text::with_commas([
        message!(amount_stars, count = map.summary.stars),
        message!(amount_words_learned, count = map.words_learned),
    ])
}

/// What a win has achieved beyond its own level.
pub(super) fn milestone(level: &LevelView, view: &View) -> Option<Message> {
    match (u32::from(view.stars?), level.best_before) {
        (_, 0) if !level.has_next => Some(message!(journey_is_complete)),
        (_, 0) if level.place.number.is_multiple_of(CHAPTER_LEVELS) => {
            Some(message!(journey_chapter_complete, name = &level.place.chapter_name))
        }
        (stars, best @ 1..) if stars > best => Some(message!(journey_new_best)),
        _ => None,
    }
}

/// The level that one key leads to from an ending: the next after a win, and else the same again.
pub(super) fn onward(level: &LevelView, view: &View) -> Option<u32> {
    match view.stars {
        Some(_) => level.has_next.then_some(level.place.number + 1),
        None => Some(level.place.number),
    }
}
