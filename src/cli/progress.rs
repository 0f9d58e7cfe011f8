//! Spinners on standard error.

use std::fmt;
use std::io::{self, IsTerminal};

use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};

use crate::text::{Locale, Message, say};

/// The sentence for a count, given that count with its thousands marked.
type Counted = fn(u64, String) -> Message;

/// A running count on standard error, where that is a terminal.
pub(super) fn counter(sentence: Counted) -> ProgressBar {
    spinner("{spinner} {label}", move |count| sentence(count, shown(count)))
}

/// The same, unless results are going to the terminal too, where they show the progress themselves.
pub(super) fn counter_beside_output(sentence: Counted) -> ProgressBar {
    if io::stdout().is_terminal() { ProgressBar::hidden() } else { counter(sentence) }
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

/// A count with its thousands marked.
pub(super) fn shown(count: u64) -> String {
    HumanCount(count).to_string().replace(',', &say!(locale_thousands))
}
