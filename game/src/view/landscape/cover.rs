//! What sites do to the plants and the colour of the ground.

use boresight_sim::world::{
    CoverKind, Ground,
    geometry::{distance_to_stretch, smoothstep},
};

/// A patch fades out over this far to each side of its rim, so that a coarse mesh keeps its outline.
const RIM_M: f64 = 70.0;
/// The channel of room is this many metres from end to end.
const ROOM_SCALE_M: f64 = 400.0;

/// Four bytes for each point, as `coverAt` in `common.glsl` reads them: from clearing to forest, how settled
/// it is, and whether there is room for a tree.
pub fn cover(ground: &Ground) -> Vec<u8> {
    let (mut pixels, works) = (vec![[128, 0, 255, 255u8]; ground.points.product()], &ground.works);
    let byte = |share: f64| (255.0 * share).round() as u8;
    for patch in &works.covers {
        let rim_m = RIM_M.min(0.6 * patch.radius_m).max(0.5 * ground.cell_m.max());
        for (column, row) in ground.points_near(&[patch.centre], patch.radius_m + rim_m) {
            let inside = smoothstep(
                rim_m,
                -rim_m,
                (ground.place_of(column, row) - patch.centre).xz().norm() - patch.radius_m,
            );
            let [woods, settled, ..] = &mut pixels[row * ground.points.x + column];
            match patch.kind {
                CoverKind::Woods => *woods = byte(0.5 + 0.5 * inside).max(*woods),
                CoverKind::Open => *woods = (f64::from(*woods) * (1.0 - inside)) as u8,
                CoverKind::Settled => *settled = settled.saturating_add(byte(0.7 * inside)),
            }
        }
    }
    let pavings = works.pavings.iter().map(|paving| {
        let [left, right, far_right, far_left] = paving.corners;
        ([left.lerp(&right, 0.5), far_left.lerp(&far_right, 0.5)], (right - left).xz().norm())
    });
    let buildings =
        works.buildings.iter().map(|one| ([-0.5, 0.5].map(|end| one.point([0.0, 0.0, end])), one.size_m.x));
    let dams = works
        .dams
        .iter()
        .map(|dam| (dam.ends.map(|end| end[3].lerp(&end[4], 0.5)), (dam.ends[0][3] - dam.ends[0][4]).norm()));
    // Between two points, a road can be nearer than it is to either.
    let margin_m = 0.55 * ground.cell_m.max() + 3.0;
    for (stretch, width_m) in pavings.chain(buildings).chain(dams) {
        for (column, row) in ground.points_near(&stretch, 0.5 * width_m + margin_m + ground.cell_m.norm()) {
            let room_m =
                distance_to_stretch(ground.place_of(column, row), stretch) - 0.5 * width_m - margin_m;
            let room = &mut pixels[row * ground.points.x + column][2];
            *room = byte(0.5 + room_m / ROOM_SCALE_M).min(*room);
        }
    }
    pixels.into_flattened()
}
