//! What a mission takes from those before it in a campaign, and what lessons wait for.

use super::*;
use crate::{
    check::inspect_campaign,
    stats::{Campaign, Counters},
    story::Munition,
};

#[test]
fn a_flag_from_an_earlier_mission_is_no_problem_and_is_on_from_the_start() {
    let mut harness = Harness::new();
    let level = harness.try_story(|mission| {
        mission.objective("Live", Aim::Survive, 5.0);
        mission.once("Remember", flag("campaign.radar"), &[set("campaign.seen", true)]);
    });
    let level = level.unwrap();
    assert_eq!(level.said(), "");
    for value in [0, 1] {
        let setup =
            Setup { counters: Counters::from([("campaign.radar".into(), value)]), ..Setup::default() };
        harness.simulator.run(&level, &setup, 1.0).unwrap();
        assert_eq!(harness.simulator.frame().story.counters.contains_key("campaign.seen"), value == 1);
    }
}

#[test]
fn a_campaign_is_told_of_a_flag_that_comes_too_late_and_of_an_unlock_that_is_not_there() {
    let harness = Harness::new();
    let [sets, reads] =
        [(after(1.0), "campaign.radar"), (flag("campaign.radar"), "own")].map(|(condition, name)| {
            let level = harness.try_story(|mission| {
                mission.objective("Live", Aim::Survive, 5.0);
                mission.once("Note", condition, &[set(name, true)]);
            });
            level.unwrap().story
        });
    let causes = |unlocks: &str, stories: [&Arc<crate::story::Story>; 2]| {
        let (path, text) =
            ("c.ron".as_ref(), format!(r#"(version: 1, missions: ["a", "b"], unlocks: [{unlocks}])"#));
        let campaign: Campaign = crate::files::deserialize(path, &text).unwrap();
        let faults =
            inspect_campaign(&campaign, (path, &text), &stories.map(Arc::clone), harness.simulator.library());
        String::from_iter(faults.into_iter().map(|fault| fault.cause))
    };
    assert_eq!(causes("", [&sets, &reads]), "");
    assert_eq!(
        causes("", [&reads, &sets]),
        "`a` depends on `campaign.radar`, which no mission before it sets"
    );
    assert!(
        causes(r#"(after: "a", aircraft: "figter")"#, [&sets, &reads]).contains("did you mean `fighter`?")
    );
}

#[test]
fn has_fired_holds_for_the_weapon_that_was_used_and_for_no_other() {
    let run = Harness::new().report_of(40.0, |mission| {
        mission.flood();
        mission.objective("Live", Aim::Survive, 100.0);
        let group = mission.flight("Hunter", Team::Blue, "veteran", at(3000.0, 3000.0, -2000.0));
        mission.spawn(group).overrides =
            vec![Override::Unarmed, Override::Missiles { weapon: WeaponName("heatseeker".into()), count: 2 }];
        mission.flight("Prey", Team::Red, "dummy", at(3000.0, 3000.0, -500.0));
        for munition in [Munition::Gun, Munition::Missile, Munition::Decoy] {
            mission.once(munition.as_ref(), Condition::HasFired { group, munition }, &[Step::Checkpoint]);
        }
    });
    assert_eq!(
        ["Gun", "Missile", "Decoy"].map(|name| run.times(&format!("trigger {name} fires")).len()),
        [0, 1, 0]
    );
}
