//! Lessons, branches, unlocks, medals, scores and dropped files, as a player meets them.

use super::*;
use crate::options::Medal;
use boresight_sim::{
    scene::{SceneFile, save_scene, script_node},
    simulate::Simulator,
    story::{Condition, Ending, Step, Trigger},
};
use fyrox::{core::algebra::Vector3, graph::SceneGraph};

/// Adds a copy of the duel that does these `actions` and ends, if its `conditions` hold.
fn add_mission(
    data: &DataFolder,
    name: &str,
    conditions: Vec<Condition>,
    (mut actions, ending): (Vec<Step>, Ending),
) {
    let simulator = Simulator::new(data, &crate::testing::library().into()).unwrap();
    let mut scene =
        SceneFile::read(&data.mission("duel".as_ref()).unwrap()).unwrap().load(simulator.engine()).unwrap();
    actions.push(Step::EndMission { ending, reason: name.into() });
    let mut trigger = Trigger::default();
    (trigger.conditions, trigger.actions) = (conditions, actions);
    scene.graph.add_node(script_node("End", trigger, Vector3::zeros(), Vector3::z()));
    save_scene(&mut scene, &data.path().join(format!("missions/{name}.rgs"))).unwrap();
}

fn flown(game: &Game) -> String {
    game.session.as_ref().unwrap().level.file.path.file_stem().unwrap().to_string_lossy().into()
}

fn text(game: &Game) -> String {
    game.menus.page(&game.surroundings()).text
}

#[test]
fn a_win_earns_a_medal_and_an_aircraft_and_its_flag_chooses_the_next_mission_and_is_on_in_it() {
    route_engine_log();
    let (scratch, name) = (Scratch::new(), || "campaign.spared".to_owned());
    add_mission(
        &scratch.data,
        "first",
        Vec::new(),
        (vec![Step::SetFlag { name: name(), on: true }], Ending::Success),
    );
    add_mission(
        &scratch.data,
        "mercy",
        vec![Condition::Flag { name: name() }],
        (Vec::new(), Ending::Success),
    );
    let campaign = r#"(version: 1, missions: ["first", "ace", "mercy"], unlocks: [(after: "first", aircraft: "fighter"), (after: "first", aircraft: "jet")],
        branches: [(mission: "ace", flag: "campaign.spared", on: false)])"#;
    std::fs::write(scratch.data.path().join("campaign.ron"), campaign).unwrap();
    std::fs::copy(
        scratch.data.path().join("aircraft/fighter.ron"),
        scratch.data.path().join("aircraft/jet.ron"),
    )
    .unwrap();
    scratch.edit("aircraft/jet.ron", "health: ", r#"label: "Jet X-1", health: "#);

    let mut game = at_the_menu(scratch.data.clone());
    tap(&mut game, "Key(Enter) Key(Enter) Key(Enter)");
    run(&mut game, 5.0);
    assert!(
        text(&game).contains("Medal: Gold") && text(&game).contains("Unlocked: Jet X-1"),
        "{}",
        text(&game)
    );
    ["Next Mission", "Aircraft"].into_iter().for_each(|label| click(&mut game, label));
    assert!(flown(&game) == "mercy" && text(&game).contains("Your side: 1 × Jet X-1"), "{}", text(&game));
    click(&mut game, "Fly");
    run(&mut game, 5.0);
    let records = game.campaign.progress.records();
    assert_eq!(
        (records.medals_of("mercy").each(), records.logbook.wins),
        ([None, Some(Medal::Gold), None], 2)
    );
}

#[test]
fn lessons_head_the_main_menu_and_skipping_the_last_leads_to_the_campaign() {
    let scratch = Scratch::new();
    let lessons = r#"(version: 1, title: "School", lessons: true, missions: ["circuit", "shuttle-final"])"#;
    std::fs::create_dir_all(scratch.data.path().join("campaigns")).unwrap();
    _ = std::fs::remove_file(scratch.data.path().join("campaigns/landings.ron"));
    std::fs::write(scratch.data.path().join("campaigns/school.ron"), lessons).unwrap();
    let mut game = at_the_menu(scratch.data.clone());
    tap(&mut game, "Key(Enter) Key(Enter)");
    assert_eq!(flown(&game), "circuit");
    ["Skip This Lesson", "Fly"].into_iter().for_each(|label| click(&mut game, label));
    assert_eq!(flown(&game), "shuttle-final");
    tap(&mut game, "Key(Escape)");
    click(&mut game, "Skip This Lesson");
    assert_eq!((&*flown(&game), game.menus.screen()), ("training", Some(Screen::Briefing)));
}

#[test]
fn the_best_score_is_kept_from_a_defeat_and_a_lower_one_does_not_replace_it() {
    route_engine_log();
    let scratch = Scratch::new();
    let mut game = at_the_menu(scratch.data.clone());
    for (value, words) in [(300, "Score: 300, a new best"), (200, "Score: 200, your best is 300")] {
        add_mission(
            &scratch.data,
            "survival",
            Vec::new(),
            (vec![Step::SetCounter { name: "score".into(), value }], Ending::Failure),
        );
        ["Survival", "Fly"].into_iter().for_each(|label| click(&mut game, label));
        run(&mut game, 5.0);
        assert!(text(&game).contains(words), "{}", text(&game));
        click(&mut game, "Main Menu");
    }
    assert!(game.menus.page(&game.surroundings()).rows.iter().any(|row| row.value == "best 300"));
}

#[test]
fn a_dropped_mission_is_briefed_and_a_torn_bundle_only_pauses() {
    let (mut game, folder) = (in_the_duel(), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("torn.bundle"), "torn").unwrap();
    game.take_dropped(folder.path().join("torn.bundle"));
    assert!(game.menus.screen() == Some(Screen::Pause) && !game.waits_for_guest());
    game.take_dropped(frozen().mission("ace".as_ref()).unwrap());
    assert_eq!(
        (&*flown(&game), game.menus.screen(), game.menus.has(Screen::Pause)),
        ("ace", Some(Screen::Briefing), false)
    );
}

#[test]
fn a_mission_in_two_campaigns_goes_on_in_the_one_that_it_was_chosen_in() {
    let scratch = Scratch::new();
    std::fs::create_dir_all(scratch.data.path().join("campaigns")).unwrap();
    let other = r#"(version: 1, title: "Other", lessons: true, missions: ["duel", "circuit"])"#;
    std::fs::write(scratch.data.path().join("campaigns/other.ron"), other).unwrap();
    let mut game = at_the_menu(scratch.data.clone());
    ["Other", "Duel", "Skip This Lesson"].into_iter().for_each(|label| click(&mut game, label));
    assert_eq!(flown(&game), "circuit");
}

#[test]
fn the_logbook_counts_the_time_before_a_checkpoint_once() {
    let mut game = fly_training(HeadStart { place: None, triggers: vec!["Missile lesson".into()] });
    run(&mut game, 4.0);
    let [first_s, second_s] = [(); 2].map(|()| {
        game.hear(Signal::Mouse(0.0, 700.0));
        run(&mut game, 30.0);
        let flown_s = frame(&game).player().unwrap().score.seconds_flown;
        click(&mut game, "Retry from Checkpoint");
        flown_s
    });
    // The mission sets that checkpoint 3 s in.
    let logbook = game.campaign.progress.records().logbook;
    assert!(
        logbook.flights == 2 && (logbook.seconds - (first_s + second_s - 3.0)).abs() < 0.1,
        "{logbook:?}"
    );
}
