//! The window and its event loop. The engine's own `Executor` lengthens its step when it lags and
//! reads the command line for itself, so the game does without it.

mod cursor;
mod headset_link;

use super::{
    benchmark::{Benchmark, Rates},
    game::Game,
};
use crate::view::headset::Runtime;
use crate::{
    input::{Button, MouseMotion, Signal},
    view::{
        Display,
        canvas::{Picture, Point},
        is_software, renderer_name,
    },
};
use cursor::CursorHold;
use fyrox::{
    application::ApplicationHandler,
    core::algebra::Vector2,
    dpi::{LogicalSize, PhysicalSize},
    engine::{ApplicationLoopController, GraphicsContext, GraphicsContextParams},
    event::{DeviceEvent, DeviceId, ElementState, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    keyboard::PhysicalKey,
    window::{Fullscreen, Window, WindowId},
};
use headset_link::HeadsetLink;
use std::time::{Duration, Instant};

/// The HUD and menus are laid out for a screen at least this large, and scaled to the real one.
const LAYOUT_SIZE: Point = Point::new(1060.0, 720.0);
/// A HUD that the player has enlarged still has this much room.
const LEAST_HUD_SIZE: Point = Point::new(1060.0, 600.0);
/// How often a hidden window looks whether it is wanted again.
const HIDDEN_POLL: Duration = Duration::from_millis(100);
const PIXELS_PER_NOTCH: f64 = 40.0;
/// So that a stalled frame does not spin the aim.
const LONGEST_EDGE_STEP_S: f64 = 0.2;

/// A PNG for the title bar and the task bar.
pub const ICON: &[u8] = include_bytes!("../../../icon/icon.png");

pub fn window_params(vsync: bool) -> GraphicsContextParams {
    let window_attributes = (Window::default_attributes().with_title("Boresight"))
        .with_inner_size(LogicalSize::new(1280, 720))
        .with_min_inner_size(LogicalSize::new(320, 240));
    // The engine sets only the small icon.
    #[cfg(windows)]
    let window_attributes = {
        use fyrox::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
        window_attributes.with_taskbar_icon(fyrox::window::Icon::from_resource(1, None).ok())
    };
    GraphicsContextParams { window_attributes, vsync, ..Default::default() }
}

/// Shows `game` until the player quits or a `benchmark` has its result, or says why it cannot.
pub fn run_window(
    event_loop: EventLoop<()>,
    game: Game,
    benchmark: Option<Benchmark>,
    runtime: Option<Runtime>,
) -> Result<Option<Rates>, String> {
    let mut window_loop =
        WindowLoop { headset: HeadsetLink::new(runtime), ..WindowLoop::new(game, benchmark) };
    event_loop.run_app(&mut window_loop).map_err(|error| error.to_string())?;
    let rates = window_loop.rates();
    window_loop.failure.map_or(Ok(rates), Err)
}

#[cfg(target_os = "linux")]
fn is_x11(event_loop: &ActiveEventLoop) -> bool {
    fyrox::platform::x11::ActiveEventLoopExtX11::is_x11(event_loop)
}

#[cfg(not(target_os = "linux"))]
fn is_x11(_: &ActiveEventLoop) -> bool {
    false
}

struct WindowLoop {
    headset: HeadsetLink,
    game: Game,
    display: Display,
    benchmark: Option<Benchmark>,
    renderer: String,
    last_frame: Instant,
    /// In pixels.
    size: Point,
    /// Pixels to one unit of layout.
    scale: f32,
    cursor: CursorHold,
    mouse: MouseMotion,
    fullscreen: bool,
    is_hidden: bool,
    failure: Option<String>,
}

impl WindowLoop {
    fn new(mut game: Game, benchmark: Option<Benchmark>) -> Self {
        Self {
            headset: HeadsetLink::default(),
            display: Display::new(&mut game.engine),
            game,
            benchmark,
            renderer: String::new(),
            last_frame: Instant::now(),
            size: LAYOUT_SIZE,
            scale: 1.0,
            cursor: CursorHold::Free,
            mouse: MouseMotion::default(),
            fullscreen: false,
            is_hidden: false,
            failure: None,
        }
    }

    fn window(&self) -> Option<&Window> {
        match &self.game.engine.graphics_context {
            GraphicsContext::Initialized(context) => Some(&context.window),
            GraphicsContext::Uninitialized(_) => None,
        }
    }

    fn rates(&self) -> Option<Rates> {
        self.benchmark.as_ref()?.rates(&self.renderer)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn std::error::Error>> {
        self.game.engine.initialize_graphics_context(event_loop)?;
        self.mouse.is_always_relative = !cfg!(windows) && !is_x11(event_loop);
        self.game.open_hardware();
        let context = self.game.engine.graphics_context.as_initialized_mut();
        context.set_window_icon_from_memory(ICON);
        self.renderer = renderer_name(&context.renderer);
        self.game.software_renderer = is_software(&self.renderer);
        let (size, screen) =
            (context.window.inner_size(), context.window.current_monitor().map(|monitor| monitor.size()));
        if let Some(screen) = screen
            .filter(|screen| screen.width > 0 && (screen.width < size.width || screen.height < size.height))
        {
            _ = context.window.request_inner_size(PhysicalSize::new(
                size.width.min(screen.width),
                size.height.min(screen.height),
            ));
        }
        Ok(())
    }

    /// Lets `dt` seconds pass, and draws.
    fn frame(&mut self, dt: f64, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let Some(size) = self.window().map(Window::inner_size) else { return Ok(()) };
        let size = Point::new(size.width.max(1) as f32, size.height.max(1) as f32);
        self.move_mouse(self.mouse.at_edge(size.cast() / self.density(), dt.min(LONGEST_EDGE_STEP_S)));

        let (mut picture, mut foreground) = (Picture::new(self.scale), None);
        let game_dt = self.headset.begin_frame(&mut self.game).unwrap_or(dt);
        let scene =
            self.benchmark.as_mut().and_then(|benchmark| benchmark.count(dt, &mut self.game)).or_else(|| {
                self.game.update(game_dt);
                let wanted = size.component_div(&LAYOUT_SIZE).min() * self.game.overlay_scale();
                (self.size, self.scale) = (size, wanted.min(size.component_div(&LEAST_HUD_SIZE).min()));
                picture = Picture::new(self.scale);
                foreground = self.game.draw(size / self.scale, &mut picture);
                Some(self.game.session.as_ref()?.world.scene)
            });
        self.hold_cursor_while_flying(event_loop);
        self.follow_fullscreen_option();
        let switches =
            self.game.session.iter().map(|session| (session.world.scene, session.world.switches())).collect();
        let (graphics, engine) = (self.game.graphics(), &mut self.game.engine);
        self.display.compose(scene, foreground, picture, size, graphics, engine)?;
        engine.update(dt as f32, ApplicationLoopController::ActiveEventLoop(event_loop), &mut 0.0, switches);
        engine.render().map_err(|error| error.to_string())?;
        self.headset.end_frame(&mut self.game, &self.display);
        Ok(())
    }

    fn follow_fullscreen_option(&mut self) {
        let wanted = self.game.options.get().fullscreen;
        if std::mem::replace(&mut self.fullscreen, wanted) != wanted {
            self.window()
                .into_iter()
                .for_each(|window| window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None))));
        }
    }

    fn hold_cursor_while_flying(&mut self, event_loop: &ActiveEventLoop) {
        let wanted = match self.game.holds_pointer() && self.game.focused && self.benchmark.is_none() {
            false => CursorHold::Free,
            true if self.mouse.gives_positions() => CursorHold::Inside,
            true => CursorHold::Hidden,
        };
        if wanted != self.cursor && self.window().is_some_and(|window| wanted.apply(window)) {
            self.cursor = wanted;
            self.mouse.is_doubled = wanted != CursorHold::Free && is_x11(event_loop);
            // Where it is locked it has been moved, which macOS adds to its next movement.
            self.mouse.skips_next = cfg!(target_os = "macos") && wanted == CursorHold::Hidden;
            if !is_x11(event_loop) {
                self.mouse.lose_pointer();
            }
        }
    }

    /// The screen's pixels to one of the desktop's.
    fn density(&self) -> f64 {
        self.window().map_or(1.0, Window::scale_factor)
    }

    fn move_mouse(&mut self, counts: Option<Vector2<f64>>) {
        if let Some(counts) = counts.filter(|_| self.game.is_flying()) {
            self.hear(Signal::Mouse(counts.x, counts.y));
        }
    }

    fn hear(&mut self, signal: Signal) {
        if self.benchmark.is_none() {
            self.game.hear(signal);
        }
    }

    fn button(&mut self, button: Button, state: ElementState) {
        self.hear(if state.is_pressed() { Signal::Press(button) } else { Signal::Release(button) });
    }
}

