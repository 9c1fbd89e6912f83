//! How well the AI flies: the ladder, crashes, collisions and obstacle fields. It prints Markdown.

use super::fields::{Crossing, cross};
use crate::new_mission::create_mission;
use boresight::authoring::{DataFolder, Library, Tracer};
use boresight_sim::generate::{POINTS, Preset, Recipe};
use fyrox::walkdir::WalkDir;
use serde_json::Value;
use std::{error::Error, fs, ops::Range, process::Command, sync::Arc};
use strum::VariantArray;
use tempfile::TempDir;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Range and height, in metres.
const STARTS: [(u32, u32); 3] = [(6000, 1500), (3000, 400), (10_000, 4000)];
const FIELDS: u64 = 200;

/// A copy of `data`, with an unarmed bomber and drone.
pub(super) fn proving_ground(data: &DataFolder) -> Fallible<(TempDir, DataFolder)> {
    let folder = tempfile::tempdir()?;
    for entry in WalkDir::new(data.path()).min_depth(1) {
        let entry = entry?;
        let copy = folder.path().join(entry.path().strip_prefix(data.path())?);
        if entry.file_type().is_dir() {
            fs::create_dir(copy)
        } else {
            fs::copy(entry.path(), copy).map(drop)
        }?;
    }
    for name in ["bomber", "drone"] {
        let text = fs::read_to_string(folder.path().join(format!("aircraft/{name}.ron")))?;
        let (unarmed, _) = text.split_once("    gun: (").ok_or("a shipped aircraft has lost its gun")?;
        fs::write(folder.path().join(format!("aircraft/unarmed-{name}.ron")), format!("{unarmed})\n"))?;
    }
    let data = DataFolder::find(Some(folder.path()))?;
    Ok((folder, data))
}

/// The runs that `boresight simulate` reports.
struct Runs(Vec<Value>);

impl Runs {
    fn of(
        data: &DataFolder,
        map: &str,
        [blue, red]: [&str; 2],
        (range_m, altitude_m): (u32, u32),
        seeds: Range<u32>,
    ) -> Fallible<Self> {
        let game = crate::files::program("boresight")?;
        let arguments = format!(
            "simulate {map} --blue {blue} --red {red} --range {range_m} --altitude {altitude_m} --seed {} --runs {} --time-limit 300 --json",
            seeds.start,
            seeds.len()
        );
        let output = Command::new(game).arg("--data").arg(data.path()).args(arguments.split(' ')).output()?;
        let mut report: Value = serde_json::from_slice(&output.stdout)
            .map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())?;
        Ok(Self(serde_json::from_value(report["runs"].take())?))
    }

    fn won_by(&self, team: &str) -> usize {
        self.0.iter().filter(|run| run["winner"] == team).count()
    }

    fn aircraft(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().flat_map(|run| run["aircraft"].as_array().into_iter().flatten())
    }

    fn met(&self, fate: &str) -> usize {
        self.aircraft().filter(|aircraft| aircraft["fate"] == fate).count()
    }

    fn hours(&self) -> f64 {
        self.aircraft().filter_map(|aircraft| aircraft["seconds_flown"].as_f64()).sum::<f64>() / 3600.0
    }
}

fn percent(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}

pub fn run(data: &DataFolder) -> Fallible<()> {
    let (_folder, data) = proving_ground(data)?;
    ladder(&data)?;
    obstacle_fields(&data)?;
    collisions(&data)?;
    crashes(&data)
}

