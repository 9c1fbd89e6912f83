use crate::stats::WeaponKind;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A kind of weapon, as a condition names it.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "e3a85c17-09bd-4f62-b7c4-58d1f6a2903e")]
pub enum Munition {
    /// A round.
    #[default]
    Gun,
    /// Any missile.
    Missile,
    /// Any bomb.
    Bomb,
    /// A rocket.
    Rocket,
    /// A flare or chaff.
    Decoy,
}

impl Munition {
    pub(crate) fn kinds(self) -> &'static [WeaponKind] {
        match self {
            Self::Gun => &[WeaponKind::Gun],
            Self::Missile => &[WeaponKind::Missile],
            Self::Bomb => &[WeaponKind::Bomb],
            Self::Rocket => &[WeaponKind::Rocket],
            Self::Decoy => &[WeaponKind::Flare, WeaponKind::Chaff],
        }
    }
}
