//! Plays voices on a bounded number of sources. The engine's playing of sound nodes has no Doppler, and
//! piles up when there is no device.

use super::Voice;
use boresight_sim::{
    files::{DataFolder, Fault},
    scene::read_sound,
    world::AircraftId,
};
use fyrox::core::pool::Handle;
use fyrox_sound::{
    buffer::SoundBufferResource,
    context::SoundContext,
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use std::collections::BTreeMap;

const MOST_LOOPS: usize = 16;
const MOST_ONCE: usize = 12;
const FAINTEST: f64 = 0.004;
/// Leaves room for several loud sounds at once.
const HEADROOM: f64 = 0.8;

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
        for (name, path) in data.sounds() {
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
        for Voice { sound, owner, gain, pitch, pan, recording } in voices {
            let recording = recording
                .or_else(|| Some((self.sounds.get(&sound.to_lowercase())?.clone(), owner.is_some())));
            let Some((buffer, repeats)) =
                recording.filter(|_| owner.is_none() || self.loops.len() < MOST_LOOPS)
            else {
                continue;
            };
            let key = owner.map(|owner| (sound, owner));
            let start = || {
                let builder = SoundSourceBuilder::new().with_buffer(buffer).with_spatial_blend_factor(0.0);
                Some(
                    mixer
                        .add_source(builder.with_looping(repeats).with_status(Status::Playing).build().ok()?),
                )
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
        Voice {
            sound: sound.into(),
            owner: owner.map(AircraftId),
            gain: 0.5,
            pitch: 1.0,
            pan,
            recording: None,
        }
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

    /// A 16-bit WAV file in which every sample is half of full scale.
    fn wav(frames: u32, channels: u16, sample_rate: u32) -> Vec<u8> {
        let mut file = std::io::Cursor::new(Vec::new());
        let format = hound::WavSpec {
            channels,
            sample_rate,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut writer = hound::WavWriter::new(&mut file, format).unwrap();
        (0..frames * u32::from(channels)).for_each(|_| writer.write_sample(16_384i16).unwrap());
        writer.finalize().unwrap();
        file.into_inner()
    }

    /// The left channel of the first moments of the sound in `file`, played once or as a loop.
    fn heard(file: &str, bytes: &[u8], owner: Option<usize>) -> Vec<f32> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("aircraft")).unwrap();
        boresight_sim::files::write_atomically(&folder.path().join("sounds").join(file), bytes).unwrap();
        let engine = SoundEngine::without_device();
        let mut speakers = Speakers::new(engine.clone(), &DataFolder::find(Some(folder.path())).unwrap());
        assert_eq!(speakers.faults, []);
        speakers.play(vec![voice("mine", owner, 0.0)], 1.0);
        let mut samples = vec![(0.0, 0.0); fyrox_sound::engine::State::render_buffer_len()];
        engine.state().render(&mut samples);
        samples.into_iter().map(|(left, _)| left).collect()
    }

    #[test]
    fn a_click_of_any_length_plays_once_and_as_a_loop() {
        for (frames, channels, rate) in [
            (1, 1, 44_100),
            (1, 2, 8000),
            (2, 1, 96_000),
            (100, 2, 44_100),
            (1152, 1, 22_050),
            (1153, 1, 48_000),
        ] {
            let [once, looped] = [None, Some(0)].map(|owner| {
                heard("mine.wav", &wav(frames, channels, rate), owner)
                    .iter()
                    .filter(|sample| **sample > 0.0)
                    .count()
            });
            assert!(once > 0 && looped >= once, "{frames} frames: {once} and {looped}");
        }
    }

    #[test]
    fn an_ogg_vorbis_file_plays_at_its_pitch() {
        // A quarter of a second at 441 Hz, which is 100 samples to a wave.
        let samples = heard("mine.OGG", include_bytes!("../../../tests/fixtures/tone.ogg"), Some(0));
        let waves = samples[500..2000].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((14..=16).contains(&waves), "{waves}");
    }

    #[test]
    fn fuzzing_sounds() {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        crate::testing::fuzz(&wav(20, 2, 8000), |bytes| {
            std::fs::write(&file, bytes).unwrap();
            read_sound(&file).inspect(|sound| assert!(!sound.data_ref().duration().is_zero())).is_ok()
        });
    }
}
