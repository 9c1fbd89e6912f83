//! The whole game, played through signals with no window.

mod campaigns;
mod cockpit;
mod generated;
mod headset;
mod loadouts;

use super::{
    flight_request::FlightRequest,
    game::Game,
    menus::{MenuCommand, Screen},
};
use crate::{
    input::{Family, Signal},
    options::{OptionsFile, Progress, Units},
    testing::{Scratch, frozen},
    view::canvas::{Picture, Point},
};
use boresight_sim::{
    files::DataFolder,
    frame::Frame,
    pilot::Action,
    scene::{new_engine, route_engine_log},
    simulate::{HeadStart, Setup},
    stats::WeaponKind,
};

const SCREEN: Point = Point::new(1280.0, 720.0);

fn at_the_menu(data: DataFolder) -> Game {
    route_engine_log();
    let engine = new_engine(&data, Default::default()).unwrap();
    Game::new(data, Default::default(), engine, OptionsFile::open(None), Progress::open(None)).unwrap()
}

fn run(game: &mut Game, seconds: f64) {
    (0..(seconds * 5.0).round() as u32).for_each(|_| game.update(0.2));
    game.draw(SCREEN, &mut Picture::new(1.0));
}

/// Presses and releases each of some buttons, written as RON.
fn tap(game: &mut Game, buttons: &str) {
    for button in buttons.split_whitespace() {
        for signal in ["Press", "Release"] {
            game.hear(ron::from_str(&format!("{signal}({button})")).unwrap());
        }
        run(game, 0.2);
    }
}

/// Clicks on the row with this label.
fn click(game: &mut Game, label: &str) {
    let page = game.menus.page(&game.surroundings());
    let under = |place: &Point| {
        page.row_at(Default::default(), *place).is_some_and(|(row, _)| {
            page.rows[row].label.trim_start_matches(|letter: char| !letter.is_alphabetic()) == label
        })
    };
    game.point_at((0..720u16).map(|y| Point::new(100.0, y.into())).find(under).expect(label), SCREEN);
    tap(game, "Mouse(Left)");
}

fn frame(game: &Game) -> &Frame {
    game.session.as_ref().unwrap().frame()
}

fn in_the_duel() -> Game {
    let mut game = at_the_menu(frozen());
    ["Missions", "Duel", "Fly"].into_iter().for_each(|label| click(&mut game, label));
    game
}

#[test]
fn accepting_leads_into_a_mission_and_going_back_leads_out_on_keys_and_on_a_gamepad() {
    for [accept, back, pause] in
        [["Key(Enter)", "Key(Escape)", "Key(Escape)"], ["Pad(South)", "Pad(East)", "Pad(Start)"]]
    {
        let mut game = at_the_menu(frozen());
        let screens = [accept, accept, back, back, back, accept, accept, accept, pause, back].map(|button| {
            tap(&mut game, button);
            game.menus.screen()
        });
        let [main, list, briefing] = [Screen::Main, Screen::Missions, Screen::Briefing].map(Some);
        assert_eq!(
            screens,
            [list, briefing, list, main, main, list, briefing, None, Some(Screen::Pause), None]
        );
        let own = frame(&game).player().unwrap().score;
        assert!(
            own.seconds_flown < 1.0
                && own.shots[WeaponKind::Gun].fired + own.shots[WeaponKind::Missile].fired == 0
        );
    }
}

#[test]
fn instant_action_flies_what_was_chosen() {
    let mut game = at_the_menu(frozen());
    ["Instant Action", "Your Aircraft", "Enemies", "Start", "Fly"]
        .into_iter()
        .for_each(|label| click(&mut game, label));
    let flying = Vec::from_iter(frame(&game).aircraft.iter().map(|aircraft| &*aircraft.aircraft));
    assert_eq!(flying, ["warbird", "warbird", "fighter", "fighter", "fighter"]);
}

#[test]
fn instant_action_gives_each_enemy_aircraft_a_pilot_that_fights_in_it() {
    let mut game = at_the_menu(frozen());
    click(&mut game, "Instant Action");
    let pilots = [(); 4].map(|()| {
        click(&mut game, "Enemy Aircraft");
        game.menus
            .page(&game.surroundings())
            .rows
            .into_iter()
            .find(|row| row.label == "Enemy Pilot")
            .unwrap()
            .value
    });
    assert_eq!(pilots, ["rookie", "rookie", "swarmer", "rookie"]);
}

