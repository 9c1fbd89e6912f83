//! The Import model dialog.

use super::{
    fit::{AXES, Fit, ModelUse, bounds_of},
    prefab::{ImportOrder, Solidity},
    template::{Template, stat_folder},
    three_views::{MarkerInView, SIZE, ThreeViews},
};
use crate::{
    files::names,
    new_mission::file_name,
    ui::{self, ACCENT, DropDown, ERROR, FAINT, Slider, Widget, button, clicked, round_to_three_digits},
};
use boresight::authoring::{Canvas, DataFolder, Fault, Library, Picture};
use boresight_sim::{check::inspect_scenery, scene::read_model_file};
use fyrox::{
    core::{algebra::Vector3, color::Color, futures::executor::block_on, math::Rect, pool::Handle},
    engine::Engine,
    resource::model::{Model, ModelResource},
    scene::Scene,
};
use fyrox_ui::{
    Thickness, UserInterface,
    brush::Brush,
    button::Button,
    file_browser::{FileSelector, FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter},
    grid::{Column, Row},
    image::{Image, ImageBuilder, ImageMessage},
    message::{MouseButton, UiMessage},
    text::{Text, TextMessage},
    text_box::{TextBox, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
    window::WindowMessage,
};
use std::path::{Path, PathBuf};
use strum::VariantNames;

const CAPTION_WIDTH: f32 = 84.0;
const SIZES_M: std::ops::RangeInclusive<f64> = 0.5..=2000.0;
/// A file in other units than metres starts at its template's size, or with none, at this.
const USUAL_SIZE_M: f32 = 30.0;
/// It is taken to be in other units if it is this many times as large or as small.
const ODD_SIZE: f32 = 4.0;
/// A new scene is drawn a frame late.
const SETTLING_FRAMES: u8 = 3;

/// The file that has been chosen.
struct ChosenModel {
    file: PathBuf,
    model: ModelResource,
    fit: Fit,
    warnings: Vec<String>,
    /// Why there is none, if its use needs one.
    template: Result<Option<Template>, String>,
    has_chosen_size: bool,
}

pub struct ImportDialog {
    pub button: Handle<Button>,
    window: Widget,
    selector: Handle<FileSelector>,
    path: Handle<TextBox>,
    browse: Handle<Button>,
    name: Handle<TextBox>,
    model_use: DropDown,
    template: DropDown,
    template_row: Widget,
    size: Slider,
    forward: DropDown,
    up: DropDown,
    status: Handle<Text>,
    accept: Handle<Button>,
    cancel: Handle<Button>,
    image: Handle<Image>,
    canvas: Handle<Canvas>,
    views: ThreeViews,
    scene: Handle<Scene>,
    chosen: Option<ChosenModel>,
    fighter: Option<ModelResource>,
    /// The marker under the pointer, and whether the button is down on it.
    pointed: Option<(MarkerInView, bool)>,
    /// Frames until the picture is right. At the most, the scene is still to be made.
    unsettled: u8,
}

impl ImportDialog {
    pub fn new(engine: &mut Engine) -> Self {
        let ctx = &mut engine.user_interfaces.first_mut().build_ctx();
        let (path, name) = (
            ui::text_box(ctx, "Model file", "", TextCommitMode::Changed),
            ui::text_box(ctx, "Model name", "", TextCommitMode::Immediate),
        );
        let browse = button(ctx, "Browse", "Choose a .glb or .gltf file, or type its path and press Enter");
        let (model_use, template) =
            (DropDown::of(ctx, "Make", ModelUse::default()), DropDown::new(ctx, "Template", Vec::new(), ""));
        let [forward, up] = [("Forward", "+Z"), ("Up", "+Y")]
            .map(|(name, axis)| DropDown::new(ctx, name, AXES.map(|(name, _)| name.into()).into(), axis));
        let size = Slider::new(ctx, "Model size", SIZES_M, false, USUAL_SIZE_M.into());
        let (accept, cancel) = (
            button(ctx, "Import", "Copy the model into the data folder, and make its files"),
            button(ctx, "Cancel", "Leave things as they are"),
        );
        let status = ui::paragraph(ctx, FAINT, "Choose a .glb or .gltf file.");
        let file_row = ui::columns(
            ctx,
            Row::auto(),
            vec![(Column::stretch(), path.to_base()), (Column::strict(70.0), browse.to_base())],
        );
        let rows = [
            ("File", file_row),
            ("Name", name.to_base()),
            ("Make", model_use.widget()),
            ("Template", template.widget()),
            ("Size (m)", size.widget),
            ("Forward", forward.widget()),
            ("Up", up.widget()),
        ]
        .map(|(caption, control)| ui::captioned(ctx, caption, CAPTION_WIDTH, control));
        let (form, buttons) = (
            ui::stack(ctx, rows.into_iter().chain([status.to_base()])),
            ui::button_row(ctx, &[accept, cancel]),
        );
        let form = ui::rows(ctx, vec![(Row::stretch(), form), (Row::auto(), buttons)]);

        let canvas = Canvas::build(WidgetBuilder::new().with_hit_test_visibility(false), ctx);
        let frame = WidgetBuilder::new()
            .with_name("Model views")
            .with_background(Brush::Solid(Color::BLACK).into())
            .with_width(SIZE.x)
            .with_height(SIZE.y)
            .with_margin(Thickness::uniform(6.0))
            .with_child(canvas);
        // A render target is upside down.
        let image = ImageBuilder::new(frame)
            .with_uv_rect(Rect::new(0.0, 1.0, 1.0, -1.0))
            .with_sync_with_texture_size(false)
            .build(ctx);
        let content = ui::columns(
            ctx,
            Row::stretch(),
            vec![(Column::stretch(), form), (Column::auto(), image.to_base())],
        );
        let window = ui::dialog("Model to import", SIZE.x + 370.0, SIZE.y + 42.0)
            .can_maximize(false)
            .can_resize(false)
            .with_content(content)
            .build(ctx)
            .to_base();
        let file_types = ["glb", "gltf"]
            .map(|extension| FileType::new_extension(extension).with_description("glTF model"));
        let selector = FileSelectorBuilder::new(ui::dialog("Choose a model", 460.0, 480.0))
            .with_filter(file_types.into_iter().fold(PathFilter::new(), PathFilter::with_file_type))
            .with_path(std::env::current_dir().unwrap_or_default())
            .build(ctx);
        Self {
            button: button(
                ctx,
                "Import model",
                "Make an aircraft, a surface unit, an obstacle or scenery of a glTF file",
            ),
            window,
            selector,
            path,
            browse,
            name,
            model_use,
            template,
            template_row: rows[3],
            size,
            forward,
            up,
            status,
            accept,
            cancel,
            image,
            canvas,
            views: ThreeViews::default(),
            scene: Handle::NONE,
            chosen: None,
            fighter: None,
            pointed: None,
            unsettled: 0,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.unsettled > 0
    }

    fn chosen_use(&self) -> ModelUse {
        self.model_use.name().parse().unwrap_or_default()
    }

    /// Gives what has just been made, and its name.
    pub fn handle(
        &mut self,
        message: &UiMessage,
        data: &DataFolder,
        library: &Library,
        engine: &mut Engine,
    ) -> Option<(ModelUse, String)> {
        let ui = engine.user_interfaces.first_mut();
        if clicked(message, self.button) {
            self.fighter = data
                .prefab("fighter")
                .ok()
                .and_then(|path| block_on(engine.resource_manager.request::<Model>(path)).ok());
            self.offer_templates(data, ui);
            ui::open(ui, self.window, true);
            ui.send(self.path, WidgetMessage::Focus);
            self.take_template(data, library, engine);
        } else if clicked(message, self.browse) {
            ui::ask_for_file(ui, self.selector);
        } else if let Some(file) = self.file_given(message) {
            ui.send_sync(self.path, TextMessage::Text(file.display().to_string()));
            self.read(&file, ui);
            self.take_template(data, library, engine);
        } else if self.model_use.changed(message) {
            self.offer_templates(data, ui);
            self.take_template(data, library, engine);
        } else if self.template.changed(message) {
            self.take_template(data, library, engine);
        } else if self.size.changed(message, ui) {
            self.chosen.iter_mut().for_each(|chosen| chosen.has_chosen_size = true);
            self.refit(ui);
        } else if self.forward.changed(message) || self.up.changed(message) {
            self.refit(ui);
        } else if clicked(message, self.cancel) {
            ui.send(self.window, WindowMessage::Close);
        } else if matches!(message.data_for(self.window), Some(WindowMessage::Close)) {
            self.show_scene(None, engine);
        } else if clicked(message, self.accept) {
            let (made, ui) = (self.import(data, engine), engine.user_interfaces.first());
            let name = made.map_err(|cause| ui::say(ui, self.status, ERROR, cause)).ok()?;
            ui.send(self.window, WindowMessage::Close);
            return Some((self.chosen_use(), name));
        } else if message.destination() == self.image {
            self.follow_pointer(message, ui);
        }
        None
    }

    fn file_given(&self, message: &UiMessage) -> Option<PathBuf> {
        match (
            message.data().filter(|_| message.destination() == self.selector),
            message.data_from(self.path),
        ) {
            (Some(FileSelectorMessage::Commit(file)), _) => Some(file.clone()),
            // Windows puts quotes round a path that it copies.
            (_, Some(TextMessage::Text(typed))) => Some(PathBuf::from(typed.trim().trim_matches('"')))
                .filter(|file| {
                    !file.as_os_str().is_empty()
                        && self.chosen.as_ref().is_none_or(|chosen| chosen.file != *file)
                }),
            _ => None,
        }
    }

    fn read(&mut self, file: &Path, ui: &UserInterface) {
        let chosen = read_model_file(file).and_then(|model| {
            let graph = &model.get_scene().graph;
            let fit = Fit::new(bounds_of(graph).ok_or(Fault::new(file, "it has no triangles"))?);
            let warnings = inspect_scenery(graph).into_iter().map(|problem| problem.cause).collect();
            Ok(ChosenModel {
                file: file.into(),
                model: ModelResource::new_embedded(model),
                fit,
                warnings,
                template: Ok(None),
                has_chosen_size: false,
            })
        });
        self.chosen = chosen.map_err(|fault| ui::say(ui, self.status, ERROR, fault)).ok();
        ui.send(
            self.name,
            TextMessage::Text(
                file_name(&file.file_stem().unwrap_or_default().to_string_lossy()).unwrap_or_default(),
            ),
        );
    }

    fn offer_templates(&mut self, data: &DataFolder, ui: &mut UserInterface) {
        let (offered, usual) = match (self.chosen_use(), stat_folder(self.chosen_use())) {
            (ModelUse::Aircraft, Some(folder)) => (names(data, folder), "fighter"),
            (_, Some(folder)) => (names(data, folder), "truck"),
            (_, None) => (Solidity::VARIANTS.iter().map(|name| name.to_string()).collect(), ""),
        };
        self.template.offer_choosing(offered, usual, ui);
        ui.send(self.template_row, WidgetMessage::Visibility(self.chosen_use() != ModelUse::Scenery));
    }

    /// Puts the markers where the template has them.
    fn take_template(&mut self, data: &DataFolder, library: &Library, engine: &Engine) {
        let (model_use, ui) = (self.chosen_use(), engine.user_interfaces.first());
        if let Some(chosen) = &mut self.chosen {
            let load =
                |_| Template::load(self.template.name(), model_use, data, library, &engine.resource_manager);
            chosen.template = stat_folder(model_use).map(load).transpose();
            let template = chosen.template.as_ref().ok().and_then(Option::as_ref);
            chosen.fit.markers = template.map_or(Vec::new(), |template| template.markers.clone());
            let (own_m, usual_m) = (
                Fit::new(chosen.fit.bounds).size_m,
                template.map_or(USUAL_SIZE_M, |template| template.size_m),
            );
            let is_odd = match template {
                Some(_) => !(1.0 / ODD_SIZE..ODD_SIZE).contains(&(own_m / usual_m)),
                None => !SIZES_M.contains(&own_m.into()),
            };
            if !chosen.has_chosen_size {
                self.size.set(round_to_three_digits(if is_odd { usual_m } else { own_m }.into()), ui);
            }
        }
        self.refit(ui);
    }

    fn refit(&mut self, ui: &UserInterface) {
        (self.unsettled, self.pointed) = (SETTLING_FRAMES, None);
        let axis = |choice: &DropDown| Vector3::from(AXES[choice.index()].1);
        if axis(&self.forward).dot(&axis(&self.up)) != 0.0 {
            let other = if axis(&self.forward).y == 0.0 { "+Y" } else { "+Z" };
            self.up.choose(other, ui);
        }
        let Some(ChosenModel { fit, warnings, template, .. }) = &mut self.chosen else { return };
        (fit.size_m, fit.forward, fit.up) = (self.size.value() as f32, axis(&self.forward), axis(&self.up));
        let sides = fit.sides_m();
        let mut lines =
            vec![format!("It is {:.1} m long, {:.1} m wide and {:.1} m high.", sides.z, sides.x, sides.y)];
        lines.extend(
            (!fit.markers.is_empty())
                .then(|| "Drag each ring into place, in any view. A pair moves together.".into()),
        );
        lines.extend(warnings.iter().take(4).map(|warning| format!("Warning: {warning}.")));
        match template {
            Ok(_) => {
                ui::say(ui, self.status, if warnings.is_empty() { FAINT } else { ACCENT }, lines.join("\n\n"))
            }
            Err(cause) => ui::say(ui, self.status, ERROR, cause),
        }
    }

    fn follow_pointer(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<()> {
        let (fit, pointer) =
            (&mut self.chosen.as_mut()?.fit, ui[self.image].screen_to_local(ui.cursor_position()));
        match (message.data()?, self.pointed) {
            (WidgetMessage::MouseDown { button: MouseButton::Left, .. }, _) => {
                self.pointed = Some((self.views.marker_at(pointer, fit)?, true));
                ui.capture_mouse(self.image);
            }
            (WidgetMessage::MouseMove { .. }, Some((shown, true))) => self.views.drag(shown, pointer, fit),
            (WidgetMessage::MouseMove { .. }, _) => {
                self.pointed = self.views.marker_at(pointer, fit).map(|shown| (shown, false))
            }
            (WidgetMessage::MouseUp { .. }, Some((shown, true))) => {
                self.pointed = Some((shown, false));
                ui.release_mouse_capture();
            }
            _ => {}
        }
        Some(())
    }

    fn import(&self, data: &DataFolder, engine: &Engine) -> Result<String, String> {
        let chosen = self.chosen.as_ref().ok_or("Choose a .glb or .gltf file first.")?;
        let name = file_name(&engine.user_interfaces.first()[self.name].text())?;
        let order = ImportOrder {
            file: &chosen.file,
            name: &name,
            model_use: self.chosen_use(),
            fit: &chosen.fit,
            template: chosen.template.as_ref()?.as_ref(),
            solidity: self.template.name().parse().unwrap_or_default(),
        };
        order.carry_out(data, &engine.resource_manager).map_err(|faults| faults.to_string())?;
        Ok(name)
    }

    fn show_scene(&mut self, scene: Option<Scene>, engine: &mut Engine) {
        if self.scene.is_some() {
            engine.scenes.remove(self.scene);
        }
        let target = scene.as_ref().and_then(|scene| scene.rendering_options.render_target.clone());
        // An image multiplies its texture by this, and with none is all of it.
        let (ui, tint) =
            (engine.user_interfaces.first(), if target.is_some() { Color::WHITE } else { Color::BLACK });
        ui.send(self.image, WidgetMessage::Background(Brush::Solid(tint).into()));
        ui.send(self.image, ImageMessage::Texture(target));
        self.scene = scene.map_or(Handle::NONE, |scene| engine.scenes.add(scene));
    }

    /// Makes the scene again, at most once a frame however many changes came in, and draws the markers.
    pub fn refresh(&mut self, engine: &mut Engine) {
        if self.unsettled == SETTLING_FRAMES {
            let scene = self
                .chosen
                .as_ref()
                .map(|chosen| self.views.scene(&chosen.model, &chosen.fit, self.fighter.as_ref()));
            self.show_scene(scene, engine);
        }
        self.unsettled = self.unsettled.saturating_sub(1);
        let mut picture = Picture::new(1.0);
        if let Some(chosen) = self.chosen.as_ref().filter(|_| self.scene.is_some()) {
            self.views.draw(&chosen.fit, self.pointed.map(|(shown, _)| shown), &mut picture);
        }
        engine.user_interfaces.first_mut()[self.canvas].show(picture);
    }
}
