//! The player's way down, for the debrief to plot and grade.

use crate::{
    options::Units,
    view::{
        canvas::{Picture, Point},
        palette::{CAUTION, DANGER, GOAL, HUD, PANEL, TEXT, TEXT_FAINT},
    },
};
use boresight_sim::{
    flight::Phase,
    frame::{Frame, Touchdown},
};
use fyrox_ui::HorizontalAlignment::{Left, Right};

const TICKS_PER_SAMPLE: u64 = 30;
const MOST_SAMPLES: usize = 20_000;
const MOST_DRAWN: usize = 150;
const PLOT: Point = Point::new(470.0, 200.0);

#[derive(Default)]
pub struct DescentLog {
    /// The tick, the distance to go, and the heights of the aircraft and of the glide path.
    samples: Vec<(u64, f64, [f64; 2])>,
    /// The speed, and the distance past the threshold, to touch down at.
    aims: (f64, f64),
}

impl DescentLog {
    /// Takes in one tick.
    pub fn hear(&mut self, frame: &Frame) {
        let flying = frame.player().filter(|own| {
            own.instruments.status.is(Phase::InFlight) && frame.tick.is_multiple_of(TICKS_PER_SAMPLE)
        });
        let Some(guidance) = flying.and_then(|own| own.instruments.guidance.as_ref()) else { return };
        // After a checkpoint or a missed approach, what was logged nearer the runway no longer counts.
        self.samples.retain(|(tick, to_go_m, _)| *tick < frame.tick && *to_go_m > guidance.to_go_m);
        self.samples.truncate(MOST_SAMPLES);
        self.samples.push((frame.tick, guidance.to_go_m, guidance.heights_m.into()));
        self.aims = Touchdown::aims(guidance);
    }

    /// Says whether there was a descent to show.
    pub fn draw(
        &self,
        touchdown: Option<Touchdown>,
        units: Units,
        corner: Point,
        width: f32,
        picture: &mut Picture,
    ) -> bool {
        let Some(&(_, farthest_m, _)) = self.samples.first().filter(|(_, to_go_m, _)| *to_go_m > 100.0)
        else {
            return false;
        };
        picture.fill_box(
            corner,
            Point::new(width, PLOT.y + if touchdown.is_some() { 190.0 } else { 70.0 }),
            PANEL,
        );
        let highest_m = self.samples.iter().flat_map(|(.., heights)| *heights).fold(1.0, f64::max);
        let origin = corner + Point::new(25.0, 36.0);
        let stride = self.samples.len().div_ceil(MOST_DRAWN);
        for (line, color, width) in [(1, GOAL, 1.2), (0, CAUTION, 2.2)] {
            let place = |(_, to_go_m, heights): &(u64, f64, [f64; 2])| {
                origin
                    + Point::new(
                        1.0 - (to_go_m / farthest_m).max(0.0) as f32,
                        1.0 - (heights[line] / highest_m).max(0.0) as f32,
                    )
                    .component_mul(&PLOT)
            };
            picture.line(
                &Vec::from_iter(self.samples.iter().step_by(stride).chain(self.samples.last()).map(place)),
                width,
                color,
            );
        }
        picture.line(&[origin, origin + Point::y() * PLOT.y, origin + PLOT], 1.0, TEXT_FAINT);
        let (height, unit) = units.height(highest_m);
        picture.text(origin - Point::y() * 14.0, Left, 13.0, TEXT_FAINT, format!("{height:.0} {unit} up"));
        picture.text(
            origin + Point::y() * (PLOT.y + 13.0),
            Left,
            13.0,
            TEXT_FAINT,
            format!("{} to go", units.range(farthest_m)),
        );
        picture.text(origin + Point::new(PLOT.x, -14.0), Right, 13.0, CAUTION, "Your descent");
        picture.text(origin + Point::new(PLOT.x, 4.0), Right, 13.0, GOAL, "The glide path");
        let Some(touchdown) = touchdown else { return true };
        let speed = |mps| format!("{:.0} {}", units.speed(mps).0, units.speed(mps).1);
        let length = |metres| format!("{:.0} {unit}", units.height(metres).0);
        let rows = [
            ("Speed", format!("{}, for {}", speed(touchdown.speed_mps), speed(self.aims.0))),
            ("Sink", format!("{:.1} {unit}/s", units.height(touchdown.sink_mps).0)),
            ("Centre line", format!("{} off", length(touchdown.centreline_m))),
            (
                "Past the threshold",
                format!(
                    "{}, for {}",
                    length(touchdown.past_threshold_m),
                    length((self.aims.1 / 10.0).round() * 10.0)
                ),
            ),
        ];
        for (row, ((name, value), grade)) in rows.into_iter().zip(touchdown.grades(self.aims)).enumerate() {
            let left = origin + Point::y() * (PLOT.y + 48.0 + 27.0 * row as f32);
            picture.text(left, Left, 15.0, TEXT_FAINT, name);
            picture.text(left + Point::x() * 180.0, Left, 15.0, TEXT, value);
            picture.text(
                left + Point::x() * PLOT.x,
                Right,
                20.0,
                match grade {
                    'C' => CAUTION,
                    'D' => DANGER,
                    _ => HUD,
                },
                grade,
            );
        }
        true
    }
}
