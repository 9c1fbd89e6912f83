//! The scene that a new mission starts from.

use crate::maps::ChosenMap;
use boresight::authoring::{Fault, Mission, Spawn, Team};
use boresight_sim::scene::save_scene;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
    },
    graph::SceneGraph,
    scene::{EnvironmentLightingSource, Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use std::path::{Path, PathBuf};

/// The two flights start this far apart, unless the map is small.
const RANGE_M: f32 = 8000.0;
/// They start this far above the highest ground between them.
const CLEARANCE_M: f32 = 500.0;
/// Time enough for a preview to take off, fight and land.
const TIMEOUT_S: f32 = 1500.0;

/// A scene with no sky box, which would otherwise be saved into every file.
pub fn empty_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = Color::opaque(220, 220, 220);
    scene
}

/// A node for `script` at `position`, heading along the level vector `direction`.
pub fn script_node(
    name: &str,
    script: impl ScriptTrait,
    position: Vector3<f32>,
    direction: Vector3<f32>,
) -> Node {
    let mut node = PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(script)).build_node();
    node.set_position(position);
    node.set_rotation(UnitQuaternion::face_towards(&direction, &Vector3::y()));
    node
}

/// Where a new mission of this `title` goes, unless there is one there.
pub fn free_mission_path(data: &Path, title: &str) -> Result<PathBuf, Fault> {
    let folder = data.join("missions");
    let path = folder.join(format!("{}.rgs", file_name(title).map_err(|cause| Fault::new(&folder, cause))?));
    if path.exists() {
        return Err(Fault::new(path, "a mission of this name exists already"));
    }
    Ok(path)
}

/// Writes a mission that already plays: a duel over a `chosen` map. It never replaces a file.
pub fn create_mission(data: &Path, title: &str, chosen: &ChosenMap) -> Result<PathBuf, Fault> {
    let (path, map, mut scene) = (free_mission_path(data, title)?, &chosen.heights, empty_scene());
    let root = scene.graph.get_root();
    scene.graph[root].set_name(title.trim());
    let mut rules = chosen.settings_for(&Mission::default());
    (rules.title, rules.boundary_radius_m) = (title.trim().into(), (0.5 * map.size_m).max(5000.0));
    rules.timeout_s = TIMEOUT_S;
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
    match (name.trim_end_matches(|letter: char| letter.is_ascii_digit()), name.len()) {
        (_, 0) => Err("a name needs a letter or a digit"),
        ("con" | "prn" | "aux" | "nul", 3) | ("com" | "lpt", 4) => {
            Err("Windows keeps that name for a device")
        }
        _ => Ok(name),
    }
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
