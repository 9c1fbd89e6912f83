//! The fields of a node's scripts, whatever their types, through `Reflect`.

use super::{NodeId, SceneEdit};
use fyrox::{
    core::reflect::{Reflect, ReflectList},
    scene::node::Node,
    script::ScriptTrait,
};
use std::ops::RangeInclusive;

/// Where a field is: a node, the number of a script on it, and then of each field or item on the way down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldPlace {
    pub node: NodeId,
    path: Vec<usize>,
}

/// A copy of a script, a field or an item of a list, with those inside it.
pub struct ScriptField {
    pub place: FieldPlace,
    /// An item has none.
    pub name: String,
    pub help: String,
    pub range: RangeInclusive<f64>,
    pub value: Box<dyn Reflect>,
    pub parts: Vec<ScriptField>,
}

fn with_part(whole: &mut dyn Reflect, path: &[usize], act: &mut dyn FnMut(&mut dyn Reflect)) {
    let Some((index, rest)) = path.split_first() else { return act(whole) };
    whole.as_array_mut(&mut |items| {
        items
            .and_then(|items| items.reflect_index_mut(*index))
            .into_iter()
            .for_each(|item| with_part(item, rest, act))
    });
    whole.fields_mut(&mut |fields| {
        fields
            .get_mut(*index)
            .into_iter()
            .for_each(|field| with_part(field.value.field_value_as_reflect_mut(), rest, act))
    });
}

impl FieldPlace {
    /// Of its field or item number `index`.
    pub fn inner(&self, index: usize) -> Self {
        Self { node: self.node, path: [&self.path[..], &[index]].concat() }
    }

    fn change(&self, edit: &mut SceneEdit, act: &mut dyn FnMut(&mut dyn Reflect)) {
        edit.change(self.node, |node| {
            node.script_mut(self.path[0]).into_iter().for_each(|script| {
                script.as_reflect_mut(&mut |script| with_part(script, &self.path[1..], act))
            })
        });
    }

    /// A value of another type than the field's changes nothing.
    pub fn set(&self, value: &dyn Reflect, edit: &mut SceneEdit) {
        self.change(edit, &mut |field| _ = value.try_clone_box().map(|value| field.set(value)));
    }

    pub fn change_list(&self, edit: &mut SceneEdit, mut act: impl FnMut(&mut dyn ReflectList)) {
        self.change(edit, &mut |field| field.as_list_mut(&mut |list| list.into_iter().for_each(&mut act)));
    }

    /// The field as it stands on its `node`.
    pub fn read(&self, node: &Node) -> Option<ScriptField> {
        let (script, rest) = self.path.split_first()?;
        rest.iter().try_fold(ScriptField::of_script(node, *script)?, |field, index| {
            field.parts.into_iter().nth(*index)
        })
    }
}

impl ScriptField {
    /// The node's script of this type.
    pub fn of<T: ScriptTrait>(node: &Node) -> Option<Self> {
        Self::of_script(
            node,
            (0..node.script_count())
                .find(|index| node.script(*index).is_some_and(|script| script.cast::<T>().is_some()))?,
        )
    }

    /// Each of the node's scripts.
    pub fn all_of(node: &Node) -> Vec<Self> {
        (0..node.script_count()).filter_map(|index| Self::of_script(node, index)).collect()
    }

    fn of_script(node: &Node, index: usize) -> Option<Self> {
        let mut found = None;
        node.script(index)?.as_reflect(&mut |script| {
            found = Some(Self::new(script, FieldPlace { node: node.handle(), path: vec![index] }))
        });
        found
    }

    /// A `value` that is, or is to be, at a `place`.
    pub fn new(value: &dyn Reflect, place: FieldPlace) -> Self {
        let mut parts = Vec::new();
        value.as_array(&mut |items| {
            let items = items.into_iter().flat_map(|items| {
                (0..items.reflect_len()).filter_map(|index| Some((index, items.reflect_index(index)?)))
            });
            parts.extend(items.map(|(index, item)| Self::new(item, place.inner(index))));
        });
        value.fields_ref(&mut |fields| {
            parts.extend(fields.iter().enumerate().map(|(index, field)| Self {
                // A variant's field is `Variant@field`.
                name: field.name.rsplit('@').next().unwrap_or_default().into(),
                help: Vec::from_iter(field.doc.split_whitespace()).join(" "),
                range: field.min_value.unwrap_or(f64::MIN)..=field.max_value.unwrap_or(f64::MAX),
                ..Self::new(field.value.field_value_as_reflect(), place.inner(index))
            }))
        });
        let value = value.try_clone_box().unwrap_or(Box::new(()));
        Self { place, name: String::new(), help: String::new(), range: f64::MIN..=f64::MAX, value, parts }
    }

    pub fn get<T: 'static>(&self) -> Option<&T> {
        self.value.as_any_raw().downcast_ref()
    }

    /// The field inside it that has this name, or these with dots between.
    pub fn part(&self, names: &str) -> Option<&Self> {
        names.split('.').try_fold(self, |field, name| field.parts.iter().find(|part| part.name == name))
    }

    /// It and all inside it, in order.
    pub fn with_parts(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.parts.iter().flat_map(Self::with_parts)).collect()
    }
}
