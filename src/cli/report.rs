//! Errors, notes and results, as the command line prints them.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::bail;
use clap::error::ErrorKind;
use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use serde::Serialize;

use super::Status;
use crate::terminal::text::{printable, sentences};
use crate::text::{Locale, Message, message, say};

pub(super) fn note(text: impl Display) {
    let _ =
        writeln!(io::stderr(), "{}", message!(report_note, text = printable(&text.to_string())));
}

pub(super) fn failure(error: &anyhow::Error) -> ExitCode {
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let lines: Vec<String> =
        without_passwords(format!("{error:#}")).lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "{}", message!(report_error, text = lines.join("\n")));
    ExitCode::from(2)
}

/// An error may quote an argument, and a misplaced one may be a database's URL.
fn without_passwords(mut message: String) -> String {
    for argument in std::env::args_os().filter_map(|argument| argument.into_string().ok()) {
        let Some((_, rest)) = argument.split_once("://") else { continue };
        if rest.contains("password=")
            || rest.rsplit_once('@').is_some_and(|(user, _)| user.contains(':'))
        {
            message = message.replace(rest, "…");
        }
    }
    message
}

/// Prints help that was asked for, or shortens clap's error to its cause and a remedy.
pub(super) fn usage(error: &clap::Error) -> anyhow::Result<Status> {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        error.print()?;
        return Ok(Status::Done);
    }
    let text = error.render().to_string();
    let mut paragraphs =
        text.split("\n\n").map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
    let cause = paragraphs.next().unwrap_or_default();
    let tip = paragraphs.find_map(|it| Some(message!(usage_tip, tip = it.strip_prefix("tip: ")?)));
    let cause = cause.trim_start_matches("error: ");
    bail!("{cause}\n{}", sentences(tip.into_iter().chain([message!(usage_help)])))
}

pub(super) fn json(value: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

pub(super) fn lines(items: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    items.into_iter().try_for_each(|item| writeln!(out, "{item}"))?;
    out.flush()
}

/// What a command did: a sentence, or the same facts as JSON.
pub(super) fn outcome(
    summary: impl Display,
    facts: &impl Serialize,
    as_json: bool,
) -> io::Result<()> {
    if as_json { json(facts) } else { lines([printable(&summary.to_string())]) }
}

pub(super) fn words(words: &[impl Display + Serialize], as_json: bool) -> io::Result<Status> {
    if as_json { json(&words) } else { lines(words) }?;
    Ok(if words.is_empty() { Status::NothingFound } else { Status::Done })
}

/// A program reads the exit code, but a person must be told that nothing was found.
pub(super) fn search_status(has_found: bool) -> Status {
    if !has_found && io::stdout().is_terminal() {
        note(message!(search_nothing));
    }
    if has_found { Status::Done } else { Status::NothingFound }
}

/// The sentence for a count, given that count with its thousands marked.
type Counted = fn(u64, String) -> Message;

/// A running count on standard error, where that is a terminal.
pub(super) fn progress(sentence: Counted) -> ProgressBar {
    spinner("{spinner} {label}", move |count| sentence(count, shown(count)))
}

/// A count with its thousands marked.
pub(super) fn shown(count: u64) -> String {
    HumanCount(count).to_string().replace(',', &say!(locale_thousands))
}

/// The same, unless results are going to the terminal too, where they show the progress themselves.
pub(super) fn progress_beside_output(sentence: Counted) -> ProgressBar {
    if io::stdout().is_terminal() { ProgressBar::hidden() } else { progress(sentence) }
}

/// A spinner for work whose progress cannot be counted.
pub(super) fn waiting(label: Message) -> ProgressBar {
    let spinner = spinner("{spinner} {label}, {elapsed}", move |_| label.clone());
    spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    spinner
}

/// Its label is worded only when it is drawn, so one that is hidden loads no catalogue.
fn spinner(
    template: &str,
    label: impl Fn(u64) -> Message + Clone + Send + Sync + 'static,
) -> ProgressBar {
    // Another thread may draw it.
    let locale = Locale::current();
    let write = move |state: &ProgressState, out: &mut dyn fmt::Write| {
        let _ = locale.speak(|| write!(out, "{}", label(state.pos())));
    };
    let style = ProgressStyle::with_template(template).expect("it is sound");
    ProgressBar::new_spinner().with_style(style.with_key("label", write))
}
