//! Reads a WAV or an Ogg Vorbis file.

use super::{scene_file::IS_LOADING, scene_text::LARGEST_SCENE};
use crate::files::{Fault, read_file};
use fyrox::scene::sound::{DataSource, SoundBuffer, SoundBufferResource};
use std::{panic::catch_unwind, path::Path};

/// The mixer never gets to the end of a loop of one frame.
const FEWEST_FRAMES: usize = 16;
const RATES_HZ: std::ops::RangeInclusive<usize> = 1..=768_000;

/// The sound in the file at `path`.
pub fn read_sound(path: &Path) -> Result<SoundBufferResource, Fault> {
    let sound = decode_sound(read_file(path, LARGEST_SCENE)?);
    sound.map(SoundBufferResource::new_embedded).map_err(|cause| Fault::new(path, cause))
}

pub(super) fn decode_sound(bytes: Vec<u8>) -> Result<SoundBuffer, &'static str> {
    // The decoder panics on some damaged files.
    let was_loading = IS_LOADING.replace(true);
    let sound = catch_unwind(|| decoded(bytes));
    IS_LOADING.set(was_loading);
    sound.ok().flatten().ok_or("this is not a mono or stereo WAV or Ogg Vorbis file with sound in it")
}

/// The engine takes the start of a file's last packet for its length, and panics if that is 0. Given plain samples, it counts them.
fn decoded(bytes: Vec<u8>) -> Option<SoundBuffer> {
    let sound = SoundBuffer::raw_generic(DataSource::from_memory(bytes)).ok()?;
    let (sample_rate, channel_count) = (sound.sample_rate(), sound.channel_count());
    if sound.is_empty() || !RATES_HZ.contains(&sample_rate) {
        return None;
    }
    let mut samples = sound.samples().to_vec();
    samples.resize(samples.len().max(FEWEST_FRAMES * channel_count), 0.0);
    SoundBuffer::raw_generic(DataSource::Raw { sample_rate, channel_count, samples }).ok()
}
