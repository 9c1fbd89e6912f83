use super::*;
use crate::{
    flight::Controls,
    frame::{Event, Fate, Outcome},
    scripts::{Bullet, Missile},
    stats::WeaponKind,
    testing::Scratch,
    world::geometry::{FORWARD, RIGHT, UP, on_heading},
};

const HIGH: Vec3 = Vec3::new(0.0, 5000.0, 0.0);

fn cruising(controls: Controls) -> Option<PlayerInput> {
    Some(PlayerInput { controls: Controls { throttle: 0.4, ..controls }, ..PlayerInput::default() })
}

#[test]
fn a_round_fired_on_the_reticle_hits_a_straight_flying_target_from_any_side() {
    let scratch = Scratch::new();
    scratch.edit("weapons/cannon.ron", "spread_deg: 0.25", "spread_deg: 0");
    // Further from the centre than the target's own radius.
    scratch.edit("aircraft/fighter.ron", "(-0.6, 0.3, 3.5)", "(-7, 0.3, 3.5)");
    let mut harness = Harness::with(scratch.data.clone());
    for (heading, distance) in [(0.0, 600.0), (30.0, 600.0), (75.0, 1200.0), (170.0, 2800.0)] {
        let target =
            Start(Team::Red, "dummy", HIGH + FORWARD * distance + UP * 60.0, on_heading(heading) * 180.0);
        harness.start(&[Start(Team::Blue, "dummy", HIGH, FORWARD * 200.0), target]);
        let mut ahead = Vec3::zeros();
        let frames = harness.fly(14.0, |frame| {
            let own = &frame.aircraft[0];
            let lead = own.instruments.gun_lead.map_or(FORWARD, |lead| lead.direction);
            // Like a player, aim a little ahead of a reticle that is moving.
            ahead += (lead - own.state.nose()).cap_magnitude(0.03) * 0.04;
            let aim = lead + ahead;
            let on_reticle = own.instruments.gun_lead.is_some() && own.state.nose().angle(&lead) < 0.001;
            let fire_gun = on_reticle && own.score.shots[WeaponKind::Gun].fired == 0;
            cruising(Controls::default().firing(WeaponKind::Gun, fire_gun))
                .map(|input| PlayerInput { aim: Some(aim.normalize()), ..input })
        });
        let score = frames.last().unwrap().aircraft[0].score;
        assert_eq!(
            (score.shots[WeaponKind::Gun].fired, score.shots[WeaponKind::Gun].hit),
            (1, 1),
            "target heading {heading}"
        );
    }
}

#[test]
fn rounds_are_pooled_and_never_hit_their_shooter() {
    let mut harness = Harness::new();
    harness.start(&[
        Start(Team::Blue, "dummy", HIGH, FORWARD * 200.0),
        Start(Team::Red, "dummy", HIGH + RIGHT * 5000.0, FORWARD * 200.0),
    ]);
    let frames = harness.fly(20.0, |_| {
        cruising(Controls { pitch: 0.3, ..Controls::default() }.firing(WeaponKind::Gun, true))
    });
    let own = &frames.last().unwrap().aircraft[0];
    assert!((299..=301).contains(&own.score.shots[WeaponKind::Gun].fired) && own.health == 1.0);
    // 15 rounds a second that live 2 s.
    assert!((30..=31).contains(&nodes_with::<Bullet>(harness.simulator.graph()).count()));
}

#[test]
fn a_missile_hits_after_a_lock_and_flies_straight_without_one() {
    for (launch_tick, hits) in [(1, 0), (90, 1)] {
        let mut harness = Harness::new();
        let target = Start(Team::Red, "dummy", HIGH + FORWARD * 1500.0 + RIGHT * 300.0, FORWARD * 200.0);
        harness.start(&[Start(Team::Blue, "dummy", HIGH, FORWARD * 200.0), target]);
        let frames = harness.fly(13.0, |frame| {
            cruising(Controls::default().firing(WeaponKind::Missile, frame.tick == launch_tick))
        });
        let courses: Vec<_> = frames
            .iter()
            .flat_map(|frame| frame.shots_of(WeaponKind::Missile))
            .map(|missile| missile.velocity)
            .collect();
        assert_eq!(courses.iter().all(|course| *course == courses[0]), hits == 0);
        let last = frames.last().unwrap();
        assert_eq!(
            (last.aircraft[0].score.shots[WeaponKind::Missile].hit, last.aircraft[1].health < 1.0),
            (hits, hits == 1)
        );
        assert_eq!(nodes_with::<Missile>(harness.simulator.graph()).count(), 0);
    }
}

