//! The nodes of a run's shots, and which script flies each kind.

use super::{Bomb, Bullet, Missile, flare::Flare, node::instantiate, shot_script::ShotScript};
use crate::{
    run::{Launch, RunContext},
    stats::{PerWeapon, WeaponKind},
    weapons::Shot,
    world::Decoy,
};
use fyrox::{
    core::pool::Handle,
    engine::SerializationContext,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// What can be done with a kind's script, without naming its type.
struct ScriptCalls {
    /// What the Inspector calls it.
    name: &'static str,
    is_reused: bool,
    register: fn(&SerializationContext, &str),
    instantiate: fn(Option<&str>, &RunContext, &mut Graph) -> Handle<Node>,
    launch: fn(&mut Node, &Launch),
    shot: fn(&Node) -> Option<Shot>,
}

fn script_of(weapon: WeaponKind) -> ScriptCalls {
    match weapon {
        WeaponKind::Gun => ScriptCalls::of::<Bullet>("Bullet"),
        WeaponKind::Missile => ScriptCalls::of::<Missile>("Missile"),
        WeaponKind::Bomb => ScriptCalls::of::<Bomb>("Bomb"),
        WeaponKind::Flare | WeaponKind::Chaff => ScriptCalls::of::<Flare>("Flare"),
        WeaponKind::Rocket => ScriptCalls::of::<super::rocket::Rocket>("Rocket"),
    }
}

impl ScriptCalls {
    fn of<T: ShotScript + fyrox::core::TypeUuidProvider>(name: &'static str) -> Self {
        Self {
            name,
            is_reused: T::IS_REUSED,
            register: |context, name| _ = context.script_constructors.add::<T>(name),
            instantiate: instantiate::<T>,
            launch: |node, launch| {
                node.try_get_script_mut::<T>().into_iter().for_each(|script| script.launch(launch))
            },
            shot: |node| node.try_get_script::<T>()?.shot(),
        }
    }
}

pub(crate) fn register_shot_scripts(context: &SerializationContext) {
    WeaponKind::ALL
        .iter()
        .filter(|weapon| **weapon != WeaponKind::Chaff)
        .map(|weapon| script_of(*weapon))
        .for_each(|script| (script.register)(context, script.name));
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ShotNodes {
    /// Oldest first, and the spare ones among them.
    all: PerWeapon<Vec<Handle<Node>>>,
    spare: PerWeapon<Vec<Handle<Node>>>,
}

impl ShotNodes {
    /// Gives the shot a spare node if there is one, and otherwise a new one from its weapon's prefab.
    pub fn launch(&mut self, launch: &Launch, run: &RunContext, graph: &mut Graph) {
        let (weapon, script) = (launch.shot.weapon, script_of(launch.shot.weapon));
        let node = self.spare[weapon].pop().unwrap_or_else(|| {
            let of_store =
                launch.store().and_then(|store| Some(&run.library.weapon(&store.weapon).ok()?.prefab));
            let prefab = of_store.or_else(|| launch.loadout.prefab_of(weapon, &run.library));
            let node = (script.instantiate)(prefab.map(String::as_str), run, graph);
            self.all[weapon].push(node);
            node
        });
        (script.launch)(&mut graph[node], launch);
    }

    pub fn retire(&mut self, weapon: WeaponKind, node: Handle<Node>, graph: &mut Graph) {
        if script_of(weapon).is_reused {
            self.spare[weapon].push(node);
        } else {
            self.all[weapon].retain(|other| *other != node);
            graph.remove_node(node);
        }
    }

    pub fn flying<'a>(&'a self, weapon: WeaponKind, graph: &'a Graph) -> impl Iterator<Item = Shot> {
        let shot = script_of(weapon).shot;
        self.all[weapon].iter().filter_map(move |node| shot(&graph[*node]))
    }

    pub fn decoys<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Decoy> {
        let nodes = self.all[WeaponKind::Flare].iter().chain(&self.all[WeaponKind::Chaff]);
        nodes.filter_map(|node| graph[*node].try_get_script::<Flare>()?.decoy())
    }

    pub fn missiles<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Missile> {
        self.all[WeaponKind::Missile].iter().filter_map(|node| graph[*node].try_get_script())
    }
}
