//! A model from above, the side and the front with its markers, and then beside a fighter for scale.

use super::{
    fit::{Fit, MarkerKind, Metres, bounds_of},
    prefab::{add_fitted, stop_animations},
};
use crate::{
    picture_scene,
    ui::{ACCENT, ERROR, FAINT, GOAL, PLAIN},
};
use boresight::authoring::{Daylight, Picture, Point, Team, add_model};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use fyrox_ui::HorizontalAlignment::{Center, Left};
use std::f32::consts::{FRAC_PI_2, PI};

/// The picture's size in pixels, each of which is a unit of its scene.
pub const SIZE: Point = Point::new(840.0, 560.0);
const CELL: f32 = 280.0;
/// The model's longest side fills this share of a cell.
const FILLED: f32 = 0.78;
const GRAB_PX: f32 = 10.0;

/// Each view's name, and how it turns the model about X and Y before a camera that looks along +Z.
const VIEWS: [(&str, f32, f32); 3] = [
    ("Above: forward is up", -FRAC_PI_2, 0.0),
    ("Side: forward is right", 0.0, -FRAC_PI_2),
    ("Front", 0.0, PI),
];

const SIDE_VIEW: usize = 1;

/// A marker that is being dragged, and the view that it is dragged in.
#[derive(Clone, Copy)]
pub struct MarkerInView {
    marker: usize,
    view: usize,
}

#[derive(Default)]
pub struct ThreeViews {
    /// Pixels to a metre.
    scale: f32,
    /// The length of the fighter, and where it and the model stand beside each other.
    comparison: Option<(f32, [Point; 2])>,
}

fn turn_of(view: usize) -> UnitQuaternion<f32> {
    UnitQuaternion::from_euler_angles(VIEWS[view].1, VIEWS[view].2, 0.0)
}

fn middle_of(view: usize) -> Point {
    Point::new(view as f32 + 0.5, 0.5) * CELL + Point::y() * 14.0
}

/// Shows `node` as in a `view`, with its origin at a `place` in the picture, at `scale` pixels to a metre.
fn put_in_picture(node: Handle<Node>, view: usize, place: Point, scale: f32, scene: &mut Scene) {
    let holder = PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
    let transform =
        scene.graph[holder].local_transform_mut().set_position(picture_scene::position_of(place, SIZE));
    transform.set_rotation(turn_of(view)).set_scale(Vector3::repeat(scale));
    scene.graph.link_nodes(node, holder);
}

fn color_of(kind: MarkerKind) -> Color {
    match kind {
        MarkerKind::Centre => PLAIN,
        MarkerKind::Eye => Color::opaque(110, 220, 255),
        MarkerKind::Exhaust => ACCENT,
        MarkerKind::Muzzle => ERROR,
        MarkerKind::Hardpoint => GOAL,
        MarkerKind::Pylon => Color::opaque(150, 170, 255),
        MarkerKind::Wheel => Color::opaque(130, 235, 130),
        MarkerKind::Hull => FAINT,
    }
}

impl ThreeViews {
    /// A scene that draws `model` into a render target of its own. The `fighter` is left out if the data folder has none.
    pub fn scene(&mut self, model: &ModelResource, fit: &Fit, fighter: Option<&ModelResource>) -> Scene {
        let (mut scene, light) =
            (picture_scene::begin(SIZE, Color::opaque(12, 14, 18)), Daylight::at(12.0).cleared());
        self.scale = FILLED * CELL / fit.size_m;
        let fighter = fighter.map(|fighter| add_model(fighter, Team::Blue, &light, &mut scene));
        scene.graph.update_hierarchical_data();
        self.comparison = fighter
            .zip(bounds_of(&scene.graph))
            .map(|(node, bounds)| Self::compare(model, fit, node, &Fit::new(bounds), &mut scene));
        for view in 0..VIEWS.len() {
            let fitted = add_fitted(model, fit, Metres::zeros(), &mut scene);
            put_in_picture(fitted, view, middle_of(view), self.scale, &mut scene);
        }
        stop_animations(&mut scene.graph);
        picture_scene::finish(&mut scene, SIZE, light);
        scene
    }

