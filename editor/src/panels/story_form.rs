//! The tools that add a story's nodes.

use crate::{
    files::names,
    ui::{self, DropDown, Slider, Widget, button, clicked},
    viewport::Tool,
};
use boresight::authoring::{Aim, Choices, DataFolder, Shape, SurfaceGroup, Team, UnitName, Waypoint, Zone};
use fyrox_ui::{BuildContext, UserInterface, button::Button, core::pool::Handle, message::UiMessage};

const CAPTION_WIDTH: f32 = 84.0;

pub struct StoryForm {
    pub widget: Widget,
    pub add_objective: Handle<Button>,
    pub add_trigger: Handle<Button>,
    draw_route: Handle<Button>,
    extend_route: Handle<Button>,
    place_zone: Handle<Button>,
    place_units: Handle<Button>,
    aim: DropDown,
    shape: DropDown,
    team: DropDown,
    unit: DropDown,
    route_height: Slider,
    route_speed: Slider,
    zone_height: Slider,
    gate_radius: Slider,
    count: Slider,
}

impl StoryForm {
    pub fn new(ctx: &mut BuildContext, data: &DataFolder) -> Self {
        let aims = Vec::from_iter(Aim::choices().into_iter().map(|aim| <&str>::from(aim).to_owned()));
        let mut form = Self {
            widget: Handle::NONE,
            add_objective: button(ctx, "Add objective", "It starts out about the selected group and zones"),
            add_trigger: button(
                ctx,
                "Add trigger",
                "It starts out about the selected groups, zone, waypoint or objective",
            ),
            draw_route: button(
                ctx,
                "Draw route",
                "Click on the ground for each waypoint. The selected group gets an order to follow it",
            ),
            extend_route: button(ctx, "Extend", "Add waypoints to the end of the selected route"),
            place_zone: button(
                ctx,
                "Place zone",
                "Press on the ground, and drag out its radius, or the way through a gate",
            ),
            place_units: button(ctx, "Place units", "Then press on the ground, and drag for the heading"),
            aim: DropDown::new(ctx, "Aim", aims, ""),
            shape: DropDown::of(ctx, "Shape", Shape::default()),
            team: DropDown::of(ctx, "Unit team", Team::Red),
            unit: DropDown::new(ctx, "Unit", names(data, "units"), &UnitName::default().0),
            route_height: Slider::new(ctx, "Route height", 10.0..=20_000.0, true, 1500.0),
            route_speed: Slider::new(
                ctx,
                "Route speed",
                1.0..=1000.0,
                true,
                Waypoint::default().speed_mps.into(),
            ),
            zone_height: Slider::new(ctx, "Zone height", 10.0..=20_000.0, true, 600.0),
            gate_radius: Slider::new(ctx, "Gate radius", 10.0..=2000.0, true, 150.0),
            count: Slider::new(ctx, "Unit count", 1.0..=64.0, true, 1.0),
        };
        let sections = [
            (
                "Objectives and triggers",
                vec![("Aim", form.aim.widget())],
                vec![form.add_objective, form.add_trigger],
            ),
            (
                "Route",
                vec![("Height (m)", form.route_height.widget), ("Speed (m/s)", form.route_speed.widget)],
                vec![form.draw_route, form.extend_route],
            ),
            (
                "Zone",
                vec![
                    ("Shape", form.shape.widget()),
                    ("Height (m)", form.zone_height.widget),
                    ("Gate radius", form.gate_radius.widget),
                ],
                vec![form.place_zone],
            ),
            (
                "Surface units",
                vec![
                    ("Team", form.team.widget()),
                    ("Unit", form.unit.widget()),
                    ("Count", form.count.widget),
                ],
                vec![form.place_units],
            ),
        ];
        let mut rows = Vec::new();
        for (heading, controls, buttons) in sections {
            rows.push(ui::heading(ctx, heading));
            rows.extend(
                controls
                    .into_iter()
                    .map(|(caption, control)| ui::captioned(ctx, caption, CAPTION_WIDTH, control)),
            );
            rows.push(ui::button_row(ctx, &buttons));
        }
        form.widget = ui::stack(ctx, rows);
        form
    }

    pub fn files_changed(&mut self, data: &DataFolder, ui: &mut UserInterface) {
        self.unit.offer(names(data, "units"), ui);
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) {
        [&mut self.aim, &mut self.shape, &mut self.team, &mut self.unit]
            .into_iter()
            .for_each(|choice| _ = choice.changed(message));
        let sliders = [
            &mut self.route_height,
            &mut self.route_speed,
            &mut self.zone_height,
            &mut self.gate_radius,
            &mut self.count,
        ];
        sliders.into_iter().for_each(|slider| _ = slider.changed(message, ui));
    }

    /// The tool that `message` takes up.
    pub fn tool(&self, message: &UiMessage) -> Option<Tool> {
        let tools = [
            (self.draw_route, Tool::NewRoute),
            (self.extend_route, Tool::Waypoint),
            (self.place_zone, Tool::Zone),
            (self.place_units, Tool::Units),
        ];
        tools.into_iter().find(|(button, _)| clicked(message, *button)).map(|(_, tool)| tool)
    }

    pub fn aim(&self) -> Aim {
        Aim::choices().swap_remove(self.aim.index())
    }

    /// The next waypoint, and its height above the ground.
    pub fn waypoint(&self) -> (Waypoint, f64) {
        let mut waypoint = Waypoint::default();
        waypoint.speed_mps = self.route_speed.value() as f32;
        (waypoint, self.route_height.value())
    }

    /// The next zone, after a drag of this length, and its height above the ground. A cylinder has none.
    pub fn zone(&self, dragged_m: Option<f64>) -> (Zone, Option<f64>) {
        let mut zone = Zone::default();
        zone.shape = self.shape.name().parse().unwrap_or_default();
        let radius_m = if zone.shape == Shape::Gate { Some(self.gate_radius.value()) } else { dragged_m };
        zone.radius_m = radius_m.map_or(zone.radius_m, |radius_m| {
            ui::round_to_three_digits(radius_m.clamp(10.0, 100_000.0)) as f32
        });
        let height_m = (zone.shape != Shape::Cylinder).then(|| self.zone_height.value());
        (zone, height_m)
    }

    pub fn choose_unit(&mut self, unit: &str, data: &DataFolder, ui: &mut UserInterface) {
        self.unit.offer_choosing(names(data, "units"), unit, ui);
    }

    pub fn units(&self) -> SurfaceGroup {
        let mut group = SurfaceGroup::default();
        (group.team, group.unit) =
            (self.team.name().parse().unwrap_or_default(), UnitName(self.unit.name().into()));
        group.count = self.count.value() as u32;
        group
    }
}
