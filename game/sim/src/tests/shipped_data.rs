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

fn missions_in(file: &str) -> Vec<String> {
    Campaign::read(&shipped().path().join(file), &shipped())
        .unwrap_or_else(|fault| panic!("{fault}"))
        .missions
}

#[test]
fn the_shipped_first_sorties_are_won_by_the_ace_and_not_by_the_dummy() {
    route_engine_log();
    let pool = Pool::new(&shipped(), 2);
    for name in missions_in("campaigns/first-sorties.ron") {
        let (ace, advice) = wins(&pool, &name, "ace", 40);
        assert!(ace >= 20, "too hard: {advice}");
        let (dummy, advice) = wins(&pool, &name, "dummy", 10);
        assert!(dummy <= 1, "too easy: {advice}");
    }
}

/// They are long, so each is flown only until it has been won.
#[test]
fn the_shipped_wars_can_be_won_by_the_ace_and_not_by_the_dummy() {
    route_engine_log();
    let pool = Pool::new(&shipped(), 2);
    for name in [Campaign::FILE, "campaigns/harvest-war.ron"].map(missions_in).concat() {
        assert!(
            [2, 10].into_iter().any(|runs| wins(&pool, &name, "ace", runs).0 > 0),
            "`ace` never wins {name}"
        );
        let (dummy, advice) = wins(&pool, &name, "dummy", 2);
        assert!(dummy == 0, "too easy: {advice}");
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