#[test]
fn a_missile_outlives_its_shooter_and_can_still_take_the_winner_with_it() {
    let scratch = Scratch::new();
    scratch.edit("aircraft/fighter.ron", "health: 100", "health: 10");
    let mut harness = Harness::with(scratch.data.clone());
    let over_sea = Vec3::new(13_500.0, 25.0, -4000.0);
    let target = Start(Team::Red, "dummy", over_sea + FORWARD * 1900.0 + UP * 100.0, FORWARD * 200.0);
    harness.start(&[Start(Team::Blue, "dummy", over_sea, FORWARD * 200.0), target]);
    let frames = harness.fly(12.0, |frame| {
        cruising(
            Controls { pitch: if frame.tick > 20 { -1.0 } else { 0.0 }, ..Controls::default() }
                .firing(WeaponKind::Missile, frame.tick == 20),
        )
    });
    let last = frames.last().unwrap();
    assert_eq!([0, 1].map(|id| last.aircraft[id].score.fate), [Fate::Crashed, Fate::ShotDown]);
    assert_eq!((last.aircraft[0].score.kills, last.verdict.unwrap().outcome), (1, Outcome::Failure));
}

#[test]
fn a_kill_burns_falls_and_explodes() {
    let mut harness = Harness::new();
    harness.start(&[
        Start(Team::Blue, "veteran", HIGH, FORWARD * 220.0),
        Start(Team::Red, "dummy", HIGH + FORWARD * 1500.0, FORWARD * 180.0),
    ]);
    let frames = harness.fly(45.0, |_| None);
    let when =
        |wanted: fn(&Event) -> bool| frames.iter().find(|frame| frame.events.iter().any(wanted)).unwrap();
    let lost = when(|event| matches!(event, Event::Lost { fate: Fate::ShotDown, killer: Some(_), .. }));
    let exploded = when(|event| matches!(event, Event::Exploded { .. }));
    assert!(!lost.aircraft[1].gone && exploded.aircraft[1].gone);
    assert!(exploded.aircraft[1].state.position.y < lost.aircraft[1].state.position.y - 100.0);
    assert_eq!(exploded.verdict.unwrap().winner, Some(Team::Blue));
}

#[test]
fn aircraft_that_meet_head_on_are_both_lost_whatever_the_tick_phase() {
    let mut harness = Harness::new();
    for phase in 0..4 {
        let other = HIGH + FORWARD * (600.0 + 4.0 * f64::from(phase));
        harness.start(&[
            Start(Team::Blue, "dummy", HIGH, FORWARD * 500.0),
            Start(Team::Red, "dummy", other, FORWARD * -500.0),
        ]);
        let last = harness.last_frame(1.0);
        assert!(last.aircraft.iter().all(|aircraft| aircraft.score.fate == Fate::Collided));
        assert_eq!(last.verdict.unwrap().winner, None);
    }
}

#[test]
fn leaving_the_area_warns_and_then_loses() {
    let mut harness = Harness::new();
    harness.start(&[
        Start(Team::Blue, "dummy", HIGH + FORWARD * 14_000.0, FORWARD * 200.0),
        Start(Team::Red, "dummy", HIGH, RIGHT * 200.0),
    ]);
    let frames = harness.fly(30.0, |_| None);
    // It crosses the edge at 15 km after 5 s, and has 20 s to come back.
    assert!((frames[600].aircraft[0].instruments.boundary_left_s.unwrap() - 15.0).abs() < 0.3);
    let verdict = frames.last().unwrap().verdict.unwrap();
    assert!(verdict.outcome == Outcome::Failure && (verdict.seconds - 25.0).abs() < 0.3);
    assert!(frames.last().unwrap().aircraft[0].gone);
}

#[test]
fn new_stats_reach_an_aircraft_in_flight() {
    let scratch = Scratch::new();
    let mut harness = Harness::with(scratch.data.clone());
    harness.start(&[
        Start(Team::Blue, "dummy", HIGH, FORWARD * 250.0),
        Start(Team::Red, "dummy", HIGH + RIGHT * 5000.0, FORWARD * 200.0),
    ]);
    scratch.edit("aircraft/fighter.ron", "roll_dps: 260", "roll_dps: 100");
    harness.simulator.set_library(&Arc::new(Library::load(&scratch.data).unwrap())).unwrap();
    let frames = harness.fly(1.0, |_| cruising(Controls { roll: 1.0, ..Controls::default() }));
    assert!((frames[60].aircraft[0].state.angular_velocity.z.to_degrees() - 100.0).abs() < 1.0);
}
