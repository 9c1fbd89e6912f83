//! The orders of an ordinary mission, and the routes, targets and wards that they need.

use super::{FORMATIONS, Flyer, Sketch, cruising_mps};
use crate::{
    pilot::{AttackPlan, AttackProfile},
    stats::{Library, Mind, Surface, WeaponKind},
    story::{
        AircraftName, GroupLink, Order, Override, PilotName, Spawn, SurfaceGroup, Task, UnitName, Waypoint,
        WeaponName, Zone, ZoneLink,
    },
    world::{
        Team,
        geometry::{FORWARD, UP, Vec3, at_altitude, level_or},
    },
};
use rand::{Rng, seq::SliceRandom};

const PROFILES: [AttackProfile; 5] = [
    AttackProfile::Auto,
    AttackProfile::Level,
    AttackProfile::Dive,
    AttackProfile::LowPopUp,
    AttackProfile::Strafe,
];

/// What an order asks, in the terms that it is judged by.
#[derive(Clone, Debug, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Errand {
    Route(Vec<Vec3>),
    Hold,
    /// The name of the group, and whether the order has passes enough to destroy all of it.
    Attack(String, bool),
    Patrol {
        centre: Vec3,
        radius_m: f64,
    },
    Escort {
        ward: String,
        range_m: f64,
    },
    Land,
}

impl Errand {
    /// The weapons that the flight needs for its attacks.
    pub(super) fn stores(errands: &[Self], library: &Library) -> Vec<Override> {
        // A designer would give them plenty.
        let first = |kind| {
            library
                .weapons
                .keys()
                .find(|name| library.check_weapon(name, kind).is_ok())
                .map(|name| WeaponName(name.clone()))
        };
        let stores = [
            first(WeaponKind::Bomb).map(|weapon| Override::Bombs { weapon, count: 12 }),
            first(WeaponKind::Gun).map(|weapon| Override::Gun { weapon, rounds: 1500 }),
        ];
        stores
            .into_iter()
            .flatten()
            .filter(|_| errands.iter().any(|errand| matches!(errand, Self::Attack(..))))
            .collect()
    }
}

fn order(task: Task) -> Order {
    Order { task, ..Order::default() }
}

/// A pilot who flies orders and never fires.
fn peaceful_pilot(library: &Library) -> Option<PilotName> {
    library
        .pilots
        .iter()
        .find(|(_, stats)| matches!(stats.mind, Mind::Otto(_)))
        .map(|(name, _)| PilotName(name.clone()))
}

impl Sketch {
    /// From one to three orders for a flight that starts `at` a place. One that has no end of its own comes last.
    pub(super) fn orders(&mut self, flyer: &Flyer, mut at: Vec3, library: &Library) -> Vec<(Order, Errand)> {
        let (mut orders, wanted) =
            (Vec::new(), if flyer.stats.is_glider() { 1 } else { self.rng.gen_range(1..=3) });
        while orders.len() < wanted {
            let (number, is_last) = (orders.len() + 1, orders.len() + 1 == wanted);
            let has_attacked = orders.iter().any(|(_, errand)| matches!(errand, Errand::Attack(..)));
            let has_landed = matches!(orders.last(), Some((_, Errand::Land)));
            orders.extend(match if flyer.stats.is_glider() { 9 } else { self.rng.gen_range(0..12) } {
                0..3 => Some(self.follow_a_route(flyer, number, &mut at)),
                3 => Some((
                    order(Task::Hold { seconds: self.rng.gen_range(2..9) as f32 * 10.0 }),
                    Errand::Hold,
                )),
                4..7 if !flyer.stats.hovers() && !has_attacked => self.attack(flyer, &mut at, library),
                7 if is_last => Some(self.patrol(flyer, at)),
                8 if is_last => self.escort(flyer, at, library),
                9.. if flyer.stats.gear.is_some() && !has_landed => {
                    let (runway, strip) = self.runway(flyer);
                    at = strip.threshold;
                    Some((order(Task::Land { runway }), Errand::Land))
                }
                _ => None,
            });
        }
        orders
    }

