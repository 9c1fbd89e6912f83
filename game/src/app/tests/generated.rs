//! Generated missions in Instant Action, and the difficulty at the briefing.

use super::*;
use boresight_sim::pilot::Difficulty;

#[test]
fn a_sweep_from_the_shipped_pieces_is_briefed_and_its_difficulty_lasts_through_a_restart() {
    let mut game = at_the_menu(DataFolder::find(Some(&crate::testing::checkout().join("data"))).unwrap());
    ["Instant Action", "Mission", "Start"].into_iter().for_each(|label| click(&mut game, label));
    assert_eq!(game.menus.screen(), Some(Screen::Briefing));
    assert!(frame(&game).story.objectives.iter().any(|objective| objective.title == "Return to base"));
    ["Difficulty", "Fly"].into_iter().for_each(|label| click(&mut game, label));
    game.obey(MenuCommand::Restart).unwrap();
    assert_eq!(game.session.as_ref().unwrap().difficulty, Difficulty::Hard);
}

#[test]
fn a_mission_with_one_difficulty_offers_no_choice() {
    let mut game = at_the_menu(frozen());
    ["Missions", "Duel"].into_iter().for_each(|label| click(&mut game, label));
    assert!(game.menus.page(&game.surroundings()).rows.iter().all(|row| row.label != "Difficulty"));
}