#[test]
fn losing_the_focus_or_a_device_pauses_and_lets_go_of_the_trigger() {
    let mut game = in_the_duel();
    for loss in [Signal::Unfocused, Signal::Unplugged("Pad".into())] {
        game.hear(ron::from_str("Press(Pad(South))").unwrap());
        run(&mut game, 0.4);
        let tick = frame(&game).tick;
        game.hear(loss);
        run(&mut game, 1.0);
        assert!(
            game.menus.screen() == Some(Screen::Pause)
                && frame(&game).tick == tick
                && frame(&game).aircraft[0].controls.triggers[WeaponKind::Gun]
        );
        tap(&mut game, "Key(Enter)");
        assert!(frame(&game).tick > tick && !frame(&game).aircraft[0].controls.triggers[WeaponKind::Gun]);
    }
}

#[test]
fn options_and_bindings_changed_in_the_pause_menu_hold_in_flight() {
    let mut game = in_the_duel();
    tap(&mut game, "Key(Escape)");
    ["Options", "Units", "Keyboard and Mouse", "Gun"].into_iter().for_each(|label| click(&mut game, label));
    tap(&mut game, "Key(KeyG)");
    assert_eq!(
        (game.menus.screen(), game.options.get().units),
        (Some(Screen::Controls(Family::Desk)), Units::Aviation)
    );
    tap(&mut game, "Key(Escape) Key(Escape) Key(Escape) Key(Space) Key(KeyG)");
    assert_eq!(frame(&game).aircraft[0].score.shots[WeaponKind::Gun].fired, 1);
}

#[test]
fn a_binding_does_not_take_enter_from_the_menus() {
    let mut game = in_the_duel();
    game.options.change(|options| {
        options.bindings.bind_button(Action::Restart, ron::from_str("Key(Enter)").unwrap())
    });
    tap(&mut game, "Key(Escape) Key(ArrowDown) Key(ArrowDown) Key(Enter)");
    assert_eq!(game.menus.screen(), Some(Screen::Options));
}

#[test]
fn a_crash_ends_in_the_debrief_and_restarts_leave_one_scene() {
    let mut game = in_the_duel();
    game.hear(Signal::Mouse(0.0, 700.0));
    run(&mut game, 30.0);
    let page = game.menus.page(&game.surroundings());
    assert!(page.heading == "DEFEAT" && page.text.starts_with("You crashed"), "{page:?}");
    tap(&mut game, "Key(Enter) Key(Backspace) Key(Backspace)");
    assert!(game.is_flying() && frame(&game).tick < 20);
    assert_eq!(game.engine.scenes.iter().count(), 1);
}

#[test]
fn a_broken_mission_is_listed_and_does_not_start() {
    let scratch = Scratch::new();
    std::fs::write(scratch.data.path().join("missions/a torn one.rgs"), "torn").unwrap();
    let mut game = at_the_menu(scratch.data.clone());
    ["Missions", "a torn one"].into_iter().for_each(|label| click(&mut game, label));
    let rows = game.menus.page(&game.surroundings()).rows;
    assert!(rows.iter().any(|row| row.label == "a torn one" && row.value == "broken"));
}

fn fly_training(head_start: HeadStart) -> Game {
    let mut game = at_the_menu(frozen());
    let request = FlightRequest {
        mission: frozen().mission("training".as_ref()).unwrap(),
        setup: Setup { head_start, ..Setup::default() },
        seed: Some(1),
    };
    game.obey(MenuCommand::Fly(request.into())).unwrap();
    game
}

#[test]
fn near_the_ground_time_speeds_up_only_while_otto_flies_and_a_refusal_says_so() {
    let mut game = at_the_menu(frozen());
    let mission = frozen().mission("circuit".as_ref()).unwrap();
    game.obey(MenuCommand::Fly(FlightRequest { mission, setup: Setup::default(), seed: Some(1) }.into()))
        .unwrap();
    let rates = ["Key(KeyZ)", "Key(Digit8) Key(KeyZ)"].map(|keys| {
        tap(&mut game, keys);
        game.session.as_ref().unwrap().time_rate
    });
    assert!(rates == [1, 2] && game.notice.as_ref().unwrap().0.contains("Otto"), "{rates:?}");
}

#[test]
fn a_lesson_shows_the_players_own_binding() {
    let mut game = fly_training(HeadStart::default());
    game.options
        .change(|options| options.bindings.bind_button(Action::Pull, ron::from_str("Key(KeyK)").unwrap()));
    run(&mut game, 1.0);
    let lines = Vec::from_iter(
        game.session.as_ref().unwrap().radio.lines(Family::Desk, &game.options.get().bindings),
    );
    assert!(lines[0].1.contains("pull with [K]"), "{lines:?}");
}

