use super::{Level, RunReport, Setup, Simulator};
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

/// A thread's engine, and the mission that it loaded last, which a search flies many times over.
struct Worker {
    data: DataFolder,
    simulator: Option<Simulator>,
    loaded: Option<(Arc<Library>, Level)>,
}

type WorkerJob = Box<dyn FnOnce(&mut Worker) + Send>;

impl Worker {
    /// Does `job` with the mission of `batch` loaded.
    fn with_level<T>(
        &mut self,
        Batch { library, mission, .. }: &Batch,
        job: impl FnOnce(&mut Simulator, &Level) -> Result<T, Faults>,
    ) -> Result<T, Faults> {
        let done = catch_unwind(AssertUnwindSafe(|| {
            let simulator = match &mut self.simulator {
                Some(simulator) => simulator,
                none => none.insert(Simulator::new(&self.data, &Arc::default())?),
            };
            self.loaded.take_if(|(stats, level)| {
                !(Arc::ptr_eq(stats, library) && Arc::ptr_eq(&level.file.bytes, &mission.bytes))
            });
            let (_, level) = match &mut self.loaded {
                Some(loaded) => loaded,
                none => {
                    simulator.set_library(library)?;
                    none.insert((library.clone(), simulator.load(mission)?))
                }
            };
            job(simulator, level)
        }));
        done.unwrap_or_else(|_| {
            (self.simulator, self.loaded) = (None, None);
            Err(Fault::new(&mission.path, "a run broke down").into())
        })
    }
}

/// Threads that fly batches. Each keeps its engine, since one that is dropped leaks.
pub struct Pool(Vec<mpsc::Sender<WorkerJob>>);

impl Pool {
    pub fn cores() -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    pub fn new(data: &DataFolder, jobs: usize) -> Self {
        let worker = |_| {
            let ((sender, queue), data) = (mpsc::channel::<WorkerJob>(), data.clone());
            thread::spawn(move || {
                let mut worker = Worker { data, simulator: None, loaded: None };
                queue.into_iter().for_each(|job| job(&mut worker));
            });
            sender
        };
        Self((0..jobs.max(1)).map(worker).collect())
    }

    /// What `look` finds in the mission of `batch`, as one of the threads has it loaded.
    pub(crate) fn look_at<T: Send + 'static>(
        &self,
        batch: &Batch,
        look: impl FnOnce(&Level, &Library) -> T + Send + 'static,
    ) -> Result<T, Faults> {
        let ((reply, answer), own) = (mpsc::channel(), batch.clone());
        _ = self.0[0].send(Box::new(move |worker| {
            _ = reply.send(worker.with_level(&own, |simulator, level| Ok(look(level, simulator.library()))));
        }));
        answer.recv().map_err(|_| Fault::new(&batch.mission.path, "a run broke down"))?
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
        for worker in self.0.iter().take(batch.runs as usize) {
            let job = job.clone();
            _ = worker.send(Box::new(move |worker| {
                if let Err(faults) =
                    worker.with_level(&job.batch, |simulator, level| job.work(simulator, level))
                {
                    _ = job.results.send(Err(faults));
                }
            }));
        }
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
    fn work(&self, simulator: &mut Simulator, level: &Level) -> Result<(), Faults> {
        let (batch, goes_on) = (&self.batch, || !self.stop.load(Relaxed));
        simulator.vet(level, &batch.setup)?;
        let start = Instant::now();
        while let Some(index) = Some(self.next.fetch_add(1, Relaxed)).filter(|index| *index < batch.runs) {
            let setup = Setup { seed: batch.setup.seed.wrapping_add(index), ..batch.setup.clone() };
            let report =
                simulator
                    .run_while(level, &setup, batch.time_limit_s.unwrap_or(level.timeout_s), |_| goes_on())?;
            if !goes_on() || self.results.send(Ok((index, report, start.elapsed()))).is_err() {
                break;
            }
        }
        Ok(())
    }
}
