//! The way down to a runway, worked out from the aircraft's own stats. Otto flies it and the HUD shows it.

use super::{Corridor, Situation};
use crate::{
    flight::{Airframe, Systems},
    maths::{Direction, Portable, rotation},
    world::{
        Air, GRAVITY_MPS2, Sky, Strip,
        geometry::{UP, Vec3, across, unit_or},
    },
};
use std::f64::consts::TAU;

/// It touches down at this multiple of its stall speed, and no faster than this share of its limit.
const TOUCHDOWN: (f64, f64) = (1.36, 0.88);
/// A glider flies its final, and what comes before, at these shares of its best glide ratio. The airbrake takes up the rest.
const GLIDE: (f64, f64) = (0.62, 0.8);
/// The slope of the last of a glider's final.
const SHALLOW: f64 = 0.028;
/// The pull from the steep slope to the shallow one.
const PULL_UP_G: f64 = 0.28;
/// The alignment turn is planned at this many g sideways.
const TURN_G: f64 = 0.6;
/// A powered aircraft comes round at this height above the runway.
const CIRCUIT_M: f64 = 450.0;

/// Height and energy by the distance to go, which is measured along the path to the touchdown.
#[derive(Clone, Copy, Debug)]
pub struct GlidePath {
    pub strip: Strip,
    pub is_glider: bool,
    pub touchdown_mps: f64,
    pub final_mps: f64,
    /// Length of the straight final.
    pub final_m: f64,
    /// How far past the threshold the path meets the ground.
    pub aim_m: f64,
    /// Of the final, and of what comes before.
    slopes: (f64, f64),
    /// The middle of the pull-up from the steep slope, and its length.
    pull_up_m: (f64, f64),
    turn_radius_m: f64,
    /// What a powered approach keeps to, where it has been fitted to the ground.
    corridor: Option<Corridor>,
}

/// Where an aircraft stands on the way down.
#[derive(Clone, Copy, Debug)]
pub struct Fix {
    pub to_go_m: f64,
    /// The level unit vector to go along, over the ground.
    pub course: Vec3,
    /// Radians to the right for each metre.
    pub curvature: f64,
    pub is_lined_up: bool,
}

impl GlidePath {
    /// The slope of a powered final, where nothing is in the way.
    pub const POWERED_SLOPE: f64 = 0.06;

    /// The speeds of the touchdown and of the final, for an aircraft with its flaps and gear in.
    pub fn speeds_mps(clean: &Airframe) -> (f64, f64) {
        let dirty = clean
            .configured(&Systems { flaps: 1.0, gear: 1.0, ..Systems::default() }, clean.stall_speed_mps());
        let touchdown_mps = (TOUCHDOWN.0 * dirty.stall_speed_mps())
            .min(TOUCHDOWN.1 * clean.stats.limits().touchdown_speed_mps);
        (touchdown_mps, touchdown_mps * if clean.stats.is_glider() { 1.5 } else { 1.1 })
    }

    /// How far past the threshold the path meets the ground.
    pub fn aim_m(touchdown_mps: f64, strip: &Strip) -> f64 {
        (5.0 * touchdown_mps).min(0.15 * strip.length_m)
    }

    pub fn new(strip: Strip, situation: &Situation) -> Self {
        Self::from_here(
            strip,
            (situation.state.position, situation.state.speed_mps()),
            &situation.airframe,
            situation.sky,
        )
    }

    pub(super) fn from_here(
        strip: Strip,
        (position, speed_mps): (Vec3, f64),
        airframe: &Airframe,
        sky: &Sky,
    ) -> Self {
        let (stats, elevation_m) = (airframe.stats, strip.threshold.y);
        let clean = airframe.in_air(Air::at(elevation_m));
        let (touchdown_mps, final_mps) = Self::speeds_mps(&clean);
        let (is_glider, ratio) = (stats.is_glider(), clean.best_glide().0);

        let made_good = |altitude_m: f64, way: Vec3, speed_mps: f64| {
            (1.0 + crate::flight::Craft::Winged(clean).felt(sky.steady_wind(altitude_m)).dot(&way)
                / speed_mps)
                .clamp(0.5, 1.5)
        };
        let toward = unit_or(across(strip.threshold - position, UP), strip.direction);
        let steep = (1.0 / (GLIDE.0 * ratio * made_good(elevation_m + 500.0, strip.direction, final_mps)))
            .max(1.5 * SHALLOW);
        let far = 1.0 / (GLIDE.1 * ratio * made_good(0.5 * position.y, toward, speed_mps.max(final_mps)));
        let slowing_m =
            (final_mps.powi(2) - touchdown_mps.powi(2)) / (2.0 * GRAVITY_MPS2 * (steep - SHALLOW));
        Self {
            strip,
            is_glider,
            touchdown_mps,
            final_mps,
            final_m: if is_glider { slowing_m + 45.0 * final_mps } else { 60.0 * final_mps },
            aim_m: Self::aim_m(touchdown_mps, &strip),
            corridor: None,
            slopes: if is_glider { (steep, far) } else { (Self::POWERED_SLOPE, Self::POWERED_SLOPE) },
            pull_up_m: (
                slowing_m,
                ((steep - SHALLOW) * final_mps.powi(2) / (PULL_UP_G * GRAVITY_MPS2)).min(1.4 * slowing_m),
            ),
            turn_radius_m: (1.2 * final_mps).powi(2) / (TURN_G * GRAVITY_MPS2),
        }
    }

