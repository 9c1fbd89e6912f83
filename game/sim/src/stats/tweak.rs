//! Values that are changed for a trial, and not in their files.

use super::{Draft, Library, STAT_FOLDERS, Value};
use crate::files::{DataFolder, Fault, Faults, Outline, suggest};
use std::path::{Path, PathBuf};

/// `FILE:FIELD=VALUE`
#[derive(Clone, Debug, PartialEq)]
pub struct Tweak {
    /// A stat file's name, with as much of its path as tells it from the others.
    pub file: String,
    /// Likewise, the end of a field's path.
    pub field: String,
    /// As it would be written in the file.
    pub value: String,
}

impl Tweak {
    fn path(&self, data: &DataFolder) -> Result<PathBuf, Fault> {
        let files = Vec::from_iter(STAT_FOLDERS.iter().flat_map(|folder| {
            data.list(folder, "ron").into_iter().map(move |(name, path)| (format!("{folder}/{name}"), path))
        }));
        let given = Path::new(self.file.strip_suffix(".ron").unwrap_or(&self.file));
        let found = Vec::from_iter(
            files.iter().filter(|(name, _)| Path::new(name).ends_with(given) || given.ends_with(name)),
        );
        match found[..] {
            [(_, path)] => Ok(path.clone()),
            [] => Err(Fault::new(
                &self.file,
                format!(
                    "no such stat file; {}",
                    suggest(&self.file, files.iter().filter_map(|(name, _)| name.rsplit('/').next()))
                ),
            )),
            [(one, _), (other, _), ..] => {
                Err(Fault::new(&self.file, format!("say which: `{one}` or `{other}`")))
            }
        }
    }

    fn apply(&self, draft: &Draft) -> Result<Draft, Faults> {
        let (outline, fault) = (Outline::of(draft.text()), |cause: String| Fault::new(draft.file(), cause));
        let mut paths =
            Vec::from_iter(draft.fields().iter().map(|field| &*field.path).chain(outline.paths()));
        paths.sort();
        paths.dedup();
        let found = Vec::from_iter(paths.iter().filter(|path| path.ends_with(&format!(".{}", self.field))));
        let path = match found[..] {
            _ if paths.contains(&&*self.field) => &*self.field,
            [path] => path,
            [] => {
                return Err(fault(format!(
                    "no field `{}`; {}",
                    self.field,
                    suggest(&self.field, paths.iter().filter_map(|path| path.rsplit('.').next()))
                ))
                .into());
            }
            [one, other, ..] => return Err(fault(format!("say which: `{one}` or `{other}`")).into()),
        };
        match (
            draft.fields().iter().find(|field| field.path == path).map(|field| &field.value),
            self.value.parse::<f64>(),
            outline.span(path),
        ) {
            (Some(Value::Number(_)), Ok(number), _) => draft.with(path, &Value::Number(number)),
            (Some(Value::Count(_)), Ok(number), _) if f64::from(number as u32) == number => {
                draft.with(path, &Value::Count(number as u32))
            }
            (.., Some(span)) => {
                let mut text = draft.text().to_owned();
                // A shell has taken the quotes off a name.
                let needs_quotes = text[span.clone()].starts_with('"') && !self.value.starts_with('"');
                text.replace_range(
                    span,
                    &if needs_quotes { format!("{:?}", self.value) } else { self.value.clone() },
                );
                Draft::new(draft.file(), text.into_bytes())
            }
            _ => Err(fault(format!("`{path}` cannot be `{}`", self.value)).into()),
        }
    }
}

impl Library {
    /// The same library with some values changed. They are checked as if they were in the files.
    #[doc(hidden)]
    pub fn tweaked(&self, data: &DataFolder, tweaks: &[Tweak]) -> Result<Self, Faults> {
        let mut drafts = Vec::<Draft>::new();
        for tweak in tweaks {
            let path = tweak.path(data)?;
            let draft = match drafts.iter().position(|draft| draft.file() == path) {
                Some(index) => drafts.remove(index),
                None => Draft::read(&path)?,
            };
            drafts.push(tweak.apply(&draft)?);
        }
        drafts.iter().try_fold(self.clone(), |library, draft| library.with(data, draft))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Scratch, frozen, library};

    fn tweak(file: &str, field: &str, value: &str) -> Tweak {
        Tweak { file: file.into(), field: field.into(), value: value.into() }
    }

    #[test]
    fn tweaks_give_what_editing_the_file_gives() {
        let scratch = Scratch::new();
        scratch.edit("aircraft/fighter.ron", "mass_kg: 11000", "mass_kg: 9000");
        scratch.edit("aircraft/fighter.ron", "\"heatseeker\"", "\"lance\"");
        scratch.edit("aircraft/shuttle.ron", "feels_wind: true", "feels_wind: false");
        let tweaks = [
            tweak("fighter", "mass_kg", "9e3"),
            tweak("data/aircraft/fighter.ron", "missiles.weapon", "lance"),
            tweak("aircraft/shuttle", "feels_wind", "false"),
        ];
        assert_eq!(library().tweaked(&frozen(), &tweaks), Library::load(&scratch.data));
    }

    #[test]
    fn a_wrong_tweak_says_why() {
        for (tweak, words) in [
            (tweak("figter", "mass_kg", "1"), "did you mean `fighter`?"),
            (tweak("fighter", "mas_kg", "1"), "did you mean `mass_kg`?"),
            (tweak("fighter", "weapon", "lance"), "say which"),
            (tweak("fighter", "mass_kg", "-5"), "outside its range"),
            (tweak("fighter", "mass_kg", "heavy"), "expected a number"),
            (tweak("fighter", "gun.weapon", "lance"), "not a cannon"),
        ] {
            let faults = library().tweaked(&frozen(), &[tweak]).unwrap_err().to_string();
            assert!(faults.contains(words), "{faults}");
        }
    }
}
