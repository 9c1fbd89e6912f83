//! Changes one value in RON text, and leaves every other byte alone.

use super::outline::Outline;
use std::ops::Range;

/// `text` with `literal` as the value at `path`. A field that it lacks is added, with `help` as its comment.
/// `None` if it has no place for it.
pub fn with_literal(text: &str, path: &str, literal: &str, help: &str) -> Option<String> {
    let outline = Outline::of(text);
    let Some(span) = outline.span(path) else { return insert_field(text, &outline, path, literal, help) };
    Some([&text[..span.start], literal, &text[span.end..]].concat())
}

/// The same for a list of points, which holds the `old` ones.
pub fn with_points(
    text: &str,
    path: &str,
    old: &[(f64, f64)],
    new: &[(f64, f64)],
    help: &str,
) -> Option<String> {
    let outline = Outline::of(text);
    if outline.span(path).is_none() {
        let literal = format!("[{}]", Vec::from_iter(new.iter().map(point_literal)).join(", "));
        return insert_field(text, &outline, path, &literal, help);
    }
    let (edits, mut text) = (curve_edits(text, &outline, path, old, new)?, text.to_owned());
    edits.into_iter().rev().for_each(|(span, replacement)| text.replace_range(span, &replacement));
    Some(text)
}

fn point_literal((x, y): &(f64, f64)) -> String {
    format!("({x}, {y})")
}

/// Edits in order of place. Points are changed one by one, so that comments among them survive.
fn curve_edits(
    text: &str,
    outline: &Outline,
    path: &str,
    old: &[(f64, f64)],
    new: &[(f64, f64)],
) -> Option<Vec<(Range<usize>, String)>> {
    let point = |index: usize| outline.span(&format!("{path}.{index}"));
    let same_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let tails = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
    let same_end = tails.take_while(|(old, new)| old == new).count();
    let (old_end, new_end) = (old.len() - same_end, new.len() - same_end);
    let paired_end = old_end.min(new_end);

    let mut edits = Vec::new();
    for index in same_start..paired_end {
        for (axis, old, new) in [(0, old[index].0, new[index].0), (1, old[index].1, new[index].1)] {
            if old != new {
                edits.push((outline.span(&format!("{path}.{index}.{axis}"))?, new.to_string()));
            }
        }
    }
    for index in paired_end..old_end {
        let Range { start, end } = point(index)?;
        match outline.comma_after(end) {
            Some(comma) => edits.extend(
                [start..end, comma..comma + 1 + usize::from(text[comma + 1..].starts_with(" ("))]
                    .map(|span| (span, String::new())),
            ),
            None => edits.push((start..end, String::new())),
        }
    }
    for added in new[paired_end..new_end].iter().map(point_literal) {
        edits.push(match paired_end.checked_sub(1) {
            Some(before) => (point(before)?.end..point(before)?.end, format!(", {added}")),
            None => (outline.span(path)?.start + 1..outline.span(path)?.start + 1, format!("{added}, ")),
        });
    }
    Some(edits)
}

/// A field that the file leaves at its default gets a line of its own at the top of its block.
fn insert_field(text: &str, outline: &Outline, path: &str, literal: &str, help: &str) -> Option<String> {
    let (block, name) = path.rsplit_once('.').unwrap_or(("", path));
    let start = outline.span(block)?.start;
    let (before, after) = text.split_at(outline.inside(start)?);
    let line_end = super::text::line_end(text);
    let indent = "    ".repeat(path.split('.').count());
    let resumed = if after.starts_with(line_end) { "" } else { line_end };
    Some(format!("{before}{line_end}{indent}{name}: {literal}, // {help}{resumed}{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_field_left_at_its_default_is_added_with_its_help() {
        let text = with_literal("(\r\n    a: (\r\n    ),\r\n)", "a.b", "3", "Help.");
        assert_eq!(text.unwrap(), "(\r\n    a: (\r\n        b: 3, // Help.\r\n    ),\r\n)");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn any_change_of_a_curve_reads_back_and_keeps_its_comments(points in prop::collection::vec((0..4u8, 0..3u8), 1..6)) {
            let text = "(c: [(0, 0), // one, (two)\n (1.0, 1) /* three */ , (2, 2), (3, 0)])";
            let old = [(0.0, 0.0), (1.0, 1.0), (2.0, 2.0), (3.0, 0.0)];
            let new = Vec::from_iter(points.into_iter().map(|(x, y)| (x.into(), y.into())));
            let text = with_points(text, "c", &old, &new, "Help.").unwrap();
            #[derive(serde::Deserialize)]
            struct File { c: Vec<(f64, f64)> }
            prop_assert_eq!(ron::from_str::<File>(&text).unwrap().c, new);
            prop_assert!(text.contains("// one, (two)\n") && text.contains("/* three */"));
        }
    }
}
