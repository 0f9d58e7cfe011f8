//! The two languages that a player chooses: that of the screens, and that of the words.

use std::io::{self, IsTerminal};

use serde_json::Value;

use crate::lexicon::Language;
use crate::local::{Local, locale};
use crate::player::Result;
use crate::player::settings::{Key, LANGUAGE};
use crate::text::{Locale, Message, message};

/// The names of their settings.
pub(super) const SCREENS: &str = "locale";
pub(super) const WORDS: &str = LANGUAGE;

/// In its own language, so that its speakers find it on any screen.
pub(super) fn own_name(code: &str) -> String {
    Locale::find(code).map_or_else(|| code.into(), Locale::name)
}

/// "Words: English", where the screens are in another language.
pub(super) fn of_words(language: &Language) -> Option<Message> {
    let code = language.code();
    (code != Locale::current().code()).then(|| message!(words_language, name = own_name(code)))
}

/// A change of the screens' language shows at once, unless a program is reading.
pub(super) fn change_setting(local: &mut Local, key: &Key, value: Value) -> Result<()> {
    local.change_setting(key, value)?;
    if key.name == SCREENS && io::stdout().is_terminal() {
        locale::preferred(local.settings()).make_current();
        // Or else, for one who has not played yet, the words would follow at the next start.
        let words = local.settings().language();
        if let (Ok(key), true) = (Key::named(WORDS), words == local.language()) {
            local.change_setting(key, words.code().into())?;
        }
    }
    Ok(())
}
