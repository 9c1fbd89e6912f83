//! The changes that the search may make to a mission, each with a first guess at its effect and a cost.

use super::estimate::Influence;
use crate::{
    maths::Portable,
    scene::{Alteration, balancing_of, present_value},
    scripts::Plane,
    simulate::Level,
    stats::Library,
    story::{Adjustment, LoadoutName, Override, PilotName, Seat, Skill, Spawn, Step, WeaponName},
    weapons::Loadout,
    world::Team,
};
use fyrox::{core::pool::Handle, scene::node::Node};
use std::mem::discriminant;
use strum::VariantArray;

/// A rack that never runs out counts as this many missiles.
const ENDLESS_MISSILES: u32 = 8;
/// A designer would sooner change the enemy than a friend, and a friend than the player's own flight.
const FRIEND_COST: f64 = 0.4;
const PLAYER_COST: f64 = 0.8;

/// One change that the search may make.
#[derive(Clone, Debug)]
pub struct Offer {
    pub alteration: Alteration,
    /// Such as "Interceptors: 4 → 3".
    pub words: String,
    pub influence: Influence,
}

/// What the search may do, and the names of the nodes whose locks or bounds keep it from doing more.
#[derive(Default)]
pub struct Offers {
    pub all: Vec<Offer>,
    pub held: Vec<String>,
}

/// A new value. `strength` is what it is guessed to add to the log of the odds of the side that it is about.
struct NewValue {
    adjustment: Adjustment,
    words: String,
    strength: f64,
    /// How large a change it is, from about 0 to 2.
    size: f64,
}

fn log_ratio(new: impl Into<f64>, old: impl Into<f64>) -> f64 {
    (new.into() / old.into()).logarithm()
}

/// Whole numbers round `old`, from 1 to `most`: each near one, and a few shares of it.
fn counts_near(old: u32, most: u32) -> Vec<u32> {
    let shares =
        [0.0, 0.25, 0.5, 0.75, 1.25, 1.5, 2.0, 3.0].map(|share| (share * f64::from(old)).round() as u32);
    let all = (old.saturating_sub(3)..=old.saturating_add(3)).chain(shares).map(|count| count.clamp(1, most));
    std::collections::BTreeSet::from_iter(all).into_iter().filter(|count| *count != old).collect()
}

/// Round times on each side of `old`, up to `most` seconds, each with the log of its ratio to that.
fn times_near(old: f32, shares: &[f32], most: f32) -> Vec<(f32, f64)> {
    let rounded = |seconds: f32| {
        if seconds < 100.0 { (seconds / 5.0).round() * 5.0 } else { (seconds / 10.0).round() * 10.0 }
    };
    let mut times =
        Vec::from_iter(shares.iter().map(|share| rounded(old.max(10.0) * share).clamp(5.0, most)));
    times.dedup();
    times.into_iter().filter(|new| *new != old).map(|new| (new, log_ratio(new + 5.0, old + 5.0))).collect()
}

fn sizes(old: u32, weight: f64) -> impl Iterator<Item = NewValue> {
    counts_near(old, 64).into_iter().map(move |count| NewValue {
        adjustment: Adjustment::Size { count },
        words: format!("{old} → {count}"),
        strength: weight * log_ratio(count, old),
        size: log_ratio(count, old).abs(),
    })
}

fn skills(
    old: (Skill, String),
    weight: f64,
    with: fn(Skill) -> Adjustment,
) -> impl Iterator<Item = NewValue> {
    Skill::VARIANTS.iter().filter(move |skill| **skill != old.0).map(move |skill| {
        let steps = f64::from(*skill as i32 - old.0 as i32);
        let words = format!("{} → {}", old.1, skill.word());
        NewValue { adjustment: with(*skill), words, strength: weight * steps, size: 0.4 * steps.abs() }
    })
}

fn loadouts(seat: &Seat, library: &Library) -> Vec<NewValue> {
    let Ok(stats) = library.aircraft(&seat.aircraft) else { return Vec::new() };
    // An enemy with other weapons must still be able to attack what it did.
    let uses = |name: &str| {
        let stores = Loadout::carrying(stats, stats.loadout(name).unwrap_or_default(), library).stores;
        [false, true].map(|surface| stores.iter().any(|store| store.is_for(surface)))
    };
    let spelt = |name: &str| if name.is_empty() { "usual".to_owned() } else { name.into() };
    let names = stats.loadout_names().cloned().chain(stats.missiles.as_ref().map(|_| String::new()));
    let old = &seat.loadout_name;
    let value = |name: String| NewValue {
        words: format!("loadout {} → {}", spelt(old), spelt(&name)),
        adjustment: Adjustment::Loadout { loadout: LoadoutName(name) },
        strength: 0.0,
        size: 0.6,
    };
    names.filter(|name| !name.eq_ignore_ascii_case(old) && uses(name) == uses(old)).map(value).collect()
}

