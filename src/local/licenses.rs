use crate::lexicon::builtin::LICENSES;
use crate::text::say;

/// The program's terms and the word sources' notices, which go wherever the words do.
pub(crate) fn notices() -> String {
    let own = [say!(licenses_own), say!(licenses_sources), String::new()];
    let sources = LICENSES.iter().map(|(_, text)| format!("{}\n{text}", "-".repeat(78)));
    Vec::from_iter(own.into_iter().chain(sources)).join("\n")
}
