use super::*;
use crate::stats::Severity::{self, Error, Warning};

fn red(draft: &mut Draft) -> GroupLink {
    draft.flight("Red", Team::Red, "veteran", at(3000.0, 5000.0, 0.0))
}

fn waiting(draft: &mut Draft) -> GroupLink {
    let group = red(draft);
    draft.spawn(group).waves.waits = true;
    group
}

#[test]
fn each_fault_in_a_story_is_found_on_its_node() {
    type Case = (Severity, &'static str, &'static str, fn(&mut Draft));
    let cases: [Case; 21] = [
        (Warning, "Red", "order 1 never ends", |draft| {
            let (group, hold) = (red(draft), Order { task: Task::Hold { seconds: 0.0 }, ..Order::default() });
            draft.spawn(group).orders = vec![hold.clone(), hold];
        }),
        (Warning, "Red", "takes no orders of this kind", |draft| {
            let (group, task) = (
                draft.flight("Red", Team::Red, "otto", at(3000.0, 5000.0, 0.0)),
                Task::Attack { group: draft.player },
            );
            draft.spawn(group).orders = vec![Order { task, ..Order::default() }];
        }),
        (Warning, "truck", "nobody to use", |draft| {
            let group = draft.units("truck", at(0.0, 0.0, -8000.0));
            draft.script::<SurfaceGroup>(group.0).overrides = vec![Override::Flares { count: 3 }];
        }),
        (Warning, "", "cannot end in success", |draft| {
            let objective = draft.objective("Last", Aim::Survive, 0.0);
            draft.once("Win", Condition::ObjectiveDone { objective }, &[end(Ending::Success)]);
        }),
        (Error, "Call", "has been deleted", |draft| {
            let group = waiting(draft);
            draft.once("Call", after(1.0), &[Step::Spawn { group }]);
            draft.scene.graph.remove_node(group.0);
        }),
        (Error, "Job", "choose the group", |draft| _ = draft.objective("Job", Aim::default(), 0.0)),
        (Error, "Red", "is not a cannon", |draft| {
            let group = red(draft);
            draft.spawn(group).overrides =
                vec![Override::Gun { weapon: WeaponName("bomb".into()), rounds: 1 }];
        }),
        (Error, "Deep", "percent` is 400", |draft| {
            draft.once("Deep", Condition::Not { conditions: vec![Condition::Chance { percent: 400.0 }] }, &[])
        }),
        (Error, "Player", "cannot wait", |draft| draft.spawn(draft.player).waves.waits = true),
        (Warning, "Red", "none that can fire spawns it", |draft| _ = waiting(draft)),
        (Warning, "", "cannot end in success: Red never comes", |draft| _ = waiting(draft)),
        (Warning, "Red", "none that can fire spawns it", |draft| {
            let group = waiting(draft);
            draft.once("Circular", Condition::Destroyed { group, percent: 50.0 }, &[Step::Spawn { group }]);
        }),
        (Warning, "Job", "cannot be completed: Red never arrives", |draft| {
            let group = waiting(draft);
            draft.objective("Job", Aim::Destroy { group, percent: 100.0 }, 0.0);
        }),
        (Warning, "Job", "nothing on the other side can hurt", |draft| {
            let group = draft.units("truck", at(0.0, 0.0, -8000.0));
            draft.objective("Job", Aim::Destroy { group, percent: 100.0 }, 0.0);
            draft.spawn(draft.player).overrides =
                vec![Override::Gun { weapon: WeaponName::default(), rounds: 0 }];
        }),
        (Warning, "Job", "is under the ground", |draft| {
            let gates = vec![draft.zone(Shape::Gate, 50.0, at(0.0, -100.0, 0.0))];
            draft.objective("Job", Aim::Gates { gates }, 0.0);
        }),
        (Warning, "", "cannot end in success: Job cannot", |draft| {
            _ = draft.objective("Job", Aim::ByTrigger, 0.0)
        }),
        (Warning, "Read", "`alram` is read, and nothing sets it; did you mean `alarm`?", |draft| {
            draft.once("Set", after(1.0), &[set("alarm", true)]);
            draft.once("Read", flag("alram"), &[Step::Checkpoint]);
        }),
        (Warning, "Route.2", "goes through a hill", |draft| {
            _ = draft.route(false, 200.0, &[at(-14_500.0, 300.0, 0.0), at(14_500.0, 300.0, 0.0)])
        }),
        (Warning, "Talk", "did you mean `Gun`?", |draft| {
            draft.once(
                "Talk",
                after(1.0),
                &[Step::Radio { speaker: "A".into(), text: "{Flare}, {Guns}".into() }],
            )
        }),
        (Warning, "Player", "takes no orders", |draft| {
            draft.spawn(draft.player).orders = vec![order(Task::Hold { seconds: 0.0 }, Engage::Never)]
        }),
        (Warning, "ship", "stands on land", |draft| _ = draft.units("ship", at(0.0, 0.0, -8000.0))),
    ];
    let range = Range::new();
    for (severity, node, words, write) in cases {
        let (plays, faults) = range
            .try_story(write)
            .map_or_else(|Faults(faults)| (false, faults), |level| (true, level.warnings));
        let is_it = |fault: &crate::stats::Fault| {
            fault.severity == severity
                && fault.node.as_deref().unwrap_or("") == node
                && fault.cause.contains(words)
        };
        assert!(faults.iter().any(is_it) && plays == (severity == Warning), "{words}: {faults:?}");
    }
}

#[test]
fn a_trigger_reads_as_a_sentence_and_follows_a_renaming() {
    let level = Range::new().try_story(|draft| {
        let (group, zone) = (waiting(draft), draft.zone(Shape::Sphere, 900.0, at(0.0, 5000.0, 0.0)));
        let conditions = [
            Condition::InZone { group: draft.player, zone, who: Who::Any },
            Condition::Not { conditions: vec![after(90.0)] },
        ];
        draft.trigger(
            "Ambush",
            Repeat::Once,
            &conditions,
            &[Step::Spawn { group }, Step::Wait { seconds: 2.5 }, Step::Checkpoint],
        );
        draft.scene.graph[group.0].set_name("Волки");
    });
    let level = level.unwrap();
    assert_eq!(
        level.story.sentences()[0].text,
        "When Player is in Zone and not (90 s have passed): spawn Волки; wait 2.5 s; set a checkpoint."
    );
    assert_eq!(level.warnings, []);
}
