//! Words over a flight or a menu: the briefing, the controls, who is flying, and what is wrong.

use super::{session::Session, surroundings::Surroundings};
use crate::{
    input::{Bindings, Channel, Family, Signal},
    view::{
        camera::OutsideCamera,
        canvas::{Picture, Point},
        hud::radio_room,
        palette::{CAUTION, DANGER, PANEL, TEXT, TEXT_FAINT},
        text::shortened,
    },
};
use boresight_sim::{
    frame::Frame,
    pilot::Action::{self, *},
    stats::WeaponKind,
};
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

/// How long the briefing and the controls stay on screen at the start.
const INTRODUCTION_S: f64 = 9.0;
/// The room for the weapons and the flight.
const LEAST_LINE: f32 = 15.0;
const UNDER_A_BRIEF_LIST: f32 = 350.0;
const FAULTS_SHOWN: usize = 4;

/// What the list of controls shows.
const CONTROLS: [(&str, &[Action]); 39] = [
    ("Gun", &[Gun]),
    ("Chosen weapon", &[Missile]),
    ("Next weapon", &[NextWeapon]),
    ("Bomb", &[Bomb]),
    ("Flare or chaff", &[Flare]),
    ("Map", &[Map]),
    ("Throttle", &[ThrottleUp, ThrottleDown]),
    ("Airbrake", &[Airbrake]),
    ("Next target", &[NextTarget]),
    ("Push, pull", &[Push, Pull]),
    ("Roll", &[RollLeft, RollRight]),
    ("Rudder", &[YawLeft, YawRight]),
    ("Gear", &[Gear]),
    ("Flaps up, down", &[FlapsUp, FlapsDown]),
    ("Drag chute", &[Chute]),
    ("Wings level, speed, course", &[Stabiliser, AutoThrottle, HoldCourse]),
    ("Otto", &[Otto]),
    ("Ask for a heading", &[AskLeft, AskRight]),
    ("Ask for a height", &[AskLower, AskHigher]),
    ("Ask for a speed", &[AskSlower, AskFaster]),
    ("Engine off, on", &[EngineOff]),
    ("Take control's offer", &[Accept]),
    ("Roger, unable", &[Roger, Unable]),
    ("Say again, runway in sight", &[SayAgain, RunwayInSight]),
    ("Switches A to D", &Action::SWITCHES),
    ("Speed up time", &[SpeedUpTime]),
    ("Cockpit", &[CockpitView]),
    ("Mouse on the switches", &[UseSwitches]),
    ("Recentre", &[Recentre]),
    ("Padlock", &[Padlock]),
    ("Weapon view, fly-by", &[WeaponView, FlyBy]),
    ("Look around", &[FreeLook]),
    ("Flight: form up", &[FormUp]),
    ("Flight: attack my target", &[AttackMyTarget]),
    ("Flight: cover me", &[CoverMe]),
    ("Flight: engage freely", &[EngageFreely]),
    ("Hand over to the AI", &[Autopilot]),
    ("Restart", &[Restart]),
    ("Pause", &[Pause]),
];

/// The first button of each action, where it has one.
fn buttons(actions: &[Action], family: Family, bindings: &Bindings) -> String {
    Vec::from_iter(
        actions.iter().filter_map(|action| Some(bindings.buttons_for(*action, family).next()?.to_string())),
    )
    .join(", ")
}

