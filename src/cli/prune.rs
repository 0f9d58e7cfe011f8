use std::thread;
use std::time::Instant;

use serde_json::json;

use super::store_location::{self, StoreLocation};
use super::{progress, report};
use crate::local::{LOCAL_PLAYER, system};
use crate::player::storage::Result;
use crate::player::{StorageError, UnixMs};
use crate::text::message;

const DAY_MS: UnixMs = 24 * 3_600_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How long a player or a list must have gone unused; a player's cookie lasts 400
    // After a month a player has no unfinished game or room left, and a server's caches hold nothing of theirs.
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(i64).range(31..=36_500))]
    days: i64,
    /// Delete them; without this they are only counted
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    store: StoreLocation,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Arguments { days, yes, json, .. } = *arguments;
    let location = arguments.store.existing()?;
    let store = &mut store_location::open(&location)?;
    let fault = |error: StorageError| error.about(location.to_string());
    let cutoff = system::wall_clock() - days * DAY_MS;
    let players = store.idle_players(cutoff, LOCAL_PLAYER).map_err(fault)?;
    let lists = store.idle_lists(cutoff, LOCAL_PLAYER).map_err(fault)?;
    let (mut player_count, mut list_count) = (players.len(), lists.len());
    if yes {
        player_count =
            gently(&players, |id| store.delete_idle_player(id, cutoff)).map_err(fault)?;
        list_count = gently(&lists, |id| store.delete_idle_list(id, cutoff)).map_err(fault)?;
    }
    let what = message!(prune_counts, players = player_count, lists = list_count);
    let summary = match (player_count + list_count, yes) {
        (0, _) => message!(prune_nothing, days),
        (_, false) => message!(prune_would_delete, what, days),
        (_, true) => message!(prune_deleted, what, days),
    };
    let facts = json!({ "players": player_count, "lists": list_count, "deleted": yes });
    Ok(report::outcome(summary, &facts, json)?)
}

/// Rests for as long as it works, since SQLite lets no running server write meanwhile.
fn gently(ids: &[String], mut delete: impl FnMut(&str) -> Result<bool>) -> Result<usize> {
    let progress = progress::counter(|_, figure| message!(prune_progress, figure));
    let mut deleted = 0;
    for id in ids {
        let started = Instant::now();
        deleted += usize::from(delete(id)?);
        progress.inc(1);
        thread::sleep(started.elapsed());
    }
    progress.finish_and_clear();
    Ok(deleted)
}
