//! Rivers, lakes and dams.

use super::*;

/// A valley that falls to the south at 2%, with sides of 30%, between ridges 600 m higher.
fn valley(east: f64, north: f64) -> f64 {
    400.0 + 0.02 * north + (0.3 * east.abs()).min(600.0)
}

#[test]
fn a_dam_holds_a_level_lake_upstream_whichever_way_its_node_faces_and_both_are_solid() {
    let harness = Harness::new();
    for way in [FORWARD, -FORWARD] {
        let level = harness.scenery(|mission| {
            mission.shape_ground(valley);
            let node = mission.site(SiteKind::Dam { depth_m: 60.0 }, Vec3::zeros());
            mission.scene.graph[node].set_rotation(facing(way).cast());
        });
        // 60 m of water reaches 3,000 m up a slope of 2%.
        let ground = &level.ground;
        let wet = [-400.0, 300.0, 2600.0, 3400.0].map(|north| ground.is_water(at(0.0, 0.0, north)));
        assert_eq!((wet, level.said()), ([false, true, true, false], String::new()));
        assert!(
            [300.0, 2000.0].iter().all(|north| (ground.height_m(at(0.0, 0.0, *north)) - 460.0).abs() < 0.01)
        );
        let wall = ground.first_hit(at(0.0, 462.0, -1000.0), at(0.0, 462.0, 1000.0)).unwrap();
        assert!(
            (wall - 0.495).abs() < 0.01
                && ground.first_hit(at(0.0, 465.0, -1000.0), at(0.0, 465.0, 1000.0)).is_none()
        );
    }
}

#[test]
fn a_dam_in_a_gorge_with_no_level_ground_can_be_a_target() {
    let level = Harness::new().scenery(|mission| {
        mission.shape_ground(|east, north| 400.0 + 0.02 * north + east.abs().min(1000.0));
        let node = mission.site(SiteKind::Dam { depth_m: 60.0 }, Vec3::zeros());
        mission.script::<Site>(node).targets = 1;
    });
    assert_eq!((level.ground.works.targets.len(), level.said()), (1, String::new()));
}

#[test]
fn a_lake_stops_at_the_pass_that_it_would_spill_over_and_the_dam_says_so() {
    let level = Harness::new().scenery(|mission| {
        // A channel at 450 m leads east out of the map.
        mission.shape_ground(|east, north| {
            if east > 0.0 && (north - 1000.0).abs() < 200.0 {
                valley(east, north).min(450.0)
            } else {
                valley(east, north)
            }
        });
        mission.site(SiteKind::Dam { depth_m: 150.0 }, Vec3::zeros());
    });
    assert!(
        (448.0..450.0).contains(&level.ground.height_m(at(0.0, 0.0, 500.0)))
            && !level.ground.is_water(at(5000.0, 0.0, 1000.0))
    );
    assert!(level.said().contains("only 49 m deep"), "{}", level.said());
}

#[test]
fn with_rivers_a_valley_has_one_that_never_runs_uphill_and_a_hollow_has_a_level_lake() {
    let harness = Harness::new();
    let [dry, wet] = [false, true].map(|rivers| {
        let level = harness.scenery(|mission| {
            let hollow = |east: f64, north: f64| (25.0 - (east - 6000.0).hypot(north) / 30.0).max(0.0);
            mission.shape_ground(|east, north| {
                if east > 3000.0 { 1500.0 - hollow(east, north) } else { valley(east, north) }
            });
            mission.rules().rivers = rivers;
            mission.units("truck", at(6000.0, 0.0, 0.0));
        });
        (level.ground.clone(), level.said())
    });
    let line = Vec::from_iter((-140..60).map(|step| at(0.0, 0.0, 100.0 * f64::from(step))));
    assert!(line.iter().all(|place| wet.0.is_water(*place)
        && !dry.0.is_water(*place)
        && !wet.0.is_water(place + RIGHT * 500.0)));
    assert!(line.windows(2).all(|pair| wet.0.height_m(pair[0]) <= wet.0.height_m(pair[1])));
    assert!(
        [5700.0, 6000.0, 6300.0]
            .iter()
            .all(|east| wet.0.height_m(at(*east, 0.0, 0.0)) == 1500.0 && wet.0.is_water(at(*east, 0.0, 0.0)))
    );
    assert!(wet.1.contains("stands in a lake or a river") && dry.1.is_empty());
}
