use std::io;

use super::command;
use super::console::Console;
use crate::local::Local;
use crate::player::corrections;
use crate::player::settings::Key;
use crate::terminal::text;

pub(super) fn run(console: &mut Console, local: &mut Local) -> io::Result<()> {
    for key in Key::all() {
        console.say(&format!("{}: {}", key.name, key.text(local.settings())))?;
    }
    let question = "Type a setting and its value, such as hunt.timer 240, or Enter to go back.";
    while let Some(Some(done)) = console.ask(question, |line| change(local, line))? {
        console.say(&done)?;
    }
    Ok(())
}

fn change(local: &mut Local, line: &str) -> Result<Option<String>, String> {
    if line.is_empty() {
        return Ok(None);
    }
    let (name, value) = line.split_once(' ').unwrap_or((line, ""));
    let key = Key::named(name).map_err(|remedy| format!("{name}: {remedy}"))?;
    local.change_setting(key, key.parse(value.trim())).map_err(|error| error.to_string())?;
    Ok(Some(format!("{name} is now {}.", key.text(local.settings()))))
}

pub(super) fn review_corrections(console: &mut Console, local: &mut Local) -> io::Result<()> {
    let all = local.player().corrections().unwrap_or_default();
    for (verdict, word) in corrections::listed(&all) {
        console.say(&format!("{word}: {}.", text::correction(verdict)))?;
    }
    let question =
        "Type a word to undo its correction, /never WORD, /accept WORD, or Enter to go back.";
    let mut change = |line: &str| {
        let done = match line.strip_prefix('/').and_then(command::correction) {
            _ if line.is_empty() => return Ok(None),
            Some((verdict, word)) => local.correct(None, &word.unwrap_or_default(), verdict),
            None => local.player().undo_correction(line).map(|done| done.to_string()),
        };
        done.map(Some).map_err(|error| error.to_string())
    };
    while let Some(Some(done)) = console.ask(question, &mut change)? {
        console.say(&done)?;
    }
    Ok(())
}
