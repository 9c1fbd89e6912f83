//! The game in a headset whose poses and buttons are written down.

use super::{SCREEN, at_the_menu, click, cockpit::SWITCH_A, frame};
use crate::{
    app::{Game, menus::Screen},
    input::HandControls,
    testing::frozen,
    view::{
        camera::Viewpoint,
        canvas::{Picture, Point},
        headset::{HeadsetError, Tracking},
    },
};
use boresight_sim::world::geometry::{FORWARD, Quat, RIGHT, UP, Vec3, facing};

const RIGHT_HAND: usize = 1;

/// A player who sits away from the room's middle, and faces across it.
struct Player {
    game: Game,
    chair: Viewpoint,
    /// In the chair's axes.
    tracking: Tracking,
}

impl Player {
    fn new() -> Self {
        let chair =
            Viewpoint { position: Vec3::new(1.0, 1.2, -0.5), orientation: Quat::from_scaled_axis(UP * 2.0) };
        let mut player = Self { game: at_the_menu(frozen()), chair, tracking: Tracking::at_rest([800, 800]) };
        click(&mut player.game, "VR");
        player.wait(0.2);
        player
    }

    fn flying() -> Self {
        let mut player = Self::new();
        ["Missions", "Duel", "Fly"].into_iter().for_each(|label| player.choose(label));
        player
    }

    fn wait(&mut self, seconds: f64) {
        let mut tracking = self.tracking;
        let poses =
            tracking.eyes.iter_mut().map(|eye| &mut eye.pose).chain(tracking.hands.iter_mut().flatten());
        poses.for_each(|pose| *pose = self.chair.carrying(*pose));
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.game.wear(Some(tracking));
            self.game.update(0.1);
        }
    }

    fn work(&mut self, controls: HandControls) {
        self.tracking.controls[RIGHT_HAND] = controls;
        self.wait(0.2);
    }

    fn point_at(&mut self, target: Vec3) {
        let position = RIGHT * 0.1 - UP * 0.35 + FORWARD * 0.15;
        self.tracking.hands[RIGHT_HAND] =
            Some(Viewpoint { position, orientation: facing(target - position) });
        self.wait(0.1);
    }

    fn choose(&mut self, label: &str) {
        self.point_at_row(label);
        self.pull_trigger();
    }

    fn point_at_row(&mut self, label: &str) {
        let page = self.game.menus.page(&self.game.surroundings());
        let is_on = |y: &u16| {
            page.row_at(Default::default(), Point::new(100.0, (*y).into()))
                .is_some_and(|(row, _)| page.rows[row].label.ends_with(label))
        };
        self.point_at_place(Point::new(100.0, f32::from((0..720).find(is_on).expect(label)) + 18.0));
    }

    fn point_at_place(&mut self, place: Point) {
        let (placement, size) = self.game.panel();
        self.point_at(
            placement
                .transform_point(&(Point::repeat(0.5) - place.component_div(&size)).push(0.0).into())
                .coords
                .cast(),
        );
    }

    fn pull_trigger(&mut self) {
        [1.0, 0.0]
            .into_iter()
            .for_each(|trigger| self.work(HandControls { trigger, ..HandControls::default() }));
    }

    /// The view, in the axes of the pilot's seat.
    fn view(&self) -> Viewpoint {
        let session = self.game.session.as_ref().unwrap();
        let own = session.followed();
        let seat = Viewpoint {
            position: own.state.point(session.world.models.fittings(own.id).cockpit),
            orientation: own.state.orientation,
        };
        seat.local(session.lens(SCREEN).view)
    }
}

#[test]
fn a_pointer_leads_from_the_menu_into_a_cockpit_and_out_of_vr_again() {
    let mut player = Player::flying();
    let mut window = Picture::new(1.0);
    let foreground = player.game.draw(SCREEN, &mut window).unwrap();
    assert!(player.game.is_flying() && player.game.session.as_ref().unwrap().is_inside());
    assert!(foreground.eyes.len() == 2 && window.corners().count() == 0);

    player.tracking.controls[0].secondary = true;
    player.wait(0.1);
    player.choose("VR");

    assert!(!player.game.wants_headset);
}

#[test]
fn the_view_is_the_heads_own_in_a_hard_roll_and_recentring_keeps_the_floor_level() {
    let mut player = Player::flying();
    let leaning = Viewpoint {
        position: RIGHT * 0.2,
        orientation: Quat::from_scaled_axis(UP * 0.6) * Quat::from_scaled_axis(RIGHT * 0.3),
    };
    player.tracking.eyes.iter_mut().for_each(|eye| eye.pose = leaning.carrying(eye.pose));
    player.work(HandControls { stick: [1.0, -1.0], ..HandControls::default() });
    player.wait(0.6);
    assert!(frame(&player.game).player().unwrap().state.bank().abs() > 0.5);
    assert!(
        (player.view().position - leaning.position).norm() < 1e-6
            && player.view().orientation.angle_to(&leaning.orientation) < 1e-6
    );

    player.tracking.controls[0].stick_click = true;
    player.wait(0.2);

    assert!(
        player.view().position.norm() < 1e-6
            && player.view().orientation.angle_to(&Quat::from_scaled_axis(RIGHT * 0.3)) < 1e-6
    );
}

