//! How a drone finds its way: four rays, three sphere casts and a feel for what is right beside it.

use super::Situation;
use crate::{
    flight::Hoverer,
    stats::SwarmerStats,
    world::geometry::{RIGHT, UP, Vec3, across, unit_or},
};

/// Its probes are never shorter than this many of its own radii.
const SHORTEST_RADII: f64 = 8.0;
/// It counts on this share of its thrust for stopping.
const BRAKING: f64 = 0.45;
/// However slowly it stops, it looks no further than this.
const LONGEST_M: f64 = 1000.0;

/// What its probes say to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// There is a straight way, and room to turn to it.
    Straight(Vec3),
    /// Along this unit vector, away from what the rays hit.
    Around(Vec3),
    /// All four rays hit.
    Blocked,
}

pub struct Feelers<'a> {
    pub stats: &'a SwarmerStats,
    pub situation: &'a Situation<'a, Hoverer<'a>>,
}

impl Feelers<'_> {
    /// The radius of the ball that has to fit.
    pub fn girth_m(&self) -> f64 {
        self.situation.loadout.radius_m + self.stats.margin_m
    }

    pub fn reach_m(&self) -> f64 {
        (self.situation.state.speed_mps() * self.stats.probe_s)
            .max(SHORTEST_RADII * self.situation.loadout.radius_m)
    }

    fn cast(&self, from: Vec3, travel: Vec3, radius_m: f64) -> Option<f64> {
        let ground = self.situation.ground;
        // Already low, it must still be able to look up and away.
        let share =
            ground.first_contact(from, from + travel, radius_m.min(0.7 * ground.clearance_m(from)), radius_m);
        self.situation.notes.probe(from, from + travel * share.unwrap_or(1.0), share.is_some());
        share
    }

    /// Whether its body could go straight from one point to another.
    pub fn fits(&self, from: Vec3, to: Vec3) -> bool {
        self.cast(from, to - from, self.girth_m()).is_none()
    }

    /// How far its body can go along a unit vector, up to `most_m`.
    pub fn room_m(&self, way: Vec3, most_m: f64) -> f64 {
        most_m * self.cast(self.situation.state.position, way * most_m, self.girth_m()).unwrap_or(1.0)
    }

    /// The speed along a unit vector from which it could stop short of whatever is there.
    pub fn safe_speed_mps(&self, way: Vec3) -> f64 {
        let (braking, top) =
            (BRAKING * self.situation.airframe.agility_mps2(), self.situation.airframe.top_speed_mps());
        (2.0 * braking * self.room_m(way, (top * top / (2.0 * braking)).min(LONGEST_M))).sqrt()
    }

    /// `habit` is 1 or -1: the side that it takes when the rays do not choose one.
    pub fn way_to(&self, goal: Vec3, habit: f64) -> Way {
        let (state, reach_m) = (self.situation.state, self.reach_m());
        let (nose, toward) = (state.nose(), self.situation.toward(goal));
        let is_clear = |way: Vec3, length_m: f64| self.fits(state.position, state.position + way * length_m);
        let to_goal_m = reach_m.min((goal - state.position).norm());
        let (fits_ahead, halfway) =
            (is_clear(nose, reach_m), unit_or(nose + toward, state.orientation * RIGHT * habit));
        if is_clear(toward, to_goal_m)
            && is_clear(
                halfway,
                to_goal_m.min(reach_m * state.speed_mps() / self.situation.airframe.top_speed_mps().max(1.0)),
            )
        {
            return Way::Straight(toward);
        }
        let sides = [RIGHT, -RIGHT, UP, -UP].map(|side| state.orientation * side);
        let hits = sides
            .map(|side| self.cast(state.position + side * self.girth_m(), nose * reach_m, 0.0).is_some());
        let those = |hit: bool| {
            sides.into_iter().zip(hits).filter(move |(_, found)| *found == hit).map(|(side, _)| side)
        };
        let away = -those(true).sum::<Vec3>();
        // Opposite hits cancel, and a thin post passes between the rays. Either way the ball ahead knows.
        let open_side = || {
            those(false).max_by(|a, b| {
                (a.dot(&toward) + 0.1 * habit * a.sum()).total_cmp(&(b.dot(&toward) + 0.1 * habit * b.sum()))
            })
        };
        match away.try_normalize(1e-3).or_else(|| open_side().filter(|_| !fits_ahead)) {
            Some(away) => Way::Around(unit_or(nose + across(away, nose) * 0.6, nose)),
            None if fits_ahead => Way::Around(nose),
            None => Way::Blocked,
        }
    }

    /// The velocity that takes it clear of whatever is too near for the rays: walls, ground and friends.
    pub fn shove(&self) -> Vec3 {
        const SHOVE_MPS: f64 = 12.0;
        let (situation, position) = (self.situation, self.situation.state.position);
        let (radius_m, space_m) = (situation.loadout.radius_m, self.stats.personal_space_m);
        let ground = UP * (situation.ground.clearance_m(position) + radius_m - space_m).max(0.0);
        let about =
            situation.airspace.near_path(position, situation.state.velocity, 1.0, 2.5 * (radius_m + space_m));
        let friends =
            crate::world::in_order(about.filter(|other| situation.is_friend(other))).filter_map(|friend| {
                // Where the two will be in a moment, since both move.
                let (offset, drift) =
                    (position - friend.position, situation.state.velocity - friend.velocity);
                let nearest =
                    offset + drift * (-offset.dot(&drift) / drift.norm_squared().max(1e-9)).clamp(0.0, 1.0);
                Some(nearest.try_normalize(1e-9)? * (0.4 * nearest.norm()))
            });
        let near =
            situation.ground.obstacles_around(position, radius_m + space_m).chain([ground]).chain(friends);
        near.map(|offset| {
            unit_or(offset, UP) * (SHOVE_MPS * ((radius_m + space_m - offset.norm()) / space_m).max(0.0))
        })
        .sum()
    }
}
