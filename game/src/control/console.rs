//! The game's end of the link. Nothing here waits for the network.

use super::{
    Stage,
    briefing::briefing,
    protocol::{Counts, message, place, tenths},
    server::{Board, Server},
    telemetry,
};
use boresight_sim::pilot::worded;
use boresight_sim::{
    frame::{Call, Frame, Happening},
    simulate::Level,
    world::TICK,
};
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use std::{
    collections::VecDeque,
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    sync::atomic::Ordering,
    time::{Duration, Instant},
};

pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8981);
/// Letters that cannot be mistaken for each other. Twenty of them are 99 bits.
const CODE: (&[u8], usize) = (b"abcdefghjkmnpqrstuvwxyz23456789", 20);
const LOG_LINES: usize = 12;
/// A full track drops every second point, and takes them half as often.
const TRACK_POINTS: usize = 400;
const FRESH: Duration = Duration::from_millis(30);

pub struct Console {
    /// A console that has made no choice of its own starts in the same units.
    pub pilot_uses_feet: bool,
    server: Server,
    link: String,
    is_open_to_network: bool,
    published: Option<Instant>,
    diary: Diary,
}

/// What it remembers of a flight, for a console that joins late.
#[derive(Default)]
struct Diary {
    track: Vec<Value>,
    halvings: u32,
    log: VecDeque<Value>,
    debrief: Value,
}

impl Diary {
    fn write(&mut self, from: &str, text: &str, frame: &Frame) {
        self.log.push_back(json!({"seconds": tenths(frame.tick as f64 * TICK), "from": from, "text": text}));
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
    }
}

/// The address by which others on the network reach this computer.
fn network_address() -> Option<IpAddr> {
    if_addrs::get_if_addrs()
        .ok()?
        .into_iter()
        .find(|found| found.ip().is_ipv4() && !found.is_loopback() && !found.is_link_local())
        .map(|found| found.ip())
}

impl Console {
    /// Starts serving, or says why it cannot.
    pub fn open(address: SocketAddr) -> Result<Self, String> {
        let refusal = |error: std::io::Error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => format!(
                    "the port is in use. Close what is using it, or choose another with --control {}:PORT",
                    address.ip()
                ),
                ErrorKind::AddrNotAvailable => "this computer has no such address".into(),
                _ => error.to_string(),
            };
            format!("mission control cannot listen on {address}: {cause}")
        };
        let listener = TcpListener::bind(address).map_err(refusal)?;
        let mut shown = listener.local_addr().map_err(refusal)?;
        if shown.ip().is_unspecified() {
            shown.set_ip(network_address().unwrap_or(DEFAULT_ADDRESS.ip()));
        }
        let code = String::from_iter(
            (0..CODE.1).filter_map(|_| CODE.0.choose(&mut rand::rngs::OsRng).copied().map(char::from)),
        );
        Ok(Self {
            link: format!("http://{shown}/{code}/"),
            server: Server::start(listener, code, telemetry::idle()).map_err(refusal)?,
            is_open_to_network: !address.ip().is_loopback(),
            pilot_uses_feet: false,
            published: None,
            diary: Diary::default(),
        })
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub fn is_open_to_network(&self) -> bool {
        self.is_open_to_network
    }

    pub fn viewers(&self) -> usize {
        self.server.shared.viewers()
    }

    /// Whether a console has said so since the last briefing.
    pub fn is_ready(&self) -> bool {
        self.server.shared.ready.load(Ordering::Relaxed)
    }

    /// Begins a flight, of which `first` is the first frame.
    pub fn brief(&mut self, level: &Level, first: &Frame) {
        self.stand_by();
        let counts = Counts { runways: level.ground.runway_ends().count(), contacts: first.aircraft.len() };
        let mission = briefing(level).into();
        self.server.post(|board| (board.mission, board.counts) = (Some(mission), counts));
        self.hear(first, level);
    }

    /// Forgets the flight.
    pub fn stand_by(&mut self) {
        (self.diary, self.published) = (Diary::default(), None);
        self.server.post(|board| *board = Board { state: telemetry::idle().into(), ..Board::default() });
        self.server.shared.ready.store(false, Ordering::Relaxed);
        self.take_calls();
    }

    /// What has come in since this was last asked.
    pub fn take_calls(&mut self) -> Vec<Call> {
        self.server.calls.try_iter().collect()
    }

    /// Takes in one tick.
    pub fn hear(&mut self, frame: &Frame, level: &Level) {
        let diary = &mut self.diary;
        let radio = frame
            .story
            .news
            .iter()
            .filter(|entry| entry.kind == Happening::Radio)
            .map(|entry| (&*entry.name, worded(&entry.text)));
        let sent = frame.calls.iter().filter_map(|call| {
            if let Call::Message { text } = call { Some(("Control", text.clone())) } else { None }
        });
        radio.chain(sent).for_each(|(from, text)| diary.write(from, &text, frame));
        if diary.debrief.is_null() {
            diary.debrief = telemetry::debrief(frame, level);
        }
        let is_due = diary.track.is_empty() || frame.tick.is_multiple_of(60 << diary.halvings);
        let Some(own) = frame.player().filter(|_| is_due && frame.verdict.is_none()) else { return };
        if diary.track.len() == TRACK_POINTS {
            (diary.track, diary.halvings) = (diary.track.drain(..).step_by(2).collect(), diary.halvings + 1);
        }
        let descent = own
            .instruments
            .guidance
            .as_ref()
            .map(|guidance| [guidance.to_go_m.round(), guidance.heights_m.0.round()]);
        diary.track.push(json!({"place": place(own.state.position), "descent": descent}));
        let track = message("track", json!({"points": diary.track})).into();
        self.server.post(|board| board.track = Some(track));
    }

    /// Passes on what the pilot says.
    pub fn reply(&mut self, text: &str, frame: &Frame) {
        self.diary.write("Pilot", text, frame);
    }

    /// Shows how things stand, unless it has only just done so.
    pub fn show(&mut self, stage: Stage, frame: &Frame, level: &Level) {
        if self.published.is_none_or(|when| when.elapsed() >= FRESH) {
            self.publish(stage, frame, level);
        }
    }

    pub fn publish(&mut self, stage: Stage, frame: &Frame, level: &Level) {
        let stage = if frame.verdict.is_some() { Stage::Over } else { stage };
        let state = telemetry::state(
            stage,
            frame,
            level,
            &self.diary.log.iter().cloned().collect(),
            &self.diary.debrief,
            self.pilot_uses_feet,
        )
        .into();
        self.server.post(|board| board.state = state);
        self.published = Some(Instant::now());
    }
}
