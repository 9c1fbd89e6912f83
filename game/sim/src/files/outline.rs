//! Finds where each value stands in RON text, which `ron` forgets once it has parsed it.

use super::{
    lexer::{comment_length, string_length},
    text::{BYTE_ORDER_MARK, plain},
};
use std::ops::Range;

/// Deeper than any stat file, and shallow enough that broken text cannot overflow the stack.
const MAX_DEPTH: usize = 32;

/// The byte range of every value in a RON document, by its path.
pub struct Outline<'a> {
    text: &'a str,
    cursor: usize,
    values: Vec<(String, Range<usize>)>,
    /// The end of the first value that neither a comma nor a bracket follows.
    unfinished: Option<usize>,

    /// What RON allows and adds nothing to a value: attributes, `Some(`, a second bracket inside a variant, and their ends.
    pub(super) wrapping: Vec<Range<usize>>,
}

impl<'a> Outline<'a> {
    /// Outlines as much of `text` as makes sense.
    pub fn of(text: &'a str) -> Self {
        let mut outline = Self::at(text, text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len());
        outline.skip_blanks();
        while outline.rest().starts_with("#!") {
            let start = outline.cursor;
            outline.skip_attribute();
            outline.wrapping.push(start..outline.cursor);
            outline.skip_blanks();
        }

        outline.value(String::new(), 0);
        outline
    }

    fn at(text: &'a str, cursor: usize) -> Self {
        Self { text, cursor, values: Vec::new(), unfinished: None, wrapping: Vec::new() }
    }

    /// Where the comma is that follows a value ending at `end`, if one does.
    pub fn comma_after(&self, end: usize) -> Option<usize> {
        let mut ahead = Self::at(self.text, end);
        ahead.skip_blanks();
        ahead.rest().starts_with(',').then_some(ahead.cursor)
    }

    /// Just past the bracket of the value that starts at `start`.
    pub fn inside(&self, start: usize) -> Option<usize> {
        let mut ahead = Self::at(self.text, start);
        ahead.word();
        ahead.skip_blanks();
        ahead.eat("(").then_some(ahead.cursor)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.values.iter().map(|(path, _)| &**path)
    }

    /// Where the value at `path` is written.
    pub fn span(&self, path: &str) -> Option<Range<usize>> {
        let (_, span) = self.values.iter().find(|(known, _)| known.eq_ignore_ascii_case(path))?;
        Some(span.clone())
    }

    /// The same, with any `Some` that is written round it.
    pub fn whole_span(&self, path: &str) -> Option<Range<usize>> {
        let (_, span) = self.values.iter().rfind(|(known, _)| known.eq_ignore_ascii_case(path))?;
        Some(span.clone())
    }

    /// The line, from 1, on which the value at `path` starts.
    pub fn line(&self, path: &str) -> Option<usize> {
        Some(self.line_at(self.span(path)?.start))
    }

    /// The path and first line of the bracketed value that closes on `line`.
    pub fn block_ending_on(&self, line: usize) -> Option<(&str, usize)> {
        let (path, span) = self
            .values
            .iter()
            .find(|(_, span)| self.text[span.clone()].ends_with(')') && self.line_at(span.end) == line)?;
        Some((path, self.line_at(span.start)))
    }

    /// The line of the first value that lacks its comma.
    pub fn unfinished_line(&self) -> Option<usize> {
        Some(self.line_at(self.unfinished?))
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + plain(&self.text[..offset]).matches('\n').count()
    }

    fn value(&mut self, path: String, depth: usize) -> Range<usize> {
        let start = self.cursor;
        let word = self.word();
        let mut end = self.cursor;
        self.skip_blanks();
        if depth < MAX_DEPTH && self.eat("(") {
            self.skip_blanks();
            let is_some = word.eq_ignore_ascii_case("Some") && !self.is_at_field();
            match is_some || (!word.is_empty() && self.is_at_struct()) {
                true => self.wrapped(&path, is_some.then_some(start), depth + 1),
                false => self.items(&path, 0, depth + 1),
            }
            end = self.cursor;
        } else if depth < MAX_DEPTH && (self.eat("[") || self.eat("{")) {
            self.items(&path, 0, depth + 1);
            end = self.cursor;
        }
        self.values.push((path, start..end));
        start..end
    }

