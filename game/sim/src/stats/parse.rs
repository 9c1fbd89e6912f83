//! Turns one file's text into checked stats, or into faults that name the line and cause.

use super::{
    AircraftStats, ClimateStats, EffectStats, FlightModel, GearStats, GunMount, Mind, PilotStats, UnitStats,
    WeaponModel, WeaponStats, fields::fields,
};
use crate::{
    files::{Fault, Faults, deserialize, fault_at},
    maths::Portable,
};
use fyrox::core::reflect::Reflect;
use serde::de::DeserializeOwned;
use std::path::Path;

/// A field's path, and why its value cannot stand.
pub type Objection = (String, String);

/// A kind of stat file.
pub trait StatFile: DeserializeOwned + Reflect + Clone {
    /// Its folder inside the data folder.
    const FOLDER: &'static str;

    /// Values that are each in range, but do not work together.
    fn contradictions(&self) -> Vec<Objection>;

    /// Reads and checks `text`. Faults name `file`.
    fn parse(file: &Path, text: &str) -> Result<Self, Faults> {
        let stats = deserialize(file, text)?;
        let faults = objections_to(&stats, file, text);
        if faults.is_empty() { Ok(stats) } else { Err(Faults(faults)) }
    }
}

/// What is wrong with the values of `stats`, which came from `text`.
pub(super) fn objections_to(stats: &impl StatFile, file: &Path, text: &str) -> Vec<Fault> {
    let faults: Vec<_> = (fields(stats).iter())
        .filter_map(|field| Some(fault_at(file, text, &field.path, field.objection()?)))
        .collect();
    if !faults.is_empty() {
        return faults;
    }
    stats.contradictions().into_iter().map(|(path, cause)| fault_at(file, text, &path, cause)).collect()
}

fn not_below(path: &'static str, value: f64, other: &str, least: f64) -> Option<Objection> {
    (value < least).then(|| (path.into(), format!("`{path}` is {value}, less than `{other}` at {least}")))
}

impl StatFile for AircraftStats {
    const FOLDER: &'static str = "aircraft";

    fn contradictions(&self) -> Vec<Objection> {
        let winged = match &self.flight {
            FlightModel::Aerodynamic(flight) => Some(flight),
            FlightModel::Hover(_) | FlightModel::Arcade(_) => None,
        };
        let no_lift = winged.is_some_and(|flight| {
            let lift = &flight.wing.lift_by_angle;
            lift.at(lift.first_reaching(f64::MAX, flight.handling.max_angle_of_attack_deg)) <= 0.0
        });
        let area_m2 = match &self.flight {
            FlightModel::Arcade(flight) => Some(flight.area_m2),
            _ => winged.map(|flight| flight.wing.area_m2),
        };
        let too_light = area_m2.is_some_and(|area_m2| self.mass_kg < 2.0 * area_m2);
        let wheels = |holds: fn(&GearStats, f64) -> bool| {
            self.gear.as_ref().is_some_and(|gear| holds(gear, self.radius_m))
        };
        let miscounted = wheels(|gear, _| !(3..=GearStats::MOST_WHEELS).contains(&gear.wheels_m.len()));
        let topples = wheels(|gear, _| !gear.wheels_m.iter().all(|wheel| gear.share(wheel.2) > 0.0));
        let straddles = wheels(|gear, radius_m| {
            gear.wheels_m.iter().any(|wheel| wheel.0.hypotenuse(wheel.2) > 3.0 * radius_m)
        });

        [
            (no_lift, "flight.wing.lift_by_angle", "gives no lift inside the angle of attack limit"),
            (miscounted, "gear.wheels_m", "must have from 3 to 6 wheels"),
            (
                topples && !miscounted,
                "gear.wheels_m",
                "would not hold it up: it needs wheels both ahead of its centre and behind",
            ),
            (straddles, "gear.wheels_m", "has a wheel more than three times `radius_m` from the centre"),
            (self.hovers() && self.gear.is_some(), "gear", "is of no use to an aircraft that hovers"),
            (self.hovers() && self.flaps.is_some(), "flaps", "are of no use to an aircraft that hovers"),
            (
                self.fuel.is_some_and(|fuel| fuel.capacity_kg > 0.8 * self.mass_kg),
                "fuel.capacity_kg",
                "is over four fifths of `mass_kg`, which it is part of",
            ),
            (
                self.fuel.is_some_and(|fuel| fuel.full_kgps < fuel.idle_kgps),
                "fuel.full_kgps",
                "is less than `idle_kgps`",
            ),
            (too_light, "mass_kg", "is under 2 kg for each square metre of wing, which no aircraft is"),
        ]
        .into_iter()
        .filter(|(holds, ..)| *holds)
        .map(|(_, path, cause)| (path.into(), format!("`{path}` {cause}")))
        .chain(self.loadout_objections())
        .chain(no_muzzle(&self.gun))
        .chain(no_hardpoint(&self.missiles))
        .collect()
    }
}

