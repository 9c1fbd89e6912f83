use fyrox::core::reflect::prelude::*;
use serde::Deserialize;

/// Straight lines through `(x, y)` points in rising order of x, and flat beyond the ends.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Reflect)]
#[serde(transparent)]
pub struct Curve(#[reflect(hidden)] pub Vec<(f64, f64)>);

impl Curve {
    /// The curve's y at `x`.
    pub fn at(&self, x: f64) -> f64 {
        // Curves are short, and a search by halves is slower.
        let after = self.0.iter().take_while(|point| point.0 <= x).count();
        let before = after.checked_sub(1).map(|index| self.0[index]);
        match (before, self.0.get(after).copied()) {
            (Some((x0, y0)), Some((x1, y1))) => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
            (Some((_, y)), None) | (None, Some((_, y))) => y,
            (None, None) => 0.0,
        }
    }

    /// Going from x = 0 to `limit`, the first x where the curve reaches `y`: from below for a
    /// positive limit, from above for a negative one. If it never does, the x where it comes nearest.
    pub(crate) fn first_reaching(&self, y: f64, limit: f64) -> f64 {
        let sign = limit.signum();
        let count = self.0.len();
        let outward = (0..count)
            .map(|index| self.0[if sign > 0.0 { index } else { count - 1 - index }])
            .filter(|point| point.0 * sign > 0.0 && point.0.abs() < limit.abs())
            .chain(std::iter::once_with(|| (limit, self.at(limit))));
        let mut last = (0.0, self.at(0.0));
        if last.1 * sign >= y * sign {
            return 0.0;
        }
        let mut nearest = last;
        for point in outward {
            if point.1 * sign >= y * sign {
                return last.0 + (point.0 - last.0) * (y - last.1) / (point.1 - last.1);
            }
            if point.1 * sign > nearest.1 * sign {
                nearest = point;
            }
            last = point;
        }
        nearest.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak() -> Curve {
        Curve(vec![(-10.0, -1.0), (10.0, 1.0), (20.0, 0.5)])
    }

    #[test]
    fn it_is_straight_between_points_and_flat_beyond_them() {
        assert_eq!(peak().at(15.0), 0.75);
        assert_eq!(peak().at(-50.0), -1.0);
        assert_eq!(peak().at(50.0), 0.5);
    }

    #[test]
    fn the_inverse_stops_at_the_first_crossing_the_peak_or_the_limit() {
        assert_eq!(peak().first_reaching(0.75, 30.0), 7.5);
        assert_eq!(peak().first_reaching(-0.5, -30.0), -5.0);
        assert_eq!(peak().first_reaching(2.0, 30.0), 10.0);
        assert_eq!(peak().first_reaching(2.0, 4.0), 4.0);
    }
}
