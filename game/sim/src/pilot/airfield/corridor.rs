//! A sloping way between a runway and the open air, clear of the ground and inside the boundary.

use crate::{
    pilot::{glide_path::Fix, navigation::Figure},
    world::{
        Boundary, Ground, Strip,
        geometry::{UP, Vec3, angle_to_the_right, at_altitude, turned_right},
    },
};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

/// The lengths of the straight part, in seconds of flight, and the bends before it in radians. The best come first.
const STRAIGHTS_S: [f64; 3] = [45.0, 30.0, 18.0];
const BENDS: [f64; 13] = [0.0, 0.3, -0.3, 0.6, -0.6, 1.0, -1.0, FRAC_PI_2, -FRAC_PI_2, 2.3, -2.3, PI, -PI];
/// The ground is looked at in steps of this time, for no longer than this.
const STEP_S: f64 = 1.0;
const LONGEST_S: f64 = 170.0;
/// It clears the ground by this share of its height above the runway, and need not by more than this.
const CLEARANCE: (f64, f64) = (0.35, 60.0);
/// The circle at its outer end clears the ground by this much, for this far to each side.
const RING_ROOM_M: (f64, f64) = (110.0, 130.0);
const RING_STEPS: u32 = 32;

/// What an aircraft brings to the search for a corridor.
#[derive(Clone, Copy, Debug)]
pub struct CorridorLimits {
    /// How far past the threshold it meets the runway.
    pub aim_m: f64,
    /// The slope that it prefers, and the steepest that it can fly.
    pub slopes: (f64, f64),
    /// Over the ground.
    pub speed_mps: f64,
    /// The radii of a bend, and of the circle that it waits in.
    pub bend_radius_m: f64,
    pub ring_radius_m: f64,
}

/// From the runway outward it is straight, bends, and is straight again. It ends at a gate on a level circle.
/// Distances are back along it from the runway, and it is described as one who lands flies it.
#[derive(Clone, Copy, Debug)]
pub struct Corridor {
    pub strip: Strip,
    pub slope: f64,
    pub length_m: f64,
    /// 1 if the circle turns right, and -1 if left.
    pub ring_side: f64,
    pub limits: CorridorLimits,
    straight_m: f64,
    /// Radians to the right.
    bend: f64,
}

impl Corridor {
    /// The one to fly where nothing is in the way.
    pub fn plain(strip: Strip, limits: CorridorLimits) -> Self {
        let straight_m = STRAIGHTS_S[0] * limits.speed_mps;
        Self {
            strip,
            slope: limits.slopes.0,
            length_m: straight_m.max(1.2 * RING_ROOM_M.0 / limits.slopes.0),
            ring_side: -1.0,
            limits,
            straight_m,
            bend: 0.0,
        }
    }

    /// The easiest that is clear, if there is one.
    pub fn find(
        strip: Strip,
        limits: CorridorLimits,
        (ground, boundary): (&Ground, &Boundary),
    ) -> Option<Self> {
        let (usual, steepest) = limits.slopes;
        let steeper = ((steepest - usual) / 0.025).ceil().max(0.0) as u32;
        let mut best: Option<(f64, Self)> = None;
        for step in 0..=steeper {
            let slope = (usual + 0.025 * f64::from(step)).min(steepest.max(usual));
            for (straight_s, bend) in
                STRAIGHTS_S.into_iter().flat_map(|straight_s| BENDS.map(|bend| (straight_s, bend)))
            {
                // In seconds of flight.
                let awkwardness =
                    900.0 * (slope - usual) + 15.0 * bend.abs() + 2.0 * (STRAIGHTS_S[0] - straight_s);
                let longest_s = best.map_or(LONGEST_S, |(cost, _)| (cost - awkwardness).min(LONGEST_S));
                let shape = Self {
                    slope,
                    straight_m: straight_s * limits.speed_mps,
                    bend,
                    ..Self::plain(strip, limits)
                };
                if let Some(found) = shape.with_gate(longest_s, (ground, boundary)) {
                    best = Some((awkwardness + found.length_m / limits.speed_mps, found));
                }
            }
        }
        best.map(|(_, corridor)| corridor)
    }

