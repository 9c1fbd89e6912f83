//! Every stat file in a data folder, with the references between them checked.

use super::{
    AircraftStats, CannonStats, ClimateStats, Draft, EffectStats, Mind, PilotStats, StatFile, UnitStats,
    WeaponKind, WeaponModel, WeaponStats, built_in, parse::Objection,
};
use crate::files::{DataFolder, Fault, Faults, fault_at, named, read_text, suggest};
use std::{collections::BTreeMap, path::Path, sync::Arc};

/// A stat file that may name other files.
pub trait Referring: StatFile {
    /// The references that lead nowhere, or to the wrong kind of file.
    fn dangling(&self, library: &Library, data: &DataFolder) -> Vec<Objection>;
}

type ByName<T> = BTreeMap<String, Arc<T>>;

/// The aircraft, surface units, weapons and pilots of a data folder, each under its file's name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    #[doc(hidden)]
    pub aircraft: ByName<AircraftStats>,
    pub(crate) units: ByName<UnitStats>,
    pub(crate) weapons: ByName<WeaponStats>,
    #[doc(hidden)]
    pub pilots: ByName<PilotStats>,
    effects: ByName<EffectStats>,
    climates: ByName<ClimateStats>,
    /// The first fault of each file that has one, by folder and name.
    broken: BTreeMap<(&'static str, String), Fault>,
}

/// The kind of the weapon of this `name`, if `library` has it.
pub fn kind_of_weapon(name: &str, library: &Library) -> Option<WeaponKind> {
    Some(library.weapon(name).ok()?.kind.kind())
}

impl Library {
    /// Reads every stat file, and refuses the lot if any has a fault.
    pub fn load(data: &DataFolder) -> Result<Self, Faults> {
        let mut library = Self::default();
        match library.refresh(data) {
            faults if faults.is_empty() => Ok(library),
            faults => Err(Faults(faults)),
        }
    }

    /// Reads the stat files that it can, with a warning for each fault. Only what uses a broken one is refused.
    #[doc(hidden)]
    pub fn load_what_works(data: &DataFolder) -> (Self, Vec<Fault>) {
        let mut library = Self::default();
        let faults = library.refresh(data);
        (library, faults.into_iter().map(Fault::into_warning).collect())
    }

    /// Reads every stat file again. A broken or deleted file keeps its last good values.
    pub(crate) fn refresh(&mut self, data: &DataFolder) -> Vec<Fault> {
        self.broken.clear();
        let mut faults = self.refresh_folder(data, |library| &mut library.weapons);
        faults.extend(self.refresh_folder(data, |library| &mut library.aircraft));
        faults.extend(self.refresh_folder(data, |library| &mut library.units));
        faults.extend(self.refresh_folder(data, |library| &mut library.pilots));
        faults.extend(self.refresh_folder(data, |library| &mut library.effects));
        faults.extend(self.refresh_folder(data, |library| &mut library.climates));
        faults
    }

