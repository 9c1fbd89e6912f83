//! The only tests that fly `data` itself. Each failure names the file to look at.

use super::*;
use crate::{stats::Campaign, testing::shipped};

/// How many of `runs` a pilot wins, and the files that decide it.
fn wins(pool: &Pool, name: &str, pilot: &str, runs: u64) -> (usize, String) {
    let setup = Setup { seed: 1, autopilot: Some(pilot.into()), ..Setup::default() };
    let mission = SceneFile::read(&shipped().mission(name.as_ref()).unwrap()).unwrap();
    let library = Arc::new(Library::load(&shipped()).unwrap_or_else(|faults| panic!("{faults}")));
    let reports = flown_by(pool, &Batch { library, mission, setup, runs, time_limit_s: None });
    let wins = reports.iter().filter(|run| run.verdict.outcome == Outcome::Success).count();
    let files = std::collections::BTreeSet::from_iter(reports[0].aircraft.iter().flat_map(|one| {
        [format!("data/aircraft/{}.ron", one.aircraft), format!("data/pilots/{}.ron", one.pilot)]
    }));
    let files = Vec::from_iter(files).join(", ");
    (
        wins,
        format!(
            "`{pilot}` wins {wins} of {runs}. Look at data/missions/{name}.rgs, {files} and their weapons"
        ),
    )
}

#[test]
fn the_shipped_campaign_is_won_by_the_ace_and_not_by_the_dummy() {
    route_engine_log();
    let pool = Pool::new(&shipped(), 2);
    for name in Campaign::of(&shipped()).unwrap_or_else(|fault| panic!("{fault}")).missions {
        let (ace, advice) = wins(&pool, &name, "ace", 40);
        assert!(ace >= 20, "too hard: {advice}");
        let (dummy, advice) = wins(&pool, &name, "dummy", 10);
        assert!(dummy <= 1, "too easy: {advice}");
    }
}

#[test]
fn the_shipped_landings_are_flown_by_otto() {
    route_engine_log();
    let pool = Pool::new(&shipped(), 2);
    for name in ["circuit", "shuttle-final", "shuttle-approach", "shuttle-entry", "shuttle-storm"] {
        let (otto, advice) = wins(&pool, name, "otto", 2);
        assert!(otto == 2, "{advice}");
    }
}
