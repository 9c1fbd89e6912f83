//! A control for everything in one section of a stat file, whatever fields its Rust type has.

use super::{
    curve_editor::CurveEditor,
    stat_words::{self, StatAction},
};
use crate::ui::{FAINT, Slider, Widget, WordList, captioned, heading, label, paragraph};
use boresight::authoring::Value;
use boresight_sim::stats::{StatEntry, StatForm};
use fyrox_ui::{BuildContext, UserInterface, message::UiMessage};

const CAPTION_WIDTH: f32 = 185.0;
/// The section of what is in no block.
pub const BASICS: &str = "basics";
/// A field's name ends in its unit.
const UNITS: [(&str, &str); 13] = [
    ("_kg_m3", "kg/m³"),
    ("_per_s", "/s"),
    ("_per_deg", "/°"),
    ("_kg", "kg"),
    ("_m2", "m²"),
    ("_mm", "mm"),
    ("_kgps", "kg/s"),
    ("_mps", "m/s"),
    ("_dps", "°/s"),
    ("_deg", "°"),
    ("_m", "m"),
    ("_s", "s"),
    ("_n", "N"),
];

enum FieldEditor {
    Slider(Slider),
    Curve(CurveEditor),
}

#[derive(Default)]
pub struct Form {
    entries: Vec<StatEntry>,
    /// Each with its field's path, and whether that is a whole number.
    controls: Vec<(String, bool, FieldEditor)>,
    words: Vec<WordList<StatAction>>,
}

/// The block at the top of its file that an entry is in, or is.
pub fn section_of(entry: &StatEntry) -> &str {
    match (entry.path.split_once('.'), &entry.form) {
        (Some((block, _)), _) => block,
        (None, StatForm::Kind(_) | StatForm::Block(_) | StatForm::List(_)) => &entry.path,
        (None, _) => BASICS,
    }
}

