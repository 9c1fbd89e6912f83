//! Sound: what there is to hear in a frame, and playing it.

mod ears;
mod speakers;

pub use ears::{Ears, Voice};
pub use speakers::{Speakers, read_sound};
