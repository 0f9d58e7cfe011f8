//! The server's side: a language as those files.

use std::borrow::Cow;

use super::FILE_SEPARATOR;
use crate::lexicon::Language;
use crate::lexicon::meanings::MeaningFiles;
use crate::lexicon::packed::{self, Effort, Head};
use crate::lexicon::texts::Texts;
use crate::lexicon::usage::Usage;

/// This takes a while for words that are not kept packed.
pub(crate) fn write_words(language: &Language) -> Cow<'static, [u8]> {
    if let Some(packed) = language.source.and_then(|it| it.packed()) {
        return packed.into();
    }
    let dictionary = language.dictionary();
    let words = Vec::from_iter(dictionary.words().map(|it| (it.spelling(), it.flags())));
    let common = dictionary.words().filter(|it| it.is_common()).map(|it| it.as_str());
    let without_meaning = Vec::from_iter(common.filter(|it| !language.has_meaning(it))).join("\n");
    let texts = Texts { without_meaning: without_meaning.leak(), ..language.texts().clone() };
    let head = Head { alphabet: language.alphabet(), words: words.len(), source: "", texts };
    packed::pack(&head, &words, Effort::QUICK).into()
}

pub(crate) fn write_meanings(language: &Language) -> String {
    let MeaningFiles { senses, forms } = language.meanings.files.get().copied().unwrap_or_default();
    format!("{senses}{FILE_SEPARATOR}{forms}")
}

/// The topics, which would not pack, after their length, and then the texts. A separator ends each
/// text, which tells a download that was cut short.
pub(crate) fn write_usage(language: &Language) -> Vec<u8> {
    let Usage { words, classes, names, topics, .. } =
        language.usage.files.get().copied().unwrap_or_default();
    let texts = [words, classes, names].map(|it| format!("{}{FILE_SEPARATOR}", abridged(it)));
    let texts = packed::compress(&texts.concat(), Effort::QUICK);
    [&(topics.len() as u32).to_le_bytes(), topics, &texts].concat()
}

/// Each line starts with a digit for the letters that it shares with the one above, in their place.
fn abridged(text: &str) -> String {
    let (mut short, mut above) = (String::new(), "");
    for line in text.split_inclusive('\n') {
        let pairs = line.bytes().zip(above.bytes()).take(9);
        let shared = pairs.take_while(|(a, b)| a == b && a.is_ascii_alphabetic()).count();
        short.push(char::from(b'0' + shared as u8));
        short.push_str(&line[shared..]);
        above = line;
    }
    short
}

pub(crate) fn write_journey(language: &Language) -> &'static str {
    language.journey.text.get().copied().unwrap_or_default()
}
