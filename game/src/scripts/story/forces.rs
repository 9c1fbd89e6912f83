//! Every group of a run: which waves have come, and what each is doing.

use super::{
    Condition, GroupLink, Happening, Order, Scene, Story, WaypointLink,
    squad::{NEAR_M, Others, Squad},
    timeline::Timeline,
};
use crate::{
    pilot::Assignment,
    scripts::{Theatre, Waves, unit::arrival_m},
    world::{AircraftId, Ids, Team, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// A wave waits until nobody is within this distance of any of its places.
const ELBOW_ROOM_M: f64 = 80.0;

/// Something to be done to an aircraft or a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Arrive,
    Remove,
}

#[derive(Clone, Debug)]
struct Force {
    node: Handle<Node>,
    ids: Ids,
    team: Team,
    surface: bool,
    waves: Waves,
    /// Waves that have been called, and are not here yet.
    called: u32,
}

#[derive(Clone, Debug, Default)]
struct Roll(Vec<Force>);

#[derive(Clone, Debug, Default)]
pub(super) struct Forces {
    roll: Roll,
    squads: Vec<Squad>,
    /// The waypoints that conditions ask about, and whether each group has been near.
    watched: Vec<(GroupLink, WaypointLink, bool)>,
    pub player: Option<usize>,
    pub moves: Vec<(Move, AircraftId)>,
}

impl Others for Roll {
    fn ids(&self, node: Handle<Node>) -> Ids {
        self.0.iter().find(|force| force.node == node).map_or(0..0, |force| force.ids.clone())
    }

    fn is_surface(&self, node: Handle<Node>) -> bool {
        self.0.iter().any(|force| force.node == node && force.surface)
    }

    fn has_aircraft_against(&self, team: Team, scene: &Scene) -> bool {
        self.0.iter().any(|force| {
            force.team != team && !force.surface && scene.of(&force.ids).iter().any(|one| one.remains())
        })
    }
}

impl Forces {
    pub fn new(theatre: &Theatre) -> Self {
        let (story, seats) = (&theatre.story, &theatre.seats);
        let mut forces = Self { player: seats.iter().position(|seat| seat.player), ..Self::default() };
        for wave in seats.chunk_by(|one, other| one.is_with(other)) {
            let (seat, start) = (&wave[0], forces.squads.last().map_or(0, |squad| squad.ids.end));
            let (ids, group) =
                (start..start + wave.len(), story.group(GroupLink(seat.node)).cloned().unwrap_or_default());
            match forces.roll.0.last_mut().filter(|_| seat.wave > 0) {
                Some(force) => force.ids.end = ids.end,
                None => forces.roll.0.push(Force {
                    node: seat.node,
                    ids: ids.clone(),
                    team: seat.team,
                    surface: seat.surface,
                    waves: group.waves,
                    called: 0,
                }),
            }
            let mut squad = Squad::default();
            (squad.node, squad.ids, squad.team, squad.arrived) = (seat.node, ids, seat.team, !seat.waits);
            squad.arrival_m = theatre
                .library
                .unit(&seat.aircraft)
                .ok()
                .filter(|_| seat.surface)
                .map(|unit| arrival_m(unit.radius_m));
            squad.give(group.orders);
            forces.squads.push(squad);
        }
        forces.watched.extend(story.conditions().filter_map(|(_, condition)| match condition {
            Condition::WaypointReached { group, waypoint } => Some((*group, *waypoint, false)),
            _ => None,
        }));
        forces
    }

    pub fn ids(&self, group: GroupLink) -> Ids {
        self.roll.ids(group.0)
    }

    /// The node and the ids of each group of a side's aircraft.
    pub fn aircraft_of(&self, team: Team) -> impl Iterator<Item = (Handle<Node>, &Ids)> {
        self.roll
            .0
            .iter()
            .filter(move |force| force.team == team && !force.surface)
            .map(|force| (force.node, &force.ids))
    }

    pub fn has_reached(&self, group: GroupLink, waypoint: WaypointLink) -> bool {
        self.watched.contains(&(group, waypoint, true))
    }

    /// The ids of the player's flight, while it has no orders of its own.
    pub fn free_players_flight(&self) -> Option<Ids> {
        let squad = self.squads.iter().find(|squad| self.player.is_some_and(|id| squad.ids.contains(&id)))?;
        (!squad.has_orders()).then(|| squad.ids.clone())
    }

    /// Works every squad through its orders, and writes what each of its members is to do.
    pub fn advance(
        &mut self,
        story: &Story,
        scene: &Scene,
        assignments: &mut Vec<Option<Assignment>>,
        timeline: &mut Timeline,
    ) {
        assignments.resize(scene.standings.len(), None);
        for squad in self.squads.iter().filter(|squad| !squad.arrived) {
            assignments.get_mut(squad.ids.clone()).unwrap_or_default().fill(squad.first_assignment(scene));
        }
        for squad in self.squads.iter_mut().filter(|squad| squad.arrived && squad.wiped_out_s.is_none()) {
            let assignment = squad.advance(story, &self.roll, scene, timeline);
            assignments.get_mut(squad.ids.clone()).unwrap_or_default().fill(assignment);
            if scene.of(&squad.ids).iter().all(|one| one.score.is_lost()) {
                squad.wiped_out_s = Some(scene.seconds);
                // A skirmish's sides have no nodes.
                if squad.node.is_some() {
                    timeline.note(Happening::Group, story.name(squad.node), "is destroyed");
                }
            }
        }
        for (group, waypoint, reached) in self.watched.iter_mut().filter(|(.., reached)| !reached) {
            let is_near = |place: Vec3| {
                scene.fighting(&self.roll.ids(group.0)).any(|one| (one.position - place).xz().norm() < NEAR_M)
            };
            *reached =
                self.squads.iter().any(|squad| squad.node == group.0 && squad.passed.contains(&waypoint.0))
                    || (story.place(*waypoint).is_some_and(is_near) && !story.sends(*group, *waypoint));
        }
    }

    pub fn call(&mut self, group: GroupLink) {
        self.roll
            .0
            .iter_mut()
            .filter(|force| force.node == group.0)
            .for_each(|force| force.called = force.called.saturating_add(1));
    }

    pub fn give(&mut self, group: GroupLink, order: &Order) {
        self.squads
            .iter_mut()
            .filter(|squad| squad.node == group.0)
            .for_each(|squad| squad.give(vec![order.clone()]));
    }

    pub fn remove(&mut self, group: GroupLink) {
        self.squads.retain(|squad| squad.node != group.0);
        self.moves.extend(self.ids(group).map(|id| (Move::Remove, AircraftId(id))));
    }

    /// Brings in each wave that is due, as soon as its place is clear.
    pub fn bring_in(&mut self, story: &Story, scene: &Scene, timeline: &mut Timeline) {
        for force in self.roll.0.iter_mut().filter(|force| force.waves.waits || force.waves.count > 1) {
            let own = || self.squads.iter().enumerate().filter(|(_, squad)| squad.node == force.node);
            let Some((index, next)) = own().find(|(_, squad)| !squad.arrived) else { continue };
            let here = own().filter(|(_, squad)| squad.arrived).count();
            let gone_since_s = own()
                .filter(|(_, squad)| squad.arrived)
                .try_fold(f64::MIN, |last, (_, squad)| Some(last.max(squad.wiped_out_s?)));
            let replaces = force.waves.replaces
                && here > 0
                && gone_since_s.is_some_and(|since_s| scene.seconds - since_s >= force.waves.gap_s.into());
            let arriving = |id| self.moves.contains(&(Move::Arrive, AircraftId(id)));
            let is_taken = |place: Vec3| {
                let mut others = scene
                    .standings
                    .iter()
                    .enumerate()
                    .filter(|(id, other)| other.score.in_the_fight() || arriving(*id));
                others.any(|(_, other)| (other.position - place).norm() < ELBOW_ROOM_M)
            };
            // Surface units do not collide with each other, and may never move off.
            if (force.called > 0 || replaces)
                && (force.surface || !scene.of(&next.ids).iter().any(|one| is_taken(one.position)))
            {
                self.moves.extend(next.ids.clone().map(|id| (Move::Arrive, AircraftId(id))));
                (self.squads[index].arrived, force.called) = (true, force.called.saturating_sub(1));
                let wave = if force.waves.count > 1 {
                    format!(", wave {} of {}", here + 1, force.waves.count)
                } else {
                    String::new()
                };
                timeline.note(Happening::Group, story.name(force.node), format!("arrives{wave}"));
            }
        }
    }
}
