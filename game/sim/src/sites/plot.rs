//! One site's ground, and the rules that everything built on it keeps.

use super::claims::Claims;
use crate::{
    maths::Portable,
    world::{
        Apron, Beacon, BeaconKind, Building, BuildingKind, Chance, CoverKind, DamWall, Ground, LandCover,
        Paving, PavingKind, Stream, Strip, Works, chance,
        geometry::{FORWARD, UP, Vec3, at_altitude, level_or},
    },
};
use fyrox::{core::pool::Handle, scene::node::Node};
use rand::Rng;
use std::ops::Range;

/// Nothing stands on ground that is less than this over the water beside it.
const DRY_M: f64 = 1.5;
/// The ground under a building or a street is no steeper.
const STEEPEST: f64 = 0.28;
/// Nothing rises through this slope from the end of a runway's verge, or through the second from its side.
const CLEAR_SLOPES: (f64, f64) = (0.02, 0.5);
/// A wall goes on this far under the ground, which is drawn coarser from far off.
const BURIED_M: f64 = 3.0;
/// An airbase's buildings are all this near to a stand.
const AIRBASE_DEPTH_M: f64 = 170.0;

/// The works so far.
#[derive(Default)]
pub struct WorksDraft {
    pub works: Works,
    pub buildings: Vec<Building>,
    pub walls: Vec<(Handle<Node>, DamWall)>,
}

pub struct Plot<'a> {
    pub node: Handle<Node>,
    /// Its node's place at the sea's level, and its level Z axis.
    pub origin: Vec3,
    pub ahead: Vec3,
    pub ground: &'a Ground,
    pub draft: &'a mut WorksDraft,
    pub claims: &'a mut Claims,
    seed: u32,
    rng: Chance,
    /// The number of its first building.
    first: usize,
}

/// How high something at `place` may be and stay out of the way of those who use a runway.
fn headroom_m(strip: &Strip, place: Vec3) -> f64 {
    let (along_m, right_m) = strip.locate(place);
    let beyond_m = (-along_m).max(along_m - strip.length_m).max(0.0);
    let aside_m = right_m.abs() - 0.5 * strip.width_m - Strip::VERGE_M - 0.15 * beyond_m;
    (CLEAR_SLOPES.0 * (beyond_m - 300.0)).max(CLEAR_SLOPES.1 * aside_m)
}

impl<'a> Plot<'a> {
    pub fn new(
        node: &Node,
        seed: u32,
        ground: &'a Ground,
        draft: &'a mut WorksDraft,
        claims: &'a mut Claims,
    ) -> Self {
        Self {
            node: node.handle(),
            origin: at_altitude(node.global_position().cast(), 0.0),
            ahead: level_or(node.look_vector().cast(), FORWARD),
            rng: chance(seed.into(), Stream::Site),
            seed,
            first: draft.buildings.len(),
            ground,
            draft,
            claims,
        }
    }

    pub fn right(&self) -> Vec3 {
        self.ahead.cross(&UP)
    }

    /// The place so far to the right of its node, and so far ahead.
    pub fn at(&self, right_m: f64, ahead_m: f64) -> Vec3 {
        self.origin + self.right() * right_m + self.ahead * ahead_m
    }

    pub fn on_ground(&self, place: Vec3) -> Vec3 {
        at_altitude(place, self.ground.height_m(place))
    }

    /// Gives one block or lot its own luck, so that a change to another leaves it as it was.
    pub fn begin_part(&mut self, [across, along]: [i32; 2]) {
        let part = u64::from(across as u16) << 16 | u64::from(along as u16);
        self.rng = chance(u64::from(self.seed) | (part ^ 0x8000) << 32, Stream::Site);
    }

    pub fn any(&mut self, range: Range<f64>) -> f64 {
        self.rng.gen_range(range)
    }

    pub fn is_lucky(&mut self, odds: f64) -> bool {
        self.any(0.0..1.0) < odds
    }

    /// Whether `place` is on the map, and well out of the water.
    pub fn is_dry(&self, place: Vec3) -> bool {
        self.ground.covers(place) && self.ground.over_water_m(place) > DRY_M
    }

    /// Whether something of this height at `place` is out of the way of every runway.
    pub fn spares_runways(&self, place: Vec3, height_m: f64) -> bool {
        self.ground.runways.iter().all(|strip| headroom_m(strip, place) > height_m)
    }

    /// Whether no dam and no airbase is at `place`. A road may cross what else has been laid out before it.
    pub fn is_clear_of_dams_and_airbases(&self, place: Vec3) -> bool {
        let is_on = |wall: &DamWall| {
            let ([first, last], offset) = (wall.ends, place - wall.ends[0][4]);
            [first[3] - first[4], last[4] - first[4]]
                .iter()
                .all(|side| (0.0..side.norm_squared()).contains(&offset.dot(side)))
        };
        let is_among_hangars =
            |apron: &Apron| apron.stands().any(|stand| (stand - place).xz().norm() < AIRBASE_DEPTH_M);
        !self.draft.walls.iter().any(|(_, wall)| is_on(wall))
            && !self.draft.works.aprons.iter().any(is_among_hangars)
    }

    /// Puts up a building, wherever it stands.
    pub fn add(&mut self, building: Building) -> Building {
        let building = Building { shade: self.any(0.0..1.0) as f32, ..building };
        self.claims.take([-0.5, 0.5].map(|along| building.point([0.0, 0.0, along])), building.size_m.x);
        self.draft.buildings.push(building);
        building
    }

