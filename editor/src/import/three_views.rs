//! A model from above, the side and the front, over a fighter at the same scale, with its markers.

use super::{
    fit::{Fit, MarkerKind, Metres, bounds_of},
    prefab::{add_fitted, stop_animations},
};
use crate::{
    new_mission::empty_scene,
    ui::{ACCENT, ERROR, FAINT, GOAL, PLAIN},
};
use boresight::{
    authoring::{Daylight, Picture, Point, Team, add_model},
    for_the_editor::SceneRenderer,
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    resource::{
        model::ModelResource,
        texture::{TextureResource, TextureResourceExtension},
    },
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
        node::Node,
        pivot::PivotBuilder,
    },
};
use fyrox_ui::HorizontalAlignment::{Center, Left};
use std::f32::consts::{FRAC_PI_2, PI};

/// The picture's size in pixels, each of which is a unit of its scene.
pub const SIZE: Point = Point::new(840.0, 560.0);
const CELL: f32 = 280.0;
/// The larger of the two fills this share of a cell.
const FILLED: f32 = 0.78;
const GRAB_PX: f32 = 10.0;
const CAMERA_BACK: f32 = 400.0;

/// Each view's name, and how it turns the model about X and Y before a camera that looks along +Z.
const VIEWS: [(&str, f32, f32); 3] = [
    ("Above: forward is up", -FRAC_PI_2, 0.0),
    ("Side: forward is right", 0.0, -FRAC_PI_2),
    ("Front", 0.0, PI),
];

/// A marker that is being dragged, and the view that it is dragged in.
#[derive(Clone, Copy)]
pub struct Grip {
    marker: usize,
    view: usize,
}

pub struct ThreeViews {
    pub target: TextureResource,
    /// Pixels to a metre.
    scale: f32,
    fighter_m: Option<f32>,
}

fn turn_of(view: usize) -> UnitQuaternion<f32> {
    UnitQuaternion::from_euler_angles(VIEWS[view].1, VIEWS[view].2, 0.0)
}

fn middle_of(view: usize, row: u8) -> Point {
    Point::new(view as f32 + 0.5, f32::from(row) + 0.5) * CELL
}

fn color_of(kind: MarkerKind) -> Color {
    match kind {
        MarkerKind::Centre => PLAIN,
        MarkerKind::Eye => Color::opaque(110, 220, 255),
        MarkerKind::Exhaust => ACCENT,
        MarkerKind::Muzzle => ERROR,
        MarkerKind::Hardpoint => GOAL,
        MarkerKind::Wheel => Color::opaque(130, 235, 130),
        MarkerKind::Hull => FAINT,
    }
}

impl ThreeViews {
    pub fn new() -> Self {
        Self {
            target: TextureResource::new_render_target(SIZE.x as u32, SIZE.y as u32),
            scale: 1.0,
            fighter_m: None,
        }
    }

