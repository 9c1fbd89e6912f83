//! Ways to find a few of many without looking at them all. Rebuilding one allocates only if it grows.

use super::geometry::Vec3;
use fyrox::core::algebra::Vector2;

/// Fewer places than this are quicker to look through than to sort.
const FEWEST_SORTED: usize = 24;
const NONE: u32 = u32::MAX;

/// Places, sorted into about as many squares of the map as there are of them.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    corner: Vector2<f64>,
    cells_per_m: f64,
    /// Squares along x and along z.
    size: [usize; 2],
    /// Where each square's entries start, row by row.
    starts: Vec<u32>,
    entries: Vec<(Vec3, usize)>,
}

impl Grid {
    pub fn rebuild(&mut self, places: impl ExactSizeIterator<Item = Vec3> + Clone) {
        let count = places.len();
        self.entries.clear();
        self.entries.extend(places.clone().zip(0..));
        self.starts.clear();
        if count < FEWEST_SORTED {
            self.size = [1, 1];
            return self.starts.extend([0, count as u32]);
        }
        let nowhere = Vector2::repeat(f64::INFINITY);
        let (low, high) = self.entries.iter().fold((nowhere, -nowhere), |(low, high), (place, _)| {
            (low.inf(&place.xz()), high.sup(&place.xz()))
        });
        let span = (high - low).add_scalar(1.0);
        (self.corner, self.cells_per_m) =
            (low, (count as f64 / span.product()).sqrt().min(count as f64 / span.max()));
        self.size = [span.x, span.y].map(|side| ((side * self.cells_per_m) as usize + 1).min(count));
        self.starts.resize(self.size[0] * self.size[1] + 2, 0);
        // A counting sort, in which each square's start ends up one place before where it is counted.
        for index in 0..count {
            let cell = self.cell_of(self.entries[index].0);
            self.starts[cell + 2] += 1;
        }
        (1..self.starts.len()).for_each(|cell| self.starts[cell] += self.starts[cell - 1]);
        for (index, place) in places.enumerate() {
            let cell = self.cell_of(place) + 1;
            self.entries[self.starts[cell] as usize] = (place, index);
            self.starts[cell] += 1;
        }
    }

    fn square(&self, x: f64, z: f64) -> [usize; 2] {
        [
            (((x - self.corner.x) * self.cells_per_m) as usize).min(self.size[0] - 1),
            (((z - self.corner.y) * self.cells_per_m) as usize).min(self.size[1] - 1),
        ]
    }

    fn cell_of(&self, place: Vec3) -> usize {
        let [column, row] = self.square(place.x, place.z);
        row * self.size[0] + column
    }

    /// The number of each place within `radius_m` of `centre`, in no useful order.
    pub fn within(&self, centre: Vec3, radius_m: f64) -> impl Iterator<Item = usize> + Clone {
        let squares = |reach: f64| self.square(centre.x + reach, centre.z + reach);
        let ([left, first], [right, last]) =
            if self.entries.is_empty() { ([0, 1], [0, 0]) } else { (squares(-radius_m), squares(radius_m)) };
        (first..last + 1)
            .flat_map(move |row| {
                &self.entries[self.starts[row * self.size[0] + left] as usize
                    ..self.starts[row * self.size[0] + right + 1] as usize]
            })
            .filter(move |(place, _)| (place - centre).norm_squared() <= radius_m * radius_m)
            .map(|(_, index)| *index)
    }
}

/// The items of a list, by a small number that some of them have.
#[derive(Clone, Debug, Default)]
pub struct Chains {
    first: Vec<u32>,
    next: Vec<u32>,
}

impl Chains {
    pub fn rebuild<T>(&mut self, items: &[T], key: impl Fn(&T) -> Option<usize>) {
        self.first.fill(NONE);
        self.next.resize(items.len(), NONE);
        for (index, key) in
            items.iter().enumerate().rev().filter_map(|(index, item)| Some((index, key(item)?)))
        {
            if key >= self.first.len() {
                self.first.resize(key + 1, NONE);
            }
            self.next[index] = std::mem::replace(&mut self.first[key], index as u32);
        }
    }

    /// Those of `items` that have `key`, in their order.
    pub fn of<'a, T>(&'a self, items: &'a [T], key: usize) -> impl Iterator<Item = &'a T> {
        let mut index = self.first.get(key).copied().unwrap_or(NONE) as usize;
        std::iter::from_fn(move || items.get(index).inspect(|_| index = self.next[index] as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn a_grid_finds_what_looking_at_everything_finds(
            places in prop::collection::vec(prop::array::uniform3(-1e4..1e4), 0..200), centre in prop::array::uniform3(-2e4..2e4), radius_m in 0.0..2e4, squeeze in prop::sample::select(&[0.0, 1e-3, 1.0, 1e3][..])
        ) {
            let places = Vec::from_iter(places.into_iter().map(|[x, y, z]| Vec3::new(x * squeeze, y, z)));
            let mut grid = Grid::default();
            grid.rebuild(places.iter().copied());
            let mut found = Vec::from_iter(grid.within(centre.into(), radius_m));
            found.sort();
            prop_assert_eq!(found, Vec::from_iter((0..places.len()).filter(|index| (places[*index] - Vec3::from(centre)).norm() <= radius_m)));
        }
    }
}
