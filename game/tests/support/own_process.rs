//! Tests that need a process to themselves. The tests of each package take this file in.

use std::{env, process::Command, thread};

/// Runs the calling test again in a new process, as `prepare` sets that up, and fails if it does.
pub fn run_this_test_again(prepare: impl FnOnce(&mut Command)) {
    let mut command = Command::new(env::current_exe().unwrap());
    prepare(command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]));
    let output = command.output().unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"),
        "{}: {}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
}
