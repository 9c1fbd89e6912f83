//! The plugin's panels, and where they sit in the editor.

mod balance;
mod export;
mod flight_form;
mod head_start;
mod map_dialog;
mod obstacle_form;
mod preview;
mod relief_map;
mod site_form;
mod story_form;

pub use balance::{Balance, RUNS};
pub use export::Export;
pub use flight_form::FlightForm;
pub use head_start::HeadStartForm;
pub use map_dialog::{MapDialog, MapOrder};
pub use obstacle_form::ObstacleForm;
pub use preview::{MissionToFly, Preview};
pub use site_form::SiteForm;
pub use story_form::StoryForm;

use crate::{
    import::ImportDialog,
    paint::PAINTS,
    tuner::Tuner,
    ui::{self, DropDown, Lines, button},
};
use boresight::authoring::{Balancer, DataFolder};
use fyrox_ui::{
    Orientation,
    button::Button,
    core::pool::Handle,
    dock::{
        DockingManagerMessage, Tile, TileContent, TileMessage,
        config::{
            DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
            TileContentDescriptor, TileDescriptor,
        },
    },
    grid::{Column, Row},
};
use fyroxed_base::Editor;

pub struct Panels {
    pub new_mission: Handle<Button>,
    pub terrain: Handle<Button>,
    pub sculpt: Handle<Button>,
    pub paint: Handle<Button>,
    pub paints: DropDown,
    pub runway: Handle<Button>,
    pub tune: Handle<Button>,
    pub flight: FlightForm,
    pub obstacle: ObstacleForm,
    pub preview: Preview,
    pub balance: Balance,
    pub story: StoryForm,
    pub sites: SiteForm,
    pub head_start: HeadStartForm,
    pub problems: Lines,
    pub sentences: Lines,
    pub timeline: Lines,
    pub map: MapDialog,
    pub tuner: Tuner,
    pub export: Export,
    pub import: ImportDialog,
}

impl Panels {
    pub fn new(editor: &mut Editor, data: &DataFolder) -> Self {
        let (export, import) = (Export::new(editor), ImportDialog::new(&mut editor.engine));
        let resources = editor.engine.resource_manager.clone();
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let balance = Balance::new(ctx, Balancer::new(data));
        let panels = Self {
            new_mission: button(ctx, "New mission", "Make a mission that already plays, on a new map"),
            terrain: button(ctx, "Terrain", "Generate or import a map for the open mission"),
            sculpt: button(ctx, "Sculpt", "Raise the ground with the brush. Shift lowers it"),
            paint: button(ctx, "Paint", "Paint the ground with the brush. Shift rubs it out"),
            paints: DropDown::new(ctx, "Paints", PAINTS.map(|(name, ..)| name.into()).into(), ""),
            runway: button(
                ctx,
                "Runway",
                "Press where one lands, and drag to the far end. The ground is levelled under it",
            ),
            tune: button(ctx, "Tuner", "Change how aircraft, weapons and pilots behave"),
            flight: FlightForm::new(ctx, data),
            obstacle: ObstacleForm::new(ctx, data),
            preview: Preview::new(ctx, data, balance.fly),
            balance,
            story: StoryForm::new(ctx, data),
            sites: SiteForm::new(ctx),
            head_start: HeadStartForm::new(ctx),
            problems: Lines::new(ctx, "No problems."),
            sentences: Lines::new(
                ctx,
                "Objectives, triggers and orders are told here. Add them in the Story panel.",
            ),
            timeline: Lines::new(ctx, "Press Preview to see what fires, and when."),
            map: MapDialog::new(ctx, data, resources),
            export,
            import,
            tuner: Tuner::new(ctx, data.clone()),
        };
        let sections = [
            ui::button_row(ctx, &[panels.new_mission, panels.tune]),
            ui::button_row(ctx, &[panels.terrain, panels.sculpt, panels.runway]),
            ui::columns(
                ctx,
                Row::auto(),
                vec![
                    (Column::stretch(), panels.paints.widget()),
                    (Column::stretch(), panels.paint.to_base()),
                ],
            ),
            ui::heading(ctx, "New flight"),
            panels.flight.widget,
            ui::heading(ctx, "New obstacle or scenery"),
            panels.obstacle.widget,
            ui::button_row(ctx, &[panels.obstacle.place, panels.import.button]),
        ];
        let trial =
            [panels.preview.widget, ui::heading(ctx, "Play from the middle"), panels.head_start.widget];
        for (title, rows) in [
            ("Mission", &sections[..]),
            ("Story", &[panels.story.widget]),
            ("Build", &[panels.sites.widget]),
            ("Try it", &trial),
        ] {
            let rows = ui::stack(ctx, rows.iter().copied());
            let content = ui::scrolled(ctx, rows);
            ui::panel(ctx, title, content);
        }
        for (title, lines) in [
            ("Problems", &panels.problems),
            ("Triggers", &panels.sentences),
            ("Timeline", &panels.timeline),
            ("Balance report", &panels.balance.lines),
        ] {
            ui::panel(ctx, title, lines.widget());
        }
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
    let tabs = |names: &[&str]| {
        tile(TileContentDescriptor::MultiWindow(MultiWindowDescriptor {
            index: 0,
            names: names.iter().map(|name| (*name).into()).collect(),
        }))
    };
    let lists =
        [&["Problems", "Triggers", "Timeline", "Balance report"][..], &stock.map(|window| ui[window].name())]
            .concat();
    let left = split(Orientation::Vertical, 0.705, tabs(&["Mission", "Story", "Build"]), window("Try it"));
    let middle = split(Orientation::Vertical, 0.705, window("SceneViewer"), tabs(&lists));
    let right = split(Orientation::Vertical, 0.27, window("WorldOutliner"), window("Inspector"));
    let root =
        split(Orientation::Horizontal, 0.19, left, split(Orientation::Horizontal, 0.665, middle, right));
    editor.default_layout =
        DockingManagerLayoutDescriptor { root_tile_descriptor: Some(root), ..editor.default_layout.clone() };
    ui.send(editor.docking_manager, DockingManagerMessage::Layout(editor.default_layout.clone()));
}

/// Brings a panel's tab to the front.
pub fn raise(title: &str, ui: &fyrox_ui::UserInterface) {
    for tile in ui.nodes().iter().filter_map(|widget| widget.cast::<Tile>()) {
        if let TileContent::MultiWindow { windows, .. } = &tile.content
            && let Some(index) = windows.iter().position(|window| ui[*window].name() == title)
        {
            ui.send(
                tile.handle(),
                TileMessage::Content(TileContent::MultiWindow {
                    index: index as u32,
                    windows: windows.clone(),
                }),
            );
        }
    }
}
