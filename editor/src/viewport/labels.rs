//! The flights' labels, kept clear of each other and of the aircraft.

use super::Projector;
use crate::ui::PLAIN;
use boresight::authoring::{Ground, Picture, Point, Seat, team_color};
use fyrox::core::{color::Color, math::Rect};
use fyrox_ui::HorizontalAlignment::Left;

const LINE_PX: f32 = 15.0;
const LETTER_PX: f32 = 6.0;
/// The room left around an aircraft.
const CLEAR_PX: f32 = 34.0;
/// How many places further out a label tries before it gives up and overlaps.
const RINGS: u8 = 6;

struct Label {
    anchor: Point,
    /// 1 if its arrow points left, which leaves the right free, and otherwise -1.
    side: f32,
    color: Color,
    lines: Vec<String>,
}

#[derive(Default)]
pub struct Labels(Vec<Label>);

impl Labels {
    /// `seats` are a flight's aircraft, leader first. A selected flight says more.
    pub fn add(
        &mut self,
        name: &str,
        seats: &[Seat],
        selected: bool,
        ground: &Ground,
        projector: &Projector,
    ) {
        let Some((leader, anchor)) =
            seats.first().and_then(|leader| Some((leader, projector.place(leader.position)?)))
        else {
            return;
        };
        let note = if leader.player {
            " (player)"
        } else if leader.waits {
            " (waits)"
        } else {
            ""
        };
        let pilot = if leader.surface { String::new() } else { format!(", {}", leader.pilot) };
        let mut lines =
            vec![format!("{name}{note}"), format!("{} × {}{pilot}", seats.len(), leader.aircraft)];
        lines.extend((selected && !leader.surface).then(|| {
            format!("{:.0} m up, {:.0} m/s", ground.clearance_m(leader.position), leader.speed_mps)
        }));
        let heads_right = projector
            .place(leader.position + leader.direction * 100.0)
            .is_some_and(|ahead| ahead.x > anchor.x + 0.2);
        self.0.push(Label {
            anchor,
            side: if heads_right { -1.0 } else { 1.0 },
            color: team_color(leader.team),
            lines,
        });
    }

    fn boxes(&self) -> Vec<Rect<f32>> {
        let around = |middle: Point, size: Point| Rect { position: middle - size * 0.5, size };
        let mut taken =
            Vec::from_iter(self.0.iter().map(|label| around(label.anchor, Point::repeat(1.9 * CLEAR_PX))));
        for label in &self.0 {
            let letters = label.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            let size =
                Point::new(14.0 + LETTER_PX * letters as f32, 5.0 + LINE_PX * label.lines.len() as f32);
            let place = |side: f32, rows: f32| {
                around(
                    label.anchor + Point::new(side * (CLEAR_PX + 0.5 * size.x), rows * 0.55 * size.y),
                    size,
                )
            };
            let rows = (0..RINGS).map(f32::from).flat_map(|ring| [ring, -ring]);
            let mut places = rows.flat_map(|rows| [label.side, -label.side].map(|side| place(side, rows)));
            let free = places.find(|place| taken.iter().all(|other| !other.intersects(*place)));
            taken.push(free.unwrap_or(place(label.side, 0.0)));
        }
        taken.split_off(self.0.len())
    }

    pub fn draw(&self, picture: &mut Picture) {
        for (label, Rect { position, size }) in self.0.iter().zip(self.boxes()) {
            let nearest = label.anchor.sup(&position).inf(&(position + size));
            picture.line(&[label.anchor.lerp(&nearest, 0.45), nearest], 0.8, label.color);
            picture.fill_box(position, size, Color::from_rgba(10, 16, 24, 170));
            picture.fill_box(position, Point::new(3.0, size.y), label.color);
            for (row, line) in label.lines.iter().enumerate() {
                let color = if row == 0 { label.color.lerp(PLAIN, 0.45) } else { PLAIN };
                picture.text(
                    position + Point::new(9.0, 10.0 + LINE_PX * row as f32),
                    Left,
                    12.0,
                    color,
                    line,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flights_in_one_spot_get_labels_that_do_not_overlap() {
        let label =
            |_| Label { anchor: Point::zeros(), side: 1.0, color: PLAIN, lines: vec!["Red 1".into(); 2] };
        let boxes = Labels((0..6).map(label).collect()).boxes();
        assert!(
            boxes
                .iter()
                .enumerate()
                .all(|(index, one)| boxes[..index].iter().all(|other| !one.intersects(*other)))
        );
    }
}
