//! A designer's cockpit, worked by hands whose poses are written down.

use super::{legend::lamp_light, library::BUILT_IN, *};
use crate::{
    input::{Action, GripInput},
    testing::opening_frame,
    view::{
        camera::Viewpoint,
        canvas::{Picture, Point},
    },
};
use boresight_sim::{
    frame::Frame,
    scene::{CockpitPart, DialKind, LampKind, LeverKind},
    story::{Health, System},
    world::geometry::{FORWARD, RIGHT, UP, Vec3, facing},
};
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        pivot::PivotBuilder,
    },
};

const STICK: Vec3 = Vec3::new(0.0, -0.8, 0.4);
const THROTTLE: Vec3 = Vec3::new(0.3, -0.6, 0.3);
const GEAR: Vec3 = Vec3::new(0.3, -0.4, 0.6);
const FLAPS: Vec3 = Vec3::new(-0.3, -0.6, 0.3);
const SWITCH: Vec3 = Vec3::new(-0.3, -0.3, 0.6);

/// Each lever is a rod from its node, 0.2 m long. The gear's points at the pilot.
fn home_made() -> Cockpit {
    let mut graph = Graph::new();
    for (name, place, rod) in [
        ("Stick.001", STICK, UP * 0.2),
        ("throttle", THROTTLE, UP * 0.2),
        ("Lever Gear", GEAR, FORWARD * -0.2),
        ("lever_flaps", FLAPS, UP * 0.2),
        ("switch_c", SWITCH, FORWARD * -0.02),
    ] {
        let shape = Matrix4::new_translation(&(rod * 0.5))
            * Matrix4::new_nonuniform_scaling(&rod.abs().sup(&Vec3::repeat(0.02)));
        let surface =
            SurfaceBuilder::new(SurfaceResource::new_embedded(SurfaceData::make_cube(shape.cast()))).build();
        let node = MeshBuilder::new(BaseBuilder::new().with_name(name))
            .with_surfaces(vec![surface])
            .build(&mut graph);
        graph[node].set_position(place.cast());
    }
    let (stick, button) = (
        graph.find_by_name_from_root("Stick.001").unwrap().0,
        PivotBuilder::new(BaseBuilder::new().with_name("button_flare")).build(&mut graph),
    );
    graph.link_nodes(button, stick);
    graph[button].local_transform_mut().set_position(Vector3::y() * 0.2).set_scale(Vector3::repeat(0.01));
    Cockpit::of(&graph)
}

struct Bench {
    cockpit: Cockpit,
    frame: Frame,
    grips: Grips,
}

impl Bench {
    /// With every control in the middle, and the gear up.
    fn new() -> Self {
        let mut frame = opening_frame(1);
        frame.aircraft[0].controls = boresight_sim::flight::Controls { throttle: 0.5, ..Default::default() };
        Self { cockpit: home_made(), frame, grips: Grips::default() }
    }

    fn follow(&mut self, pose: Viewpoint, is_hand: bool, is_closed: bool) -> GripInput {
        let mut input = GripInput::default();
        self.grips.follow(
            HandReach { pose, is_hand, is_closed },
            &self.cockpit,
            (&self.frame, &self.frame.aircraft[0]),
            &mut input,
        );
        input
    }

    fn hand(&mut self, position: Vec3, is_closed: bool) -> GripInput {
        self.follow(Viewpoint { position, ..Viewpoint::default() }, true, is_closed)
    }

    fn mouse(&mut self, toward: Vec3, is_closed: bool) -> GripInput {
        self.follow(Viewpoint { orientation: facing(toward), ..Viewpoint::default() }, false, is_closed)
    }
}

/// A rod of 0.2 m is held 0.17 m from its pivot.
const HELD_M: f64 = 0.17;

