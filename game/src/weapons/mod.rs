//! Lead, guns, seekers, missile guidance, flares and swept hits.

mod armament;
mod flares;
mod gun;
mod intercept;
mod missile;
mod rack;
mod reach;
mod seeker;
mod sweep;

pub use armament::{Armament, Loadout, Shot};
pub use flares::time_to_hit_s;
pub use intercept::{Intercept, intercept};
pub use missile::MissileFlight;
pub use reach::Reach;
pub use sweep::{Strike, sweep};
