//! Lead, guns, seekers, missile guidance and swept hits.

mod armament;
mod gun;
mod intercept;
mod missile;
mod rack;
mod reach;
mod seeker;
mod sweep;

pub use armament::{Armament, Loadout, Shot};
pub use intercept::{Intercept, intercept};
pub use missile::MissileFlight;
pub use reach::Reach;
pub use sweep::{Strike, sweep};
