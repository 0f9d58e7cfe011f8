//! JSON: an array of strings, arrays or objects, perhaps inside an object, or an object of clues.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::lists::ListError;
use crate::lists::table::Table;

const DEEPEST: usize = 4;
const MOST_KEYS: usize = 64;

/// "[1] cat" is a numbered list.
pub(super) fn is_json(text: &str) -> bool {
    let inside = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{')
        || inside.is_some_and(|it| {
            it.starts_with(['"', ']', '{', '[']) || text.trim_end().ends_with(']')
        })
}

pub(super) fn table(text: &str) -> Result<Table, ListError> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values = values.collect::<Result<Vec<_>, _>>().map_err(ListError::Json)?;
    // Several values are JSON Lines.
    let items = if let [only] = values[..] { items_in(only, DEEPEST) } else { unkeyed(values) };

    let is_object = |item: &Item| item.1.get().starts_with('{');
    let mut names = Vec::from_iter(
        items.iter().any(|it| it.0.is_some() || !is_object(it)).then(|| "word".to_owned()),
    );
    for (name, _) in items.iter().flat_map(|item| members(item.1)) {
        if names.len() < MOST_KEYS && !names.contains(&name) {
            names.push(name);
        }
    }
    let mut table = if items.iter().any(is_object) {
        Table::headed(&names)
    } else if items.iter().all(|it| it.0.is_none() && !it.1.get().starts_with('[')) {
        Table::headed(&["word"])
    } else if items.iter().all(|it| it.0.is_some()) {
        let has_counts = items.iter().all(|it| it.1.get().parse::<f64>().is_ok());
        Table::headed(&["word", if has_counts { "count" } else { "clue" }])
    } else {
        let mut table = Table::default();
        (table.is_paired, table.is_exact) = (true, true);
        table
    };
    for item in &items {
        let (key, value) = (item.0.clone(), item.1);
        if is_object(item) {
            let members = members(value);
            let cell = |name: &String| {
                let own = members.iter().find(|it| it.0 == *name).map(|it| text_of(it.1, DEEPEST));
                own.or_else(|| key.clone().filter(|_| name == "word")).unwrap_or_default()
            };
            table.push(names.iter().map(cell));
        } else {
            let cells = elements(value).unwrap_or_else(|| vec![value]);
            table.push(key.into_iter().chain(cells.into_iter().map(|it| text_of(it, DEEPEST))));
        }
    }
    Ok(table)
}

/// What makes one row: a value, and its key if that is the word.
type Item<'a> = (Option<String>, &'a RawValue);

fn unkeyed(values: Vec<&RawValue>) -> Vec<Item<'_>> {
    values.into_iter().map(|value| (None, value)).collect()
}

fn items_in(value: &RawValue, depth: usize) -> Vec<Item<'_>> {
    if let Some(elements) = elements(value) {
        return unkeyed(elements);
    }
    let mut members = members(value);
    let has = |name: &str| {
        members.iter().any(|it| it.0.eq_ignore_ascii_case(name) && it.1.get().starts_with('"'))
    };
    if has("word") && (has("clue") || has("definition")) && members.len() < 8 {
        return unkeyed(vec![value]);
    }
    let is_list = |it: &(String, &RawValue)| it.1.get().starts_with('[');
    let is_words = |it: &(String, &RawValue)| {
        ["words", "entries", "terms", "cards", "items", "data"].contains(&&*it.0.to_lowercase())
            && it.1.get().starts_with(['[', '{'])
    };
    // In an object of thousands of words, one may well be "words".
    if depth > 0 && members.len() < 20 && members.iter().any(is_words) {
        members.retain(is_words);
    } else if depth > 0 && members.iter().any(is_list) {
        members.retain(is_list);
    } else {
        return members.into_iter().map(|(key, value)| (Some(key), value)).collect();
    }
    members.into_iter().flat_map(|(_, value)| items_in(value, depth - 1)).collect()
}

fn elements(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// An object's members, in the order of the file. Anything else has none.
fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    let object = value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok());
    let object: BTreeMap<String, &RawValue> = object.flatten().unwrap_or_default();
    let mut members = Vec::from_iter(object);
    members.sort_unstable_by_key(|(_, value)| value.get().as_ptr());
    members
}

fn text_of(value: &RawValue, depth: usize) -> String {
    match value.get().as_bytes() {
        [b'"', ..] => serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into()),
        [b'[', ..] if depth > 0 => {
            let parts = elements(value).into_iter().flatten().map(|it| text_of(it, depth - 1));
            Vec::from_iter(parts.filter(|it| !it.is_empty())).join("; ")
        }
        [b'0'..=b'9' | b'-', ..] => value.get().into(),
        _ => String::new(),
    }
}
