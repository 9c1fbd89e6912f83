use super::{map_part::MapPart, relief_map::relief_map};
use crate::{
    maps::ChosenMap,
    ui::{self, DropDown, ERROR, FAINT, PLAIN, Slider, Widget, button, clicked},
};
use boresight::authoring::DataFolder;
use boresight_sim::generate::{HeightMap, Heights, MissionKind, POINTS, Preset, Recipe};
use fyrox::asset::manager::ResourceManager;
use fyrox_ui::{
    BuildContext, Thickness, UserInterface,
    button::Button,
    check_box::{CheckBox, CheckBoxMessage},
    core::pool::Handle,
    file_browser::{FileSelector, FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter},
    grid::{Column, Row},
    image::{Image, ImageBuilder, ImageMessage},
    message::UiMessage,
    text::Text,
    text_box::{TextBox, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
    window::{WindowMessage, WindowTitle},
};
use std::path::Path;
use strum::VariantArray;

const CAPTION_WIDTH: f32 = 110.0;
const PREVIEW_POINTS: usize = 257;
const TRUE_SIZES_M: std::ops::RangeInclusive<f32> = 500.0..=2e6;
const IMPORTED: &str = "Imported";
/// The list of maps has each shared one, after this.
const SHARED: &str = "Shared: ";
const CELLS: [usize; 3] = [POINTS - 1, 1024, 2048];

/// What the designer chose.
pub struct MapOrder {
    /// The name of a new mission. With none, the map is for the open one.
    pub title: Option<String>,
    /// The kind and the seed of a new mission that is more than a duel.
    pub generated: Option<(MissionKind, u64)>,
    pub map: ChosenMap,
    /// It is to be in a file of its own, if it is not yet.
    pub is_shared: bool,
}

/// Chooses a map, for a new mission or for the open one.
pub struct MapDialog {
    window: Widget,
    title_row: Widget,
    title: Handle<TextBox>,
    kind: DropDown,
    story_row: Widget,
    story_seed: Slider,
    preset: DropDown,
    /// Size in km, height in m, sea level, roughness and erosion in %, and seed.
    sliders: [Slider; 6],
    cells: DropDown,
    rivers: Handle<CheckBox>,
    shared: Handle<CheckBox>,
    /// The shared map that is chosen, if one is.
    existing: Option<ChosenMap>,
    data: DataFolder,
    resources: ResourceManager,
    picture: Handle<Image>,
    status: Handle<Text>,
    import: Handle<Button>,
    accept: Handle<Button>,
    cancel: Handle<Button>,
    selector: Handle<FileSelector>,
    coding_row: Widget,
    coding: DropDown,
    part: MapPart,
    /// Each way to read the file that was imported.
    imported: Vec<HeightMap>,
    stale: bool,
}

impl MapDialog {
    pub fn new(ctx: &mut BuildContext, data: &DataFolder, resources: ResourceManager) -> Self {
        let title = ui::text_box(ctx, "Mission name", "", TextCommitMode::Immediate);
        let kinds = ["Duel".into()].into_iter().chain(MissionKind::VARIANTS.iter().map(|kind| kind.title()));
        let kind = DropDown::new(ctx, "Kind of mission", kinds.collect(), "");
        let story_seed = Slider::new(ctx, "Mission seed", 1.0..=999.0, true, 1.0).linear(true);
        let [name_row, kind_row, story_row] =
            [("Name", title.to_base()), ("Mission", kind.widget()), ("Mission seed", story_seed.widget)]
                .map(|(caption, control)| ui::captioned(ctx, caption, CAPTION_WIDTH, control));
        ctx[story_row].set_visibility(false);
        let title_row = ui::stack(ctx, [name_row, kind_row, story_row]);
        let preset = DropDown::new(ctx, "Map", Vec::new(), "");
        let cells = DropDown::new(ctx, "Cells", CELLS.map(|cells| cells.to_string()).into(), "");
        let (rivers, shared) = (ui::check_box(ctx, "Rivers"), ui::check_box(ctx, "Shared"));
        let coding = DropDown::new(ctx, "Read as", Vec::new(), "");
        let coding_row = ui::captioned(ctx, "Read as", CAPTION_WIDTH, coding.widget());
        let part = MapPart::new(ctx, CAPTION_WIDTH);
        let scales = [
            ("Size (km)", 5.0..=120.0),
            ("Peak (m)", 20.0..=9000.0),
            ("Sea level (%)", 0.0..=90.0),
            ("Roughness (%)", 0.0..=100.0),
            ("Erosion (%)", 0.0..=100.0),
            ("Seed", 1.0..=999.0),
        ];
        let sliders = scales.clone().map(|(name, range)| {
            Slider::new(ctx, name, range.clone(), true, *range.start()).linear(name != "Peak (m)")
        });
        let import = button(
            ctx,
            "Import a height map",
            "A grey, Terrarium or Terrain-RGB PNG, a GeoTIFF, an SRTM tile, or a 16-bit RAW file",
        );
        let (accept, cancel) =
            (button(ctx, "Create", "Make the map"), button(ctx, "Cancel", "Leave things as they are"));
        let status = ui::paragraph(ctx, FAINT, "");

        let mut form = vec![
            title_row,
            ui::captioned(ctx, "Map", CAPTION_WIDTH, preset.widget()),
            import.to_base(),
            coding_row,
            part.row,
        ];
        form.extend(
            scales
                .iter()
                .zip(&sliders)
                .map(|((name, _), slider)| ui::captioned(ctx, name, CAPTION_WIDTH, slider.widget)),
        );
        let rest = [
            ("Cells a side", cells.widget()),
            ("Rivers and lakes", rivers.to_base()),
            ("Shared map file", shared.to_base()),
        ];
        form.extend(rest.map(|(caption, control)| ui::captioned(ctx, caption, CAPTION_WIDTH, control)));
        form.push(status.to_base());
        let (form, buttons) = (ui::stack(ctx, form), ui::button_row(ctx, &[accept, cancel]));
        let form = ui::rows(ctx, vec![(Row::stretch(), form), (Row::auto(), buttons)]);
        let picture = ImageBuilder::new(
            WidgetBuilder::new()
                .with_name("Map preview")
                .with_child(part.canvas)
                .with_width(360.0)
                .with_height(360.0)
                .with_margin(Thickness::uniform(6.0)),
        )
        .with_sync_with_texture_size(false)
        .build(ctx);
        let content = ui::columns(
            ctx,
            Row::stretch(),
            vec![(Column::stretch(), form), (Column::auto(), picture.to_base())],
        );
        let window = ui::dialog("Map dialog", 800.0, 610.0)
            .can_maximize(false)
            .can_resize(false)
            .with_content(content)
            .build(ctx)
            .to_base();

        let file_types = HeightMap::EXTENSIONS
            .map(|extension| FileType::new_extension(extension).with_description("Height map"));
        let selector = FileSelectorBuilder::new(ui::dialog("Import a height map", 460.0, 480.0))
            .with_filter(file_types.into_iter().fold(PathFilter::new(), PathFilter::with_file_type))
            .with_path(std::env::current_dir().unwrap_or_default())
            .build(ctx);
        Self {
            window,
            title_row,
            title,
            kind,
            story_row,
            story_seed,
            preset,
            sliders,
            cells,
            rivers,
            shared,
            existing: None,
            data: data.clone(),
            resources,
            picture,
            status,
            import,
            accept,
            cancel,
            selector,
            coding_row,
            coding,
            part,
            imported: Vec::new(),
            stale: false,
        }
    }

    pub fn open(&mut self, for_new_mission: bool, has_rivers: bool, ui: &mut UserInterface) {
        self.preset.offer(self.map_names(), ui);
        ui.send(self.rivers, CheckBoxMessage::Check(Some(has_rivers)));
        ui.send(
            self.window,
            WindowMessage::Title(WindowTitle::text(if for_new_mission { "New mission" } else { "Terrain" })),
        );
        ui.send(self.title_row, WidgetMessage::Visibility(for_new_mission));
        ui::open(ui, self.window, true);
        ui.send(self.title, WidgetMessage::Focus);
        if ui[self.picture].texture.is_none() || self.existing.is_some() {
            self.take_preset(ui);
        }
    }

    /// With none, it is a duel.
    fn chosen_kind(&self) -> Option<MissionKind> {
        Some(MissionKind::VARIANTS[self.kind.index().checked_sub(1)?])
    }

    fn map_names(&self) -> Vec<String> {
        let shared =
            self.data.list(DataFolder::MAPS, "rgs").into_iter().map(|(name, _)| format!("{SHARED}{name}"));
        let imported = (!self.imported.is_empty()).then(|| IMPORTED.into());
        Preset::VARIANTS.iter().map(Preset::to_string).chain(imported).chain(shared).collect()
    }

    fn is_ticked(check_box: Handle<CheckBox>, ui: &UserInterface) -> bool {
        *ui[check_box].checked == Some(true)
    }

    /// Closes the dialog if its order was carried out, and otherwise says why not.
    pub fn finish(&self, result: Result<(), impl ToString>, ui: &UserInterface) {
        match result {
            Ok(()) => ui.send(self.window, WindowMessage::Close),
            Err(cause) => ui::say(ui, self.status, ERROR, cause),
        }
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<MapOrder> {
        self.stale |= self.sliders.iter_mut().any(|slider| slider.changed(message, ui));
        self.stale |= message.data_from::<CheckBoxMessage>(self.rivers).is_some();
        self.stale |= self.part.changed(message, ui);
        self.story_seed.changed(message, ui);
        if self.kind.changed(message) {
            ui.send(self.story_row, WidgetMessage::Visibility(self.chosen_kind().is_some()));
            let about = self.chosen_kind().map_or("One against one, to build on.", MissionKind::about);
            ui::say(ui, self.status, PLAIN, about);
        } else if self.cells.changed(message) {
            // A finer map would make the mission's own file large.
            ui.send(self.shared, CheckBoxMessage::Check(Some(self.cells.index() > 0)));
            self.stale = true;
        } else if self.preset.changed(message) || self.coding.changed(message) {
            self.take_preset(ui);
        } else if clicked(message, self.import) {
            ui::ask_for_file(ui, self.selector);
        } else if let Some(FileSelectorMessage::Commit(path)) =
            message.data().filter(|_| message.destination() == self.selector)
        {
            self.import(path, ui);
        } else if clicked(message, self.cancel) {
            ui.send(self.window, WindowMessage::Close);
        }
        clicked(message, self.accept).then(|| MapOrder {
            title: ui[self.title_row].visibility().then(|| ui[self.title].text()),
            generated: self.chosen_kind().map(|kind| (kind, self.story_seed.value() as u64)),
            map: ChosenMap {
                has_rivers: Self::is_ticked(self.rivers, ui),
                ..self
                    .existing
                    .clone()
                    .unwrap_or_else(|| self.map(CELLS[self.cells.index()] + 1, true).into())
            },
            is_shared: self.existing.is_some() || Self::is_ticked(self.shared, ui),
        })
    }

    fn import(&mut self, path: &Path, ui: &mut UserInterface) {
        match HeightMap::read(path) {
            Ok(maps) => {
                self.coding.offer_choosing(maps.iter().map(|map| map.coding.to_string()).collect(), "", ui);
                self.imported = maps;
                self.preset.offer_choosing(self.map_names(), IMPORTED, ui);
                self.take_preset(ui);
            }
            Err(fault) => ui::say(ui, self.status, ERROR, fault),
        }
    }

    /// The chosen reading of the imported file, unless a preset is chosen.
    fn reading(&self) -> Option<&HeightMap> {
        self.imported.get(self.coding.index()).filter(|_| self.preset.name() == IMPORTED)
    }

    fn take_preset(&mut self, ui: &UserInterface) {
        let files = self.data.list(DataFolder::MAPS, "rgs");
        let file = files.iter().find(|(name, _)| self.preset.name().strip_prefix(SHARED) == Some(name));
        match file.map(|(_, path)| ChosenMap::read(path, &self.resources)).transpose() {
            Ok(existing) => self.existing = existing,
            Err(fault) => {
                self.existing = None;
                self.preset.choose("", ui);
                return ui::say(ui, self.status, ERROR, fault);
            }
        }
        let preset = Preset::VARIANTS.get(self.preset.index());
        let mut recipe = Recipe::of(preset.copied().unwrap_or(Preset::Mountains));
        if let Some(map) = self.reading() {
            recipe.size_m = map
                .size_m
                .map_or(recipe.size_m, |size_m| size_m.clamp(*TRUE_SIZES_M.start(), *TRUE_SIZES_M.end()));
            (recipe.height_m, recipe.sea_level) = (map.peak_m.unwrap_or(recipe.height_m), 0.0);
        }
        ui.send(
            self.coding_row,
            WidgetMessage::Visibility(self.reading().is_some() && self.imported.len() > 1),
        );
        self.part.offer(self.reading().is_some(), ui);
        let values = [
            recipe.size_m / 1000.0,
            recipe.height_m,
            100.0 * recipe.sea_level,
            100.0 * recipe.roughness,
            100.0 * recipe.erosion,
        ];
        // A file's own size and peak stand even where the sliders do not reach.
        self.sliders
            .iter_mut()
            .zip(values)
            .for_each(|(slider, value)| slider.set((100.0 * f64::from(value)).round() / 100.0, ui));
        let controls = [self.cells.widget(), self.shared.to_base()]
            .into_iter()
            .chain(self.sliders.iter().map(|slider| slider.widget));
        // The last three are only for a preset.
        for (place, control) in controls.enumerate() {
            ui.send(
                control,
                WidgetMessage::Enabled(self.existing.is_none() && (place < 5 || preset.is_some())),
            );
        }
        self.stale = true;
    }

    /// Of an imported file, it is the chosen part if `is_cut`, and otherwise the whole.
    fn map(&self, points: usize, is_cut: bool) -> Heights {
        let [size_km, height_m, sea_level, roughness, erosion, seed] =
            self.sliders.each_ref().map(|slider| slider.value() as f32);
        let (size_m, sea_level, roughness, seed) =
            (1000.0 * size_km, sea_level / 100.0, roughness / 100.0, seed as u32);
        match (Preset::VARIANTS.get(self.preset.index()), self.reading()) {
            (None, Some(map)) => match self.part.of(map, size_m).filter(|_| is_cut) {
                Some((part, side_m)) => part.fit(side_m, height_m, sea_level, points),
                None => map.fit(size_m, height_m, sea_level, points),
            },
            (preset, _) => Recipe {
                preset: preset.copied().unwrap_or(Preset::Mountains),
                size_m,
                height_m,
                roughness,
                sea_level,
                erosion: erosion / 100.0,
                seed,
            }
            .generate(points),
        }
    }

    /// What the designer should know of an imported file.
    fn about(&self, map: &HeightMap, whole_m: f32) -> Vec<String> {
        let question = (self.imported.len() > 1).then_some(
            "This file can be read in more than one way. Under Read as, choose the one that looks right.",
        );
        let unknown = match (map.size_m, map.peak_m) {
            (None, None) => Some("It does not give its size or its heights: set Size and Peak."),
            (None, _) => Some("Its heights are in metres. It does not give its size: set Size."),
            (_, None) => Some("It does not give its heights: set Peak."),
            _ => None,
        };
        let notes = self.part.of(map, whole_m).map_or_else(|| map.notes.clone(), |(part, _)| part.notes);
        question.into_iter().chain(unknown).map(String::from).chain(notes).collect()
    }

    /// Redraws the preview, at most once a frame however many changes came in.
    pub fn refresh(&mut self, ui: &mut UserInterface) {
        if std::mem::take(&mut self.stale) {
            let map = self
                .existing
                .as_ref()
                .map_or_else(|| self.map(PREVIEW_POINTS, false), |map| map.heights.clone());
            let ground =
                if Self::is_ticked(self.rivers, ui) { map.ground_with_rivers() } else { map.ground() };
            ui.send(self.picture, ImageMessage::Texture(relief_map(&ground, PREVIEW_POINTS)));
            let count = if self.existing.is_some() { map.points - 1 } else { CELLS[self.cells.index()] };
            let side_m = self.part.draw(self.reading(), map.size_m, ui);
            let cells = format!("North is up. Each cell of the map is {:.0} m wide.", side_m / count as f32);
            let words = self.reading().map_or(Vec::new(), |reading| self.about(reading, map.size_m));
            ui::say(
                ui,
                self.status,
                if words.is_empty() { FAINT } else { PLAIN },
                [words, vec![cells]].concat().join(" "),
            );
        }
    }
}
