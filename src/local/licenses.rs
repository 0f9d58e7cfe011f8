use crate::lexicon::builtin::LICENSES;
use crate::text::say;

/// The program's terms and the word sources' notices, which go wherever the words do.
pub(crate) fn notices() -> String {
    let own = [say!(licenses_own), say!(licenses_sources), String::new()];
    let shown = prominent_notices().map(|notice| notice + "\n");
    let sources = LICENSES.iter().map(|(_, text)| format!("{}\n{text}", "-".repeat(78)));
    Vec::from_iter(own.into_iter().chain(shown).chain(sources)).join("\n")
}

/// The notices, quoted within a source's own, that ask to be displayed prominently.
pub(crate) fn prominent_notices() -> impl Iterator<Item = String> {
    let asks = |notice: &String| {
        Vec::from_iter(notice.split_whitespace())
            .windows(2)
            .any(|pair| pair == ["prominently", "displayed"])
    };
    LICENSES.iter().flat_map(|(_, text)| passages(text)).filter(asks)
}

/// Each paragraph, with the indented ones that it introduces.
fn passages(text: &str) -> Vec<String> {
    let paragraphs = Vec::from_iter(text.split("\n\n"));
    paragraphs.chunk_by(|_, next| next.starts_with(' ')).map(|it| it.join("\n\n")).collect()
}
