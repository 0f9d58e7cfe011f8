//! The languages that the program speaks: one for each folder of locales/.

use std::cell::Cell;
use std::fmt;

use super::declared::LOCALES;
#[cfg(feature = "cli")]
use super::say;
use super::{Message, message, one_of, quoted};

/// A language of the screens. That of the words is a `Language`.
///
/// A message is worded in its thread's current locale, which is English until a front end chooses
/// another. So a library's user gets English, and what is stored or shared must stay a [`Message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Locale(pub(super) usize);

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

impl Locale {
    /// It has every message, and stands in for one that another locale lacks.
    pub(crate) const ENGLISH: Self = Self(0);

    /// English, and then the others by their codes.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// The locale of a code, of a tag such as `pt-BR`, or of a system's `es_MX.UTF-8`.
    pub(crate) fn find(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.', '@']).next()?;
        Self::all().find(|locale| locale.code().eq_ignore_ascii_case(language))
    }

    /// The same, for a tag that somebody chose.
    pub(crate) fn named(tag: &str) -> Result<Self, Message> {
        Self::find(tag).ok_or_else(|| {
            let given = quoted(tag.chars().take(40).collect::<String>());
            message!(no_such_locale, given, choices = one_of(LOCALES))
        })
    }

    pub(crate) fn code(self) -> &'static str {
        LOCALES[self.0]
    }

    /// In its own language.
    #[cfg(feature = "cli")]
    pub(crate) fn name(self) -> String {
        self.speak(|| say!(locale_name))
    }

    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    /// For a thread that serves one person.
    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// Makes this the current locale while `work` runs.
    pub(crate) fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let _before = Restore(CURRENT.replace(self));
        work()
    }
}

/// A server's threads outlive a panic.
struct Restore(Locale);

impl Drop for Restore {
    fn drop(&mut self) {
        self.0.make_current();
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

#[test]
fn a_tag_is_known_by_its_language() {
    for (tag, code) in [("pt-BR", "pt"), ("es_MX.UTF-8", "es"), ("DE", "de"), ("fr@euro", "fr")] {
        assert_eq!(Locale::find(tag).map(Locale::code), Some(code));
    }
    for tag in ["", "C", "POSIX", "est", "-es"] {
        assert_eq!(Locale::find(tag), None, "{tag}");
    }
}

#[test]
fn the_locale_before_comes_back_even_after_a_panic() {
    let german = Locale::find("de").unwrap();
    assert!(std::panic::catch_unwind(|| german.speak(|| panic!())).is_err());
    assert_eq!(Locale::current(), Locale::ENGLISH);
}
