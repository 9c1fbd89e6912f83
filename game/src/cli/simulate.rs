use super::{Failure, args::Simulate, print, print_json};
use crate::{
    headless::{Batch, BatchReport, RunReport, SceneFile},
    scripts::{Fate, Outcome, Score, Touchdown},
    stats::{DataFolder, Library},
    world::Team,
};
use std::{collections::BTreeMap, sync::Arc, thread};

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
    let report = match args.control.address() {
        Some(address) => super::live::fly(&batch, address, args.control.wait, args.pace)?,
        None => batch.fly(jobs, |warning| eprintln!("{warning}"))?,
    };
    match report.runs.as_slice() {
        _ if args.json => print_json(&report),
        [run] => print(describe_run(run) + &describe_story(run)),
        _ => print(describe_batch(&report) + &describe_endings(&report)),
    }
}

fn describe_run(run: &RunReport) -> String {
    let header = format!(
        "{} after {:.1} s (seed {})\n\n{:<14}{:<22}{:<14}{:>6}{:>7}{:>12}{:>14}{:>11}",
        run.verdict.outcome,
        run.verdict.seconds,
        run.seed,
        "name",
        "flying",
        "fate",
        "kills",
        "max g",
        "rounds hit",
        "missiles hit",
        "bombs hit"
    );
    run.aircraft.iter().fold(header, |table, aircraft| {
        let score = &aircraft.score;
        format!(
            "{table}\n{:<13} {:<21} {:<14}{:>6}{:>7.1}{:>12}{:>14}{:>11}",
            aircraft.name,
            format!("{}:{}", aircraft.aircraft, aircraft.pilot),
            score.standing(false),
            score.kills,
            score.max_g,
            format!("{}/{}", score.rounds_hit, score.rounds_fired),
            format!("{}/{}", score.missiles_hit, score.missiles_fired),
            format!("{}/{}", score.bombs_hit, score.bombs_dropped),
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

/// A designer's text, with nothing in it that would move a terminal's cursor.
fn printable(text: impl ToString) -> String {
    text.to_string().replace(char::is_control, " ")
}

fn section(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines = String::from_iter(lines.map(|line| format!("\n{}", printable(line))));
    if lines.is_empty() { lines } else { format!("\n\n{heading}{lines}") }
}

fn describe_story(run: &RunReport) -> String {
    let units = run.units.iter().map(|unit| {
        let fate = if unit.destroyed {
            "destroyed"
        } else if unit.removed {
            "removed"
        } else {
            "standing"
        };
        let (rounds, missiles) = (
            format!("{}/{}", unit.rounds_hit, unit.rounds_fired),
            format!("{}/{}", unit.missiles_hit, unit.missiles_fired),
        );
        format!("{:<13} {:<21} {fate:<14}{:>6}{rounds:>19}{missiles:>14}", unit.name, unit.unit, unit.kills)
    });
    [
        section("touchdowns", run.aircraft.iter().filter_map(|aircraft| {
 let Touchdown { speed_mps, sink_mps, centreline_m, past_threshold_m } = aircraft.score.touchdown?;
 Some(format!("{:<13} {speed_mps:.0} m/s, sinking {sink_mps:.1} m/s, {centreline_m:.0} m off the centre line, {past_threshold_m:.0} m past the threshold", aircraft.name))
 })), section("surface units", units),
        section("timeline", run.timeline.iter().map(|entry| format!("{:>7.1} s  {entry}", entry.seconds))),
        section("never fired", run.unfired_triggers.iter().map(|name| format!("  {name}"))),
        section("still open", run.open.iter().map(|what| format!("  {what}"))),
    ]
    .concat()
}

fn describe_endings(report: &BatchReport) -> String {
    let tally = |lines: &dyn Fn(&RunReport) -> Vec<String>| {
        let mut counts = BTreeMap::<_, usize>::new();
        report.runs.iter().flat_map(lines).for_each(|line| *counts.entry(line).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        counts.into_iter().map(|(line, count)| format!("{count:>7}  {line}"))
    };
    [
        section("why runs ended", tally(&|run| Vec::from_iter(run.reason.clone()))),
        section("still open at a timeout", tally(&|run| run.open.clone())),
        section("runs in which a trigger never fired", tally(&|run| run.unfired_triggers.clone())),
    ]
    .concat()
}
