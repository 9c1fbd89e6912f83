//! What a console is told once about a mission.

use super::protocol::{message, place, tenths};
use boresight_sim::{
    pilot::worded,
    simulate::Level,
    story::System,
    world::{
        geometry::{Vec3, heading_deg},
        relief_url,
    },
};
use serde_json::{Value, json};
use strum::VariantArray;

const MAP_PIXELS: u32 = 384;

pub fn briefing(level: &Level) -> String {
    let ground = &level.ground;
    let far = ground.origin + ground.size_m();
    let runways = ground.runway_ends().map(|strip| json!({
        "number": strip.number(), "heading_deg": tenths(heading_deg(strip.direction)), "elevation_m": strip.threshold.y.round(),
        "threshold": place(strip.threshold), "end": place(strip.point(strip.length_m, 0.0)),
    }));
    let checklists =
        System::VARIANTS.iter().map(|system| json!({"system": system, "steps": system.checklist()}));
    message(
        "mission",
        json!({
            "title": level.title,
            "briefing": worded(&level.briefing),
            "map": {
                "image": relief_url(&level.climate, ground, MAP_PIXELS),
                "north_west": place(Vec3::new(far.x, 0.0, far.y)),
                "size_m": [ground.size_m().x, ground.size_m().y],
            },
            "boundary": {"centre": place(level.boundary.centre), "radius_m": level.boundary.radius_m},
            "runways": Value::from_iter(runways),
            "checklists": Value::from_iter(checklists),
        }),
    )
}
