//! Batches that fly in the background, for the editor.

use super::Tally;
use crate::{
    files::{DataFolder, Faults},
    frame::Outcome,
    scene::SceneFile,
    simulate::{Batch, Pool, Setup},
    stats::Library,
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

/// One way to fly a mission: the stats, and the pilot of the player's seat if not the mission's own.
pub type Variant = (Arc<Library>, Option<String>);

/// Starts trials, on one thread for each core.
#[derive(Clone)]
pub struct Balancer(Arc<Pool>);

/// Runs that are being flown. Dropping it stops them.
pub struct Trial {
    done: Arc<AtomicU64>,
    /// Of each variant.
    wins: Arc<[AtomicU64]>,
    total: u64,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<Vec<Tally>, Faults>>>,
}

impl Balancer {
    /// A balancer for missions that use `data`.
    pub fn new(data: &DataFolder) -> Self {
        Self(Pool::new(data, Pool::cores()).into())
    }

    /// Flies each variant on the seeds from 1 to `runs`.
    pub fn start(&self, mission: SceneFile, variants: Vec<Variant>, runs: u64) -> Trial {
        let mut trial = Trial {
            done: Arc::default(),
            wins: variants.iter().map(|_| AtomicU64::new(0)).collect(),
            total: runs * variants.len() as u64,
            stop: Arc::default(),
            thread: None,
        };
        let (pool, done, stop) = (self.0.clone(), trial.done.clone(), trial.stop.clone());
        let wins = trial.wins.clone();
        let fly = move |(index, (library, autopilot)): (usize, Variant)| {
            let batch = Batch {
                library,
                mission: mission.clone(),
                setup: Setup { seed: 1, autopilot, ..Setup::default() },
                runs,
                time_limit_s: None,
            };
            let mut tally = Tally::default();
            pool.fly(&batch, &stop, |run| {
                tally.add(&run);
                wins[index].store(tally.count(Outcome::Success) as u64, Relaxed);
                done.fetch_add(1, Relaxed);
            })?;
            Ok(tally)
        };
        trial.thread = Some(thread::spawn(move || variants.into_iter().enumerate().map(fly).collect()));
        trial
    }
}

impl Trial {
    /// Runs flown, and runs in all.
    pub fn progress(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.total)
    }

    /// Ends it early. Its result then holds the runs that were done.
    pub fn cancel(&self) {
        self.stop.store(true, Relaxed);
    }

    /// A tally for each variant, once, when it has ended.
    pub fn result(&mut self) -> Option<Result<Vec<Tally>, Faults>> {
        Some(
            self.thread
                .take_if(|thread| thread.is_finished())?
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    }
}

/// The threads of a `balancer`, for a search or a ranking.
pub fn pool_of(balancer: &Balancer) -> Arc<Pool> {
    balancer.0.clone()
}

/// How many runs each variant of a `trial` has won so far.
pub fn wins_so_far(trial: &Trial) -> Vec<u64> {
    trial.wins.iter().map(|wins| wins.load(Relaxed)).collect()
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.cancel();
    }
}
