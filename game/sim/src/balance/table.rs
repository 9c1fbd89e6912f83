//! One row for each run, as CSV.

use crate::{simulate::RunReport, world::Team};
use std::io::Write;

const COLUMNS: [&str; 14] = [
    "seed",
    "value",
    "outcome",
    "winner",
    "seconds",
    "reason",
    "player",
    "aircraft",
    "pilot",
    "fate",
    "kills",
    "blue_lost",
    "red_lost",
    "unfired_triggers",
];

pub struct Table<W: Write>(csv::Writer<W>);

/// A spreadsheet runs a cell that starts like a formula, and turns one that starts like a number into a number or a date.
fn as_text(words: &str) -> String {
    let is_risky = words
        .trim_start()
        .starts_with(|letter: char| "=+-@＝＋－＠".contains(letter) || letter.is_ascii_digit());
    format!("{}{}", if is_risky { "'" } else { "" }, words.replace(char::is_control, " "))
}

impl<W: Write> Table<W> {
    pub fn new(out: W) -> csv::Result<Self> {
        let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
        writer.write_record(COLUMNS).map(|()| Self(writer))
    }

    /// `value` is that of the field being swept.
    pub fn add(&mut self, run: &RunReport, value: Option<f64>) -> csv::Result<()> {
        let lost = |team| {
            run.aircraft
                .iter()
                .filter(|aircraft| aircraft.team == team && aircraft.score.is_lost())
                .count()
                .to_string()
        };
        let player = run.aircraft.iter().find(|aircraft| aircraft.player);
        let [name, aircraft, pilot, fate, kills] = player
            .map(|own| {
                [
                    as_text(&own.name),
                    as_text(&own.aircraft),
                    as_text(&own.pilot),
                    own.score.fate.to_string(),
                    own.score.kills.to_string(),
                ]
            })
            .unwrap_or_default();
        self.0.write_record([
            run.seed.to_string(),
            value.map_or(String::new(), |value| value.to_string()),
            run.verdict.outcome.to_string(),
            run.verdict.winner.map_or(String::new(), |team| team.to_string().to_lowercase()),
            run.verdict.seconds.to_string(),
            as_text(run.reason.as_deref().unwrap_or_default()),
            name,
            aircraft,
            pilot,
            fate,
            kills,
            lost(Team::Blue),
            lost(Team::Red),
            as_text(&run.unfired_triggers.join("; ")),
        ])
    }

    pub fn finish(self) -> std::io::Result<W> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}
