use super::values::{Sweep, address, difficulty, mission_kind, number, percent, place, side, sweep, tweak};
use crate::control::DEFAULT_ADDRESS;
use boresight_sim::{
    generate::MissionKind,
    pilot::Difficulty,
    simulate::{Flight, HeadStart, Setup, Skirmish},
    stats::Tweak,
    world::geometry::Vec3,
};
use clap::{ArgGroup, Args, Parser, Subcommand, value_parser};
use std::{net::SocketAddr, path::PathBuf};

pub const MAX_A_SIDE: u32 = 1000;
/// The pilot that missions are balanced for.
pub const USUAL_PILOT: &str = "veteran";

const EXAMPLES: &str = "\
Examples:
  boresight play duel
  boresight play --blue 2xfighter:veteran --red 3xfighter:veteran
  boresight play shuttle-blind --vr --control --wait
  boresight simulate duel --runs 200 --time-limit 300
  boresight simulate escort --runs 100 --sweep fighter:mass_kg=8000..14000:4 --report escort.html
  boresight balance escort --target 50 --out escort-fair.rgs
  boresight generate raid --seed 7 --out data/missions/my-raid.rgs
  boresight check data/aircraft/fighter.ron
  boresight init my-data
  boresight export escort
  boresight envelope fighter --altitude 4500";