impl ApplicationHandler for WindowLoop {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window().is_none() {
            self.failure = self
                .open(event_loop)
                .err()
                .inspect(|error| fyrox::core::log::Log::err(error.to_string()))
                .map(|_| "cannot open a window with OpenGL 3.3; check the graphics driver".into());
            self.last_frame = Instant::now();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => self.game.quitting = true,
            WindowEvent::DroppedFile(file) if self.benchmark.is_none() => self.game.take_dropped(file),
            WindowEvent::RedrawRequested if !self.is_hidden => {
                let dt = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f64();
                if let Err(error) = self.frame(dt, event_loop) {
                    self.failure = Some(format!("drawing failed: {error}"));
                }
            }
            WindowEvent::Resized(size) => {
                if let Err(error) = self.game.engine.set_frame_size(size.into()) {
                    self.failure = Some(format!("cannot resize: {error}"));
                }
            }
            WindowEvent::Focused(true) => self.game.focused = true,
            // A new window may be told that it has no focus before it first gets it.
            WindowEvent::Focused(false)
                if std::mem::take(&mut self.game.focused) && self.benchmark.is_none() =>
            {
                self.game.lose_window_focus()
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                if let PhysicalKey::Code(code) = event.physical_key {
                    self.button(Button::Key(code), event.state);
                }
            }
            WindowEvent::MouseInput { button, state, .. } => self.button(Button::Mouse(button), state),
            WindowEvent::CursorLeft { .. } => self.mouse.lose_pointer(),
            WindowEvent::CursorMoved { position, .. } => {
                let moved = self.mouse.hear_pointer(Vector2::new(position.x, position.y) / self.density());
                self.move_mouse(moved);
                let (place, size) =
                    (Vector2::new(position.x, position.y).cast::<f32>(), self.size / self.scale);
                // In a headset the whole window stands for its panel.
                let size = if self.game.wearer.is_some() { self.game.panel().1 } else { size };
                self.game.point_at(place.component_div(&self.size).component_mul(&size), size)
            }
            WindowEvent::MouseWheel { delta, .. } => self.hear(Signal::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
            })),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (right, down) } = event {
            let moved = self.mouse.hear_raw(Vector2::new(right, down));
            self.move_mouse(moved);
        }
    }

    /// The headset needs the display, which goes with the event loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.headset = HeadsetLink::default();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let is_hidden = self.game.waits_for_guest();
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.window().into_iter().for_each(|window| window.set_visible(!is_hidden));
            self.last_frame = Instant::now();
        }
        event_loop.set_control_flow(if is_hidden {
            ControlFlow::wait_duration(HIDDEN_POLL)
        } else {
            ControlFlow::Wait
        });
        match self.window().filter(|_| !is_hidden) {
            _ if self.game.quitting || self.failure.is_some() || self.rates().is_some() => event_loop.exit(),
            window => window.into_iter().for_each(Window::request_redraw),
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests;
