//! What an aircraft needs of a runway and of the air round it. Pilots plan by it, and `check` warns by it.

use super::corridor::{Corridor, CorridorLimits};
use crate::{
    flight::{Airframe, Craft, Systems},
    maths::Portable,
    pilot::{
        GlidePath,
        behaviours::landing::FLARE_S,
        navigation::{Agility, slowest_mps},
    },
    world::{
        Air, Boundary, GRAVITY_MPS2, Ground, Sky, Strip,
        geometry::{UP, Vec3},
    },
};

/// The share of full flaps for a take-off.
pub const TAKE_OFF_FLAPS: f64 = 0.4;
/// It waits at this multiple of its slowest cruise.
const HOLDING: f64 = 1.08;
/// It plans to descend on this share of its drag, and to climb on this share of its spare thrust.
const PLANNED_SHARE: (f64, f64) = (0.6, 0.55);
const STEEPEST: f64 = 0.16;
/// A corridor's bends are planned at this many g sideways.
const BEND_G: f64 = 0.55;
/// The strongest headwind, crosswind and gusts, as shares of its touchdown speed. A narrow runway allows less crosswind.
const STRONGEST: (f64, f64, f64) = (0.6, 0.4, 0.2);

/// Why a take-off or a landing cannot be flown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    TooShort {
        needed_m: f64,
    },
    NoClearWay,
    TooWindy,
    /// It cannot climb, or cannot fly as slowly as it must touch down.
    TooHeavy,
}

/// One aircraft at one end of a runway.
#[derive(Clone, Copy)]
pub struct FieldPerformance<'a> {
    pub strip: Strip,
    /// With its flaps and gear in, in the air of the runway.
    clean: Airframe<'a>,
    wind: Vec3,
    sky: &'a Sky,
}

impl<'a> FieldPerformance<'a> {
    /// Lining up takes this much runway.
    pub const LINING_UP_M: f64 = 60.0;

    pub fn new(airframe: &Airframe<'a>, strip: Strip, sky: &'a Sky) -> Self {
        let clean = airframe.in_air(Air::at(strip.threshold.y));
        Self { strip, clean, wind: Craft::Winged(clean).felt(sky.steady_wind(strip.threshold.y)), sky }
    }

    pub fn tailwind_mps(&self) -> f64 {
        self.wind.dot(&self.strip.direction)
    }

