//! Turns frames into voices, as heard from the camera.

use crate::view::{camera::CameraPose, jolts::near_misses, models::SceneModels};
use boresight_sim::{
    frame::{AircraftFrame, Alert, Event, Frame, Happening},
    stats::{Appearance, Library},
    world::{
        Air, AircraftId, TICK,
        geometry::{RIGHT, Vec3, unit_or},
    },
};
use fyrox_sound::buffer::SoundBufferResource;

/// A gun sounds for this long after each round, which joins a burst into one roar.
const GUN_HOLD_S: f64 = 0.08;
/// The speed at which the wind is at its loudest.
const GALE_MPS: f64 = 380.0;
/// How much of the world outside gets through a canopy.
const MUFFLING: f64 = 0.55;

/// One sound, as it should be heard now.
#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    /// A file in `data/sounds`.
    pub sound: String,
    /// What keeps a loop going from frame to frame. A sound that plays once has none.
    pub owner: Option<AircraftId>,
    pub gain: f64,
    pub pitch: f64,
    /// From -1, left, to 1, right.
    pub pan: f64,
    /// A sound node's own sound, which stands in for the file, and whether it repeats.
    pub recording: Option<(SoundBufferResource, bool)>,
}

impl Voice {
    pub(super) fn new(sound: &str, owner: Option<AircraftId>, gain: f64, pitch: f64) -> Self {
        Self { sound: sound.into(), owner, gain, pitch, pan: 0.0, recording: None }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ListeningPoint {
    pose: CameraPose,
    velocity: Vec3,
}

impl ListeningPoint {
    /// At a camera that follows `own`.
    pub fn following(own: &AircraftFrame, pose: CameraPose) -> Self {
        Self { pose, velocity: if own.gone || pose.is_away { Vec3::zeros() } else { own.state.velocity } }
    }

    /// `voice` coming from a moving source. It is at full gain within `near_m`.
    pub fn hear(&self, voice: Voice, near_m: f64, position: Vec3, velocity: Vec3) -> Voice {
        let view = self.pose.view;
        let (toward, distance_m) =
            (unit_or(position - view.position, Vec3::zeros()), (position - view.position).norm());
        let sound_mps = Air::at(view.position.y).sound_speed_mps;
        // Near the speed of sound the formula runs away, and through it there is none.
        let along = |velocity: Vec3| velocity.dot(&toward).clamp(-0.7 * sound_mps, 0.7 * sound_mps);
        let doppler = (sound_mps + along(self.velocity)) / (sound_mps + along(velocity));
        Voice {
            gain: voice.gain * near_m / distance_m.max(near_m)
                * if self.pose.inside.is_some() { MUFFLING } else { 1.0 },
            pitch: voice.pitch * doppler.clamp(0.4, 2.5),
            pan: 0.85 * toward.dot(&(view.orientation * RIGHT)) * (distance_m / 10.0).min(1.0),
            ..voice
        }
    }
}

/// Gathers events between two frames on the screen.
#[derive(Default)]
pub struct Voices {
    events: Vec<Event>,
    /// When each aircraft last fired its gun.
    fired_s: Vec<f64>,
    /// Someone has spoken on the radio.
    pub called: bool,
    /// Where a shot last went by.
    near_miss: Option<Vec3>,
}

impl Voices {
    /// Takes in one tick, in which the camera follows `own`.
    pub fn tick(&mut self, frame: &Frame, own: &AircraftFrame) {
        self.near_miss = near_misses(frame, own).next().map(|shot| shot.position).or(self.near_miss);
        self.called |= frame.story.news.iter().any(|entry| entry.kind == Happening::Radio);
        self.fired_s.resize(frame.aircraft.len(), f64::NEG_INFINITY);
        for event in &frame.events {
            match *event {
                Event::Fired { shooter, weapon, .. } if weapon.facts().appearance == Appearance::Tracer => {
                    self.fired_s[shooter.0] = frame.tick as f64 * TICK
                }
                event => self.events.push(event),
            }
        }
    }

    /// Every loop that sounds now, and each new sound since the last call.
    pub fn listen(
        &mut self,
        frame: &Frame,
        own: &AircraftFrame,
        pose: CameraPose,
        models: &SceneModels,
        library: &Library,
    ) -> Vec<Voice> {
        let listener = ListeningPoint::following(own, pose);
        let mut voices = Vec::from_iter(
            self.events.drain(..).filter_map(|event| voice_of(event, frame, own.id, listener)),
        );
        for aircraft in frame.aircraft.iter().filter(|aircraft| !aircraft.gone) {
            let (state, owner) = (&aircraft.state, Some(aircraft.id));
            let engine = library
                .aircraft(&aircraft.aircraft)
                .ok()
                .and_then(|stats| stats.engine_sound.as_deref())
                .unwrap_or("jet");
            let fittings = models.fittings(aircraft.id);
            let firing = self
                .fired_s
                .get(aircraft.id.0)
                .is_some_and(|when| frame.tick as f64 * TICK - when < GUN_HOLD_S);
            let noises = [
                Voice::new(
                    engine,
                    owner,
                    if aircraft.is_surface() || aircraft.instruments.is_glider || state.systems.engine_off {
                        0.0
                    } else {
                        0.14 + 0.22 * state.power
                    },
                    0.7 + 0.5 * state.power,
                ),
                Voice::new(
                    "afterburner",
                    owner,
                    if fittings.afterburners.is_empty() { 0.0 } else { 0.35 * state.reheat() },
                    1.0,
                ),
                Voice::new("cannon", owner, if firing { 0.6 } else { 0.0 }, 1.0),
            ];
            voices.extend(
                noises.map(|voice| {
                    listener.hear(voice, 10.0 * fittings.radius_m, state.position, state.velocity)
                }),
            );
        }
        voices.extend(std::mem::take(&mut self.called).then(|| Voice::new("radio", None, 0.25, 1.0)));
        if own.score.in_the_fight() {
            let crack = |position| {
                listener.hear(Voice::new("launch", None, 0.5, 3.4), 40.0, position, listener.velocity)
            };
            voices.extend(self.near_miss.take().map(crack));
            voices.extend(cockpit_voices(frame, own));
        }
        voices
    }
}

fn voice_of(event: Event, frame: &Frame, own: AircraftId, listener: ListeningPoint) -> Option<Voice> {
    let once = |sound, gain, pitch| Voice::new(sound, None, gain, pitch);
    let blast = |position, near_m, pitch| {
        listener.hear(once("explosion", 0.8, pitch), near_m, position, listener.velocity)
    };
    Some(match event {
        Event::Fired { shooter, position, weapon }
            if weapon.facts().appearance != Appearance::PoweredModel =>
        {
            listener.hear(once("launch", 0.3, 2.2), 50.0, position, frame.aircraft[shooter.0].state.velocity)
        }
        Event::Fired { shooter, position, .. } => {
            listener.hear(once("launch", 0.6, 1.0), 70.0, position, frame.aircraft[shooter.0].state.velocity)
        }
        Event::Hit { victim, .. } if victim == own => once("struck", 0.6, 1.0),
        Event::Hit { shooter, .. } if shooter == own => once("hit", 0.35, 1.0),
        Event::TouchedDown { aircraft, .. } if aircraft == own => once("struck", 0.5, 0.45),
        Event::AirBurst { position, .. } => blast(position, 120.0, 1.3),
        Event::Lost { position, .. } => blast(position, 200.0, 1.1),
        Event::Exploded { position, .. } | Event::GroundBurst { position, .. } => {
            blast(position, 350.0, 0.85)
        }
        _ => return None,
    })
}

/// The wind, and the tones in the pilot's headset.
fn cockpit_voices(frame: &Frame, own: &AircraftFrame) -> impl Iterator<Item = Voice> {
    let (instruments, rush) = (&own.instruments, (own.state.speed_mps() / GALE_MPS).min(1.0));
    let has_hung = own.looks.hardpoints.is_empty() && instruments.seeker.is_some();
    let armed = instruments.reloading_s.contains(&0.0) || has_hung;
    let alert = instruments.warnings.iter().flatten().last().map(|worst| worst.alert);
    let seeking = instruments.seeker.is_some_and(|seeker| seeker.z < 0.99999);
    let tones = [
        ("growl", 0.1, armed && seeking && !instruments.locked),
        ("lock", 0.06, armed && instruments.locked),
        ("missile_warning", 0.16, frame.missiles_chasing(own.id).next().is_some()),
        ("missile_warning", 0.1, instruments.autoflight.warning_s > 2.0),
        ("radar_search", 0.08, alert == Some(Alert::Search)),
        ("radar_lock", 0.12, alert == Some(Alert::Lock)),
        ("stall", 0.2, instruments.stalling),
        ("pull_up", 0.2, instruments.must_pull_up),
    ];
    let wind = Voice::new(
        "wind",
        Some(own.id),
        0.25 * rush * rush + 0.015 * own.state.load_g.abs(),
        0.6 + 0.8 * rush,
    );
    (tones
        .into_iter()
        .filter(|(.., on)| *on)
        .map(|(sound, gain, _)| Voice::new(sound, Some(own.id), gain, 1.0)))
    .chain([wind])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening_frame;

    #[test]
    fn a_source_on_the_right_is_higher_coming_than_going_and_half_as_loud_twice_as_far() {
        let listener = ListeningPoint { pose: CameraPose::default(), velocity: Vec3::zeros() };
        let heard = |distance_m, speed_mps| {
            listener.hear(Voice::new("", None, 1.0, 1.0), 50.0, RIGHT * distance_m, RIGHT * speed_mps)
        };
        let (coming, going) = (heard(100.0, -100.0), heard(200.0, 100.0));
        // Sound goes at 340.29 m/s at sea level.
        assert!(
            (coming.pitch - 340.29 / 240.29).abs() < 1e-3 && (going.pitch - 340.29 / 440.29).abs() < 1e-3
        );
        assert!(coming.pan > 0.5 && coming.gain == 2.0 * going.gain);
        assert!(heard(100.0, -340.29).pitch.is_finite());
    }

    #[test]
    fn the_seeker_growls_until_it_locks_and_is_silent_with_no_missile() {
        let frame = opening_frame(1);
        let tones = |locked, reloading_s| {
            let mut own = frame.aircraft[0].clone();
            let instruments = &mut own.instruments;
            (instruments.seeker, instruments.locked, instruments.reloading_s) =
                (Some(Vec3::new(0.6, 0.0, 0.8)), locked, vec![reloading_s]);
            Vec::from_iter(cockpit_voices(&frame, &own).map(|voice| voice.sound)).join(" ")
        };
        assert_eq!(
            [tones(false, 0.0), tones(true, 0.0), tones(true, 5.0)],
            ["growl wind", "lock wind", "wind"]
        );
    }
}
