//! The cockpits of a flight's aircraft.

use super::Cockpit;
use boresight_sim::{
    files::{DataFolder, Faults},
    frame::{AircraftFrame, Frame},
    run::Prefabs,
    scene::{load_prefabs, read_model},
    stats::USUAL_COCKPITS,
};
use fyrox::engine::Engine;
use std::{collections::BTreeMap, sync::LazyLock};

/// For a data folder that lacks them. They are in the order of [`USUAL_COCKPITS`].
pub(super) static BUILT_IN: LazyLock<[Cockpit; 3]> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!("../../../../data/models/cockpit-jet.glb"),
        include_bytes!("../../../../data/models/cockpit-propeller.glb"),
        include_bytes!("../../../../data/models/cockpit-shuttle.glb"),
    ];
    files.map(|bytes| {
        let model =
            read_model("cockpit.glb".as_ref(), &|_| Ok(bytes.into())).expect("the shipped models load");
        Cockpit::of(&model.get_scene().graph)
    })
});

/// Those that the data folder has, by name.
#[derive(Default)]
pub struct Cockpits(BTreeMap<String, Cockpit>);

impl Cockpits {
    pub fn load(frame: &Frame, data: &DataFolder, engine: &Engine) -> Result<Self, Faults> {
        let mut names = Vec::from_iter(frame.aircraft.iter().map(|aircraft| &aircraft.looks.cockpit));
        names.sort();
        names.dedup();
        let mut prefabs = Prefabs::new();
        load_prefabs(engine, data, names.into_iter().filter(|name| data.prefab(name).is_ok()), &mut prefabs)?;
        Ok(Self(
            prefabs
                .into_iter()
                .map(|(name, prefab)| (name, Cockpit::of(&prefab.data_ref().get_scene().graph)))
                .collect(),
        ))
    }

    /// A replay that names none, or one that has gone since, gets the jet's.
    pub fn of(&self, aircraft: &AircraftFrame) -> &Cockpit {
        let name = &aircraft.looks.cockpit;
        let usual = || USUAL_COCKPITS.iter().position(|usual| usual.eq_ignore_ascii_case(name)).unwrap_or(0);
        self.0.get(name).unwrap_or_else(|| &BUILT_IN[usual()])
    }
}
