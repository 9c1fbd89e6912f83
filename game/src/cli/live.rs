//! One run by the clock, with an AI in the cockpit and a person or a program in mission control.

use super::Failure;
use crate::{
    control::{Console, Stage},
    headless::{Batch, BatchReport, Setup, Simulator},
    world::TICK,
};
use std::{
    net::SocketAddr,
    thread::sleep,
    time::{Duration, Instant},
};

/// Time for the consoles to get the debrief.
const FAREWELL: Duration = Duration::from_millis(500);

pub fn fly(batch: &Batch, address: SocketAddr, waits: bool, pace: f64) -> Result<BatchReport, Failure> {
    let mut simulator = Simulator::new(batch.data, batch.library)?;
    let (level, setup) = (simulator.load(batch.mission)?, Setup { coop: true, ..batch.setup.clone() });
    simulator.vet(&level, &setup)?.iter().for_each(|warning| eprintln!("{warning}"));
    simulator.start(&level, &setup)?;
    simulator.step(None);
    let (mut console, mut frame) = (Console::open(address).map_err(Failure::Other)?, simulator.frame());
    console.brief(&level, &frame);
    console.publish(if waits { Stage::Waiting } else { Stage::Flying }, &frame, &level);
    eprintln!("Mission control: {}", console.link());
    while waits && !console.is_ready() {
        sleep(Duration::from_secs_f64(TICK));
    }
    let start = Instant::now();
    while frame.verdict.is_none()
        && (frame.tick as f64 * TICK) < batch.time_limit_s.unwrap_or(level.timeout_s)
    {
        sleep(Duration::from_secs_f64(frame.tick as f64 * TICK / pace).saturating_sub(start.elapsed()));
        simulator.step_with(None, console.take_calls());
        frame = simulator.frame();
        console.hear(&frame, &level);
        console.show(Stage::Flying, &frame, &level);
    }
    console.publish(Stage::Over, &frame, &level);
    let (run, wall_seconds) = (simulator.report(), start.elapsed().as_secs_f64());
    sleep(FAREWELL);
    Ok(BatchReport { aircraft_ticks: run.aircraft_ticks, wall_seconds, runs: vec![run] })
}
