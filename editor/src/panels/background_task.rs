use boresight::authoring::Faults;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, channel},
    },
    thread::{self, JoinHandle},
};

/// A long job on another thread, which says how it is getting on. Dropping it stops it.
pub struct BackgroundTask<T> {
    stop: Arc<AtomicBool>,
    news: Receiver<String>,
    /// The last that it said.
    pub progress: String,
    thread: Option<JoinHandle<Result<T, Faults>>>,
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// `job` is given the flag that stops it, and a way to say how it is getting on.
    pub fn start(
        job: impl FnOnce(&Arc<AtomicBool>, &dyn Fn(String)) -> Result<T, Faults> + Send + 'static,
    ) -> Self {
        let (stop, (say, news)) = (Arc::<AtomicBool>::default(), channel());
        let flag = stop.clone();
        let thread = thread::spawn(move || job(&flag, &|words| _ = say.send(words)));
        Self { stop, news, progress: "Starting".into(), thread: Some(thread) }
    }

    /// Takes in its progress, and gives its result, once, when it has ended.
    pub fn poll(&mut self) -> Option<Result<T, Faults>> {
        self.news.try_iter().last().into_iter().for_each(|words| self.progress = words);
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl<T> BackgroundTask<T> {
    pub fn cancel(&self) {
        self.stop.store(true, Relaxed);
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
