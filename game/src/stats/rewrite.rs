//! Changes one value in RON text, and leaves every other byte alone.

use super::{
    Curve,
    fields::{Field, Value},
    outline::Outline,
};
use std::ops::Range;

/// `text` with `field`, which holds the old value, set to `new`. `None` if it has no place for it.
pub(super) fn rewrite(text: &str, field: &Field, new: &Value) -> Option<String> {
    let outline = Outline::of(text);
    let Some(span) = outline.span(&field.path) else { return insert_field(text, &outline, field, new) };
    let edits = match (&field.value, new) {
        (Value::Curve(Curve(old)), Value::Curve(Curve(new))) => {
            curve_edits(text, &outline, &field.path, old, new)?
        }
        (old, new) if old == new => Vec::new(),
        _ => vec![(span, literal(new))],
    };
    let mut text = text.to_owned();
    edits.into_iter().rev().for_each(|(span, replacement)| text.replace_range(span, &replacement));
    Some(text)
}

fn literal(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Count(count) => count.to_string(),
        Value::Curve(Curve(points)) => {
            format!("[{}]", points.iter().map(point_literal).collect::<Vec<_>>().join(", "))
        }
    }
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
fn insert_field(text: &str, outline: &Outline, field: &Field, new: &Value) -> Option<String> {
    let (block, name) = field.path.rsplit_once('.').unwrap_or(("", &field.path));
    let start = outline.span(block)?.start;
    let (before, after) = text.split_at(outline.inside(start)?);
    let line_end = super::text::line_end(text);
    let indent = "    ".repeat(field.path.split('.').count());
    let resumed = if after.starts_with(line_end) { "" } else { line_end };
    Some(format!("{before}{line_end}{indent}{name}: {}, // {}{resumed}{after}", literal(new), field.help))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn field(path: &str, value: Value) -> Field {
        Field { path: path.into(), help: "Help.".into(), range: 0.0..=1.0, value }
    }

    #[test]
    fn a_field_left_at_its_default_is_added_with_its_help() {
        let text = rewrite("(\r\n    a: (\r\n    ),\r\n)", &field("a.b", Value::Count(0)), &Value::Count(3));
        assert_eq!(text.unwrap(), "(\r\n    a: (\r\n        b: 3, // Help.\r\n    ),\r\n)");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn any_change_of_a_curve_reads_back_and_keeps_its_comments(points in prop::collection::vec((0..4u8, 0..3u8), 1..6)) {
            let text = "(c: [(0, 0), // one, (two)\n (1.0, 1) /* three */ , (2, 2), (3, 0)])";
            let old = Curve(vec![(0.0, 0.0), (1.0, 1.0), (2.0, 2.0), (3.0, 0.0)]);
            let new = Curve(points.into_iter().map(|(x, y)| (x.into(), y.into())).collect());
            let text = rewrite(text, &field("c", Value::Curve(old)), &Value::Curve(new.clone())).unwrap();
            #[derive(serde::Deserialize)]
            struct File { c: Curve }
            prop_assert_eq!(ron::from_str::<File>(&text).unwrap().c, new);
            prop_assert!(text.contains("// one, (two)\n") && text.contains("/* three */"));
        }
    }
}
