use super::{RunReport, Setup, Simulator};
use crate::{
    files::{DataFolder, Fault, Faults},
    scene::SceneFile,
    stats::Library,
};
use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

/// Finished runs that can wait to be taken.
const BACKLOG: usize = 64;

/// Many runs of one mission. Run K uses the setup's seed plus K.
#[derive(Clone)]
pub struct Batch {
    pub library: Arc<Library>,
    pub mission: SceneFile,
    pub setup: Setup,
    pub runs: u64,
    /// With none, the mission's own.
    pub time_limit_s: Option<f64>,
}

struct Job {
    batch: Batch,
    next: AtomicU64,
    stop: Arc<AtomicBool>,
    /// A run's number and report, with how long its thread has been flying.
    results: mpsc::SyncSender<Result<(u64, RunReport, Duration), Faults>>,
}

/// Threads that fly batches. Each keeps its engine, since one that is dropped leaks.
pub struct Pool(Vec<mpsc::Sender<Arc<Job>>>);

impl Pool {
    pub fn cores() -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    pub fn new(data: &DataFolder, jobs: usize) -> Self {
        let worker = |_| {
            let ((sender, queue), data) = (mpsc::channel::<Arc<Job>>(), data.clone());
            thread::spawn(move || {
                let mut simulator = None;
                for job in queue {
                    let flown = catch_unwind(AssertUnwindSafe(|| {
                        let simulator =
                            simulator.get_or_insert_with(|| Simulator::new(&data, &Arc::default()));
                        job.work(simulator.as_mut().map_err(|faults| faults.clone())?)
                    }));
                    let broke_down = |_| {
                        simulator = None;
                        Err(Fault::new(&job.batch.mission.path, "a run broke down").into())
                    };
                    if let Err(faults) = flown.unwrap_or_else(broke_down) {
                        _ = job.results.send(Err(faults));
                    }
                }
            });
            sender
        };
        Self((0..jobs).map(worker).collect())
    }

    /// Gives `take` each run in order of seed, and returns the time spent flying. Once `stop` is set it
    /// gives no more, so what it has given is always a whole smaller batch.
    pub fn fly(
        &self,
        batch: &Batch,
        stop: &Arc<AtomicBool>,
        mut take: impl FnMut(RunReport),
    ) -> Result<Duration, Faults> {
        let (results, finished) = mpsc::sync_channel(BACKLOG);
        let job = Arc::new(Job { batch: batch.clone(), next: 0.into(), stop: stop.clone(), results });
        self.0.iter().take(batch.runs as usize).for_each(|worker| _ = worker.send(job.clone()));
        drop(job);
        let (mut early, mut due, mut longest) = (BTreeMap::new(), 0, Duration::ZERO);
        for result in finished {
            let (index, report, flying) = result?;
            early.insert(index, report);
            longest = longest.max(flying);
            while let Some(report) = early.remove(&due) {
                take(report);
                due += 1;
            }
        }
        Ok(longest)
    }
}

impl Job {
    fn work(&self, simulator: &mut Simulator) -> Result<(), Faults> {
        let (batch, goes_on) = (&self.batch, || !self.stop.load(Relaxed));
        simulator.set_library(&batch.library)?;
        let level = simulator.load(&batch.mission)?;
        simulator.vet(&level, &batch.setup)?;
        let start = Instant::now();
        while let Some(index) = Some(self.next.fetch_add(1, Relaxed)).filter(|index| *index < batch.runs) {
            let setup = Setup { seed: batch.setup.seed.wrapping_add(index), ..batch.setup.clone() };
            let report =
                simulator.run_while(&level, &setup, batch.time_limit_s.unwrap_or(level.timeout_s), |_| {
                    goes_on()
                })?;
            if !goes_on() || self.results.send(Ok((index, report, start.elapsed()))).is_err() {
                break;
            }
        }
        Ok(())
    }
}
