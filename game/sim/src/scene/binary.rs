//! Turns a binary scene into text. The engine reserves whatever room a binary file asks for, so its sizes are checked first.

use super::{
    flaw::{DEEPEST, Flaw},
    tree::{SceneTree, fits_in_quotes},
};
use fyrox::core::visitor::Visitor;
use std::ops::Range;

pub(super) const MAGIC: &[u8] = Visitor::MAGIC_BINARY_CURRENT.as_bytes();
const STRING_KIND: u64 = 50;

pub(super) fn text_of_binary(bytes: &[u8]) -> Result<String, Flaw> {
    // The engine is given no string that it would damage. Each is put back in the tree.
    let (spans, mut blanked) = (strings_in(bytes)?, bytes.to_vec());
    spans.iter().for_each(|span| blanked[span.clone()].fill(b' '));
    let text = Visitor::load_from_memory(&blanked).map_err(Flaw::new)?.save_ascii_to_string();
    let mut tree = SceneTree::parse(&text).map_err(|_| Flaw::new("it is damaged"))?;
    let mut strings = spans.into_iter().map(|span| String::from_utf8_lossy(&bytes[span]));
    tree.root.change_all(&mut |region| {
        let blanks =
            region.fields.iter_mut().filter(|field| field.is_string() && field.value.trim().is_empty());
        blanks.zip(&mut strings).for_each(|(field, string)| field.value = string);
    });
    // A binary scene lists regions backward.
    tree.root.change_all(&mut |region| region.regions.reverse());
    Ok(tree.to_string())
}

/// What `visitor` has been given, as text that reads back the same.
pub(super) fn text_of(visitor: &Visitor) -> Result<String, Flaw> {
    let bytes = visitor.save_binary_to_vec().map_err(Flaw::new)?;
    match strings_of(&bytes)?.into_iter().all(fits_in_quotes) {
        true => Ok(visitor.save_ascii_to_string()),
        false => text_of_binary(&bytes),
    }
}

/// Every string in a binary scene.
pub(super) fn strings_of(bytes: &[u8]) -> Result<Vec<&str>, Flaw> {
    strings_in(bytes)?.into_iter().map(|span| str::from_utf8(&bytes[span]).map_err(Flaw::new)).collect()
}

fn strings_in(bytes: &[u8]) -> Result<Vec<Range<usize>>, Flaw> {
    let mut walk = BinaryWalk { at: 0, bytes, strings: Vec::new() };
    walk.take(8).and_then(|_| walk.region(1)).map(|()| walk.strings)
}

struct BinaryWalk<'a> {
    bytes: &'a [u8],
    at: usize,
    strings: Vec<Range<usize>>,
}

impl BinaryWalk<'_> {
    fn take(&mut self, count: u64) -> Result<Range<usize>, Flaw> {
        let count = usize::try_from(count).ok().filter(|count| *count <= self.bytes.len() - self.at);
        let start = self.at;
        self.at += count.ok_or_else(Flaw::cut_short)?;
        Ok(start..self.at)
    }

    fn number(&mut self, bytes: u64) -> Result<u64, Flaw> {
        Ok(self.bytes[self.take(bytes)?].iter().rfold(0, |number, byte| number << 8 | u64::from(*byte)))
    }

    fn name(&mut self) -> Result<(), Flaw> {
        self.number(4).and_then(|length| self.take(length).map(drop))
    }

    fn region(&mut self, depth: usize) -> Result<(), Flaw> {
        if depth > DEEPEST {
            return Err(Flaw::too_deep());
        }
        self.name()?;
        (0..self.number(4)?).try_for_each(|_| self.field())?;
        (0..self.number(4)?).try_for_each(|_| self.region(depth + 1))
    }

    /// The numbers are those of the engine's `FieldKind`s.
    fn field(&mut self) -> Result<(), Flaw> {
        self.name()?;
        let kind = self.number(1)?;
        let size = match kind {
            1 | 2 | 15 => 1,
            3 | 4 => 2,
            5 | 6 | 9 => 4,
            7 | 8 | 10 | 17 | 20 => 8,
            11 => 12,
            12 | 18 | 19 | 22 => 16,
            16 => 36,
            13 => 64,
            14 | STRING_KIND => self.number(4)?,
            21 => self.take(5).and_then(|_| self.number(8))?,
            // Vectors of 2, 3 and 4, of one type after another.
            23..=49 => (2 + (kind - 23) % 3) * [8, 1, 1, 2, 2, 4, 4, 8, 8][(kind as usize - 23) / 3],
            _ => return Err(Flaw::new("it is damaged")),
        };
        let span = self.take(size)?;
        self.strings.extend((kind == STRING_KIND).then_some(span));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn binary(tree: &[u8]) -> Vec<u8> {
        [b"FBAF\x02\0\0\0", tree].concat()
    }

    #[test]
    fn a_binary_scene_that_is_bottomless_or_asks_for_all_memory_is_refused() {
        let parent = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0];
        assert_eq!(strings_in(&binary(&parent.repeat(100_000))), Err(Flaw::too_deep()));
        let children = [&[0; 8][..], &[255; 4]].concat();
        let array = [&[0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 21][..], &[0; 5], &[127; 8]].concat();
        assert!([children, array].iter().all(|tree| strings_in(&binary(tree)) == Err(Flaw::cut_short())));
    }

    #[test]
    fn every_kind_of_field_has_the_size_that_the_engine_gives_it() {
        for (kind, size) in (0..=51).flat_map(|kind| (0..=64).map(move |size| (kind, size))) {
            let scene =
                binary(&[&[0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, kind][..], &vec![0; size + 4]].concat());
            assert_eq!(
                strings_in(&scene).is_ok(),
                Visitor::load_from_memory(&scene).is_ok(),
                "{kind}, {size}"
            );
        }
    }
}
