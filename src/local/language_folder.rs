//! Packs a folder of data/languages/ into its `words.bin`, which the next build embeds.

use std::collections::HashMap;
use std::path::Path;

use super::files;
use crate::game::Category;
use crate::lexicon::Alphabet;
use crate::lexicon::packed::{self, Effort, Head};
use crate::lexicon::raw::Flags;
use crate::lexicon::texts::{self, Texts};
use crate::player::{Error, Result, ids};
use crate::text::message;

const TIERS: [(&str, Flags); 4] = [
    ("common", Flags::COMMON),
    ("easy", Flags::EASY),
    ("base", Flags::BASE),
    ("blocked", Flags::BLOCKED),
];

/// The text files that are packed.
struct Sources {
    accepted: &'static str,
    tiers: Vec<(&'static str, Flags)>,
    texts: Texts,
    fingerprint: String,
}

fn read(folder: &Path) -> Result<Sources> {
    let mut all = Vec::new();
    let mut file = |name: &str| -> Result<&'static str> {
        let text = files::read_text(&folder.join(name).with_extension("txt"))?;
        all.push(ids::fingerprint(&text));
        Ok(text.leak())
    };
    let named = Category::ALL.iter().filter(|&&it| it != Category::Random).map(|it| it.name());
    let categories =
        named.map(|name| Ok(texts::Category::new(name, file(&format!("categories/{name}"))?)));
    let texts = Texts {
        categories: categories.collect::<Result<_>>()?,
        dailies: file("daily")?,
        spares: file("words/spares")?,
        spellings: file("words/spellings")?,
        blocked: file("words/blocked")?,
        pictures: file("words/pictures")?,
        homographs: file("words/homographs")?,
        ..Texts::default()
    };
    let tiers = TIERS.iter().map(|&(name, flag)| Ok((file(&format!("words/{name}"))?, flag)));
    let (tiers, accepted) = (tiers.collect::<Result<_>>()?, file("words/accepted")?);
    Ok(Sources { accepted, tiers, texts, fingerprint: ids::fingerprint(all.concat()) })
}

/// Gives the size of the file that it wrote.
pub(crate) fn pack(folder: &Path, alphabet: &'static Alphabet) -> Result<usize> {
    let Sources { accepted, tiers, texts, fingerprint } = read(folder)?;
    let mut flags = HashMap::new();
    for (text, tier) in tiers {
        for word in text.lines() {
            flags.entry(word).and_modify(|it: &mut Flags| *it = it.with(tier)).or_insert(tier);
        }
    }
    let folded = Vec::from_iter(accepted.lines().map(|it| alphabet.fold(it)));
    let flags = folded.iter().map(|word| flags.get(&**word).copied().unwrap_or(Flags::NONE));
    let words = Vec::from_iter(accepted.lines().zip(flags));
    let head = Head { alphabet, words: words.len(), source: fingerprint.leak(), texts };
    let bytes = packed::pack(&head, &words, Effort::BEST);

    let unpacked = packed::dictionary(&bytes, alphabet);
    let is_kept = |word: &str, (spelling, flags)| {
        let found = unpacked.as_ref().and_then(|it| it.get(word));
        found.is_some_and(|it| it.spelling() == spelling && it.flags() == flags)
    };
    if let Some((_, (word, _))) = folded.iter().zip(words).find(|it| !is_kept(it.0, it.1)) {
        return Err(Error::Invalid(message!(word_cannot_be_packed, word)));
    }
    files::write(&folder.join("words.bin"), &bytes).map(|()| bytes.len())
}

#[test]
fn each_language_was_packed_from_its_files_as_they_are() {
    let folders = std::fs::read_dir("data/languages").unwrap().map(|it| it.unwrap().path());
    let folders = Vec::from_iter(folders.filter(|it| it.join("recipe.toml").exists()));
    for folder in &folders {
        let bytes = std::fs::read(folder.join("words.bin")).unwrap_or_default();
        let is_fresh =
            packed::head(&bytes).is_some_and(|it| it.source == read(folder).unwrap().fingerprint);
        assert!(
            is_fresh,
            "{folder:?} has changed. Run scripts/pack-languages, and commit its work."
        );
    }
    assert_eq!(folders.len() + 1, crate::lexicon::Language::all().len());
}
