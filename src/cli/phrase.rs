use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::solve::SolverOptions;
use super::word_source::Candidates;
use super::{Status, report};
use crate::solver::{PhraseQuery, Phrases, Rack};
use crate::text::message;

/// How long a found phrase may wait for others to share its write.
const LINGER: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The text; its spaces and punctuation are dropped
    #[arg(required = true)]
    text: Vec<String>,
    /// The fewest letters in a word
    #[arg(long, value_name = "N", default_value = "1")]
    min: usize,
    /// The most words in a phrase
    #[arg(long, value_name = "N")]
    max_words: Option<usize>,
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

pub(super) fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { text, min, max_words, include, exclude, limit, count, shared } = arguments;
    let text = text.join(" ");
    let candidates = shared.source.candidates(|alphabet| Rack::of_text(&text, alphabet))?;
    let (common, clean) = (shared.common, shared.clean);
    let query = PhraseQuery { min, max_words, include, exclude, common, clean, limit };
    let phrases = match &candidates {
        Candidates::Indexed(lexicon) => Phrases::new(lexicon, &text, &query),
        Candidates::Scanned(scan, alphabet) => {
            Phrases::among(scan.words(), alphabet, &text, &query)
        }
    }?;
    let found = if count {
        let progress = report::waiting(message!(progress_counting));
        let count = phrases.count();
        progress.finish_and_clear();
        report::lines([if shared.json {
            format!("{{\"count\":{count}}}")
        } else {
            count.to_string()
        }])?;
        count
    } else {
        print(&phrases, &shared)?.into()
    };
    Ok(if found == 0 { Status::NothingFound } else { Status::Done })
}

fn print(phrases: &Phrases, options: &SolverOptions) -> io::Result<u64> {
    widen_pipe();
    let mut out = io::BufWriter::with_capacity(1 << 15, io::stdout().lock());
    let progress =
        report::progress_beside_output(|count, shown| message!(progress_phrases, count, shown));
    let (mut outcome, mut flushed) = (Ok(()), Instant::now());
    // Asking the system for its cores takes as long as a small search.
    let threads = if phrases.gains_by_threads() { options.threads() } else { NonZeroUsize::MIN };
    let found = phrases.for_each_batch(threads, |lines| {
        outcome = if options.json { write_json(&mut out, lines) } else { out.write_all(lines) };
        if !progress.is_hidden() {
            progress.inc(lines.iter().filter(|&&byte| byte == b'\n').count() as u64);
        }
        if outcome.is_ok() && flushed.elapsed() > LINGER {
            (outcome, flushed) = (out.flush(), Instant::now());
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    progress.finish_and_clear();
    outcome.and_then(|()| out.flush()).map(|()| found)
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
