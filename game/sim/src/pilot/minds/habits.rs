//! What every pilot with wings has, whatever its mind.

use crate::{
    flight::Controls,
    pilot::{
        Situation,
        behaviours::{
            avoid_aircraft::{USUAL_CAUTION, avoid_aircraft},
            avoid_ground::AvoidGround,
            countermeasures::Countermeasures,
            duty::{Discipline, Duty},
            formation::HoldFormation,
            gunnery::Gunnery,
            launching::Launching,
            loose_formation::LooseFormation,
            make_room::MakeRoom,
            obey::Obey,
            radar_defence::RadarDefence,
            search::Search,
            steering::{Manoeuvre, Steering, power_for},
        },
        ground_attack::AttackRun,
        navigation::{Navigator, RouteProgress},
    },
    stats::{GunneryStats, LaunchStats, LongRangeStats, SpringStats, SteeringStats, WeaponKind},
    weapons::Intercept,
    world::{Chance, Contact, LeaderCommand, geometry::turn_toward},
};

/// How near its leader an enemy must come before a pilot with no such number of its own covers.
const COVER_M: f64 = 3000.0;
/// With nothing to do, it flies at this share of its corner speed.
const LOITER: f64 = 1.1;

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    pub discipline: Discipline,
    pub make_room: MakeRoom,
    pub countermeasures: Countermeasures,
    pub attack: AttackRun,
    /// How low over the ground its mind dares to fly.
    pub lowest_m: f64,
    pub long_range: LongRangeStats,
    pub fights: bool,
    pub steering: Steering,
    radar_defence: RadarDefence,
    search: Search,
    avoid_ground: AvoidGround,
    formation: HoldFormation,
    loose_formation: LooseFormation,
    navigator: Navigator,
    route: RouteProgress,
    obey: Obey,
    gunnery: Gunnery,
    launching: Launching,
}

impl Habits {
    /// The duty of a pilot who fights as it pleases unless it is told otherwise.
    pub fn duty<'a>(&mut self, situation: &Situation<'a>, rng: &mut Chance) -> Duty<'a> {
        self.discipline.duty(LeaderCommand::Engage, COVER_M, situation, rng)
    }

    pub fn follow(&mut self, duty: Duty, spring: &SpringStats, situation: &Situation) -> Option<Manoeuvre> {
        let leader = duty.leader?;
        self.loose_formation
            .fly(leader, self.lowest_m, (&mut self.navigator, &mut self.route), situation)
            .or_else(|| self.formation.hold(leader, spring, situation))
    }

    pub fn defend(&mut self, situation: &Situation, rng: &mut Chance) -> Option<Manoeuvre> {
        // A flight that turns side-on together turns into line, and into each other.
        let defence = self.radar_defence.react(
            &self.long_range,
            (&mut self.navigator, self.lowest_m),
            situation,
            rng,
        )?;
        avoid_aircraft(&USUAL_CAUTION, situation).or(Some(defence))
    }

    /// Flies a search, its orders, or a pass at a target on the ground.
    pub fn carry_out(&mut self, duty: Duty, situation: &Situation) -> Option<Manoeuvre> {
        match duty.target {
            Some(target) => target
                .is_on_the_ground()
                .then(|| self.attack.fly(target, self.lowest_m, &mut self.navigator, situation)),
            None => (self.fights.then(|| self.search.fly(&mut self.navigator, situation)).flatten())
                .or_else(|| self.obey.fly(self.lowest_m, (&mut self.navigator, &mut self.route), situation)),
        }
    }

    /// Flies what it `wanted`, unless a pull-out would pass nearer to the ground than `clearance_m`.
    pub fn fly(
        &mut self,
        wanted: Option<Manoeuvre>,
        (hands, clearance_m): (&SteeringStats, f64),
        situation: &Situation,
    ) -> Controls {
        let manoeuvre =
            self.avoid_ground.guard(clearance_m, wanted.unwrap_or_else(|| loiter(situation)), situation);
        self.steering.fly(hands, situation, manoeuvre)
    }

    /// Whether to launch a missile in this tick.
    pub fn launches(
        &mut self,
        stats: &LaunchStats,
        target: &Contact,
        situation: &Situation,
        rng: &mut Chance,
    ) -> bool {
        !(target.is_on_the_ground() && self.attack.keeps_missiles(situation))
            && self.launching.trigger((stats, &self.long_range), situation, target, rng)
    }

    /// Adds the triggers to `flown`. At what is on the ground, it is the attack run that fires the gun.
    pub fn shoot(
        &mut self,
        flown: Controls,
        (gunnery, missiles): (&GunneryStats, &LaunchStats),
        aim: Option<(&Contact, Option<Intercept>)>,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Controls {
        let Some((target, lead)) = aim else { return flown };
        let fire_gun = !target.is_on_the_ground() && self.gunnery.trigger(gunnery, situation, target, lead);
        Controls { target: Some(target.id), ..flown }
            .firing(WeaponKind::Gun, fire_gun)
            .firing(WeaponKind::Missile, self.launches(missiles, target, situation, rng))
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
