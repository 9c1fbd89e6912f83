//! Plays voices on a bounded number of sources. The scene's own sound nodes have no Doppler, and
//! pile up when there is no device.

use super::Voice;
use boresight_sim::{
    files::{DataFolder, Fault},
    world::AircraftId,
};
use fyrox::core::pool::Handle;
use fyrox_sound::{
    buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension},
    context::SoundContext,
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use std::{collections::BTreeMap, path::Path};

const MOST_LOOPS: usize = 16;
const MOST_ONCE: usize = 12;
const FAINTEST: f64 = 0.004;
/// Leaves room for several loud sounds at once.
const HEADROOM: f64 = 0.8;

/// The sound in a WAV file.
pub fn read_sound(path: &Path) -> Result<SoundBufferResource, Fault> {
    let bytes = std::fs::read(path).map_err(|error| Fault::new(path, format!("cannot read it: {error}")))?;
    let sound = SoundBufferResource::new_generic(DataSource::from_memory(bytes))
        .ok()
        .filter(|sound| !sound.data_ref().is_empty());
    sound.ok_or_else(|| Fault::new(path, "this is not a mono or stereo WAV file with sound in it"))
}

pub struct Speakers {
    /// Kept for its device.
    _engine: SoundEngine,
    context: SoundContext,
    sounds: BTreeMap<String, SoundBufferResource>,
    loops: BTreeMap<(String, AircraftId), Handle<SoundSource>>,
    /// Oldest first.
    once: Vec<Handle<SoundSource>>,
    /// The files that cannot be played.
    pub faults: Vec<Fault>,
}

impl Speakers {
    /// Speakers on `engine`, which may have no device.
    pub fn new(engine: SoundEngine, data: &DataFolder) -> Self {
        let (context, mut sounds, mut faults) = (SoundContext::new(), BTreeMap::new(), Vec::new());
        engine.state().add_context(context.clone());
        for (name, path) in data.list("sounds", "wav") {
            match read_sound(&path) {
                Ok(sound) => drop(sounds.insert(name.to_lowercase(), sound)),
                Err(fault) => faults.push(fault),
            }
        }
        Self { _engine: engine, context, sounds, loops: BTreeMap::new(), once: Vec::new(), faults }
    }

    /// Plays the loudest of `voices`, and ends every loop that is not among them.
    pub fn play(&mut self, mut voices: Vec<Voice>, volume: f64) {
        voices.retain(|voice| voice.gain * volume > FAINTEST);
        voices.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        let (mut mixer, mut ending) = (self.context.state(), std::mem::take(&mut self.loops));
        for Voice { sound, owner, gain, pitch, pan } in voices {
            let Some(buffer) = self
                .sounds
                .get(&sound.to_lowercase())
                .filter(|_| owner.is_none() || self.loops.len() < MOST_LOOPS)
            else {
                continue;
            };
            let key = owner.map(|owner| (sound, owner));
            let start = || {
                let builder =
                    SoundSourceBuilder::new().with_buffer(buffer.clone()).with_spatial_blend_factor(0.0);
                Some(mixer.add_source(
                    builder.with_looping(owner.is_some()).with_status(Status::Playing).build().ok()?,
                ))
            };
            let Some(source) = key.as_ref().and_then(|key| ending.remove(key)).or_else(start) else {
                continue;
            };
            // The mixer pans to the left for a positive number.
            mixer
                .source_mut(source)
                .set_gain((gain * volume * HEADROOM) as f32)
                .set_pitch(pitch)
                .set_panning(-pan as f32);
            match key {
                Some(key) => drop(self.loops.insert(key, source)),
                None => self.once.push(source),
            }
        }
        let surplus = self.once.len().saturating_sub(MOST_ONCE);
        ending.into_values().chain(self.once.drain(..surplus)).for_each(|source| mixer.remove_source(source));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Scratch, frozen};

    fn voice(sound: &str, owner: Option<usize>, pan: f64) -> Voice {
        Voice { sound: sound.into(), owner: owner.map(AircraftId), gain: 0.5, pitch: 1.0, pan }
    }

    #[test]
    fn a_loop_on_the_right_comes_out_on_the_right_and_ends_with_its_voice() {
        let engine = SoundEngine::without_device();
        let mut speakers = Speakers::new(engine.clone(), &frozen());
        let mut levels = |voices| {
            speakers.play(voices, 1.0);
            let mut samples = vec![(0.0, 0.0); fyrox_sound::engine::State::render_buffer_len()];
            engine.state().render(&mut samples);
            samples.iter().fold((0.0, 0.0), |(left, right), sample: &(f32, f32)| {
                (left + sample.0.abs(), right + sample.1.abs())
            })
        };
        let (left, right) = levels(vec![voice("Jet", Some(0), 0.8)]);
        assert!(right > 4.0 * left && left > 0.0, "{left} and {right}");
        assert_eq!(levels(Vec::new()), (0.0, 0.0));
    }

    #[test]
    fn with_no_device_nothing_piles_up() {
        let mut speakers = Speakers::new(SoundEngine::without_device(), &frozen());
        for frame in 0..500 {
            speakers.play(
                (0..30)
                    .flat_map(|index| [voice("jet", Some(frame + index), 0.0), voice("explosion", None, 0.0)])
                    .collect(),
                1.0,
            );
        }
        assert_eq!(speakers.context.state().sources().alive_count() as usize, MOST_LOOPS + MOST_ONCE);
    }

    #[test]
    fn a_broken_sound_is_named_and_the_rest_still_play() {
        let scratch = Scratch::new();
        std::fs::write(scratch.data.path().join("sounds/wind.wav"), "RIFF, and no more").unwrap();
        let speakers = Speakers::new(SoundEngine::without_device(), &scratch.data);
        assert!(
            speakers.faults.len() == 1
                && speakers.faults[0].file.ends_with("wind.wav")
                && speakers.sounds.contains_key("jet")
        );
    }
}
