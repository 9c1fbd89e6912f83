//! The words on the map. Each goes on a free side of its mark, or is left out.

use super::{Drawing, at};
use crate::view::{
    canvas::{Point, text_width},
    palette::{BACKING, TEXT, TEXT_FAINT},
};
use boresight_sim::{frame::AircraftFrame, simulate::Level};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::Center;

const LETTERS: f32 = 12.0;
/// From a mark's middle to its label's edge.
const GAP: f32 = 11.0;
/// Those of a kind that are nearer than this on the map share a label.
const TOGETHER: f32 = 26.0;
const MOST_LABELS: usize = 40;

/// The middle and the half size of each thing that is in the way.
struct TakenRoom(Vec<(Point, Point)>);

impl TakenRoom {
    /// The middle of a label of this `size` beside `mark`, on a map of this `side`.
    fn find(&mut self, mark: Point, size: Point, side: f32) -> Option<Point> {
        let (half, reach) = (size * 0.5, (size * 0.5).add_scalar(GAP));
        let is_free = |middle: &Point| {
            (middle - half).min() >= 0.0
                && (middle + half).max() <= side
                && self
                    .0
                    .iter()
                    .all(|(other, other_half)| ((middle - other).abs() - half - other_half).max() >= 0.0)
        };
        let ways = [at(reach.x, 0.0), at(-reach.x, 0.0), at(0.0, reach.y), at(0.0, -reach.y)];
        let middle = ways.into_iter().map(|way| mark + way).find(is_free)?;
        self.0.push((middle, half));
        Some(middle)
    }
}

impl Drawing<'_> {
    /// Names the player, their `bases`, everyone else who is `known`, and then the landmarks. No label covers the `other` marks.
    pub(super) fn label(
        &mut self,
        known: &[&AircraftFrame],
        bases: &[Point],
        other: &[Point],
        level: &Level,
    ) {
        let mut groups = Vec::<(Point, &AircraftFrame, usize)>::new();
        let own = known.iter().find(|one| one.player);
        for one in known
            .iter()
            .rev()
            .filter(|one| own.is_none_or(|own| one.id != own.id && one.leader != Some(own.id)))
        {
            let place = self.place(one.state.position);
            let is_like = |(mark, first, _): &&mut (Point, &AircraftFrame, usize)| {
                (first.team, &first.aircraft) == (one.team, &one.aircraft) && (mark - place).norm() < TOGETHER
            };
            match groups.iter_mut().find(is_like) {
                Some((.., count)) => *count += 1,
                // A site's buildings go by its name.
                None => groups.extend((!one.looks.prefab.is_empty()).then_some((place, *one, 1))),
            }
        }
        let counted = |(mark, first, count): (Point, &AircraftFrame, usize)| {
            (mark, if count == 1 { first.label() } else { format!("{count} × {}", first.label()) }, TEXT)
        };
        let mut labels: Vec<(Point, String, Color)> = Vec::new();
        labels.extend(own.map(|own| (self.place(own.state.position), "You".into(), TEXT)));
        labels.extend(bases.iter().map(|base| (*base, "Base".into(), TEXT)));
        labels.extend(groups.into_iter().map(counted));
        let mut taken = TakenRoom(
            labels
                .iter()
                .map(|(mark, ..)| mark)
                .chain(other)
                .map(|mark| (mark - self.corner, Point::repeat(7.0)))
                .collect(),
        );
        for (name, place) in level.landmarks() {
            labels.push((self.place(place), name.into(), TEXT_FAINT));
            self.picture.disc(self.place(place), 2.5, TEXT);
        }
        for (mark, words, color) in labels.into_iter().take(MOST_LABELS) {
            let size = at(text_width(&words, LETTERS) + 8.0, LETTERS + 4.0);
            if let Some(middle) = taken.find(mark - self.corner, size, self.side) {
                self.picture.fill_box(self.corner + middle - size * 0.5, size, BACKING.with_new_alpha(170));
                self.picture.text(self.corner + middle, Center, LETTERS, color, words);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_round_one_mark_take_its_four_sides_and_one_at_the_edge_turns_inward() {
        let (mut taken, size) = (TakenRoom(Vec::new()), at(40.0, 16.0));
        let places = [(); 5].map(|()| taken.find(at(100.0, 100.0), size, 400.0));
        assert_eq!(places.map(|place| place.is_some()), [true, true, true, true, false]);
        assert!(taken.find(at(390.0, 300.0), size, 400.0).unwrap().x < 390.0);
    }
}
