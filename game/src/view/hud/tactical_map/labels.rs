//! The words on the map. Each goes on a free side of its mark, or is left out.

use super::{Drawing, at};
use crate::view::{
    canvas::{FreeRoom, Patch, Point, text_width},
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

impl Drawing<'_> {
    /// Names the player, their `bases`, everyone else who is `known`, and then the landmarks. No label covers the `other` marks.
    pub(super) fn label(
        &mut self,
        known: &[&AircraftFrame],
        bases: &[(Point, String)],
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
        labels.extend(bases.iter().map(|(place, name)| (*place, name.clone(), TEXT)));
        labels.extend(groups.into_iter().map(counted));
        let marks = labels.iter().map(|(mark, ..)| mark).chain(other);
        let mut room = FreeRoom {
            bounds: Patch::from_corner(self.corner, Point::repeat(self.side)),
            taken: marks.map(|mark| Patch::square(*mark, 7.0)).collect(),
        };
        for (name, place) in level.landmarks() {
            labels.push((self.place(place), name.into(), TEXT_FAINT));
            self.picture.disc(self.place(place), 2.5, TEXT);
        }
        for (mark, words, color) in labels.into_iter().take(MOST_LABELS) {
            let size = at(text_width(&words, LETTERS) + 8.0, LETTERS + 4.0);
            let sides = [at(GAP, 0.0), at(-GAP, 0.0), at(0.0, GAP), at(0.0, -GAP)];
            if let Some(Patch { middle, half }) = room.take(mark, size, sides) {
                self.picture.fill_box(middle - half, size, BACKING.with_new_alpha(170));
                self.picture.text(middle, Center, LETTERS, color, words);
            }
        }
    }
}