    /// `count` places, each half a minute or a minute from the last, at heights from which the legs clear the ground.
    fn legs(&mut self, from: Vec3, count: usize, speed_mps: f64) -> Vec<Vec3> {
        let mut places = vec![from];
        for index in 0..count {
            let distance_m = speed_mps * self.rng.gen_range(25.0..60.0);
            places.push(self.onward(places[index], distance_m));
        }
        let height_m = self.rng.gen_range(150.0..700.0);
        let top_m = |index: usize| {
            [index - 1, index % count + 1]
                .map(|other| self.top_between(places[index], places[other], 0.0))
                .into_iter()
                .fold(self.top_between(places[count], places[1], 0.0), f64::max)
        };
        (1..=count).map(|index| at_altitude(places[index], top_m(index) + height_m)).collect()
    }

    fn follow_a_route(&mut self, flyer: &Flyer, number: usize, at: &mut Vec3) -> (Order, Errand) {
        let (count, speed_mps) =
            (self.rng.gen_range(2..=4), flyer.cruising_mps * self.rng.gen_range(0.8..1.2));
        let (places, low_m, kind) = (
            self.legs(*at, count, speed_mps),
            self.rng.gen_range(4..20) as f32 * 10.0,
            self.rng.gen_range(0..4),
        );
        let like = Waypoint {
            speed_mps: speed_mps.round() as f32,
            over_ground_m: if kind == 0 { low_m } else { 0.0 },
            ..Waypoint::default()
        };
        let route = self.route(&format!("Route {number}"), &places, false, like);
        *at = places[count - 1];
        (
            Order {
                follow_terrain_m: if kind == 1 { low_m } else { 0.0 },
                ..order(Task::FollowRoute { route })
            },
            Errand::Route(places),
        )
    }

    fn patrol(&mut self, flyer: &Flyer, at: Vec3) -> (Order, Errand) {
        let (centre, radius_m) = (
            self.onward(at, 40.0 * flyer.cruising_mps),
            (flyer.cruising_mps * self.rng.gen_range(15.0..25.0)).round().max(1500.0),
        );
        let zone = ZoneLink(self.add(
            "Zone",
            Zone { radius_m: radius_m as f32, ..Zone::default() },
            centre,
            FORWARD,
        ));
        (order(Task::Patrol { zone, seconds: 0.0 }), Errand::Patrol { centre, radius_m })
    }

    /// Surface units at `place`. If they can, they drive or sail to and fro.
    fn units(&mut self, name: &str, team: Team, place: Vec3, library: &Library) -> Option<GroupLink> {
        let (surface, end) =
            (if place.y > 0.0 { Surface::Land } else { Surface::Sea }, self.onward(place, 1500.0));
        let kinds = Vec::from_iter(library.units.iter().filter(|(_, stats)| stats.stands_on == surface));
        let ((unit, stats), heading) = (kinds.choose(&mut self.rng)?, level_or(end - place, FORWARD));
        let is_on_its_surface = |from, to| {
            self.heights_between(from, to).all(|height_m| (height_m > 0.0) == (surface == Surface::Land))
        };
        is_on_its_surface(place - heading * 400.0, end).then_some(())?;
        let like = Waypoint { speed_mps: stats.top_speed_mps.max(1.0) as f32, ..Waypoint::default() };
        let route = (stats.top_speed_mps > 0.0)
            .then(|| self.route(&format!("{name}'s way"), &[end, place], true, like));
        let group = SurfaceGroup {
            team,
            unit: UnitName((*unit).clone()),
            count: if surface == Surface::Land { self.rng.gen_range(1..=3) } else { 1 },
            orders: Vec::from_iter(route.map(|route| order(Task::FollowRoute { route }))),
            overrides: vec![Override::Unarmed],
            ..SurfaceGroup::default()
        };
        Some(GroupLink(self.add(name, group, place, heading)))
    }