/// An air-combat game for people who make missions. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "boresight", version, after_help = EXAMPLES)]
pub struct Cli {
    /// The data folder [default: the nearest one, or else the built-in data]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The same as `play PATH`. The editor's Play button passes it
    #[arg(long, global = true, hide = true, value_name = "PATH")]
    pub override_scene: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Cli {
    /// The MISSION of a command that takes one.
    pub fn mission_mut(&mut self) -> Option<&mut PathBuf> {
        self.override_scene.as_mut().or(match &mut self.command {
            Some(Command::Play(args)) => args.mission.as_mut(),
            Some(Command::Simulate(args)) => Some(&mut args.mission),
            Some(Command::Balance(args)) => Some(&mut args.mission),
            Some(Command::Export { mission, .. }) => Some(mission),
            _ => None,
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Fly a mission
    Play(Box<Play>),
    /// Let the AI fly a mission with no window, and report how it went
    Simulate(Box<Simulate>),
    /// Find the fewest changes with which an AI pilot wins a share of runs, and write the changed mission
    Balance(BalanceArgs),
    /// Write a new mission from a seed
    Generate(GenerateArgs),
    /// Watch a recorded flight
    Replay {
        /// A .replay file [default: the last flight]
        file: Option<PathBuf>,
        /// Watch it in a headset
        #[arg(long)]
        vr: bool,
    },
    /// Check stat files and missions
    Check(Check),
    /// Print an aircraft's performance figures
    Envelope(EnvelopeArgs),
    /// Write an editable copy of the shipped data. It overwrites nothing
    Init {
        /// The folder to make
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Pack a mission into one file, with the map, stats and models that it needs
    Export {
        /// A name in data/missions or data/campaigns, or the path of a mission, a campaign or a bundle
        mission: PathBuf,
        /// The file to write [default: MISSION.bundle]
        file: Option<PathBuf>,
    },
    /// Unpack such a file into the data folder
    Import(Import),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Measure the game's speed, or how well its pilots fly
    Benchmark {
        #[arg(value_enum, default_value_t)]
        what: Measure,
        #[command(flatten)]
        missions: MissionSeeds,
    },
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Measure {
    /// The frame rate of a fight against that of an empty scene
    #[default]
    Window,
    /// The cost of a tick, from 1 to 500 aircraft a side
    Ticks,
    /// The cost to a frame of eight consoles in mission control
    Consoles,
    /// How the pilots do on ordinary missions, each built from a seed
    Missions,
    /// The frame rate in a cockpit in stereo, against that on the screen. It needs no headset
    Stereo,
    /// The cost of a tick with sensors on, against that with them off
    Sensors,
    /// The cost of a tick over a town against that over bare ground, and the time to load a map of 2,048 cells
    Town,
    /// As `window`, over that town
    TownWindow,
}

/// The options of `benchmark missions`.
#[derive(Args, Default, PartialEq)]
pub struct MissionSeeds {
    /// For `missions`: how many to fly [default: 1000]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub count: Option<u32>,
    /// For `missions`: the seed of the first [default: 1]
    #[arg(long)]
    pub seed: Option<u64>,
    /// For `missions`: write that one to a file, and fly none
    #[arg(long, value_name = "FILE.rgs", conflicts_with = "count")]
    pub out: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct Play {
    /// A name in data/missions, or the path of a mission or a bundle [default: duel]
    pub mission: Option<PathBuf>,
    #[command(flatten)]
    pub sides: Sides,
    /// The seed of the flight [default: a new one each time]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Record the flight for Tacview
    #[arg(long, value_name = "FILE")]
    pub acmi: Option<PathBuf>,
    /// Fly in a headset, through OpenXR
    #[arg(long)]
    pub vr: bool,
    #[command(flatten)]
    pub control: ControlArgs,
}

impl Play {
    /// Whether any flag is about one flight, and so would mean nothing in a menu.
    pub fn sets_up_a_flight(&self) -> bool {
        self.sides != Sides::default()
            || self.seed.is_some()
            || self.acmi.is_some()
            || self.control.address.is_some()
    }
}

#[derive(Args, Default)]
pub struct ControlArgs {
    /// Serve mission control to a browser. 0.0.0.0:PORT opens it to the local network [default: 127.0.0.1:8981]
    #[arg(long = "control", id = "control", value_name = "ADDRESS:PORT", num_args = 0..=1, value_parser = address)]
    address: Option<Option<SocketAddr>>,
    /// With --control, wait until the controller is ready
    #[arg(long, requires = "control")]
    pub wait: bool,
}

impl ControlArgs {
    pub fn address(&self) -> Option<SocketAddr> {
        self.address.map(|address| address.unwrap_or(DEFAULT_ADDRESS))
    }
}

#[derive(Args)]
pub struct Simulate {
    /// A name in data/missions, or the path of a mission or a bundle
    pub mission: PathBuf,
    #[command(flatten)]
    pub sides: Sides,
    /// How many times to fly it
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "control", value_parser = value_parser!(u64).range(1..))]
    pub runs: u64,
    /// Run K, counting from 0, uses seed S + K
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Game time after which a run is a timeout [default: the mission's own, usually 600]
    #[arg(long, value_name = "SECONDS", value_parser = number(0.01..=86_400.0))]
    pub time_limit: Option<f64>,
    /// Threads to fly on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub control: ControlArgs,
    /// With --control, seconds of game time to one of the clock
    #[arg(long, value_name = "TIMES", default_value_t = 1.0, requires = "control", value_parser = number(0.1..=100.0))]
    pub pace: f64,
    /// Change a stat for these runs alone, as in fighter:mass_kg=9000. It can be given more than once
    #[arg(long, value_name = "FILE:FIELD=VALUE", value_parser = tweak)]
    pub set: Vec<Tweak>,
    /// Fly the same seeds for each of STEPS values of a stat, as in fighter:mass_kg=8000..14000:4
    #[arg(long, value_name = "FILE:FIELD=FROM..TO:STEPS", conflicts_with = "control", value_parser = sweep)]
    pub sweep: Option<Sweep>,
    /// Write a row for each run
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write a web page with plots and the map
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Record the first run for Tacview
    #[arg(long, value_name = "FILE")]
    pub acmi: Option<PathBuf>,
    /// Fly the same seeds again without each enemy group, and rank the groups by how much that helps
    #[arg(long, conflicts_with_all = ["control", "sweep", "skirmish"])]
    pub rank_enemies: bool,
    /// Print every run as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct BalanceArgs {
    /// A name in data/missions, or the path of a mission or a bundle
    pub mission: PathBuf,
    /// The share of runs to win, from 0 to 100
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub target: f64,
    /// The pilot of the player's seat
    #[arg(long, value_name = "PILOT", default_value = USUAL_PILOT)]
    pub autopilot: String,
    /// The first seed of the search
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Keep the changes as the mission's Easy or Hard, and leave the mission itself as it is
    #[arg(long, default_value = "normal", value_parser = difficulty())]
    pub difficulty: Difficulty,
    /// The mission to write. One that is there is kept as a .bak
    #[arg(long, value_name = "FILE.rgs")]
    pub out: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// What the player is sent to do
    #[arg(value_parser = mission_kind())]
    pub kind: MissionKind,
    /// The same seed and data give the same mission
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Balance it, so that a veteran wins this share of runs
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub target: Option<f64>,
    /// The mission to write. One that is there is kept as a .bak
    #[arg(long, value_name = "FILE.rgs")]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct Import {
    /// A file from `boresight export`
    pub file: PathBuf,
    /// Where a file differs from yours, keep yours
    #[arg(long, conflicts_with = "replace")]
    pub keep: bool,
    /// Where a file differs from yours, take it, and keep yours as a .bak
    #[arg(long)]
    pub replace: bool,
    /// Where a file differs from yours, give it a new name, so that your missions and this one all play as they were meant to
    #[arg(long, conflicts_with_all = ["keep", "replace"])]
    pub apart: bool,
}

#[derive(Args)]
pub struct Check {
    /// Stat files, missions, bundles, sounds and replays [default: all in the data folder]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print the faults as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct EnvelopeArgs {
    /// A name in data/aircraft, or a path
    pub aircraft: String,
    /// Height above the sea
    #[arg(long, value_name = "METRES", default_value_t = 0.0, value_parser = number(0.0..=80_000.0))]
    pub altitude: f64,
    /// Print the figures as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Default, PartialEq)]
#[command(group = ArgGroup::new("skirmish").multiple(true))]
pub struct Sides {
    /// Let this pilot take the player's seat
    #[arg(long, value_name = "PILOT")]
    pub autopilot: Option<String>,
    /// Give the player's flight this loadout from its aircraft's file
    #[arg(long, value_name = "NAME")]
    loadout: Option<String>,
    /// Fly the mission's Easy or Hard, if it has one [default: normal, the mission as built]
    #[arg(long, conflicts_with = "skirmish", value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// Replace the player's side, as in 2xfighter:veteran,fighter+strike:dummy
    #[arg(long, value_name = "FLIGHTS", group = "skirmish", value_parser = side)]
    blue: Option<Side>,
    /// Replace the other side
    #[arg(long, value_name = "FLIGHTS", group = "skirmish", value_parser = side)]
    red: Option<Side>,
    /// With --blue or --red, the distance between the sides [default: 6000]
    #[arg(long, value_name = "METRES", requires = "skirmish", value_parser = number(50.0..=200_000.0))]
    range: Option<f64>,
    /// With --blue or --red, their height above the highest ground under them [default: 1500]
    #[arg(long, value_name = "METRES", requires = "skirmish", value_parser = number(1.0..=30_000.0))]
    altitude: Option<f64>,
    /// Start the player's flight here: metres west, up and north, and a heading in degrees
    #[arg(long, value_name = "X,Y,Z,HEADING", allow_hyphen_values = true, conflicts_with = "skirmish", value_parser = place)]
    start_at: Option<(Vec3, f64)>,
    /// Fire this trigger at the start. It can be given more than once
    #[arg(long, value_name = "TRIGGER", allow_hyphen_values = true, conflicts_with = "skirmish")]
    fire: Vec<String>,
    /// Start with this flag on, or this counter at a value, as an earlier mission would leave it
    #[arg(long, value_name = "NAME[=VALUE]", conflicts_with = "skirmish", value_parser = super::values::counter)]
    flag: Vec<(String, i32)>,
}

impl Sides {
    pub fn setup(self, seed: u64) -> Setup {
        let flights = |side: Option<Side>| side.map_or(Vec::new(), |side| side.0);
        let skirmish = (self.blue.is_some() || self.red.is_some()).then(|| Skirmish {
            blue: flights(self.blue),
            red: flights(self.red),
            range_m: self.range,
            altitude_m: self.altitude,
        });
        Setup {
            seed,
            skirmish,
            autopilot: self.autopilot,
            loadout: self.loadout,
            counters: self.flag.into_iter().collect(),
            head_start: HeadStart { place: self.start_at, triggers: self.fire },
            difficulty: self.difficulty.unwrap_or_default(),
            ..Setup::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side(pub Vec<Flight>);

/// A file that is dropped on the program, or opened with it, comes with no command. This adds the one that shows it.
pub fn with_command_for_a_lone_file(mut arguments: Vec<std::ffi::OsString>) -> Vec<std::ffi::OsString> {
    if let [_, file] = &arguments[..] {
        match PathBuf::from(file).extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("bundle" | "rgs") => arguments.insert(1, "play".into()),
            Some("replay") => arguments.insert(1, "replay".into()),
            _ => {}
        }
    }
    arguments
}
