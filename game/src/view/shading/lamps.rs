//! A scene's point and spot lights.

use super::shaders::{LAMP_PROPERTIES, MOST_LAMPS, ShaderVariant};
use fyrox::{
    core::{
        algebra::{Vector3, Vector4},
        math::aabb::AxisAlignedBoundingBox,
    },
    material::{Material, MaterialResource},
    renderer::bundle::RenderContext,
    scene::{
        light::{BaseLight, point::PointLight, spot::SpotLight},
        node::Node,
    },
};

/// A light whose reach looks smaller than this, in radians, lights hardly a pixel.
const SMALLEST_ANGLE: f32 = 0.002;

#[derive(Clone, Copy, Debug)]
struct Lamp {
    position: Vector3<f32>,
    reach_m: f32,
    /// Linear, and as bright as its intensity.
    color: Vector3<f32>,
    direction: Vector3<f32>,
    /// Of the angles off its axis where it starts to fade, and where it is gone.
    cosines: [f32; 2],
}

impl Lamp {
    fn of(node: &Node) -> Option<Self> {
        let (light, reach_m, cosines): (&BaseLight, _, _) = match node.cast::<SpotLight>() {
            Some(spot) => {
                let [bright, edge] =
                    [spot.hotspot_cone_angle(), spot.full_cone_angle()].map(|angle| (0.5 * angle).cos());
                (spot.base_light_ref(), spot.distance(), [bright.max(edge + 1e-4), edge])
            }
            None => node
                .cast::<PointLight>()
                .map(|point| (point.base_light_ref(), point.radius(), [-2.0, -3.0]))?,
        };
        let scale = [node.side_vector(), node.up_vector(), node.look_vector()]
            .map(|axis| axis.norm())
            .into_iter()
            .fold(0.0, f32::max);
        let lamp = Self {
            position: node.global_position(),
            reach_m: reach_m * scale,
            color: light.color().as_frgb().map(|channel| channel * channel) * light.intensity(),
            direction: -node.up_vector().try_normalize(0.0)?,
            cosines,
        };
        (node.global_visibility()
            && node.is_globally_enabled()
            && lamp.reach_m > 0.0
            && lamp.color.sum() > 0.0)
            .then_some(lamp)
    }

    fn reaches(&self, bounds: &AxisAlignedBoundingBox) -> bool {
        (self.position - self.position.sup(&bounds.min).inf(&bounds.max)).norm() < self.reach_m
    }
}

/// The lights that can shine on what is in view, with those that matter most first.
pub struct Lamps {
    eye: Vector3<f32>,
    all: Vec<Lamp>,
}

impl Lamps {
    pub fn in_view(context: &RenderContext) -> Self {
        let eye = context.observer_position.translation;
        let angle = |lamp: &Lamp| (lamp.reach_m / (lamp.position - eye).norm()).min(1.0);
        let is_seen = |lamp: &Lamp| {
            let bounds = AxisAlignedBoundingBox::from_min_max(
                lamp.position.add_scalar(-lamp.reach_m),
                lamp.position.add_scalar(lamp.reach_m),
            );
            angle(lamp) > SMALLEST_ANGLE
                && context.frustum.is_none_or(|frustum| frustum.is_intersects_aabb(&bounds))
        };
        let mut all = Vec::from_iter(context.graph.linear_iter().filter_map(Lamp::of).filter(is_seen));
        let weight = |lamp: &Lamp| lamp.color.sum() * angle(lamp).powi(2);
        all.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        Self { eye, all }
    }

    /// `material`, whose shader is `variant`, for something within `bounds` in this frame.
    pub fn shine_on(
        &self,
        material: &MaterialResource,
        variant: ShaderVariant,
        bounds: &AxisAlignedBoundingBox,
    ) -> MaterialResource {
        let lamps = Vec::from_iter(self.all.iter().filter(|lamp| lamp.reaches(bounds)).take(MOST_LAMPS));
        if lamps.is_empty() {
            return material.clone();
        }
        let mut lit = Material::from_shader(ShaderVariant { has_lamps: true, ..variant }.resource());
        material
            .data_ref()
            .bindings()
            .iter()
            .for_each(|(name, binding)| lit.bind(name.clone(), binding.clone()));
        let rows = Vec::from_iter(lamps.iter().map(|lamp| {
            [
                (lamp.position - self.eye).push(lamp.reach_m),
                lamp.color.push(lamp.cosines[0]),
                lamp.direction.push(lamp.cosines[1]),
            ]
        }));
        let group = lit.try_get_or_insert_property_group("lamps");
        group.set_property("count", lamps.len() as i32);
        for (column, name) in LAMP_PROPERTIES.into_iter().enumerate() {
            group.set_property(name, Vec::<Vector4<f32>>::from_iter(rows.iter().map(|row| row[column])));
        }
        MaterialResource::new_embedded(lit)
    }
}
