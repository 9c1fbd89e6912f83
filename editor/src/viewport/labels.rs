//! Labels that keep clear of each other and of the marks. One that finds no room is left out.

use crate::{editing::NodeId, ui::PLAIN};
use boresight::{
    authoring::{Picture, Point},
    for_the_editor::text_width,
};
use fyrox::core::{color::Color, math::Rect};
use fyrox_ui::HorizontalAlignment::Left;

pub const PLATE: Color = Color::from_rgba(10, 16, 24, 185);
const TEXT_PX: f32 = 12.0;
const LINE_PX: f32 = 14.0;
const PADDING: Point = Point::new(8.0, 4.0);
/// How far from its mark a label tries, and in which directions. From the second distance on, a line joins them.
const GAPS_PX: [f32; 5] = [7.0, 14.0, 26.0, 40.0, 60.0];
const SIDES: [(f32, f32); 8] =
    [(1.0, 0.0), (-1.0, 0.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0), (-1.0, 1.0), (0.0, -1.0), (0.0, 1.0)];
/// No view has room for more, and each costs a search through the others.
const MOST_TRIED: usize = 150;
const MOST_LETTERS: usize = 40;

/// Where a label went, and the node that it names.
pub type LabelBox = (Rect<f32>, NodeId);

struct Label {
    anchor: Point,
    lines: Vec<String>,
    color: Color,
    rank: u8,
    node: NodeId,
}

pub struct Labels {
    frame: Rect<f32>,
    taken: Vec<Rect<f32>>,
    labels: Vec<Label>,
}

impl Labels {
    /// Ranks, from that which has first call on the room. The last stay close to their marks.
    pub const FIRST: u8 = 0;
    pub const GROUP: u8 = 1;
    pub const PLACE: u8 = 2;
    pub const DETAIL: u8 = 3;

    pub fn within(size: Point) -> Self {
        Self { frame: Rect { position: Point::zeros(), size }, taken: Vec::new(), labels: Vec::new() }
    }

    pub fn keep_clear(&mut self, corner: Point, size: Point) {
        self.taken.extend(Some(Rect { position: corner, size }).filter(|area| self.frame.intersects(*area)));
    }

    pub fn keep_clear_around(&mut self, middle: Point, radius: f32) {
        self.keep_clear(middle - Point::repeat(radius), Point::repeat(2.0 * radius));
    }

    pub fn add(&mut self, anchor: Point, lines: impl IntoIterator<Item = String>, color: Color, rank: u8) {
        self.add_for(NodeId::NONE, anchor, lines, color, rank);
    }

    pub fn add_for(
        &mut self,
        node: NodeId,
        anchor: Point,
        lines: impl IntoIterator<Item = String>,
        color: Color,
        rank: u8,
    ) {
        if self.frame.contains(anchor) {
            let lines = lines
                .into_iter()
                .map(|line| line.chars().filter(|letter| !letter.is_control()).take(MOST_LETTERS).collect());
            self.labels.push(Label { anchor, lines: lines.collect(), color, rank, node });
        }
    }

    fn placed(mut self) -> Vec<(Label, Rect<f32>)> {
        self.labels.sort_by_key(|label| label.rank);
        let place = |label: Label| {
            let width = label.lines.iter().map(|line| text_width(line, TEXT_PX)).fold(0.0, f32::max);
            let size = Point::new(width, LINE_PX * label.lines.len() as f32) + PADDING;
            let gaps = GAPS_PX.into_iter().take(if label.rank == Self::DETAIL { 2 } else { GAPS_PX.len() });
            let mut areas = gaps.flat_map(|gap| {
                SIDES.map(|(x, y)| {
                    let middle = label.anchor + Point::new(x, y).component_mul(&(size * 0.5).add_scalar(gap));
                    Rect { position: middle - size * 0.5, size }
                })
            });
            let is_inside = |area: &Rect<f32>| {
                self.frame.contains(area.position) && self.frame.contains(area.position + size)
            };
            let area = areas
                .find(|area| is_inside(area) && self.taken.iter().all(|other| !other.intersects(*area)))?;
            self.taken.push(area);
            Some((label, area))
        };
        self.labels.into_iter().take(MOST_TRIED).filter_map(place).collect()
    }

    pub fn draw(self, picture: &mut Picture) -> Vec<LabelBox> {
        let draw = |(label, area @ Rect { position, size }): (Label, Rect<f32>)| {
            let nearest = label.anchor.sup(&position).inf(&(position + size));
            if (nearest - label.anchor).amax() > GAPS_PX[1] + 1.0 {
                picture.line(&[label.anchor.lerp(&nearest, 0.3), nearest], 0.8, label.color);
            }
            picture.fill_box(
                position,
                size,
                if label.rank == Self::DETAIL { PLATE.with_new_alpha(120) } else { PLATE },
            );
            for (row, line) in label.lines.into_iter().enumerate() {
                let place = position + PADDING * 0.5 + Point::y() * LINE_PX * (row as f32 + 0.62);
                picture.text(place, Left, TEXT_PX, if row == 0 { label.color } else { PLAIN }, line);
            }
            (area, label.node)
        };
        self.placed().into_iter().map(draw).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_crowded_no_label_touches_another_or_a_mark_and_the_first_in_rank_has_room() {
        let (mut labels, middle) = (Labels::within(Point::new(500.0, 300.0)), Point::new(250.0, 150.0));
        labels.keep_clear_around(middle, 12.0);
        (0..100u8).for_each(|number| {
            labels.add(
                middle + Point::x() * f32::from(number % 7),
                ["WWW Ж".repeat(1 + usize::from(number % 3))],
                PLAIN,
                Labels::GROUP,
            )
        });
        labels.add(middle, ["Selected".into()], PLAIN, Labels::FIRST);
        let (mark, placed) = (labels.taken[0], labels.placed());
        assert!(placed.len() > 5 && placed[0].0.lines == ["Selected"]);
        for (index, (_, one)) in placed.iter().enumerate() {
            assert!(
                !one.intersects(mark) && placed[..index].iter().all(|(_, other)| !one.intersects(*other))
            );
        }
    }
}