#[test]
fn a_gripped_stick_starts_from_where_it_was_taken_and_is_free_when_let_go() {
    let (mut bench, near) = (Bench::new(), STICK + UP * HELD_M + RIGHT * 0.04);
    bench.hand(near, true);
    assert_eq!(bench.hand(near, true).stick, Some([0.0; 2]));

    let [pitch, roll] = bench.hand(near - FORWARD * (0.15 * HELD_M) + RIGHT * 0.5, true).stick.unwrap();

    assert!((pitch - 0.5).abs() < 1e-3 && roll == 1.0, "{pitch}, {roll}");
    assert_eq!(bench.hand(near, false), GripInput::default());
}

#[test]
fn a_hand_that_closes_in_the_air_takes_nothing_on_its_way() {
    let mut bench = Bench::new();
    bench.hand(STICK + UP * 0.5, true);
    bench.hand(STICK + UP * HELD_M, true);
    assert_eq!(bench.hand(STICK + UP * HELD_M + RIGHT * 0.03, true), GripInput::default());
}

#[test]
fn the_throttle_follows_the_hand_to_its_stops() {
    let (mut bench, knob) = (Bench::new(), THROTTLE + UP * HELD_M);
    bench.hand(knob, true);
    let [quarter, full, idle] = [0.225 * HELD_M, 0.4, -0.4]
        .map(|ahead_m| bench.hand(knob + FORWARD * ahead_m, true).throttle.unwrap());
    assert!((quarter - 0.75).abs() < 1e-3 && [full, idle] == [1.0, 0.0], "{quarter}");
}

#[test]
fn a_lever_that_is_pulled_down_taps_once_however_many_frames_a_tick_takes() {
    let (mut bench, knob) = (Bench::new(), GEAR - FORWARD * 0.15 + UP * 0.07);
    bench.hand(knob, true);
    assert_eq!(bench.hand(knob - UP * 0.03, true).taps, []);

    let taps = [(); 3].map(|()| bench.hand(knob - UP * 0.14, true).taps).concat();
    (bench.frame.tick, bench.frame.aircraft[0].state.systems.gear_lever_down) = (bench.frame.tick + 5, true);

    assert_eq!(taps, [Action::Gear]);
    assert_eq!([true, false].map(|is_closed| bench.hand(knob - UP * 0.14, is_closed).taps).concat(), []);
}

#[test]
fn flaps_go_down_notch_by_notch_to_where_the_lever_is() {
    let (mut bench, knob) = (Bench::new(), FLAPS + UP * 0.15 + FORWARD * 0.07);
    bench.frame.aircraft[0].instruments.flap_notches = 3;
    bench.hand(knob, true);
    for _ in 0..20 {
        let taps = bench.hand(knob - FORWARD * (0.6 * HELD_M), true).taps;
        assert!(taps.iter().all(|tap| *tap == Action::FlapsDown));
        bench.frame.aircraft[0].state.systems.flap_notch += taps.len() as u32;
        bench.frame.tick += 1;
    }
    assert_eq!(bench.frame.aircraft[0].state.systems.flap_notch, 2);
}

#[test]
fn a_finger_throws_a_switch_once_each_time_that_it_comes_up_to_it() {
    let mut bench = Bench::new();
    let taps = [0.1, 0.01, 0.015, 0.04, 0.01, 0.1, 0.01]
        .map(|short_m| bench.hand(SWITCH - FORWARD * (0.11 + short_m), false).taps.len());
    assert_eq!(taps, [0, 1, 0, 0, 0, 0, 1]);
}

#[test]
fn the_mouse_clicks_a_switch_and_the_gear_and_drags_the_throttle() {
    let mut bench = Bench::new();
    let mut click = |toward| [true, false].map(|is_closed| bench.mouse(toward, is_closed).taps).concat();
    assert_eq!(
        [click(SWITCH), click(GEAR - FORWARD * 0.15 + UP * 0.07), click(FORWARD)],
        [vec![Action::SwitchC], vec![Action::Gear], vec![]]
    );

    bench.mouse(THROTTLE + UP * HELD_M, true);
    assert!(bench.mouse(THROTTLE + UP * HELD_M + FORWARD * 0.06, true).throttle.unwrap() > 0.7);
}

