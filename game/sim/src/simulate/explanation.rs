//! Why a run went as it did: each one's order, knowledge and loss, and what held each trigger back.

use super::trace::TICKS_PER_SAMPLE;
use crate::{
    flight::Crash,
    frame::{AircraftFrame, Event, Fate, Frame},
    pilot::Goal,
    run::{RunContext, StoryProgress},
    stats::WeaponKind,
    world::{AircraftId, TICK, Team},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// A list of more enemies than this ends with a count.
const MOST_NAMED: usize = 6;

/// Each value that something has had, with the seconds into the run at which it took it.
#[derive(Clone, Debug, Default)]
struct History<T>(Vec<(f64, T)>);

impl<T: PartialEq> History<T> {
    fn note(&mut self, seconds: f64, value: T) {
        if self.0.last().is_none_or(|(_, last)| *last != value) {
            self.0.push((seconds, value));
        }
    }

    fn until(&self, seconds: f64) -> &[(f64, T)] {
        &self.0[..self.0.partition_point(|(since_s, _)| *since_s <= seconds.max(TICK))]
    }

    fn at(&self, seconds: f64) -> Option<&T> {
        self.until(seconds).last().map(|(_, value)| value)
    }
}

#[derive(Clone, Debug, Default)]
struct MemberHistory {
    node: Handle<Node>,
    name: String,
    team: Team,
    /// Its order, what it is doing and how it stands, in sentences.
    state: History<String>,
    last_hit: Option<(AircraftId, WeaponKind)>,
    loss: Option<(f64, String)>,
}

#[derive(Clone, Debug)]
struct TriggerHistory {
    node: Handle<Node>,
    conditions: Vec<(String, History<bool>)>,
    times_fired: History<u32>,
    fires_once: bool,
}

/// What is known of one run beyond its paths.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// In order of id.
    members: Vec<MemberHistory>,
    triggers: Vec<TriggerHistory>,
    /// The enemies that Blue, and Red, knows of.
    known: [History<Vec<AircraftId>>; 2],
}

impl Explanation {
    pub(super) fn new(run: &RunContext) -> Self {
        let members = run.seats.iter().map(|seat| MemberHistory {
            node: seat.node,
            name: seat.name.clone(),
            team: seat.team,
            ..Default::default()
        });
        let triggers = run.story.triggers.iter().map(|(node, trigger)| TriggerHistory {
            node: *node,
            conditions: (trigger.conditions.iter())
                .map(|condition| (run.story.condition_words(condition), History::default()))
                .collect(),
            times_fired: History::default(),
            fires_once: trigger.repeat == crate::story::Repeat::Once,
        });
        Self { members: members.collect(), triggers: triggers.collect(), known: Default::default() }
    }

    pub(super) fn record(&mut self, frame: &Frame, story: &StoryProgress, run: &RunContext) {
        let seconds = frame.tick as f64 * TICK;
        for ((trigger, progress), readings) in
            self.triggers.iter_mut().zip(&story.triggers).zip(&story.readings)
        {
            trigger.times_fired.note(seconds, progress.times);
            trigger
                .conditions
                .iter_mut()
                .zip(readings)
                .for_each(|((_, held), holds)| held.note(seconds, *holds));
        }
        for event in &frame.events {
            let (id, cause) = match *event {
                Event::Hit { shooter, victim, weapon, .. } => {
                    self.members[victim.0].last_hit = Some((shooter, weapon));
                    continue;
                }
                Event::Lost { aircraft, killer, .. } => {
                    (aircraft, self.cause_of_loss(aircraft, killer, frame, run))
                }
                Event::LeftArea { aircraft } => (aircraft, "it stayed outside the boundary too long".into()),
                _ => continue,
            };
            self.members[id.0].loss.get_or_insert((seconds, cause));
        }
        if frame.tick % TICKS_PER_SAMPLE == 1 {
            for (member, one) in self.members.iter_mut().zip(&frame.aircraft) {
                member.state.note(seconds, state_words(one, frame, story, run));
            }
            for (known, team) in self.known.iter_mut().zip([Team::Blue, Team::Red]) {
                let enemies = frame.aircraft.iter().filter(|one| one.team != team && one.is_known_to(team));
                known.note(seconds, enemies.map(|one| one.id).collect());
            }
        }
    }

    fn cause_of_loss(
        &self,
        id: AircraftId,
        killer: Option<AircraftId>,
        frame: &Frame,
        run: &RunContext,
    ) -> String {
        let own = &frame.aircraft[id.0];
        let place = own.state.position;
        match (own.score.fate, killer.map(|killer| &frame.aircraft[killer.0])) {
            (Fate::Collided, _) => "it hit another aircraft".into(),
            (Fate::Crashed, _) => match own.score.crash {
                Some(Crash::TooFast) => "it touched down too fast",
                Some(Crash::TooHard) => "it touched down too hard",
                Some(Crash::OffRunway) => "it touched down off the runway",
                Some(Crash::RolledOff) => "it rolled off the runway",
                Some(Crash::Contact) | None => "it hit the ground or an obstacle",
            }
            .into(),
            (_, Some(killer)) => {
                let hit = self.members[id.0].last_hit.filter(|(shooter, _)| *shooter == killer.id);
                let height = format!(", {:.0} m over the ground", run.ground.clearance_m(place));
                format!(
                    "{} hit it{} from {:.1} km away{}",
                    killer.name,
                    hit.map_or(String::new(), |(_, weapon)| format!(
                        " with a {}",
                        weapon.facts().shot.to_lowercase()
                    )),
                    (killer.state.position - place).norm() / 1000.0,
                    if own.is_surface() { "" } else { &height },
                )
            }
            (_, None) => "its damage was too much".into(),
        }
    }

