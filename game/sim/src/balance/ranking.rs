//! Ranks the enemy's groups by how much easier the mission is without each.

use super::{Comparison, Tally};
use crate::{
    files::Faults,
    simulate::{Batch, Level, Pool, Setup},
    stats::Library,
    story::Seat,
    world::Team,
};
use fyrox::{core::pool::Handle, scene::node::Node};
use serde::Serialize;
use std::{
    fmt,
    sync::{Arc, atomic::AtomicBool},
};

/// How the mission goes without one group. Shown, it is a sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GroupWeight {
    pub group: String,
    #[serde(skip)]
    pub node: Handle<Node>,
    /// The share of the same seeds that is won with the group, and without it.
    pub rate_with: f64,
    pub rate_without: f64,
    pub is_more_than_noise: bool,
}

impl fmt::Display for GroupWeight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [with, without] = [self.rate_with, self.rate_without].map(|rate| (100.0 * rate).round());
        let doubt = if self.is_more_than_noise || with == without { "" } else { ", which could be noise" };
        write!(f, "Without {}: {with}% → {without}% ({:+} points{doubt})", self.group, without - with)
    }
}

/// Red's aircraft, and those of its surface groups that have a weapon or a radar.
fn enemy_groups(level: &Level, library: &Library) -> Vec<(Handle<Node>, String)> {
    let is_a_threat = |seat: &Seat| {
        let is_armed = |own: crate::weapons::Loadout| own.weapons().count() > 0 || own.senses.radar.is_some();
        seat.team == Team::Red && (!seat.surface || seat.loadout(library).is_ok_and(is_armed))
    };
    let seats = level.seats();
    let leaders = seats.chunk_by(|one, other| one.node == other.node).map(|group| &group[0]);
    leaders
        .filter(|seat| is_a_threat(seat))
        .map(|seat| (seat.node, level.story.name(seat.node).into()))
        .collect()
}

/// Flies `batch` again without each enemy group, and gives the weightiest first. `whole` is its own tally.
/// `progress` hears the runs flown and the runs in all. A group that `stop` cuts short is left out.
pub fn rank_enemies(
    pool: &Pool,
    (batch, whole): (&Batch, &Tally),
    stop: &Arc<AtomicBool>,
    mut progress: impl FnMut(u64, u64),
) -> Result<Vec<GroupWeight>, Faults> {
    let groups = pool.look_at(batch, enemy_groups)?;
    let (mut ranking, mut done, total) = (Vec::new(), 0, batch.runs * groups.len() as u64);
    for (node, group) in groups {
        let (setup, mut tally) = (Setup { left_out: Some(node), ..batch.setup.clone() }, Tally::default());
        pool.fly(&Batch { setup, ..batch.clone() }, stop, |run| {
            tally.add(&run);
            done += 1;
            progress(done, total);
        })?;
        if (tally.runs().len() as u64) < batch.runs {
            break;
        }
        ranking.push(GroupWeight {
            group,
            node,
            rate_with: whole.rate()[0],
            rate_without: tally.rate()[0],
            is_more_than_noise: Comparison::new(whole, &tally).is_more_than_noise(),
        });
    }
    ranking.sort_by(|one, other| other.rate_without.total_cmp(&one.rate_without));
    Ok(ranking)
}
