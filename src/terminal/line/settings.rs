use std::io;

use super::command;
use super::console::Console;
use crate::lexicon::Language;
use crate::local::Local;
use crate::player::corrections;
use crate::player::settings::{Key, Scope};
use crate::terminal::{languages, text};
use crate::text::{Locale, Message, message, one_of};

pub(super) fn run(console: &mut Console, local: &mut Local) -> io::Result<()> {
    for key in Key::all().iter().filter(|key| key.scope != Scope::Browser) {
        console.say(format!("{}: {}", key.name, key.text(local.settings())))?;
    }
    let choices = named(Locale::all().map(Locale::code));
    console.say(message!(line_settings_screens, choices))?;
    let choices = named(Language::all().iter().map(Language::code));
    console.say(message!(line_settings_words, choices))?;
    let question = message!(line_settings_question);
    while let Some(Some(done)) = console.offer(question.clone(), |line| change(local, line))? {
        console.say(done)?;
    }
    Ok(())
}

/// "en for English or de for Deutsch".
fn named(codes: impl Iterator<Item = &'static str>) -> Message {
    one_of(codes.map(|code| message!(line_language, code, name = languages::own_name(code))))
}

fn change(local: &mut Local, line: &str) -> Result<Option<Message>, Message> {
    if line.is_empty() {
        return Ok(None);
    }
    let (name, value) = line.split_once(' ').unwrap_or((line, ""));
    let key = Key::named(name).map_err(|fault| message!(fault_in_setting, name, fault))?;
    let value = key.parse(value.trim());
    languages::change_setting(local, key, value).map_err(|error| error.message())?;
    Ok(Some(message!(line_setting_changed, name, value = key.text(local.settings()))))
}

pub(super) fn review_corrections(console: &mut Console, local: &mut Local) -> io::Result<()> {
    let all = local.read(|player| player.corrections());
    console.warn(local.take_warning());
    for (correction, word) in corrections::listed(&all) {
        console.say(message!(line_fact, label = word, value = text::correction(correction)))?;
    }
    let question = message!(line_corrections_question);
    let mut change = |line: &str| {
        let done = match line.strip_prefix('/').and_then(command::parse_correction) {
            _ if line.is_empty() => return Ok(None),
            Some((correction, word)) => local.correct(None, &word.unwrap_or_default(), correction),
            None => local.player().undo_correction(line),
        };
        done.map(Some).map_err(|error| error.message())
    };
    while let Some(Some(done)) = console.offer(question.clone(), &mut change)? {
        console.say(done)?;
    }
    Ok(())
}
