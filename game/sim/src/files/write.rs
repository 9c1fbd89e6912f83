use super::{Fault, refusal_by_windows};
use std::{
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
    thread,
    time::Duration,
};

/// Windows may refuse to replace a file that is being read, as by the game or a virus scanner. So many tries, this far apart.
const RENAMING: (u32, Duration) = (if cfg!(windows) { 40 } else { 1 }, Duration::from_millis(25));

/// A file that is being written, and takes the place of any old one only once it is whole.
pub struct Replacement {
    draft: io::BufWriter<tempfile::NamedTempFile>,
    path: PathBuf,
}

pub fn cannot_write(path: &Path, error: impl std::fmt::Display) -> Fault {
    Fault::new(path, format!("cannot write it: {error}"))
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        // Windows would write `nul.rgs` to nowhere, and `a:b.rgs` to a hidden part of `a`.
        let mut names =
            path.components().filter(|part| cfg!(windows) && matches!(part, Component::Normal(_)));
        if let Some(cause) = names.find_map(|name| refusal_by_windows(&name.as_os_str().to_string_lossy())) {
            return Err(io::Error::other(cause));
        }
        // Through a link, so that the link stays one.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        let old = fs::metadata(&path).ok();
        // Renaming over these might work, but is not what their owner meant.
        match &old {
            Some(old) if !old.is_file() => return Err(io::Error::other("it is not a plain file")),
            Some(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
            _ => {}
        }
        // Made like any other file, where a temporary one would be private.
        let draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        old.into_iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
        Ok(Self { draft: io::BufWriter::new(draft), path })
    }

    pub fn finish(self) -> io::Result<()> {
        let draft = self.draft.into_inner()?;
        draft.as_file().sync_all()?;
        // Unlike `persist`, this can replace a file that is open on Windows.
        let draft = draft.into_temp_path();
        let mut result = fs::rename(&draft, &self.path);
        for _ in 1..RENAMING.0 {
            if result.is_err() {
                thread::sleep(RENAMING.1);
                result = fs::rename(&draft, &self.path);
            }
        }
        result
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

/// Replaces the file at `path` whole, or leaves it as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    Replacement::begin(path)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.finish()))
        .map_err(|error| cannot_write(path, error))
}

/// Puts `old` beside `path` in a numbered `.bak` file, unless one holds it already.
pub fn keep_backup(path: &Path, old: &[u8]) -> Result<(), Fault> {
    write_atomically(&backup_path(path, old), old)
}

/// The first such file that is free, or that holds `old`.
pub fn backup_path(path: &Path, old: &[u8]) -> PathBuf {
    let mut backups = (1..).map(|number| path.with_added_extension(format!("{number}.bak")));
    backups.find(|backup| fs::read(backup).ok().is_none_or(|kept| kept == old)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_being_read_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("read.ron");
        write_atomically(&path, b"old").unwrap();
        let reader = fs::File::open(&path).unwrap();
        thread::spawn(move || {
            thread::sleep(RENAMING.1);
            drop(reader);
        });
        write_atomically(&path, b"new").unwrap();
        assert_eq!((fs::read(path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"new".into(), 1));
    }

    #[test]
    fn a_name_that_windows_forbids_is_refused_there_and_only_there() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["nul.rgs", "part 1: dawn.rgs", "missions./a.rgs"] {
            let refusal = write_atomically(&folder.path().join(name), b"x").err();
            assert_eq!(refusal.is_some_and(|fault| fault.cause.contains("Windows")), cfg!(windows), "{name}");
        }
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.ron");
        write_atomically(&path, b"mine").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(
            write_atomically(&path, b"new").unwrap_err().cause.contains("read-only")
                && fs::read(path).unwrap() == b"mine"
        );
    }
}
