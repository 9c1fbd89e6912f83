//! Whether a flight did what it was told, by where it went and what it hit.

use crate::{
    frame::{AircraftFrame, Frame, TimelineEntry},
    generate::{Errand, OrdinaryMission},
    world::{
        TICK,
        geometry::{Vec3, distance_to_stretch},
    },
};

/// The leader passes within this distance of each waypoint, and holds within this distance of where it began.
const WAYPOINT_M: f64 = 500.0;
const HOLD_M: f64 = 7000.0;
/// A patrol stays in its zone, and an escort within its range, for this long without a break.
const STAYING_S: f64 = 120.0;

/// What has been seen of one order.
#[derive(Clone, Debug, Default)]
struct Evidence {
    from: Option<Vec3>,
    waypoints_passed: usize,
    /// When it was last seen out of place.
    astray_s: f64,
    has_strayed: bool,
    /// Once the order is over, what was wrong with it.
    verdict: Option<Result<(), String>>,
}

pub struct Judge<'a> {
    errands: &'a [Errand],
    evidence: Vec<Evidence>,
    was_at: Option<Vec3>,
}

fn named<'a>(frame: &'a Frame, group: &'a str) -> impl Iterator<Item = &'a AircraftFrame> + Clone {
    frame.aircraft.iter().filter(move |one| one.name.starts_with(group))
}

impl<'a> Judge<'a> {
    pub fn new(errands: &'a [Errand]) -> Self {
        Self { errands, evidence: vec![Evidence::default(); errands.len()], was_at: None }
    }

    /// Takes in a frame, and says whether there is more to see.
    pub fn look(&mut self, frame: &Frame, timeline: &[TimelineEntry]) -> bool {
        // The flight says when it takes up each order, and when it has none left.
        let begun = timeline.iter().filter(|entry| entry.name == OrdinaryMission::FLIGHT).count();
        let mut flight = named(frame, OrdinaryMission::FLIGHT).filter(|one| one.score.in_the_fight());
        let Some(position) = flight.clone().next().map(|leader| leader.state.position) else { return false };
        let (stretch, seconds) =
            ([self.was_at.replace(position).unwrap_or(position), position], frame.tick as f64 * TICK);
        let Some((index, evidence)) =
            self.evidence.iter_mut().enumerate().find(|(_, evidence)| evidence.verdict.is_none())
        else {
            return false;
        };
        let is_in_place = match &self.errands[index] {
            Errand::Route(places) => {
                let is_near = places
                    .get(evidence.waypoints_passed)
                    .is_some_and(|place| distance_to_stretch(*place, stretch) < WAYPOINT_M);
                evidence.waypoints_passed += usize::from(is_near);
                false
            }
            Errand::Hold => {
                evidence.has_strayed |=
                    (position - *evidence.from.get_or_insert(position)).xz().norm() > HOLD_M;
                false
            }
            Errand::Patrol { centre, radius_m } => flight.all(|one| {
                (one.state.position - centre).xz().norm() < *radius_m
                    && one.state.systems.wheels_touching() == 0
            }),
            Errand::Escort { ward, range_m } => {
                named(frame, ward).find(|ward| ward.score.in_the_fight()).is_some_and(|ward| {
                    flight.all(|one| {
                        (one.state.position - ward.state.position).norm() < *range_m
                            && one.state.systems.wheels_touching() == 0
                    })
                })
            }
            Errand::Attack(..) | Errand::Land => false,
        };
        if !is_in_place || evidence.astray_s == 0.0 {
            evidence.astray_s = seconds;
        }
        if seconds - evidence.astray_s > STAYING_S {
            evidence.verdict = Some(Ok(()));
        } else if begun > index + 1 {
            evidence.verdict = Some(verdict(&self.errands[index], evidence, frame));
        }
        true
    }

    /// A line for each order that was not carried out.
    pub fn failures(&self) -> Vec<String> {
        let failure = |(number, (errand, evidence)): (u32, (&Errand, &Evidence))| {
            let cause = evidence.verdict.clone().unwrap_or(Err("was not finished".into())).err()?;
            Some(format!("order {number}, {}, {cause}", <&str>::from(errand)))
        };
        (1..).zip(self.errands.iter().zip(&self.evidence)).filter_map(failure).collect()
    }
}

/// Of an order that the flight has just left.
fn verdict(errand: &Errand, evidence: &Evidence, frame: &Frame) -> Result<(), String> {
    let cause = match errand {
        Errand::Route(places) if evidence.waypoints_passed < places.len() => {
            format!("missed waypoint {}", evidence.waypoints_passed + 1)
        }
        Errand::Hold if evidence.has_strayed => "wandered off".into(),
        Errand::Attack(group, true) if named(frame, group).any(|one| !one.score.is_lost()) => {
            "left a target standing".into()
        }
        Errand::Attack(group, false)
            if named(frame, group).all(|one| one.health == 1.0 && !one.score.is_lost()) =>
        {
            "hit nothing".into()
        }
        Errand::Land
            if named(frame, OrdinaryMission::FLIGHT)
                .all(|one| one.score.touchdown.is_none() || one.score.fate.is_wreck()) =>
        {
            "got nobody down".into()
        }
        Errand::Patrol { .. } | Errand::Escort { .. } => "was given up".into(),
        _ => return Ok(()),
    };
    Err(cause)
}
