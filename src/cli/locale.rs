//! Which locale a run speaks.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use clap::ArgMatches;

use crate::local::{Home, Local, locale, settings_file};
use crate::text::Locale;

/// The flags that say that a program reads the output.
const FOR_PROGRAMS: [&str; 2] = ["json", "script"];

/// What a program reads must not change with the machine, so it is English unless a locale is `named`.
/// If the command `plays`, a newcomer's words follow the screens, unless it names others or reads a pipe.
pub(super) fn adopt(named: Option<Locale>, matches: &ArgMatches, plays: bool) {
    if !io::stdout().is_terminal() || is_for_program(matches) {
        return named.unwrap_or(Locale::ENGLISH).make_current();
    }
    // A command that needs the settings or the database reports a fault in them.
    let settings = settings_file::load(&Home::find().settings_file()).unwrap_or_default();
    let locale = named.unwrap_or_else(|| locale::preferred(&settings));
    locale.make_current();
    let may_follow = settings.language.is_none() && settings.language().code() != locale.code();
    if plays
        && may_follow
        && io::stdin().is_terminal()
        && named_language(matches).is_none_or(|code| code == locale.code())
        && let Ok(mut local) = Local::open(Home::find())
    {
        local.follow_locale(locale.code());
    }
}

fn is_for_program(matches: &ArgMatches) -> bool {
    FOR_PROGRAMS.iter().any(|flag| matches!(matches.try_get_one(flag), Ok(Some(true))))
        || matches.subcommand().is_some_and(|(_, inner)| is_for_program(inner))
}

fn named_language(matches: &ArgMatches) -> Option<&OsStr> {
    matches.subcommand()?.1.try_get_raw("language").ok()??.next()
}
