//! Work on the map: arranging, routes, copies and pieces.

use super::{
    driver::Designer,
    editor_process::{in_editor, in_editor_with_shipped_data},
    missions::{DUEL, on_screen},
};
use crate::editing::{links, routes::path_of, story};
use boresight::authoring::{
    Condition, DataFolder, LinkKind, Step, Stop, Team, Vec3, heading_deg, nodes_with,
};
use boresight_sim::story::Site;
use fyrox::core::algebra::Vector2;
use fyrox_ui::message::KeyCode;

fn click(designer: &Designer, place: Vector2<f32>) {
    designer.drag(place, place);
}

fn stops(designer: &Designer) -> Vec<Stop> {
    designer.view(|view| path_of(view.all(LinkKind::Route)[0], view).unwrap().1.stops)
}

fn is_near(position: Vec3, x: f64, z: f64) -> bool {
    (position.xz() - Vector2::new(x, z)).norm() < 20.0
}

/// All that an edit could change.
fn state(designer: &Designer) -> String {
    designer.view(|view| {
        let nodes = view.tree(view.content).into_iter().map(|node| {
            (
                node,
                view.name(node),
                view.position(node).map(f64::round),
                Vec::from_iter(view.graph[node].scripts()),
            )
        });
        format!("{:?}", Vec::from_iter(nodes))
    })
}

#[test]
fn things_are_dragged_turned_boxed_and_deleted_on_the_map_and_all_of_it_undoes() {
    in_editor(|designer| {
        designer.click_word("View tools", "Show map");
        let (start, before) = (designer.seats(), state(designer));
        designer.drag(designer.mark_of("Red 1"), on_screen(designer, 6000.0, 2000.0));
        let red = designer.seats()[1].clone();
        assert!(
            is_near(red.position, 6000.0, 2000.0) && designer.ground().clearance_m(red.position) > 149.0,
            "{red:?}"
        );

        let knob = designer.mark_of("Red 1") - red.direction.xz().cast() * 36.0;
        designer.drag(knob, designer.mark_of("Red 1") + Vector2::x() * 80.0);
        assert!((heading_deg(designer.seats()[1].direction) - 90.0).abs() < 0.5);

        designer.drag(on_screen(designer, 12_000.0, 12_000.0), on_screen(designer, -12_000.0, -12_000.0));
        designer.drag(designer.mark_of("Red 1"), on_screen(designer, 6000.0, 5000.0));
        assert!(is_near(designer.seats()[0].position, start[0].position.x, start[0].position.z + 3000.0));
        designer.press(KeyCode::Delete, "");
        assert!(designer.seats().is_empty());
        let after = state(designer);
        (0..5).for_each(|_| designer.press_with_ctrl(KeyCode::KeyZ));
        assert_eq!(state(designer), before);
        (0..5).for_each(|_| designer.press_with_ctrl(KeyCode::KeyY));
        assert_eq!(state(designer), after);
    });
}

#[test]
fn a_route_is_pointed_out_split_and_raised_in_the_side_view() {
    in_editor(|designer| {
        designer.press(KeyCode::KeyM, "");
        designer.right_click(on_screen(designer, 8000.0, -8000.0));
        designer.choose(&["Fly here, low"]);
        click(designer, on_screen(designer, 8000.0, 8000.0));
        designer.press(KeyCode::Escape, "");
        designer.drag(on_screen(designer, 8000.0, -4000.0), on_screen(designer, 5000.0, 0.0));
        let (ground, route) = (designer.ground(), stops(designer));
        assert!(
            route.len() == 3
                && is_near(route[1].position, 5000.0, 0.0)
                && is_near(route[2].position, 8000.0, 8000.0),
            "{route:?}"
        );
        assert!(route.iter().all(|stop| (ground.clearance_m(stop.place(&ground)) - 60.0).abs() < 0.01));
        assert_eq!(designer.mark_of("Route 1.2"), designer.on_screen(route[1].position));

        let point = designer.read(|editor| {
            editor
                .plugins
                .get::<crate::plugin::MissionPlugin>()
                .panels
                .profile
                .place_of(1, editor.engine.user_interfaces.first())
        });
        designer.drag(point, point - Vector2::y() * 3.0);
        assert_eq!(stops(designer), route);
        designer.drag(point, point - Vector2::y() * 20.0);
        let heights = Vec::from_iter(
            stops(designer).iter().map(|stop| ground.clearance_m(stop.place(&ground)).round()),
        );
        assert!(heights[0] == 60.0 && heights[1] > 100.0 && heights[2] == 60.0, "{heights:?}");
    });
}

