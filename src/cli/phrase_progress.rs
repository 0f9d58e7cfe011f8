//! A line on a terminal's standard error that says how far a long phrase search has got.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::progress;
use crate::solver::{Estimate, Phrases, Stage};
use crate::text::{Locale, Message, message};

/// A search that is over by the first tick shows nothing.
const TICK: Duration = Duration::from_millis(300);
/// The part of a tick that goes to estimating, and so is taken from the search.
const SAMPLING: Duration = Duration::from_millis(20);
/// An estimate from less than this would be a guess.
const SETTLING: Duration = Duration::from_secs(1);

/// The line, once it is shown.
#[derive(Default)]
pub(super) struct StatusLine(Mutex<Option<ProgressBar>>);

impl StatusLine {
    /// Takes the line away while `write` prints to the same terminal.
    pub(super) fn above<T>(&self, write: impl FnOnce() -> T) -> T {
        match &*self.bar() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn bar(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn show(&self, text: String) {
        let style = || ProgressStyle::with_template("{spinner} {wide_msg}").expect("it is sound");
        let mut bar = self.bar();
        let bar = bar.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style()));
        bar.set_message(text);
        bar.tick();
    }
}

/// Runs a search of these phrases, and shows its progress meanwhile.
pub(super) fn watched<T>(phrases: &Phrases, search: impl FnOnce(&StatusLine) -> T) -> T {
    let line = &StatusLine::default();
    if !io::stderr().is_terminal() {
        return search(line);
    }
    let locale = Locale::current();
    let outcome = thread::scope(|scope| {
        let (_running, ended) = mpsc::channel();
        scope.spawn(move || locale.speak(|| watch(phrases, line, &ended)));
        search(line)
    });
    line.bar().iter().for_each(ProgressBar::finish_and_clear);
    outcome
}

fn watch(phrases: &Phrases, line: &StatusLine, ended: &Receiver<()>) {
    let (mut forecast, mut stage, mut since) = (None, None, Instant::now());
    while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let (forecast, now) = (forecast.get_or_insert_with(|| phrases.forecast()), Instant::now());
        while forecast.refine() && now.elapsed() < SAMPLING {}
        let estimate = forecast.estimate();
        if stage.replace(estimate.stage).is_some_and(|before| before != estimate.stage) {
            since = now;
        }
        line.show(sentence(estimate, since.elapsed()).to_string());
    }
}

fn sentence(Estimate { stage, share, found }: Estimate, spent: Duration) -> Message {
    let doing = match stage {
        Stage::Listing => message!(progress_phrases, count = found, shown = progress::shown(found)),
        Stage::Preparing => message!(progress_preparing),
        Stage::Counting => message!(progress_counting),
    };
    if spent < SETTLING || share == 0.0 {
        return doing;
    }
    let left = time_left(spent.as_secs_f64() * (1.0 - share) / share);
    message!(progress_share, doing, percent = ((share * 100.0) as u64).min(99), left)
}

/// No more exact than the estimate is.
fn time_left(seconds: f64) -> Message {
    let rounded = |unit: f64| match (seconds / unit).round().max(1.0) as u64 {
        count @ ..=10 => count,
        count => (count + 2) / 5 * 5,
    };
    match seconds / 60.0 {
        ..0.95 => message!(progress_seconds_left, count = rounded(1.0)),
        ..90.0 => message!(progress_minutes_left, count = rounded(60.0)),
        ..2880.0 => message!(progress_hours_left, count = rounded(3600.0)),
        ..525_600.0 => message!(progress_days_left, count = rounded(86_400.0)),
        _ => message!(progress_years_left),
    }
}
