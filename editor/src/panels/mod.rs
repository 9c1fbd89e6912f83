//! The plugin's panels, and where they sit in the editor.

mod flight_form;
mod map_dialog;
mod obstacle_form;
mod preview;
mod problems;

pub use flight_form::FlightForm;
pub use map_dialog::{MapDialog, MapOrder};
pub use obstacle_form::{OBSTACLES, ObstacleForm};
pub use preview::Preview;
pub use problems::{Entry, Problems};

use crate::{
    tuner::Tuner,
    ui::{self, button},
};
use boresight::authoring::DataFolder;
use fyrox_ui::{
    Orientation,
    button::Button,
    core::pool::Handle,
    dock::{
        DockingManagerMessage,
        config::{
            DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
            TileContentDescriptor, TileDescriptor,
        },
    },
};
use fyroxed_base::Editor;

pub struct Panels {
    pub new_mission: Handle<Button>,
    pub terrain: Handle<Button>,
    pub sculpt: Handle<Button>,
    pub tune: Handle<Button>,
    pub flight: FlightForm,
    pub obstacle: ObstacleForm,
    pub preview: Preview,
    pub problems: Problems,
    pub map: MapDialog,
    pub tuner: Tuner,
}

impl Panels {
    pub fn new(editor: &mut Editor, data: &DataFolder) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let panels = Self {
            new_mission: button(ctx, "New mission", "Make a mission that already plays, on a new map"),
            terrain: button(ctx, "Terrain", "Generate or import a map for the open mission"),
            sculpt: button(ctx, "Sculpt", "Raise the ground with the brush. Shift lowers it"),
            tune: button(ctx, "Tuner", "Change how aircraft, weapons and pilots behave"),
            flight: FlightForm::new(ctx, data),
            obstacle: ObstacleForm::new(ctx, data),
            preview: Preview::new(ctx, data),
            problems: Problems::new(ctx),
            map: MapDialog::new(ctx),
            tuner: Tuner::new(ctx, data.clone()),
        };
        let sections = [
            ui::button_row(ctx, &[panels.new_mission, panels.tune]),
            ui::button_row(ctx, &[panels.terrain, panels.sculpt]),
            ui::heading(ctx, "New flight"),
            panels.flight.widget,
            ui::heading(ctx, "New obstacle"),
            panels.obstacle.widget,
            ui::heading(ctx, "Try it"),
            panels.preview.widget,
        ];
        let sections = ui::stack(ctx, sections);
        let content = ui::scrolled(ctx, sections);
        ui::panel(ctx, "Mission", content);
        ui::panel(ctx, "Problems", panels.problems.widget());
        dock(editor);
        panels
    }
}

/// Replaces the stock layout with one that has the plugin's panels and a large scene view.
fn dock(editor: &mut Editor) {
    let ui = editor.engine.user_interfaces.first();
    let tile = |content| TileDescriptor { content };
    let window = |name: &str| tile(TileContentDescriptor::Window(name.into()));
    let split = |orientation, splitter, first, second| {
        tile(TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children: [Box::new(first), Box::new(second)],
        }))
    };
    let stock = [
        editor.asset_browser.window,
        editor.log.window,
        editor.command_stack_viewer.window,
        editor.audio_panel.window,
    ];
    let names = ["Problems"]
        .into_iter()
        .chain(stock.iter().map(|window| ui[*window].name()))
        .map(Into::into)
        .collect();
    let tabs = tile(TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }));
    let middle = split(Orientation::Vertical, 0.76, window("SceneViewer"), tabs);
    let right = split(Orientation::Vertical, 0.31, window("WorldOutliner"), window("Inspector"));
    let root = split(
        Orientation::Horizontal,
        0.2,
        window("Mission"),
        split(Orientation::Horizontal, 0.7, middle, right),
    );
    editor.default_layout =
        DockingManagerLayoutDescriptor { root_tile_descriptor: Some(root), ..editor.default_layout.clone() };
    ui.send(editor.docking_manager, DockingManagerMessage::Layout(editor.default_layout.clone()));
}