#[test]
fn links_inside_a_copy_and_inside_a_saved_piece_lead_inside_it() {
    in_editor(|designer| {
        designer.press(KeyCode::KeyM, "");
        designer.in_outline("Red 1", &[]);
        designer.right_click(on_screen(designer, 7000.0, 7000.0));
        designer.choose(&["Patrol here"]);
        designer.right_click(designer.mark_of("Zone 1"));
        designer.choose(&["When Red 1 gets here …", "Checkpoint"]);
        designer.in_details("+ condition", &["Fired Upon"]);
        designer.edit(|edit| {
            edit.selected = edit
                .view()
                .tree(edit.view().content)
                .into_iter()
                .filter(|node| ["Red 1", "Zone 1", "Red 1 at Zone 1"].contains(&edit.view().name(*node)))
                .collect()
        });
        designer.in_details("Save as a piece", &[]);
        designer.answer("Guard");
        designer.click("OK");
        designer.press_with_ctrl(KeyCode::KeyC);
        designer.right_click(on_screen(designer, -8000.0, 0.0));
        designer.choose(&["Paste"]);
        designer.in_outline("+ piece", &["Guard"]);
        click(designer, on_screen(designer, -6000.0, -6000.0));
        let triggers = (1..=3).map(|copy| {
            format!("When Red {copy} is in Zone {copy} and Blue 1 is fired upon: set a checkpoint.")
        });
        let told = Vec::from_iter(
            triggers.chain((1..=3).map(|copy| format!("Is to patrol Zone {copy}, engaging within 4000 m."))),
        );
        let sorted = |mut sentences: Vec<String>| {
            sentences[3..].sort();
            sentences
        };
        assert_eq!(sorted(designer.sentences()), told);
        let (ground, seats) = (designer.ground(), designer.seats());
        let [original, piece] = ["Red 1", "Red 3"]
            .map(|name| ground.clearance_m(seats.iter().find(|seat| seat.name == name).unwrap().position));
        assert!((original - piece).abs() < 0.1);
        let places = |designer: &Designer| {
            ["Red 2", "Red 3", "Zone 2", "Zone 3"].map(|name| designer.mark_of(name).map(f32::round))
        };
        let before = places(designer);
        designer.save();
        designer.reopen(DUEL);
        assert_eq!((sorted(designer.sentences()), places(designer)), (told, before));
    });
}

#[test]
fn each_shipped_piece_drops_on_a_plain_with_no_problem_left() {
    in_editor_with_shipped_data(|designer| {
        designer.act(|editor| {
            _ = crate::terrain::place_terrain(
                editor,
                &boresight_sim::generate::Heights::from_fn(40_000.0, 65, |_, _| 50.0).into(),
            )
        });
        designer.edit(|edit| {
            let sites = edit
                .view()
                .tree(edit.view().content)
                .into_iter()
                .filter(|node| edit.view().has::<Site>(*node) || edit.view().is(LinkKind::Route, *node));
            edit.delete(&Vec::from_iter(sites));
        });
        designer.press(KeyCode::KeyM, "");
        let names = Vec::from_iter(
            boresight_sim::generate::list_pieces(&DataFolder::find(None).unwrap())
                .into_iter()
                .map(|(name, _)| name),
        );
        assert_eq!(names, ["Defended site", "Escorted convoy", "Patrol", "Scramble", "Strike package"]);
        for (name, (x, z)) in names.iter().zip([
            (7000.0, 7000.0),
            (-8000.0, 6000.0),
            (-6000.0, -6000.0),
            (2500.0, 0.0),
            (7000.0, -7000.0),
        ]) {
            designer.right_click(on_screen(designer, x, z));
            designer.choose(&["Piece …", name]);
        }
        click(designer, designer.mark_of("Guns"));
        designer.in_outline("Turn Sensors on", &[]);
        designer.wait_for_text("No problems.");
        assert!(designer.sentences().iter().any(|sentence| sentence.starts_with("Is to attack Guns")));
    });
}