#[test]
fn a_player_who_crashes_retries_from_the_checkpoint() {
    let mut game = fly_training(HeadStart { place: None, triggers: vec!["Missile lesson".into()] });
    run(&mut game, 4.0);
    game.hear(Signal::Mouse(0.0, 700.0));
    run(&mut game, 30.0);
    click(&mut game, "Retry from Checkpoint");
    assert!(
        game.is_flying()
            && (180..200).contains(&frame(&game).tick)
            && frame(&game).player().unwrap().score.in_the_fight()
    );
}

#[test]
fn a_win_is_remembered_and_leads_to_the_next_mission_unless_the_autopilot_flew() {
    let scratch = Scratch::new();
    // With the enemy outside the boundary, it is won by waiting.
    scratch.edit("missions/duel.rgs", "150; 2387; 4000", "150; 2387; 90000");
    for (keys, is_remembered) in [("Key(KeyO)", false), ("", true)] {
        let mut game = at_the_menu(scratch.data.clone());
        ["Missions", "Duel", "Fly"].into_iter().for_each(|label| click(&mut game, label));
        tap(&mut game, keys);
        run(&mut game, 26.0);
        assert_eq!(
            game.campaign.progress.of("duel").map(|record| record.best_seconds),
            is_remembered.then_some(20.0)
        );
        assert_eq!(game.menus.page(&game.surroundings()).text.contains("not recorded"), !is_remembered);
        click(&mut game, "Next Mission");
        assert_eq!(
            (game.menus.screen(), &*game.session.as_ref().unwrap().level.title),
            (Some(Screen::Briefing), "Canyon")
        );
        tap(&mut game, "Key(Escape)");
        let rows = game.menus.page(&game.surroundings()).rows;
        assert_eq!(rows.iter().any(|row| row.value == "won 0:20"), is_remembered);
    }
}

#[test]
fn a_mission_waits_for_the_controller_whose_offer_the_pilot_takes_with_one_key() {
    use crate::control::tests::{Client, open};
    use serde_json::json;
    let (mut game, console) = (at_the_menu(frozen()), open());
    let mut client = Client::join(&console);
    game.coop = super::coop::Coop::with(console, true);
    let request = FlightRequest {
        mission: frozen().mission("shuttle-approach".as_ref()).unwrap(),
        setup: Setup::default(),
        seed: Some(1),
    };
    game.obey(MenuCommand::Fly(request.into())).unwrap();
    run(&mut game, 2.0);
    assert_eq!((game.menus.screen(), frame(&game).tick), (Some(Screen::Waiting), 1));
    client.send([
        json!({"type": "ready"}),
        json!({"type": "otto", "heading_deg": 200, "slope_deg": -14}),
        json!({"type": "message", "text": "{Gun}"}),
    ]);
    run(&mut game, 1.0);
    let heard = Vec::from_iter(
        game.session.as_ref().unwrap().radio.lines(Family::Desk, &game.options.get().bindings),
    );
    assert!(
        heard.contains(&("CONTROL", "{Gun}".into())) && frame(&game).mission_control.uplink.unguided,
        "{heard:?}"
    );
    tap(&mut game, "Key(KeyY)");
    run(&mut game, 40.0);
    let heading_deg =
        boresight_sim::world::geometry::heading_deg(frame(&game).player().unwrap().state.velocity);
    assert!(
        (heading_deg - 200.0).abs() < 2.0 && frame(&game).mission_control.uplink.offer.is_none(),
        "{heading_deg}"
    );
}