    /// The same for a powered aircraft that keeps to `corridor`.
    pub fn fitted(self, corridor: Corridor) -> Self {
        Self {
            corridor: Some(corridor),
            final_m: corridor.length_m + 6.0 * self.final_mps,
            turn_radius_m: corridor.limits.ring_radius_m,
            ..self
        }
    }

    /// The place on the final at the runway's height, and the level unit vector along it there.
    pub fn at(&self, to_go_m: f64) -> (Vec3, Vec3) {
        self.corridor
            .map_or((self.strip.point(self.aim_m - to_go_m, 0.0), self.strip.direction), |corridor| {
                corridor.at(to_go_m)
            })
    }

    /// The distance to go where a turn ends on the final.
    fn gate_m(&self) -> f64 {
        self.corridor.map_or(self.final_m, |corridor| corridor.length_m)
    }

    /// The middle of the turn onto the final. `side` is 1 for one to the right.
    fn turn_centre(&self, side: f64) -> Vec3 {
        let (gate, way) = self.at(self.gate_m());
        gate + way.cross(&UP) * (side * self.turn_radius_m)
    }

    /// Height of the wheels above the runway.
    pub fn height_m(&self, to_go_m: f64) -> f64 {
        if !self.is_glider {
            return self.corridor.map_or((Self::POWERED_SLOPE * to_go_m).min(CIRCUIT_M), |corridor| {
                corridor.height_m(to_go_m)
            });
        }
        let ((middle_m, length_m), on_final_m) = (self.pull_up_m, to_go_m.min(self.final_m));
        let into_m = (on_final_m - middle_m + 0.5 * length_m).max(0.0);
        let steep_m =
            if into_m < length_m { 0.5 * into_m * into_m / length_m } else { into_m - 0.5 * length_m };
        SHALLOW * on_final_m + (self.slopes.0 - SHALLOW) * steep_m + self.slopes.1 * (to_go_m - on_final_m)
    }

    /// How much more height it has than it needs, with its speed counted as the height that would give it.
    pub fn surplus_m(&self, to_go_m: f64, height_m: f64, speed_mps: f64) -> f64 {
        let as_height = |speed_mps: f64| speed_mps * speed_mps / (2.0 * GRAVITY_MPS2);
        let needed_m = match self.is_glider {
            true => {
                as_height(self.touchdown_mps)
                    + self.slopes.0 * to_go_m.min(self.final_m)
                    + self.slopes.1 * (to_go_m - self.final_m).max(0.0)
            }
            false => as_height(self.speed_mps(to_go_m)) + self.height_m(to_go_m),
        };
        height_m + as_height(speed_mps) - needed_m
    }

    /// How much height either way the airbrake and the glide can make up for.
    pub fn margin_m(to_go_m: f64) -> f64 {
        120.0 + 0.045 * to_go_m.max(0.0)
    }

    /// The way to the touchdown, seen from above.
    pub fn route(&self, mut position: Vec3, mut velocity: Vec3) -> Vec<Vec3> {
        const MOST_POINTS: usize = 90;
        let (mut points, speed_mps) = (vec![position], self.final_mps);
        while points.len() < MOST_POINTS {
            let fix = self.fix(position, velocity);
            if fix.to_go_m < self.final_m && fix.is_lined_up {
                let bent = self.corridor.iter().flat_map(|corridor| {
                    (1..12).rev().map(|step| corridor.at(fix.to_go_m * f64::from(step) / 12.0).0)
                });
                points.extend(bent);
                break;
            }
            let to_the_turn_m = fix.to_go_m - self.final_m - TAU * self.turn_radius_m;
            (position, velocity) = (
                position + fix.course * (0.3 * to_the_turn_m).max(0.15 * self.turn_radius_m),
                fix.course * speed_mps,
            );
            points.push(position);
        }
        points.push(self.strip.point(self.aim_m, 0.0));
        points
    }

