//! What a click or a drag on the ground places.

use super::{
    EditResult, Intent, NodeId, SceneEdit,
    arranging::move_into_element,
    flights::{self, FLIGHT_HEIGHT_M},
    pieces,
    routes::{self, Travel},
    sites,
};
use crate::ui::round_to_three_digits;
use boresight::authoring::{LinkKind, Route, Shape, Spawn, SurfaceGroup, Team, UnitName, Vec3, Zone, facing};
use boresight_sim::{
    story::SiteKind,
    world::geometry::{FORWARD, at_altitude, level_or},
};
use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
};
use std::{path::PathBuf, rc::Rc};

/// Of a new gate or sphere, over the ground.
const ZONE_HEIGHT_M: f64 = 600.0;
const GATE_RADIUS_M: f64 = 150.0;
/// A flight that is put this near to a runway starts parked on it.
const ON_RUNWAY_M: f64 = 60.0;

/// Where on the ground a press began, and where it ended unless it was a click.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub from: Vec3,
    pub to: Option<Vec3>,
}

impl Stroke {
    pub fn length_m(self) -> Option<f64> {
        Some((self.to? - self.from).xz().norm())
    }

    /// The level way that it goes. A click faces the middle of the map.
    pub fn direction(self) -> Vec3 {
        level_or(self.to.unwrap_or_default() - self.from, FORWARD)
    }
}

#[derive(Clone)]
pub enum Tool {
    /// With the name of its aircraft, or of its units.
    Flight(Team, String),
    Units(Team, String),
    /// A prefab, and its scale.
    Obstacle(PathBuf, f32),
    Runway,
    Zone(Shape),
    /// With the size that the drag gives.
    Site(SiteKind),
    Piece(PathBuf),
    /// One more on a `route`. If that is not there, the first of a new one, along which a `follower` is ordered.
    Waypoint {
        route: Option<NodeId>,
        follower: Option<NodeId>,
        travel: Travel,
    },
    /// Chooses the node for a link.
    Pick(LinkKind, Rc<dyn Fn(NodeId) -> Intent>),
    Ruler,
}

impl Tool {
    pub fn hint(&self) -> String {
        match self {
            Self::Flight(..) | Self::Units(..) | Self::Obstacle(..) | Self::Piece(_) => {
                "Click on the ground, or drag the way that it should face."
            }
            Self::Zone(Shape::Gate) => "Press on the ground, and drag the way through the gate.",
            Self::Zone(_) => "Press on the ground, and drag out the radius.",
            Self::Runway => "Click where it goes, or drag from where one lands to the far end.",
            Self::Waypoint { route: None, .. } => "Click for the first waypoint.",
            Self::Waypoint { .. } => "Click for the next waypoint. Esc or a right click ends the route.",
            Self::Site(kind) => sites::hint(*kind),
            Self::Pick(kind, _) => return format!("Click the {kind} that it refers to."),
            Self::Ruler => "Drag to measure. Esc or a right click puts the ruler away.",
        }
        .into()
    }

    /// The edit that it makes with a `stroke`.
    pub fn used(&self, stroke: Stroke) -> Intent {
        let tool = self.clone();
        Intent::edit("Place", move |edit| tool.apply(stroke, edit))
    }

    fn apply(&self, stroke: Stroke, edit: &mut SceneEdit) -> EditResult {
        let (place, direction) = (stroke.from, stroke.direction());
        match self {
            Self::Flight(team, aircraft) => place_flight(*team, aircraft, stroke, edit),
            Self::Units(team, unit) => {
                let mut group = SurfaceGroup::default();
                (group.team, group.unit) = (*team, UnitName(unit.clone()));
                let node = edit.add_and_select(&format!("{team} {unit}"), group, (place, direction));
                move_into_element(node, edit);
            }
            Self::Obstacle(path, scale) => {
                let prefab = block_on(edit.resources.request::<Model>(path))
                    .map_err(|error| format!("{} does not load: {error}", path.display()))?;
                edit.selected = vec![edit.add_tree(None, |scene| {
                    // Placed by `instantiate_at`, it would not count as moved, and would be saved at the origin.
                    let node = prefab.instantiate(scene);
                    scene.graph[node]
                        .local_transform_mut()
                        .set_position(place.cast())
                        .set_rotation(facing(direction).cast());
                    scene.graph[node].set_uniform_scale(*scale);
                    node
                })];
            }
            Self::Runway => _ = sites::place_runway(stroke, edit),
            Self::Site(kind) => sites::place(*kind, stroke, edit)?,
            Self::Piece(path) => pieces::place(path, stroke, edit)?,
            Self::Zone(shape) => {
                place_zone(*shape, stroke, edit);
                // Gates come in rows.
                edit.then = (*shape == Shape::Gate).then(|| Intent::TakeUp(self.clone()));
            }
            &Self::Waypoint { route, follower, travel } => {
                let route = route.filter(|route| edit.view().has::<Route>(*route)).unwrap_or_else(|| {
                    let route = routes::start(place, follower, travel, edit);
                    // A road begins where its convoy stands.
                    if let Some(convoy) = follower.filter(|_| travel == Travel::ByRoad) {
                        routes::extend(
                            route,
                            edit.view().on_ground(edit.view().position(convoy)),
                            travel,
                            edit,
                        );
                    }
                    route
                });
                routes::extend(route, place, travel, edit);
                edit.then = Some(Intent::TakeUp(Self::Waypoint { route: Some(route), follower, travel }));
            }
            Self::Pick(..) | Self::Ruler => {}
        }
        Ok(())
    }
}

fn place_flight(team: Team, aircraft: &str, stroke: Stroke, edit: &mut SceneEdit) {
    let (view, mut spawn) = (edit.view(), Spawn::default());
    (spawn.team, spawn.count, spawn.player) = (team, 2, team == Team::Blue && view.player().is_none());
    flights::fit_aircraft(&mut spawn, aircraft, &view);
    let has_gear = view.library.aircraft(aircraft).is_ok_and(|stats| stats.gear.is_some());
    let runway =
        flights::nearest_runway(stroke.from, &view).filter(|(_, gap_m)| has_gear && *gap_m < ON_RUNWAY_M);
    let flight = edit.add_and_select(
        team.as_ref(),
        spawn,
        (stroke.from + Vec3::y() * FLIGHT_HEIGHT_M, stroke.direction()),
    );
    runway.into_iter().for_each(|(runway, _)| flights::park(flight, runway, edit));
}

/// A cylinder stands on the sea, so that it holds the valleys around where it is put.
pub fn place_zone(shape: Shape, stroke: Stroke, edit: &mut SceneEdit) -> NodeId {
    let (mut zone, is_gate) = (Zone::default(), shape == Shape::Gate);
    let radius_m = if is_gate { Some(GATE_RADIUS_M) } else { stroke.length_m() };
    (zone.shape, zone.radius_m) = (
        shape,
        radius_m
            .map_or(zone.radius_m, |radius_m| round_to_three_digits(radius_m.clamp(10.0, 100_000.0)) as f32),
    );
    let position =
        at_altitude(stroke.from, if shape == Shape::Cylinder { 0.0 } else { stroke.from.y + ZONE_HEIGHT_M });
    edit.add_and_select(
        if is_gate { "Gate" } else { "Zone" },
        zone,
        (position, if is_gate { stroke.direction() } else { FORWARD }),
    )
}
