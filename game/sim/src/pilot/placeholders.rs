//! The `{Action}` names in a designer's text.

use super::Action;

/// `text` with each `{name}` replaced by what `fill` gives for the name, if it gives anything.
pub fn fill_in(text: &str, mut fill: impl FnMut(&str) -> Option<String>) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |done, part| {
        let filled = part.split_once('}').and_then(|(name, rest)| Some(fill(name)? + rest));
        done + &filled.unwrap_or_else(|| format!("{{{part}"))
    })
}

/// A designer's text, for a reader who has no controls to fill in.
pub fn worded(text: &str) -> String {
    fill_in(text, |name| Action::named(name).map(|action| format!("[{action}]")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_names_are_filled_in_and_other_braces_stay_text() {
        let filled =
            fill_in("{next target}, {Gun}: {{nothing} {", |name| Some(format!("<{}>", Action::named(name)?)));
        assert_eq!(filled, "<Next Target>, <Gun>: {{nothing} {");
    }
}