#[test]
fn a_hand_on_the_stick_flies_and_one_that_points_throws_a_switch_and_each_is_felt() {
    let mut player = Player::flying();
    let closed = HandControls { grip: 1.0, ..HandControls::default() };
    player.game.wearer.as_mut().unwrap().take_pulses();
    player.point_at(SWITCH_A);
    [closed, HandControls::default()].into_iter().for_each(|controls| player.work(controls));
    assert!(frame(&player.game).mission_control.switches[0]);
    assert_eq!(
        player.game.wearer.as_mut().unwrap().take_pulses().map(|pulse| pulse.strength > 0.0),
        [false, true]
    );

    for (offset, controls) in [(Vec3::zeros(), closed), (RIGHT * 0.1, closed)] {
        player.tracking.hands[RIGHT_HAND] =
            Some(Viewpoint { position: Vec3::new(0.0, -0.52, 0.4) + offset, ..Viewpoint::default() });
        player.work(controls);
    }
    assert!(frame(&player.game).player().unwrap().controls.roll > 0.9);
}

#[test]
fn the_flight_pauses_when_the_headset_loses_focus_and_not_when_the_window_does() {
    let mut player = Player::flying();
    player.game.lose_window_focus();
    assert!(player.game.is_flying());

    player.tracking.has_focus = false;
    let tick = frame(&player.game).tick;
    player.wait(1.0);

    assert_eq!((player.game.menus.screen(), frame(&player.game).tick), (Some(Screen::Pause), tick));
}

#[test]
fn when_the_runtime_goes_the_window_takes_over_a_paused_flight() {
    let mut player = Player::flying();
    player.work(HandControls { trigger: 1.0, stick: [1.0, 0.0], ..HandControls::default() });

    player.game.lose_headset(HeadsetError::Ended);

    assert_eq!(player.game.menus.screen(), Some(Screen::Pause));
    click(&mut player.game, "Resume");
    let tick = frame(&player.game).tick;
    player.game.update(0.2);
    assert_eq!(player.game.draw(SCREEN, &mut Picture::new(1.0)).unwrap().eyes.len(), 1);
    assert!(frame(&player.game).tick > tick && frame(&player.game).player().unwrap().controls.roll == 0.0);
}

#[test]
fn a_held_stick_outlasts_a_lapse_in_tracking_and_is_let_go_by_recentring() {
    let mut player = Player::flying();
    let (closed, at) = (HandControls { grip: 1.0, ..HandControls::default() }, |right_m: f64| {
        Some(Viewpoint { position: Vec3::new(-right_m, -0.52, 0.4), ..Viewpoint::default() })
    });
    let roll = |player: &Player| frame(&player.game).player().unwrap().controls.roll;
    for hand in [at(0.0), at(0.1), None, at(0.1)] {
        player.tracking.hands[RIGHT_HAND] = hand;
        player.work(closed);
    }
    assert!(roll(&player) > 0.9);

    player.tracking.eyes.iter_mut().for_each(|eye| eye.pose.position += RIGHT * 0.3);
    player.tracking.is_recentred = true;
    player.wait(0.2);

    assert_eq!(roll(&player), 0.0);
}

#[test]
fn a_thumbstick_steps_once_in_a_menu_while_the_other_jitters_and_a_hand_points_elsewhere() {
    let mut player = Player::new();
    player.point_at_row("Options");
    for tremor in [0.01, 0.02, 0.03] {
        player.tracking.controls[0].stick = [0.0, tremor];
        player.tracking.hands[RIGHT_HAND].iter_mut().for_each(|hand| hand.position += UP * 0.002);
        player.work(HandControls { stick: [0.0, 0.9 + tremor], ..HandControls::default() });
    }

    player.work(HandControls { primary: true, ..HandControls::default() });

    assert_eq!(player.game.menus.screen(), Some(Screen::PilotRecord));
}

#[test]
fn a_pointer_alone_reaches_the_end_of_a_long_list() {
    let mut player = Player::new();
    ["Options", "Gamepad"].into_iter().for_each(|label| player.choose(label));
    // The arrow is beside the last row in sight.
    for _ in 0..8 {
        player.point_at_place(Point::new(486.0, 575.0));
        player.pull_trigger();
    }
    player.point_at_place(Point::new(100.0, 575.0));
    player.pull_trigger();
    assert_eq!(player.game.menus.screen(), Some(Screen::Options));
}

#[test]
fn a_headset_that_is_picked_up_from_the_desk_takes_the_menu_along() {
    let mut player = Player::new();
    player.chair.position += UP * 0.5 - FORWARD * 0.4;
    player.wait(0.3);
    assert!(player.game.wearer.as_ref().unwrap().head.position.norm() < 1e-6);
}
