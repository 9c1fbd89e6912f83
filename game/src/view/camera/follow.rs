use super::{
    OutsideCamera, Viewpoint,
    chase::Chase,
    spring::{Spring, Sprung},
};
use crate::{input::HeadPose, view::models::Fittings};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    world::{
        AircraftId, Ground,
        geometry::{FORWARD, Quat, RIGHT, UP, Vec3, across, facing, unit_or},
    },
};
use std::mem::discriminant;

/// How long the camera stays where an aircraft ended before it moves on.
const LINGER_S: f64 = 3.0;
/// How far the camera draws back from a wreck, as a multiple of its usual distance.
const WRECK_DISTANCE: f64 = 7.0;
const NECK: Spring = Spring { mass: 1.0, stiffness: 200.0, damping: 28.0 };
/// With mouse aim the head turns this share of the way to the aim, so that the HUD stays in sight.
const HEAD_LEAD: f64 = 0.7;
/// Radians by which a pilot on a screen looks down: at rest, to see the instruments, and to work the switches.
const NOD: (f64, f64) = (0.122, 0.47);

/// What the player's hands and head ask of the camera.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gaze {
    /// The way that mouse aim faces.
    pub aim: Option<Quat>,
    /// Free look, from where the camera would otherwise face.
    pub look: Quat,
    pub head: Option<HeadPose>,
    /// Radians by which the chase view puts the aircraft to the right of the middle.
    pub aside: f64,
    /// The head is in a headset, which alone moves the view.
    pub is_worn: bool,
    pub is_on_switches: bool,
    /// Hits and blasts shake the view.
    pub shakes: bool,
}

