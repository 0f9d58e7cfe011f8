//! Shares a version's questions out among pages.
//!
//! Heights are estimates, in millimetres, of what style.css makes on Letter, the shorter paper. If a
//! wide font makes a page longer, it runs on to another, and nothing is cut off.

use super::grid::Grid;
use super::question::Question;
use super::{Kind, Options};
use crate::game::{Direction, Rng};

/// Below a page's heading, and across it beside the numbers.
const ROOM: f32 = 228.0;
const WIDTH: f32 = 176.0;
const BOX: f32 = 7.4;
const LETTERS_LINE: f32 = 4.6;
const CLUE_LINE: f32 = 3.7;
/// The usual widths of a scramble's tile and of a clue's character.
const TILE: f32 = 4.3;
const CHARACTER: f32 = 1.5;
const PADDING: f32 = 1.4;
/// The most that a page with room to spare adds to each question.
pub(super) const MOST_SPARE: usize = 6;
/// A longer answer has its boxes below its clue.
const MOST_BOXES_BESIDE: usize = 14;

const MOST_IN_GRID: usize = 25;
/// What a grid leaves for the clues, in two columns, and for the word bank.
const ROOM_BELOW_GRID: f32 = 112.0;
const SUBHEADING: f32 = 7.0;
const SMALLEST_CELL: f32 = 6.5;
const GOOD_CELL: f32 = 7.5;
/// Words that are left over get a grid of their own from this many on.
const FEWEST_IN_NEXT_GRID: usize = 4;

pub(super) struct Page<'a> {
    pub(super) grid: Option<Grid<'a>>,
    /// Those with boxes of their own.
    pub(super) boxed: Vec<Numbered<'a>>,
    /// What each of those can add to its height.
    pub(super) spare: usize,
    /// Whether there is room to give the clues across and those down a column each.
    pub(super) has_clues_apart: bool,
}

pub(super) struct Numbered<'a> {
    pub(super) number: usize,
    pub(super) question: Question<'a>,
}

impl<'a> Page<'a> {
    pub(super) fn questions(&self) -> impl Iterator<Item = &Question<'a>> {
        let placed = self.grid.iter().flat_map(|grid| &grid.words).map(|it| &it.question);
        placed.chain(self.boxed.iter().map(|it| &it.question))
    }
}

pub(super) fn is_long(question: &Question) -> bool {
    question.shape.chars().count() > MOST_BOXES_BESIDE
}

/// The width, in boxes, of the column that they stand in.
pub(super) fn boxes_beside<'q, 'a: 'q>(all: impl Iterator<Item = &'q Question<'a>>) -> usize {
    all.filter(|it| !is_long(it)).map(|it| it.shape.chars().count()).max().unwrap_or(1)
}

pub(super) fn of<'a>(all: Vec<Question<'a>>, options: &Options, rng: &mut Rng) -> Vec<Page<'a>> {
    match options.kind {
        Kind::Scrambles => of_boxes(all, options),
        Kind::Grid => of_grids(all, options, rng),
    }
}

fn of_boxes<'a>(all: Vec<Question<'a>>, options: &Options) -> Vec<Page<'a>> {
    let boxes = boxes_beside(all.iter());
    let height = |it: &Question| height_with_boxes(it, boxes) + share_of_bank(it, options);
    let room = ROOM - set_aside(options);
    let mut numbers = 1..;
    let page = |questions: Vec<Question<'a>>| {
        let spare = (room - questions.iter().map(height).sum::<f32>()) / questions.len() as f32;
        let (boxed, spare) = (numbered(questions, &mut numbers), MOST_SPARE.min(spare as usize));
        Page { grid: None, boxed, spare, has_clues_apart: false }
    };
    share_out(all, &height, room).into_iter().map(page).collect()
}

fn of_grids<'a>(all: Vec<Question<'a>>, options: &Options, rng: &mut Rng) -> Vec<Page<'a>> {
    let room = ROOM_BELOW_GRID - set_aside(options);
    let height = |it: &Question| {
        let height = height_below_grid(it) / 2.0 + share_of_bank(it, options);
        height.max(room / (MOST_IN_GRID as f32 + 0.5))
    };
    let (mut pages, mut uncrossed) = (Vec::new(), Vec::new());
    for mut left in share_out(all, &height, room) {
        pages.extend(std::iter::from_fn(|| with_grid(&mut left, options, rng)));
        uncrossed.append(&mut left);
    }
    pages.extend(of_boxes(uncrossed, options));
    pages
}

