//! Finds places on the map that suit what is to stand there, and ways between them.

use super::draft::{MissionDraft, Setback};
use crate::{
    generate::siting::{best_runway, runway_level_m},
    pilot::low_way,
    story::{RouteLink, Site, SiteKind, Waypoint},
    world::{
        Strip,
        geometry::{FORWARD, UP, Vec3, at_altitude, on_heading},
    },
};
use rand::Rng;

/// A place is the best of this many.
const LOOKS: usize = 60;
/// A low route has a waypoint at every so many points of the way that keeps to the low ground, which are 250 m apart.
const POINTS_A_LEG: usize = 14;
/// A high route is this far over the highest ground under it.
const HIGH_M: f64 = 700.0;

impl MissionDraft<'_> {
    /// The place so many reaches toward the enemy from the middle of the map, and so many to the right.
    pub fn at(&self, ahead: f64, right: f64) -> Vec3 {
        (self.axis * ahead + self.axis.cross(&UP) * right) * self.reach_m
    }

    /// 1 or -1.
    pub fn either_side(&mut self) -> f64 {
        f64::from(self.roll(2)) * 2.0 - 1.0
    }

    /// The free place within `within_m` of `around` that costs least, of those that have a cost. It is then taken, out to `room_m`.
    pub fn best_place(
        &mut self,
        what: &str,
        (around, within_m): (Vec3, f64),
        room_m: f64,
        cost: impl Fn(&Self, Vec3) -> Option<f64>,
    ) -> Result<Vec3, Setback> {
        let looks = [(); LOOKS]
            .map(|()| around + self.sketch.any_way() * within_m * self.sketch.rng.r#gen::<f64>().sqrt());
        let is_free = |place: &Vec3| {
            self.boundary.margin_m(*place) > self.boundary.rim_m() + room_m
                && self.taken.iter().all(|(other, radius_m)| (other - place).xz().norm() > radius_m + room_m)
        };
        let costs = looks.into_iter().filter(is_free).filter_map(|place| Some((cost(self, place)?, place)));
        let (_, place) = costs
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .ok_or_else(|| Setback::Layout(format!("there was no room for {what}")))?;
        self.taken.push((place, room_m));
        Ok(self.sketch.on_the_surface(place))
    }

    /// Metres between the highest and the lowest ground out to `radius_m`. `None` unless all of that is land, or for `is_sea` water.
    pub fn unevenness_m(&self, place: Vec3, radius_m: f64, is_sea: bool) -> Option<f64> {
        let ground = &self.sketch.ground;
        let rings = (0..24u8)
            .map(|step| on_heading(45.0 * f64::from(step)) * radius_m * f64::from(1 + step / 8) / 3.0);
        let mut places = rings.chain([Vec3::zeros()]).map(|offset| place + offset);
        let [low, high] = places.try_fold([f64::MAX, f64::MIN], |[low, high], place| {
            let height_m = ground.height_m(place);
            (ground.is_water(place) == is_sea).then_some([low.min(height_m), high.max(height_m)])
        })?;
        Some(high - low)
    }

    /// Level land near `around`, with `radius_m` of room.
    pub fn flat_land(&mut self, what: &str, around: Vec3, radius_m: f64) -> Result<Vec3, Setback> {
        self.best_place(what, (around, 0.3 * self.reach_m), radius_m, |draft, place| {
            // A hollow is as hard to attack as a slope.
            let rim_m = draft.sketch.top_between(place - FORWARD * 1200.0, place + FORWARD * 1200.0, 1200.0);
            Some(
                draft.unevenness_m(place, radius_m, false)?
                    + 0.1 * (rim_m - draft.sketch.ground.height_m(place)),
            )
        })
    }

    /// The highest land near `around`.
    pub fn hilltop(&mut self, what: &str, around: Vec3) -> Result<Vec3, Setback> {
        self.best_place(what, (around, 0.25 * self.reach_m), 100.0, |draft, place| {
            Some(draft.unevenness_m(place, 100.0, false)? - draft.sketch.ground.height_m(place))
        })
    }

    /// The way that a runway through `middle` should lie, and what is in its way in metres. `None` in water or on the shore.
    pub fn runway_through(&self, middle: Vec3, length_m: f64) -> Option<(Vec3, f64)> {
        let ground = &self.sketch.ground;
        self.unevenness_m(middle, 350.0, false).filter(|_| ground.height_m(middle) > 12.0)?;
        Some(best_runway(middle, length_m, ground, Some(self.boundary)))
    }

    pub fn airfield_near(&mut self, around: Vec3, length_m: f64) -> Result<Strip, Setback> {
        let middle =
            self.best_place("a runway", (around, 0.35 * self.reach_m), 0.6 * length_m, |draft, place| {
                Some(draft.runway_through(place, length_m)?.1)
            })?;
        let (direction, _) = best_runway(middle, length_m, &self.sketch.ground, Some(self.boundary));
        let threshold = middle - direction * 0.5 * length_m;
        let level_m = runway_level_m(threshold, direction, length_m, &self.sketch.ground);
        Ok(Strip {
            threshold: at_altitude(threshold, level_m),
            direction,
            length_m,
            width_m: 60.0,
            slope_deg: 3.4,
            lights_m: 0.0,
        })
    }

    /// A route to the second of two places. With a height over the ground it keeps to the valleys, and otherwise it clears the hills.
    pub fn route(
        &mut self,
        name: &str,
        [from, to]: [Vec3; 2],
        speed_mps: f32,
        low_m: Option<f32>,
    ) -> RouteLink {
        let like = Waypoint { speed_mps, over_ground_m: low_m.unwrap_or(0.0), ..Waypoint::default() };
        let (ground, top_m) = (&self.sketch.ground, self.sketch.top_between(from, to, 400.0));
        let places = match low_m {
            Some(low_m) => {
                let way = low_way([from, to], [0.0; 2], 1200.0, ground, &self.boundary);
                let bends =
                    way[..way.len().saturating_sub(POINTS_A_LEG / 2)].iter().step_by(POINTS_A_LEG).skip(1);
                let over = |place: &Vec3| at_altitude(*place, ground.height_m(*place) + f64::from(low_m));
                bends.chain([&to]).map(over).collect()
            }
            None => vec![at_altitude(to, (top_m + HIGH_M).round())],
        };
        self.sketch.route(name, &places, false, like)
    }

    /// A square loop round `middle`, `height_m` over the highest ground under it. With it comes its last corner.
    pub fn orbit(&mut self, name: &str, middle: Vec3, height_m: f64) -> (RouteLink, [Vec3; 2]) {
        let side_m = 0.25 * self.reach_m;
        let top_m = self.sketch.top_between(middle - FORWARD * side_m, middle + FORWARD * side_m, side_m);
        let corners = [0.0, 90.0, 180.0, 270.0]
            .map(|deg| at_altitude(middle + on_heading(deg) * side_m, (top_m + height_m).round()));
        let like = Waypoint { speed_mps: 150.0, ..Waypoint::default() };
        (self.sketch.route(name, &corners, true, like), [corners[3], corners[0]])
    }

    /// A town near `around`, and its name, if there is room.
    pub fn add_town(&mut self, around: Vec3) -> Option<&'static str> {
        let radius_m = 50.0 * self.sketch.rng.gen_range(6..=11) as f32;
        let (place, name) = (self.flat_land("a town", around, radius_m.into()).ok()?, self.town_name());
        let kind = SiteKind::Town { radius_m, density: 0.8, storeys: [2, 3, 6][self.roll(3) as usize] };
        let seed = self.roll(1000);
        self.sketch.add(name, Site { kind, seed, ..Site::default() }, place, FORWARD);
        Some(name)
    }
}