impl Gaze {
    /// A slow circle round an aircraft, beside a menu, at game time `seconds`.
    pub fn admiring(seconds: f64) -> Self {
        let look = Quat::from_scaled_axis(UP * (0.7 + 0.09 * seconds)) * Quat::from_scaled_axis(RIGHT * 0.06);
        Self { look, aside: 0.36, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CameraPose {
    pub view: Viewpoint,
    /// What the player sits in, with its origin at their eye. Outside an aircraft and a headset it is the view.
    pub seat: Viewpoint,
    /// The view in the seat's axes.
    pub head: Viewpoint,
    /// The aircraft whose cockpit the camera is in.
    pub inside: Option<AircraftId>,
    /// It has left the aircraft that it follows.
    pub is_away: bool,
}

impl CameraPose {
    fn seated(seat: Viewpoint, head: Viewpoint, inside: Option<AircraftId>) -> Self {
        Self { view: seat.carrying(head), seat, head, inside, is_away: false }
    }

    /// The same with the head turned a little further.
    pub fn shaken(self, turn: Quat) -> Self {
        let head = Viewpoint { orientation: self.head.orientation * turn, ..self.head };
        Self { view: self.seat.carrying(head), head, ..self }
    }
}

/// Chooses whom to follow, and from where.
pub struct FollowCamera {
    pub followed: AircraftId,
    pub cockpit: bool,
    pub padlock: bool,
    /// It is not used in a headset.
    pub outside: Option<OutsideCamera>,
    chase: Chase,
    /// Where the head looks, in the aircraft's own axes.
    head: Sprung,
    /// Time since the followed aircraft left the fight, and since nothing was left of it.
    lost_s: f64,
    gone_s: f64,
    /// The level way that a headset faces while it only watches.
    watching: Option<Quat>,
}

impl FollowCamera {
    pub fn following(aircraft: &AircraftFrame, cockpit: bool) -> Self {
        let chase = Chase::behind(aircraft.state.orientation);
        Self {
            followed: aircraft.id,
            cockpit,
            padlock: false,
            outside: None,
            chase,
            head: Sprung::at(FORWARD),
            lost_s: 0.0,
            gone_s: 0.0,
            watching: None,
        }
    }

    /// Turns to `camera`, or back from it.
    pub fn toggle(&mut self, camera: OutsideCamera) {
        let is_on = self.outside.is_some_and(|own| discriminant(&own) == discriminant(&camera));
        self.outside = (!is_on).then_some(camera);
    }

    /// Goes on to the next aircraft in the fight, of either side.
    pub fn follow_next(&mut self, frame: &Frame) {
        let (before, after) = frame.aircraft.split_at(self.followed.0 + 1);
        if let Some(next) =
            after.iter().chain(before).find(|other| other.score.in_the_fight() && !other.is_surface())
        {
            *self = Self::following(next, self.cockpit);
        }
    }

    /// Lets `dt` seconds pass, and leaves an aircraft that has been gone a while. Friends come first
    /// in a roster, so one of those is usually next.
    pub fn move_on(&mut self, frame: &Frame, dt: f64) {
        let followed = &frame.aircraft[self.followed.0];
        self.lost_s += if followed.score.in_the_fight() { 0.0 } else { dt };
        self.gone_s += if followed.gone { dt } else { 0.0 };
        if self.gone_s > LINGER_S {
            self.follow_next(frame);
        }
    }

    /// The view after `dt` seconds more. `fittings` are those of the followed aircraft.
    pub fn pose(
        &mut self,
        frame: &Frame,
        fittings: &Fittings,
        gaze: Gaze,
        ground: &Ground,
        dt: f64,
    ) -> CameraPose {
        // The springs go on, so that coming back is no jump.
        let usual = self.usual_pose(frame, fittings, gaze, ground, dt);
        self.outside.take_if(|camera| camera.is_over() || gaze.is_worn || gaze.aside != 0.0);
        match self
            .outside
            .as_mut()
            .and_then(|camera| camera.view(frame, &frame.aircraft[self.followed.0], ground, dt))
        {
            Some(view) => {
                CameraPose { is_away: true, ..CameraPose::seated(view, Viewpoint::default(), None) }
            }
            None => usual,
        }
    }

    fn usual_pose(
        &mut self,
        frame: &Frame,
        fittings: &Fittings,
        gaze: Gaze,
        ground: &Ground,
        dt: f64,
    ) -> CameraPose {
        let followed = &frame.aircraft[self.followed.0];
        let state = &followed.state;
        let HeadPose { position, orientation } = gaze.head.unwrap_or_default();
        let (head, is_flying) =
            (Viewpoint { position, orientation }, gaze.aside == 0.0 && followed.score.in_the_fight());
        let cockpit = Viewpoint { position: state.point(fittings.cockpit), orientation: state.orientation };
        if gaze.is_worn {
            let inside = (self.cockpit && is_flying).then_some(followed.id);
            let seat = if inside.is_some() {
                cockpit
            } else {
                self.steady_seat(followed, fittings, is_flying, ground)
            };
            return CameraPose::seated(seat, head, inside);
        }
        let aim = gaze.aim.filter(|_| followed.player);
        let target = frame
            .target_of(followed)
            .filter(|_| self.padlock)
            .map(|target| unit_or(target.state.position - state.position, state.nose()));
        if self.cockpit && is_flying {
            let led = aim
                .filter(|_| gaze.head.is_none())
                .map(|aim| unit_or(state.nose().lerp(&(aim * FORWARD), HEAD_LEAD), state.nose()));
            let wanted = state.orientation.inverse() * target.or(led).unwrap_or(state.nose());
            let nod = Quat::from_scaled_axis(RIGHT * -if gaze.is_on_switches { NOD.1 - NOD.0 } else { 0.0 });
            self.head.pull(NECK, turned_to(wanted) * gaze.look * nod * FORWARD, dt);
            let orientation =
                turned_to(self.head.position) * orientation * Quat::from_scaled_axis(RIGHT * -NOD.0);
            self.chase = Chase::behind(state.orientation);
            return CameraPose::seated(cockpit, Viewpoint { position, orientation }, Some(followed.id));
        }
        let rest = match target {
            _ if !followed.score.in_the_fight() => facing(across(state.course(), UP) - UP * 0.15),
            Some(target) => facing(target),
            None if gaze.aside != 0.0 => facing(across(state.course(), UP)),
            None => aim.unwrap_or(state.orientation),
        };
        let drawn_back = WRECK_DISTANCE - (WRECK_DISTANCE - 1.0) * (-2.0 * self.lost_s).exp();
        let mut view =
            self.chase.follow(state.position, fittings.radius_m * drawn_back, rest * gaze.look, ground, dt);
        view.orientation *=
            Quat::from_scaled_axis(UP * gaze.aside) * Quat::from_scaled_axis(RIGHT * (-0.4 * gaze.aside));
        CameraPose::seated(view, Viewpoint::default(), None)
    }

    /// A seat outside an aircraft that neither swings nor lags, since that makes one in a headset ill.
    fn steady_seat(
        &mut self,
        followed: &AircraftFrame,
        fittings: &Fittings,
        is_flying: bool,
        ground: &Ground,
    ) -> Viewpoint {
        let state = &followed.state;
        self.watching =
            (!is_flying).then(|| self.watching.unwrap_or_else(|| facing(across(state.course(), UP))));
        let radius_m = fittings.radius_m * if followed.score.in_the_fight() { 1.0 } else { WRECK_DISTANCE };
        let mut seat =
            Chase::at_rest(state.position, radius_m, self.watching.unwrap_or(state.orientation), ground);
        // The aircraft is then beside the menu.
        seat.position -=
            self.watching.map_or(Vec3::zeros(), |facing| facing * RIGHT * (2.0 * fittings.radius_m));
        seat
    }
}

/// A head turned and then raised to look along `direction`.
fn turned_to(direction: Vec3) -> Quat {
    Quat::from_scaled_axis(UP * direction.x.atan2(direction.z))
        * Quat::from_scaled_axis(RIGHT * direction.y.atan2(direction.xz().norm()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening_frame;
    use boresight_sim::frame::Fate;

    fn settled(camera: &mut FollowCamera, frame: &Frame, gaze: Gaze) -> Viewpoint {
        camera
            .pose(frame, &Fittings { radius_m: 4.0, ..Fittings::default() }, gaze, &Ground::default(), 10.0)
            .view
    }

    #[test]
    fn padlock_faces_a_target_behind_from_either_seat() {
        let mut frame = opening_frame(1);
        let bearing = Vec3::new(0.6, 0.48, -0.64);
        frame.aircraft[1].state.position = frame.aircraft[0].state.position + bearing * 900.0;
        for cockpit in [false, true] {
            let mut camera =
                FollowCamera { padlock: true, ..FollowCamera::following(&frame.aircraft[0], cockpit) };
            // In a cockpit it is where the HUD's middle would be.
            let off = settled(&mut camera, &frame, Gaze::default()).ahead().angle(&bearing);
            assert!((off - if cockpit { NOD.0 } else { 0.0 }).abs() < 1e-3);
        }
    }

    #[test]
    fn a_tracked_head_moves_the_cockpit_view_and_not_the_chase_view() {
        let frame = opening_frame(1);
        let own = &frame.aircraft[0];
        let gaze = Gaze {
            head: Some(HeadPose { position: UP * 0.1, orientation: facing(RIGHT) }),
            ..Gaze::default()
        };
        let [chase, cockpit] =
            [false, true].map(|cockpit| settled(&mut FollowCamera::following(own, cockpit), &frame, gaze));
        assert!(chase.orientation.angle_to(&own.state.orientation) < 1e-3);
        assert!(
            (cockpit.orientation * FORWARD).angle(&(own.state.orientation * (RIGHT - UP * NOD.0.tan())))
                < 1e-3
        );
        assert!((cockpit.position - own.state.point(UP * 0.1)).norm() < 1e-6);
    }

    #[test]
    fn a_spectator_goes_round_everyone_who_still_flies() {
        let mut frame = opening_frame(2);
        for lost in [0, 2] {
            (frame.aircraft[lost].score.fate, frame.aircraft[lost].gone) = (Fate::Crashed, true);
        }
        let mut camera = FollowCamera::following(&frame.aircraft[0], false);
        camera.move_on(&frame, LINGER_S + 0.1);
        let visited = [(); 3].map(|()| (camera.followed.0, camera.follow_next(&frame)).0);
        assert_eq!(visited, [1, 3, 1]);
    }
}
