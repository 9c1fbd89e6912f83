//! The selected route from the side, over the ground under it. Its heights are dragged here.

use crate::{
    editing::{Intent, MissionView, NodeId, routes},
    ui::{ACCENT, Chart, ERROR, FAINT, PLAIN, Widget, range_for},
    viewport::Drag,
    viewport::{Labels, leg_words, lowest_flown_m},
};
use boresight::authoring::{Canvas, Picture, Point, Waypoint};
use fyrox_ui::{
    BuildContext, UserInterface,
    core::{color::Color, pool::Handle},
    message::{MouseButton, UiMessage},
    widget::{WidgetBuilder, WidgetMessage},
};

const GROUND: Color = Color::opaque(92, 104, 72);
const GRAB_PX: f32 = 12.0;
const SAMPLES: f64 = 400.0;
/// A height is dragged in steps of this.
const STEP_M: f64 = 10.0;

/// A waypoint as it is plotted.
#[derive(Clone, Copy)]
struct ProfilePoint {
    node: NodeId,
    along_km: f64,
    ground_m: f64,
    altitude_m: f64,
    /// On the way to it.
    over_ground_m: Option<f64>,
}

pub struct RouteProfile {
    canvas: Handle<Canvas>,
    /// As they were last drawn.
    points: Vec<ProfilePoint>,
    chart: Option<Chart>,
    /// The waypoint that is held, and its height over the ground once it has been dragged.
    held: Option<(NodeId, Option<f64>)>,
    pressed_at: Point,
}

/// The first route that the selection is, is on or follows.
pub fn selected_route(view: &MissionView) -> Option<NodeId> {
    view.selected.iter().flat_map(|node| routes::routes_of(*node, view)).next()
}