    /// The same shape, as far as the first place where there is room to circle.
    fn with_gate(self, longest_s: f64, (ground, boundary): (&Ground, &Boundary)) -> Option<Self> {
        let (step_m, least_m) =
            (STEP_S * self.limits.speed_mps, self.straight_m + self.bend.abs() * self.limits.bend_radius_m);
        for step in
            (1..(longest_s / STEP_S) as u32).take_while(|_| least_m < longest_s * self.limits.speed_mps)
        {
            let length_m = step_m * f64::from(step);
            let (stretch, height_m) =
                ([length_m - step_m, length_m].map(|to_go_m| self.at(to_go_m).0), self.slope * length_m);
            let top_m = ground.top_along_m(stretch, (15.0 + 0.035 * length_m).min(RING_ROOM_M.1));
            if top_m + (CLEARANCE.0 * height_m).min(CLEARANCE.1) > self.strip.threshold.y + height_m
                || boundary.margin_m(stretch[1]) < 0.0
            {
                return None;
            }
            if length_m >= least_m && step % 3 == 0 && height_m > RING_ROOM_M.0 {
                let mut ends = [-1.0, 1.0].into_iter().map(|ring_side| Self { length_m, ring_side, ..self });
                if let Some(found) = ends.find(|corridor| corridor.has_room_to_circle(ground, boundary)) {
                    return Some(found);
                }
            }
        }
        None
    }

    fn has_room_to_circle(&self, ground: &Ground, boundary: &Boundary) -> bool {
        let (centre, radius_m) = (self.ring_centre(), self.limits.ring_radius_m);
        let on_ring = |step: u32| {
            centre + turned_right(Vec3::z(), TAU * f64::from(step) / f64::from(RING_STEPS)) * radius_m
        };
        boundary.margin_m(centre) > radius_m + RING_ROOM_M.1
            && (0..RING_STEPS).all(|step| {
                ground.top_along_m([on_ring(step), on_ring(step + 1)], RING_ROOM_M.1) + RING_ROOM_M.0
                    < centre.y
            })
    }

    /// Whether it is straight, and no steeper than usual.
    pub fn is_plain(&self) -> bool {
        self.bend == 0.0
            && self.slope == self.limits.slopes.0
            && self.straight_m == STRAIGHTS_S[0] * self.limits.speed_mps
    }

    /// The place on it at the runway's height, and the level unit vector toward the runway there.
    pub fn at(&self, to_go_m: f64) -> (Vec3, Vec3) {
        let (radius_m, direction) = (self.limits.bend_radius_m.copysign(self.bend), self.strip.direction);
        let turned = ((to_go_m - self.straight_m) / radius_m.abs()).clamp(0.0, self.bend.abs());
        let (way, beyond_m) = (
            turned_right(direction, -turned.copysign(self.bend)),
            (to_go_m - self.straight_m - turned * radius_m.abs()).max(0.0),
        );
        let on_straight = self.strip.point(self.limits.aim_m - to_go_m.min(self.straight_m), 0.0);
        (on_straight + (direction - way).cross(&UP) * radius_m - way * beyond_m, way)
    }

    /// Above the runway.
    pub fn height_m(&self, to_go_m: f64) -> f64 {
        self.slope * to_go_m.min(self.length_m)
    }

    /// The middle of the circle, at the height of the gate.
    pub fn ring_centre(&self) -> Vec3 {
        let (gate, way) = self.at(self.length_m);
        gate + way.cross(&UP) * (self.ring_side * self.limits.ring_radius_m)
            + UP * self.height_m(self.length_m)
    }

    pub fn ring(&self) -> Figure {
        Figure::Orbit {
            centre: self.ring_centre(),
            radius_m: self.limits.ring_radius_m,
            side: self.ring_side,
        }
    }

