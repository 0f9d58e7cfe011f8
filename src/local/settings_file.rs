//! The settings as a TOML file that people edit.

use std::fs::File;
use std::path::Path;

use serde_json::{Value, json};
use toml_edit::{Document, Item, TableLike};

use super::files;
use crate::player::settings::{Key, games_with_settings};
use crate::player::{Error, Result, Settings};
use crate::text::{Message, message};

/// A fault in the file: where it is, and what to do.
struct Fault {
    offset: usize,
    remedy: Message,
}

/// The defaults if there is no file.
pub(crate) fn load(path: &Path) -> Result<Settings> {
    if path.exists() { parse(path, &files::read_text(path)?) } else { Ok(Settings::default()) }
}

/// Writes the commented defaults if there is no file.
pub(crate) fn create(path: &Path) -> Result<()> {
    if path.exists() { Ok(()) } else { save(path, &[]) }
}

/// Changes these keys, and leaves every other line as it is. A faulty file is left alone.
pub(crate) fn save(path: &Path, changes: &[(&Key, Value)]) -> Result<()> {
    // Keeps two copies of the program from undoing each other, where folders can be locked.
    let folder = path
        .parent()
        .and_then(|folder| std::fs::create_dir_all(folder).and_then(|()| File::open(folder)).ok());
    let _ = folder.as_ref().map(File::lock);

    let text = if path.exists() { files::read_text(path)? } else { template() };
    parse(path, &text)?;
    let mut document = Document::parse(text.as_str()).expect("it has just parsed").into_mut();
    for (key, value) in changes {
        let item = match key.game {
            Some(game) => {
                &mut document.entry(game.name()).or_insert(toml_edit::table())[key.field()]
            }
            None => &mut document[key.field()],
        };
        let mut value = to_toml(value);
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    files::write(
        path,
        document.to_string().replace("\r\n", "\n").replace('\n', line_end).as_bytes(),
    )
}

/// Every key at its default, with comments.
fn template() -> String {
    let comment = |text: Message| text.to_string().lines().map(|it| format!("# {it}\n")).collect();
    let entries = |game| -> String {
        let keys = Key::all().iter().filter(|key| key.game == game);
        let entry = |key: &Key| {
            let help: String = key.help.map(|help| comment(help())).unwrap_or_default();
            format!("{help}{} = {}\n", key.field(), key.get(&Settings::default()))
        };
        keys.map(entry).collect()
    };
    let sections =
        games_with_settings().map(|it| format!("[{}]\n{}", it.kind, entries(Some(it.kind))));
    let parts = [comment(message!(settings_file_head)), entries(None)].into_iter().chain(sections);
    parts.collect::<Vec<String>>().join("\n")
}

pub(crate) fn parse(path: &Path, text: &str) -> Result<Settings> {
    let mut settings = Settings::default();
    let read = match Document::parse(text) {
        Ok(document) => read_table(document.as_table(), "", &mut settings),
        Err(error) => {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text.lines().nth(line_index(text, offset)).unwrap_or_default().trim();
            let line: String = line.chars().take(60).collect();
            let remedy = message!(settings_line_unreadable, line, cause = error.message());
            Err(Fault { offset, remedy })
        }
    };
    read.map(|()| settings).map_err(|Fault { offset, remedy }| {
        let line = line_index(text, offset) + 1;
        Error::Invalid(message!(fault_on_line, path, line, fault = remedy))
    })
}

fn line_index(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn read_table(
    table: &dyn TableLike,
    prefix: &str,
    settings: &mut Settings,
) -> std::result::Result<(), Fault> {
    for (leaf, item) in table.iter() {
        let name = format!("{prefix}{leaf}");
        if let Some(inner) = item.as_table_like() {
            read_table(inner, &format!("{name}."), settings)?;
            continue;
        }
        let word = item.as_str().map(|word| json!(word.to_lowercase()));
        let value = word.or(item.as_value().map(from_toml)).unwrap_or(json!({}));
        Key::named(&name).and_then(|key| key.set(settings, &value)).map_err(|remedy| Fault {
            offset: table.key(leaf).and_then(|key| key.span()).map_or(0, |span| span.start),
            remedy: message!(fault_in_setting, name, fault = remedy),
        })?;
    }
    Ok(())
}

fn from_toml(value: &toml_edit::Value) -> Value {
    match value {
        toml_edit::Value::String(text) => json!(text.value()),
        toml_edit::Value::Integer(number) => json!(number.value()),
        toml_edit::Value::Boolean(switch) => json!(switch.value()),
        toml_edit::Value::Array(items) => items.iter().map(from_toml).collect(),
        other => json!(other.to_string().trim()),
    }
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Bool(switch) => (*switch).into(),
        Value::Number(number) => number.as_i64().unwrap_or_default().into(),
        Value::Array(items) => items.iter().map(to_toml).collect(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_holds_every_key_at_its_default() {
        assert_eq!(parse(Path::new(""), &template()).unwrap(), Settings::default());
        assert_eq!(
            template().lines().filter(|line| line.contains(" = ")).count(),
            Key::all().len()
        );
    }
}