    /// The middles and the radius of the two turns that end on the final.
    pub fn alignment_turns(&self) -> ([Vec3; 2], f64) {
        ([-1.0, 1.0].map(|side| self.turn_centre(side)), self.turn_radius_m)
    }

    /// The speed of a glider that is on the path with just the energy that it needs.
    pub fn gliding_mps(&self, to_go_m: f64) -> f64 {
        (-2.0 * GRAVITY_MPS2 * self.surplus_m(to_go_m, self.height_m(to_go_m), 0.0)).max(0.0).sqrt()
    }

    /// The speed of a powered approach.
    pub fn speed_mps(&self, to_go_m: f64) -> f64 {
        let share = to_go_m / (60.0 * self.final_mps);
        self.touchdown_mps
            + (self.final_mps - self.touchdown_mps) * (4.0 * share).clamp(0.0, 1.0)
            + 0.25 * self.final_mps * (2.0 * share - 1.6).clamp(0.0, 1.0)
    }

    /// Straight in if it can, and otherwise round the nearer of the two circles that end on the final.
    pub fn fix(&self, position: Vec3, velocity: Vec3) -> Fix {
        let (strip, track) = (&self.strip, unit_or(across(velocity, UP), self.strip.direction));
        if let Some(corridor) = self.corridor {
            return match corridor.holds(position, velocity, 2.5) {
                true => corridor.fix(position, velocity, 1.0),
                false => self.round_circle(corridor.ring_side, position, track),
            };
        }
        let (along_m, right_m) = strip.locate(position);
        let short_m = self.aim_m - along_m;
        // With an engine, one that is still high over the runway comes round again.
        let may_land_long = self.is_glider || position.y - strip.threshold.y < 0.2 * CIRCUIT_M;
        let [left, right] = [-1.0, 1.0].map(|side| self.round_circle(side, position, track));
        let cost = |fix: &Fix| fix.to_go_m + self.turn_radius_m * track.angle_from(&fix.course).powi(2);
        let round = if cost(&left) < cost(&right) { left } else { right };
        // A glider that could not get round cuts the corner.
        let is_low = self.is_glider
            && self.surplus_m(round.to_go_m, position.y - strip.threshold.y, velocity.norm())
                < -1.5 * Self::margin_m(round.to_go_m);
        let can_line_up = right_m.abs()
            < if is_low { 0.7 } else { 0.3 } * short_m.max(0.0) + 2.0 * strip.width_m
            && short_m > if may_land_long { -0.7 * strip.length_m } else { 0.0 };
        if can_line_up && track.dot(&strip.direction) > 0.45 {
            let ahead_m = (0.2 * short_m).max(6.0 * velocity.norm()).max(1.0);
            let course = (strip.direction - strip.right() * (right_m / ahead_m).clamp(-0.9, 0.9)).normalize();
            return Fix {
                to_go_m: short_m + 0.5 * right_m * right_m / ahead_m.max(right_m.abs()),
                course,
                curvature: 0.0,
                is_lined_up: true,
            };
        }
        round
    }

    /// `side` is 1 for a turn to the right.
    fn round_circle(&self, side: f64, position: Vec3, track: Vec3) -> Fix {
        let radius_m = self.turn_radius_m;
        let inward = across(self.turn_centre(side) - position, UP);
        let (distance_m, toward) = (inward.norm(), unit_or(inward, track));
        let turned = |way: Vec3, angle: f64| rotation(UP * (side * angle)) * way;
        let tangent = turned(toward, (radius_m / distance_m).min(1.0).arcsine());
        let way = self.at(self.gate_m()).1;
        let arc = (side * way.cross(&tangent).y).arctangent_over(tangent.dot(&way));
        // A little past the end of the turn is not a whole turn short of it.
        let arc = if arc < -0.3 { arc + TAU } else { arc.max(0.0) };
        let straight_m = (distance_m * distance_m - radius_m * radius_m).max(0.0).sqrt();
        Fix {
            to_go_m: straight_m + radius_m * arc + self.gate_m(),
            course: turned(tangent, (2.0 * (1.0 - distance_m / radius_m)).clamp(0.0, 0.8)),
            curvature: if straight_m < 0.15 * radius_m { side / radius_m } else { 0.0 },
            is_lined_up: false,
        }
    }
}
