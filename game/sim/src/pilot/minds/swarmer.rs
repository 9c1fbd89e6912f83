//! A drone's mind: lie in wait, thread the clutter, and dive or spit.

use crate::{
    flight::{Controls, Hoverer},
    maths::Direction,
    pilot::{
        Goal, Situation,
        behaviours::{
            detour::Detour,
            feel_ahead::{Feelers, Way},
            gunnery::is_friend_in_gunsight,
            hovering::hover,
            targeting::Targeting,
        },
    },
    stats::{SwarmerStats, WeaponKind},
    weapons::intercept,
    world::{
        Chance, Contact,
        geometry::{UP, Vec3, level_or, unit_or},
    },
};
use rand::Rng;

/// A drone that spits holds off at this share of its range.
const STANDOFF: f64 = 0.3;
/// It gives up the chase this far inside the boundary.
const EDGE_M: f64 = 300.0;
/// With no intercept, it makes for where the target will be in at most this time.
const LONGEST_LEAD_S: f64 = 6.0;

/// What is settled when a drone wakes.
#[derive(Clone, Copy, Debug)]
struct Nature {
    dives: bool,
    /// The side that it prefers: 1 or -1.
    habit: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Swarmer {
    awake: Option<Nature>,
    targeting: Targeting,
    detour: Detour,
}

/// Which way to face and to move.
struct Pursuit {
    doing: &'static str,
    goal: Vec3,
    aim: Vec3,
    velocity: Vec3,
}

impl Swarmer {
    pub(super) fn decide(
        &mut self,
        stats: &SwarmerStats,
        situation: &Situation<Hoverer>,
        rng: &mut Chance,
    ) -> Controls {
        let (state, feelers, target) =
            (situation.state, Feelers { stats, situation }, self.targeting.choose(situation, rng));
        if self.awake.is_none()
            && (situation.assignment.is_some()
                || situation.enemy_aircraft_near(state.position, stats.wake_range_m).next().is_some())
        {
            self.awake = Some(Nature {
                dives: rng.gen_bool(stats.dive_share),
                habit: if rng.gen_bool(0.5) { 1.0 } else { -1.0 },
            });
        }
        let mut shot = None;
        let intent = match self.awake.zip(target) {
            None => match self.awake.zip(errand(situation)) {
                Some((nature, (goal, speed_mps))) => {
                    let intent = self.chase(goal, nature.habit, &feelers, rng);
                    Pursuit {
                        velocity: intent.velocity.cap_magnitude(speed_mps) + sidestep(situation),
                        ..intent
                    }
                }
                None => Pursuit {
                    doing: "lying in wait",
                    goal: state.position,
                    aim: state.nose(),
                    velocity: if self.awake.is_some() && situation.assignment.is_some() {
                        sidestep(situation)
                    } else {
                        Vec3::zeros()
                    },
                },
            },
            Some((nature, target)) => {
                let spits = !nature.dives && situation.armament.rounds_left(situation.loadout) > 0;
                shot = line_of_fire(stats, target, situation).filter(|_| spits);
                match shot {
                    Some(aim) => hold_off(aim, target, &feelers),
                    None => self.chase(meeting_point(target, situation), nature.habit, &feelers, rng),
                }
            }
        };
        situation.notes.decide(intent.doing, intent.goal);
        let is_on = shot.is_some_and(|aim| state.nose().angle_from(&aim).to_degrees() < stats.spit_angle_deg);
        Controls {
            target: target.map(|target| target.id),
            ..hover(intent.aim, made_safe(intent.velocity, &feelers), situation)
        }
        .firing(WeaponKind::Gun, is_on && !is_friend_in_gunsight(situation))
    }

