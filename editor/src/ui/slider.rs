use super::{Widget, columns, control, text_box};
use fyrox_ui::{
    BuildContext, UserInterface,
    core::pool::Handle,
    grid::{Column, Row},
    message::UiMessage,
    scroll_bar::{ScrollBar, ScrollBarBuilder, ScrollBarMessage},
    text::TextMessage,
    text_box::{TextBox, TextCommitMode},
};
use std::ops::RangeInclusive;

/// A slider, with a box beside it for typing an exact value.
pub struct Slider {
    pub widget: Widget,
    bar: Handle<ScrollBar>,
    number: Handle<TextBox>,
    scale: Scale,
    value: f64,
}

/// Maps a slider's travel to a range. Stats span orders of magnitude, so a wide range is stretched
/// at its low end.
#[derive(Clone, Debug)]
struct Scale {
    range: RangeInclusive<f64>,
    whole: bool,
    linear: bool,
}

impl Scale {
    /// The value below which the scale is linear, and above which it is logarithmic.
    fn knee(&self) -> f64 {
        match (*self.range.start(), *self.range.end()) {
            (low, high) if self.linear => 10.0 * (high - low),
            (low, high) if low > 0.0 => low.max(high / 2000.0),
            (0.0, high) if high > 1.0 => high / 100.0,
            (low, high) => high - low,
        }
    }

    fn ends(&self) -> (f64, f64) {
        ((self.range.start() / self.knee()).asinh(), (self.range.end() / self.knee()).asinh())
    }

    fn travel_of(&self, value: f64) -> f32 {
        let (low, high) = self.ends();
        (((value / self.knee()).asinh() - low) / (high - low)) as f32
    }

    fn value_at(&self, travel: f32) -> f64 {
        let (low, high) = self.ends();
        self.allowed(round_to_three_digits((low + (high - low) * f64::from(travel)).sinh() * self.knee()))
    }

    fn allowed(&self, value: f64) -> f64 {
        (if self.whole { value.round() } else { value }).clamp(*self.range.start(), *self.range.end())
    }
}

/// Through text, so that 0.3 is written as 0.3.
pub fn round_to_three_digits(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap_or(value)
}

impl Slider {
    pub fn new(
        ctx: &mut BuildContext,
        name: &str,
        range: RangeInclusive<f64>,
        whole: bool,
        value: f64,
    ) -> Self {
        let scale = Scale { range, whole, linear: false };
        let bar = ScrollBarBuilder::new(control(&format!("{name} slider")).with_height(18.0))
            .with_max(1.0)
            .with_step(0.01)
            .with_value(scale.travel_of(value).clamp(0.0, 1.0))
            .build(ctx);
        let number = text_box(ctx, name, &value.to_string(), TextCommitMode::Changed);
        let widget = columns(
            ctx,
            Row::auto(),
            vec![(Column::stretch(), bar.to_base()), (Column::strict(66.0), number.to_base())],
        );
        Self { widget, bar, number, scale, value }
    }

    /// Whether its scale is even, however wide its range. For a slider that starts at its lowest value.
    pub fn linear(mut self, linear: bool) -> Self {
        self.scale.linear = linear;
        self
    }

    pub fn value(&self) -> f64 {
        self.value
    }

    pub fn set(&mut self, value: f64, ui: &UserInterface) {
        self.value = value;
        ui.send_sync(self.bar, ScrollBarMessage::Value(self.scale.travel_of(value)));
        ui.send_sync(self.number, TextMessage::Text(value.to_string()));
    }

    /// Whether `message` is the user changing the value. What is not a number is put back as it was.
    pub fn changed(&mut self, message: &UiMessage, ui: &UserInterface) -> bool {
        let before = self.value;
        if let Some(ScrollBarMessage::Value(travel)) = message.data_from(self.bar) {
            self.value = self.scale.value_at(*travel);
            ui.send_sync(self.number, TextMessage::Text(self.value.to_string()));
        } else if let Some(TextMessage::Text(text)) = message.data_from(self.number) {
            let typed = text.trim().parse().ok().filter(|typed: &f64| typed.is_finite());
            self.set(typed.map_or(before, |typed| self.scale.allowed(typed)), ui);
        }
        self.value != before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slider_reaches_both_ends_and_returns_to_a_value() {
        for (range, value) in
            [(1.0..=500_000.0, 11_000.0), (0.0..=0.5, 0.022), (-15.0..=0.0, -3.0), (0.0..=2e6, 95_000.0)]
        {
            let scale = Scale { range: range.clone(), whole: false, linear: false };
            assert_eq!(
                [0.0, 1.0, scale.travel_of(value)].map(|travel| scale.value_at(travel)),
                [*range.start(), *range.end(), value]
            );
        }
    }
}
