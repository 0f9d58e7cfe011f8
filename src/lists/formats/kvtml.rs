//! The vocabulary files of Kanagram, KHangMan and Parley, in both versions.

use super::xml::{self, Node};
use crate::lists::ListError;
use crate::lists::table::Table;

/// An entry's text in one language, and the comment on it.
type Side = [String; 2];

pub(super) fn table(text: &str) -> Result<Table, ListError> {
    if !text.contains("<kvtml") {
        return Err(ListError::Document);
    }
    let mut table = Table::headed(&["word", "clue", "translation"]);
    let (mut path, mut sides) = (Vec::<String>::new(), Vec::<Side>::new());
    xml::walk(text, &mut |node| match node {
        Node::Open(name, element) => {
            let parent = path.last().map_or("", String::as_str);
            if matches!((parent, name), ("e", "o" | "t") | ("entry", "translation")) {
                sides.push([String::new(), xml::attributes(element, "r").collect()]);
            }
            path.push(name.into());
        }
        Node::Text(text) => {
            let part = match &path[..] {
                [.., parent, name] if parent == "e" && (name == "o" || name == "t") => 0,
                [.., parent, name] if parent == "translation" && name == "text" => 0,
                [.., parent, name] if parent == "translation" && name == "comment" => 1,
                _ => return,
            };
            sides.last_mut().into_iter().for_each(|side| side[part].push_str(text));
        }
        Node::Close(name) => {
            path.pop();
            if matches!(name, "e" | "entry") {
                push(&mut table, &std::mem::take(&mut sides));
            }
        }
    })?;
    Ok(table)
}

/// The clue is the comment, or else the first translation. Lessons refer to entries by empty ones.
fn push(table: &mut Table, sides: &[Side]) {
    let [[word, comment], others @ ..] = sides else { return };
    let translations = others.iter().map(|[text, _]| text);
    let clue = [comment].into_iter().chain(translations.clone()).find(|it| !it.trim().is_empty());
    if !word.trim().is_empty() || clue.is_some() {
        let more = translations.filter(|_| !comment.trim().is_empty() || others.len() > 1);
        table.push([word, clue.unwrap_or(comment)].into_iter().chain(more));
    }
}
