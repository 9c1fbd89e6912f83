//! From a standstill to the open air: the choice of an end and a lane, lining up, the roll and the climb.

use super::{
    Clearance, Corridor, FieldPerformance,
    field_performance::TAKE_OFF_FLAPS,
    lane_m,
    wheels::{TAXI_MPS, brake, notch, onto_line, roll_along, taxi},
};
use crate::{
    flight::{Controls, RunwayCall, RunwayNeed},
    pilot::{
        Situation,
        behaviours::{
            avoid_aircraft::{USUAL_CAUTION, way_clear},
            ground_track::{GroundTrack, SERVOS},
            steering::Steering,
        },
    },
    world::{
        Strip,
        geometry::{UP, Vec3, angle_to_the_right},
    },
};

/// It raises the nose at this multiple of its stall speed, to this many radians.
const ROTATE: (f64, f64) = (1.15, 0.14);
const LINING_UP_M: f64 = FieldPerformance::LINING_UP_M;
/// It would taxi this far to be rid of each metre a second of tailwind beyond the first few.
const TAILWIND: (f64, f64) = (4.0, 400.0);
/// The runway is another's once its wheels are this high.
const CLEAR_M: f64 = 8.0;
/// With nothing in the way, a climb from the runway ends this high.
pub const HIGH_M: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum DeparturePart {
    /// Along an airbase's taxiway, to the link behind its start.
    TaxiingOut,
    Backtracking,
    LiningUp,
    Rolling,
}

#[derive(Clone, Copy, Debug)]
pub struct Departure {
    strip: Strip,
    /// Where its roll starts, how long that is, and how far right of the centre line.
    start_m: f64,
    run_m: f64,
    lane_m: f64,
    corridor: Corridor,
    part: DeparturePart,
}

impl Departure {
    /// The best way off its runway, or after each of its `refusals` by the tower another.
    pub fn plan(refusals: u32, situation: &Situation) -> Option<Self> {
        let state = situation.state;
        let is_on_a_runway = situation.ground.runway_under(state.position).is_some();
        let apron = situation.ground.apron_holding(state.position).filter(|_| !is_on_a_runway);
        let strip = apron
            .map(|apron| &apron.strip)
            .or(situation.ground.nearest_runway(state.position))?
            .facing(state.nose());
        let from = |strip: Strip, may_start_here: bool| {
            let (field, (along_m, right_m)) = (
                FieldPerformance::new(&situation.airframe, strip, situation.sky),
                strip.locate(state.position),
            );
            let is_in_lane =
                right_m.abs() < 0.5 * strip.width_m - 6.0 && strip.direction.dot(&state.nose()) > 0.9;
            let here_m = along_m.max(0.0) + if is_in_lane && along_m > 0.0 { 0.0 } else { LINING_UP_M };
            let latest_m = if may_start_here { strip.length_m - 1.15 * field.take_off_m() } else { 0.0 };
            let links = apron.into_iter().flat_map(|apron| apron.links());
            let link_m = links
                .map(|link| strip.locate(link).0 + LINING_UP_M)
                .min_by_key(|from_m| ((from_m - latest_m).max(0.0) as u64, (from_m - here_m).abs() as u64));
            let start_m = link_m.unwrap_or(here_m.min(latest_m.max(LINING_UP_M)));
            let (corridor, hindrance) = field.departure(start_m, (situation.ground, situation.boundary));
            let cost_m = (here_m - start_m).abs()
                + if strip.direction.dot(&state.nose()) < -0.5 { 200.0 } else { 0.0 }
                + TAILWIND.1 * (field.tailwind_mps() - TAILWIND.0).max(0.0);
            let lane_m = if is_in_lane && refusals == 0 && start_m == here_m {
                right_m
            } else {
                lane_m(refusals, &strip)
            };
            let part = match link_m {
                Some(_) => DeparturePart::TaxiingOut,
                None if start_m < here_m => DeparturePart::Backtracking,
                None => DeparturePart::LiningUp,
            };
            (
                (hindrance.is_some(), cost_m as u64),
                Self { strip, start_m, run_m: field.take_off_m(), lane_m, corridor, part },
            )
        };
        let best = |strip| {
            Some(from(strip, true))
                .filter(|((is_hindered, _), _)| !is_hindered)
                .unwrap_or_else(|| from(strip, false))
        };
        let mut ends = [best(strip), best(strip.reversed())];
        ends.sort_by_key(|(cost, _)| *cost);
        Some(ends[usize::from(refusals / 3 % 2 == 1 && !ends[1].0.0)].1)
    }

    /// For one who takes over a roll that has begun.
    pub fn under_way(situation: &Situation) -> Option<Self> {
        let strip = situation.ground.nearest_runway(situation.state.position)?.facing(situation.state.nose());
        let field = FieldPerformance::new(&situation.airframe, strip, situation.sky);
        let corridor = field.departure(0.0, (situation.ground, situation.boundary)).0;
        Some(Self {
            strip,
            start_m: 0.0,
            run_m: field.take_off_m(),
            lane_m: 0.0,
            corridor,
            part: DeparturePart::Rolling,
        })
    }

    pub fn is_rolling(&self) -> bool {
        self.part == DeparturePart::Rolling
    }