/// Other numbers of missiles on a rack, and of flares.
fn stores(seat: &Seat, loadout: &Loadout) -> Vec<NewValue> {
    let value = |change, (noun, old): (&str, String), [count, was]: [u32; 2], weight: f64| NewValue {
        adjustment: Adjustment::Override { change },
        words: format!("{noun} {old} → {count}"),
        strength: weight * log_ratio(count + 1, was + 1),
        size: 0.4 + 0.3 * log_ratio(count + 1, was + 1).abs(),
    };
    let missiles = loadout.missiles.iter().flat_map(|rack| {
        let counts = [0, 1, 2, 3, 4, 6, 8, 12].into_iter().filter(move |count| match rack.count {
            0 => *count < ENDLESS_MISSILES,
            old => *count != old,
        });
        // A unit with none left would be a different kind of thing.
        counts.filter(|count| *count > 0 || loadout.gun.is_some()).map(move |count| {
            let change = Override::Missiles { weapon: WeaponName(rack.weapon.clone()), count };
            let (old, was) = match rack.count {
                0 => ("endless".into(), ENDLESS_MISSILES),
                old => (old.to_string(), old),
            };
            value(change, ("missiles", old), [count, was], 0.4)
        })
    });
    let flares = loadout.flares.iter().filter(|_| !seat.surface).flat_map(|rack| {
        let counts = [0, 1, 2, 3, 4, 6, 9, 12, 20].into_iter().filter(|count| *count != rack.count);
        counts.map(|count| {
            value(Override::Flares { count }, ("flares", rack.count.to_string()), [count, rack.count], 0.25)
        })
    });
    missiles.chain(flares).collect()
}

/// For the group whose `seats` these are.
fn of_group(seats: &[Seat], level: &Level, library: &Library) -> Vec<NewValue> {
    let (seat, node) = (&seats[0], &level.scene.graph[seats[0].node]);
    let Ok(loadout) = seat.loadout(library) else { return Vec::new() };
    let mind = library.pilot(&seat.pilot).ok().map(|pilot| &pilot.mind).filter(|_| !seat.surface);
    let fights = (loadout.weapons().count() > 0 || loadout.rams) && mind.is_none_or(|mind| mind.fights());
    if !fights && !level.story.watched_groups().contains(&seat.node) {
        return Vec::new();
    }
    let count = seats.iter().filter(|own| own.wave == 0).count() as u32;
    let weight = if !fights {
        0.3
    } else if seat.surface {
        0.45
    } else {
        1.0
    };
    let mut values = Vec::from_iter(sizes(count, 2.2 * weight));
    // Alone in the player's flight, the pilot is only the autopilot.
    let flown = mind.and_then(Skill::of).filter(|_| !seat.player || count > 1);
    let by_pilot = |skill: Skill| Adjustment::Pilot { pilot: PilotName(skill.word()) };
    values
        .extend(flown.into_iter().flat_map(|old| skills((old, seat.pilot.clone()), 1.5 * weight, by_pilot)));
    if fights && seat.surface {
        values.extend(skills((seat.crew, seat.crew.word()), 0.5, |skill| Adjustment::Crew { skill }));
    }
    if fights {
        values.extend(loadouts(seat, library).into_iter().filter(|_| node.has_script::<Spawn>()));
        values.extend(stores(seat, &loadout));
    }
    let waves = level.story.groups.iter().find(|group| group.node == seat.node).map(|group| group.waves);
    // More waves of what stands on the ground would appear out of nothing.
    if let Some(waves) = waves.filter(|waves| {
        !seat.player && waves.replaces && (waves.count > 1 || (fights && !seat.surface && !seat.parked))
    }) {
        values.extend(counts_near(waves.count, 20).into_iter().map(|count| NewValue {
            adjustment: Adjustment::Waves { count },
            words: format!("{} → {count} {}", waves.count, if count == 1 { "wave" } else { "waves" }),
            strength: 1.5 * weight * log_ratio(count, waves.count),
            size: 0.2 + log_ratio(count, waves.count).abs(),
        }));
        let gaps =
            times_near(waves.gap_s, &[0.25, 0.5, 2.0, 4.0], 3600.0).into_iter().filter(|_| waves.count > 1);
        values.extend(gaps.map(|(seconds, ratio)| NewValue {
            adjustment: Adjustment::Delay { seconds },
            words: format!("gap {} → {seconds} s", waves.gap_s),
            strength: -0.2 * ratio,
            size: 0.3 * ratio.abs(),
        }));
    }
    values
        .retain(|value| !node.has_script::<Plane>() || matches!(value.adjustment, Adjustment::Pilot { .. }));
    values
}

