//! Lead, guns, seekers, missile guidance, bombs, flares and swept hits.

mod armament;
mod bomb;
mod choosing;
mod dispenser;
mod flares;
mod gun;
mod intercept;
mod loadout;
mod missile;
mod motor;
mod rack;
mod reach;
mod seeker;
mod shot;
mod store;
mod sweep;

pub use armament::Armament;
pub use bomb::{blast_victims, fall_s, fallen, glide_slack_m, impact_point, steering_mps2};
pub use flares::time_to_hit_s;
pub use intercept::{Intercept, intercept};
pub use loadout::Loadout;
pub use missile::MissileFlight;
pub use motor::reach_m;
pub use reach::Reach;
pub use shot::{Shot, ShotId};
pub use store::{Store, lacks_a_beam, share_through};
pub use sweep::{Strike, sweep};
