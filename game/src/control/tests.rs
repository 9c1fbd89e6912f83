//! The real server on loopback, with a client that knows only the protocol.

mod missions_for_two;

use super::{
    protocol::{Counts, MOST_BYTES, read_call},
    server::MOST_VIEWERS,
    *,
};
use crate::testing::{frozen, seeded};
use boresight_sim::{files::DataFolder, stats::Library};
use boresight_sim::{
    frame::{Call, Fate, Frame},
    scene::{SceneFile, route_engine_log},
    simulate::{Level, Setup, Simulator},
};
use hyper_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

pub struct Client(WebSocket<TcpStream>);

pub fn open() -> Console {
    Console::open("127.0.0.1:0".parse().unwrap()).unwrap()
}

fn host_and_code(console: &Console) -> (&str, &str) {
    console.link()["http://".len()..].trim_end_matches('/').split_once('/').unwrap()
}

fn dial(console: &Console) -> TcpStream {
    let stream = TcpStream::connect(host_and_code(console).0).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).and(stream.set_nodelay(true)).unwrap();
    stream
}

impl Client {
    pub fn join(console: &Console) -> Self {
        Self::try_join(console, host_and_code(console).1, None).unwrap()
    }

    /// A refusal gives its status.
    fn try_join(console: &Console, code: &str, origin: Option<&str>) -> Result<Self, u16> {
        let mut request =
            format!("ws://{}/{code}/socket", host_and_code(console).0).into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|origin| (hyper::header::ORIGIN, origin.parse().unwrap())));
        tungstenite::client(request, dial(console)).map(|(socket, _)| Self(socket)).map_err(|error| {
            match error {
                tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response)) => {
                    response.status().as_u16()
                }
                other => panic!("{other}"),
            }
        })
    }

    /// `None` once the game has hung up.
    fn next(&mut self) -> Option<Value> {
        std::iter::from_fn(|| self.0.read().ok())
            .find(Message::is_text)
            .map(|text| serde_json::from_slice(&text.into_data()).unwrap())
    }

    pub fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.next()).take(1000).find(wanted).unwrap()
    }

    /// Returns once the game has taken the calls, since it answers a ping only after them.
    pub fn send(&mut self, calls: impl IntoIterator<Item = Value>) {
        calls.into_iter().for_each(|call| self.0.send(Message::text(call.to_string())).unwrap());
        self.0.send(Message::Ping(Default::default())).unwrap();
        while !self.0.read().unwrap().is_pong() {}
    }
}

struct WatchedFlight {
    simulator: Simulator,
    level: Level,
    console: Console,
}

impl WatchedFlight {
    fn of(mission: &str, seed: u64) -> Self {
        Self::in_folder(&frozen(), mission, seed)
    }

    fn in_folder(data: &DataFolder, mission: &str, seed: u64) -> Self {
        route_engine_log();
        let mut simulator = Simulator::new(data, &Library::load(data).unwrap().into()).unwrap();
        let level =
            simulator.load(&SceneFile::read(&data.mission(mission.as_ref()).unwrap()).unwrap()).unwrap();
        simulator.start(&level, &Setup { seed, coop: true, ..Setup::default() }).unwrap();
        simulator.step(None);
        let mut console = open();
        console.brief(&level, &simulator.frame());
        Self { simulator, level, console }
    }

    fn fly(&mut self, seconds: u32) -> Frame {
        for _ in 0..60 * seconds {
            self.simulator.step_with(None, self.console.take_calls());
            self.console.hear(&self.simulator.frame(), &self.level);
        }
        let frame = self.simulator.frame();
        self.console.publish(Stage::Flying, &frame, &self.level);
        frame
    }

    /// Flies to the end, while every three seconds a controller says what `answer` makes of the state.
    fn talk_down(&mut self, answer: impl Fn(&Value) -> Vec<Value>) -> Value {
        let mut client = Client::join(&self.console);
        for _ in 0..200 {
            let seconds = self.fly(3).tick as f64 / 60.0;
            let state = client.wait_for(|message| message["seconds"].as_f64() > Some(seconds - 1.0));
            if state["stage"] == "over" {
                return state;
            }
            client.send(answer(&state));
            // Keeps inside the limit on a console's rate.
            std::thread::sleep(Duration::from_millis(100 * (1 + answer(&state).len() as u64)));
        }
        panic!("the flight did not end");
    }
}

