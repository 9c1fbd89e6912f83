//! Roads find their way, and convoys keep to them.

use super::*;
use crate::world::{BuildingKind, geometry::distance_to_stretch};

/// A convoy on a road north through these places. Gives the level.
fn convoy(harness: &Harness, looped: bool, places: &[Vec3], height_m: impl Fn(f64, f64) -> f64) -> Level {
    harness.scenery(|mission| {
        mission.shape_ground(height_m);
        let (task @ Task::FollowRoute { route }, _) = mission.route(looped, 15.0, places) else { return };
        mission.site(SiteKind::Road { route, width_m: 8.0 }, Vec3::zeros());
        let trucks = mission.units("truck", places[0] - FORWARD * 60.0);
        let group = mission.script::<SurfaceGroup>(trucks.0);
        (group.count, group.spacing_m, group.orders) = (3, 40.0, vec![order(task, Engage::Never)]);
    })
}

/// Where the trucks are each second, once all have had time to join the road.
fn places_over(seconds: u32, level: &Level, harness: &mut Harness) -> Vec<Vec3> {
    harness.simulator.start(level, &Setup::default()).unwrap();
    let mut places = Vec::new();
    for second in 0..seconds {
        (0..60).for_each(|_| harness.simulator.step(None));
        places.extend(
            harness.simulator.frame().aircraft[1..]
                .iter()
                .map(|truck| truck.state.position)
                .filter(|_| second > 25),
        );
    }
    places
}

fn is_on_the_road(place: &Vec3, level: &Level) -> bool {
    let mut pieces = level.ground.works.roads[0].legs.iter().flat_map(|leg| leg.windows(2));
    pieces.any(|piece| distance_to_stretch(*place, [piece[0], piece[1]]) < 4.0)
}

#[test]
fn a_road_goes_round_a_mountain_and_its_convoy_goes_with_it_to_the_end() {
    let mut harness = Harness::new();
    let ends = [at(0.0, 100.0, -2000.0), at(0.0, 100.0, 2000.0)];
    let level =
        convoy(&harness, false, &ends, |east, north| 100.0 + (600.0 - 0.6 * east.hypot(north)).max(0.0));
    let places = places_over(400, &level, &mut harness);
    assert!(places.iter().all(|place| place.y < 200.0) && level.said().is_empty(), "{}", level.said());
    assert!(places.iter().all(|place| is_on_the_road(place, &level) || (place - ends[1]).norm() < 60.0));
    assert_eq!(harness.simulator.report().times("has carried out").len(), 1);
}

#[test]
fn a_bridge_carries_a_convoy_over_water_and_over_a_gully_and_is_solid() {
    let mut harness = Harness::new();
    for (bed_m, least_m) in [(-30.0, 8.0), (40.0, 80.0)] {
        let ends = [at(0.0, 100.0, -1000.0), at(0.0, 100.0, 1000.0)];
        let level = convoy(&harness, false, &ends, |_, north| if north.abs() < 60.0 { bed_m } else { 100.0 });
        let places = places_over(170, &level, &mut harness);
        let crossing = Vec::from_iter(places.iter().filter(|place| place.z.abs() < 30.0));
        assert!(
            crossing.len() > 5
                && crossing.iter().all(|place| place.y > least_m && is_on_the_road(place, &level)),
            "{crossing:?}"
        );
        assert!(
            level.said().is_empty()
                && level.ground.works.buildings.iter().any(|one| one.kind == BuildingKind::Quay)
        );
        let (truck, ground) = (*crossing[0], &level.ground);
        // A truck's centre is 3 m or less over its wheels.
        assert!(ground.first_hit(truck, truck - UP * 4.0).is_some() && ground.clearance_m(truck) > 8.0);
    }
}

#[test]
fn a_convoy_goes_round_a_looped_road_for_ever_with_sharp_corners() {
    let mut harness = Harness::new();
    let corners = [at(0.0, 100.0, 0.0), at(0.0, 100.0, 500.0), at(300.0, 100.0, 100.0)];
    let level = convoy(&harness, true, &corners, |_, _| 100.0);
    let places = places_over(300, &level, &mut harness);
    let off = Vec::from_iter(places.iter().filter(|place| !is_on_the_road(place, &level)));
    assert!(off.is_empty(), "{off:?}");
    assert!(
        corners
            .iter()
            .all(|corner| places[places.len() / 2..].iter().any(|place| (place - corner).norm() < 30.0))
    );
}

#[test]
fn a_convoy_that_is_told_to_hold_on_a_bridge_stops_on_it() {
    let mut harness = Harness::new();
    let level = harness.scenery(|mission| {
        mission.shape_ground(|_, north| if north.abs() < 400.0 { -30.0 } else { 20.0 });
        let ends = [at(0.0, 20.0, -600.0), at(0.0, 20.0, 900.0)];
        let (task @ Task::FollowRoute { route }, _) = mission.route(false, 15.0, &ends) else { return };
        mission.site(SiteKind::Road { route, width_m: 8.0 }, Vec3::zeros());
        let group = mission.units("truck", ends[0]);
        let trucks = mission.script::<SurfaceGroup>(group.0);
        (trucks.count, trucks.spacing_m, trucks.orders) = (5, 23.0, vec![order(task, Engage::Never)]);
        mission.once(
            "Halt",
            after(45.0),
            &[Step::GiveOrder { group, order: order(Task::Hold { seconds: 0.0 }, Engage::Never) }],
        );
    });
    let places = places_over(70, &level, &mut harness);
    assert!(places.iter().all(|place| place.y > 9.0 && is_on_the_road(place, &level)), "{places:?}");
    assert!(
        places[places.len() - 5..].iter().all(|place| level.ground.is_water(*place))
            && places[places.len() - 1] == places[places.len() - 6]
    );
}
