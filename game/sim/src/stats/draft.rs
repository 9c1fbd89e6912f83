use super::{
    AircraftStats, ClimateStats, EffectStats, PilotStats, StatFile, UnitStats, WeaponStats,
    fields::{Field, Value, fields},
    parse::objections_to,
    structure::StatEntry,
};
use crate::files::{
    Fault, Faults, LARGEST_TEXT, decode, decode_for_rewriting, deserialize, encode, has_field, read_file,
    with_literal, with_points,
};
use encoding_rs::{Encoding, UTF_8};
use std::{any::Any, path::Path};

/// The folders of the data folder that hold stat files.
pub const STAT_FOLDERS: &[&str] = &[
    AircraftStats::FOLDER,
    WeaponStats::FOLDER,
    PilotStats::FOLDER,
    UnitStats::FOLDER,
    EffectStats::FOLDER,
    ClimateStats::FOLDER,
];

/// A stat file's text with what it means. Its values may be wrong, so long as it parses.
#[derive(Clone, Debug)]
pub struct Draft {
    file: std::path::PathBuf,
    text: String,
    encoding: &'static Encoding,
    fields: Vec<Field>,
    pub(super) entries: Vec<StatEntry>,
    faults: Vec<Fault>,
    aircraft: Option<AircraftStats>,
}

fn folder_of(file: &Path) -> &str {
    file.parent().and_then(Path::file_name).and_then(|folder| folder.to_str()).unwrap_or_default()
}

/// `text` with `field`, which holds the old value, set to `new`. `None` if it has no place for it.
fn rewrite(text: &str, Field { path, help, value, .. }: &Field, new: &Value) -> Option<String> {
    match (value, new) {
        (old, new) if old == new && has_field(text, path) => Some(text.into()),
        (Value::Curve(old), Value::Curve(new)) => with_points(text, path, &old.0, &new.0, help),
        (_, Value::Curve(new)) => with_literal(text, path, &format!("{:?}", new.0), help),
        (_, Value::Number(number)) => with_literal(text, path, &number.to_string(), help),
        (_, Value::Count(count)) => with_literal(text, path, &count.to_string(), help),
    }
}

/// Whether `file` is a stat file, and two texts of it hold the same values. One from an older game lacks the newer fields.
pub fn mean_the_same(file: &Path, texts: [&[u8]; 2]) -> bool {
    fn are_equal<T: StatFile + PartialEq>(file: &Path, texts: [&[u8]; 2]) -> bool {
        let [one, other] = texts.map(|bytes| deserialize::<T>(file, &decode(bytes).0).ok());
        one.is_some() && one == other
    }
    match folder_of(file) {
        AircraftStats::FOLDER => are_equal::<AircraftStats>(file, texts),
        WeaponStats::FOLDER => are_equal::<WeaponStats>(file, texts),
        PilotStats::FOLDER => are_equal::<PilotStats>(file, texts),
        UnitStats::FOLDER => are_equal::<UnitStats>(file, texts),
        EffectStats::FOLDER => are_equal::<EffectStats>(file, texts),
        ClimateStats::FOLDER => are_equal::<ClimateStats>(file, texts),
        _ => false,
    }
}

impl Draft {
    /// Reads `bytes` as the stat file `file`, whose folder says what kind it is.
    pub fn new(file: &Path, bytes: Vec<u8>) -> Result<Self, Faults> {
        let (text, encoding) = decode_for_rewriting(&bytes);
        Ok(Self { encoding, ..Self::of_text(file, text)? })
    }

    /// Reads the stat file at `file`.
    pub fn read(file: &Path) -> Result<Self, Faults> {
        Self::new(file, read_file(file, LARGEST_TEXT)?)
    }

    fn of_text(file: &Path, text: String) -> Result<Self, Faults> {
        match folder_of(file) {
            WeaponStats::FOLDER => Self::of::<WeaponStats>(file, text),
            PilotStats::FOLDER => Self::of::<PilotStats>(file, text),
            UnitStats::FOLDER => Self::of::<UnitStats>(file, text),
            EffectStats::FOLDER => Self::of::<EffectStats>(file, text),
            ClimateStats::FOLDER => Self::of::<ClimateStats>(file, text),
            _ => Self::of::<AircraftStats>(file, text),
        }
    }

    fn of<T: StatFile>(file: &Path, text: String) -> Result<Self, Faults> {
        let stats: T = deserialize(file, &text)?;
        let faults = objections_to(&stats, file, &text);
        let aircraft = (&stats as &dyn Any).downcast_ref().filter(|_| faults.is_empty()).cloned();
        Ok(Self {
            file: file.into(),
            fields: fields(&stats),
            entries: StatEntry::all_in(&stats),
            faults,
            aircraft,
            text,
            encoding: UTF_8,
        })
    }

    /// The same text with one value changed, and nothing else.
    pub fn with(&self, path: &str, value: &Value) -> Result<Self, Faults> {
        let text = (self.fields.iter().find(|field| field.path == path))
            .and_then(|field| rewrite(&self.text, field, value))
            .ok_or_else(|| Fault::new(&self.file, format!("there is no place for `{path}` in it")))?;
        self.rewritten(text)
    }

    pub(super) fn rewritten(&self, text: String) -> Result<Self, Faults> {
        Ok(Self { encoding: self.encoding, ..Self::of_text(&self.file, text)? })
    }

    pub(super) fn file(&self) -> &Path {
        &self.file
    }

    pub(super) fn folder(&self) -> &str {
        folder_of(&self.file)
    }

    /// What to save: its text, in the encoding that it came in.
    pub fn bytes(&self) -> Vec<u8> {
        encode(&self.text, self.encoding)
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its numbers and curves.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// Why the game would refuse these values.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The aircraft that it describes, if it is one and has no faults.
    pub fn aircraft(&self) -> Option<&AircraftStats> {
        self.aircraft.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{files::Outline, stats::Curve, testing::frozen};

    #[test]
    fn changing_any_value_is_a_one_line_change_that_reads_back() {
        for (_, path) in STAT_FOLDERS.iter().copied().flat_map(|folder| frozen().list(folder, "ron")) {
            let as_saved_on_windows =
                format!("\u{feff}{}", std::fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
            let draft = Draft::new(&path, as_saved_on_windows.clone().into_bytes()).unwrap();
            for (index, field) in draft.fields().iter().enumerate() {
                let value = match field.value.clone() {
                    Value::Number(number) => Value::Number(number + 0.125),
                    Value::Count(count) => Value::Count(count + 1),
                    Value::Curve(Curve(points)) => Value::Curve(Curve(points[1..].into())),
                };
                let changed = draft.with(&field.path, &value).unwrap();
                let mut expected = draft.fields().to_vec();
                expected[index].value = value;
                assert_eq!(changed.fields(), expected);
                // A field that an old file lacks gets a line of its own.
                if !Outline::of(&as_saved_on_windows[3..]).paths().any(|path| path == field.path) {
                    let kept = changed
                        .text()
                        .split('\n')
                        .filter(|line| as_saved_on_windows.split('\n').any(|old| old == *line));
                    assert_eq!(Vec::from_iter(kept).join("\n"), as_saved_on_windows);
                    assert_eq!(changed.text().lines().count(), as_saved_on_windows.lines().count() + 1);
                    continue;
                }
                let lines = changed.text().split('\n').zip(as_saved_on_windows.split('\n'));
                assert_eq!(lines.filter(|(new, old)| new != old).count(), 1, "{}", field.path);
                assert_eq!(changed.with(&field.path, &field.value).unwrap().text(), as_saved_on_windows);
            }
        }
    }
}
