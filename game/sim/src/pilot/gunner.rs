//! Whoever works a surface unit's weapons.

use super::{Engage, Situation, behaviours::gunnery::is_friend_in_gunsight};
use crate::{
    flight::Controls,
    maths::Direction,
    stats::{GunnerStats, WeaponKind},
    weapons::{intercept, reach_m},
    world::{
        AircraftId, Chance, Contact, TICK,
        geometry::{UP, Vec3, turn_toward},
    },
};
use rand::Rng;

const LOOK_S: f64 = 0.5;
/// It shoots with the turret within this many radians of where it wants it.
const ON_TARGET: f64 = 0.03;
/// A missile leaves at least at this slope, to clear what is near.
const LOFT: f64 = 0.2;
/// A target is coming when it closes at this share of its speed.
const COMING: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gunner {
    target: Option<AircraftId>,
    /// How long it has had that in sight.
    seen_s: f64,
    look_s: f64,
    /// Time left of the current burst and the pause after it.
    cycle_s: f64,
    error: Vec3,
}

impl Gunner {
    /// Where the turret points after this tick, and the triggers. `situation` is the turret's.
    pub fn decide(
        &mut self,
        stats: &GunnerStats,
        situation: &Situation<()>,
        rng: &mut Chance,
    ) -> (Vec3, Controls) {
        let state = situation.state;
        let Some(target) = self.watch(stats, situation) else { return (state.nose(), Controls::default()) };
        self.cycle_s -= TICK;
        if self.cycle_s <= 0.0 {
            self.cycle_s = stats.burst_s + stats.pause_s;
            self.error = Vec3::from_fn(|_, _| rng.gen_range(-1.0..1.0)).cap_magnitude(1.0)
                * stats.aim_error_deg.to_radians();
        }
        let (loadout, range_m) = (situation.loadout, situation.range_m(target));
        let lead = loadout.gun_lead(state, target).filter(|_| situation.armament.rounds_left(loadout) > 0);
        let wanted = match lead {
            Some(lead) => lead.direction + self.error,
            None => {
                let course = situation
                    .armament
                    .missile(loadout)
                    .and_then(|missile| intercept(state.position, Vec3::zeros(), missile.speed_mps, target));
                let way = course.map_or(situation.toward(target.position), |course| course.direction);
                way + UP * (LOFT - way.y).max(0.0)
            }
        }
        .normalize();
        let aim = turn_toward(state.nose(), wanted, stats.slew_dps.to_radians() * TICK);
        let ready = self.seen_s > stats.reaction_s && aim.angle_from(&wanted) < ON_TARGET;
        let controls = Controls { target: Some(target.id), ..Controls::default() }
            // The pause comes first, while the turret takes up the new error.
            .firing(
                WeaponKind::Gun,
                ready && lead.is_some() && self.cycle_s <= stats.burst_s && !is_friend_in_gunsight(situation),
            )
            .firing(
                WeaponKind::Missile,
                ready
                    && range_m >= stats.min_launch_range_m
                    && situation.armament.seeker.lock == Some(target.id)
                    && !situation.is_doomed(target)
                    && is_worth_a_missile(target, situation),
            );
        (aim, controls)
    }

    /// Keeps its target while that is in plain sight, and otherwise takes the nearest that is.
    fn watch<'a>(&mut self, stats: &GunnerStats, situation: &Situation<'a, ()>) -> Option<&'a Contact> {
        (self.look_s, self.seen_s) = (self.look_s - TICK, self.seen_s + TICK);
        if self.look_s <= 0.0 {
            self.look_s = LOOK_S;
            let eye = situation.state.position + UP * situation.loadout.radius_m;
            let is_allowed = |enemy: &Contact| {
                situation.assignment.is_none_or(|orders| {
                    let is_near = situation.range_m(enemy) < orders.range_m;
                    let victim = enemy.target.and_then(|id| situation.airspace.contact(id));
                    match orders.engage {
                        Engage::Never => false,
                        Engage::WhenAttacked => is_near && victim.is_some_and(|victim| victim.surface),
                        Engage::InRange => is_near,
                        Engage::Freely => true,
                    }
                })
            };
            let seen =
                situation.enemy_aircraft_near(situation.state.position, stats.range_m).filter(|enemy| {
                    is_allowed(enemy)
                        && situation.ground.first_hit(eye, enemy.position).is_none()
                        && (stats.radar_within_m == 0.0
                            || situation.airspace.has_radar_on(
                                enemy,
                                eye,
                                stats.radar_within_m,
                                situation.ground,
                            ))
                });
            let chosen = seen
                .min_by_key(|enemy| {
                    (Some(enemy.id) != self.target, situation.range_m(enemy) as u64, enemy.id)
                })
                .map(|enemy| enemy.id);
            if std::mem::replace(&mut self.target, chosen) != chosen {
                self.seen_s = 0.0;
            }
        }
        situation.airspace.contact(self.target?)
    }
}

/// A missile with a motor is kept until it would reach. One who is coming is let in until it could not turn and run.
fn is_worth_a_missile(target: &Contact, situation: &Situation<()>) -> bool {
    let Some(missile) =
        situation.armament.missile(situation.loadout).filter(|missile| missile.motor.is_some())
    else {
        return true;
    };
    let (bearing, speed_mps) = (situation.toward(target.position), target.velocity.norm());
    let is_coming = target.velocity.dot(&bearing) < -COMING * speed_mps;
    let feared =
        Contact { velocity: if is_coming { bearing * speed_mps } else { target.velocity }, ..*target };
    situation.range_m(target) <= reach_m(&missile, situation.state, &feared)
}