    fn chase(&mut self, goal: Vec3, habit: f64, feelers: &Feelers, rng: &mut Chance) -> Pursuit {
        let (nose, stop) = (feelers.situation.state.nose(), self.detour.next_stop(goal, feelers, rng));
        let (doing, aim) = match feelers.way_to(stop, habit) {
            Way::Straight(way) => {
                (if self.detour.is_on() { "on a detour" } else { "cutting toward the target" }, way)
            }
            Way::Around(way) => ("threading", way),
            Way::Blocked => {
                if !self.detour.is_on() {
                    self.detour.begin(goal, feelers, rng);
                }
                let back = feelers.situation.toward(self.detour.next_stop(goal, feelers, rng));
                let aim = if self.detour.is_on() { back } else { -nose };
                return Pursuit { doing: "turning round", goal: stop, aim, velocity: Vec3::zeros() };
            }
        };
        let arriving_mps = if self.detour.is_on() {
            10.0 + (stop - feelers.situation.state.position).norm()
        } else {
            f64::INFINITY
        };
        let speed_mps =
            feelers.situation.airframe.top_speed_mps().min(arriving_mps) * nose.dot(&aim).max(0.0);
        Pursuit { doing, goal: stop, aim, velocity: aim * speed_mps }
    }
}

/// Where its orders send it, and how fast, unless it is there.
fn errand(situation: &Situation<Hoverer>) -> Option<(Vec3, f64)> {
    const ESCORT_M: f64 = 150.0;
    let (position, boundary) = (situation.state.position, situation.boundary);
    let (point, near_m, speed_mps) = match &situation.assignment?.goal {
        Goal::Follow(path, next) => {
            (boundary.confine(path.stops[*next].position, boundary.rim_m()), 0.0, path.stops[*next].speed_mps)
        }
        Goal::Enter(area) => (area.heart(position.y), 0.0, f64::INFINITY),
        Goal::Circle { centre, radius_m } => {
            (boundary.confine(*centre, EDGE_M), 0.5 * radius_m + 1.0, f64::INFINITY)
        }
        Goal::Escort(group) => {
            (situation.airspace.members(group).next()?.position + UP * ESCORT_M, ESCORT_M, f64::INFINITY)
        }
        Goal::Hold(centre) => (boundary.confine(*centre, EDGE_M), ESCORT_M, f64::INFINITY),
        Goal::Withdraw => {
            (position - level_or(boundary.inward(position), Vec3::z()) * EDGE_M, 0.0, f64::INFINITY)
        }
        Goal::Attack(_) | Goal::Land(_) => return None,
    };
    // Each makes for a place of its own, or all would meet there.
    let point =
        point + situation.flight_place.map_or(Vec3::zeros(), |place| place.slot.cap_magnitude(0.5 * EDGE_M));
    let point = point + UP * (situation.loadout.radius_m - situation.ground.clearance_m(point)).max(0.0);
    ((point - position).norm() > near_m).then_some((point, speed_mps))
}

/// The velocity that takes it out of the way of its friends, while it has nobody to chase.
fn sidestep(situation: &Situation<Hoverer>) -> Vec3 {
    const WARNING_S: f64 = 2.5;
    const SIDESTEP_MPS: f64 = 20.0;
    let (state, room_m) = (situation.state, 2.0 * situation.loadout.radius_m + 8.0);
    let near = situation
        .airspace
        .near_path(state.position, state.velocity, WARNING_S, room_m)
        .filter(|other| situation.is_friend(other));
    let step = |other: &Contact| {
        let (offset, drift) = (state.position - other.position, state.velocity - other.velocity);
        let miss =
            offset + drift * (-offset.dot(&drift) / drift.norm_squared().max(1.0)).clamp(0.0, WARNING_S);
        (miss.norm() < room_m)
            .then(|| unit_or(miss, if situation.id > other.id { UP } else { -UP }) * SIDESTEP_MPS)
    };
    near.filter_map(step).sum()
}

/// Where to point to hit a target that is in range and in plain sight.
fn line_of_fire(stats: &SwarmerStats, target: &Contact, situation: &Situation<Hoverer>) -> Option<Vec3> {
    let lead = situation
        .loadout
        .gun_lead(situation.state, target)
        .filter(|_| situation.range_m(target) < stats.spit_range_m)?;
    situation.ground.first_hit(situation.state.position, target.position).is_none().then_some(lead.direction)
}

fn hold_off(aim: Vec3, target: &Contact, feelers: &Feelers) -> Pursuit {
    let situation = feelers.situation;
    let closing_mps = (situation.range_m(target) - STANDOFF * feelers.stats.spit_range_m)
        .clamp(0.0, situation.airframe.top_speed_mps());
    Pursuit {
        doing: "spitting",
        goal: target.position,
        aim,
        velocity: situation.toward(target.position) * closing_mps,
    }
}

/// Where it would meet the target, kept above the ground and inside the boundary.
fn meeting_point(target: &Contact, situation: &Situation<Hoverer>) -> Vec3 {
    let (position, boundary) = (situation.state.position, situation.boundary);
    let nearest_s =
        (position - target.position).dot(&target.velocity) / target.velocity.norm_squared().max(1.0);
    let lead = intercept(position, Vec3::zeros(), situation.airframe.top_speed_mps(), target);
    let point = target.position
        + target.velocity * lead.map_or(nearest_s, |lead| lead.seconds).clamp(0.0, LONGEST_LEAD_S);
    let inside = boundary.confine(point, EDGE_M);
    inside + UP * (target.radius_m - situation.ground.clearance_m(inside)).max(0.0)
}

/// Slows a wanted velocity to what it could stop from, brakes if it is sliding toward something, and
/// adds the shove from whatever is close.
fn made_safe(wanted: Vec3, feelers: &Feelers) -> Vec3 {
    let limited = |velocity: Vec3| {
        velocity
            .try_normalize(0.1)
            .map_or(velocity, |way| velocity.cap_magnitude(feelers.safe_speed_mps(way)))
    };
    let actual = feelers.situation.state.velocity;
    let is_sliding = limited(actual).norm() < 0.8 * actual.norm();
    limited(if is_sliding { Vec3::zeros() } else { wanted }) + feelers.shove()
}
