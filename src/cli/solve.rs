use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;

use anyhow::ensure;

use super::batch::Form;
use super::word_source::WordSource;
use super::{Status, batch, hooks, report};
use crate::lexicon::raw::MAX_LETTERS;
use crate::solver::{Pattern, Query, Rack, Solution, Solver, Sort};
use crate::terminal::text;
use crate::text::{Message, message};

const LINE_WIDTH: usize = 78;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The letters, with ? for a blank; or - to read a rack from each line of standard input
    letters: String,
    /// Only words that use every tile
    #[arg(long)]
    exact: bool,
    /// The fewest letters [default: 2]
    #[arg(long, value_name = "N")]
    min: Option<usize>,
    /// The most letters
    #[arg(long, value_name = "N")]
    max: Option<usize>,
    /// Only words of this shape: _ is one letter and * any number, as in c_t or *ing
    #[arg(long)]
    pattern: Option<String>,
    /// Show the letters that can go before and after each word
    #[arg(long)]
    hooks: bool,
    /// The order of the words
    #[arg(long, default_value = "length")]
    sort: Order,
    #[command(flatten)]
    shared: SolverOptions,
}

// What `solve` and `phrase` both take. As a doc comment, this would replace their help.
#[derive(clap::Args)]
pub(super) struct SolverOptions {
    /// Only common words
    #[arg(long)]
    pub(super) common: bool,
    /// Hide blocked words
    #[arg(long)]
    pub(super) clean: bool,
    #[command(flatten)]
    pub(super) source: WordSource,
    /// Threads for phrases and batches; the output is the same [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    Length,
    Points,
    Alpha,
}

impl SolverOptions {
    pub(super) fn threads(&self) -> NonZeroUsize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }
}

impl Arguments {
    fn query(&self) -> anyhow::Result<Query> {
        let max = self.max.unwrap_or(MAX_LETTERS);
        let min = self.min.unwrap_or(if self.exact { 1 } else { max.min(2) });
        ensure!(min <= max, message!(solve_min_above_max, min, max));
        let sort = match self.sort {
            Order::Length => Sort::Length,
            Order::Points => Sort::Points,
            Order::Alpha => Sort::Alpha,
        };
        let SolverOptions { common, clean, .. } = self.shared;
        Ok(Query { exact: self.exact, min, max, pattern: None, common, clean, sort })
    }
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (shared, mut query) = (&arguments.shared, arguments.query()?);
    let is_batch = arguments.letters == "-";
    // A hook is a letter that the rack may lack, so it takes the whole list.
    let lexicon = match is_batch || arguments.hooks {
        true => shared.source.lexicon()?,
        false => shared
            .source
            .candidates(|alphabet| Rack::parse(&arguments.letters, alphabet))?
            .into_lexicon(),
    };
    let alphabet = lexicon.alphabet();
    query.pattern =
        arguments.pattern.as_deref().map(|it| Pattern::parse(it, alphabet)).transpose()?;
    if is_batch {
        return batch::run(
            &lexicon,
            &query,
            shared.threads(),
            Form { json: shared.json, hooks: arguments.hooks },
        );
    }
    let rack = Rack::parse(&arguments.letters, alphabet)?;
    let solutions = Solver::for_one_rack(&lexicon).solve(&rack, &query);
    if arguments.hooks {
        hooks::print(&solutions, &lexicon, &rack, &query, shared.json)?;
    } else if shared.json {
        report::json(&solutions)?;
    } else if io::stdout().is_terminal() {
        print_for_reading(&solutions, &rack, query.sort)?;
    } else {
        report::lines(solutions.iter().map(Solution::word))?;
    }
    Ok(Status::of(!solutions.is_empty()))
}

/// Words that are sorted by length have a heading for each.
pub(super) fn groups<'a, 'w>(
    solutions: &'a [Solution<'w>],
    sort: Sort,
) -> impl Iterator<Item = &'a [Solution<'w>]> {
    solutions.chunk_by(move |a, b| sort != Sort::Length || a.word().length() == b.word().length())
}

fn print_for_reading(solutions: &[Solution], rack: &Rack, sort: Sort) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for group in groups(solutions, sort) {
        if sort == Sort::Length {
            writeln!(out, "{}", text::length_heading(group))?;
        }
        let cells: Vec<String> = group
            .iter()
            .map(|it| format!("{} {}", text::with_blanks_marked(it), it.points()))
            .collect();
        let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0) + 2;
        for row in cells.chunks((LINE_WIDTH / width).max(1)) {
            let line: String = row.iter().map(|cell| format!("{cell:width$}")).collect();
            writeln!(out, "  {}", line.trim_end())?;
        }
    }
    writeln!(out, "{}", summary(solutions, rack))?;
    out.flush()
}

pub(super) fn summary(solutions: &[Solution], rack: &Rack) -> Message {
    let legend = (rack.blanks() > 0).then(|| message!(solve_blanks));
    match solutions.len() {
        0 => message!(solve_nothing),
        count => text::sentences([message!(solve_summary, count)].into_iter().chain(legend)),
    }
}
