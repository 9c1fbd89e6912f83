use super::Projector;
use crate::ui::{ACCENT, PLAIN};
use boresight::authoring::{Picture, Point, Trace, draw_thought, team_color};
use fyrox_ui::HorizontalAlignment::Left;

/// The most recent part of a path is drawn boldly.
const RECENT_S: f64 = 12.0;

/// Every path of a run, with where everyone is at `seconds`, and its launches and losses.
pub fn draw_trace(
    trace: &Trace,
    seconds: f64,
    with_minds: bool,
    projector: &Projector,
    picture: &mut Picture,
) {
    for track in &trace.tracks {
        let (color, width) = if track.name.is_some() { (team_color(track.team), 1.3) } else { (PLAIN, 0.8) };
        let until = |limit: f64| track.points.partition_point(|(time, _)| *time <= limit);
        let (recent, now) = (until(seconds - RECENT_S), until(seconds));
        let positions = |points: &[(f64, _)]| Vec::from_iter(points.iter().map(|(_, position)| *position));
        projector.line(positions(&track.points[..now]), width, color.with_new_alpha(210), picture);
        projector.line(
            positions(&track.points[now.saturating_sub(1)..]),
            width,
            color.with_new_alpha(70),
            picture,
        );
        projector.line(positions(&track.points[recent..now]), 2.2 * width, color, picture);

        let head = track.points[..now]
            .last()
            .filter(|(time, _)| {
                seconds - time < 0.5 && track.points[0].1 != track.points[track.points.len() - 1].1
            })
            .and_then(|(_, position)| projector.place(*position));
        if let (Some(name), Some(place)) = (&track.name, head) {
            picture.circle(place, 3.0, 5.0, color);
            if with_minds {
                draw_thought(
                    &track.thoughts[now - 1],
                    track.points[now - 1].1,
                    |point| projector.place(point),
                    picture,
                );
            }
            picture.text(place + Point::new(10.0, 10.0), Left, 12.0, PLAIN, name);
        }
    }
    for mark in &trace.marks {
        let Some(place) = projector.place(mark.position) else { continue };
        let color = ACCENT.with_new_alpha(if mark.seconds <= seconds { 255 } else { 90 });
        let through =
            |offsets: &[(f32, f32)]| Vec::from_iter(offsets.iter().map(|(x, y)| place + Point::new(*x, *y)));
        match &mark.loss {
            None => picture.line(&through(&[(0.0, -5.0), (4.5, 3.0), (-4.5, 3.0), (0.0, -5.0)]), 1.5, color),
            Some(loss) => {
                [1.0, -1.0].into_iter().for_each(|slope| {
                    picture.line(&through(&[(-7.0, -7.0 * slope), (7.0, 7.0 * slope)]), 3.0, color)
                });
                if (seconds - RECENT_S..=seconds).contains(&mark.seconds) {
                    picture.text(place + Point::new(12.0, -10.0), Left, 13.0, color, loss);
                }
            }
        }
    }
}
