//! The kinds of thing that can be fired, and the one table of how each is named and shown.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A kind of thing that can be fired.
// Replays store a variant's name, and reports list their counts in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::VariantArray)]
pub enum WeaponKind {
    Gun,
    Missile,
    Bomb,
    Flare,
    Rocket,
    Chaff,
}

/// How a shot looks and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appearance {
    /// A streak of light, with a flash at the muzzle.
    Tracer,
    /// Its weapon's prefab, with a flame and a trail.
    PoweredModel,
    /// Its weapon's prefab alone.
    FallingModel,
    /// A bright light that smokes.
    Glow,
    /// A flame and a trail, with no model.
    Flame,
    /// Its trail alone.
    Cloud,
}

/// All that frames, the view, recordings and reports need to know of a kind.
#[derive(Clone, Copy, Debug)]
pub struct WeaponFacts {
    /// What messages call its stat file.
    pub noun: &'static str,
    /// The path of the field that names it, in the file of an aircraft or a unit.
    pub mount_field: Option<&'static str>,
    /// What one shot is called. In lower case it is a key of replays, so it never changes.
    pub shot: &'static str,
    /// Likewise, several.
    pub shots: &'static str,
    /// The JSON keys of how many were fired and how many hit. With none, reports leave it out.
    pub report_keys: Option<[&'static str; 2]>,
    /// Its row on the HUD, if it is a decoy. Weapons go by their own names.
    pub hud_label: Option<&'static str>,
    /// Its `Type` in Tacview.
    pub acmi_type: &'static str,
    pub appearance: Appearance,
    /// The effects where a shot ends on land or bursts, and behind it, unless its file names others.
    pub explosion: &'static str,
    pub trail: Option<&'static str>,
    /// Its shots may have a target, whose pilot then sees them coming.
    pub chases: bool,
    /// A surface unit can fire it.
    pub is_for_units: bool,
    /// The armour that it goes through, unless its file says. One that hurts nothing has 0.
    pub pierces_mm: f64,
}

impl WeaponKind {
    /// Every kind, in order.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its row of the table.
    pub const fn facts(self) -> WeaponFacts {
        match self {
            Self::Gun => WeaponFacts {
                noun: "cannon",
                mount_field: Some("gun.weapon"),
                shot: "Round",
                shots: "Rounds",
                report_keys: Some(["rounds_fired", "rounds_hit"]),
                hud_label: None,
                acmi_type: "Projectile+Bullet",
                appearance: Appearance::Tracer,
                explosion: "dust",
                trail: None,
                chases: false,
                is_for_units: true,
                pierces_mm: 30.0,
            },
            Self::Missile => WeaponFacts {
                noun: "missile",
                mount_field: Some("missiles.weapon"),
                shot: "Missile",
                shots: "Missiles",
                report_keys: Some(["missiles_fired", "missiles_hit"]),
                hud_label: None,
                acmi_type: "Weapon+Missile",
                appearance: Appearance::PoweredModel,
                explosion: "air-burst",
                trail: Some("missile-trail"),
                chases: true,
                is_for_units: true,
                pierces_mm: 300.0,
            },
            Self::Bomb => WeaponFacts {
                noun: "bomb",
                mount_field: Some("bombs.weapon"),
                shot: "Bomb",
                shots: "Bombs",
                report_keys: Some(["bombs_dropped", "bombs_hit"]),
                hud_label: None,
                acmi_type: "Weapon+Bomb",
                appearance: Appearance::FallingModel,
                explosion: "ground-burst",
                trail: None,
                chases: false,
                is_for_units: false,
                pierces_mm: 400.0,
            },
            Self::Flare => WeaponFacts {
                noun: "flare",
                mount_field: None,
                shot: "Flare",
                shots: "Flares",
                report_keys: None,
                hud_label: Some("FLARES"),
                acmi_type: "Misc+Decoy+Flare",
                appearance: Appearance::Glow,
                explosion: "dust",
                trail: Some("flare-trail"),
                chases: false,
                is_for_units: false,
                pierces_mm: 0.0,
            },
            Self::Rocket => WeaponFacts {
                noun: "rocket pod",
                mount_field: None,
                shot: "Rocket",
                shots: "Rockets",
                report_keys: Some(["rockets_fired", "rockets_hit"]),
                hud_label: None,
                acmi_type: "Weapon+Rocket",
                appearance: Appearance::Flame,
                explosion: "air-burst",
                trail: Some("missile-trail"),
                chases: false,
                is_for_units: false,
                pierces_mm: 100.0,
            },
            Self::Chaff => WeaponFacts {
                noun: "bundle of chaff",
                mount_field: None,
                shot: "Chaff",
                shots: "Chaff",
                report_keys: None,
                hud_label: Some("CHAFF"),
                acmi_type: "Misc+Decoy+Chaff",
                appearance: Appearance::Cloud,
                explosion: "dust",
                trail: Some("chaff"),
                chases: false,
                is_for_units: false,
                pierces_mm: 0.0,
            },
        }
    }

    /// The kinds that reports count.
    pub fn reported() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kind| kind.facts().report_keys.is_some())
    }

    /// Whether its shots draw missiles off, and hurt nothing.
    pub fn is_decoy(self) -> bool {
        self.facts().pierces_mm == 0.0
    }

    /// Whether its shots are shown by their weapon's prefab.
    pub fn has_model(self) -> bool {
        matches!(self.facts().appearance, Appearance::PoweredModel | Appearance::FallingModel)
    }
}

/// One `T` for each kind of weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct PerWeapon<T>([T; WeaponKind::ALL.len()]);

impl<T> PerWeapon<T> {
    /// The same `value` for every kind.
    #[cfg(test)]
    pub const fn all(value: T) -> Self
    where
        T: Copy,
    {
        Self([value; WeaponKind::ALL.len()])
    }

    /// What `value` gives for each kind.
    pub fn from_fn(mut value: impl FnMut(WeaponKind) -> T) -> Self {
        Self(std::array::from_fn(|index| value(WeaponKind::ALL[index])))
    }

    /// Each kind with its value, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (WeaponKind, &T)> {
        WeaponKind::ALL.iter().copied().zip(&self.0)
    }
}

impl<T> Index<WeaponKind> for PerWeapon<T> {
    type Output = T;

    fn index(&self, kind: WeaponKind) -> &T {
        &self.0[kind as usize]
    }
}

impl<T> IndexMut<WeaponKind> for PerWeapon<T> {
    fn index_mut(&mut self, kind: WeaponKind) -> &mut T {
        &mut self.0[kind as usize]
    }
}
