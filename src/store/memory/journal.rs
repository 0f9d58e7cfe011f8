use serde::{Deserialize, Serialize};

use super::{MemoryStore, number_key};
use crate::player::storage::{JournalStorage, Result};

/// The numbers of the journal that are loaded together.
const BLOCK: u32 = 256;

#[derive(Serialize, Deserialize)]
pub(super) struct FactRow {
    number: u32,
    json: String,
}

fn block_key(number: u32) -> String {
    number_key((number / BLOCK).into())
}

impl JournalStorage for MemoryStore {
    fn fact(&mut self, player: &str, topic: &str, name: &str) -> Result<Option<String>> {
        Ok(self.facts.get(&[player, topic, name]).map(|row| row.json.clone()))
    }

    fn facts_of(&mut self, player: &str, topic: &str) -> Result<Vec<String>> {
        Ok(self.facts.under(&[player, topic]).map(|(_, row)| row.json.clone()).collect())
    }

    fn put_fact(&mut self, player: &str, topic: &str, name: &str, json: &str) -> Result<()> {
        if let Some(&FactRow { number, .. }) = self.facts.get(&[player, topic, name]) {
            self.fact_order.remove(&[player, &block_key(number), &number_key(number.into())]);
        }
        let number = self.last_facts.get(&[player]).map_or(1, |last| last + 1);
        self.last_facts.put(&[player], number);
        self.fact_order.put(
            &[player, &block_key(number), &number_key(number.into())],
            (topic.into(), name.into()),
        );
        self.facts.put(&[player, topic, name], FactRow { number, json: json.into() });
        Ok(())
    }

    fn facts_after(
        &mut self,
        player: &str,
        number: u32,
        limit: usize,
    ) -> Result<Vec<(u32, String)>> {
        let last = self.last_facts.get(&[player]).copied().unwrap_or(0);
        let blocks = (number / BLOCK..=last / BLOCK).map(|block| block_key(block * BLOCK));
        let order = blocks.flat_map(|block| self.fact_order.under(&[player, &block]));
        let after = number_key(number.into());
        // Limited before the facts are fetched, so that no more of them are loaded than are sent.
        let keys = order.filter(|(number, _)| **number > *after).take(limit);
        let facts = keys.filter_map(|(_, (topic, name))| self.facts.get(&[player, topic, name]));
        Ok(facts.map(|row| (row.number, row.json.clone())).collect())
    }

    fn note(&mut self, player: &str, name: &str) -> Result<Option<String>> {
        Ok(self.sync_notes.get(&[player, name]).cloned())
    }

    fn set_note(&mut self, player: &str, name: &str, text: &str) -> Result<()> {
        self.sync_notes.put(&[player, name], text.into());
        Ok(())
    }
}
