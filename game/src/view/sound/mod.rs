//! Sound: what there is to hear in a frame, and playing it.

mod speakers;
mod voices;

pub use speakers::{Speakers, read_sound};
pub use voices::{Voice, Voices};
