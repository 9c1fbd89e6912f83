//! What a console may send, and its limits. `docs/mission-control.md` describes the messages.

use boresight_sim::{frame::Call, pilot::Cue, world::geometry::Vec3};
use serde_json::{Value, json};

pub const VERSION: u32 = 1;
pub const MOST_BYTES: usize = 2048;
const MOST_LETTERS: usize = 120;
/// Messages from one console: at once, and then each second.
pub const RATE: (f64, f64) = (20.0, 10.0);

/// How many there are of what a call can name by number.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub runways: usize,
    pub contacts: usize,
}

/// The call in `text`, or why it is refused.
pub fn read_call(text: &str, counts: Counts) -> Result<Call, String> {
    let mut message: serde_json::Map<_, _> =
        serde_json::from_str(text).map_err(|error| format!("that is not a JSON object: {error}"))?;
    if let Some(version) = message.remove("version").filter(|version| *version != VERSION) {
        return Err(format!("the message has version {version}, and this game speaks version {VERSION}"));
    }
    let call = serde_json::from_value(message.into()).map_err(|error| error.to_string())?;
    let among = |what: &str, index: usize, count: usize| {
        (index >= count).then(|| format!("there is no {what} {index}"))
    };
    let objection = match &call {
        Call::Ready {} => None,
        Call::Cue(cue) | Call::Otto(cue) => out_of_range(cue),
        Call::Message { text } if text.contains(char::is_control) => {
            Some("a message is one line of plain text".into())
        }
        Call::Message { text } => (text.trim().is_empty() || text.chars().count() > MOST_LETTERS)
            .then(|| format!("a message has from 1 to {MOST_LETTERS} letters")),
        Call::Runway { index } => among("runway", *index, counts.runways),
        Call::Mark { contact } => contact.and_then(|contact| among("contact", contact, counts.contacts)),
        Call::Checklist { system, step } => among("step", *step, system.checklist().len()),
    };
    objection.map_or(Ok(call), Err)
}

fn out_of_range(cue: &Cue) -> Option<String> {
    [
        ("heading_deg", cue.heading_deg, 0.0..=360.0),
        ("altitude_m", cue.altitude_m, 0.0..=100_000.0),
        ("slope_deg", cue.slope_deg, -40.0..=10.0),
        ("speed_mps", cue.speed_mps, 0.0..=1000.0),
    ]
    .into_iter()
    .find(|(_, value, range)| value.is_some_and(|value| !range.contains(&value)))
    .map(|(name, _, range)| format!("`{name}` must be from {} to {}", range.start(), range.end()))
}

/// A message to a console: `body`, with its type and the version.
pub fn message(kind: &str, mut body: Value) -> String {
    (body["type"], body["version"]) = (kind.into(), VERSION.into());
    body.to_string()
}

pub fn tenths(value: f64) -> f64 {
    (10.0 * value).round() / 10.0
}

/// Metres east and north.
pub fn place(position: Vec3) -> Value {
    json!([(-position.x).round(), position.z.round()])
}
