//! The briefing and the campaign's list.

use super::editor_process::in_editor;
use boresight::authoring::{DataFolder, Step, Trigger, Vec3};
use boresight_sim::stats::Campaign;
use fyrox_ui::message::KeyCode;
use std::fs;

#[test]
fn the_briefing_is_written_as_one_step_and_cancel_keeps_the_old() {
    in_editor(|designer| {
        let briefing = || designer.view(|view| view.mission().unwrap().1.briefing.clone());
        let old = briefing();
        for (button, expected) in [("Cancel", &*old), ("Done", "Идите низко. {Gun}")] {
            designer.click("Briefing");
            designer.type_into("Briefing text", "Идите низко. {Gun}");
            designer.click(button);
            assert_eq!(briefing(), expected);
        }
        designer.press_with_ctrl(KeyCode::KeyZ);
        assert_eq!(briefing(), old);
    });
}

#[test]
fn a_campaign_is_ordered_by_dragging_and_keeps_its_comments_and_its_mark() {
    in_editor(|designer| {
        const FILE: &str = "data/campaign.ron";
        let original = "\u{feff}(\r\n  version: 1,\r\n  missions: [\r\n    \"training\", // first\r\n    \"duel\",\r\n    \"ace\"\r\n  ],\r\n)";
        fs::write(FILE, original).unwrap();
        let (missions, row) = (
            || Campaign::of(&DataFolder::find(None).unwrap()).unwrap().missions,
            |name| designer.place_of_word("Campaign missions", name),
        );
        designer.click("Campaign");
        designer.drag(row("training"), row("ace"));
        designer.click("Add mission");
        designer.choose(&["escort"]);
        designer.click_word("Campaign missions", "×");
        assert_eq!(missions(), ["ace", "training", "escort"]);
        let text = fs::read_to_string(FILE).unwrap();
        assert!(text.starts_with('\u{feff}') && text.contains("\"training\", // first\r\n"), "{text}");
        designer.click("New campaign");
        designer.answer("Mine");
        assert!(fs::exists("data/campaigns/mine.ron").unwrap());
        (0..4).for_each(|_| designer.click("Undo"));
        assert!(!fs::exists("data/campaigns/mine.ron").unwrap());
        assert_eq!(fs::read_to_string(FILE).unwrap(), original);
    });
}

#[test]
fn a_mission_that_a_branch_names_is_not_removed() {
    in_editor(|designer| {
        let text = r#"(version: 1, missions: ["duel", "ace"], branches: [(mission: "Duel", flag: "campaign.x", on: true)])"#;
        fs::write("data/campaign.ron", text).unwrap();
        designer.click("Campaign");
        designer.click_word("Campaign missions", "×");
        assert_eq!(fs::read_to_string("data/campaign.ron").unwrap(), text);
    });
}

#[test]
fn a_branch_is_chosen_from_the_flags_of_earlier_missions_and_an_unlock_from_the_aircraft() {
    in_editor(|designer| {
        const LIST: &str = "Campaign missions";
        let campaign = || Campaign::of(&DataFolder::find(None).unwrap()).unwrap();
        designer.edit(|edit| {
            let mut trigger = Trigger::default();
            trigger.actions = vec![Step::SetFlag { name: "campaign.won".into(), on: true }];
            edit.add("Hand on", trigger, (Vec3::zeros(), Vec3::z()), None);
        });
        designer.save();
        fs::write("data/campaign.ron", r#"(version: 1, missions: ["ace", "duel"])"#).unwrap();
        designer.click("Campaign");
        designer.click_word(LIST, "+ unlock");
        designer.choose(&["warbird"]);
        designer.click_word(LIST, "(nothing)");
        designer.answer(r#"The "Siege""#);
        designer.drag(designer.place_of_word(LIST, "duel"), designer.place_of_word(LIST, "ace"));
        let ace = designer.place_of_word(LIST, "ace");
        let only_if = designer.place_of_word(LIST, "+ only if");
        let place = [only_if.x - 8.0, ace.y].into();
        designer.drag(place, place);
        designer.choose(&["campaign.won"]);
        designer.click_word(LIST, "is on");
        let Campaign { title, branches, unlocks, .. } = campaign();
        assert_eq!(
            (&*title, &*unlocks[0].after, &*unlocks[0].aircraft),
            (r#"The "Siege""#, "ace", "warbird")
        );
        assert_eq!(
            (&*branches[0].mission, &*branches[0].flag, branches[0].on),
            ("ace", "campaign.won", false)
        );
        designer.click_word(LIST, "×");
        designer.click_word(LIST, "open");
        designer.wait_for_scene("ace.rgs");
    });
}
