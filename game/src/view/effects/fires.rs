//! The fire, dust and smoke of buildings.

use super::{causes::EffectCause, particles::EffectSource};
use boresight_sim::{
    frame::Frame,
    world::{BuildingKind, Ground, geometry::Vec3, ticks_in},
};

/// A fallen building burns on for this long.
const SMOULDERS_S: f64 = 60.0;
/// Only so many of the latest fires, and of the nearest chimneys within this distance, give off anything.
const MOST_FIRES: usize = 8;
const CHIMNEYS: (usize, f64) = (4, 8000.0);

#[derive(Default)]
pub struct Fires {
    /// For each of the frame's ruins, the tick that it fell in. There is no list until the first frame.
    falls: Option<Vec<Option<u64>>>,
    /// The top of each that is unhurt.
    chimneys: Vec<Vec3>,
}

impl Fires {
    /// The dust of each building that has fallen since the last frame.
    pub fn take_in(&mut self, frame: &Frame, ground: &Ground) -> Vec<EffectCause<'static>> {
        let (before, mut dust) = (self.falls.take(), Vec::new());
        let falls = frame.ruins.iter().enumerate().map(|(place, ruin)| {
            let known = before.as_ref().and_then(|falls| *falls.get(place)?);
            let is_new = ruin.has_fallen && known.is_none() && before.is_some();
            let building = ground.works.buildings.get(ruin.building).filter(|_| is_new);
            dust.extend(
                building.map(|building| ("collapse", EffectSource::new(building.foot, Vec3::zeros()))),
            );
            ruin.has_fallen.then(|| known.unwrap_or(frame.tick))
        });
        self.falls = Some(falls.collect());
        if before.is_none_or(|falls| falls.len() != frame.ruins.len()) {
            let chimneys = ground.works.buildings.iter().enumerate().filter(|(number, building)| {
                building.kind == BuildingKind::Chimney
                    && frame.ruins.iter().all(|ruin| ruin.building != *number)
            });
            self.chimneys = chimneys.map(|(_, chimney)| chimney.point([0.0, 1.0, 0.0])).collect();
        }
        dust.truncate(MOST_FIRES);
        dust
    }

    /// What burns and smokes, for an `eye`.
    pub fn lasting(&self, frame: &Frame, ground: &Ground, eye: Vec3) -> Vec<EffectCause<'static>> {
        let ruins = frame.ruins.iter().zip(self.falls.as_deref().unwrap_or_default()).rev();
        let burning = ruins.filter(|(_, fall)| {
            fall.is_none_or(|tick| frame.tick.saturating_sub(tick) < ticks_in(SMOULDERS_S))
        });
        let places = burning.filter_map(|(ruin, _)| {
            Some(ground.works.buildings.get(ruin.building)?.point([
                0.0,
                if ruin.has_fallen { 0.0 } else { 0.7 },
                0.0,
            ]))
        });
        let mut chimneys =
            Vec::from_iter(self.chimneys.iter().copied().filter(|top| (top - eye).norm() < CHIMNEYS.1));
        chimneys.sort_by_key(|top| (top - eye).norm() as u64);
        let fires = places.take(MOST_FIRES).map(|place| ("building-fire", place));
        let all = fires.chain(chimneys.into_iter().take(CHIMNEYS.0).map(|top| ("chimney-smoke", top)));
        all.map(|(name, place)| (name, EffectSource::new(place, frame.surface_wind))).collect()
    }
}
