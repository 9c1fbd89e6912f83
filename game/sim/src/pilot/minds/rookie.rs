//! Slashing passes. The rookie guesses at the lead, feels its way toward that, and goes away again.

use super::Habits;
use crate::{
    flight::Controls,
    maths::{Portable, rotation},
    pilot::{
        Situation,
        behaviours::{
            avoid_aircraft::{USUAL_CAUTION, avoid_aircraft, way_clear},
            formation::USUAL_SPRING,
            gunnery::is_friend_in_gunsight,
            stay_inside::stay_inside,
            steering::{Manoeuvre, power_for},
        },
    },
    stats::{RookieStats, SteeringStats, WeaponKind},
    world::{
        Chance, Contact, GRAVITY_MPS2,
        geometry::{UP, Vec3, across, turned_right, unit_or},
    },
};
use rand::Rng;

const HANDS: SteeringStats = SteeringStats {
    stick_per_s: 4.0,
    turn_dps_per_deg: 2.0,
    roll_dps_per_deg: 2.5,
    push_angle_deg: 25.0,
    rudder_angle_deg: 5.0,
};

/// The size of the turns that it tries, in radians.
const TRIAL: f64 = 0.01;
/// Turn rate that it asks for, for each radian that a trial says it is off.
const EAGERNESS: f64 = 2.2;
/// It is lined up with an aim above this, and facing away below minus this.
const LINED_UP: f64 = 0.95;
/// It climbs only above this multiple of its stall speed.
const CLIMBING_STALLS: f64 = 1.5;
const LEAST_LIFT_G: f64 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Pass {
    #[default]
    Attacking,
    Extending,
    Leaving,
}

/// What it does differently from one pass to the next.
#[derive(Clone, Copy, Debug)]
struct Whim {
    /// The share that it allows of the lead that its gun needs.
    lead: f64,
    /// It comes in this far to the right of the target, as a share of the range, until it is near.
    offset: f64,
    /// What it multiplies its ranges and times of breaking off by.
    boldness: f64,
    /// Radians to the right that it veers as it extends.
    veer: f64,
    remembers_missiles: bool,
}

impl Whim {
    fn new(rng: &mut Chance) -> Self {
        Self {
            lead: rng.gen_range(0.5..1.3),
            offset: rng.gen_range(-0.3..0.3),
            boldness: rng.gen_range(0.6..1.5),
            veer: rng.gen_range(-0.5..0.5),
            remembers_missiles: rng.gen_bool(0.5),
        }
    }

