//! How a pilot who is going somewhere will turn and climb.

use super::Situation;
use crate::{
    flight::Airframe,
    maths::Portable,
    world::{
        GRAVITY_MPS2,
        geometry::{UP, Vec3, across, angle_to_the_right, level_or},
    },
};

/// The most g sideways and radians a second of an unhurried turn, which wingmen can follow, and of a tight one.
const UNHURRIED: (f64, f64) = (2.2, 0.2);
const TIGHT: (f64, f64) = (5.0, 0.35);
/// It cruises no slower than the first multiple of its stall speed, and climbs no slower than the second.
const SLOWEST_STALLS: f64 = 1.8;
const CLIMBING_STALLS: f64 = 1.65;
/// It flies at least this many times as fast as the wind, to make headway against it.
const OVER_WIND: f64 = 1.35;

/// The radius of an unhurried turn at a speed, for an aircraft that can pull it.
pub fn turn_radius_m(speed_mps: f64) -> f64 {
    speed_mps * (speed_mps / (UNHURRIED.0 * GRAVITY_MPS2)).max(1.0 / UNHURRIED.1)
}

/// The speed of a pilot who has been given none.
pub fn cruising_mps(situation: &Situation) -> f64 {
    situation.airframe.cruising_mps()
}

/// The least speed to cruise at in a steady `wind` with gusts.
pub fn slowest_mps(airframe: &Airframe, wind: Vec3, gust_mps: f64) -> f64 {
    (SLOWEST_STALLS * airframe.stall_speed_mps() + 0.5 * gust_mps).max(OVER_WIND * wind.norm())
}

/// What an aircraft can do at one speed.
#[derive(Clone, Copy, Debug)]
pub struct Agility {
    /// Through the air, without its gusts.
    pub speed_mps: f64,
    pub wind: Vec3,
    /// Its hardest turn.
    pub turn_mps2: f64,
    /// The time that it takes to begin a turn or a pull.
    pub lag_s: f64,
    /// The pull that it has beyond its weight.
    pub pull_mps2: f64,
    pub climbing_speed_mps: f64,
    /// At that speed, its rate of climb with no load on the wing, and what each g squared takes from that.
    climb_mps: (f64, f64),
}

impl Agility {
    pub fn of(situation: &Situation, is_tight: bool) -> Self {
        let wind = situation.wind();
        Self::at(&situation.airframe, (situation.state.velocity - wind).norm(), wind, is_tight)
    }

    pub fn at(airframe: &Airframe, speed_mps: f64, wind: Vec3, is_tight: bool) -> Self {
        let (speed_mps, stall_mps, handling) =
            (speed_mps.max(1.0), airframe.stall_speed_mps(), airframe.handling);
        let climbing_speed_mps = CLIMBING_STALLS * stall_mps;
        let [unloaded, level] = [0.0, 1.0].map(|load_g| {
            airframe.spare_acceleration(climbing_speed_mps, load_g) * climbing_speed_mps / GRAVITY_MPS2
        });
        let most_g = 0.8 * airframe.available_g(speed_mps);
        // With no speed to spend, it turns no harder than leaves it some climb.
        let lasting_g = (0.7 * unloaded / (unloaded - level).max(1e-6)).max(0.0).sqrt().min(most_g);
        let load_g =
            lasting_g + (most_g - lasting_g) * (speed_mps / stall_mps - SLOWEST_STALLS).clamp(0.0, 1.0);
        let (limit_g, limit_rate) = if is_tight { TIGHT } else { UNHURRIED };
        Self {
            speed_mps,
            wind,
            turn_mps2: ((load_g * load_g - 1.0).max(0.0).sqrt().clamp(0.35, limit_g) * GRAVITY_MPS2)
                .min(limit_rate * speed_mps),
            lag_s: 0.3
                + 3.0 * handling.response_s
                + 45.0 / (handling.roll_dps * airframe.authority(speed_mps).max(0.2)),
            pull_mps2: (most_g - 1.0).max(0.1) * GRAVITY_MPS2,
            climbing_speed_mps,
            climb_mps: (unloaded, unloaded - level),
        }
    }

    /// The rate of climb that it can keep up while it turns with `aside_mps2`.
    pub fn climb_mps(&self, aside_mps2: f64) -> f64 {
        self.climb_mps.0 - self.climb_mps.1 * (1.0 + (aside_mps2 / GRAVITY_MPS2).powi(2))
    }

    /// The height that its spare speed is worth.
    pub fn zoom_m(&self) -> f64 {
        (self.speed_mps.powi(2) - self.climbing_speed_mps.powi(2)) / (2.0 * GRAVITY_MPS2)
    }

    /// The radius of a circle over the ground that it can keep to all the way round.
    pub fn circle_m(&self) -> f64 {
        1.2 * (self.speed_mps + self.wind.norm()).powi(2) / self.turn_mps2
    }

    /// How far ahead on its line it steers for, at a speed over the ground.
    pub fn lead_m(&self, ground_mps: f64) -> f64 {
        ground_mps.max(0.5 * self.speed_mps)
            * (0.55 * self.speed_mps / self.turn_mps2).max(3.0 * self.lag_s).max(3.0)
    }

    /// Radians that it must turn right, from the level unit vector `heading`, to make good the way along `offset`.
    pub fn heading_error(&self, heading: Vec3, offset: Vec3) -> f64 {
        let way = level_or(offset, heading);
        let drift = across(across(self.wind, UP), way).cap_magnitude(0.97 * self.speed_mps);
        angle_to_the_right(heading, way * (self.speed_mps.powi(2) - drift.norm_squared()).sqrt() - drift)
    }

    /// The turn to the right, in radians a second, whose arc ends on a point `distance_m` off and `error` radians to the right.
    pub fn turn_rate(&self, error: f64, distance_m: f64, ground_mps: f64) -> f64 {
        let (lead_m, most) = (self.lead_m(ground_mps), self.turn_mps2 / self.speed_mps);
        (2.0 * ground_mps.max(0.5 * self.speed_mps) * error.clamp(-1.5, 1.5).sine()
            / distance_m.clamp(0.5 * lead_m, lead_m))
        .clamp(-most, most)
    }
}
