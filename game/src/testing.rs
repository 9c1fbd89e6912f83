//! What the tests of several layers share.

use crate::{
    files::DataFolder,
    frame::Frame,
    scene::{SceneFile, route_engine_log},
    simulate::{Flight, Setup, Simulator, Skirmish},
    stats::{AircraftStats, Library},
    world::{AircraftId, Contact, Team, geometry::Vec3},
};
use proptest::test_runner::{Config, RngSeed};
use std::{fs, path::Path};
use tempfile::TempDir;

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The data of the first release, which never changes. Tuning `data` therefore breaks no test that uses this.
pub fn frozen() -> DataFolder {
    DataFolder::find(Some(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1/data"))).unwrap()
}

/// The data that designers tune. Only tests with `shipped` in their names use it.
pub fn shipped() -> DataFolder {
    DataFolder::find(Some(&Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"))).unwrap()
}

pub fn library() -> Library {
    Library::load(&frozen()).unwrap()
}

pub fn aircraft(name: &str) -> AircraftStats {
    AircraftStats::clone(library().aircraft(name).unwrap())
}

pub fn fighter() -> AircraftStats {
    aircraft("fighter")
}

/// An enemy with a hit radius of 4 m.
pub fn contact(position: Vec3, velocity: Vec3) -> Contact {
    Contact { id: AircraftId(1), team: Team::Red, position, velocity, radius_m: 4.0, ..Contact::default() }
}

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

/// A copy of the frozen data for a test to change.
pub struct Scratch {
    pub data: DataFolder,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for entry in fyrox::walkdir::WalkDir::new(frozen().path()).min_depth(1).into_iter().flatten() {
            let copy = folder.path().join(entry.path().strip_prefix(frozen().path()).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir(copy)
            } else {
                fs::copy(entry.path(), copy).map(drop)
            }
            .unwrap();
        }
        Self { data: DataFolder::find(Some(folder.path())).unwrap(), _folder: folder }
    }

    /// Replaces the first `old` in `file`, and returns the line that it was on.
    pub fn edit(&self, file: &str, old: &str, new: &str) -> usize {
        let path = self.data.path().join(file);
        let text = fs::read_to_string(&path).unwrap();
        fs::write(path, text.replacen(old, new, 1)).unwrap();
        1 + text[..text.find(old).expect(old)].matches('\n').count()
    }
}
