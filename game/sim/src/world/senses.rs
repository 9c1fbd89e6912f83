//! Whether one sees another, by eye or by radar.

use super::{
    Contact, Ground, Outlook,
    geometry::{FORWARD, UP, Vec3},
};
use crate::{maths::Direction, stats::RadarStats};

/// The radius and the size on radar that ranges are given for.
const FIGHTER_RADIUS_M: f64 = 4.0;
const FIGHTER_M2: f64 = 5.0;
/// Lower than this, an aircraft has the ground behind it for any radar.
const CLUTTER_M: f64 = 300.0;
/// A radar has the ground behind what is further below it than this slope, or about 2°.
const LOOK_DOWN: f64 = 0.035;
const NIGHT_SHARE: f64 = 0.25;
const CLOUD_DEPTH_M: f64 = 500.0;
/// More cover than this is a deck that nobody sees through.
const DECK_COVER: f32 = 0.7;
/// Nearer than this, eyes see in any weather, or aircraft would meet unawares.
const ALWAYS_SEEN_M: f64 = 500.0;

/// What an aircraft or a unit sees with, and how large it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Senses {
    pub eyes_m: f64,
    pub radar: Option<RadarStats>,
    /// What a radar's range is multiplied by against it.
    pub echo: f64,
}

impl Senses {
    /// With a `size_m2` of 0, its size on radar goes with the square of `radius_m`.
    pub fn new(eyes_m: f64, radar: Option<RadarStats>, size_m2: f64, radius_m: f64) -> Self {
        let fighters =
            if size_m2 > 0.0 { size_m2 / FIGHTER_M2 } else { (radius_m / FIGHTER_RADIUS_M).powi(2) };
        // An echo weakens with the fourth power of range.
        Self { eyes_m, radar, echo: fighters.sqrt().sqrt() }
    }

    /// Whether `target` is near enough for its eyes, if no ground is in the way.
    pub fn eyes_reach(&self, own: &Contact, target: &Contact, outlook: &Outlook, is_night: bool) -> bool {
        let (low_m, high_m) = (own.position.y.min(target.position.y), own.position.y.max(target.position.y));
        let base_m = f64::from(outlook.cloud_base_m);
        let through_cloud = match high_m > base_m && low_m < base_m + CLOUD_DEPTH_M {
            true if outlook.cloud_cover > DECK_COVER => 0.0,
            true => 1.0 - f64::from(outlook.cloud_cover),
            false => 1.0,
        };
        let light = if is_night { NIGHT_SHARE } else { 1.0 };
        let range_m = self.eyes_m * (target.radius_m / FIGHTER_RADIUS_M).sqrt() * through_cloud * light;
        let range_m = range_m.min(outlook.visibility_m(0.0)).max(ALWAYS_SEEN_M.min(self.eyes_m));
        (target.position - own.position).norm_squared() < range_m * range_m
    }

    /// Whether its beam falls on `target` within `ranges` times its range, if no ground is in the way.
    pub fn radar_covers(&self, own: &Contact, target: &Contact, ranges: f64) -> bool {
        let offset = target.position - own.position;
        self.radar.filter(|_| own.has_radar && !own.is_radar_off).is_some_and(|radar| {
            offset.norm_squared() < (ranges * radar.range_m).powi(2)
                && (radar.cone_deg >= 180.0
                    || (own.orientation * FORWARD).angle_from(&offset) <= radar.cone_deg.to_radians())
        })
    }

    /// Whether its radar finds `target`, which has this `echo`, if no ground is in the way. It finds nothing on land.
    pub fn radar_reaches(&self, own: &Contact, target: &Contact, echo: f64, ground: &Ground) -> bool {
        let Some(radar) = self.radar.filter(|_| self.radar_covers(own, target, echo)) else { return false };
        if target.is_on_the_ground() {
            return target.is_ship;
        }
        let (offset, clearance_m) = (target.position - own.position, ground.clearance_m(target.position));
        let is_against_ground = clearance_m < CLUTTER_M || -offset.y > LOOK_DOWN * offset.norm();
        clearance_m >= radar.lowest_m
            && (!is_against_ground || offset.norm() < radar.against_ground * echo * radar.range_m)
    }
}

/// Whether no ground or obstacle lies between the tops of two.
pub fn is_in_plain_sight(one: &Contact, other: &Contact, ground: &Ground) -> bool {
    let top = |contact: &Contact| -> Vec3 { contact.position + UP * contact.radius_m };
    // From the lower, where the ground is likelier to end the search early.
    let (from, to) = if one.position.y < other.position.y { (one, other) } else { (other, one) };
    ground.first_hit(top(from), top(to)).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::contact, world::geometry::on_heading};

    const RADAR: RadarStats =
        RadarStats { range_m: 20_000.0, cone_deg: 60.0, lowest_m: 50.0, against_ground: 0.5 };

    fn at(heading_deg: f64, range_m: f64, height_m: f64) -> Contact {
        Contact {
            has_radar: true,
            ..contact(on_heading(heading_deg) * range_m + UP * height_m, Vec3::zeros())
        }
    }

    #[test]
    fn a_radar_keeps_to_its_range_cone_and_lowest_height_and_sees_less_against_the_ground() {
        let finds = |target: Contact, size_m2| {
            let echo = Senses::new(0.0, None, size_m2, 4.0).echo;
            Senses::new(0.0, Some(RADAR), 0.0, 4.0).radar_reaches(
                &at(0.0, 0.0, 2000.0),
                &target,
                echo,
                &Ground::default(),
            )
        };
        assert!(finds(at(0.0, 19_900.0, 2000.0), 5.0) && !finds(at(0.0, 20_100.0, 2000.0), 5.0));
        assert!(finds(at(0.0, 39_900.0, 2000.0), 80.0) && !finds(at(0.0, 40_100.0, 2000.0), 80.0));
        assert!(finds(at(59.0, 9000.0, 2000.0), 5.0) && !finds(at(61.0, 9000.0, 2000.0), 5.0));
        assert!(finds(at(0.0, 9500.0, 500.0), 5.0) && !finds(at(0.0, 10_100.0, 500.0), 5.0));
        assert!(finds(at(0.0, 5000.0, 51.0), 5.0) && !finds(at(0.0, 5000.0, 49.0), 5.0));
    }

    #[test]
    fn night_cloud_and_fog_shorten_sight() {
        let sight_m = |height_m: f64, cloud_cover, fog, is_night| {
            let outlook = Outlook { cloud_cover, cloud_base_m: 2000.0, fog, rain: 0.0 };
            let sees = |range_m: &u32| {
                let (own, target) = (at(0.0, 0.0, height_m), at(0.0, f64::from(*range_m) - 1.0, height_m));
                Senses::new(4000.0, None, 0.0, 4.0).eyes_reach(&own, &target, &outlook, is_night)
            };
            (100..9000).step_by(100).take_while(sees).last()
        };
        assert_eq!(sight_m(1000.0, 1.0, 0.0, false), Some(4000));
        assert_eq!(sight_m(1000.0, 0.0, 0.0, true), Some(1000));
        assert_eq!(sight_m(1000.0, 0.0, 0.5, false), Some(2000));
        assert_eq!(sight_m(2200.0, 0.5, 0.0, false), Some(2000));
        assert_eq!(sight_m(2200.0, 0.9, 0.0, false), Some(500));
    }
}
