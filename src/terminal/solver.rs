//! What the solver finds, for line mode and the full screen alike.

use std::time::{Duration, Instant};

use super::text;
use crate::lexicon::Lexicon;
use crate::solver::{
    Hooks, InputError, Match, MatchQuery, Matches, Pattern, PhraseQuery, Query, Rack, Shortlist,
    Solution, Solver,
};
use crate::text::{Message, message};

const MOST_WORDS: usize = 1000;
const MOST_PHRASES: u64 = 200;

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
    pub(super) groups: Vec<(Option<Message>, Vec<Hit>)>,
    pub(super) title: Option<Message>,
    /// The letters that a phrase's included words leave.
    pub(super) left: String,
}

/// A word or a phrase.
#[derive(Default)]
pub(super) struct Hit {
    pub(super) text: String,
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub(super) is_common: bool,
    /// For a word of a rack.
    pub(super) play: Option<Play>,
}

pub(super) struct Play {
    /// The word, with the letters that blanks play marked.
    #[cfg(feature = "tui")]
    pub(super) marked: String,
    /// Those letters.
    pub(super) blanks: String,
    pub(super) points: u32,
    /// If they were asked for.
    pub(super) hooks: Option<Hooks>,
}

type Outcome = Result<Found, InputError>;

pub(super) fn words(lexicon: &Lexicon, typed: &str, switches: Switches) -> Outcome {
    let Switches { common, clean, hooks, .. } = switches;
    let (letters, pattern) = typed.split_once('/').unwrap_or((typed, ""));
    let rack = Rack::parse(letters, lexicon.alphabet())?;
    let pattern = (!pattern.trim().is_empty()).then(|| Pattern::parse(pattern, lexicon.alphabet()));
    let query = Query { pattern: pattern.transpose()?, common, clean, ..Query::default() };
    let (first, total) = Solver::new(lexicon).first(&rack, &query, MOST_WORDS);
    let hit = |solution: &Solution| {
        let word = solution.word();
        let play = Play {
            #[cfg(feature = "tui")]
            marked: text::with_blanks_marked(solution),
            blanks: solution.letters().filter(|it| it.1).map(|it| it.0).collect(),
            points: solution.points(),
            hooks: hooks.then(|| Hooks::with_blocked(lexicon, word.as_str(), !clean)),
        };
        Hit { text: word.spelling().into(), is_common: word.is_common(), play: Some(play) }
    };
    let groups = first.chunk_by(|a, b| a.word().length() == b.word().length());
    let groups = groups.map(|it| (Some(text::length_heading(it)), it.iter().map(hit).collect()));
    let title = match first.len() {
        shown if shown < total => message!(screen_first_words, shown, count = total),
        count => message!(amount_words, count),
    };
    Ok(Found { groups: groups.collect(), title: Some(title), ..Found::default() })
}

/// The shape is either lengths or a pattern.
pub(super) fn phrases(
    lexicon: &Lexicon,
    typed: [&str; 4],
    switches: Switches,
    patience: Duration,
) -> Outcome {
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
    let is_time_up = || started.get_or_insert_with(Instant::now).elapsed() > patience;
    let Shortlist { phrases, left, is_complete, is_exact } =
        Shortlist::new(lexicon, text, query, is_time_up)?;
    let count = phrases.len();
    let title = match (is_complete, is_exact) {
        (true, _) => message!(screen_all_phrases, count),
        (false, true) => message!(screen_best_phrases, count),
        (false, false) => message!(screen_hurried_phrases, count),
    };
    let hits = phrases.into_iter().map(|it| Hit { text: it, ..Hit::default() }).collect();
    Ok(Found { groups: vec![(None, hits)], title: Some(title), left })
}

pub(super) fn matches(lexicon: &Lexicon, pattern: &str, switches: Switches) -> Outcome {
    let Switches { common, clean, proper, .. } = switches;
    let query = MatchQuery { common, clean, proper, limit: Some(MOST_WORDS) };
    let Matches { found, total } = Matches::new(lexicon, pattern, &query)?;
    let title = match found.len() {
        shown if shown < total => message!(screen_first_matches, shown, total),
        count => message!(screen_matches, count),
    };
    let hit = |it: Match| Hit { text: it.text, is_common: it.common, play: None };
    let groups = vec![(None, found.into_iter().map(hit).collect())];
    Ok(Found { groups, title: Some(title), ..Found::default() })
}
