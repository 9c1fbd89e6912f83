//! Reads RON as people write it, and says what they probably meant when it cannot.

use super::{
    Fault,
    fault::suggest,
    lexer::{blank, code_of, stray_bracket},
    near_miss::near_miss,
    outline::Outline,
    text::plain,
};
use ron::{Error, Options, error::SpannedError, extensions::Extensions};
use serde::de::DeserializeOwned;
use std::path::Path;

/// The newest format of RON files that this build reads.
const VERSION: u32 = 1;

/// Each name in another letter case costs one more reading of the file.
const MOST_RESPELT: usize = 1000;
const DEEPEST: usize = 32;

/// RON with no `Some(..)`, and no second pair of brackets inside a variant.
pub fn dialect() -> Options {
    Options::default()
        .with_recursion_limit(DEEPEST)
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

/// The values in `text`, right or wrong.
pub fn deserialize<T: DeserializeOwned>(file: &Path, text: &str) -> Result<T, Fault> {
    let text = &plain(text);
    let mut code = unwrapped(code_of(text));
    let version = Outline::of(&code).span("version").and_then(|span| code[span].parse::<u64>().ok());
    if let Some(version) = version.filter(|version| !(1..=VERSION.into()).contains(version)) {
        let cause = format!("it has format version {version}, and this game reads version {VERSION}");
        return Err(fault_at(file, text, "version", cause));
    }
    for _ in 0..MOST_RESPELT {
        match dialect().from_str(&code) {
            Ok(values) => return Ok(values),
            Err(error) if respell(&mut code, &error).is_some() => {}
            Err(error) => {
                let (line, cause) = diagnose(&code, error);
                return Err(Fault::new(file, cause).on_line(line, text));
            }
        }
    }
    Err(Fault::new(file, format!("more than {MOST_RESPELT} of its names are misspelt")))
}

/// `code` in our dialect, if it is as the `ron` crate writes it. No attribute can change what such a file means. Lines stay where they are.
fn unwrapped(code: String) -> String {
    let mut wrapping = Outline::of(&code).wrapping;
    wrapping.sort_by_key(|span| span.start);
    let (mut bare, mut done) = (String::new(), 0);
    for span in wrapping {
        bare.extend([&code[done..span.start], &blank(&code[span.clone()])]);
        done = span.end;
    }
    bare + &code[done..]
}

/// Mends the word that `error` is about, if only its letter case is wrong, or if it is a name for a struct, which can be any.
fn respell(code: &mut String, error: &SpannedError) -> Option<()> {
    let expected: &[&str] = match &error.code {
        Error::NoSuchStructField { expected, .. } | Error::NoSuchEnumVariant { expected, .. } => expected,
        _ => &["true", "false", "None"],
    };
    let line_start: usize = code.split_inclusive('\n').take(error.span.end.line - 1).map(str::len).sum();
    let at = code[line_start..]
        .char_indices()
        .nth(error.span.end.col - 1)
        .map_or(code.len(), |(offset, _)| line_start + offset);
    let in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let word =
        code[..at].trim_end_matches(in_word).len()..code.len() - code[at..].trim_start_matches(in_word).len();
    if matches!(&error.code, Error::ExpectedDifferentStructName { found, .. } if *found == code[word.clone()])
        && code[word.end..].trim_start().starts_with('(')
    {
        code.replace_range(word, "");
        return Some(());
    }
    let right = expected
        .iter()
        .find(|right| right.eq_ignore_ascii_case(&code[word.clone()]) && **right != &code[word.clone()])?;
    code.replace_range(word, right);
    Some(())
}

/// A fault on the line where the field at `path` is written.
pub fn fault_at(file: &Path, text: &str, path: &str, cause: String) -> Fault {
    Fault::new(file, cause).on_line(Outline::of(text).line(path).unwrap_or(1), text)
}

/// The line at fault in `text`, and the cause.
fn diagnose(text: &str, error: SpannedError) -> (usize, String) {
    let outline = Outline::of(text);
    let mut line = error.span.end.line;
    let slip = || Some((line, near_miss(text.lines().nth(line.max(1) - 1)?)?));
    if let Some(found) =
        slip().or_else(|| stray_bracket(text).filter(|_| error.code != Error::ExceededRecursionLimit))
    {
        return found;
    }
    let stopped_at =
        text.lines().nth(line.max(1) - 1).and_then(|line| line.chars().nth(error.span.end.col.max(1) - 1));
    let cause = match error.code {
        _ if text.trim().is_empty() => "the file is empty; start from a copy of one that works".into(),
        Error::ExceededRecursionLimit => format!("its brackets are nested more than {DEEPEST} deep"),
        Error::NoSuchStructField { expected, found, .. } => {
            format!("unknown field `{found}`; {}", suggest(&found, expected.iter().copied()))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("unknown kind `{found}`; {}", suggest(&found, expected.iter().copied()))
        }
        Error::MissingStructField { field, .. } => match outline.block_ending_on(line) {
            Some((block, start)) if !block.is_empty() => {
                line = start;
                format!("missing field `{field}` in `{block}`")
            }
            _ => format!("missing field `{field}`"),
        },
        Error::DuplicateStructField { field, .. } => {
            format!("the field `{field}` is given twice; remove one")
        }
        Error::ExpectedComma => {
            line = outline.unfinished_line().unwrap_or(line);
            if stopped_at == Some('.') {
                "expected a whole number, with no decimals"
            } else {
                "expected a comma after the value"
            }
            .into()
        }
        Error::ExpectedString => "expected a name in quotes, such as \"cannon\"".into(),
        Error::ExpectedFloat => "expected a number, such as 12 or 0.5".into(),
        Error::ExpectedInteger => "expected a whole number, 0 or more".into(),
        Error::ExpectedMapColon => "expected `:` after a field's name, as in `mass_kg: 9500`".into(),
        Error::ExpectedStructLikeEnd => "expected `,` or `)`".into(),
        Error::ExpectedArray => "expected a list in square brackets, even of one: [..]".into(),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => {
            "expected several values in round brackets: (..)".into()
        }
        Error::ExpectedBoolean => "expected true or false".into(),
        Error::ExpectedIdentifier if stopped_at == Some('"') => {
            "the name of a kind or of a field has no quotes; take them off".into()
        }
        Error::ExpectedIdentifier => "expected a field's name or `)`".into(),
        Error::Eof => "the file ends too early; a quote or a comment is not closed".into(),
        other => other.to_string(),
    };
    (line, cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
    #![proptest_config(crate::testing::seeded(2000))]
    #[test]
    fn unwrapping_any_text_keeps_its_lines(text in r#"(Some\(|V\(|[()\[\]{},"]|a:|:|1|é|\n|#!){0,14}"#) {
    prop_assert_eq!(unwrapped(text.clone()).matches('\n').count(), text.matches('\n').count());
    }
    }

    #[test]
    fn a_value_of_the_wrong_shape_is_told_the_right_one() {
        use std::ops::{Bound, Range};
        fn said<T: DeserializeOwned + std::fmt::Debug>(text: &str) -> String {
            deserialize::<T>("a.ron".as_ref(), text).unwrap_err().to_string()
        }
        for (said, cause) in [
            (said::<Bound<u32>>("\"Unbounded\""), "has no quotes"),
            (said::<Range<u32>>("(\"start\": 5000)"), "has no quotes"),
            (said::<Vec<u32>>("3"), "a list in square brackets"),
            (said::<Range<u32>>("5000"), "in round brackets"),
            (said::<(f64, f64)>("[1, 2]"), "in round brackets"),
            (said::<bool>("1"), "true or false"),
        ] {
            assert!(said.contains(cause), "{said}");
        }
    }

    #[test]
    fn a_field_with_no_name_after_a_wrapped_one_is_a_fault() {
        assert!(deserialize::<ron::Value>("a.ron".as_ref(), "(gun: Some((a: 1)), : 9500)").is_err());
        assert_eq!(deserialize::<Option<(u8, u8)>>("a.ron".as_ref(), "Some((1, 2))"), Ok(Some((1, 2))));
    }
}
