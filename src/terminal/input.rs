//! Lines of standard input, whatever bytes arrive.

use std::io::{self, BufRead, Read};

use crate::text::{Message, message};

const MAX_LINE_BYTES: u64 = 16 << 10;

/// A line, or why it cannot be used. The lines after it still can.
pub(crate) type Line = Result<String, Message>;

/// The next line, trimmed, or None at the end of input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(message!(input_too_long))));
    }
    let text = std::str::from_utf8(&bytes).map_err(|_| message!(input_not_utf8));
    Ok(Some(text.map(|text| text.trim_start_matches('\u{feff}').trim().to_owned())))
}
