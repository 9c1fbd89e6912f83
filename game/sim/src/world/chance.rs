use super::AircraftId;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// The random numbers of one entity in one run. They are the same on every platform.
pub type Chance = Pcg32;

/// Who draws from a stream of random numbers. No two share one.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Body(AircraftId),
    Pilot(AircraftId),
    Missile {
        shooter: AircraftId,
        serial: u32,
    },
    Scatter {
        node: u32,
        wave: u32,
    },
    Wind,
    /// A throw of a trigger's dice, under 2 to the 61st.
    Dice(u64),
    Skirmish,
    /// The choices that make up a sample mission.
    Sample,
    /// The layout of a town or another site, from its own seed.
    Site,
}

/// One `stream` of a run's `seed`.
pub fn chance(seed: u64, stream: Stream) -> Chance {
    let number = match stream {
        Stream::Body(id) => id.0 as u64,
        Stream::Pilot(id) => 1 << 31 | id.0 as u64,
        Stream::Missile { shooter, serial } => (shooter.0 as u64 + 1) << 32 | u64::from(serial),
        Stream::Scatter { node, wave } => 1 << 59 | u64::from(node) << 8 | u64::from(wave),
        Stream::Wind => 1 << 60,
        Stream::Dice(throw) => 1 << 61 | throw,
        Stream::Skirmish => u64::MAX >> 1,
        Stream::Sample => u64::MAX >> 2,
        Stream::Site => u64::MAX >> 3,
    };
    // Without mixing, neighbouring seeds would begin with nearly the same number.
    Pcg32::new(Pcg32::seed_from_u64(seed).next_u64(), number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::Rng;

    #[test]
    fn neighbouring_seeds_begin_with_unrelated_numbers() {
        let firsts: Vec<f64> =
            (0..1000).map(|seed| chance(seed, Stream::Body(AircraftId(0))).gen_range(-1.0..1.0)).collect();
        let correlation = 3.0 * firsts.windows(2).map(|pair| pair[0] * pair[1]).sum::<f64>() / 1000.0;
        assert!(correlation.abs() < 0.1 && firsts.iter().sum::<f64>().abs() < 60.0);
    }
}
