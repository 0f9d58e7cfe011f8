use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::lexicon::{Alphabet, Tiling};
use crate::terminal::screen::canvas::{Canvas, middle, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::look;

/// A tile's width and the step to the next, roomiest first.
const SIZES: [(u16, u16); 5] = [(7, 8), (5, 6), (5, 5), (3, 3), (1, 1)];
const HEIGHT: u16 = 3;

pub(super) struct Tile {
    pub(super) face: String,
    pub(super) letter: Style,
    pub(super) border: Style,
}

impl Tile {
    pub(super) fn new(letter: &str, alphabet: &Alphabet) -> Self {
        let mut face = alphabet.on_tile(letter);
        // A vowel sign that was typed too early needs something to stand on.
        if Span::raw(&face).width() == 0 {
            face.insert(0, '◌');
        }
        Self { face, letter: look::BOLD, border: look::ACCENT }
    }
}

/// Draws tiles in a row, as large as they fit, and gives their places. `marks` has what stands
/// fixed before each of them, and after the last.
fn lay(canvas: &mut Canvas, area: Rect, tiles: &[Tile], marks: &[&str]) -> Vec<Rect> {
    let columns = |text: &str| Span::raw(text).width() as u16;
    let widest = tiles.iter().map(|tile| columns(&tile.face)).max().unwrap_or(1);
    let sizes = SIZES.map(|(width, step)| (width.max(widest), step.max(widest)));
    // Beside boxes, a mark has a column to spare on either side.
    let room = |mark: &str, width| columns(mark) + if mark.is_empty() || width < 3 { 0 } else { 2 };
    let span = |(width, step): (u16, u16)| {
        let marks: u16 = marks.iter().map(|mark| room(mark, width)).sum();
        (tiles.len() as u16 * step + marks).saturating_sub(step - width)
    };
    let fitting = sizes.into_iter().find(|&size| span(size) <= area.width);
    let (width, step) = fitting.unwrap_or((widest, widest));
    let strip =
        Rect { height: HEIGHT.min(area.height), ..middle(area, span((width, step)).into()) };
    let (mut x, mut places) = (strip.x, Vec::new());
    for number in 0..=tiles.len() {
        let mark = marks.get(number).copied().unwrap_or_default();
        // It stands midway between its neighbours.
        let gap = if number == 0 { 0 } else { step - width };
        let between = Rect { x: x - gap, width: room(mark, width) + gap, ..strip };
        canvas.centred(row(between.intersection(strip), 1), Span::styled(mark, look::BOLD));
        x += room(mark, width);
        let Some(tile) = tiles.get(number) else { break };
        let place = Rect { x, width, ..strip }.intersection(strip);
        let is_boxed = width >= widest + 2;
        if is_boxed {
            canvas.frame(place, "", tile.border);
        }
        let inside = place.inner(Margin::new(is_boxed.into(), 0));
        canvas.centred(row(inside, 1), Span::styled(&tile.face, tile.letter));
        places.push(place);
        x += step;
    }
    places
}

pub(super) fn draw_rack(canvas: &mut Canvas, area: Rect, tiles: &[Tile], marks: &[&str]) {
    for (number, place) in lay(canvas, area, tiles, marks).into_iter().enumerate() {
        canvas.target(place, Key::Item(number));
    }
}

/// A rack that is in no game.
pub(in crate::terminal::screen) fn draw_letters(
    canvas: &mut Canvas,
    area: Rect,
    letters: &str,
    alphabet: &Alphabet,
) {
    let tiles = Vec::from_iter(letters.chars().map(|it| Tile::new(&it.to_string(), alphabet)));
    draw_rack(canvas, area, &tiles, &[]);
}

pub(in crate::terminal::screen) fn draw_word(canvas: &mut Canvas, area: Rect, word: &str) {
    let tiles: Vec<Tile> = Tiling::Letters
        .cut(word)
        .into_iter()
        .map(|it| Tile::new(it, Alphabet::english()))
        .collect();
    lay(canvas, middle(area, tiles.len() * 6), &tiles, &[]);
}
