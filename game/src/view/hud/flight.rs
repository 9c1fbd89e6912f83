//! The wingmen of the aircraft that is followed, and what they were last told.

use super::{
    Hud, at,
    panels::{STORE, stores},
};
use crate::view::{
    canvas::Picture,
    palette::{BACKING, CAUTION, DANGER, HUD},
};
use boresight_sim::world::LeaderCommand;
use fyrox_ui::HorizontalAlignment::{Left, Right};

const MOST_LISTED: usize = 4;
const LINE: f32 = 17.0;

pub fn draw(hud: &Hud, picture: &mut Picture) {
    let own = hud.own;
    let flight = hud
        .frame
        .aircraft
        .iter()
        .filter(|other| other.id != own.id && other.leader == Some(own.id) && other.score.in_the_fight());
    let wingmen = Vec::from_iter(flight.take(MOST_LISTED));
    if wingmen.is_empty() {
        return;
    }
    let size = at(206.0, 12.0 + LINE * (wingmen.len() + 1) as f32);
    let corner = hud.lens.size - size - at(22.0, 98.0 + STORE * stores(hud).count() as f32);
    let order = match own.controls.command {
        None => "YOUR FLIGHT".into(),
        Some(LeaderCommand::FormUp) => "FORM UP".into(),
        Some(LeaderCommand::Attack(target)) => format!("ATTACK {}", hud.frame.aircraft[target.0].name),
        Some(LeaderCommand::Cover) => "COVER ME".into(),
        Some(LeaderCommand::Engage) => "ENGAGE FREELY".into(),
    };
    picture.fill_box(corner, size, BACKING);
    picture.fitted(corner + at(12.0, 14.0), Left, 182.0, 13.0, CAUTION, &order);
    for (row, wingman) in wingmen.into_iter().enumerate() {
        let (y, color) = (14.0 + LINE * (row + 1) as f32, if wingman.health < 0.5 { DANGER } else { HUD });
        let doing =
            hud.frame.target_of(wingman).map_or("with you".into(), |target| format!("on {}", target.name));
        picture.fitted(corner + at(12.0, y), Left, 86.0, 13.0, color, &wingman.name);
        picture.fitted(corner + at(194.0, y), Right, 92.0, 13.0, color, &doing);
    }
}
