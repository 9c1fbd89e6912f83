//! The map after a flight: where the player went, and where things happened.

use super::{Drawing, TacticalMap, at};
use crate::{
    options::Units,
    view::{
        canvas::{Picture, Point},
        hud::{FlightLog, Incident},
        palette::{CAUTION, DANGER, HUD, TEXT},
    },
};
use boresight_sim::simulate::Level;
use fyrox_ui::HorizontalAlignment::Left;

const MOST_POINTS: usize = 600;

impl Incident {
    /// Each has its own shape, as well as its own colour.
    pub fn draw(self, middle: Point, picture: &mut Picture) {
        match self {
            Self::Kill { .. } => picture.circle(middle, 4.5, 2.0, HUD),
            Self::Hit { .. } => picture
                .fill(&[at(0.0, -6.0), at(6.0, 4.5), at(-6.0, 4.5)].map(|corner| middle + corner), CAUTION),
            Self::Loss => [at(4.5, 4.5), at(4.5, -4.5)]
                .into_iter()
                .for_each(|arm| picture.line(&[middle - arm, middle + arm], 2.2, DANGER)),
        }
    }
}

impl TacticalMap {
    /// Draws it as a square with this top left `corner` and `side`.
    pub fn draw_flown(
        &self,
        log: &FlightLog,
        level: &Level,
        units: Units,
        (corner, side): (Point, f32),
        picture: &mut Picture,
    ) {
        let mut drawing = Drawing { map: self, corner, side, picture };
        drawing.ground(units);
        let bases = drawing.airfields(level);
        let points = log.track.iter().step_by(1 + log.track.len() / MOST_POINTS).chain(log.track.last());
        let track = Vec::from_iter(points.map(|(_, place)| drawing.place(*place)));
        drawing.picture.line(&track, 1.6, TEXT);
        track.last().into_iter().for_each(|end| drawing.picture.disc(*end, 3.5, TEXT));
        log.entries.iter().for_each(|entry| entry.incident.draw(drawing.place(entry.place), drawing.picture));
        let marks = Vec::from_iter(log.entries.iter().map(|entry| drawing.place(entry.place)));
        drawing.label(&[], &bases, &marks, level);
        let key = [(Incident::Kill { is_surface: false }, "Your kill"), (Incident::Loss, "Loss")];
        let hit = log
            .entries
            .iter()
            .map(|entry| entry.incident)
            .find(|incident| matches!(incident, Incident::Hit { .. }));
        for (row, (incident, words)) in
            (0u8..).zip(key.into_iter().chain(hit.map(|hit| (hit, "You were hit"))))
        {
            let middle = corner + at(14.0, side - 14.0 - 17.0 * f32::from(row));
            incident.draw(middle, drawing.picture);
            drawing.picture.text(middle + at(12.0, 0.0), Left, 12.0, TEXT, words);
        }
    }
}
