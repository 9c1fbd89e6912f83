//! Gives the game's and the editor's Windows executables their icon, version, manifest and stack.

use std::{env, io};

fn main() -> io::Result<()> {
    // Both packages are folders of the workspace's root.
    let [icon, manifest] = ["../game/icon/icon.ico", "../game/windows.manifest"];
    println!("cargo:rerun-if-changed={icon}\ncargo:rerun-if-changed={manifest}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    // Windows would give the main thread 1 or 2 MB. Reading a deeply nested scene has been tested with Linux's 8.
    let is_msvc = env::var_os("CARGO_CFG_TARGET_ENV").is_some_and(|linker| linker == "msvc");
    println!("cargo:rustc-link-arg-bins={}{}", if is_msvc { "/STACK:" } else { "-Wl,--stack," }, 8 << 20);
    let name = env!("CARGO_PKG_NAME");
    winresource::WindowsResource::new()
        .set_icon(icon)
        .set_manifest_file(manifest)
        .set("ProductName", "Boresight")
        .set("FileDescription", if name == "boresight" { "Boresight" } else { "Boresight Editor" })
        .set("OriginalFilename", &format!("{name}.exe"))
        .compile_for(name)
}
