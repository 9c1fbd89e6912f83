//! Easy and Hard, why a mission is lost, and the search for a fair one.

use super::*;
use crate::{
    balance::{Proposal, Tally, balance_to, causes_of, rank_enemies, targets_around},
    pilot::Difficulty,
    stats::WeaponKind,
    story::{Adjustment, PilotName, SearchBound, Skill},
};
use std::sync::atomic::AtomicBool;

fn batch_of(level: &Level, harness: &Harness, runs: u64) -> Batch {
    let (library, setup) =
        (Arc::new(harness.simulator.library().clone()), Setup { seed: 1, ..Setup::default() });
    Batch { library, mission: level.file.clone(), setup, runs, time_limit_s: None }
}

fn tally_of(pool: &Pool, batch: &Batch) -> Tally {
    let mut tally = Tally::default();
    flown_by(pool, batch).iter().for_each(|run| tally.add(run));
    tally
}

/// Bandits that come in waves when a trigger says, and a time limit.
fn fight(mission: &mut MissionBuilder) -> (GroupLink, ObjectiveLink, Handle<Node>) {
    let group = mission.flight("Bandits", Team::Red, "veteran", at(0.0, 5000.0, -13_000.0));
    mission.spawn(group).waves.waits = true;
    let actions = vec![Step::Wait { seconds: 4.0 }, Step::Spawn { group }];
    let trigger = mission.add(
        "Launch",
        Trigger { conditions: vec![after(1.0)], actions, ..Trigger::default() },
        Vec3::zeros(),
    );
    (group, mission.objective("Last", Aim::Survive, 20.0), trigger)
}

#[test]
fn hard_is_the_same_run_as_a_mission_built_with_its_changes_and_normal_is_the_mission_as_built() {
    let mut harness = Harness::new();
    let held = harness.try_story(|mission| {
        let (group, objective, trigger) = fight(mission);
        mission.spawn(group).balancing.hard = vec![
            Adjustment::Size { count: 3 },
            Adjustment::Pilot { pilot: PilotName("ace".into()) },
            Adjustment::Override { change: Override::Unarmed },
        ];
        mission.script::<Objective>(objective.0).balancing.hard =
            vec![Adjustment::TimeLimit { seconds: 12.0 }];
        mission.script::<Trigger>(trigger).balancing.hard = vec![Adjustment::Delay { seconds: 2.0 }];
    });
    let built = harness.try_story(|mission| {
        let (group, objective, trigger) = fight(mission);
        let spawn = mission.spawn(group);
        (spawn.count, spawn.pilot.0, spawn.overrides) = (3, "ace".into(), vec![Override::Unarmed]);
        mission.script::<Objective>(objective.0).time_limit_s = 12.0;
        mission.script::<Trigger>(trigger).actions[0] = Step::Wait { seconds: 2.0 };
    });
    let [held, built, plain] =
        [held, built, harness.try_story(|mission| _ = fight(mission))].map(Result::unwrap);
    let on = |difficulty| Setup { difficulty, ..Setup::default() };
    assert_eq!(held.difficulties(), [Difficulty::Normal, Difficulty::Hard]);
    let lack = harness.simulator.vet(&held, &on(Difficulty::Easy)).unwrap();
    assert!(lack.iter().any(|warning| warning.cause.contains("no changes for Easy")), "{lack:?}");
    let mut run = |level, difficulty| harness.simulator.run(level, &on(difficulty), 30.0).unwrap();
    let hard = run(&held, Difficulty::Hard);
    assert_eq!((hard.aircraft.len(), hard.verdict.seconds), (4, 12.0));
    assert_eq!(hard, run(&built, Difficulty::Normal));
    assert_eq!(run(&held, Difficulty::Normal), run(&plain, Difficulty::Normal));
}

#[test]
fn the_check_names_what_is_wrong_only_on_one_difficulty() {
    let harness = Harness::new();
    let faults = harness.try_story(|mission| {
        let group = fight(mission).0;
        let balancing = &mut mission.spawn(group).balancing;
        balancing.hard = vec![Adjustment::Pilot { pilot: PilotName("nobody".into()) }];
        balancing.easy = vec![Adjustment::TimeLimit { seconds: 5.0 }];
        balancing.bounds = vec![SearchBound::Size { least: 4, most: 2 }];
    });
    let words = faults.err().unwrap().to_string();
    for wanted in ["on Hard, no pilot", "on Easy, it is given a time limit", "bound on size"] {
        assert!(words.contains(wanted), "{wanted}: {words}");
    }
}

