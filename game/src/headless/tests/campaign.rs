use super::*;
use crate::stats::Campaign;

#[test]
fn every_mission_of_the_campaign_is_clean_and_is_won_by_the_ace_and_not_by_the_dummy() {
    let range = Range::new();
    let library = Arc::new(Library::load(&range.data).unwrap());
    let pool = Pool::new(&range.data, 2);
    for name in Campaign::of(&range.data).unwrap().missions {
        let mission = SceneFile::read(&range.data.mission(name.as_ref()).unwrap()).unwrap();
        assert_eq!(range.simulator.load(&mission).unwrap().warnings, [], "{name}");
        let wins = |pilot: &str, runs| {
            let setup = Setup { seed: 1, autopilot: Some(pilot.into()), ..Setup::default() };
            let batch =
                Batch { library: library.clone(), mission: mission.clone(), setup, runs, time_limit_s: None };
            flown_by(&pool, &batch).iter().filter(|run| run.verdict.outcome == Outcome::Success).count()
        };
        let (ace, dummy) = (wins("ace", 40), wins("dummy", 10));
        assert!(ace >= 20 && dummy <= 1, "{name}: {ace} of 40, and {dummy} of 10");
    }
}
