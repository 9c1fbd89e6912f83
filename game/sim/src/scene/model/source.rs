//! A checked glTF document with its buffers, and what could not be read of it.

use super::{
    file::{ModelFile, beside},
    limits::{check_attributes, check_size},
};
use base64::prelude::*;
use gltf::{Document, buffer};
use std::{cell::RefCell, collections::BTreeSet, path::Path};

/// Gives a file's bytes, or why it cannot.
pub type FileReading<'a> = &'a dyn Fn(&Path) -> Result<Vec<u8>, String>;

pub(super) struct ModelSource<'a> {
    pub document: Document,
    buffers: Vec<Vec<u8>>,
    path: &'a Path,
    read: FileReading<'a>,
    pub warnings: RefCell<BTreeSet<String>>,
}

impl<'a> ModelSource<'a> {
    pub fn open(path: &'a Path, read: FileReading<'a>) -> Result<Self, String> {
        let mut file = ModelFile::parse(&read(path)?)?;
        let mut source = Self {
            document: file.document()?,
            buffers: Vec::new(),
            path,
            read,
            warnings: RefCell::default(),
        };
        check_size(&source.document).and_then(|()| check_attributes(&source.document))?;
        file.ignored_extensions()
            .for_each(|name| source.warn(format!("it uses {name}, which the game leaves out")));
        for buffer in source.document.buffers() {
            let bytes = match buffer.source() {
                buffer::Source::Bin => file.blob.take().ok_or("it lacks its binary part")?,
                buffer::Source::Uri(address) => source.fetch(address)?,
            };
            if bytes.len() < buffer.length() {
                return Err(format!(
                    "its buffer {} has {} of its {} bytes",
                    buffer.index(),
                    bytes.len(),
                    buffer.length()
                ));
            }
            source.buffers.push(bytes);
        }
        Ok(source)
    }

    pub fn warn(&self, warning: String) {
        self.warnings.borrow_mut().insert(warning);
    }

    pub fn buffer(&self, buffer: gltf::Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(Vec::as_slice)
    }

    /// What is written into an address, or is in the file that it names.
    pub fn fetch(&self, address: &str) -> Result<Vec<u8>, String> {
        match address.strip_prefix("data:") {
            Some(inline) => BASE64_STANDARD
                .decode(inline.split_once(',').unwrap_or_default().1)
                .map_err(|error| format!("its base64 data is damaged: {error}")),
            None if address.contains(':') || address.starts_with('/') => Err(format!(
                "it names `{address}`, which is not a file beside it; export it with relative paths"
            )),
            None => {
                let file = beside(self.path, address);
                (self.read)(&file).map_err(|cause| format!("it needs {}: {cause}", file.display()))
            }
        }
    }
}

/// A part's name in quotes, or else its number.
pub(super) fn called(name: Option<&str>, index: usize) -> String {
    name.map_or(index.to_string(), |name| format!("\"{name}\""))
}
