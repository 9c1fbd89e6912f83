//! What can be done to any node: renaming, copying, switching off, filing and deleting it.

use super::MissionRow;
use crate::{
    editing::{
        Intent, MissionView, NodeId,
        copying::{self, Clipping},
        story,
    },
    new_mission::file_name,
    ui::{PopupMenu, WordRow},
};
use boresight::authoring::Trigger;

/// Asks for a name, and then does what `named` gives.
fn ask_name(help: &'static str, first: String, named: impl Fn(String) -> Intent + Clone + 'static) -> Intent {
    Intent::menu(move |_| {
        let named = named.clone();
        PopupMenu::new(help, []).asking(&first, move |text| {
            if text.is_empty() { Err("Type a name.".into()) } else { Ok(named(text.into())) }
        })
    })
}

/// The same for the name of a new file in a `folder` of the data.
pub fn ask_file_name(
    help: &'static str,
    first: String,
    (folder, extension): (&'static str, &'static str),
    named: impl Fn(String) -> Intent + Clone + 'static,
) -> Intent {
    Intent::menu(move |view| {
        let (named, taken) = (named.clone(), view.data.list(folder, extension));
        PopupMenu::new(help, []).asking(&first, move |text| match file_name(text)? {
            name if taken.iter().any(|(other, _)| other.eq_ignore_ascii_case(&name)) => {
                Err(format!("There is a {name} already. Type another name."))
            }
            _ => Ok(named(text.into())),
        })
    })
}

pub fn rename(node: NodeId, view: &MissionView) -> Intent {
    ask_name("Whatever refers to it still will.", view.name(node).into(), move |name| {
        Intent::change("Rename", move |edit| copying::rename(node, &name, edit))
    })
}

pub fn delete(nodes: Vec<NodeId>) -> Intent {
    Intent::change("Delete", move |edit| copying::delete(&nodes, edit))
}

pub fn duplicate(nodes: Vec<NodeId>) -> Intent {
    Intent::change("Duplicate", move |edit| {
        let clipping = Clipping::of(&nodes, &edit.view());
        let is_placed = !crate::editing::arranging::grounded(&nodes, &edit.view()).is_empty();
        clipping.paste(
            is_placed.then(|| clipping.centre + boresight::authoring::on_heading(135.0) * 700.0),
            edit,
        );
    })
}

/// The word and the edit that switch `nodes` off, or on again if the first is off.
pub fn switch(nodes: Vec<NodeId>, view: &MissionView) -> (&'static str, Intent) {
    let is_on = nodes.first().and_then(|node| view.node(*node)).is_none_or(|node| node.is_enabled());
    let words = if is_on { "Switch off" } else { "Switch on" };
    (
        words,
        Intent::change(words, move |edit| {
            nodes.iter().for_each(|node| edit.change(*node, |node| _ = node.set_enabled(!is_on)))
        }),
    )
}

pub fn save_piece(nodes: Vec<NodeId>) -> Intent {
    let help = "The name of the piece. It can then be dropped into any mission.";
    ask_file_name(help, String::new(), (boresight_sim::generate::PIECES_FOLDER, "rgs"), move |name| {
        Intent::SavePiece(nodes.clone(), name)
    })
}

/// Opens the menu of the folders that `nodes` can go in.
pub fn file_away(nodes: Vec<NodeId>) -> Intent {
    Intent::menu(move |view| {
        let into = |folder| {
            let nodes = nodes.clone();
            Intent::change("Move to Folder", move |edit| {
                nodes.iter().for_each(|node| edit.move_under(*node, folder, None))
            })
        };
        let folders = view
            .tree(view.content)
            .into_iter()
            .filter(|node| view.is_folder(*node) && !view.is_among(*node, &nodes));
        let rows = folders
            .map(|folder| WordRow::choice(view.name(folder), into(folder)))
            .chain([WordRow::choice("No folder", into(view.content))]);
        let nodes = nodes.clone();
        PopupMenu::new("Type the name of a new folder, or choose one.", Vec::from_iter(rows)).asking(
            "",
            move |name| {
                let (nodes, name) = (
                    nodes.clone(),
                    Some(name.to_owned()).filter(|name| !name.is_empty()).ok_or("Type a name.")?,
                );
                Ok(Intent::change("Move to Folder", move |edit| {
                    let folder = story::add_folder(&name, edit);
                    nodes.iter().for_each(|node| edit.move_under(*node, folder, None));
                }))
            },
        )
    })
}

/// The rows for `node`, or for the whole selection if it is in that.
pub fn node_rows(node: NodeId, view: &MissionView) -> Vec<MissionRow> {
    let nodes = if view.selected.contains(&node) { view.selected.to_vec() } else { vec![node] };
    let (words, switch) = switch(nodes.clone(), view);
    let rows = [
        (nodes.len() == 1).then(|| WordRow::choice("Rename", rename(node, view))),
        Some(WordRow::choice("Duplicate", duplicate(nodes.clone()))),
        Some(WordRow::choice("Copy", Intent::Copy(nodes.clone()))),
        Some(WordRow::choice(words, switch)),
        view.has::<Trigger>(node).then(|| WordRow::choice("Put in a folder", file_away(nodes.clone()))),
        Some(WordRow::choice("Save as a piece", save_piece(nodes.clone()))),
        Some(WordRow::choice("Delete", delete(nodes))),
    ];
    rows.into_iter().flatten().collect()
}