/// The player flies straight over two guns, 300 m up, to a zone beyond them. Two more guns are out of reach.
fn over_the_guns(mission: &mut MissionBuilder, time_limit_s: f32) -> GroupLink {
    mission.shape_ground(|_, _| 100.0);
    mission.scene.graph[mission.player.0].set_position(at(0.0, 400.0, -3000.0).cast());
    mission.spawn(mission.player).overrides = vec![Override::Health { percent: 5.0 }];
    let zone = mission.zone(Shape::Cylinder, 500.0, at(0.0, 0.0, 4000.0));
    mission.objective("Cross", Aim::Gates { gates: vec![zone] }, time_limit_s);
    let [_, near] = [("Far flak", 9000.0), ("Flak", 100.0)].map(|(name, east)| {
        let group = mission.units("flak-gun", at(east, 100.0, 0.0));
        mission.scene.graph[group.0].set_name(name);
        mission.script::<SurfaceGroup>(group.0).count = 2;
        group
    });
    near
}

#[test]
fn the_report_says_who_shot_whom_with_what_and_where_and_ranks_the_group_that_did_first() {
    let harness = Harness::new();
    let (level, pool) =
        (harness.try_story(|mission| _ = over_the_guns(mission, 0.0)).unwrap(), Pool::new(&harness.data, 2));
    let batch = batch_of(&level, &harness, 12);
    let tally = tally_of(&pool, &batch);
    let cause = &causes_of(&tally)[0];
    assert!(cause.words.starts_with("Flak shot down 12 of Player with guns near Flak, about "), "{cause:?}");
    assert_eq!((cause.runs, cause.first_seed), (12, 1));
    let ranking = rank_enemies(&pool, (&batch, &tally), &Arc::default(), |_, _| ()).unwrap();
    assert_eq!(
        Vec::from_iter(ranking.iter().map(ToString::to_string)),
        ["Without Flak: 0% → 100% (+100 points)", "Without Far flak: 0% → 0% (+0 points)"]
    );
}

#[test]
fn the_report_says_which_objective_ran_out_of_time() {
    let (mut harness, mut tally) = (Harness::new(), Tally::default());
    tally.add(&harness.report_of(10.0, |mission| _ = over_the_guns(mission, 2.0)));
    assert!(matches!(&causes_of(&tally)[..], [cause] if cause.words.starts_with("Time ran out for “")));
}

#[test]
fn a_group_that_is_left_out_counts_as_destroyed_only_once_it_would_have_come() {
    let mut harness = Harness::new();
    let mut bandits = GroupLink::default();
    let level = harness.try_story(|mission| {
        let (group, objective, _) = fight(mission);
        mission.script::<Objective>(objective.0).aim = Aim::Destroy { group, percent: 100.0 };
        bandits = group;
    });
    let setup = Setup { left_out: Some(bandits.0), ..Setup::default() };
    let verdict = harness.simulator.run(&level.unwrap(), &setup, 30.0).unwrap().verdict;
    assert!(verdict.outcome == Outcome::Success && (5.0..5.2).contains(&verdict.seconds), "{verdict:?}");
}

#[test]
fn a_better_crew_hits_more() {
    let mut harness = Harness::new();
    let hits = [Skill::Rookie, Skill::Veteran, Skill::Ace].map(|skill| {
        let level = harness.try_story(|mission| {
            let guns = over_the_guns(mission, 0.0);
            mission.script::<SurfaceGroup>(guns.0).skill = skill;
            mission.spawn(mission.player).overrides = vec![Override::Health { percent: 10_000.0 }];
        });
        let level = level.unwrap();
        let runs = (0..20)
            .map(|seed| harness.simulator.run(&level, &Setup { seed, ..Setup::default() }, 40.0).unwrap());
        runs.flat_map(|run| run.units).map(|unit| unit.shots[WeaponKind::Gun].hit).sum::<u32>()
    });
    assert!(hits[0] < hits[1] && hits[1] < hits[2], "{hits:?}");
}

/// The player flies at 200 m/s to a wide zone, from anywhere between 3 and 9 km short of it, in 60 s.
fn race(harness: &Harness, write: impl FnOnce(&mut Objective)) -> Batch {
    let level = harness.try_story(|mission| {
        mission.spawn(mission.player).scatter_m = 3000.0;
        let zone = mission.zone(Shape::Cylinder, 50_000.0, at(0.0, 0.0, 46_000.0));
        let objective = mission.objective("Race", Aim::Gates { gates: vec![zone] }, 60.0);
        write(mission.script(objective.0));
    });
    batch_of(&level.unwrap(), harness, 0)
}

fn search(target: f64, pool: &Pool, batch: &Batch) -> Proposal {
    balance_to(target, (pool, batch), &Arc::default(), &mut |_| ()).unwrap().unwrap()
}