fn advice(state: &Value) -> Value {
    let mut cue = state["descent"]["advice"].clone();
    cue["type"] = "cue".into();
    cue
}

#[test]
fn a_controller_who_uses_only_the_protocol_talks_a_blind_pilot_down() {
    let end = WatchedFlight::of("shuttle-blind", 1).talk_down(|state| {
        let failure = &state["failures"][0];
        let step = failure.is_object().then(
            || json!({"type": "checklist", "system": failure["system"], "step": failure["steps_done"]}),
        );
        step.into_iter().chain([advice(state)]).collect()
    });
    assert!(
        end["debrief"]["outcome"] == "success"
            && end["aircraft"]["fate"] == "landed"
            && end["guided"] == false,
        "{end}"
    );
}

#[test]
fn with_nobody_in_mission_control_that_pilot_crashes() {
    let WatchedFlight { mut simulator, level, .. } = WatchedFlight::of("shuttle-blind", 1);
    for seed in 1..=10 {
        let run = simulator.run(&level, &Setup { seed, ..Setup::default() }, 900.0).unwrap();
        assert_eq!(run.aircraft[0].score.fate, Fate::Crashed);
    }
}

#[test]
fn otto_lands_on_the_runway_that_the_controller_chooses() {
    let mut flight = WatchedFlight::of("shuttle-entry", 1);
    Client::join(&flight.console).send([json!({"type": "runway", "index": 1})]);
    let frame = flight.fly(1200);
    let own = frame.player().unwrap();
    assert!(
        own.score.fate == Fate::Landed
            && own.state.nose().dot(&flight.level.ground.runways[0].direction) < -0.9,
        "{:?}",
        own.score
    );
    assert!(frame.verdict.is_some());
}

#[test]
fn a_checklist_resets_a_system_only_when_it_is_done_in_order() {
    let mut flight = WatchedFlight::of("shuttle-blind", 1);
    let mut client = Client::join(&flight.console);
    flight.fly(8);
    for (steps, is_broken) in [([0, 2, 1, 3], true), ([0, 1, 2, 3], false)] {
        client.send(
            [3].into_iter()
                .chain(steps)
                .map(|step| json!({"type": "checklist", "system": "attitude", "step": step})),
        );
        assert_eq!(flight.fly(5).failures.has(boresight_sim::story::System::Attitude), is_broken);
    }
}

#[test]
fn one_who_joins_late_gets_the_mission_the_track_and_what_was_said() {
    let mut flight = WatchedFlight::of("shuttle-entry", 1);
    Client::join(&flight.console).send([json!({"type": "message", "text": "<b>Γεια</b>"})]);
    flight.fly(10);
    let mut late = Client::join(&flight.console);
    let [mission, track, state] = [(); 3].map(|()| late.next().unwrap());
    assert_eq!(
        (&mission["type"], &mission["version"], track["points"].as_array().unwrap().len()),
        (&json!("mission"), &json!(1), 11)
    );
    assert!(state["log"].as_array().unwrap().iter().any(|line| line["text"] == "<b>Γεια</b>"));
}

#[test]
fn the_pilots_reply_and_units_reach_the_console() {
    let mut flight = WatchedFlight::of("shuttle-entry", 1);
    flight.console.pilot_uses_feet = true;
    flight.console.reply("Roger.", &flight.simulator.frame());
    flight.fly(0);
    let state = Client::join(&flight.console).wait_for(|message| message["stage"] == "flying");
    let last = state["log"].as_array().unwrap().last().unwrap();
    assert_eq!([&last["from"], &last["text"], &state["pilot_units"]], ["Pilot", "Roger.", "aviation"]);
}

