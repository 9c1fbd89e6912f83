use super::format::{FORMAT, Header, MOST_BYTES, Sample, TICKS_PER_SAMPLE, VERSION, is_in_the_world};
use base64::prelude::*;
use boresight_sim::{
    files::Fault,
    frame::{AircraftFrame, Event, Frame, StoryFrame},
    scene::SceneFile,
    weapons::Shot,
    world::{Air, AircraftId, Ground, SEA_LEVEL_DENSITY, TICK, geometry::Vec3},
};
use flate2::read::GzDecoder;
use serde_json::Value;
use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
};

const MOST_CAST: usize = 50_000;

/// A recorded flight. It holds where everything was, so no stat file has a say in it.
pub struct Replay {
    pub title: String,
    pub mission: SceneFile,
    /// Why it ends before the flight did, if it does.
    pub damage: Option<String>,
    cast: Vec<AircraftFrame>,
    /// Never empty.
    samples: Vec<Sample>,
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let file = File::open(path).map_err(|error| format!("cannot read it: {error}"));
        file.and_then(|file| Self::from_text(BufReader::new(GzDecoder::new(file)), path))
            .map_err(|cause| Fault::new(path, cause))
    }

    pub(crate) fn from_text(text: impl BufRead, path: &Path) -> Result<Self, String> {
        let mut lines = text.take(MOST_BYTES).split(b'\n');
        let header = lines
            .next()
            .and_then(|line| serde_json::from_slice::<Value>(&line.ok()?).ok())
            .filter(|header| header["format"] == FORMAT);
        let header = header.ok_or("this is not a replay, or it was cut short before the flight began")?;
        if header["version"] != VERSION {
            return Err(format!(
                "it has format version {}, and this game reads version {VERSION}",
                header["version"]
            ));
        }
        let Header { title, cast, scene, .. } =
            serde_json::from_value(header).map_err(|error| format!("its header is damaged: {error}"))?;
        let bytes =
            BASE64_STANDARD.decode(scene).map_err(|error| format!("its mission is damaged: {error}"))?.into();
        let cast =
            Vec::from_iter((0..).map(AircraftId).zip(cast).map(|(id, participant)| participant.absent(id)));
        if !(1..=MOST_CAST).contains(&cast.len())
            || !cast.iter().all(|participant| (0.0..1e4).contains(&participant.looks.radius_m))
        {
            return Err("its list of aircraft is damaged".into());
        }
        let (mut samples, mut damage) = (Vec::new(), None);
        for (tick, line) in (0..).step_by(TICKS_PER_SAMPLE as usize).zip(lines) {
            match line
                .ok()
                .and_then(|line| serde_json::from_slice::<Sample>(&line).ok())
                .filter(|sample| sample.tick == tick && is_sane(sample, cast.len()))
            {
                Some(sample) => samples.push(sample),
                None => {
                    damage = Some(format!("the recording is cut short after {:.0} s", tick as f64 * TICK));
                    break;
                }
            }
        }
        match samples.is_empty() {
            true => Err("it was cut short before the flight began".into()),
            false => {
                Ok(Self { title, mission: SceneFile { path: path.into(), bytes }, damage, cast, samples })
            }
        }
    }

    pub fn last_tick(&self) -> u64 {
        (self.samples.len() as u64 - 1) * TICKS_PER_SAMPLE
    }

    /// The ticks in which someone was lost, and who.
    pub fn losses(&self) -> impl Iterator<Item = (u64, &AircraftFrame)> {
        self.samples.iter().flat_map(|sample| &sample.events).filter_map(|(tick, event)| {
            if let Event::Lost { aircraft, .. } = event {
                Some((*tick, &self.cast[aircraft.0]))
            } else {
                None
            }
        })
    }

    /// Blended from the samples on either side.
    pub fn frame(&self, tick: u64, ground: &Ground) -> Frame {
        let tick = tick.min(self.last_tick());
        let [before, after] = [tick / TICKS_PER_SAMPLE, tick.div_ceil(TICKS_PER_SAMPLE)]
            .map(|index| &self.samples[index as usize]);
        let (share, since_s) =
            ((tick - before.tick) as f64 / TICKS_PER_SAMPLE as f64, (tick - before.tick) as f64 * TICK);
        let mut aircraft = self.cast.clone();
        for pose in &before.poses {
            let one = &mut aircraft[pose.id.0];
            pose.put_on(one);
            let state = &mut one.state;
            if let Ok(next) =
                after.poses.binary_search_by_key(&pose.id, |next| next.id).map(|index| &after.poses[index])
            {
                (state.position, state.velocity) =
                    (pose.position.lerp(&next.position, share), pose.velocity.lerp(&next.velocity, share));
                state.orientation =
                    state.orientation.try_slerp(&next.attitude(), share, 1e-9).unwrap_or(state.orientation);
            }
            let (air, instruments) = (Air::at(state.position.y), &mut one.instruments);
            (instruments.mach, instruments.indicated_mps) = (
                state.speed_mps() / air.sound_speed_mps,
                state.speed_mps() * (air.density / SEA_LEVEL_DENSITY).sqrt(),
            );
            instruments.clearance_m = ground.clearance_m(state.position);
        }
        let so_far = &self.samples[..=(tick / TICKS_PER_SAMPLE) as usize];
        let moved = |shot: &Shot| Shot { position: shot.position + shot.velocity * since_s, ..*shot };
        Frame {
            tick: tick + 1,
            aircraft,
            shots: before.shots.iter().map(moved).collect(),
            // They wait for the sample that shows what came of them.
            events: after.events.iter().filter(|_| tick == after.tick).map(|(_, event)| *event).collect(),
            story: StoryFrame {
                news: if tick == after.tick { after.news.clone() } else { Vec::new() },
                ..StoryFrame::default()
            },
            outlook: before.outlook,
            scenery: before.scenery.clone(),
            runways: before.runways.clone(),
            ruins: so_far.iter().rev().find_map(|sample| sample.ruins.clone()).unwrap_or_default(),
            surface_wind: before.surface_wind,
            ..Frame::default()
        }
    }
}

