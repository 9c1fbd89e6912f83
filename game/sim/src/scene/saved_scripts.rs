//! Compares the scripts in a scene's file with those that loaded. The engine drops a script that it
//! does not know, and skips a field that it cannot read, without a word.

use fyrox::{
    core::visitor::{Visit, Visitor, error::VisitError},
    scene::node::Node,
};
use std::collections::BTreeSet;

const SCRIPT_REGION: &str = "ScriptData";

/// Each value in a script: the name of the field that it is in, and its path and text.
pub(crate) type Fields = Vec<(String, String)>;

/// The scripts that the file gives each node, by the node's index.
pub(crate) fn saved_scripts(bytes: &[u8]) -> Result<Vec<(u32, Vec<Fields>)>, VisitError> {
    let mut visitor = Visitor::load_from_memory(bytes)?;
    let mut scene = visitor.enter_region("Scene")?;
    let mut graph = scene.enter_region("Graph")?;
    let mut pool = graph.enter_region("Pool")?;
    let mut records = pool.enter_region("Records")?;
    // Where a node keeps its scripts depends on its type, and a visitor lists regions only as text.
    let scripts =
        |index| Some((index, scripts_in(&records.enter_region(&format!("Item{index}")).ok()?.debug())));
    Ok((0..).map_while(scripts).collect())
}

/// What `node` lacks of the scripts that were `saved` for it, in words.
pub(crate) fn losses(saved: &[Fields], node: &Node) -> Vec<String> {
    if node.scripts().count() < saved.len() {
        return vec![
            "a script on it did not load: it is damaged, or from another version of the game".into(),
        ];
    }
    let skipped = saved.iter().zip(node.scripts()).flat_map(|(saved, script)| {
        let mut visitor = Visitor::new();
        let written = script.clone().visit(SCRIPT_REGION, &mut visitor).map(|()| visitor.debug());
        let loaded = scripts_in(&written.unwrap_or_default()).concat();
        saved.iter().filter(move |field| !loaded.contains(field))
    });
    let names = BTreeSet::from_iter(skipped.map(|(name, _)| name));
    names
        .into_iter()
        .map(|name| format!("its script's field `{name}` is unknown, or has a value of the wrong kind"))
        .collect()
}

fn scripts_in(text: &str) -> Vec<Fields> {
    let lines = Vec::from_iter(text.lines().map(|line| (line.len() - line.trim_start().len(), line.trim())));
    let starts = (0..lines.len()).filter(|index| lines[*index].1.starts_with(&format!("{SCRIPT_REGION}[")));
    let script = |start: usize| {
        // After the region's line comes its brace, then `Data[fields]`, then one region for each compound field.
        let mut inside = lines.iter().skip(start + 2).take_while(|(indent, _)| *indent > lines[start].0);
        let mut fields = inside.next().map_or(Vec::new(), |(_, line)| plain_fields(line));
        // Values are compared one by one, because a binary scene lists regions in another order.
        let mut path: Vec<(usize, &str)> = Vec::new();
        for (indent, line) in inside.filter(|(_, line)| !matches!(*line, "{" | "}")) {
            path.retain(|(outer, _)| *outer < indent - lines[start].0);
            path.push((indent - lines[start].0, line.split('[').next().unwrap_or_default()));
            fields.extend(
                plain_fields(line)
                    .into_iter()
                    .map(|(_, written)| (path[0].1.into(), format!("{path:?}{written}"))),
            );
        }
        fields
    };
    starts.map(script).collect()
}

/// The fields of a line such as `Data[Title<str:"A > B">Count<u32:1>]`.
fn plain_fields(line: &str) -> Fields {
    let (mut quoted, mut escaped) = (false, false);
    let ends_field = |letter| {
        quoted ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        letter == '>' && !quoted
    };
    let fields = line.split_once('[').unwrap_or_default().1.split(ends_field);
    fields.filter_map(|field| Some((field.split_once('<')?.0.into(), field.into()))).collect()
}
