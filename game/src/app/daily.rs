//! The mission of the day.

use boresight_sim::generate::MissionKind;
use std::time::{SystemTime, UNIX_EPOCH};
use strum::VariantArray;

const DAY_S: u64 = 86_400;

/// It goes by the date in UTC, so it is the same all over the world.
#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    /// "2027-01-02"
    pub date: String,
    pub kind: MissionKind,
    /// The date's digits.
    pub seed: u64,
}

impl Daily {
    pub fn at(time: SystemTime) -> Self {
        let time = time.max(UNIX_EPOCH);
        let days = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / DAY_S;
        let date = String::from_iter(humantime::format_rfc3339(time).to_string().chars().take(10));
        let kinds = MissionKind::VARIANTS;
        Self {
            kind: kinds[days as usize % kinds.len()],
            seed: date.replace('-', "").parse().unwrap_or(days),
            date,
        }
    }

    pub fn today() -> Self {
        Self::at(SystemTime::now())
    }

    /// What its wins are kept under. No file can have this name.
    pub fn name(&self) -> String {
        format!("daily/{}", self.date)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_lasts_from_midnight_to_midnight_and_the_next_is_of_another_kind() {
        let [first, last, next] = ["2027-01-02T00:00:00Z", "2027-01-02T23:59:59Z", "2027-01-03T00:00:00Z"]
            .map(|time| Daily::at(humantime::parse_rfc3339(time).unwrap()));
        assert!(
            first == last && first.seed == 20_270_102 && next.seed == 20_270_103 && next.kind != first.kind
        );
    }
}
