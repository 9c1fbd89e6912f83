use super::{Loadout, Shot, dispenser::Dispenser, gun::Gun, rack::Rack, seeker::Seeker};
use crate::{
    flight::{Controls, FlightState},
    stats::WeaponKind,
    world::Contact,
};
use rand::Rng;

const FLARE_THROW_MPS: f64 = 25.0;
const NEAREST_CONVERGENCE_M: f64 = 120.0;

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
        self.left(WeaponKind::Gun, loadout).unwrap_or(0)
    }

    /// How many of a kind it has fired.
    pub fn fired(&self, weapon: WeaponKind) -> u32 {
        match weapon {
            WeaponKind::Gun => self.gun.rounds_fired,
            WeaponKind::Missile => self.rack.missiles_fired,
            WeaponKind::Bomb => self.bay.dropped,
            WeaponKind::Flare => self.dispenser.dropped,
        }
    }

    /// How many of a kind are left. `None` if it carries none, or they never run out.
    pub fn left(&self, weapon: WeaponKind, loadout: &Loadout) -> Option<u32> {
        let carried = match weapon {
            WeaponKind::Gun => loadout.gun.as_ref()?.rounds,
            WeaponKind::Missile => Some(loadout.missiles.as_ref()?.count).filter(|count| *count > 0)?,
            WeaponKind::Bomb => loadout.bombs.as_ref()?.count,
            WeaponKind::Flare => loadout.flares?.count,
        };
        Some(carried.saturating_sub(self.fired(weapon)))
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
            || (surface && self.left(WeaponKind::Bomb, loadout) > Some(0))
    }

    /// Whether it has anything left to shoot `target` with. Any weapon does for an aircraft on its wheels.
    pub fn can_attack(&self, target: &Contact, loadout: &Loadout) -> bool {
        self.can_hurt(target.surface, loadout) || (target.is_on_wheels && self.can_hurt(true, loadout))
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
            self.gun.cool(controls.triggers[WeaponKind::Gun], dt);
            while controls.triggers[WeaponKind::Gun]
                && self.rounds_left(loadout) > 0
                && let Some(round) = self.gun.fire(cannon, &mount.muzzles_m, own, rng)
            {
                shoot(round);
            }
        }
        if let (Some(rack), Some(bomb)) = (&loadout.bombs, loadout.bomb)
            && self.bay.release(controls.triggers[WeaponKind::Bomb], rack.count, bomb.interval_s, dt)
        {
            shoot(Shot::new(
                WeaponKind::Bomb,
                own.position - own.canopy() * (0.3 * loadout.radius_m),
                own.velocity,
            ));
        }
        if let Some(rack) = loadout.flares
            && self.dispenser.release(controls.triggers[WeaponKind::Flare], rack.count, rack.interval_s, dt)
        {
            shoot(Shot::new(WeaponKind::Flare, own.position, own.velocity - own.canopy() * FLARE_THROW_MPS));
        }
        let (Some(mount), Some(missile)) = (&loadout.missiles, &loadout.missile) else {
            return self.rack.reloading_s.clear();
        };
        self.rack.reload(mount, dt);
        if controls.triggers[WeaponKind::Missile]
            && let Some(hardpoint) = self.rack.launch(mount.reload_s, mount.launch_interval_s)
        {
            let position = own.point(mount.hardpoints_m[hardpoint].into());
            shoot(Shot {
                target: self.seeker.lock,
                ..Shot::new(WeaponKind::Missile, position, own.nose() * missile.speed_mps)
            });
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
        let trigger = Controls::default().firing(WeaponKind::Gun, true);
        for rate in [700.0, 6000.0] {
            loadout.cannon.as_mut().unwrap().rounds_per_minute = rate;
            assert!((hold(&loadout, trigger, 180).len() as f64 - rate / 20.0).abs() <= 2.0);
        }
        let shots = hold(&loadout, trigger, 3600);
        assert_eq!(shots.len() as u32, loadout.gun.as_ref().unwrap().rounds);
        for (_, shot) in shots {
            assert!(
                (shot.velocity - RIGHT * 200.0).angle(&FORWARD).to_degrees()
                    <= loadout.cannon.unwrap().spread_deg
            );
        }
    }

    #[test]
    fn a_rack_with_a_count_runs_out() {
        for count in [1, 3] {
            let mut stats = fighter();
            stats.missiles.as_mut().unwrap().count = count;
            let launch = Controls::default().firing(WeaponKind::Missile, true);
            assert_eq!(hold(&Loadout::new(&stats, &library()), launch, 6000).len(), count as usize);
        }
    }

    #[test]
    fn hardpoints_launch_in_turn_and_reload() {
        let mut stats = fighter();
        let rack = stats.missiles.as_mut().unwrap();
        (rack.reload_s, rack.launch_interval_s) = (5.0, 0.5);
        let launch = Controls::default().firing(WeaponKind::Missile, true);
        let shots = hold(&Loadout::new(&stats, &library()), launch, 400);
        assert_eq!(shots.len(), 4);
        for ((time, _), expected) in shots.iter().zip([0.0, 0.5, 5.0, 5.5]) {
            assert!((time - expected).abs() < 3.0 * TICK, "{time} s");
        }
    }
}
