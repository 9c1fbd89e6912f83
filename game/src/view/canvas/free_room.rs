//! Finds room for words beside a mark.

use super::Point;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub middle: Point,
    /// Half its width and half its height.
    pub half: Point,
}

impl Patch {
    pub fn from_corner(corner: Point, size: Point) -> Self {
        Self { middle: corner + size * 0.5, half: size * 0.5 }
    }

    pub fn square(middle: Point, half_side: f32) -> Self {
        Self { middle, half: Point::repeat(half_side) }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        ((self.middle - other.middle).abs() - self.half - other.half).max() < 0.0
    }

    pub fn holds(&self, other: &Self) -> bool {
        ((self.middle - other.middle).abs() + other.half - self.half).max() <= 0.0
    }
}

/// What is left of some `bounds` between the patches that are `taken`.
pub struct FreeRoom {
    pub bounds: Patch,
    pub taken: Vec<Patch>,
}

impl FreeRoom {
    /// Takes a patch of this `size` at the first of some `offsets` from `mark` where it is free. Each is to the patch's near edge.
    pub fn take(
        &mut self,
        mark: Point,
        size: Point,
        offsets: impl IntoIterator<Item = Point>,
    ) -> Option<Patch> {
        let half = size * 0.5;
        let beside = |offset: Point| {
            let way = offset.try_normalize(1e-6).unwrap_or_default();
            // How far along the way its middle must be, for its edge to clear the offset's end.
            let depth = way.abs().dot(&half);
            Patch { middle: mark + offset + way * depth, half }
        };
        let is_free =
            |patch: &Patch| self.bounds.holds(patch) && !self.taken.iter().any(|other| other.overlaps(patch));
        let patch = offsets.into_iter().map(beside).find(is_free)?;
        self.taken.push(patch);
        Some(patch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_round_one_mark_take_its_four_sides_and_one_at_the_edge_turns_inward() {
        let mut room = FreeRoom { bounds: Patch::square(Point::repeat(200.0), 200.0), taken: Vec::new() };
        let offsets = [Point::x(), -Point::x(), Point::y(), -Point::y()].map(|way| way * 11.0);
        let mut take = |x, y| room.take(Point::new(x, y), Point::new(40.0, 16.0), offsets);
        assert_eq!([(); 5].map(|()| take(100.0, 100.0).is_some()), [true, true, true, true, false]);
        assert_eq!(take(390.0, 300.0).unwrap().middle, Point::new(390.0 - 11.0 - 20.0, 300.0));
    }
}
