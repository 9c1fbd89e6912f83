//! What has just happened: the kill feed, and hits given and taken.

use super::{Hud, at};
use crate::view::{
    canvas::{Picture, Point},
    palette::{BACKING, CAUTION, DANGER, TEXT, team_color},
};
use boresight_sim::{
    frame::{Event, Fate, Frame},
    world::{AircraftId, TICK, Team},
};
use fyrox_ui::HorizontalAlignment::{Center, Left};

const FEED_S: f64 = 7.0;
const FEED_LINES: usize = 4;
const HIT_S: f64 = 0.4;
const KILL_S: f64 = 2.5;

#[derive(Default)]
pub struct News {
    /// When, which side lost an aircraft, and how.
    feed: Vec<(f64, Team, String)>,
    /// When the followed aircraft last hit another, destroyed one, and was hit.
    hit_s: Option<f64>,
    kill_s: Option<f64>,
    hurt_s: Option<f64>,
}

impl News {
    /// Takes in one tick.
    pub fn hear(&mut self, frame: &Frame, followed: AircraftId) {
        let now = frame.tick as f64 * TICK;
        let is_unseen = |id: AircraftId| {
            frame.aircraft[id.0].is_hidden && frame.aircraft[id.0].team != frame.aircraft[followed.0].team
        };
        let name =
            |id: AircraftId| if is_unseen(id) { "Something unseen" } else { &frame.aircraft[id.0].name };
        self.feed.retain(|(when, ..)| now - when < FEED_S);
        for event in &frame.events {
            let (lost, words) = match *event {
                Event::Hit { shooter, victim, .. } => {
                    self.hit_s = (shooter == followed).then_some(now).or(self.hit_s);
                    self.hurt_s = (victim == followed).then_some(now).or(self.hurt_s);
                    continue;
                }
                Event::Lost { aircraft, killer: Some(killer), fate: Fate::ShotDown, .. } => {
                    self.kill_s = (killer == followed).then_some(now).or(self.kill_s);
                    let verb =
                        if frame.aircraft[aircraft.0].is_surface() { "destroyed" } else { "shot down" };
                    (aircraft, format!("{} {verb} {}", name(killer), name(aircraft)))
                }
                Event::Lost { aircraft, .. } | Event::LeftArea { aircraft } => {
                    (aircraft, format!("{} {}", name(aircraft), frame.aircraft[aircraft.0].standing()))
                }
                _ => continue,
            };
            self.feed.extend((!is_unseen(lost)).then_some((now, frame.aircraft[lost.0].team, words)));
        }
    }

    /// Down the right, from `top`.
    pub fn draw_feed(&self, size: Point, top: f32, picture: &mut Picture) {
        for (row, (_, team, words)) in self.feed.iter().rev().take(FEED_LINES).enumerate() {
            let corner = at(size.x - 282.0, top + 26.0 * row as f32);
            picture.fill_box(corner, at(260.0, 24.0), BACKING.with_new_alpha(160));
            picture.fill_box(corner, at(4.0, 24.0), team_color(*team));
            picture.fitted(corner + at(14.0, 12.0), Left, 238.0, 14.0, TEXT, words);
        }
    }

    pub fn draw_hits(&self, hud: &Hud, picture: &mut Picture) {
        let fresh = |when: Option<f64>, lasts_s: f64| {
            when.map(|when| 1.0 - (hud.seconds - when) / lasts_s).filter(|left| *left > 0.0)
        };
        if let (Some(_), Some(nose)) = (fresh(self.hit_s, HIT_S), hud.along(hud.own.state.nose())) {
            for spoke in [at(1.0, 1.0), at(1.0, -1.0), at(-1.0, 1.0), at(-1.0, -1.0)] {
                picture.line(&[nose + spoke * 13.0, nose + spoke * 23.0], 3.0, TEXT);
            }
        }
        if fresh(self.kill_s, KILL_S).is_some() {
            picture.text(hud.middle() - at(0.0, 110.0), Center, 24.0, CAUTION, "DESTROYED");
        }
        if let Some(left) = fresh(self.hurt_s, 2.0 * HIT_S) {
            let (red, clear, size) = (
                DANGER.with_new_alpha((left.min(1.0) * 150.0) as u8),
                DANGER.with_new_alpha(0),
                hud.lens.size,
            );
            // A headset sees past the picture's edges.
            let (top, foot) = (-size.y, 2.0 * size.y);
            for (outer, edge, inner) in [(-size.x, 0.0, 130.0), (2.0 * size.x, size.x, size.x - 130.0)] {
                for (far, color) in [(outer, red), (inner, clear)] {
                    picture.shade(&[
                        (at(edge, top), red),
                        (at(far, top), color),
                        (at(far, foot), color),
                        (at(edge, foot), red),
                    ]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening_frame;
    use boresight_sim::stats::WeaponKind;

    #[test]
    fn a_kill_is_confirmed_to_its_shooter_and_leaves_the_feed_in_time() {
        let (mut frame, mut news) = (opening_frame(1), News::default());
        let (blue, red, position) = (AircraftId(0), AircraftId(1), Default::default());
        frame.events = vec![
            Event::Hit { shooter: blue, victim: red, weapon: WeaponKind::Gun, position },
            Event::Lost { aircraft: red, fate: Fate::ShotDown, killer: Some(blue), position },
        ];
        news.hear(&frame, blue);
        assert!(news.hit_s.is_some() && news.kill_s.is_some() && news.hurt_s.is_none());
        assert_eq!(news.feed[0].2, "Blue 1 shot down Red 1");
        (frame.tick, frame.events) = (600, Vec::new());
        news.hear(&frame, blue);
        assert!(news.feed.is_empty());
    }
}
