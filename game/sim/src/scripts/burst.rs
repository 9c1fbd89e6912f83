//! The end of a bomb or a rocket.

use crate::{
    frame::Event,
    run::{Change, RunContext},
    stats::WeaponKind,
    weapons::{Shot, blast_victims},
    world::{Team, geometry::Vec3},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// What explodes, and whose it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Warhead {
    pub team: Team,
    pub damage: f64,
    pub radius_m: f64,
    pub pierces_mm: f64,
}

impl Warhead {
    /// Hurts those near `position`, and retires the shot's `node`.
    pub fn burst(self, shot: &Shot, position: Vec3, node: Handle<Node>, run: &mut RunContext) {
        let (Shot { id, weapon, store, .. }, pierces_mm) = (*shot, self.pierces_mm);
        let victims = blast_victims((self.damage, self.radius_m), position, &run.airspace);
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
        run.request(id, Change::Retire { node, weapon, hit });
        for (victim, amount) in victims {
            run.request(id, Change::Damage { victim, amount, pierces_mm, weapon, position });
        }
    }
}
