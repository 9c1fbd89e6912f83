//! The towers that give out runways in turn. Runways that touch share one.

mod runway_user;
mod sequence;

use super::RunContext;
use crate::{
    pilot::Clearance,
    world::{Ground, Strip, TICK},
};
use runway_user::RunwayUser;
use sequence::sequence;

/// A tower thinks once in this many ticks, and says that a lane is blocked once in this many, since the pilot then plans afresh.
const TICKS_PER_ROUND: u64 = 6;
const TICKS_PER_REFUSAL: u64 = 20 * TICKS_PER_ROUND;

#[derive(Clone, Debug, Default)]
pub struct Towers {
    /// For each runway, the first of those that share its tower.
    fields: Vec<usize>,
    /// For how long each aircraft has been told to move and has not, in order of id.
    stuck_s: Vec<f64>,
    users: Vec<RunwayUser>,
}

fn fields_of(ground: &Ground) -> Vec<usize> {
    let touches = |one: &Strip, other: &Strip| {
        (0..=64).any(|step| {
            other.distance_m(one.point(one.length_m * f64::from(step) / 64.0, 0.0)) < 2.0 * Strip::VERGE_M
        })
    };
    let mut fields = Vec::new();
    for (index, strip) in ground.runways.iter().enumerate() {
        fields.push(index);
        for earlier in (0..index).filter(|earlier| touches(strip, &ground.runways[*earlier])) {
            let (first, last) = (fields[earlier].min(fields[index]), fields[earlier].max(fields[index]));
            fields.iter_mut().filter(|field| **field == last).for_each(|field| *field = first);
        }
    }
    fields
}

impl Towers {
    pub fn new(run: &RunContext) -> Self {
        Self { fields: fields_of(&run.ground), stuck_s: vec![0.0; run.seats.len()], users: Vec::new() }
    }

    /// Answers the calls of this tick.
    pub fn advance(&mut self, ticks: u64, run: &mut RunContext) {
        if self.fields.is_empty() {
            return;
        }
        run.clearances.resize(run.seats.len(), Clearance::Wait);
        run.clearances
            .iter_mut()
            .filter(|told| **told == Clearance::Blocked)
            .for_each(|told| *told = Clearance::Wait);
        if !ticks.is_multiple_of(TICKS_PER_ROUND) {
            return;
        }
        self.users.clear();
        for contact in run.airspace.contacts() {
            let (call, told) = (
                run.standings[contact.id.0].radio.to_tower,
                std::mem::take(&mut run.clearances[contact.id.0]),
            );
            let is_stuck =
                contact.velocity.norm() < 0.3 && matches!(told, Clearance::Go | Clearance::Stand(_));
            let stuck_s = &mut self.stuck_s[contact.id.0];
            *stuck_s = if is_stuck { *stuck_s + TICKS_PER_ROUND as f64 * TICK } else { 0.0 };
            self.users.extend(RunwayUser::new(*contact, call, (told, *stuck_s), &run.ground));
        }
        self.users.sort_unstable_by_key(|user| (self.fields[user.runway], user.contact.id));
        for users in
            self.users.chunk_by_mut(|one, other| self.fields[one.runway] == self.fields[other.runway])
        {
            sequence(users, ticks.is_multiple_of(TICKS_PER_REFUSAL), &run.ground);
            users.iter().for_each(|user| run.clearances[user.contact.id.0] = user.clearance);
        }
    }
}
