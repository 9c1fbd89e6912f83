use super::{airfield::*, *};

fn turn_to(mission: &mut MissionBuilder, weather: Weather) {
    mission.once(
        "Front",
        after(0.0),
        &[Step::SetWeather { weather, cloud_cover: 1.0, cloud_base_m: 900.0, over_s: 0.0 }],
    );
}

#[test]
fn a_wind_that_a_trigger_raises_is_felt_by_every_aircraft() {
    let frames = Harness::new().frames_of(20.0, |mission| {
        mission.flight("Other", Team::Red, "dummy", at(5000.0, 6000.0, -10_000.0));
        turn_to(
            mission,
            Weather {
                winds: vec![Wind { altitude_m: 0.0, from_deg: 180.0, speed_mps: 20.0 }],
                ..Weather::default()
            },
        );
    });
    let last = frames.last().unwrap();
    assert!(last.aircraft.len() == 2 && last.outlook.cloud_base_m == 900.0);
    assert!(
        last.aircraft.iter().all(|aircraft| (aircraft.state.velocity.norm()
            - aircraft.state.speed_mps()
            - 20.0)
            .abs()
            < 0.1)
    );
}

#[test]
fn rain_lengthens_the_roll() {
    let mut harness = Harness::new();
    let [dry_s, wet_s] = [0.0, 1.0].map(|rain| {
        let level = harness.airfield(
            "shuttle",
            StartPlace::Flying(at(0.0, 3000.0, -10_500.0), 155.0, -18.0),
            |mission| {
                turn_to(mission, Weather { rain, ..Weather::default() });
            },
        );
        let run = harness.simulator.run(&level, &Setup::default(), 300.0).unwrap();
        assert_eq!(run.aircraft[0].score.fate, Fate::Landed);
        run.verdict.seconds - run.times("Rollout")[0]
    });
    assert!(wet_s > 1.3 * dry_s, "{dry_s} {wet_s}");
}
