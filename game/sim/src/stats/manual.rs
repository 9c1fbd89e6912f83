//! Keeps `docs/stat-reference.md` in step with the types. `UPDATE_DOCS=1 tools/test manual` writes it.

use super::{Draft, STAT_FOLDERS, Value};
use crate::{files::Outline, testing::shipped};
use std::fs;

fn reference() -> String {
    let mut page = String::from(
        "# Stat reference\n\nEvery number and curve, with its range, generated from the types. A curve's range is that of its y values.\n[Stat files](stat-files.md) has the format, and the fields that are names or switches.\n",
    );
    for folder in STAT_FOLDERS {
        let mut rows = Vec::<(String, String, Vec<String>)>::new();
        for (name, path) in shipped().list(folder, "ron") {
            for field in Draft::read(&path).unwrap().fields() {
                let path = Vec::from_iter(field.path.split('.').filter(|part| part.parse::<u32>().is_err()))
                    .join(".");
                let kind = match field.value {
                    Value::Number(_) => "",
                    Value::Count(_) => ", whole",
                    Value::Curve(_) => ", a curve",
                };
                let about =
                    format!("{} to {}{kind} | {}", field.range.start(), field.range.end(), field.help);
                match rows.iter_mut().find(|row| (&row.0, &row.1) == (&path, &about)) {
                    Some((.., files)) => files.extend((!files.contains(&name)).then(|| name.clone())),
                    None => rows.push((path, about, vec![name.clone()])),
                }
            }
        }
        rows.sort_by_key(|(path, ..)| path.rsplit_once('.').map(|(block, _)| block.to_owned()));
        page += &format!("\n## {folder}\n\n| field | range | what it does | as in |\n|---|---|---|---|\n");
        page.extend(
            rows.iter()
                .map(|(path, about, files)| format!("| `{path}` | {about} | {} |\n", files.join(", "))),
        );
    }
    page
}

#[test]
fn the_reference_has_every_number_of_the_shipped_files() {
    let path = shipped().path().with_file_name("docs/stat-reference.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, reference()).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().replace("\r\n", "\n") == reference(),
        "docs/stat-reference.md is out of date: run UPDATE_DOCS=1 tools/test manual"
    );
}

#[test]
fn every_shipped_number_has_a_range_and_its_help_as_a_comment() {
    for (_, path) in STAT_FOLDERS.iter().flat_map(|folder| shipped().list(folder, "ron")) {
        let draft = Draft::read(&path).unwrap_or_else(|faults| panic!("{faults}"));
        for field in draft.fields() {
            let line = Outline::of(draft.text()).line(&field.path);
            let mut nearby = draft.text().lines().skip(line.unwrap_or(usize::MAX) - 2).take(2);
            assert!(
                !field.help.is_empty() && nearby.any(|line| line.ends_with(&field.help)),
                "{}: write `{}` with the comment `// {}`",
                path.display(),
                field.path,
                field.help
            );
            assert!(*field.range.start() > f64::MIN && *field.range.end() < f64::MAX, "{field:?}");
        }
    }
}
