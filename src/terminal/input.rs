//! Lines of standard input, whatever bytes arrive.

use std::io::{self, BufRead, Read};

const MAX_LINE_BYTES: u64 = 16 << 10;

/// A line that cannot be used. The lines after it still can.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadLine {
    #[error("That line is not UTF-8 text. Set your terminal or file to UTF-8 and try again.")]
    NotUtf8,
    #[error("That line is over the limit of 16 KiB. Send a shorter one.")]
    TooLong,
}

pub(crate) type Line = Result<String, BadLine>;

/// The next line, trimmed, or None at the end of input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(BadLine::TooLong)));
    }
    let text = std::str::from_utf8(&bytes).map_err(|_| BadLine::NotUtf8);
    Ok(Some(text.map(|text| text.trim_start_matches('\u{feff}').trim().to_owned())))
}
