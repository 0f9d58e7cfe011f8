use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::lexicon::Alphabet;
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
    pub(super) fn new(letter: char, alphabet: &Alphabet) -> Self {
        let mut face = alphabet.upper_case(&letter.to_string());
        // A vowel sign needs something to stand on.
        if Span::raw(&face).width() == 0 {
            face.insert(0, '◌');
        }
        Self { face, letter: look::BOLD, border: look::ACCENT }
    }
}

/// Draws tiles in a row, as large as they fit, and gives their places.
fn lay(canvas: &mut Canvas, area: Rect, tiles: &[Tile]) -> Vec<Rect> {
    let count = tiles.len() as u16;
    let span = |(width, step): (u16, u16)| (count * step).saturating_sub(step - width);
    let (width, step) = SIZES.into_iter().find(|&size| span(size) <= area.width).unwrap_or((1, 1));
    let strip =
        Rect { height: HEIGHT.min(area.height), ..middle(area, span((width, step)).into()) };
    let draw = |(i, tile): (u16, &Tile)| {
        let place = Rect { x: strip.x + i * step, width, ..strip }.intersection(strip);
        let is_boxed = usize::from(width) >= Span::raw(&tile.face).width() + 2;
        if is_boxed {
            canvas.frame(place, "", tile.border);
        }
        let inside = place.inner(Margin::new(is_boxed.into(), 0));
        canvas.centred(row(inside, 1), Span::styled(&tile.face, tile.letter));
        place
    };
    (0..).zip(tiles).map(draw).collect()
}

pub(super) fn draw_rack(canvas: &mut Canvas, area: Rect, tiles: &[Tile]) {
    for (number, place) in lay(canvas, area, tiles).into_iter().enumerate() {
        canvas.target(place, Key::Item(number));
    }
}

pub(in crate::terminal::screen) fn draw_word(canvas: &mut Canvas, area: Rect, word: &str) {
    let tiles: Vec<Tile> = word.chars().map(|it| Tile::new(it, Alphabet::english())).collect();
    lay(canvas, middle(area, tiles.len() * 6), &tiles);
}