#[test]
fn a_pulled_stick_comes_back_and_takes_its_button_along() {
    let Bench { cockpit, mut frame, .. } = Bench::new();
    frame.aircraft[0].controls.pitch = 1.0;
    let button =
        cockpit.parts.iter().position(|part| part.kind == CockpitPart::Button(Action::Flare)).unwrap();

    let moved = cockpit.moved_frames(&frame, &frame.aircraft[0])[button].translation.vector.cast::<f64>();

    assert!((moved - STICK - (UP * 0.3f64.cos() - FORWARD * 0.3f64.sin()) * 0.2).norm() < 1e-5, "{moved}");
}

#[test]
fn each_usual_cockpit_has_all_the_controls_within_an_arms_reach() {
    use {CockpitPart::*, DialKind::*};
    let levers = [LeverKind::Throttle, LeverKind::Gear, LeverKind::Flaps, LeverKind::Airbrake].map(Lever);
    let others = [Stick, Hud, Lamp(LampKind::Failure), Button(Action::Roger)];
    for cockpit in &*BUILT_IN {
        let wanted = levers
            .iter()
            .chain(&others)
            .cloned()
            .chain((0..4).map(Switch))
            .chain([Airspeed, Attitude, Altimeter, Heading].map(Dial));
        assert_eq!(Vec::from_iter(wanted.filter(|kind| !cockpit.has(kind.clone()))), []);
        let shoulder = Vector3::new(0.0, -0.25, 0.0);
        let mut worked =
            cockpit.parts.iter().filter(|part| matches!(part.kind, Stick | Lever(_) | Switch(_) | Button(_)));
        assert!(worked.all(|part| ((part.frame * part.handle()).coords - shoulder).norm() < 0.8));
    }
}

#[test]
fn the_fault_lamp_keeps_a_misreading_instrument_secret() {
    let mut frame = opening_frame(1);
    let lights = [Health::Working, Health::Misreading, Health::Frozen, Health::Failed, Health::Tripped].map(
        |health| {
            frame.failures.set(System::Altimeter, health);
            lamp_light(LampKind::Failure, &frame, &frame.aircraft[0]).1.is_some()
        },
    );
    assert_eq!(lights, [false, false, false, true, true]);
}

#[test]
fn the_vignette_closes_in_with_g_and_leaves_level_flight_alone() {
    let [level, turn, hard, pushed] = [1.0, 4.0, 8.0, -2.0].map(|load_g| {
        let mut picture = Picture::new(1.0);
        draw_vignette(load_g, Point::zeros(), 100.0, &mut picture);
        picture.corners().map(|corner| corner.norm()).fold(f32::INFINITY, f32::min)
    });
    assert!(level.is_infinite() && turn > hard && hard > 30.0 && pushed == turn);
}

#[test]
fn in_the_usual_cockpit_a_hand_that_reaches_for_a_lever_or_misses_the_stick_presses_no_button() {
    let (frame, cockpit) = (opening_frame(1), &BUILT_IN[0]);
    let frames = cockpit.moved_frames(&frame, &frame.aircraft[0]);
    let handles = cockpit.parts.iter().zip(frames).filter(|(part, _)| {
        matches!(part.kind, CockpitPart::Stick | CockpitPart::Lever(LeverKind::Flaps | LeverKind::Throttle))
    });
    for (part, placed) in handles {
        let (mut grips, mut input) = (Grips::default(), GripInput::default());
        let miss = if part.kind == CockpitPart::Stick { RIGHT * 0.12 + UP * 0.03 } else { Vec3::zeros() };
        for (short_m, is_closed) in
            [(0.2, false), (0.1, false), (0.0, false), (0.0, true), (0.0, false), (0.1, false)]
        {
            let position = (placed * part.handle()).coords.cast() + miss - FORWARD * short_m;
            grips.follow(
                HandReach { pose: Viewpoint { position, ..Viewpoint::default() }, is_hand: true, is_closed },
                cockpit,
                (&frame, &frame.aircraft[0]),
                &mut input,
            );
        }
        assert_eq!(input.taps, [], "{:?}", part.kind);
    }
}
