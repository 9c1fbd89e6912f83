//! Reading the values of flags.

use super::args::{MAX_A_SIDE, Side};
use crate::control::DEFAULT_ADDRESS;
use boresight_sim::{
    generate::MissionKind, pilot::Difficulty, simulate::Flight, stats::Tweak, world::geometry::Vec3,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::{net::SocketAddr, ops::RangeInclusive};

const MOST_STEPS: u32 = 1000;

/// A stat, and the values to give it in turn.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub tweak: Tweak,
    pub values: Vec<f64>,
}

pub fn tweak(text: &str) -> Result<Tweak, String> {
    let parts = text.split_once('=').and_then(|(place, value)| Some((place.rsplit_once(':')?, value)));
    let ((file, field), value) = parts
        .filter(|((file, field), value)| [file, field, value].iter().all(|part| !part.trim().is_empty()))
        .ok_or("expected a file, a field and a value, such as fighter:mass_kg=9000")?;
    Ok(Tweak { file: file.trim().into(), field: field.trim().into(), value: value.trim().into() })
}

pub fn sweep(text: &str) -> Result<Sweep, String> {
    let tweak = tweak(text)?;
    let parts = || {
        let ((from, to), steps) =
            tweak.value.split_once(':').and_then(|(range, steps)| Some((range.split_once("..")?, steps)))?;
        let [from, to] = [from, to].map(|end| number(-1e12..=1e12)(end.trim()).ok());
        Some((from?, to?, steps.trim().parse().ok().filter(|steps| (2..=MOST_STEPS).contains(steps))?))
    };
    let (from, to, steps) = parts().ok_or(format!(
        "expected FROM..TO:STEPS with 2 to {MOST_STEPS} steps, such as fighter:mass_kg=8000..14000:4"
    ))?;
    // Ten digits, so that 0.1 and 0.2 make 0.3.
    let value = |step: u32| {
        format!("{:.9e}", from + (to - from) * f64::from(step) / f64::from(steps - 1)).parse().unwrap_or(from)
    };
    Ok(Sweep { values: (0..steps).map(value).collect(), tweak })
}

pub fn number(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        (text.parse().ok().filter(|value| range.contains(value)))
            .ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

/// A percentage, with or without its sign, as a share.
pub fn percent(text: &str) -> Result<f64, String> {
    Ok(number(0.0..=100.0)(text.strip_suffix('%').unwrap_or(text))? / 100.0)
}

/// "NAME" is 1, which is on.
pub fn counter(text: &str) -> Result<(String, i32), String> {
    let (name, value) = text.rsplit_once('=').unwrap_or((text, "1"));
    let value = value.trim().parse().map_err(|_| format!("`{value}` is not a whole number"))?;
    Ok((name.trim().into(), value))
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "normal", "hard"]).try_map(|name| name.parse())
}

pub fn mission_kind() -> impl TypedValueParser<Value = MissionKind> {
    PossibleValuesParser::new(<MissionKind as strum::VariantNames>::VARIANTS).try_map(|name| name.parse())
}

pub fn address(text: &str) -> Result<SocketAddr, String> {
    let on_this_computer = || {
        text.trim_start_matches("localhost")
            .trim_start_matches(':')
            .parse()
            .map(|port| SocketAddr::new(DEFAULT_ADDRESS.ip(), port))
    };
    text.parse().or_else(|_| on_this_computer()).map_err(|_| {
        "expected an address and a port, such as 127.0.0.1:8981; the mission goes before --control".into()
    })
}

pub fn place(text: &str) -> Result<(Vec3, f64), String> {
    match text.split(',').map(|part| number(-1e6..=1e6)(part.trim())).collect::<Result<Vec<_>, _>>()?[..] {
        [x, y, z, heading_deg] => Ok((Vec3::new(x, y, z), heading_deg)),
        _ => Err("expected four numbers, such as -2000,1500,4000,90".into()),
    }
}

pub fn side(text: &str) -> Result<Side, String> {
    let flights = text.split(',').map(|text| flight(text.trim())).collect::<Result<Vec<_>, _>>()?;
    match flights.iter().map(|flight| flight.count).sum::<u32>() {
        0..=MAX_A_SIDE => Ok(Side(flights)),
        _ => Err(format!("a side has at most {MAX_A_SIDE} aircraft")),
    }
}

fn flight(text: &str) -> Result<Flight, String> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (count, names) = text.split_once('x').filter(|(count, _)| is_number(count)).unwrap_or(("1", text));
    let count = (count.parse().ok().filter(|count| (1..=MAX_A_SIDE).contains(count)))
        .ok_or(format!("a flight has from 1 to {MAX_A_SIDE} aircraft"))?;
    match names.split_once(':') {
        Some((aircraft, pilot)) if !aircraft.is_empty() && !pilot.is_empty() => {
            Ok(Flight { count, aircraft: aircraft.into(), pilot: pilot.into() })
        }
        _ => Err(format!("`{text}` should be [COUNTx]AIRCRAFT[+LOADOUT]:PILOT, such as 2xfighter:veteran")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_optional_and_an_x_in_a_name_is_not_one() {
        let Side(flights) = side("12xfighter:veteran, x15:ace").unwrap();
        let read: Vec<_> =
            flights.iter().map(|flight| (flight.count, &*flight.aircraft, &*flight.pilot)).collect();
        assert_eq!(read, [(12, "fighter", "veteran"), (1, "x15", "ace")]);
    }

    #[test]
    fn a_sweep_takes_even_steps_with_both_ends() {
        assert_eq!(
            sweep("C:/data/weapons/lance.ron:kind.turn_g=0.4..0.1:4").unwrap().values,
            [0.4, 0.3, 0.2, 0.1]
        );
        assert!(
            ["a:b=1..2", "a:b=1..2:1", "a:b=1:3", "a=1..2:3", "a:b=1..nan:3", "a:b="]
                .iter()
                .all(|text| sweep(text).is_err())
        );
    }

    #[test]
    fn malformed_sides_are_refused() {
        for text in [
            "",
            "fighter",
            "0xfighter:ace",
            "2x:ace",
            "fighter:",
            "a:b,",
            "99999999999xa:b",
            "600xa:b,600xa:b",
        ] {
            assert!(side(text).is_err(), "{text}");
        }
    }
}