    /// The one value inside the `Some` that starts at `some`, or else inside a variant. It has the path of what wraps it.
    fn wrapped(&mut self, path: &str, some: Option<usize>, depth: usize) {
        let inner = self.value(path.into(), depth);
        self.skip_blanks();
        let has_comma = self.eat(",");
        self.skip_blanks();
        if !self.eat(")") {
            return if has_comma { self.items(path, 1, depth) } else { self.close() };
        }
        match (some, self.inside(inner.start)) {
            (Some(start), _) => self.wrapping.extend([start..inner.start, inner.end..self.cursor]),
            (None, Some(fields)) if self.text[..inner.end].ends_with(')') => {
                self.wrapping.extend([inner.start..fields, inner.end - 1..self.cursor - 1])
            }
            _ => {}
        }
    }

    fn is_at_field(&self) -> bool {
        let mut ahead = Self::at(self.text, self.cursor);
        ahead.word();
        ahead.skip_blanks();
        ahead.eat(":")
    }

    /// Whether brackets with fields come next, named or not. No variant that we save holds another that has fields.
    fn is_at_struct(&self) -> bool {
        self.inside(self.cursor).is_some_and(|inside| {
            let mut ahead = Self::at(self.text, inside);
            ahead.skip_blanks();
            ahead.is_at_field() || ahead.eat(")")
        })
    }

    fn items(&mut self, path: &str, first: usize, depth: usize) {
        for index in first.. {
            self.skip_blanks();
            let start = self.cursor;
            let name = self.word();
            self.skip_blanks();
            if self.eat(":") {
                self.skip_blanks();
                self.value(join(path, name), depth);
            } else if !name.is_empty() || self.rest().starts_with(['(', '[', '{']) {
                self.cursor = start;
                self.value(join(path, &index.to_string()), depth);
            }
            self.skip_blanks();
            if !self.eat(",") {
                return self.close();
            }
        }
    }

    fn close(&mut self) {
        if !(self.eat(")") || self.eat("]") || self.eat("}")) {
            self.unfinished = self.unfinished.or(self.values.last().map(|(_, span)| span.end));
        }
    }

    /// Takes a name, a number or a quoted string.
    fn word(&mut self) -> &'a str {
        let start = self.cursor;
        let rest = self.rest();
        let ends = |letter: char| letter.is_whitespace() || "()[]{},:/".contains(letter);
        self.cursor += string_length(rest).or_else(|| rest.find(ends)).unwrap_or(rest.len());
        &self.text[start..self.cursor]
    }

    fn skip_blanks(&mut self) {
        loop {
            self.cursor = self.text.len() - self.rest().trim_start().len();
            match comment_length(self.rest()) {
                Some(length) => self.cursor += length,
                None => return,
            }
        }
    }

    fn skip_attribute(&mut self) {
        while let Some(next) = self.rest().chars().next().filter(|_| !self.eat("]")) {
            self.cursor += string_length(self.rest()).unwrap_or(next.len_utf8());
        }
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.cursor += if found { token.len() } else { 0 };
        found
    }

    fn rest(&self) -> &'a str {
        &self.text[self.cursor..]
    }
}

/// Whether RON `text` gives a value at `path`.
pub fn has_field(text: &str, path: &str) -> bool {
    Outline::of(text).span(path).is_some()
}

/// The path of the value called `name` inside the one at `path`.
pub fn join(path: &str, name: &str) -> String {
    match path {
        "" => name.into(),
        _ => format!("{path}.{name}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn values_are_found_through_comments_variants_lists_and_strings() {
        let text =
            "// a: 9\n(a: /* ) /* , */ */ 1.5, s: \"x\\\"),\",\n k: Kind(b: [(1, -2e3),],), o: Some((c: 4)))";
        let outline = Outline::of(text);
        let at = |path| &text[outline.span(path).unwrap()];
        assert_eq!((at("a"), at("k.b.0.1"), at("o.c")), ("1.5", "-2e3", "4"));
        assert_eq!(outline.line("k.b"), Some(3));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn any_text_gives_spans_inside_it(text in r#"[()\[\],:/*"\\ a1é\n#!]{0,60}"#) {
            for (_, span) in Outline::of(&text).values {
                prop_assert!(text.get(span).is_some());
            }
        }
    }
}
