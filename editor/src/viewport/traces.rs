use super::{Labels, Projector};
use crate::ui::{ACCENT, PLAIN};
use boresight::authoring::{Picture, Point, Trace, Track, draw_thought, team_color};

/// The most recent part of a path is drawn boldly.
const RECENT_S: f64 = 12.0;
const CLICK_PX: u32 = 10;

/// Where something that moves is at a time, if it is in the fight.
fn head_of(track: &Track, seconds: f64, projector: &Projector) -> Option<Point> {
    let (time, position) =
        track.points[..track.points.partition_point(|(time, _)| *time <= seconds)].last()?;
    projector
        .place(*position)
        .filter(|_| seconds - time < 1.0 && track.points[0].1 != track.points[track.points.len() - 1].1)
}

/// The id of the aircraft or unit that is at a `place` at a time, or was lost there.
pub fn track_at(place: Point, trace: &Trace, seconds: f64, projector: &Projector) -> Option<usize> {
    let gap = |(id, track): (usize, &Track)| {
        let end = track
            .points
            .last()
            .filter(|(time, end)| *time < seconds && *end != track.points[0].1)
            .and_then(|(_, end)| projector.place(*end));
        Some(((head_of(track, seconds, projector).or(end)? - place).norm() as u32, id))
            .filter(|(gap, _)| track.name.is_some() && *gap < CLICK_PX)
    };
    trace.tracks.iter().enumerate().filter_map(gap).min().map(|(_, id)| id)
}

/// Every path of a run, with where everyone is at `seconds`, and its launches and losses.
pub fn draw_trace(
    trace: &Trace,
    seconds: f64,
    with_minds: bool,
    projector: &Projector,
    labels: &mut Labels,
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

        if let (Some(name), Some(place)) = (&track.name, head_of(track, seconds, projector)) {
            picture.circle(place, 3.0, 5.0, color);
            if with_minds {
                draw_thought(
                    &track.thoughts[now - 1],
                    track.points[now - 1].1,
                    |point| projector.place(point),
                    picture,
                );
            }
            labels.keep_clear_around(place, 6.0);
            labels.add(place, [name.clone()], PLAIN, Labels::PLACE);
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
                    labels.add(place, [loss.clone()], color, Labels::FIRST);
                }
            }
        }
    }
}
