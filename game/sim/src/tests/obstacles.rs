use super::*;
use crate::{
    flight::Controls,
    frame::{Event, Fate},
    stats::WeaponKind,
    world::geometry::{FORWARD, UP},
};
use fyrox::scene::{
    collider::{ColliderBuilder, ColliderShape},
    rigidbody::{RigidBodyBuilder, RigidBodyType},
};

/// Over the sea, with room to fly north.
const OFFSHORE: Vec3 = Vec3::new(13_900.0, 300.0, -3000.0);

/// The duel with Blue at `OFFSHORE`, a dummy 4 km ahead, and a collider half way under a body of this type.
fn behind(harness: &Harness, shape: ColliderShape, body: RigidBodyType, pilot: &str) -> Level {
    let level = harness.edited(|scene| {
        for (spawn, (ahead_m, pilot)) in spawns(scene).into_iter().zip([(0.0, pilot), (4000.0, "dummy")]) {
            scene.graph[spawn]
                .local_transform_mut()
                .set_position((OFFSHORE + FORWARD * ahead_m).cast())
                .set_rotation(Default::default());
            scene.graph[spawn].try_get_script_mut::<Spawn>().unwrap().pilot.0 = pilot.into();
        }
        let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build(&mut scene.graph);
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_child(collider))
            .with_body_type(body)
            .build(&mut scene.graph);
        scene.graph[body]
            .local_transform_mut()
            .set_position((OFFSHORE + FORWARD * 2000.0).cast())
            .set_scale([2.0; 3].into());
    });
    level.unwrap()
}

#[test]
fn any_static_collider_stops_rounds_missiles_and_aircraft_at_its_scaled_face() {
    let mut harness = Harness::new();
    // Each is 120 m from its middle to its face, once its node's scale has doubled it.
    for shape in [ColliderShape::cuboid(400.0, 400.0, 60.0), ColliderShape::cylinder(400.0, 60.0)] {
        harness
            .simulator
            .start(&behind(&harness, shape, RigidBodyType::Static, "dummy"), &Setup::default())
            .unwrap();
        harness.simulator.step(None);
        let frames = harness.fly(12.0, |frame| {
            let controls = Controls { throttle: 0.3, ..Controls::default() }
                .firing(WeaponKind::Gun, frame.tick == 60)
                .firing(WeaponKind::Missile, frame.tick == 60);
            Some(PlayerInput {
                controls,
                aim: Some(FORWARD + UP * 0.03).map(|aim| aim.normalize()),
                ..PlayerInput::default()
            })
        });
        let ends = frames.iter().flat_map(|frame| &frame.events).filter_map(|event| match *event {
            Event::ShotHitGround { position, .. }
            | Event::AirBurst { position, .. }
            | Event::Lost { position, fate: Fate::Crashed, .. } => Some(position.z - OFFSHORE.z),
            _ => None,
        });
        let ends = Vec::from_iter(ends);
        assert!(ends.len() == 3 && ends.iter().all(|ahead_m| (ahead_m - 1880.0).abs() < 5.0), "{ends:?}");
    }
}

#[test]
fn every_fighting_pilot_avoids_a_tower_between_it_and_its_target() {
    let mut harness = Harness::new();
    for pilot in ["rookie", "veteran", "ace", "wingman"] {
        for half_height in [200.0, 3000.0] {
            let level =
                behind(&harness, ColliderShape::cylinder(half_height, 15.0), RigidBodyType::Static, pilot);
            harness.simulator.start(&level, &Setup::default()).unwrap();
            harness.simulator.step(None);
            assert_eq!(
                harness.last_frame(20.0).aircraft[0].score.fate,
                Fate::Flying,
                "{pilot}, {half_height}"
            );
        }
    }
}

#[test]
fn a_collider_with_no_static_body_is_reported() {
    let level = behind(&Harness::new(), ColliderShape::ball(5.0), RigidBodyType::Dynamic, "dummy");
    assert!(level.warnings.iter().any(|fault| fault.cause.contains("rigid body whose type is Static")));
}

#[test]
fn a_collider_with_no_thickness_is_reported() {
    let level =
        behind(&Harness::new(), ColliderShape::cuboid(50.0, 50.0, 0.0), RigidBodyType::Static, "dummy");
    assert!(level.warnings.iter().any(|fault| fault.cause.contains("no thickness")));
}
