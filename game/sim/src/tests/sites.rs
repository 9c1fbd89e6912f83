//! How sites fit themselves to the ground.

use super::*;
use crate::{
    story::{Choices, Runway},
    world::{Building, BuildingKind, Ground, geometry::on_heading},
};
use rand::Rng;

const TOWN: SiteKind = SiteKind::Town { radius_m: 1500.0, density: 1.0, storeys: 12 };

fn has_inside(building: &Building, point: Vec3) -> bool {
    let local = building.orientation.inverse() * (point - building.foot);
    local.x.abs() < 0.5 * building.size_m.x && local.z.abs() < 0.5 * building.size_m.z
}

#[test]
fn a_town_keeps_off_the_sea_a_cliff_a_runway_a_road_and_units_and_no_two_of_its_buildings_overlap() {
    let level = Harness::new().scenery(|mission| {
        // The sea is west of 700 m west, and a wall of 45 degrees is north of 900 m north.
        mission.shape_ground(|east, north| (0.1 * (east + 700.0)).min(40.0) + (north - 900.0).max(0.0));
        mission.add("Runway", Runway::default(), at(900.0, 40.0, -3000.0));
        mission.site(TOWN, Vec3::zeros());
        let Task::FollowRoute { route } =
            mission.route(false, 9.0, &[at(-300.0, 0.0, -3000.0), at(-300.0, 0.0, 500.0)]).0
        else {
            return;
        };
        mission.site(SiteKind::Road { route, width_m: 20.0 }, Vec3::zeros());
        mission.units("truck", at(200.0, 0.0, 200.0));
    });
    let (ground, buildings) = (&level.ground, &level.ground.works.buildings);
    assert!(buildings.len() > 1500 && level.said().is_empty(), "{} {}", buildings.len(), level.said());
    let road = Vec::from_iter(ground.works.roads[0].legs[1].iter().copied());
    for (number, building) in buildings.iter().enumerate() {
        for corner in building.corners() {
            let floor_m = corner.y - building.footing_m;
            assert!(
                !ground.is_water(corner) && corner.z < 1000.0 && floor_m < ground.height_m(corner),
                "{building:?}"
            );
            assert!(
                ground.runways[0].distance_m(corner) > 80.0
                    && (corner - at(200.0, 40.0, 200.0)).norm() > 20.0
            );
            assert!(road.iter().all(|point| (point - corner).xz().norm() > 10.0));
            let near = ground.buildings_around(corner, 1.0).filter(|(other, _)| *other != number);
            assert!(
                near.into_iter().all(|(other, _)| !has_inside(&buildings[other], corner)),
                "{building:?}"
            );
        }
    }
    let approach = (1..40).map(|step| ground.runways[0].point(2500.0 + 20.0 * f64::from(step), 0.0));
    assert!(
        approach.zip(1..).all(|(point, step)| ground.obstacle_top_m([point; 2], 50.0)
            < 41.0 + 0.05 * 20.0 * f64::from(step)
            || point.z > 200.0)
    );
}

#[test]
fn the_seed_decides_the_layout_and_the_nodes_scale_the_size() {
    let harness = Harness::new();
    let town = |seed, scale| {
        let level = harness.scenery(|mission| {
            mission.shape_ground(|_, _| 100.0);
            let node = mission.site(SiteKind::default(), Vec3::zeros());
            mission.script::<Site>(node).seed = seed;
            mission.scene.graph[node].set_uniform_scale(scale);
        });
        level.ground.works.buildings.to_vec()
    };
    let reach_m = |town: Vec<Building>| town.iter().map(|one| one.foot.xz().norm()).fold(0.0, f64::max);
    assert!(town(1, 1.0) == town(1, 1.0) && town(1, 1.0) != town(2, 1.0));
    assert!(
        (430.0..700.0).contains(&reach_m(town(1, 1.0))) && (900.0..1350.0).contains(&reach_m(town(1, 2.0)))
    );
}

#[test]
fn a_harbour_finds_the_shore_whichever_way_its_node_faces() {
    let harness = Harness::new();
    for (heading_deg, east_m) in [(0.0, 400.0), (120.0, -300.0)] {
        let level = harness.scenery(|mission| {
            mission.shape_ground(|east, _| (0.05 * east).min(30.0));
            let node = mission.site(SiteKind::Harbour { length_m: 600.0 }, at(east_m, 0.0, 0.0));
            mission.scene.graph[node].set_rotation(facing(on_heading(heading_deg)).cast());
        });
        let east_of = |kind| {
            Vec::from_iter(
                level.ground.works.buildings.iter().filter(|one| one.kind == kind).map(|one| -one.foot.x),
            )
        };
        let (boats, sheds) = (east_of(BuildingKind::Boat), east_of(BuildingKind::Shed));
        assert!(boats.len() > 2 && boats.iter().all(|east_m| (-300.0..0.0).contains(east_m)), "{boats:?}");
        assert!(sheds.len() > 2 && sheds.iter().all(|east_m| (0.0..300.0).contains(east_m)), "{sheds:?}");
    }
}

