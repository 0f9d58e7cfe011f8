use super::SqlStore;
use super::database::{Row, values};
use crate::player::codes;
use crate::player::kept_lists::KeptList;
use crate::player::storage::{CodedList, ListStorage, Result};

/// Longer than a room's: lists last for years, so a guess has far more of them to hit.
const CODE_LENGTH: usize = 8;

impl ListStorage for SqlStore {
    fn add_list(&mut self, id: &str, text: &str) -> Result<()> {
        self.run("INSERT INTO lists VALUES (?1, ?2) ON CONFLICT DO NOTHING", values![id, text])
    }

    fn list(&mut self, id: &str) -> Result<Option<String>> {
        self.row("SELECT text FROM lists WHERE id = ?1", values![id], Row::text)
    }

    fn coded_list(&mut self, code: &str) -> Result<Option<CodedList>> {
        let Some(code) = codes::parse::<CODE_LENGTH>(code) else { return Ok(None) };
        self.row(
            "SELECT list, is_strict FROM list_codes WHERE code = ?1",
            values![codes::text(&code)],
            |row| Ok(CodedList { id: row.text()?, strict: row.integer()? != 0 }),
        )
    }

    fn kept_lists(&mut self, player: &str) -> Result<Vec<KeptList>> {
        let sql = "SELECT kept_json FROM kept_lists WHERE player = ?1 AND list <> '' ORDER BY id";
        self.rows(sql, values![player], Row::json)
    }

    fn kept_list(&mut self, player: &str, key: &str) -> Result<Option<KeptList>> {
        let sql = "SELECT kept_json FROM kept_lists WHERE player = ?1 AND id = ?2";
        self.row(sql, values![player, key], Row::json)
    }

    fn set_kept_list(&mut self, player: &str, kept: &KeptList) -> Result<()> {
        self.run(
            "INSERT INTO kept_lists VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (player, id) DO UPDATE SET list = ?3, kept_json = ?4",
            values![player, &*kept.key, &*kept.list, serde_json::to_string(kept)?],
        )
    }
}

#[cfg(feature = "server")]
impl SqlStore {
    pub(crate) fn has_list(&mut self, id: &str) -> Result<bool> {
        Ok(self.row("SELECT id FROM lists WHERE id = ?1", values![id], Row::text)?.is_some())
    }

    /// The code of a list, which is made when it is first asked for. None if there is no such list.
    pub(crate) fn list_code(
        &mut self,
        CodedList { id, strict }: &CodedList,
        entropy: fn() -> u64,
    ) -> Result<Option<String>> {
        let (id, strict) = (id.as_str(), i64::from(*strict));
        while self.has_list(id)? {
            let sql = "SELECT code FROM list_codes WHERE list = ?1 AND is_strict = ?2";
            if let Some(code) = self.row(sql, values![id, strict], Row::text)? {
                return Ok(Some(code));
            }
            let code = codes::random::<CODE_LENGTH>(entropy);
            let sql = "INSERT INTO list_codes VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
            self.run(sql, values![codes::text(&code), id, strict])?;
        }
        Ok(None)
    }
}
