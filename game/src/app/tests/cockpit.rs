//! The mouse in the cockpit, replies, and a second campaign.

use super::{SCREEN, at_the_menu, click, frame, in_the_duel, run, tap};
use crate::{
    app::{Coop, Game, menus::Screen},
    control::Console,
    input::Signal,
    testing::Scratch,
    view::canvas::Point,
};
use boresight_sim::{stats::WeaponKind, world::geometry::Vec3};

/// Where switch A is in the usual cockpits.
pub const SWITCH_A: Vec3 = Vec3::new(-0.385, -0.35, 0.62);

fn on_screen(game: &Game, in_seat: Vec3) -> Point {
    let session = game.session.as_ref().unwrap();
    let own = session.followed();
    session
        .lens(SCREEN)
        .visible(own.state.point(session.world.models.fittings(own.id).cockpit + in_seat))
        .unwrap()
}

#[test]
fn the_mouse_throws_a_switch_and_meanwhile_neither_fires_nor_steers() {
    let mut game = in_the_duel();
    tap(&mut game, "Key(KeyH)");
    run(&mut game, 1.0);
    game.hear(Signal::Mouse(300.0, 0.0));
    game.point_at(on_screen(&game, SWITCH_A), SCREEN);

    tap(&mut game, "Mouse(Left)");

    assert_eq!(frame(&game).mission_control.switches, [true, false, false, false]);
    assert!(game.surroundings().devices.aim().is_none() && !game.holds_pointer());
    assert_eq!(frame(&game).player().unwrap().score.shots[WeaponKind::Gun].fired, 0);
    tap(&mut game, "Key(KeyH) Mouse(Left)");
    assert!(game.holds_pointer() && frame(&game).player().unwrap().score.shots[WeaponKind::Gun].fired > 0);
}

#[test]
fn a_reply_shows_on_the_radio_only_when_there_is_a_console_to_hear_it() {
    let mut game = in_the_duel();
    let said = |game: &mut Game| {
        tap(game, "Key(KeyN)");
        let surroundings = game.surroundings();
        surroundings
            .session
            .unwrap()
            .radio
            .lines(surroundings.family, &surroundings.bindings)
            .any(|(_, words)| words == "Roger.")
    };
    assert!(!said(&mut game));
    game.coop = Coop::with(Console::open(([127, 0, 0, 1], 0).into()).unwrap(), false);
    assert!(said(&mut game));
}

#[test]
fn another_campaign_has_its_own_page_and_its_own_next_mission() {
    let scratch = Scratch::new();
    let text = r#"(version: 1, title: "Gliding", missions: ["shuttle-final", "circuit"])"#;
    boresight_sim::files::write_atomically(&scratch.data.path().join("campaigns/mine.ron"), text.as_bytes())
        .unwrap();
    let mut game = at_the_menu(scratch.data.clone());
    let labels = |game: &Game| {
        Vec::from_iter(game.menus.page(&game.surroundings()).rows.into_iter().map(|row| row.label))
    };

    click(&mut game, "Missions");
    assert!(!labels(&game).iter().any(|label| label.contains("Final")));
    click(&mut game, "Gliding...");

    assert!(
        game.menus.screen() == Some(Screen::Campaign(0))
            && labels(&game).len() == 3
            && labels(&game)[0].contains("Final")
    );
    let first = crate::app::FlightRequest {
        mission: scratch.data.mission("shuttle-final".as_ref()).unwrap(),
        setup: Default::default(),
        seed: None,
    };
    assert!(game.campaign.after(&first).unwrap().mission.ends_with("circuit.rgs"));
}
