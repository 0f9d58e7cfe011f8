//! The journey's map: its chapters, their levels and stars, and the words learned.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, middle, row};
use super::game::{GameScreen, word_grid};
use super::input::Key;
use super::{help, look, panels};
use crate::game::games::JOURNEY;
use crate::local::Local;
use crate::player::Result;
use crate::player::journey::{CHAPTER_LEVELS, Chapter, JourneyMap, WordsLearned};
use crate::terminal::{journey, text};
use crate::text::message;

const LEVELS_A_ROW: u32 = 5;
const LEVEL_WIDTH: u16 = 9;
const LEVEL_HEIGHT: u16 = 3;
/// A chapter's mark, number and stars, and the gap after them.
const BESIDE_NAMES: u16 = 12;
const MEANINGS: Key = Key::Char('=');

pub(super) struct MapScreen {
    map: JourneyMap,
    /// Those of the chosen level's chapter.
    learned: WordsLearned,
    /// It is always an open one.
    level: u32,
    /// The chapter's words with their meanings, while they are on show.
    meanings: Option<Vec<(String, String)>>,
    scroll: Option<usize>,
}

impl MapScreen {
    /// With a level chosen, or the furthest if that one is not open.
    pub(super) fn at(level: u32) -> Self {
        let (map, learned) = Default::default();
        Self { map, learned, level, meanings: None, scroll: Some(0) }
    }

    fn chapter(&self) -> Option<&Chapter> {
        self.map.chapters.iter().rfind(|it| it.first_level <= self.level)
    }

    fn choose(&mut self, level: u32, local: &mut Local) -> Result<()> {
        self.level = level.min(journey::last_open(&self.map)).max(1);
        self.learned = local.player().words_learned(self.chapter().map(|it| it.number))?;
        Ok(())
    }

    fn open_meanings(&mut self) {
        let mut words = Vec::from_iter(self.learned.levels.iter().flat_map(|it| &it.words));
        words.sort_unstable();
        words.dedup();
        let explained = |word: &String| {
            (word.clone(), text::first_meaning(&self.learned.language, word).unwrap_or_default())
        };
        self.meanings = (!words.is_empty()).then(|| words.into_iter().map(explained).collect());
        self.scroll = Some(0);
    }

    fn names_width(&self) -> usize {
        text::column(16, self.map.chapters.iter().map(|it| &it.name))
    }

    fn draw_chapters(&self, canvas: &mut Canvas, area: Rect, chosen: &Chapter) {
        let width = self.names_width();
        let line = |(index, it): (usize, &Chapter)| {
            let name = format!("{:>2} {:<width$}", it.number, it.name);
            if it.first_level > journey::last_open(&self.map) {
                return (None, Line::styled(format!("  {name}"), look::QUIET));
            }
            let stars = Span::styled(format!("{:>3}★", it.stars.iter().sum::<u32>()), look::STAR);
            (Some(index), vec![panels::choice(&name, it.number == chosen.number), stars].into())
        };
        // The chosen chapter stays near the middle, so that those ahead show.
        let (index, rows) = (chosen.number as usize - 1, usize::from(area.height));
        let first =
            index.saturating_sub(rows / 2).min(self.map.chapters.len().saturating_sub(rows));
        let lines = self.map.chapters.iter().enumerate().skip(first).map(line);
        panels::choices(canvas, area, lines.collect(), index);
    }

    fn draw_levels(&self, canvas: &mut Canvas, area: Rect, chapter: &Chapter) {
        let area = middle(area, usize::from(LEVEL_WIDTH) * LEVELS_A_ROW as usize);
        for (index, &stars) in (0..).zip(&chapter.stars) {
            let level = chapter.first_level + index;
            let x = area.x + (index % LEVELS_A_ROW) as u16 * LEVEL_WIDTH;
            let y = area.y + (index / LEVELS_A_ROW) as u16 * LEVEL_HEIGHT;
            let place = Rect::new(x, y, LEVEL_WIDTH, LEVEL_HEIGHT).intersection(area);
            if level > journey::last_open(&self.map) {
                canvas.centred(row(place, 1), Span::styled(format!("· {level} ·"), look::QUIET));
                continue;
            }
            let is_chosen = level == self.level;
            let inside =
                canvas.frame(place, level, if is_chosen { look::STRONG } else { look::QUIET });
            let face = match is_chosen {
                true => Span::styled(format!("▸{}◂", panels::stars(stars)), look::CHOSEN),
                false => Span::styled(panels::stars(stars), look::STAR),
            };
            canvas.centred(inside, face);
            canvas.target(place, Key::Cell(0, index as usize));
        }
    }