/// The controls of the device that the player last used, in the top right corner. A brief list leaves
/// out those for landing while there are stores to use, which need the room.
pub fn draw_controls(surroundings: &Surroundings, is_brief: bool, size: Point, picture: &mut Picture) {
    const LINE: f32 = 19.0;
    let (family, bindings) = (surroundings.family, &surroundings.bindings);
    let frame = surroundings.session.map(Session::frame);
    let is_out_to_fight = frame
        .and_then(Frame::player)
        .is_some_and(|own| !own.looks.stores.is_empty() && own.state.systems.gear == 0.0);
    let has_runway = surroundings.session.is_some_and(|session| !session.level.ground.runways.is_empty())
        && !(is_brief && is_out_to_fight);
    let is_of_use = |action: Action| {
        frame.and_then(|frame| Some((frame, frame.player()?))).is_none_or(|(frame, own)| match action {
            Stabiliser | AskLeft | AskLower | AskSlower | EngineOff | Chute | UseSwitches | Restart
                if is_brief && !own.looks.stores.is_empty() =>
            {
                false
            }
            Missile => !own.looks.stores.is_empty(),
            NextWeapon => own.looks.stores.len() > 1,
            Bomb => own.instruments.left[WeaponKind::Bomb].is_some(),
            Gun => own.instruments.left[WeaponKind::Gun].is_some(),
            NextTarget => frame.aircraft.len() > 1,
            Padlock => frame.aircraft.len() > 1 && !surroundings.wants_headset,
            Gear | Stabiliser | Otto | AskLeft | AskLower | AskSlower | SpeedUpTime => has_runway,
            EngineOff => has_runway && !own.instruments.is_glider,
            Accept | Roger | SayAgain | SwitchA => surroundings.coop.console.is_some(),
            Recentre => surroundings.wants_headset,
            UseSwitches | FreeLook | WeaponView => !surroundings.wants_headset,
            FlapsUp => has_runway && own.instruments.flap_notches > 0,
            Chute => has_runway && own.instruments.has_chute,
            Flare => {
                own.instruments.left[WeaponKind::Flare].or(own.instruments.left[WeaponKind::Chaff]).is_some()
            }
            FormUp | AttackMyTarget | CoverMe | EngageFreely => frame.leads(own.id),
            _ => true,
        })
    };
    let bound = CONTROLS.into_iter().filter(|(_, actions)| is_of_use(actions[0])).map(|(name, actions)| {
        let is_glider = frame.and_then(Frame::player).is_some_and(|own| own.instruments.is_glider);
        let name = if is_glider && name == "Throttle" {
            "Airbrake in, out"
        } else if has_runway && name == "Airbrake" {
            "Airbrake, wheel brakes"
        } else {
            name
        };
        let axis = Channel::of(actions[0]).and_then(|channel| bindings.axis_for(channel, family));
        (name, axis.map_or_else(|| buttons(actions, family, bindings), |binding| binding.axis.to_string()))
    });
    let mouse = match family {
        Family::Desk => Some(("Point where to fly", "Mouse".into())),
        Family::Hands => Some(("Hold the stick or a lever", "Grip".into())),
        _ => None,
    };
    let mut rows = Vec::from_iter(mouse.into_iter().chain(bound).filter(|(_, control)| !control.is_empty()));
    let room = size.y - if is_brief { UNDER_A_BRIEF_LIST } else { 64.0 };
    // The last is Pause, which lists the rest.
    while is_brief && rows.len() > 2 && rows.len() as f32 * LEAST_LINE > room - 20.0 {
        rows.remove(rows.len() - 2);
    }
    let line = LINE.min((room - 20.0) / rows.len() as f32).max(LEAST_LINE);
    let (corner, panel) =
        (Point::new(size.x - 292.0, 22.0), Point::new(270.0, line * rows.len() as f32 + 20.0));
    picture.cover(corner, panel, PANEL.with_new_alpha(170));
    for (row, (name, control)) in rows.into_iter().enumerate() {
        let y = 20.0 + line * row as f32;
        picture.text(corner + Point::new(14.0, y), Left, 13.0, TEXT_FAINT, name);
        picture.fitted(corner + Point::new(panel.x - 14.0, y), Right, 170.0, 13.0, TEXT, &control);
    }
}

pub fn is_introducing(session: &Session) -> bool {
    session.seconds() < INTRODUCTION_S
        && session.frame().aircraft.iter().all(|aircraft| !aircraft.score.is_lost())
}

/// A lesson names each control as it comes to it.
pub fn lists_controls(session: &Session, surroundings: &Surroundings) -> bool {
    is_introducing(session)
        && !session.shows_map
        && surroundings.after_lesson.is_none()
        && session.replay_controls.is_none()
}

