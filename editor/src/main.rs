//! FyroxEd with Boresight's mission tools, and the generators of the shipped assets.

mod assets;
mod files;
mod new_mission;
mod terrain;

use boresight::authoring::{DataFolder, Fault, register_scripts};
use clap::{Parser, Subcommand};
use fyrox::core::log::Log;
use fyroxed_base::Editor;
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use terrain::{POINTS, Preset, Recipe};

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New {
        title: String,
        #[arg(long)]
        map: Preset,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    GenerateAssets,
}

fn main() {
    Log::enable_writing_to_stdout(false);
    match Cli::parse().command {
        Command::New { title, map, seed } => drop(
            new_mission::create_mission(
                Path::new("data"),
                &title,
                &Recipe { seed, ..Recipe::of(map) }.generate(POINTS),
            )
            .unwrap(),
        ),
        Command::GenerateAssets => {
            let editor = Editor::new(None);
            register_scripts(&editor.engine.serialization_context);
            assets::generate(Path::new("data"), &editor.engine).unwrap()
        }
    }
}
