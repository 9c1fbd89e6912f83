//! Finds what a campaign's missions expect of each other and do not get.

use super::reachable::raised;
use crate::{
    files::{Fault, fault_at, suggest},
    stats::{Campaign, Library},
    story::{Condition, Story},
};
use std::{collections::BTreeSet, path::Path, sync::Arc};

/// The flags and counters that a mission with this `story` can set for later ones.
pub fn flags_handed_on(story: &Story) -> impl Iterator<Item = &str> {
    story.steps().filter_map(|(_, step)| raised(step)).filter(|name| Campaign::carries(name))
}

/// The faults of the campaign whose file has this `path` and `text`. `stories` are those of its missions, in order.
pub fn inspect_campaign(
    campaign: &Campaign,
    (path, text): (&Path, &str),
    stories: &[Arc<Story>],
    library: &Library,
) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (index, unlock) in campaign.unlocks.iter().enumerate() {
        let lack = match library.aircraft(&unlock.aircraft) {
            Ok(stats) => stats
                .loadout(&unlock.loadout)
                .err()
                .map(|cause| ("loadout", format!("`{}` has {cause}", unlock.aircraft))),
            Err(cause) => Some(("aircraft", cause)),
        };
        faults.extend(
            lack.map(|(field, cause)| fault_at(path, text, &format!("unlocks.{index}.{field}"), cause)),
        );
    }
    let mut set = BTreeSet::new();
    for (index, (mission, story)) in campaign.missions.iter().zip(stories).enumerate() {
        let mut expect = |field: String, flag: &str, set: &BTreeSet<&str>| {
            if !set.contains(flag) {
                let hint = if set.is_empty() {
                    String::new()
                } else {
                    format!("; {}", suggest(flag, set.iter().copied()))
                };
                let cause = format!("`{mission}` depends on `{flag}`, which no mission before it sets{hint}");
                faults.push(fault_at(path, text, &field, cause).into_warning());
            }
        };
        for (index, branch) in
            campaign.branches.iter().enumerate().filter(|(_, branch)| branch.mission == *mission)
        {
            expect(format!("branches.{index}.flag"), branch.flag.trim(), &set);
        }
        set.extend(flags_handed_on(story));
        for (_, condition) in story.conditions() {
            if let Condition::Flag { name } | Condition::Counter { name, .. } = condition
                && Campaign::carries(name)
            {
                expect(format!("missions.{index}"), name.trim(), &set);
            }
        }
    }
    faults
}
