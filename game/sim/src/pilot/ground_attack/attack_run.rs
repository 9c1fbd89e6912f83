use super::{
    Situation,
    aiming::{bomb_miss_m, dive, fires_rocket, meeting_place, releases, shoots},
    run_in::RunIn,
    tactic::Tactic,
};
use crate::{
    flight::Controls,
    maths::Direction,
    pilot::{
        behaviours::{ground_track::power_to_hold, pull_out::PullOut, pursue::Tracker, steering::Manoeuvre},
        navigation::{Figure, Height, Navigator, Passage, cruising_mps},
    },
    stats::WeaponKind,
    world::{
        AircraftId, Contact,
        geometry::{Vec3, level_or},
    },
};
use std::f64::consts::TAU;

/// It leaves its turn with the target within this many radians of its track, and of the ordered heading.
const LINED_UP: (f64, f64) = (0.3, 0.12);
/// In a dive, the gun takes over once it points within this many radians of its aim.
const GUN_ON: f64 = 0.1;
/// It gives up getting to its height after this long.
const CLIMBING_S: f64 = 100.0;
/// Each of a flight is this much slower than the one before, so that they come in one after another, and this much higher.
const STAGGER: (f64, f64) = (0.07, 40.0);
/// It does not dive with an earlier friend this many seconds' flight from it.
const SEPARATION_S: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
enum PassPart {
    Turning(RunIn),
    RunningIn,
    Diving { with_gun: bool },
    PullingOut,
}

/// One pass at one target.
#[derive(Clone, Copy, Debug)]
struct AttackPass {
    target: AircraftId,
    tactic: Tactic,
    part: PassPart,
    /// Its bombs and all its shots, counted when the pass began.
    fired_before: (u32, u32),
    seconds: f64,
    /// It gives up if it is still turning after this long.
    patience_s: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct AttackRun {
    pass: Option<AttackPass>,
    /// The number of its order, and the passes that it has fired in under that.
    passes: (u32, u32),
    /// Passes in a row with no shot, and the heading of the last.
    failures: u32,
    failed: Option<Vec3>,
    /// Its target with the health that that had, and the passes begun since either changed.
    unhurt: (Option<(AircraftId, f64)>, u32),
    tracker: Tracker,
    was_at: Vec3,
    /// In its last decision, it was waiting for the moment to fire.
    pub is_aiming: bool,
    /// What to fire in this tick.
    trigger: Option<WeaponKind>,
}

fn fired(situation: &Situation) -> (u32, u32) {
    let (all, bombs) = situation.armament.fired(situation.loadout);
    (bombs, all)
}

fn strafes(situation: &Situation) -> bool {
    situation.assignment.is_some_and(|orders| orders.attack.profile == crate::pilot::AttackProfile::Strafe)
}

/// Keeps out of the reach of a target that missiles are about to destroy.
fn stand_off(target: &Contact, lowest_m: f64, navigator: &mut Navigator, situation: &Situation) -> Manoeuvre {
    let position = situation.state.position;
    let low = situation
        .assignment
        .and_then(|orders| orders.follow_terrain_m)
        .map(|height_m| Height::over_ground(height_m.max(lowest_m)));
    let away = Figure::Toward(position + level_or(position - target.position, situation.track()) * 1e5);
    navigator.fly(
        (away, low.unwrap_or(Height::above_sea(position.y))),
        Passage::new("standing off", cruising_mps(situation)).tight(),
        situation,
    )
}

impl AttackRun {
    /// Chooses a store for its target, adds its trigger to `controls`, and reports when it has made all its passes.
    pub fn finish(&mut self, mut controls: Controls, situation: &Situation) -> Controls {
        let is_done = |orders: &&crate::pilot::Assignment| {
            orders.number == self.passes.0 && (1..=self.passes.1).contains(&orders.attack.passes)
        };
        controls.radio.finished_order = situation.assignment.filter(is_done).map(|orders| orders.number);
        let target = controls
            .target
            .filter(|_| situation.loadout.stores.len() > 1)
            .and_then(|id| situation.airspace.contact(id));
        controls.store =
            target.and_then(|target| self.store_for(target, situation)).map(|index| index as u16);
        self.trigger.take().map_or(controls, |weapon| controls.firing(weapon, true))
    }

