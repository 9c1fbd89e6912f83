use super::*;
use crate::{
    flight::Controls,
    frame::{AircraftFrame, Fate},
    pilot::Action,
    testing::Scratch,
    world::geometry::{FORWARD, RIGHT, UP},
};

const HIGH: Vec3 = Vec3::new(0.0, 3500.0, 0.0);
/// An enemy that is too far off to matter.
const BYSTANDER: Start =
    Start(Team::Red, "orbiter", Vec3::new(6000.0, 12_000.0, 0.0), Vec3::new(0.0, 0.0, 220.0));
/// The first place in a vic of wingmen: 40 m right and 40 m back.
const SLOT: Vec3 = Vec3::new(-40.0, 0.0, -40.0);

fn off_slot_m(leader: &AircraftFrame, wingman: &AircraftFrame) -> f64 {
    (wingman.state.position - leader.state.position - facing(leader.state.velocity) * SLOT).norm()
}

fn never_slides(frames: &[Frame], id: usize) -> bool {
    frames
        .iter()
        .map(|frame| &frame.aircraft[id].state)
        .all(|state| state.nose().angle(&state.velocity).to_degrees() < 24.0 && state.speed_mps() > 70.0)
}

#[test]
fn a_wingman_holds_its_slot_in_a_turn_of_3_g_and_banks_with_its_leader() {
    for bank in ["70.6", "-70.6"] {
        let scratch = Scratch::new();
        scratch.edit("pilots/orbiter.ron", "bank_deg: 45", &format!("bank_deg: {bank}"));
        let mut harness = Harness::with(scratch.data.clone());
        harness.start(&[
            Start(Team::Blue, "orbiter", HIGH, FORWARD * 220.0),
            Start(Team::Blue, "wingman", HIGH + SLOT, FORWARD * 220.0),
            BYSTANDER,
        ]);
        let frames = harness.fly(60.0, |_| None);
        let worst_m =
            frames.iter().map(|frame| off_slot_m(&frame.aircraft[0], &frame.aircraft[1])).fold(0.0, f64::max);
        let [leader, wingman] = [0, 1].map(|id| frames[1800].aircraft[id].state);
        assert!(
            (leader.load_g - 3.0).abs() < 0.1 && leader.canopy().angle(&wingman.canopy()).to_degrees() < 5.0,
            "{leader:?}"
        );
        assert!(worst_m < 15.0, "{worst_m} m at a bank of {bank}");
    }
}

#[test]
fn a_wingman_joins_from_anywhere_nose_first() {
    let (mut harness, lead) = (Harness::new(), HIGH - FORWARD * 9000.0);
    for (offset, course) in [
        (FORWARD * 4000.0 + RIGHT * 100.0, -FORWARD),
        (FORWARD * -3000.0, -FORWARD),
        (RIGHT * -3000.0 + UP * 2000.0, RIGHT),
        (FORWARD * 1500.0, FORWARD),
    ] {
        harness.start(&[
            Start(Team::Blue, "dummy", lead, FORWARD * 170.0),
            Start(Team::Blue, "wingman", lead + offset, course * 220.0),
            BYSTANDER,
        ]);
        let frames = harness.fly(130.0, |_| None);
        let last = &frames.last().unwrap().aircraft;
        assert!(
            off_slot_m(&last[0], &last[1]) < 5.0 && never_slides(&frames, 1),
            "{} m from {offset:?}",
            off_slot_m(&last[0], &last[1])
        );
    }
}

#[test]
fn head_on_to_its_target_a_wingman_turns_round_instead_of_flying_backwards() {
    let scratch = Scratch::new();
    scratch.edit("weapons/cannon.ron", "damage: 10", "damage: 0");
    scratch.edit("weapons/heatseeker.ron", "damage: 50", "damage: 0");
    let mut harness = Harness::with(scratch.data.clone());
    harness.start(&[
        Start(Team::Blue, "wingman", HIGH + FORWARD * 4000.0, FORWARD * 220.0),
        Start(Team::Red, "dummy", HIGH + FORWARD * 7000.0, FORWARD * -180.0),
    ]);
    let frames = harness.fly(90.0, |_| None);
    let [own, target] = [0, 1].map(|id| frames.last().unwrap().aircraft[id].state);
    assert!(never_slides(&frames, 0) && own.course().dot(&target.course()) > 0.99);
    assert!(((own.position - target.position).norm() - 300.0).abs() < 30.0, "{own:?} {target:?}");
}

