//! Damages good input at random. The tests of each package take this file in.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use std::panic::{AssertUnwindSafe, catch_unwind};

const SCRAPS: [&[u8]; 24] = [
    b"(",
    b")",
    b"[",
    b"]",
    b"{",
    b"}",
    b",",
    b":",
    b"\"",
    b"\\",
    b"/*",
    b"*/",
    b"//",
    b"\r",
    b"-",
    b"e308",
    b"NaN",
    b"null",
    b"99999999999999999999",
    b"0",
    b"\xc2\xa0",
    b"\xef\xbb\xbf",
    b"\xff\xff\xff\xff",
    b"\0\0\0\0",
];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect(name))
}

/// `read` must never panic, and must take `good` and refuse some of the rest.
pub fn fuzz(good: &[u8], read: impl Fn(&[u8]) -> bool) {
    assert!(read(good));
    let (mut rng, mut refused) = (rand_pcg::Pcg64::seed_from_u64(setting("FUZZ_SEED", 1)), 0);
    for _ in 0..setting("FUZZ_CASES", 300) {
        let mut input = good.to_vec();
        for _ in 0..rng.gen_range(1..4) {
            let start = rng.gen_range(0..=input.len());
            let end = (start + [0, 1, 1, 4, 40, 4000].choose(&mut rng).unwrap()).min(input.len());
            let patch = match rng.gen_range(0..4) {
                0 => Vec::new(),
                1 => (start..end).map(|_| rng.r#gen::<u8>()).collect(),
                2 => input[start..end].repeat(2),
                _ => SCRAPS.choose(&mut rng).unwrap().to_vec(),
            };
            input.splice(start..end, patch);
        }
        let taken = catch_unwind(AssertUnwindSafe(|| read(&input)));
        refused +=
            u64::from(!taken.unwrap_or_else(|_| panic!("the input was b\"{}\"", input.escape_ascii())));
    }
    assert!(refused > 0);
}