    fn store_for(&self, target: &Contact, situation: &Situation) -> Option<usize> {
        let best = |kinds: &[WeaponKind]| {
            situation.armament.best_among(target, situation.range_m(target), situation.loadout, |store| {
                kinds.contains(&store.kind())
            })
        };
        match self.pass.filter(|_| target.is_on_the_ground()) {
            Some(pass) if pass.tactic.bomb.is_some() => best(&[WeaponKind::Bomb]),
            Some(_) if strafes(situation) => {
                best(&[WeaponKind::Rocket]).or_else(|| best(&[WeaponKind::Missile]))
            }
            _ => best(&[WeaponKind::Missile, WeaponKind::Rocket]),
        }
    }

    /// Whether it has chosen bombs or the gun for this pass, and so keeps its missiles.
    pub fn keeps_missiles(&self, situation: &Situation) -> bool {
        let (armament, loadout) = (situation.armament, situation.loadout);
        let chosen = loadout.stores.get(armament.chosen);
        let is_for_afar = chosen.is_some_and(|store| store.is_long_range());
        self.pass.is_none_or(|pass| {
            pass.tactic.bomb.is_some() || !(is_for_afar || matches!(pass.part, PassPart::Diving { .. }))
        }) || chosen.is_some_and(|store| store.kind() == WeaponKind::Rocket)
            || (strafes(situation) && !is_for_afar && armament.rounds_left(loadout) > 0)
    }

    pub fn fly(
        &mut self,
        target: &Contact,
        lowest_m: f64,
        navigator: &mut Navigator,
        situation: &Situation,
    ) -> Manoeuvre {
        let (state, number) = (situation.state, situation.assignment.map_or(0, |orders| orders.number));
        let was_away = (state.position - std::mem::replace(&mut self.was_at, state.position)).norm()
            > 3.0 * state.speed_mps();
        if self.passes.0 != number {
            *self = Self { passes: (number, 0), was_at: state.position, ..Self::default() };
        }
        match &mut self.pass {
            Some(pass) if was_away => {
                self.passes.1 += u32::from(fired(situation).1 > pass.fired_before.1);
                self.pass = None;
            }
            Some(AttackPass { part: PassPart::Turning(run_in), seconds, patience_s, .. })
                if *seconds > *patience_s =>
            {
                (self.failures, self.failed) = (self.failures + 1, Some(run_in.heading));
                self.pass = None;
            }
            Some(pass) if pass.target != target.id => {
                pass.target = target.id;
                if fired(situation).1 > pass.fired_before.1 {
                    pass.part = PassPart::PullingOut;
                }
            }
            _ => {}
        }
        if situation.is_doomed(target) {
            self.passes.1 +=
                u32::from(self.pass.take().is_some_and(|pass| fired(situation).1 > pass.fired_before.1));
            return stand_off(target, lowest_m, navigator, situation);
        }
        let mut pass = self.pass.unwrap_or_else(|| self.begin(target, lowest_m, situation));
        pass.seconds += situation.elapsed_s;
        pass.part = pass.next_part(target, situation);
        let flown = self.manoeuvre(&pass, target, navigator, situation);
        self.pass = Some(pass);
        if matches!(pass.part, PassPart::PullingOut)
            && (pass.tactic.slope.is_none() || state.velocity.y > 0.0)
        {
            let has_fired = fired(situation).1 > pass.fired_before.1;
            (self.pass, self.passes.1) = (None, self.passes.1 + u32::from(has_fired));
            (self.failures, self.failed) =
                if has_fired { (0, None) } else { (self.failures + 1, Some(situation.track())) };
        }
        flown
    }

