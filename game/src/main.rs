// The data is taken in here, and not in the library, so that a changed mission costs only a quick link.
static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../data");

fn main() -> std::process::ExitCode {
    let (mut files, mut folders) = (Vec::new(), vec![&DATA]);
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (file.path(), file.contents())));
        folders.extend(folder.dirs());
    }
    boresight::run_carrying(&files)
}
