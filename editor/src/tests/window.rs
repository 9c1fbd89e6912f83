//! What the editor draws, in a real window.

use super::{editor_process::in_editor_run_by, screen::*};
use crate::viewport::Projector;
use boresight::authoring::{Point, team_color};
use fyrox::core::color::Color;
use std::{cell::OnceCell, ops::Range};

fn around(place: Point, reach: f32) -> [Range<usize>; 2] {
    [place.x, place.y].map(|middle| (middle - reach) as usize..(middle + reach) as usize)
}

#[test]
fn in_a_window_the_editor_shows_its_panels_the_map_and_each_flight_where_it_starts() {
    let server = OnceCell::new();
    in_editor_run_by(
        |command| server.get_or_init(|| XServer::start([1280, 760])).serve(command),
        |mut editor| {
            // With no window manager it is never given the focus, and would sleep.
            editor.settings.general.keep_editor_active = true;
            let errors = LoggedErrors::listen();
            editor.run(event_loop());
            errors.assert_none();
        },
        |designer| {
            designer.wait_for_text("No problems.");
            let screen = Screenshot::take();
            let origin = designer.read(|editor| {
                let place =
                    editor.engine.graphics_context.as_initialized_ref().window.inner_position().unwrap();
                Point::new(place.x as f32, place.y as f32)
            });
            let [across, down] = around(origin + designer.place_in("New mission", [0.5, 0.5]), 10.0);
            assert!(screen.share(across, down, |pixel: Color| pixel.r > 115) > 0.03, "no words on a button");

            let [corner, far] =
                [[0.0; 2], [1.0; 2]].map(|share| origin + designer.place_in("Overlay", share));
            let [across, down] = [0, 1].map(|axis| corner[axis] as usize..far[axis] as usize);
            assert!(screen.share(across.clone(), down.clone(), is_green) > 0.05, "no land");
            assert!(screen.share(across, down, is_blue) > 0.05, "no sea");

            let projector = designer.read(|editor| Projector::of(editor).unwrap());
            for seat in designer.seats() {
                let [across, down] = around(corner + projector.place(seat.position).unwrap(), 20.0);
                assert!(screen.share(across, down, like(team_color(seat.team))) > 0.01, "no {}", seat.name);
            }

            designer.click("Tuner");
            assert!(Screenshot::take().differences(&screen).len() > 50_000, "no tuner");
        },
    );
}
