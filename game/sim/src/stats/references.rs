//! The names by which one stat file refers to other files.

use super::{
    AircraftStats, ClimateStats, EffectStats, Library, PilotStats, StatFile, USUAL_COCKPITS, UnitStats,
    WeaponKind, WeaponStats, built_in_names, library::Referring, parse::Objection,
};
use crate::files::{DataFolder, named, suggest};
use std::path::PathBuf;

fn missing_file(files: &[(String, PathBuf)], name: &str, wanted: &str) -> Option<String> {
    let names = || files.iter().map(|(known, _)| known.as_str());
    named(name, names().map(|known| (known, ())))
        .is_none()
        .then(|| format!("there is no file {wanted}; {}", suggest(name, names())))
}

fn missing_prefab(data: &DataFolder, name: &str) -> Option<Objection> {
    Some(("prefab".into(), data.prefab(name).err()?))
}

fn missing_effects<'a>(
    names: impl IntoIterator<Item = (&'static str, &'a str)>,
    data: &DataFolder,
) -> Vec<Objection> {
    let mut files = data.list(EffectStats::FOLDER, "ron");
    files.extend(built_in_names(EffectStats::FOLDER).map(|name| (name.to_string(), PathBuf::new())));
    files.sort();
    files.dedup_by(|one, other| one.0 == other.0);
    let objection = |(path, name): (&str, &str)| {
        Some((path.into(), missing_file(&files, name, &format!("{}/{name}.ron", EffectStats::FOLDER))?))
    };
    names.into_iter().filter_map(objection).collect()
}

/// What is wrong with the weapons that mounts name.
fn unusable<'a>(
    weapons: impl Iterator<Item = (WeaponKind, &'a String)>,
    library: &Library,
    data: &DataFolder,
) -> Vec<Objection> {
    let objection = |(kind, name): (WeaponKind, &String)| {
        let path = kind.facts().mount_field?;
        // A weapon whose own file is broken has its fault reported there.
        let wrong_kind = || library.check_weapon(name, kind).err().filter(|_| library.weapon(name).is_ok());
        let wanted = format!("{}/{name}.ron", WeaponStats::FOLDER);
        Some((
            path.into(),
            missing_file(&data.list(WeaponStats::FOLDER, "ron"), name, &wanted).or_else(wrong_kind)?,
        ))
    };
    weapons.filter_map(objection).collect()
}

fn unusable_on_pylons(aircraft: &AircraftStats, library: &Library, data: &DataFolder) -> Vec<Objection> {
    let files = data.list(WeaponStats::FOLDER, "ron");
    let objection = |(path, name): (String, &String)| {
        let is_cannon = library.check_weapon(name, WeaponKind::Gun).is_ok();
        let cannon = is_cannon.then(|| format!("the weapon `{name}` is a cannon, which no pylon carries"));
        Some((path, missing_file(&files, name, &format!("{}/{name}.ron", WeaponStats::FOLDER)).or(cannon)?))
    };
    aircraft.pylon_weapons().filter_map(objection).collect()
}

impl Referring for AircraftStats {
    fn dangling(&self, library: &Library, data: &DataFolder) -> Vec<Objection> {
        let sound = self.engine_sound.as_ref().and_then(|name| {
            Some((
                "engine_sound".into(),
                missing_file(&data.sounds(), name, &format!("sounds/{name}.wav or .ogg"))?,
            ))
        });
        let own_cockpit = self
            .cockpit
            .as_deref()
            .filter(|name| named(name, USUAL_COCKPITS.into_iter().map(|usual| (usual, ()))).is_none());
        missing_prefab(data, &self.prefab)
            .into_iter()
            .chain(sound)
            .chain(own_cockpit.and_then(|name| Some(("cockpit".into(), data.prefab(name).err()?))))
            .chain(missing_effects(self.effects.all(false), data))
            .chain(unusable(self.weapons(), library, data))
            .chain(unusable_on_pylons(self, library, data))
            .collect()
    }
}

impl Referring for UnitStats {
    fn dangling(&self, library: &Library, data: &DataFolder) -> Vec<Objection> {
        missing_prefab(data, &self.prefab)
            .into_iter()
            .chain(missing_effects(self.effects.all(true), data))
            .chain(unusable(self.weapons(), library, data))
            .collect()
    }
}

impl Referring for WeaponStats {
    fn dangling(&self, _: &Library, data: &DataFolder) -> Vec<Objection> {
        missing_prefab(data, &self.prefab)
            .into_iter()
            .chain(missing_effects(self.effects.all(self.kind.kind()), data))
            .collect()
    }
}

impl Referring for EffectStats {
    fn dangling(&self, _: &Library, _: &DataFolder) -> Vec<Objection> {
        Vec::new()
    }
}

impl Referring for ClimateStats {
    fn dangling(&self, _: &Library, _: &DataFolder) -> Vec<Objection> {
        Vec::new()
    }
}

impl Referring for PilotStats {
    fn dangling(&self, _: &Library, _: &DataFolder) -> Vec<Objection> {
        Vec::new()
    }
}
