//! What wingmen and controllers call by themselves: contacts, launches, kills and fuel. One shows at a time.

use super::{Hud, at};
use crate::view::{
    canvas::{Picture, text_width},
    palette::{CAUTION, DANGER, HUD, PANEL, TEXT},
    text::bearing,
};
use boresight_sim::{
    frame::{AircraftFrame, Event, Fate, Frame, LOW_FUEL},
    stats::WeaponKind,
    weapons::ShotId,
    world::{
        TICK,
        geometry::{Vec3, heading_deg},
    },
};
use fyrox_ui::HorizontalAlignment::Center;

/// A call shows for at least and at most this long, and is dropped if it has waited for the second.
const SHOWN_S: (f64, f64) = (2.5, 5.0);
/// An enemy that was known this lately is no news.
const FORGOTTEN_S: f64 = 40.0;
/// Enemies this near to each other are one contact.
const TOGETHER_M: f64 = 3500.0;
/// A contact this far above or below is high or low.
const LEVEL_M: f64 = 600.0;
const CONTROL: &str = "Control";

/// From the least to the most pressing.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
enum Urgency {
    Launch,
    Kill,
    Contact,
    Trouble,
    Threat,
}

#[derive(Clone, Debug)]
struct Callout {
    urgency: Urgency,
    words: String,
    /// It is written in the player's units, after the words.
    range_m: Option<f64>,
    since_s: f64,
}

#[derive(Default)]
pub struct Callouts {
    shown: Option<Callout>,
    waiting: Vec<Callout>,
    /// For each id, when the player's side last knew of it, and whether its fuel was low.
    known: Vec<(Option<f64>, bool)>,
    chaser: Option<ShotId>,
}

/// The hour at which `place` lies, with `own` nose at 12.
pub(super) fn hour_of(place: Vec3, own: &AircraftFrame) -> u32 {
    let right_deg = heading_deg(place - own.state.position) - heading_deg(own.state.nose());
    ((right_deg.rem_euclid(360.0) / 30.0).round() as u32 + 11) % 12 + 1
}

type Said = (Urgency, String, Option<f64>);

fn of_event(event: &Event, frame: &Frame, own: &AircraftFrame) -> Option<Said> {
    let is_wingman = |one: &&AircraftFrame| one.id != own.id && one.leader == Some(own.id);
    let (urgency, words) = match *event {
        Event::Fired { shooter, weapon, .. } => {
            let words = match weapon {
                WeaponKind::Missile => "Missile away.",
                WeaponKind::Bomb => "Bombs gone.",
                _ => return None,
            };
            (
                Urgency::Launch,
                format!("{}: {words}", Some(&frame.aircraft[shooter.0]).filter(is_wingman)?.name),
            )
        }
        Event::Lost { aircraft, killer, fate, .. } => match &frame.aircraft[aircraft.0] {
            lost if lost.id == own.id => return None,
            lost if lost.team == own.team => {
                (Urgency::Trouble, format!("{CONTROL}: We have lost {}.", lost.name))
            }
            lost => {
                let killer =
                    frame.aircraft.get(killer?.0).filter(|_| fate == Fate::ShotDown).filter(is_wingman)?;
                (
                    Urgency::Kill,
                    format!(
                        "{}: {}",
                        killer.name,
                        if lost.is_surface() { "Target destroyed." } else { "Splash one." }
                    ),
                )
            }
        },
        _ => return None,
    };
    Some((urgency, words, None))
}

impl Callouts {
    /// Takes in one tick, and says whether a new call shows.
    pub fn hear(&mut self, frame: &Frame) -> bool {
        let Some(own) = frame.player().filter(|own| own.score.in_the_fight() && frame.verdict.is_none())
        else {
            self.shown = None;
            return false;
        };
        let now = frame.tick as f64 * TICK;
        self.known.resize(frame.aircraft.len(), (None, false));
        let mut said = Vec::from_iter(frame.events.iter().filter_map(|event| of_event(event, frame, own)));
        said.extend(
            [self.contact(frame, own, now), self.threat(frame, own), self.fuel(frame, own)]
                .into_iter()
                .flatten(),
        );
        for (urgency, words, range_m) in said {
            if self.shown.iter().chain(&self.waiting).all(|other| other.words != words) {
                self.waiting.push(Callout { urgency, words, range_m, since_s: now });
            }
        }
        self.take_turns(now)
    }

