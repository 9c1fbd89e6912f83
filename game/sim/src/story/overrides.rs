use super::{Choices, WeaponName};
use crate::{
    stats::{BombRack, FlareRack, GunMount, Library, MissileRack, Offset, WeaponKind},
    weapons::Loadout,
};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{EnumCount, IntoStaticStr};

/// One way in which a group differs from its stat file, in this mission alone.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "ea34d71a-c8a7-4391-9ffb-ea532bef363e")]
#[non_exhaustive]
pub enum Override {
    /// Another health.
    Health {
        /// A share of what its file gives, from 1 to 10,000%.
        #[reflect(
            min_value = 1.0,
            max_value = 10000.0,
            step = 10.0,
            precision = 0,
            display_name = "Percent"
        )]
        percent: f32,
    },
    /// Another gun.
    Gun {
        /// A cannon's file in data/weapons.
        #[reflect(display_name = "Weapon")]
        weapon: WeaponName,
        /// Rounds carried, from 0 to 20,000.
        #[reflect(min_value = 0.0, max_value = 20000.0, step = 50.0, precision = 0, display_name = "Rounds")]
        rounds: u32,
    },
    /// Other missiles.
    Missiles {
        /// A missile's file in data/weapons.
        #[reflect(display_name = "Weapon")]
        weapon: WeaponName,
        /// Missiles carried in all, from 0 to 500.
        #[reflect(min_value = 0.0, max_value = 500.0, step = 1.0, precision = 0, display_name = "Count")]
        count: u32,
    },
    /// Another time to reload.
    Reloading {
        /// Seconds for an empty hardpoint to get a new missile, from 1 to 3,600.
        #[reflect(min_value = 1.0, max_value = 3600.0, step = 1.0, precision = 0, display_name = "Seconds")]
        seconds: f32,
    },
    /// Bombs.
    Bombs {
        /// A bomb's file in data/weapons.
        #[reflect(display_name = "Weapon")]
        weapon: WeaponName,
        /// Bombs carried, from 0 to 500.
        #[reflect(min_value = 0.0, max_value = 500.0, step = 1.0, precision = 0, display_name = "Count")]
        count: u32,
    },
    /// Another number of flares.
    Flares {
        /// Flares carried, from 0 to 500.
        #[reflect(min_value = 0.0, max_value = 500.0, step = 1.0, precision = 0, display_name = "Count")]
        count: u32,
    },
    /// No gun, missiles or bombs, but for what later overrides give.
    Unarmed,
}

impl Choices for Override {
    fn choices() -> Vec<Self> {
        let named = |name: &str| WeaponName(name.into());
        vec![
            Self::default(),
            Self::Gun { weapon: named("cannon"), rounds: 500 },
            Self::Missiles { weapon: named("heatseeker"), count: 4 },
            Self::Reloading { seconds: 10.0 },
            Self::Bombs { weapon: named("bomb"), count: 4 },
            Self::Flares { count: 6 },
            Self::Unarmed,
        ]
    }
}

impl Default for Override {
    fn default() -> Self {
        Self::Health { percent: 100.0 }
    }
}

impl Override {
    /// Why its weapon cannot be fitted, if it cannot.
    pub(crate) fn check(&self, library: &Library) -> Result<(), String> {
        match self {
            Self::Gun { weapon, .. } => library.check_weapon(&weapon.0, WeaponKind::Gun),
            Self::Missiles { weapon, .. } => library.check_weapon(&weapon.0, WeaponKind::Missile),
            Self::Bombs { weapon, .. } => library.check_weapon(&weapon.0, WeaponKind::Bomb),
            _ => Ok(()),
        }
    }

    /// A mount that the file lacks is made up, in scale with the body.
    fn apply(&self, loadout: &mut Loadout) {
        let radius_m = loadout.radius_m;
        match self.clone() {
            Self::Health { percent } => loadout.health *= f64::from(percent) / 100.0,
            Self::Gun { weapon, rounds } => {
                let muzzles_m =
                    loadout.gun.take().map_or(vec![Offset(0.0, 0.0, radius_m)], |gun| gun.muzzles_m);
                loadout.gun = Some(GunMount { weapon: weapon.0, rounds, muzzles_m });
            }
            Self::Missiles { weapon, count } => {
                let hardpoints_m =
                    [-0.7, 0.7].map(|side| Offset(side * radius_m, -0.15 * radius_m, 0.0)).into();
                let made_up = MissileRack {
                    weapon: String::new(),
                    count,
                    reload_s: 10.0,
                    launch_interval_s: 0.5,
                    hardpoints_m,
                };
                let rack = loadout.missiles.take().unwrap_or(made_up);
                loadout.missiles = (count > 0).then_some(MissileRack { weapon: weapon.0, count, ..rack });
            }
            Self::Reloading { seconds } => {
                loadout.missiles.iter_mut().for_each(|rack| rack.reload_s = seconds.into())
            }
            Self::Bombs { weapon, count } => loadout.bombs = Some(BombRack { weapon: weapon.0, count }),
            Self::Flares { count } => {
                loadout.flares = Some(FlareRack {
                    count,
                    ..loadout.flares.unwrap_or(FlareRack { count, interval_s: 0.5, burn_s: 3.0 })
                })
            }
            Self::Unarmed => {
                loadout.gun.iter_mut().for_each(|gun| gun.rounds = 0);
                (loadout.missiles, loadout.bombs, loadout.on_pylons) = (None, None, None);
            }
        }
    }
}

/// `loadout` after each of `overrides` in turn. Reloading comes last, so it holds for any missiles.
pub fn overridden(mut loadout: Loadout, overrides: &[Override], library: &Library) -> Loadout {
    let (last, first): (Vec<_>, Vec<_>) =
        overrides.iter().partition(|change| matches!(change, Override::Reloading { .. }));
    first.into_iter().chain(last).for_each(|change| change.apply(&mut loadout));
    loadout.gun.take_if(|gun| gun.rounds == 0 && overrides.contains(&Override::Unarmed));
    loadout.loaded_from(library)
}
