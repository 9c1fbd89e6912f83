//! What each menu says and offers.

use super::{
    canvas::{Picture, Point},
    menu::{Menu, draw_key_list},
    palette::{CAUTION, DANGER, HUD, PANEL, TEXT},
    session::Session,
};
use crate::{
    scripts::{Fate, Outcome, Verdict},
    stats::{DataFolder, Fault},
};
use fyrox_ui::HorizontalAlignment::Center;
use std::path::PathBuf;

/// How long the briefing and the keys stay on screen at the start.
const INTRODUCTION_S: f64 = 9.0;
const FAULTS_SHOWN: usize = 4;

#[derive(Clone, Debug)]
pub enum Choice {
    Fly(PathBuf),
    Resume,
    Restart,
    MainMenu,
    Quit,
}

fn items<const N: usize>(items: [(&str, Choice); N]) -> Vec<(String, Choice)> {
    items.into_iter().map(|(label, choice)| (label.into(), choice)).collect()
}

pub fn main_menu(data: &DataFolder) -> Menu<Choice> {
    let missions = data
        .list("missions", "rgs")
        .into_iter()
        .map(|(name, path)| (format!("Fly {name}"), Choice::Fly(path)));
    let text = "Air combat, for people who make missions.";
    Menu::new("BORESIGHT", TEXT, text, missions.chain(items([("Quit", Choice::Quit)])).collect())
}

pub fn pause(session: &Session) -> Menu<Choice> {
    let choices = [
        ("Resume", Choice::Resume),
        ("Restart", Choice::Restart),
        ("Missions", Choice::MainMenu),
        ("Quit", Choice::Quit),
    ];
    Menu::new("PAUSED", TEXT, format!("{}\n{}", session.level.title, session.level.briefing), items(choices))
}

pub fn debrief(session: &Session, verdict: Verdict) -> Menu<Choice> {
    let score = session.frame().player().map(|player| player.score).unwrap_or_default();
    let won = verdict.outcome == Outcome::Success;
    let story = match score.fate {
        _ if score.left_area => "You left the mission's area.",
        Fate::Flying => "The sky is yours.",
        _ if won => "You went down, but your side won.",
        Fate::ShotDown => "You were shot down.",
        Fate::Crashed => "You flew into the ground.",
        Fate::Collided => "You collided with another aircraft.",
    };
    let seconds = verdict.seconds.round() as u64;
    let text = format!(
        "{story}\nTime {}:{:02}, kills {}\nRounds: {} of {} hit\nMissiles: {} of {} hit",
        seconds / 60,
        seconds % 60,
        score.kills,
        score.rounds_hit,
        score.rounds_fired,
        score.missiles_hit,
        score.missiles_fired
    );
    let (heading, color) = if won { ("VICTORY", HUD) } else { ("DEFEAT", DANGER) };
    Menu::new(
        heading,
        color,
        text,
        items([("Fly again", Choice::Restart), ("Missions", Choice::MainMenu), ("Quit", Choice::Quit)]),
    )
}

pub fn draw_keys(size: Point, picture: &mut Picture) {
    draw_key_list(Point::new(size.x - 22.0, 22.0), picture);
}

/// The briefing and keys at the start, and who is flying when it is not the player.
pub fn draw_flight_notes(session: &Session, size: Point, picture: &mut Picture) {
    if session.seconds() < INTRODUCTION_S {
        draw_keys(size, picture);
        picture.paragraph(Point::new(36.0, 32.0), 290.0, 20.0, TEXT, &session.level.title);
        let height = picture.paragraph(Point::new(36.0, 64.0), 290.0, 14.0, TEXT, &session.level.briefing);
        picture.fill_box(Point::new(22.0, 22.0), Point::new(318.0, height + 54.0), PANEL.with_new_alpha(170));
    }
    let followed = session.followed();
    let note = match followed.player {
        true if session.devices.autopilot && followed.score.in_the_fight() => {
            "AUTOPILOT   O takes control".into()
        }
        true if followed.score.left_area => "You have left the mission's area".into(),
        true => return,
        false => format!("Watching {}", followed.name),
    };
    picture.text(Point::new(0.5 * size.x, size.y - 36.0), Center, 16.0, CAUTION, note);
}

pub fn draw_faults<'a>(faults: impl Iterator<Item = &'a Fault>, size: Point, picture: &mut Picture) {
    let mut lines: Vec<_> = faults.map(Fault::to_string).collect();
    if lines.is_empty() {
        return;
    }
    let more = lines.drain(FAULTS_SHOWN.min(lines.len())..).count();
    lines.extend((more > 0).then(|| format!("and {more} more: run `boresight check`")));
    let (corner, width) = (Point::new(0.35 * size.x, 310.0), 0.65 * size.x - 22.0);
    let height =
        picture.paragraph(corner + Point::new(18.0, 10.0), width - 32.0, 15.0, TEXT, lines.join("\n"));
    picture.fill_box(corner, Point::new(width, height + 20.0), PANEL.with_new_alpha(240));
    picture.fill_box(corner, Point::new(5.0, height + 20.0), DANGER);
}