    /// The same building, standing on the ground under it.
    pub fn founded(&self, building: Building) -> Building {
        let heights = building.corners().map(|corner| self.ground.height_m(corner));
        let (low_m, mean_m) =
            (heights.into_iter().fold(f64::MAX, f64::min), heights.iter().sum::<f64>() / 4.0);
        Building {
            foot: at_altitude(building.foot, mean_m),
            footing_m: mean_m - low_m + BURIED_M,
            ..building
        }
    }

    /// Whether the ground under a founded building is dry, gentle, free, and clear of the runways.
    pub fn suits(&self, building: &Building) -> bool {
        let Building { size_m, footing_m, foot, .. } = *building;
        let steepest = if building.kind == BuildingKind::Pylon { 1.0 } else { STEEPEST };
        footing_m - BURIED_M < (0.5 * steepest * size_m.xz().norm()).min(0.5 * size_m.y)
            && building
                .corners()
                .into_iter()
                .chain([foot])
                .all(|place| self.is_dry(place) && self.spares_runways(place, size_m.y))
            && self
                .ground
                .obstacles_around(foot + UP * (0.5 * size_m.y), 0.5 * size_m.norm())
                .next()
                .is_none()
            && self.claims.is_free([-0.5, 0.5].map(|along| building.point([0.0, 0.0, along])), size_m.x)
    }

    /// Puts up a building of this width, height and length, if the ground there suits it.
    pub fn build(
        &mut self,
        kind: BuildingKind,
        place: Vec3,
        direction: Vec3,
        size_m: [f64; 3],
    ) -> Option<Building> {
        let building = self.founded(Building::new(kind, place, direction, size_m));
        self.suits(&building).then(|| self.add(building))
    }

    /// Lays a straight strip, wherever it is.
    pub fn pave(&mut self, kind: PavingKind, [from, to]: [Vec3; 2], width_m: f64) {
        let right = level_or(to - from, FORWARD).cross(&UP) * (0.5 * width_m);
        self.claims.take([from, to], width_m);
        self.draft
            .works
            .pavings
            .push(Paving { kind, corners: [from - right, from + right, to + right, to - right] });
    }

    /// The same if its line is dry, gentle and clear of the runways. Says whether it was.
    pub fn pave_if_fit(&mut self, kind: PavingKind, [from, to]: [Vec3; 2], width_m: f64) -> bool {
        let (rise_m, places) =
            (self.ground.height_m(to) - self.ground.height_m(from), [from, from.lerp(&to, 0.5), to]);
        let is_fit = rise_m.abs() < STEEPEST * (to - from).xz().norm()
            && places.into_iter().all(|place| self.is_dry(place) && self.spares_runways(place, 0.0));
        if is_fit {
            self.pave(kind, [from, to], width_m);
        }
        is_fit
    }

    pub fn light(&mut self, kind: BeaconKind, position: Vec3) {
        self.draft.works.beacons.push(Beacon { kind, position, building: None });
    }

    /// Puts a light on top of the last building that was put up.
    pub fn light_roof(&mut self, kind: BeaconKind) {
        let Some((number, building)) = self.draft.buildings.iter().enumerate().next_back() else { return };
        self.draft.works.beacons.push(Beacon {
            kind,
            position: building.point([0.0, 1.03, 0.0]),
            building: Some(number),
        });
    }

    pub fn cover(&mut self, kind: CoverKind, centre: Vec3, radius_m: f64) {
        self.draft.works.covers.push(LandCover { kind, centre, radius_m });
    }

    /// Covers a patch round its node, with a rim that its seed bends.
    pub fn cover_on_land(&mut self, kind: CoverKind, radius_m: f64) -> Result<(), String> {
        const LOBES: u8 = 9;
        let mut has_land = self.is_dry(self.origin);
        self.cover(kind, self.origin, 0.75 * radius_m);
        for lobe in 0..LOBES {
            let (sin, cos) = (std::f64::consts::TAU * (f64::from(lobe) + self.any(0.0..0.8))
                / f64::from(LOBES))
            .sine_cosine();
            let (out_m, own_m) = (radius_m * self.any(0.5..0.65), radius_m * self.any(0.25..0.38));
            has_land |= self.is_dry(self.at(sin * out_m, cos * out_m));
            self.cover(kind, self.at(sin * out_m, cos * out_m), own_m);
        }
        has_land.then_some(()).ok_or("it is in the water, or off the map".into())
    }

    pub fn own_buildings(&self) -> &[Building] {
        &self.draft.buildings[self.first..]
    }

    /// An error if it has put up nothing.
    pub fn has_built(&self) -> Result<(), String> {
        let cause = "nothing could be built: it needs dry, gentle ground on the map, clear of runways and other sites";
        (!self.own_buildings().is_empty()).then_some(()).ok_or(cause.into())
    }

    /// Makes targets of its largest buildings.
    pub fn choose_targets(&mut self, count: u32) -> Result<(), String> {
        let WorksDraft { buildings, works, .. } = &mut *self.draft;
        let is_fit = |number: &usize| {
            let building = buildings[*number];
            building.health().is_some()
                && self.ground.clearance_m(building.foot).abs() < 0.5 * building.size_m.y
                && building.kind != BuildingKind::Boat
        };
        let mut fit = Vec::from_iter((self.first..buildings.len()).filter(is_fit));
        fit.sort_by_key(|number| std::cmp::Reverse(buildings[*number].size_m.product() as u64));
        fit.truncate(count as usize);
        fit.iter().for_each(|number| buildings[*number].is_target = true);
        works.targets.extend(fit.iter().map(|number| (self.node, *number)));
        match fit.len() {
            found @ 1.. if found < count as usize => {
                Err(format!("Targets is {count}, and it has {found} that can be destroyed"))
            }
            _ => Ok(()),
        }
    }
}