fn ladder(data: &DataFolder) -> Fallible<()> {
    const EACH: u32 = 40;
    println!("| duel in fighters | decided | won by the first |\n|---|---|---|");
    for (better, worse) in [("ace", "veteran"), ("veteran", "rookie")] {
        let (crews, mut won, mut lost) = ([better, worse].map(|pilot| format!("fighter:{pilot}")), 0, 0);
        for start in STARTS {
            let (as_blue, as_red) = (
                Runs::of(data, "duel", [&crews[0], &crews[1]], start, 0..EACH)?,
                Runs::of(data, "duel", [&crews[1], &crews[0]], start, 0..EACH)?,
            );
            (won, lost) = (
                won + as_blue.won_by("blue") + as_red.won_by("red"),
                lost + as_blue.won_by("red") + as_red.won_by("blue"),
            );
        }
        println!(
            "| {better}, {worse} | {} | {} |",
            percent(won + lost, 2 * STARTS.len() * EACH as usize),
            percent(won, won + lost)
        );
    }
    let hunts = Runs::of(data, "duel", ["fighter:rookie", "unarmed-bomber:orbiter"], STARTS[0], 0..100)?;
    println!(
        "\nThe rookie shoots down a circling, unarmed bomber in {}.\n",
        percent(hunts.met("shot_down"), 100)
    );
    Ok(())
}

fn obstacle_fields(data: &DataFolder) -> Fallible<()> {
    let (mut tracer, library) = (Tracer::new(data)?, Arc::new(Library::load(data)?));
    let mut crossings =
        (0..FIELDS).map(|seed| cross(seed, &mut tracer, &library)).collect::<Result<Vec<_>, _>>()?;
    crossings.sort_by(|a, b| a.1.total_cmp(&b.1));
    let count = |kind| crossings.iter().filter(|(ending, _)| *ending == kind).count();
    println!(
        "A swarmer reaches its target in {} fields, in a median of {:.0} s. It crashes in {}, and passes through something in {}.\n",
        percent(count(Crossing::Reached), crossings.len()),
        crossings[crossings.len() / 2].1,
        count(Crossing::Crashed),
        count(Crossing::PassedThrough)
    );
    Ok(())
}

fn collisions(data: &DataFolder) -> Fallible<()> {
    println!("| 8 against 8 in fighters | lost to collisions |\n|---|---|");
    for pilot in ["rookie", "veteran", "ace", "wingman"] {
        let side = format!("8xfighter:{pilot}");
        let runs = Runs::of(data, "duel", [&side, &side], STARTS[0], 0..30)?;
        println!("| {pilot} | {} |", percent(runs.met("collided"), runs.aircraft().count()));
    }
    Ok(())
}

/// Each pilot fights its like, two a side from a low start, until it has flown ten hours.
fn crashes(data: &DataFolder) -> Fallible<()> {
    for preset in Preset::VARIANTS {
        create_mission(
            data.path(),
            &format!("preset {preset}"),
            &Recipe { erosion: 0.0, ..Recipe::of(*preset) }.generate(POINTS).into(),
        )?;
    }
    println!(
        "\n| crashes in flying hours | {} |\n|---|---|---|---|---|",
        Vec::from_iter(Preset::VARIANTS.iter().map(Preset::to_string)).join(" | ")
    );
    let winged = ["rookie", "veteran", "ace", "wingman"]
        .into_iter()
        .flat_map(|pilot| ["fighter", "warbird", "bomber"].map(|aircraft| (aircraft, pilot)));
    for (aircraft, pilot) in winged.chain([("drone", "swarmer")]) {
        let (side, start) =
            (format!("2x{aircraft}:{pilot}"), (if aircraft == "drone" { 2000 } else { 5000 }, 300));
        let cell = |preset: &Preset| -> Fallible<String> {
            let (map, mut runs) = (format!("preset-{preset}").to_lowercase(), Runs(Vec::new()));
            while runs.hours() < 10.0 {
                let first = runs.0.len() as u32;
                runs.0.extend(Runs::of(data, &map, [&side, &side], start, first..first + 20)?.0);
            }
            Ok(format!("{} in {:.0}", runs.met("crashed"), runs.hours()))
        };
        println!(
            "| {pilot}, {aircraft} | {} |",
            Preset::VARIANTS.iter().map(cell).collect::<Fallible<Vec<_>>>()?.join(" | ")
        );
    }
    Ok(())
}
