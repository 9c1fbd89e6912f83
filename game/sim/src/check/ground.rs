//! Puts a scene's ground together, or says why it cannot be flown over.

use super::Problem;
use crate::{
    scripts::{Mission, nodes_with},
    sites::{MOST_BUILDINGS, SitePlan},
    story::{Runway, Site, SurfaceGroup},
    world::{FURTHEST_M, Ground, Strip, obstacles_in},
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, terrain::Terrain},
};

/// As the Mission's field has it.
const HIGHEST_HILLS_M: f32 = 9000.0;

pub(super) fn terrains(graph: &Graph) -> impl Iterator<Item = &Terrain> {
    graph.linear_iter().filter(|node| node.is_globally_enabled()).filter_map(|node| node.cast())
}

/// The ground of a scene's terrain, with its water, runways, sites and obstacles. With no terrain, it is all sea.
pub fn ground_of(graph: &Graph) -> Result<Ground, Problem> {
    let surface = |terrain: &Terrain| {
        Ground::from_terrain(terrain).map_err(|cause| Problem::error(terrain.handle(), cause))
    };
    let mut ground = terrains(graph).next().map(surface).transpose()?.unwrap_or_default();
    let (runways, mission) =
        (runways_on(&ground, graph)?, nodes_with::<Mission>(graph).next().map(|(.., mission)| mission));
    if mission.is_some_and(|mission| mission.rivers) {
        ground = ground.with_rivers();
    }
    let mut plan = SitePlan::new(graph, nodes_with::<Site>(graph).map(|(_, node, site)| (node, site)));
    plan.flood(&mut ground, &runways);
    ground = ground.with_runways(runways).with_obstacles(obstacles_in(graph));
    if let Some(mission) = mission.filter(|mission| mission.inland && mission.hills_beyond_m > 0.0) {
        ground = ground.with_hills_beyond(mission.hills_beyond_m.min(HIGHEST_HILLS_M).into());
    }
    let units = nodes_with::<SurfaceGroup>(graph).flat_map(|(_, node, group)| group.seats(node));
    let works =
        plan.build(&ground, units.map(|unit| unit.position).filter(|place| place.norm() < FURTHEST_M));
    match works.buildings.len() > MOST_BUILDINGS {
        true => Err(Problem::error(
            Handle::NONE,
            format!("its sites have more than {MOST_BUILDINGS} buildings, which is the limit"),
        )),
        false => Ok(ground.with_works(works)),
    }
}

fn runways_on(ground: &Ground, graph: &Graph) -> Result<Vec<Strip>, Problem> {
    let checked = nodes_with::<Runway>(graph).map(|(handle, node, runway)| {
        let strip = runway.strip(node);
        let is_on_the_map = strip.threshold.y < 1e5
            && ground.covers(strip.threshold)
            && ground.covers(strip.point(strip.length_m, 0.0));
        is_on_the_map.then_some(strip).ok_or(Problem::error(handle, "a runway must lie wholly on the map"))
    });
    checked.collect()
}
