//! Sweeps, intercepts and escorts: three different jobs of each.

use super::{
    draft::{FlightKind, MissionDraft, Setback, all_of, order, radio},
    dropping::DroppedPiece,
};
use crate::{
    generate::pieces::PieceRole,
    pilot::Engage,
    story::{
        Aim, Condition, GroupLink, Objective, Order, SearchBound, Site, SiteKind, Skill, Spawn, Step, Task,
        Who,
    },
    world::{
        Team,
        geometry::{FORWARD, Vec3, compass_point},
    },
};

/// An escort goes for an enemy this near to whom it guards.
const GUARD_M: f32 = 7000.0;
const ALONE: SearchBound = SearchBound::Size { least: 1, most: 1 };
const ON_STATION_S: f32 = 240.0;

fn guard(group: GroupLink) -> Order {
    Order { range_m: GUARD_M, ..order(Task::Escort { group }, Engage::InRange) }
}

/// Makes veterans rookies. A designer's own pilot stays.
pub(super) fn demote(spawn: &mut Spawn) {
    if spawn.pilot.0 == Skill::Veteran.word() {
        spawn.pilot.0 = Skill::Rookie.word();
    }
}

impl MissionDraft<'_> {
    /// The player's flight has either the longer reach or the tighter turn.
    fn add_fighters(&mut self) -> Result<(), Setback> {
        let (aircraft, loadout) = [("fighter", "Air"), ("light-fighter", "Dogfight")][self.roll(2) as usize];
        let kind = FlightKind(3 + self.roll(2), aircraft, loadout, "veteran");
        self.add_player(kind, &["Air", "Dogfight"], false, Vec::new())
    }

    /// A patrol piece that faces home.
    pub fn add_patrol(&mut self, place: Vec3) -> Result<DroppedPiece, Setback> {
        self.drop_piece(PieceRole::Patrol, [place, self.home_place()], GroupLink::default())
    }

    /// Changes each Red flight of a piece, and gives them.
    pub fn change_enemies(&mut self, piece: &DroppedPiece, change: impl Fn(&mut Spawn)) -> Vec<GroupLink> {
        let mut changed = |flight: &GroupLink| {
            self.script::<Spawn>(flight.0).filter(|own| own.team == Team::Red).map(&change)
        };
        piece.flights.iter().copied().filter(|flight| changed(flight).is_some()).collect()
    }

    /// A patrol piece that escorts `group`. It can pick off whoever is busy with that, so its pilots are poor.
    fn add_cover(&mut self, group: GroupLink, place: Vec3) -> Result<(), Setback> {
        let cover = self.add_patrol(place)?;
        self.change_enemies(&cover, |spawn| {
            spawn.orders = vec![order(Task::Escort { group }, Engage::InRange)];
            demote(spawn);
        });
        Ok(())
    }

    fn protect(&mut self, title: &str, group: GroupLink, percent: f32) {
        self.objective(title, Objective { aim: Aim::Protect { group, percent }, ..Objective::default() });
    }

    fn give_player(&mut self, order: Order) {
        self.script::<Spawn>(self.player.0).into_iter().for_each(|spawn| spawn.orders.push(order.clone()));
    }

    pub fn sweep(&mut self) -> Result<(), Setback> {
        let (job, side) = (self.roll(3), self.either_side());
        self.action = self.at(0.6, 0.35 * side);
        self.add_fighters()?;
        let (town, bearing) = (self.add_town(self.action).unwrap_or("the front"), self.bearing(self.action));
        let patrol = self.add_patrol(self.action)?;
        let waves = if job == 2 { 2 } else { 1 };
        let flights =
            self.change_enemies(&patrol, |spawn| (spawn.waves.count, spawn.waves.gap_s) = (waves, 25.0));
        flights
            .iter()
            .filter(|_| waves > 1)
            .for_each(|flight| self.bound(*flight, SearchBound::Waves { least: 2, most: 20 }));
        if job != 1 {
            flights
                .iter()
                .for_each(|flight| _ = self.job(&format!("Clear the sky over {town}"), all_of(*flight)));
        }
        match job {
            0 => {
                let second = self.add_patrol(self.at(0.9, -0.8 * side))?;
                let way = compass_point(second.place - self.action);
                for flight in self.change_enemies(&second, |_| ()) {
                    self.job(&format!("Shoot down the patrol to the {way}"), all_of(flight));
                }
                self.briefing.push(format!("Two enemy patrols hold the sky: one over {town}, {bearing}, and one {way} of it. Take them one at a time."));
            }
            1 => {
                let (route, leg) = self.orbit("Radar orbit", self.at(1.2, 0.2 * side), 1800.0);
                let orders = vec![order(Task::FollowRoute { route }, Engage::Never)];
                let radar = self.flight(("Radar aircraft", Team::Red), FlightKind(1, "radar-aircraft", "", "otto"), (leg, 1800.0), orders)?;
                self.bound(radar, ALONE);
                self.job("Shoot down the radar aircraft", all_of(radar));
                self.briefing.push(format!("A radar aircraft circles {}, and sees all that we do. Shoot it down. Its guard is over {town}: fight through, or go round.", self.bearing(leg[0])));
            }
            _ => self.briefing.push(format!("We need the sky over {town}, {bearing}. Shoot down the patrol there, and keep missiles for the relief that will follow it.")),
        }
        self.call_at_start(format!("bandits over {town}, {bearing}. You are cleared to engage."));
        Ok(())
    }

    pub fn intercept(&mut self) -> Result<(), Setback> {
        let (job, side) = (self.roll(3), self.either_side());
        if job == 2 {
            return self.stop_transports(side);
        }
        let (place, town) =
            (self.flat_land("a factory", self.at(-0.7, 0.6 * side), 250.0)?, self.town_name());
        let works = Site {
            kind: SiteKind::Factory { radius_m: 180.0 },
            targets: 3,
            team: Team::Blue,
            seed: self.roll(1000),
            ..Site::default()
        };
        let group = GroupLink(self.sketch.add(&format!("{town} works"), works, place, FORWARD));
        let (from, attack) = (self.at(1.5, -0.3 * side), order(Task::Attack { group }, Engage::Never));
        self.action = from.lerp(&place, 0.5);
        self.add_fighters()?;
        if job == 0 {
            let kind = FlightKind(3 + self.roll(2), "bomber", "", "veteran");
            let bombers = self.flight(("Bombers", Team::Red), kind, ([from, place], 1200.0), vec![attack])?;
            self.add_cover(bombers, from.lerp(&place, 0.05))?;
            self.job("Shoot down the bombers", all_of(bombers));
            self.briefing.push(format!("Escorted bombers are {}, bound for the works at {town}. Shoot them down before they get there. The escort does not matter.", self.bearing(from)));
        } else {
            let (kind, low) =
                (FlightKind(2, "attacker", "Bombs", "veteran"), Order { follow_terrain_m: 150.0, ..attack });
            let flank = self.at(0.6, -1.45 * side);
            let first =
                self.flight(("First raid", Team::Red), kind, ([from, place], 300.0), vec![low.clone()])?;
            let second = self.flight(("Second raid", Team::Red), kind, ([flank, place], 300.0), vec![low])?;
            self.script::<Spawn>(second.0).into_iter().for_each(|spawn| spawn.waves.waits = true);
            let call =
                radio(format!("A second raid, low, {} of home. Turn to meet it.", self.bearing(flank)));
            self.trigger(
                "Second raid comes",
                vec![Condition::Time { seconds: 70.0 }],
                vec![Step::Spawn { group: second }, call],
            );
            self.job("Stop the first raid", all_of(first));
            self.job("Stop the second raid", all_of(second));
            self.briefing.push(format!("Attack aircraft are coming in low from {}, for the works at {town}. A second raid will follow from another side, so be quick with the first.", self.bearing(from)));
        }
        self.protect(&format!("Keep the works at {town} standing"), group, 33.0);
        self.call_at_start(format!("raid inbound, {}. Stop it.", self.bearing(from)));
        Ok(())
    }

    fn stop_transports(&mut self, side: f64) -> Result<(), Setback> {
        let [from, to] = [self.at(0.7, -1.5 * side), self.at(0.7, 1.45 * side)];
        self.action = self.at(0.7, 0.0);
        self.add_fighters()?;
        let route = self.route("Transports' route", [from, to], 130.0, None);
        let orders = vec![order(Task::FollowRoute { route }, Engage::Never)];
        let group = self.flight(
            ("Transports", Team::Red),
            FlightKind(2, "transport", "", "otto"),
            ([from, to], 700.0),
            orders,
        )?;
        self.add_cover(group, from.lerp(&to, 0.05))?;
        let (objective, zone) =
            (self.job("Shoot down the transports", all_of(group)), self.zone("Enemy lines", to, 1500.0));
        let actions = vec![radio("The transports have got through."), Step::FailObjective { objective }];
        self.trigger(
            "Transports get through",
            vec![Condition::InZone { group, zone, who: Who::Any }],
            actions,
        );
        let way = compass_point(to - from);
        self.briefing.push(format!("Escorted transports are {}, flying {way}. Cut them off and shoot them all down before they reach the enemy's lines.", self.bearing(from)));
        self.call_at_start(format!("the transports are {}, heading {way}.", self.bearing(from)));
        Ok(())
    }

    pub fn escort(&mut self) -> Result<(), Setback> {
        let (job, side) =
            (self.roll(if self.has_piece(PieceRole::StrikePackage) { 3 } else { 2 }), self.either_side());
        let start = self.home_place().lerp(&self.at(0.0, 0.0), 0.3);
        self.action = if job == 0 { self.at(-0.1, 0.3 * side) } else { self.at(1.0, 0.3 * side) };
        self.add_fighters()?;
        let ward = match job {
            0 => self.guard_radar_aircraft(side)?,
            1 => self.guard_transports(start, side)?,
            _ => self.guard_strike(start, side)?,
        };
        self.give_player(guard(ward));
        self.call_at_start(format!("join up with {} and keep the fighters off.", self.name(ward.0)));
        Ok(())
    }

    fn guard_radar_aircraft(&mut self, side: f64) -> Result<GroupLink, Setback> {
        let (route, leg) = self.orbit("Station", self.action, 1500.0);
        let orders = vec![order(Task::FollowRoute { route }, Engage::Never)];
        let group = self.flight(
            ("Lookout", Team::Blue),
            FlightKind(1, "radar-aircraft", "", "otto"),
            (leg, 1500.0),
            orders,
        )?;
        self.bound(group, ALONE);
        let hunters = self.add_patrol(self.at(1.4, -0.5 * side))?;
        self.change_enemies(&hunters, |spawn| {
            (spawn.orders, spawn.waves.count, spawn.waves.gap_s) = (Vec::new(), 2, 20.0)
        });
        let objective = self.job("Keep Lookout on station", Aim::Protect { group, percent: 100.0 });
        self.script::<Objective>(objective.0).into_iter().for_each(|own| own.time_limit_s = ON_STATION_S);
        self.briefing.push(format!(
            "Lookout, our radar aircraft, must stay on station {} until its work is done. Fighters will come for it from the {}. Meet them well out.",
            self.bearing(self.action),
            compass_point(hunters.place - self.action)
        ));
        Ok(group)
    }

    fn guard_transports(&mut self, start: Vec3, side: f64) -> Result<GroupLink, Setback> {
        let town = self.add_town(self.action).unwrap_or("the front");
        let route = self.route("Supply run", [start, self.action], 140.0, None);
        let orders = vec![order(Task::FollowRoute { route }, Engage::Never)];
        let group = self.flight(
            ("Mule", Team::Blue),
            FlightKind(2, "transport", "", "otto"),
            ([start, self.action], 700.0),
            orders,
        )?;
        self.add_patrol(self.at(0.55, -0.1 * side))?;
        let zone = self.zone("Drop zone", self.action, 1500.0);
        self.job(&format!("Get Mule to {town}"), Aim::Reach { group, zone });
        self.briefing.push(format!("Mule, a flight of transports, carries supplies for {town}, {}. An enemy patrol lies across its way. One of them must get there.", self.bearing(self.action)));
        Ok(group)
    }

    fn guard_strike(&mut self, start: Vec3, side: f64) -> Result<GroupLink, Setback> {
        let (target, noun) = self.add_soft_target()?;
        let package = self.drop_piece(
            PieceRole::StrikePackage,
            [start + self.at(0.0, 0.2 * side), self.action],
            target,
        )?;
        let attacks =
            |spawn: &mut Spawn| spawn.orders.iter().any(|own| own.task == Task::Attack { group: target });
        let strikers =
            package.flights.into_iter().find(|flight| self.script::<Spawn>(flight.0).is_some_and(attacks));
        let strikers = strikers.ok_or(Setback::Layout("the strike package has no order to attack".into()))?;
        self.add_patrol(self.at(0.4, -0.3 * side))?;
        self.add_patrol(self.at(1.1, 0.6 * side))?;
        let name = self.name(strikers.0);
        self.job(&format!("See {noun} destroyed"), all_of(target));
        self.protect(&format!("Protect {name}"), strikers, 50.0);
        self.briefing.push(format!("{name} will attack {noun}, {}. Two enemy patrols are in the way. Keep them off until it is destroyed.", self.bearing(self.action)));
        Ok(strikers)
    }
}
