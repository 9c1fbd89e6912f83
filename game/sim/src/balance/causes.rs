//! What went wrong in the runs that were not won, counted and put in words.

use crate::{
    frame::{Fate, Outcome},
    simulate::{Killer, Loss, RunReport},
};
use serde::Serialize;
use std::collections::BTreeMap;

/// One thing that went wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cause {
    pub words: String,
    /// How many of the runs that were not won had it.
    pub runs: usize,
    pub first_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mishap {
    OutOfTime {
        objective: String,
    },
    /// The simulation gave up.
    Undecided,
    /// With no killer, `verb` is what the group did itself.
    Lost {
        group: String,
        verb: &'static str,
        killer: Option<Killer>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
struct MishapCount {
    runs: usize,
    seeds: [u64; 2],
    /// How many were lost at each place, and the sum of their heights in metres.
    places: BTreeMap<String, (usize, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Causes(BTreeMap<Mishap, MishapCount>);

impl Mishap {
    fn of(loss: &Loss) -> Self {
        let verb = match loss.fate {
            Fate::ShotDown if loss.surface => "destroyed",
            Fate::ShotDown => "shot down",
            Fate::Crashed => "crashed",
            Fate::Collided => "collided with another aircraft",
            Fate::Flying | Fate::Landed => "left the area",
        };
        Self::Lost { group: loss.group.clone(), verb, killer: loss.killer.clone() }
    }

    fn words(&self, count: &MishapCount) -> String {
        let (group, verb, killer) = match self {
            Self::OutOfTime { objective } => return format!("Time ran out for “{objective}”"),
            Self::Undecided => return "It was still undecided at the mission's timeout".into(),
            Self::Lost { group, verb, killer } => (group, verb, killer),
        };
        let total: usize = count.places.values().map(|(lost, _)| lost).sum();
        let place =
            count.places.iter().max_by_key(|(_, (lost, _))| *lost).map(|(place, (lost, heights_m))| {
                let often = match () {
                    _ if *lost == total => " ",
                    _ if 2 * lost > total => ", mostly ",
                    _ => ", most often ",
                };
                let height_m = (heights_m / *lost as f64 / 50.0).round() * 50.0;
                let height = if height_m > 0.0 { format!(", about {height_m} m up") } else { String::new() };
                format!("{often}{place}{height}")
            });
        match (killer, place.unwrap_or_default()) {
            (Some(Killer { group: by, weapon }), place) => {
                format!("{by} {verb} {total} of {group} with {weapon}{place}")
            }
            (None, place) => format!("{total} of {group} {verb}{place}"),
        }
    }
}

impl Causes {
    pub fn add(&mut self, run: &RunReport) {
        if run.verdict.outcome == Outcome::Success {
            return;
        }
        for objective in run.out_of_time.iter().cloned() {
            self.count(Mishap::OutOfTime { objective }, run.seed);
        }
        if run.verdict.outcome == Outcome::Timeout {
            self.count(Mishap::Undecided, run.seed);
        }
        for loss in &run.losses {
            let (lost, heights_m) =
                self.count(Mishap::of(loss), run.seed).places.entry(loss.place.clone()).or_default();
            (*lost, *heights_m) = (*lost + 1, *heights_m + loss.height_m);
        }
    }

    /// A run counts once, however often it had the mishap.
    fn count(&mut self, mishap: Mishap, seed: u64) -> &mut MishapCount {
        let count = self.0.entry(mishap).or_default();
        let [first, last] = count.seeds;
        if count.runs == 0 || last != seed {
            (count.seeds, count.runs) = ([if count.runs == 0 { seed } else { first }, seed], count.runs + 1);
        }
        count
    }

    pub fn commonest_first(&self) -> Vec<Cause> {
        let mut causes = Vec::from_iter(self.0.iter().map(|(mishap, count)| Cause {
            words: mishap.words(count),
            runs: count.runs,
            first_seed: count.seeds[0],
        }));
        causes.sort_by_key(|cause| std::cmp::Reverse(cause.runs));
        causes
    }
}
