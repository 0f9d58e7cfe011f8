use std::io;

use super::console::Console;
use crate::service::LocalPlayer;
use crate::service::settings::{KEYS, Key};

pub(super) fn run(console: &mut Console, player: &mut LocalPlayer) -> io::Result<()> {
    for key in KEYS {
        console.say(&format!("{}: {}", key.name, key.text(player.settings())))?;
    }
    let question = "Type a setting and its value, such as hunt.timer 240, or Enter to go back.";
    while let Some(Some(done)) = console.ask(question, |line| change(player, line))? {
        console.say(&done)?;
    }
    Ok(())
}

fn change(player: &mut LocalPlayer, line: &str) -> Result<Option<String>, String> {
    if line.is_empty() {
        return Ok(None);
    }
    let (name, value) = line.split_once(' ').unwrap_or((line, ""));
    let key = Key::named(name).map_err(|remedy| format!("{name}: {remedy}"))?;
    player.change_setting(key, key.parse(value.trim())).map_err(|error| error.to_string())?;
    Ok(Some(format!("{name} is now {}.", key.text(player.settings()))))
}
