//! An airbase's taxiways and stands, and the way along them. All lie on its runway's verge.

use super::{Ground, Strip, geometry::Vec3};

/// One who taxis aims this far ahead, and turns off this far before its link or its stand.
const AHEAD_M: f64 = 35.0;
const TURNING_M: f64 = 22.0;

/// A taxiway beside a runway, with links to it, and a row of stands beyond.
#[derive(Clone, Debug, PartialEq)]
pub struct Apron {
    /// From the end that has the taxiway on its right.
    pub strip: Strip,
    /// Metres past that threshold, in order.
    pub links_m: Vec<f64>,
    pub stands_m: Vec<f64>,
}

impl Apron {
    /// How far the taxiway's middle, and the stands, are from the runway's edge.
    pub const TAXIWAY_M: f64 = 26.0;
    pub const STANDS_M: f64 = 58.0;

    /// The point so far past the threshold, and so far out from the runway's edge.
    pub fn point(&self, along_m: f64, out_m: f64) -> Vec3 {
        self.strip.point(along_m, 0.5 * self.strip.width_m + out_m)
    }

    /// The same two figures for a `position`.
    fn locate(&self, position: Vec3) -> (f64, f64) {
        let (along_m, right_m) = self.strip.locate(position);
        (along_m, right_m - 0.5 * self.strip.width_m)
    }

    /// Whether `position` is off the runway, on the taxiway's side.
    pub fn holds(&self, position: Vec3) -> bool {
        self.strip.bears(position) && self.locate(position).1 > 0.0
    }

    /// Where each link meets the runway's centre line.
    pub fn links(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.links_m.iter().map(|along_m| self.strip.point(*along_m, 0.0))
    }

    pub fn stands(&self) -> impl Iterator<Item = Vec3> {
        self.stands_m.iter().map(|along_m| self.point(*along_m, Self::STANDS_M))
    }

    /// What to aim at from `position`, for a stand or a link at `goal`. One on the runway leaves by the next link ahead of its `nose`.
    pub fn way_to(&self, goal: Vec3, position: Vec3, nose: Vec3) -> Vec3 {
        let ((along_m, out_m), (goal_m, goal_out_m)) = (self.locate(position), self.locate(goal));
        let toward = |place_m: f64, most_m: f64| along_m + (place_m - along_m).clamp(-most_m, most_m);
        let is_at_a_stand = out_m > 0.5 * (Self::TAXIWAY_M + Self::STANDS_M);
        let has_left_the_runway = out_m > 0.4 * Self::TAXIWAY_M;
        if goal_out_m < 0.0 && !has_left_the_runway
            || has_left_the_runway && (goal_m - along_m).abs() < TURNING_M
        {
            return goal;
        }
        if has_left_the_runway {
            return self
                .point(toward(goal_m, if is_at_a_stand { 0.3 * AHEAD_M } else { AHEAD_M }), Self::TAXIWAY_M);
        }
        let heading = nose.dot(&self.strip.direction).signum();
        let cost = |link_m: &f64| {
            let ahead_m = (link_m - along_m) * heading;
            (ahead_m < -AHEAD_M, ahead_m.abs() as u64)
        };
        match self.links_m.iter().copied().min_by_key(cost) {
            Some(link_m) if (link_m - along_m).abs() < AHEAD_M || out_m > 0.0 => {
                self.point(toward(link_m, AHEAD_M), Self::TAXIWAY_M)
            }
            link_m => self.point(toward(link_m.unwrap_or(goal_m), 2.0 * AHEAD_M), -0.3 * self.strip.width_m),
        }
    }
}

impl Ground {
    /// The apron whose side of its runway `position` is on.
    pub(crate) fn apron_holding(&self, position: Vec3) -> Option<&Apron> {
        self.works.aprons.iter().find(|apron| apron.holds(position))
    }
}
