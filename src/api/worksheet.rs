//! A worksheet of a list that was sent. No stored list can be named, so a code gives no answers away.

use serde::Serialize;

use super::list_reading::ReadList;
use crate::player::{Error, Result};
use crate::text::message;
use crate::worksheet::{self, MOST_ENTRIES, Options, Refusal};

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Worksheet {
    /// The page that `wordtwirl worksheet` prints.
    html: String,
    /// Sentences on the words that were left out, have no clue, or are beside the grid.
    notes: Vec<String>,
}

impl Worksheet {
    pub(crate) fn of(mut read: ReadList, options: &Options) -> Result<Self> {
        let made = worksheet::make(&read.make_list()?.entries, options).map_err(|why| {
            Error::Invalid(match why {
                Refusal::TooMany(count) => message!(printed_too_many, count, most = MOST_ENTRIES),
                Refusal::Other(why) => why,
            })
        })?;
        Ok(Self { html: made.html, notes: made.notes.iter().map(ToString::to_string).collect() })
    }
}
