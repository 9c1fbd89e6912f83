//! Radio messages, and word of objectives and checkpoints.

use super::{
    canvas::{Picture, Point},
    notes::shortened,
    palette::{CAUTION, DANGER, HUD, PANEL, TEXT},
};
use crate::{
    headless::LONGEST_MESSAGE,
    input::{Action, Bindings, Channel, Family},
    pilot::fill_in,
    scripts::{Frame, Happening, State},
    world::TICK,
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::Left;

const MOST_SHOWN: usize = 3;
/// A message stays this long, and longer by the time to read it at this many letters a second.
const READING: (f64, f64) = (4.0, 14.0);
const WIDTH: f32 = 600.0;

struct Message {
    until_s: f64,
    color: Color,
    speaker: String,
    text: String,
}

#[derive(Default)]
pub struct Radio {
    messages: Vec<Message>,
    /// How each objective stood in the last tick.
    states: Vec<State>,
}

/// The player's own button for an action, or else the axis that does the same.
fn control(action: Action, family: Family, bindings: &Bindings) -> String {
    let channel = match action {
        Action::Push | Action::Pull => Some(Channel::Pitch),
        Action::RollLeft | Action::RollRight => Some(Channel::Roll),
        Action::YawLeft | Action::YawRight => Some(Channel::Yaw),
        Action::ThrottleUp | Action::ThrottleDown => Some(Channel::Throttle),
        Action::FreeLook => Some(Channel::LookAround),
        _ => None,
    };
    let button = |family| Some(bindings.buttons_for(action, family).next()?.to_string());
    let axis = || Some(bindings.axis_for(channel?, family)?.axis.to_string());
    format!(
        "[{}]",
        button(family)
            .or_else(axis)
            .or_else(|| button(Family::Desk))
            .unwrap_or_else(|| format!("{action}: not bound"))
    )
}

/// `text` with the player's own controls for each `{Action}`.
pub fn with_controls(text: &str, family: Family, bindings: &Bindings) -> String {
    fill_in(text, |name| Some(control(Action::named(name)?, family, bindings)))
}

impl Radio {
    /// A radio that has heard only `frame`.
    pub fn after(frame: &Frame) -> Self {
        let mut radio = Self::default();
        radio.hear(frame);
        radio
    }

    /// Takes in one tick.
    pub fn hear(&mut self, frame: &Frame) {
        let now = frame.tick as f64 * TICK;
        self.messages.retain(|message| message.until_s > now);
        let mut say = |color, speaker: &str, text: &str| {
            let text = shortened(text, LONGEST_MESSAGE);
            self.messages.push(Message {
                until_s: now + READING.0 + text.chars().count() as f64 / READING.1,
                color,
                speaker: speaker.into(),
                text,
            });
        };
        for (objective, _) in frame
            .story
            .objectives
            .iter()
            .zip(&self.states)
            .filter(|(objective, before)| objective.state != **before)
        {
            match objective.state {
                State::Done => say(HUD, "OBJECTIVE DONE", &objective.title),
                _ if objective.hidden => {}
                State::Failed => say(DANGER, "OBJECTIVE FAILED", &objective.title),
                _ => say(CAUTION, "NEW OBJECTIVE", &objective.title),
            }
        }
        for entry in &frame.story.news {
            match entry.kind {
                Happening::Radio => say(CAUTION, &entry.name, &entry.text),
                Happening::Checkpoint => say(HUD, "CHECKPOINT", ""),
                _ => {}
            }
        }
        // What is said matters more than what the list of objectives shows anyway.
        while self.messages.len() > MOST_SHOWN {
            self.messages.remove(self.messages.iter().position(|message| message.color == HUD).unwrap_or(0));
        }
        self.states = frame.story.objectives.iter().map(|objective| objective.state).collect();
    }

    /// The speaker and the words of each message on show.
    pub fn lines(&self, family: Family, bindings: &Bindings) -> impl Iterator<Item = (&str, String)> {
        self.messages
            .iter()
            .map(move |message| (&*message.speaker, with_controls(&message.text, family, bindings)))
    }

    /// At the foot of the screen, with the newest lowest.
    pub fn draw(&self, family: Family, bindings: &Bindings, size: Point, picture: &mut Picture) {
        const SPEAKER: f32 = 140.0;
        let (left, mut bottom) = (0.5 * (size.x - WIDTH), size.y - 56.0);
        for (message, (speaker, text)) in
            Vec::from_iter(self.messages.iter().zip(self.lines(family, bindings))).into_iter().rev()
        {
            let height = picture
                .paragraph_above(
                    Point::new(left + SPEAKER, bottom - 4.0),
                    WIDTH - SPEAKER - 10.0,
                    15.0,
                    TEXT,
                    text,
                )
                .max(20.0)
                + 10.0;
            let corner = Point::new(left, bottom - height);
            picture.fill_box(corner, Point::new(WIDTH, height), PANEL.with_new_alpha(185));
            picture.fill_box(corner, Point::new(4.0, height), message.color);
            picture.fitted(
                corner + Point::new(13.0, 15.0),
                Left,
                SPEAKER - 18.0,
                12.0,
                message.color,
                speaker,
            );
            bottom -= height + 3.0;
        }
    }
}
