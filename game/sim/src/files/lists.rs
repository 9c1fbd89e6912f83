//! Adds and removes the items of a list in RON text. An item's comment goes with it, and all else stays.

use super::{join, outline::Outline, text::line_end};

/// One value of a list as it is written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListItem {
    pub literal: String,
    /// What ends its last line, from the slashes on. It may be empty.
    pub comment: String,
}

/// The blanks before `place`, unless something else is before it on its line.
fn indent_at(text: &str, place: usize) -> Option<&str> {
    let before = text[..place].rsplit(['\n', '\r']).next()?;
    before.trim().is_empty().then_some(before)
}

fn rest_of_line(text: &str, place: usize) -> &str {
    text[place..].split(['\n', '\r']).next().unwrap_or_default()
}

/// `text` without item `index` of the list at `path`, and that item.
pub fn without_item(text: &str, path: &str, index: usize) -> Option<(String, ListItem)> {
    let outline = Outline::of(text);
    let span = outline.whole_span(&join(path, &index.to_string()))?;
    let comma = outline.comma_after(span.end);
    let text = comma.map_or(text.into(), |comma| [&text[..comma], &text[comma + 1..]].concat());
    let (rest, mut item) = (
        rest_of_line(&text, span.end),
        ListItem { literal: text[span.clone()].into(), ..Default::default() },
    );
    let (start, end) = match indent_at(&text, span.start)
        .filter(|_| rest.trim().is_empty() || rest.trim().starts_with("//"))
    {
        Some(indent) => {
            item.comment = rest.trim().into();
            let before = &text[..span.start - indent.len()];
            (before.strip_suffix(line_end(&text)).unwrap_or(before).len(), span.end + rest.len())
        }
        None => (span.start, span.end + rest.len() - rest.trim_start().len()),
    };
    Some(([&text[..start], &text[end..]].concat(), item))
}

/// `text` with `item` as number `index` of the list at `path`, which has at least so many.
pub fn with_item(
    text: &str,
    path: &str,
    index: usize,
    ListItem { literal, comment }: &ListItem,
) -> Option<String> {
    let (outline, line_end) = (Outline::of(text), line_end(text));
    let span_of = |index: usize| outline.whole_span(&join(path, &index.to_string()));
    let (list, mut text) = (outline.span(path)?, text.to_owned());
    // Just past what the item is to follow, which is a comma or the list's bracket.
    let place = match index.checked_sub(1) {
        None => list.start + 1,
        Some(before) => {
            let end = span_of(before)?.end;
            let comma = outline.comma_after(end);
            text.insert_str(end, if comma.is_some() { "" } else { "," });
            comma.unwrap_or(end) + 1
        }
    };
    let rest = rest_of_line(&text, place);
    let ends_its_line = rest.trim().is_empty() || rest.trim().starts_with("//");
    let indent = span_of(0)
        .and_then(|first| indent_at(&text, first.start))
        .map_or("    ".repeat(path.split('.').count() + 1), String::from);
    let line = format!("{line_end}{indent}{literal}, {comment}");
    let (place, added) = match ends_its_line {
        true => (place + rest.len(), line.trim_end().into()),
        false if comment.is_empty() && index == 0 => (place, format!("{literal}, ")),
        false if comment.is_empty() => (place, format!(" {literal},")),
        false => (place, format!("{line}{line_end}{indent}")),
    };
    text.insert_str(place, &added);
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moved(text: &str, from: usize, to: usize) -> String {
        let (text, item) = without_item(text, "l", from).unwrap();
        with_item(&text, "l", to, &item).unwrap()
    }

    #[test]
    fn an_item_on_a_line_of_its_own_moves_with_its_comment() {
        let text =
            |lines: [&str; 3]| format!("(\r\n  l: [ // all\r\n\t{}\r\n  ],\r\n)", lines.join("\r\n\t"));
        assert_eq!(
            moved(&text(["1, // one", "2,", "3, // three"]), 0, 2),
            text(["2,", "3, // three", "1, // one"])
        );
    }

    #[test]
    fn any_move_in_a_list_however_it_is_laid_out_reads_back_and_keeps_the_comments() {
        #[derive(serde::Deserialize)]
        struct File {
            l: Vec<u8>,
        }
        let layouts = [
            "(l: [0,1,2]) // a /* b */",
            "(l: [0, // a\n 1 /* b */ , 2,])",
            "(l: [\n0, /* b */\n1,\n2 // a\n])",
            "(l: [\n0 // a\n,1\n/* b */,2])",
        ];
        for (text, (from, to)) in
            layouts.into_iter().flat_map(|text| (0..9).map(move |pair| (text, (pair / 3, pair % 3))))
        {
            let (changed, mut expected) = (moved(text, from, to), vec![0, 1, 2]);
            let item = expected.remove(from);
            expected.insert(to, item);
            assert_eq!(ron::from_str::<File>(&changed).expect(&changed).l, expected, "{changed}");
            assert!(changed.contains("// a") && changed.contains("/* b */"), "{changed}");
        }
    }
}
