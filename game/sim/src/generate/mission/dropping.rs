//! Drops a piece onto a generated mission's map, as a designer would.

use super::draft::{MissionDraft, Setback};
use crate::{
    generate::{
        PIECES_FOLDER,
        pieces::{LoadedPiece, PieceRole},
        siting::runway_level_m,
    },
    scene::copy_into,
    story::{
        Condition, GroupLink, Objective, Route, Runway, Spawn, Step, SurfaceGroup, Trigger, Waypoint, Zone,
    },
    world::{
        Shape, Team,
        geometry::{FORWARD, UP, Vec3, angle_to_the_right, at_altitude, level_or, turned_right},
    },
};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::node::Node,
};
use rand::seq::IteratorRandom;

/// A defence is placed to see an aircraft this far out on its way in, and this high.
const WATCHED_M: (f64, f64) = (3000.0, 300.0);

/// The nodes of a piece that has been dropped.
pub(super) struct DroppedPiece {
    pub nodes: Vec<Handle<Node>>,
    pub flights: Vec<GroupLink>,
    pub units: Vec<GroupLink>,
    pub place: Vec3,
}

impl MissionDraft<'_> {
    pub fn has_piece(&self, role: PieceRole) -> bool {
        self.pieces.iter().any(|piece| piece.role == role)
    }

    /// Drops any piece of this `role` near `around`, turned toward `facing`. A Blue flight's empty link is to `target`,
    /// and any other to the player's flight.
    pub fn drop_piece(
        &mut self,
        role: PieceRole,
        [around, facing]: [Vec3; 2],
        target: GroupLink,
    ) -> Result<DroppedPiece, Setback> {
        let piece = self.pieces.iter().filter(|piece| piece.role == role).choose(&mut self.sketch.rng);
        let piece = piece.ok_or_else(|| Setback::Data(format!("no piece in {PIECES_FOLDER} has {role}")))?;
        let place = match (piece.footprint.is_empty() && piece.runway.is_none(), role) {
            (true, _) => around,
            (false, role) => {
                let within_m = self.reach_m * if role == PieceRole::Defence { 0.14 } else { 0.35 };
                let room_m = piece.runway.map_or(400.0, |strip| 0.6 * strip.length_m);
                let name = piece.scene.graph[piece.scene.graph.get_root()].name();
                self.best_place(name, (around, within_m), room_m, |draft, place| {
                    Some(draft.fit(piece, place, facing)?.1)
                })?
            }
        };
        let turn_rad = self.fit(piece, place, facing).map_or(0.0, |(turn_rad, _)| turn_rad);
        let top = copy_into(&piece.scene.graph, &mut self.sketch.scene);
        let nodes = Vec::from_iter(self.sketch.scene.graph.traverse_handle_iter(top));
        self.from_pieces.extend(nodes.iter().map(|node| (*node, piece.path.clone())));
        self.stand(&nodes, place, turn_rad);
        self.set_apart(&nodes, target);
        let graph = &self.sketch.scene.graph;
        let groups = |fits: fn(&Node) -> bool| {
            let mut groups = Vec::from_iter(
                nodes.iter().copied().filter(|node| graph[*node].is_enabled() && fits(&graph[*node])),
            );
            groups.sort_by_key(|node| node.index());
            groups.into_iter().map(GroupLink).collect()
        };
        Ok(DroppedPiece {
            flights: groups(|node| node.has_script::<Spawn>()),
            units: groups(|node| node.has_script::<SurfaceGroup>()),
            nodes,
            place,
        })
    }

    /// The turn to the right for `piece` at a `place`, and how badly that suits it in metres. `None` if part of it is out of its element.
    fn fit(&self, piece: &LoadedPiece, place: Vec3, facing: Vec3) -> Option<(f64, f64)> {
        let (ground, way) = (&self.sketch.ground, level_or(facing - place, FORWARD));
        let (turn_rad, mut cost_m) = match piece.runway {
            Some(strip) => {
                let (direction, cost_m) = self.runway_through(place, strip.length_m)?;
                (angle_to_the_right(strip.direction, direction), cost_m)
            }
            None => (angle_to_the_right(FORWARD, way), 0.0),
        };
        for (offset, floats) in &piece.footprint {
            let foot = self.sketch.on_the_surface(place + turned_right(*offset, turn_rad));
            let is_on_a_runway = self.home.is_some_and(|(_, strip)| strip.distance_m(foot) < 500.0);
            cost_m += self
                .unevenness_m(foot, 90.0, *floats)
                .filter(|_| self.boundary.margin_m(foot) > 500.0 && !is_on_a_runway)?;
            let watched = self.sketch.on_the_surface(foot + way * WATCHED_M.0) + UP * WATCHED_M.1;
            if piece.role == PieceRole::Defence && ground.first_hit(foot + UP * 8.0, watched).is_some() {
                cost_m += 300.0;
            }
        }
        Some((turn_rad, cost_m))
    }

    /// Moves a copy from the origin to its `place`, with each part as high over the ground as it was over the origin.
    fn stand(&mut self, nodes: &[Handle<Node>], place: Vec3, turn_rad: f64) {
        let graph = &mut self.sketch.scene.graph;
        graph.update_hierarchical_data_for_descendants(nodes[0]);
        let is_folder =
            |node: &Node| node.is_pivot() && node.script_count() == 0 && node.resource().is_none();
        let has_a_height = |node: &Node| {
            let is_unplaced =
                node.has_script::<Trigger>() || node.has_script::<Objective>() || node.has_script::<Route>();
            let is_a_column = node.try_get_script::<Zone>().is_some_and(|zone| zone.shape == Shape::Cylinder);
            (node.script_count() > 0 || is_folder(&graph[node.parent()]))
                && !(is_unplaced || is_a_column || is_folder(node))
        };
        let parts = nodes[1..].iter().filter(|node| has_a_height(&graph[**node]));
        let heights = Vec::from_iter(parts.map(|node| (*node, f64::from(graph[*node].global_position().y))));
        self.sketch.put(nodes[0], at_altitude(place, 0.0), Some(turned_right(FORWARD, turn_rad)));
        for (handle, height_m) in heights {
            let (node, ground) = (&self.sketch.scene.graph[handle], &self.sketch.ground);
            let position = node.global_position().cast();
            let altitude_m = match node.try_get_script::<Runway>().map(|runway| runway.strip(node)) {
                Some(strip) => runway_level_m(position, strip.direction, strip.length_m, ground),
                None => ground.height_m(position) + height_m,
            };
            self.sketch.put(handle, at_altitude(position, altitude_m), None);
        }
    }

    /// Gives a copy names and flags of its own, fills its empty links, and keeps it from deciding the mission.
    fn set_apart(&mut self, nodes: &[Handle<Node>], target: GroupLink) {
        let (graph, player) = (&mut self.sketch.scene.graph, self.player);
        let is_taken =
            |name: &str| graph.pair_iter().any(|(other, own)| !nodes.contains(&other) && own.name() == name);
        let suffix = |number: u32| if number == 1 { String::new() } else { format!(" {number}") };
        let is_named = |node: &&Handle<Node>| **node == nodes[0] || graph[**node].script_count() > 0;
        let named = Vec::from_iter(nodes.iter().filter(is_named).copied());
        let is_free =
            |suffix: &String| named.iter().all(|node| !is_taken(&format!("{}{suffix}", graph[*node].name())));
        let suffix = (1..).map(suffix).find(is_free).unwrap_or_default();
        for handle in named {
            let name = match graph[handle].try_get_script::<Waypoint>() {
                Some(waypoint) => format!("{}.{}", graph[graph[handle].parent()].name(), waypoint.number),
                None => format!("{}{suffix}", graph[handle].name()),
            };
            let node = &mut graph[handle];
            node.set_name(name);
            node.try_get_scripts_mut::<Objective>().for_each(|objective| objective.optional = true);
            node.try_get_scripts_mut::<Spawn>()
                .for_each(|spawn| (spawn.player, spawn.other_loadouts) = (false, Vec::new()));
            let is_friend = node.try_get_script::<Spawn>().is_some_and(|spawn| spawn.team == Team::Blue);
            let outside = if is_friend && target.0.is_some() { target } else { player };
            for script in node.scripts_mut() {
                script.as_reflect_mut(&mut |script| {
                    script.apply_recursively_mut(&mut |part| relink(part, outside, &suffix), &[])
                });
            }
        }
    }
}

/// Leads an empty link to the group `outside`, and puts `suffix` after the name of a flag.
fn relink(part: &mut dyn Reflect, outside: GroupLink, suffix: &str) {
    let any = part.as_any_raw_mut();
    if let Some(link) = any.downcast_mut::<GroupLink>().filter(|link| link.0.is_none()) {
        *link = outside;
    }
    if let Some(
        Step::SetFlag { name, .. } | Step::SetCounter { name, .. } | Step::AddToCounter { name, .. },
    ) = any.downcast_mut()
    {
        name.push_str(suffix);
    }
    if let Some(Condition::Flag { name } | Condition::Counter { name, .. }) = any.downcast_mut() {
        name.push_str(suffix);
    }
}
