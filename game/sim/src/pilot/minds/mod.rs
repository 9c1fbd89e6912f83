//! The kinds of AI pilot. Each does the first thing on its list that applies.

mod ace;
mod listener;
mod rookie;
mod swarmer;
mod veteran;
mod wingman;

use super::{
    Situation,
    behaviours::{
        airfield::Airfield,
        avoid_ground::AvoidGround,
        bombing::Bombing,
        countermeasures::Countermeasures,
        cruise::Cruise,
        duty::{Discipline, Duty},
        formation::{HoldFormation, USUAL_SPRING},
        gunnery::Gunnery,
        hovering::hover,
        launching::Launching,
        make_room::MakeRoom,
        obey::Obey,
        stay_inside::stay_inside,
        steering::{GENTLE, Manoeuvre, Steering, power_for},
        strafing::Strafing,
    },
};
use crate::{
    flight::{Controls, Craft},
    stats::{GunneryStats, LaunchStats, Mind, OttoStats, WeaponKind},
    weapons::Intercept,
    world::{
        Chance, Contact, LeaderCommand,
        geometry::{Vec3, turn_toward},
    },
};

/// How near its leader an enemy must come before a pilot with no such number of its own covers.
const COVER_M: f64 = 3000.0;
const ORBIT_CLEARANCE_M: f64 = 120.0;
/// With nothing to do, it flies at this share of its corner speed.
const LOITER: f64 = 1.1;

/// An AI pilot's memory. Its numbers come with each call, so they can change in flight.
#[derive(Clone, Debug, Default)]
pub struct AiPilot {
    habits: Habits,
    cruise: Cruise,
    airfield: Airfield,
    listener: listener::Listener,
    rookie: rookie::Rookie,
    veteran: veteran::Veteran,
    ace: ace::Ace,
    wingman: wingman::Wingman,
    swarmer: swarmer::Swarmer,
}

/// What every pilot with wings has.
#[derive(Clone, Debug, Default)]
struct Habits {
    steering: Steering,
    discipline: Discipline,
    formation: HoldFormation,
    avoid_ground: AvoidGround,
    make_room: MakeRoom,
    obey: Obey,
    bombing: Bombing,
    strafing: Strafing,
    gunnery: Gunnery,
    launching: Launching,
    countermeasures: Countermeasures,
}

impl AiPilot {
    /// The controls for this tick.
    pub fn decide(&mut self, mind: &Mind, situation: &Situation<Craft>, rng: &mut Chance) -> Controls {
        let (habits, situation) = match (situation.airframe, mind) {
            (Craft::Winged(airframe), _) => (&mut self.habits, &situation.flying(airframe)),
            (Craft::Hovering(hoverer), Mind::Swarmer(stats)) => {
                return self.swarmer.decide(stats, &situation.flying(hoverer), rng);
            }
            (Craft::Hovering(hoverer), _) => {
                return hover(situation.state.nose(), Vec3::zeros(), &situation.flying(hoverer));
            }
        };
        let landing = match mind {
            Mind::Listener(stats) => return self.listener.decide(stats, situation),
            Mind::Dummy | Mind::Orbiter(_) | Mind::Swarmer(_) => None,
            Mind::Otto(stats) => Some((situation.runway(), stats)),
            _ => Some((situation.ordered_runway(), &OttoStats::USUAL)),
        };
        if let Some(controls) =
            landing.and_then(|(runway, stats)| self.airfield.decide(runway, stats, situation))
        {
            return controls;
        }
        if situation.state.systems.wheels_touching() > 0 {
            return Controls { wheel_brakes: 1.0, ..Controls::default() };
        }
        let flown = match mind {
            Mind::Otto(_) | Mind::Listener(_) => {
                let manoeuvre = (habits.avoid_ground.react(ORBIT_CLEARANCE_M, situation))
                    .or_else(|| habits.carry_out(Duty::default(), situation))
                    .or_else(|| stay_inside(situation));
                habits.steering.fly(&GENTLE, situation, manoeuvre.unwrap_or_else(|| loiter(situation)))
            }
            // A swarmer gets wings only if a file is changed in flight.
            Mind::Dummy | Mind::Swarmer(_) => {
                habits.steering.fly(&GENTLE, situation, self.cruise.hold(situation))
            }
            Mind::Orbiter(stats) => {
                let circle = self.cruise.circle(stats.bank_deg, situation);
                habits.steering.fly(
                    &GENTLE,
                    situation,
                    habits.avoid_ground.react(ORBIT_CLEARANCE_M, situation).unwrap_or(circle),
                )
            }
            Mind::Rookie(stats) => self.rookie.decide(stats, habits, situation, rng),
            Mind::Veteran(stats) => self.veteran.decide(stats, habits, situation, rng),
            Mind::Ace(stats) => self.ace.decide(stats, habits, situation, rng),
            Mind::Wingman(stats) => self.wingman.decide(stats, habits, situation, rng),
        };
        let fire_gun = flown.triggers[WeaponKind::Gun] | std::mem::take(&mut habits.strafing.fire);
        Controls { gear_down: Some(false), flap_notch: Some(0), ..flown }
            .firing(WeaponKind::Gun, fire_gun)
            .firing(WeaponKind::Bomb, std::mem::take(&mut habits.bombing.release))
    }
}

impl Habits {
    /// The duty of a pilot who fights as it pleases unless it is told otherwise.
    fn duty<'a>(&mut self, situation: &Situation<'a>, rng: &mut Chance) -> Duty<'a> {
        self.discipline.duty(LeaderCommand::Engage, COVER_M, situation, rng)
    }

    fn follow(&mut self, duty: Duty, situation: &Situation) -> Option<Manoeuvre> {
        self.formation.hold(duty.leader?, &USUAL_SPRING, situation)
    }

    /// Flies its orders or a run at a surface unit, unless it is about to leave the area.
    fn carry_out(&mut self, duty: Duty, situation: &Situation) -> Option<Manoeuvre> {
        let (boundary, position) = (situation.boundary, situation.state.position);
        if boundary.margin_m(position) < 0.8 * boundary.rim_m()
            && situation.level_course().dot(&boundary.inward(position)) < 0.0
        {
            return None;
        }
        match duty.target {
            Some(target) => {
                self.bombing.run(target, situation).or_else(|| self.strafing.run(target, situation))
            }
            None => self.obey.fly(situation),
        }
    }

    /// Adds the triggers to `flown`.
    fn shoot(
        &mut self,
        flown: Controls,
        (gunnery, missiles): (&GunneryStats, &LaunchStats),
        aim: Option<(&Contact, Option<Intercept>)>,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Controls {
        let Some((target, lead)) = aim else { return flown };
        let fire_gun = self.gunnery.trigger(gunnery, situation, target, lead);
        Controls { target: Some(target.id), ..flown }
            .firing(WeaponKind::Gun, fire_gun)
            .firing(WeaponKind::Missile, self.launching.trigger(missiles, situation, target, rng))
    }
}

fn loiter(situation: &Situation) -> Manoeuvre {
    // A little at a time, so that it pushes out of a climb and does not roll on its back.
    let level = Manoeuvre::toward(
        "cruising",
        turn_toward(situation.state.nose(), situation.nose_for(situation.level_course(), 0.0), 0.15),
    );
    Manoeuvre { power: power_for(situation, LOITER * situation.airframe.corner_speed_mps()), ..level }
}