#[test]
fn nothing_is_served_without_the_code_and_with_it_only_the_page() {
    let console = open();
    let (_, code) = host_and_code(&console);
    let status = |request: String| {
        let (mut stream, mut answer) = (dial(&console), String::new());
        write!(stream, "{request} HTTP/1.1\r\nHost: here\r\n\r\n")
            .and_then(|()| stream.read_to_string(&mut answer))
            .unwrap();
        answer[9..12].to_owned()
    };
    let asked = [
        "GET /",
        "GET /console.js",
        "GET /WRONG/",
        "GET /CODE/../Cargo.toml",
        "GET /CODE/data/campaign.ron",
        "POST /CODE/",
        "GET /CODE/socket",
        "GET /CODE",
        "GET /CODE/",
        "GET /CODE/map.js",
    ];
    assert_eq!(
        asked.map(|request| status(request.replace("CODE", code).replace("WRONG", &code.to_uppercase()))),
        ["404", "404", "404", "404", "404", "405", "400", "307", "200", "200"]
    );
    assert!(code.len() >= 16 && code != host_and_code(&open()).1);
}

#[test]
fn a_socket_needs_the_code_the_games_own_origin_and_a_free_seat() {
    let console = open();
    let (host, code) = host_and_code(&console);
    let refusal = |code, origin| Client::try_join(&console, code, origin).err();
    assert_eq!(
        [refusal("guess", None), refusal(code, Some("http://elsewhere.test")), refusal(code, Some("null"))],
        [Some(404), Some(403), Some(403)]
    );
    let seated = [(); MOST_VIEWERS]
        .map(|()| Client::try_join(&console, code, Some(&format!("http://{host}"))).unwrap());
    assert_eq!((refusal(code, None), console.viewers()), (Some(503), seated.len()));
}

#[test]
fn a_flood_is_refused_and_then_dropped_as_is_one_huge_message() {
    let mut flight = WatchedFlight::of("duel", 1);
    for (count, letters) in [(500, 5), (1, MOST_BYTES)] {
        let mut client = Client::join(&flight.console);
        let call = json!({"type": "message", "text": "a".repeat(letters)}).to_string();
        (0..count).for_each(|_| drop(client.0.send(Message::text(&call))));
        assert!(std::iter::from_fn(|| client.next()).take(200).count() < 200);
        assert!(flight.console.take_calls().len() <= count / 10);
    }
}

#[test]
fn a_port_in_use_is_named_and_is_free_again_once_closed() {
    let first = open();
    let address = host_and_code(&first).0.parse().unwrap();
    assert!(Console::open(address).err().unwrap().contains(&format!("{address}: the port is in use")));
    drop(first);
    assert!(Console::open(address).is_ok());
}

const COUNTS: Counts = Counts { runways: 2, contacts: 3 };

#[test]
fn a_bad_call_is_refused_with_its_cause() {
    for (text, words) in [
        ("[]", "not a JSON object"),
        (r#"{"type":"launch"}"#, "unknown variant"),
        (r#"{"type":"ready","version":2}"#, "version 2"),
        (r#"{"type":"cue","heading":5}"#, "unknown field"),
        (r#"{"type":"cue","heading_deg":361}"#, "from 0 to 360"),
        (r#"{"type":"otto","speed_mps":1e999}"#, "out of range"),
        (r#"{"type":"message","text":"a\u001b[2J"}"#, "plain text"),
        (r#"{"type":"message","text":" "}"#, "from 1 to"),
        (r#"{"type":"runway","index":2}"#, "no runway 2"),
        (r#"{"type":"mark","contact":3}"#, "no contact 3"),
        (r#"{"type":"checklist","system":"gear","step":3}"#, "no step 3"),
    ] {
        assert!(
            read_call(text, COUNTS).is_err_and(|cause| cause.contains(words)),
            "{text}: {:?}",
            read_call(text, COUNTS)
        );
    }
}

proptest! {
    #![proptest_config(seeded(256))]
    #[test]
    fn a_cue_is_taken_just_when_its_heading_is_on_the_compass(heading_deg in -400.0..800.0f64) {
        let call = read_call(&json!({"type": "cue", "heading_deg": heading_deg}).to_string(), COUNTS);
        prop_assert_eq!(matches!(call, Ok(Call::Cue(_))), (0.0..=360.0).contains(&heading_deg));
    }
}

pub fn is_taken(text: &str) -> bool {
    read_call(text, COUNTS).is_ok()
}
