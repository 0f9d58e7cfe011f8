//! The clock, randomness and word lists of this machine.

use std::path::Path;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Home, files, packs};
use crate::lexicon::Alphabet;
use crate::lists::ReadOptions;
use crate::player::{OwnList, Platform, Result, UnixMs, daily};

pub(crate) fn wall_clock() -> UnixMs {
    jiff::Timestamp::now().as_millisecond()
}

pub(crate) fn today() -> Date {
    daily::date_in(wall_clock(), TimeZone::system())
}

pub(crate) fn ms_until_next_daily() -> i64 {
    daily::until_next(wall_clock(), &TimeZone::system())
}

pub(crate) fn entropy() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// 32 hexadecimal digits that nobody can guess.
pub(crate) fn secret() -> String {
    format!("{:016x}{:016x}", entropy(), entropy())
}

impl Platform for Home {
    fn entropy(&self) -> u64 {
        entropy()
    }

    fn packs(&self) -> Vec<String> {
        packs::names(self)
    }

    fn pack(&self, name: &str, alphabet: Option<&'static Alphabet>) -> Result<OwnList> {
        packs::list(self, name, alphabet)
    }

    fn file(
        &self,
        path: &Path,
        alphabet: &'static Alphabet,
        options: &ReadOptions,
    ) -> Result<OwnList> {
        let entries = files::read_list(path, alphabet, options)?.to_entries();
        Ok(OwnList::of_file(path.into(), entries, options))
    }
}