impl RouteProfile {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            canvas: Canvas::build(WidgetBuilder::new().with_name("Route profile"), ctx),
            points: Vec::new(),
            chart: None,
            held: None,
            pressed_at: Point::zeros(),
        }
    }

    pub fn widget(&self) -> Widget {
        self.canvas.to_base()
    }

    /// Where the point of this number is on the screen.
    #[cfg(test)]
    pub fn place_of(&self, index: usize, ui: &UserInterface) -> Point {
        let point = self.points[index];
        ui[self.canvas].screen_position()
            + self.chart.as_ref().unwrap().place((point.along_km, point.altitude_m))
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Intent> {
        let (event, chart) =
            (message.data().filter(|_| message.destination() == self.canvas)?, self.chart.as_ref()?);
        match *event {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                let gap = |point: &ProfilePoint| {
                    (chart.place((point.along_km, point.altitude_m)) - ui[self.canvas].screen_to_local(pos))
                        .norm()
                };
                self.held = Some((
                    self.points
                        .iter()
                        .filter(|point| gap(point) < GRAB_PX)
                        .min_by_key(|point| gap(point) as u32)?
                        .node,
                    None,
                ));
                self.pressed_at = pos;
                ui.capture_mouse(self.canvas);
            }
            WidgetMessage::MouseMove { pos, .. } => {
                let is_click = Drag { from: self.pressed_at, to: pos }.is_click();
                let (node, height_m) =
                    self.held.as_mut().filter(|(_, dragged)| dragged.is_some() || !is_click)?;
                let above_m = chart.value_at(ui[self.canvas].screen_to_local(pos)).1
                    - self.points.iter().find(|point| point.node == *node)?.ground_m;
                *height_m = Some((above_m / STEP_M).round().max(1.0) * STEP_M);
            }
            WidgetMessage::MouseUp { .. } => {
                let (node, height_m) = self.held.take()?;
                ui.release_mouse_capture();
                let follows_ground =
                    self.points.iter().any(|point| point.node == node && point.over_ground_m.is_some());
                return Some(height_m.map_or(Intent::Select(vec![node]), |height_m| {
                    Intent::change("Change Height", move |edit| {
                        // Where only its order followed the ground, the leg now does so at a height of its own.
                        edit.change_script(node, |own: &mut Waypoint| {
                            own.over_ground_m = if follows_ground { height_m as f32 } else { 0.0 }
                        });
                        routes::set_height(node, height_m, edit);
                    })
                }));
            }
            _ => {}
        }
        None
    }

    /// The picture to [show](Self::show), unless its tab is hidden.
    pub fn draw(&mut self, view: Option<&MissionView>, ui: &UserInterface) -> Option<Picture> {
        let (mut picture, size) = (
            Picture::new(1.0),
            Some(ui[self.canvas].actual_local_size()).filter(|_| ui[self.canvas].is_globally_visible())?,
        );
        if view.and_then(|view| self.draw_route(view, size, &mut picture)).is_none() {
            self.chart = None;
            picture.paragraph(
                Point::new(8.0, 8.0),
                size.x.max(50.0),
                13.0,
                FAINT,
                "Select a route, or a flight that follows one, to see the ground under it.",
            );
        }
        Some(picture)
    }

    pub fn show(&self, picture: Picture, ui: &mut UserInterface) {
        ui[self.canvas].show(picture);
    }

    fn draw_route(&mut self, view: &MissionView, size: Point, picture: &mut Picture) -> Option<()> {
        let route = selected_route(view)?;
        let ((waypoints, path), ordered_m) = (routes::path_of(route, view)?, lowest_flown_m(route, view));
        let order =
            Vec::from_iter(path.stops.first().map(|_| 0).into_iter().chain(path.legs().map(|(_, to)| to)));
        let (mut along_km, mut before) = (0.0, path.stops.first()?.position);
        let point = |index: &usize| {
            let (stop, node) = (path.stops[*index], waypoints[*index]);
            along_km += (stop.position - std::mem::replace(&mut before, stop.position)).xz().norm() / 1000.0;
            let (ground_m, dragged_m) = (
                view.ground.height_m(stop.position),
                self.held.filter(|(held, _)| *held == node).and_then(|(_, height_m)| height_m),
            );
            let following_m =
                stop.follows_ground().then(|| stop.place(view.ground).y - ground_m).or(ordered_m);
            let height_m = dragged_m.or(following_m).unwrap_or(stop.position.y - ground_m);
            ProfilePoint {
                node,
                along_km,
                ground_m,
                altitude_m: ground_m + height_m,
                over_ground_m: following_m.map(|_| height_m),
            }
        };
        self.points = order.iter().map(point).collect();
        let (length_km, is_driven) =
            (along_km.max(0.1), routes::travel_on(route, view) == routes::Travel::Driven);
        // Each is a distance along, the ground's height and the route's.
        let samples = |leg: usize| {
            let ([from, to], ends) = (
                [leg, leg + 1].map(|end| self.points[end]),
                [leg, leg + 1].map(|end| path.stops[order[end]].position),
            );
            let steps = (SAMPLES * (to.along_km - from.along_km) / length_km).ceil().max(1.0);
            Vec::from_iter((0..=steps as u32).map(|step| f64::from(step) / steps).map(|share| {
                let ground_m = view.ground.height_m(ends[0].lerp(&ends[1], share));
                let level_m = from.altitude_m + share * (to.altitude_m - from.altitude_m);
                (
                    from.along_km + share * (to.along_km - from.along_km),
                    ground_m,
                    to.over_ground_m
                        .or(is_driven.then_some(0.0))
                        .map_or(level_m, |height_m| ground_m + height_m),
                )
            }))
        };
        let legs = Vec::from_iter((0..order.len() - 1).map(samples));
        let heights = || {
            legs.iter()
                .flatten()
                .flat_map(|(_, ground_m, route_m)| [*ground_m, *route_m])
                .chain(self.points.iter().flat_map(|point| [point.ground_m, point.altitude_m]))
        };
        let floor_m = (heights().fold(f64::MAX, f64::min) / 100.0 - 0.5).floor().max(0.0) * 100.0;
        let fitted = Chart::new(
            Point::zeros(),
            size,
            0.0..length_km,
            floor_m..floor_m + range_for(heights().map(|height_m| height_m - floor_m + 100.0)).end,
        );
        let chart = self.chart.take().filter(|_| self.held.is_some()).unwrap_or(fitted);
        chart.draw_axes(
            &format!(
                "{}: height (m) along its {length_km:.1} km. Drag a point up or down.",
                view.name(route)
            ),
            picture,
        );
        let mut labels = Labels::within(size - Point::y() * 22.0);
        labels.keep_clear(Point::zeros(), Point::new(size.x, 22.0));
        for (index, leg) in legs.iter().enumerate() {
            for pair in leg.windows(2) {
                picture.fill(
                    &[
                        (pair[0].0, floor_m),
                        (pair[0].0, pair[0].1),
                        (pair[1].0, pair[1].1),
                        (pair[1].0, floor_m),
                    ]
                    .map(|corner| chart.place(corner)),
                    GROUND,
                );
            }
            let color =
                if leg.iter().any(|(_, ground_m, route_m)| route_m < ground_m) { ERROR } else { PLAIN };
            chart.draw_line(
                &Vec::from_iter(leg.iter().map(|(along_km, _, route_m)| (*along_km, *route_m))),
                1.8,
                color,
                picture,
            );
            labels.add(
                chart.place((leg[leg.len() / 2].0, chart.y.end)),
                [leg_words(&path.stops[order[index]], &path.stops[order[index + 1]])],
                FAINT,
                Labels::DETAIL,
            );
        }
        for (point, index) in self.points.iter().zip(&order) {
            let (place, is_chosen) = (
                chart.place((point.along_km, point.altitude_m)),
                view.selected.contains(&point.node) || self.held.is_some_and(|(held, _)| held == point.node),
            );
            picture.circle(place, 2.5, 5.0, if is_chosen { ACCENT } else { PLAIN });
            labels.keep_clear_around(place, 5.0);
            labels.add(
                place,
                [format!("{}: {:.0} m", index + 1, point.altitude_m - point.ground_m)],
                PLAIN,
                if is_chosen { Labels::FIRST } else { Labels::PLACE },
            );
        }
        labels.draw(picture);
        self.chart = Some(chart);
        Some(())
    }
}