#[test]
fn a_spawns_flight_keeps_formation_and_the_next_in_line_takes_over() {
    let mut harness = Harness::new();
    let level = harness.edited(|scene| {
        let [blue, red] = spawns(scene)[..] else { panic!() };
        scene.graph[red].set_position_xyz(0.0, 9000.0, 14_000.0);
        scene.graph[red].try_get_script_mut::<Spawn>().unwrap().pilot.0 = "dummy".into();
        scene.graph[blue].set_position_xyz(13_000.0, 60.0, -5000.0);
        let spawn = scene.graph[blue].try_get_script_mut::<Spawn>().unwrap();
        (spawn.count, spawn.spacing_m, spawn.pilot.0) = (3, 60.0, "wingman".into());
    });
    harness.simulator.start(&level.unwrap(), &Setup::default()).unwrap();
    harness.simulator.step(None);
    let dive =
        PlayerInput { controls: Controls { pitch: -1.0, ..Controls::default() }, ..PlayerInput::default() };
    let frames = harness.fly(40.0, |_| Some(dive));
    let leaders = |frame: &Frame| [1, 2].map(|id| frame.aircraft[id].leader.unwrap().0);
    let last = frames.last().unwrap();
    assert_eq!(
        (last.aircraft[0].score.fate, leaders(&frames[0]), leaders(last)),
        (Fate::Crashed, [0, 0], [1, 1])
    );
    assert_eq!(last.aircraft[2].thought.as_ref().unwrap().doing, "in formation");
}

#[test]
fn wingmen_who_cover_their_leader_share_out_its_attackers() {
    let mut harness = Harness::new();
    let blue = [("dummy", 0.0), ("wingman", 1.0), ("wingman", 2.0)]
        .map(|(pilot, place)| Start(Team::Blue, pilot, HIGH + SLOT * place, FORWARD * 200.0));
    let red =
        [1500.0, 2500.0].map(|aside_m| Start(Team::Red, "dummy", HIGH + RIGHT * aside_m, FORWARD * 200.0));
    harness.start(&[&blue[..], &red].concat());
    let frame = harness.last_frame(0.5);
    assert_eq!([1, 2].map(|id| frame.aircraft[id].controls.target.unwrap().0), [3, 4]);
}

#[test]
fn the_players_four_orders_are_obeyed() {
    let mut harness = Harness::new();
    let enemy = |offset: Vec3| Start(Team::Red, "dummy", HIGH + offset, FORWARD * 200.0);
    let [leader, wingman] = [("veteran", HIGH), ("wingman", HIGH + SLOT)]
        .map(|(pilot, place)| Start(Team::Blue, pilot, place, FORWARD * 200.0));
    for (nearest_m, [cover, engage]) in [(2500.0, [Some(2), Some(2)]), (6000.0, [None, Some(2)])] {
        harness.start(&[leader, wingman, enemy(RIGHT * nearest_m), enemy(RIGHT * -9000.0)]);
        let mut target_after = |taps: &[Action]| {
            harness.fly(0.02, |_| {
                Some(PlayerInput { taps: taps.iter().copied().collect(), ..PlayerInput::default() })
            });
            harness.fly(0.1, |_| Some(PlayerInput::default())).pop().unwrap().aircraft[1]
                .controls
                .target
                .map(|id| id.0)
        };
        assert_eq!(target_after(&[]), cover);
        assert_eq!(target_after(&[Action::FormUp]), None);
        assert_eq!(target_after(&[Action::AttackMyTarget, Action::NextTarget]), Some(3));
        assert_eq!(target_after(&[Action::CoverMe]), cover);
        assert_eq!(target_after(&[Action::EngageFreely]), engage);
    }
}