/// Each node that has something to change, with the side that its values strengthen, and what it costs to touch.
fn all_values(level: &Level, library: &Library) -> Vec<(Handle<Node>, Team, f64, Vec<NewValue>)> {
    let (seats, story) = (level.seats(), &level.story);
    let groups = seats.chunk_by(|one, other| one.node == other.node).map(|group| {
        let cost = match &group[0] {
            seat if seat.player => PLAYER_COST,
            seat => f64::from(seat.team == Team::Blue) * FRIEND_COST,
        };
        (group[0].node, group[0].team, cost, of_group(group, level, library))
    });
    let delays = story.triggers.iter().filter_map(|(node, trigger)| {
        let old = *trigger.clone().delay_s_mut()?;
        let team = trigger.actions.iter().find_map(|step| match step {
            Step::Spawn { group } => Some(seats.iter().find(|seat| seat.node == group.0)?.team),
            _ => None,
        })?;
        let times = times_near(old, &[0.25, 0.5, 0.75, 1.33, 2.0, 3.0, 5.0], 86_400.0);
        let values = times.into_iter().map(|(seconds, ratio)| NewValue {
            adjustment: Adjustment::Delay { seconds },
            words: format!("delay {old} → {seconds} s"),
            strength: -0.6 * ratio,
            size: 0.4 * ratio.abs(),
        });
        Some((*node, team, 0.0, values.collect()))
    });
    let limited = story.objectives.iter().filter(|(_, own)| !own.optional && own.time_limit_s > 0.0);
    let limits = limited.map(|(node, objective)| {
        let old = objective.time_limit_s;
        let times = times_near(old, &[0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.15, 1.3, 1.5, 2.0], 86_400.0);
        let values = times.into_iter().map(|(seconds, ratio)| NewValue {
            adjustment: Adjustment::TimeLimit { seconds },
            words: format!("time limit {old} → {seconds} s"),
            strength: 1.5 * ratio,
            size: ratio.abs(),
        });
        (*node, if objective.is_passive() { Team::Red } else { Team::Blue }, 0.0, values.collect())
    });
    groups.chain(delays).chain(limits).collect()
}

/// Whether two adjustments set the same value.
fn are_alike(one: &Adjustment, other: &Adjustment) -> bool {
    match (one, other) {
        (Adjustment::Override { change: one }, Adjustment::Override { change: other }) => {
            discriminant(one) == discriminant(other)
        }
        _ => discriminant(one) == discriminant(other),
    }
}

impl Offers {
    pub fn of(level: &Level, library: &Library) -> Self {
        let (mut offers, mut value) = (Self::default(), 0);
        for (group, (handle, team, cost, mut values)) in all_values(level, library).into_iter().enumerate() {
            let node = &level.scene.graph[handle];
            let Some(balancing) = balancing_of(node) else { continue };
            values.retain(|own| match &own.adjustment {
                Adjustment::Pilot { pilot } => library.pilot(&pilot.0).is_ok(),
                other => present_value(node, other).is_some(),
            });
            let (count, skill_of) = (values.len(), |name: &str| Skill::of(&library.pilot(name).ok()?.mind));
            values.retain(|own| {
                !balancing.locked
                    && balancing.bounds.iter().all(|bound| bound.allows(&own.adjustment, skill_of))
            });
            offers.held.extend((values.len() < count).then(|| node.name().to_owned()));
            for alike in values.chunk_by(|one, other| are_alike(&one.adjustment, &other.adjustment)) {
                offers.all.extend(alike.iter().map(|own| Offer {
                    alteration: Alteration { node: handle, adjustment: own.adjustment.clone() },
                    words: format!("{}: {}", node.name(), own.words),
                    influence: Influence {
                        value,
                        group,
                        expected: if team == Team::Blue { own.strength } else { -own.strength },
                        doubt: if own.strength == 0.0 { 1.0 } else { 0.1 + 0.35 * own.strength.abs() },
                        cost: 1.0 + cost + own.size,
                    },
                }));
                value += 1;
            }
        }
        offers
    }
}
