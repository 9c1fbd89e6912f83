//! A whole run as lines and marks on a map, for the editor's preview.

use super::{Explanation, RunReport, Setup, Simulator};
use crate::{
    files::{DataFolder, Faults},
    frame::{Event, Frame, Outcome, TimelineEntry},
    pilot::Thought,
    scene::SceneFile,
    stats::Library,
    weapons::ShotId,
    world::{TICK, Team, geometry::Vec3, ticks_in},
};
use std::{collections::BTreeMap, sync::Arc};

pub(super) const TICKS_PER_SAMPLE: u64 = 20;

/// Where one aircraft or missile went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Track {
    /// The aircraft's name. A missile has none.
    pub name: Option<String>,
    /// Its side.
    pub team: Team,
    /// Seconds into the run, and its position then.
    pub points: Vec<(f64, Vec3)>,
    /// What its pilot was thinking at each of those points. A missile has none.
    pub thoughts: Vec<Thought>,
}

/// A launch, the drop of a bomb, or a loss.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Time into the run.
    pub seconds: f64,
    /// Where it happened.
    pub position: Vec3,
    /// What became of the aircraft, in words. Only a loss has this.
    pub loss: Option<String>,
}

/// One run of a mission, flown by the AI.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// Every aircraft and surface unit, then every missile.
    pub tracks: Vec<Track>,
    /// In order of time.
    pub marks: Vec<Mark>,
    /// How it ended for the player's side.
    pub outcome: Outcome,
    /// Its length.
    pub seconds: f64,
    /// What fired, and when.
    pub timeline: Vec<TimelineEntry>,
    /// What a timeout was still waiting for.
    pub open: Vec<String>,
    /// The names of the triggers that never fired.
    pub unfired_triggers: Vec<String>,
}

/// Flies missions for previews. It holds an engine, so keep one, on the thread that made it.
pub struct Tracer(Simulator);

impl Tracer {
    /// A tracer for missions that use `data`.
    pub fn new(data: &DataFolder) -> Result<Self, Faults> {
        Ok(Self(Simulator::new(data, &Arc::default())?))
    }

    /// The run that `simulate` gives for this mission, seed and time limit, with another `pilot` in the player's seat if one is named.
    pub fn trace(
        &mut self,
        mission: &SceneFile,
        library: &Arc<Library>,
        pilot: Option<&str>,
        seed: u64,
        time_limit_s: f64,
    ) -> Result<Trace, Faults> {
        Ok(trace_and_explain(self, mission, library, pilot, seed, time_limit_s)?.0)
    }
}

/// The same as [`Tracer::trace`], with why things went as they did.
pub fn trace_and_explain(
    tracer: &mut Tracer,
    mission: &SceneFile,
    library: &Arc<Library>,
    pilot: Option<&str>,
    seed: u64,
    time_limit_s: f64,
) -> Result<(Trace, Explanation), Faults> {
    let simulator = &mut tracer.0;
    simulator.set_library(library)?;
    simulator.start(
        &simulator.load(mission)?,
        &Setup { seed, autopilot: pilot.map(Into::into), ..Setup::default() },
    )?;
    let mut trace = Trace {
        tracks: Vec::new(),
        marks: Vec::new(),
        outcome: Outcome::Timeout,
        seconds: 0.0,
        timeline: Vec::new(),
        open: Vec::new(),
        unfired_triggers: Vec::new(),
    };
    simulator.context_mut().explains = true;
    let (mut missiles, mut explanation) = (BTreeMap::new(), Explanation::new(simulator.context()));
    for _ in 0..ticks_in(time_limit_s) {
        simulator.step(None);
        let frame = simulator.frame();
        trace.record(&frame, &mut missiles);
        explanation.record(&frame, &simulator.mission().progress().story, simulator.context());
        if let Some(verdict) = frame.verdict {
            trace.outcome = verdict.outcome;
            break;
        }
    }
    trace.tracks.extend(missiles.into_values());
    let RunReport { timeline, open, unfired_triggers, .. } = simulator.report();
    Ok((Trace { timeline, open, unfired_triggers, ..trace }, explanation))
}

impl Trace {
    fn record(&mut self, frame: &Frame, missiles: &mut BTreeMap<ShotId, Track>) {
        let seconds = frame.tick as f64 * TICK;
        self.seconds = seconds;
        let marks = frame.events.iter().filter_map(|event| {
            let (position, loss) = match *event {
                Event::Fired { weapon, position, .. } if weapon.has_model() => (position, None),
                Event::Lost { aircraft, position, .. } => (position, Some(aircraft)),
                Event::LeftArea { aircraft } => (frame.aircraft[aircraft.0].state.position, Some(aircraft)),
                _ => return None,
            };
            let loss =
                loss.map(|id| format!("{} {}", frame.aircraft[id.0].name, frame.aircraft[id.0].standing()));
            Some(Mark { seconds, position, loss })
        });
        let known = self.marks.len();
        self.marks.extend(marks);
        if frame.tick % TICKS_PER_SAMPLE != 1 && self.marks.len() == known && frame.verdict.is_none() {
            return;
        }

        for (index, aircraft) in frame.aircraft.iter().enumerate() {
            if index == self.tracks.len() {
                self.tracks.push(Track {
                    name: Some(aircraft.name.clone()),
                    team: aircraft.team,
                    points: Vec::new(),
                    thoughts: Vec::new(),
                });
            }
            let just_lost = frame
                .events
                .iter()
                .any(|event| matches!(event, Event::Lost { aircraft: lost, .. } if *lost == aircraft.id));
            if aircraft.score.in_the_fight() || just_lost {
                self.tracks[index].points.push((seconds, aircraft.state.position));
                self.tracks[index].thoughts.push(aircraft.thought.clone().unwrap_or_default());
            }
        }
        for missile in frame.shots.iter().filter(|shot| shot.weapon.facts().chases) {
            let team = frame.aircraft[missile.id.shooter.0].team;
            missiles
                .entry(missile.id)
                .or_insert(Track { name: None, team, points: Vec::new(), thoughts: Vec::new() })
                .points
                .push((seconds, missile.position));
        }
    }
}
