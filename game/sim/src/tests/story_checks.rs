use super::*;
use crate::files::Severity::{self, Error, Warning};

fn red(mission: &mut MissionBuilder) -> GroupLink {
    mission.flight("Red", Team::Red, "veteran", at(3000.0, 5000.0, 0.0))
}

fn waiting(mission: &mut MissionBuilder) -> GroupLink {
    let group = red(mission);
    mission.spawn(group).waves.waits = true;
    group
}

#[test]
fn each_fault_in_a_story_is_found_on_its_node() {
    type Case = (Severity, &'static str, &'static str, fn(&mut MissionBuilder));
    let cases: [Case; 21] = [
        (Warning, "Red", "order 1 never ends", |mission| {
            let (group, hold) =
                (red(mission), Order { task: Task::Hold { seconds: 0.0 }, ..Order::default() });
            mission.spawn(group).orders = vec![hold.clone(), hold];
        }),
        (Warning, "Red", "takes no orders of this kind", |mission| {
            let (group, task) = (
                mission.flight("Red", Team::Red, "otto", at(3000.0, 5000.0, 0.0)),
                Task::Attack { group: mission.player },
            );
            mission.spawn(group).orders = vec![Order { task, ..Order::default() }];
        }),
        (Warning, "truck", "nobody to use", |mission| {
            let group = mission.units("truck", at(0.0, 0.0, -8000.0));
            mission.script::<SurfaceGroup>(group.0).overrides = vec![Override::Flares { count: 3 }];
        }),
        (Warning, "", "cannot end in success", |mission| {
            let objective = mission.objective("Last", Aim::Survive, 0.0);
            mission.once("Win", Condition::ObjectiveDone { objective }, &[end(Ending::Success)]);
        }),
        (Error, "Call", "has been deleted", |mission| {
            let group = waiting(mission);
            mission.once("Call", after(1.0), &[Step::Spawn { group }]);
            mission.scene.graph.remove_node(group.0);
        }),
        (Error, "Job", "choose the group", |mission| _ = mission.objective("Job", Aim::default(), 0.0)),
        (Error, "Red", "is not a cannon", |mission| {
            let group = red(mission);
            mission.spawn(group).overrides =
                vec![Override::Gun { weapon: WeaponName("bomb".into()), rounds: 1 }];
        }),
        (Error, "Deep", "percent` is 400", |mission| {
            mission.once(
                "Deep",
                Condition::Not { conditions: vec![Condition::Chance { percent: 400.0 }] },
                &[],
            )
        }),
        (Error, "Player", "cannot wait", |mission| mission.spawn(mission.player).waves.waits = true),
        (Warning, "Red", "none that can fire spawns it", |mission| _ = waiting(mission)),
        (Warning, "", "cannot end in success: Red never comes", |mission| _ = waiting(mission)),
        (Warning, "Red", "none that can fire spawns it", |mission| {
            let group = waiting(mission);
            mission.once("Circular", Condition::Destroyed { group, percent: 50.0 }, &[Step::Spawn { group }]);
        }),
        (Warning, "Job", "cannot be completed: Red never arrives", |mission| {
            let group = waiting(mission);
            mission.objective("Job", Aim::Destroy { group, percent: 100.0 }, 0.0);
        }),
        (Warning, "Job", "nothing on the other side can hurt", |mission| {
            let group = mission.units("truck", at(0.0, 0.0, -8000.0));
            mission.objective("Job", Aim::Destroy { group, percent: 100.0 }, 0.0);
            mission.spawn(mission.player).overrides =
                vec![Override::Gun { weapon: WeaponName::default(), rounds: 0 }];
        }),
        (Warning, "Job", "is under the ground", |mission| {
            let gates = vec![mission.zone(Shape::Gate, 50.0, at(0.0, -100.0, 0.0))];
            mission.objective("Job", Aim::Gates { gates }, 0.0);
        }),
        (Warning, "", "cannot end in success: Job cannot", |mission| {
            _ = mission.objective("Job", Aim::ByTrigger, 0.0)
        }),
        (Warning, "Read", "`alram` is read, and nothing sets it; did you mean `alarm`?", |mission| {
            mission.once("Set", after(1.0), &[set("alarm", true)]);
            mission.once("Read", flag("alram"), &[Step::Checkpoint]);
        }),
        (Warning, "Route.2", "goes through a hill", |mission| {
            _ = mission.route(false, 200.0, &[at(-14_500.0, 300.0, 0.0), at(14_500.0, 300.0, 0.0)])
        }),
        (Warning, "Talk", "did you mean `Gun`?", |mission| {
            mission.once(
                "Talk",
                after(1.0),
                &[Step::Radio { speaker: "A".into(), text: "{Flare}, {Guns}".into() }],
            )
        }),
        (Warning, "Player", "takes no orders", |mission| {
            mission.spawn(mission.player).orders = vec![order(Task::Hold { seconds: 0.0 }, Engage::Never)]
        }),
        (Warning, "ship", "stands on land", |mission| _ = mission.units("ship", at(0.0, 0.0, -8000.0))),
    ];
    let harness = Harness::new();
    for (severity, node, words, write) in cases {
        let (plays, faults) = harness
            .try_story(write)
            .map_or_else(|Faults(faults)| (false, faults), |level| (true, level.warnings));
        let is_it = |fault: &crate::files::Fault| {
            fault.severity == severity
                && fault.node.as_deref().unwrap_or("") == node
                && fault.cause.contains(words)
        };
        assert!(faults.iter().any(is_it) && plays == (severity == Warning), "{words}: {faults:?}");
    }
}

#[test]
fn a_trigger_reads_as_a_sentence_and_follows_a_renaming() {
    let level = Harness::new().try_story(|mission| {
        let (group, zone) = (waiting(mission), mission.zone(Shape::Sphere, 900.0, at(0.0, 5000.0, 0.0)));
        let conditions = [
            Condition::InZone { group: mission.player, zone, who: Who::Any },
            Condition::Not { conditions: vec![after(90.0)] },
        ];
        mission.trigger(
            "Ambush",
            Repeat::Once,
            &conditions,
            &[Step::Spawn { group }, Step::Wait { seconds: 2.5 }, Step::Checkpoint],
        );
        mission.scene.graph[group.0].set_name("Волки");
    });
    let level = level.unwrap();
    assert_eq!(
        level.story.sentences()[0].text,
        "When Player is in Zone and not (90 s have passed): spawn Волки; wait 2.5 s; set a checkpoint."
    );
    assert_eq!(level.warnings, []);
}
