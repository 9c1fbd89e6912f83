use super::{
    Failure,
    args::Play,
    outputs::{ACMI, check_outputs},
    print,
};
use crate::{app::Baseline, view::headset::Runtime};
use crate::{
    app::{Benchmark, Coop, FlightRequest, Game, Opening, Rates, Recordings, run_window, window_params},
    control::Console,
    options::{OptionsFile, Progress},
    recording::ReplayFolder,
};
use boresight_sim::{
    files::DataFolder,
    scene::new_engine,
    simulate::{Flight, Setup, Skirmish},
    stats::Campaign,
};
use fyrox::{error::EventLoopError, event_loop::EventLoop};
use std::path::{Path, PathBuf};

const DEFAULT_MISSION: &str = "duel";

/// With no `progress_file`, nothing that is won counts toward the campaign.
pub fn play(data: DataFolder, args: Play, progress_file: Option<PathBuf>) -> Result<(), Failure> {
    check_outputs(&[(&args.acmi, ACMI)])?;
    let mission = data.mission(&args.mission.unwrap_or(DEFAULT_MISSION.into()))?;
    let mut coop = Coop::default();
    if let Some(address) = args.control.address() {
        let console = Console::open(address).map_err(Failure::Other)?;
        print(format!("Mission control: {}", console.link()))?;
        coop = Coop::with(console, args.control.wait);
    }
    let request = Some(FlightRequest { mission, setup: args.sides.setup(0), seed: args.seed });
    open_with(
        progress_file,
        data,
        Opening {
            request,
            coop,
            recordings: Recordings::new(ReplayFolder::usual(), args.acmi),
            in_headset: args.vr,
            ..Opening::default()
        },
        None,
    )
    .map(drop)
}

pub fn menu(data: DataFolder) -> Result<(), Failure> {
    open(
        data,
        Opening { recordings: Recordings::new(ReplayFolder::usual(), None), ..Opening::default() },
        None,
    )
    .map(drop)
}

/// Opens on the page of a bundle's campaign. What is won lasts until the game ends.
pub fn campaign(data: DataFolder, file: &Path, in_headset: bool) -> Result<(), Failure> {
    let (campaign, recordings) =
        (Some(Campaign::read(file, &data)?), Recordings::new(ReplayFolder::usual(), None));
    open_with(None, data, Opening { campaign, recordings, in_headset, ..Opening::default() }, None).map(drop)
}

pub fn replay(data: DataFolder, file: Option<PathBuf>, in_headset: bool) -> Result<(), Failure> {
    let last = || Some(ReplayFolder::usual()?.list().into_iter().next()?.0);
    let replay = Some(file.or_else(last).ok_or(Failure::Other("no flight has been recorded yet".into()))?);
    open(
        data,
        Opening {
            replay,
            in_headset,
            recordings: Recordings::new(ReplayFolder::usual(), None),
            ..Opening::default()
        },
        None,
    )
    .map(drop)
}

pub fn benchmark(data: DataFolder, mission: Option<PathBuf>, against: Baseline) -> Result<(), Failure> {
    let side = vec![Flight { count: 4, aircraft: "fighter".into(), pilot: "veteran".into() }];
    let skirmish = Skirmish { blue: side.clone(), red: side, range_m: Some(4000.0), altitude_m: Some(600.0) };
    let setup =
        Setup { seed: 0, skirmish: Some(skirmish), autopilot: Some("veteran".into()), ..Setup::default() };
    let request = FlightRequest {
        mission: data.mission(&mission.unwrap_or(DEFAULT_MISSION.into()))?,
        setup,
        seed: Some(1),
    };
    let Rates { renderer, baseline, fight, slowest } =
        open(data, Opening { request: Some(request), ..Opening::default() }, Some(against))?
            .ok_or(Failure::Other("the window was closed before the end".into()))?;
    let line =
        |name, rate: f64| format!("{name:<24}{rate:>7.1} frames a second, {:>3.0}%", 100.0 * rate / baseline);
    let [first, second] = if against == Baseline::Flat {
        ["cockpit, flat", "cockpit, in stereo"]
    } else {
        ["empty scene", "4 against 4"]
    };
    print([renderer, line(first, baseline), line(second, fight), line("its slowest 6 s", slowest)].join("\n"))
}

fn open(data: DataFolder, opening: Opening, timed: Option<Baseline>) -> Result<Option<Rates>, Failure> {
    open_with(Progress::usual_path(), data, opening, timed)
}

fn open_with(
    progress_file: Option<PathBuf>,
    data: DataFolder,
    opening: Opening,
    timed: Option<Baseline>,
) -> Result<Option<Rates>, Failure> {
    let runtime = opening
        .in_headset
        .then(Runtime::find)
        .transpose()
        .map_err(|cause| Failure::Other(cause.to_string()))?;
    let mut engine = new_engine(&data, window_params(timed.is_none()))?;
    let options = OptionsFile::open(OptionsFile::usual_path());
    let (event_loop, benchmark) =
        (event_loop(opening.in_headset), timed.map(|baseline| Benchmark::new(baseline, &mut engine)));
    let game = Game::new(data, opening, engine, options, Progress::open(progress_file))?;
    let event_loop = event_loop.map_err(|_| {
        Failure::Other("there is no display to open a window on; `boresight simulate` needs none".into())
    })?;
    run_window(event_loop, game, benchmark, runtime).map_err(Failure::Other)
}

/// OpenXR takes OpenGL from X11, and not from Wayland.
fn event_loop(in_headset: bool) -> Result<EventLoop<()>, EventLoopError> {
    let mut builder = EventLoop::builder();
    if in_headset {
        #[cfg(target_os = "linux")]
        fyrox::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    builder.build()
}
