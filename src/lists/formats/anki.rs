//! Anki's notes in plain text, which begin with lines such as `#separator:tab`.

use quick_xml::escape::{resolve_xml_entity, unescape_with};

use super::delimited;
use crate::lists::table::Table;

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("pipe", b'|'),
    ("colon", b':'),
    ("space", b' '),
];
/// Tags that part words. The others may stand inside one.
const BREAKS: [&str; 7] = ["br", "div", "p", "li", "td", "hr", "img"];

/// None if the text is not Anki's.
pub(super) fn table(text: &str) -> Option<Table> {
    let head = text.split(['\n', '\r']).filter(|it| !it.is_empty()).take(20);
    let settings = Vec::from_iter(head.map_while(|line| line.strip_prefix('#')?.split_once(':')));
    let setting =
        |name: &str| settings.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1);
    setting("separator").or(setting("html"))?;
    let named = setting("separator").unwrap_or_default();
    let is_named = |&(name, byte): &(&str, u8)| {
        named.trim().eq_ignore_ascii_case(name) || named.as_bytes() == [byte]
    };
    let delimiter = SEPARATORS.into_iter().find(is_named).map_or(b'\t', |it| it.1);
    let is_html = setting("html").is_some_and(|it| it.trim().eq_ignore_ascii_case("true"));
    // Those of the tags, the deck, the note's type and its id.
    let own_columns = settings.iter().filter(|it| it.0.to_lowercase().ends_with("column"));
    let own_columns =
        Vec::from_iter(own_columns.filter_map(|it| it.1.trim().parse::<usize>().ok()));

    let mut table = Table::default();
    (table.is_paired, table.has_header) = (true, setting("columns").is_some());
    let mut push = |cells: &mut dyn Iterator<Item = &str>| {
        let fields = (1..).zip(cells).filter(|(number, _)| !own_columns.contains(number));
        table.push(fields.map(|(_, field)| {
            let field = without(field, "[sound:", ']', |_| Some(" "));
            if is_html { plain(&field) } else { field }
        }));
    };
    if let Some(names) = setting("columns") {
        push(&mut names.split(char::from(delimiter)));
    }
    delimited::records(text, delimiter, &mut push);
    Some(table)
}

fn plain(html: &str) -> String {
    let text = without(html, "<", '>', |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
        let gap = if BREAKS.contains(&&*name) { " " } else { "" };
        name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(gap)
    });
    let entity = |name: &str| if name == "nbsp" { Some(" ") } else { resolve_xml_entity(name) };
    // One by one, since a bare ampersand would fail them all.
    let unescaped = |part: &str| match part.rfind('&') {
        Some(at) => {
            [&part[..at], &unescape_with(&part[at..], entity).unwrap_or(part[at..].into())].concat()
        }
        None => part.into(),
    };
    text.split_inclusive(';').map(unescaped).collect()
}

/// Replaces what stands from `open` to `close`, wherever `instead` gives something for its inside.
fn without(
    text: &str,
    open: &str,
    close: char,
    instead: fn(&str) -> Option<&'static str>,
) -> String {
    let mut parts = text.split(open);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let replaced =
            part.split_once(close).and_then(|(inside, rest)| Some([instead(inside)?, rest]));
        kept.extend(replaced.unwrap_or([open, part]));
    }
    kept
}