#[test]
fn a_duplicated_runway_leaves_the_parked_flight_and_a_dragged_airbase_takes_both() {
    in_editor(|designer| {
        designer.press(KeyCode::KeyM, "");
        designer.right_click(on_screen(designer, 7000.0, 7000.0));
        designer.choose(&["Place: airbase, dam, zone …", "Airbase"]);
        designer.right_click(designer.mark_of("Airbase 1"));
        designer.choose(&["Start parked here"]);
        let (parked, from) = (designer.seats()[0].position, designer.mark_of("Airbase 1"));
        designer.in_outline("Runway 1", &[]);
        designer.in_details("Duplicate", &[]);
        assert_eq!(designer.seats()[0].position, parked);
        designer.press_with_ctrl(KeyCode::KeyZ);
        designer.drag(from, from + on_screen(designer, 0.0, -4000.0) - on_screen(designer, 0.0, 0.0));
        assert!(is_near(designer.seats()[0].position, parked.x, parked.z - 4000.0));
    });
}

#[test]
fn a_copy_has_its_own_flag_where_it_both_sets_and_reads_one() {
    in_editor(|designer| {
        designer.edit(|edit| {
            let (read, set) = (
                |name: &str| Condition::Flag { name: name.into() },
                |name: &str| Step::SetFlag { name: name.into(), on: true },
            );
            edit.selected = vec![
                story::add_trigger("First", vec![read("war")], vec![set("alarm")], edit),
                story::add_trigger("Second", vec![read("alarm")], vec![set("done")], edit),
            ];
        });
        designer.in_details("Duplicate", &[]);
        let flags =
            designer.view(|view| Vec::from_iter(links::all_flags(view).into_iter().map(|(_, name)| name)));
        assert_eq!(flags, ["war", "alarm", "alarm", "done", "war", "alarm 2", "alarm 2", "done"]);
    });
}

#[test]
fn a_new_site_takes_the_side_that_its_first_order_or_objective_means() {
    in_editor(|designer| {
        designer.press(KeyCode::KeyM, "");
        designer.right_click(on_screen(designer, 7000.0, 7000.0));
        designer.choose(&["Place: airbase, dam, zone …", "Factory"]);
        for (flight, choice, side) in [
            ("Blue 1", "Objective: protect it", Team::Blue),
            ("Blue 1", "Objective: destroy it", Team::Red),
            ("Blue 1", "Attack Factory 1", Team::Red),
            ("Red 1", "Attack Factory 1", Team::Blue),
        ] {
            designer.in_outline(flight, &[]);
            designer.right_click(designer.mark_of("Factory 1"));
            designer.choose(&[choice]);
            let targets = designer.view(|view| {
                Vec::from_iter(nodes_with::<Site>(view.graph).map(|(.., site)| (site.targets, site.team)))
            });
            assert_eq!(targets, [(1, side)], "{flight}: {choice}");
            designer.press_with_ctrl(KeyCode::KeyZ);
        }
    });
}

#[test]
fn a_right_click_inside_one_frame_leaves_the_3d_camera_where_it_was() {
    use fyrox_ui::message::{ButtonState, MouseButton, OsEvent};
    in_editor(|designer| {
        let camera = || designer.read(|editor| crate::workspace::camera(editor).unwrap().0);
        let (before, position) = (camera(), designer.on_screen(Vec3::new(3000.0, 0.0, 0.0)));
        designer.act(move |editor| {
            let click = [ButtonState::Pressed, ButtonState::Released]
                .map(|state| OsEvent::MouseInput { button: MouseButton::Right, state });
            for event in [OsEvent::CursorMoved { position }].iter().chain(&click) {
                super::driver::ui(editor).process_os_event(event);
            }
        });
        designer.wait_for_text("Add here");
        assert!((camera() - before).norm() < 1.0, "{before} {}", camera());
    });
}
