//! A sorted map that can be rolled back, and that can stand for rows which are kept elsewhere.

use std::any::Any;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::lexicon::order::gather;

/// A key's parts, most general first: the player, and then an id or a word.
pub(crate) type Key = Vec<String>;

/// Rows of one type. Those whose keys share their first `PAGE` parts are loaded together.
pub(super) struct MemoryTable<Row, const PAGE: usize>(pub(super) Rows, PhantomData<Row>);

/// What all tables do. It knows no type of row, so a browser downloads its code once.
pub(super) struct Rows {
    rows: BTreeMap<Key, AnyRow>,
    /// During a transaction, what each change replaced, oldest first.
    undo: Option<Vec<(Key, Option<AnyRow>)>>,
    page: usize,
    /// The starts of the keys whose rows are all here.
    loaded: BTreeSet<Key>,
    /// The starts of the keys that were asked for and are not.
    missed: RefCell<BTreeSet<Key>>,
    from_json: fn(&str) -> Option<AnyRow>,
    to_json: fn(&AnyRow) -> String,
}

type AnyRow = Box<dyn Any>;

fn key_of(parts: &[&str]) -> Key {
    parts.iter().map(|&part| part.into()).collect()
}

fn typed<Row: 'static>(row: &AnyRow) -> &Row {
    row.downcast_ref().expect("a table holds one type")
}

impl<Row: Serialize + DeserializeOwned + 'static, const PAGE: usize> Default
    for MemoryTable<Row, PAGE>
{
    fn default() -> Self {
        let from_json =
            |json: &str| Some(Box::new(serde_json::from_str::<Row>(json).ok()?) as AnyRow);
        let to_json =
            |row: &AnyRow| serde_json::to_string(typed::<Row>(row)).expect("rows have string keys");
        Self(Rows::new(PAGE, from_json, to_json), PhantomData)
    }
}

impl<Row: 'static, const PAGE: usize> MemoryTable<Row, PAGE> {
    pub(super) fn get(&self, key: &[&str]) -> Option<&Row> {
        self.0.get(key).map(typed)
    }

    /// The rows whose keys begin with these parts, in order, each with the next part of its key.
    pub(super) fn under(
        &self,
        start: &[&str],
    ) -> impl Iterator<Item = (&str, &Row)> + use<'_, Row, PAGE> {
        self.0.under(start).map(|(part, row)| (part, typed(row)))
    }

    pub(super) fn put(&mut self, key: &[&str], row: Row) {
        self.0.set(key_of(key), Some(Box::new(row)));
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

    /// False if there was no such row.
    pub(super) fn remove(&mut self, key: &[&str]) -> bool {
        self.get(key).is_some().then(|| self.0.set(key_of(key), None)).is_some()
    }

    /// Removes those rows under `start` that `is_meant` picks.
    pub(super) fn remove_under(&mut self, start: &[&str], is_meant: impl Fn(&str, &Row) -> bool) {
        let meant = self.under(start).filter(|(part, row)| is_meant(part, row));
        let keys: Vec<Key> = meant.map(|(part, _)| key_of(&[start, &[part]].concat())).collect();
        keys.into_iter().for_each(|key| self.0.set(key, None));
    }
}

impl Rows {
    fn new(
        page: usize,
        from_json: fn(&str) -> Option<AnyRow>,
        to_json: fn(&AnyRow) -> String,
    ) -> Self {
        let (rows, loaded, missed) = (BTreeMap::new(), gather([Key::new()]), RefCell::default());
        Self { rows, undo: None, page, loaded, missed, from_json, to_json }
    }

    pub(super) fn begin(&mut self) {
        self.undo = Some(Vec::new());
    }

    pub(super) fn commit(&mut self) {
        self.undo = None;
    }

    pub(super) fn roll_back(&mut self) {
        for (key, old) in self.undo.take().into_iter().flatten().rev() {
            self.set(key, old);
        }
    }

    /// The rows that this transaction has changed, as JSON; None for those that it removed.
    pub(super) fn changes(&self) -> Vec<(Key, Option<String>)> {
        let keys: BTreeSet<Key> = gather(self.undo.iter().flatten().map(|(key, _)| key.clone()));
        keys.into_iter().map(|key| (key.clone(), self.rows.get(&key).map(self.to_json))).collect()
    }

    pub(super) fn need(&self, start: &[String]) {
        if !self.is_loaded(start) {
            self.missed.borrow_mut().insert(start[..start.len().min(self.page)].into());
        }
    }

    pub(super) fn take_missed(&mut self) -> BTreeSet<Key> {
        self.missed.take()
    }

    /// False if the row cannot be read.
    pub(super) fn load_row(&mut self, key: Key, json: &str) -> bool {
        // Starts may overlap, and then a row comes twice.
        self.is_loaded(&key)
            || (self.from_json)(json).map(|row| self.rows.insert(key, row)).is_some()
    }

    pub(super) fn mark_loaded(&mut self, start: Key) {
        self.loaded.insert(start);
    }

    pub(super) fn unload(&mut self) {
        self.rows.clear();
        self.loaded.clear();
    }

    fn get(&self, key: &[&str]) -> Option<&AnyRow> {
        let key = key_of(key);
        self.need(&key);
        self.rows.get(&key)
    }

    fn under(&self, start: &[&str]) -> impl Iterator<Item = (&str, &AnyRow)> + use<'_> {
        let (start, depth) = (key_of(start), start.len());
        self.need(&start);
        let rows = self.rows.range(start.clone()..).take_while(move |it| it.0.starts_with(&start));
        rows.filter_map(move |(key, row)| Some((key.get(depth)?.as_str(), row)))
    }

    fn is_loaded(&self, key: &[String]) -> bool {
        (0..=key.len()).any(|parts| self.loaded.contains(&key[..parts]))
    }

    fn set(&mut self, key: Key, row: Option<AnyRow>) {
        let old = match row {
            Some(row) => self.rows.insert(key.clone(), row),
            None => self.rows.remove(&key),
        };
        if let Some(undo) = &mut self.undo {
            undo.push((key, old));
        }
    }
}
