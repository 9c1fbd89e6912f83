//! Sound: what there is to hear in a frame, and playing it.

mod sound_file;
mod speakers;
mod voices;

pub use sound_file::read_sound;
pub use speakers::Speakers;
pub use voices::{Voice, Voices};
