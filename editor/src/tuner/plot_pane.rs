use super::{
    document::Document,
    plots::{self, Curves},
};
use crate::ui::{DropDown, FAINT, Slider, Widget, captioned, columns, rows};
use boresight::authoring::{Canvas, DataFolder, Library, Performance, Picture, Point};
use fyrox_ui::{
    BuildContext, UserInterface,
    core::pool::Handle,
    grid::{Column, Row},
    message::UiMessage,
    widget::WidgetBuilder,
};

const NO_RIVAL: &str = "(nothing)";

/// The plots, with the choice of altitude and of an aircraft to compare with.
pub struct PlotPane {
    pub widget: Widget,
    canvas: Handle<Canvas>,
    altitude: Slider,
    rival: DropDown,
    drawn_at: Option<Point>,
}

impl PlotPane {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let canvas = Canvas::build(WidgetBuilder::new().with_name("Plots"), ctx);
        let altitude = Slider::new(ctx, "Plot altitude", 0.0..=20_000.0, true, 0.0);
        let rival = DropDown::new(ctx, "Compare with", vec![NO_RIVAL.into()], NO_RIVAL);
        let options = [("Altitude (m)", altitude.widget), ("Compare with", rival.widget())]
            .map(|(caption, control)| (Column::stretch(), captioned(ctx, caption, 95.0, control)));
        let options = columns(ctx, Row::auto(), options.into());
        let widget = rows(ctx, vec![(Row::auto(), options), (Row::stretch(), canvas.to_base())]);
        Self { widget, canvas, altitude, rival, drawn_at: None }
    }

    pub fn offer_rivals(&mut self, data: &DataFolder, ui: &mut UserInterface) {
        self.rival
            .offer([NO_RIVAL.into()].into_iter().chain(crate::files::names(data, "aircraft")).collect(), ui);
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.drawn_at = None;
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) {
        if self.altitude.changed(message, ui) || self.rival.changed(message) {
            self.invalidate();
        }
    }

    /// Draws the plots again if anything has changed.
    pub fn refresh(&mut self, document: Option<&Document>, library: &Library, ui: &mut UserInterface) {
        let size = ui[self.canvas].actual_local_size();
        if self.drawn_at.replace(size) == Some(size) {
            return;
        }
        let altitude_m = self.altitude.value();
        let picture = match document
            .and_then(|document| Some((document.draft().aircraft()?, document.saved().aircraft())))
        {
            Some((aircraft, saved)) => {
                let rival =
                    library.aircraft(self.rival.name()).ok().map(|rival| Curves::of(rival, altitude_m));
                let saved = saved.map(|saved| Performance::new(saved, altitude_m).envelope());
                plots::draw(
                    &Curves::of(aircraft, altitude_m),
                    saved,
                    rival.as_ref().map(|rival| (self.rival.name(), rival)),
                    size,
                )
            }
            None => {
                let mut picture = Picture::new(1.0);
                let words = "Only an aircraft with sound values has plots. To see what a weapon or a pilot does, save it and press Preview. To see an effect, save it while the game is running.";
                picture.paragraph(Point::new(40.0, 40.0), (size.x - 80.0).max(50.0), 14.0, FAINT, words);
                picture
            }
        };
        ui[self.canvas].show(picture);
    }
}
