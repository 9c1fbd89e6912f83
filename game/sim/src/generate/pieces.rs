//! The pieces of a data folder, and the part that each can play in a generated mission.

use crate::{
    files::{DataFolder, Fault, Faults},
    scene::{SceneFile, first_waves},
    scripts::nodes_with,
    stats::{Library, Surface},
    story::{LinkKind, Runway, Seat, Site, Step, Story, Task, Waypoint, links_of},
    world::{Ground, Strip, Team, geometry::Vec3},
};
use fyrox::{
    core::pool::Handle,
    engine::Engine,
    scene::{Scene, node::Node},
};
use std::path::{Path, PathBuf};

/// Where pieces are kept in a data folder. In its file a piece stands round the origin, and each height is over the ground.
pub const PIECES_FOLDER: &str = "prefabs/pieces";

/// Each piece of a data folder, with its file's name as words.
pub fn list_pieces(data: &DataFolder) -> Vec<(String, PathBuf)> {
    let words = |name: String| {
        let mut letters = name.chars().map(|letter| if letter == '-' { ' ' } else { letter });
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    data.list(PIECES_FOLDER, "rgs").into_iter().map(|(name, path)| (words(name), path)).collect()
}

/// It is told from what the piece holds. The first that fits is its role.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::Display)]
pub(super) enum PieceRole {
    #[strum(to_string = "a Blue flight that is to attack something outside it")]
    StrikePackage,
    #[strum(to_string = "a Red flight that is parked, or waits for a trigger")]
    Scramble,
    #[strum(to_string = "a Red flight in the air")]
    Patrol,
    #[strum(to_string = "Red units that follow a route")]
    Convoy,
    #[strum(to_string = "armed Red units that stand still")]
    Defence,
    #[strum(to_string = "scenery")]
    Scenery,
}

pub(super) struct LoadedPiece {
    pub path: PathBuf,
    pub scene: Scene,
    pub role: PieceRole,
    pub runway: Option<Strip>,
    /// The places where it touches the surface, and whether each must be in water.
    pub footprint: Vec<(Vec3, bool)>,
}

impl LoadedPiece {
    /// Those that can be used, and a warning for each other one.
    pub fn all(data: &DataFolder, library: &Library, engine: &Engine) -> (Vec<Self>, Vec<Fault>) {
        let (mut pieces, mut warnings) = (Vec::new(), Vec::new());
        for (_, path) in list_pieces(data) {
            match Self::load(&path, library, engine) {
                Ok(piece) => pieces.push(piece),
                Err(Faults(faults)) => warnings.extend(faults.into_iter().take(1).map(|mut fault| {
                    fault.cause = format!("this piece is left out: {}", fault.cause);
                    fault.into_warning()
                })),
            }
        }
        (pieces, warnings)
    }

    fn load(path: &Path, library: &Library, engine: &Engine) -> Result<Self, Faults> {
        let mut scene = SceneFile::read(path)?.load(engine)?;
        scene.graph.update_hierarchical_data();
        let graph = &scene.graph;
        let is_loose = |(kind, node): &(LinkKind, Handle<Node>)| node.is_none() && *kind != LinkKind::Group;
        if let Some((kind, _)) = graph.linear_iter().flat_map(links_of).find(is_loose) {
            return Err(Fault::new(path, format!("it refers to a {kind} that is not in it")).into());
        }
        let story = Story::of(graph);
        if story.steps().any(|(_, step)| matches!(step, Step::EndMission { .. })) {
            return Err(Fault::new(path, "it has a trigger that ends the mission").into());
        }
        let seats = first_waves(graph, &Ground::default());
        seats
            .iter()
            .try_for_each(|seat| seat.loadout(library).map(drop))
            .map_err(|cause| Fault::new(path, cause))?;
        let floats =
            |seat: &Seat| library.unit(&seat.aircraft).is_ok_and(|unit| unit.stands_on == Surface::Sea);
        let units = Vec::from_iter(
            seats.iter().filter(|seat| seat.surface).map(|seat| (seat.position, floats(seat))),
        );
        let is_at_sea = units.iter().any(|(_, floats)| *floats);
        let stops =
            nodes_with::<Waypoint>(graph).map(|(_, node, _)| (node.global_position().cast(), is_at_sea));
        let sites = nodes_with::<Site>(graph).map(|(_, node, _)| (node.global_position().cast(), false));
        let footprint =
            stops.filter(|(place, _): &(Vec3, _)| place.y < 1.0).chain(sites).chain(units).collect();
        let runway = nodes_with::<Runway>(graph).next().map(|(_, node, runway)| runway.strip(node));
        Ok(Self { path: path.into(), role: role_of(&seats, &story, library), runway, footprint, scene })
    }
}

fn role_of(seats: &[Seat], story: &Story, library: &Library) -> PieceRole {
    let is_to = |seat: &Seat, fits: fn(&Task) -> bool| {
        story.orders().any(|(_, group, order)| group == seat.node && fits(&order.task))
    };
    let role = |seat: &Seat| match (seat.team, seat.surface) {
        (Team::Blue, false)
            if is_to(seat, |task| matches!(task, Task::Attack { group } if group.0.is_none())) =>
        {
            PieceRole::StrikePackage
        }
        (Team::Red, false) if seat.waits || seat.parked => PieceRole::Scramble,
        (Team::Red, false) => PieceRole::Patrol,
        (Team::Red, true) if is_to(seat, |task| matches!(task, Task::FollowRoute { .. })) => {
            PieceRole::Convoy
        }
        (Team::Red, true) if seat.loadout(library).is_ok_and(|own| own.weapons().count() > 0) => {
            PieceRole::Defence
        }
        _ => PieceRole::Scenery,
    };
    seats.iter().map(role).min_by_key(|role| *role as u8).unwrap_or(PieceRole::Scenery)
}
