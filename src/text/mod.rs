//! What the program says. Code names a message and its arguments; locales/ has the wording.

mod catalogue;
mod locale;
mod value;

pub(crate) use locale::Locale;
pub(crate) use value::{Argument, Message};

/// A struct for each message, with a field for each of its arguments.
#[allow(non_camel_case_types, dead_code, reason = "a test finds the messages that nothing uses")]
pub(crate) mod declared {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The [`Message`] with an id and arguments: `message!(letter_is, position = 1, letter)`.
/// An unknown id, or a missing or extra argument, does not compile.
macro_rules! message {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::text::declared::$id { $($name: ()),* };
        let arguments = vec![$((stringify!($name), $crate::text::message!(@ $name $($value)?))),*];
        $crate::text::Message::new($crate::text::declared::$id::FILE, stringify!($id), arguments)
    }};
    (@ $name:ident) => { $crate::text::Argument::from($name) };
    (@ $name:ident $value:expr) => { $crate::text::Argument::from($value) };
}
pub(crate) use message;

/// The same message, worded at once in the current locale.
macro_rules! say {
    ($($message:tt)+) => { $crate::text::message!($($message)+).to_string() };
}
pub(crate) use say;

/// Typed text in quotes, with whatever cannot be seen spelled out.
pub(crate) fn quoted(typed: impl std::fmt::Debug) -> String {
    format!("{typed:?}")
}

/// The system words its faults in English, so a locale has its own words for the usual ones.
#[cfg(feature = "cli")]
pub(crate) fn system_fault(kind: std::io::ErrorKind, said: impl ToString) -> Message {
    message!(system_fault, kind = format!("{kind:?}"), said = said.to_string())
}

/// "a, b or c".
pub(crate) fn one_of(choices: impl IntoIterator<Item = impl ToString>) -> Message {
    joined(choices, |others, last| message!(list_or, others, last))
}

/// "a, b and c".
#[cfg(feature = "worksheets")]
pub(crate) fn all_of(items: impl IntoIterator<Item = impl ToString>) -> Message {
    joined(items, |others, last| message!(list_and, others, last))
}

fn joined(
    items: impl IntoIterator<Item = impl ToString>,
    join: fn(String, String) -> Message,
) -> Message {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { Message::Verbatim(last) } else { join(items.join(", "), last) }
}
