//! From the open air to a touchdown: the choice of an end, the stack, the approach and going around.

use super::{
    Clearance, Corridor, FieldPerformance,
    departure::{HIGH_M, climb_out},
    field_performance::holding_mps,
    landing_call::landing_call,
    lane_m,
    wheels::notch,
};
use crate::{
    flight::{Controls, RunwayNeed},
    pilot::{
        GlidePath, Situation,
        behaviours::{
            avoid_aircraft::{USUAL_CAUTION, avoid_aircraft},
            avoid_ground::AvoidGround,
            ground_track::SERVOS,
            landing::Descent,
            steering::{Manoeuvre, Steering},
        },
        navigation::{Height, Navigator, Passage, cruising_mps},
    },
    stats::OttoStats,
    world::{Strip, geometry::Vec3},
};

/// The levels of the stack are this far apart.
const LEVEL_M: f64 = 70.0;
/// It calls the tower this many seconds of flight from the stack.
const CALLING_S: f64 = 45.0;
/// It takes the other end for more tailwind than this: from afar, and when it is lined up already.
const TAILWIND_MPS: (f64, f64) = (1.5, 5.0);
/// It plans again when the wind has changed by this much.
const WIND_CHANGE_MPS: f64 = 4.0;
/// Lined up lower than this with its gear down, it keeps to that end.
const COMMITTED_M: f64 = 100.0;
/// It goes around for at least this long.
const GOING_AROUND_S: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ArrivalPart {
    /// On its way to the stack, or in it.
    Joining,
    Approaching,
    /// With the time since it began to.
    GoingAround(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub ordered: Strip,
    /// Its strip is the chosen end, moved sideways to its lane.
    pub corridor: Corridor,
    pub lane_m: f64,
    part: ArrivalPart,
    /// How often the tower has said that its lane is blocked.
    refusals: u32,
    wind: Vec3,
    navigator: Navigator,
    avoid_ground: AvoidGround,
}

/// The controls that fly a `descent`.
pub fn descend(descent: &Descent, steering: &mut Steering, situation: &Situation) -> Controls {
    let manoeuvre = Manoeuvre {
        power: descent.power,
        ..descent.track.fly(descent.doing, descent.max_bank_deg, situation)
    };
    Controls {
        gear_down: Some(descent.gear_down),
        flap_notch: notch(descent.flaps, situation),
        ..steering.fly(&SERVOS, situation, manoeuvre)
    }
}

impl Arrival {
    /// The best way onto the `ordered` runway, or after each of its `refusals` by the tower another.
    pub fn plan(ordered: Strip, refusals: u32, situation: &Situation) -> Self {
        let (state, is_cleared) =
            (situation.state, situation.uplink.is_some_and(|uplink| uplink.runway.is_some()));
        let is_low =
            state.systems.gear_lever_down && situation.ground.clearance_m(state.position) < COMMITTED_M;
        let mut ends = [(ordered, 0), (ordered.reversed(), 1)].map(|(end, rank)| {
            let lane_m = lane_m(refusals, &end);
            let field = FieldPerformance::new(
                &situation.airframe,
                Strip { threshold: end.point(0.0, lane_m), ..end },
                situation.sky,
            );
            let (corridor, hindrance) = field.approach((situation.ground, situation.boundary));
            let is_lined_up =
                rank == 0 && GlidePath::new(end, situation).fix(state.position, state.velocity).is_lined_up;
            let is_downwind = !is_cleared
                && field.tailwind_mps() > if is_lined_up { TAILWIND_MPS.1 } else { TAILWIND_MPS.0 };
            let is_committed = is_low && corridor.holds(state.position, state.velocity, 2.5);
            ((!is_committed, hindrance.is_some(), is_downwind, rank), corridor, lane_m)
        });
        ends.sort_by_key(|(cost, ..)| *cost);
        let ((is_free, ..), corridor, lane_m) = ends[usize::from(refusals / 3 % 2 == 1 && !ends[1].0.1)];
        // A player may hand over at any point of a landing.
        let part = match () {
            _ if !is_free => ArrivalPart::Approaching,
            _ if state.systems.flap_notch > 0
                && state.speed_mps()
                    < 1.3 * situation.airframe.in_air(situation.airframe.air).stall_speed_mps() =>
            {
                ArrivalPart::GoingAround(0.0)
            }
            _ => ArrivalPart::Joining,
        };
        Self {
            ordered,
            corridor,
            lane_m,
            part,
            refusals,
            wind: situation.sky.steady_wind(ordered.threshold.y),
            navigator: Navigator::default(),
            avoid_ground: AvoidGround::default(),
        }
    }

    pub fn is_in_the_open(&self) -> bool {
        self.part == ArrivalPart::Joining
    }

    pub fn fly(&mut self, stats: &OttoStats, steering: &mut Steering, situation: &Situation) -> Controls {
        let state = situation.state;
        if self.part == ArrivalPart::Joining {
            let is_refused = situation.clearance == Clearance::Blocked;
            if is_refused
                || (situation.sky.steady_wind(self.ordered.threshold.y) - self.wind).norm() > WIND_CHANGE_MPS
            {
                *self = Self::plan(self.ordered, self.refusals + u32::from(is_refused), situation);
            }
        }
        let (path, fix) = (
            GlidePath::new(self.corridor.strip, situation).fitted(self.corridor),
            self.corridor.fix(state.position, state.velocity, 1.0),
        );
        let descent = Descent::along(path, fix, stats, situation);
        let can_begin = self.part == ArrivalPart::Joining && self.can_begin(&descent, situation);
        self.part = match self.part {
            ArrivalPart::Joining if can_begin && situation.clearance == Clearance::Go => {
                ArrivalPart::Approaching
            }
            ArrivalPart::Approaching
                if situation.clearance == Clearance::GoAround || self.has_gone_wrong(&descent, situation) =>
            {
                ArrivalPart::GoingAround(0.0)
            }
            ArrivalPart::GoingAround(seconds) => ArrivalPart::GoingAround(seconds + situation.elapsed_s),
            same => same,
        };
        if let ArrivalPart::GoingAround(seconds) = self.part {
            let is_high = seconds > GOING_AROUND_S && situation.ground.clearance_m(state.position) > HIGH_M;
            match climb_out("going around", (fix.course, fix.curvature), is_high, steering, situation) {
                Some(flown) => return flown,
                None => self.part = ArrivalPart::Joining,
            }
        }
        let (mut flown, need) = match self.part {
            ArrivalPart::Approaching => (descend(&descent, steering, situation), Some(RunwayNeed::Landing)),
            _ => self.join(can_begin, stats, steering, situation),
        };
        flown.radio.to_tower =
            need.map(|need| landing_call(need, (self.corridor.strip, self.lane_m), fix.to_go_m, situation));
        flown
    }

    /// Whether it is in its corridor, and neither too high nor too fast to land from there.
    fn can_begin(&self, descent: &Descent, situation: &Situation) -> bool {
        let (state, to_go_m, final_mps) = (situation.state, descent.fix.to_go_m, descent.path.final_mps);
        let path_m = self.corridor.height_m(to_go_m);
        let spare_slope = (self.corridor.limits.slopes.1 - self.corridor.slope).clamp(0.0, 0.05);
        !matches!(situation.clearance, Clearance::Stack(1..))
            && self.corridor.holds(state.position, state.velocity, 1.0)
            && to_go_m > 4.0 * self.corridor.limits.speed_mps
            && (0.7 * path_m - 10.0..path_m + 35.0 + spare_slope * to_go_m).contains(&descent.height_m)
            && state.speed_mps() < 1.3 * final_mps + to_go_m / 50.0 + situation.sky.gust_mps()
    }

    fn has_gone_wrong(&self, descent: &Descent, situation: &Situation) -> bool {
        let (state, strip, to_go_m) = (situation.state, self.corridor.strip, descent.fix.to_go_m);
        let ((along_m, right_m), ground_mps) = (strip.locate(state.position), state.velocity.xz().norm());
        let is_low = descent.height_m < 8.0;
        let is_too_long = || {
            let field = FieldPerformance::new(&situation.airframe, strip, situation.sky);
            // A runway that is too short for any landing is tried all the same.
            to_go_m < 0.0
                && along_m + 0.8 * field.stopping_m(ground_mps)
                    > strip.length_m.max(field.landing_m(self.corridor.slope))
        };
        !self.corridor.holds(state.position, state.velocity, 2.5)
            || (along_m < 0.0
                && situation.ground.clearance_m(state.position + state.velocity * 1.5)
                    < (0.12 * self.corridor.height_m(to_go_m)).min(20.0))
            || (is_low && (right_m + self.lane_m).abs() > 0.5 * strip.width_m - 5.0)
            || (is_low
                && descent.height_m < 3.0
                && state.speed_mps() > situation.airframe.stats.limits().touchdown_speed_mps)
            || is_too_long()
    }

    /// Makes for its level of the stack, and circles there.
    fn join(
        &mut self,
        can_begin: bool,
        stats: &OttoStats,
        steering: &mut Steering,
        situation: &Situation,
    ) -> (Controls, Option<RunwayNeed>) {
        let (state, centre, radius_m) =
            (situation.state, self.corridor.ring_centre(), self.corridor.limits.ring_radius_m);
        let level = if let Clearance::Stack(level) = situation.clearance { level } else { 0 };
        let holding_mps = holding_mps(&situation.airframe, situation.wind(), situation.sky.gust_mps());
        let out_s = ((centre - state.position).xz().norm() - 1.5 * radius_m).max(0.0) / holding_mps;
        let (lowest_m, raised_m) =
            (centre.y + LEVEL_M * f64::from(level), 10.0 * (situation.id.0 % 8) as f64);
        let height = match situation
            .assignment
            .and_then(|orders| orders.follow_terrain_m)
            .filter(|_| out_s > 1.5 * CALLING_S)
        {
            Some(height_m) => Height::over_ground(height_m.max(stats.lowest_m) + raised_m),
            None => Height {
                altitude_m: state
                    .position
                    .y
                    .clamp(lowest_m, lowest_m + 0.1 * (out_s - 8.0).max(0.0) * holding_mps),
                floor_m: (90.0 + 2.0 * out_s).min(Height::USUAL_FLOOR_M),
            },
        };
        let speed_mps = (holding_mps * (1.0 + (out_s - 10.0).max(0.0) / 60.0))
            .min(cruising_mps(situation).max(holding_mps));
        let doing = if out_s > 0.0 { "making for the runway" } else { "in the stack" };
        let passage = Passage {
            ignores_boundary: out_s < 20.0,
            is_tight: out_s < 20.0 || stats.max_bank_deg > 60.0,
            ..Passage::new(doing, speed_mps)
        };
        let wanted = avoid_aircraft(&USUAL_CAUTION, situation)
            .unwrap_or_else(|| self.navigator.fly((self.corridor.ring(), height), passage, situation));
        let flown = steering.fly(&SERVOS, situation, self.avoid_ground.guard(70.0, wanted, situation));
        let need = if can_begin {
            Some(RunwayNeed::Approach)
        } else {
            (out_s < CALLING_S).then_some(RunwayNeed::Holding)
        };
        (
            Controls {
                gear_down: (!can_begin).then_some(false),
                flap_notch: (!can_begin).then_some(0),
                ..flown
            },
            need,
        )
    }
}
