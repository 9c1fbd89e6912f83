//! The commands. Results go to standard output, and everything else to standard error.

mod args;
mod balance;
mod benchmark;
mod built_in_data;
mod check;
mod console;
mod crash;
mod describe;
mod envelope;
mod generate;
mod live;
mod mission_benchmark;
mod outputs;
mod play;
mod progress;
mod results;
mod share;
mod simulate;
mod values;

use crate::{
    app::Baseline,
    bundle::{Bundle, TrialFolder},
    options::Progress,
};
use args::{Cli, Command, Measure};
use boresight_sim::{
    files::{DataFolder, Fault, Faults},
    scene::route_engine_log,
};
use clap::{CommandFactory, error::ErrorKind};
pub use console::{attach_console, parse_or_exit, report_failure};
pub use crash::log_crashes;
use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

/// Why a command could not do its job. Bad usage never gets this far.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Data(#[from] Faults),
    #[error("error: {0}")]
    Other(String),
    /// The command has printed the faults as its result.
    #[error("")]
    Reported,
    #[error("interrupted after {0} runs")]
    Interrupted(u64),
    #[error("interrupted; nothing was written")]
    Cancelled,
}

/// The exit status that shells give for Ctrl-C.
const INTERRUPTED: u8 = 130;

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Data(fault.into())
    }
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    run_carrying(&[])
}

/// The same, with data to use when there is no data folder: each file's path in one, and its contents.
pub fn run_carrying(files: &[(&std::path::Path, &[u8])]) -> ExitCode {
    attach_console();
    log_crashes();
    let cli = parse_or_exit::<Cli>(args::with_command_for_a_lone_file(std::env::args_os().collect()));
    if cli.override_scene.is_some() && !matches!(cli.command, None | Some(Command::Play(_))) {
        Cli::command().error(ErrorKind::ArgumentConflict, "--override-scene goes only with `play`").exit();
    }
    if matches!(&cli.command, Some(Command::Benchmark { what, missions }) if !matches!(what, Measure::Missions) && *missions != Default::default())
    {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "--count, --seed and --out go only with `benchmark missions`")
            .exit();
    }
    route_engine_log();
    match dispatch(cli, files) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            report_failure(&failure);
            if matches!(failure, Failure::Interrupted(_) | Failure::Cancelled) {
                INTERRUPTED.into()
            } else {
                ExitCode::FAILURE
            }
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "boresight", &mut script);
    print(String::from_utf8_lossy(&script))
}

fn dispatch(mut cli: Cli, files: &built_in_data::Files) -> Result<(), Failure> {
    let (data, _unpacked) = match (&cli.command, DataFolder::find(cli.data.as_deref())) {
        (Some(Command::Init { folder }), _) => return built_in_data::init(files, folder),
        (Some(Command::Completions { shell }), _) => return completions(*shell),
        (Some(Command::Import(_)), found) => (found?, None),
        (_, Err(_)) if cli.data.is_none() && !files.is_empty() => built_in_data::unpack(files)?,
        (_, found) => (found?, None),
    };
    let Some(mission) = cli.mission_mut().filter(|mission| Bundle::is_meant_by(mission)) else {
        return carry_out(cli, data, Progress::usual_path());
    };
    let trial = TrialFolder::to_play(mission, &data)?;
    mission.clone_from(&trial.mission);
    let result = match (&cli.command, &trial.campaign) {
        (Some(Command::Play(args)), Some(campaign)) if !args.sets_up_a_flight() => {
            play::campaign(trial.data.clone(), campaign, args.vr)
        }
        (Some(Command::Export { file, .. }), Some(campaign)) => {
            share::export(&trial.data, campaign, file.clone())
        }
        _ => carry_out(cli, trial.data.clone(), None),
    };
    result.map_err(|failure| match failure {
        Failure::Data(Faults(faults)) => {
            Faults(faults.into_iter().map(|fault| trial.as_known(fault)).collect()).into()
        }
        other => other,
    })
}

fn carry_out(cli: Cli, data: DataFolder, progress_file: Option<PathBuf>) -> Result<(), Failure> {
    match (cli.command, cli.override_scene) {
        (Some(Command::Play(mut args)), scene) => {
            args.mission = scene.or(args.mission);
            play::play(data, *args, progress_file)
        }
        (Some(Command::Simulate(args)), _) => simulate::simulate(&data, *args),
        (Some(Command::Balance(args)), _) => balance::balance(&data, args),
        (Some(Command::Generate(args)), _) => generate::generate(&data, args),
        (Some(Command::Check(args)), _) => check::check(&data, args),
        (Some(Command::Envelope(args)), _) => envelope::envelope(&data, args),
        (Some(Command::Init { .. } | Command::Completions { .. }), _) => Ok(()),
        (Some(Command::Export { mission, file }), _) => share::export(&data, &mission, file),
        (Some(Command::Import(args)), _) => share::import(&data, args),
        (Some(Command::Replay { file, vr }), _) => play::replay(data, file, vr),
        (Some(Command::Benchmark { what: Measure::Window, .. }), _) => {
            play::benchmark(data, None, Baseline::EmptyScene)
        }
        (Some(Command::Benchmark { what: Measure::TownWindow, .. }), _) => {
            let folder = benchmark::scratch_folder()?;
            play::benchmark(data, Some(benchmark::town_mission(512, 1, &folder)?), Baseline::EmptyScene)
        }
        (Some(Command::Benchmark { what: Measure::Town, .. }), _) => benchmark::town(&data),
        (Some(Command::Benchmark { what: Measure::Stereo, .. }), _) => {
            play::benchmark(data, None, Baseline::Flat)
        }
        (Some(Command::Benchmark { what: Measure::Sensors, .. }), _) => benchmark::sensors(&data),
        (Some(Command::Benchmark { what: Measure::Ticks, .. }), _) => benchmark::ticks(&data),
        (Some(Command::Benchmark { what: Measure::Consoles, .. }), _) => benchmark::consoles(&data),
        (Some(Command::Benchmark { what: Measure::Missions, missions }), _) => {
            mission_benchmark::missions(&data, missions)
        }
        (None, Some(scene)) => {
            play::play(data, args::Play { mission: Some(scene), ..Default::default() }, progress_file)
        }
        (None, None) => play::menu(data),
    }
}

fn print(result: impl Display) -> Result<(), Failure> {
    print_if_heard(result).map(drop)
}

/// A reader that has seen enough, such as `head`, is no failure. This says whether there still is one.
fn print_if_heard(result: impl Display) -> Result<bool, Failure> {
    match writeln!(io::stdout().lock(), "{result}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Other(format!("cannot write the result: {error}")))
        }
        written => Ok(written.is_ok()),
    }
}

fn print_json(result: &impl serde::Serialize) -> Result<(), Failure> {
    print(serde_json::to_string_pretty(result).map_err(|error| Failure::Other(error.to_string()))?)
}