    fn begin(&mut self, target: &Contact, lowest_m: f64, situation: &Situation) -> AttackPass {
        let now = Some((target.id, target.health));
        self.unhurt = (now, if self.unhurt.0 == now { self.unhurt.1 + 1 } else { 0 });
        // The bombs of the last pass may still be falling.
        let misses = self.unhurt.1.saturating_sub(1);
        let tactic = Tactic::new(target, lowest_m, self.failures.max(misses), situation);
        let part = match RunIn::is_straight(&tactic, target, self.failed, situation) {
            true => PassPart::RunningIn,
            false => PassPart::Turning(RunIn::choose(&tactic, target, self.failed, situation)),
        };
        let way_m = 1.5 * situation.range_m(target) + tactic.run_in_m + 2.0 * TAU * tactic.circle_m;
        AttackPass {
            target: target.id,
            patience_s: CLIMBING_S + way_m / tactic.speed_mps,
            tactic,
            part,
            fired_before: fired(situation),
            seconds: 0.0,
        }
    }

    fn manoeuvre(
        &mut self,
        pass: &AttackPass,
        target: &Contact,
        navigator: &mut Navigator,
        situation: &Situation,
    ) -> Manoeuvre {
        let (state, tactic, rank) = (situation.state, &pass.tactic, situation.rank().min(4) as f64);
        // As it pushes over, a bomb's path sweeps past the target too fast to aim.
        let is_settled = tactic.bomb.is_none()
            || self.failures > 0
            || tactic
                .slope
                .is_some_and(|slope| -state.velocity.y > 0.75 * slope * state.velocity.xz().norm());
        let is_attacking = (is_settled && matches!(pass.part, PassPart::Diving { .. }))
            || (matches!(pass.part, PassPart::RunningIn) && tactic.slope.is_none());
        self.is_aiming = is_attacking;
        self.trigger = match tactic.bomb {
            _ if !is_attacking => None,
            Some(bomb) => releases(
                &bomb,
                fired(situation).0.saturating_sub(pass.fired_before.0),
                self.failures,
                target,
                situation,
            )
            .then_some(WeaponKind::Bomb),
            None if fires_rocket(
                fired(situation).1.saturating_sub(pass.fired_before.1),
                target,
                situation,
            ) =>
            {
                Some(WeaponKind::Rocket)
            }
            None => shoots(target, situation).then_some(WeaponKind::Gun),
        };
        let height = tactic.height(
            target,
            (target.position - state.position).xz().norm(),
            !matches!(pass.part, PassPart::Turning(_)),
        );
        let height = height.raised(rank * STAGGER.1 * if height.altitude_m.is_finite() { 1.0 } else { 0.25 });
        let passage = |doing| Passage::new(doing, tactic.speed_mps * (1.0 - STAGGER.0 * rank)).tight();
        let diving = |flown| Manoeuvre {
            power: power_to_hold(tactic.speed_mps, situation),
            minds_the_ground: true,
            ..flown
        };
        match pass.part {
            PassPart::Turning(run_in) => navigator.fly(
                (run_in.turn(tactic, target), height),
                passage("turning onto its run"),
                situation,
            ),
            PassPart::RunningIn => {
                let doing = if tactic.slope.is_none() { "on a bombing run" } else { "running in" };
                navigator.fly(
                    (Figure::Toward(meeting_place(target, situation)), height),
                    passage(doing),
                    situation,
                )
            }
            PassPart::Diving { with_gun: false } => diving(dive(tactic, target, situation)),
            PassPart::Diving { with_gun: true } => {
                let aim = gun_aim(target, situation);
                diving(Manoeuvre {
                    aim_drift: self.tracker.follow(aim, situation).unwrap_or_default(),
                    ..Manoeuvre::toward("strafing", aim)
                })
            }
            PassPart::PullingOut => {
                Manoeuvre::toward("pulling out", situation.nose_for(situation.level_course(), 0.2))
            }
        }
    }
}

/// Where the nose must point, at any range.
fn gun_aim(target: &Contact, situation: &Situation) -> Vec3 {
    let state = situation.state;
    let rocket_mps = situation.armament.rockets(situation.loadout).map(|rockets| rockets.speed_mps);
    let speed_mps = rocket_mps.or(situation.loadout.cannon.map(|cannon| cannon.muzzle_speed_mps));
    let lead = speed_mps
        .and_then(|speed_mps| crate::weapons::intercept(state.position, state.velocity, speed_mps, target));
    lead.map_or(situation.toward(target.position), |lead| lead.direction)
}

impl AttackPass {
    fn next_part(&self, target: &Contact, situation: &Situation) -> PassPart {
        let (state, tactic, track) = (situation.state, &self.tactic, situation.track());
        let offset = meeting_place(target, situation) - state.position;
        let (distance_m, bearing) = (offset.xz().norm(), level_or(offset, track));
        let (off, short_m) = (track.angle_from(&bearing), tactic.height_m + offset.y);
        let is_at_height = tactic.low_m.is_some()
            || self.seconds > CLIMBING_S
            || (-0.6 * tactic.height_m - 0.2 * (distance_m - tactic.attack_m)..0.3 * tactic.height_m)
                .contains(&short_m);
        let has_overshot = || {
            tactic.bomb.is_some_and(|bomb| {
                bomb_miss_m(target, situation)
                    .is_some_and(|(beyond_m, _)| beyond_m > bomb.blast_radius_m + target.radius_m)
            })
        };
        let go_round = || PassPart::Turning(RunIn::choose(tactic, target, None, situation));
        match self.part {
            PassPart::Turning(run_in) => {
                let leeway = if tactic.heading.is_some() { LINED_UP.1 } else { 2.0 * LINED_UP.1 };
                let is_ready = off < LINED_UP.0
                    && run_in.heading.angle_from(&bearing) < leeway
                    && distance_m > 0.5 * (tactic.attack_m + tactic.run_in_m);
                if is_ready && (is_at_height || distance_m > 1.5 * tactic.run_in_m + tactic.circle_m) {
                    PassPart::RunningIn
                } else {
                    self.part
                }
            }
            PassPart::RunningIn if tactic.slope.is_none() => match () {
                _ if distance_m < tactic.run_in_m && ((off < LINED_UP.0 && has_overshot()) || off > 1.2) => {
                    PassPart::PullingOut
                }
                _ if (tactic.attack_m..0.5 * (tactic.attack_m + tactic.run_in_m)).contains(&distance_m)
                    && !is_at_height =>
                {
                    go_round()
                }
                _ => self.part,
            },
            // From higher than it planned, it dives sooner.
            PassPart::RunningIn
                if distance_m
                    > tactic.attack_m + tactic.slope.map_or(0.0, |slope| (-short_m / slope).max(0.0)) =>
            {
                self.part
            }
            PassPart::RunningIn if off > LINED_UP.0 && distance_m > tactic.attack_m => self.part,
            PassPart::RunningIn if is_crowded(situation) || (short_m > 0.0 && !is_at_height) => go_round(),
            PassPart::RunningIn if off > LINED_UP.0 => PassPart::PullingOut,
            PassPart::RunningIn => PassPart::Diving { with_gun: false },
            PassPart::Diving { with_gun } => {
                let pull_out = PullOut::new(situation, [situation.level_course(); 2], tactic.clearance_m);
                let least_m = tactic.clearance_m.min(0.8 * situation.ground.clearance_m(state.position));
                let is_spent = !situation.armament.can_attack(target, situation.loadout);
                match pull_out.lowest_m(None, situation) < least_m
                    || off > 2.0 * LINED_UP.0
                    || is_spent
                    || (state.course().y < 0.0
                        && off < LINED_UP.0
                        && has_overshot()
                        && fired(situation).0 > self.fired_before.0)
                {
                    true => PassPart::PullingOut,
                    false => PassPart::Diving {
                        with_gun: with_gun
                            || (tactic.bomb.is_none()
                                && (state.nose().y - gun_aim(target, situation).y).abs() < GUN_ON),
                    },
                }
            }
            PassPart::PullingOut => self.part,
        }
    }
}

/// Whether an earlier friend is so near that both would dive through the same air.
fn is_crowded(situation: &Situation) -> bool {
    let mut near =
        situation.airspace.within(situation.state.position, SEPARATION_S * situation.state.speed_mps());
    near.any(|other| situation.is_friend(other) && other.id < situation.id && other.target.is_some())
}
