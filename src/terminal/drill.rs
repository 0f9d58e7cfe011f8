//! A drill at the terminal, for both line mode and the full screen.

use std::path::Path;

use jiff::ToSpan;

use super::{languages, text};
use crate::lexicon::{Alphabet, Language};
use crate::local::{Local, system};
use crate::player::decks::{Deck, RackReview};
use crate::player::drill::{DrillState, DrillStep, DrillVerdict, Places, Question, Study};
use crate::player::{Error, Player, Result};
use crate::text::{Message, message};

const LIST_DECK: &str = "list:";
const FILE_DECK: &str = "file:";
/// In characters, so that a deck's id and a rack fit in a key.
const LONGEST_PATH: usize = 100;

/// Words to study, and the id of the deck that their racks join.
#[derive(Clone)]
pub(crate) struct Material {
    pub(crate) study: Study,
    pub(crate) deck: String,
}

pub(crate) struct Drill {
    deck: String,
    pub(super) alphabet: &'static Alphabet,
    questions: Vec<Question>,
    pub(super) state: DrillState,
}

impl Material {
    pub(crate) fn built_in(language: &Language) -> Self {
        Self { study: Study::built_in(language), deck: language.code().into() }
    }

    /// `source` is a file or a pack's name. A deck goes by that, and so outlasts a new edition.
    pub(crate) fn of_list(study: Study, source: &Path) -> Self {
        let deck = match source.canonicalize().ok().filter(|path| path.is_file()) {
            Some(path) => {
                let path = Vec::from_iter(path.to_string_lossy().chars());
                let end = String::from_iter(&path[path.len().saturating_sub(LONGEST_PATH)..]);
                format!("{FILE_DECK}{end}")
            }
            None => deck_of_pack(&source.to_string_lossy()),
        };
        Self { study, deck }
    }

    /// The menu's choice of words.
    pub(super) fn of_menu(local: &mut Local, pack: Option<&str>) -> Result<Self> {
        let Some(name) = pack else { return Ok(Self::built_in(local.language())) };
        let entries = local.player().list_named(name, None)?.entries;
        Ok(Self { study: Study::of_list(entries, false), deck: deck_of_pack(name) })
    }

    /// It is empty until a rack has been drilled.
    pub(crate) fn deck(&self, local: &mut Local) -> Result<Deck> {
        let all = decks(&mut local.with_history()?)?;
        Ok(all.into_iter().find(|deck| deck.id == self.deck).unwrap_or_default())
    }

    pub(crate) fn drill(&self, racks: &[String]) -> Drill {
        let (questions, alphabet) = (self.study.questions(racks), self.study.alphabet());
        Drill {
            deck: self.deck.clone(),
            alphabet,
            state: DrillState::new(questions.len()),
            questions,
        }
    }

    pub(super) fn likeliest(&self, length: usize, places: Places) -> Result<Drill> {
        Ok(self.drill(&self.study.likeliest(length, places)?.0))
    }

    /// All the deck's racks that are due.
    pub(crate) fn due(&self, local: &mut Local) -> Result<Drill> {
        let deck = self.deck(local)?;
        let drill = self.drill(&deck.due);
        Err(Error::NotFound(match (deck.racks, deck.due.len()) {
            _ if !drill.questions.is_empty() => return Ok(drill),
            (0, _) => message!(deck_is_empty),
            (_, 0) => message!(deck_has_none_due),
            (_, count) => message!(deck_racks_gone, count),
        }))
    }
}

fn deck_of_pack(name: &str) -> String {
    format!("{LIST_DECK}{}", name.to_lowercase())
}

pub(crate) fn decks(player: &mut Player) -> Result<Vec<Deck>> {
    let midnight = player.now() + system::ms_until_next_daily();
    Ok(player.decks(midnight)?.decks)
}

/// A pack's name or a file's path; none for built-in words.
fn list_of(deck: &Deck) -> Option<&str> {
    deck.id.strip_prefix(LIST_DECK).or_else(|| deck.id.strip_prefix(FILE_DECK))
}

/// For a menu: each deck in which racks are due, with their number.
pub(super) fn decks_due(decks: &[Deck]) -> impl Iterator<Item = Message> {
    decks.iter().filter(|deck| !deck.due.is_empty()).map(|deck| {
        let name = list_of(deck).map_or_else(|| languages::own_name(&deck.id), String::from);
        message!(deck_count, name, count = deck.due.len())
    })
}

/// How many racks are due, and the command that asks them.
pub(crate) fn deck_summary(deck: &Deck) -> Message {
    let flags = match list_of(deck) {
        Some(list) if list.contains(' ') => format!(" --words \"{list}\""),
        Some(list) => format!(" --words {list}"),
        None => format!(" --language {}", deck.id),
    };
    message!(deck_summary, due = deck.due.len(), racks = deck.racks, flags)
}

/// Each coming day's name, with the racks that fall due on it.
pub(crate) fn forecast(deck: &Deck) -> impl Iterator<Item = (Message, usize)> {
    let days = system::today().series(1.day()).enumerate().map(|(number, date)| match number {
        0 => message!(deck_later_today),
        1 => message!(deck_tomorrow),
        _ => text::date(date),
    });
    days.zip(deck.forecast.iter().copied())
}

impl Drill {
    pub(super) fn question(&self) -> Option<&Question> {
        self.questions.get(self.state.current()?)
    }

    /// Stores a rack as soon as it ends. A failure to do so becomes the warning, and stops nothing.
    pub(super) fn play(&mut self, local: &mut Local, guess: Option<&str>) -> Result<DrillStep> {
        let (rack, words) =
            self.question().map(|it| (it.rack.clone(), it.words())).unwrap_or_default();
        let step = self.state.play(&words, guess, self.alphabet)?;
        if let Some(outcome) = step.outcome {
            let review = RackReview { deck: self.deck.clone(), rack, outcome };
            local.read(|player| player.atomically(|player| player.review_rack(&review)));
        }
        Ok(step)
    }

    pub(super) fn place(&self) -> Message {
        match self.state.is_on_misses() {
            true => message!(drill_place_in_misses, left = self.state.left()),
            false => {
                message!(drill_place, number = self.state.tally().1 + 1, racks = self.state.racks)
            }
        }
    }

    pub(super) fn tally(&self) -> Message {
        let (right, asked) = self.state.tally();
        message!(drill_tally, right, asked)
    }

    /// `answers` is the number that the rack has.
    pub(super) fn verdict(&self, step: &DrillStep, answers: usize) -> Message {
        let word = self.alphabet.in_capitals(&step.word);
        match step.verdict {
            DrillVerdict::Found if step.ended => message!(drill_right),
            DrillVerdict::Found => message!(drill_found, word, left = answers - step.found.len()),
            DrillVerdict::Repeated => message!(drill_repeated, word),
            DrillVerdict::NotAWord => message!(drill_not_a_word, word),
            DrillVerdict::OtherLetters => message!(drill_other_letters, word),
            DrillVerdict::Blocked => message!(drill_blocked),
            DrillVerdict::GivenUp => message!(drill_missed),
        }
    }
}

/// Several may be typed on one line.
pub(super) fn guesses(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',').filter(|guess| !guess.is_empty())
}
