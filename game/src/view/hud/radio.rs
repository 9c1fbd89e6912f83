//! Radio messages, and word of objectives and checkpoints.

use crate::{
    input::{Action, Bindings, Channel, Family},
    view::{
        canvas::{Picture, Point},
        palette::{CAUTION, DANGER, GOAL, HUD, PANEL, TEXT},
        text::shortened,
    },
};
use boresight_sim::{
    check::LONGEST_MESSAGE,
    frame::{Call, Frame, Happening, State},
    pilot::fill_in,
    world::TICK,
};
use fyrox::core::color::Color;
use fyrox_ui::HorizontalAlignment::Left;

const MOST_SHOWN: usize = 3;
/// A message stays this long, and longer by the time to read it at this many letters a second.
const READING: (f64, f64) = (4.0, 14.0);

struct Message {
    until_s: f64,
    kind: MessageKind,
    speaker: String,
    text: String,
    /// An objective has ended since it was said, so its speaker's next words replace it.
    is_overtaken: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum MessageKind {
    Progress,
    Setback,
    Word,
    /// From the second player. It stays longer, and its braces name no controls.
    Control,
    Reply,
}

impl MessageKind {
    fn color(self) -> Color {
        match self {
            Self::Progress | Self::Reply => HUD,
            Self::Setback => DANGER,
            Self::Word => CAUTION,
            Self::Control => GOAL,
        }
    }
}

#[derive(Default)]
pub struct Radio {
    messages: Vec<Message>,
    /// How each objective stood in the last tick.
    states: Vec<State>,
}

/// The player's own button for an action, or else the axis that does the same.
fn control(action: Action, family: Family, bindings: &Bindings) -> String {
    let button = |family| Some(bindings.buttons_for(action, family).next()?.to_string());
    let axis = || Some(bindings.axis_for(Channel::of(action)?, family)?.axis.to_string());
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
        let mut changes = frame.story.objectives.iter().zip(&self.states);
        if changes.any(|(objective, before)| *before == State::Open && objective.state != State::Open) {
            self.messages.iter_mut().for_each(|message| message.is_overtaken = true);
        }
        let mut say = |kind, speaker: &str, text: &str| {
            let text = shortened(text, LONGEST_MESSAGE);
            // A reminder takes the place of the last.
            self.messages.retain(|old| {
                kind != MessageKind::Word || old.speaker != speaker || (old.text != text && !old.is_overtaken)
            });
            self.messages.push(Message {
                until_s: now
                    + READING.0 * if kind == MessageKind::Control { 2.5 } else { 1.0 }
                    + text.chars().count() as f64 / READING.1,
                kind,
                speaker: speaker.into(),
                text,
                is_overtaken: false,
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
                State::Done => say(MessageKind::Progress, "OBJECTIVE DONE", &objective.title),
                _ if objective.hidden => {}
                State::Failed => say(MessageKind::Setback, "OBJECTIVE FAILED", &objective.title),
                _ => say(MessageKind::Word, "NEW OBJECTIVE", &objective.title),
            }
        }
        for entry in &frame.story.news {
            match entry.kind {
                Happening::Radio => say(MessageKind::Word, &entry.name, &entry.text),
                Happening::Checkpoint => say(MessageKind::Progress, "CHECKPOINT", ""),
                _ => {}
            }
        }
        for call in &frame.calls {
            if let Call::Message { text } = call {
                say(MessageKind::Control, "CONTROL", text);
            }
        }
        // What is said matters more than what the list of objectives shows anyway.
        while self.messages.len() > MOST_SHOWN {
            self.messages.remove(
                self.messages.iter().position(|message| message.kind == MessageKind::Progress).unwrap_or(0),
            );
        }
        self.states = frame.story.objectives.iter().map(|objective| objective.state).collect();
    }

    /// Shows what the pilot has just said, at game time `seconds`.
    pub fn reply(&mut self, text: &str, seconds: f64) {
        self.messages.retain(|message| message.kind != MessageKind::Reply);
        self.messages.push(Message {
            until_s: seconds + READING.0,
            kind: MessageKind::Reply,
            speaker: "YOU".into(),
            text: text.into(),
            is_overtaken: false,
        });
    }

    /// The speaker and the words of each message on show.
    pub fn lines(&self, family: Family, bindings: &Bindings) -> impl Iterator<Item = (&str, String)> {
        self.messages.iter().map(move |message| {
            (
                &*message.speaker,
                if message.kind != MessageKind::Control {
                    with_controls(&message.text, family, bindings)
                } else {
                    message.text.clone()
                },
            )
        })
    }

    /// Down the left, where it hides neither the sight nor the ground ahead. If there is no `room`, the oldest give way.
    pub fn draw(
        &self,
        family: Family,
        bindings: &Bindings,
        (mut corner, room): (Point, Point),
        picture: &mut Picture,
    ) {
        let height = |text: &str| {
            26.0 + if text.is_empty() { 0.0 } else { picture.paragraph_height(room.x - 20.0, 14.0, text) }
        };
        let lines = self.messages.iter().zip(self.lines(family, bindings));
        let mut boxes = Vec::from_iter(lines.map(|(message, (_, text))| (message, height(&text), text)));
        while boxes.len() > 1 && boxes.iter().map(|(_, height, _)| height + 3.0).sum::<f32>() > room.y {
            boxes.remove(
                boxes.iter().position(|(message, ..)| message.kind == MessageKind::Progress).unwrap_or(0),
            );
        }
        for (message, height, text) in boxes {
            picture.paragraph(corner + Point::new(13.0, 22.0), room.x - 20.0, 14.0, TEXT, text);
            picture.fill_box(corner, Point::new(room.x, height), PANEL.with_new_alpha(185));
            picture.fill_box(corner, Point::new(4.0, height), message.kind.color());
            picture.fitted(
                corner + Point::new(13.0, 13.0),
                Left,
                room.x - 20.0,
                12.0,
                message.kind.color(),
                &message.speaker,
            );
            corner.y += height + 3.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::opening_frame;
    use boresight_sim::frame::ObjectiveFrame;

    #[test]
    fn a_hint_gives_way_to_the_next_only_once_an_objective_has_ended() {
        let (mut frame, mut radio) = (opening_frame(1), Radio::default());
        let mut say = |text: &str, state| {
            let entry = format!(r#"(seconds: 0, kind: radio, name: "Instructor", text: "{text}")"#);
            frame.story.news = vec![ron::from_str(&entry).unwrap()];
            let (name, title) = Default::default();
            let (count, left_s, sign) = Default::default();
            frame.story.objectives = vec![ObjectiveFrame {
                name,
                title,
                primary: true,
                hidden: false,
                state,
                count,
                left_s,
                sign,
            }];
            radio.hear(&frame);
            let hints = radio.messages.iter().filter(|message| message.speaker == "Instructor");
            Vec::from_iter(hints.map(|message| message.text.clone()))
        };
        say("Climb", State::Open);
        assert_eq!(say("Gently", State::Open), ["Climb", "Gently"]);
        assert_eq!(say("Dive", State::Done), ["Dive"]);
    }
}
