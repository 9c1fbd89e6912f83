//! A bundle that was dropped on the window. It plays in a game of its own, since an engine has one data folder for life.

use boresight_sim::files::{DataFolder, Fault};
use std::{
    io,
    path::{Path, PathBuf},
    process::{Command, Output},
    thread::{self, JoinHandle},
};

pub struct GuestGame {
    bundle: PathBuf,
    /// It is taken when the game has ended.
    running: Option<JoinHandle<io::Result<Output>>>,
}

impl GuestGame {
    pub fn start(bundle: &Path, data: &DataFolder) -> Self {
        let (file, data) = (bundle.to_owned(), data.path().to_owned());
        let play = move || {
            Command::new(std::env::current_exe()?)
                .arg("--data")
                .arg(data)
                .args(["play", "--"])
                .arg(file)
                .output()
        };
        Self { bundle: bundle.into(), running: Some(thread::spawn(play)) }
    }

    /// Once it has ended, whether it could be played.
    pub fn ending(&mut self) -> Option<Result<(), Fault>> {
        let cause = match self.running.take_if(|running| running.is_finished())?.join().ok()? {
            Ok(output) if output.status.success() => return Some(Ok(())),
            Ok(output) => {
                let said = String::from_utf8_lossy(&output.stderr);
                said.lines().find(|line| !line.starts_with("warning")).unwrap_or_default().to_owned()
            }
            Err(error) => error.to_string(),
        };
        Some(Err(Fault::new(&self.bundle, format!("it did not play. {cause}"))))
    }
}
