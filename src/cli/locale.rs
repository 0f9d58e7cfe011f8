//! Which locale a run speaks.

use std::io::{self, IsTerminal};

use clap::ArgMatches;

use crate::local::{Home, locale, settings_file};
use crate::text::Locale;

/// The flags that say that a program reads the output.
const FOR_PROGRAMS: [&str; 2] = ["json", "script"];

/// What a program reads must not change with the machine, so it is English unless one is `named`.
pub(super) fn of_run(named: Option<Locale>, matches: &ArgMatches) -> Locale {
    named.unwrap_or_else(|| {
        if !io::stdout().is_terminal() || is_for_program(matches) {
            return Locale::ENGLISH;
        }
        // A command that needs the settings reports a fault in them.
        locale::preferred(&settings_file::load(&Home::find().settings_file()).unwrap_or_default())
    })
}

fn is_for_program(matches: &ArgMatches) -> bool {
    FOR_PROGRAMS.iter().any(|flag| matches!(matches.try_get_one(flag), Ok(Some(true))))
        || matches.subcommand().is_some_and(|(_, inner)| is_for_program(inner))
}
