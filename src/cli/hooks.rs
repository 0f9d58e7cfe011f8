//! How `solve --hooks` writes its words.

use std::io::{self, IsTerminal};

use super::{report, solve};
use crate::lexicon::Lexicon;
use crate::solver::{Described, Hooks, Query, Rack, Solution, Sort};
use crate::terminal::text;

fn hooks_of(solution: &Solution, lexicon: &Lexicon, query: &Query) -> Hooks {
    Hooks::with_blocked(lexicon, solution.word().as_str(), !query.clean)
}

fn described(solutions: &[Solution], lexicon: &Lexicon, query: &Query) -> Vec<Described> {
    solutions.iter().map(|it| Described::from(it).with_hooks(lexicon, query.clean)).collect()
}

/// A word, its front hooks and its back hooks.
fn fields(solution: &Solution, lexicon: &Lexicon, query: &Query, separator: &str) -> String {
    let hooks = hooks_of(solution, lexicon, query);
    [solution.word().as_str(), hooks.front(), hooks.back()].join(separator)
}

/// For a batch.
pub(super) fn on_one_line(
    solutions: &[Solution],
    lexicon: &Lexicon,
    query: &Query,
    as_json: bool,
) -> String {
    if as_json {
        return serde_json::to_string(&described(solutions, lexicon, query))
            .expect("it has no map");
    }
    Vec::from_iter(solutions.iter().map(|it| fields(it, lexicon, query, ":"))).join(" ")
}

pub(super) fn print(
    solutions: &[Solution],
    lexicon: &Lexicon,
    rack: &Rack,
    query: &Query,
    as_json: bool,
) -> io::Result<()> {
    if as_json {
        report::json(&described(solutions, lexicon, query))
    } else if io::stdout().is_terminal() {
        let summary = solve::summary(solutions, rack).to_string();
        report::lines(table(solutions, lexicon, query).into_iter().chain([summary]))
    } else {
        report::lines(solutions.iter().map(|it| fields(it, lexicon, query, "\t")))
    }
}

/// Each word between its hooks, and then its points.
fn table(solutions: &[Solution], lexicon: &Lexicon, query: &Query) -> Vec<String> {
    let by_length = query.sort == Sort::Length;
    let mut lines = Vec::new();
    for group in solve::groups(solutions, query.sort) {
        lines.extend(by_length.then(|| text::length_heading(group).to_string()));
        let words = Vec::from_iter(group.iter().map(text::with_blanks_marked));
        let hooks = Vec::from_iter(group.iter().map(|it| hooks_of(it, lexicon, query)));
        let before = text::column(0, hooks.iter().map(Hooks::front));
        let (width, after) =
            (text::column(0, &words), text::column(0, hooks.iter().map(Hooks::back)));
        for ((word, hooks), solution) in words.iter().zip(&hooks).zip(group) {
            let (front, back, points) = (hooks.front(), hooks.back(), solution.points());
            lines.push(format!("  {front:>before$} [{word:width$}] {back:after$} {points:>3}"));
        }
    }
    lines
}
