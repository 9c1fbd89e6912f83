//! One wave of one group, working through its orders.

use super::{Snapshot, home::Home, timeline::Timeline};
use crate::{
    frame::{Fate, Happening},
    pilot::{Assignment, Engage, Goal, turn_radius_m},
    run::standing::Standing,
    story::{Order, Story, Task},
    world::{Ids, Stop, Strip, Team, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// A waypoint is given up after this many times as long as it should take, and this much more.
const PATIENCE: (f64, f64) = (3.0, 90.0);
/// One who has left its flight fights back at those this near.
const SELF_DEFENCE_M: f64 = 3000.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Wave {
    pub node: Handle<Node>,
    pub ids: Ids,
    pub team: Team,
    /// How near a surface unit must come to a waypoint. Aircraft have none.
    pub arrival_m: Option<f64>,
    pub home: Home,
    pub arrived: bool,
    /// None of it is left in the mission.
    pub is_gone: bool,
    /// Since when each of it has been gone, or on its way home.
    pub out_of_action_s: Option<f64>,
    /// The waypoints that it has passed.
    pub passed: Vec<Handle<Node>>,
    /// Those that it has yet to finish.
    orders: Vec<Order>,
    current: Option<Current>,
    /// Its orders have run out, and it holds under the last one's rules.
    idle: bool,
    was_armed: bool,
    /// How many orders it has taken up.
    taken: u32,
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
    fn ever_had_aircraft_against(&self, team: Team) -> bool;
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
        Some(order.assignment(Goal::Hold(centre), 0))
    }

    /// The order that it is carrying out.
    pub fn order(&self) -> Option<&Order> {
        self.orders.first().filter(|_| !self.idle)
    }

    pub fn has_orders(&self) -> bool {
        self.order().is_some()
    }

    /// Moves on to its next order if the first is done, and writes what each of its `members` is to do now.
    pub fn advance(
        &mut self,
        story: &Story,
        others: &impl Others,
        now: &Snapshot,
        members: &mut [Option<Assignment>],
        timeline: &mut Timeline,
    ) {
        let shared = self.shared_assignment(story, others, now, timeline);
        let task = self.orders.first().map(|order| &order.task);
        let is_there_to_fight = self.arrival_m.is_none()
            && self.orders.len() <= 1
            && matches!(
                task,
                None | Some(
                    Task::Attack { .. }
                        | Task::Patrol { .. }
                        | Task::Escort { .. }
                        | Task::Hold { seconds: 0.0 }
                )
            );
        let attack = match (task, &self.current) {
            (Some(Task::Attack { group }), Some(current)) => {
                Some((Quarry::new(group.0, others, now), current.from))
            }
            _ => None,
        };
        let (plan, mut is_in_action) =
            (shared.as_ref().map(|shared| shared.attack).unwrap_or_default(), false);
        for (id, (own, one)) in self.ids.clone().zip(members.iter_mut().zip(now.of(&self.ids))) {
            let must_rearm = attack
                .is_some_and(|(quarry, _)| !self.goes_on_attacking(one, quarry) && self.will_rearm(one));
            let goes_home = (is_there_to_fight && now.is_spent(one))
                || must_rearm
                || (one.must_go_home && !matches!(task, Some(Task::Land { .. })));
            is_in_action |= one.remains() && !goes_home;
            // One who can do no more for the order that the rest share leaves them.
            let apart = match attack {
                _ if now.human == Some(id) => None,
                _ if goes_home => Some(self.home.goal_of(one)),
                Some((quarry, from)) if !self.goes_on_attacking(one, quarry) => Some(Goal::Hold(from)),
                _ => None,
            };
            let alone = |goal| Assignment {
                is_alone: true,
                number: self.taken,
                attack: plan,
                ..Assignment::new(goal, Engage::WhenAttacked, SELF_DEFENCE_M)
            };
            *own = apart.map(alone).or_else(|| shared.clone());
        }
        self.out_of_action_s = (!is_in_action).then(|| self.out_of_action_s.unwrap_or(now.seconds));
    }

    fn goes_on_attacking(&self, one: &Standing, quarry: Quarry) -> bool {
        ![one.radio.finished_order, one.radio.lacks_weapon_for].contains(&Some(self.taken))
            && !one.must_go_home
            && quarry.can_be_hurt_by(one)
    }

    /// Whether it is to fetch more weapons for its last order.
    fn will_rearm(&self, one: &Standing) -> bool {
        one.can_rearm
            && (one.has_fired || one.must_go_home)
            && one.radio.finished_order != Some(self.taken)
            && self.orders.len() == 1
    }

    fn shared_assignment(
        &mut self,
        story: &Story,
        others: &impl Others,
        now: &Snapshot,
        timeline: &mut Timeline,
    ) -> Option<Assignment> {
        // A route is judged by one who still flies it.
        let leader =
            now.fighting(&self.ids).find(|one| !one.must_go_home).or(now.fighting(&self.ids).next())?;
        let order = self.orders.first()?.clone();
        let is_armed = now.fighting(&self.ids).any(|one| one.armed[0]);
        self.was_armed |= is_armed;
        self.taken += u32::from(self.current.is_none());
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
        let (has_next, ran_dry) = (self.orders.len() > 1, self.was_armed && !is_armed);
        let remaining = |node| Some(others.ids(node)).filter(|ids| now.of(ids).iter().any(Standing::remains));
        let goal = match order.task {
            Task::Hold { seconds } => (!is_over(seconds)).then_some(Goal::Hold(current.from)),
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
                    || (has_next
                        && (ran_dry
                            || (!others.has_aircraft_against(self.team, now)
                                && (seconds == 0.0 || others.ever_had_aircraft_against(self.team))))) =>
            {
                None
            }
            Task::Patrol { zone, .. } => story
                .area(zone)
                .map(|area| Goal::Circle { centre: area.heart(current.from.y), radius_m: area.radius_m }),
            Task::Land { runway } => {
                let is_down = |strip: &Strip| {
                    now.fighting(&self.ids)
                        .all(|one| one.score.fate == Fate::Landed && strip.bears(one.position))
                };
                story.runway(runway).filter(|strip| !is_down(strip)).map(Goal::Land)
            }
            Task::Escort { group } => remaining(group.0)
                .filter(|ids| {
                    let is_home =
                        || now.of(ids).iter().all(|one| !one.remains() || one.score.fate == Fate::Landed);
                    !(has_next && (ran_dry || is_home())) && group.0 != self.node
                })
                .map(Goal::Escort),
            Task::Attack { group } => {
                let (quarry, all) = (
                    Quarry::new(group.0, others, now),
                    self.ids.clone().zip(now.of(&self.ids)).filter(|(_, one)| one.score.in_the_fight()),
                );
                // A player's passes are not counted, so those of their wingmen decide.
                let counts =
                    |id| order.attack.passes == 0 || now.human != Some(id) || all.clone().count() == 1;
                remaining(group.0)
                    .filter(|_| {
                        all.clone().any(|(id, one)| {
                            counts(id) && (self.goes_on_attacking(one, quarry) || self.will_rearm(one))
                        })
                    })
                    .map(Goal::Attack)
            }
        };
        if goal.is_none() {
            self.finish_order(story, timeline);
        }

        Some(order.assignment(goal.unwrap_or(Goal::Hold(leader.position)), self.taken))
    }

    fn finish_order(&mut self, story: &Story, timeline: &mut Timeline) {
        let done = self.orders.remove(0);
        self.current = None;
        if self.orders.is_empty() {
            timeline.note(Happening::Group, story.name(self.node), "has carried out its orders");
            let engage = if matches!(done.task, Task::Land { .. }) { Engage::Never } else { done.engage };
            (self.orders, self.idle) = (
                vec![Order { task: Task::Hold { seconds: 0.0 }, engage, follow_terrain_m: 0.0, ..done }],
                true,
            );
        }
    }
}

/// A group, as what it takes to attack it.
#[derive(Clone, Copy)]
pub(crate) struct Quarry {
    surface: bool,
    /// Some of it is on its wheels, where any weapon does.
    is_parked: bool,
}

impl Quarry {
    pub fn new(group: Handle<Node>, others: &impl Others, now: &Snapshot) -> Self {
        Self {
            surface: others.is_surface(group),
            is_parked: now.of(&others.ids(group)).iter().any(|one| one.remains() && one.is_on_the_ground),
        }
    }

    pub fn can_be_hurt_by(self, one: &Standing) -> bool {
        one.armed[usize::from(self.surface)] || (one.armed[1] && self.is_parked)
    }
}

impl Current {
    /// An aircraft that cannot turn tightly enough, or get there at all, has done the nearest thing.
    fn is_past(&mut self, place: Vec3, arrival_m: Option<f64>, leader: &Standing, seconds: f64) -> bool {
        let (distance_m, speed_mps) = ((place - leader.position).xz().norm(), leader.velocity.norm());
        if let Some(arrival_m) = arrival_m {
            return distance_m < arrival_m;
        }
        if leader.is_on_the_ground {
            self.leg = None;
            return false;
        }
        let usual = (distance_m, false, seconds + PATIENCE.0 * distance_m / speed_mps.max(20.0) + PATIENCE.1);
        let (before_m, was_closing, deadline_s) = self.leg.unwrap_or(usual);
        self.leg = Some((distance_m, distance_m < before_m, deadline_s));
        let slipped_by = !leader.is_diverted
            && was_closing
            && distance_m > before_m
            && distance_m < turn_radius_m(speed_mps);
        distance_m < Stop::near_m(speed_mps) || slipped_by || seconds > deadline_s
    }
}
