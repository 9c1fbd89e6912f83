use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// The random numbers of one entity in one run. They are the same on every platform.
pub type Chance = Pcg32;

/// Stream number `stream` of a run's `seed`.
pub fn chance(seed: u64, stream: u64) -> Chance {
    // Without mixing, neighbouring seeds would begin with nearly the same number.
    Pcg32::new(Pcg32::seed_from_u64(seed).next_u64(), stream)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::Rng;

    #[test]
    fn neighbouring_seeds_begin_with_unrelated_numbers() {
        let firsts: Vec<f64> = (0..1000).map(|seed| chance(seed, 0).gen_range(-1.0..1.0)).collect();
        let correlation = 3.0 * firsts.windows(2).map(|pair| pair[0] * pair[1]).sum::<f64>() / 1000.0;
        assert!(correlation.abs() < 0.1 && firsts.iter().sum::<f64>().abs() < 60.0);
    }
}