fn no_muzzle(gun: &Option<GunMount>) -> Option<Objection> {
    let cause = || ("gun.muzzles_m".into(), "`gun.muzzles_m` is empty, so the gun cannot fire".into());
    gun.as_ref().is_some_and(|gun| gun.muzzles_m.is_empty()).then(cause)
}

fn no_hardpoint(rack: &Option<super::MissileRack>) -> Option<Objection> {
    let cause = || {
        (
            "missiles.hardpoints_m".into(),
            "`missiles.hardpoints_m` is empty; for no missiles, write `missiles: None`".into(),
        )
    };
    rack.as_ref().is_some_and(|rack| rack.hardpoints_m.is_empty()).then(cause)
}

impl StatFile for UnitStats {
    const FOLDER: &'static str = "units";

    fn contradictions(&self) -> Vec<Objection> {
        let mounts = [("gun", self.gun.is_some()), ("missiles", self.missiles.is_some())];
        let unmanned = mounts.into_iter().filter(|(_, fitted)| *fitted && self.gunner.is_none());
        let has_nothing_to_turn_off =
            self.radar.is_none() && self.defence.is_some_and(|defence| defence.radar_off_s > 0.0);
        unmanned
            .map(|(path, _)| (path.into(), format!("`{path}` needs a `gunner` to fire it")))
            .chain(has_nothing_to_turn_off.then(|| {
                ("defence.radar_off_s".into(), "`defence.radar_off_s` needs a `radar` to turn off".into())
            }))
            .chain(no_muzzle(&self.gun))
            .chain(no_hardpoint(&self.missiles))
            .collect()
    }
}

impl StatFile for WeaponStats {
    const FOLDER: &'static str = "weapons";

    fn contradictions(&self) -> Vec<Objection> {
        if let WeaponModel::Bomb(bomb) = &self.kind
            && bomb.guidance.is_some_and(|guidance| guidance.seeker.flare_chance > 0.0)
        {
            let path = "kind.guidance.seeker.flare_chance";
            return vec![(path.into(), format!("`{path}` must be 0: a bomb cannot turn to follow a flare"))];
        }
        let WeaponModel::Missile(missile) = &self.kind else { return Vec::new() };
        let (blast, fuse) = (missile.blast_radius_m, missile.fuse_radius_m);
        let burn_s = missile.motor.map_or(0.0, |motor| motor.boost_s);
        let too_brief = not_below("kind.fuel_s", missile.fuel_s, "motor.boost_s", burn_s);
        not_below("kind.blast_radius_m", blast, "fuse_radius_m", fuse).into_iter().chain(too_brief).collect()
    }
}

impl StatFile for EffectStats {
    const FOLDER: &'static str = "effects";

    fn contradictions(&self) -> Vec<Objection> {
        let cause = || {
            (
                "particles".into(),
                format!(
                    "`particles` has {} kinds, and the limit is {}",
                    self.particles.len(),
                    Self::MOST_KINDS
                ),
            )
        };
        Vec::from_iter((self.particles.len() > Self::MOST_KINDS).then(cause))
    }
}

impl StatFile for ClimateStats {
    const FOLDER: &'static str = "climates";

    fn contradictions(&self) -> Vec<Objection> {
        Vec::from_iter(not_below("ground.peaks_m", self.ground.peaks_m, "upland_m", self.ground.upland_m))
    }
}

impl StatFile for PilotStats {
    const FOLDER: &'static str = "pilots";

    fn contradictions(&self) -> Vec<Objection> {
        let (speed, missiles) = match &self.mind {
            Mind::Veteran(stats) => (Some(stats.speed), Some(stats.missiles)),
            Mind::Ace(stats) => (Some(stats.speed), Some(stats.missiles)),
            Mind::Wingman(stats) => (None, Some(stats.missiles)),
            Mind::Rookie(stats) => (None, Some(stats.missiles)),
            Mind::Dummy | Mind::Orbiter(_) | Mind::Swarmer(_) | Mind::Otto(_) | Mind::Listener(_) => {
                (None, None)
            }
        };
        let speed = speed.and_then(|speed| {
            not_below(
                "mind.speed.recover_until_stalls",
                speed.recover_until_stalls,
                "recover_below_stalls",
                speed.recover_below_stalls,
            )
        });
        let missiles = missiles.and_then(|missiles| {
            not_below("mind.missiles.max_range_m", missiles.max_range_m, "min_range_m", missiles.min_range_m)
        });
        speed.into_iter().chain(missiles).collect()
    }
}
