//! The parts that a damaged aircraft lacks, and those that a wreck sheds as it falls.

use boresight_sim::{
    flight::AircraftPart,
    frame::AircraftFrame,
    world::{
        GRAVITY_MPS2,
        geometry::{Quat, UP, Vec3},
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// What is gone when a part is broken, by the start of a node's name.
const MISSING: [(&str, AircraftPart); 4] = [
    ("aileron_left", AircraftPart::Aileron),
    ("elevator", AircraftPart::Elevator),
    ("radome", AircraftPart::Radar),
    ("nozzle", AircraftPart::Engine),
];
/// What a wreck sheds, in this order.
const SHED: [&str; 8] = ["canopy", "aileron", "rudder", "elevator", "flap", "team_fin", "fin", "team_wings"];
/// Time from one piece to the next, and for the air to take most of a piece's speed.
const PIECE_S: f64 = 0.22;
const COAST_S: f64 = 5.0;
/// Radians a second that a piece tumbles at, and metres a second that it is thrown aside at.
const TUMBLE: f64 = 5.0;
const THROW_MPS: f64 = 9.0;

struct Piece {
    node: Handle<Node>,
    /// Its place on the aircraft.
    rest: Vec3,
    /// Once it is loose, its position, velocity and orientation in the world.
    loose: Option<(Vec3, Vec3, Quat)>,
}

#[derive(Default)]
pub struct Breakage {
    missing: Vec<(Handle<Node>, AircraftPart)>,
    pieces: Vec<Piece>,
    wrecked_s: f64,
}

impl Breakage {
    /// Of the model under `root`, which is at the origin.
    pub fn of(root: Handle<Node>, graph: &Graph) -> Self {
        let named = |prefix: &'static str| {
            graph.traverse_iter(root).filter(move |(_, node)| node.name().starts_with(prefix))
        };
        // A piece is moved within its parent, which must have the aircraft's own axes.
        let is_plain = |node: &Node| {
            graph.try_get_node(node.parent()).is_ok_and(|parent| parent.global_transform().is_identity(1e-4))
        };
        let piece = |(node, part): (_, &Node)| {
            is_plain(part).then(|| Piece {
                node,
                rest: part.local_transform().position().cast(),
                loose: None,
            })
        };
        Self {
            missing: MISSING
                .into_iter()
                .flat_map(|(prefix, part)| named(prefix).map(move |(node, _)| (node, part)))
                .collect(),
            pieces: SHED.into_iter().flat_map(named).filter_map(piece).collect(),
            wrecked_s: 0.0,
        }
    }

    /// Comes after the hinges are posed, since a loose piece no longer follows the controls.
    pub fn pose(&mut self, aircraft: &AircraftFrame, dt: f64, graph: &mut Graph) {
        let state = &aircraft.state;
        self.missing
            .iter()
            .for_each(|(node, part)| _ = graph[*node].set_visibility(!aircraft.damage.has(*part)));
        self.wrecked_s = if aircraft.score.fate.is_wreck() { self.wrecked_s + dt } else { 0.0 };
        for (number, piece) in (0..).map(f64::from).zip(&mut self.pieces) {
            let node = &mut graph[piece.node];
            if self.wrecked_s <= number * PIECE_S {
                // A replay has gone back, or the flight to its checkpoint.
                if piece.loose.take().is_some() {
                    node.set_position(piece.rest.cast());
                    node.set_rotation(Quat::identity().cast());
                }
                continue;
            }
            let way = Vec3::new((2.4 * number).sin(), (2.4 * number).cos(), 0.3);
            let (position, velocity, orientation) = piece.loose.get_or_insert((
                state.point(piece.rest) - state.velocity * dt,
                state.velocity + state.orientation * way * THROW_MPS,
                state.orientation,
            ));
            *position += *velocity * dt;
            *velocity -= (*velocity / COAST_S + UP * GRAVITY_MPS2) * dt;
            *orientation *= Quat::from_scaled_axis(way * (TUMBLE * dt));
            node.set_position((state.orientation.inverse() * (*position - state.position)).cast());
            node.set_rotation((state.orientation.inverse() * *orientation).cast());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::{flight::Damage, frame::Fate};
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

    #[test]
    fn a_broken_part_is_gone_and_a_wreck_leaves_its_fin_behind_until_it_is_whole_again() {
        let mut graph = Graph::new();
        let [elevator, fin] = ["elevator", "fin"]
            .map(|name| PivotBuilder::new(BaseBuilder::new().with_name(name)).build(&mut graph));
        graph.update_hierarchical_data();
        let (mut breakage, mut aircraft) = (Breakage::of(graph.get_root(), &graph), AircraftFrame::default());
        (aircraft.state.velocity, aircraft.damage) =
            (Vec3::z() * 200.0, Damage::default().with(AircraftPart::Elevator));
        let mut fly = |aircraft: &mut AircraftFrame| {
            for _ in 0..20 {
                aircraft.state.position += aircraft.state.velocity * 0.1;
                breakage.pose(aircraft, 0.1, &mut graph);
            }
            (graph[elevator].visibility(), graph[fin].local_transform().position().z)
        };
        assert_eq!(fly(&mut aircraft), (false, 0.0));
        aircraft.score.fate = Fate::ShotDown;
        assert!(fly(&mut aircraft).1 < -30.0);
        assert_eq!(fly(&mut AircraftFrame::default()), (true, 0.0));
    }
}