#[test]
fn the_debrief_plays_the_flight_back_with_pause_seek_speed_and_any_aircraft() {
    let (mut game, folder) = (at_the_menu(frozen()), tempfile::tempdir().unwrap());
    game.recordings = super::recordings::Recordings::new(
        Some(crate::recording::ReplayFolder { folder: folder.path().into(), most_bytes: 1 << 30 }),
        None,
    );
    ["Missions", "Duel", "Fly"].into_iter().for_each(|label| click(&mut game, label));
    game.hear(Signal::Mouse(0.0, 700.0));
    run(&mut game, 30.0);
    let crashed_at = frame(&game).player().unwrap().state.position;
    click(&mut game, "Watch the Replay");
    let seconds =
        ["Key(Space)", "Key(ArrowRight)", "Key(ArrowUp)", "Key(Space)", "Key(Space)", "Key(Digit0)"].map(
            |key| {
                tap(&mut game, key);
                (frame(&game).tick as f64 / 6.0).round() / 10.0
            },
        );
    assert_eq!(seconds, [0.2, 5.2, 5.2, 5.6, 5.6, 0.0]);
    let last = game.session.as_ref().unwrap().replay_controls.as_ref().unwrap().replay.last_tick();
    // Above the bar, on its middle, and at its start.
    let ticks = [(640.0, 300.0), (640.0, 654.0), (370.0, 654.0)].map(|(x, y)| {
        game.point_at(Point::new(x, y), SCREEN);
        tap(&mut game, "Mouse(Left)");
        game.session.as_ref().unwrap().replay_controls.as_ref().unwrap().tick
    });
    assert_eq!((ticks, game.holds_pointer()), ([0, last / 2, 0], false));
    tap(&mut game, "Key(Tab) Key(KeyV) Key(Space)");
    assert_eq!(game.session.as_ref().unwrap().followed().name, "Red 1");
    run(&mut game, 20.0);
    assert!((frame(&game).player().unwrap().state.position - crashed_at).norm() < 0.01);
    tap(&mut game, "Key(Escape) Key(Enter)");
    assert_eq!(
        (&*game.menus.page(&game.surroundings()).heading, game.engine.scenes.iter().count()),
        ("DEFEAT", 1)
    );
    assert_eq!(game.recordings.replay_folder.as_ref().unwrap().list().len(), 1);
}

fn command_to_fly(data: &DataFolder, name: &str) -> MenuCommand {
    MenuCommand::Fly(
        FlightRequest {
            mission: data.mission(name.as_ref()).unwrap(),
            setup: Setup::default(),
            seed: Some(1),
        }
        .into(),
    )
}

#[test]
fn a_flight_whose_model_has_gone_since_the_game_began_leads_back_to_the_menu() {
    let scratch = Scratch::new();
    let mut game = at_the_menu(scratch.data.clone());
    game.obey(command_to_fly(&scratch.data, "duel")).unwrap();
    std::fs::write(scratch.data.path().join("prefabs/bomber.rgs"), "torn").unwrap();
    assert!(game.obey(command_to_fly(&scratch.data, "intercept")).is_err());
    run(&mut game, 1.0);
    assert_eq!((game.menus.screen(), game.engine.scenes.iter().count()), (Some(Screen::Main), 1));
}

#[test]
fn going_back_from_a_briefing_gives_that_flight_up() {
    let mut game = at_the_menu(frozen());
    ["Missions", "Duel", "Back"].into_iter().for_each(|label| click(&mut game, label));
    assert!(game.menus.screen() == Some(Screen::Missions) && !game.session.as_ref().unwrap().is_flown);
}

#[test]
fn a_gamepad_lowers_the_gear_with_a_button_that_a_lone_shuttle_does_not_need() {
    let mut game = at_the_menu(frozen());
    game.obey(command_to_fly(&frozen(), "shuttle-final")).unwrap();
    tap(&mut game, "Pad(DPadDown)");
    assert!(frame(&game).player().unwrap().state.systems.gear_lever_down);
    assert_eq!(game.surroundings().worded("{Gear}"), "[DPad Down]");
}

#[test]
fn an_older_replay_does_not_offer_to_fly_the_last_mission_again() {
    let (mut game, folder) = (at_the_menu(frozen()), tempfile::tempdir().unwrap());
    game.recordings = super::recordings::Recordings::new(
        Some(crate::recording::ReplayFolder { folder: folder.path().into(), most_bytes: 1 << 30 }),
        None,
    );
    let [older, _] = ["duel", "training"].map(|name| {
        game.obey(command_to_fly(&frozen(), name)).unwrap();
        run(&mut game, 2.0);
        game.recordings.last().unwrap().to_owned()
    });
    game.obey(MenuCommand::Watch(older)).unwrap();
    tap(&mut game, "Key(Backspace)");
    assert!(game.session.as_ref().unwrap().replay_controls.is_some() && !game.surroundings().can_restart);
}

#[test]
fn the_link_to_an_empty_mission_control_leaves_the_radar_clear() {
    let drawn = |game: &Game| {
        let mut picture = Picture::new(1.0);
        game.draw(SCREEN, &mut picture);
        let is_in_radars_corner = |corner: &Point| corner.x < 230.0 && corner.y > 470.0;
        (picture.corners().filter(is_in_radars_corner).count(), picture.corners().count())
    };
    let mut game = in_the_duel();
    let without = drawn(&game);
    game.coop = super::coop::Coop::with(crate::control::tests::open(), false);
    let with = drawn(&game);
    assert!(with.0 == without.0 && with.1 > without.1, "{with:?}, {without:?}");
}
