//! XML as a walk over its elements and text.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::lists::ListError;

pub(super) enum Node<'a> {
    /// An element's name, without its prefix.
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Entities that the file defines for itself are never expanded.
pub(super) fn walk(text: &str, visit: &mut dyn FnMut(Node)) -> Result<(), ListError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(|_| ListError::Damaged)? {
            Event::Start(element) => {
                depth += 1;
                visit(Node::Open(element.local_name().as_ref(), &element));
            }
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(element.local_name().as_ref()));
            }
            Event::Text(text) => visit(Node::Text(&text)),
            Event::CData(text) => visit(Node::Text(&text)),
            Event::GeneralRef(name) => visit(Node::Text(&unescaped(&format!("&{};", &*name)))),
            Event::Eof if depth > 0 => return Err(ListError::Damaged),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The values of the attributes with this name, whatever their prefixes.
pub(super) fn attributes<'a>(
    element: &'a BytesStart,
    name: &'a str,
) -> impl Iterator<Item = String> {
    let mut all = element.attributes();
    all.with_checks(false);
    let named = all.map_while(Result::ok).filter(move |it| it.key.local_name().as_ref() == name);
    named.map(|it| unescaped(&it.value))
}

fn unescaped(text: &str) -> String {
    unescape(text).unwrap_or(text.into()).into_owned()
}
