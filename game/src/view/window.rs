//! The window and its event loop. The engine's own `Executor` lengthens its step when it lags and
//! reads the command line for itself, so the game does without it.

use super::{
    canvas::{Canvas, Picture, Point},
    game::Game,
};
use crate::input::Button;
use fyrox::{
    application::ApplicationHandler,
    core::{algebra::Vector2, pool::Handle},
    dpi::LogicalSize,
    engine::{ApplicationLoopController, GraphicsContext, GraphicsContextParams},
    event::{DeviceEvent, DeviceId, ElementState, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    keyboard::PhysicalKey,
    renderer::QualitySettings,
    window::{CursorGrabMode, Window, WindowId},
};
use fyrox_ui::{UserInterface, widget::WidgetBuilder};
use std::time::Instant;

/// The HUD and menus are laid out for a screen at least this large, and scaled to the real one.
const LAYOUT_SIZE: Point = Point::new(820.0, 720.0);
const PIXELS_PER_NOTCH: f64 = 40.0;

pub fn window_params() -> GraphicsContextParams {
    let window_attributes = (Window::default_attributes().with_title("Boresight"))
        .with_inner_size(LogicalSize::new(1280, 720))
        .with_min_inner_size(LogicalSize::new(320, 240));
    GraphicsContextParams { window_attributes, ..Default::default() }
}

/// Shows `game` until the player quits, or says why it cannot.
pub fn run_window(mut game: Game) -> Result<(), String> {
    let event_loop = EventLoop::new()
        .map_err(|_| "there is no display to open a window on; `boresight simulate` needs none")?;
    let mut ui = UserInterface::new(LAYOUT_SIZE);
    let canvas = Canvas::build(WidgetBuilder::new(), &mut ui.build_ctx());
    game.engine.user_interfaces.add(ui);
    let mut shell = Shell {
        game,
        canvas,
        last_frame: Instant::now(),
        scale: 1.0,
        focused: false,
        grabbed: false,
        failure: None,
    };
    event_loop.run_app(&mut shell).map_err(|error| error.to_string())?;
    shell.failure.map_or(Ok(()), Err)
}

struct Shell {
    game: Game,
    canvas: Handle<Canvas>,
    last_frame: Instant,
    /// Pixels to one unit of layout.
    scale: f32,
    focused: bool,
    grabbed: bool,
    failure: Option<String>,
}

impl Shell {
    fn window(&self) -> Option<&Window> {
        match &self.game.engine.graphics_context {
            GraphicsContext::Initialized(context) => Some(&context.window),
            GraphicsContext::Uninitialized(_) => None,
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn std::error::Error>> {
        self.game.engine.initialize_graphics_context(event_loop)?;
        let mut quality = QualitySettings::low();
        quality.csm_settings.enabled = false;
        quality.fxaa = true;
        Ok(self.game.engine.graphics_context.as_initialized_mut().renderer.set_quality_settings(&quality)?)
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let Some(size) = self.window().map(Window::inner_size) else { return };
        let size = Point::new(size.width.max(1) as f32, size.height.max(1) as f32);
        let dt = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f64();
        self.game.update(dt);
        self.grab_cursor_while_flying();

        self.scale = size.component_div(&LAYOUT_SIZE).min();
        let mut picture = Picture::new(self.scale);
        self.game.draw(size / self.scale, &mut picture);
        let engine = &mut self.game.engine;
        let ui = engine.user_interfaces.first_mut();
        ui[self.canvas].set_width(size.x).set_height(size.y);
        ui[self.canvas].show(picture);
        while ui.poll_message().is_some() {}
        engine.update(
            dt as f32,
            ApplicationLoopController::ActiveEventLoop(event_loop),
            &mut 0.0,
            Default::default(),
        );
        self.failure = engine.render().err().map(|error| format!("drawing failed: {error}"));
    }

    fn grab_cursor_while_flying(&mut self) {
        let flying = self.game.devices().is_some();
        if let Some(window) = self.window().filter(|_| flying != self.grabbed && self.focused) {
            window.set_cursor_visible(!flying);
            // Each platform has only one of the two ways to hold a cursor. A refusal is tried again.
            let modes = if flying {
                [CursorGrabMode::Locked, CursorGrabMode::Confined]
            } else {
                [CursorGrabMode::None; 2]
            };
            if modes.into_iter().any(|mode| window.set_cursor_grab(mode).is_ok()) {
                self.grabbed = flying;
            }
        }
    }

    fn button(&mut self, button: Button, state: ElementState) {
        match state {
            ElementState::Pressed => self.game.press(button),
            ElementState::Released => {
                self.game.devices().into_iter().for_each(|devices| devices.release(button))
            }
        }
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window().is_none() {
            self.failure = self
                .open(event_loop)
                .err()
                .map(|error| format!("cannot open a window with OpenGL 3.3: {error}"));
            self.last_frame = Instant::now();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => self.game.quitting = true,
            WindowEvent::RedrawRequested => self.frame(event_loop),
            WindowEvent::Resized(size) => {
                self.failure = self
                    .game
                    .engine
                    .set_frame_size(size.into())
                    .err()
                    .map(|error| format!("cannot resize: {error}"));
            }
            WindowEvent::Focused(true) => self.focused = true,
            // A new window may be told that it has no focus before it first gets it.
            WindowEvent::Focused(false) if std::mem::take(&mut self.focused) => self.game.pause(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                if let PhysicalKey::Code(code) = event.physical_key {
                    self.button(Button::Key(code), event.state);
                }
            }
            WindowEvent::MouseInput { button, state, .. } => self.button(Button::Mouse(button), state),
            WindowEvent::CursorMoved { position, .. } => {
                self.game.move_cursor(Vector2::new(position.x, position.y).cast() / self.scale)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
                };
                self.game.devices().into_iter().for_each(|devices| devices.turn_wheel(notches));
            }
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta: (x, y) }, Some(devices)) = (event, self.game.devices()) {
            devices.move_mouse(Vector2::new(x, y));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match self.window() {
            _ if self.game.quitting || self.failure.is_some() => event_loop.exit(),
            window => window.into_iter().for_each(Window::request_redraw),
        }
    }
}
