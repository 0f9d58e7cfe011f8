//! What a typed line means.

use super::{choices, grid};
use crate::game::{Level, Move, MoveKind, Phase, View};
use crate::player::corrections::Correction;
use crate::terminal::{games, text};
use crate::text::{Message, message};

pub(super) enum Command {
    Play(Move),
    /// An empty line, in a game that takes it so.
    OfferToQuit,
    /// `/accept` or `/never`, with the word if one was typed.
    Correct(Correction, Option<String>),
    /// With the word if one was typed.
    Define(Option<String>),
    /// Keeps the game for later.
    Leave,
    /// `/table`.
    Initials,
    Letters,
    /// `/letters` with words that stand in for the settings, this once.
    LettersAs {
        sorted: bool,
        phonetic: bool,
    },
    /// With the words that follow it.
    Grid(String),
    Slots,
    Score,
    Found,
    FoundOfLength(u32),
    Time,
    Help,
    /// Not understood; holds the remedy.
    Unknown(Message),
}

/// A daily or a level is left without being ended, unless the player gives up with `/solve`.
pub(super) fn understand_in_kept_game(line: &str, view: &View) -> Command {
    match understand(line, view) {
        Command::Play(Move::Quit) | Command::OfferToQuit => Command::Leave,
        Command::Play(Move::Solve) => Command::Play(Move::Quit),
        other => other,
    }
}

pub(super) fn understand(line: &str, view: &View) -> Command {
    if let Some(command) = line.strip_prefix('/') {
        let parsed =
            parse_correction(command).map(|(correction, word)| Command::Correct(correction, word));
        return parsed.unwrap_or_else(|| slash_command(&command.to_lowercase(), view));
    }
    let game = games::of(view.game);
    match view.phase {
        _ if !line.is_empty() => {
            Command::Play(game.shortcut(line).unwrap_or_else(|| Move::guess(line)))
        }
        _ if game.quits_on_empty_line() => Command::OfferToQuit,
        Phase::Paused => Command::Play(Move::Resume),
        Phase::Between => Command::Play(MoveKind::Next.into()),
        _ => Command::Letters,
    }
}

pub(super) fn parse_correction(command: &str) -> Option<(Correction, Option<String>)> {
    let (name, word) =
        command.split_once(' ').map_or((command, None), |(name, word)| (name, Some(word.into())));
    let correction = [Correction::Accept, Correction::Never]
        .into_iter()
        .find(|it| it.name().eq_ignore_ascii_case(name));
    Some((correction?, word))
}

fn slash_command(command: &str, view: &View) -> Command {
    match command.split_whitespace().collect::<Vec<_>>()[..] {
        ["letters"] => Command::Letters,
        // The clue of a round is free, and has been given already.
        ["clue"] if view.prompt.is_some() => Command::Letters,
        ["letters", ref ways @ ..] => {
            if !ways.iter().all(|way| ["sorted", "phonetic", "plain"].contains(way)) {
                return Command::Unknown(message!(line_which_letters));
            }
            let [sorted, phonetic] = ["sorted", "phonetic"].map(|way| ways.contains(&way));
            Command::LettersAs { sorted, phonetic }
        }
        ["grid", ref words @ ..] => Command::Grid(words.join(" ")),
        ["reveal", ref words @ ..] if !words.is_empty() => {
            grid::parse_reveal(view, &words.join(" ")).map_or_else(Command::Unknown, Command::Play)
        }
        ["slots"] => Command::Slots,
        ["score"] => Command::Score,
        ["found", length] => match length.parse() {
            Ok(length) => Command::FoundOfLength(length),
            Err(_) => Command::Unknown(message!(line_which_length)),
        },
        ["define"] => Command::Define(None),
        ["define", ref words @ ..] => Command::Define(Some(words.join(" "))),
        ["table"] => Command::Initials,
        ["found"] => Command::Found,
        ["time"] => Command::Time,
        ["help" | "?"] => Command::Help,
        ["exit" | "q"] => Command::Play(Move::Quit),
        ["back"] => Command::Leave,
        ["next", level] => match level.parse() {
            Ok(level) => Command::Play(Move::Next { level: Some(level) }),
            Err(_) if let Some(level) = choices::pick(level, Level::ALL, text::level) => {
                Command::Play(Move::Next { level: Some(level) })
            }
            Err(error) => Command::Unknown(error.message()),
        },
        _ => match command.parse::<MoveKind>() {
            Ok(MoveKind::Guess | MoveKind::Tick) | Err(_) => {
                Command::Unknown(message!(line_no_such_command))
            }
            Ok(kind) => Command::Play(kind.into()),
        },
    }
}

/// The moves that would be taken now, as a list.
pub(super) fn allowed_moves(view: &View) -> Message {
    let typed =
        view.allowed.iter().filter(|kind| !matches!(kind, MoveKind::Guess | MoveKind::Tick));
    text::with_commas(typed.map(|kind| format!("/{kind}")))
}
