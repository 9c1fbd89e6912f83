//! The model of the file that is being tuned, from above with its pylons and muzzles, and from a corner.

use crate::{
    import::bounds_of,
    picture_scene,
    ui::{ERROR, LINK, Widget},
};
use boresight::{
    authoring::{Canvas, DataFolder, Daylight, Draft, Picture, Point, Team, Value},
    for_the_editor::add_vehicle,
};
use boresight_sim::stats::{StatEntry, StatForm};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        futures::executor::block_on,
        math::Rect,
        pool::Handle,
    },
    engine::Engine,
    resource::model::Model,
    scene::Scene,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment,
    image::{Image, ImageBuilder, ImageMessage},
    widget::{WidgetBuilder, WidgetMessage},
};
use std::f32::consts::FRAC_PI_2;

/// In pixels, each of which is a unit of its scene.
const SIZE: Point = Point::new(560.0, 170.0);
/// Where each view's middle is, how it turns the model about X and Y, and how much larger than the first it is.
const VIEWS: [(Point, f32, f32, f32); 2] =
    [(Point::new(140.0, 85.0), -FRAC_PI_2, 0.0, 1.0), (Point::new(400.0, 85.0), -0.35, -2.2, 1.6)];

pub struct ModelView {
    image: Handle<Image>,
    canvas: Handle<Canvas>,
    scene: Handle<Scene>,
    prefab: Option<String>,
    /// Pixels to a metre from above, and the model's middle in its own axes.
    fit: (f32, Vector3<f32>),
}

impl ModelView {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let canvas = Canvas::build(WidgetBuilder::new(), ctx);
        let frame = WidgetBuilder::new()
            .with_name("Tuned model")
            .with_width(SIZE.x)
            .with_height(SIZE.y)
            .with_visibility(false)
            .with_child(canvas);
        // A render target is upside down.
        let image = ImageBuilder::new(frame)
            .with_uv_rect(Rect::new(0.0, 1.0, 1.0, -1.0))
            .with_sync_with_texture_size(false)
            .build(ctx);
        Self { image, canvas, scene: Handle::NONE, prefab: None, fit: Default::default() }
    }

    pub fn widget(&self) -> Widget {
        self.image.to_base()
    }

    pub fn refresh(&mut self, draft: Option<&Draft>, data: &DataFolder, engine: &mut Engine) {
        let prefab = draft.into_iter().flat_map(StatEntry::all_of).find_map(|entry| match &entry.form {
            StatForm::Text(name) if entry.path == "prefab" => Some(name.clone()),
            _ => None,
        });
        if std::mem::replace(&mut self.prefab, prefab) != self.prefab {
            if self.scene.is_some() {
                engine.scenes.remove(self.scene);
            }
            let scene = self.new_scene(data, engine);
            let (ui, target) = (
                engine.user_interfaces.first(),
                scene.as_ref().and_then(|scene| scene.rendering_options.render_target.clone()),
            );
            ui.send(self.image, WidgetMessage::Visibility(target.is_some()));
            ui.send(self.image, ImageMessage::Texture(target));
            self.scene = scene.map_or(Handle::NONE, |scene| engine.scenes.add(scene));
        }
        if let Some(draft) = draft {
            engine.user_interfaces.first_mut()[self.canvas].show(self.points_of(draft));
        }
    }

    fn new_scene(&mut self, data: &DataFolder, engine: &Engine) -> Option<Scene> {
        let prefab =
            block_on(engine.resource_manager.request::<Model>(data.prefab(self.prefab.as_ref()?).ok()?))
                .ok()?;
        let mut scene = picture_scene::begin(SIZE, Color::opaque(24, 28, 34));
        let models = VIEWS.map(|_| add_vehicle(&prefab, Team::Blue, &mut scene));
        scene.graph.update_hierarchical_data();
        let bounds = bounds_of(&scene.graph)?;
        self.fit = (0.9 * SIZE.y / (bounds.max - bounds.min).max().max(0.01), bounds.center());
        for (model, (middle, pitch, yaw, size)) in models.into_iter().zip(VIEWS) {
            let (turn, scale) = (
                UnitQuaternion::from_euler_angles(pitch, 0.0, 0.0)
                    * UnitQuaternion::from_euler_angles(0.0, yaw, 0.0),
                self.fit.0 * size,
            );
            let position = picture_scene::position_of(middle, SIZE) - turn * self.fit.1 * scale;
            scene.graph[model]
                .local_transform_mut()
                .set_position(position)
                .set_rotation(turn)
                .set_scale(Vector3::repeat(scale));
        }
        picture_scene::finish(&mut scene, SIZE, Daylight::at(12.0).cleared());
        Some(scene)
    }

    fn points_of(&self, draft: &Draft) -> Picture {
        let (mut picture, (scale, middle)) = (Picture::new(1.0), self.fit);
        for (list, color) in
            [("pylons_m.", LINK), ("missiles.hardpoints_m.", LINK), ("gun.muzzles_m.", ERROR)]
        {
            let numbers = draft.fields().iter().filter(|field| field.path.starts_with(list));
            let numbers = Vec::from_iter(numbers.filter_map(|field| {
                if let Value::Number(number) = field.value { Some(number as f32) } else { None }
            }));
            for (index, [right, _, forward]) in numbers.as_chunks().0.iter().enumerate() {
                let place = VIEWS[0].0 + Point::new(right + middle.x, middle.z - forward) * scale;
                picture.circle(place, 1.5, 3.0, color);
                if list == "pylons_m." {
                    picture.text(
                        place + Point::y() * 12.0,
                        HorizontalAlignment::Center,
                        11.0,
                        color,
                        (index + 1).to_string(),
                    );
                }
            }
        }
        picture
    }
}
