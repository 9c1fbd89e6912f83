//! What the pilot sees over the world, laid out for a screen or for a headset.

use super::Session;
use crate::{
    options::Options,
    view::{
        camera::{Eye, Lens, Viewpoint},
        canvas::{Patch, Picture, Point},
        cockpit::{draw_grey_out, draw_vignette},
        foreground::{Foreground, Sheet, SheetLayer},
        hud::{Hud, draw_rain, draw_thought},
    },
};
use boresight_sim::{
    scene::{CockpitPart, ScreenKind},
    world::geometry::{FORWARD, Quat, facing},
};
use fyrox::core::{algebra::Vector3, color::Color};

/// The share of the view that the inside of a cloud hides.
const THICKEST_MIST: f32 = 0.6;
/// The map takes up this share of the height, and leaves the sight clear.
const MAP_SHARE: f32 = 0.62;
/// The size of the picture on a cockpit's glass. A larger one draws smaller.
const GLASS: Point = Point::new(860.0, 860.0);
/// The size of the picture that turns with a head in a headset.
const VISOR: Point = Point::new(1060.0, 720.0);

pub struct Sight<'a> {
    pub session: &'a Session,
    /// Its lens is the screen's.
    pub hud: Hud<'a>,
    /// No menu is open.
    pub has_hud: bool,
    /// The list of controls has the top right corner.
    pub lists_controls: bool,
    pub greys_out: bool,
    /// The parts of the cockpit that a hand or the mouse is on.
    pub pointed_at: &'a [usize],
}

impl Session {
    /// Maps the world, as it was last posed, onto a screen of this `size`.
    pub fn lens(&self, size: Point) -> Lens {
        Lens { view: self.shown.1.view, size }
    }

    /// From the eye through a `place` on such a screen, in the seat's axes.
    pub fn ray_in_seat(&self, place: Point, size: Point) -> Viewpoint {
        let head = self.shown.1.head;
        Viewpoint { orientation: facing(Lens { view: head, size }.ray(place)), ..head }
    }

    /// `accept` names the player's button for taking what mission control offers.
    pub fn hud<'a>(&'a self, size: Point, options: &Options, accept: &'a str) -> Hud<'a> {
        let ((frame, _, gaze), own) = (&self.shown, self.followed());
        let has_screen =
            |kind| self.is_inside() && self.world.cockpits.of(own).has(CockpitPart::Screen(kind));
        Hud {
            frame,
            own,
            lens: self.lens(size),
            aim: gaze.aim.filter(|_| own.player).map(|aim| aim * FORWARD),
            seconds: self.seconds(),
            centre: own.state.position + self.level.boundary.inward(own.state.position),
            units: options.units,
            in_cockpit: self.is_inside(),
            has_radar_screen: has_screen(ScreenKind::Radar),
            has_status_screen: has_screen(ScreenKind::Status),
            is_replay: self.replay_controls.is_some(),
            dials: &self.dials,
            difficulty: options.difficulty,
            accept,
        }
    }
}

