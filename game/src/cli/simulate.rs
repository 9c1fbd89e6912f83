use super::{Failure, args::Simulate, print, print_json};
use crate::{
    headless::{Batch, BatchReport, RunReport, SceneFile},
    scripts::{Fate, Outcome, Score},
    stats::{DataFolder, Library},
    world::Team,
};
use std::{sync::Arc, thread};

pub fn simulate(data: &DataFolder, args: Simulate) -> Result<(), Failure> {
    let batch = Batch {
        data,
        library: &Arc::new(Library::load(data)?),
        mission: &SceneFile::read(&data.mission(&args.mission)?)?,
        setup: args.sides.setup(args.seed),
        runs: args.runs,
        time_limit_s: args.time_limit,
    };
    let jobs = args.jobs.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let report = batch.fly(jobs, |warning| eprintln!("{warning}"))?;
    match report.runs.as_slice() {
        _ if args.json => print_json(&report),
        [run] => print(describe_run(run)),
        _ => print(describe_batch(&report)),
    }
}

fn describe_run(run: &RunReport) -> String {
    let header = format!(
        "{} after {:.1} s (seed {})\n\n{:<14}{:<22}{:<14}{:>6}{:>7}{:>12}{:>14}",
        run.verdict.outcome,
        run.verdict.seconds,
        run.seed,
        "name",
        "flying",
        "fate",
        "kills",
        "max g",
        "rounds hit",
        "missiles hit"
    );
    run.aircraft.iter().fold(header, |table, aircraft| {
        let score = &aircraft.score;
        format!(
            "{table}\n{:<13} {:<21} {:<14}{:>6}{:>7.1}{:>12}{:>14}",
            aircraft.name,
            format!("{}:{}", aircraft.aircraft, aircraft.pilot),
            score.standing(),
            score.kills,
            score.max_g,
            format!("{}/{}", score.rounds_hit, score.rounds_fired),
            format!("{}/{}", score.missiles_hit, score.missiles_fired),
        )
    })
}

fn describe_batch(report: &BatchReport) -> String {
    let runs = &report.runs;
    let ended = |outcome| runs.iter().filter(|run| run.verdict.outcome == outcome).count();
    let won = |team| runs.iter().filter(|run| run.verdict.winner == team).count();
    let scores = || runs.iter().flat_map(|run| &run.aircraft).map(|aircraft| aircraft.score);
    let total = |count: fn(Score) -> u32| scores().map(|score| u64::from(count(score))).sum::<u64>();
    let met = |fate| scores().filter(|score| score.fate == fate).count();
    let mut seconds: Vec<_> = runs.iter().map(|run| run.verdict.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    [
        format!(
            "runs      {}: {} success, {} failure, {} timeout",
            runs.len(),
            ended(Outcome::Success),
            ended(Outcome::Failure),
            ended(Outcome::Timeout)
        ),
        format!("winners   {} blue, {} red, {} none", won(Some(Team::Blue)), won(Some(Team::Red)), won(None)),
        format!(
            "length    median {:.0} s, from {:.0} to {:.0} s",
            seconds[seconds.len() / 2],
            seconds[0],
            seconds[seconds.len() - 1]
        ),
        format!("rounds    {} hit of {}", total(|score| score.rounds_hit), total(|score| score.rounds_fired)),
        format!(
            "missiles  {} hit of {}",
            total(|score| score.missiles_hit),
            total(|score| score.missiles_fired)
        ),
        format!(
            "losses    {} shot down, {} crashed, {} collided, {} left the area, in {:.1} flying hours",
            met(Fate::ShotDown),
            met(Fate::Crashed),
            met(Fate::Collided),
            total(|score| score.left_area.into()),
            scores().map(|score| score.seconds_flown).sum::<f64>() / 3600.0,
        ),
        format!("speed     {:.0} times real time", seconds.iter().sum::<f64>() / report.wall_seconds),
    ]
    .join("\n")
}
