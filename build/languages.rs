//! Finds the languages that have built-in words.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{included, usage_table};

/// English is laid out in data/ itself, and has no recipe.
const ENGLISH_FIRST_DAILY: &str = "2026-01-01";

pub struct Language {
    code: String,
    folder: PathBuf,
    first_daily: String,
}

/// English, then each folder of data/languages/ that has been packed.
pub fn all() -> io::Result<Vec<Language>> {
    let mut all = Vec::new();
    for entry in fs::read_dir("data/languages")? {
        let entry = entry?;
        let (code, folder) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if folder.join("words.bin").is_file() {
            all.push(Language { code, first_daily: first_daily(&folder)?, folder });
        }
    }
    all.sort_by(|a, b| a.code.cmp(&b.code));
    let first_daily = ENGLISH_FIRST_DAILY.into();
    all.insert(0, Language { code: "en".into(), folder: "data".into(), first_daily });
    Ok(all)
}

fn first_daily(folder: &Path) -> io::Result<String> {
    let recipe = folder.join("recipe.toml");
    let text = fs::read_to_string(&recipe)?;
    let date = text.lines().find_map(|line| line.strip_prefix("first_daily = ")?.get(..10));
    let lack = || format!("{} needs a line such as first_daily = 2027-01-31", recipe.display());
    date.map(Into::into).ok_or_else(|| io::Error::other(lack()))
}

impl Language {
    fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(name)).filter(|path| path.is_file())
    }

    pub fn packed_words(&self) -> Option<PathBuf> {
        self.file("words.bin")
    }

    /// Rust source for its `Outline`, which a device has too.
    pub fn outline(&self) -> io::Result<String> {
        let Self { code, folder, first_daily } = self;
        let levels = fs::read_to_string(folder.join("journey.txt"))?.lines().count();
        let has_meanings = self.file("meanings/senses.txt").is_some();
        let has_usage = self.file("usage/words.txt").is_some();
        Ok(format!(
            "Outline {{ code: {code:?}, first_daily: {first_daily:?}, levels: {levels}, \
             has_meanings: {has_meanings}, has_usage: {has_usage} }},"
        ))
    }

    /// Rust source for its `Files`. It reads a table that this writes in `out`.
    pub fn files(&self, out: &Path) -> io::Result<String> {
        let text = |name| self.file(name).map_or(r#""""#.into(), |path| included(&path));
        let [journey, senses, forms] =
            ["journey.txt", "meanings/senses.txt", "meanings/forms.txt"].map(text);
        let [words, classes, names] =
            ["usage/words.txt", "usage/classes.txt", "usage/names.txt"].map(text);
        let bytes = |path: PathBuf| included(&path).replacen("include_str", "include_bytes", 1);
        let packed = self.packed_words().map_or("None".into(), |it| format!("Some({})", bytes(it)));
        let topics = self.file("usage/topics.bin").map_or("&[]".into(), bytes);
        let lines = self.file("usage/words.txt").map(fs::read_to_string).transpose()?;
        let table = format!("{}-usage.table", self.code);
        fs::write(out.join(&table), usage_table::build(&lines.unwrap_or_default()))?;
        Ok(format!(
            "Files {{ packed: {packed}, journey: {journey}, \
             meanings: MeaningFiles {{ senses: {senses}, forms: {forms} }}, \
             usage: Usage {{ words: {words}, classes: {classes}, names: {names}, topics: {topics}, \
             table: include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{table}\")) }} }},"
        ))
    }
}
