//! The aircraft or surface unit whose stat file an imported one starts from.

use super::fit::{Fit, Marker, MarkerKind, Metres, ModelUse, bounds_of};
use boresight::authoring::{DataFolder, Daylight, Draft, Fault, Faults, Library, Team, add_model};
use boresight_sim::{
    files::{read_text, with_literal},
    stats::{Offset, UnitStats},
};
use fyrox::{
    asset::manager::ResourceManager, core::futures::executor::block_on, resource::model::Model, scene::Scene,
};
use std::path::PathBuf;

/// The lists of points in a stat file.
const POINT_FIELDS: [(MarkerKind, &str); 5] = [
    (MarkerKind::Hull, "gear.hull_m"),
    (MarkerKind::Muzzle, "gun.muzzles_m"),
    (MarkerKind::Hardpoint, "missiles.hardpoints_m"),
    (MarkerKind::Pylon, "pylons_m"),
    (MarkerKind::Wheel, "gear.wheels_m"),
];

pub struct Template {
    file: PathBuf,
    is_unit: bool,
    /// Its hit radius, as a share of its longest side.
    radius_share: f32,
    /// Its longest side.
    pub size_m: f32,
    pub has_afterburner: bool,
    /// Where its points are on its own model.
    pub markers: Vec<Marker>,
}

/// The folder of the stat files of this use, if it has any.
pub fn stat_folder(model_use: ModelUse) -> Option<&'static str> {
    match model_use {
        ModelUse::Aircraft => Some("aircraft"),
        ModelUse::SurfaceUnit => Some("units"),
        ModelUse::Obstacle | ModelUse::Scenery => None,
    }
}

/// A stat file's points are from a unit's centre, which is above its model's origin.
fn centre_m(is_unit: bool, radius_m: f32) -> Metres {
    Metres::y() * if is_unit { UnitStats::CENTRE as f32 * radius_m } else { 0.0 }
}

impl Template {
    pub fn load(
        name: &str,
        model_use: ModelUse,
        data: &DataFolder,
        library: &Library,
        resources: &ResourceManager,
    ) -> Result<Self, String> {
        let is_unit = model_use == ModelUse::SurfaceUnit;
        let (prefab, radius_m, gun, missiles, gear) = match is_unit {
            true => library
                .unit(name)
                .map(|unit| (&unit.prefab, unit.radius_m, &unit.gun, &unit.missiles, &None))?,
            false => library
                .aircraft(name)
                .map(|stats| (&stats.prefab, stats.radius_m, &stats.gun, &stats.missiles, &stats.gear))?,
        };
        let (model, mut scene) = (block_on(resources.request::<Model>(data.prefab(prefab)?)), Scene::new());
        add_model(&model.map_err(|error| error.to_string())?, Team::Blue, &Daylight::at(12.0), &mut scene);
        scene.graph.update_hierarchical_data();
        let mut bounds =
            bounds_of(&scene.graph).ok_or(format!("`{name}` has no model to take its points from"))?;

        let named = |start: &'static str| {
            scene
                .graph
                .linear_iter()
                .filter(move |node| node.name().starts_with(start))
                .map(|node| node.global_position())
        };
        let lists = [
            gear.as_ref().map(|gear| &gear.hull_m),
            gun.as_ref().map(|gun| &gun.muzzles_m),
            missiles.as_ref().map(|rack| &rack.hardpoints_m),
            library.aircraft(name).ok().filter(|_| !is_unit).map(|stats| &stats.pylons_m),
            gear.as_ref().map(|gear| &gear.wheels_m),
        ];
        let place_m = |Offset(right, up, forward): &Offset| {
            Metres::new(-*right as f32, *up as f32, *forward as f32) + centre_m(is_unit, radius_m as f32)
        };
        let mut places =
            Vec::from_iter(POINT_FIELDS.iter().zip(lists).flat_map(|((kind, _), list)| {
                list.into_iter().flatten().map(|offset| (*kind, place_m(offset)))
            }));
        // Its gear is shown folded, and another model's wheels start at its foot.
        places
            .iter()
            .filter(|(kind, _)| *kind == MarkerKind::Wheel)
            .for_each(|(_, place)| bounds.add_point(*place));
        let own = Fit::new(bounds);
        if !is_unit {
            places.extend([
                (MarkerKind::Centre, Metres::zeros()),
                (MarkerKind::Eye, named("cockpit").next().unwrap_or(own.bounds.center())),
            ]);
            places.extend(named("exhaust").map(|place| (MarkerKind::Exhaust, place)));
        }
        let marker = |(kind, place_m): (_, Metres)| Marker {
            kind,
            share: (place_m - own.bounds.center()).component_div(&own.sides_m()),
        };
        Ok(Self {
            file: data.path().join(stat_folder(model_use).unwrap_or_default()).join(format!("{name}.ron")),
            is_unit,
            radius_share: radius_m as f32 / own.size_m,
            size_m: own.size_m,
            has_afterburner: named("afterburner").next().is_some(),
            markers: places.into_iter().map(marker).collect(),
        })
    }

    /// The path and the text of a copy for the prefab `name`, with the size and the points of `fit`.
    pub fn copy_for(&self, name: &str, fit: &Fit) -> Result<(PathBuf, String), Faults> {
        let hundredths = |metres: f32| (100.0 * metres).round() / 100.0 + 0.0;
        let radius_m = hundredths(self.radius_share * fit.size_m);
        let mut values = vec![("prefab", format!("{name:?}")), ("radius_m", radius_m.to_string())];
        for (kind, field) in POINT_FIELDS {
            let offsets =
                fit.places_m(kind).map(|place_m| place_m - fit.origin_m() - centre_m(self.is_unit, radius_m));
            let points = Vec::from_iter(offsets.map(|offset| {
                format!("{:?}", (hundredths(-offset.x), hundredths(offset.y), hundredths(offset.z)))
            }));
            values.extend((!points.is_empty()).then(|| (field, format!("[{}]", points.join(", ")))));
        }
        // The template's opening comment says what it is, and this is something else.
        let (own, source) =
            (read_text(&self.file)?, self.file.file_name().unwrap_or_default().to_string_lossy());
        let body = String::from_iter(own.split_inclusive('\n').skip_while(|line| line.starts_with("//")));
        let text = values.into_iter().try_fold(
            format!("// An imported model, with the numbers of {source}.\n{body}"),
            |text, (field, value)| {
                with_literal(&text, field, &value, "")
                    .ok_or_else(|| Fault::new(&self.file, format!("there is no place for `{field}` in it")))
            },
        )?;
        let file = self.file.with_file_name(format!("{name}.ron"));
        match Draft::new(&file, text.clone().into())?.faults() {
            [] => Ok((file, text)),
            faults => Err(Faults(faults.into())),
        }
    }
}
