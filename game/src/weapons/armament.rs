use super::{Intercept, flares::Dispenser, gun::Gun, intercept, rack::Rack, seeker::Seeker};
use crate::{
    flight::{Controls, FlightState},
    stats::{AircraftStats, CannonStats, Library, MissileStats},
    world::{AircraftId, Contact, geometry::Vec3},
};
use rand::Rng;
use std::sync::Arc;

const FLARE_THROW_MPS: f64 = 25.0;
const NEAREST_CONVERGENCE_M: f64 = 120.0;

/// An aircraft's stats, with those of the weapons that they name.
#[derive(Clone, Debug)]
pub struct Loadout {
    pub aircraft: Arc<AircraftStats>,
    pub cannon: Option<CannonStats>,
    pub missile: Option<MissileStats>,
}

impl Loadout {
    pub fn new(aircraft: &Arc<AircraftStats>, library: &Library) -> Self {
        Self {
            cannon: aircraft.gun.as_ref().and_then(|gun| library.cannon(&gun.weapon)),
            missile: aircraft.missiles.as_ref().and_then(|rack| library.missile(&rack.weapon)),
            aircraft: aircraft.clone(),
        }
    }

    /// The gunsight: where the nose must point to hit `target` before the round is spent.
    pub fn gun_lead(&self, own: &FlightState, target: &Contact) -> Option<Intercept> {
        let cannon = self.cannon?;
        intercept(own.position, own.velocity, cannon.muzzle_speed_mps, target)
            .filter(|lead| lead.seconds <= cannon.life_s)
    }
}

/// Something leaving an aircraft.
#[derive(Clone, Copy, Debug)]
pub enum Shot {
    Round { position: Vec3, velocity: Vec3 },
    Missile { position: Vec3, direction: Vec3, target: Option<AircraftId> },
    Flare { position: Vec3, velocity: Vec3, burn_s: f64, rival_heat: f64 },
}

/// The running state of an aircraft's weapons.
#[derive(Clone, Debug, Default)]
pub struct Armament {
    pub gun: Gun,
    pub rack: Rack,
    pub seeker: Seeker,
    pub dispenser: Dispenser,
}

impl Armament {
    pub fn rounds_left(&self, loadout: &Loadout) -> u32 {
        (loadout.aircraft.gun.as_ref()).map_or(0, |gun| gun.rounds.saturating_sub(self.gun.rounds_fired))
    }

    pub fn flares_left(&self, loadout: &Loadout) -> Option<u32> {
        Some(loadout.aircraft.flares?.count.saturating_sub(self.dispenser.dropped))
    }

    /// Moves the seeker for `dt` seconds, and toes the muzzles in so that the reticle is true for each.
    pub fn track(&mut self, loadout: &Loadout, own: &FlightState, target: Option<&Contact>, dt: f64) {
        let lead = target.and_then(|target| loadout.gun_lead(own, target)).zip(loadout.cannon);
        self.gun.convergence_m =
            lead.map(|(lead, cannon)| (lead.seconds * cannon.muzzle_speed_mps).max(NEAREST_CONVERGENCE_M));
        match &loadout.missile {
            Some(missile) => self.seeker.track(&missile.seeker, own, target, dt),
            None => self.seeker = Seeker::default(),
        }
    }

    /// Works the triggers for `dt` seconds, and hands what leaves to `shoot`.
    pub fn fire(
        &mut self,
        loadout: &Loadout,
        controls: Controls,
        own: &FlightState,
        rng: &mut impl Rng,
        dt: f64,
        mut shoot: impl FnMut(Shot),
    ) {
        if let (Some(mount), Some(cannon)) = (&loadout.aircraft.gun, &loadout.cannon) {
            self.gun.cool(controls.fire_gun, dt);
            while controls.fire_gun
                && self.rounds_left(loadout) > 0
                && let Some(round) = self.gun.fire(cannon, &mount.muzzles_m, own, rng)
            {
                shoot(round);
            }
        }
        self.dispenser.wait_s -= dt;
        if let Some(rack) = loadout.aircraft.flares.filter(|rack| {
            controls.drop_flare && self.dispenser.wait_s <= 0.0 && self.dispenser.dropped < rack.count
        }) {
            self.dispenser = Dispenser { dropped: self.dispenser.dropped + 1, wait_s: rack.interval_s };
            let velocity = own.velocity - own.canopy() * FLARE_THROW_MPS;
            shoot(Shot::Flare {
                position: own.position,
                velocity,
                burn_s: rack.burn_s,
                rival_heat: own.power,
            });
        }
        let (Some(mount), Some(_)) = (&loadout.aircraft.missiles, &loadout.missile) else {
            return self.rack.reloading_s.clear();
        };
        self.rack.reload(mount.hardpoints_m.len(), mount.reload_s, dt);
        if controls.launch_missile
            && let Some(hardpoint) = self.rack.launch(mount.reload_s, mount.launch_interval_s)
        {
            let position = own.point(mount.hardpoints_m[hardpoint].into());
            shoot(Shot::Missile { position, direction: own.nose(), target: self.seeker.lock });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        testing::{fighter, library},
        world::{
            TICK,
            geometry::{FORWARD, RIGHT},
        },
    };
    use rand::SeedableRng;

    fn hold(loadout: &Loadout, controls: Controls, ticks: u32) -> Vec<(f64, Shot)> {
        let own = FlightState { velocity: RIGHT * 200.0, ..FlightState::default() };
        let (mut armament, mut rng, mut shots) =
            (Armament::default(), rand_pcg::Pcg32::seed_from_u64(1), Vec::new());
        for tick in 0..ticks {
            armament.fire(loadout, controls, &own, &mut rng, TICK, |shot| {
                shots.push((f64::from(tick) * TICK, shot))
            });
        }
        shots
    }

    #[test]
    fn the_gun_keeps_its_rate_inherits_velocity_and_runs_dry() {
        let mut loadout = Loadout::new(&Arc::new(fighter()), &library());
        let trigger = Controls { fire_gun: true, ..Controls::default() };
        for rate in [700.0, 6000.0] {
            loadout.cannon.as_mut().unwrap().rounds_per_minute = rate;
            assert!((hold(&loadout, trigger, 180).len() as f64 - rate / 20.0).abs() <= 2.0);
        }
        let shots = hold(&loadout, trigger, 3600);
        assert_eq!(shots.len() as u32, loadout.aircraft.gun.as_ref().unwrap().rounds);
        for (_, shot) in shots {
            let Shot::Round { velocity, .. } = shot else { panic!("{shot:?}") };
            assert!(
                (velocity - RIGHT * 200.0).angle(&FORWARD).to_degrees() <= loadout.cannon.unwrap().spread_deg
            );
        }
    }

    #[test]
    fn hardpoints_launch_in_turn_and_reload() {
        let mut stats = fighter();
        let rack = stats.missiles.as_mut().unwrap();
        (rack.reload_s, rack.launch_interval_s) = (5.0, 0.5);
        let launch = Controls { launch_missile: true, ..Controls::default() };
        let shots = hold(&Loadout::new(&Arc::new(stats), &library()), launch, 400);
        assert_eq!(shots.len(), 4);
        for ((time, _), expected) in shots.iter().zip([0.0, 0.5, 5.0, 5.5]) {
            assert!((time - expected).abs() < 3.0 * TICK, "{time} s");
        }
    }
}
