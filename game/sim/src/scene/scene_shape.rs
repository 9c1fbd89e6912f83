//! Finds scenes that would abort the program. The engine reads by recursion, and reserves whatever
//! room a binary file asks for, and neither failure can be caught.

/// A real scene is under 30 deep.
const DEEPEST: usize = 200;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Misshapen {
    #[error("it is nested more than {DEEPEST} deep")]
    TooDeep,
    #[error("the file is cut short")]
    CutShort,
    #[error("it is damaged")]
    Damaged,
}

/// Passes what is not a scene at all, which the engine refuses by itself.
pub fn check_shape(bytes: &[u8]) -> Result<(), Misshapen> {
    match bytes.split_at_checked(8) {
        Some(([b'F', b'B', b'A', b'F', ..], tree)) => Binary(tree).node(1),
        _ if bytes.starts_with(b"FTAX") && is_too_deep(bytes) => Err(Misshapen::TooDeep),
        _ => Ok(()),
    }
}

fn is_too_deep(text: &[u8]) -> bool {
    let (mut depth, mut quoted, mut escaped) = (0usize, false, false);
    text.iter().any(|byte| {
        quoted ^= *byte == b'"' && !escaped;
        escaped = *byte == b'\\' && !escaped;
        depth = match byte {
            b'{' if !quoted => depth + 1,
            b'}' if !quoted => depth.saturating_sub(1),
            _ => depth,
        };
        depth > DEEPEST
    })
}

/// What is left to read.
struct Binary<'a>(&'a [u8]);

impl Binary<'_> {
    fn take(&mut self, count: u64) -> Result<&[u8], Misshapen> {
        usize::try_from(count).ok().and_then(|count| self.0.split_off(..count)).ok_or(Misshapen::CutShort)
    }

    fn number(&mut self, bytes: u64) -> Result<u64, Misshapen> {
        Ok(self.take(bytes)?.iter().rfold(0, |number, byte| number << 8 | u64::from(*byte)))
    }

    fn name(&mut self) -> Result<(), Misshapen> {
        self.number(4).and_then(|length| self.take(length).map(drop))
    }

    fn node(&mut self, depth: usize) -> Result<(), Misshapen> {
        if depth > DEEPEST {
            return Err(Misshapen::TooDeep);
        }
        self.name()?;
        (0..self.number(4)?).try_for_each(|_| self.field())?;
        (0..self.number(4)?).try_for_each(|_| self.node(depth + 1))
    }

    /// The numbers are those of the engine's `FieldKind`s.
    fn field(&mut self) -> Result<(), Misshapen> {
        self.name()?;
        let size = match self.number(1)? {
            1 | 2 | 15 => 1,
            3 | 4 => 2,
            5 | 6 | 9 => 4,
            7 | 8 | 10 | 17 | 20 => 8,
            11 => 12,
            12 | 18 | 19 | 22 => 16,
            16 => 36,
            13 => 64,
            14 | 50 => self.number(4)?,
            21 => self.take(5).map(drop).and_then(|()| self.number(8))?,
            // Vectors of 2, 3 and 4, of one type after another.
            kind @ 23..=49 => (2 + (kind - 23) % 3) * [8, 1, 1, 2, 2, 4, 4, 8, 8][(kind as usize - 23) / 3],
            _ => return Err(Misshapen::Damaged),
        };
        self.take(size).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::visitor::Visitor;

    fn binary(tree: &[u8]) -> Vec<u8> {
        [b"FBAF\x02\0\0\0", tree].concat()
    }

    #[test]
    fn a_binary_scene_that_is_bottomless_or_asks_for_all_memory_is_refused() {
        let parent = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0];
        assert_eq!(check_shape(&binary(&parent.repeat(100_000))), Err(Misshapen::TooDeep));
        let children = [&[0; 8][..], &[255; 4]].concat();
        let array = [&[0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 21][..], &[0; 5], &[127; 8]].concat();
        assert!([children, array].iter().all(|tree| check_shape(&binary(tree)) == Err(Misshapen::CutShort)));
    }

    #[test]
    fn every_kind_of_field_has_the_size_that_the_engine_gives_it() {
        for (kind, size) in (0..=51).flat_map(|kind| (0..=64).map(move |size| (kind, size))) {
            let scene =
                binary(&[&[0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, kind][..], &vec![0; size + 4]].concat());
            assert_eq!(
                check_shape(&scene).is_ok(),
                Visitor::load_from_memory(&scene).is_ok(),
                "{kind}, {size}"
            );
        }
    }
}
