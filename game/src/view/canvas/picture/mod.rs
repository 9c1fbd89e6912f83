//! A picture of lines, shapes and text.

mod captions;

use super::Patch;
pub use captions::{Caption, Topic};
use fyrox_ui::{
    HorizontalAlignment,
    brush::Brush,
    core::{algebra::Vector2, color::Color},
    font::{BUILT_IN_BOLD, Font, FontResource},
    formatted_text::{DrawValueLayer, FormattedText, FormattedTextBuilder, GlyphDrawValues, WrapMode},
};
use std::{f32::consts::TAU, sync::LazyLock};

/// A place on a picture: right and down from its top left corner.
pub type Point = Vector2<f32>;

static FONT: LazyLock<FontResource> = LazyLock::new(|| {
    widen_font(&BUILT_IN_BOLD.resource());
    BUILT_IN_BOLD.resource()
});

/// Gives a font Greek, Cyrillic and more, by standing DejaVu behind it. The engine's have little but Latin.
pub fn widen_font(font: &FontResource) {
    let fallback = Font::from_memory(
        &include_bytes!("../../../../fonts/DejaVuSans-Bold.ttf")[..],
        1024,
        Default::default(),
        Vec::new(),
    );
    font.data_ref().fallbacks.push(fallback.ok().map(FontResource::new_embedded));
}

const SHADOW: Color = Color::from_rgba(4, 14, 20, 150);

/// One letter, or its shadow.
pub(crate) struct DrawnLetter {
    /// The font, size and page that it is from.
    pub page: GlyphDrawValues,
    pub color: Color,
    /// Each one's pixel, and its place on the page.
    pub corners: [(Point, Point); 4],
}

#[derive(Clone, Debug)]
struct PlacedText {
    /// Its top left pixel.
    corner: Point,
    text: FormattedText,
    patch: Patch,
    /// A caption may take its place.
    gives_way: bool,
}

/// Shapes in order from back to front. Text goes on top of them all.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// Pixels to one unit of the picture.
    scale: f32,
    triangles: Vec<[(Point, Color); 3]>,
    labels: Vec<PlacedText>,
    captions: Vec<Caption>,
    /// Its boxes, and whatever else captions must keep off.
    clear: Vec<Patch>,
}

impl Picture {
    /// An empty picture whose unit is `scale` pixels.
    pub fn new(scale: f32) -> Self {
        Self { scale, ..Self::default() }
    }

    #[cfg(test)]
    pub(crate) fn corners(&self) -> impl Iterator<Item = Point> {
        self.triangles.iter().flatten().map(|(corner, _)| *corner)
    }

    /// Pixels to one unit.
    pub(crate) fn scale(&self) -> f32 {
        self.scale
    }

    /// In pixels.
    pub(crate) fn triangles(&self) -> &[[(Point, Color); 3]] {
        &self.triangles
    }

    /// Its text, with the shadow of each label before that label.
    pub(crate) fn letters(&self) -> impl Iterator<Item = DrawnLetter> {
        let layers = self.labels.iter().flat_map(|PlacedText { corner: at, text: label, .. }| {
            [(DrawValueLayer::Shadow, *label.shadow_offset), (DrawValueLayer::Main, Point::zeros())]
                .map(|(layer, offset)| (label, layer, at.map(f32::round) + offset))
        });
        layers.flat_map(|(label, layer, corner)| {
            label.get_glyphs().iter().filter_map(move |glyph| {
                let (page, bounds) =
                    (label.get_glyph_draw_values(layer, glyph), glyph.bounds.translate(corner));
                let Brush::Solid(color) = page.brush else { return None };
                let pixels = box_corners(bounds.position, bounds.size);
                Some(DrawnLetter {
                    page,
                    color,
                    corners: [0, 1, 2, 3].map(|index| (pixels[index], glyph.tex_coords[index])),
                })
            })
        })
    }

    /// Changes every colour in it.
    pub(crate) fn recolor(&mut self, new: fn(Color) -> Color) {
        self.triangles.iter_mut().flatten().for_each(|(_, color)| *color = new(*color));
        for PlacedText { text: label, .. } in &mut self.labels {
            if let Brush::Solid(color) = label.brush() {
                label.set_brush(Brush::Solid(new(color)));
            }
        }
    }