/// Whether it names only those who are in the cast, and places that are in the world.
fn is_sane(sample: &Sample, cast: usize) -> bool {
    let are_known = |ids: &[Option<AircraftId>]| ids.iter().flatten().all(|id| id.0 < cast);
    let event_is_sane = |(_, event): &(u64, Event)| {
        let (ids, position) = match *event {
            Event::Fired { shooter: one, position, .. }
            | Event::TouchedDown { aircraft: one, position }
            | Event::Exploded { aircraft: one, position } => ([Some(one), None], position),
            Event::Hit { shooter, victim, position, .. } => ([Some(shooter), Some(victim)], position),
            Event::Lost { aircraft, killer, position, .. } => ([Some(aircraft), killer], position),
            Event::LeftArea { aircraft } => ([Some(aircraft), None], Vec3::zeros()),
            Event::ShotHitGround { position, shooter }
            | Event::AirBurst { position, shooter, .. }
            | Event::GroundBurst { position, shooter, .. } => ([shooter, None], position),
        };
        are_known(&ids) && is_in_the_world(position, sample.surface_wind)
    };

    sample.poses.iter().all(|pose| are_known(&[Some(pose.id), pose.target]) && pose.is_sane())
        && sample.shots.iter().all(|shot| {
            are_known(&[Some(shot.id.shooter), shot.target]) && is_in_the_world(shot.position, shot.velocity)
        })
        && sample.events.iter().all(event_is_sane)
        && [sample.outlook.cloud_cover, sample.outlook.fog, sample.outlook.rain]
            .iter()
            .all(|share| (-0.01..1.01).contains(share))
}
