//! Choosing a loadout and a weapon, and seeing both again in a replay.

use super::*;
use crate::recording::{Recorder, Replay};

fn labels(game: &Game) -> Vec<&str> {
    frame(game).player().unwrap().looks.stores.iter().map(|store| &*store.label).collect()
}

#[test]
fn the_loadout_from_the_briefing_is_flown_kept_on_a_restart_and_recorded() {
    let scratch = Scratch::for_combat();
    let mut game = at_the_menu(scratch.data.clone());
    ["Instant Action", "Your Aircraft", "Start"].into_iter().for_each(|label| click(&mut game, label));
    assert_eq!((&*frame(&game).player().unwrap().aircraft, labels(&game)), ("jet", vec!["heatseeker"]));
    tap(&mut game, "Key(ArrowDown) Key(ArrowLeft) Key(ArrowLeft)");
    assert_eq!(labels(&game), ["anti-radar", "rockets", "heatseeker"]);

    click(&mut game, "Fly");
    tap(&mut game, "Key(Backspace) Key(KeyM) Key(Backquote) Key(Backquote) Key(KeyF)");
    let (session, path) = (game.session.as_ref().unwrap(), scratch.data.path().join("flight.replay"));
    let flown = session.frame();
    assert_eq!(flown.player().unwrap().instruments.stores, [2, 23, 2]);

    drop(Recorder::begin(&path, &session.level, flown).unwrap());
    let played = Replay::read(&path).unwrap().frame(0, &session.level.ground);
    assert_eq!(
        (&played.aircraft[0].looks, &*played.aircraft[0].instruments.stores),
        (&flown.aircraft[0].looks, &[2, 23, 2][..])
    );
    assert!(played.shots.iter().any(|shot| shot.weapon == WeaponKind::Rocket && shot.store == Some(1)));
}
