use super::{Loadout, dispenser::Dispenser, gun::Gun, rack::Rack, seeker::Seeker};
use crate::{
    flight::{Controls, FlightState},
    world::{AircraftId, Contact, geometry::Vec3},
};
use rand::Rng;

const FLARE_THROW_MPS: f64 = 25.0;
const NEAREST_CONVERGENCE_M: f64 = 120.0;

/// Something leaving an aircraft.
#[derive(Clone, Copy, Debug)]
pub enum Shot {
    Round { position: Vec3, velocity: Vec3 },
    Missile { position: Vec3, direction: Vec3, target: Option<AircraftId> },
    Bomb { position: Vec3, velocity: Vec3 },
    Flare { position: Vec3, velocity: Vec3, burn_s: f64, rival_heat: f64 },
}

/// The running state of an aircraft's weapons.
#[derive(Clone, Debug, Default)]
pub struct Armament {
    pub gun: Gun,
    pub rack: Rack,
    pub seeker: Seeker,
    pub dispenser: Dispenser,
    pub bay: Dispenser,
}

impl Armament {
    pub fn rounds_left(&self, loadout: &Loadout) -> u32 {
        (loadout.gun.as_ref()).map_or(0, |gun| gun.rounds.saturating_sub(self.gun.rounds_fired))
    }

    pub fn bombs_left(&self, loadout: &Loadout) -> Option<u32> {
        Some(loadout.bombs.as_ref()?.count.saturating_sub(self.bay.dropped))
    }

    /// Whether it has a missile left that locks a surface unit, or else an aircraft.
    pub fn has_missile_for(&self, surface: bool, loadout: &Loadout) -> bool {
        loadout.missile.is_some_and(|missile| missile.seeker.locks.takes(surface))
            && loadout.missiles.as_ref().is_some_and(|mount| self.rack.left(mount) > 0)
    }

    /// Whether it has anything left to shoot a surface unit with, or else an aircraft.
    pub fn can_hurt(&self, surface: bool, loadout: &Loadout) -> bool {
        loadout.rams
            || self.rounds_left(loadout) > 0
            || self.has_missile_for(surface, loadout)
            || (surface && self.bombs_left(loadout) > Some(0))
    }

    pub fn flares_left(&self, loadout: &Loadout) -> Option<u32> {
        Some(loadout.flares?.count.saturating_sub(self.dispenser.dropped))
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
        if let (Some(mount), Some(cannon)) = (&loadout.gun, &loadout.cannon) {
            self.gun.cool(controls.fire_gun, dt);
            while controls.fire_gun
                && self.rounds_left(loadout) > 0
                && let Some(round) = self.gun.fire(cannon, &mount.muzzles_m, own, rng)
            {
                shoot(round);
            }
        }
        if let (Some(rack), Some(bomb)) = (&loadout.bombs, loadout.bomb)
            && self.bay.release(controls.drop_bomb, rack.count, bomb.interval_s, dt)
        {
            shoot(Shot::Bomb {
                position: own.position - own.canopy() * (0.3 * loadout.radius_m),
                velocity: own.velocity,
            });
        }
        if let Some(rack) = loadout.flares
            && self.dispenser.release(controls.drop_flare, rack.count, rack.interval_s, dt)
        {
            let velocity = own.velocity - own.canopy() * FLARE_THROW_MPS;
            shoot(Shot::Flare {
                position: own.position,
                velocity,
                burn_s: rack.burn_s,
                rival_heat: own.power,
            });
        }
        let (Some(mount), Some(_)) = (&loadout.missiles, &loadout.missile) else {
            return self.rack.reloading_s.clear();
        };
        self.rack.reload(mount, dt);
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
        let mut loadout = Loadout::new(&fighter(), &library());
        let trigger = Controls { fire_gun: true, ..Controls::default() };
        for rate in [700.0, 6000.0] {
            loadout.cannon.as_mut().unwrap().rounds_per_minute = rate;
            assert!((hold(&loadout, trigger, 180).len() as f64 - rate / 20.0).abs() <= 2.0);
        }
        let shots = hold(&loadout, trigger, 3600);
        assert_eq!(shots.len() as u32, loadout.gun.as_ref().unwrap().rounds);
        for (_, shot) in shots {
            let Shot::Round { velocity, .. } = shot else { panic!("{shot:?}") };
            assert!(
                (velocity - RIGHT * 200.0).angle(&FORWARD).to_degrees() <= loadout.cannon.unwrap().spread_deg
            );
        }
    }

    #[test]
    fn a_rack_with_a_count_runs_out() {
        for count in [1, 3] {
            let mut stats = fighter();
            stats.missiles.as_mut().unwrap().count = count;
            let launch = Controls { launch_missile: true, ..Controls::default() };
            assert_eq!(hold(&Loadout::new(&stats, &library()), launch, 6000).len(), count as usize);
        }
    }

    #[test]
    fn hardpoints_launch_in_turn_and_reload() {
        let mut stats = fighter();
        let rack = stats.missiles.as_mut().unwrap();
        (rack.reload_s, rack.launch_interval_s) = (5.0, 0.5);
        let launch = Controls { launch_missile: true, ..Controls::default() };
        let shots = hold(&Loadout::new(&stats, &library()), launch, 400);
        assert_eq!(shots.len(), 4);
        for ((time, _), expected) in shots.iter().zip([0.0, 0.5, 5.0, 5.5]) {
            assert!((time - expected).abs() < 3.0 * TICK, "{time} s");
        }
    }
}
