//! Opens scenes with the game's checks. The editor's own loader has none, and aborts on a loop of nodes.

use boresight::authoring::{Fault, SceneFile};
use boresight_sim::scene::{PrefabFinder, read_for_engine};
use fyrox::{
    asset::io::{FileReader, FsResourceIo, PathIter, ResourceIo, ResourceIoFuture},
    core::{SafeLock, io::FileError, make_relative_path},
};
use fyroxed_base::{Editor, Message};
use std::{
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
};

/// Takes the editor's place in opening a scene.
#[derive(Default)]
pub struct Loading {
    /// The editor leaves alone a scene that it believes is loading already.
    claimed: Option<PathBuf>,
}

fn is_scene(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
}

impl Loading {
    /// Hears a message before the editor does.
    pub fn hear(&mut self, message: &Message, editor: &Editor) -> Result<(), Fault> {
        self.release(editor);
        let Message::LoadScene(path) = message else { return Ok(()) };

        let is_closed = |path: &PathBuf| editor.scenes.iter().all(|entry| entry.path.as_ref() != Some(path));
        let Some(path) = make_relative_path(path).ok().filter(|path| is_scene(path)).filter(is_closed) else {
            return Ok(());
        };
        editor.loading_scenes.safe_lock().insert(path.clone());
        self.claimed = Some(path.clone());
        let scene = SceneFile::read(&path)?.load_what_loads(&editor.engine)?;
        editor.message_sender.send(Message::AddScene { scene, path });
        Ok(())
    }

    pub fn release(&mut self, editor: &Editor) {
        self.claimed.take().into_iter().for_each(|path| _ = editor.loading_scenes.safe_lock().remove(&path));
    }
}

/// The files on disk, with prefabs and models read as the game reads them.
pub struct CheckedIo(pub PrefabFinder);

type Reply<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

macro_rules! as_on_disk {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        $(#[allow(clippy::needless_lifetimes, reason = "only some of them give what borrows")]
        fn $name<'a>(&'a self, $($argument: $kind),*) -> $result {
            FsResourceIo.$name($($argument),*)
        })*
    };
}

impl ResourceIo for CheckedIo {
    fn load_file<'a>(&'a self, path: &'a Path) -> Reply<'a, Vec<u8>> {
        let looped = is_scene(path).then(|| self.0.check_file(path).err()).flatten();
        Box::pin(ready(
            looped.map_or_else(|| read_for_engine(path), |flaw| Err(FileError::Custom(flaw.cause))),
        ))
    }

    as_on_disk! {
        fn can_write() -> bool;
        fn can_read_directories() -> bool;
        fn write_file(path: &'a Path, data: Vec<u8>) -> Reply<'a, ()>;
        fn write_file_sync(path: &Path, data: &[u8]) -> Result<(), FileError>;
        fn create_dir_all_sync(path: &Path) -> Result<(), FileError>;
        fn move_file(source: &'a Path, target: &'a Path) -> Reply<'a, ()>;
        fn delete_file(path: &'a Path) -> Reply<'a, ()>;
        fn delete_file_sync(path: &Path) -> Result<(), FileError>;
        fn copy_file(source: &'a Path, target: &'a Path) -> Reply<'a, ()>;
        fn canonicalize_path(path: &'a Path) -> Result<PathBuf, FileError>;
        fn read_directory(path: &'a Path) -> Reply<'a, PathIter>;
        fn walk_directory(path: &'a Path, depth: usize) -> Reply<'a, PathIter>;
        fn file_reader(path: &'a Path) -> Reply<'a, Box<dyn FileReader>>;
        fn is_valid_file_name(name: &OsStr) -> bool;
        fn exists(path: &'a Path) -> ResourceIoFuture<'a, bool>;
        fn exists_sync(path: &Path) -> bool;
        fn is_file(path: &'a Path) -> ResourceIoFuture<'a, bool>;
        fn is_dir(path: &'a Path) -> ResourceIoFuture<'a, bool>;
    }
}