/// A page with a grid of as many as will cross. It takes the rest too if they are few, and fit.
fn with_grid<'a>(
    left: &mut Vec<Question<'a>>,
    options: &Options,
    rng: &mut Rng,
) -> Option<Page<'a>> {
    let bank: f32 = left.iter().map(|it| share_of_bank(it, options)).sum();
    let mut room = ROOM - set_aside(options) - bank - 2.0 * SUBHEADING;
    let clues = left.iter().map(height_below_grid).sum::<f32>() / 2.0;
    let grid = Grid::take(left, ((room - clues) / SMALLEST_CELL) as usize, rng)?;
    let [across, down] = [Direction::Across, Direction::Down].map(|direction| {
        let words = grid.words.iter().filter(|it| it.direction == direction);
        words.map(|it| height_below_grid(&it.question)).sum::<f32>()
    });
    let (rows, boxes) = (grid.rows as f32, boxes_beside(left.iter()));
    let rest = SUBHEADING + left.iter().map(|it| height_with_boxes(it, boxes)).sum::<f32>();
    let mut boxed = Vec::new();
    if (1..FEWEST_IN_NEXT_GRID).contains(&left.len())
        && rows * SMALLEST_CELL + across.midpoint(down) + rest <= room
    {
        boxed = numbered(std::mem::take(left), grid.words.last()?.number + 1..);
        room -= rest;
    }
    let has_clues_apart = rows * GOOD_CELL + across.max(down) <= room + SUBHEADING;
    Some(Page { grid: Some(grid), boxed, spare: 0, has_clues_apart })
}

fn numbered(all: Vec<Question<'_>>, numbers: impl Iterator<Item = usize>) -> Vec<Numbered<'_>> {
    all.into_iter().zip(numbers).map(|(question, number)| Numbered { number, question }).collect()
}

/// As few runs as fit into `room` each, and as even as they can be: no page is left with one word.
fn share_out<T>(items: Vec<T>, height: &dyn Fn(&T) -> f32, room: f32) -> Vec<Vec<T>> {
    let heights = Vec::from_iter(items.iter().map(height));
    let lengths = |room: f32| {
        let (mut lengths, mut used) = (Vec::new(), f32::INFINITY);
        for &height in &heights {
            used += height;
            match lengths.last_mut() {
                Some(length) if used <= room => *length += 1,
                _ => {
                    lengths.push(1);
                    used = height;
                }
            }
        }
        lengths
    };
    let fewest = lengths(room);
    let mut tighter = (1..room as u16).map(|room| lengths(room.into()));
    let even = tighter.find(|it| it.len() == fewest.len()).unwrap_or(fewest);
    let mut items = items.into_iter();
    even.into_iter().map(|length| items.by_ref().take(length).collect()).collect()
}

/// In Latin characters. Capitals and other scripts are wider.
fn width_of(text: &str) -> f32 {
    let width = |c| match c {
        'A'..='Z' | '\u{370}'..'\u{1100}' => 1.3,
        '\u{1100}'..'\u{1e00}' | '\u{2e80}'.. => 2.2,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

/// The widths of its scramble and of its clue.
fn widths(question: &Question) -> (f32, f32) {
    let tiles = question.scramble.as_ref().map_or(0, |_| question.tiles().len());
    (tiles as f32 * TILE, question.clue.as_deref().map_or(0.0, width_of) * CHARACTER)
}

fn height_with_boxes(question: &Question, boxes_beside: usize) -> f32 {
    let (letters, clue) = widths(question);
    let text =
        |room: f32| (letters / room).ceil() * LETTERS_LINE + (clue / room).ceil() * CLUE_LINE;
    if !is_long(question) {
        return text(WIDTH - BOX * boxes_beside as f32 - 3.0).max(BOX) + PADDING;
    }
    let lines = (question.shape.chars().count() as f32 * BOX / WIDTH).ceil();
    text(WIDTH) + lines * (BOX + 1.0) + PADDING
}

/// In one of two columns.
fn height_below_grid(question: &Question) -> f32 {
    let (letters, clue) = widths(question);
    ((letters * 0.85 + clue) / 80.0).ceil() * 4.0 + 1.0
}

fn share_of_bank(question: &Question, options: &Options) -> f32 {
    let share = (width_of(question.answer) * 1.8 + 6.0) / WIDTH * 5.0;
    if options.word_bank { share } else { 0.0 }
}

/// For a title's second line, and for the word bank's frame.
fn set_aside(options: &Options) -> f32 {
    let title = if width_of(&options.heading()) > 44.0 { 7.0 } else { 0.0 };
    title + if options.word_bank { 9.0 } else { 0.0 }
}
