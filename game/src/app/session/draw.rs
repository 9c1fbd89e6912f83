//! What is drawn flat over the world.

use super::Session;
use crate::{
    options::{Options, Units},
    view::{
        camera::{Lens, Viewpoint},
        canvas::{Picture, Point},
        hud::{Hud, InstrumentPanel, draw_cockpit, draw_rain, draw_thought, floor},
    },
};
use boresight_sim::world::geometry::FORWARD;
use fyrox::core::{algebra::Vector3, color::Color};

/// The share of the view that the inside of a cloud hides.
const THICKEST_MIST: f32 = 0.6;

impl Session {
    /// Maps the world, as it was last posed, onto a screen of this `size`.
    pub fn lens(&self, size: Point) -> Lens {
        Lens { view: self.shown.1.view, size }
    }

    /// What lies between the eye and the world: cloud, and the cockpit.
    pub fn draw_foreground(&self, size: Point, units: Units, is_under_menu: bool, picture: &mut Picture) {
        let (world, pose, state) = (&self.world, self.shown.1, &self.followed().state);
        if world.mist > 0.0 {
            let white = Color::from(
                world.light.shade(Vector3::repeat(0.95), Vector3::y()).inf(&Vector3::repeat(0.9)),
            );
            picture.fill_box(
                Point::zeros(),
                size,
                white.with_new_alpha((255.0 * THICKEST_MIST * world.mist) as u8),
            );
        }
        let outlook = self.shown.0.outlook;
        if pose.view.position.y < f64::from(outlook.cloud_base_m) + 300.0 {
            draw_rain(outlook.rain, state.air_velocity(), self.seconds(), &self.lens(size), picture);
        }
        if let Some(id) = pose.inside {
            let seat = Viewpoint {
                position: state.point(world.models.fittings(id).cockpit),
                orientation: state.orientation,
            };
            let lens = self.lens(size);
            draw_cockpit(&lens, seat, &world.light, picture);
            InstrumentPanel::read(&self.dials, &self.shown.0, self.followed(), units).draw(
                &lens,
                seat,
                !is_under_menu && self.replay_controls.is_none(),
                picture,
            );
        }
    }

    pub fn floor(&self, size: Point) -> f32 {
        floor(size, self.shown.1.inside.is_some())
    }

    /// `accept` names the player's button for taking what mission control offers.
    pub fn draw_hud(&self, size: Point, options: &Options, accept: &str, picture: &mut Picture) {
        let ((frame, pose, gaze), own) = (&self.shown, self.followed());
        if own.score.in_the_fight() {
            let hud = Hud {
                frame,
                own,
                lens: self.lens(size),
                aim: gaze.aim.filter(|_| own.player).map(|aim| aim * FORWARD),
                seconds: self.seconds(),
                centre: own.state.position + self.level.boundary.inward(own.state.position),
                units: options.units,
                in_cockpit: pose.inside.is_some(),
                dials: &self.dials,
                difficulty: options.difficulty,
                accept,
            };
            if self.replay_controls.is_some() {
                hud.draw_for_replay(picture)
            } else {
                hud.draw(picture)
            }
            self.news.draw_hits(&hud, picture);
        }
        self.news.draw_feed(size, picture);
        let lens = self.lens(size);
        for aircraft in frame.aircraft.iter().filter(|_| self.shows_minds) {
            aircraft.thought.iter().for_each(|thought| {
                draw_thought(thought, aircraft.state.position, |point| lens.point(point), picture)
            });
        }
    }
}