    /// Stands the model and the fighter, whose `node` is in the scene, side by side on one line.
    fn compare(
        model: &ModelResource,
        fit: &Fit,
        node: Handle<Node>,
        fighter: &Fit,
        scene: &mut Scene,
    ) -> (f32, [Point; 2]) {
        const GAP_PX: f32 = 70.0;
        let sides = [fit.sides_m(), fighter.sides_m()];
        let scale = (0.7 * SIZE.x / (sides[0].z + sides[1].z)).min(0.55 * CELL / sides[0].y.max(sides[1].y));
        let places = [-0.5 * (sides[1].z * scale + GAP_PX), 0.5 * (sides[0].z * scale + GAP_PX)]
            .map(|x| Point::new(0.5 * SIZE.x + x, SIZE.y - 36.0));
        scene.graph[node].set_position(fighter.shift_m() + Metres::y() * 0.5 * sides[1].y);
        let nodes = [add_fitted(model, fit, Metres::y() * 0.5 * sides[0].y, scene), node];
        nodes
            .into_iter()
            .zip(places)
            .for_each(|(node, place)| put_in_picture(node, SIDE_VIEW, place, scale, scene));
        (fighter.size_m, places)
    }

    /// Each marker in each view, and where it is in the picture.
    fn places<'a>(&'a self, fit: &'a Fit) -> impl Iterator<Item = (MarkerInView, Point)> + 'a {
        let all = (0..VIEWS.len())
            .flat_map(|view| (0..fit.markers.len()).map(move |marker| MarkerInView { marker, view }));
        all.map(|shown| {
            let place_m = fit.markers[shown.marker].share.component_mul(&fit.sides_m());
            (shown, middle_of(shown.view) - (turn_of(shown.view) * place_m).xy() * self.scale)
        })
    }

    pub fn marker_at(&self, pointer: Point, fit: &Fit) -> Option<MarkerInView> {
        // Of two in one place, the one that is drawn on top.
        let near = self
            .places(fit)
            .map(|(shown, place)| (shown, (place - pointer).norm()))
            .filter(|(_, gap)| *gap < GRAB_PX);
        near.max_by_key(|(_, gap)| -(*gap as i32)).map(|(shown, _)| shown)
    }

    /// Moves a marker under the `pointer`, and no nearer or further. Near the centre line it keeps to that.
    pub fn drag(&self, MarkerInView { marker, view }: MarkerInView, pointer: Point, fit: &mut Fit) {
        let depth_m = (turn_of(view) * fit.markers[marker].share.component_mul(&fit.sides_m())).z;
        let across =
            (middle_of(view) - pointer).map(|pixels| pixels.clamp(-0.5 * CELL, 0.5 * CELL)) / self.scale;
        let mut place_m = turn_of(view).inverse() * across.push(depth_m);
        if place_m.x.abs() * self.scale < 3.0 {
            place_m.x = 0.0;
        }
        fit.move_marker(marker, place_m);
    }

    /// What lies over the scene. The marker that is `held` or pointed at is named.
    pub fn draw(&self, fit: &Fit, held: Option<MarkerInView>, picture: &mut Picture) {
        for (view, (name, ..)) in VIEWS.into_iter().enumerate() {
            picture.frame(
                Point::x() * CELL * view as f32,
                Point::new(CELL, CELL + 20.0),
                1.0,
                Color::opaque(84, 90, 102),
            );
            picture.text(Point::new(middle_of(view).x, 12.0), Center, 13.0, FAINT, name);
        }
        if let Some((length_m, places)) = self.comparison {
            picture.line(&[0.0, SIZE.x].map(|x| Point::new(x, places[0].y)), 1.0, FAINT);
            for (place, words) in
                places.into_iter().zip(["Yours".into(), format!("A fighter, {length_m:.0} m")])
            {
                picture.text(place + Point::y() * 16.0, Center, 13.0, FAINT, words);
            }
        }
        for (shown, place) in self.places(fit) {
            let (kind, is_held) =
                (fit.markers[shown.marker].kind, held.is_some_and(|held| held.marker == shown.marker));
            picture.circle(place, if is_held { 7.0 } else { 4.5 }, 4.0, Color::BLACK);
            picture.circle(place, if is_held { 7.0 } else { 4.5 }, 2.0, color_of(kind));
            if is_held {
                picture.text(place - Point::y() * 18.0, Center, 13.0, color_of(kind), kind.to_string());
            }
        }
        let mut kinds = Vec::from_iter(fit.markers.iter().map(|marker| marker.kind));
        kinds.dedup();
        for (column, kind) in (0u8..).zip(kinds) {
            let place = Point::new(24.0 + 110.0 * f32::from(column), CELL + 36.0);
            picture.circle(place, 4.5, 2.0, color_of(kind));
            picture.text(place + Point::x() * 12.0, Left, 13.0, color_of(kind), kind.to_string());
        }
    }
}
