//! One client's WebSocket.

use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{self, CloseFrame, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Extension, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::Deserialize;
use tokio::time::{Instant, interval_at, sleep, timeout};

use super::hub::Subscription;
use crate::local::system::wall_clock;
use crate::rooms::messages::{Request, ServerMessage};
use crate::server::connections::Peer;
use crate::server::error::{ApiError, Problem, Result};
use crate::server::extract::{Path, Query};
use crate::server::visitor::Visitor;
use crate::server::{App, locale};
use crate::text::{Message, message};

const MAX_MESSAGE: usize = 16 << 10;
/// A longer reason for closing would break the protocol.
const MAX_REASON: usize = 123;
const PULSE: Duration = Duration::from_secs(15);
/// A client that has not answered two pings has gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(35);
/// A client that takes no bytes for this long is dropped, and can come back for what it missed.
const LONGEST_SEND: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
pub(in crate::server) struct Resume {
    since: Option<usize>,
}

/// Why a connection ends, as a close code and its reason.
struct Farewell(u16, fn() -> Message);

const GONE: Farewell = Farewell(close_code::AWAY, || Message::NONE);
const CLOSED: Farewell = Farewell(close_code::NORMAL, || message!(socket_room_closed));
const TRY_AGAIN: Farewell = Farewell(close_code::AGAIN, || message!(socket_database_unavailable));

type Step = std::result::Result<(), Farewell>;

struct Connection {
    app: App,
    socket: WebSocket,
    subscription: Subscription,
    peer: Peer,
}

pub(in crate::server) async fn connect(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    visitor: Visitor,
    Path(code): Path<String>,
    Query(Resume { since }): Query<Resume>,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<impl IntoResponse> {
    let upgrade = upgrade.map_err(|_| ApiError::invalid(message!(websocket_needed)))?;
    let (code, cookie) = (code.parse()?, visitor.cookie_if_new(&app));
    let subscription = app.hub.subscribe(code, visitor.id.clone(), since)?;
    app.writer.in_room(code, move |rooms| rooms.greet(code, &visitor.id)).await?;
    // The usual buffers of 128 KiB would be most of a player's memory.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    let run = move |socket| {
        locale::speak(subscription.locale(), Connection { app, socket, subscription, peer }.run())
    };
    Ok((cookie, upgrade.on_upgrade(run)))
}

fn refusal(refused: &ApiError) -> ServerMessage {
    let Problem { error, code } = refused.problem();
    ServerMessage::Error { status: refused.status().as_u16(), code: code.into(), error }
}

impl Connection {
    async fn run(mut self) {
        self.app.metrics.connections.inc();
        if let Err(Farewell(code, reason)) = self.serve().await {
            let reason = reason().to_string();
            let reason = reason[..reason.floor_char_boundary(MAX_REASON)].into();
            let close = ws::Message::Close(Some(CloseFrame { code, reason }));
            let _ = self.send_frame(close).await;
        }
        self.app.metrics.connections.dec();
    }

    async fn serve(&mut self) -> Step {
        let (mut pulse, mut heard) = (interval_at(Instant::now() + PULSE, PULSE), Instant::now());
        loop {
            self.deliver().await?;
            let wait = self.subscription.due().map(|due| (due - wall_clock()).max(0) as u64 + 1);
            tokio::select! {
                frame = self.socket.recv() => {
                    heard = Instant::now();
                    self.receive(frame.ok_or(GONE)?).await?;
                }
                () = self.subscription.rung() => {}
                () = sleep(Duration::from_millis(wait.unwrap_or(0))), if wait.is_some() => {
                    self.settle().await?;
                }
                _ = pulse.tick() => {
                    (heard.elapsed() < LONGEST_SILENCE).then_some(()).ok_or(GONE)?;
                    self.send_frame(ws::Message::Ping(Default::default())).await?;
                    self.send(&ServerMessage::Alive).await?;
                }
            }
        }
    }

    async fn receive(&mut self, frame: std::result::Result<ws::Message, axum::Error>) -> Step {
        let text = match frame {
            Ok(ws::Message::Text(text)) => text,
            Ok(ws::Message::Binary(_)) => {
                return Err(Farewell(close_code::UNSUPPORTED, || message!(socket_needs_text)));
            }
            Ok(_) => return Ok(()),
            Err(_) => {
                return Err(Farewell(close_code::SIZE, || message!(socket_frame_refused)));
            }
        };
        let request = match serde_json::from_str(&text) {
            Ok(request) => request,
            Err(cause) => {
                let error =
                    ApiError::invalid(message!(malformed_message, cause = cause.to_string()));
                self.send(&refusal(&error)).await?;
                return Err(Farewell(close_code::INVALID, || message!(socket_unreadable)));
            }
        };
        let answer = match self.grant(request).await {
            Ok(()) => ServerMessage::Done,
            // A client sends its request again when it has reconnected, as it does after a drop.
            Err(error) if error.status() == StatusCode::SERVICE_UNAVAILABLE => {
                return Err(TRY_AGAIN);
            }
            Err(error) => refusal(&error),
        };
        self.deliver().await?;
        self.send(&answer).await
    }

    async fn grant(&mut self, request: Request) -> Result<()> {
        let (code, player) = (self.subscription.code, self.subscription.player().to_owned());
        if let Some(limits) = &self.app.limits {
            limits.admit(Some(&player), self.peer.address)?;
        }
        if let Request::Configure { setup } = &request {
            super::index_list(&self.app, setup).await?;
        }
        // Read on arrival, so that a wait for the disk costs the player no time.
        let now = wall_clock();
        let writer = &self.app.writer;
        writer
            .in_room(code, move |rooms| {
                rooms.now = now;
                rooms.grant(code, &player, request)
            })
            .await
    }

    async fn settle(&mut self) -> Step {
        self.app.writer.settle(self.subscription.code).await.map_err(|error| {
            if error.status() == StatusCode::NOT_FOUND { CLOSED } else { TRY_AGAIN }
        })
    }

    async fn deliver(&mut self) -> Step {
        match self.subscription.take_update() {
            _ if self.subscription.is_closed() => Err(CLOSED),
            Some(update) => self.send(&ServerMessage::Update(Box::new(update))).await,
            None => Ok(()),
        }
    }

    async fn send(&mut self, message: &ServerMessage) -> Step {
        let text = serde_json::to_string(message).expect("its maps have string keys");
        self.send_frame(text.into()).await
    }

    async fn send_frame(&mut self, frame: ws::Message) -> Step {
        timeout(LONGEST_SEND, self.socket.send(frame)).await.map_err(|_| GONE)?.map_err(|_| GONE)
    }
}