    /// `None` once it is high and fast enough to go about its business.
    pub fn fly(&mut self, steering: &mut Steering, situation: &Situation) -> Option<Controls> {
        let (state, strip) = (situation.state, self.strip);
        let (along_m, right_m) = strip.locate(state.position);
        let is_lined_up = (right_m - self.lane_m).abs() < 4.0
            && along_m > 0.0
            && angle_to_the_right(strip.direction, state.nose()).abs() < 0.2;
        let may_move = situation.clearance == Clearance::Go;
        let apron = situation.ground.apron_holding(state.position);
        self.part = match self.part {
            DeparturePart::TaxiingOut if apron.is_none() => DeparturePart::LiningUp,
            DeparturePart::Backtracking if along_m < self.start_m - 0.7 * LINING_UP_M => {
                DeparturePart::LiningUp
            }
            DeparturePart::LiningUp if is_lined_up && may_move => DeparturePart::Rolling,
            same => same,
        };
        let mut flown = match self.part {
            DeparturePart::Rolling if state.systems.wheels_touching() == 0 => {
                self.climb(steering, situation)?
            }
            DeparturePart::Rolling => self.roll(right_m, situation),
            _ if !may_move => brake(state.nose(), 1.0, "waiting for the runway", situation),
            DeparturePart::TaxiingOut => {
                let link = strip.point(self.start_m - LINING_UP_M, 0.0);
                let place = apron.map_or(link, |apron| apron.way_to(link, state.position, state.nose()));
                taxi(place, f64::INFINITY, "taxiing out", situation)
            }
            DeparturePart::Backtracking => {
                let place = strip.point((along_m - 80.0).max(self.start_m - LINING_UP_M), self.lane_m);
                taxi(place, along_m - self.start_m + LINING_UP_M, "backtracking", situation)
            }
            DeparturePart::LiningUp => {
                taxi(strip.point(along_m.max(0.0) + 18.0, self.lane_m), f64::INFINITY, "lining up", situation)
            }
        };
        let to_start_m = if self.is_rolling() {
            0.0
        } else {
            (strip.point(self.start_m, self.lane_m) - state.position).xz().norm()
        };
        let left = if self.is_rolling() {
            1.0 - state.speed_mps() / (1.3 * situation.airframe.stall_speed_mps())
        } else {
            1.0
        };
        flown.radio.to_tower = (state.position.y - strip.threshold.y < CLEAR_M).then(|| RunwayCall {
            end: situation.ground.end_number(&strip) as u16,
            need: RunwayNeed::Departure,
            from_m: if matches!(self.part, DeparturePart::Backtracking | DeparturePart::TaxiingOut) {
                self.start_m - LINING_UP_M
            } else {
                along_m
            } as f32,
            to_m: (self.start_m + 1.3 * self.run_m + 100.0) as f32,
            lane_m: self.lane_m as f32,
            due_s: 0.0,
            busy_s: (1.5 * to_start_m / TAXI_MPS.0
                + 5.0
                + left * 1.6 * self.run_m / situation.airframe.stall_speed_mps()) as f32,
        });
        Some(flown)
    }

    fn roll(&self, right_m: f64, situation: &Situation) -> Controls {
        let state = situation.state;
        let rotates = state.speed_mps() > ROTATE.0 * situation.airframe.stall_speed_mps();
        let pitch_rate = if rotates { (ROTATE.1 - state.nose().y).clamp(0.0, 0.08) } else { 0.0 };
        let way = onto_line(self.strip.direction, right_m - self.lane_m, situation);
        Controls {
            throttle: 1.0,
            flap_notch: notch(TAKE_OFF_FLAPS, situation),
            ..roll_along(way, pitch_rate, "taking off", situation)
        }
    }

    fn climb(&self, steering: &mut Steering, situation: &Situation) -> Option<Controls> {
        let state = situation.state;
        let fix = self.corridor.fix(state.position - self.strip.right() * self.lane_m, state.velocity, -1.0);
        let is_high = state.position.y > self.corridor.ring_centre().y
            || (self.corridor.is_plain() && situation.ground.clearance_m(state.position) > HIGH_M)
            || fix.to_go_m > 1.3 * self.corridor.length_m;
        climb_out("climbing out", (fix.course, fix.curvature), is_high, steering, situation)
    }
}

/// Climbs at full power along a course and a curvature, and takes in its gear and flaps. `None` once it `is_high` and fast enough.
pub fn climb_out(
    doing: &'static str,
    (course, curvature): (Vec3, f64),
    is_high: bool,
    steering: &mut Steering,
    situation: &Situation,
) -> Option<Controls> {
    let (state, airframe) = (situation.state, &situation.airframe);
    let (stalls, clearance_m) =
        (state.speed_mps() / airframe.stall_speed_mps(), situation.ground.clearance_m(state.position));
    if is_high && state.speed_mps() > 1.4 * airframe.in_air(airframe.air).stall_speed_mps() {
        return None;
    }
    let slope =
        (0.7 * (stalls - 1.2)).min(0.03 + 0.008 * clearance_m).clamp(0.02, if is_high { 0.02 } else { 0.3 });
    let swerve = way_clear(&USUAL_CAUTION, situation).unwrap_or_default();
    let track = GroundTrack {
        course: (course + 0.5 * (swerve - UP * swerve.y)).normalize(),
        curvature,
        ..GroundTrack::straight(course, slope * state.speed_mps())
    };
    let flaps = if stalls > 1.7 || (is_high && stalls > 1.35) { 0.0 } else { TAKE_OFF_FLAPS };
    Some(Controls {
        gear_down: Some(clearance_m < 20.0),
        flap_notch: notch(flaps, situation).map(|notch| {
            if stalls > 1.25 { notch.min(state.systems.flap_notch) } else { state.systems.flap_notch }
        }),
        ..steering.fly(&SERVOS, situation, track.fly(doing, (0.5 * clearance_m).clamp(5.0, 40.0), situation))
    })
}