    fn draw_chapter(&self, canvas: &mut Canvas, area: Rect, chapter: &Chapter) {
        let height = (CHAPTER_LEVELS / LEVELS_A_ROW) as u16 * LEVEL_HEIGHT + 2;
        let title = message!(screen_chapter, number = chapter.number, name = &chapter.name);
        let inside =
            canvas.frame(Rect { height: height.min(area.height), ..area }, title, look::QUIET);
        self.draw_levels(canvas, inside, chapter);
        let title = message!(screen_level, level = self.level);
        let inside = canvas.frame(below(area, height.into()), title, look::QUIET);
        let words = match journey::words_of(&self.learned, self.level) {
            [] => Line::styled(message!(screen_level_not_won), look::QUIET),
            words => text::with_commas(words).into(),
        };
        canvas.wrapped(inside, vec![words]);
    }
}

impl Screen for MapScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        let title = Span::styled(message!(title_journey), look::STRONG);
        canvas.pair(row(area, 0), title, Span::styled(journey::rewards(&self.map), look::BOLD));
        let Some(chapter) = self.chapter() else { return };
        let body = below(area, 2);
        if let Some(meanings) = &self.meanings {
            let title = message!(screen_words_of_chapter, name = &chapter.name);
            let entry = |(word, meaning): &(String, String), width| {
                let word = Span::styled(format!("{word:<8}"), look::STRONG);
                word_grid::paragraph(word, meaning, width)
            };
            let lines = |width| meanings.iter().flat_map(|it| entry(it, width)).collect();
            self.scroll = Some(word_grid::draw(canvas, body, title, self.scroll, lines));
            return;
        }
        let width = if area.width >= 77 { self.names_width() as u16 + BESIDE_NAMES } else { 0 };
        let width = width.min(area.width - LEVELS_A_ROW as u16 * LEVEL_WIDTH - 4);
        let columns = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]);
        let [list, levels] = body.layout(&columns);
        self.draw_chapters(canvas, list, chapter);
        self.draw_chapter(canvas, levels, chapter);
    }

    fn buttons(&self) -> Vec<Button> {
        if self.meanings.is_some() {
            return vec![
                Button::new(Key::Down, message!(button_scroll)),
                Button::new(Key::Escape, message!(button_close)),
            ];
        }
        vec![
            Button::new(Key::Right, message!(button_choose)),
            Button::new(Key::Enter, message!(button_play)),
            Button::new(Key::Tab, message!(button_chapter))
                .only_if(journey::last_open(&self.map) > CHAPTER_LEVELS),
            Button::new(MEANINGS, message!(button_meanings))
                .only_if(!self.learned.levels.is_empty()),
            Button::new(Key::Escape, message!(button_back)),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        if self.meanings.is_some() {
            match key {
                Key::Up | Key::Down => self.scroll = word_grid::scrolled(self.scroll, key),
                _ => self.meanings = None,
            }
            return Ok(Go::Nowhere);
        }
        let (level, first) = (self.level, self.chapter().map_or(1, |it| it.first_level));
        let chosen = match key {
            Key::Left => level.saturating_sub(1),
            Key::Right => level + 1,
            Key::Up => level.checked_sub(LEVELS_A_ROW).filter(|&it| it > 0).unwrap_or(level),
            Key::Down => level + LEVELS_A_ROW,
            Key::Tab if first + CHAPTER_LEVELS > journey::last_open(&self.map) => 1,
            Key::Tab | Key::Char(']') => first + CHAPTER_LEVELS,
            Key::Char('[') => first.saturating_sub(CHAPTER_LEVELS),
            Key::Item(chapter) => chapter as u32 * CHAPTER_LEVELS + 1,
            Key::Cell(_, index) if first + index as u32 != level => first + index as u32,
            Key::Enter | Key::Cell(..) => {
                return Ok(Go::Replace(Box::new(GameScreen::new(local.start_level(Some(level))?))));
            }
            Key::Escape | Key::Char('q') => return Ok(Go::Back),
            MEANINGS => {
                self.open_meanings();
                level
            }
            _ => level,
        };
        self.choose(chosen, local).map(|()| Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(vec![
            help::line(&[Key::Right, Key::Down], message!(help_choose_level)),
            help::line(&[Key::Enter], message!(help_play_level)),
            help::line(&[Key::Tab, Key::Char('['), Key::Char(']')], message!(help_chapter)),
            help::line(&[MEANINGS], message!(help_words_learned)),
        ])
    }

    fn colour(&self) -> Color {
        look::colour_of(JOURNEY)
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        self.map = local.player().journey_map()?;
        self.choose(self.level, local)
    }
}
