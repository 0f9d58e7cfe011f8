use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::terminal::input::{Line, read_line};
use crate::terminal::text::{printable, sentences};
use crate::text::{Message, message, say};

pub(super) enum Heard {
    Line(String),
    /// No usable line came in time.
    Nothing,
    End,
}

pub(super) fn is_back(line: &str) -> bool {
    ["/back", "/quit", "/exit", "/q"].contains(&&*line.to_lowercase())
}

pub(super) fn is_help(line: &str) -> bool {
    ["/help", "/?", "?"].contains(&&*line.to_lowercase())
}

/// Standard input and output. Input is read on its own thread, so that the clock can speak.
pub(super) struct Console {
    lines: Receiver<Line>,
    pub(super) is_interactive: bool,
    prompt_is_open: bool,
}

impl Console {
    pub(super) fn open() -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Ok(Some(line)) = read_line(&mut input)
                && sender.send(line).is_ok()
            {}
        });
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { lines, is_interactive, prompt_is_open: false }
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        let line_break = if std::mem::take(&mut self.prompt_is_open) { "\n" } else { "" };
        writeln!(io::stdout(), "{line_break}{}", printable(&text.to_string()))
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item = Message>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    pub(super) fn warn(&self, warning: Option<Message>) {
        if let Some(text) = warning {
            let _ = writeln!(io::stderr(), "{}", printable(&say!(report_note, text)));
        }
    }

    pub(super) fn listen(&mut self, patience: Option<Duration>) -> io::Result<Heard> {
        if self.is_interactive && !self.prompt_is_open {
            write!(io::stdout(), "> ")?;
            io::stdout().flush()?;
            self.prompt_is_open = true;
        }
        match self.lines.recv_timeout(patience.unwrap_or(Duration::MAX)) {
            Ok(line) => {
                self.prompt_is_open = false;
                line.map(Heard::Line).or_else(|bad| self.say(bad).map(|()| Heard::Nothing))
            }
            Err(RecvTimeoutError::Timeout) => Ok(Heard::Nothing),
            Err(RecvTimeoutError::Disconnected) => Ok(Heard::End),
        }
    }

    /// As [`Console::ask`], but `/help` says the question again, and `/back` gives None too.
    pub(super) fn offer<T>(
        &mut self,
        question: Message,
        mut understand: impl FnMut(&str) -> Result<T, Message>,
    ) -> io::Result<Option<T>> {
        let answer = self.ask(question.clone(), |line| match line {
            _ if is_back(line) => Ok(None),
            _ if is_help(line) => Err(sentences([question.clone(), message!(line_way_back)])),
            _ => understand(line).map(Some),
        });
        answer.map(Option::flatten)
    }

    /// Asks until `understand` takes the answer. None at the end of input.
    pub(super) fn ask<T>(
        &mut self,
        question: Message,
        mut understand: impl FnMut(&str) -> Result<T, Message>,
    ) -> io::Result<Option<T>> {
        self.say(question)?;
        loop {
            match self.listen(None)? {
                Heard::Line(line) => match understand(&line) {
                    Ok(answer) => return Ok(Some(answer)),
                    Err(remedy) => self.say(remedy)?,
                },
                Heard::Nothing => {}
                Heard::End => return Ok(None),
            }
        }
    }
}
