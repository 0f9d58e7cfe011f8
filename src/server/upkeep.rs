//! What a server does without being asked.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::App;
use super::error::ApiError;
use crate::player::Error;
use crate::rooms::Topic;
use crate::store::Address;

const REGISTER_EVERY: Duration = Duration::from_secs(10);
const EXPIRE_EVERY: Duration = Duration::from_secs(600);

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
