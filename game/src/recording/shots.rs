//! Shots and their models as a replay stores them: under a key for each kind of weapon.

use boresight_sim::{
    stats::{PerWeapon, WeaponKind},
    weapons::{Shot, ShotId},
    world::{AircraftId, geometry::Vec3},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::collections::BTreeMap;

/// A shot in the list of its kind.
#[derive(Serialize, Deserialize)]
struct ListedShot {
    id: ShotId,
    position: Vec3,
    velocity: Vec3,
    target: Option<AircraftId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    store: Option<u16>,
}

fn list_key(weapon: WeaponKind) -> String {
    weapon.facts().shots.to_lowercase()
}

fn model_key(weapon: WeaponKind) -> String {
    weapon.facts().shot.to_lowercase()
}

/// The value under each kind's `key`. A replay from before a kind existed lacks its key.
fn by_weapon<'de, T: Deserialize<'de> + Default, D: Deserializer<'de>>(
    key: fn(WeaponKind) -> String,
    deserializer: D,
) -> Result<PerWeapon<T>, D::Error> {
    let mut found = BTreeMap::<String, T>::deserialize(deserializer)?;
    let values = PerWeapon::from_fn(|weapon| found.remove(&key(weapon)).unwrap_or_default());
    found
        .keys()
        .next()
        .map_or(Ok(values), |unknown| Err(D::Error::custom(format!("unknown kind of weapon `{unknown}`"))))
}

pub fn write_shots<S: Serializer>(shots: &[Shot], serializer: S) -> Result<S::Ok, S::Error> {
    let listed = |&Shot { id, position, velocity, target, store, .. }: &Shot| ListedShot {
        id,
        position,
        velocity,
        target,
        store,
    };
    serializer.collect_map(WeaponKind::ALL.iter().map(|weapon| {
        (list_key(*weapon), Vec::from_iter(shots.iter().filter(|shot| shot.weapon == *weapon).map(listed)))
    }))
}

pub fn read_shots<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Shot>, D::Error> {
    let lists: PerWeapon<Vec<ListedShot>> = by_weapon(list_key, deserializer)?;
    let shots = lists.iter().flat_map(|(weapon, list)| {
        list.iter().map(move |&ListedShot { id, position, velocity, target, store }| Shot {
            store,
            id,
            weapon,
            position,
            velocity,
            target,
        })
    });
    Ok(shots.collect())
}

pub fn write_models<S: Serializer>(
    models: &PerWeapon<Option<String>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(
        models
            .iter()
            .filter(|(weapon, _)| weapon.has_model())
            .map(|(weapon, prefab)| (model_key(weapon), prefab)),
    )
}

pub fn read_models<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<PerWeapon<Option<String>>, D::Error> {
    by_weapon(model_key, deserializer)
}
