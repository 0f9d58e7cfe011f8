//! Errors, notes and results, as the command line prints them.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::bail;
use clap::error::ErrorKind;
use serde::Serialize;

use super::Status;
use crate::terminal::text::{printable, sentences};
use crate::text::message;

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
    Ok(Status::of(!words.is_empty()))
}

/// A program reads the exit code, but a person must be told that nothing was found.
pub(super) fn search_status(has_found: bool) -> Status {
    if !has_found && io::stdout().is_terminal() {
        note(message!(search_nothing));
    }
    Status::of(has_found)
}
