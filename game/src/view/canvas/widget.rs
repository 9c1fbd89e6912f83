//! A widget that is drawn afresh whenever it is given a picture.

use super::{Picture, Point};
use fyrox::{
    asset::untyped::ResourceKind,
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
};
use fyrox_ui::{
    BuildContext, Control, UiNode, UserInterface,
    brush::Brush,
    core::{color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
};

/// A widget's material whose pixels are the GLSL expression `color`.
pub fn plain_material(color: &str) -> MaterialResource {
    let source = include_str!("widget.shader").replace("COLOR", color);
    let shader = ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded);
    MaterialResource::new_embedded(Material::from_shader(shader.expect("the game's own shaders parse")))
}

/// The widget that shows a [`Picture`].
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6a3e9c50-8b14-47d2-a0f7-35d2c8e1b496")]
#[reflect(derived_type = "UiNode")]
pub struct Canvas {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    picture: Picture,
    /// For its shapes, and for its text.
    #[visit(skip)]
    #[reflect(hidden)]
    materials: [MaterialResource; 2],
}

define_widget_deref!(Canvas);

impl Canvas {
    /// Adds an empty canvas to a user interface.
    pub fn build(widget: WidgetBuilder, context: &mut BuildContext) -> Handle<Self> {
        let canvas = Self {
            widget: widget.build(context),
            picture: Picture::default(),
            materials: ["color", "vec4(color.rgb, color.a * texture(fyrox_widgetTexture, texCoord).r)"]
                .map(plain_material),
        };
        context.add(canvas)
    }

    /// Replaces what it shows.
    pub fn show(&mut self, picture: Picture) {
        self.picture = picture;
        self.invalidate_visual();
    }
}

impl Control for Canvas {
    fn draw(&self, context: &mut DrawingContext) {
        let (clip, white) = (self.clip_bounds(), Brush::Solid(Color::WHITE));
        for triangle in self.picture.triangles() {
            push_fan(triangle.map(|(pos, color)| Vertex { pos, tex_coord: Point::zeros(), color }), context);
        }
        context.commit(clip, white.clone(), CommandTexture::None, &self.materials[0], None);
        // One draw call for each page of letters. The engine would make two for each label.
        let mut letters = Vec::from_iter(self.picture.letters().map(|letter| {
            ((letter.page.font.key(), letter.page.height.0.to_bits(), letter.page.atlas_page_index), letter)
        }));
        letters.sort_by_key(|(page, _)| *page);
        for run in letters.chunk_by(|one, other| one.0 == other.0) {
            for (_, letter) in run {
                push_fan(
                    letter.corners.map(|(pos, tex_coord)| Vertex { pos, tex_coord, color: letter.color }),
                    context,
                );
            }
            let page = &run[0].1.page;
            let texture = CommandTexture::Font {
                font: page.font.clone(),
                page_index: page.atlas_page_index,
                height: page.height,
            };
            context.commit(clip, white.clone(), texture, &self.materials[1], None);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

fn push_fan<const CORNERS: usize>(corners: [Vertex; CORNERS], context: &mut DrawingContext) {
    let first = context.last_vertex_index();
    corners.into_iter().for_each(|corner| context.push_vertex_raw(corner));
    (2..CORNERS as u32).for_each(|corner| context.push_triangle(first, first + corner - 1, first + corner));
}
