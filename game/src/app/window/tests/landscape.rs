//! What the land and the sky look like in play.

use super::scenery::{add_script, before_the_player, color_at};
use boresight_sim::{
    scripts::Mission,
    story::{Site, SiteKind, Spawn},
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    graph::SceneGraph,
    scene::graph::Graph,
};

fn rules(graph: &mut Graph) -> &mut Mission {
    graph.linear_iter_mut().find_map(|node| node.try_get_script_mut()).unwrap()
}

#[test]
fn in_a_window_a_desert_is_the_colour_of_sand() {
    before_the_player(
        12.0,
        |graph| rules(graph).climate.0 = "desert".into(),
        |open| {
            let is_sand = |pixel: Color| pixel.r > pixel.g && pixel.g > pixel.b.saturating_add(20);
            assert!(open.after(0.2).share(260..480, 480..700, is_sand) > 0.5);
        },
    );
}

#[test]
fn in_a_window_a_clear_night_has_a_few_stars() {
    before_the_player(
        0.0,
        |_| (),
        |open| {
            let stars = open.after(0.2).share(330..950, 90..200, |pixel| pixel.r > 70);
            assert!((0.0002..0.03).contains(&stars), "{stars}");
        },
    );
}

#[test]
fn in_a_window_the_horizon_dips_as_the_earths_does_from_high_up() {
    const HEIGHT_M: f32 = 61_000.0;
    before_the_player(
        12.0,
        |graph| {
            let player = graph.linear_iter_mut().find(|node| node.has_script::<Spawn>()).unwrap();
            player.set_position(Vector3::y() * HEIGHT_M);
        },
        |open| {
            let screen = open.after(0.1);
            // Clear of the HUD, 24° to the side. The horizon is acos(R / (R + h)), or 7.9°, below level.
            let [level, horizon] = [0.5f32, 7.5].map(|down_deg| {
                let way = Vector3::new(0.4, -down_deg.to_radians().tan(), 0.9165);
                color_at(open, &screen, Vector3::y() * HEIGHT_M + way * 50_000.0).sum()
            });
            assert!(level < 0.5 * horizon && horizon > 1.8, "{level} and {horizon}");
        },
    );
}

fn add_town(graph: &mut Graph) {
    let kind = SiteKind::Town { radius_m: 1200.0, density: 1.0, storeys: 2 };
    add_script(graph, Site { kind, ..Site::default() }, Vector3::z() * 1000.0);
}

#[test]
fn in_a_window_a_temperate_town_has_red_roofs() {
    before_the_player(12.0, add_town, |open| {
        let roofs = open.after(0.2).share(260..480, 480..640, |pixel| pixel.r > pixel.g.saturating_add(50));
        assert!(roofs > 0.03, "{roofs}");
    });
}

#[test]
fn in_a_window_a_town_is_lit_at_night() {
    before_the_player(0.0, add_town, |open| {
        let lights = open.after(0.2).share(260..480, 480..640, |pixel| pixel.r > 150 && pixel.r > pixel.b);
        assert!((0.002..0.2).contains(&lights), "{lights}");
    });
}
