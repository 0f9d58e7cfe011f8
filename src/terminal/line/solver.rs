//! The solver in line mode.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use super::console::{Console, Heard, is_back, is_help};
use super::voice;
use crate::lexicon::{Alphabet, Language};
use crate::local::Local;
use crate::player::definitions::Definition;
use crate::solver::InputError;
use crate::terminal::solver::{self, Found, Hit, Switches};
use crate::terminal::text::{sentences, with_commas};
use crate::text::{Message, message};

/// As many as are easy to listen to at once.
const AT_ONCE: usize = 15;
const SEARCH_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Search {
    Words,
    Phrases,
    Match,
}

struct Solver {
    language: &'static Language,
    search: Search,
    switches: Switches,
    /// What was last searched for, which a switch searches for again.
    typed: String,
    /// The results that have not been said, each under its heading.
    unsaid: VecDeque<(Option<Message>, Hit)>,
}

pub(super) fn run(console: &mut Console, local: &Local) -> io::Result<()> {
    let mut solver = Solver {
        language: local.language(),
        search: Search::Words,
        switches: Switches { clean: local.settings().block_words, ..Switches::default() },
        typed: String::new(),
        unsaid: VecDeque::new(),
    };
    console.say_all([message!(line_solver_opening), solver.advice()])?;
    loop {
        match console.listen(None)? {
            Heard::Line(line) if !is_back(&line) => console.say_all(solver.answer(&line))?,
            Heard::Nothing => {}
            _ => return Ok(()),
        }
    }
}

impl Solver {
    fn answer(&mut self, line: &str) -> Vec<Message> {
        if is_help(line) {
            let commands = [message!(line_solver_opening), message!(line_solver_help)];
            return [self.advice()].into_iter().chain(commands).collect();
        }
        let Some(command) = line.strip_prefix('/') else {
            return if line.is_empty() { self.say_more() } else { self.find(line) };
        };
        let (name, rest) = command.split_once(' ').unwrap_or((command, ""));
        self.search = match (&*name.to_lowercase(), rest.trim()) {
            ("words", _) => Search::Words,
            ("phrases" | "phrase", _) => Search::Phrases,
            ("match", _) => Search::Match,
            ("more", _) => return self.say_more(),
            ("common", _) => return self.switch(message!(button_only_common), |it| &mut it.common),
            ("names", _) => return self.switch(message!(button_names), |it| &mut it.proper),
            ("hooks", _) => return self.switch(message!(button_hooks), |it| &mut it.hooks),
            ("define", "") => return vec![message!(line_which_word, command = "define")],
            ("define", word) => {
                let meaning = Definition::of(word, self.language).lines.join(". ");
                return vec![Message::Verbatim(format!("{word}: {meaning}"))];
            }
            _ => return vec![message!(line_no_such_command)],
        };
        self.find(rest.trim())
    }

    fn advice(&self) -> Message {
        match self.search {
            Search::Words => message!(line_solver_words),
            Search::Phrases => message!(line_solver_phrases),
            Search::Match => message!(line_solver_match),
        }
    }

    fn switch(&mut self, label: Message, switch: fn(&mut Switches) -> &mut bool) -> Vec<Message> {
        let is_on = switch(&mut self.switches);
        *is_on ^= true;
        let value = if *is_on { message!(value_on) } else { message!(value_off) };
        [vec![message!(line_fact, label, value)], self.find(&self.typed.clone())].concat()
    }

    fn find(&mut self, typed: &str) -> Vec<Message> {
        self.typed = typed.into();
        self.unsaid.clear();
        let (lexicon, switches) = (self.language.dictionary(), self.switches);
        let found = match self.search {
            Search::Words => solver::words(lexicon, typed, switches),
            Search::Match => solver::matches(lexicon, typed, switches),
            Search::Phrases => {
                let parts = parts_of_phrase(typed);
                solver::phrases(
                    lexicon,
                    parts.each_ref().map(|it| it.trim()),
                    switches,
                    SEARCH_TIME,
                )
            }
        };
        let Found { groups, title, left } = match found {
            Ok(found) => found,
            Err(InputError::Empty) => return vec![self.advice()],
            Err(fault) => return vec![fault.message()],
        };
        for (heading, hits) in groups {
            self.unsaid.extend(hits.into_iter().map(|hit| (heading.clone(), hit)));
        }
        let mut lines = Vec::from_iter(title.map(|title| Message::Verbatim(format!("{title}."))));
        let letters = voice::spelled(&left, lexicon.alphabet()).filter(|_| typed.contains(" +"));
        lines.extend(letters.map(|letters| message!(screen_letters_left, letters)));
        if !self.unsaid.is_empty() {
            lines.extend(self.say_more());
        }
        lines
    }

    fn say_more(&mut self) -> Vec<Message> {
        if self.unsaid.is_empty() {
            return vec![sentences([self.advice(), message!(line_way_back)])];
        }
        let alphabet = self.language.alphabet();
        let now = Vec::from_iter(self.unsaid.drain(..AT_ONCE.min(self.unsaid.len())));
        let mut lines = Vec::new();
        for group in now.chunk_by(|a, b| a.0 == b.0) {
            let hits = group.iter().map(|(_, hit)| described(hit, alphabet));
            match group[0].0.clone() {
                Some(label) if self.switches.hooks => lines.extend([label].into_iter().chain(hits)),
                Some(label) => lines.push(message!(line_fact, label, value = with_commas(hits))),
                None => lines.push(Message::Verbatim(format!("{}.", with_commas(hits)))),
            }
        }
        let count = self.unsaid.len();
        lines.extend((count > 0).then(|| message!(line_solver_more, count)));
        lines
    }
}

/// The text, the words to include and to exclude, and the shape, from "Chloe Balk +black -helo 5,4".
fn parts_of_phrase(typed: &str) -> [String; 4] {
    let mut parts = <[String; 4]>::default();
    for word in typed.split_whitespace() {
        let (place, word) = match (word.strip_prefix('+'), word.strip_prefix('-')) {
            (Some(word), _) => (1, word),
            (_, Some(word)) => (2, word),
            _ if word.contains(|c: char| c.is_ascii_digit() || c == '_') => (3, word),
            _ => (0, word),
        };
        parts[place].extend([" ", word]);
    }
    parts
}

/// A capital cannot be heard, so what a blank plays is said.
fn described(hit: &Hit, alphabet: &Alphabet) -> Message {
    let Some(play) = &hit.play else { return Message::verbatim(&hit.text) };
    let word = match voice::spelled(&play.blanks, alphabet) {
        Some(letters) => message!(line_solver_blanks, word = &hit.text, letters),
        None => Message::verbatim(&hit.text),
    };
    let Some(hooks) = &play.hooks else { return word };
    let word =
        message!(line_fact, label = word, value = message!(amount_points, count = play.points));
    sentences([word].into_iter().chain(voice::hooks(hooks, alphabet).into_iter().flatten()))
}
