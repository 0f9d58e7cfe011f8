//! What people write around their words: comments, list numbers, bullets, quotes and counts.

const BULLETS: &[char] = &[
    '•', '◦', '▪', '▫', '■', '□', '●', '○', '‣', '·', '∙', '☐', '✓', '➢', '\u{f0b7}', '*', '–',
    '—', '>', '-', '+',
];
const QUOTES: &[char] = &['"', '“', '”', '„', '«', '»', '`', '*'];
const APOSTROPHES: &[char] = &['\'', '‘', '’'];

/// "#1" numbers a row, and "#," heads a column.
pub(super) fn is_comment(line: &str) -> bool {
    let rest = line.trim_start().strip_prefix('#');
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || ",;\t".contains(c)))
}

/// The lines that are neither empty nor comments, whatever ends them.
pub(super) fn content(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.split(['\n', '\r', '\x0b', '\u{2028}']);
    lines.filter(|line| !line.trim_start().is_empty() && !is_comment(line))
}

/// What follows a list's number, such as "1." or "(2)".
pub(super) fn after_number(text: &str) -> Option<&str> {
    let digits = text.trim_start_matches(['(', '[', '#']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = rest.strip_prefix(['.', ')', ']', ':']).or_else(|| rest.strip_prefix(" - "));
    let after = after.or_else(|| rest.strip_prefix(' ').filter(|_| text.starts_with('#')));
    after.filter(|it| rest.len() < digits.len() && !it.starts_with(|c: char| c.is_ascii_digit()))
}

/// What follows a list's number, letter or bullet. None if there is none.
pub(super) fn item(text: &str) -> Option<&str> {
    let text = text.trim();
    let after_letter = || {
        let rest = text.strip_prefix('(').unwrap_or(text);
        let rest = rest.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix([')', '.']);
        rest.filter(|rest| rest.chars().next().is_none_or(char::is_whitespace))
    };
    after_number(text).or_else(after_letter).or_else(|| text.strip_prefix(BULLETS)).map(str::trim)
}

/// The items of a line, which may have several: "1. cat   3. dog".
pub(super) fn items(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = item(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let is_mark = |&at: &usize| {
            let next = &text[at..];
            after_number(next).is_some() || next.starts_with('•')
        };
        let next = text.match_indices([' ', '\t']).map(|(at, _)| at + 1).find(is_mark);
        rest = next.and_then(|at| item(&text[at..]));
        Some(text[..next.unwrap_or(text.len())].trim_end())
    })
}

/// An entry without its list number, bullet, quotes, stars and full stop.
pub(super) fn undecorated(text: &str) -> &str {
    let text = item(text).unwrap_or(text).trim_end_matches([',', ';', '_', ' ']);
    let text = text.strip_suffix('.').filter(|it| !it.contains(['.', ' '])).unwrap_or(text);
    let text = text.trim_matches(QUOTES).trim();
    // One apostrophe belongs to its word, as in dogs'.
    let quoted = text.strip_prefix(APOSTROPHES).and_then(|it| it.strip_suffix(APOSTROPHES));
    // Tournament lists mark the words that are new, or only in one lexicon.
    let marked = text.trim_end_matches(['#', '+', '$', '^']);
    let is_marked = marked.len() > 1 && marked.chars().all(char::is_uppercase);
    quoted.unwrap_or(if is_marked { marked } else { text })
}

/// An undecorated entry, and the remark in brackets that follows it: "bark" and "(of a dog)".
pub(super) fn with_remark(text: &str) -> (&str, &str) {
    let text = undecorated(text);
    match text.find(" (").filter(|_| text.ends_with(')')) {
        Some(at) => (undecorated(&text[..at]), &text[at + 1..]),
        None => (text, ""),
    }
}

/// A line's words, and the count that follows a word on its own.
pub(super) fn words(line: &str) -> (Vec<&str>, Option<f64>) {
    let is_separator = |c: char| c.is_whitespace() || ",;|=，、；\u{1a}\u{feff}".contains(c);
    let is_comment_from = |&(at, _): &(usize, _)| {
        (at == 0 || line[..at].ends_with(is_separator))
            && !line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let line = line.match_indices('#').find(is_comment_from).map_or(line, |(at, _)| &line[..at]);
    let words: Vec<&str> = line
        .split(is_separator)
        .map(|token| undecorated(token.trim_end_matches(':')))
        .filter(|it| it.contains(char::is_alphanumeric))
        .filter(|it| number(it.trim_start_matches('#')).is_none())
        .collect();
    let [word] = words[..] else { return (words, None) };
    let after = line.split_once(word).map_or("", |(_, after)| after);
    (words, number(after.trim_matches(|c| is_separator(c) || c == '"' || c == ':')))
}

/// A count as any country's spreadsheet writes it: 1234, 1,234, 1.234,5 or 1.2e3.
pub(super) fn number(text: &str) -> Option<f64> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text: String = text.chars().filter(|&c| !c.is_whitespace() && !"'’%".contains(c)).collect();
    let (whole, fraction) = match text.rsplit_once([',', '.']) {
        Some((whole, last)) if last.len() != 3 || whole == "0" || last.contains(['e', 'E']) => {
            (whole, last)
        }
        _ => return text.replace([',', '.'], "").parse().ok(),
    };
    format!("{}.{fraction}", whole.replace([',', '.'], "")).parse().ok()
}
