//! Words that belong to a mark which moves. They are placed last, wherever nothing else is.

use super::{Picture, Point};
use crate::view::{
    canvas::{FreeRoom, Patch, text_width},
    palette::BACKING,
    text::shortened,
};
use fyrox_ui::{HorizontalAlignment::Center, core::color::Color};

const MOST_LETTERS: usize = 18;
/// A caption that is crowded out tries again this much further from its mark.
const STEPS_OUT: [f32; 4] = [0.0, 19.0, 38.0, 57.0];

/// Captions choose their places in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Threat,
    Weapon,
    Target,
    Objective,
    Way,
}

#[derive(Clone, Debug)]
pub struct Caption {
    pub topic: Topic,
    pub mark: Point,
    /// From the mark to the caption's near edge, if there is room there.
    pub offset: Point,
    /// The words, size and colour of each.
    pub lines: Vec<(String, f32, Color)>,
}

impl Caption {
    /// One line.
    pub fn new(topic: Topic, mark: Point, offset: Point, color: Color, words: impl Into<String>) -> Self {
        Self { topic, mark, offset, lines: vec![(words.into(), 13.0, color)] }
    }

    /// With a small line on top, which is cut short if it is long.
    pub fn under(mut self, color: Color, name: &str) -> Self {
        self.lines.insert(0, (shortened(name, MOST_LETTERS), 12.0, color));
        self
    }

    /// Its own side first, since one that changes sides is harder to follow.
    fn offsets(&self) -> impl Iterator<Item = Point> + use<> {
        let (way, reach) = (self.offset.normalize(), self.offset.norm());
        let across = Point::new(-way.y, way.x);
        let near = STEPS_OUT[..2].iter().map(move |step| way * (reach + step));
        near.chain(
            STEPS_OUT
                .into_iter()
                .flat_map(move |step| [way, across, -across, -way].map(|side| side * (reach + step))),
        )
    }
}

impl Picture {
    /// It is drawn by [`Self::place_captions`].
    pub(crate) fn caption(&mut self, caption: Caption) {
        self.captions.push(caption);
    }

    /// Keeps captions off a `patch`, as they are kept off all boxes and words.
    pub(crate) fn keep_clear(&mut self, patch: Patch) {
        self.clear.push(patch);
    }

    /// All that captions keep off.
    pub(crate) fn taken(&self) -> impl Iterator<Item = Patch> {
        let words = self.labels.iter().filter(|label| !label.gives_way).map(|label| label.patch);
        self.clear.iter().copied().chain(words)
    }

    /// Draws each caption for which a picture of this `size` has room.
    pub(crate) fn place_captions(&mut self, size: Point) {
        let bounds = Patch::from_corner(Point::zeros(), size);
        // Mist is a box too, and is behind everything.
        let taken = self.taken().filter(|patch| !patch.holds(&bounds)).collect();
        let (mut room, mut captions) = (FreeRoom { bounds, taken }, std::mem::take(&mut self.captions));
        self.labels
            .retain(|label| !label.gives_way || !room.taken.iter().any(|patch| patch.overlaps(&label.patch)));
        captions.sort_by_key(|caption| caption.topic);
        for caption in captions {
            let size = caption.lines.iter().fold(Point::y() * 2.0, |all, (words, size, _)| {
                Point::new(all.x.max(text_width(words, *size) + 10.0), all.y + size + 3.0)
            });
            let Some(patch) = room.take(caption.mark, size, caption.offsets()) else { continue };
            self.labels.retain(|label| !label.patch.overlaps(&patch));
            self.fill_box(patch.middle - patch.half, size, BACKING.with_new_alpha(160));
            let mut top = patch.middle - Point::y() * (patch.half.y - 1.0);
            for (words, size, color) in caption.lines {
                self.text(top + Point::y() * 0.5 * (size + 3.0), Center, size, color, words);
                top.y += size + 3.0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Point = Point::new(800.0, 600.0);

    fn words(picture: &Picture) -> Vec<(String, Patch)> {
        picture.labels.iter().map(|label| (label.text.text(), label.patch)).collect()
    }

    #[test]
    fn captions_of_one_mark_keep_off_each_other_and_the_sight_and_the_most_pressing_is_nearest() {
        let (mut picture, mark) = (Picture::new(2.0), SIZE * 0.5);
        let sight = Patch::square(mark + Point::new(0.0, -30.0), 12.0);
        picture.keep_clear(sight);
        picture.fill_box(SIZE * -4.0, SIZE * 9.0, Color::WHITE);
        for topic in [Topic::Way, Topic::Objective, Topic::Target, Topic::Threat] {
            picture.caption(Caption::new(topic, mark, Point::y() * 20.0, Color::RED, format!("{topic:?}")));
        }
        picture.place_captions(SIZE);
        let placed = words(&picture);
        assert_eq!((placed.len(), &*placed[0].0), (4, "Threat"));
        assert!((placed[0].1.middle - mark - Point::y() * 29.0).norm() < 1.0, "{placed:?}");
        for (index, (_, patch)) in placed.iter().enumerate() {
            assert!(!patch.overlaps(&sight) && !placed[..index].iter().any(|other| other.1.overlaps(patch)));
        }
    }

    #[test]
    fn a_caption_hides_minor_text_and_is_left_out_where_there_is_no_room() {
        let (mut picture, mark) = (Picture::new(1.0), SIZE * 0.5);
        picture.minor_text(mark + Point::y() * 29.0, 12.0, Color::RED, "10".into());
        picture.fill_box(Point::zeros(), Point::repeat(250.0), Color::BLACK);
        for (mark, words) in [(mark, "seen"), (Point::repeat(100.0), "under a panel")] {
            picture.caption(Caption::new(Topic::Way, mark, Point::y() * 20.0, Color::RED, words));
        }
        picture.place_captions(SIZE);
        assert_eq!(Vec::from_iter(words(&picture).into_iter().map(|(words, _)| words)), ["seen"]);
    }
}
