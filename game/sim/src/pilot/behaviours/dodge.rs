use super::{Situation, steering::Manoeuvre};
use crate::{
    stats::DodgingStats,
    world::{
        Chance,
        geometry::{RIGHT, UP, Vec3, facing},
    },
};

use rand::Rng;

const SIDES: [Vec3; 4] = [UP, Vec3::new(0.0, -1.0, 0.0), RIGHT, Vec3::new(1.0, 0.0, 0.0)];

/// Breaks across a missile's path, toward the nearest of four points around the missile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dodge {
    side: Vec3,
    hold_s: f64,
}

impl Dodge {
    pub fn react(
        &mut self,
        stats: &DodgingStats,
        situation: &Situation,
        rng: &mut Chance,
    ) -> Option<Manoeuvre> {
        self.hold_s -= situation.elapsed_s;
        let state = situation.state;
        let (missile, range_m) = (situation.airspace.missiles_chasing(situation.id))
            .map(|missile| (missile, (missile.position - state.position).norm()))
            .filter(|(_, range_m)| *range_m < stats.range_m)
            .min_by(|a, b| a.1.total_cmp(&b.1))?;
        let axes = facing(missile.velocity);
        let point = |side: Vec3| missile.position + axes * side * range_m.max(stats.min_offset_m);
        if self.hold_s <= 0.0 {
            let distance = |side: &Vec3| (point(*side) - state.position).norm();
            self.side = (SIDES.into_iter())
                .filter(|side| situation.ground.clearance_m(point(*side)) > 0.0)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .unwrap_or(UP);
            self.hold_s = stats.hold_s * rng.gen_range(0.5..1.5);
        }
        Some(Manoeuvre::toward("dodging a missile", situation.toward(point(self.side))))
    }
}
