//! Missions from `generate`. They are built from the shipped pieces and aircraft.

use super::*;
use crate::{
    generate::{GeneratedMission, Heights, MissionKind, PIECES_FOLDER, Theatre},
    pilot::Difficulty,
    scripts::Mission,
    testing::{Scratch, shipped},
};
use std::collections::BTreeSet;
use strum::VariantArray;

/// Coarse rolling land, which is quick to lay a mission out on.
fn lowlands(height_m: f64) -> Option<Theatre> {
    let (heights, mut scene, mut rules) = (
        Heights::from_fn(40_000.0, 65, |x, z| height_m + 40.0 * (20.0 * x).sin() * (17.0 * z).cos()),
        empty_scene(),
        Mission::default(),
    );
    scene.graph.add_node(heights.to_node());
    rules.boundary_radius_m = 20_000.0;
    Some(Theatre { scene, heights, rules, title: None })
}

impl Harness {
    fn generate(
        &self,
        order: (MissionKind, u64),
        theatre: Option<Theatre>,
    ) -> Result<GeneratedMission, Faults> {
        GeneratedMission::new(order, theatre, (&self.data, self.simulator.library()), self.simulator.engine())
    }
}

fn file_of(mut mission: GeneratedMission) -> SceneFile {
    SceneFile::snapshot(&mut mission.scene, "new.rgs".as_ref()).unwrap()
}

#[test]
fn each_kind_from_the_shipped_pieces_passes_the_check_and_is_won_by_the_ace_and_not_by_the_dummy() {
    let mut harness = Harness::with(shipped());
    for kind in MissionKind::VARIANTS {
        let level = harness.simulator.load(&file_of(harness.generate((*kind, 1), None).unwrap())).unwrap();
        assert!(level.warnings.is_empty() && level.difficulties().contains(&Difficulty::Hard), "{kind}");
        let mut wins = |pilot: &str, seed| {
            let setup = Setup { seed, autopilot: Some(pilot.into()), ..Setup::default() };
            harness.simulator.run(&level, &setup, level.timeout_s).unwrap().verdict.outcome
                == Outcome::Success
        };
        assert!((1..=12).any(|seed| wins("ace", seed)) && !wins("dummy", 1), "{kind}: {}", level.briefing);
    }
}

#[test]
fn with_the_shipped_pieces_a_seed_always_gives_one_mission_and_other_seeds_give_other_jobs() {
    let mut harness = Harness::with(shipped());
    for kind in MissionKind::VARIANTS {
        let mut run = |seed| {
            let level = harness
                .simulator
                .load(&file_of(harness.generate((*kind, seed), lowlands(100.0)).unwrap()))
                .unwrap();
            harness.simulator.run(&level, &Setup::default(), 1.0).unwrap()
        };
        assert_eq!(run(1), run(1));
        // The names of places and the points of the compass are left out.
        let job = |report: RunReport| {
            let titles = report.objectives.into_iter().filter(|objective| objective.primary);
            Vec::from_iter(
                titles.map(|objective| Vec::from_iter(objective.title.split(' ').take(3)).join(" ")),
            )
        };
        let jobs = BTreeSet::from_iter((1..=10).map(&mut run).map(job));
        assert!(jobs.len() >= 3, "{kind}: {jobs:?}");
    }
}

/// The shipped data, with one piece in place of its pieces. `write` fills that.
fn with_own_piece(write: impl FnOnce(&mut MissionBuilder)) -> (Harness, Scratch) {
    let (scratch, mut scene) = (Scratch::of(shipped().path()), empty_scene());
    let folder = scratch.data.path().join(PIECES_FOLDER);
    std::fs::remove_dir_all(&folder).and_then(|()| std::fs::create_dir(&folder)).unwrap();
    write(&mut MissionBuilder { scene: &mut scene, player: GroupLink::default() });
    save_scene(&mut scene, &folder.join("mine.rgs")).unwrap();
    (Harness::with(scratch.data.clone()), scratch)
}

#[test]
fn among_shipped_aircraft_a_designers_own_piece_is_used_with_its_links_filled_and_its_heights_over_the_ground()
 {
    let (harness, _scratch) = with_own_piece(|piece| {
        piece.flight("Circus", Team::Red, "rookie", at(0.0, 1200.0, 0.0));
        let call = Step::Radio { speaker: "Circus".into(), text: "Got one.".into() };
        piece.once(
            "Boast",
            Condition::Destroyed { group: GroupLink::default(), percent: 25.0 },
            &[set("proud", true)],
        );
        piece.once("Say so", flag("proud"), &[call]);
    });
    let level = harness
        .simulator
        .load(&file_of(harness.generate((MissionKind::Sweep, 1), lowlands(900.0)).unwrap()))
        .unwrap();
    let seats = level.seats();
    let (circus, player) = (
        seats.iter().find(|seat| seat.name.starts_with("Circus")).unwrap(),
        seats.iter().find(|seat| seat.player).unwrap(),
    );
    assert!((level.ground.clearance_m(circus.position) - 1200.0).abs() < 30.0 && level.warnings.is_empty());
    let wanted = Condition::Destroyed { group: GroupLink(player.node), percent: 25.0 };
    assert!(level.story.conditions().any(|(_, condition)| *condition == wanted));
}

#[test]
fn among_shipped_aircraft_a_piece_that_cannot_be_used_and_the_lack_of_one_are_both_named() {
    let (harness, _scratch) = with_own_piece(|piece| {
        let flight = piece.flight("Lost", Team::Red, "rookie", at(0.0, 1200.0, 0.0));
        piece.spawn(flight).orders =
            vec![order(Task::FollowRoute { route: RouteLink::default() }, Engage::Freely)];
    });
    let words = harness.generate((MissionKind::Sweep, 1), lowlands(100.0)).err().unwrap().to_string();
    assert!(words.contains("mine.rgs") && words.contains("refers to a route that is not in it"), "{words}");
    assert!(words.contains("no piece in prefabs/pieces has a Red flight in the air"), "{words}");
}

#[test]
fn among_shipped_aircraft_a_piece_that_always_draws_a_warning_or_ends_the_mission_is_named_and_not_the_map() {
    let stalled: fn(&mut MissionBuilder) = |piece| {
        let flight = piece.flight("Slow", Team::Red, "rookie", at(0.0, 1200.0, 0.0));
        piece.spawn(flight).speed_mps = 30.0;
    };
    let ending: fn(&mut MissionBuilder) = |piece| piece.once("End", after(5.0), &[end(Ending::Success)]);
    for (write, cause) in [(stalled, "below its stall speed"), (ending, "ends the mission")] {
        let (harness, _scratch) = with_own_piece(write);
        let words = harness.generate((MissionKind::Sweep, 1), lowlands(100.0)).err().unwrap().to_string();
        assert!(words.contains("mine.rgs") && words.contains(cause) && !words.contains("map"), "{words}");
    }
}

#[test]
fn with_the_shipped_pieces_a_map_that_is_all_sea_is_refused() {
    let words = Harness::with(shipped())
        .generate((MissionKind::Raid, 1), lowlands(-100.0))
        .err()
        .unwrap()
        .to_string();
    assert!(words.contains("no raid fits on this map") && words.contains("no room for a runway"), "{words}");
}
