//! The pilot's hands, as a headset shows them.

use crate::{
    input::HandSide,
    view::{camera::Viewpoint, foreground::NearMesh},
};
use fyrox::core::{
    algebra::{Matrix4, Vector3},
    color::Color,
};

/// How far the tip of the first finger is ahead of the palm.
pub const FINGER_M: f64 = 0.11;
const LEATHER: Color = Color::opaque(206, 190, 156);
const CUFF: Color = Color::opaque(214, 108, 40);
const BEAM: Color = Color::from_rgba(255, 206, 84, 150);

/// A glove whose palm is at `pose`, with its first finger out unless it `is_closed`, and a beam of `beam_m` if it points at something.
pub fn glove(side: HandSide, pose: Viewpoint, is_closed: bool, beam_m: Option<f64>) -> Vec<NearMesh> {
    let outward = if side == HandSide::Left { 1.0 } else { -1.0 };
    let block = |[out, up, ahead]: [f32; 3], size_m: [f32; 3], color| {
        NearMesh::block(
            pose.matrix() * Matrix4::new_translation(&Vector3::new(outward * out, up, ahead)),
            size_m.into(),
            color,
        )
    };
    let tip = FINGER_M as f32;
    let mut blocks = vec![
        block([0.022, -0.026, -0.02], [0.026, 0.074, 0.085], LEATHER),
        block([0.02, -0.03, -0.078], [0.044, 0.062, 0.04], CUFF),
        block([-0.014, 0.012, -0.016], [0.02, 0.019, 0.056], LEATHER),
    ];
    // Curled fingers.
    let rows = (u8::from(!is_closed)..4).map(|row| -0.019 * f32::from(row));
    blocks.extend(rows.map(|up| block([0.004, up, 0.026], [0.052, 0.016, 0.022], LEATHER)));
    blocks.extend(
        (!is_closed).then(|| block([0.002, 0.0, 0.5 * tip + 0.005], [0.016, 0.016, tip - 0.01], LEATHER)),
    );
    let length = beam_m.map(|beam_m| beam_m as f32 - tip).filter(|length| *length > 0.0);
    blocks.extend(length.map(|length| block([0.0, 0.0, tip + 0.5 * length], [0.003, 0.003, length], BEAM)));
    blocks
}
