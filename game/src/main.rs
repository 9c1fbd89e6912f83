#![cfg_attr(not(test), windows_subsystem = "windows")]

// The data is taken in here, and not in the library, so that a changed mission costs only a quick link.
static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../data");

fn main() -> std::process::ExitCode {
    // With no runtime, OpenXR's loader would print a page of its own errors before the game's one sentence.
    if std::env::var_os("XR_LOADER_DEBUG").is_none() {
        // SAFETY: no other thread has been started.
        unsafe { std::env::set_var("XR_LOADER_DEBUG", "none") };
    }
    let (mut files, mut folders) = (Vec::new(), vec![&DATA]);
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (file.path(), file.contents())));
        folders.extend(folder.dirs());
    }
    boresight::run_carrying(&files)
}