    /// The height that [`Self::paragraph`] would give.
    pub(crate) fn paragraph_height(&self, width: f32, size: f32, text: &str) -> f32 {
        self.lay_out(text.into(), size, Color::WHITE, width * self.scale).1.y / self.scale
    }

    /// A filled circle.
    pub(crate) fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.keep_clear(Patch::square(centre, radius));
        self.fill(&circle_corners(centre, radius), color);
    }

    fn pixel(&self, point: Point) -> Point {
        point * self.scale
    }

    /// A filled convex shape whose colour runs from corner to corner.
    pub(crate) fn shade(&mut self, corners: &[(Point, Color)]) {
        for pair in corners.get(1..).unwrap_or_default().windows(2) {
            self.triangles
                .push([corners[0], pair[0], pair[1]].map(|(corner, color)| (self.pixel(corner), color)));
        }
    }

    /// A filled convex shape.
    pub fn fill(&mut self, corners: &[Point], color: Color) {
        self.shade(&Vec::from_iter(corners.iter().map(|corner| (*corner, color))));
    }

    /// A filled rectangle.
    pub fn fill_box(&mut self, corner: Point, size: Point, color: Color) {
        self.keep_clear(Patch::from_corner(corner, size));
        self.fill(&box_corners(corner, size), color);
    }

    /// The same, and it hides the text that is already there.
    pub(crate) fn cover(&mut self, corner: Point, size: Point, color: Color) {
        self.labels.retain(|label| !label.patch.overlaps(&Patch::from_corner(corner, size)));
        self.fill_box(corner, size, color);
    }

    /// Lines through `points`, with soft edges and a dark halo that keeps them readable on snow.
    pub fn line(&mut self, points: &[Point], width: f32, color: Color) {
        let halo = SHADOW.with_new_alpha((u16::from(color.a) * 165 / 255) as u8);
        for (width, feather, color) in
            [(width * self.scale, 2.0 * self.scale, halo), (width * self.scale - 0.4, 0.9, color)]
        {
            for pair in points.windows(2) {
                self.stroke(self.pixel(pair[0]), self.pixel(pair[1]), 0.5 * width.max(0.0), feather, color);
            }
        }
    }

    fn stroke(&mut self, from: Point, to: Point, half_width: f32, feather: f32, color: Color) {
        let Some(along) = (to - from).try_normalize(1e-6) else { return };
        let (side, clear) = (Point::new(-along.y, along.x), color.with_new_alpha(0));
        let bands = [
            (-half_width - feather, clear),
            (-half_width, color),
            (half_width, color),
            (half_width + feather, clear),
        ];
        for pair in bands.windows(2) {
            let corner = |end: Point, band: usize| (end + side * pair[band].0, pair[band].1);
            self.triangles.push([corner(from, 0), corner(to, 0), corner(to, 1)]);
            self.triangles.push([corner(to, 1), corner(from, 1), corner(from, 0)]);
        }
    }

    /// A rectangle's outline.
    pub fn frame(&mut self, corner: Point, size: Point, width: f32, color: Color) {
        let [a, b, c, d] = box_corners(corner, size);
        self.line(&[a, b, c, d, a], width, color);
    }

    /// A circle's outline.
    pub fn circle(&mut self, centre: Point, radius: f32, width: f32, color: Color) {
        self.line(&circle_corners(centre, radius), width, color);
    }

    /// One line of text, centred on `at` vertically.
    pub fn text(
        &mut self,
        at: Point,
        align: HorizontalAlignment,
        size: f32,
        color: Color,
        text: impl Into<String>,
    ) {
        let (label, extent) = self.lay_out(text.into(), size, color, f32::INFINITY);
        let lead = match align {
            HorizontalAlignment::Right => extent.x,
            HorizontalAlignment::Center => 0.5 * extent.x,
            _ => 0.0,
        };
        self.add_label(self.pixel(at) - Point::new(lead, 0.5 * extent.y), label, extent);
    }

    fn add_label(&mut self, corner: Point, text: FormattedText, extent: Point) {
        let mut patch = Patch::from_corner(corner / self.scale, extent / self.scale);
        // The extent takes in the space between lines.
        patch.half.y -= 0.5 * text.line_space() / self.scale;
        self.labels.push(PlacedText { corner, text, patch, gives_way: false });
    }

    /// Centred text that is left out where a box, other text or a caption needs the room.
    pub(crate) fn minor_text(&mut self, at: Point, size: f32, color: Color, text: String) {
        self.text(at, HorizontalAlignment::Center, size, color, text);
        self.labels.last_mut().into_iter().for_each(|label| label.gives_way = true);
    }

    /// The same with no shadow, which would blur dark letters.
    pub(crate) fn plain_text(
        &mut self,
        at: Point,
        align: HorizontalAlignment,
        size: f32,
        color: Color,
        text: &str,
    ) {
        self.text(at, align, size, color, text);
        self.labels
            .last_mut()
            .into_iter()
            .for_each(|label| _ = label.text.set_shadow_brush(Brush::Solid(Color::TRANSPARENT)));
    }

    /// One line of text, cut short with dots if it is wider than `width`.
    pub(crate) fn fitted(
        &mut self,
        at: Point,
        align: HorizontalAlignment,
        width: f32,
        size: f32,
        color: Color,
        text: &str,
    ) {
        let mut shown: String =
            text.lines().next().unwrap_or_default().chars().take((4.0 * width / size) as usize).collect();
        let mut kept = shown.chars().count();
        while kept > 0 && self.lay_out(shown.clone(), size, color, f32::INFINITY).1.x > width * self.scale {
            kept = kept * 9 / 10;
            shown = text.chars().take(kept).chain("...".chars()).collect();
        }
        self.text(at, align, size, color, shown);
    }

    /// Text wrapped to `width` below `corner`. Returns its height.
    pub fn paragraph(
        &mut self,
        corner: Point,
        width: f32,
        size: f32,
        color: Color,
        text: impl Into<String>,
    ) -> f32 {
        let (label, extent) = self.lay_out(text.into(), size, color, width * self.scale);
        self.add_label(corner * self.scale, label, extent);
        extent.y / self.scale
    }

    fn lay_out(&self, text: String, size: f32, color: Color, width_px: f32) -> (FormattedText, Point) {
        let font = FONT.clone();
        let mut label = FormattedTextBuilder::new(font)
            .with_text(text)
            // The font keeps an atlas for every size that it has ever drawn.
            .with_font_size((size * self.scale).round().max(1.0).into())
            .with_brush(Brush::Solid(color))
            .with_wrap(if width_px.is_finite() { WrapMode::Word } else { WrapMode::NoWrap })
            .with_constraint(Point::new(width_px, f32::INFINITY))
            .with_line_space(0.35 * size * self.scale)
            // Glyphs advance by whole pixels, which spaces small text unevenly.
            .with_super_sampling_scaling(2.0)
            .with_shadow(true)
            .with_shadow_brush(Brush::Solid(SHADOW.with_new_alpha(color.a / 8 * 7)))
            .with_shadow_dilation(0.0)
            .with_shadow_offset(Point::repeat(self.scale.round().max(1.0)))
            .build();
        let extent = label.measure_and_arrange();
        (label, extent)
    }
}

/// The width of one line of text, in the units of its `size`.
pub fn text_width(text: &str, size: f32) -> f32 {
    Picture::new(1.0).lay_out(text.into(), size, Color::WHITE, f32::INFINITY).1.x
}

/// The first is also the last.
fn circle_corners(centre: Point, radius: f32) -> Vec<Point> {
    const SIDES: u8 = 28;
    let angles = (0..=SIDES).map(|side| TAU * f32::from(side) / f32::from(SIDES));
    angles.map(|angle| centre + Point::new(angle.cos(), angle.sin()) * radius).collect()
}

fn box_corners(corner: Point, size: Point) -> [Point; 4] {
    [corner, corner + Point::x() * size.x, corner + size, corner + Point::y() * size.y]
}
