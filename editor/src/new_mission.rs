//! The scene that a new mission starts from.

use crate::maps::ChosenMap;
use boresight::authoring::{DataFolder, Fault, Faults, Library, Mission, Spawn, Team};
use boresight_sim::files::refusal_by_windows;
use boresight_sim::{
    generate::{GeneratedMission, MissionKind, Theatre},
    scene::{empty_scene, save_scene, script_node},
};
use fyrox::{
    core::algebra::Vector3,
    engine::Engine,
    graph::SceneGraph,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use std::path::{Path, PathBuf};

/// The two flights start this far apart, unless the map is small.
const RANGE_M: f32 = 8000.0;
/// They start this far above the highest ground between them.
const CLEARANCE_M: f32 = 500.0;
/// Time enough for a preview to take off, fight and land.
const TIMEOUT_S: f32 = 1500.0;

/// Where a new mission of this `title` goes, unless there is one there.
pub fn free_mission_path(data: &Path, title: &str) -> Result<PathBuf, Fault> {
    let folder = data.join("missions");
    let path = folder.join(format!("{}.rgs", file_name(title).map_err(|cause| Fault::new(&folder, cause))?));
    if path.exists() {
        return Err(Fault::new(path, "a mission of this name exists already"));
    }
    Ok(path)
}

fn rules_for(chosen: &ChosenMap) -> Mission {
    let mut rules = chosen.settings_for(&Mission::default());
    (rules.boundary_radius_m, rules.timeout_s) = ((0.5 * chosen.heights.size_m).max(5000.0), TIMEOUT_S);
    rules
}

/// Writes a generated mission of a kind, from a seed, on a `chosen` map. It never replaces a file.
/// What comes back is about pieces that were left out.
pub fn generate_mission(
    (title, order): (&str, (MissionKind, u64)),
    chosen: &ChosenMap,
    (data, library): (&DataFolder, &Library),
    engine: &Engine,
) -> Result<Vec<Fault>, Faults> {
    let (path, mut scene) = (free_mission_path(data.path(), title)?, empty_scene());
    chosen.add_to(&mut scene);
    let theatre = Theatre {
        scene,
        heights: chosen.heights.clone(),
        rules: rules_for(chosen),
        title: Some(title.trim().into()),
    };
    let mut generated = GeneratedMission::new(order, Some(theatre), (data, library), engine)?;
    save_scene(&mut generated.scene, &path)?;
    Ok(generated.warnings)
}

/// Writes a mission that already plays: a duel over a `chosen` map. It never replaces a file.
pub fn create_mission(data: &Path, title: &str, chosen: &ChosenMap) -> Result<PathBuf, Fault> {
    let (path, map, mut scene) = (free_mission_path(data, title)?, &chosen.heights, empty_scene());
    let root = scene.graph.get_root();
    scene.graph[root].set_name(title.trim());
    let mut rules = rules_for(chosen);
    rules.title = title.trim().into();
    PivotBuilder::new(BaseBuilder::new().with_name("Mission").with_script(rules)).build(&mut scene.graph);
    chosen.add_to(&mut scene);

    let (ground, half_range_m) = (map.ground(), 0.5 * RANGE_M.min(0.5 * map.size_m));
    let between = (-50..=50).map(|step| Vector3::z() * f64::from(half_range_m) * f64::from(step) / 50.0);
    let altitude_m =
        between.map(|place| ground.height_m(place) as f32).fold(500.0, f32::max).round() + CLEARANCE_M;
    for (team, direction) in [(Team::Blue, Vector3::z()), (Team::Red, -Vector3::z())] {
        let mut spawn = Spawn::default();
        (spawn.team, spawn.player) = (team, team == Team::Blue);
        // A little to one side, so that flying straight on is a pass and not a collision.
        let position =
            Vector3::y() * altitude_m + direction.cross(&Vector3::y()) * 150.0 - direction * half_range_m;
        scene.graph.add_node(script_node(&format!("{team} 1"), spawn, position, direction));
    }
    save_scene(&mut scene, &path)?;
    Ok(path)
}

/// A name for a file that is easy to type and is allowed on every system.
pub fn file_name(title: &str) -> Result<String, &'static str> {
    let words = title
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_lowercase();
    let refusal =
        if name.is_empty() { Some("a name needs a letter or a digit") } else { refusal_by_windows(&name) };
    refusal.map_or(Ok(name), Err)
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn names_that_windows_keeps_for_devices_are_refused() {
        assert_eq!(
            ["Con", "COM1", "convoy", "com"].map(|title| file_name(title).is_ok()),
            [false, false, true, true]
        );
    }
}
