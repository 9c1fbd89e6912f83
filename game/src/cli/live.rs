//! A run by the clock, with an AI in the cockpit and a person or a program in mission control.

use super::{Failure, args::Simulate};
use crate::control::{Console, Stage};
use boresight_sim::{
    frame::{Call, Frame},
    simulate::Level,
    world::TICK,
};
use std::{
    net::SocketAddr,
    sync::atomic::{AtomicBool, Ordering},
    thread::sleep,
    time::{Duration, Instant},
};

/// Time for the consoles to get the debrief.
const FAREWELL: Duration = Duration::from_millis(500);

pub struct Live {
    console: Console,
    start: Instant,
    pace: f64,
}

impl Live {
    /// Returns once the flight may start.
    pub fn open(
        address: SocketAddr,
        args: &Simulate,
        level: &Level,
        first: &Frame,
        stop: &AtomicBool,
    ) -> Result<Self, Failure> {
        let mut console = Console::open(address).map_err(Failure::Other)?;
        console.brief(level, first);
        console.publish(if args.control.wait { Stage::Waiting } else { Stage::Flying }, first, level);
        eprintln!("Mission control: {}", console.link());
        while args.control.wait && !console.is_ready() && !stop.load(Ordering::Relaxed) {
            sleep(Duration::from_secs_f64(TICK));
        }
        Ok(Self { console, start: Instant::now(), pace: args.pace })
    }

    /// Returns, with its calls, when the tick after `frame` is due.
    pub fn wait_for_tick(&mut self, frame: &Frame) -> Vec<Call> {
        sleep(
            Duration::from_secs_f64(frame.tick as f64 * TICK / self.pace)
                .saturating_sub(self.start.elapsed()),
        );
        self.console.take_calls()
    }

    pub fn hear(&mut self, frame: &Frame, level: &Level) {
        self.console.hear(frame, level);
        self.console.show(Stage::Flying, frame, level);
    }

    pub fn close(mut self, last: &Frame, level: &Level) {
        self.console.publish(Stage::Over, last, level);
        sleep(FAREWELL);
    }
}
