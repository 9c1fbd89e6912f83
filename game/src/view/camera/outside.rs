//! Cameras that leave the aircraft: one rides behind its weapon, and one watches it go by.

use super::Viewpoint;
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    stats::WeaponKind,
    weapons::{Shot, ShotId},
    world::{
        Ground,
        geometry::{FORWARD, RIGHT, UP, Vec3, facing, level_or, unit_or},
    },
};

/// Metres right of, above and ahead of a weapon. From straight behind, its flame would hide it.
const BESIDE_M: (f64, f64, f64) = (1.6, 1.3, -8.0);
/// The camera stops this far short of what the weapon will hit, and watches for this long once it has.
const STAND_OFF_M: f64 = 170.0;
const AFTERMATH_S: f64 = 2.5;
/// An aircraft passes this long after a fly-by begins, and at this many of its radii.
const PASS: (f64, f64) = (1.7, 5.0);
const LOWEST_M: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub enum OutsideCamera {
    /// It waits for a launch until it has a shot, and its last view of that.
    Weapon {
        riding: Option<(ShotId, Viewpoint)>,
        ended_s: f64,
    },
    FlyBy {
        place: Option<Vec3>,
    },
}

impl OutsideCamera {
    pub const WEAPON: Self = Self::Weapon { riding: None, ended_s: 0.0 };
    pub const FLY_BY: Self = Self::FlyBy { place: None };

    /// It has shown what became of its weapon.
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Weapon { ended_s, .. } if *ended_s > AFTERMATH_S)
    }

    /// The view after `dt` seconds more, if it has one.
    pub fn view(
        &mut self,
        frame: &Frame,
        own: &AircraftFrame,
        ground: &Ground,
        dt: f64,
    ) -> Option<Viewpoint> {
        match self {
            Self::Weapon { riding, ended_s } => {
                let is_wanted = |shot: &&Shot| match riding {
                    Some((id, _)) => shot.id == *id,
                    None => {
                        shot.id.shooter == own.id
                            && matches!(shot.weapon, WeaponKind::Missile | WeaponKind::Bomb)
                    }
                };
                match frame.shots.iter().filter(is_wanted).max_by_key(|shot| shot.id) {
                    Some(shot) => {
                        *riding = Some((shot.id, behind(shot, riding.map(|(_, last)| last), frame, ground)))
                    }
                    None => *ended_s += if riding.is_some() { dt } else { 0.0 },
                }
                riding.map(|(_, view)| view)
            }
            Self::FlyBy { place } => {
                let (state, aside_m) = (&own.state, PASS.1 * own.looks.radius_m);
                let lead_m = (PASS.0 * state.velocity.norm()).max(2.0 * aside_m);
                place.take_if(|place| (state.position - *place).norm() > 1.3 * lead_m);
                let position = *place.get_or_insert_with(|| {
                    let course = unit_or(state.velocity, state.nose());
                    let aside = facing(level_or(course, FORWARD)) * (RIGHT + UP * 0.3) * aside_m;
                    above(state.position + course * lead_m + aside, ground)
                });
                Some(looking(position, state.position))
            }
        }
    }
}

fn above(place: Vec3, ground: &Ground) -> Vec3 {
    place + UP * (LOWEST_M - ground.clearance_m(place)).max(0.0)
}

fn looking(position: Vec3, at: Vec3) -> Viewpoint {
    Viewpoint { position, orientation: facing(unit_or(at - position, FORWARD)) }
}

fn behind(shot: &Shot, last: Option<Viewpoint>, frame: &Frame, ground: &Ground) -> Viewpoint {
    let course = unit_or(shot.velocity, FORWARD);
    let target = shot.target.map(|id| frame.aircraft[id.0].state.position);
    let is_ending = target.is_some_and(|target| (target - shot.position).norm() < STAND_OFF_M)
        || ground.clearance_m(shot.position + course * STAND_OFF_M) < 0.0;
    match last.filter(|_| is_ending) {
        Some(last) => looking(last.position, shot.position),
        None => Viewpoint {
            position: above(
                shot.position
                    + facing(course) * (RIGHT * BESIDE_M.0 + UP * BESIDE_M.1 + FORWARD * BESIDE_M.2),
                ground,
            ),
            orientation: facing(course),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening_frame;

    #[test]
    fn the_weapon_view_waits_for_a_launch_rides_it_and_ends_after_it() {
        let (mut frame, mut camera, ground) = (opening_frame(1), OutsideCamera::WEAPON, Ground::default());
        let own = frame.aircraft[0].clone();
        assert_eq!(camera.view(&frame, &own, &ground, 60.0), None);
        frame.shots = vec![Shot::new(WeaponKind::Missile, UP * 3000.0, RIGHT * 600.0)];
        let view = camera.view(&frame, &own, &ground, 1.0).unwrap();
        assert!((view.position - UP * 3000.0).norm() < 20.0 && view.ahead().dot(&RIGHT) > 0.99);
        frame.shots.clear();
        let ends =
            [(); 3].map(|()| (camera.view(&frame, &own, &ground, 1.0) == Some(view), camera.is_over()));
        assert_eq!(ends, [(true, false), (true, false), (true, true)]);
    }

    #[test]
    fn a_fly_by_stands_still_while_the_aircraft_passes_near_and_then_goes_ahead_again() {
        let (frame, mut camera) = (opening_frame(1), OutsideCamera::FLY_BY);
        let (mut own, mut places, mut nearest_m) = (frame.aircraft[0].clone(), Vec::new(), f64::MAX);
        for _ in 0..300 {
            own.state.position += own.state.velocity / 60.0;
            let view = camera.view(&frame, &own, &Ground::default(), 1.0 / 60.0).unwrap();
            assert!(view.ahead().angle(&(own.state.position - view.position)) < 1e-3);
            nearest_m = nearest_m.min((own.state.position - view.position).norm());
            places.push(view.position);
        }
        places.dedup();
        assert!(places.len() == 2 && nearest_m < 30.0);
    }
}
