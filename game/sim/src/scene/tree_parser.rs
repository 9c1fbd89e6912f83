//! Reads a scene's text, and what the engine's writer has damaged in it.

use super::{
    flaw::{DEEPEST, Flaw},
    tree::{Region, STRING, SavedField, SceneTree},
};
use std::borrow::Cow;

impl<'a> SceneTree<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Flaw> {
        if !text.starts_with("FTAX") {
            return Err(Flaw::new("it is not a Fyrox scene"));
        }
        let mut parser = TreeParser { rest: text, line: 1, is_damaged: false };
        let (header, root) = (parser.until(';')?, parser.region(1)?);
        Ok(Self { header, root, is_damaged: parser.is_damaged })
    }
}

struct TreeParser<'a> {
    rest: &'a str,
    line: usize,
    is_damaged: bool,
}

impl<'a> TreeParser<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|byte| *byte == b'\n').count();
        taken
    }

    fn skip_spaces(&mut self) {
        self.take(self.rest.len() - self.rest.trim_ascii_start().len());
    }

    fn eat(&mut self, mark: char) -> bool {
        self.skip_spaces();
        self.rest.starts_with(mark) && !self.take(1).is_empty()
    }

    fn cut_short(&self) -> Flaw {
        Flaw::cut_short().on_line(self.line + self.rest.trim_end().matches('\n').count())
    }

    /// Takes `end`, and gives what is before it. Any other mark there shows where the file is broken.
    fn until(&mut self, end: char) -> Result<&'a str, Flaw> {
        let is_mark = |byte: &u8| *byte == end as u8 || b"[]{}<>\"".contains(byte);
        let length = self.rest.as_bytes().iter().position(is_mark).ok_or_else(|| self.cut_short())?;
        let (line, taken) = (self.line, self.take(length));
        match self.take(1) {
            found if found.starts_with(end) => Ok(taken.trim_ascii()),
            found => Err(Flaw::new(format!("expected `{end}`, and found `{found}`")).on_line(line)),
        }
    }

    fn region(&mut self, depth: usize) -> Result<Region<'a>, Flaw> {
        self.skip_spaces();
        if depth > DEEPEST {
            return Err(Flaw::too_deep().on_line(self.line));
        }
        let mut region =
            Region { line: self.line, name: self.until('[')?, fields: Vec::new(), regions: Vec::new() };
        while !self.eat(']') {
            let (name, kind) = (self.until('<')?, self.until(':')?);
            let value = if kind == STRING { self.string()? } else { self.until('>')?.into() };
            region.fields.push(SavedField { name, kind, value });
        }
        self.until('{')?;
        while !self.eat('}') {
            let inner = self.region(depth + 1)?;
            match inner.as_string() {
                Some(string) => region.fields.push(string),
                None => region.regions.push(inner),
            }
        }
        region.fields.shrink_to_fit();
        region.regions.shrink_to_fit();
        Ok(region)
    }

    fn string(&mut self) -> Result<Cow<'a, str>, Flaw> {
        self.until('"')?;
        let text = self.rest;
        let quote = text.match_indices('"').map(|(at, _)| at).find(|at| !text[..*at].ends_with('\\'));
        let (whole, after) = text.split_at(quote.unwrap_or(text.len()));
        // One that ends in a backslash runs on into the next field's `<str:"`, or past the end of its region.
        let first_line = whole.lines().next().unwrap_or_default();
        let has_run_on = match first_line.len() < whole.len() {
            true => first_line.ends_with(">]") || first_line.ends_with(">]{}"),
            false => whole.ends_with("<str:") && !ends_its_field(after),
        };
        let backslash = first_line.rfind("\\\">").filter(|_| has_run_on);
        self.is_damaged |= backslash.is_some();
        let written = self.take(backslash.map(|at| at + 1).or(quote).ok_or_else(|| self.cut_short())?);
        self.take(1);
        self.until('>')?;
        Ok(if written.contains('\\') {
            written.replace("\\\"", "\"").replace("\\n", "\n").into()
        } else {
            written.into()
        })
    }
}

/// Whether `text` is a string's closing `">`, and then the next field or the end of them all.
fn ends_its_field(text: &str) -> bool {
    let Some(after) = text.strip_prefix("\">") else { return false };
    let after_name = after.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    after_name.starts_with('<') || after.starts_with("]\n") || after.starts_with("]{}\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{frozen, fuzz, seeded};
    use fyrox::core::visitor::{Visit, Visitor};
    use proptest::prelude::*;

    #[test]
    fn an_untouched_scene_is_written_back_byte_for_byte() {
        for file in ["missions/escort.rgs", "prefabs/fighter.rgs"] {
            let text = std::fs::read_to_string(frozen().path().join(file)).unwrap();
            let tree = SceneTree::parse(&text).unwrap();
            assert!(!tree.is_damaged && tree.to_string() == text, "{file}");
        }
    }

    #[test]
    fn a_slip_is_named_with_its_line() {
        for (text, line, words) in [
            ("FTAX:0;\nA[]\n{\nB[N<u8:1]{}\n}", 4, "expected `>`, and found `]`"),
            ("FTAX:0;\nA[]\n{\nB[T<str:\"a\"b\">]{}\n}", 4, "expected `>`, and found `\"`"),
            ("FTAX:0;\nA[]\n{\nB[N<u8:1>]{}\n", 5, "cut short"),
        ] {
            let flaw = SceneTree::parse(text).err().unwrap();
            assert!(flaw.line == Some(line) && flaw.cause.contains(words), "{flaw:?}");
        }
    }

    #[test]
    fn fuzzing_the_text_of_a_scene() {
        let good = "FTAX:0;\nA[T<str:\"é\\\">U<str:\"\\n\">]\n{\n\tB[Length<u32:1>Data<data:XA==>]{}\n\tC[N<u8:1>]{}\n}\n";
        fuzz(good.as_bytes(), |bytes| {
            let text = SceneTree::parse(&String::from_utf8_lossy(bytes)).map(|tree| tree.to_string());
            text.inspect(|text| assert!(SceneTree::parse(text).is_ok())).is_ok()
        });
    }

    proptest! {
        #![proptest_config(seeded(512))]
        /// A backslash and an `n` are left out: the engine's own file cannot tell them from a line break.
        #[test]
        fn what_the_engine_damaged_is_mended_for_the_engine(texts in prop::array::uniform3("[a\\\\\"\n>\\]{é]{0,5}")) {
            let mut visitor = Visitor::new();
            for (name, mut text) in ["A", "B"].into_iter().zip(texts.clone()) {
                text.visit(name, &mut visitor).unwrap();
            }
            texts[2].clone().visit("C", &mut visitor.enter_region("Inner").unwrap()).unwrap();
            let damaged = visitor.save_ascii_to_string();
            let mut visitor = Visitor::load_from_memory(SceneTree::parse(&damaged).unwrap().to_string().as_bytes()).unwrap();
            let mut read: [String; 3] = Default::default();
            read[0].visit("A", &mut visitor).unwrap();
            read[1].visit("B", &mut visitor).unwrap();
            read[2].visit("C", &mut visitor.enter_region("Inner").unwrap()).unwrap();
            prop_assert_eq!(read, texts);
        }
    }
}
