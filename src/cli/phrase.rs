use std::cell::{Cell, OnceCell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::phrase_progress::{StatusLine, watched};
use super::solve::SolverOptions;
use super::word_source::Candidates;
use super::{Status, progress, report};
use crate::solver::{BestPhrases, PhraseQuery, Phrases, Rack};
use crate::text::message;

/// How long a found phrase may wait for others to share its write.
const LINGER: Duration = Duration::from_millis(50);
/// How long `--best` tries to be sure of its first phrases.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The text; its spaces and punctuation are dropped
    #[arg(required = true)]
    text: Vec<String>,
    /// The most natural phrases first, each with its words in a natural order
    #[arg(long)]
    best: bool,
    /// Use the names of people and places too
    #[arg(long)]
    proper: bool,
    /// The fewest letters in a word
    #[arg(long, value_name = "N", default_value = "1")]
    min: usize,
    /// The most words in a phrase
    #[arg(long, value_name = "N")]
    max_words: Option<usize>,
    /// The length of each word, in order, as in 5,4
    #[arg(long, value_name = "N,...")]
    lengths: Option<String>,
    /// The shape of each word, in order: _ is one letter, as in 'b_a__ h___'
    #[arg(long)]
    pattern: Option<String>,
    /// Words that every phrase has
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    include: Vec<String>,
    /// Words that no phrase has
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    exclude: Vec<String>,
    /// Stop after this many phrases
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Print only the number of phrases
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    shared: SolverOptions,
}

impl Arguments {
    /// Without quotes, the shell hands the later words of `--lengths 5 4` or a pattern to the text.
    fn take_shapes(&mut self) -> (String, Option<String>) {
        let mut with_strays = |value: Option<String>, is_stray: fn(&str) -> bool| {
            let value = value?;
            let strays = self.text.extract_if(.., |word| is_stray(word));
            Some(strays.fold(value, |value, stray| value + " " + &stray))
        };
        let is_lengths = |word: &str| PhraseQuery::parse_lengths(word).is_ok();
        let lengths = with_strays(self.lengths.take(), is_lengths).unwrap_or_default();
        (lengths, with_strays(self.pattern.take(), |word| word.contains('_')))
    }
}

pub(super) fn run(mut arguments: Arguments) -> anyhow::Result<Status> {
    let (lengths, pattern) = arguments.take_shapes();
    let lengths = PhraseQuery::parse_lengths(&lengths)?;
    let Arguments { best, proper, .. } = arguments;
    let Arguments { text, min, max_words, include, exclude, limit, count, shared, .. } = arguments;
    let text = text.join(" ");
    let candidates = shared.source.candidates(|alphabet| Rack::of_text(&text, alphabet))?;
    let (common, clean) = (shared.common, shared.clean);
    let query = PhraseQuery {
        min,
        max_words,
        include,
        exclude,
        common,
        clean,
        proper,
        limit,
        lengths,
        pattern,
    };
    if best && !count {
        return print_best(
            &BestPhrases::new(&candidates.into_lexicon(), &text, &query)?,
            shared.json,
        );
    }
    let candidates =
        if proper { Candidates::Indexed(candidates.into_lexicon()) } else { candidates };
    let phrases = match &candidates {
        Candidates::Indexed(lexicon) => Phrases::new(lexicon, &text, &query),
        Candidates::Scanned(scan, alphabet) => {
            Phrases::among(scan.words(), alphabet, &text, &query)
        }
    }?;
    let found = if count {
        let count = watched(&phrases, |_| phrases.count_on(threads(&phrases, &shared)));
        report::lines([if shared.json {
            format!("{{\"count\":{count}}}")
        } else {
            count.to_string()
        }])?;
        count
    } else {
        watched(&phrases, |status| print(&phrases, &shared, status))?.into()
    };
    Ok(report::search_status(found > 0))
}

fn threads(phrases: &Phrases, options: &SolverOptions) -> NonZeroUsize {
    // Asking the system for its cores takes as long as a small search.
    if phrases.gains_by_threads() { options.threads() } else { NonZeroUsize::MIN }
}

fn print(phrases: &Phrases, options: &SolverOptions, status: &StatusLine) -> io::Result<u64> {
    widen_pipe();
    let is_terminal = io::stdout().is_terminal();
    let mut out = io::BufWriter::with_capacity(1 << 15, io::stdout().lock());
    let (mut outcome, mut flushed) = (Ok(()), Instant::now());
    let found = phrases.for_each_batch(threads(phrases, options), |lines| {
        let write = |out: &mut io::BufWriter<_>| {
            if options.json { write_json(out, lines) } else { out.write_all(lines) }
        };
        outcome = if is_terminal && !lines.is_empty() {
            status.above(|| write(&mut out).and_then(|()| out.flush()))
        } else {
            write(&mut out)
        };
        if outcome.is_ok() && flushed.elapsed() > LINGER {
            (outcome, flushed) = (out.flush(), Instant::now());
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome.and_then(|()| out.flush()).map(|()| found)
}

fn print_best(phrases: &BestPhrases, as_json: bool) -> anyhow::Result<Status> {
    let out = RefCell::new(io::BufWriter::new(io::stdout().lock()));
    let (started, has_printed, mut outcome) = (Instant::now(), Cell::new(false), Ok(()));
    let waiting = OnceCell::new();
    let is_time_up = || {
        if has_printed.get() {
            // The next page may be long in coming. Nobody waits for it once the pipe is closed.
            return out.borrow_mut().flush().is_err();
        }
        if started.elapsed() > 10 * LINGER {
            waiting.get_or_init(|| progress::waiting(message!(progress_ranking)));
        }
        started.elapsed() > PATIENCE
    };
    let is_exact = phrases.for_each_until(is_time_up, |phrase| {
        if !has_printed.replace(true) {
            waiting.get().inspect(|it| it.finish_and_clear());
        }
        let out = &mut *out.borrow_mut();
        outcome =
            if as_json { write_json(out, phrase.as_bytes()) } else { writeln!(out, "{phrase}") };
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    waiting.get().inspect(|it| it.finish_and_clear());
    outcome.and_then(|()| out.borrow_mut().flush())?;
    if !is_exact {
        report::note(message!(phrase_ranking_cut_short, seconds = PATIENCE.as_secs()));
    }
    Ok(report::search_status(has_printed.get()))
}

/// With the usual 64 KiB, the search and its reader spend their time waking each other.
fn widen_pipe() {
    // This fails where the output is no pipe, or the system allows no more.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
}

/// An array of words on each line. Words are letters only, so they need no escaping.
fn write_json(out: &mut impl Write, lines: &[u8]) -> io::Result<()> {
    let text = String::from_utf8_lossy(lines);
    text.lines().try_for_each(|line| writeln!(out, "[\"{}\"]", line.replace(' ', "\",\"")))
}
