use super::MemoryStore;
use crate::player::kept_lists::KeptList;
use crate::player::storage::{ListStorage, Result};

impl ListStorage for MemoryStore {
    fn add_list(&mut self, id: &str, text: &str) -> Result<()> {
        self.lists.add(&[id], text.into());
        Ok(())
    }

    fn list(&mut self, id: &str) -> Result<Option<String>> {
        Ok(self.lists.get(&[id]).cloned())
    }

    fn kept_lists(&mut self, player: &str) -> Result<Vec<KeptList>> {
        let all = self.kept_lists.under(&[player]).map(|(_, kept)| kept);
        Ok(all.filter(|kept| !kept.is_deleted()).cloned().collect())
    }

    fn kept_list(&mut self, player: &str, key: &str) -> Result<Option<KeptList>> {
        Ok(self.kept_lists.get(&[player, key]).cloned())
    }

    fn set_kept_list(&mut self, player: &str, kept: &KeptList) -> Result<()> {
        self.kept_lists.put(&[player, &kept.key], kept.clone());
        Ok(())
    }
}
