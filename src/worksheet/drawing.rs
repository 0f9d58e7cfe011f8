//! A grid as SVG, whose lines and shading print even where backgrounds do not.

use std::collections::BTreeMap;

use super::grid::{Grid, Placed};
use super::markup::{classes, each, text};
use crate::text::message;

/// The side of a cell, in a grid's own units.
const CELL: usize = 20;

/// A grid, with this many letters of each word filled in.
pub(super) fn drawing(grid: &Grid, filled: usize) -> String {
    let mut cells = BTreeMap::<_, (Option<(usize, bool)>, Option<String>)>::new();
    for Placed { question, number, cells: own, .. } in &grid.words {
        for (place, (cell, tile)) in own.iter().zip(question.tiles()).enumerate() {
            let (start, letter) = cells.entry(*cell).or_default();
            *start = start.or((place == 0).then(|| (*number, question.runs_leftwards())));
            *letter =
                letter.take().or_else(|| (place < filled).then(|| question.alphabet.on_tile(tile)));
        }
    }
    let cells = each(cells, |((row, column), (start, letter))| {
        let (x, y) = (column * CELL, row * CELL);
        let written = |class: &str, across, down, what: String| {
            format!(r#"<text class="{class}" x="{}" y="{}">{what}</text>"#, x + across, y + down)
        };
        let start = start.map(|(number, runs_leftwards)| {
            let across = if runs_leftwards { CELL - 1 } else { 1 };
            written(&classes("start", "leftwards", runs_leftwards), across, 6, number.to_string())
        });
        let letter = letter.map(|it| written("letter", CELL / 2, 16, text(it)));
        let inside = String::from_iter(start.into_iter().chain(letter));
        format!(r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>{inside}"#)
    });
    let holes =
        String::from_iter(grid.holes().into_iter().map(|(row, column)| {
            format!("M{},{}h{CELL}v{CELL}h-{CELL}z", column * CELL, row * CELL)
        }));
    let Grid { rows, columns, .. } = *grid;
    let name = text(message!(printed_grid, rows, columns));
    let (width, height) = (columns * CELL + 2, rows * CELL + 2);
    format!(
        r#"<div class="grid rows-{rows} columns-{columns}"><svg viewBox="-1 -1 {width} {height}" role="img" aria-label="{name}">
<path d="{holes}"/>
{cells}</svg></div>"#
    )
}
