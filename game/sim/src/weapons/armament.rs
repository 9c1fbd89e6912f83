use super::{
    Intercept, Loadout, Shot, Store,
    dispenser::Dispenser,
    gun::{Gun, scattered},
    intercept,
    motor::RAIL_MPS,
    rack::Rack,
    seeker::Seeker,
};
use crate::{
    flight::{Controls, FlightState},
    stats::{MissileStats, PerWeapon, RocketStats, SeekerStats, WeaponKind, WeaponModel},
    world::{
        Contact,
        geometry::{UP, Vec3},
    },
};
use rand::Rng;

const FLARE_THROW_MPS: f64 = 25.0;
const FLARE_THROW_RADII_PS: f64 = 2.5;
const NEAREST_CONVERGENCE_M: f64 = 120.0;
/// The shortest time between two launches from pylons.
const LAUNCH_INTERVAL_S: f64 = 0.5;

/// The running state of an aircraft's weapons.
#[derive(Clone, Debug, Default)]
pub struct Armament {
    pub gun: Gun,
    pub rack: Rack,
    pub seeker: Seeker,
    /// The number of the store that its pilot has chosen.
    pub chosen: usize,
    /// The numbers of the seeker that last looked.
    looking: Option<SeekerStats>,
    flares: Dispenser,
    chaff: Dispenser,
    /// One for each store.
    dispensers: Vec<Dispenser>,
}

impl Armament {
    pub fn rounds_left(&self, loadout: &Loadout) -> u32 {
        loadout.gun.as_ref().map_or(0, |gun| gun.rounds.saturating_sub(self.gun.rounds_fired))
    }

    /// Shots left of a store. One that never runs out has `u32::MAX`.
    pub fn left_of(&self, index: usize, loadout: &Loadout) -> u32 {
        match (&loadout.stores[index], &loadout.missiles) {
            (store, Some(mount)) if store.is_racked => self.rack.left(mount),
            (store, _) => store.count.saturating_sub(self.dispensers.get(index).map_or(0, |one| one.dropped)),
        }
    }