    /// The node that the aircraft or unit of this id comes from.
    pub fn node_of(&self, id: usize) -> Option<Handle<Node>> {
        Some(self.members.get(id)?.node)
    }

    /// The ids of those who come from `node`.
    pub fn members_of(&self, node: Handle<Node>) -> impl Iterator<Item = usize> {
        (0..self.members.len()).filter(move |id| self.members[*id].node == node)
    }

    /// How things stand with the aircraft or unit of this id at a time, in sentences.
    pub fn member_at(&self, id: usize, seconds: f64) -> String {
        let member = &self.members[id];
        let state = member.state.at(seconds).map_or("", String::as_str);
        match &member.loss {
            Some((lost_s, cause)) if *lost_s <= seconds => {
                let last = member.state.at(lost_s - 2.0 * TICK).map_or("", String::as_str);
                format!("{} was lost at {lost_s:.0} s: {cause}. Just before: {last}", member.name)
            }
            Some((lost_s, cause)) => {
                format!("{}: {state} It will be lost at {lost_s:.0} s: {cause}.", member.name)
            }
            None => format!("{}: {state}", member.name),
        }
    }

    /// The enemies that the side of this id knows of at a time, as a sentence.
    pub fn knowledge_at(&self, id: usize, seconds: f64) -> String {
        let known = self.known[usize::from(self.members[id].team == Team::Red)]
            .at(seconds)
            .map_or(&[][..], Vec::as_slice);
        let names =
            Vec::from_iter(known.iter().take(MOST_NAMED).map(|id| &*self.members[id.0].name)).join(", ");
        match known.len() {
            0 => "Its side knows of no enemy.".into(),
            1..=MOST_NAMED => format!("Its side knows of {names}."),
            count => format!("Its side knows of {names} and {} more.", count - MOST_NAMED),
        }
    }

    /// Whether a trigger has fired by a time, and then how each of its conditions stands. The flag is on what holds it back.
    pub fn trigger_at(&self, node: Handle<Node>, seconds: f64) -> Vec<(String, bool)> {
        let Some(trigger) = self.triggers.iter().find(|trigger| trigger.node == node) else {
            return Vec::new();
        };
        let first_s = trigger.times_fired.0.iter().find(|(_, times)| *times > 0).map(|(since_s, _)| *since_s);
        let is_spent = trigger.fires_once && first_s.is_some_and(|first_s| first_s <= seconds);
        let verdict = match (first_s, trigger.times_fired.at(seconds)) {
            (Some(first_s), Some(1)) => format!("It fired at {first_s:.0} s."),
            (Some(first_s), Some(times @ 2..)) => {
                format!("It has fired {times} times, first at {first_s:.0} s.")
            }
            (Some(first_s), _) => format!("It has not fired yet. It will at {first_s:.0} s."),
            (None, _) => "It never fires in this run.".into(),
        };
        let conditions =
            trigger.conditions.iter().filter(|_| !is_spent).map(|(words, held)| match held.until(seconds) {
                [.., (since_s, true)] => (format!("True since {since_s:.0} s: {words}."), false),
                [.., _, (since_s, false)] => {
                    (format!("It waits until {words}, which was last true at {since_s:.0} s."), true)
                }
                _ => (format!("It waits until {words}, which has not been true yet."), true),
            });
        [(verdict, false)].into_iter().chain(conditions).collect()
    }
}

fn state_words(one: &AircraftFrame, frame: &Frame, story: &StoryProgress, run: &RunContext) -> String {
    if one.score.waiting {
        return "It has not come yet.".into();
    }
    if !one.score.in_the_fight() {
        return format!("It is out of the fight: {}.", one.standing());
    }
    let assignment = run.assignments.get(one.id.0).and_then(Option::as_ref);
    let group = |first: usize| run.seats.get(first).map_or("", |seat| run.story.name(seat.node));
    let order = story.groups.order_of(one.id.0).filter(|_| assignment.is_none_or(|own| !own.is_alone));
    let order = match (order, assignment.map(|own| &own.goal)) {
        (Some(order), _) => run.story.order_words(order),
        (_, Some(Goal::Attack(ids))) => format!("attack {}", group(ids.start)),
        (_, Some(Goal::Escort(ids))) => format!("escort {}", group(ids.start)),
        (_, Some(Goal::Land(_))) => "go home and land".into(),
        (_, Some(Goal::Withdraw)) => "withdraw, with nothing left to fire".into(),
        (_, Some(Goal::Follow(..) | Goal::Enter(_))) => "make for an objective".into(),
        (_, Some(Goal::Circle { .. } | Goal::Hold(_))) => "hold where it is".into(),
        (_, None) => "attack any enemy aircraft".into(),
    };
    let parts = [
        Some(format!("It is to {order}.")),
        one.thought.as_ref().map(|thought| format!("Now: {}.", thought.doing)),
        frame.target_of(one).map(|target| format!("Its target is {}.", target.name)),
        (one.health < 1.0).then(|| format!("It has {:.0}% of its health.", 100.0 * one.health)),
        one.is_hidden.then(|| "The enemy has not found it.".into()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}
