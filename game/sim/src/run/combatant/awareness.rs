//! What the player is told of the enemy's radars, of their own weapon's reach and of the way to go.

use super::Combatant;
use crate::{
    frame::{Alert, RadarWarning, ShotAdvice},
    pilot::Goal,
    run::RunContext,
    weapons::lacks_a_beam,
    world::{
        Contact, RoutePath, SideView,
        geometry::{FORWARD, Vec3, at_altitude, unit_or},
        is_in_plain_sight,
    },
};
use std::sync::Arc;

/// A beam is heard from this many times as far as its radar finds a fighter, since it has only one way to go.
const HEARD_RANGES: f64 = 1.5;
/// The receiver attends to this many radars, the nearest first.
const MOST_HEARD: usize = 8;

impl Combatant {
    /// What its warning receiver hears, the worst last.
    pub(in crate::run) fn radar_warnings(&self, run: &RunContext) -> Option<Vec<RadarWarning>> {
        let own = run.airspace.contact(self.id).filter(|_| run.detections.are_on())?;
        let warning = |alert, from: Vec3, is_surface| RadarWarning {
            alert,
            bearing: unit_or(from - own.position, FORWARD),
            is_surface,
        };
        let covers = |enemy: &&Contact| {
            enemy.team != own.team && run.detections.senses(enemy.id).radar_covers(enemy, own, HEARD_RANGES)
        };
        let has_lock = |enemy: &Contact| enemy.has_lock && enemy.target == Some(own.id);
        // A battery that locks by another unit's radar has none of its own.
        let locks = run
            .airspace
            .hunters_of(own.id)
            .filter(|enemy| has_lock(enemy) && (enemy.surface || covers(enemy)));
        let mut searching =
            Vec::from_iter(run.airspace.contacts().iter().filter(covers).filter(|enemy| !has_lock(enemy)));
        searching.sort_by_key(|enemy| (enemy.position - own.position).norm() as u64);
        let searches =
            searching.into_iter().take(MOST_HEARD).filter(|enemy| is_in_plain_sight(enemy, own, &run.ground));
        let warnings = searches
            .map(|enemy| warning(Alert::Search, enemy.position, enemy.surface))
            .chain(locks.map(|enemy| warning(Alert::Lock, enemy.position, enemy.surface)))
            .chain(
                run.airspace
                    .missiles_chasing(own.id)
                    .map(|missile| warning(Alert::Launch, missile.position, false)),
            );
        Some(warnings.collect())
    }

    pub(in crate::run) fn lost_contacts(&self, run: &RunContext) -> Vec<Vec3> {
        SideView::new(&run.airspace, &run.detections, self.seat.team)
            .lost_enemies()
            .map(|enemy| enemy.position)
            .collect()
    }

    /// Whether the chosen store would hit `target`. A bomb that only falls has its own sight.
    pub(in crate::run) fn shot_advice(&self, target: &Contact) -> Option<ShotAdvice> {
        let store = self
            .loadout
            .stores
            .get(self.armament.chosen)
            .filter(|_| self.armament.left_of(self.armament.chosen, &self.loadout) > 0)?;
        if !store.suits(target) {
            return Some(ShotAdvice::WrongWeapon);
        }
        if store.model.seeker().is_some_and(|seeker| lacks_a_beam(seeker.locks, target)) {
            return Some(ShotAdvice::RadarOff);
        }
        let reach_m = store.reach_m(&self.state, target)?;
        Some(if (target.position - self.state.position).norm() > reach_m {
            ShotAdvice::TooFar(reach_m)
        } else {
            ShotAdvice::InReach
        })
    }

    /// The waypoints of its flight's routes, and which is next. A route that a trigger has ordered takes their place.
    pub(in crate::run) fn flight_plan(&self, run: &RunContext) -> (Vec<Vec3>, Option<usize>) {
        let ordered = self.assignment(run).and_then(|orders| match &orders.goal {
            Goal::Follow(path, next) => Some((path, *next, orders.follow_terrain_m)),
            _ => None,
        });
        let own = run.story.routes_of(self.seat.node);
        let mut routes = Vec::from_iter(own.map(|(path, order)| {
            (path, Some(f64::from(order.follow_terrain_m)).filter(|height_m| *height_m > 0.0))
        }));
        let place_of =
            |routes: &[(&Arc<RoutePath>, _)], path| routes.iter().position(|(own, _)| Arc::ptr_eq(own, path));
        if let Some((path, _, height_m)) = ordered.filter(|(path, ..)| place_of(&routes, path).is_none()) {
            routes = vec![(path, height_m)];
        }
        let next = ordered.and_then(|(path, next, _)| {
            Some(
                next + routes[..place_of(&routes, path)?]
                    .iter()
                    .map(|(path, _)| path.stops.len())
                    .sum::<usize>(),
            )
        });
        let places = routes.iter().flat_map(|(path, height_m)| {
            path.stops.iter().map(|stop| match height_m.filter(|_| !stop.follows_ground()) {
                Some(height_m) => at_altitude(stop.position, run.ground.height_m(stop.position) + height_m),
                None => stop.place(&run.ground),
            })
        });
        (places.collect(), next)
    }
}
