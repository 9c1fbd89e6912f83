//! One wave of one group, working through its orders.

use super::{Snapshot, timeline::Timeline};
use crate::{
    frame::Happening,
    pilot::{Assignment, Goal, turn_radius_m},
    run::standing::Standing,
    story::{Order, Story, Task},
    world::{Ids, Team, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// An aircraft has reached a waypoint that it passes this near, at any height.
pub(crate) const NEAR_M: f64 = 300.0;
/// A waypoint is given up after this many times as long as it should take, and this much more.
const PATIENCE: (f64, f64) = (3.0, 90.0);

#[derive(Clone, Debug, Default)]
pub(crate) struct Wave {
    pub node: Handle<Node>,
    pub ids: Ids,
    pub team: Team,
    /// How near a surface unit must come to a waypoint. Aircraft have none.
    pub arrival_m: Option<f64>,
    pub arrived: bool,
    pub wiped_out_s: Option<f64>,
    /// The waypoints that it has passed.
    pub passed: Vec<Handle<Node>>,
    /// Those that it has yet to finish.
    orders: Vec<Order>,
    current: Option<Current>,
    /// Its orders have run out, and it holds under the last one's rules.
    idle: bool,
    was_armed: bool,
}

/// How far it has got with its first order.
#[derive(Clone, Debug)]
struct Current {
    since_s: f64,
    from: Vec3,
    next_stop: usize,
    /// How far the next stop was in the last tick, whether it was getting nearer, and when to give it up.
    leg: Option<(f64, bool, f64)>,
}

/// What a wave needs to know of the other groups.
pub(crate) trait Others {
    fn ids(&self, node: Handle<Node>) -> Ids;
    fn is_surface(&self, node: Handle<Node>) -> bool;
    fn has_aircraft_against(&self, team: Team, now: &Snapshot) -> bool;
}

impl Wave {
    pub fn give(&mut self, orders: Vec<Order>) {
        // The same task under new rules goes on from where it is.
        let task = |orders: &[Order]| orders.first().map(|order| order.task.clone());
        self.current.take_if(|_| self.idle || task(&orders) != task(&self.orders));
        (self.orders, self.idle) = (orders, false);
    }

    /// What it is to do in the tick that it arrives, before it has taken up an order.
    pub fn first_assignment(&self, now: &Snapshot) -> Option<Assignment> {
        let (order, centre) = (self.orders.first()?, now.of(&self.ids).first()?.position);
        Some(Assignment {
            goal: Goal::Circle { centre, radius_m: 0.0 },
            engage: order.engage,
            range_m: order.range_m.into(),
        })
    }

    pub fn has_orders(&self) -> bool {
        !self.orders.is_empty() && !self.idle
    }

    /// Moves on to its next order if the first is done, and says what it is to do now.
    pub fn advance(
        &mut self,
        story: &Story,
        others: &impl Others,
        now: &Snapshot,
        timeline: &mut Timeline,
    ) -> Option<Assignment> {
        let leader = now.fighting(&self.ids).next()?;
        let order = self.orders.first()?.clone();
        let is_armed = |surface: bool| now.fighting(&self.ids).any(|one| one.armed[usize::from(surface)]);
        let armed = [is_armed(false), is_armed(true)];
        self.was_armed |= armed[0];
        if self.current.is_none() && !self.idle {
            timeline.note(
                Happening::Group,
                story.name(self.node),
                format!("is to {}", story.task_words(&order.task)),
            );
        }
        let current = self.current.get_or_insert(Current {
            since_s: now.seconds,
            from: leader.position,

            next_stop: 0,
            leg: None,
        });
        let is_over = |seconds: f32| seconds > 0.0 && now.seconds - current.since_s >= seconds.into();
        let (has_next, ran_dry) = (self.orders.len() > 1, self.was_armed && !armed[0]);
        let remaining = |node| Some(others.ids(node)).filter(|ids| now.of(ids).iter().any(Standing::remains));
        let goal = match order.task {
            Task::Hold { seconds } => {
                (!is_over(seconds)).then_some(Goal::Circle { centre: current.from, radius_m: 0.0 })
            }
            Task::FollowRoute { route } => story.route(route).and_then(|(waypoints, path)| {
                let stop = path.stops[current.next_stop];
                let place = match self.arrival_m {
                    Some(_) => stop.position,
                    None => now.boundary.confine(stop.position, now.boundary.rim_m()),
                };
                if current.is_past(place, self.arrival_m, leader, now.seconds) {
                    let waypoint = waypoints[current.next_stop];
                    self.passed.retain(|other| *other != waypoint);
                    self.passed.push(waypoint);
                    (current.next_stop, current.leg) = (path.after(current.next_stop)?, None);
                }
                Some(Goal::Follow(path.clone(), current.next_stop))
            }),
            _ if self.arrival_m.is_some() => None,
            Task::Patrol { seconds, .. }
                if is_over(seconds)
                    || (has_next && (ran_dry || !others.has_aircraft_against(self.team, now))) =>
            {
                None
            }
            Task::Patrol { zone, .. } => story
                .area(zone)
                .map(|area| Goal::Circle { centre: area.heart(current.from.y), radius_m: area.radius_m }),
            Task::Land { runway } => story.runway(runway).map(Goal::Land),
            Task::Escort { group } => remaining(group.0)
                .filter(|_| !(has_next && ran_dry) && group.0 != self.node)
                .map(Goal::Escort),
            Task::Attack { group } => remaining(group.0)
                .filter(|_| armed[usize::from(others.is_surface(group.0))])
                .map(Goal::Attack),
        };
        if goal.is_none() {
            self.finish_order(story, timeline);
        }
        Some(Assignment {
            goal: goal.unwrap_or(Goal::Circle { centre: leader.position, radius_m: 0.0 }),
            engage: order.engage,
            range_m: order.range_m.into(),
        })
    }

    fn finish_order(&mut self, story: &Story, timeline: &mut Timeline) {
        let done = self.orders.remove(0);
        self.current = None;
        if self.orders.is_empty() {
            timeline.note(Happening::Group, story.name(self.node), "has carried out its orders");
            (self.orders, self.idle) = (vec![Order { task: Task::Hold { seconds: 0.0 }, ..done }], true);
        }
    }
}

impl Current {
    /// An aircraft that cannot turn tightly enough, or get there at all, has done the nearest thing.
    fn is_past(&mut self, place: Vec3, arrival_m: Option<f64>, leader: &Standing, seconds: f64) -> bool {
        let (distance_m, speed_mps) = ((place - leader.position).xz().norm(), leader.velocity.norm());
        if let Some(arrival_m) = arrival_m {
            return distance_m < arrival_m;
        }
        let usual = (distance_m, false, seconds + PATIENCE.0 * distance_m / speed_mps.max(20.0) + PATIENCE.1);
        let (before_m, was_closing, deadline_s) = self.leg.unwrap_or(usual);
        self.leg = Some((distance_m, distance_m < before_m, deadline_s));
        let slipped_by = was_closing && distance_m > before_m && distance_m < turn_radius_m(speed_mps);
        distance_m < NEAR_M.min(20.0 + 1.5 * speed_mps) || slipped_by || seconds > deadline_s
    }
}