#[test]
fn the_search_finds_the_time_limit_that_half_of_the_starts_can_meet_on_any_number_of_threads() {
    let harness = Harness::new();
    let (batch, pool) = (race(&harness, |_| ()), Pool::new(&harness.data, 2));
    let batch = Batch { setup: Setup { difficulty: Difficulty::Hard, ..batch.setup.clone() }, ..batch };
    let proposal = search(0.5, &pool, &batch);
    // The middle start is 6 km out, which is 30 s.
    assert_eq!(
        (&proposal.changes[..], &proposal.shortfall),
        (&["Race: time limit 60 → 30 s".to_owned()][..], &None)
    );
    assert!(proposal.to_string().starts_with("Race: time limit 60 → 30 s. 100% → "), "{proposal}");
    assert!(proposal.after.runs()[0].seed > proposal.runs);
    assert_eq!(search(0.5, &Pool::new(&harness.data, 1), &batch).after, proposal.after);

    let mut scene = batch.mission.load(harness.simulator.engine()).unwrap();
    proposal.carry_out(&mut scene.graph);
    let mission = SceneFile::snapshot(&mut scene, "fair.rgs".as_ref()).unwrap();
    let setup =
        Setup { seed: proposal.after.runs()[0].seed, difficulty: Difficulty::Hard, ..Setup::default() };
    assert_eq!(tally_of(&pool, &Batch { mission, setup, runs: 200, ..batch }), proposal.after);
}

#[test]
fn the_search_keeps_to_locks_and_bounds_and_says_that_they_held_it_back() {
    let harness = Harness::new();
    let pool = Pool::new(&harness.data, 2);
    let locked = search(0.5, &pool, &race(&harness, |objective| objective.balancing.locked = true));
    assert!(
        locked.changes.is_empty() && locked.miss().unwrap().contains("Locked or bounded: Race."),
        "{locked}"
    );
    let bound = SearchBound::Seconds { least: 35.0, most: 100.0 };
    let bounded = search(0.3, &pool, &race(&harness, |objective| objective.balancing.bounds = vec![bound]));
    assert_eq!(bounded.changes, ["Race: time limit 60 → 35 s"]);
    assert!(bounded.miss().unwrap().contains("hard enough"), "{:?}", bounded.miss());
}

#[test]
fn filling_in_hard_keeps_what_a_locked_node_has_for_it_and_says_what_else_it_replaces() {
    let harness = Harness::new();
    let (pool, by_hand) = (Pool::new(&harness.data, 2), [Adjustment::TimeLimit { seconds: 31.0 }]);
    for locked in [true, false] {
        let mut batch =
            race(&harness, |own| (own.balancing.locked, own.balancing.hard) = (locked, by_hand.to_vec()));
        batch.setup.difficulty = Difficulty::Hard;
        let (proposal, mut scene) =
            (search(0.55, &pool, &batch), batch.mission.load(harness.simulator.engine()).unwrap());
        proposal.carry_out(&mut scene.graph);
        assert_eq!(alterations_for(&scene.graph, Difficulty::Hard)[0].adjustment == by_hand[0], locked);
        assert_eq!(proposal.notes().contains(&"This replaces what Hard had for Race.".into()), !locked);
        assert!(proposal.after.rate()[0] < 0.7, "{proposal}");
    }
}

#[test]
fn the_search_does_not_make_a_mission_hard_by_making_it_outlast_the_timeout() {
    let harness = Harness::new();
    let level = harness.try_story(|mission| {
        mission.rules().timeout_s = 10.5;
        mission.objective("Last", Aim::Survive, 10.0);
    });
    let proposal = search(0.0, &Pool::new(&harness.data, 2), &batch_of(&level.unwrap(), &harness, 0));
    assert!(proposal.shortfall.is_some() && proposal.after.count(Outcome::Timeout) == 0, "{proposal}");
}

#[test]
fn a_search_that_is_stopped_gives_nothing() {
    let (harness, stop) = (Harness::new(), Arc::new(AtomicBool::new(false)));
    let (pool, batch) = (Pool::new(&harness.data, 2), race(&harness, |_| ()));
    let stop_at_once = &mut |_: &str| stop.store(true, std::sync::atomic::Ordering::Relaxed);
    assert!(balance_to(0.5, (&pool, &batch), &stop, stop_at_once).unwrap().is_none());
}

#[test]
fn easy_has_three_times_the_odds_of_normal_and_hard_a_third() {
    assert_eq!([0.5, 0.75, 0.0].map(targets_around), [[0.75, 0.25], [0.9, 0.5], [0.15, 0.05]]);
}

#[test]
fn the_search_tries_changes_on_a_mission_with_obstacles() {
    let (harness, stop) = (Harness::new(), Arc::new(AtomicBool::new(false)));
    let canyon = SceneFile::read(&harness.data.mission("canyon".as_ref()).unwrap()).unwrap();
    let level = harness.simulator.load(&canyon).unwrap();
    let batch = Batch { time_limit_s: Some(1.0), ..batch_of(&level, &harness, 0) };
    let stop_at_a_change =
        &mut |words: &str| _ = stop.fetch_or(words.contains('→'), std::sync::atomic::Ordering::Relaxed);
    assert!(
        balance_to(0.5, (&Pool::new(&harness.data, 2), &batch), &stop, stop_at_a_change).unwrap().is_none()
    );
}
