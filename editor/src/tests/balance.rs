use super::{
    driver::Designer,
    editor_process::{in_editor, in_editor_with_shipped_data},
};
use boresight::authoring::{Spawn, nodes_with};
use boresight_sim::story::{Adjustment, SearchBound};
use fyrox_ui::message::KeyCode;

/// Flying takes longer than the driver's usual patience on a busy machine.
fn wait_while_flying(designer: &Designer) {
    while ["runs...", "Searching..."].iter().any(|words| designer.place_of_text(words).is_some()) {
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
}

#[test]
fn balance_rates_three_pilots_and_a_run_opens_in_the_preview() {
    in_editor(|designer| {
        designer.click("Balance");
        designer.click("Balance");
        wait_while_flying(designer);
        designer.wait_for_text("The ace was not flown");
        designer.click("Balance");
        wait_while_flying(designer);
        ["The rookie wins", "The veteran wins", "The ace wins"]
            .into_iter()
            .for_each(|words| designer.wait_for_text(words));
        designer.wait_for_text("Red 1 shot down");
        let cause = designer.place_of_text("runs: Your side was wiped out").unwrap();
        designer.drag(cause, cause);
        designer.wait_for_text("Failure after");
        designer.wait_for_text("wiped out. Click an aircraft");
    });
}

#[test]
fn the_tuner_tells_a_change_that_matters_from_one_that_does_not() {
    in_editor(|designer| {
        designer.click("Tuner");
        for (section, field, value, verdict) in [
            ("Gear", "gear.steering_deg", "3", "No run of 100 ended differently"),
            ("Basics", "health", "5", "more than noise"),
        ] {
            designer.click_word("Sections", section);
            designer.fill_in(field, value);
            designer.click("What did this change?");
            wait_while_flying(designer);
            designer.wait_for_text(verdict);
        }
    });
}

fn flights(designer: &Designer) -> Vec<Spawn> {
    designer.view(|view| nodes_with::<Spawn>(view.graph).map(|(.., spawn)| spawn.clone()).collect())
}

#[test]
fn the_changes_that_a_search_finds_are_accepted_as_one_step_of_undo() {
    in_editor(|designer| {
        let before = flights(designer);
        designer.show_tab("Balance report");
        designer.click("Find changes");
        designer.click("Find changes");
        wait_while_flying(designer);
        designer.wait_for_text("The search was cancelled.");
        designer.click("Balanced for");
        designer.click_text("rookie");
        designer.click("Find changes");
        wait_while_flying(designer);
        designer.wait_for_text("Press Accept");
        assert_eq!(flights(designer), before);
        designer.click("Accept");
        designer.wait_for("the changes", || flights(designer) != before);
        designer.press_with_ctrl(KeyCode::KeyZ);
        designer.wait_for("the undo", || flights(designer) == before);
    });
}

#[test]
fn a_group_is_locked_bounded_and_given_a_change_for_hard_by_its_words() {
    in_editor(|designer| {
        designer.in_outline("Red 1", &[]);
        designer.in_details("may change it", &[]);
        designer.in_details("+ bound", &["Size"]);
        designer.in_details("+ on Hard", &["Size"]);
        let balancing = flights(designer).pop().unwrap().balancing;
        assert!(balancing.locked && matches!(balancing.bounds[..], [SearchBound::Size { .. }]));
        assert_eq!(balancing.hard, [Adjustment::Size { count: 1 }]);
    });
}

#[test]
fn new_mission_makes_a_strike_from_the_shipped_pieces_under_the_name_that_was_typed() {
    in_editor_with_shipped_data(|designer| {
        designer.click("New mission");
        designer.fill_in("Mission name", "Third Watch");
        designer.click("Kind of mission");
        designer.click_text("Strike");
        designer.click("Create");
        designer.wait_for_scene("data/missions/third-watch.rgs");
        designer.wait_for_text("No problems.");
        let (title, briefing) = designer
            .view(|view| view.mission().map(|(_, own)| (own.title.clone(), own.briefing.clone())))
            .unwrap();
        assert!(title == "Third Watch" && briefing.starts_with("Destroy the "), "{briefing}");
    });
}
