//! A sorted map that can be rolled back.

use std::collections::BTreeMap;

/// A key's parts, most general first: the player, and then an id or a word.
pub(super) type Key = Vec<String>;

pub(super) struct Table<Row> {
    rows: BTreeMap<Key, Row>,
    /// During a transaction, what each change replaced, oldest first.
    undo: Option<Vec<(Key, Option<Row>)>>,
}

pub(super) trait Undo {
    fn begin(&mut self);
    fn commit(&mut self);
    fn roll_back(&mut self);
}

fn key_of(parts: &[&str]) -> Key {
    parts.iter().map(|&part| part.into()).collect()
}

impl<Row> Default for Table<Row> {
    fn default() -> Self {
        Self { rows: BTreeMap::new(), undo: None }
    }
}

impl<Row> Table<Row> {
    pub(super) fn get(&self, key: &[&str]) -> Option<&Row> {
        self.rows.get(&key_of(key))
    }

    /// The rows whose keys begin with these parts, in order, each with the next part of its key.
    pub(super) fn under(
        &self,
        start: &[&str],
    ) -> impl Iterator<Item = (&str, &Row)> + use<'_, Row> {
        let (start, depth) = (key_of(start), start.len());
        let rows = self.rows.range(start.clone()..).take_while(move |it| it.0.starts_with(&start));
        rows.map(move |(key, row)| (key[depth].as_str(), row))
    }

    pub(super) fn put(&mut self, key: &[&str], row: Row) {
        self.set(key_of(key), Some(row));
    }

    /// False, and nothing changes, if the key is in use.
    pub(super) fn add(&mut self, key: &[&str], row: Row) -> bool {
        self.put_if(key, row, |_| false)
    }

    /// Adds the row, or replaces one that `is_worse` than it. False if it did neither.
    pub(super) fn put_if(
        &mut self,
        key: &[&str],
        row: Row,
        is_worse: impl Fn(&Row) -> bool,
    ) -> bool {
        self.get(key).is_none_or(is_worse).then(|| self.put(key, row)).is_some()
    }

    /// Removes those rows under `start` that `is_meant` picks, and gives their number.
    pub(super) fn remove(
        &mut self,
        start: &[&str],
        is_meant: impl Fn(&str, &Row) -> bool,
    ) -> usize {
        let meant = self.under(start).filter(|(part, row)| is_meant(part, row));
        let keys: Vec<Key> = meant.map(|(part, _)| key_of(&[start, &[part]].concat())).collect();
        keys.iter().for_each(|key| self.set(key.clone(), None));
        keys.len()
    }

    fn set(&mut self, key: Key, row: Option<Row>) {
        let old = match row {
            Some(row) => self.rows.insert(key.clone(), row),
            None => self.rows.remove(&key),
        };
        if let Some(undo) = &mut self.undo {
            undo.push((key, old));
        }
    }
}

impl<Row> Undo for Table<Row> {
    fn begin(&mut self) {
        self.undo = Some(Vec::new());
    }

    fn commit(&mut self) {
        self.undo = None;
    }

    fn roll_back(&mut self) {
        for (key, old) in self.undo.take().into_iter().flatten().rev() {
            self.set(key, old);
        }
    }
}