    fn take_turns(&mut self, now: f64) -> bool {
        self.waiting.retain(|callout| now - callout.since_s < SHOWN_S.1);
        self.shown.take_if(|shown| now - shown.since_s > SHOWN_S.1);
        self.waiting.sort_by_key(|callout| std::cmp::Reverse(callout.urgency));
        let is_due = self.waiting.first().is_some_and(|next| {
            self.shown
                .as_ref()
                .is_none_or(|shown| now - shown.since_s > SHOWN_S.0 || next.urgency == Urgency::Threat)
        });
        if is_due {
            self.shown = Some(Callout { since_s: now, ..self.waiting.remove(0) });
        }
        is_due
    }

    /// The nearest enemies in the air that are new to the player's side.
    fn contact(&mut self, frame: &Frame, own: &AircraftFrame, now: f64) -> Option<Said> {
        let is_flying = |one: &&AircraftFrame| {
            one.team != own.team && !one.is_surface() && one.state.systems.wheels_touching() == 0
        };
        let enemies = || frame.aircraft.iter().filter(is_flying).filter(|one| one.score.in_the_fight());
        let seen = || enemies().filter(|one| one.is_known_to(own.team));
        let is_new =
            |one: &&AircraftFrame| self.known[one.id.0].0.is_none_or(|when| now - when > FORGOTTEN_S);
        let offset = |one: &AircraftFrame| one.state.position - own.state.position;
        let nearest = seen().filter(is_new).min_by_key(|one| offset(one).norm() as u64);
        let is_with = |one: &&AircraftFrame| {
            nearest.is_some_and(|nearest| (offset(one) - offset(nearest)).norm() < TOGETHER_M)
        };
        // Its companions are often found a moment later, and would each be called.
        let told = Vec::from_iter(seen().filter(|one| !is_new(one)).chain(enemies().filter(is_with)));
        told.into_iter().for_each(|one| self.known[one.id.0].0 = Some(now));

        let (count, offset) = (seen().filter(is_with).count(), offset(nearest?));
        let level = if offset.y.abs() < LEVEL_M {
            ""
        } else if offset.y > 0.0 {
            " high,"
        } else {
            " low,"
        };
        let bandits = if count == 1 { "Bandit".into() } else { format!("{count} bandits") };
        Some((
            Urgency::Contact,
            format!("{CONTROL}: {bandits},{level} bearing {},", bearing(heading_deg(offset))),
            Some(offset.norm()),
        ))
    }

    fn threat(&mut self, frame: &Frame, own: &AircraftFrame) -> Option<Said> {
        let missile = frame.missiles_chasing(own.id).max_by_key(|shot| shot.id)?;
        (self.chaser.replace(missile.id) != Some(missile.id)).then_some(())?;
        let wingman = frame
            .aircraft
            .iter()
            .find(|one| one.id != own.id && one.leader == Some(own.id) && one.score.in_the_fight());
        let speaker = wingman.map_or(CONTROL, |wingman| &wingman.name);
        Some((
            Urgency::Threat,
            format!("{speaker}: Missile, your {} o'clock! Break!", hour_of(missile.position, own)),
            None,
        ))
    }

    fn fuel(&mut self, frame: &Frame, own: &AircraftFrame) -> Option<Said> {
        let mut flight = frame
            .aircraft
            .iter()
            .filter(|one| one.score.in_the_fight() && (one.id == own.id || one.leader == Some(own.id)));
        let low = flight.find(|one| {
            let is_low = one.instruments.fuel.is_some_and(|left| left < LOW_FUEL);
            !std::mem::replace(&mut self.known[one.id.0].1, is_low) && is_low
        })?;
        let words = if low.id == own.id {
            format!("{CONTROL}: Check your fuel.")
        } else {
            format!("{}: Low on fuel.", low.name)
        };
        Some((Urgency::Trouble, words, None))
    }

