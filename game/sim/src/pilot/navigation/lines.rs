//! Lines over the ground, as a pilot steers along them.

use crate::{
    maths::Portable,
    world::geometry::{Vec3, level_or, turned_right},
};

/// How high to fly.
#[derive(Clone, Copy, Debug)]
pub struct Height {
    /// Above the sea.
    pub altitude_m: f64,
    /// It climbs to stay this far above the ground.
    pub floor_m: f64,
}

impl Height {
    /// The floor of a pilot who has no reason to be low.
    pub const USUAL_FLOOR_M: f64 = 180.0;

    pub fn above_sea(altitude_m: f64) -> Self {
        Self { altitude_m, floor_m: Self::USUAL_FLOOR_M }
    }

    pub fn over_ground(floor_m: f64) -> Self {
        Self { altitude_m: f64::NEG_INFINITY, floor_m }
    }

    pub fn raised(self, by_m: f64) -> Self {
        Self { altitude_m: self.altitude_m + by_m, floor_m: self.floor_m + by_m }
    }
}

/// Where to steer for.
#[derive(Clone, Copy, Debug)]
pub struct SteeringPoint {
    /// Seen from above.
    pub place: Vec3,
    pub height: Height,
}

/// A way to go. A pilot flies a copy of it in its head, so it may remember how far that has got.
pub trait FlightLine: Copy {
    /// The point about `lead_m` further on, for one at `position` who moves along the level unit vector `track`.
    fn ahead(&mut self, position: Vec3, track: Vec3, lead_m: f64) -> SteeringPoint;
}

/// A simple line, seen from above.
#[derive(Clone, Copy, Debug)]
pub enum Figure {
    /// To a point, and straight on past it.
    Toward(Vec3),
    /// Through a point, along a level unit vector.
    Along(Vec3, Vec3),
    /// `side` is 1 for a turn to the right, and -1 for one to the left.
    Orbit { centre: Vec3, radius_m: f64, side: f64 },
}

impl Figure {
    /// The orbit that passes through `point` along the level unit vector `way`.
    pub fn orbit_through(point: Vec3, way: Vec3, radius_m: f64, side: f64) -> Self {
        Self::Orbit {
            centre: point + turned_right(way, side * std::f64::consts::FRAC_PI_2) * radius_m,
            radius_m,
            side,
        }
    }
}

impl FlightLine for (Figure, Height) {
    fn ahead(&mut self, position: Vec3, track: Vec3, lead_m: f64) -> SteeringPoint {
        let place = match self.0 {
            Figure::Toward(point)
                if (point - position).xz().norm() < lead_m && (point - position).dot(&track) < 0.0 =>
            {
                self.0 = Figure::Along(position, track);
                position + track * lead_m
            }
            Figure::Toward(point) => point,
            Figure::Along(point, way) => point + way * ((position - point).dot(&way) + lead_m),
            Figure::Orbit { centre, radius_m, side } => {
                let (out_m, chord_m) = ((position - centre).xz().norm().max(1.0), lead_m.min(radius_m));
                // From afar it makes for the tangent, and nearer for the end of a chord.
                let cosine = match out_m > radius_m.hypotenuse(chord_m) {
                    true => radius_m / out_m,
                    false => {
                        (out_m * out_m + radius_m * radius_m - chord_m * chord_m) / (2.0 * out_m * radius_m)
                    }
                };
                let angle = cosine.clamp(-1.0, 1.0).arccosine().max(0.5 * chord_m / radius_m);
                centre + turned_right(level_or(position - centre, track), side * angle) * radius_m
            }
        };
        SteeringPoint { place, height: self.1 }
    }
}
