//! Bytes to text, whatever saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::ListError;
use crate::lexicon::Alphabet;

const SAMPLE: usize = 1 << 20;
/// The accented letters of western Europe, and the marks that a word processor puts in a list.
const WESTERN: &str = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ‘’“”«»•–—·…\u{a0}";

pub(super) fn decode<'a>(bytes: &'a [u8], alphabet: &Alphabet) -> Result<Cow<'a, str>, ListError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(ListError::Spreadsheet);
    }
    if bytes.starts_with(b"%PDF") || bytes.starts_with(b"{\\rtf") {
        return Err(ListError::Document);
    }
    let head = &bytes[..bytes.len().min(8192)];
    let wide =
        Encoding::for_bom(head).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(head));
    let sample = wide.unwrap_or(WINDOWS_1252).decode(head).0;
    // Ctrl+Z ends old DOS files, and an escape or two is only a bad entry.
    let controls =
        sample.bytes().filter(|&byte| byte < 32 && !b"\t\n\x0b\x0c\r\x1a\x1b".contains(&byte));
    if sample.contains('\0') || controls.count() * 50 > sample.len() {
        return Err(ListError::Binary);
    }
    Ok(match (wide, str::from_utf8(bytes)) {
        (None, Ok(text)) => text.into(),
        _ => wide.unwrap_or_else(|| legacy_encoding(bytes, alphabet)).decode(bytes).0,
    })
}

/// In Latin text, UTF-16 makes nearly every other byte zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, odd) if odd * 3 > head.len() => Some(UTF_16LE),
        (even, 0) if even * 3 > head.len() => Some(UTF_16BE),
        _ => None,
    }
}

fn legacy_encoding(bytes: &[u8], alphabet: &Alphabet) -> &'static Encoding {
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(64);
    let sample = &bytes[first..bytes.len().min(first + SAMPLE)];
    let high = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let broken: usize = sample.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let is_western = |encoding: &'static Encoding| {
        let text = encoding.decode(sample).0;
        // Capitals of one encoding are lower case in another, so their place in a word tells.
        let has_inner_capital = text
            .chars()
            .zip(text.chars().skip(1))
            .any(|(a, b)| a.is_lowercase() && !b.is_ascii() && b.is_uppercase());
        !has_inner_capital
            && text.to_lowercase().chars().all(|c| c.is_ascii() || WESTERN.contains(c))
    };
    if broken * 5 < high {
        // UTF-8 with a stray byte, whose entry is then skipped.
        return UTF_8;
    }
    if let Some(usual) = alphabet.legacy_encoding.and_then(|it| Encoding::for_label(it.as_bytes()))
    {
        return usual;
    }
    // A detector needs more text than a spelling list has, and knows nothing of old Macs.
    let is_mostly_ascii = high * 2 < sample.len();
    if let Some(encoding) =
        [WINDOWS_1252, MACINTOSH].into_iter().find(|&it| is_mostly_ascii && is_western(it))
    {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Deny)
}
