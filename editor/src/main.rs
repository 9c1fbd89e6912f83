//! FyroxEd with Boresight's mission tools, and the generators of the shipped assets.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod assets;
mod benchmark;
mod editing;
mod files;
mod import;
mod inspector;
mod launch;
mod loading;
mod map;
mod maps;
mod new_mission;
mod open_scene;
mod package;
mod paint;
mod panels;
mod picture_scene;
mod play;
mod plugin;
mod review;
mod saving;
mod scene_view;
mod sculpt;
mod sentences;
mod settings;
mod terrain;
#[cfg(test)]
mod tests;
mod tuner;
mod ui;
mod viewport;
mod workspace;

use boresight::for_the_editor::{attach_console, parse_or_exit, report_failure};
use clap::{Parser, Subcommand};
use fyrox::{core::log::Log, event_loop::EventLoop};
use launch::Project;
use std::{error::Error, path::PathBuf, process::ExitCode};

/// The Fyrox editor, with Boresight's tools for making missions.
#[derive(Parser)]
#[command(
    name = "boresight-editor",
    version,
    after_help = "Examples:\n  boresight-editor escort\n  boresight-editor --data my-data"
)]
struct Arguments {
    /// The mission to open: a name in data/missions, a path, or a bundle, which is unpacked beside itself [default: duel]
    mission: Option<PathBuf>,
    /// The data folder [default: the nearest one]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Subcommands>,
}

#[derive(Subcommand)]
enum Subcommands {
    /// Add a zip of the game, the editor, the data, the manual and the licences to a folder
    Package {
        folder: PathBuf,
        /// Pack the programs in this folder, which were built for 64-bit Windows [default: those beside this one]
        #[arg(long, value_name = "DIR")]
        windows: Option<PathBuf>,
    },
    /// Write the shipped models and sounds again, and any of their prefabs that is missing
    GenerateAssets,
    /// Time the tuner's plots and the map generator
    Benchmark,
    /// Measure how well the AI pilots fly. It takes several minutes
    BenchmarkPilots,
    /// Time the loading and checking of missions of 400 and 4,000 story nodes, which it adds to a folder
    BenchmarkStory { folder: PathBuf },
}

fn main() -> ExitCode {
    attach_console();
    boresight::authoring::log_crashes();
    Log::enable_writing_to_stdout(std::env::var_os("BORESIGHT_LOG").is_some());
    match run(parse_or_exit(std::env::args_os().collect())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report_failure(error);
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Arguments) -> Result<(), Box<dyn Error>> {
    if let Some(Subcommands::Package { folder, windows }) = &cli.command {
        let (data, programs) = (
            boresight::authoring::DataFolder::find(cli.data.as_deref())?,
            package::Programs::find(&["boresight", "boresight-editor"], windows.as_deref())?,
        );
        println!("{}", package::package(&data, &programs, folder)?.display());
        return Ok(());
    }
    if let Some(Subcommands::BenchmarkStory { folder }) = &cli.command {
        return Ok(benchmark::story::run(
            &boresight::authoring::DataFolder::find(cli.data.as_deref())?,
            folder,
        )?);
    }
    let project = Project::enter(cli.data.as_deref(), cli.mission.as_deref())?;
    match cli.command {
        Some(Subcommands::GenerateAssets) => {
            assets::generate(project.data.clone().path(), &project.editor()?.engine)?
        }
        Some(Subcommands::Package { .. } | Subcommands::BenchmarkStory { .. }) => {}
        Some(Subcommands::Benchmark) => benchmark::tools::run(&project.data)?,
        Some(Subcommands::BenchmarkPilots) => benchmark::pilots::run(&project.data)?,
        None => {
            let event_loop =
                EventLoop::new().map_err(|_| "error: there is no display to open the editor on")?;
            project.editor()?.run(event_loop);
        }
    }
    Ok(())
}
