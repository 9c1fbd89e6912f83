use super::{
    Failure,
    args::Simulate,
    live,
    outputs::{ACMI, PAGE, TABLE, check_outputs},
    progress::{progress_bar, stop_on_ctrl_c},
    results::Results,
};
use crate::recording::Acmi;
use boresight_sim::{
    balance::rank_enemies,
    files::{DataFolder, Faults},
    scene::SceneFile,
    simulate::{Batch, Level, Pool, Setup, Simulator},
    stats::{Library, Tweak},
    world::ticks_in,
};
use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

/// A value of the sweep, if there is one, and the stats that it gives.
type SweepStep = (Option<f64>, Arc<Library>);

pub fn simulate(data: &DataFolder, args: Simulate) -> Result<(), Failure> {
    check_outputs(&[(&args.csv, TABLE), (&args.report, PAGE), (&args.acmi, ACMI)])?;
    let (stop, libraries) = (stop_on_ctrl_c(), libraries(data, &args)?);
    let setup = Setup { coop: args.control.address().is_some(), ..args.sides.clone().setup(args.seed) };
    let mut batch = Batch {
        library: libraries[0].1.clone(),
        mission: SceneFile::read(&data.mission(&args.mission)?)?,
        setup,
        runs: args.runs,
        time_limit_s: args.time_limit,
    };
    let mut simulator = Simulator::new(data, &batch.library)?;
    let level = simulator.load_for(&batch.mission, &batch.setup)?;
    level.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let (mut results, start) = (Results::new(&args)?, Instant::now());

    let mut flying = Duration::ZERO;
    if args.acmi.is_some() || batch.setup.coop {
        watch_first_run(&mut simulator, &level, &batch, &args, &stop)?;
    }
    if batch.setup.coop {
        if !stop.load(Relaxed) || simulator.verdict().is_some() {
            results.add(simulator.report(), None);
        }
        flying = start.elapsed();
    } else {
        let pool = Pool::new(data, args.jobs.map_or_else(Pool::cores, usize::from));
        let bar = progress_bar(args.runs.saturating_mul(libraries.len() as u64), args.json);
        for (value, library) in libraries.into_iter().take_while(|_| !stop.load(Relaxed)) {
            batch.library = library;
            flying += pool.fly(&batch, &stop, |run| {
                results.add(run, value);
                stop.fetch_or(results.is_pointless(), Relaxed);
                bar.inc(1);
            })?;
        }
        if let Some(whole) = results.tally().filter(|_| args.rank_enemies && !stop.load(Relaxed)) {
            results.ranking = rank_enemies(&pool, (&batch, whole), &stop, |done, total| {
                bar.set_length(args.runs + total);
                bar.set_position(args.runs + done);
            })?;
        }
        bar.finish_and_clear();
    }
    let (count, interrupted) = (results.count(), stop.load(Relaxed) && !results.is_pointless());
    results.finish(&level, flying.as_secs_f64(), interrupted)?;
    if interrupted { Err(Failure::Interrupted(count)) } else { Ok(()) }
}

/// The stats for each value of the sweep. All are checked before any is flown.
fn libraries(data: &DataFolder, args: &Simulate) -> Result<Vec<SweepStep>, Faults> {
    let (saved, warnings) = Library::load_what_works(data);
    warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let with = |more: &[Tweak]| saved.tweaked(data, &[&args.set, more].concat()).map(Arc::new);
    match &args.sweep {
        None => Ok(vec![(None, with(&[])?)]),
        Some(sweep) => sweep
            .values
            .iter()
            .map(|value| {
                Ok((Some(*value), with(&[Tweak { value: value.to_string(), ..sweep.tweak.clone() }])?))
            })
            .collect(),
    }
}

/// Flies it frame by frame, for a recording or for mission control.
fn watch_first_run(
    simulator: &mut Simulator,
    level: &Level,
    batch: &Batch,
    args: &Simulate,
    stop: &AtomicBool,
) -> Result<(), Failure> {
    simulator.start(level, &batch.setup)?;
    simulator.step(None);
    let mut frame = simulator.frame();
    let mut live = args
        .control
        .address()
        .map(|address| live::Live::open(address, args, level, &frame, stop))
        .transpose()?;
    if stop.load(Relaxed) {
        return Ok(());
    }
    let mut acmi = args
        .acmi
        .as_deref()
        .map(|path: &Path| Acmi::begin(path, level, &batch.library, &frame))
        .transpose()?;
    while frame.verdict.is_none()
        && frame.tick < ticks_in(batch.time_limit_s.unwrap_or(level.timeout_s))
        && !stop.load(Relaxed)
    {
        simulator.step_with(None, live.as_mut().map_or(Vec::new(), |live| live.wait_for_tick(&frame)));
        frame = simulator.frame();
        acmi.iter_mut().try_for_each(|acmi| acmi.hear(&frame))?;
        live.iter_mut().for_each(|live| live.hear(&frame, level));
    }
    live.into_iter().for_each(|live| live.close(&frame, level));
    Ok(acmi.iter_mut().try_for_each(Acmi::finish)?)
}
