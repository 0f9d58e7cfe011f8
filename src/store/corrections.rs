use super::database::values;
use super::{Result, Store};
use crate::game::Corrections;

impl Store {
    pub(crate) fn corrections(&mut self, player: &str) -> Result<Corrections> {
        let sql = "SELECT word, verdict FROM corrections WHERE player = ?1";
        let mut all = Corrections::default();
        for (word, verdict) in
            self.rows(sql, values![player], |row| Ok((row.text()?, row.text()?)))?
        {
            if verdict == "never" { &mut all.never } else { &mut all.accept }.insert(word);
        }
        Ok(all)
    }

    pub(crate) fn set_correction(&mut self, player: &str, word: &str, verdict: &str) -> Result<()> {
        self.run(
            "INSERT INTO corrections VALUES (?1, ?2, ?3)
             ON CONFLICT (player, word) DO UPDATE SET verdict = ?3",
            values![player, word, verdict],
        )
    }

    /// False if there was none.
    pub(crate) fn remove_correction(&mut self, player: &str, word: &str) -> Result<bool> {
        let sql = "DELETE FROM corrections WHERE player = ?1 AND word = ?2";
        Ok(self.db.execute(sql, values![player, word])? == 1)
    }
}
