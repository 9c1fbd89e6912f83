use super::{Intercept, intercept};
use crate::{
    flight::FlightState,
    stats::{
        AircraftStats, BodyEffects, BombRack, BombStats, CannonStats, FlareRack, GunMount, Library,
        MissileRack, MissileStats, UnitStats, WeaponKind, mounted_weapons,
    },
    world::Contact,
};

/// What an aircraft or a surface unit fights with, and the stats of the weapons that its mounts name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    pub prefab: String,
    pub cockpit: String,
    pub radius_m: f64,
    pub health: f64,
    /// It is its own weapon, as a drone is.
    pub rams: bool,
    pub gun: Option<GunMount>,
    pub missiles: Option<MissileRack>,
    pub bombs: Option<BombRack>,
    pub flares: Option<FlareRack>,
    pub cannon: Option<CannonStats>,
    pub missile: Option<MissileStats>,
    pub bomb: Option<BombStats>,
    pub effects: BodyEffects,
}

impl Loadout {
    pub fn new(aircraft: &AircraftStats, library: &Library) -> Self {
        let AircraftStats { prefab, radius_m, health, gun, missiles, bombs, flares, effects, .. } =
            aircraft.clone();
        Self {
            prefab,
            radius_m,
            health,
            rams: aircraft.hovers(),
            cockpit: aircraft.cockpit_name().into(),
            gun,
            missiles,
            bombs,
            flares,
            effects,
            ..Self::default()
        }
        .loaded_from(library)
    }

    pub fn of_unit(unit: &UnitStats, library: &Library) -> Self {
        let UnitStats { prefab, radius_m, health, gun, missiles, effects, .. } = unit.clone();
        Self { prefab, radius_m, health, gun, missiles, effects, ..Self::default() }.loaded_from(library)
    }

    /// Looks up the weapons that the mounts name.
    pub fn loaded_from(self, library: &Library) -> Self {
        Self {
            cannon: self.gun.as_ref().and_then(|gun| library.cannon(&gun.weapon)),
            missile: self.missiles.as_ref().and_then(|rack| library.missile(&rack.weapon)),
            bomb: self.bombs.as_ref().and_then(|rack| library.bomb(&rack.weapon)),
            ..self
        }
    }

    /// The kind and the name of each weapon that it carries.
    pub fn weapons(&self) -> impl Iterator<Item = (WeaponKind, &String)> {
        mounted_weapons(&self.gun, &self.missiles, &self.bombs)
    }

    /// The prefab of its weapon of this `kind`.
    pub fn prefab_of<'a>(&self, kind: WeaponKind, library: &'a Library) -> Option<&'a String> {
        let (_, name) = self.weapons().find(|(own, _)| *own == kind)?;
        Some(&library.weapon(name).ok()?.prefab)
    }

    /// Its own prefab, and those of its weapons.
    pub fn prefabs(&self, library: &Library) -> Vec<String> {
        WeaponKind::ALL
            .iter()
            .filter_map(|kind| self.prefab_of(*kind, library))
            .chain([&self.prefab])
            .cloned()
            .collect()
    }

    /// The gunsight: where the nose must point to hit `target` before the round is spent.
    pub fn gun_lead(&self, own: &FlightState, target: &Contact) -> Option<Intercept> {
        let cannon = self.cannon?;
        intercept(own.position, own.velocity, cannon.muzzle_speed_mps, target)
            .filter(|lead| lead.seconds <= cannon.life_s)
    }
}
