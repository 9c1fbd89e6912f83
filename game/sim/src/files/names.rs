//! Names and paths that work on every system.

use super::Fault;
use std::path::{Path, PathBuf};

/// Why Windows cannot have a file or a folder of this `name`, if it cannot.
pub fn refusal_by_windows(name: &str) -> Option<&'static str> {
    // A device, whatever follows the dot.
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = ["com", "lpt"].iter().filter_map(|port| stem.strip_prefix(port)).any(|number| {
        number.chars().count() == 1
            && number.chars().all(|digit| digit.is_ascii_digit() || "¹²³".contains(digit))
    });
    if is_port || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*stem) {
        Some("Windows keeps that name for a device")
    } else if name.contains(|letter: char| letter.is_control() || r#"\/:*?"<>|"#.contains(letter)) {
        Some(r#"Windows allows none of \ / : * ? " < > | in a name"#)
    } else {
        name.ends_with(['.', ' ']).then_some("Windows allows no dot or space at the end of a name")
    }
}

/// The whole path of what is at `path`, through any links. It lacks the `\\?\` that Windows would put before it, with
/// which a path cannot be the working folder, or go on with `/` or `..`.
pub fn whole_path(path: &Path) -> Result<PathBuf, Fault> {
    dunce::canonicalize(path).map_err(|error| Fault::new(path, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_refuses_devices_its_own_signs_and_a_last_dot_or_space() {
        for name in
            ["CON", "nul.tar.gz", "Com1.rgs", "lpt².ron", "aux .rgs", "a:b.rgs", "why?", "a\\b", "a.", "a "]
        {
            assert!(refusal_by_windows(name).is_some(), "{name}");
        }
        for name in ["convoy.rgs", "com.rgs", "com10.rgs", "a.con", "Vol à l'aube (2).rgs", ".hidden"] {
            assert_eq!(refusal_by_windows(name), None, "{name}");
        }
    }
}
