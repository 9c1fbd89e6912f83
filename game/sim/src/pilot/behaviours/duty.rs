//! Whether a pilot should be fighting, and whom, or flying beside its leader.

use super::{Situation, engagement::CHASE, targeting::Targeting};
use crate::world::{Chance, Contact, LeaderCommand};

/// Free to engage, it stays with its leader until its target is this near: in the air, and on the ground.
const ENGAGE_M: [f64; 2] = [5000.0, 9000.0];

#[derive(Clone, Copy, Debug, Default)]
pub struct Duty<'a> {
    pub target: Option<&'a Contact>,
    /// Whom to fly beside, when it has no target.
    pub leader: Option<&'a Contact>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Discipline {
    targeting: Targeting,
    engaged: bool,
}

impl Discipline {
    /// `standing` is what it does with no orders from the mission or its leader.
    /// It covers within `cover_m` of its leader.
    pub fn duty<'a, Body>(
        &mut self,
        standing: LeaderCommand,
        cover_m: f64,
        situation: &Situation<'a, Body>,
        rng: &mut Chance,
    ) -> Duty<'a> {
        let (airspace, own_choice) = (situation.airspace, self.targeting.choose(situation, rng));
        let Some(leader) = situation.leader() else {
            return Duty { target: own_choice, leader: None };
        };
        let from_leader = |enemy: &&Contact| (enemy.position - leader.position).norm();
        let threat = || {
            let near = situation
                .enemy_aircraft_near(leader.position, cover_m * if self.engaged { CHASE } else { 1.0 });
            // An enemy that an earlier wingman has is left to it, if there is another.
            let urgency = |enemy: &&Contact| {
                (
                    situation
                        .friends_after(enemy)
                        .filter(|friend| friend.id < situation.id && friend.id != leader.id)
                        .count(),
                    enemy.target != Some(leader.id),
                    Some(enemy.id) != own_choice.map(|own| own.id),
                    from_leader(enemy) as u64,
                    enemy.id,
                )
            };
            near.filter(|enemy| !enemy.is_on_wheels).min_by_key(urgency)
        };
        let standing = if situation.assignment.is_some() { LeaderCommand::Engage } else { standing };
        let target = match leader.command.unwrap_or(standing) {
            LeaderCommand::FormUp => None,
            LeaderCommand::Attack(id) => airspace.contact(id).or_else(threat),
            LeaderCommand::Cover => threat(),
            LeaderCommand::Engage => own_choice.filter(|enemy| {
                self.engaged
                    || leader.command.is_some()
                    || situation.range_m(enemy) < ENGAGE_M[usize::from(enemy.is_on_the_ground())]
            }),
        };
        self.engaged = target.is_some();
        Duty { target, leader: target.is_none().then_some(leader) }
    }
}
