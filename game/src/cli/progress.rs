//! Shows how a long command is getting on, and lets Ctrl-C stop it.

use indicatif::{ProgressBar, ProgressStyle};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

/// With no terminal, a line of progress is printed this often.
const LINE_EVERY: Duration = Duration::from_secs(5);

/// A second Ctrl-C does not wait.
pub fn stop_on_ctrl_c() -> Arc<AtomicBool> {
    let stop = Arc::new(AtomicBool::new(false));
    let flag = stop.clone();
    _ = ctrlc::set_handler(move || {
        if flag.swap(true, Relaxed) {
            std::process::exit(super::INTERRUPTED.into())
        }
    });
    stop
}

/// It shows only on a terminal, and not on one that the JSON goes to.
pub fn progress_bar(runs: u64, json: bool) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} runs, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = if json && std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(runs).with_style(style)
    };
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}

/// The latest word of a job that has no known length, on standard error. It is gone when this is dropped.
pub struct ProgressLine {
    bar: ProgressBar,
    printed_at: Instant,
}

impl ProgressLine {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{elapsed} {wide_msg}")
            .unwrap_or_else(|_| ProgressStyle::default_spinner());
        let bar =
            ProgressBar::new_spinner().with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
        Self { bar, printed_at: Instant::now() }
    }

    pub fn say(&mut self, words: String) {
        if !self.bar.is_hidden() {
            self.bar.set_message(words);
        } else if self.printed_at.elapsed() > LINE_EVERY {
            self.printed_at = Instant::now();
            eprintln!("{words}");
        }
    }
}
