//! The clouds as they drift. One square of them repeats, and each is drawn in the copy nearest the eye.

use super::{
    clouds::{self, Cloud, FIELD_M},
    drawing::LandscapeDrawing,
};
use crate::view::shading::{daylight::Daylight, materials};
use boresight_sim::world::{Outlook, geometry::smoothstep};
use fyrox::{
    core::algebra::{Matrix4, Vector2, Vector3, Vector4},
    material::MaterialResource,
    resource::texture::{TexturePixelKind, TextureResource, TextureWrapMode},
};

const SQUARE_M: f32 = 2.0 * FIELD_M;
/// A cloud has shrunk away by the time that it leaves the square, over this share of the way there.
const SHRINKING: f64 = 0.12;
const SEEN_M: f32 = 40_000.0;
const SHADE_PIXELS: usize = 512;
/// The share of the sun that a cloud takes.
const SHADE: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct CloudField {
    clouds: Vec<Cloud>,
    pub material: MaterialResource,
    /// The sunlight under the square.
    pub shade: TextureResource,
    /// The height that they were made at.
    base_m: f32,
    /// How many show now, and how far they have moved.
    count: usize,
    moved: Vector3<f32>,
}

impl CloudField {
    /// None shows until it is given an outlook. Its shadows are always those of this `cover`.
    pub fn new(base_m: f32, cover: f32, light: &Daylight) -> Self {
        let clouds = clouds::clouds(base_m);
        let shade = shade(&clouds[..clouds::count(cover)]);
        Self { clouds, shade, material: materials::cloud(light), base_m, count: 0, moved: Vector3::zeros() }
    }

    /// `drift_m` is how far the wind has carried them along x and z.
    pub fn set(&mut self, outlook: Outlook, drift_m: Vector2<f64>) {
        let drift_m = drift_m.map(|metres| metres.rem_euclid(SQUARE_M.into())).cast();
        self.count = clouds::count(outlook.cloud_cover);
        self.moved = Vector3::new(drift_m.x, outlook.cloud_base_m - self.base_m, drift_m.y);
    }

    /// As `cloudShade` in `common.glsl` takes it.
    pub fn drift(&self) -> Vector4<f32> {
        Vector4::new(self.moved.x, self.moved.z, self.base_m + self.moved.y, 1.0 / SQUARE_M)
    }

    /// Each that shows, with how far its copy nearest to `eye` is from where it was made.
    fn placed(&self, eye: Vector3<f32>) -> impl Iterator<Item = (&Cloud, Vector3<f32>)> {
        self.clouds[..self.count].iter().map(move |cloud| {
            let squares = ((eye - cloud.domes[0].0 - self.moved) / SQUARE_M).map(f32::round);
            (cloud, self.moved + Vector3::new(squares.x, 0.0, squares.z) * SQUARE_M)
        })
    }

    /// From 0, with `eye` clear of them, to 1, well inside one.
    pub fn mist_at(&self, eye: Vector3<f32>) -> f32 {
        self.placed(eye).map(|(cloud, shift)| cloud.mist_at(eye - shift)).fold(0.0, f32::max)
    }

    pub fn draw(&self, drawing: &mut LandscapeDrawing) {
        for (cloud, shift) in self.placed(drawing.eye) {
            let (middle, mut bounds) = (cloud.domes[0].0, cloud.bounds);
            bounds.offset(shift);
            let offset = middle + shift - drawing.eye;
            if offset.norm() * drawing.remoteness < SEEN_M && drawing.can_see(&bounds) {
                let size = smoothstep(1.0, 1.0 - SHRINKING, (offset.xz().amax() / FIELD_M).into()) as f32;
                let transform =
                    Matrix4::new_scaling(size).append_translation(&(shift + middle * (1.0 - size)));
                drawing.draw_moved(&cloud.surface, &self.material, offset.norm() as u64, transform);
            }
        }
    }
}

fn shade(clouds: &[Cloud]) -> TextureResource {
    let (mut light, pixel_m) = (vec![u8::MAX; SHADE_PIXELS * SHADE_PIXELS], SQUARE_M / SHADE_PIXELS as f32);
    for (base, radius_m) in clouds.iter().flat_map(|cloud| &cloud.domes) {
        let span = |middle: f32| {
            ((middle - radius_m) / pixel_m - 1.0) as i32..=((middle + radius_m) / pixel_m + 1.0) as i32
        };
        for (column, row) in span(base.z).flat_map(|row| span(base.x).map(move |column| (column, row))) {
            let out = (Vector2::new(column, row).cast::<f32>().add_scalar(0.5) * pixel_m - base.xz()).norm()
                / radius_m;
            let [column, row] = [column, row].map(|pixel| pixel.rem_euclid(SHADE_PIXELS as i32) as usize);
            let here = &mut light[row * SHADE_PIXELS + column];
            *here = ((255.0 * (1.0 - SHADE * (3.0 * (1.0 - out)).clamp(0.0, 1.0))) as u8).min(*here);
        }
    }
    materials::texture(SHADE_PIXELS, SHADE_PIXELS, TexturePixelKind::R8, light, TextureWrapMode::Repeat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cloud_goes_with_the_wind_and_comes_round_again() {
        let mut field = CloudField::new(2000.0, 0.01, &Daylight::at(12.0));
        let (base, radius_m) = field.clouds[0].domes[0];
        let outlook = Outlook { cloud_cover: 0.005, cloud_base_m: 2000.0, fog: 0.0, rain: 0.0 };
        let mut mist = |drift_m: f64, eye_m: f32| {
            field.set(outlook, Vector2::x() * drift_m);
            field.mist_at(base + Vector3::new(eye_m, 0.4 * radius_m, 0.0))
        };
        assert_eq!(
            [mist(0.0, 0.0), mist(-3000.0, 0.0), mist(-3000.0, -3000.0), mist(5.0 * 44_000.0, 0.0)],
            [1.0, 0.0, 1.0, 1.0]
        );
    }
}
