//! Strikes and raids. The target decides the aircraft, the weapons and the way to attack.

use super::draft::{FlightKind, MissionDraft, Setback, all_of, order, radio};
use crate::{
    generate::pieces::PieceRole,
    pilot::Engage,
    story::{Formation, GroupLink, Site, SiteKind, Skill, SurfaceGroup, Task, UnitName},
    world::geometry::{FORWARD, UP, Vec3, compass_point, level_or},
};

/// A route in ends this far short of the target, which leaves room for an attack.
const RUN_IN_M: f64 = 6500.0;
const RAID_HEIGHT_M: f32 = 100.0;

struct GroundTarget {
    /// What it is called, after the name of its town.
    name: &'static str,
    /// With no unit, it is a factory.
    unit: Option<&'static str>,
    count: u32,
    aircraft: &'static str,
    /// The first is carried, and the briefing offers the rest.
    loadouts: &'static [&'static str],
    advice: &'static str,
}

/// The first two need no special weapon, and the last is at sea.
const TARGETS: [GroundTarget; 6] = [
    GroundTarget {
        name: "fuel depot",
        unit: Some("fuel-tank"),
        count: 4,
        aircraft: "attacker",
        loadouts: &["Strike", "Bombs", "Armour"],
        advice: "The tanks explode, so do not fly low over them.",
    },
    GroundTarget {
        name: "factory",
        unit: None,
        count: 2,
        aircraft: "attacker",
        loadouts: &["Strike", "Bombs"],
        advice: "Its two largest halls must fall.",
    },
    GroundTarget {
        name: "tanks",
        unit: Some("tank"),
        count: 3,
        aircraft: "attacker",
        loadouts: &["Armour", "Strike"],
        advice: "Use missiles, and keep your distance.",
    },
    GroundTarget {
        name: "bunker",
        unit: Some("bunker"),
        count: 1,
        aircraft: "attacker",
        loadouts: &["Strike"],
        advice: "Only a guided bomb will get through its roof.",
    },
    GroundTarget {
        name: "radar",
        unit: Some("early-warning-radar"),
        count: 1,
        aircraft: "fighter",
        loadouts: &["Radars", "Strike"],
        advice: "Your anti-radar missiles home on it while it transmits.",
    },
    GroundTarget {
        name: "ships",
        unit: Some("ship"),
        count: 2,
        aircraft: "attacker",
        loadouts: &["Ships", "Strike"],
        advice: "They carry missiles, so launch from far out.",
    },
];

