//! `solve -`: a rack on each line in, a line of words out.

use std::io::{self, BufReader, Write};
use std::num::NonZeroUsize;
use std::thread;

use anyhow::bail;

use super::{Status, hooks, progress, report};
use crate::lexicon::Lexicon;
use crate::solver::{Query, Rack, Solver};
use crate::terminal::input::{Line, read_line};
use crate::text::{Message, message};

/// Enough lines to be worth a thread, and few enough that their answers fit in memory.
const LINES_PER_THREAD: usize = 256;
const MOST_THREADS: usize = 16;

/// How the answers are written.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) json: bool,
    pub(super) hooks: bool,
}

#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    has_words: bool,
    /// Each faulty line's place among those answered, and its fault.
    faults: Vec<(usize, Message)>,
}

/// A faulty line gets a note and an empty answer, so that the lines stay in step.
pub(super) fn run(
    lexicon: &Lexicon,
    query: &Query,
    threads: NonZeroUsize,
    form: Form,
) -> anyhow::Result<Status> {
    let mut input = BufReader::with_capacity(1 << 16, io::stdin().lock());
    let progress =
        progress::counter_beside_output(|count, shown| message!(progress_racks, count, shown));
    let (mut done, mut has_words, mut faults) = (0, false, 0);
    loop {
        let lines = waiting_lines(&mut input, threads.get().min(MOST_THREADS) * LINES_PER_THREAD)?;
        let mut shares = lines.chunks(LINES_PER_THREAD);
        let Some(first) = shares.next() else { break };
        let answer = |share| answer(lexicon, query, share, form);
        let all: Vec<Answers> = thread::scope(|scope| {
            let others: Vec<_> = shares.map(|share| scope.spawn(move || answer(share))).collect();
            let others =
                others.into_iter().map(|other| other.join().expect("solving does not panic"));
            [answer(first)].into_iter().chain(others).collect()
        });
        for (share, answers) in all.iter().enumerate() {
            io::stdout().write_all(&answers.text)?;
            for (place, fault) in &answers.faults {
                let line = done + share * LINES_PER_THREAD + place + 1;
                let note = message!(solve_fault_on_line, line, fault = fault.clone());
                progress.suspend(|| report::note(note));
            }
            (has_words, faults) = (has_words || answers.has_words, faults + answers.faults.len());
        }
        done += lines.len();
        progress.set_position(done as u64);
    }
    progress.finish_and_clear();
    if faults > 0 {
        bail!(message!(solve_faults, faults, lines = done));
    }
    Ok(Status::of(has_words))
}

/// Waits for one line only, so that a program which sends a rack and waits gets its answer.
fn waiting_lines(input: &mut BufReader<impl io::Read>, most: usize) -> io::Result<Vec<Line>> {
    let mut lines = Vec::new();
    // Long racks have long answers, so they come in smaller batches.
    let mut weight = 0;
    while weight < most
        && (lines.is_empty() || input.buffer().contains(&b'\n'))
        && let Some(line) = read_line(input)?
    {
        weight += line
            .as_ref()
            .map_or(1, |it| if it.len() + 3 * it.matches('?').count() > 22 { 64 } else { 1 });
        lines.push(line);
    }
    Ok(lines)
}

fn answer(lexicon: &Lexicon, query: &Query, lines: &[Line], form: Form) -> Answers {
    let (mut solver, mut answers) = (Solver::new(lexicon), Answers::default());
    for (place, line) in lines.iter().enumerate() {
        let rack = match line {
            Ok(line) if line.is_empty() => Ok(None),
            Ok(line) => Rack::parse(line, lexicon.alphabet()).map(Some).map_err(|it| it.message()),
            Err(bad) => Err(bad.clone()),
        };
        let rack = rack.map_err(|fault| answers.faults.push((place, fault))).ok().flatten();
        let solutions = rack.as_ref().map(|rack| solver.solve(rack, query)).unwrap_or_default();
        answers.has_words |= !solutions.is_empty();
        if form.hooks {
            answers.text.extend(hooks::on_one_line(&solutions, lexicon, query, form.json).bytes());
        } else if form.json {
            serde_json::to_writer(&mut answers.text, &solutions).expect("memory takes any bytes");
        } else {
            for (i, solution) in solutions.iter().enumerate() {
                answers.text.extend_from_slice(&b" "[..i.min(1)]);
                answers.text.extend_from_slice(solution.word().bytes());
            }
        }
        answers.text.push(b'\n');
    }
    answers
}