    /// Where it thinks its nose should point.
    fn aim(&self, stats: &RookieStats, target: &Contact, situation: &Situation) -> Vec3 {
        let (bearing, ranges) =
            (situation.toward(target.position), situation.range_m(target) / stats.fire_range_m.max(1.0));
        let lead = situation.loadout.gun_lead(situation.state, target).filter(|_| ranges < 2.5);
        lead.map_or_else(
            || turned_right(bearing, self.offset * (ranges / 2.5 - 1.0).clamp(0.0, 1.0)),
            |lead| unit_or(bearing.lerp(&lead.direction, self.lead), bearing),
        )
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rookie {
    pass: Pass,
    whim: Option<Whim>,
    /// Time in this part of the pass. While attacking, time since it was last lined up.
    elapsed_s: f64,
}

impl Rookie {
    pub(super) fn decide(
        &mut self,
        stats: &RookieStats,
        habits: &mut Habits,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Controls {
        let duty = habits.duty(situation, rng);
        let whim = *self.whim.get_or_insert_with(|| Whim::new(rng));
        let pass = duty
            .target
            .filter(|target| !target.is_on_the_ground())
            .map(|target| self.fly_pass(stats, whim, target, situation));
        // In a fight it thinks only of up and down.
        let swerve = if pass.is_some() {
            pitch_away(stats, situation)
        } else {
            avoid_aircraft(&USUAL_CAUTION, situation)
        };
        let wanted = swerve
            .or_else(|| habits.defend(situation, rng))
            .or_else(|| habits.follow(duty, &USUAL_SPRING, situation))
            .or_else(|| habits.carry_out(duty, situation))
            .or_else(|| {
                stay_inside(situation).map(|turn| feel_toward(turn.doing, turn.aim, stats, situation))
            })
            .or(pass);
        let flown = Controls {
            target: duty.target.map(|target| target.id),
            ..habits.fly(wanted, (&HANDS, stats.ground_clearance_m), situation)
        }
        .firing(WeaponKind::Flare, habits.countermeasures.trigger(stats.flare_s, situation));
        let Some(target) =
            duty.target.filter(|target| self.pass == Pass::Attacking || target.is_on_the_ground())
        else {
            return flown;
        };
        let has_shot = !target.is_on_the_ground()
            && situation.range_m(target) < stats.fire_range_m
            && situation.state.nose().dot(&whim.aim(stats, target, situation)) > stats.fire_aim;
        let may_launch = whim.remembers_missiles
            || situation.armament.missile(situation.loadout).is_some_and(|missile| missile.motor.is_some())
            || target.is_on_the_ground()
            || situation.armament.rounds_left(situation.loadout) == 0;
        flown.firing(WeaponKind::Gun, has_shot && !is_friend_in_gunsight(situation)).firing(
            WeaponKind::Missile,
            may_launch && habits.launches(&stats.missiles, target, situation, rng),
        )
    }

    fn fly_pass(
        &mut self,
        stats: &RookieStats,
        whim: Whim,
        target: &Contact,
        situation: &Situation,
    ) -> Manoeuvre {
        let (aim, range_m, bearing) =
            (aim_at(target, situation), situation.range_m(target), situation.toward(target.position));
        self.elapsed_s = if self.pass == Pass::Attacking && aim > LINED_UP {
            0.0
        } else {
            self.elapsed_s + situation.elapsed_s
        };
        let is_done = (range_m < stats.break_range_m / whim.boldness && aim > LINED_UP)
            || range_m < stats.too_close_m
            || self.elapsed_s > stats.patience_s;
        let next = match self.pass {
            Pass::Attacking if is_done => Pass::Extending,
            Pass::Extending if self.elapsed_s > stats.extend_s / whim.boldness => Pass::Leaving,
            Pass::Leaving if range_m > stats.return_range_m / whim.boldness || aim < -LINED_UP => {
                Pass::Attacking
            }
            same => same,
        };
        if next != self.pass {
            *self = Self { pass: next, elapsed_s: 0.0, whim: self.whim.filter(|_| next != Pass::Attacking) };
        }
        match self.pass {
            Pass::Attacking => feel_toward("attacking", whim.aim(stats, target, situation), stats, situation),
            Pass::Extending => feel_toward(
                "extending",
                situation.nose_for(turned_right(situation.level_course(), whim.veer), 0.0),
                stats,
                situation,
            ),
            Pass::Leaving => feel_toward("leaving", -bearing, stats, situation),
        }
    }
}

/// From 1, with its nose dead on the target, to -1.
fn aim_at(target: &Contact, situation: &Situation) -> f64 {
    situation.state.nose().dot(&situation.toward(target.position))
}

/// Tries a small turn each way, in heading and in pitch, and takes those that raise its aim along `goal`.
fn feel_toward(doing: &'static str, goal: Vec3, stats: &RookieStats, situation: &Situation) -> Manoeuvre {
    let (nose, right) = (situation.state.nose(), situation.level_course().cross(&UP));
    let gain = |axis: Vec3| {
        let aim_after = |angle: f64| (rotation(axis * angle) * nose).dot(&goal);
        (aim_after(TRIAL) - aim_after(-TRIAL)) / (2.0 * TRIAL)
    };
    // With the goal behind, a trial says which way and no more.
    let rightward = if nose.dot(&goal) < 0.0 { gain(-UP).signum() } else { gain(-UP) };
    turn(doing, rightward * EAGERNESS, gain(right) * EAGERNESS, stats, situation)
}

/// Asks for radians a second to the right and up, inside its limits of bank and pitch.
fn turn(
    doing: &'static str,
    rightward: f64,
    upward: f64,
    stats: &RookieStats,
    situation: &Situation,
) -> Manoeuvre {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (speed, right) = (state.speed_mps(), situation.level_course().cross(&UP));
    let (pitch, limit) = (state.nose().y.arcsine(), 0.9 * stats.max_pitch_deg.to_radians());
    let ceiling = limit * (speed / airframe.stall_speed_mps() - CLIMBING_STALLS).clamp(-0.2, 1.0);
    let upward = upward.max(-limit - pitch).min(ceiling - pitch);
    let most = airframe.available_g(speed).max(1.0) * GRAVITY_MPS2;
    let (up, aside) = (upward * speed + GRAVITY_MPS2 * pitch.cosine(), rightward * speed);
    // It cannot turn and push at once, so it mends the larger error first.
    let aside = if -up > aside.abs() { 0.0 } else { aside };
    // Banked, it pulls at least enough to turn, and lets the nose fall by itself.
    let (held_up, limit) = (up.clamp(LEAST_LIFT_G * GRAVITY_MPS2, most), stats.max_bank_deg.to_radians());
    let (sin, cos) = aside.arctangent_over(held_up).clamp(-limit, limit).sine_cosine();
    let load =
        (up * cos + aside * sin).min(held_up / cos).clamp(if cos > 0.9 { -GRAVITY_MPS2 } else { 0.1 }, most);
    let lift = (unit_or(right.cross(&state.course()), UP) * cos + right * sin) * load;
    Manoeuvre {
        power: power_for(situation, airframe.corner_speed_mps().max(2.5 * airframe.stall_speed_mps())),
        ..Manoeuvre::pulling(doing, across(lift, state.course()), situation)
    }
}

fn pitch_away(stats: &RookieStats, situation: &Situation) -> Option<Manoeuvre> {
    let away = way_clear(&USUAL_CAUTION, situation)?;
    Some(turn("avoiding a collision", 0.0, away.y.signum(), stats, situation))
}
