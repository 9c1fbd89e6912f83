//! A checked glTF document with its buffers, and what could not be read of it.

use super::file::{ModelFile, beside};
use base64::prelude::*;
use gltf::{Document, buffer};
use std::{cell::RefCell, collections::BTreeSet, path::Path};

/// Gives a file's bytes, or why it cannot.
pub type FileReading<'a> = &'a dyn Fn(&Path) -> Result<Vec<u8>, String>;

/// Of positions, indices, keys and all else, which bounds the memory that a small file can ask for.
const MOST_ELEMENTS: usize = 40_000_000;
const MOST_NODES: usize = 10_000;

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
        source.check_size()?;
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

    fn check_size(&self) -> Result<(), String> {
        let primitives = self.document.meshes().flat_map(|mesh| mesh.primitives());
        let drawn = primitives.flat_map(|primitive| {
            Vec::from_iter(primitive.attributes().map(|(_, accessor)| accessor).chain(primitive.indices()))
        });
        let samplers = self
            .document
            .animations()
            .flat_map(|animation| animation.channels())
            .map(|channel| channel.sampler());
        let others = samplers.flat_map(|sampler| [sampler.input(), sampler.output()]);
        let binds = self.document.skins().filter_map(|skin| skin.inverse_bind_matrices());
        let elements = drawn
            .chain(others)
            .chain(binds)
            .fold(0, |sum: usize, accessor| sum.saturating_add(accessor.count()));
        match self.document.nodes().len() {
            nodes if nodes > MOST_NODES => {
                Err(format!("it has {nodes} nodes, and the limit is {MOST_NODES}"))
            }
            _ if elements > MOST_ELEMENTS => Err(format!(
                "it has {elements} vertex attributes, indices and keys, and the limit is {MOST_ELEMENTS}"
            )),
            _ => Ok(()),
        }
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
