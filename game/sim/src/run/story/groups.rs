//! Every group of a run: which waves have come, and what each is doing.

use super::{
    Snapshot,
    home::Home,
    timeline::Timeline,
    wave::{Others, Quarry, Wave},
};
use crate::{
    frame::Happening,
    pilot::Assignment,
    run::{context::RunContext, standing::Standing, unit_state::arrival_m},
    story::{Condition, GroupLink, Order, Story, Waves, WaypointLink},
    world::{AircraftId, Ids, Stop, Team, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// A wave waits until nobody is within this distance of any of its places.
const ELBOW_ROOM_M: f64 = 80.0;
/// One that starts parked waits too while anyone within this distance is taking off or landing.
const RUNWAY_ROOM_M: f64 = 3000.0;

/// A change in whether an aircraft or a unit is in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Arrive,
    Remove,
}

#[derive(Clone, Debug)]
struct GroupProgress {
    node: Handle<Node>,
    ids: Ids,
    team: Team,
    surface: bool,
    waves: Waves,
    /// Waves that have been called, and are not here yet.
    called: u32,
}

#[derive(Clone, Debug, Default)]
struct GroupList(Vec<GroupProgress>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Groups {
    list: GroupList,
    waves: Vec<Wave>,
    /// The waypoints that conditions ask about, and whether each group has been near.
    watched: Vec<(GroupLink, WaypointLink, bool)>,
    pub player: Option<usize>,
    pub changes: Vec<(Presence, AircraftId)>,
}

impl Others for GroupList {
    fn ids(&self, node: Handle<Node>) -> Ids {
        self.0.iter().find(|group| group.node == node).map_or(0..0, |group| group.ids.clone())
    }

    fn is_surface(&self, node: Handle<Node>) -> bool {
        self.0.iter().any(|group| group.node == node && group.surface)
    }

    fn ever_had_aircraft_against(&self, team: Team) -> bool {
        self.0.iter().any(|group| group.team != team && !group.surface)
    }

    fn has_aircraft_against(&self, team: Team, now: &Snapshot) -> bool {
        self.0.iter().any(|group| {
            group.team != team && !group.surface && now.of(&group.ids).iter().any(|one| one.remains())
        })
    }
}

impl Groups {
    pub fn new(run: &RunContext) -> Self {
        let (story, seats) = (&run.story, &run.seats);
        let mut groups = Self { player: seats.iter().position(|seat| seat.player), ..Self::default() };
        let watched = story.watched_groups();
        for members in seats.chunk_by(|one, other| one.is_with(other)) {
            let (seat, start) = (&members[0], groups.waves.last().map_or(0, |wave| wave.ids.end));
            let (ids, group) = (
                start..start + members.len(),
                story.group(GroupLink(seat.node)).cloned().unwrap_or_default(),
            );
            match groups.list.0.last_mut().filter(|_| seat.wave > 0) {
                Some(group) => group.ids.end = ids.end,
                None => groups.list.0.push(GroupProgress {
                    node: seat.node,
                    ids: ids.clone(),
                    team: seat.team,
                    surface: seat.surface,
                    waves: group.waves,
                    called: 0,
                }),
            }
            let mut wave = Wave::default();
            (wave.node, wave.ids, wave.team, wave.arrived) = (seat.node, ids, seat.team, !seat.waits);
            wave.arrival_m = run
                .library
                .unit(&seat.aircraft)
                .ok()
                .filter(|_| seat.surface)
                .map(|unit| arrival_m(unit.radius_m));
            wave.home = Home {
                start: seat.position,
                runway: run
                    .ground
                    .nearest_runway(seat.position)
                    .filter(|_| seat.parked)
                    .map(|strip| strip.facing(seat.direction)),
                base: story.bases_of(seat.team).min_by_key(|strip| strip.distance_m(seat.position) as u64),
                must_stay: watched.contains(&seat.node) || members.iter().any(|seat| seat.player),
            };
            wave.give(group.orders);
            groups.waves.push(wave);
        }
        groups.watched.extend(story.conditions().filter_map(|(_, condition)| match condition {
            Condition::WaypointReached { group, waypoint } => Some((*group, *waypoint, false)),
            _ => None,
        }));
        groups
    }

    /// The order that the wave of `id` is carrying out.
    pub fn order_of(&self, id: usize) -> Option<&Order> {
        self.waves.get(self.waves.partition_point(|wave| wave.ids.end <= id))?.order()
    }

    pub fn ids(&self, group: GroupLink) -> Ids {
        self.list.ids(group.0)
    }

    /// The node and the ids of each group of a side's aircraft.
    pub fn aircraft_of(&self, team: Team) -> impl Iterator<Item = (Handle<Node>, &Ids)> {
        self.list
            .0
            .iter()
            .filter(move |group| group.team == team && !group.surface)
            .map(|group| (group.node, &group.ids))
    }

    /// Whether `one` has a weapon for `group`.
    pub fn can_attack(&self, one: &Standing, group: GroupLink, now: &Snapshot) -> bool {
        Quarry::new(group.0, &self.list, now).can_be_hurt_by(one)
    }

    /// Whether a run has come to where no aircraft, and no unit on the player's side, can fire again.
    pub fn are_all_spent(&self, now: &Snapshot) -> bool {
        // Units fire only at aircraft.
        let has_targets = self.list.has_aircraft_against(Team::Blue, now);
        let counted =
            self.list.0.iter().filter(|group| !group.surface || (group.team == Team::Blue && has_targets));
        let mut all = counted.flat_map(|group| now.of(&group.ids));
        !now.shots_fly
            && all
                .clone()
                .all(|one| !one.remains() || !(now.is_armed(one) || (one.can_rearm && one.has_fired)))
            && all.any(|one| now.is_spent(one) && one.remains())
    }

    pub fn has_reached(&self, group: GroupLink, waypoint: WaypointLink) -> bool {
        self.watched.contains(&(group, waypoint, true))
    }

    /// The ids of the player's flight, while it has no orders of its own.
    pub fn free_players_flight(&self) -> Option<Ids> {
        let wave = self.waves.iter().find(|wave| self.player.is_some_and(|id| wave.ids.contains(&id)))?;
        (!wave.has_orders()).then(|| wave.ids.clone())
    }

    /// Works every wave through its orders, and writes what each of its members is to do.
    pub fn advance(
        &mut self,
        story: &Story,
        now: &Snapshot,
        assignments: &mut Vec<Option<Assignment>>,
        timeline: &mut Timeline,
    ) {
        assignments.resize(now.standings.len(), None);
        for wave in self.waves.iter().filter(|wave| !wave.arrived) {
            assignments.get_mut(wave.ids.clone()).unwrap_or_default().fill(wave.first_assignment(now));
        }
        for wave in self.waves.iter_mut().filter(|wave| wave.arrived && !wave.is_gone) {
            wave.advance(
                story,
                &self.list,
                now,
                assignments.get_mut(wave.ids.clone()).unwrap_or_default(),
                timeline,
            );
            if now.of(&wave.ids).iter().all(|one| one.score.is_lost() || one.score.withdrew) {
                wave.is_gone = true;
                // A skirmish's sides have no nodes.
                if wave.node.is_some() {
                    let has_withdrawn = now.of(&wave.ids).iter().any(|one| one.score.withdrew);
                    timeline.note(
                        Happening::Group,
                        story.name(wave.node),
                        if has_withdrawn { "has withdrawn" } else { "is destroyed" },
                    );
                }
            }
        }
        for (group, waypoint, reached) in self.watched.iter_mut().filter(|(.., reached)| !reached) {
            let is_near = |place: Vec3| {
                now.fighting(&self.list.ids(group.0))
                    .any(|one| (one.position - place).xz().norm() < Stop::NEAR_M)
            };
            *reached =
                self.waves.iter().any(|wave| wave.node == group.0 && wave.passed.contains(&waypoint.0))
                    || (story.place(*waypoint).is_some_and(is_near) && !story.sends(*group, *waypoint));
        }
    }

    pub fn call(&mut self, link: GroupLink) {
        self.list
            .0
            .iter_mut()
            .filter(|group| group.node == link.0)
            .for_each(|group| group.called = group.called.saturating_add(1));
    }

    pub fn give(&mut self, group: GroupLink, order: &Order) {
        self.waves
            .iter_mut()
            .filter(|wave| wave.node == group.0)
            .for_each(|wave| wave.give(vec![order.clone()]));
    }

    pub fn remove(&mut self, group: GroupLink) {
        self.waves.retain(|wave| wave.node != group.0);
        self.changes.extend(self.ids(group).map(|id| (Presence::Remove, AircraftId(id))));
    }

    /// Brings in each wave that is due, as soon as its place is clear.
    pub fn bring_in(&mut self, story: &Story, now: &Snapshot, timeline: &mut Timeline) {
        for group in self.list.0.iter_mut().filter(|group| group.waves.waits || group.waves.count > 1) {
            let own = || self.waves.iter().enumerate().filter(|(_, wave)| wave.node == group.node);
            let Some((index, next)) = own().find(|(_, wave)| !wave.arrived) else { continue };
            let here = own().filter(|(_, wave)| wave.arrived).count();
            let gone_since_s = own()
                .filter(|(_, wave)| wave.arrived)
                .try_fold(f64::MIN, |last, (_, wave)| Some(last.max(wave.out_of_action_s?)));
            let replaces = group.waves.replaces
                && here > 0
                && gone_since_s.is_some_and(|since_s| now.seconds - since_s >= group.waves.gap_s.into());
            let arriving = |id| self.changes.contains(&(Presence::Arrive, AircraftId(id)));
            let is_taken = |place: Vec3| {
                let mut others = now
                    .standings
                    .iter()
                    .enumerate()
                    .filter(|(id, other)| other.score.in_the_fight() || arriving(*id));
                let is_on_a_runway = now.ground.is_firm(place) && now.ground.clearance_m(place) < 10.0;
                others.any(|(_, other)| {
                    (other.position - place).norm()
                        < if is_on_a_runway && other.is_using_a_runway() {
                            RUNWAY_ROOM_M
                        } else {
                            ELBOW_ROOM_M
                        }
                })
            };
            // Surface units do not collide with each other, and may never move off.
            if (group.called > 0 || replaces)
                && (group.surface || !now.of(&next.ids).iter().any(|one| is_taken(one.position)))
            {
                self.changes.extend(next.ids.clone().map(|id| (Presence::Arrive, AircraftId(id))));
                (self.waves[index].arrived, group.called) = (true, group.called.saturating_sub(1));
                let wave = if group.waves.count > 1 {
                    format!(", wave {} of {}", here + 1, group.waves.count)
                } else {
                    String::new()
                };
                timeline.note(Happening::Group, story.name(group.node), format!("arrives{wave}"));
            }
        }
    }
}
