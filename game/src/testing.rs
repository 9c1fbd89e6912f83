//! What the tests of several folders share.

#[path = "../tests/support/frozen.rs"]
mod frozen;
#[path = "../tests/support/model_file.rs"]
pub mod model_file;
#[path = "../tests/support/mutation.rs"]
mod mutation;
#[cfg(target_os = "linux")]
#[path = "../tests/support/own_process.rs"]
mod own_process;
#[cfg(target_os = "linux")]
#[path = "../tests/support/screen.rs"]
pub mod screen;
#[path = "../tests/support/seeded.rs"]
mod seeded;

pub use frozen::*;
pub use mutation::fuzz;
#[cfg(target_os = "linux")]
pub use own_process::run_this_test_again;
pub use seeded::seeded;

use boresight_sim::{
    frame::Frame,
    scene::{SceneFile, route_engine_log},
    simulate::{Flight, Setup, Simulator, Skirmish},
};

/// The first frame of a real fight between this many fighters a side.
pub fn opening_frame(count: u32) -> Frame {
    route_engine_log();
    let mut simulator = Simulator::new(&frozen(), &library().into()).unwrap();
    let level =
        simulator.load(&SceneFile::read(&frozen().mission("duel".as_ref()).unwrap()).unwrap()).unwrap();
    let side = vec![Flight { count, aircraft: "fighter".into(), pilot: "veteran".into() }];
    let skirmish = Skirmish { blue: side.clone(), red: side, ..Skirmish::default() };
    simulator.start(&level, &Setup { skirmish: Some(skirmish), ..Setup::default() }).unwrap();
    simulator.step(None);
    simulator.frame()
}