/// The briefing and controls at the start, and who is flying when it is not the player.
pub fn draw_flight_notes(session: &Session, surroundings: &Surroundings, size: Point, picture: &mut Picture) {
    let room = radio_room(session.frame(), size);
    if let Some(replay_controls) = &session.replay_controls {
        let views = "{Next Target} next aircraft    {Cockpit View} cockpit    {Padlock} padlock    {Weapon View} weapon    {Fly By} fly-by";
        replay_controls.draw(&session.followed().name, &surroundings.worded(views), size, picture);
        return session.radio.draw(surroundings.family, &surroundings.options.bindings, room, picture);
    }
    if lists_controls(session, surroundings) {
        draw_controls(surroundings, true, size, picture);
    }
    // A mission with objectives lists them there.
    if is_introducing(session) && session.frame().story.objectives.is_empty() {
        picture.fitted(Point::new(36.0, 44.0), Left, 290.0, 20.0, TEXT, &session.level.title);
        let height = picture.paragraph(
            Point::new(36.0, 64.0),
            290.0,
            14.0,
            TEXT,
            shortened(&surroundings.briefing(), 300),
        );
        picture.fill_box(Point::new(22.0, 22.0), Point::new(318.0, height + 54.0), PANEL.with_new_alpha(170));
    }
    session.radio.draw(surroundings.family, &surroundings.options.bindings, room, picture);
    let followed = session.followed();
    let hint =
        |action, does: &str| match buttons(&[action], surroundings.family, &surroundings.options.bindings) {
            button if button.is_empty() => button,
            button => format!("   {button} {does}"),
        };
    let note = match followed.player {
        true if followed.score.left_area => "You have left the mission's area".into(),
        true if !followed.score.in_the_fight() => return,
        true if surroundings.is_on_switches => {
            format!("Click or drag a control{}", hint(UseSwitches, "looks ahead"))
        }
        true if let Some(camera) = session.camera.outside => match camera {
            OutsideCamera::FlyBy { .. } => format!("FLY-BY{}", hint(FlyBy, "goes back")),
            _ if session.is_away() => format!("WEAPON VIEW{}", hint(WeaponView, "goes back")),
            _ => "WEAPON VIEW at your next launch".into(),
        },
        true if session.time_rate > 1 => format!(
            "TIME × {}{}",
            session.time_rate,
            if surroundings.devices.autopilot { "   THE AI FLIES" } else { "" }
        ),
        true if surroundings.devices.autopilot => {
            format!("THE AI FLIES: no win counts{}", hint(Autopilot, "takes control"))
        }
        true if session.camera.padlock => format!("PADLOCK{}", hint(Padlock, "looks ahead")),
        true => return,
        false => format!("Watching {}{}", followed.name, hint(NextTarget, "follows the next")),
    };
    // In a cockpit it keeps clear of the instruments.
    let y = if session.is_inside() && !surroundings.is_on_switches { 62.0 } else { size.y - 36.0 };
    picture.text(Point::new(0.5 * size.x, y), Center, 16.0, CAUTION, note);
}

/// The top of mission control's link, where it covers no instrument.
pub fn place_for_link(session: &Session, size: Point) -> Point {
    match session.is_inside() {
        false => Point::new(366.0, size.y - 240.0),
        // Beside the list of controls.
        true if is_introducing(session) => Point::new(size.x - 386.0, 34.0),
        true => Point::new(size.x - 110.0, 180.0),
    }
}

pub fn device_notice(signal: &Signal) -> Option<String> {
    match signal {
        Signal::Plugged(Family::Joystick, name) => {
            Some(format!("{name} is connected. Bind it under Options"))
        }
        Signal::Plugged(_, name) => Some(format!("{name} is connected")),
        Signal::Unplugged(name) => Some(format!("{name} was unplugged")),
        _ => None,
    }
}

pub fn draw_notice(words: &str, size: Point, picture: &mut Picture) {
    picture.fitted(Point::new(size.x - 22.0, size.y - 236.0), Right, 520.0, 16.0, CAUTION, words);
}

pub fn draw_faults(mut lines: Vec<String>, size: Point, picture: &mut Picture) {
    if lines.is_empty() {
        return;
    }
    let more = lines.drain(FAULTS_SHOWN.min(lines.len())..).count();
    lines.extend((more > 0).then(|| format!("and {more} more: run `boresight check`")));
    let (corner, width) = (Point::new(size.x - 542.0, 470.0), 520.0);
    let height =
        picture.paragraph(corner + Point::new(18.0, 10.0), width - 32.0, 14.0, TEXT, lines.join("\n"));
    picture.fill_box(corner, Point::new(width, height + 20.0), PANEL.with_new_alpha(240));
    picture.fill_box(corner, Point::new(5.0, height + 20.0), DANGER);
}
