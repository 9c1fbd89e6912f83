//! A few signal generators, and writing what they make as WAV.

use rand::Rng;
use std::{f32::consts::TAU, io::Cursor};

const RATE: u32 = 44_100;
const PEAK: f32 = 0.85;
/// A loop's end fades into its start over this time.
const SEAM_S: f32 = 0.05;

pub fn sine(hertz: f32, seconds: f32) -> f32 {
    (TAU * (hertz * seconds).fract()).sin()
}

/// A tone with some bite, which carries over an engine.
pub fn buzz(hertz: f32, seconds: f32) -> f32 {
    sine(hertz, seconds) + 0.3 * sine(3.0 * hertz, seconds) + 0.12 * sine(5.0 * hertz, seconds)
}

/// A sharp start that dies away with this time constant.
pub fn strike(seconds: f32, decay_s: f32) -> f32 {
    (seconds / 0.002).min(1.0) * (-seconds / decay_s).exp()
}

/// 1 for the first `share` of every period and otherwise 0, with edges that do not click.
pub fn gate(seconds: f32, period_s: f32, share: f32) -> f32 {
    let into = seconds % period_s;
    (into.min(share * period_s - into) / 0.006).clamp(0.0, 1.0)
}

/// Seeded noise through a resonant filter.
pub struct Noise {
    rng: rand_pcg::Pcg32,
    low: f32,
    band: f32,
}

impl Noise {
    pub fn new(seed: u64) -> Self {
        Self { rng: rand_pcg::Pcg32::new(seed, seed), low: 0.0, band: 0.0 }
    }

    /// The next sample of what lies under `hertz`. It is about as loud whatever that is.
    pub fn below(&mut self, hertz: f32) -> f32 {
        self.step(hertz, 1.0).0
    }

    /// The next sample of what lies around `hertz`. More `sharpness` makes it whistle.
    pub fn around(&mut self, hertz: f32, sharpness: f32) -> f32 {
        self.step(hertz, sharpness).1
    }

    fn step(&mut self, hertz: f32, sharpness: f32) -> (f32, f32) {
        let rate = TAU * hertz / RATE as f32;
        self.low += rate * self.band;
        self.band += rate * (self.rng.gen_range(-1.0..1.0) - self.low - self.band / sharpness);
        let level = (rate * sharpness).sqrt();
        (self.low / level, self.band / level)
    }
}

fn sampled(seconds: f32, mut signal: impl FnMut(f32) -> f32) -> Vec<f32> {
    (0..(seconds * RATE as f32).round() as u32).map(|index| signal(index as f32 / RATE as f32)).collect()
}

/// A sound that plays once, from its signal at each time.
pub fn once(seconds: f32, mut signal: impl FnMut(f32) -> f32) -> Vec<f32> {
    sampled(seconds, |time| signal(time) * ((seconds - time) / (0.2 * seconds)).min(1.0))
}

/// A sound that repeats without a click.
pub fn looped(seconds: f32, signal: impl FnMut(f32) -> f32) -> Vec<f32> {
    let mut samples = sampled(seconds + SEAM_S, signal);
    let overrun = samples.split_off((seconds * RATE as f32).round() as usize);
    for (index, (sample, over)) in samples.iter_mut().zip(&overrun).enumerate() {
        *sample = over + (*sample - over) * index as f32 / overrun.len() as f32;
    }
    samples
}

/// The bytes of a 16-bit mono file, brought up to full level.
pub fn to_wav(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let loudest = samples.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format)?;
    samples
        .iter()
        .try_for_each(|sample| writer.write_sample((sample / loudest * PEAK * f32::from(i16::MAX)) as i16))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_has_no_step_at_its_seam() {
        // A quarter of a cycle is left over, which would be a step of the full level.
        let samples = looped(1.0, |time| sine(100.25, time));
        let steepest = TAU * 100.25 / RATE as f32;
        assert!((samples[0] - samples[samples.len() - 1]).abs() <= steepest);
    }
}