    /// The stores that have something left, with their numbers.
    pub fn loaded<'a>(&self, loadout: &'a Loadout) -> impl Iterator<Item = (usize, &'a Store)> {
        loadout.stores.iter().enumerate().filter(move |(index, _)| self.left_of(*index, loadout) > 0)
    }

    /// How many of a kind are left. `None` if it carries none, or they never run out.
    pub fn left(&self, weapon: WeaponKind, loadout: &Loadout) -> Option<u32> {
        match weapon {
            WeaponKind::Gun => loadout.gun.as_ref().map(|_| self.rounds_left(loadout)),
            WeaponKind::Flare => Some(loadout.flares?.count.saturating_sub(self.flares.dropped)),
            WeaponKind::Chaff => Some(loadout.chaff?.count.saturating_sub(self.chaff.dropped)),
            _ => (0..loadout.stores.len())
                .filter(|index| loadout.stores[*index].kind() == weapon)
                .map(|index| self.left_of(index, loadout))
                .reduce(u32::saturating_add)
                .filter(|left| *left < u32::MAX),
        }
    }

    /// How many rounds and stores it has fired since it was last armed, and how many of those were bombs.
    pub fn fired(&self, loadout: &Loadout) -> (u32, u32) {
        let of_stores = self.dispensers.iter().zip(&loadout.stores);
        let first = (self.gun.rounds_fired + self.rack.missiles_fired, 0);
        of_stores.fold(first, |(all, bombs), (one, store)| {
            (all + one.dropped, bombs + if store.kind() == WeaponKind::Bomb { one.dropped } else { 0 })
        })
    }

    /// Whether it has fired or dropped anything since it was last armed.
    pub fn has_used_any(&self) -> bool {
        let mut dispensers = self.dispensers.iter().chain([&self.flares, &self.chaff]);
        self.gun.rounds_fired + self.rack.missiles_fired > 0 || dispensers.any(|one| one.dropped > 0)
    }

    /// The kilograms, and the square metres of drag, that hang on its pylons.
    pub fn burden(&self, loadout: &Loadout) -> (f64, f64) {
        loadout.stores.iter().enumerate().fold((0.0, 0.0), |(mass_kg, drag_m2), (index, store)| {
            let count = store.hanging(self.left_of(index, loadout)) as f64;
            (mass_kg + count * store.mass_kg, drag_m2 + count * store.drag_m2)
        })
    }

    /// The store that the trigger of a `kind` fires: the chosen one if it can, and else the first that can.
    fn store_for(&self, kind: WeaponKind, loadout: &Loadout) -> Option<usize> {
        let of_kind = (0..loadout.stores.len()).filter(|index| loadout.stores[*index].kind() == kind);
        of_kind.min_by_key(|index| (self.left_of(*index, loadout) == 0, *index != self.chosen))
    }

    /// The missile that would leave next.
    pub fn missile(&self, loadout: &Loadout) -> Option<MissileStats> {
        loadout.stores[self.store_for(WeaponKind::Missile, loadout)?].missile()
    }

    /// Whether one would leave if the trigger were pulled now.
    pub fn is_missile_ready(&self, loadout: &Loadout) -> bool {
        self.store_for(WeaponKind::Missile, loadout).is_some_and(|index| {
            match loadout.stores[index].is_racked {
                true => self.rack.ready().is_some(),
                false => self.left_of(index, loadout) > 0,
            }
        })
    }

    /// The chosen store's numbers, if that is rockets and some are left.
    pub fn rockets(&self, loadout: &Loadout) -> Option<RocketStats> {
        let WeaponModel::Rockets(rockets) = loadout.stores.get(self.chosen)?.model else { return None };
        (self.left_of(self.chosen, loadout) > 0).then_some(rockets)
    }

    /// Where the nose must point to hit `target` with the rockets if they are chosen, and else with the gun.
    pub fn lead(&self, loadout: &Loadout, own: &FlightState, target: &Contact) -> Option<Intercept> {
        match self.rockets(loadout).filter(|_| target.is_on_the_ground()) {
            Some(rockets) => intercept(own.position, own.velocity, rockets.speed_mps, target)
                .filter(|lead| lead.seconds <= rockets.life_s),
            None => loadout.gun_lead(own, target),
        }
    }

    /// The seeker that is looking: a guided bomb's if that is chosen, and else the next missile's.
    pub fn seeker_stats<'a>(&self, loadout: &'a Loadout) -> Option<&'a SeekerStats> {
        let chosen = loadout.stores.get(self.chosen).filter(|store| store.kind() == WeaponKind::Bomb);
        let of_missile = || loadout.stores[self.store_for(WeaponKind::Missile, loadout)?].model.seeker();
        chosen.and_then(|store| store.model.seeker()).or_else(of_missile)
    }

    /// Whether what is chosen has a seeker and is not used up, or else the missiles of its rack have.
    pub fn is_seeking(&self, loadout: &Loadout) -> bool {
        let is_guided =
            |store: &Store| store.model.seeker().is_some() && self.left_of(self.chosen, loadout) > 0;
        loadout.missiles.is_some() || loadout.stores.get(self.chosen).is_some_and(is_guided)
    }

    /// Moves the seeker for `dt` seconds.
    /// `is_on_radar` says whether its own radar has the target, which a radar missile needs.
    pub fn track(
        &mut self,
        loadout: &Loadout,
        own: &FlightState,
        target: Option<&Contact>,
        is_on_radar: impl Fn(&Contact) -> bool,
        dt: f64,
    ) {
        let stats = self.seeker_stats(loadout);
        if self.looking.as_ref() != stats {
            // Another weapon must find the target for itself.
            (self.looking, self.seeker.lock) = (stats.copied(), None);
        }
        match stats {
            Some(stats) => self.seeker.track(
                stats,
                own,
                target.filter(|target| stats.radar.is_none() || is_on_radar(target)),
                dt,
            ),
            None => self.seeker = Seeker::default(),
        }
    }

    /// Toes the muzzles in, so that the reticle on `target` is true for each.
    pub fn converge(&mut self, loadout: &Loadout, own: &FlightState, target: Option<&Contact>) {
        let lead = target.and_then(|target| loadout.gun_lead(own, target)).zip(loadout.cannon);
        self.gun.convergence_m =
            lead.map(|(lead, cannon)| (lead.seconds * cannon.muzzle_speed_mps).max(NEAREST_CONVERGENCE_M));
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
        // Settled first, or the last of one store would take the first of the next with it.
        let wanted = PerWeapon::from_fn(|kind| {
            controls.triggers[kind].then(|| self.store_for(kind, loadout)).flatten()
        });
        self.dispensers.resize(loadout.stores.len(), Dispenser::default());
        for (index, store) in loadout.stores.iter().enumerate().filter(|(_, store)| !store.is_racked) {
            let is_wanted = wanted[store.kind()] == Some(index);
            self.release(index, is_wanted, loadout, own, rng, dt).into_iter().for_each(&mut shoot);
        }
        for (kind, rack, dispenser) in [
            (WeaponKind::Flare, loadout.flares, &mut self.flares),
            (WeaponKind::Chaff, loadout.chaff, &mut self.chaff),
        ] {
            if rack.is_some_and(|rack| {
                dispenser.release(controls.triggers[kind], rack.count, rack.interval_s, dt)
            }) {
                shoot(Shot::new(kind, own.position, own.velocity + flare_throw(loadout, own)));
            }
        }
        self.launch_from_rack(wanted[WeaponKind::Missile] == Some(0), loadout, own, dt)
            .into_iter()
            .for_each(shoot);
        self.chosen = controls.store.map_or(self.chosen, usize::from);
    }

    fn launch_from_rack(
        &mut self,
        is_wanted: bool,
        loadout: &Loadout,
        own: &FlightState,
        dt: f64,
    ) -> Option<Shot> {
        let Some((mount, store)) =
            loadout.missiles.as_ref().zip(loadout.stores.first().filter(|store| store.is_racked))
        else {
            self.rack.reloading_s.clear();
            return None;
        };
        self.rack.reload(mount, dt);
        let missile = store.missile().filter(|_| is_wanted)?;
        let hardpoint = self.rack.launch(mount.reload_s, mount.launch_interval_s)?;
        let position = own.point(mount.hardpoints_m[hardpoint].into());
        Some(self.shot_of(
            0,
            loadout,
            Shot::new(WeaponKind::Missile, position, own.nose() * launch_mps(&missile, own)),
        ))
    }

    fn release(
        &mut self,
        index: usize,
        is_wanted: bool,
        loadout: &Loadout,
        own: &FlightState,
        rng: &mut impl Rng,
        dt: f64,
    ) -> Option<Shot> {
        let store = &loadout.stores[index];
        let interval_s = match store.model {
            WeaponModel::Bomb(bomb) => bomb.interval_s,
            WeaponModel::Rockets(rockets) => rockets.interval_s,
            _ => LAUNCH_INTERVAL_S,
        };
        let number = self.dispensers[index].dropped as usize;
        if !self.dispensers[index].release(is_wanted, store.count, interval_s, dt) {
            return None;
        }
        let in_bay = own.position - own.canopy() * (0.3 * loadout.radius_m);
        let position = number
            .checked_rem(store.places.len())
            .map_or(in_bay, |place| own.point(store.places[place].into()));
        let velocity = match &store.model {
            WeaponModel::Missile(missile) => own.nose() * launch_mps(missile, own),
            WeaponModel::Rockets(rockets) => {
                own.velocity + own.orientation * scattered(rockets.spread_deg, rng) * rockets.speed_mps
            }
            _ => own.velocity,
        };
        Some(self.shot_of(index, loadout, Shot::new(store.kind(), position, velocity)))
    }

    /// `shot` as one of a store's, with the lock if that is its own seeker's.
    fn shot_of(&self, index: usize, loadout: &Loadout, shot: Shot) -> Shot {
        let seeker = loadout.stores[index].model.seeker();
        let is_looking = seeker.is_some() && seeker == self.looking.as_ref();
        Shot { target: self.seeker.lock.filter(|_| is_looking), store: Some(index as u16), ..shot }
    }
}

/// An aircraft drops a flare from its belly. A unit throws one up, clear of its own size.
fn flare_throw(loadout: &Loadout, own: &FlightState) -> Vec3 {
    match loadout.is_unit {
        true => UP * (FLARE_THROW_MPS + FLARE_THROW_RADII_PS * loadout.radius_m),
        false => -own.canopy() * FLARE_THROW_MPS,
    }
}

fn launch_mps(missile: &MissileStats, own: &FlightState) -> f64 {
    missile.motor.map_or(missile.speed_mps, |_| own.velocity.norm() + RAIL_MPS)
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
