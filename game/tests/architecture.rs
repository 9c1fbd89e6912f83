//! The shape of the source, as `docs/architecture.md` gives it.

use fyrox::walkdir::WalkDir;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// A crate's source, a folder in that, and its parts. Each part imports only from those before it.
const ORDERS: [(&str, &str, &str); 5] = [
    (
        "game/sim/src",
        "",
        "maths files stats world flight weapons pilot story sites frame run scripts scene check simulate balance generate benchmark testing tests",
    ),
    (
        "game/sim/src",
        "run",
        "standing request launch flight_places context combatant pilot_state plane_state unit_state nodes hits demolition mission_control tower story progress",
    ),
    ("game/src", "", "recording bundle control input options view app cli testing fuzzing"),
    (
        "game/src",
        "view",
        "palette text canvas jolts silhouette shading scenery undercarriage breakage models camera landscape effects sound hud foreground cockpit world_view display headset",
    ),
    (
        "game/src",
        "app",
        "flight_request daily guest_game campaign_progress coop hardware recordings playback replay_controls session wearer surroundings flight_notes menus game benchmark window tests",
    ),
];

/// Each Rust file under `folder`: its path inside that, and its code.
fn sources(folder: &str) -> impl Iterator<Item = (PathBuf, TokenStream)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(folder);
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    files.filter(|path| path.extension().is_some_and(|found| found == "rs")).map(move |path| {
        (path.strip_prefix(&root).unwrap().into(), fs::read_to_string(path).unwrap().parse().unwrap())
    })
}

/// Adds to `found` every path in `code` that follows `use` or begins with `crate` or `super`, as it stands from the crate's root.
/// `start` is what comes before a `{` list of paths.
fn paths_in(code: TokenStream, module: &[String], start: Option<&[String]>, found: &mut Vec<Vec<String>>) {
    let (mut path, mut inner_module) = (start.map(<[_]>::to_vec), None);
    let mut last_word = String::new();
    for token in code {
        match &token {
            TokenTree::Ident(word) if word == "crate" => path = Some(Vec::new()),
            TokenTree::Ident(word) if word == "super" => _ = path.get_or_insert(module.to_vec()).pop(),
            TokenTree::Ident(word) => {
                // `pub use part::Name` in a folder's own file.
                path = path.or((last_word == "use").then(|| module.to_vec()));
                path.iter_mut().for_each(|path| path.push(word.to_string()));
                inner_module = (last_word == "mod").then(|| [module, &[word.to_string()]].concat());
                last_word = word.to_string();
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => {}
            _ => {
                let ended = std::mem::replace(&mut path, start.map(<[_]>::to_vec));
                if let TokenTree::Group(group) = token {
                    let start = ended.as_deref().filter(|_| group.delimiter() == Delimiter::Brace);
                    paths_in(group.stream(), inner_module.as_deref().unwrap_or(module), start, found);
                }
                found.extend(ended);
                inner_module = None;
            }
        }
    }
    found.extend(path);
}

fn imports(file: &Path, code: TokenStream) -> (Vec<String>, Vec<Vec<String>>) {
    let names = file.with_extension("");
    let module = Vec::from_iter(
        names
            .iter()
            .map(|name| name.to_string_lossy().into_owned())
            .filter(|name| !["mod", "lib", "main"].contains(&&**name)),
    );
    let mut found = Vec::new();
    paths_in(code, &module, None, &mut found);
    (module, found)
}

/// What is against `order` among the parts of `folder`.
fn breaches(files: impl Iterator<Item = (PathBuf, TokenStream)>, folder: &str, order: &str) -> Vec<String> {
    let part = |path: &[String]| match folder {
        "" => path.first().cloned(),
        _ => path.get(1).filter(|_| path[0] == folder).cloned(),
    };
    let rank = |part: &str| order.split(' ').position(|listed| listed == part);
    let files = Vec::from_iter(files.map(|(file, code)| (imports(&file, code), file)));
    // What the folder itself exports stands for the part that it comes from.
    let exported_by = |name: &str| {
        let ((_, paths), _) = files.iter().find(|((module, _), _)| module.join("/") == folder)?;
        paths
            .iter()
            .find(|path| path.len() > 2 && path.last().is_some_and(|last| last == name))
            .and_then(|path| part(path))
    };
    let mut found = Vec::new();
    for ((module, paths), file) in &files {
        let Some(own) = part(module) else { continue };
        found.extend(
            rank(&own).is_none().then(|| format!("{}: `{own}` has no place in the order", file.display())),
        );
        let used = paths.iter().filter_map(|path| part(path)).map(|name| exported_by(&name).unwrap_or(name));
        let later = used.filter(|other| other != "testing" && rank(other) > rank(&own));
        found.extend(later.map(|other| format!("{} imports from `{other}`", file.display())));
    }
    found
}

#[test]
fn each_part_imports_only_from_those_before_it() {
    for (source, folder, order) in ORDERS {
        assert_eq!(breaches(sources(source), folder, order), [""; 0], "in {source}");
    }
}

#[test]
fn an_import_against_the_order_is_found_however_it_is_written() {
    let count = |file: &str, code: &str| {
        breaches([(file.into(), code.parse().unwrap())].into_iter(), "", "low high").len()
    };
    assert_eq!(count("low/a.rs", "use crate::{low::B, high::{C}};").min(1), 1);
    assert_eq!(count("low/a.rs", "fn f() { assert!(crate::high::g()); }"), 1);
    assert_eq!(count("low/mod.rs", "use super::high::C;"), 1);
    assert_eq!(count("low/a.rs", "mod tests { use super::super::super::high::C; }"), 1);
    assert_eq!(count("new/a.rs", ""), 1);
    assert_eq!(count("low/a.rs", "pub(crate) fn high() {} use super::high; // crate::high"), 0);
    assert_eq!(count("high/a.rs", "use crate::low::B;"), 0);
}

#[test]
fn no_two_types_share_a_name() {
    let mut places = BTreeMap::<String, Vec<PathBuf>>::new();
    for folder in ["game/sim/src", "game/src", "editor/src"] {
        for (file, code) in sources(folder) {
            for pair in Vec::from_iter(code).windows(2) {
                if let [TokenTree::Ident(kind), TokenTree::Ident(name)] = pair
                    && ["struct", "enum", "trait", "type"].iter().any(|word| kind == word)
                {
                    places.entry(name.to_string()).or_default().push(Path::new(folder).join(&file));
                }
            }
        }
    }
    assert!(places.contains_key("Plane"));
    places.retain(|_, files| files.len() > 1);
    assert_eq!(places, BTreeMap::new());
}
