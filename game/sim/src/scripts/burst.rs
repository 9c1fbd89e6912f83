//! The end of a missile, a bomb or a rocket.

use crate::{
    frame::Event,
    run::{Change, Launch, RunContext, Shock},
    stats::{WeaponKind, WeaponModel},
    weapons::{Shot, blast_victims},
    world::{AircraftId, Team, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// What explodes, and whose it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Warhead {
    team: Team,
    damage: f64,
    radius_m: f64,
    pub pierces_mm: f64,
}

impl Warhead {
    /// That of the store which `launch` is from, with the store's other numbers.
    pub fn of(launch: &Launch) -> Option<(Self, WeaponModel)> {
        let store = launch.store()?;
        let (damage, radius_m) = match store.model {
            WeaponModel::Missile(stats) => (stats.damage, stats.blast_radius_m),
            WeaponModel::Bomb(stats) => (stats.damage, stats.blast_radius_m),
            WeaponModel::Rockets(stats) => (stats.damage, stats.blast_radius_m),
            WeaponModel::Cannon(_) => return None,
        };
        Some((Self { team: launch.team, damage, radius_m, pierces_mm: store.pierces_mm }, store.model))
    }

    /// Hurts those near `position`, less the further they are, and retires the shot's `node`.
    pub fn burst(self, shot: &Shot, position: Vec3, node: Handle<Node>, run: &mut RunContext) {
        let victims = blast_victims((self.damage, self.radius_m), position, &run.airspace);
        self.burst_on(victims, shot, position, node, run);
    }

    /// The same, for `victims` that are known, each with the damage that it takes before its armour.
    pub fn burst_on(
        self,
        victims: Vec<(AircraftId, f64)>,
        shot: &Shot,
        position: Vec3,
        node: Handle<Node>,
        run: &mut RunContext,
    ) {
        let (Shot { id, weapon, store, .. }, pierces_mm) = (*shot, self.pierces_mm);
        let hit = victims
            .iter()
            .filter_map(|(id, _)| run.airspace.contact(*id))
            .any(|victim| victim.team != self.team);
        let shooter = Some(id.shooter);
        let event = match weapon {
            WeaponKind::Bomb => Event::GroundBurst { position, shooter, store },
            _ => Event::AirBurst { position, shooter, store },
        };
        run.request(id, Change::Announce(event));
        run.request(
            id,
            Change::Shake(Shock {
                shooter: id.shooter,
                weapon,
                pierces_mm,
                position,
                damage: self.damage,
                radius_m: self.radius_m,
            }),
        );
        run.request(id, Change::Retire { node, weapon, hit });
        for (victim, amount) in victims {
            run.request(id, Change::Damage { victim, amount, pierces_mm, weapon, position });
        }
    }
}
