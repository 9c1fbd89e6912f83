//! An aircraft's performance, from the same code as `boresight envelope`.

use crate::ui::{ACCENT, Chart, FAINT, PLAIN, range_for};
use boresight::authoring::{AircraftStats, Envelope, Performance, Picture, Point};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

const SUSTAINED: Color = Color::opaque(110, 220, 150);
const RIVAL: Color = Color::opaque(110, 170, 255);
const SPEEDS: u32 = 120;
const ALTITUDE_STEP_M: f64 = 400.0;
const HIGHEST_M: f64 = 40_000.0;
const TABLE_HEIGHT: f32 = 172.0;

/// Everything that is plotted for one aircraft.
pub struct Curves {
    pub envelope: Envelope,
    instantaneous: Vec<(f64, f64)>,
    sustained: Vec<(f64, f64)>,
    /// Speed and kilometres, up the slow side and down the fast one.
    level_flight: Vec<(f64, f64)>,
}

impl Curves {
    pub fn of(stats: &AircraftStats, altitude_m: f64) -> Self {
        let performance = Performance::new(stats, altitude_m);
        let envelope = performance.envelope();
        let (slowest, fastest) = (
            0.9 * envelope.stall_speed_mps,
            envelope.top_speed_mps.max(1.3 * envelope.corner_speed_mps).max(envelope.stall_speed_mps),
        );
        let mut speeds = Vec::from_iter(
            (0..=SPEEDS).map(|step| slowest + (fastest - slowest) * f64::from(step) / f64::from(SPEEDS)),
        );
        speeds.push(envelope.corner_speed_mps.max(slowest));
        speeds.sort_by(f64::total_cmp);

        let altitudes =
            (0..).map(|step| f64::from(step) * ALTITUDE_STEP_M).take_while(|altitude| *altitude <= HIGHEST_M);
        let bands = Vec::from_iter(altitudes.map_while(|altitude| {
            Some((Performance::new(stats, altitude).level_speeds_mps()?, altitude / 1000.0))
        }));
        Self {
            envelope,
            instantaneous: speeds
                .iter()
                .map(|speed| (*speed, performance.instantaneous_turn_dps(*speed)))
                .collect(),
            sustained: speeds.iter().map(|speed| (*speed, performance.sustained_turn_dps(*speed))).collect(),
            level_flight: (bands.iter().map(|((slow, _), km)| (*slow, *km)))
                .chain(bands.iter().rev().map(|((_, fast), km)| (*fast, *km)))
                .collect(),
        }
    }
}

/// The two plots and the headline figures. `saved` is the same aircraft as last saved.
pub fn draw(own: &Curves, saved: Option<Envelope>, rival: Option<(&str, &Curves)>, size: Point) -> Picture {
    let mut picture = Picture::new(1.0);
    let both = || [own].into_iter().chain(rival.map(|(_, curves)| curves));
    let axes = |corner, size, line: fn(&Curves) -> &[(f64, f64)]| {
        let points = || both().flat_map(line);
        Chart::new(
            corner,
            size,
            range_for(points().map(|point| point.0)),
            range_for(points().map(|point| point.1)),
        )
    };
    let lower = (0.42 * size.y).max(TABLE_HEIGHT + 20.0);
    let turn = axes(Point::zeros(), Point::new(size.x, size.y - lower), |curves| &curves.instantaneous);
    let table_width = if rival.is_some() { 345.0 } else { 285.0 };
    let level = axes(Point::new(0.0, size.y - lower), Point::new(size.x - table_width, lower), |curves| {
        &curves.level_flight
    });
    turn.draw_axes("Turn rate (°/s) by speed (m/s)", &mut picture);
    let flies_level = own.envelope.top_speed_mps > 0.0 || rival.is_some();
    level.draw_axes(
        if flies_level {
            "Level flight: altitude (km) by speed"
        } else {
            "Level flight: none, so it can only glide"
        },
        &mut picture,
    );

    if let Some((name, rival)) = rival {
        [(&turn, &rival.instantaneous), (&turn, &rival.sustained), (&level, &rival.level_flight)]
            .into_iter()
            .for_each(|(chart, line)| chart.draw_line(line, 1.2, RIVAL, &mut picture));
        picture.text(turn.legend_place(2), Right, 12.0, RIVAL, name);
    }
    for (row, (name, line, color)) in
        [("sustained", &own.sustained, SUSTAINED), ("instantaneous", &own.instantaneous, ACCENT)]
            .into_iter()
            .enumerate()
    {
        turn.draw_line(line, 2.0, color, &mut picture);
        picture.text(turn.legend_place(1 - row), Right, 12.0, color, name);
    }
    level.draw_line(&own.level_flight, 2.0, ACCENT, &mut picture);
    let corner = turn.place((own.envelope.corner_speed_mps, own.envelope.instantaneous_turn_dps));
    picture.circle(corner, 4.0, 2.0, PLAIN);
    picture.text(
        corner - Point::y() * 14.0,
        Center,
        12.0,
        PLAIN,
        format!("corner {:.0} m/s", own.envelope.corner_speed_mps),
    );

    let table = Point::new(size.x - table_width, size.y - lower + 12.0);
    draw_figures(own.envelope, saved, rival.map(|(_, curves)| curves.envelope), table, &mut picture);
    picture
}

fn draw_figures(
    own: Envelope,
    saved: Option<Envelope>,
    rival: Option<Envelope>,
    corner: Point,
    picture: &mut Picture,
) {
    picture.text(corner + Point::x() * 275.0, Right, 12.0, FAINT, "since saved");
    for (row, (name, value, unit)) in own.rows().into_iter().enumerate() {
        let at = |x: f32| corner + Point::new(x, 20.0 * (row + 1) as f32);
        picture.text(at(0.0), Left, 13.0, FAINT, name);
        picture.text(at(182.0), Right, 13.0, PLAIN, format!("{value:.1}"));
        picture.text(at(187.0), Left, 12.0, FAINT, unit);
        if let Some(change) =
            saved.map(|saved| value - saved.rows()[row].1).filter(|change| change.abs() >= 0.05)
        {
            picture.text(at(275.0), Right, 13.0, ACCENT, format!("{change:+.1}"));
        }
        if let Some(rival) = rival {
            picture.text(at(335.0), Right, 13.0, RIVAL, format!("{:.1}", rival.rows()[row].1));
        }
    }
}
