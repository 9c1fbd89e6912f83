//! The effects that stat files name.

use super::*;
use crate::{
    files::write_atomically,
    stats::{BodyEffects, ShotEffects, WeaponKind},
    testing::{Scratch, library, shipped},
};

#[test]
fn a_data_folder_with_no_effects_has_every_shipped_one_and_those_take_in_the_usual_ones() {
    let (library, body) = (library(), BodyEffects::default());
    let usual = [true, false].into_iter().flat_map(|is_surface| body.all(is_surface));
    let usual = usual.chain(WeaponKind::ALL.iter().flat_map(|kind| ShotEffects::USUAL.all(*kind)));
    let names = usual
        .map(|(_, name)| name.to_owned())
        .chain(shipped().list("effects", "ron").into_iter().map(|(name, _)| name));
    assert_eq!(Vec::from_iter(names.filter(|name| library.effect(name).is_none())), [""; 0]);
}

#[test]
fn a_stat_file_names_an_effect_that_must_be_there_and_the_frame_passes_it_on() {
    let scratch = Scratch::new();
    scratch.edit("aircraft/fighter.ron", "mass_kg:", "effects: (smoke: \"Steam\"),\nmass_kg:");
    scratch.edit("weapons/heatseeker.ron", "kind:", "effects: (trail: \"steam\"),\nkind:");
    let faults = Library::load(&scratch.data).unwrap_err().0;
    assert!(faults.len() == 2 && faults.iter().all(|fault| fault.cause.to_lowercase().contains("effects/steam.ron") && fault.line > Some(1)), "{faults:?}");

    write_atomically(
        &scratch.data.path().join("effects/steam.ron"),
        b"(version: 1, particles: [(count: 7)])",
    )
    .unwrap();
    let mut harness = Harness::with(scratch.data.clone());
    let looks = harness.frames_of(0.0, |mission| mission.watch())[0].aircraft[0].looks.clone();
    let trail = looks.effects_of(WeaponKind::Missile, None).unwrap().trail(WeaponKind::Missile).unwrap();
    assert_eq!(
        [looks.effects.smoke(false), trail].map(|name| harness
            .simulator
            .library()
            .effect(name)
            .unwrap()
            .particles[0]
            .count),
        [7, 7]
    );
}

#[test]
fn an_effects_number_out_of_range_is_refused_on_its_line() {
    let scratch = Scratch::new();
    write_atomically(
        &scratch.data.path().join("effects/crash.ron"),
        b"(version: 1, particles: [(),\n(count: 9000)])",
    )
    .unwrap();
    let fault = Library::load(&scratch.data).unwrap_err().0.remove(0);
    assert!(fault.line == Some(2) && fault.cause.contains("particles.1.count"), "{fault}");
}
