//! A private X server with Mesa's software renderer, and what is on it. The tests of each package take this file in.

use fyrox::{
    core::{
        algebra::Vector2,
        color::Color,
        log::{Log, LogMessage, MessageKind},
    },
    event_loop::EventLoop,
    platform::x11::EventLoopBuilderExtX11,
};
use std::{
    io::{BufRead, BufReader},
    ops::Range,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
};
use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt, ImageFormat},
};

/// It stops when this is dropped.
pub struct XServer {
    process: Child,
    display: String,
}

impl XServer {
    pub fn start([width, height]: [u32; 2]) -> Self {
        let mut process = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                &format!("{width}x{height}x24"),
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("window tests need Xvfb, which tools/test installs");
        let number =
            BufReader::new(process.stdout.take().unwrap()).lines().next().expect("Xvfb did not start");
        Self { process, display: format!(":{}", number.unwrap()) }
    }

    /// Makes `command` open its windows here.
    pub fn serve(&self, command: &mut Command) {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("WINIT_X11_SCALE_FACTOR", "1");
    }
}

impl Drop for XServer {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// A test is not on the main thread.
pub fn event_loop() -> EventLoop<()> {
    EventLoop::builder().with_any_thread(true).build().unwrap()
}

/// Hears the engine's log from the moment that it is made.
pub struct LoggedErrors(Receiver<LogMessage>);

impl LoggedErrors {
    pub fn listen() -> Self {
        let (sender, messages) = channel();
        Log::add_listener(sender);
        Self(messages)
    }

    pub fn assert_none(&self) {
        // A machine that runs tests seldom has a sound card.
        let errors = self.0.try_iter().filter(|message| {
            message.kind == MessageKind::Error && !message.content.contains("audio output device")
        });
        assert_eq!(Vec::from_iter(errors.map(|message| message.content)), [""; 0]);
    }
}

/// The whole screen.
pub struct Screenshot {
    width: usize,
    pixels: Vec<Color>,
}

impl Screenshot {
    pub fn take() -> Self {
        let (server, number) = x11rb::connect(None).unwrap();
        let screen = &server.setup().roots[number];
        let (width, height) = (screen.width_in_pixels, screen.height_in_pixels);
        let image = server.get_image(ImageFormat::Z_PIXMAP, screen.root, 0, 0, width, height, !0).unwrap();
        let bytes = image.reply().unwrap().data;
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| Color::opaque(red, green, blue));
        Self { width: width.into(), pixels: pixels.collect() }
    }

    /// The share of the pixels in a box for which `is` holds.
    pub fn share(&self, across: Range<usize>, down: Range<usize>, is: impl Fn(Color) -> bool) -> f32 {
        let rows = down.clone().flat_map(|row| &self.pixels[row * self.width..][across.clone()]);
        rows.filter(|pixel| is(**pixel)).count() as f32 / (across.len() * down.len()) as f32
    }

    /// The places of the pixels that `other` has in a clearly different colour.
    pub fn differences(&self, other: &Self) -> Vec<Vector2<f32>> {
        let pairs = self.pixels.iter().zip(&other.pixels).enumerate();
        let different = pairs.filter(|(_, (own, other))| !like(**own)(**other));
        different.map(|(index, _)| Vector2::new(index % self.width, index / self.width).cast()).collect()
    }
}

/// Whether a pixel has about this `color`.
pub fn like(color: Color) -> impl Fn(Color) -> bool {
    move |pixel| (pixel.as_frgb() - color.as_frgb()).amax() < 0.1
}

/// Whether a pixel is the blue of a day's sky or of the sea.
pub fn is_blue(pixel: Color) -> bool {
    pixel.b > pixel.g && pixel.b.saturating_sub(pixel.r) > 40
}

/// Whether a pixel is the green of fields or woods.
pub fn is_green(pixel: Color) -> bool {
    pixel.g > pixel.r && pixel.g > pixel.b && pixel.g < 200
}