    fn with_flaps(&self, flaps: f64) -> Airframe<'a> {
        self.clean
            .configured(&Systems { flaps, gear: 1.0, ..Systems::default() }, self.clean.stall_speed_mps())
    }

    fn gust_mps(&self) -> f64 {
        if self.clean.feels_wind() { self.sky.gust_mps() } else { 0.0 }
    }

    fn limits(&self, aim_m: f64, slopes: (f64, f64), speed_mps: f64) -> CorridorLimits {
        let aloft = self.clean.in_air(Air::at(self.strip.threshold.y + 400.0));
        let wind = Craft::Winged(aloft).felt(self.sky.steady_wind(self.strip.threshold.y + 400.0));
        CorridorLimits {
            aim_m,
            slopes,
            speed_mps: (speed_mps + 0.5 * self.tailwind_mps()).max(0.5 * speed_mps),
            bend_radius_m: (1.1 * speed_mps + wind.norm()).powi(2) / (BEND_G * GRAVITY_MPS2),
            ring_radius_m: 1.1
                * Agility::at(&aloft, holding_mps(&aloft, wind, self.gust_mps()), wind, true).circle_m(),
        }
    }

    pub fn approach_limits(&self) -> CorridorLimits {
        let (touchdown_mps, final_mps) = GlidePath::speeds_mps(&self.clean);
        let made_good = (1.0 + self.tailwind_mps() / final_mps).max(0.5);
        let steepest = PLANNED_SHARE.0 * self.with_flaps(1.0).drag_mps2(final_mps, 1.0, 1.0)
            / (GRAVITY_MPS2 * made_good);
        self.limits(
            GlidePath::aim_m(touchdown_mps, &self.strip),
            (GlidePath::POWERED_SLOPE, steepest.min(STEEPEST)),
            final_mps,
        )
    }

    /// The distance that it rolls to stop from a speed over the ground.
    pub fn stopping_m(&self, ground_mps: f64) -> f64 {
        // At first the wing still carries much of the weight, and drag makes up for only some of that.
        let braking =
            self.clean.stats.gear.as_ref().map_or(0.0, |gear| 0.85 * gear.braking_g * self.sky.grip()) + 0.02;
        ground_mps * (1.0 + ground_mps / (2.0 * braking * GRAVITY_MPS2))
    }

    /// From the threshold to a stop, after an approach at `slope`.
    pub fn landing_m(&self, slope: f64) -> f64 {
        let touchdown_mps = GlidePath::speeds_mps(&self.clean).0;
        let ground_mps = (touchdown_mps + self.tailwind_mps()).max(1.0);
        let float_s = FLARE_S * (slope * ground_mps).max(1.0).logarithm()
            - FLARE_S * (1.0 - 1.0 / (slope * ground_mps).max(1.0));
        GlidePath::aim_m(touchdown_mps, &self.strip) + float_s * ground_mps + self.stopping_m(ground_mps)
    }

    /// The way in, and what stands against landing by it.
    pub fn approach(&self, world: (&Ground, &Boundary)) -> (Corridor, Option<Hindrance>) {
        let limits = self.approach_limits();
        let found = Corridor::find(self.strip, limits, world);
        let corridor = found.unwrap_or_else(|| Corridor::plain(self.strip, limits));
        (corridor, self.against_landing(corridor.slope).or(found.is_none().then_some(Hindrance::NoClearWay)))
    }

    /// What stands against a glider's landing, which is always straight.
    pub fn against_gliding_in(&self, ground: &Ground) -> Option<Hindrance> {
        let path = GlidePath::from_here(self.strip, (self.strip.threshold, 0.0), &self.clean, self.sky);
        let point = |step: u8| {
            let to_go_m = path.final_m * f64::from(step) / 40.0;
            path.at(to_go_m).0 + UP * (0.7 * path.height_m(to_go_m))
        };
        let is_barred = (1..40).any(|step| ground.first_hit(point(step), point(step + 1)).is_some());
        self.against_landing(0.0).or(is_barred.then_some(Hindrance::NoClearWay))
    }

    /// What stands against a landing from a clear approach at `slope`.
    fn against_landing(&self, slope: f64) -> Option<Hindrance> {
        let is_heavy = 1.25 * self.with_flaps(1.0).stall_speed_mps()
            > 0.97 * self.clean.stats.limits().touchdown_speed_mps;
        is_heavy.then_some(Hindrance::TooHeavy).or(self.against(self.landing_m(slope)))
    }

    fn against(&self, needed_m: f64) -> Option<Hindrance> {
        let touchdown_mps = GlidePath::speeds_mps(&self.clean).0;
        let winds = [
            (self.tailwind_mps().abs(), STRONGEST.0),
            (
                self.wind.dot(&self.strip.right()).abs(),
                STRONGEST.1 * ((self.strip.width_m - 8.0) / 22.0).min(1.0),
            ),
            (self.gust_mps(), STRONGEST.2),
        ];
        let is_windy = winds.into_iter().any(|(wind_mps, share)| wind_mps > share * touchdown_mps);
        is_windy
            .then_some(Hindrance::TooWindy)
            .or((needed_m > self.strip.length_m).then_some(Hindrance::TooShort { needed_m }))
    }

    /// From a standstill to the air.
    pub fn take_off_m(&self) -> f64 {
        const STEPS: u32 = 8;
        let (airframe, tailwind_mps) = (self.with_flaps(TAKE_OFF_FLAPS), self.tailwind_mps());
        let ground_mps = (1.25 * airframe.stall_speed_mps() + tailwind_mps).max(1.0);
        let rolled_m = (0..STEPS).map(|step| {
            let speed_mps = ground_mps * (f64::from(step) + 0.5) / f64::from(STEPS);
            let air_mps = (speed_mps - tailwind_mps).max(1.0);
            let gain_mps2 = airframe.thrust_at(air_mps) / airframe.stats.mass_kg
                - airframe.drag_mps2(air_mps, 0.0, 0.0)
                - 0.025 * GRAVITY_MPS2;
            speed_mps * ground_mps / (f64::from(STEPS) * gain_mps2.max(0.01))
        });
        1.1 * rolled_m.sum::<f64>() + 2.0 * ground_mps
    }

    /// The way out for one who starts to roll `start_m` past the threshold, and what stands against it.
    pub fn departure(&self, start_m: f64, world: (&Ground, &Boundary)) -> (Corridor, Option<Hindrance>) {
        let (airframe, run_m) = (self.with_flaps(TAKE_OFF_FLAPS), self.take_off_m());
        let speed_mps = 1.5 * airframe.stall_speed_mps();
        let ground_mps = (speed_mps + self.tailwind_mps()).max(0.5 * speed_mps);
        let climb = (PLANNED_SHARE.1 * airframe.spare_acceleration(speed_mps, 1.0) * speed_mps
            / (GRAVITY_MPS2 * ground_mps))
            .min(1.5 * STEEPEST);
        let limits = self.limits(
            self.strip.length_m - start_m - run_m - 3.0 * ground_mps,
            (climb.clamp(0.02, GlidePath::POWERED_SLOPE), climb),
            speed_mps,
        );
        let found = Corridor::find(self.strip.reversed(), limits, world);
        let hindrance = (climb < 0.02).then_some(Hindrance::TooHeavy).or(self.against(start_m + run_m));
        (
            found.unwrap_or_else(|| Corridor::plain(self.strip.reversed(), limits)),
            hindrance.or(found.is_none().then_some(Hindrance::NoClearWay)),
        )
    }
}

/// The speed to wait at.
pub fn holding_mps(airframe: &Airframe, wind: Vec3, gust_mps: f64) -> f64 {
    HOLDING * slowest_mps(airframe, wind, gust_mps)
}
