//! What each of the solver's tabs finds.

use std::time::{Duration, Instant};

use ratatui::text::{Line, Span};

use crate::lexicon::Lexicon;
use crate::solver::{
    Hooks, InputError, Match, MatchQuery, Matches, Pattern, PhraseQuery, Query, Rack, Shortlist,
    Solution, Solver,
};
use crate::terminal::screen::look;
use crate::terminal::text;
use crate::text::{Message, message};

const MOST_WORDS: usize = 1000;
const MOST_PHRASES: u64 = 200;
const SEARCH_TIME: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Default)]
pub(super) struct Switches {
    pub(super) common: bool,
    pub(super) clean: bool,
    pub(super) proper: bool,
    pub(super) hooks: bool,
}

#[derive(Default)]
pub(super) struct Found {
    /// The results, in groups under headings, and a title for them all.
    pub(super) groups: Vec<(Option<Message>, Vec<Line<'static>>)>,
    pub(super) title: Option<Message>,
    /// The letters that a phrase's included words leave.
    pub(super) left: String,
}

type Outcome = Result<Found, InputError>;

pub(super) fn words(lexicon: &Lexicon, typed: &str, switches: Switches) -> Outcome {
    let Switches { common, clean, hooks, .. } = switches;
    let (letters, pattern) = typed.split_once('/').unwrap_or((typed, ""));
    let rack = Rack::parse(letters, lexicon.alphabet())?;
    let pattern = (!pattern.trim().is_empty()).then(|| Pattern::parse(pattern, lexicon.alphabet()));
    let query = Query { pattern: pattern.transpose()?, common, clean, ..Query::default() };
    let (first, total) = Solver::new(lexicon).first(&rack, &query, MOST_WORDS);
    let cell = |solution: &Solution| {
        let style = if solution.word().is_common() { look::BOLD } else { look::PLAIN };
        let mut spans = vec![Span::styled(text::with_blanks_marked(solution), style)];
        if hooks {
            let hooks = Hooks::with_blocked(lexicon, solution.word().as_str(), !clean);
            let (front, back) = (hooks.front(), hooks.back());
            if !front.is_empty() {
                spans.insert(0, Span::styled(format!("{front}+"), look::ACCENT));
            }
            spans
                .extend((!back.is_empty()).then(|| Span::styled(format!("+{back}"), look::ACCENT)));
        }
        spans.push(Span::styled(format!(" {} ", solution.points()), look::QUIET));
        Line::from(spans)
    };
    let groups = first.chunk_by(|a, b| a.word().length() == b.word().length());
    let groups = groups.map(|it| (Some(text::length_heading(it)), it.iter().map(cell).collect()));
    let title = match first.len() {
        shown if shown < total => message!(screen_first_words, shown, count = total),
        count => message!(amount_words, count),
    };
    Ok(Found { groups: groups.collect(), title: Some(title), ..Found::default() })
}

/// The shape is either lengths or a pattern.
pub(super) fn phrases(lexicon: &Lexicon, typed: [&str; 4], switches: Switches) -> Outcome {
    let [text, include, exclude, shape] = typed;
    let Switches { common, clean, proper, .. } = switches;
    let is_lengths = shape.contains(|c: char| c.is_ascii_digit());
    let query = PhraseQuery {
        include: Shortlist::words_of(include),
        exclude: Shortlist::words_of(exclude),
        lengths: PhraseQuery::parse_lengths(if is_lengths { shape } else { "" })?,
        pattern: (!is_lengths).then(|| shape.into()),
        common,
        clean,
        proper,
        limit: Some(MOST_PHRASES),
        ..PhraseQuery::default()
    };
    let mut started = None;
    let is_time_up = || started.get_or_insert_with(Instant::now).elapsed() > SEARCH_TIME;
    let Shortlist { phrases, left, is_complete, is_exact } =
        Shortlist::new(lexicon, text, query, is_time_up)?;
    let count = phrases.len();
    let title = match (is_complete, is_exact) {
        (true, _) => message!(screen_all_phrases, count),
        (false, true) => message!(screen_best_phrases, count),
        (false, false) => message!(screen_hurried_phrases, count),
    };
    let cells = phrases.into_iter().map(|it| Line::from(it + " ")).collect();
    Ok(Found { groups: vec![(None, cells)], title: Some(title), left })
}

pub(super) fn matches(lexicon: &Lexicon, pattern: &str, switches: Switches) -> Outcome {
    let Switches { common, clean, proper, .. } = switches;
    let query = MatchQuery { common, clean, proper, limit: Some(MOST_WORDS) };
    let Matches { found, total } = Matches::new(lexicon, pattern, &query)?;
    let title = match found.len() {
        shown if shown < total => message!(screen_first_matches, shown, total),
        count => message!(screen_matches, count),
    };
    let cell = |it: Match| {
        Line::from(Span::styled(it.text + " ", if it.common { look::BOLD } else { look::PLAIN }))
    };
    let groups = vec![(None, found.into_iter().map(cell).collect())];
    Ok(Found { groups, title: Some(title), ..Found::default() })
}
