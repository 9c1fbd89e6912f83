use super::Loss;
use crate::{
    flight::FlightState,
    frame::{Fate, ObjectiveFrame, Outcome, Score, ShotCount, TimelineEntry, Verdict},
    run::{Combatant, RunContext},
    scripts::Mission,
    stats::PerWeapon,
    story::Seat,
    world::{TICKS_PER_SECOND, Team, geometry::Vec3},
};
use fyrox::scene::graph::Graph;
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Debug, PartialEq, Serialize)]
pub struct RunReport {
    pub seed: u64,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Why it ended. A timeout has none.
    pub reason: Option<String>,
    /// What a timeout was still waiting for.
    pub open: Vec<String>,
    /// A digest of how everything ended. Equal runs of one build have equal hashes.
    pub state_hash: String,
    /// Those that never arrived are left out, here and in `units`.
    pub aircraft: Vec<AircraftReport>,
    pub units: Vec<UnitReport>,
    pub objectives: Vec<ObjectiveFrame>,
    pub timeline: Vec<TimelineEntry>,
    pub unfired_triggers: Vec<String>,
    /// What the player's side lost.
    pub losses: Vec<Loss>,
    /// The titles of the primary objectives that ran out of time.
    pub out_of_time: Vec<String>,
    #[serde(skip)]
    pub aircraft_ticks: u64,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct AircraftReport {
    pub name: String,
    pub team: Team,
    pub aircraft: String,
    pub pilot: String,
    pub player: bool,
    /// Metres west, up and north.
    pub lost_at: Option<Vec3>,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct UnitReport {
    pub name: String,
    pub team: Team,
    pub unit: String,
    pub destroyed: bool,
    pub removed: bool,
    pub kills: u32,
    #[serde(flatten, serialize_with = "ShotCount::of_unit")]
    pub shots: PerWeapon<ShotCount>,
}

impl RunReport {
    pub(crate) fn new(mission: &Mission, graph: &Graph, run: &RunContext) -> Self {
        let (mut hasher, mut aircraft, mut units) = (DefaultHasher::new(), Vec::new(), Vec::new());
        for &Combatant { ref seat, mut score, state, lost_at, .. } in
            mission.combatants(graph).filter(|body| !body.score.waiting)
        {
            hashed_text(&score, &state).hash(&mut hasher);
            for figure in [&mut score.seconds_flown, &mut score.max_g] {
                *figure = to_thousandths(*figure);
            }
            score.touchdown.iter_mut().for_each(|touchdown| {
                for figure in [
                    &mut touchdown.speed_mps,
                    &mut touchdown.sink_mps,
                    &mut touchdown.centreline_m,
                    &mut touchdown.past_threshold_m,
                ] {
                    *figure = to_thousandths(*figure);
                }
            });
            let Seat { name, team, aircraft: kind, pilot, surface, player, .. } = seat.clone();
            let Score { fate, removed, kills, shots, .. } = score;
            let destroyed = fate != Fate::Flying;
            match surface {
                true => units.push(UnitReport { name, team, unit: kind, destroyed, removed, kills, shots }),
                false => aircraft.push(AircraftReport {
                    name,
                    team,
                    aircraft: kind,
                    pilot,
                    player,
                    lost_at: lost_at.map(|place| place.map(f64::round)),
                    score,
                }),
            }
        }
        let frame = mission.frame(graph, run);
        let timeout = Verdict {
            outcome: Outcome::Timeout,
            winner: None,
            seconds: frame.tick as f64 / TICKS_PER_SECOND,
        };
        let verdict = frame.verdict.unwrap_or(timeout);
        Self {
            seed: run.seed,
            verdict: Verdict { seconds: to_thousandths(verdict.seconds), ..verdict },
            reason: frame.verdict.map(|_| frame.story.reason),
            open: if frame.verdict.is_none() {
                mission.progress().story.still_open(&run.standings)
            } else {
                Vec::new()
            },
            state_hash: format!("{:016x}", hasher.finish()),
            aircraft,
            units,
            objectives: frame.story.objectives,
            timeline: mission.progress().story.timeline().into(),
            unfired_triggers: mission.progress().story.unfired().map(Into::into).collect(),
            losses: mission.combatants(graph).filter_map(|body| Loss::of(body, run)).collect(),
            out_of_time: mission.progress().story.out_of_time(),
            aircraft_ticks: mission.progress().aircraft_ticks,
        }
    }
}

fn to_thousandths(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

/// Those of rounds, missiles and bombs.
const HASHED_COUNTS: usize = 6;

/// What the state hash digests of one aircraft or unit. Users compare hashes, so its spelling stays as it is.
fn hashed_text(score: &Score, state: &FlightState) -> String {
    let Score {
        fate,
        left_area,
        removed,
        waiting,
        seconds_flown,
        max_g,
        kills,
        shots,
        crash,
        touchdown,
        withdrew: _,
    } = score;
    let shots = String::from_iter(
        ShotCount::keyed(shots, false).take(HASHED_COUNTS).map(|(key, count)| format!("{key}: {count}, ")),
    );
    // Debug prints a float with every bit that tells it from its neighbours.
    format!(
        "Score {{ fate: {fate:?}, left_area: {left_area}, removed: {removed}, waiting: {waiting}, \
         seconds_flown: {seconds_flown:?}, max_g: {max_g:?}, kills: {kills}, {shots}crash: {crash:?}, \
         touchdown: {touchdown:?} }}{state:?}"
    )
}
