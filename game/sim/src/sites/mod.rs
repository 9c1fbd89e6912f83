//! Lays out a scene's sites on its ground. The same scene always gives the same layout.

mod airbase;
mod bridges;
mod claims;
mod dam;
mod factory;
mod harbour;
mod plot;
mod power_line;
mod road;
mod town;
mod way_finding;

use crate::{
    story::{Route, Runway, Site, SiteKind},
    world::{
        Buildings, CoverKind, FURTHEST_M, Ground, Strip, Works,
        geometry::{FORWARD, Vec3, level_or},
    },
};
use claims::Claims;
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use plot::{Plot, WorksDraft};

/// The most buildings in a mission.
pub const MOST_BUILDINGS: usize = 60_000;
/// Nothing is built this near to where a surface unit starts.
const ROOM_FOR_UNITS_M: f64 = 30.0;

/// What comes earlier has the first choice of the ground.
fn turn_of(kind: SiteKind) -> u8 {
    match kind {
        SiteKind::Dam { .. } => 0,
        SiteKind::Airbase { .. } => 1,
        SiteKind::Road { .. } => 2,
        SiteKind::Harbour { .. } => 3,
        SiteKind::Factory { .. } => 4,
        SiteKind::PowerLine { .. } => 5,
        SiteKind::Town { .. } | SiteKind::Forest { .. } => 6,
        SiteKind::Clearing { .. } => 7,
    }
}

/// A scene's sites, in the order that they are laid out.
pub struct SitePlan<'a> {
    graph: &'a Graph,
    sites: Vec<(&'a Node, &'a Site)>,
    draft: WorksDraft,
}

impl<'a> SitePlan<'a> {
    /// One with a number out of range is left out, for the check to name.
    pub fn new(graph: &'a Graph, sites: impl Iterator<Item = (&'a Node, &'a Site)>) -> Self {
        let is_sound = |(node, site): &(&Node, &Site)| {
            crate::stats::objections(*site).next().is_none()
                && node.global_transform().iter().all(|value| f64::from(value.abs()) < FURTHEST_M)
        };
        let mut sites = Vec::from_iter(sites.filter(is_sound));
        sites.sort_by_key(|(_, site)| turn_of(site.kind));
        Self { graph, sites, draft: WorksDraft::default() }
    }

    /// Fills the lakes of its dams. It comes before the `runways` are levelled, so that none is under water.
    pub fn flood(&mut self, ground: &mut Ground, runways: &[Strip]) {
        let wet_count = |ground: &Ground| {
            let places = runways.iter().flat_map(|strip| {
                (0..=10u8).map(|tenth| strip.point(strip.length_m * f64::from(tenth) / 10.0, 0.0))
            });
            places.filter(|place| ground.is_water(*place)).count()
        };
        for (node, site) in &self.sites {
            if let SiteKind::Dam { depth_m } = site.kind_on(node) {
                let axis = level_or(node.look_vector().cast(), FORWARD);
                let (before, wall) =
                    (wet_count(ground), ground.dam(node.global_position().cast(), axis, depth_m.into()));
                let cause = "its lake reaches a runway, whose ground is drained";
                self.draft
                    .works
                    .complaints
                    .extend((wet_count(ground) > before).then(|| (node.handle(), cause.into())));
                self.draft.walls.extend(wall.map(|wall| (node.handle(), wall)));
            }
        }
    }

    /// Builds everything, clear of the places of some `units`.
    pub fn build(mut self, ground: &Ground, units: impl Iterator<Item = Vec3>) -> Works {
        let mut claims = Claims::default();
        if !self.sites.is_empty() {
            units.for_each(|place| {
                claims.take(
                    [place - FORWARD * ROOM_FOR_UNITS_M, place + FORWARD * ROOM_FOR_UNITS_M],
                    2.0 * ROOM_FOR_UNITS_M,
                )
            });
        }
        for (node, site) in &self.sites {
            claims.settle();
            let mut plot = Plot::new(node, site.seed, ground, &mut self.draft, &mut claims);
            let results =
                [lay_out(site.kind_on(node), self.graph, &mut plot), plot.choose_targets(site.targets)];
            let causes = results.into_iter().filter_map(Result::err);
            self.draft.works.complaints.extend(causes.map(|cause| (node.handle(), cause)));
            if self.draft.buildings.len() > MOST_BUILDINGS {
                break;
            }
        }
        let WorksDraft { mut works, buildings, walls } = self.draft;
        works.pavings.sort_by_key(|paving| paving.kind);
        Works {
            buildings: Buildings::new(buildings),
            dams: walls.into_iter().map(|(_, wall)| wall).collect(),
            ..works
        }
    }
}

/// Builds what it can, and says where that falls short. The check of links names a road with no route, and an airbase with no runway.
fn lay_out(kind: SiteKind, graph: &Graph, plot: &mut Plot) -> Result<(), String> {
    let linked = |handle| graph.try_get_node(handle).ok().filter(|node| node.is_globally_enabled());
    match kind {
        SiteKind::Town { radius_m, density, storeys } => {
            town::lay_out(plot, radius_m.into(), density.into(), storeys)
        }
        SiteKind::Forest { radius_m } => plot.cover_on_land(CoverKind::Woods, radius_m.into()),
        SiteKind::Clearing { radius_m } => plot.cover_on_land(CoverKind::Open, radius_m.into()),
        SiteKind::Road { route, width_m } => linked(route.0)
            .and_then(|node| Some(node.try_get_script::<Route>()?.path(node, graph).1))
            .map_or(Ok(()), |path| road::lay_out(plot, path, width_m.into())),
        SiteKind::Airbase { runway, hangars } => linked(runway.0)
            .and_then(|node| Some(node.try_get_script::<Runway>()?.strip(node)))
            .map_or(Ok(()), |strip| airbase::lay_out(plot, strip, hangars)),
        SiteKind::Harbour { length_m } => harbour::lay_out(plot, length_m.into()),
        SiteKind::Factory { radius_m } => factory::lay_out(plot, radius_m.into()),
        SiteKind::PowerLine { length_m } => power_line::lay_out(plot, length_m.into()),
        SiteKind::Dam { depth_m } => dam::lay_out(plot, depth_m.into()),
    }
}
