//! A scene's file as text that the engine can safely be given, and the way back.

use super::{
    binary::{MAGIC, strings_of, text_of, text_of_binary},
    flaw::Flaw,
    hierarchy::check_hierarchy,
    tree::{SavedField, SceneTree},
};
use crate::files::{Fault, write_atomically};
use fyrox::{core::visitor::Visitor, scene::Scene};
use std::{borrow::Cow, path::Path};

pub const LARGEST_SCENE: u64 = 256 << 20;

/// `bytes` come from [`crate::files::for_the_engine`].
pub(super) fn scene_text(bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
    if bytes.starts_with(MAGIC) {
        text_of_binary(bytes).map(Cow::from)
    } else {
        Ok(String::from_utf8_lossy(bytes))
    }
}

/// Checks the shape of the scene whose `tree` was read from `bytes`, and mends what the engine would misread.
pub(super) fn fit_to_load<'a>(bytes: &'a [u8], tree: &SceneTree) -> Result<Cow<'a, [u8]>, Flaw> {
    check_hierarchy(tree)?;
    Ok(if tree.is_damaged { tree.to_string().into_bytes().into() } else { bytes.into() })
}

/// The first value in `tree` that the engine cannot read, which it does not say itself.
pub(super) fn unreadable_value(tree: &SceneTree) -> Option<Flaw> {
    let mut fields =
        tree.root.all().flat_map(|region| region.fields.iter().map(|field| (region.line, field)));
    fields.find_map(|(line, field @ SavedField { name, kind, .. })| {
        let is_unreadable = !field.is_string() && visitor_of(field).is_none();
        is_unreadable
            .then(|| Flaw::new(format!("the value of `{name}` is not a valid `{kind}`")).on_line(line))
    })
}

/// One field alone, as the engine reads it.
pub(super) fn visitor_of(field: &SavedField) -> Option<Visitor> {
    Visitor::load_from_memory(format!("FTAX:0;A[{field}]{{}}").as_bytes()).ok()
}

/// Saves a scene as text. The old file stays unless the new one reads back, with every string as it was.
pub fn save_scene(scene: &mut Scene, path: &Path) -> Result<(), Fault> {
    let checked = visited(scene).and_then(|visitor| {
        let text = text_of(&visitor)?;
        read_back(&text, &visitor).map(|()| text)
    });
    let text = checked.map_err(|flaw| Fault::new(path, format!("it would not open again: {flaw}")))?;
    write_atomically(path, text.as_bytes())
}

/// Saves a spare copy of a scene, which is worth having even if it would not open as it is.
pub fn save_scene_unchecked(scene: &mut Scene, path: &Path) -> Result<(), Fault> {
    let text =
        visited(scene).and_then(|visitor| text_of(&visitor).or_else(|_| Ok(visitor.save_ascii_to_string())));
    write_atomically(path, text.map_err(|flaw| Fault::new(path, flaw))?.as_bytes())
}

fn visited(scene: &mut Scene) -> Result<Visitor, Flaw> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map(|()| visitor).map_err(Flaw::new)
}

fn read_back(text: &str, saved: &Visitor) -> Result<(), Flaw> {
    if text.len() as u64 > LARGEST_SCENE {
        return Err(Flaw::new(format!("it is too large: the limit is {} MB", LARGEST_SCENE >> 20)));
    }
    let (tree, binary) = (SceneTree::parse(text)?, saved.save_binary_to_vec().map_err(Flaw::new)?);
    check_hierarchy(&tree)?;
    Visitor::load_from_memory(text.as_bytes())
        .map_err(|error| unreadable_value(&tree).unwrap_or(Flaw::new(error)))?;
    let fields = tree.root.all().flat_map(|region| &region.fields).filter(|field| field.is_string());
    let (mut read, mut written) = (Vec::from_iter(fields.map(|field| &*field.value)), strings_of(&binary)?);
    read.sort();
    written.sort();
    if read == written && !tree.is_damaged {
        Ok(())
    } else {
        Err(Flaw::new("a text in it would come back changed"))
    }
}

/// A scene or a material with other references in it. `None` if none changes, or if it cannot be read.
///
/// `new_id` is given each UUID, and `new_name` the field and the value of each string in a script.
pub fn with_references(
    bytes: &[u8],
    new_id: impl Fn(&str) -> Option<String>,
    new_name: impl Fn(&str, &str) -> Option<String>,
) -> Option<Vec<u8>> {
    let text = scene_text(bytes).ok()?;
    let (mut tree, mut is_changed) = (SceneTree::parse(&text).ok()?, false);
    let mut set = |field: &mut SavedField, new: Option<String>| {
        if let Some(new) = new.filter(|new| *new != field.value) {
            (field.value, is_changed) = (new.into(), true);
        }
    };
    tree.root.change_all(&mut |region| {
        for field in region.fields.iter_mut().filter(|field| field.kind == "uuid") {
            set(field, new_id(&field.value));
        }
        if region.name == super::saved_scripts::SCRIPT_REGION {
            region.change_all(&mut |part| {
                for field in part.fields.iter_mut().filter(|field| field.is_string()) {
                    set(field, new_name(field.name, &field.value));
                }
            });
        }
    });
    is_changed.then(|| tree.to_string().into_bytes())
}
