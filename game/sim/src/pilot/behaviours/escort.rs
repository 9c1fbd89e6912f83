//! Staying with a ward, however slow it is.

use super::{Situation, steering::Manoeuvre};
use crate::{
    maths::Portable,
    pilot::navigation::{Agility, Figure, Height, Navigator, Passage, cruising_mps},
    world::{
        Contact,
        geometry::{UP, across, level_or, turned_right},
    },
};

/// Flights that escort one ward take turns at its sides, and at this many heights this far apart.
const LANES: (usize, f64) = (7, 70.0);
/// An escort flies this far to one side of its ward, above it and behind it.
const STATION_M: (f64, f64, f64) = (350.0, 300.0, 300.0);
/// It flies this high above a ward on the ground.
const OVERHEAD_M: f64 = 1000.0;
/// It keeps this multiple of its stall speed, to be able to fight.
const READY_STALLS: f64 = 2.1;
/// It circles a ward that has less than this share of that speed, and weaves over a faster one.
const WEAVING_SHARE: f64 = 0.5;
/// Time allowed to get back to its station.
const REJOIN_S: f64 = 12.0;
const LEAD_S: f64 = 8.0;
/// Further than this from its ward, it turns hard.
const ASTRAY_M: f64 = 700.0;
/// The furthest that it weaves from the ward's heading, in radians.
const WIDEST_WEAVE: f64 = 1.7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Escort {
    weaves_left: bool,
}

impl Escort {
    pub fn fly(
        &mut self,
        ward: &Contact,
        lowest_m: f64,
        navigator: &mut Navigator,
        situation: &Situation,
    ) -> Manoeuvre {
        let (position, ward_velocity) = (situation.state.position, situation.air_velocity_of(ward));
        let (side, lane_m) = (
            if situation.id.0.is_multiple_of(2) { 1.0 } else { -1.0 },
            LANES.1 * (situation.id.0 % LANES.0) as f64,
        );
        let above = Height::above_sea(
            ward.position.y + if ward.is_on_the_ground() { OVERHEAD_M } else { STATION_M.1 },
        )
        .raised(lane_m);
        let low = |height_m: f64| Height::over_ground(height_m.max(lowest_m) + 0.1 * lane_m);
        let height = situation.assignment.and_then(|orders| orders.follow_terrain_m).map_or(above, low);
        let (ready_mps, ward_mps) =
            (READY_STALLS * situation.airframe.stall_speed_mps(), ward_velocity.xz().norm());
        let radius_m = Agility::at(&situation.airframe, ready_mps, ward_velocity * 0.3, true).circle_m();
        let (heading, offset) = (level_or(ward_velocity, situation.track()), position - ward.position);
        let (ahead_m, right_m) = (offset.dot(&heading) + STATION_M.2, offset.dot(&heading.cross(&UP)));
        let needed_mps = ward_mps - ahead_m / REJOIN_S;
        // From behind, it cuts the corner of a ward that turns.
        let soon =
            ward.position + ward.velocity * 2.0 + across(ward.acceleration, UP) * (0.5 * LEAD_S * LEAD_S);
        let (figure, speed_mps) = if offset.xz().norm() > 1000.0 + 2.0 * radius_m
            || (ahead_m < -ASTRAY_M && ward_mps > ready_mps)
        {
            (Figure::Toward(soon), cruising_mps(situation).max(1.4 * ward_mps))
        } else if ward_mps < WEAVING_SHARE * ready_mps || ward.is_on_the_ground() {
            // A little ahead, since the ward moves on while it goes round.
            (
                Figure::Orbit {
                    centre: ward.position + ward.velocity * (radius_m / ready_mps),
                    radius_m,
                    side: 1.0,
                },
                ready_mps,
            )
        } else if needed_mps >= ready_mps {
            let track = level_or(ward.velocity, heading);
            (
                Figure::Along(ward.position + track.cross(&UP) * (side * STATION_M.0), track),
                needed_mps.min(1.4 * ward_mps.max(ready_mps)),
            )
        } else {
            self.weaves_left = if right_m.abs() > STATION_M.0 { right_m > 0.0 } else { self.weaves_left };
            let angle = (needed_mps / ready_mps).max(-1.0).arccosine().min(WIDEST_WEAVE);
            let way = turned_right(heading, if self.weaves_left { -angle } else { angle }) * ready_mps
                + situation.wind();
            (Figure::Toward(position + way * 100.0), ready_mps)
        };
        // Speed only widens a turn, so it hurries once it is heading for its ward.
        let (steady_mps, toward) = (ready_mps.max(ward_mps), level_or(soon - position, heading));
        let hurry = situation.track().dot(&toward).max(0.0).powi(4);
        let passage = Passage::new("escorting", speed_mps.min(steady_mps + hurry * (speed_mps - steady_mps)));
        navigator.fly(
            (figure, height),
            Passage { is_tight: offset.xz().norm() > ASTRAY_M, ..passage },
            situation,
        )
    }
}