#[test]
fn a_power_line_crosses_ridges_and_a_strait_with_its_wires_clear() {
    let level = Harness::new().scenery(|mission| {
        mission.shape_ground(|_, north| {
            if (north - 3000.0).abs() < 300.0 { -20.0 } else { 120.0 + 70.0 * (north / 200.0).sin() }
        });
        mission.site(SiteKind::PowerLine { length_m: 6000.0 }, Vec3::zeros());
    });
    let Ground { works, .. } = &*level.ground;
    assert_eq!((works.wires.len(), level.said()), (2 * (works.buildings.len() - 1), String::new()));
    assert!(
        works.buildings.last().unwrap().foot.z > 5700.0
            && works.buildings.iter().all(|pylon| !level.ground.is_water(pylon.foot))
    );
    let mut points = works
        .wires
        .iter()
        .map(|wire| wire.ends)
        .flat_map(|[from, to]| (0..20).map(move |step| from.lerp(&to, f64::from(step) / 20.0)));
    assert!(points.all(|point| level.ground.clearance_m(point) > 12.0));
}

#[test]
fn a_site_that_cannot_do_what_it_was_asked_says_why() {
    let harness = Harness::new();
    let said = |kind, targets, east_m| {
        let level = harness.try_story(|mission| {
            mission.watch();
            mission.shape_ground(|east, _| if east < -5000.0 { -50.0 } else { 100.0 });
            let node = mission.site(kind, at(east_m, 0.0, 0.0));
            mission.script::<Site>(node).targets = targets;
        });
        level.map_or_else(|faults| faults.to_string(), |level| level.said())
    };
    let forest = SiteKind::Forest { radius_m: 500.0 };
    for (said, words) in [
        (said(SiteKind::default(), 0, -9000.0), "nothing could be built"),
        (said(forest, 0, 40_000.0), "off the map"),
        (said(forest, 2, 0.0), "no building to be a target"),
        (said(SiteKind::Factory { radius_m: 80.0 }, 60, 0.0), "Targets is 60, and it has"),
        (said(SiteKind::PowerLine { length_m: 20_000.0 }, 0, 0.0), "m short"),
        (said(SiteKind::Harbour { length_m: 400.0 }, 0, 0.0), "no shore within"),
        (said(SiteKind::Dam { depth_m: 50.0 }, 0, 0.0), "holds no water"),
        (said(SiteKind::Factory { radius_m: f32::NAN }, 0, 0.0), "not a finite number"),
        (said(SiteKind::Factory { radius_m: 1e9 }, 0, 0.0), "outside its range"),
        (said(SiteKind::choices()[3], 0, 0.0), "choose the route"),
        (said(SiteKind::choices()[4], 0, 0.0), "choose the runway"),
        (said(SiteKind::default(), 0, f64::NAN), "not a number"),
    ] {
        assert!(said.contains(words), "{said}: {words}");
    }
    let crowded = harness.try_story(|mission| {
        mission.shape_ground(|_, _| 100.0);
        let town = SiteKind::Town { radius_m: 3000.0, density: 1.0, storeys: 2 };
        (0..100).for_each(|step| {
            _ = mission.site(
                town,
                at(6000.0 * f64::from(step % 4) - 9000.0, 0.0, 6000.0 * f64::from(step / 4 % 4) - 9000.0),
            )
        });
    });
    assert!(crowded.map(drop).unwrap_err().to_string().contains("more than 60000 buildings"));
}

#[test]
fn any_sites_anywhere_on_mountains_or_on_no_map_lay_out_with_finite_numbers() {
    let (harness, mut rng) = (Harness::new(), rand_pcg::Pcg32::new(21, 21));
    for round in 0..8 {
        let level = harness.scenery(|mission| {
            mission.rules().rivers = round % 2 == 0;
            let runway = crate::story::RunwayLink(mission.add(
                "Runway",
                Runway { length_m: 200.0, ..Runway::default() },
                at(0.0, 500.0, 0.0),
            ));
            let mut place =
                || at(rng.gen_range(-16_000.0..16_000.0), 0.0, rng.gen_range(-16_000.0..16_000.0));
            for kind in [SiteKind::choices(), SiteKind::choices()].concat() {
                let (first, size) = (place(), place().x.abs() as f32 / 4000.0);
                let Task::FollowRoute { route } =
                    mission.route(round > 3, 9.0, &[first, first, place(), place()]).0
                else {
                    return;
                };
                let kind = match kind {
                    SiteKind::Road { width_m, .. } => SiteKind::Road { route, width_m },
                    SiteKind::Airbase { hangars, .. } => SiteKind::Airbase { runway, hangars },
                    other => other.resized(|size_m| size_m * size),
                };
                mission.site(kind, first);
            }
            if round == 7 {
                mission.scene.graph.remove_node(runway.0);
                mission
                    .scene
                    .graph
                    .linear_iter_mut()
                    .filter(|node| node.name() == "Terrain" || node.name() == "Airbase")
                    .for_each(|node| _ = node.set_enabled(false));
            }
        });
        let works = &level.ground.works;
        let mut corners = works
            .buildings
            .iter()
            .flat_map(Building::corners)
            .chain(works.pavings.iter().flat_map(|paving| paving.corners));
        assert!(corners.all(|corner| corner.norm() < 1e5) && works.roads.len() == 2, "{round}");
    }
}
