//! One kind of missile, bomb or rocket that an aircraft or a unit carries.

use super::{bomb::glide_reach_m, motor::reach_m};
use crate::{
    flight::FlightState,
    stats::{Library, Locks, MissileStats, Offset, WeaponKind, WeaponModel},
    world::Contact,
};

/// Several on one pylon hang this far apart.
const ABREAST_M: f64 = 0.42;
/// A weapon that does less than this share of its damage is the wrong one.
const USEFUL_SHARE: f64 = 0.2;

/// The share of its damage that a weapon does through armour.
pub fn share_through(armour_mm: f64, pierces_mm: f64) -> f64 {
    if armour_mm > pierces_mm { (pierces_mm / armour_mm).powi(2) } else { 1.0 }
}

/// Whether a weapon that pierces so much is worth firing at `target`.
pub fn is_useful(pierces_mm: f64, target: &Contact) -> bool {
    share_through(target.armour_mm.into(), pierces_mm) >= USEFUL_SHARE
}

/// Whether a seeker that `locks` so can lock `target`. An aircraft on its wheels is both an air and a surface target.
pub fn can_lock(locks: Locks, target: &Contact) -> bool {
    match locks {
        Locks::Air => !target.surface,
        Locks::Surface => target.is_on_the_ground(),
        Locks::Both => true,
        Locks::Radars => target.surface && target.has_radar,
        Locks::Ships => target.is_ship,
    }
}

/// Whether a seeker that `locks` so has nothing to see, for as long as `target` keeps its radar off.
pub fn lacks_a_beam(locks: Locks, target: &Contact) -> bool {
    locks == Locks::Radars && target.is_radar_off
}

/// All of one weapon, on a rack or on pylons.
#[derive(Clone, Debug, PartialEq)]
pub struct Store {
    /// Its file in `data/weapons`.
    pub weapon: String,
    pub label: String,
    pub model: WeaponModel,
    pub pierces_mm: f64,
    /// Shots in all.
    pub count: u32,
    /// It is the missile rack, whose hardpoints reload.
    pub is_racked: bool,
    /// Where each one, or each pod, hangs. The first goes first. A rack or a bay has none.
    pub places: Vec<Offset>,
    /// Of each that hangs.
    pub mass_kg: f64,
    pub drag_m2: f64,
}

impl Store {
    /// `count` of the named weapon, carried out of sight.
    pub(super) fn new(name: &str, count: u32, library: &Library) -> Option<Self> {
        let stats = library.weapon(name).ok()?;
        Some(Self {
            weapon: name.into(),
            label: stats.label.clone().unwrap_or_else(|| name.replace(['-', '_'], " ")),
            model: stats.kind,
            pierces_mm: stats.piercing_mm(),
            count,
            is_racked: false,
            places: Vec::new(),
            mass_kg: stats.mass_kg,
            drag_m2: stats.drag_m2,
        })
    }

    /// Hangs `count` more on each of `pylons`, so that they leave from one pylon after another.
    pub(super) fn hang(&mut self, pylons: &[Offset], count: u32) {
        for index in 0..count {
            let (row, in_row) =
                (f64::from(index / 2), if index + 1 == count && count % 2 == 1 { 0.0 } else { 0.5 });
            let aside = in_row * ABREAST_M * if index % 2 == 0 { 1.0 } else { -1.0 };
            self.places.extend(pylons.iter().map(|Offset(right, up, forward)| {
                Offset(right + aside * right.signum(), up - row * ABREAST_M, *forward)
            }));
        }
        let each = if let WeaponModel::Rockets(rockets) = self.model { rockets.per_pod } else { 1 };
        self.count = each * self.places.len() as u32;
    }

    pub fn kind(&self) -> WeaponKind {
        self.model.kind()
    }

    pub fn missile(&self) -> Option<MissileStats> {
        if let WeaponModel::Missile(missile) = self.model { Some(missile) } else { None }
    }

    /// It is a missile with a motor, which the AI launches from as far as it reaches.
    pub fn is_long_range(&self) -> bool {
        self.missile().is_some_and(|missile| missile.motor.is_some())
    }

    /// How many of its places are taken, with `left` shots to go. A pod stays when it is empty.
    pub fn hanging(&self, left: u32) -> usize {
        if self.kind() == WeaponKind::Rocket {
            self.places.len()
        } else {
            self.places.len().min(left as usize)
        }
    }

    /// Whether it is for some surface unit, or else for aircraft.
    pub fn is_for(&self, surface: bool) -> bool {
        self.missile().map_or(surface, |missile| missile.seeker.locks.takes(surface))
    }

    /// Whether it can be aimed at `target`, and gets through its armour.
    pub fn suits(&self, target: &Contact) -> bool {
        is_useful(self.pierces_mm, target)
            && self
                .missile()
                .map_or(target.is_on_the_ground(), |missile| can_lock(missile.seeker.locks, target))
    }

    /// The furthest that it would hit `target` from, fired now. A bomb that only falls has no such range.
    pub fn reach_m(&self, own: &FlightState, target: &Contact) -> Option<f64> {
        match &self.model {
            WeaponModel::Missile(missile) => Some(reach_m(missile, own, target).min(missile.seeker.range_m)),
            WeaponModel::Bomb(bomb) => Some(glide_reach_m(bomb.guidance.as_ref()?, own, target)),
            WeaponModel::Rockets(rockets) => Some((rockets.speed_mps + own.velocity.norm()) * rockets.life_s),
            WeaponModel::Cannon(_) => None,
        }
    }
}
