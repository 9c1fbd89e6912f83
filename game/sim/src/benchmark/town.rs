//! A mission over a town, for timing.

use crate::{
    files::Fault,
    generate::{Preset, Recipe},
    scene::save_scene,
    scripts::Mission,
    story::{Site, SiteKind, Spawn},
    world::Team,
};
use fyrox::{
    core::algebra::Vector3,
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, pivot::PivotBuilder},
};
use std::path::Path;

/// It has a little over 2,000 buildings.
const TOWN: SiteKind = SiteKind::Town { radius_m: 1060.0, density: 0.8, storeys: 8 };
/// Where each town is: the first in the middle, under the fight.
const PLACES_M: [[f32; 2]; 5] =
    [[0.0, 0.0], [6000.0, 4000.0], [-6000.0, 5000.0], [5000.0, -6000.0], [-5000.0, -5000.0]];

/// Writes a duel over plains of this many `cells` a side, with rivers and up to five `towns`.
pub fn write_town_mission(cells: usize, towns: usize, path: &Path) -> Result<(), Fault> {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let graph = &mut scene.graph;
    graph.add_node(Recipe::of(Preset::Plains).generate(cells + 1).to_node());
    let mut mission = Mission::default();
    mission.rivers = true;
    let spawn =
        |team| BaseBuilder::new().with_script(Spawn { team, player: team == Team::Blue, ..Spawn::default() });
    let towns = (1..).zip(&PLACES_M[..towns]).map(|(seed, [x, z])| {
        (BaseBuilder::new().with_script(Site { kind: TOWN, seed, ..Site::default() }), [*x, 0.0, *z])
    });
    let others = [
        (BaseBuilder::new().with_script(mission), [0.0; 3]),
        (spawn(Team::Blue), [0.0, 900.0, -2000.0]),
        (spawn(Team::Red), [0.0, 900.0, 2000.0]),
    ];
    for (base, position) in others.into_iter().chain(towns) {
        let node = PivotBuilder::new(base).build(graph);
        graph[node].set_position(Vector3::from(position));
    }
    save_scene(&mut scene, path)
}
