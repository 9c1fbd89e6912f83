use crate::{
    scripts::{Mission, Outcome, Score, Verdict},
    world::Team,
};
use fyrox::scene::graph::Graph;
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};

/// What `simulate --json` prints.
#[derive(Debug, Serialize)]
pub struct BatchReport {
    pub aircraft_ticks: u64,
    /// Time spent flying, without loading.
    pub wall_seconds: f64,
    pub runs: Vec<RunReport>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct RunReport {
    pub seed: u64,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// A digest of how everything ended. Equal runs of one build have equal hashes.
    pub state_hash: String,
    pub aircraft: Vec<AircraftReport>,
    #[serde(skip)]
    pub aircraft_ticks: u64,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct AircraftReport {
    pub name: String,
    pub team: Team,
    pub aircraft: String,
    pub pilot: String,
    #[serde(flatten)]
    pub score: Score,
}

impl RunReport {
    pub(super) fn new(seed: u64, mission: &Mission, graph: &Graph, time_limit_s: f64) -> Self {
        let timeout = Verdict { outcome: Outcome::Timeout, winner: None, seconds: time_limit_s };
        let mut hasher = DefaultHasher::new();
        let mut aircraft = Vec::new();
        for (seat, mut score, state) in mission.standings(graph) {
            // Debug prints a float with every bit that tells it from its neighbours.
            format!("{score:?}{state:?}").hash(&mut hasher);
            for figure in [&mut score.seconds_flown, &mut score.max_g] {
                *figure = to_thousandths(*figure);
            }
            aircraft.push(AircraftReport {
                name: seat.name.clone(),
                team: seat.team,
                aircraft: seat.aircraft.clone(),
                pilot: seat.pilot.clone(),
                score,
            });
        }
        let mut verdict = mission.verdict().unwrap_or(timeout);
        verdict.seconds = to_thousandths(verdict.seconds);
        Self {
            seed,
            verdict,
            state_hash: format!("{:016x}", hasher.finish()),
            aircraft,
            aircraft_ticks: mission.aircraft_ticks(),
        }
    }
}

fn to_thousandths(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
