//! Shipped files that have gained fields since a release, and play that release's missions as before.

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

fn plain(text: &[u8]) -> String {
    decode(text).0.replace('\r', "")
}

fn checksum(text: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(plain(text).as_bytes());
    crc.sum()
}

/// Whether the mission `mine` is `theirs` with a climate, which changes no run. Theirs is from a game that had none.
pub(super) fn only_adds_a_climate(file: &str, mine: &[u8], theirs: &[u8]) -> bool {
    let without_it = |mine: String| {
        let (before, after) = mine.split_once("Climate<str:\"")?;
        Some([before, after.split_once("\">")?.1].concat())
    };
    file.starts_with("missions/") && without_it(plain(mine)) == Some(plain(theirs))
}

/// Whether `mine` is the shipped `file`, and `theirs` is the same as an earlier game shipped it. Nobody has changed either.
pub(super) fn supersedes(file: &str, mine: &[u8], theirs: &[u8]) -> bool {
    SUPERSEDED.iter().any(|(known, today, released)| {
        known.eq_ignore_ascii_case(file)
            && checksum(mine) == checksum(today.as_bytes())
            && released.contains(&checksum(theirs))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mission_with_another_climate_or_any_other_change_is_not_the_same() {
        let mine = br#"Data[Title<str:"A">Climate<str:"desert">Fog<f32:0>]"#;
        let theirs = [
            r#"Data[Title<str:"A">Fog<f32:0>]"#,
            r#"Data[Title<str:"A">Fog<f32:1>]"#,
            r#"Data[Title<str:"A">Climate<str:"arctic">Fog<f32:0>]"#,
        ];
        assert_eq!(
            theirs.map(|theirs| only_adds_a_climate("missions/a.rgs", mine, theirs.as_bytes())),
            [true, false, false]
        );
    }
}
