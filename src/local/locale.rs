//! The locale of the person at this machine.

use std::env;

use crate::player::Settings;
use crate::text::Locale;

/// That of the setting, or else the system's.
pub(crate) fn preferred(settings: &Settings) -> Locale {
    settings.locale.as_deref().and_then(Locale::find).unwrap_or_else(of_system)
}

pub(crate) fn of_system() -> Locale {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    // Windows sets no variable, and macOS only in some terminals.
    let tags = in_variables(variable).unwrap_or_else(|| sys_locale::get_locales().collect());
    tags.iter().find_map(|tag| Locale::find(tag)).unwrap_or(Locale::ENGLISH)
}

/// As gettext reads them. The library lists them all, so `LC_ALL=C` would not overrule `LANG`.
fn in_variables(variable: impl Fn(&str) -> Option<String>) -> Option<Vec<String>> {
    let main = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable)?;
    let wishes = variable("LANGUAGE").filter(|_| main != "C" && main != "POSIX");
    Some(wishes.iter().flat_map(|all| all.split(':')).chain([&*main]).map(String::from).collect())
}

#[test]
fn the_variables_overrule_each_other_as_in_gettext() {
    let tags = |set: &str| {
        let value = |name: &str| {
            let mut pairs = set.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
        };
        in_variables(value).map(|tags| tags.join(" "))
    };
    assert_eq!(tags("LANG=es_ES LC_MESSAGES=de_DE").unwrap(), "de_DE");
    assert_eq!(tags("LANG=ca_ES LANGUAGE=ca:es").unwrap(), "ca es ca_ES");
    assert_eq!(tags("LANG=es_ES LANGUAGE=es LC_ALL=C").unwrap(), "C");
    assert_eq!(tags("TERM=xterm"), None);
}
