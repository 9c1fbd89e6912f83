use super::{BatchReport, RunReport, SceneFile, Setup, Simulator};
use crate::stats::{DataFolder, Fault, Faults, Library};
use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

/// Many runs of one mission. Run K uses the setup's seed plus K.
pub struct Batch<'a> {
    pub data: &'a DataFolder,
    pub library: &'a Arc<Library>,
    pub mission: &'a SceneFile,
    pub setup: Setup,
    pub runs: u64,
    /// With none, the mission's own.
    pub time_limit_s: Option<f64>,
}

impl Batch<'_> {
    /// Flies the runs on `jobs` threads. `warn` hears the mission's warnings once.
    pub fn fly(&self, jobs: usize, warn: impl Fn(&Fault) + Sync) -> Result<BatchReport, Faults> {
        let next = AtomicU64::new(0);
        let shares = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.runs.min(jobs as u64)).map(|_| scope.spawn(|| self.work(&next, &warn))).collect();
            let joined = workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            joined.collect::<Result<Vec<_>, _>>()
        })?;
        let wall_seconds = shares.iter().map(|(_, flying)| flying.as_secs_f64()).fold(0.0, f64::max);
        let mut runs: Vec<_> = shares.into_iter().flat_map(|(runs, _)| runs).collect();
        runs.sort_by_key(|run| run.seed.wrapping_sub(self.setup.seed));
        Ok(BatchReport {
            aircraft_ticks: runs.iter().map(|run| run.aircraft_ticks).sum(),
            wall_seconds,
            runs,
        })
    }

    fn work(&self, next: &AtomicU64, warn: &impl Fn(&Fault)) -> Result<(Vec<RunReport>, Duration), Faults> {
        let mut simulator = Simulator::new(self.data, self.library)?;
        let level = simulator.load(self.mission)?;
        let warnings = simulator.vet(&level, &self.setup)?;
        let (start, mut reports) = (Instant::now(), Vec::new());
        while let Some(index) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|index| *index < self.runs)
        {
            if index == 0 {
                warnings.iter().for_each(warn);
            }
            let setup = Setup { seed: self.setup.seed.wrapping_add(index), ..self.setup.clone() };
            reports.push(simulator.run(&level, &setup, self.time_limit_s.unwrap_or(level.timeout_s))?);
        }
        Ok((reports, start.elapsed()))
    }
}