    /// A scene that draws `model` into the target. The `fighter` is left out if the data folder has none.
    pub fn scene(&mut self, model: &ModelResource, fit: &Fit, fighter: Option<&ModelResource>) -> Scene {
        let (mut scene, light) = (empty_scene(), Daylight::at(12.0).cleared());
        scene.rendering_options.render_target = Some(self.target.clone());
        scene.rendering_options.clear_color = Some(Color::opaque(12, 14, 18));
        let fighters = Vec::from_iter(
            VIEWS.iter().filter_map(|_| Some(add_model(fighter?, Team::Blue, &light, &mut scene))),
        );
        scene.graph.update_hierarchical_data();
        let fighter = bounds_of(&scene.graph).map(Fit::new);
        self.fighter_m = fighter.as_ref().map(|fighter| fighter.size_m);
        self.scale = FILLED * CELL / fit.size_m.max(self.fighter_m.unwrap_or(0.0));

        for view in 0..VIEWS.len() {
            let fitted = add_fitted(model, fit, Metres::zeros(), &mut scene);
            self.put_in_cell(fitted, view, 0, &mut scene);
            if let Some((node, fighter)) = fighters.get(view).zip(fighter.as_ref()) {
                scene.graph[*node].set_position(fighter.shift_m());
                self.put_in_cell(*node, view, 1, &mut scene);
            }
        }
        stop_animations(&mut scene.graph);
        scene.graph.change_root_node(SceneRenderer::node(light));
        let projection =
            OrthographicProjection { z_near: 1.0, z_far: 2.0 * CAMERA_BACK, vertical_size: 0.5 * SIZE.y };
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Orthographic(projection))
            .build(&mut scene.graph);
        scene.graph[camera].set_position(Vector3::z() * -CAMERA_BACK);
        scene
    }

    fn put_in_cell(&self, node: Handle<Node>, view: usize, row: u8, scene: &mut Scene) {
        let cell = PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        // The camera has +X on its left.
        let transform = scene.graph[cell]
            .local_transform_mut()
            .set_position((SIZE * 0.5 - middle_of(view, row)).push(0.0));
        transform.set_rotation(turn_of(view)).set_scale(Vector3::repeat(self.scale));
        scene.graph.link_nodes(node, cell);
    }

    /// Each marker in each view, and where it is in the picture.
    fn places<'a>(&'a self, fit: &'a Fit) -> impl Iterator<Item = (Grip, Point)> + 'a {
        let grips =
            (0..VIEWS.len()).flat_map(|view| (0..fit.markers.len()).map(move |marker| Grip { marker, view }));
        grips.map(|grip| {
            let place_m = fit.markers[grip.marker].share.component_mul(&fit.sides_m());
            (grip, middle_of(grip.view, 0) - (turn_of(grip.view) * place_m).xy() * self.scale)
        })
    }

    pub fn grip_at(&self, pointer: Point, fit: &Fit) -> Option<Grip> {
        let near = self
            .places(fit)
            .map(|(grip, place)| (grip, (place - pointer).norm()))
            .filter(|(_, gap)| *gap < GRAB_PX);
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(grip, _)| grip)
    }

    /// Moves a marker under the `pointer`, and no nearer or further. Near the centre line it keeps to that.
    pub fn drag(&self, Grip { marker, view }: Grip, pointer: Point, fit: &mut Fit) {
        let depth_m = (turn_of(view) * fit.markers[marker].share.component_mul(&fit.sides_m())).z;
        let across =
            (middle_of(view, 0) - pointer).map(|pixels| pixels.clamp(-0.5 * CELL, 0.5 * CELL)) / self.scale;
        let mut place_m = turn_of(view).inverse() * across.push(depth_m);
        if place_m.x.abs() * self.scale < 3.0 {
            place_m.x = 0.0;
        }
        fit.move_marker(marker, place_m);
    }

    /// What lies over the scene. The marker that is `held` or pointed at is named.
    pub fn draw(&self, fit: &Fit, held: Option<Grip>, picture: &mut Picture) {
        for (view, (name, ..)) in VIEWS.into_iter().enumerate() {
            picture.frame(
                Point::x() * CELL * view as f32,
                Point::new(CELL, SIZE.y),
                1.0,
                Color::opaque(70, 76, 86),
            );
            picture.text(middle_of(view, 0) - Point::y() * (0.5 * CELL - 12.0), Center, 13.0, FAINT, name);
        }
        if let Some(length_m) = self.fighter_m {
            picture.text(
                Point::new(0.5 * SIZE.x, CELL + 24.0),
                Center,
                13.0,
                FAINT,
                format!("For scale: a fighter, {length_m:.0} m long"),
            );
        }
        for (grip, place) in self.places(fit) {
            let (kind, is_held) =
                (fit.markers[grip.marker].kind, held.is_some_and(|held| held.marker == grip.marker));
            picture.circle(place, if is_held { 7.0 } else { 4.5 }, 4.0, Color::BLACK);
            picture.circle(place, if is_held { 7.0 } else { 4.5 }, 2.0, color_of(kind));
            if is_held {
                picture.text(place - Point::y() * 18.0, Center, 13.0, color_of(kind), kind.to_string());
            }
        }
        let mut kinds = Vec::from_iter(fit.markers.iter().map(|marker| marker.kind));
        kinds.dedup();
        for (column, kind) in (0u8..).zip(kinds) {
            let place = Point::new(24.0 + 110.0 * f32::from(column), SIZE.y - 16.0);
            picture.circle(place, 4.5, 2.0, color_of(kind));
            picture.text(place + Point::x() * 12.0, Left, 13.0, color_of(kind), kind.to_string());
        }
    }
}
