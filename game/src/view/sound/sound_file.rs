//! Reads a WAV or an Ogg Vorbis file.

use boresight_sim::{
    files::{Fault, read_file},
    scene::{IS_LOADING, LARGEST_SCENE},
};
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use std::{panic::catch_unwind, path::Path};

/// The mixer never gets to the end of a loop of one frame.
const FEWEST_FRAMES: usize = 16;
const RATES_HZ: std::ops::RangeInclusive<usize> = 1..=768_000;

pub fn read_sound(path: &Path) -> Result<SoundBufferResource, Fault> {
    let bytes = read_file(path, LARGEST_SCENE)?;
    // The decoder panics on some damaged files.
    IS_LOADING.set(true);
    let sound = catch_unwind(|| decoded(bytes));
    IS_LOADING.set(false);
    sound.ok().flatten().ok_or_else(|| {
        Fault::new(path, "this is not a mono or stereo WAV or Ogg Vorbis file with sound in it")
    })
}

/// The engine takes the start of a file's last packet for its length, and panics if that is 0. Given plain samples, it counts them.
fn decoded(bytes: Vec<u8>) -> Option<SoundBufferResource> {
    let file = SoundBufferResource::new_generic(DataSource::from_memory(bytes)).ok()?;
    let sound = file.data_ref();
    let (sample_rate, channel_count) = (sound.sample_rate(), sound.channel_count());
    if sound.is_empty() || !RATES_HZ.contains(&sample_rate) {
        return None;
    }
    let mut samples = sound.samples().to_vec();
    samples.resize(samples.len().max(FEWEST_FRAMES * channel_count), 0.0);
    SoundBufferResource::new_generic(DataSource::Raw { sample_rate, channel_count, samples }).ok()
}
