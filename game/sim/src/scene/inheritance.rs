//! Lets the scripts of a prefab's instance follow the prefab, field by field.
//!
//! The engine does this only for a field of the type `InheritableVariable`, and the types of the game's fields are
//! public and saved. So an instance keeps a digest of each of the prefab's values. A field that still matches its
//! digest is inherited, and any other is overridden. One that was saved with no digests keeps all its values.

use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    fxhash::FxHashMap,
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{
        base::{Property, PropertyValue},
        graph::Graph,
        node::Node,
    },
    script::Script,
};

/// The node's property that holds the digests, as `field=digest` with spaces between.
const DIGESTS: &str = "Prefab's script fields";

/// The prefab's nodes, and those of one instance that stand for them.
type Counterparts = FxHashMap<Handle<Node>, Handle<Node>>;

/// Gives each inherited field in `graph` its prefab's value, and says whether that changed any.
pub fn follow_prefabs(graph: &mut Graph) -> bool {
    let (mut is_changed, mut known) = (false, FxHashMap::default());
    for handle in Vec::from_iter(
        graph.pair_iter().filter(|(_, node)| node.script_count() > 0).map(|(handle, _)| handle),
    ) {
        if let Some(sources) = prefab_scripts(handle, graph, &mut known) {
            is_changed |= follow(&mut graph[handle], &sources);
        }
    }
    is_changed
}

/// The scripts that its prefab gives a node, with what that inherits in turn. `known` is by the instance's root.
fn prefab_scripts(
    handle: Handle<Node>,
    graph: &Graph,
    known: &mut FxHashMap<Handle<Node>, Counterparts>,
) -> Option<Vec<Script>> {
    let (prefab, original) = (graph[handle].resource()?, graph[handle].original_handle_in_resource());
    let is_root =
        &mut |node: &Node| node.is_resource_instance_root() && node.resource().as_ref() == Some(&prefab);
    let root = graph.find_up(handle, is_root).map_or(handle, |(root, _)| root);
    let counterparts = known.entry(root).or_insert_with(|| counterparts_under(root, &prefab, graph));

    let state = prefab.state();
    let inside = &state.data_ref()?.get_scene().graph;
    let mut source = inside.try_get_node(original).ok().filter(|node| node.script_count() > 0)?.clone();
    prefab_scripts(original, inside, &mut FxHashMap::default())
        .inspect(|sources| _ = follow(&mut source, sources));
    source.scripts_mut().for_each(|script| relink(script, counterparts));
    Some(source.scripts().cloned().collect())
}

fn counterparts_under(root: Handle<Node>, prefab: &ModelResource, graph: &Graph) -> Counterparts {
    let mut nodes = Counterparts::default();
    for (handle, node) in
        graph.traverse_iter(root).filter(|(_, node)| node.resource().as_ref() == Some(prefab))
    {
        nodes.entry(node.original_handle_in_resource()).or_insert(handle);
    }
    nodes
}

fn follow(node: &mut Node, sources: &[Script]) -> bool {
    let old = match node.find_first_property_ref(DIGESTS).map(|property| &property.value) {
        Some(PropertyValue::String(digests)) => digests.clone(),
        _ => String::new(),
    };
    let (mut new, mut is_changed) = (Vec::new(), false);
    for script in node.scripts_mut() {
        let Some(source) = sources.iter().find(|source| source.id() == script.id()) else { continue };
        let id = script.id();
        script.fields_mut(&mut |own| {
            source.fields_ref(&mut |theirs| {
                for (own, theirs) in own.iter_mut().zip(theirs) {
                    let (name, own, theirs) = (
                        own.name,
                        own.value.field_value_as_reflect_mut(),
                        theirs.value.field_value_as_reflect(),
                    );
                    let mut is_left_to_the_engine = false;
                    theirs
                        .as_inheritable_variable(&mut |variable| is_left_to_the_engine = variable.is_some());
                    let [held, offered] = [&*own, theirs]
                        .map(|value| format!("{name}={:08x}", digest(&format!("{id}{value:?}"))));
                    if !is_left_to_the_engine && held != offered && old.split(' ').any(|known| known == held)
                    {
                        is_changed |= theirs.try_clone_box().is_some_and(|value| own.set(value).is_ok());
                    }
                    new.push(offered);
                }
            })
        });
    }
    let new = new.join(" ");
    if new != old {
        let others = node.properties.iter().filter(|property| property.name != DIGESTS).cloned();
        let properties =
            others.chain([Property { name: DIGESTS.into(), value: PropertyValue::String(new) }]).collect();
        node.set_properties(properties);
    }
    is_changed
}

/// Points a link inside the prefab at the same node inside the instance.
fn relink(script: &mut Script, counterparts: &Counterparts) {
    let mut relink = |part: &mut dyn Reflect| {
        if let Some(link) = part.as_any_raw_mut().downcast_mut::<Handle<Node>>() {
            *link = counterparts.get(link).copied().unwrap_or_default();
        }
    };
    script.as_reflect_mut(&mut |script| {
        script.apply_recursively_mut(
            &mut relink,
            &[std::any::TypeId::of::<fyrox::asset::untyped::UntypedResource>()],
        )
    });
}

/// CRC-32, which is the same on every system and in every release.
fn digest(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