/// A field's block and its caption: `flight.wing.area_m2` is "Area (m²)" in "Flight: wing".
pub fn names(path: &str) -> (String, String) {
    let parts: Vec<_> = path.split('.').collect();
    let named = parts.iter().rposition(|part| part.parse::<usize>().is_err()).unwrap_or(0);
    let unit = UNITS
        .iter()
        .find_map(|(suffix, unit)| Some((parts[named].strip_suffix(suffix)?, format!(" ({unit})"))));
    let (name, unit) = unit.unwrap_or((parts[named], String::new()));
    let places: String = parts[named + 1..]
        .iter()
        .filter_map(|part| part.parse::<usize>().ok())
        .map(|index| format!(" {}", index + 1))
        .collect();
    let sentence = |words: String| {
        let mut letters = words.chars().map(|letter| if letter == '_' { ' ' } else { letter });
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    (sentence(parts[..named].join(": ")), sentence(format!("{name}{places}{unit}")))
}

impl Form {
    /// The form for `entries`, and the widgets to show for it. `all` are those of the whole file.
    pub fn new(ctx: &mut BuildContext, entries: &[StatEntry], all: &[StatEntry]) -> (Self, Vec<Widget>) {
        let (mut form, mut widgets, mut last_block) =
            (Self { entries: entries.into(), ..Self::default() }, Vec::new(), String::new());
        for (index, entry) in entries.iter().enumerate() {
            let (block, caption) = names(&entry.path);
            let StatForm::Number(field) = &entry.form else {
                let words = WordList::new(ctx, &entry.path, stat_words::rows(entry, &caption, all));
                widgets.push(words.widget);
                form.words.push(words);
                continue;
            };
            // An item of a list has a row of its own for a heading.
            if std::mem::replace(&mut last_block, block) != last_block
                && last_block.contains(": ")
                && !last_block.contains(char::is_numeric)
            {
                widgets.push(heading(ctx, &last_block));
            }
            let mut slider = |whole, value| {
                FieldEditor::Slider(Slider::new(ctx, &field.path, field.range.clone(), whole, value))
            };
            let control = match &field.value {
                Value::Number(number) => slider(false, *number),
                Value::Count(count) => slider(true, f64::from(*count)),
                Value::Curve(curve) => {
                    FieldEditor::Curve(CurveEditor::new(ctx, &field.path, curve.clone(), field.range.clone()))
                }
                _ => continue,
            };
            let axis = stat_words::axis_of(&field.path);
            let is_store = field.path.starts_with("loadouts.");
            let caption = if is_store { "On each pylon".into() } else { caption };
            match &control {
                FieldEditor::Slider(slider) => {
                    widgets.push(captioned(ctx, axis.unwrap_or(&caption), CAPTION_WIDTH, slider.widget))
                }
                FieldEditor::Curve(editor) => {
                    widgets.extend([label(ctx, &caption).to_base(), editor.widget()])
                }
            }
            // The numbers of a list share one help text.
            if axis.is_none()
                && !is_store
                && entries.get(index + 1).is_none_or(|next| next.help != field.help)
            {
                widgets.push(paragraph(ctx, FAINT, &field.help).to_base());
            }
            form.controls.push((field.path.clone(), matches!(field.value, Value::Count(_)), control));
        }
        (form, widgets)
    }

    /// Whether these differ from its own in nothing but numbers.
    pub fn fits(&self, entries: &[StatEntry]) -> bool {
        let is_like = |(own, other): (&StatEntry, &StatEntry)| {
            own == other
                || (own.path == other.path
                    && own.help == other.help
                    && matches!((&own.form, &other.form), (StatForm::Number(_), StatForm::Number(_))))
        };
        self.entries.len() == entries.len() && self.entries.iter().zip(entries).all(is_like)
    }

    pub fn show(&mut self, entries: &[StatEntry], ui: &UserInterface) {
        let values = entries.iter().filter_map(|entry| {
            if let StatForm::Number(field) = &entry.form { Some(&field.value) } else { None }
        });
        for ((.., control), value) in self.controls.iter_mut().zip(values) {
            match (control, value) {
                (FieldEditor::Slider(slider), Value::Number(number)) => slider.set(*number, ui),
                (FieldEditor::Slider(slider), Value::Count(count)) => slider.set(f64::from(*count), ui),
                (FieldEditor::Curve(editor), Value::Curve(curve)) => editor.set(curve.clone()),
                _ => {}
            }
        }
    }

    /// The path and new value of the field that `message` changes.
    pub fn change(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<(String, Value)> {
        self.controls.iter_mut().find_map(|(path, is_whole, control)| {
            let value = match control {
                FieldEditor::Slider(slider) if *is_whole => {
                    slider.changed(message, ui).then(|| Value::Count(slider.value() as u32))
                }
                FieldEditor::Slider(slider) => {
                    slider.changed(message, ui).then(|| Value::Number(slider.value()))
                }
                FieldEditor::Curve(editor) => {
                    editor.changed(message, ui).then(|| Value::Curve(editor.curve().clone()))
                }
            };
            value.map(|value| (path.clone(), value))
        })
    }

    /// What `message` asks for with a click on one of its words.
    pub fn clicked(&mut self, message: &UiMessage) -> Option<StatAction> {
        self.words.iter_mut().find_map(|words| words.clicked(message))
    }

    pub fn refresh(&mut self, ui: &mut UserInterface) {
        for (.., control) in &mut self.controls {
            if let FieldEditor::Curve(editor) = control {
                editor.refresh(ui);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_becomes_a_block_and_a_caption_with_its_unit() {
        assert_eq!(super::names("flight.wing.area_m2"), ("Flight: wing".into(), "Area (m²)".into()));
        assert_eq!(super::names("gun.muzzles_m.0.2"), ("Gun".into(), "Muzzles 1 3 (m)".into()));
        assert_eq!(super::names("health"), (String::new(), "Health".into()));
    }
}
