//! Turns sheets into one buffer of triangles, in runs that are each drawn at once.

use super::{Sheet, SheetLayer};
use crate::view::canvas::Point;
use fyrox::{
    core::{algebra::Vector4, color::Color, math::TriangleDefinition},
    graphics::ElementRange,
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::mesh::{
        buffer::{
            BytesStorage, TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
            VertexAttributeUsage, VertexBuffer,
        },
        surface::{SurfaceData, SurfaceResource},
    },
};
use fyrox_ui::formatted_text::GlyphDrawValues;
use std::collections::BTreeMap;

/// The buffer starts with a square of directions, from -1 to 1, for the world's picture.
pub const WORLD_SQUARE: ElementRange = ElementRange::Specific { offset: 0, count: 2 };
const SQUARE: [usize; 6] = [0, 1, 2, 0, 2, 3];

/// A place, where it is in its texture, and a colour.
type SheetVertex = [f32; 10];

pub struct SheetRun {
    pub layer: SheetLayer,
    /// The page of a font that its letters are on. Shapes have none.
    pub letters: Option<TextureResource>,
    pub triangles: ElementRange,
}

pub struct SheetBatches {
    pub surface: SurfaceResource,
    pub runs: Vec<SheetRun>,
}

fn vertex(place: Vector4<f32>, texel: Point, color: Color) -> SheetVertex {
    let color = color.as_frgba();
    [place.x, place.y, place.z, place.w, texel.x, texel.y, color.x, color.y, color.z, color.w]
}

/// The texture of the page that a letter is on. The engine's user interface shares it.
fn page_of(letter: &GlyphDrawValues) -> Option<TextureResource> {
    let mut font = letter.font.data_ref();
    let side = font.page_size() as u32;
    let page = font.atlases.get_mut(&letter.height)?.pages.get_mut(letter.atlas_page_index)?;
    if std::mem::take(&mut page.modified) || page.texture.is_none() {
        let kind = TextureKind::Rectangle { width: side, height: side };
        let texture = Texture::from_bytes(kind, TexturePixelKind::R8, page.pixels.clone())?;
        page.texture = Some(TextureResource::new_embedded(texture).into());
    }
    page.texture.as_ref()?.try_cast()
}

impl SheetBatches {
    pub fn new() -> Self {
        let attributes = [
            (VertexAttributeUsage::Position, 4),
            (VertexAttributeUsage::TexCoord0, 2),
            (VertexAttributeUsage::Color, 4),
        ];
        let layout = Vec::from_iter((0..).zip(attributes).map(|(shader_location, (usage, size))| {
            VertexAttributeDescriptor {
                usage,
                data_type: VertexAttributeDataType::F32,
                size,
                divisor: 0,
                shader_location,
                normalized: false,
            }
        }));
        let vertices =
            VertexBuffer::new_with_layout(&layout, 0, BytesStorage::default()).expect("no attribute repeats");
        Self {
            surface: SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default())),
            runs: Vec::new(),
        }
    }

    /// Replaces what it holds. In each layer, letters go over shapes.
    pub fn fill(&mut self, sheets: &[Sheet]) {
        let mut runs = BTreeMap::<_, (Option<TextureResource>, Vec<SheetVertex>)>::new();
        for sheet in sheets {
            let shapes = sheet.picture.triangles().iter().flatten();
            let (_, vertices) = runs.entry((sheet.layer, None)).or_default();
            vertices.extend(shapes.map(|(pixel, color)| vertex(sheet.place(*pixel), Point::zeros(), *color)));
            for letter in sheet.picture.letters() {
                let Some(page) = page_of(&letter.page) else { continue };
                let (_, vertices) =
                    runs.entry((sheet.layer, Some(page.key()))).or_insert((Some(page), Vec::new()));
                let corners = SQUARE.map(|index| letter.corners[index]);
                vertices
                    .extend(corners.map(|(pixel, texel)| vertex(sheet.place(pixel), texel, letter.color)));
            }
        }

        let texels = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(Point::from);
        let toward = |texel: Point| Vector4::new(1.0 - 2.0 * texel.x, 2.0 * texel.y - 1.0, 1.0, 0.0);
        let mut all =
            Vec::from(SQUARE.map(|index| vertex(toward(texels[index]), texels[index], Color::WHITE)));
        self.runs.clear();
        for ((layer, _), (letters, vertices)) in
            runs.into_iter().filter(|(_, (_, vertices))| !vertices.is_empty())
        {
            let triangles = ElementRange::Specific { offset: all.len() / 3, count: vertices.len() / 3 };
            self.runs.push(SheetRun { layer, letters, triangles });
            all.extend(vertices);
        }
        let data = &mut *self.surface.data_ref();
        let mut vertices = data.vertex_buffer.modify();
        vertices.clear();
        all.iter().for_each(|vertex| _ = vertices.push_vertex_raw(fyrox::core::array_as_u8_slice(vertex)));
        let firsts = (0..all.len() as u32).step_by(3);
        data.geometry_buffer
            .set_triangles(firsts.map(|first| TriangleDefinition([first, first + 1, first + 2])).collect());
    }
}
