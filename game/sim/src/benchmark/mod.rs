//! Flies ordinary missions that nobody tuned for, and counts what goes wrong.

mod judge;
mod town;

pub use town::write_town_mission;

use crate::{
    files::{DataFolder, Fault, Faults},
    frame::Fate,
    generate::OrdinaryMission,
    scene::SceneFile,
    simulate::{AircraftReport, Setup, Simulator},
    stats::Library,
    world::Team,
};
pub(crate) use judge::Judge;
use std::sync::Arc;

/// A run is looked at once in this many ticks.
const TICKS_PER_LOOK: u64 = 30;

/// How one mission went, or many added up.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub missions: u32,
    /// Missions that `check` warned of, which were not flown.
    pub left_out: u32,
    pub orders: u32,
    pub orders_carried_out: u32,
    pub aircraft: u32,
    /// To the ground, the boundary or a friend.
    pub aircraft_lost: u32,
}

impl std::ops::AddAssign<&Self> for Findings {
    fn add_assign(&mut self, other: &Self) {
        self.missions += other.missions;
        self.left_out += other.left_out;
        self.orders += other.orders;
        self.orders_carried_out += other.orders_carried_out;
        self.aircraft += other.aircraft;
        self.aircraft_lost += other.aircraft_lost;
    }
}

/// One mission of the benchmark.
#[derive(Clone, Debug)]
pub struct MissionResult {
    pub seed: u64,
    pub summary: String,
    pub findings: Findings,
    /// What went wrong, or why it was left out.
    pub remarks: Vec<String>,
}

/// The ordinary mission with this seed.
pub fn ordinary_mission(seed: u64, data: &DataFolder, library: &Library) -> Result<OrdinaryMission, Fault> {
    OrdinaryMission::new(seed, library)
        .ok_or_else(|| Fault::new(data.path(), "the benchmark needs a pilot who fights for each aircraft"))
}

/// Builds, checks and flies the mission with this seed.
pub fn fly_mission(
    seed: u64,
    simulator: &mut Simulator,
    data: &DataFolder,
    library: &Library,
) -> Result<MissionResult, Faults> {
    let OrdinaryMission { mut scene, mass, errands, summary } = ordinary_mission(seed, data, library)?;
    simulator.set_library(&Arc::new(library.tweaked(data, &[mass])?))?;
    let left_out = |faults: &[Fault]| MissionResult {
        seed,
        summary: summary.clone(),
        findings: Findings { missions: 1, left_out: 1, ..Findings::default() },
        remarks: faults.iter().map(|fault| fault.cause.clone()).collect(),
    };
    let level = match simulator.load(&SceneFile::snapshot(&mut scene, format!("mission {seed}").as_ref())?) {
        Ok(level) if level.warnings.is_empty() => level,
        Ok(level) => return Ok(left_out(&level.warnings)),
        Err(Faults(faults)) => return Ok(left_out(&faults)),
    };
    let (mut judge, mut ticks) = (Judge::new(&errands), 0u64);
    let report =
        simulator.run_while(&level, &Setup { seed, ..Setup::default() }, level.timeout_s, |simulator| {
            ticks += 1;
            !ticks.is_multiple_of(TICKS_PER_LOOK) || judge.look(&simulator.frame(), simulator.timeline())
        })?;
    let (failures, losses) = (judge.failures(), Vec::from_iter(report.aircraft.iter().filter_map(loss)));
    let findings = Findings {
        missions: 1,
        left_out: 0,
        orders: errands.len() as u32,
        orders_carried_out: (errands.len() - failures.len()) as u32,
        aircraft: report.aircraft.len() as u32,
        aircraft_lost: losses.len() as u32,
    };
    Ok(MissionResult { seed, summary, findings, remarks: [losses, failures].concat() })
}

/// Nobody fires back, so only the other side is meant to be shot down.
fn loss(aircraft: &AircraftReport) -> Option<String> {
    let score = aircraft.score;
    (score.is_lost() && (score.fate != Fate::ShotDown || aircraft.team == Team::Blue))
        .then(|| format!("{} {} at {:.0} s", aircraft.name, score.standing(false), score.seconds_flown))
}