    fn refresh_folder<T: Referring>(
        &mut self,
        data: &DataFolder,
        by_name: fn(&mut Self) -> &mut ByName<T>,
    ) -> Vec<Fault> {
        let mut faults = Vec::new();
        let files = data.list(T::FOLDER, "ron");
        for twins in files.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            faults.push(Fault::new(
                &twins[1].1,
                format!("{} has the same name; rename one", twins[0].1.display()),
            ));
        }
        for (name, path) in files {
            match self.read(data, &path) {
                Ok(stats) => drop(by_name(self).insert(name, Arc::new(stats))),
                Err(Faults(found)) => {
                    self.broken.extend(found.first().map(|first| ((T::FOLDER, name), first.clone())));
                    faults.extend(found);
                }
            }
        }
        faults
    }

    /// Reads the file at `path`, and checks what it refers to against this library.
    #[doc(hidden)]
    pub fn read<T: Referring>(&self, data: &DataFolder, path: &Path) -> Result<T, Faults> {
        self.parse(data, path, &read_text(path)?)
    }

    fn parse<T: Referring>(&self, data: &DataFolder, path: &Path, text: &str) -> Result<T, Faults> {
        let stats = T::parse(path, text)?;
        let faults: Vec<_> = (stats.dangling(self, data).into_iter())
            .map(|(field, cause)| fault_at(path, text, &field, cause))
            .collect();
        if faults.is_empty() { Ok(stats) } else { Err(Faults(faults)) }
    }

    /// The same library, as if `draft` had been saved.
    pub fn with(&self, data: &DataFolder, draft: &Draft) -> Result<Self, Faults> {
        let (mut library, path, text) = (self.clone(), draft.file(), draft.text());
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        match draft.folder() {
            WeaponStats::FOLDER => {
                drop(library.weapons.insert(name, Arc::new(self.parse(data, path, text)?)))
            }
            PilotStats::FOLDER => drop(library.pilots.insert(name, Arc::new(self.parse(data, path, text)?))),
            UnitStats::FOLDER => drop(library.units.insert(name, Arc::new(self.parse(data, path, text)?))),
            EffectStats::FOLDER => {
                drop(library.effects.insert(name, Arc::new(self.parse(data, path, text)?)))
            }
            ClimateStats::FOLDER => {
                drop(library.climates.insert(name, Arc::new(self.parse(data, path, text)?)))
            }
            _ => drop(library.aircraft.insert(name, Arc::new(self.parse(data, path, text)?))),
        }
        Ok(library)
    }

    /// The aircraft in `aircraft/NAME.ron`, or why there is none.
    pub fn aircraft(&self, name: &str) -> Result<&Arc<AircraftStats>, String> {
        let stats = self.find(&self.aircraft, "aircraft", name)?;
        stats.weapon_names().try_for_each(|name| self.weapon(name).map(drop)).map(|()| stats)
    }

    #[doc(hidden)]
    pub fn unit(&self, name: &str) -> Result<&Arc<UnitStats>, String> {
        let stats = self.find(&self.units, "surface unit", name)?;
        stats.weapons().try_for_each(|(_, name)| self.weapon(name).map(drop)).map(|()| stats)
    }

    #[doc(hidden)]
    pub fn weapon(&self, name: &str) -> Result<&Arc<WeaponStats>, String> {
        self.find(&self.weapons, "weapon", name)
    }

    /// The effect in `effects/NAME.ron`, or else the shipped one of that name.
    #[doc(hidden)]
    pub fn effect(&self, name: &str) -> Option<&EffectStats> {
        let own = self
            .effects
            .get(name)
            .or_else(|| named(name, self.effects.iter().map(|(name, stats)| (&**name, stats))));
        own.map(|stats| &**stats)
            .or_else(|| named(name, built_in::EFFECTS.iter().map(|(name, stats)| (*name, stats))))
    }

    /// The climate in `climates/NAME.ron`, or else the shipped one of that name, or why there is none.
    #[doc(hidden)]
    pub fn climate(&self, name: &str) -> Result<ClimateStats, String> {
        let mut all = BTreeMap::from_iter(
            built_in::CLIMATES.iter().map(|(name, stats)| (name.to_string(), Arc::new(*stats))),
        );
        // A file hides the shipped one of its name, even while it is broken.
        let broken =
            self.broken.keys().filter(|(folder, _)| *folder == ClimateStats::FOLDER).map(|(_, name)| name);
        broken.chain(self.climates.keys()).for_each(|own| _ = all.remove(&own.to_lowercase()));
        all.extend(self.climates.clone());
        self.find(&all, "climate", name).map(|stats| **stats)
    }

    /// Why the named weapon is not of this `kind`, if it is not.
    pub(crate) fn check_weapon(&self, name: &str, kind: WeaponKind) -> Result<(), String> {
        match self.weapon(name)?.kind.kind() == kind {
            true => Ok(()),
            false => Err(format!("the weapon `{name}` is not a {}", kind.facts().noun)),
        }
    }

    /// Every prefab that a stat file names.
    pub(crate) fn prefabs(&self) -> impl Iterator<Item = &String> {
        (self.aircraft.values().map(|stats| &stats.prefab))
            .chain(self.units.values().map(|stats| &stats.prefab))
            .chain(self.weapons.values().map(|stats| &stats.prefab))
    }

    pub(crate) fn pilot(&self, name: &str) -> Result<&Arc<PilotStats>, String> {
        self.find(&self.pilots, "pilot", name)
    }

    /// Why the named pilot cannot fly the named aircraft, if it cannot.
    #[doc(hidden)]
    pub fn check_pilot_suits(&self, aircraft: &str, pilot: &str) -> Result<(), String> {
        let (hovers, mind) = (self.aircraft(aircraft)?.hovers(), &self.pilot(pilot)?.mind);
        let refusal = |needs: &str| {
            Err(format!("the pilot `{pilot}` cannot fly `{aircraft}`: it needs an aircraft that {needs}"))
        };
        match (mind, hovers) {
            (Mind::Dummy, _) | (Mind::Swarmer(_), true) => Ok(()),
            (Mind::Swarmer(_), false) => refusal("hovers"),
            (_, true) => refusal("has wings"),
            (_, false) => Ok(()),
        }
    }

    pub(crate) fn cannon(&self, name: &str) -> Option<CannonStats> {
        match self.weapon(name).ok()?.kind {
            WeaponModel::Cannon(cannon) => Some(cannon),
            _ => None,
        }
    }

    #[cfg(test)]
    pub(crate) fn missile(&self, name: &str) -> Option<super::MissileStats> {
        match self.weapon(name).ok()?.kind {
            WeaponModel::Missile(missile) => Some(missile),
            _ => None,
        }
    }

    fn find<'a, T: StatFile>(
        &self,
        by_name: &'a ByName<T>,
        kind: &str,
        name: &str,
    ) -> Result<&'a Arc<T>, String> {
        let broken = self
            .broken
            .iter()
            .filter(|((folder, _), _)| *folder == T::FOLDER)
            .map(|((_, name), fault)| (&**name, fault));
        by_name
            .get(name)
            .or_else(|| named(name, by_name.iter().map(|(name, stats)| (&**name, stats))))
            .ok_or_else(|| match named(name, broken) {
                Some(fault) => format!(
                    "the {kind} `{name}` is broken: {}:{}: {}",
                    fault.file.display(),
                    fault.line.unwrap_or(1),
                    fault.cause
                ),
                None => {
                    format!("no {kind} named `{name}`; {}", suggest(name, by_name.keys().map(String::as_str)))
                }
            })
    }
}
