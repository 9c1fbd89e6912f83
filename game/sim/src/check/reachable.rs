//! What can happen in a story at all. It errs toward yes, so that what it rules out is really out.

use crate::{
    stats::Library,
    story::{Aim, Compare, Condition, GroupLink, Objective, Repeat, Seat, Step, Story, Task, ZoneLink},
    weapons::Armament,
    world::{Boundary, Ground, Shape},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// No flight gets anywhere faster than this.
const FASTEST_MPS: f64 = 1000.0;

pub(crate) struct Reachable<'a> {
    story: &'a Story,
    seats: &'a [Seat],
    ground: &'a Ground,
    boundary: Option<Boundary>,
    library: &'a Library,
    /// The triggers that can fire, and the objectives that can be done.
    pub possible: Vec<Handle<Node>>,
}

impl<'a> Reachable<'a> {
    pub fn new(
        story: &'a Story,
        seats: &'a [Seat],
        (ground, boundary): (&'a Ground, Option<Boundary>),
        library: &'a Library,
    ) -> Self {
        let mut known = Self { story, seats, ground, boundary, library, possible: Vec::new() };
        loop {
            let triggers = story
                .triggers
                .iter()
                .filter(|(_, trigger)| trigger.conditions.iter().all(|condition| known.can_hold(condition)));
            let objectives = story
                .objectives
                .iter()
                .filter(|(node, objective)| known.obstacle_to(*node, objective).is_none());
            let possible =
                Vec::from_iter(triggers.map(|(node, _)| *node).chain(objectives.map(|(node, _)| *node)));
            if possible.len() <= known.possible.len() {
                return known;
            }
            known.possible = possible;
        }
    }

    /// The actions of the triggers that can fire.
    pub fn steps(&self) -> impl Iterator<Item = (Handle<Node>, &Step)> {
        self.story.steps().filter(|(node, _)| self.possible.contains(node))
    }

    fn does(&self, wanted: &Step) -> bool {
        self.steps().any(|(_, step)| step == wanted)
    }

    pub fn can_win_by_trigger(&self) -> bool {
        self.steps().any(|(_, step)| step.wins())
    }

    /// How many of a group's waves can come, and how many it has.
    pub fn waves(&self, link: GroupLink) -> (u32, u32) {
        let Some(waves) = self.story.group(link).map(|group| group.waves) else { return (1, 1) };
        let repeats = |node| {
            self.story.triggers.iter().any(|(own, trigger)| *own == node && trigger.repeat != Repeat::Once)
        };
        let calls = self
            .steps()
            .filter(|(_, step)| **step == Step::Spawn { group: link })
            .map(|(node, _)| if repeats(node) { waves.count } else { 1 });
        let called = calls.fold(u32::from(!waves.waits), u32::saturating_add);
        (if called > 0 && waves.replaces { waves.count } else { called.min(waves.count) }, waves.count)
    }

    fn can_lose(&self, group: GroupLink, percent: f32) -> bool {
        let (coming, all) = self.waves(group);
        coming > 0 && 100.0 * coming as f32 >= (percent - 0.5) * all as f32
    }

    fn can_hold(&self, condition: &Condition) -> bool {
        match condition {
            Condition::InZone { group, .. }
            | Condition::OutOfZone { group, .. }
            | Condition::WaypointReached { group, .. }
            | Condition::Altitude { group, .. }
            | Condition::Speed { group, .. }
            | Condition::FlightState { group, .. } => self.waves(*group).0 > 0,
            Condition::Destroyed { group, percent } | Condition::Damaged { group, percent } => {
                self.can_lose(*group, *percent)
            }
            // One that lasts is done only once the mission is won.
            Condition::ObjectiveDone { objective }
                if self
                    .story
                    .objectives
                    .iter()
                    .any(|(node, script)| *node == objective.0 && script.lasts()) =>
            {
                self.does(&Step::CompleteObjective { objective: *objective })
            }
            Condition::ObjectiveDone { objective } => self.possible.contains(&objective.0),
            Condition::Flag { name } => self.steps().any(|(_, step)| raises(step, name)),
            Condition::Counter { name, is, value } => {
                Compare::holds(*is, 0.0, (*value).into()) || self.steps().any(|(_, step)| raises(step, name))
            }
            Condition::All { conditions } => conditions.iter().all(|part| self.can_hold(part)),
            Condition::Any { conditions } => conditions.iter().any(|part| self.can_hold(part)),
            Condition::Time { .. }
            | Condition::Chance { .. }
            | Condition::ObjectiveFailed { .. }
            | Condition::Not { .. } => true,
        }
    }

    /// Why an objective cannot be completed, if it cannot.
    pub fn obstacle_to(&self, node: Handle<Node>, objective: &Objective) -> Option<String> {
        let link = crate::story::ObjectiveLink(node);
        let name = |group: &GroupLink| self.story.name(group.0);
        match &objective.aim {
            _ if self.does(&Step::CompleteObjective { objective: link }) => None,
            _ if objective.waits && !self.does(&Step::ActivateObjective { objective: link }) => {
                Some("no trigger that can fire activates it".into())
            }
            Aim::ByTrigger => Some("no trigger that can fire completes it".into()),
            Aim::Destroy { group, .. } | Aim::Reach { group, .. } if self.waves(*group).0 == 0 => {
                Some(format!("{} never arrives", name(group)))
            }
            Aim::Destroy { group, percent } if !self.can_lose(*group, *percent) => {
                Some(format!("too few waves of {} arrive", name(group)))
            }
            Aim::Destroy { group, .. } => self
                .is_untouchable(*group)
                .then(|| format!("nothing on the other side can hurt {}", name(group))),
            Aim::Reach { group, zone } => self.out_of_reach(*group, *zone, objective),
            Aim::Gates { gates } if gates.is_empty() => Some("it has no gates".into()),
            Aim::Gates { gates } => {
                let player = GroupLink(self.seats.iter().find(|seat| seat.player)?.node);
                gates.iter().find_map(|gate| self.out_of_reach(player, *gate, objective))
            }
            Aim::Land { .. } => {
                let player = self.seats.iter().find(|seat| seat.player)?;
                self.library
                    .aircraft(&player.aircraft)
                    .ok()?
                    .gear
                    .is_none()
                    .then(|| format!("`{}` has no gear", player.aircraft))
            }
            Aim::Protect { .. } | Aim::Survive => None,
        }
    }

    fn leader(&self, group: GroupLink) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.node == group.0)
    }

    fn is_untouchable(&self, group: GroupLink) -> bool {
        let can_hurt = |victim: &Seat, seat: &Seat| {
            let is_able = |loadout| Armament::default().can_hurt(victim.surface, &loadout);
            seat.team != victim.team
                && !(seat.surface && victim.surface)
                && seat.loadout(self.library).map_or(true, is_able)
        };
        self.leader(group).is_some_and(|victim| !self.seats.iter().any(|seat| can_hurt(victim, seat)))
    }

    fn out_of_reach(&self, group: GroupLink, zone: ZoneLink, objective: &Objective) -> Option<String> {
        let (area, leader, name) = (self.story.area(zone)?, self.leader(group)?, self.story.name(zone.0));
        let distance_m = (area.centre - leader.position).xz().norm() - area.radius_m;
        let drives = self.library.unit(&leader.aircraft).is_ok_and(|unit| unit.top_speed_mps > 0.0)
            && self
                .story
                .orders()
                .any(|(_, to, order)| to == group.0 && matches!(order.task, Task::FollowRoute { .. }));
        let is_buried = area.top_m() < self.ground.height_m(area.centre)
            && (area.shape == Shape::Gate
                || area.outline().concat().iter().all(|point| self.ground.clearance_m(*point) < 0.0));
        let limit_s = f64::from(objective.time_limit_s);
        match () {
            _ if is_buried => Some(format!("{name} is under the ground")),
            _ if !leader.surface
                && self.boundary.is_some_and(|boundary| boundary.margin_m(area.centre) < -area.radius_m) =>
            {
                Some(format!("{name} is outside the boundary"))
            }
            _ if leader.surface && distance_m > 0.0 && !drives => {
                Some(format!("{} does not move", self.story.name(group.0)))
            }
            _ if !objective.waits && limit_s > 0.0 && distance_m > FASTEST_MPS * limit_s => {
                Some(format!("{name} is {distance_m:.0} m away, too far for {limit_s} s"))
            }
            _ => None,
        }
    }
}

/// Whether `step` can make the flag or counter called `wanted` anything but 0.
pub(crate) fn raises(step: &Step, wanted: &str) -> bool {
    raised(step).is_some_and(|name| name == wanted.trim())
}

pub(crate) fn raised(step: &Step) -> Option<&str> {
    match step {
        Step::SetFlag { name, on: true } => Some(name.trim()),
        Step::SetCounter { name, value } | Step::AddToCounter { name, value } if *value != 0 => {
            Some(name.trim())
        }
        _ => None,
    }
}
