//! What a typed line means.

use crate::game::{GameKind, Move, MoveKind, Phase, View};
use crate::player::corrections::Correction;

pub(super) enum Command {
    Play(Move),
    /// Warp's empty line.
    OfferToQuit,
    /// `/accept` or `/never`, with the word if one was typed.
    Correct(Correction, Option<String>),
    /// With the word if one was typed.
    Define(Option<String>),
    /// Leaves a daily for later.
    Leave,
    Table,
    Letters,
    Found,
    Time,
    Help,
    /// Not understood; holds the remedy.
    Unknown(String),
}

/// A daily is left without being ended, unless the player gives up with `/solve`.
pub(super) fn understand_in_daily(line: &str, view: &View) -> Command {
    match understand(line, view) {
        Command::Play(Move::Quit) | Command::OfferToQuit => Command::Leave,
        Command::Play(Move::Solve) => Command::Play(Move::Quit),
        other => other,
    }
}

pub(super) fn understand(line: &str, view: &View) -> Command {
    if let Some(command) = line.strip_prefix('/') {
        let correction = correction(command).map(|(verdict, word)| Command::Correct(verdict, word));
        return correction.unwrap_or_else(|| slash_command(&command.to_lowercase()));
    }
    match (view.game, view.phase) {
        (GameKind::Warp, _) if line.is_empty() => Command::OfferToQuit,
        (GameKind::Warp, _) if line.eq_ignore_ascii_case("ww") => Command::Play(Move::Shuffle),
        (_, Phase::Paused) if line.is_empty() => Command::Play(Move::Resume),
        (_, Phase::Between) if line.is_empty() => Command::Play(MoveKind::Next.into()),
        _ if line.is_empty() => Command::Letters,
        _ => Command::Play(Move::guess(line)),
    }
}

pub(super) fn correction(command: &str) -> Option<(Correction, Option<String>)> {
    let (name, word) =
        command.split_once(' ').map_or((command, None), |(name, word)| (name, Some(word.into())));
    let verdict = [Correction::Accept, Correction::Never]
        .into_iter()
        .find(|it| it.name().eq_ignore_ascii_case(name));
    Some((verdict?, word))
}

fn slash_command(command: &str) -> Command {
    match command.split_whitespace().collect::<Vec<_>>()[..] {
        ["letters"] => Command::Letters,
        ["define"] => Command::Define(None),
        ["define", word] => Command::Define(Some(word.into())),
        ["table"] => Command::Table,
        ["found"] => Command::Found,
        ["time"] => Command::Time,
        ["help" | "?"] => Command::Help,
        ["exit" | "q"] => Command::Play(Move::Quit),
        ["next", level] => match level.parse() {
            Ok(level) => Command::Play(Move::Next { level: Some(level) }),
            Err(error) => Command::Unknown(error.to_string()),
        },
        _ => match command.parse::<MoveKind>() {
            Ok(MoveKind::Guess | MoveKind::Tick) | Err(_) => {
                Command::Unknown("There is no such command. Type /help for the list.".into())
            }
            Ok(kind) => Command::Play(kind.into()),
        },
    }
}

/// The moves of a game, as a sentence.
pub(super) fn moves(game: GameKind) -> &'static str {
    match game {
        GameKind::Unscramble => "/hint, /pause, /quit",
        GameKind::Warp => "/shuffle (or WW), /clue, /table, /quit",
        GameKind::Sprint => "/hint, /skip, /quit",
        GameKind::Hunt => "/shuffle, /clue, /table, /pause, /solve, /quit",
    }
}

/// The moves that would be taken now, as a sentence.
pub(super) fn allowed_moves(view: &View) -> String {
    let typed =
        view.allowed.iter().filter(|kind| !matches!(kind, MoveKind::Guess | MoveKind::Tick));
    typed.map(|kind| format!("/{kind}")).collect::<Vec<_>>().join(", ")
}
