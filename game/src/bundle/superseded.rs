//! Shipped files that have changed since a release, and still play that release's missions.

use boresight_sim::files::decode;

macro_rules! superseded {
    ($($file:literal: $($checksum:literal)+,)*) => {
        &[$(($file, include_str!(concat!("../../../data/", $file)), &[$($checksum),+])),*]
    };
}

/// Each file, its text today, and the CRC-32 of each text that it was released with.
const SUPERSEDED: &[(&str, &str, &[u32])] = superseded!(
    "aircraft/bomber.ron": 0xad3ffebc,
    "aircraft/drone.ron": 0x039f4404,
    "aircraft/fighter.ron": 0x36fae874,
    "aircraft/shuttle.ron": 0x2cf178d8,
    "aircraft/trainer.ron": 0x6e0d4a24,
    "aircraft/warbird.ron": 0x14af4f6a,
    "effects/shot-down.ron": 0x5a144206,
    "effects/sparks.ron": 0x86d7440c,
    "pilots/ace.ron": 0x79c451c7 0x33a9d6b7,
    "pilots/listener.ron": 0x2090ba96,
    "pilots/otto.ron": 0x71f67ebc,
    "pilots/rookie.ron": 0x58b3edeb 0x167a054a,
    "pilots/veteran.ron": 0xea1064a3 0x87de3f5e,
    "pilots/wingman.ron": 0x524d21b6 0x8465bc01,
    "units/building.ron": 0xe941521f,
    "units/flak-gun.ron": 0x4f656a34,
    "units/missile-site.ron": 0x1979dd4a,
    "units/ship.ron": 0xce46ec49,
    "units/truck.ron": 0x5c1cdb95,
    "weapons/bomb.ron": 0xd4c10e11,
    "weapons/cannon.ron": 0x3a79bbf3,
    "weapons/flak.ron": 0x5c9e849d,
    "weapons/heatseeker.ron": 0x8618e2fa,
    "weapons/lance.ron": 0x21757dd5,
    "weapons/machine-guns.ron": 0x5c475f98,
    "weapons/sam.ron": 0x4680266f,
    "weapons/spitter.ron": 0x692fe746,
);

/// The missions and models that have a new look, each with its CRC-32 today and those that it was released with.
const REMADE: &[(&str, u32, &[u32])] = &[
    ("missions/ace.rgs", 0x96db3fc8, &[0x7bce8ae7]),
    ("missions/canyon.rgs", 0xc269558d, &[0xa5526651]),
    ("missions/circuit.rgs", 0x4e8d4268, &[0x05291ef4]),
    ("missions/dawn-patrol.rgs", 0x34b33c45, &[0x0e8bf5bd]),
    ("missions/duel.rgs", 0x9efd09d6, &[0xa1beb30d]),
    ("missions/escort.rgs", 0x10a4347b, &[0x3e101e78]),
    ("missions/furball.rgs", 0x5b282a59, &[0xcd0b1457]),
    ("missions/intercept.rgs", 0x36d35ad0, &[0x9ccde7b9]),
    ("missions/shuttle-approach.rgs", 0x3931a239, &[0x9ba13e5c]),
    ("missions/shuttle-blind.rgs", 0x1fb4f342, &[0xe8e7129d]),
    ("missions/shuttle-entry.rgs", 0x438fffeb, &[0x1281194d]),
    ("missions/shuttle-final.rgs", 0x82cfb3c4, &[0x5304c8e0]),
    ("missions/shuttle-storm.rgs", 0x06e74053, &[0xc6666ef9]),
    ("missions/strike.rgs", 0x367113b2, &[0xbff3dc3a]),
    ("missions/training.rgs", 0x329a010d, &[0xccfa52ad]),
    ("models/bomber.glb", 0x964589f5, &[0xd49a82d3]),
    ("models/fighter.glb", 0x3c618cd2, &[0x09b95b22]),
    ("models/shuttle.glb", 0x99d9b92f, &[0x0bd143e4]),
    ("models/trainer.glb", 0x0255c71f, &[0xdb8b18e6]),
    ("models/warbird.glb", 0x6fa82758, &[0x5911a768]),
];

fn plain(text: &[u8]) -> Vec<u8> {
    decode(text).0.as_bytes().into()
}

/// Carriage returns do not count, since a checkout may add them.
fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    bytes.split(|byte| *byte == b'\r').for_each(|piece| crc.update(piece));
    crc.sum()
}

/// Whether `mine` is the shipped `file`, and `theirs` is the same as an earlier game shipped it. Nobody has changed either.
pub(super) fn supersedes(file: &str, mine: &[u8], theirs: &[u8]) -> bool {
    let is_known = |known: &str| known.eq_ignore_ascii_case(file);
    let mut stats = SUPERSEDED.iter().filter(|(known, ..)| is_known(known));
    let mut remade = REMADE.iter().filter(|(known, ..)| is_known(known));
    stats.any(|(_, today, released)| {
        checksum(&plain(mine)) == checksum(today.as_bytes()) && released.contains(&checksum(&plain(theirs)))
    }) || remade.any(|(_, today, released)| checksum(mine) == *today && released.contains(&checksum(theirs)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{checkout, frozen};
    use std::fs;

    #[test]
    fn a_shipped_mission_or_model_takes_the_place_of_its_first_release_unless_either_was_changed() {
        for (file, today, _) in REMADE {
            let mine = fs::read(checkout().join("data").join(file)).unwrap();
            assert!(
                checksum(&mine) == *today,
                "data/{file} has changed: give it {:#010x} in REMADE",
                checksum(&mine)
            );
            let Ok(theirs) = fs::read(frozen().path().join(file)) else { continue };
            assert!(supersedes(file, &mine, &theirs), "{file}");
            assert!(!supersedes(file, &mine[1..], &theirs) && !supersedes(file, &mine, &theirs[1..]));
        }
    }
}