    /// A flight that is no faster than `flyer`, and flies round and round from `place`.
    fn slow_flight(
        &mut self,
        name: &str,
        team: Team,
        (flyer, place): (&Flyer, Vec3),
        library: &Library,
    ) -> Option<GroupLink> {
        let slower = library.aircraft.iter().filter(|(name, stats)| {
            *name != flyer.name
                && !stats.hovers()
                && !stats.is_glider()
                && cruising_mps(stats) < 0.8 * flyer.cruising_mps
        });
        let (aircraft, stats) = *Vec::from_iter(slower).choose(&mut self.rng)?;
        let (speed_mps, pilot) = (cruising_mps(stats).round(), peaceful_pilot(library)?);
        let places = self.legs(place, 4, speed_mps);
        let route = self.route(
            &format!("{name}'s way"),
            &places,
            true,
            Waypoint { speed_mps: speed_mps as f32, ..Waypoint::default() },
        );
        let (count, formation) = (self.rng.gen_range(1..=2), *FORMATIONS.choose(&mut self.rng)?);
        let spawn = Spawn {
            team,
            aircraft: AircraftName(aircraft.clone()),
            pilot,
            count,
            formation,
            speed_mps: speed_mps as f32,
            orders: vec![order(Task::FollowRoute { route })],
            ..Spawn::default()
        };
        Some(GroupLink(self.add(
            name,
            spawn,
            at_altitude(place, places[0].y) + UP * 100.0,
            level_or(places[0] - place, FORWARD),
        )))
    }

    fn parked_flight(&mut self, name: &str, library: &Library) -> Option<(GroupLink, Vec3)> {
        let kinds = Vec::from_iter(
            library.aircraft.iter().filter(|(_, stats)| stats.gear.is_some() && !stats.is_glider()),
        );
        let pilot = PilotName(library.pilots.iter().find(|(_, stats)| stats.mind == Mind::Dummy)?.0.clone());
        let (aircraft, count, strip) = (
            AircraftName(kinds.choose(&mut self.rng)?.0.clone()),
            self.rng.gen_range(1..=3),
            self.lay_runway("Their runway", 2000.0, 0.8).1,
        );
        let spawn = Spawn {
            team: Team::Red,
            aircraft,
            pilot,
            count,
            parked: true,
            spacing_m: 40.0,
            ..Spawn::default()
        };
        Some((GroupLink(self.add(name, spawn, strip.middle(), strip.direction)), strip.middle()))
    }

    fn attack(&mut self, flyer: &Flyer, at: &mut Vec3, library: &Library) -> Option<(Order, Errand)> {
        let (name, place) = ("Target", self.onward(*at, 50.0 * flyer.cruising_mps));
        let (group, place) = match self.rng.gen_range(0..8) {
            0 => self.parked_flight(name, library)?,
            1 => (self.slow_flight(name, Team::Red, (flyer, place), library)?, place),
            _ => (self.units(name, Team::Red, place, library)?, place),
        };
        *at = place;
        let profile = *PROFILES.choose(&mut self.rng)?;
        let mut sometimes = |values: std::ops::RangeInclusive<u32>| {
            if self.rng.gen_bool(0.25) { self.rng.gen_range(values) } else { 0 }
        };
        let attack = AttackPlan {
            profile,
            height_m: 100.0 * sometimes(3..=12) as f32,
            heading_deg: 10.0 * sometimes(1..=36) as f32,
            passes: sometimes(2..=3),
        };
        Some((
            Order {
                attack,
                follow_terrain_m: 10.0 * sometimes(6..=15) as f32,
                ..order(Task::Attack { group })
            },
            Errand::Attack(name.into(), attack.passes == 0),
        ))
    }

    fn escort(&mut self, flyer: &Flyer, at: Vec3, library: &Library) -> Option<(Order, Errand)> {
        let (ward, place) = ("Ward", self.onward(at, 25.0 * flyer.cruising_mps));
        let group = if self.rng.gen_bool(0.7) {
            self.slow_flight(ward, Team::Blue, (flyer, place), library)?
        } else {
            self.units(ward, Team::Blue, place, library)?
        };
        let order = order(Task::Escort { group });
        let range_m = order.range_m.into();
        Some((order, Errand::Escort { ward: ward.into(), range_m }))
    }
}
