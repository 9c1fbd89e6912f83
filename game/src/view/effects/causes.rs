//! Which effect each thing in the game gives off, and from where.

use super::particles::EffectSource;
use crate::view::models::Fittings;
use boresight_sim::{
    flight::AircraftPart,
    frame::{AircraftFrame, Event, Fate, Frame},
    stats::{ShotEffects, WeaponKind},
    weapons::Shot,
    world::{
        AircraftId, Ground,
        geometry::{UP, Vec3},
    },
};

const VAPOUR_G: f64 = 5.5;
/// Above this, the standard atmosphere is near -40 °C, where exhaust freezes. It takes this much power.
const CONTRAILS_M: f64 = 8000.0;
const CONTRAIL_POWER: f64 = 0.1;
/// An explosion's file is for something of this radius, and grows or shrinks with it between these shares.
const USUAL_RADIUS_M: f64 = 4.0;
const SIZES: (f64, f64) = (0.2, 1.25);

/// The name of a file in `data/effects`, and what gives it off.
pub type EffectCause<'a> = (&'a str, EffectSource);

fn shot_effects(
    frame: &Frame,
    shooter: Option<AircraftId>,
    kind: WeaponKind,
    store: Option<u16>,
) -> &ShotEffects {
    shooter.and_then(|id| frame.aircraft[id.0].looks.effects_of(kind, store)).unwrap_or(ShotEffects::USUAL)
}

pub fn of_event<'a>(event: &Event, frame: &'a Frame, ground: &Ground) -> Option<EffectCause<'a>> {
    let still = |position| EffectSource::new(position, Vec3::zeros());
    let moving = |position, id: AircraftId| EffectSource::new(position, frame.aircraft[id.0].state.velocity);
    let burst = |shooter, kind, store| shot_effects(frame, shooter, kind, store).explosion(kind);
    let in_water = |position: Vec3| ground.clearance_m(position) < 0.01 && ground.is_water(position);
    Some(match *event {
        Event::Hit { victim, position, .. } => ("sparks", moving(position, victim)),
        Event::ShotHitGround { position, .. } if in_water(position) => ("spray", still(position)),
        Event::ShotHitGround { position, shooter } => {
            (burst(shooter, WeaponKind::Gun, None), still(position))
        }
        Event::GroundBurst { position, .. } | Event::Exploded { position, .. } if in_water(position) => {
            ("splash", still(position))
        }
        Event::GroundBurst { position, shooter, store } => {
            (burst(shooter, WeaponKind::Bomb, store), still(position))
        }
        Event::AirBurst { position, shooter, store } => {
            (burst(shooter, WeaponKind::Missile, store), still(position))
        }
        Event::TouchedDown { aircraft, position } => (
            "tyre-smoke",
            moving(position - UP * (frame.aircraft[aircraft.0].instruments.clearance_m - 1.0), aircraft),
        ),
        Event::Lost { aircraft, position, fate: Fate::ShotDown, .. } => {
            (frame.aircraft[aircraft.0].looks.effects.shot_down(), moving(position, aircraft))
        }
        Event::Exploded { aircraft, position } => {
            let AircraftFrame { looks, instruments, .. } = &frame.aircraft[aircraft.0];
            let name =
                if instruments.clearance_m > 1.0 { looks.effects.explosion() } else { looks.effects.crash() };
            (
                name,
                EffectSource {
                    size: (looks.radius_m / USUAL_RADIUS_M).clamp(SIZES.0, SIZES.1),
                    ..moving(position, aircraft)
                },
            )
        }
        Event::Fired { .. } | Event::Lost { .. } | Event::LeftArea { .. } => return None,
    })
}

pub fn of_shot<'a>(shot: &Shot, frame: &'a Frame) -> Option<EffectCause<'a>> {
    let name = shot_effects(frame, Some(shot.id.shooter), shot.weapon, shot.store).trail(shot.weapon)?;
    Some((name, EffectSource::new(shot.position, shot.velocity)))
}

/// Its smoke or fire, its leaking fuel, its vapour and its contrails.
pub fn of_aircraft<'a>(
    aircraft: &'a AircraftFrame,
    fittings: &'a Fittings,
) -> impl Iterator<Item = EffectCause<'a>> {
    let (state, effects) = (&aircraft.state, &aircraft.looks.effects);
    let from = |point| EffectSource::new(state.point(point), state.velocity);
    let damage = match aircraft.is_surface() {
        false if aircraft.score.fate.is_wreck() => Some((effects.fire(), from(Vec3::zeros()))),
        _ if aircraft.health >= 0.5 && !aircraft.damage.has(AircraftPart::Engine) => None,
        true => Some((effects.smoke(true), from(UP * 0.4 * fittings.radius_m))),
        false => Some((effects.smoke(false), from(fittings.exhausts.first().copied().unwrap_or_default()))),
    };
    let tips = fittings.wingtips.iter().filter(|_| state.load_g > VAPOUR_G);
    let is_leaking = aircraft.damage.has(AircraftPart::Fuel) && aircraft.instruments.fuel != Some(0.0);
    let leak = is_leaking.then(|| ("fuel-leak", from(Vec3::x() * (0.5 * fittings.radius_m))));
    let exhausts =
        fittings.exhausts.iter().filter(|_| state.position.y > CONTRAILS_M && state.power > CONTRAIL_POWER);
    let trails = tips.map(|tip| ("vapour", tip)).chain(exhausts.map(|exhaust| ("contrail", exhaust)));
    damage.into_iter().chain(leak).chain(trails.map(move |(name, point)| (name, from(*point))))
}