impl MissionDraft<'_> {
    fn units(&mut self, name: &str, (unit, count): (&str, u32), place: Vec3) -> Result<GroupLink, Setback> {
        self.library.unit(unit).map_err(Setback::Data)?;
        let spacing_m = if self.sketch.ground.is_water(place) { 400.0 } else { 70.0 };
        let group = SurfaceGroup {
            unit: UnitName(unit.into()),
            count,
            spacing_m,
            formation: Formation::Vic,
            ..SurfaceGroup::default()
        };
        Ok(GroupLink(self.sketch.add(name, group, place, -self.axis)))
    }

    /// Puts a target near where the job is done, and moves that to it. With it comes what a sentence calls it.
    fn add_target(&mut self, target: &GroundTarget) -> Result<(GroupLink, String), Setback> {
        let is_at_sea = target.unit == Some("ship");
        self.action = match is_at_sea {
            true => {
                self.best_place("ships", (self.action * 1.2, 0.6 * self.reach_m), 800.0, |draft, place| {
                    draft
                        .unevenness_m(place, 1200.0, true)
                        .map(|_| place.xz().norm() - 2.0 * place.dot(&draft.axis))
                })?
            }
            false => self.flat_land(target.name, self.action, 250.0)?,
        };
        let town = self.add_town(self.action).unwrap_or_else(|| self.town_name());
        let name = format!("{town} {}", target.name);
        let group = match target.unit {
            Some(unit) => self.units(&name, (unit, target.count), self.action)?,
            None => {
                let kind = SiteKind::Factory { radius_m: 180.0 };
                let site = Site { kind, targets: target.count, seed: self.roll(1000), ..Site::default() };
                GroupLink(self.sketch.add(&name, site, self.action, FORWARD))
            }
        };
        Ok((group, format!("the {} {} {town}", target.name, if is_at_sea { "off" } else { "at" })))
    }

    /// One that any aircraft for the ground can destroy.
    pub fn add_soft_target(&mut self) -> Result<(GroupLink, String), Setback> {
        let target = &TARGETS[self.roll(2) as usize];
        self.add_target(target)
    }

    /// The target, and the player's flight with its route to that.
    fn send_against(&mut self, target: &GroundTarget, is_parked: bool) -> Result<String, Setback> {
        let side = self.either_side();
        self.action = self.at(1.0, 0.25 * side);
        let (group, noun) = self.add_target(target)?;
        let (home, way) = (self.home_place(), level_or(self.action - self.home_place(), FORWARD));
        let start =
            self.action - (way + way.cross(&UP) * 0.35 * side).normalize() * RUN_IN_M.min(0.6 * self.reach_m);
        let route = self.route("Way in", [home, start], 200.0, self.low_m);
        let kind = FlightKind(3 + self.roll(2), target.aircraft, target.loadouts[0], "veteran");
        self.add_player(
            kind,
            target.loadouts,
            is_parked,
            vec![order(Task::FollowRoute { route }, Engage::WhenAttacked)],
        )?;
        self.job(&format!("Destroy {noun}"), all_of(group));
        self.briefing.push(format!("Destroy {noun}, {}. {}", self.bearing(self.action), target.advice));
        let near = self.when_near();
        self.trigger(
            "Target ahead",
            vec![near],
            vec![radio("The target is ahead. You are cleared to attack.")],
        );
        Ok(noun)
    }

    /// A defence beside the target, that looks toward home. Its crews have no more than this `skill`.
    fn defend_target(&mut self, skill: Skill) -> Result<(), Setback> {
        let side = self.either_side();
        let around = self.action + self.at(0.16, 0.12 * side);
        let defence =
            self.drop_piece(PieceRole::Defence, [around, self.home_place()], GroupLink::default())?;
        for group in &defence.units {
            self.script::<SurfaceGroup>(group.0).into_iter().for_each(|own| own.skill = own.skill.min(skill));
        }
        self.briefing
            .push(format!("Its defences are just {} of it.", compass_point(defence.place - self.action)));
        Ok(())
    }

    pub fn strike(&mut self) -> Result<(), Setback> {
        let target = &TARGETS[self.roll(TARGETS.len() as u32) as usize];
        self.low_m = (self.roll(2) == 0).then_some(2.0 * RAID_HEIGHT_M);
        let noun = self.send_against(target, false)?;
        if !self.sketch.ground.is_water(self.action) {
            let skill = [Skill::Rookie, Skill::Ace][self.roll(2) as usize];
            self.defend_target(skill)?;
        }
        self.call_at_start(format!("follow the route to {noun}."));
        Ok(())
    }

    pub fn raid(&mut self) -> Result<(), Setback> {
        let target = &TARGETS[self.roll(4) as usize];
        self.low_m = Some(RAID_HEIGHT_M);
        self.send_against(target, true)?;
        // A flight that has crept in low has little room to dodge.
        self.defend_target(Skill::Rookie)?;
        let side = self.either_side();
        let hill = self.hilltop("a radar", self.at(1.0, -0.6 * side))?;
        self.units("Warning radar", ("early-warning-radar", 1), hill)?;
        let base = self.drop_piece(
            PieceRole::Scramble,
            [self.at(0.8, 1.0 * side), self.home_place()],
            GroupLink::default(),
        )?;
        self.briefing.push(format!(
            "A radar {} of the target watches the way in, and fighters wait to the {}. Keep low on the route, and they will see you late.",
            compass_point(hill - self.action),
            compass_point(base.place - self.action)
        ));
        self.call_at_start("you are cleared for take-off. Stay low, and follow the route.".into());
        Ok(())
    }
}
