//! Where the player flew and what happened on the way, for the debrief.

use super::callouts::hour_of;
use boresight_sim::{
    frame::{AircraftFrame, Event, Fate, Frame},
    stats::WeaponKind,
    world::{AircraftId, TICK, geometry::Vec3},
};

const TICKS_PER_POINT: u64 = 60;
/// Hits by one enemy with one weapon are one entry, while they come this close together.
const BURST_S: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    Kill {
        is_surface: bool,
    },
    Hit {
        shooter: AircraftId,
        weapon: WeaponKind,
    },
    /// Of the player or a friend.
    Loss,
}

#[derive(Clone, Debug)]
pub struct LogEntry {
    pub seconds: f64,
    pub incident: Incident,
    pub place: Vec3,
    pub words: String,
}

#[derive(Default)]
pub struct FlightLog {
    /// Where the player was each second.
    pub track: Vec<(f64, Vec3)>,
    pub entries: Vec<LogEntry>,
    /// Those who began in the player's flight.
    pub wingmen: Vec<AircraftId>,
    is_closed: bool,
}

fn described(one: &AircraftFrame) -> String {
    if one.name.eq_ignore_ascii_case(&one.label()) {
        one.name.to_string()
    } else {
        format!("{} ({})", one.name, one.label())
    }
}

impl FlightLog {
    /// Takes in one tick, up to that of the verdict.
    pub fn hear(&mut self, frame: &Frame) {
        let Some(own) = frame.player().filter(|_| !self.is_closed) else { return };
        let seconds = frame.tick as f64 * TICK;
        self.is_closed = frame.verdict.is_some();
        if self.track.is_empty() {
            let flight = frame
                .aircraft
                .iter()
                .filter(|one| !one.player && one.leader.is_some() && one.leader == own.leader);
            self.wingmen = flight.map(|one| one.id).collect();
        }
        if !own.gone
            && (self.track.is_empty() || frame.tick.is_multiple_of(TICKS_PER_POINT) || self.is_closed)
        {
            self.track.push((seconds, own.state.position));
        }
        for event in &frame.events {
            let (incident, place, words) = match *event {
                Event::Hit { shooter, victim, weapon, position } if victim == own.id => {
                    let (incident, by) = (Incident::Hit { shooter, weapon }, &frame.aircraft[shooter.0]);
                    if self
                        .entries
                        .iter()
                        .any(|old| old.incident == incident && seconds - old.seconds < BURST_S)
                    {
                        continue;
                    }
                    let with = match weapon {
                        WeaponKind::Gun => "gunfire".into(),
                        _ => format!("a {}", weapon.facts().shot.to_lowercase()),
                    };
                    let words = match shooter == own.id {
                        true => "Caught in your own blast".into(),
                        false => format!(
                            "Hit by {with} from {}, at {} o'clock",
                            described(by),
                            hour_of(by.state.position, own)
                        ),
                    };
                    (incident, position, words)
                }
                Event::Lost { aircraft, killer, position, fate } => match &frame.aircraft[aircraft.0] {
                    lost if lost.team == own.team => {
                        let killer = killer
                            .filter(|_| fate == Fate::ShotDown)
                            .map(|id| format!(" by {}", described(&frame.aircraft[id.0])));
                        (
                            Incident::Loss,
                            position,
                            format!("{} {}{}", lost.name, lost.standing(), killer.unwrap_or_default()),
                        )
                    }
                    lost if killer == Some(own.id) => {
                        let verb = if lost.is_surface() { "destroyed" } else { "shot down" };
                        (
                            Incident::Kill { is_surface: lost.is_surface() },
                            position,
                            format!("You {verb} {}", described(lost)),
                        )
                    }
                    _ => continue,
                },
                _ => continue,
            };
            self.entries.push(LogEntry { seconds, incident, place, words });
        }
    }

    /// Forgets all that came after a checkpoint at game time `seconds`.
    pub fn go_back_to(&mut self, seconds: f64) {
        self.track.retain(|(when, _)| *when <= seconds);
        self.entries.retain(|entry| entry.seconds <= seconds);
        self.is_closed = false;
    }

    /// How often this has happened since a game time.
    pub fn count(&self, incident: Incident, since_s: f64) -> u32 {
        self.entries.iter().filter(|entry| entry.incident == incident && entry.seconds > since_s).count()
            as u32
    }

    /// What last hit the player in the run of `frame`, and what to do about it next time.
    pub fn last_hit(&self, frame: &Frame) -> Option<(&str, &'static str)> {
        self.entries.iter().rev().find_map(|entry| {
            let Incident::Hit { shooter, weapon } = entry.incident else { return None };
            let advice = match (weapon, frame.aircraft[shooter.0].is_surface()) {
                (WeaponKind::Missile, false) => {
                    "Turn hard across a missile's path, and press {Flare} as it nears."
                }
                (WeaponKind::Missile, true) => {
                    "Stay low or out of the red rings on the map, and press {Flare} as a missile nears."
                }
                (WeaponKind::Gun, false) => "Never fly straight with an enemy behind you or head-on.",
                (WeaponKind::Gun, true) => "Guns hit what flies straight. Weave, or attack from further off.",
                _ => "Pull up sooner, and keep clear of the blast.",
            };
            Some((&*entry.words, advice))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_one_entry_that_names_its_shooter_and_a_checkpoint_takes_it_back() {
        let (mut frame, mut log) = (crate::testing::opening_frame(1), FlightLog::default());
        let (own, position) = (frame.aircraft[0].state, Vec3::zeros());
        frame.aircraft[1].state.position = own.position - own.nose() * 400.0;
        frame.events = vec![Event::Hit {
            shooter: AircraftId(1),
            victim: AircraftId(0),
            weapon: WeaponKind::Gun,
            position,
        }];
        for tick in 600..660 {
            frame.tick = tick;
            log.hear(&frame);
        }
        assert_eq!(
            (log.entries.len(), log.last_hit(&frame).unwrap().0),
            (1, "Hit by gunfire from Red 1 (Fighter), at 6 o'clock")
        );
        log.go_back_to(9.0);
        assert!(log.entries.is_empty() && log.track.is_empty());
    }
}
