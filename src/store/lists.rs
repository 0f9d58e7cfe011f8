use super::database::{Row, values};
use super::{Result, Store};

impl Store {
    pub(crate) fn add_list(&mut self, id: &str, text: &str) -> Result<()> {
        self.run("INSERT INTO lists VALUES (?1, ?2) ON CONFLICT DO NOTHING", values![id, text])
    }

    pub(crate) fn list(&mut self, id: &str) -> Result<Option<String>> {
        self.row("SELECT text FROM lists WHERE id = ?1", values![id], Row::text)
    }
}
