//! A crowd for `scripts/bench`: `rooms URL…` races 5,000 players, spread over those servers, and
//! prints how long a move takes to reach the others in its room and its own player.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};

const ROOMS: usize = 100;
const SEATS: usize = 50;
/// Each player finds one of these every [`PACE`], and each find changes the standings.
const FINDS: [&str; 3] = ["medal", "claim", "ice"];
const PACE: Duration = Duration::from_secs(10);

type Socket = WebSocketStream<TcpStream>;

#[derive(Deserialize)]
struct Heard {
    r#type: String,
    #[serde(default)]
    events: Vec<Event>,
}

#[derive(Deserialize)]
struct Event {
    event: String,
    seat: Option<usize>,
}

#[derive(Default)]
struct Timings {
    /// By room and seat.
    last_sent: HashMap<(usize, usize), Instant>,
    to_others: Vec<Duration>,
    to_self: Vec<Duration>,
}

fn cookie(room: usize, seat: usize) -> String {
    format!("wordtwirl_player={room:016x}{seat:016x}")
}

async fn hear(socket: &mut Socket) -> Heard {
    loop {
        if let Message::Text(text) = socket.next().await.expect("the server hung up").unwrap() {
            let heard: Heard = serde_json::from_str(&text).unwrap();
            assert_ne!(heard.r#type, "error", "{text}");
            return heard;
        }
    }
}

async fn ask(socket: &mut Socket, request: Value) {
    socket.send(request.to_string().into()).await.unwrap();
}

async fn join(url: &str, code: &str, room: usize, seat: usize) -> Socket {
    let address = url.trim_start_matches("http://");
    let uri = format!("ws://{address}/api/rooms/{code}/socket").parse().unwrap();
    let request = ClientRequestBuilder::new(uri).with_header("cookie", cookie(room, seat));
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let config = Some(WebSocketConfig::default().read_buffer_size(4096));
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(request, stream, config).await.unwrap();
    ask(&mut socket, json!({"type": "join", "name": format!("Player {seat}")})).await;
    while hear(&mut socket).await.r#type != "done" {}
    socket
}

/// Plays from `first_move` on, and listens until every rival's last find has arrived.
async fn play(
    mut socket: Socket,
    (room, seat): (usize, usize),
    first_move: Instant,
    timings: Arc<Mutex<Timings>>,
) -> Socket {
    let (mut made, mut heard_of) = (0, 0);
    while heard_of < SEATS * FINDS.len() {
        tokio::select! {
            () = sleep_until(first_move + PACE * made as u32), if made < FINDS.len() => {
                timings.lock().unwrap().last_sent.insert((room, seat), Instant::now());
                let find = json!({"type": "move", "race": 1, "seq": made + 1, "move": "guess", "word": FINDS[made]});
                ask(&mut socket, find).await;
                made += 1;
            }
            heard = hear(&mut socket) => {
                let timings = &mut *timings.lock().unwrap();
                for finder in heard.events.iter().filter(|it| it.event == "scored").filter_map(|it| it.seat) {
                    let delay = timings.last_sent[&(room, finder)].elapsed();
                    if finder == seat { &mut timings.to_self } else { &mut timings.to_others }.push(delay);
                    heard_of += 1;
                }
            }
        }
    }
    socket
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let urls: Vec<String> = std::env::args().filter(|it| it.starts_with("http")).collect();
    if urls.is_empty() {
        return eprintln!("Run scripts/bench, which starts servers for this to load.");
    }
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let (timings, mut players) = (Arc::<Mutex<Timings>>::default(), JoinSet::new());
    let (go, first_move) = tokio::sync::watch::channel(Instant::now());
    for room in 0..ROOMS {
        let new = json!({"name": "Player 0", "setup": {"game": "hunt", "timer": "off", "deal": ["decimal"]}});
        let made = agent.post(format!("{}/api/rooms", urls[0])).header("cookie", cookie(room, 0));
        let made: Value = made.send_json(new).unwrap().body_mut().read_json().unwrap();
        for seat in 0..SEATS {
            let mut socket =
                join(&urls[seat % urls.len()], made["code"].as_str().unwrap(), room, seat).await;
            let (timings, mut first_move) = (Arc::clone(&timings), first_move.clone());
            players.spawn(async move {
                loop {
                    tokio::select! {
                        _ = first_move.changed() => break,
                        _ = hear(&mut socket) => {}
                    }
                }
                if seat == 0 {
                    ask(&mut socket, json!({"type": "start"})).await;
                }
                let offset = PACE.mul_f64((seat * ROOMS + room) as f64 / (SEATS * ROOMS) as f64);
                let first_move = *first_move.borrow() + offset;
                play(socket, (room, seat), first_move, timings).await
            });
        }
    }
    // Well after the countdown.
    go.send(Instant::now() + Duration::from_secs(7)).unwrap();
    let _still_connected = players.join_all().await;

    let Timings { to_others, to_self, .. } = &mut *timings.lock().unwrap();
    let mut at = |share: f64| {
        [&mut *to_others, &mut *to_self].map(|delays| {
            delays.sort_unstable();
            delays[(delays.len() as f64 * share) as usize].as_secs_f64()
        })
    };
    println!("{}", json!({"median": at(0.5), "slowest in 100": at(0.99)}));
}
