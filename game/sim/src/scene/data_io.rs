//! Shows the engine a data folder, wherever it is, as `data` in the working folder.
//!
//! The engine reaches only paths below the working folder, and writes a registry and `.meta` files
//! as it scans. Through this it needs no change of folder, and playing never alters the user's files.

use super::read_for_engine;
use fyrox::{
    asset::io::{FsResourceIo, PathIter, ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    fs,
    future::ready,
    path::{Path, PathBuf},
};

/// The data folder's name inside the engine.
pub const MOUNT: &str = "data";

pub struct DataIo(pub PathBuf);

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

impl DataIo {
    fn real(&self, path: &Path) -> PathBuf {
        self.0.join(path.strip_prefix(MOUNT).unwrap_or(path))
    }
}

impl ResourceIo for DataIo {
    // The engine scans a folder only if it believes that it can write there.
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        // A model may name any file, and a bundle could not carry one from elsewhere.
        let outside = || FileError::Custom("it is outside the data folder".into());
        Box::pin(ready(if path.starts_with(MOUNT) {
            read_for_engine(&self.real(path))
        } else {
            Err(outside())
        }))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        let folder = path.to_owned();
        let entries = fs::read_dir(self.real(path)).map(|entries| {
            Box::new(entries.flatten().map(move |entry| folder.join(entry.file_name()))) as PathIter
        });
        Box::pin(ready(entries.map_err(FileError::from)))
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.real(path).exists()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.real(path).is_file()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.real(path).is_dir()))
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(Ok(())))
    }
}
