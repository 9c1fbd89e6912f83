//! One console's connection.

use super::{
    protocol::{RATE, message, read_call},
    server::Shared,
};
use boresight_sim::frame::Call;
use futures_util::{SinkExt, StreamExt};
use hyper_tungstenite::{
    HyperWebsocketStream,
    tungstenite::{Message, Utf8Bytes},
};
use serde_json::json;
use std::{sync::atomic::Ordering, time::Duration};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

const UPDATE: Duration = Duration::from_millis(66);
const PING: Duration = Duration::from_secs(2);
/// A console that takes nothing, or answers nothing, for this long is dropped.
const PATIENCE: Duration = Duration::from_secs(10);

/// Messages that a console may still send. Below zero they are refused.
struct Allowance {
    left: f64,
    since: Instant,
}

impl Allowance {
    fn spend(&mut self) -> f64 {
        let earned = RATE.1 * std::mem::replace(&mut self.since, Instant::now()).elapsed().as_secs_f64();
        self.left = (self.left + earned).min(RATE.0) - 1.0;
        self.left
    }
}

/// Returns when the console has gone, or is to be dropped.
pub async fn attend(mut socket: HyperWebsocketStream, shared: &Shared) -> Option<()> {
    let (mut updates, mut pings) = (interval(UPDATE), interval(PING));
    updates.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut allowance = Allowance { left: RATE.0, since: Instant::now() };
    let mut sent: [Option<Utf8Bytes>; 2] = Default::default();
    loop {
        let mut outgoing = Vec::new();
        tokio::select! {
            _ = updates.tick() => {
                let board = shared.board.borrow().clone();
                for (sent, latest) in sent.iter_mut().zip([board.mission, board.track]) {
                    // The one that was sent is still held, so its address cannot have been used again.
                    let address = |text: &Option<Utf8Bytes>| text.as_ref().map(|text| text.as_ptr() as usize);
                    if address(sent) != address(&latest) {
                        outgoing.extend(latest.clone().map(Message::Text));
                        *sent = latest;
                    }
                }
                outgoing.push(Message::Text(board.state));
            }
            _ = pings.tick() => outgoing.push((allowance.since.elapsed() < PATIENCE).then(|| Message::Ping(Default::default()))?),
            incoming = socket.next() => {
                let refusal = match (incoming?.ok()?, allowance.spend()) {
                    (_, left) if left < -RATE.0 => return None,
                    (Message::Text(_), ..0.0) => Some(format!("too many messages; the limit is {} a second", RATE.1)),
                    (Message::Text(text), _) => pass_on(&text, shared).err(),
                    (Message::Binary(_), _) => Some("messages are text".into()),
                    _ => None,
                };
                outgoing.extend(refusal.map(|cause| Message::text(message("refused", json!({"cause": cause})))));
            }
        }
        for message in outgoing {
            timeout(PATIENCE, socket.send(message)).await.ok()?.ok()?;
        }
    }
}

fn pass_on(text: &str, shared: &Shared) -> Result<(), String> {
    let counts = shared.board.borrow().counts;
    match read_call(text, counts)? {
        _ if counts.contacts == 0 => return Err("the pilot has not chosen a mission".into()),
        Call::Ready {} => shared.ready.store(true, Ordering::Relaxed),
        call => shared
            .calls
            .try_send(call)
            .map_err(|_| "the game is not running, and too many calls are waiting for it")?,
    }
    Ok(())
}
