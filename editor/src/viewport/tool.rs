//! What a press and a drag on the ground place.

use super::{Drag, Projector, draw_area, draw_heading, site_tool};
use crate::{commands, new_mission::script_node, panels::Panels, ui::ACCENT, workspace};
use boresight::authoring::{
    Ground, LinkKind, Picture, Point, Route, Runway, Shape, SurfaceGroup, Vec3, Zone, team_color,
};
use boresight_sim::story::SiteKind;
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use fyrox_ui::{HorizontalAlignment::Center, UserInterface};
use fyroxed_base::Editor;

/// A surface group's route starts out at this speed, which each unit keeps to as far as it can.
pub const SURFACE_MPS: f32 = 15.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Flight,
    Obstacle,
    Units,
    Runway,
    Zone,
    NewRoute,
    /// One more on the selected route.
    Waypoint,
    /// Of this kind, with the size that the drag gives.
    Site(SiteKind),
}

/// A drag over the ground, and the forms that say what it places.
pub struct Hand<'a> {
    pub drag: Drag,
    pub ground: &'a Ground,
    pub projector: &'a Projector,
    pub panels: &'a Panels,
}

impl Hand<'_> {
    pub(super) fn start(&self, height_m: f64) -> Option<(Vec3, Vec3)> {
        self.drag.start(height_m, self.ground, self.projector)
    }

    /// It is at the mean height of the ground under it, where it needs the least digging.
    pub(super) fn runway(&self) -> Option<(Runway, Vec3, Vec3)> {
        let ((mut position, direction), mut runway) = (self.start(0.0)?, Runway::default());
        runway.length_m = (self.drag.length_m(self.ground, self.projector))
            .map_or(runway.length_m, |length_m| (length_m as f32 / 100.0).round().clamp(2.0, 120.0) * 100.0);
        let heights = (0..=10u8).map(|tenth| {
            self.ground.height_m(position + direction * f64::from(runway.length_m * f32::from(tenth) / 10.0))
        });
        position.y = (heights.sum::<f64>() / 11.0).round();
        Some((runway, position, direction))
    }

    /// A cylinder stands on the sea, so that it holds the valleys around where it is put.
    fn zone(&self) -> Option<(Zone, Vec3, Vec3)> {
        let (zone, height_m) = self.panels.story.zone(self.drag.length_m(self.ground, self.projector));
        let (mut position, direction) = self.start(height_m.unwrap_or(0.0))?;
        position.y *= f64::from(height_m.is_some());
        let direction = if zone.shape == Shape::Gate { direction } else { Vec3::z() };
        Some((zone, position, direction))
    }
}

impl Tool {
    pub fn hint(self) -> &'static str {
        match self {
            Self::Flight | Self::Obstacle | Self::Units => {
                "Press on the ground, and drag the way that it should face."
            }
            Self::Zone => "Press on the ground, and drag out the radius, or the way through a gate.",
            Self::Runway => "Press where one lands, and drag to the far end.",
            Self::NewRoute => "Click on the ground for the first waypoint.",
            Self::Waypoint => "Click on the ground for the next waypoint. Esc ends the route.",
            Self::Site(kind) => site_tool::hint(kind),
        }
    }

    /// Places it. Returns the tool to go on with, if any.
    pub fn apply(self, hand: &Hand, editor: &mut Editor) -> Option<Option<Self>> {
        let (panels, selected) = (hand.panels, workspace::selection(editor)?);
        match self {
            Self::Flight => {
                let (position, direction) = hand.start(panels.flight.height_m())?;
                commands::place_flight(
                    editor,
                    panels.flight.spawn(editor.engine.user_interfaces.first()),
                    position,
                    direction,
                );
            }
            Self::Obstacle => {
                let (position, direction) = hand.start(0.0)?;
                commands::place_obstacle(editor, panels.obstacle.chosen(), position, direction);
            }
            Self::Units => {
                let ((position, direction), group) = (hand.start(0.0)?, panels.story.units());
                commands::place_script(
                    editor,
                    &format!("{} {}", group.team, group.unit.0),
                    group,
                    position,
                    direction,
                );
            }
            Self::Runway => {
                let (runway, position, direction) = hand.runway()?;
                commands::place_script(editor, "Runway", runway, position, direction);
            }
            Self::Site(kind) => site_tool::place(kind, hand, editor)?,
            Self::Zone => {
                let (zone, position, direction) = hand.zone()?;
                let is_gate = zone.shape == Shape::Gate;
                commands::place_script(
                    editor,
                    if is_gate { "Gate" } else { "Zone" },
                    zone,
                    position,
                    direction,
                );
                // Gates come in rows.
                return Some(is_gate.then_some(self));
            }
            Self::NewRoute | Self::Waypoint => {
                let (graph, route, follower) = (
                    selected.graph,
                    selected.route().filter(|_| self == Self::Waypoint),
                    selected.all(LinkKind::Group).next(),
                );
                let last = route.and_then(|route| {
                    graph[route].try_get_script::<Route>()?.path(&graph[route], graph).1.stops.pop()
                });
                let is_driven = last.is_some_and(|stop| hand.ground.clearance_m(stop.position) < 1.0)
                    || follower.is_some_and(|group| graph[group].has_script::<SurfaceGroup>());
                let (mut waypoint, height_m) = panels.story.waypoint();
                if is_driven {
                    waypoint.speed_mps = waypoint.speed_mps.min(SURFACE_MPS);
                }
                let (position, _) = hand.start(if is_driven { 0.0 } else { height_m })?;
                match route {
                    Some(route) => commands::extend_route(editor, route, waypoint, position),
                    None => commands::start_route(editor, waypoint, &[position], follower, None),
                }?;
                return Some(Some(Self::Waypoint));
            }
        }
        Some(None)
    }

    /// Shows what letting go now would place.
    pub fn draw(self, hand: &Hand, ui: &UserInterface, picture: &mut Picture) -> Option<()> {
        let (height_m, color) = match self {
            Self::Flight => (hand.panels.flight.height_m(), team_color(hand.panels.flight.spawn(ui).team)),
            Self::Obstacle | Self::Units => (0.0, ACCENT),
            Self::NewRoute | Self::Waypoint => return None,
            Self::Site(kind) if kind.radius_m().is_some() => return site_tool::draw_rim(kind, hand, picture),
            Self::Runway | Self::Site(_) => {
                picture.line(&[hand.drag.from, hand.drag.to], 3.0, ACCENT);
                picture.text(
                    hand.drag.to - Point::y() * 14.0,
                    Center,
                    13.0,
                    ACCENT,
                    format!("{:.0} m", hand.drag.length_m(hand.ground, hand.projector)?),
                );
                return Some(());
            }
            Self::Zone => {
                let ((zone, position, direction), mut scratch) = (hand.zone()?, Graph::new());
                let node = scratch.add_node(script_node("", zone.clone(), position.cast(), direction.cast()));
                scratch.update_hierarchical_data();
                draw_area(&zone.area(&scratch[node]), true, hand.ground, hand.projector, picture);
                return Some(());
            }
        };
        let (position, direction) = hand.start(height_m)?;
        draw_heading(position, direction, color, hand.ground, hand.projector, picture);
        Some(())
    }
}
