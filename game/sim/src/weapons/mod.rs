//! Lead, guns, seekers, missile guidance, bombs, flares and swept hits.

mod armament;
mod bomb;
mod dispenser;
mod flares;
mod gun;
mod intercept;
mod loadout;
mod missile;
mod rack;
mod reach;
mod seeker;
mod shot;
mod sweep;

pub use armament::Armament;
pub use bomb::{blast_damage, fall_s, fallen, impact_point};
pub use flares::time_to_hit_s;
pub use intercept::{Intercept, intercept};
pub use loadout::Loadout;
pub use missile::MissileFlight;
pub use reach::Reach;
pub use shot::{Shot, ShotId};
pub use sweep::{Strike, sweep};