impl Sight<'_> {
    /// Outside a cockpit it is all on `picture`, and there is no foreground.
    pub fn draw_on_screen(&self, picture: &mut Picture) -> Option<Foreground> {
        let size = self.hud.lens.size;
        let foreground = self.hud.in_cockpit.then(|| {
            let pixels = (size * picture.scale()).map(|side| side.round().max(1.0) as u32);
            self.foreground(&[Eye::of_screen(self.session.shown.1.head, pixels.into())], size)
        });
        if foreground.is_none() {
            self.draw_weather(size, picture);
        }
        if !self.session.is_away() {
            if self.greys_out && self.hud_of(size).is_some() {
                draw_grey_out(
                    self.session.jolts.greyness as f32,
                    size * 0.5,
                    self.hud.lens.focal_length() as f32,
                    picture,
                );
            }
            self.hud_of(size).filter(|_| foreground.is_none()).iter().for_each(|hud| hud.draw_glass(picture));
            self.draw_marks(size, picture);
            foreground.iter().for_each(|foreground| self.keep_off_the_glass(foreground, size, picture));
        } else if let Some(hud) = self.hud_of(size) {
            hud.draw_target_box(picture);
        }
        self.draw_notes(size, picture);
        foreground
    }

    /// All but the notes, which are on a panel.
    pub fn draw_in_headset(&self, eyes: [Eye; 2], has_vignette: bool) -> Foreground {
        let mut foreground = self.foreground(&eyes, VISOR);
        let mut visor = Sheet::far(
            self.session.shown.1.head.orientation,
            VISOR,
            SheetLayer::OverAll,
            foreground.pixels_per_radian(),
        );
        if has_vignette && self.hud_of(VISOR).is_some() {
            draw_vignette(
                self.hud.own.state.load_g,
                VISOR * 0.5,
                self.session.lens(VISOR).focal_length() as f32,
                &mut visor.picture,
            );
        }
        self.draw_marks(VISOR, &mut visor.picture);
        self.keep_off_the_glass(&foreground, VISOR, &mut visor.picture);
        visor.picture.place_captions(VISOR);
        foreground.sheets.push(visor);
        foreground
    }

    /// The lists and warnings round the edge of a picture of this `size`.
    pub fn draw_notes(&self, size: Point, picture: &mut Picture) {
        let mut feed_top = 22.0;
        if let Some(hud) = self.hud_of(size) {
            hud.draw_notes(picture);
            self.session.callouts.iter().for_each(|callouts| callouts.draw(&hud, picture));
            if !self.lists_controls && !self.session.shows_map {
                feed_top = hud.draw_target_view(&self.session.world.models, picture);
            }
        }
        if self.has_hud {
            self.session.news.draw_feed(size, feed_top, picture);
        }
        if self.has_hud && self.session.shows_map {
            let (side, session) = (MAP_SHARE * size.y, self.session);
            let corner = Point::new(size.x - side - 30.0, 30.0);
            picture.cover(
                corner - Point::repeat(8.0),
                Point::repeat(side + 16.0),
                crate::view::palette::PANEL,
            );
            session.map.draw(self.hud.frame, &session.level, self.hud.units, (corner, side), picture);
        }
    }

    /// The HUD on a picture of this `size` that turns with the head, while there is one to show.
    fn hud_of(&self, size: Point) -> Option<Hud<'_>> {
        (self.has_hud && self.hud.own.score.in_the_fight())
            .then(|| Hud { lens: self.session.lens(size), ..self.hud })
    }

    /// The weather on a picture of this `size`, the cockpit, and the HUD along the nose.
    fn foreground(&self, eyes: &[Eye], size: Point) -> Foreground {
        let (world, pose) = (&self.session.world, self.session.shown.1);
        let eyes = world.cameras.into_iter().zip(eyes.iter().copied()).collect();
        let mut foreground = Foreground {
            eyes,
            light: world.light,
            orientation: pose.seat.orientation,
            meshes: Vec::new(),
            sheets: Vec::new(),
        };
        let (sharpness, cockpit) =
            (foreground.pixels_per_radian(), self.hud.in_cockpit.then(|| world.cockpits.of(self.hud.own)));

        let mut weather = Sheet::far(pose.head.orientation, size, SheetLayer::Outside, sharpness);
        self.draw_weather(size, &mut weather.picture);
        foreground.sheets.push(weather);
        cockpit.into_iter().for_each(|cockpit| cockpit.draw(&self.hud, self.pointed_at, &mut foreground));
        if let Some(hud) = self.hud_of(GLASS) {
            let layer = if cockpit.is_some_and(|cockpit| cockpit.has(CockpitPart::Hud)) {
                SheetLayer::ThroughGlass
            } else {
                SheetLayer::OverAll
            };
            let mut glass = Sheet::far(Quat::identity(), GLASS, layer, sharpness);
            Hud { lens: Lens { view: pose.seat, size: GLASS }, ..hud }.draw_glass(&mut glass.picture);
            foreground.sheets.push(glass);
        }
        foreground
    }

    /// Keeps the captions of a `picture` that turns with the head off the instruments along the nose.
    fn keep_off_the_glass(&self, foreground: &Foreground, size: Point, picture: &mut Picture) {
        let Some(glass) = foreground.sheets.last().filter(|sheet| sheet.size == GLASS) else { return };
        let (along_nose, lens) =
            (Lens { view: self.session.shown.1.seat, size: GLASS }, self.session.lens(size));
        for Patch { middle, half } in glass.picture.taken() {
            let [first, last] =
                [middle - half, middle + half].map(|corner| lens.direction(along_nose.ray(corner)));
            if let Some((first, last)) = first.zip(last) {
                picture.keep_clear(Patch { middle: (first + last) * 0.5, half: (last - first).abs() * 0.5 });
            }
        }
    }

    /// Cloud and rain.
    fn draw_weather(&self, size: Point, picture: &mut Picture) {
        let (world, lens, outlook) = (&self.session.world, self.session.lens(size), self.hud.frame.outlook);
        if world.mist > 0.0 {
            let white = Color::from(
                world.light.shade(Vector3::repeat(0.95), Vector3::y()).inf(&Vector3::repeat(0.9)),
            );
            // A headset sees past the picture's edges.
            picture.fill_box(
                size * -4.0,
                size * 9.0,
                white.with_new_alpha((255.0 * THICKEST_MIST * world.mist) as u8),
            );
        }
        if lens.view.position.y < f64::from(outlook.cloud_base_m) + 300.0 {
            draw_rain(outlook.rain, self.hud.own.state.air_velocity(), self.hud.seconds, &lens, picture);
        }
    }

    /// What marks places in the world.
    fn draw_marks(&self, size: Point, picture: &mut Picture) {
        if let Some(hud) = self.hud_of(size) {
            hud.draw_marks(picture);
            self.session.news.draw_hits(&hud, picture);
        }
        let lens = self.session.lens(size);
        for aircraft in self.hud.frame.aircraft.iter().filter(|_| self.has_hud && self.session.shows_minds) {
            aircraft.thought.iter().for_each(|thought| {
                draw_thought(thought, aircraft.state.position, |point| lens.point(point), picture)
            });
        }
    }
}
