//! What each of the game's sounds is made of.

use super::synth::{Noise, buzz, gate, looped, once, sine, strike};

/// Every sound, under its file's name.
pub fn sounds() -> Vec<(&'static str, Vec<f32>)> {
    [machines(), weapons(), tones()].concat()
}

fn machines() -> Vec<(&'static str, Vec<f32>)> {
    let [mut roar, mut hiss, mut whine] = [1, 2, 3].map(Noise::new);
    let jet = looped(3.0, |time| {
        roar.below(260.0)
            + 0.35 * hiss.around(1300.0, 0.8)
            + 0.12 * whine.around(3100.0, 30.0)
            + 0.03 * sine(2100.0, time)
    });
    let burner =
        looped(3.0, |time| roar.below(90.0) * (1.0 + 0.3 * sine(23.0, time)) + 0.5 * hiss.around(420.0, 0.9));
    let propeller = looped(2.0, |time| {
        let firing = strike(time % (1.0 / 90.0), 0.004) * (1.0 + 0.3 * sine(15.0, time));
        let drone: f32 = (1..8u8)
            .map(|harmonic| {
                sine(45.0 * f32::from(harmonic), time) / (1.0 + (f32::from(harmonic) - 2.0).abs())
            })
            .sum();
        0.5 * drone + 2.2 * firing * hiss.around(520.0, 1.2) + 0.2 * roar.below(200.0)
    });
    let wind =
        looped(4.0, |time| hiss.around(700.0 + 120.0 * sine(0.5, time), 1.4) + 0.4 * roar.below(160.0));
    let rotors = looped(1.0, |time| {
        [180.0, 187.0, 203.0]
            .iter()
            .map(|hertz| buzz(*hertz, time) + 0.5 * sine(2.0 * hertz, time))
            .sum::<f32>()
            + hiss.around(1500.0, 1.0)
    });
    vec![("rotors", rotors), ("jet", jet), ("afterburner", burner), ("propeller", propeller), ("wind", wind)]
}

fn weapons() -> Vec<(&'static str, Vec<f32>)> {
    let [mut low, mut high] = [4, 5].map(Noise::new);
    let cannon = looped(1.0, |time| {
        let since = time % 0.05;
        strike(since, 0.016) * (1.3 * sine(95.0, since) + low.below(900.0))
            + strike(since, 0.005) * high.around(2600.0, 1.0)
    });
    let launch = once(2.0, |time| {
        strike(time, 0.06) * sine(70.0, time)
            + (time / 0.06).min(1.0)
                * (-time / 0.6).exp()
                * high.around(500.0 + 1700.0 * (-time / 0.5).exp(), 1.5)
    });
    let ring = |time: f32| {
        [(410.0, 0.07), (1130.0, 0.05), (1870.0, 0.03)]
            .iter()
            .map(|(hertz, decay_s)| sine(*hertz, time) * strike(time, *decay_s))
            .sum::<f32>()
    };
    let struck = once(0.35, |time| 0.5 * ring(time) + 2.0 * strike(time, 0.04) * low.below(700.0));
    let explosion = once(3.0, |time| {
        let boom = strike(time, 0.6) * low.below(70.0 + 900.0 * (-time / 0.15).exp())
            + strike(time, 0.25) * sine(46.0, time);
        (1.5 * boom + strike(time, 0.05) * high.around(2200.0, 0.8)).tanh()
    });
    vec![("cannon", cannon), ("launch", launch), ("struck", struck), ("explosion", explosion)]
}

fn tones() -> Vec<(&'static str, Vec<f32>)> {
    let [mut rasp, mut squelch] = [6, 7].map(Noise::new);
    vec![
        (
            "radio",
            once(0.3, |time| {
                gate(time, 0.3, 0.2) * 0.6 * squelch.around(1800.0, 0.7)
                    + strike((time - 0.08).max(0.0), 0.06) * sine(1250.0, time)
            }),
        ),
        ("hit", once(0.09, |time| strike(time, 0.02) * (sine(1900.0, time) + 0.5 * sine(2850.0, time)))),
        (
            "growl",
            looped(1.0, |time| {
                buzz(330.0, time) * (1.0 + 0.7 * sine(28.0, time)) + 0.7 * rasp.around(420.0, 4.0)
            }),
        ),
        ("lock", looped(1.0, |time| buzz(1100.0, time) * (1.0 + 0.25 * sine(14.0, time)))),
        (
            "missile_warning",
            looped(0.48, |time| {
                gate(time, 0.12, 0.7) * buzz(if time % 0.24 < 0.12 { 1500.0 } else { 1000.0 }, time)
            }),
        ),
        ("radar_search", looped(2.5, |time| gate(time, 2.5, 0.03) * sine(1700.0, time))),
        ("radar_lock", looped(0.6, |time| gate(time, 0.2, 0.5) * buzz(750.0, time))),
        ("stall", looped(1.0, |time| gate(time, 0.5, 0.7) * (buzz(250.0, time) + buzz(262.0, time)))),
        (
            "pull_up",
            looped(0.6, |time| gate(time, 0.6, 0.6) * buzz(400.0 + 900.0 * (time % 0.6), time % 0.6)),
        ),
    ]
}
