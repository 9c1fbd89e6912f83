//! What the game draws, in a real window. These ask what a picture shows, and keep no picture to compare it with.

mod landscape;
mod scenery;
mod stereo;

use super::{WindowLoop, window_params};
use crate::{
    app::{FlightRequest, Game, Opening},
    input::{Button, Signal},
    options::{OptionsFile, Progress},
    testing::{frozen, run_this_test_again, screen::*},
    view::{
        canvas::Point,
        palette::{CAUTION, HUD, TEXT},
        shading::shaders::{GameShader, ShaderVariant},
    },
};
use boresight_sim::{
    scene::{new_engine, route_engine_log},
    simulate::{Flight, Setup, Skirmish},
};
use fyrox::{
    application::ApplicationHandler,
    core::{color::Color, pool::Handle},
    event::WindowEvent,
    event_loop::ActiveEventLoop,
    keyboard::KeyCode,
    renderer::cache::shader::RenderPassContainer,
    scene::node::Node,
    window::WindowId,
};
use std::{fs, process::Command};
use strum::VariantArray;

const IN_WINDOW: &str = "BORESIGHT_TEST_WINDOW";
const SCREEN: [u32; 2] = [1280, 720];

/// The open window, whose time passes only when a test says so.
struct OpenWindow<'a> {
    window: &'a mut WindowLoop,
    event_loop: &'a ActiveEventLoop,
}

impl OpenWindow<'_> {
    fn after(&mut self, seconds: f64) -> Screenshot {
        (0..(seconds * 5.0).round() as u32).for_each(|_| self.window.game.update(0.2));
        // The first frames after a change set up buffers and lay out text.
        (0..3).for_each(|_| self.window.frame(0.0, self.event_loop).unwrap());
        Screenshot::take()
    }

    fn tap(&mut self, key: KeyCode) {
        [Signal::Press, Signal::Release]
            .into_iter()
            .for_each(|signal| self.window.hear(signal(Button::Key(key))));
    }
}

struct TestLoop(WindowLoop, fn(&mut OpenWindow));

impl ApplicationHandler for TestLoop {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.open(event_loop).unwrap();
        self.1(&mut OpenWindow { window: &mut self.0, event_loop });
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// Opens the game on `request`, or else on the menu, and fails if `test` does or the engine logs an error.
/// A process has only one event loop, so each test gets its own.
fn in_window(request: Option<FlightRequest>, test: fn(&mut OpenWindow)) {
    in_window_with(|_| (), request, test);
}

/// The same, with a way to `prepare` that process.
fn in_window_with(
    prepare: impl FnOnce(&mut Command),
    request: Option<FlightRequest>,
    test: fn(&mut OpenWindow),
) {
    if std::env::var_os(IN_WINDOW).is_none() {
        let server = XServer::start(SCREEN);
        return run_this_test_again(|command| {
            server.serve(command.env(IN_WINDOW, "1"));
            prepare(command);
        });
    }
    route_engine_log();
    let (errors, mut options) = (LoggedErrors::listen(), OptionsFile::open(None));
    options.change(|options| options.volume = 0.0);
    let (opening, engine) =
        (Opening { request, ..Opening::default() }, new_engine(&frozen(), window_params(false)));
    let game = Game::new(frozen(), opening, engine.unwrap(), options, Progress::open(None)).unwrap();
    event_loop().run_app(&mut TestLoop(WindowLoop::new(game, None), test)).unwrap();
    errors.assert_none();
}

/// One against one, head on, over the duel's map on a fine morning.
fn fight(range_m: f64) -> Option<FlightRequest> {
    let side = vec![Flight { count: 1, aircraft: "fighter".into(), pilot: "dummy".into() }];
    let skirmish =
        Skirmish { blue: side.clone(), red: side, range_m: Some(range_m), altitude_m: Some(1200.0) };
    let setup = Setup { skirmish: Some(skirmish), ..Setup::default() };
    Some(FlightRequest { mission: frozen().mission("duel".as_ref()).unwrap(), setup, seed: Some(1) })
}

fn is_dark(pixel: Color) -> bool {
    pixel.r.max(pixel.g).max(pixel.b) < 70
}

#[test]
fn in_a_window_every_shader_compiles_and_is_valid_glsl_330() {
    // Mesa writes each program there, with all that the engine has added to it.
    let folder = tempfile::tempdir().unwrap();
    in_window_with(
        |command| _ = command.env("MESA_SHADER_CAPTURE_PATH", folder.path()),
        fight(4000.0),
        |open| {
            let server =
                open.window.game.engine.graphics_context.as_initialized_ref().renderer.graphics_server();
            for shader in GameShader::VARIANTS {
                for variant in [shader.plain(), ShaderVariant { has_lamps: true, ..shader.plain() }] {
                    let compiled = RenderPassContainer::new(server, &variant.resource().data_ref());
                    assert_eq!(compiled.err().map(|error| error.to_string()), None, "{variant:?}");
                }
            }
        },
    );
    if std::env::var_os(IN_WINDOW).is_some() {
        return;
    }
    let programs = Vec::from_iter(
        fs::read_dir(folder.path()).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()),
    );
    for (shader, next) in
        GameShader::VARIANTS.iter().flat_map(|shader| ["//", "#define LAMPS"].map(|next| (shader, next)))
    {
        let name = format!("#define {}\n{next}", format!("{shader:?}").to_uppercase());
        let program = programs.iter().find(|program| program.contains(&name)).expect(&name);
        let (vertex, fragment) =
            program.split_once("[vertex shader]\n").unwrap().1.split_once("[fragment shader]\n").unwrap();
        let mut validator = Command::new("glslangValidator");
        for (file, source) in [("stage.vert", vertex), ("stage.frag", fragment)] {
            assert!(source.starts_with("#version 330 core"));
            fs::write(folder.path().join(file), source).unwrap();
            validator.arg(folder.path().join(file));
        }
        let output =
            validator.arg("-l").output().expect("this needs glslangValidator, which tools/test installs");
        assert!(output.status.success(), "{shader:?}: {}", String::from_utf8_lossy(&output.stdout));
    }
}

