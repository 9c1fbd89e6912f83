//! Tacview's ACMI 2.2, as a flat world laid on the open Atlantic at the equator.

use boresight_sim::{
    files::{Fault, Replacement, cannot_write},
    flight::FlightState,
    frame::{AircraftFrame, Event, Frame, Happening},
    pilot::worded,
    simulate::Level,
    stats::{Library, Surface, WeaponFacts},
    weapons::ShotId,
    world::{
        AircraftId, TICK,
        geometry::{Quat, Vec3, facing, heading_deg},
    },
};
use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

const TICKS_PER_FRAME: u64 = 6;
/// Metres to a degree of longitude and of latitude at the equator.
const DEGREE_M: (f64, f64) = (111_319.49, 110_574.28);

/// A new file is written in place, so that a crash leaves the flight up to then. An old one stays until the new one is whole.
enum Output {
    New(File),
    Over(Replacement),
}

pub struct Acmi {
    path: PathBuf,
    out: Option<Output>,
    /// Each aircraft's and unit's `Type`.
    kinds: Vec<&'static str>,
    shown: BTreeSet<u64>,
    ticks: u64,
}

/// The format has no way to write a backslash, nor a bar inside an event.
fn escaped(text: &str) -> String {
    text.replace(char::is_control, " ").replace('\\', "/").replace('|', "¦").replace(',', "\\,")
}

fn id_of(aircraft: AircraftId) -> u64 {
    aircraft.0 as u64 + 1
}

fn id_of_shot(shot: ShotId) -> u64 {
    id_of(shot.shooter) << 32 | u64::from(shot.serial)
}

fn transform(position: Vec3, orientation: Quat) -> String {
    let state = FlightState { orientation, ..FlightState::default() };
    let (east, up, north) = (-position.x, position.y, position.z);
    let (roll, pitch, yaw) = (
        state.bank().to_degrees(),
        state.nose().y.clamp(-1.0, 1.0).asin().to_degrees(),
        heading_deg(state.nose()),
    );
    format!(
        "T={:.7}|{:.7}|{up:.1}|{roll:.1}|{pitch:.1}|{yaw:.1}|{east:.1}|{north:.1}|{yaw:.1}",
        east / DEGREE_M.0,
        north / DEGREE_M.1
    )
}

fn kind_of(aircraft: &AircraftFrame, library: &Library) -> &'static str {
    match library.unit(&aircraft.aircraft).ok().filter(|_| aircraft.is_surface()) {
        Some(unit) if unit.stands_on == Surface::Sea => "Sea+Watercraft",
        Some(unit) if unit.gunner.is_some() => "Ground+AntiAircraft",
        Some(unit) if unit.top_speed_mps > 0.0 => "Ground+Vehicle",
        Some(_) => "Ground+Static+Building",
        None if library.aircraft(&aircraft.aircraft).is_ok_and(|stats| stats.hovers()) => "Air+Rotorcraft",
        None => "Air+FixedWing",
    }
}

impl Acmi {
    pub fn begin(path: &Path, level: &Level, library: &Library, first: &Frame) -> Result<Self, Fault> {
        let out =
            File::create_new(path).map(Output::New).or_else(|_| Replacement::begin(path).map(Output::Over));
        let kinds = first.aircraft.iter().map(|aircraft| kind_of(aircraft, library)).collect();
        let mut acmi = Self {
            path: path.into(),
            out: Some(out.map_err(|error| cannot_write(path, error))?),
            kinds,
            shown: BTreeSet::new(),
            ticks: 0,
        };
        let properties = [
            "ReferenceTime=2000-01-01T12:00:00Z",
            "ReferenceLongitude=-30",
            "ReferenceLatitude=0",
            "DataSource=Boresight",
            &format!("Title={}", escaped(&level.title)),
        ];
        acmi.write(
            ["FileType=text/acmi/tacview".into(), "FileVersion=2.2".into()]
                .into_iter()
                .chain(properties.map(|property| format!("0,{property}"))),
        )?;
        acmi.hear(first).map(|()| acmi)
    }

    fn write(&mut self, lines: impl IntoIterator<Item = String>) -> Result<(), Fault> {
        let text = String::from_iter(lines.into_iter().map(|line| line + "\n"));
        let written = match &mut self.out {
            Some(Output::New(file)) => file.write_all(text.as_bytes()),
            Some(Output::Over(file)) => file.write_all(text.as_bytes()),
            None => Ok(()),
        };
        written.map_err(|error| {
            self.out = None;
            cannot_write(&self.path, error)
        })
    }

    /// Takes in one tick.
    pub fn hear(&mut self, frame: &Frame) -> Result<(), Fault> {
        self.ticks += 1;
        let events = events(frame);
        if self.ticks % TICKS_PER_FRAME != 1 && events.is_empty() {
            return Ok(());
        }
        let (mut lines, before) =
            (vec![format!("#{:.3}", self.ticks as f64 * TICK)], std::mem::take(&mut self.shown));
        let mut show = |id: u64, transform: String, about: &dyn Fn() -> String| {
            lines.push(format!(
                "{id:x},{transform}{}",
                if before.contains(&id) { String::new() } else { about() }
            ));
            self.shown.insert(id);
        };
        for (aircraft, kind) in frame.aircraft.iter().zip(&self.kinds).filter(|(aircraft, _)| !aircraft.gone)
        {
            let about = || {
                format!(
                    ",Type={kind},Name={},Pilot={},Color={2},Coalition={2}",
                    escaped(&aircraft.aircraft),
                    escaped(&aircraft.name),
                    aircraft.team
                )
            };
            show(id_of(aircraft.id), transform(aircraft.state.position, aircraft.state.orientation), &about);
        }
        for shot in &frame.shots {
            let WeaponFacts { acmi_type: kind, shot: name, .. } = shot.weapon.facts();
            let about = || {
                format!(
                    ",Type={kind},Name={name},Color={},Parent={:x}",
                    frame.aircraft[shot.id.shooter.0].team,
                    id_of(shot.id.shooter)
                )
            };
            show(id_of_shot(shot.id), transform(shot.position, facing(shot.velocity)), &about);
        }
        let gone = Vec::from_iter(before.difference(&self.shown).map(|id| format!("-{id:x}")));
        self.write(
            lines.into_iter().chain(events.into_iter().map(|event| format!("0,Event={event}"))).chain(gone),
        )
    }

    pub fn finish(&mut self) -> Result<(), Fault> {
        let finished: io::Result<()> =
            if let Some(Output::Over(file)) = self.out.take() { file.finish() } else { Ok(()) };
        finished.map_err(|error| cannot_write(&self.path, error))
    }
}

impl Drop for Acmi {
    fn drop(&mut self) {
        self.finish().err().into_iter().for_each(|fault| eprintln!("{fault}"));
    }
}

fn events(frame: &Frame) -> Vec<String> {
    let fates = frame.events.iter().filter_map(|event| match *event {
        Event::Lost { aircraft, .. } => Some(format!("Destroyed|{:x}|", id_of(aircraft))),
        Event::LeftArea { aircraft } => Some(format!("LeftArea|{:x}|", id_of(aircraft))),
        Event::TouchedDown { aircraft, .. } => Some(format!("Landed|{:x}|", id_of(aircraft))),
        _ => None,
    });
    let story = frame.story.news.iter().map(|entry| {
        format!(
            "{}|{}",
            if entry.kind == Happening::Radio { "Message" } else { "Bookmark" },
            escaped(&worded(&entry.to_string()))
        )
    });
    fates.chain(story).collect()
}