    /// Under the sight, as a subtitle.
    pub fn draw(&self, hud: &Hud, picture: &mut Picture) {
        let Some(Callout { urgency, words, range_m, .. }) = &self.shown else { return };
        let words = range_m.map_or(words.clone(), |range_m| format!("{words} {}.", hud.units.range(range_m)));
        let color = match urgency {
            Urgency::Threat => DANGER,
            Urgency::Trouble => CAUTION,
            Urgency::Kill => HUD,
            Urgency::Contact | Urgency::Launch => TEXT,
        };
        let middle =
            at(hud.middle().x, if hud.in_cockpit { 0.63 * hud.lens.size.y } else { hud.lens.size.y - 112.0 });
        let size = at(text_width(&words, 15.0).min(440.0) + 24.0, 26.0);
        picture.fill_box(middle - size * 0.5, size, PANEL.with_new_alpha(235));
        picture.fitted(middle, Center, 450.0, 15.0, color, &words);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening_frame;
    use boresight_sim::{
        weapons::Shot,
        world::geometry::{UP, on_heading},
    };

    /// What comes to show in the next ten seconds, if nothing moves.
    fn heard(callouts: &mut Callouts, frame: &mut Frame) -> Vec<String> {
        let tick = |_| {
            frame.tick += 1;
            let is_new = callouts.hear(frame);
            frame.events.clear();
            is_new.then(|| callouts.shown.clone().unwrap().words)
        };
        (0..600).filter_map(tick).collect()
    }

    #[test]
    fn a_pair_is_called_once_with_its_bearing_and_only_when_it_is_found() {
        let (mut frame, mut callouts) = (opening_frame(2), Callouts::default());
        let place = frame.aircraft[0].state.position + on_heading(45.0) * 9000.0 + UP * 2000.0;
        frame.aircraft[2..].iter_mut().for_each(|one| (one.state.position, one.is_hidden) = (place, true));
        assert!(heard(&mut callouts, &mut frame).is_empty());
        frame.aircraft[2..].iter_mut().for_each(|one| one.is_hidden = false);
        assert_eq!(heard(&mut callouts, &mut frame), ["Control: 2 bandits, high, bearing 045,"]);
    }

    #[test]
    fn due_north_is_three_noughts_from_either_side() {
        for heading_deg in [-0.0, 359.8] {
            let mut frame = opening_frame(1);
            frame.aircraft[1].state.position =
                frame.aircraft[0].state.position + on_heading(heading_deg) * 9000.0;
            assert_eq!(heard(&mut Callouts::default(), &mut frame), ["Control: Bandit, bearing 000,"]);
        }
    }

    #[test]
    fn a_missile_is_called_before_fuel_and_fuel_before_a_kill() {
        let (mut frame, mut callouts) = (opening_frame(2), Callouts::default());
        frame.aircraft[1].leader = Some(frame.aircraft[0].id);
        heard(&mut callouts, &mut frame);
        let [own, wingman, enemy] = [0, 1, 2].map(|index| frame.aircraft[index].clone());
        let behind = own.state.position - own.state.nose() * 900.0;
        frame.shots = vec![Shot { target: Some(own.id), ..Shot::new(WeaponKind::Missile, behind, UP) }];
        frame.aircraft[1].instruments.fuel = Some(0.1);
        assert_eq!(
            heard(&mut callouts, &mut frame),
            ["Blue 2: Missile, your 6 o'clock! Break!", "Blue 2: Low on fuel."]
        );
        frame.aircraft[0].instruments.fuel = Some(0.1);
        frame.events = vec![Event::Lost {
            aircraft: enemy.id,
            fate: Fate::ShotDown,
            killer: Some(wingman.id),
            position: behind,
        }];
        assert_eq!(heard(&mut callouts, &mut frame), ["Control: Check your fuel.", "Blue 2: Splash one."]);
    }
}