#[test]
fn in_a_window_the_menu_has_words_and_a_chosen_row_that_moves_beside_a_lit_world() {
    in_window(None, |open| {
        let menu = open.after(0.4);
        assert!(menu.share(0..400, 0..720, like(TEXT)) > 0.003, "no words");
        assert!(menu.share(0..400, 0..720, like(CAUTION)) > 0.0005, "no chosen row");
        assert!(menu.share(600..1280, 0..720, is_dark) < 0.5, "no world");
        open.tap(KeyCode::ArrowDown);
        let moved = open.after(0.0).differences(&menu);
        assert!(moved.len() > 200 && moved.iter().all(|place| place.x < 600.0), "{}", moved.len());
    });
}

#[test]
fn in_a_window_a_fight_has_sky_over_ground_and_a_hud() {
    in_window(fight(8000.0), |open| {
        let fight = open.after(1.0);
        assert!(fight.share(400..880, 70..200, is_blue) > 0.5, "no sky");
        assert!(
            fight.share(200..1000, 600..720, is_blue) < 0.2
                && fight.share(200..1000, 440..720, is_green) > 0.05,
            "no ground"
        );
        assert!(fight.share(340..940, 200..520, like(HUD)) > 0.002, "no sight or gauges");
        assert!(fight.share(1050..1260, 630..700, like(HUD)) > 0.02, "no weapons panel");
    });
}

#[test]
fn in_a_window_each_aircraft_is_drawn_where_the_frame_says() {
    in_window(fight(300.0), |open| {
        let mut before = open.after(0.2);
        let session = open.window.game.session.as_ref().unwrap();
        let (lens, scene) = (session.lens(Point::new(1280.0, 720.0)), session.world.scene);
        for aircraft in session.frame().aircraft.clone() {
            // It is found by taking its model away.
            let (position, graph) =
                (aircraft.state.position, &mut open.window.game.engine.scenes[scene].graph);
            let near =
                |node: &&Handle<Node>| (graph[**node].global_position().cast() - position).norm() < 10.0;
            let models = Vec::from_iter(graph[graph.get_root()].children().iter().filter(near).copied());
            models.into_iter().for_each(|node| _ = graph[node].set_enabled(false));
            let after = open.after(0.0);
            let (drawn, place) = (before.differences(&after), lens.point(position).unwrap());
            let above = position
                + lens.view.orientation * fyrox::core::algebra::Vector3::y() * aircraft.looks.radius_m;
            let radius = (lens.point(above).unwrap() - place).norm();
            let middle = drawn.iter().sum::<Point>() / drawn.len() as f32;
            assert!(
                drawn.len() as f32 > 0.1 * radius * radius && (middle - place).norm() < radius,
                "{}: {} pixels round {middle:?}, for a radius of {radius} at {place:?}",
                aircraft.name,
                drawn.len()
            );
            before = after;
        }
    });
}

#[test]
fn in_a_window_the_cockpit_has_a_panel_with_dials_under_the_sky_and_the_hud() {
    in_window(fight(8000.0), |open| {
        assert!(open.after(0.2).share(440..840, 485..500, is_dark) < 0.6);
        open.tap(KeyCode::KeyV);
        let cockpit = open.after(1.0);
        assert!(cockpit.share(440..840, 485..500, is_dark) > 0.9, "no glare shield");
        assert!(cockpit.share(500..780, 540..720, like(TEXT)) > 0.003, "no dials");
        assert!(cockpit.share(400..880, 70..200, is_blue) > 0.5, "no sky");
        assert!(cockpit.share(400..880, 150..450, like(HUD)) > 0.002, "no HUD");
    });
}
