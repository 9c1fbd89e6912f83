//! The plugin's panels, and where they sit in the editor.

mod background_task;
mod balance;
mod balance_search;
mod briefing_dialog;
mod campaign;
mod export;
mod head_start;
mod map_dialog;
mod map_part;
mod obstacle_form;
mod preview;
mod relief_map;
mod route_profile;
mod site_form;

pub use balance::{Balance, RUNS, ReportRequest};
pub use map_dialog::MapOrder;
pub use preview::{MissionToFly, Preview};
pub use relief_map::picture_texture;
pub use route_profile::selected_route;

use crate::{
    editing::Intent,
    import::ImportDialog,
    paint::PAINTS,
    tuner::Tuner,
    ui::{self, DropDown, Lines, WordList, button},
};
use boresight::authoring::{Balancer, DataFolder};
use briefing_dialog::BriefingDialog;
use campaign::CampaignDialog;
use export::Export;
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
    text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder, TextCommitMode},
    widget::WidgetMessage,
    window::Window,
};
use fyroxed_base::Editor;
use head_start::HeadStartForm;
use map_dialog::MapDialog;
use obstacle_form::ObstacleForm;
use route_profile::RouteProfile;
use site_form::SiteForm;

pub struct Panels {
    pub new_mission: Handle<Button>,
    pub terrain: Handle<Button>,
    pub sculpt: Handle<Button>,
    pub paint: Handle<Button>,
    pub paints: DropDown,
    pub runway: Handle<Button>,
    pub tune: Handle<Button>,
    pub write_briefing: Handle<Button>,
    pub order_campaign: Handle<Button>,
    pub share: Handle<Button>,
    pub search: Handle<TextBox>,
    pub outline: WordList<Intent>,
    pub details: WordList<Intent>,
    pub profile: RouteProfile,
    pub briefing: BriefingDialog,
    pub campaign: CampaignDialog,
    pub obstacle: ObstacleForm,
    pub preview: Preview,
    pub balance: Balance,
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
                "Click where it goes, or drag from where one lands. The ground is levelled under it",
            ),
            tune: button(ctx, "Tuner", "Change how aircraft, weapons and pilots behave"),
            write_briefing: button(
                ctx,
                "Briefing",
                "Write the mission's words, and see the page as the player will",
            ),
            order_campaign: button(ctx, "Campaign", "Put missions in order, with branches and unlocks"),
            share: button(ctx, "Share", "Save the mission, and pack it as one file for a friend"),
            search: TextBoxBuilder::new(ui::control("Search"))
                .with_empty_text_placeholder(EmptyTextPlaceholder::Text("Search"))
                .with_vertical_text_alignment(fyrox_ui::VerticalAlignment::Center)
                .with_text_commit_mode(TextCommitMode::Immediate)
                .build(ctx),
            outline: WordList::new(ctx, "Outline rows", Vec::new()),
            details: WordList::new(ctx, "Details rows", Vec::new()),
            profile: RouteProfile::new(ctx),
            briefing: BriefingDialog::new(ctx),
            campaign: CampaignDialog::new(ctx, data),
            obstacle: ObstacleForm::new(ctx, data),
            preview: Preview::new(ctx, data, balance.fly),
            balance,
            sites: SiteForm::new(ctx),
            head_start: HeadStartForm::new(ctx),
            problems: Lines::new(ctx, "No problems."),
            sentences: Lines::new(ctx, "Objectives, triggers and orders are told here."),
            timeline: Lines::new(ctx, "Press Preview to see what fires, and when."),
            map: MapDialog::new(ctx, data, resources),
            export,
            import,
            tuner: Tuner::new(ctx, data.clone()),
        };
        let sections = [
            ui::button_row(ctx, &[panels.terrain, panels.sculpt, panels.runway]),
            ui::columns(
                ctx,
                Row::auto(),
                vec![
                    (Column::stretch(), panels.paints.widget()),
                    (Column::stretch(), panels.paint.to_base()),
                ],
            ),
            ui::heading(ctx, "Sites"),
            panels.sites.widget,
            ui::heading(ctx, "Obstacles and scenery"),
            panels.obstacle.widget,
            ui::button_row(ctx, &[panels.obstacle.place, panels.import.button]),
        ];
        let trial =
            [panels.preview.widget, ui::heading(ctx, "Play from the middle"), panels.head_start.widget];
        let files = [
            ui::button_row(ctx, &[panels.new_mission, panels.share]),
            ui::button_row(ctx, &[panels.write_briefing, panels.tune, panels.order_campaign]),
            panels.search.to_base(),
        ];
        let outline = vec![
            (Row::auto(), ui::stack(ctx, files)),
            (Row::stretch(), ui::scrolled(ctx, panels.outline.widget)),
        ];
        let outline = ui::rows(ctx, outline);
        ui::panel(ctx, "Mission", outline);
        ui::panel(ctx, "Side view", panels.profile.widget());
        for (title, rows) in
            [("Details", &[panels.details.widget][..]), ("Build", &sections), ("Try it", &trial)]
        {
            let rows = ui::stack(ctx, rows.iter().copied());
            let content = ui::scrolled(ctx, rows);
            ui::panel(ctx, title, content);
        }
        for (title, lines) in
            [("Problems", &panels.problems), ("Triggers", &panels.sentences), ("Timeline", &panels.timeline)]
        {
            ui::panel(ctx, title, lines.widget());
        }
        ui::panel(ctx, "Balance report", panels.balance.widget);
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
    let (forms, reports) =
        (["Mission", "Build"], ["Problems", "Side view", "Triggers", "Timeline", "Balance report"]);
    let lists = [&reports[..], &stock.map(|window| ui[window].name())].concat();
    // A tab has the title already, and a small screen needs the room.
    for window in ui.nodes().iter().filter_map(|widget| widget.cast::<Window>()) {
        if reports.contains(&window.name()) || forms.contains(&window.name()) {
            ui.send(window.header, WidgetMessage::Visibility(false));
        }
    }
    let left = split(Orientation::Vertical, 0.78, tabs(&forms), window("Try it"));
    let middle = split(Orientation::Vertical, 0.75, window("SceneViewer"), tabs(&lists));
    let right = split(Orientation::Vertical, 0.6, window("Details"), tabs(&["Inspector", "WorldOutliner"]));
    let root = split(Orientation::Horizontal, 0.19, left, split(Orientation::Horizontal, 0.7, middle, right));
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
