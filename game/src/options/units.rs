use serde::{Deserialize, Serialize};

const FOOT_M: f64 = 0.3048;
const NAUTICAL_MILE_M: f64 = 1852.0;

/// How the HUD writes its numbers.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum_macros::Display, strum_macros::VariantArray,
)]
pub enum Units {
    Metric,
    Aviation,
}

impl Units {
    pub fn speed(self, mps: f64) -> (f64, &'static str) {
        match self {
            Self::Metric => (mps * 3.6, "km/h"),
            Self::Aviation => (mps * 3600.0 / NAUTICAL_MILE_M, "kt"),
        }
    }

    pub fn height(self, metres: f64) -> (f64, &'static str) {
        match self {
            Self::Metric => (metres, "m"),
            Self::Aviation => (metres / FOOT_M, "ft"),
        }
    }

    /// A distance with its unit, which is the small one for what is near.
    pub fn range(self, metres: f64) -> String {
        let (far_m, far) = match self {
            Self::Metric => (1000.0, "km"),
            Self::Aviation => (NAUTICAL_MILE_M, "nm"),
        };
        match self.height(metres) {
            (length, unit) if metres < 995.0 => format!("{:.0} {unit}", (length / 10.0).round() * 10.0),
            _ => format!("{:.1} {far}", metres / far_m),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Units::{Aviation, Metric};

    #[test]
    fn aviation_units_are_knots_feet_and_nautical_miles() {
        assert!(
            (Aviation.speed(100.0).0 - 194.384).abs() < 1e-3
                && (Aviation.height(1000.0).0 - 3280.84).abs() < 1e-2
        );
        assert_eq!(
            [Aviation.range(3704.0), Aviation.range(304.8), Metric.range(3704.0)],
            ["2.0 nm", "1000 ft", "3.7 km"]
        );
    }
}
