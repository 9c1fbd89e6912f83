//! A control for every number and curve of a stat file, whatever fields its Rust type has.

use super::curve_editor::CurveEditor;
use crate::ui::{FAINT, Slider, Widget, captioned, heading, label, paragraph};
use boresight::authoring::{Field, Value};
use fyrox_ui::{BuildContext, UserInterface, message::UiMessage};

const CAPTION_WIDTH: f32 = 185.0;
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
    controls: Vec<(Field, FieldEditor)>,
}

/// A field's block and its caption: `flight.wing.area_m2` is "Area (m²)" in "Flight: wing".
fn names(path: &str) -> (String, String) {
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
    /// The form, and the widgets to show for it.
    pub fn new(ctx: &mut BuildContext, fields: &[Field]) -> (Self, Vec<Widget>) {
        let (mut form, mut widgets, mut last_block) = (Self::default(), Vec::new(), String::new());
        for (index, field) in fields.iter().enumerate() {
            let (block, caption) = names(&field.path);
            if block != last_block {
                widgets.push(heading(ctx, &block));
                last_block = block;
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
            match &control {
                FieldEditor::Slider(slider) => {
                    widgets.push(captioned(ctx, &caption, CAPTION_WIDTH, slider.widget))
                }
                FieldEditor::Curve(editor) => {
                    widgets.extend([label(ctx, &caption).to_base(), editor.widget()])
                }
            }
            // The numbers of a list share one help text.
            if fields.get(index + 1).is_none_or(|next| next.help != field.help) {
                widgets.push(paragraph(ctx, FAINT, &field.help).to_base());
            }
            form.controls.push((field.clone(), control));
        }
        (form, widgets)
    }

    /// Whether it has a control for each of these fields, and no others.
    pub fn fits(&self, fields: &[Field]) -> bool {
        self.controls.iter().map(|(field, _)| &field.path).eq(fields.iter().map(|field| &field.path))
    }

    pub fn show(&mut self, fields: &[Field], ui: &UserInterface) {
        for ((_, control), field) in self.controls.iter_mut().zip(fields) {
            match (control, &field.value) {
                (FieldEditor::Slider(slider), Value::Number(number)) => slider.set(*number, ui),
                (FieldEditor::Slider(slider), Value::Count(count)) => slider.set(f64::from(*count), ui),
                (FieldEditor::Curve(editor), Value::Curve(curve)) => editor.set(curve.clone()),
                _ => {}
            }
        }
    }

    /// The path and new value of the field that `message` changes.
    pub fn change(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<(String, Value)> {
        self.controls.iter_mut().find_map(|(field, control)| {
            let value = match (control, &field.value) {
                (FieldEditor::Slider(slider), Value::Count(_)) => {
                    slider.changed(message, ui).then(|| Value::Count(slider.value() as u32))
                }
                (FieldEditor::Slider(slider), _) => {
                    slider.changed(message, ui).then(|| Value::Number(slider.value()))
                }
                (FieldEditor::Curve(editor), _) => {
                    editor.changed(message, ui).then(|| Value::Curve(editor.curve().clone()))
                }
            };
            value.map(|value| (field.path.clone(), value))
        })
    }

    pub fn refresh(&mut self, ui: &mut UserInterface) {
        for (_, control) in &mut self.controls {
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
