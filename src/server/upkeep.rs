//! What a server does without being asked.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::error::{ApiError, Result};
use super::{App, school};
use crate::player::{Error, OwnList};
use crate::rooms::Topic;
use crate::store::Address;

const REGISTER_EVERY: Duration = Duration::from_secs(10);
const EXPIRE_EVERY: Duration = Duration::from_secs(600);
const HOUR: Duration = Duration::from_secs(3600);

/// Also brings each room up to date, which makes up for any notification that was lost.
pub(super) async fn keep_register(app: App) {
    loop {
        sleep(REGISTER_EVERY).await;
        let hub = Arc::clone(&app.hub);
        app.writer.with_cache(move |cache| cache.rooms.retain(|code| hub.has(code)));
        // A few at a time, so that no move waits behind them all.
        for codes in app.hub.codes().chunks(32) {
            let registers = codes.iter().map(|&code| {
                let players = app.hub.players(code);
                let register =
                    app.writer.in_room(code, move |rooms| rooms.take_register(code, &players));
                (code, register)
            });
            for (code, register) in registers.collect::<Vec<_>>() {
                if let Err(ApiError::Player(Error::NotFound(_))) = register.await {
                    app.hub.close(code);
                }
            }
        }
    }
}

/// Deletes closed rooms and abandoned games, a few in each commit.
pub(super) async fn expire(app: App) {
    loop {
        if app.writer.expire().await.unwrap_or(0) == 0 {
            sleep(EXPIRE_EVERY).await;
        }
    }
}

/// Deletes the classes that nobody uses, one in each commit, and the sign-ins that have run out.
pub(super) async fn expire_classes(app: App) {
    loop {
        if delete_idle_classes(&app).await.unwrap_or(0) == 0 {
            let _ =
                school::write(&app, &[school::SIGN_INS], |mut it| it.delete_old_sign_ins()).await;
            sleep(HOUR).await;
        }
    }
}

async fn delete_idle_classes(app: &App) -> Result<usize> {
    let classes = school::read(app, |mut school| school.idle_classes()).await?;
    for class in &classes {
        let id = class.clone();
        school::write(app, &[class], move |mut school| school.delete_idle_class(&id)).await?;
    }
    Ok(classes.len())
}

/// Has visits noted again each hour. Empties the caches each day, so that they hold nothing idle
/// enough for `wordtwirl prune` to delete.
pub(super) async fn forget(app: App) {
    loop {
        for _ in 0..24 {
            sleep(HOUR).await;
            app.noted.forget();
        }
        OwnList::forget_cached();
        app.writer.with_cache(|cache| cache.games.forget());
    }
}

pub(super) async fn hear_other_servers(app: App, database: Arc<Address>) {
    let wake = |topic: Option<&str>| match topic.map(Topic::parse) {
        Some(Some(Topic::Room(code))) if app.hub.has(code) => drop(app.writer.settle(code)),
        Some(Some(Topic::Corrections(player))) => {
            app.writer.with_cache(move |cache| cache.games.forget_player(&player));
        }
        Some(_) => {}
        None => {
            app.writer.with_cache(|cache| cache.games.forget());
            app.hub.codes().into_iter().for_each(|code| drop(app.writer.settle(code)));
        }
    };
    database.listen(wake).await;
}
