//! The sun's glare in the eye.

use super::{glows::light, sprites::Sprite};
use crate::view::{Daylight, camera::Viewpoint};
use boresight_sim::world::{
    Ground,
    geometry::{FORWARD, RIGHT, UP, Vec3, smoothstep},
};

/// It is drawn this far off, so that a near aircraft can hide it. A hill within the second distance hides the sun.
const DISTANCES_M: (f64, f64) = (400.0, 20_000.0);
/// Each ghost's place from the sun to the middle of the view and beyond, its size in radians, and its colour.
const GHOSTS: [(f64, f64, [f32; 4]); 3] = [
    (0.45, 0.018, [1.0, 0.8, 0.5, 0.07]),
    (0.8, 0.04, [0.5, 0.9, 0.7, 0.035]),
    (1.35, 0.028, [0.6, 0.6, 1.0, 0.05]),
];

/// Rays round the sun, and ghosts across the view from it. Cloud, night and hills put them out.
pub fn glare(daylight: &Daylight, view: Viewpoint, ground: &Ground) -> Vec<Sprite> {
    let (sun, look, [sunlight, _]): (Vec3, _, _) =
        (daylight.sun.cast(), view.orientation * FORWARD, daylight.sources());
    let strength = smoothstep(0.72, 0.95, look.dot(&sun)) * smoothstep(0.35, 0.6, sunlight.x.into());
    if strength == 0.0 || ground.first_hit(view.position, view.position + sun * DISTANCES_M.1).is_some() {
        return Vec::new();
    }
    let (reach_m, tint) = (DISTANCES_M.0, (sunlight / sunlight.max()).lerp(&[1.0; 3].into(), 0.4));
    let rays = [(RIGHT, 0.2), (UP + RIGHT * 0.6, 0.08), (UP - RIGHT * 0.6, 0.08)].map(|(way, length)| {
        light(
            view.position + sun * reach_m,
            view.orientation * way * (length * reach_m),
            0.006 * reach_m,
            tint.push(0.16).into(),
        )
    });
    let halo = Sprite {
        hardness: 1.0,
        ..light(view.position + sun * reach_m, Vec3::zeros(), 0.13 * reach_m, tint.push(0.1).into())
    };
    let ghosts = GHOSTS.map(|(share, angle, color)| Sprite {
        hardness: 4.0,
        ..light(
            view.position + sun.lerp(&look, share).normalize() * reach_m,
            Vec3::zeros(),
            angle * reach_m,
            color,
        )
    });
    rays.into_iter().chain([halo]).chain(ghosts).map(|sprite| sprite.faded(strength)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::world::geometry::facing;
    use fyrox::core::algebra::Vector2;

    #[test]
    fn it_shows_only_by_day_toward_the_sun_with_no_hill_between() {
        // A ridge 3,000 m high, 2 km to the south.
        let ridge = Ground::new(
            Vector2::new(-500.0, -3000.0),
            Vector2::repeat(1000.0),
            2,
            vec![0.0, 0.0, 3000.0, 3000.0, 0.0, 0.0],
        );
        let shows = |hour: f32, way: f64, ground: &Ground| {
            let light = Daylight::at(hour);
            !glare(
                &light,
                Viewpoint { position: UP * 100.0, orientation: facing(light.sun.cast() * way) },
                ground,
            )
            .is_empty()
        };
        let sea = Ground::default();
        assert_eq!(
            [
                shows(12.0, 1.0, &sea),
                shows(12.0, -1.0, &sea),
                shows(0.0, 1.0, &sea),
                shows(12.0, 1.0, &ridge)
            ],
            [true, false, false, false]
        );
    }
}
