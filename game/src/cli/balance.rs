//! `balance`: searches for the changes that bring a mission to a success rate, and writes the result.

use super::{
    Failure,
    args::BalanceArgs,
    describe::{describe_causes, printable},
    outputs::{check_mission_output, write_mission},
    print, print_json,
    progress::{ProgressLine, stop_on_ctrl_c},
    results::summary,
};
use boresight_sim::{
    balance::{Proposal, balance_to},
    files::DataFolder,
    scene::SceneFile,
    simulate::{Batch, Pool, Setup, Simulator},
    stats::Library,
};
use serde_json::json;
use std::sync::Arc;

pub fn balance(data: &DataFolder, args: BalanceArgs) -> Result<(), Failure> {
    check_mission_output(&args.out)?;
    let (library, warnings) = Library::load_what_works(data);
    let batch = Batch {
        library: Arc::new(library),
        mission: SceneFile::read(&data.mission(&args.mission)?)?,
        setup: Setup {
            seed: args.seed,
            autopilot: Some(args.autopilot.clone()),
            difficulty: args.difficulty,
            ..Setup::default()
        },
        runs: 0,
        time_limit_s: None,
    };
    let simulator = Simulator::new(data, &batch.library)?;
    let level = simulator
        .load_for(&batch.mission, &Setup { difficulty: Default::default(), ..batch.setup.clone() })?;
    warnings.iter().chain(&level.warnings).for_each(|warning| eprintln!("{warning}"));
    let proposal = search(args.target, &batch, data)?;
    // A level has lost its paint and its colliders, so the scene is read afresh.
    let mut scene = batch.mission.load(simulator.engine())?;
    proposal.carry_out(&mut scene.graph);
    write_mission(&mut scene, &args.out)?;
    proposal.notes().into_iter().for_each(|note| eprintln!("warning: {}", printable(note)));
    if args.json {
        print_json(&json!({
            "target": proposal.target,
            "reached": proposal.shortfall.is_none(),
            "reason": proposal.shortfall,
            "autopilot": args.autopilot,
            "changes": proposal.changes,
            "before": summary(None, &proposal.before),
            "after": summary(None, &proposal.after),
            "first_fresh_seed": proposal.after.runs().first().map(|run| run.seed),
            "runs": proposal.runs,
            "sets_tried": proposal.sets_tried,
            "out": args.out.to_string_lossy(),
        }))?;
    } else {
        let heading = format!("what went wrong as it was built, in {} runs", proposal.before.runs().len());
        let written = format!("Wrote {}.", args.out.display());
        print(format!(
            "{}\n{written}{}",
            describe(&proposal, &args.autopilot),
            describe_causes(&heading, &proposal.before)
        ))?;
    }
    proposal.shortfall.map_or(Ok(()), |_| Err(Failure::Reported))
}

/// Searches on every core, until Ctrl-C.
pub fn search(target: f64, batch: &Batch, data: &DataFolder) -> Result<Proposal, Failure> {
    let (pool, mut line) = (Pool::new(data, Pool::cores()), ProgressLine::new());
    balance_to(target, (&pool, batch), &stop_on_ctrl_c(), &mut |words| line.say(printable(words)))?
        .ok_or(Failure::Cancelled)
}

pub fn describe(proposal: &Proposal, pilot: &str) -> String {
    let lines = [proposal.miss(), Some(proposal.to_string()), Some(proposal.method(pilot))];
    Vec::from_iter(lines.into_iter().flatten().map(printable)).join("\n")
}
