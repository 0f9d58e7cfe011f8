//! Bytes to text, for every file that the program reads.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::lexicon::Alphabet;

const SAMPLE: usize = 1 << 20;
/// The accented letters of western Europe, and the marks that a word processor puts in a list.
const WESTERN: &str = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ¿¡‘’“”«»•–—·…\u{a0}";

/// A file in no particular language. None if it is not text.
pub(crate) fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    decode(bytes, None, Alphabet::english()).map(|(text, _)| text)
}

/// The text and its encoding. Only a byte order mark overrules the one that is `told`.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    told: Option<&'static Encoding>,
    language: &Alphabet,
) -> Option<(Cow<'a, str>, &'static Encoding)> {
    let (text, encoding, _) = told.unwrap_or_else(|| guess(bytes, language)).decode(bytes);
    let head = &text.as_bytes()[..text.len().min(8192)];
    // Ctrl+Z ends old DOS files, and an escape or two is only a bad entry.
    let controls =
        head.iter().filter(|&byte| *byte < 32 && !b"\t\n\x0b\x0c\r\x1a\x1b".contains(byte));
    (!head.contains(&0) && controls.count() * 50 <= head.len()).then_some((text, encoding))
}

pub(super) fn named(label: &str) -> Option<&'static Encoding> {
    let plain = label.to_lowercase().replace(['-', '_', ' '], "").replace("macroman", "mac");
    [label, &plain].iter().find_map(|it| Encoding::for_label_no_replacement(it.as_bytes()))
}

/// The detector knows neither unmarked UTF-16, UTF-8 with a stray byte, nor old Macs.
fn guess(bytes: &[u8], language: &Alphabet) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(8192)];
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let first_fault = match (zeros(0), zeros(1), str::from_utf8(bytes)) {
        (0, odd, _) if odd * 3 > head.len() => return UTF_16LE,
        (even, 0, _) if even * 3 > head.len() => return UTF_16BE,
        (.., Ok(_)) => return UTF_8,
        (.., Err(fault)) => fault.valid_up_to(),
    };
    let sample = &bytes[first_fault.saturating_sub(SAMPLE)..bytes.len().min(first_fault + SAMPLE)];
    let high = sample.iter().filter(|byte| !byte.is_ascii()).count();
    if sample.utf8_chunks().map(|chunk| chunk.invalid().len()).sum::<usize>() * 5 < high {
        return UTF_8;
    }
    let is_western = |encoding| high * 2 < sample.len() && is_western(sample, encoding);
    // The detector takes its hint as a country. A list in no stated language may be in any.
    let country = match language.code() {
        "el" => Some("gr"),
        "he" => Some("il"),
        code if code == "pl" || code == "tr" || is_western(WINDOWS_1252) => Some(code),
        _ if is_western(MACINTOSH) => return MACINTOSH,
        code => Some(code).filter(|_| language != Alphabet::english()),
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(country.map(str::as_bytes), Utf8Detection::Deny)
}

fn is_western(bytes: &[u8], encoding: &'static Encoding) -> bool {
    let text = encoding.decode(bytes).0;
    // Capitals of one encoding are lower case in another, so their place in a word tells.
    let mut neighbours = text.chars().zip(text.chars().skip(1));
    !neighbours.any(|(a, b)| a.is_lowercase() && !b.is_ascii() && (b.is_uppercase() || b == '¿'))
        && text.to_lowercase().chars().all(|c| c.is_ascii() || WESTERN.contains(c))
}
