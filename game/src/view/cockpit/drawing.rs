//! Puts a cockpit into the foreground.

use super::{
    Cockpit,
    dial_face::{self, DialFace},
    legend::Legend,
    model::PlacedPart,
};
use crate::view::{
    canvas::Point,
    foreground::{Foreground, NearMesh, Sheet, SheetLayer},
    hud::{Hud, SCREEN_SIDE},
};
use boresight_sim::scene::CockpitPart;
use fyrox::core::algebra::{Isometry3, Vector3};

/// What a hand or the pointer is on gives off this much light.
const GLOW: Vector3<f32> = Vector3::new(0.4, 0.3, 0.06);
/// The height of a legend, in the units of its picture.
const LEGEND_HEIGHT: f32 = 30.0;

impl Cockpit {
    /// `pointed_at` are the parts that hands or the pointer are on.
    pub fn draw(&self, hud: &Hud, pointed_at: &[usize], foreground: &mut Foreground) {
        let frames = self.moved_frames(hud.frame, hud.own);
        foreground.meshes.extend(self.meshes.iter().map(|(mesh, part)| {
            let Some(part) = *part else { return mesh.clone() };
            let transform =
                (frames[part] * self.parts[part].frame.inverse()).to_homogeneous() * mesh.transform;
            let mut moved = NearMesh { transform, ..mesh.clone() };
            moved.look.emission += GLOW * f32::from(pointed_at.contains(&part));
            moved
        }));
        let sharpness = foreground.pixels_per_radian();
        let placed = self.parts.iter().zip(frames).enumerate();
        foreground.sheets.extend(placed.filter_map(|(index, (part, frame))| {
            face(part, frame, hud, pointed_at.contains(&index), sharpness)
        }));
    }
}

/// What is drawn on the side of `part` that faces the pilot.
fn face(
    part: &PlacedPart,
    frame: Isometry3<f32>,
    hud: &Hud,
    is_pointed_at: bool,
    pixels_per_radian: f32,
) -> Option<Sheet> {
    let half = Some(part.bounds.half_extents().xy()).filter(|half| half.min() > 1e-4)?;
    let blank = |size| {
        Sheet::on_plane(frame.to_homogeneous() * part.face(), size, SheetLayer::OnSurface, pixels_per_radian)
    };
    let lettered = |legend: Legend| {
        let mut sheet = blank(half * (LEGEND_HEIGHT / half.y));
        legend.draw(sheet.size, &mut sheet.picture);
        sheet
    };
    Some(match &part.kind {
        CockpitPart::Dial(kind) => {
            let mut sheet = blank(Point::repeat(dial_face::SIDE));
            DialFace::read(*kind, hud.dials, hud.frame, hud.own, hud.units).draw(&mut sheet.picture);
            sheet
        }
        CockpitPart::Screen(kind) => {
            let mut sheet = blank(Point::repeat(SCREEN_SIDE));
            hud.draw_screen(*kind, &mut sheet.picture);
            sheet
        }
        CockpitPart::Lamp(kind) => lettered(Legend::of_lamp(*kind, hud.frame, hud.own)),
        CockpitPart::Button(action) => lettered(Legend::of_button(*action, is_pointed_at)),
        CockpitPart::Label(words) => lettered(Legend::of_label(words)),
        CockpitPart::Stick | CockpitPart::Lever(_) | CockpitPart::Switch(_) | CockpitPart::Hud => {
            return None;
        }
    })
}
