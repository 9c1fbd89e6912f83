//! The hand controllers: which of each make's parts is which, and how they stand.

use super::tracking::{Pulse, viewpoint};
use crate::{input::HandControls, view::camera::Viewpoint};
use openxr::{
    Action, ActionSet, Binding, Duration, FREQUENCY_UNSPECIFIED, Haptic, HapticVibration, OpenGL, Path,
    Posef, Result, Session, Space, SpaceLocationFlags, Time, USER_HAND_LEFT, USER_HAND_RIGHT, Vector2f,
};

const HANDS: [&str; 2] = [USER_HAND_LEFT, USER_HAND_RIGHT];

/// The parts of one make of controller. An empty name is one that it lacks.
struct ControllerProfile {
    name: &'static str,
    trigger: &'static str,
    grip: &'static str,
    has_stick: bool,
    /// On the left, and on the right.
    primary: [&'static str; 2],
    secondary: [&'static str; 2],
}

const PROFILES: [ControllerProfile; 4] = [
    // Its one button must take the stick.
    ControllerProfile {
        name: "khr/simple_controller",
        trigger: "",
        grip: "select/click",
        has_stick: false,
        primary: [""; 2],
        secondary: ["menu/click"; 2],
    },
    ControllerProfile {
        name: "oculus/touch_controller",
        trigger: "trigger/value",
        grip: "squeeze/value",
        has_stick: true,
        primary: ["x/click", "a/click"],
        secondary: ["y/click", "b/click"],
    },
    ControllerProfile {
        name: "valve/index_controller",
        trigger: "trigger/value",
        grip: "squeeze/value",
        has_stick: true,
        primary: ["a/click"; 2],
        secondary: ["b/click"; 2],
    },
    ControllerProfile {
        name: "microsoft/motion_controller",
        trigger: "trigger/value",
        grip: "squeeze/click",
        has_stick: true,
        primary: ["trackpad/click"; 2],
        secondary: ["menu/click"; 2],
    },
];

struct HandActions {
    trigger: Action<f32>,
    grip: Action<f32>,
    stick: Action<Vector2f>,
    stick_click: Action<bool>,
    primary: Action<bool>,
    secondary: Action<bool>,
    palm: Action<Posef>,
    aim: Action<Posef>,
    haptic: Action<Haptic>,
}

pub struct Controllers {
    set: ActionSet,
    actions: HandActions,
    paths: [Path; 2],
    /// Each hand's palm and aim.
    spaces: Vec<[Space; 2]>,
}

impl HandActions {
    fn new(set: &ActionSet, hands: &[Path]) -> Result<Self> {
        Ok(Self {
            trigger: set.create_action("trigger", "Fire, or choose", hands)?,
            grip: set.create_action("grip", "Take hold", hands)?,
            stick: set.create_action("stick", "Thumbstick", hands)?,
            stick_click: set.create_action("stick_click", "Thumbstick click", hands)?,
            primary: set.create_action("primary", "First button", hands)?,
            secondary: set.create_action("secondary", "Second button", hands)?,
            palm: set.create_action("palm", "Palm", hands)?,
            aim: set.create_action("aim", "Pointer", hands)?,
            haptic: set.create_action("haptic", "Vibration", hands)?,
        })
    }

    fn suggest(&self, profile: &ControllerProfile) -> Result<()> {
        let (instance, mut bindings) = (self.trigger.instance(), Vec::new());
        for (side, hand) in HANDS.into_iter().enumerate() {
            let input = |part: &str| {
                (!part.is_empty())
                    .then(|| instance.string_to_path(&format!("{hand}/input/{part}")))
                    .transpose()
            };
            let of_stick = |part| input(if profile.has_stick { part } else { "" });
            bindings.extend(
                [
                    input(profile.trigger)?.map(|path| Binding::new(&self.trigger, path)),
                    input(profile.grip)?.map(|path| Binding::new(&self.grip, path)),
                    of_stick("thumbstick")?.map(|path| Binding::new(&self.stick, path)),
                    of_stick("thumbstick/click")?.map(|path| Binding::new(&self.stick_click, path)),
                    input(profile.primary[side])?.map(|path| Binding::new(&self.primary, path)),
                    input(profile.secondary[side])?.map(|path| Binding::new(&self.secondary, path)),
                    input("grip/pose")?.map(|path| Binding::new(&self.palm, path)),
                    input("aim/pose")?.map(|path| Binding::new(&self.aim, path)),
                    Some(Binding::new(
                        &self.haptic,
                        instance.string_to_path(&format!("{hand}/output/haptic"))?,
                    )),
                ]
                .into_iter()
                .flatten(),
            );
        }
        instance.suggest_interaction_profile_bindings(
            instance.string_to_path(&format!("/interaction_profiles/{}", profile.name))?,
            &bindings,
        )
    }
}

impl Controllers {
    pub fn attach(session: &Session<OpenGL>) -> Result<Self> {
        let instance = session.instance();
        let (set, paths) = (
            instance.create_action_set("flying", "Flying", 0)?,
            [instance.string_to_path(HANDS[0])?, instance.string_to_path(HANDS[1])?],
        );
        let actions = HandActions::new(&set, &paths)?;
        PROFILES.iter().try_for_each(|profile| actions.suggest(profile))?;
        session.attach_action_sets(&[&set])?;
        let space = |pose: &Action<Posef>, hand| pose.create_space(session, hand, Posef::IDENTITY);
        let spaces = paths
            .iter()
            .map(|hand| Ok([space(&actions.palm, *hand)?, space(&actions.aim, *hand)?]))
            .collect::<Result<_>>()?;
        Ok(Self { set, actions, paths, spaces })
    }

    /// Without the focus, the runtime gives every part at rest.
    pub fn read(&self, session: &Session<OpenGL>) -> Result<[HandControls; 2]> {
        session.sync_actions(&[(&self.set).into()])?;
        let read = |hand| -> Result<HandControls> {
            let (actions, stick) = (&self.actions, self.actions.stick.state(session, hand)?.current_state);
            Ok(HandControls {
                trigger: actions.trigger.state(session, hand)?.current_state.into(),
                grip: actions.grip.state(session, hand)?.current_state.into(),
                stick: [stick.x.into(), stick.y.into()],
                primary: actions.primary.state(session, hand)?.current_state,
                secondary: actions.secondary.state(session, hand)?.current_state,
                stick_click: actions.stick_click.state(session, hand)?.current_state,
            })
        };
        Ok([read(self.paths[0])?, read(self.paths[1])?])
    }

    pub fn locate(&self, room: &Space, time: Time) -> Result<[Option<Viewpoint>; 2]> {
        let pose = |space: &Space| -> Result<Option<Viewpoint>> {
            let (found, whole) = (
                space.locate(room, time)?,
                SpaceLocationFlags::POSITION_VALID | SpaceLocationFlags::ORIENTATION_VALID,
            );
            Ok(found.location_flags.contains(whole).then(|| viewpoint(found.pose)))
        };
        let hand = |[palm, aim]: &[Space; 2]| -> Result<_> {
            Ok(pose(palm)?.zip(pose(aim)?).map(|(palm, aim)| Viewpoint { position: palm.position, ..aim }))
        };
        Ok([hand(&self.spaces[0])?, hand(&self.spaces[1])?])
    }

    pub fn vibrate(&self, session: &Session<OpenGL>, pulses: [Pulse; 2]) -> Result<()> {
        self.paths.into_iter().zip(pulses).filter(|(_, pulse)| pulse.strength > 0.0).try_for_each(
            |(hand, pulse)| {
                let duration = Duration::from_nanos((1e9 * pulse.seconds) as i64);
                self.actions.haptic.apply_feedback(
                    session,
                    hand,
                    &HapticVibration::new()
                        .amplitude(pulse.strength)
                        .duration(duration)
                        .frequency(FREQUENCY_UNSPECIFIED),
                )
            },
        )
    }
}
