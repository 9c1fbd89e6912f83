use super::{Intercept, Store, intercept};
use crate::{
    flight::FlightState,
    stats::{
        AircraftStats, BlastStats, BodyEffects, BombRack, CannonStats, FlareRack, GunMount, Library,
        MissileRack, NamedLoadout, Offset, Surface, UnitStats, WeaponKind,
    },
    world::{Contact, Senses},
};

/// What an aircraft or a surface unit fights with, and the stats of the weapons that its mounts name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    pub prefab: String,
    pub label: Option<String>,
    pub cockpit: String,
    pub radius_m: f64,
    pub health: f64,
    pub armour_mm: f64,
    pub senses: Senses,
    /// It is its own weapon, as a drone is.
    pub rams: bool,
    pub is_unit: bool,
    pub is_ship: bool,
    /// A unit shoots inside this range.
    pub gunner_range_m: Option<f64>,
    pub blast: Option<BlastStats>,
    pub gun: Option<GunMount>,
    pub missiles: Option<MissileRack>,
    pub bombs: Option<BombRack>,
    pub flares: Option<FlareRack>,
    pub chaff: Option<FlareRack>,
    pub pylons_m: Vec<Offset>,
    pub on_pylons: Option<NamedLoadout>,
    pub effects: BodyEffects,
    pub cannon: Option<CannonStats>,
    pub cannon_pierces_mm: f64,
    /// The missile rack, the bomb bay, and then what is on the pylons.
    pub stores: Vec<Store>,
}

impl Loadout {
    /// As its file has it, with no loadout chosen.
    pub fn new(aircraft: &AircraftStats, library: &Library) -> Self {
        Self::carrying(aircraft, aircraft.loadout("").unwrap_or_default(), library)
    }

    /// What is `on_pylons` takes the place of its racks.
    pub fn carrying(aircraft: &AircraftStats, on_pylons: Option<&NamedLoadout>, library: &Library) -> Self {
        Self {
            prefab: aircraft.prefab.clone(),
            label: aircraft.label.clone(),
            cockpit: aircraft.cockpit_name().into(),
            radius_m: aircraft.radius_m,
            health: aircraft.health,
            armour_mm: aircraft.armour_mm,
            senses: Senses::new(aircraft.eyes_m, aircraft.radar, aircraft.radar_size_m2, aircraft.radius_m),
            rams: aircraft.hovers(),
            gun: aircraft.gun.clone(),
            missiles: aircraft.missiles.clone().filter(|_| on_pylons.is_none()),
            bombs: aircraft.bombs.clone().filter(|_| on_pylons.is_none()),
            flares: aircraft.flares,
            chaff: aircraft.chaff,
            pylons_m: aircraft.pylons_m.clone(),
            on_pylons: on_pylons.cloned(),
            effects: aircraft.effects.clone(),
            ..Self::default()
        }
        .loaded_from(library)
    }

    pub fn of_unit(unit: &UnitStats, library: &Library) -> Self {
        let UnitStats { prefab, radius_m, health, armour_mm, blast, gun, missiles, effects, .. } =
            unit.clone();
        Self {
            prefab,
            radius_m,
            health,
            armour_mm,
            blast,
            gun,
            missiles,
            effects,
            senses: Senses::new(unit.eyes_m, unit.radar, 0.0, radius_m),
            flares: unit.defence.and_then(|defence| defence.flares),
            label: unit.label.clone(),
            is_unit: true,
            is_ship: unit.stands_on == Surface::Sea,
            gunner_range_m: unit.gunner.map(|gunner| gunner.range_m),
            ..Self::default()
        }
        .loaded_from(library)
    }

    /// Looks up the weapons that the mounts name.
    pub fn loaded_from(self, library: &Library) -> Self {
        let racked = self.missiles.iter().filter_map(|rack| {
            Some(Store { is_racked: true, ..Store::new(&rack.weapon, rack.count, library)? })
        });
        let in_bay = self.bombs.iter().filter_map(|rack| Store::new(&rack.weapon, rack.count, library));
        let mut hung = Vec::<Store>::new();
        for load in self.on_pylons.iter().flat_map(|loadout| &loadout.stores) {
            let is_same = |store: &Store| store.weapon.eq_ignore_ascii_case(&load.weapon);
            if !hung.iter().any(is_same) {
                hung.extend(Store::new(&load.weapon, 0, library));
            }
            let pylons = Vec::from_iter(load.pylons.iter().map(|number| self.pylons_m[*number as usize - 1]));
            hung.iter_mut().filter(|store| is_same(store)).for_each(|store| store.hang(&pylons, load.count));
        }
        let gun = self.gun.as_ref().and_then(|gun| library.weapon(&gun.weapon).ok());
        Self {
            cannon: self.gun.as_ref().and_then(|gun| library.cannon(&gun.weapon)),
            cannon_pierces_mm: gun.map_or(0.0, |gun| gun.piercing_mm()),
            stores: racked.chain(in_bay).chain(hung).collect(),
            ..self
        }
    }

    /// The kind and the name of each weapon that it carries.
    pub fn weapons(&self) -> impl Iterator<Item = (WeaponKind, &String)> {
        let gun = self.gun.iter().map(|gun| (WeaponKind::Gun, &gun.weapon));
        gun.chain(self.stores.iter().map(|store| (store.kind(), &store.weapon)))
    }

    /// The prefab of its first weapon of this `kind`.
    pub fn prefab_of<'a>(&self, kind: WeaponKind, library: &'a Library) -> Option<&'a String> {
        let (_, name) = self.weapons().find(|(own, _)| *own == kind)?;
        Some(&library.weapon(name).ok()?.prefab)
    }

    /// Its own prefab, and those of its weapons.
    pub fn prefabs(&self, library: &Library) -> Vec<String> {
        let of_weapons = self.weapons().filter_map(|(_, name)| Some(&library.weapon(name).ok()?.prefab));
        of_weapons.chain([&self.prefab]).filter(|name| !name.is_empty()).cloned().collect()
    }

    /// The gunsight: where the nose must point to hit `target` before the round is spent.
    pub fn gun_lead(&self, own: &FlightState, target: &Contact) -> Option<Intercept> {
        let cannon = self.cannon?;
        intercept(own.position, own.velocity, cannon.muzzle_speed_mps, target)
            .filter(|lead| lead.seconds <= cannon.life_s)
    }
}
