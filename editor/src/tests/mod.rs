//! A designer's jobs, done in the real editor.

mod balance;
mod dam_raid;
mod dialogs;
mod driver;
mod editor_process;
mod importing;
mod loading;
mod map;
mod missions;
mod saving;
mod scenery;
mod sites;
mod story;
mod tuning;

#[path = "../../../game/tests/support/model_file.rs"]
mod model_file;
#[path = "../../../game/tests/support/own_process.rs"]
mod own_process;
#[cfg(target_os = "linux")]
#[path = "../../../game/tests/support/screen.rs"]
mod screen;
#[cfg(target_os = "linux")]
mod window;