    /// The distance to go from the nearest place on it, and how far `position` is to the right of that.
    pub fn locate(&self, position: Vec3) -> (f64, f64) {
        let (position, radius_m) = (at_altitude(position, self.strip.threshold.y), self.limits.bend_radius_m);
        let (bend_start, bend_end_m) =
            (self.at(self.straight_m).0, self.straight_m + self.bend.abs() * radius_m);
        let centre = bend_start + self.strip.right() * radius_m.copysign(self.bend);
        let turned = (-self.bend.signum() * angle_to_the_right(bend_start - centre, position - centre)
            + FRAC_PI_2)
            .rem_euclid(TAU)
            - FRAC_PI_2;
        let (bend_end, way) = self.at(bend_end_m);
        let nearest = [
            (self.limits.aim_m - self.strip.locate(position).0).min(self.straight_m),
            self.straight_m + turned.clamp(0.0, self.bend.abs()) * radius_m,
            bend_end_m + (bend_end - position).dot(&way).max(0.0),
        ];
        let off_m = |to_go_m: f64| (self.at(to_go_m).0 - position).norm();
        let to_go_m =
            nearest.into_iter().fold(0.0, |best, next| if off_m(next) < off_m(best) { next } else { best });
        let (point, way) = self.at(to_go_m);
        (to_go_m, (position - point).dot(&way.cross(&UP)))
    }

    /// How to keep to it: toward the runway if `inward` is 1, and away from it if -1.
    pub fn fix(&self, position: Vec3, velocity: Vec3, inward: f64) -> Fix {
        let ((to_go_m, right_m), speed_mps) = (self.locate(position), velocity.xz().norm());
        // A little ahead, to allow for the time that it takes to roll.
        let ([way, soon, later], ahead_m) = (
            [0.0, 0.5, 2.5].map(|seconds| self.at(to_go_m - inward * seconds * speed_mps).1),
            (6.0 * speed_mps).max(100.0),
        );
        Fix {
            to_go_m,
            course: (way * inward - way.cross(&UP) * (right_m / ahead_m).clamp(-0.7, 0.7)).normalize(),
            curvature: angle_to_the_right(soon, later) / (2.0 * speed_mps).max(1.0),
            is_lined_up: true,
        }
    }

    /// Whether one who is there, and moving so, is no further from its middle than `leeway` times what a pilot joins it from.
    pub fn holds(&self, position: Vec3, velocity: Vec3, leeway: f64) -> bool {
        let (to_go_m, right_m) = self.locate(position);
        right_m.abs() < leeway * (40.0 + 0.05 * to_go_m.max(0.0))
            && angle_to_the_right(self.at(to_go_m).1, velocity).abs() < 0.4 * leeway
            && (-self.strip.length_m..self.length_m + 2.0 * leeway * velocity.norm()).contains(&to_go_m)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::geometry::{FORWARD, RIGHT};

    #[test]
    fn a_corridor_with_a_right_turn_comes_from_the_east_side_and_finds_its_own_points() {
        let strip = Strip {
            threshold: Vec3::zeros(),
            direction: FORWARD,
            length_m: 2000.0,
            width_m: 60.0,
            slope_deg: 3.0,
            lights_m: 0.0,
        };
        let limits = CorridorLimits {
            aim_m: 0.0,
            slopes: (0.06, 0.1),
            speed_mps: 80.0,
            bend_radius_m: 1000.0,
            ring_radius_m: 800.0,
        };
        let corridor = Corridor {
            straight_m: 2000.0,
            bend: FRAC_PI_2,
            length_m: 6000.0,
            ..Corridor::plain(strip, limits)
        };
        // A quarter of a circle, and 500 m before that. One who heads west turns right to head north.
        let (place, way) = corridor.at(2500.0 + 1000.0 * FRAC_PI_2);
        assert!(
            (place - (RIGHT * 1500.0 - FORWARD * 3000.0)).norm() < 1e-6 && (way + RIGHT).norm() < 1e-9,
            "{place} {way}"
        );
        for (bend, to_go_m) in BENDS
            .into_iter()
            .flat_map(|bend| [-300.0, 900.0, 2200.0, 3400.0, 5900.0].map(|to_go_m| (bend, to_go_m)))
        {
            let corridor = Corridor { bend, ..corridor };
            let (place, way) = corridor.at(to_go_m);
            let found = corridor.locate(place + way.cross(&UP) * 70.0 + UP * 200.0);
            assert!(
                (found.0 - to_go_m).abs() < 1e-6 && (found.1 - 70.0).abs() < 1e-6,
                "{bend} {to_go_m}: {found:?}"
            );
        }
    }
}
