//! Benchmarks that need no window.

use super::{Failure, print};
use crate::control::{Console, Stage};
use boresight_sim::{
    benchmark::write_town_mission,
    files::DataFolder,
    scene::SceneFile,
    simulate::{Flight, Level, Setup, Simulator, Skirmish},
    stats::Library,
    world::TICK,
};
use hyper_tungstenite::tungstenite::connect;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Each fight is flown for this long, on new seeds until the clock has run for the second.
const FIGHT: (f64, Duration) = (60.0, Duration::from_secs(3));
const VIEWERS: usize = 8;
const FRAMES: usize = 600;

fn load(data: &DataFolder, mission: impl AsRef<Path>) -> Result<(Simulator, Level), Failure> {
    let simulator = Simulator::new(data, &Arc::new(Library::load(data)?))?;
    let level = simulator.load(&SceneFile::read(&data.mission(mission.as_ref())?)?)?;
    Ok((simulator, level))
}

/// Veterans in fighters, `count` a side.
fn fight(count: u32, seed: u64) -> Setup {
    let side = vec![Flight { count, aircraft: "fighter".into(), pilot: "veteran".into() }];
    Setup {
        seed,
        skirmish: Some(Skirmish { blue: side.clone(), red: side, ..Skirmish::default() }),
        ..Setup::default()
    }
}

pub fn ticks(data: &DataFolder) -> Result<(), Failure> {
    let (mut simulator, level) = load(data, "duel")?;
    print("a side  aircraft-ticks a second  µs each")?;
    for count in [1, 8, 50, 128, 500] {
        let mut setup = fight(count, 0);
        let (start, mut ticks) = (Instant::now(), 0);
        while start.elapsed() < FIGHT.1 {
            setup.seed += 1;
            ticks += simulator.run(&level, &setup, FIGHT.0)?.aircraft_ticks;
        }
        let rate = ticks as f64 / start.elapsed().as_secs_f64();
        print(format!("{count:>6}{rate:>25.0}{:>9.2}", 1e6 / rate))?;
    }
    Ok(())
}

/// Times all that the game's own thread does for mission control, at 60 frames a second.
pub fn consoles(data: &DataFolder) -> Result<(), Failure> {
    print("mission          mean ms a frame  99th percentile  updates a second to the slowest")?;
    for mission in ["shuttle-entry", "furball"] {
        let (mut simulator, level) = load(data, mission)?;
        simulator.start(&level, &Setup { coop: true, ..Setup::default() })?;
        simulator.step(None);
        let mut console = Console::open(([127, 0, 0, 1], 0).into()).map_err(Failure::Other)?;
        console.brief(&level, &simulator.frame());
        let viewers = [(); VIEWERS].map(|()| {
            let address = format!("ws{}socket", console.link().trim_start_matches("http"));
            thread::spawn(move || {
                connect(address).map_or(0, |(mut socket, _)| {
                    std::iter::from_fn(|| socket.read().ok())
                        .filter(|message| message.to_text().is_ok_and(|text| text.contains(r#""stage""#)))
                        .count()
                })
            })
        });
        let start = Instant::now();
        let mut costs = Vec::from_iter((0..FRAMES).map(|_| {
            thread::sleep(Duration::from_secs_f64(TICK));
            simulator.step(None);
            let (frame, start) = (simulator.frame(), Instant::now());
            console.take_calls();
            console.hear(&frame, &level);
            console.show(Stage::Flying, &frame, &level);
            1e3 * start.elapsed().as_secs_f64()
        }));
        drop(console);
        let fewest = viewers.into_iter().map(|viewer| viewer.join().unwrap_or(0)).min().unwrap_or(0);
        costs.sort_by(f64::total_cmp);
        let (mean, rate) =
            (costs.iter().sum::<f64>() / FRAMES as f64, fewest as f64 / start.elapsed().as_secs_f64());
        print(format!("{mission:<16}{mean:>16.3}{:>17.3}{rate:>33.1}", costs[FRAMES * 99 / 100]))?;
    }
    Ok(())
}

/// Times the same fights with the mission's sensors off and on, by turns.
pub fn sensors(data: &DataFolder) -> Result<(), Failure> {
    const TURNS: u64 = 12;
    let (mut simulator, mut level) = load(data, "duel")?;
    let mut totals = [(0.0, 0); 2];
    for (seed, are_on) in (1..=TURNS).flat_map(|seed| [(seed, false), (seed, true)]) {
        level.set_sensors(are_on);
        let (start, (seconds, ticks)) = (Instant::now(), &mut totals[usize::from(are_on)]);
        *ticks += simulator.run(&level, &fight(128, seed), FIGHT.0)?.aircraft_ticks;
        *seconds += start.elapsed().as_secs_f64();
    }
    let [off, on] = totals.map(|(seconds, ticks)| 1e6 * seconds / ticks as f64);
    print(format!(
        "128 a side, µs for each aircraft-tick\nsensors off {off:>6.2}\nsensors on  {on:>6.2}, {:+.0}%",
        100.0 * (on / off - 1.0)
    ))
}

pub fn scratch_folder() -> Result<TempDir, Failure> {
    TempDir::new().map_err(|error| Failure::Other(format!("cannot make a temporary folder: {error}")))
}

/// Writes a mission with so many `cells` and `towns` into `folder`.
pub fn town_mission(cells: usize, towns: usize, folder: &TempDir) -> Result<PathBuf, Failure> {
    let path = folder.path().join(format!("{cells}-{towns}.rgs"));
    write_town_mission(cells, towns, &path)?;
    Ok(path)
}

/// Times low fights over bare ground and over a town by turns, and then the loading of a large map.
pub fn town(data: &DataFolder) -> Result<(), Failure> {
    const TURNS: u64 = 400;
    let folder = scratch_folder()?;
    let (mut simulator, bare) = load(data, town_mission(512, 0, &folder)?)?;
    let levels = [bare, simulator.load(&SceneFile::read(&town_mission(512, 1, &folder)?)?)?];
    let mut totals = [(0.0, 0); 2];
    for (seed, which) in (1..=TURNS).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut setup = fight(4, seed);
        setup
            .skirmish
            .iter_mut()
            .for_each(|fight| (fight.range_m, fight.altitude_m) = (Some(2000.0), Some(300.0)));
        let (start, (seconds, ticks)) = (Instant::now(), &mut totals[which]);
        *ticks += simulator.run(&levels[which], &setup, FIGHT.0)?.aircraft_ticks;
        *seconds += start.elapsed().as_secs_f64();
    }
    let ([bare, built], count) =
        (totals.map(|(seconds, ticks)| 1e6 * seconds / ticks as f64), levels[1].ground.works.buildings.len());
    print(format!(
        "4 a side, µs for each aircraft-tick\nbare ground {bare:>10.2}\n{count} buildings {built:>7.2}, {:+.0}%",
        100.0 * (built / bare - 1.0)
    ))?;
    let path = town_mission(2048, 5, &folder)?;
    let start = Instant::now();
    let count = simulator.load(&SceneFile::read(&path)?)?.ground.works.buildings.len();
    print(format!("2,048 cells with {count} buildings load in {:.2} s", start.elapsed().as_secs_f64()))
}
