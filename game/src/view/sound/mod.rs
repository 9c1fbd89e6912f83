//! Sound: what there is to hear in a frame, and playing it.

mod scenery_voices;
mod speakers;
mod voices;

pub use scenery_voices::scenery_voices;
pub use speakers::Speakers;
pub use voices::{Voice, Voices};
