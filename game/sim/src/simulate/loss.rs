//! One loss of the player's side: who, to whom, with what and where.

use crate::{
    frame::Fate,
    run::{Combatant, RunContext},
    stats::WeaponKind,
    story::{Seat, Task},
    world::{
        AircraftId, Team,
        geometry::{Vec3, compass_point},
    },
};
use serde::Serialize;

/// A place is *near* a landmark within this distance.
const NEAR_M: f64 = 2500.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Loss {
    pub name: String,
    /// The name of the node that it comes from.
    pub group: String,
    /// It is a surface unit.
    pub surface: bool,
    /// One that left the area is still `flying`.
    pub fate: Fate,
    pub killer: Option<Killer>,
    /// Such as "near Dam" or "north-east of Runway".
    pub place: String,
    /// Over the ground.
    pub height_m: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Killer {
    pub group: String,
    /// Such as "guns" or "missiles".
    pub weapon: String,
}

impl Loss {
    pub(super) fn of(body: &Combatant, run: &RunContext) -> Option<Self> {
        let (seat, position) = (&body.seat, body.lost_at.unwrap_or(body.state.position));
        let group_of = |seat: &Seat| {
            run.story.nodes.get(&seat.node).map_or(seat.team.to_string(), |(name, _)| name.clone())
        };
        let killer = |(id, weapon): (AircraftId, WeaponKind)| Killer {
            group: group_of(&run.seats[id.0]),
            weapon: if weapon == WeaponKind::Gun {
                "guns".into()
            } else {
                weapon.facts().shots.to_lowercase()
            },
        };
        (seat.team == Team::Blue && body.score.is_lost()).then(|| Self {
            name: seat.name.clone(),
            group: group_of(seat),
            surface: seat.surface,
            fate: body.score.fate,
            killer: body.killed_by.map(killer),
            place: place_in_words(position, run),
            height_m: run.ground.clearance_m(position).max(0.0).round(),
        })
    }
}

/// By the nearest zone, runway, site, waypoint that is flown or surface group that stands still, or else by the middle of the area.
fn place_in_words(position: Vec3, run: &RunContext) -> String {
    let story = &run.story;
    let standing = run.seats.iter().filter(|seat| seat.surface && !story.has_orders(seat.node));
    let followed = story.orders().filter_map(|(.., order)| match order.task {
        Task::FollowRoute { route } => story.route(route),
        _ => None,
    });
    let landmarks = (story.areas.keys().chain(story.runways.keys()).chain(&story.sites))
        .chain(followed.flat_map(|(waypoints, _)| waypoints))
        .chain(standing.map(|seat| &seat.node))
        .filter_map(|node| story.nodes.get(node));
    let (name, offset) = landmarks
        .map(|(name, place)| (&**name, position - place))
        .min_by_key(|(name, offset)| (offset.xz().norm() as u64, *name))
        .unwrap_or(("the middle of the map", position - run.boundary.centre));
    match offset.xz().norm() < NEAR_M {
        true => format!("near {name}"),
        false => format!("{} of {name}", compass_point(offset)),
    }
}
