//! A `.glb` or `.gltf` file, and the files beside it that it names.

use crate::files::for_the_engine;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;
use std::path::{Path, PathBuf};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// The extensions that a file may insist on.
const READABLE: [&str; 7] = [
    "EXT_texture_webp",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_texture_transform",
];

/// A glTF file, taken apart but not yet checked.
pub struct ModelFile {
    json: Value,
    is_binary: bool,
    /// The buffer that a `.glb` carries.
    pub(super) blob: Option<Vec<u8>>,
}

/// The file that an `address` in `model` leads to.
pub fn beside(model: &Path, address: &str) -> PathBuf {
    let steps = percent_decode_str(address).decode_utf8_lossy();
    steps.split(['/', '\\']).filter(|step| *step != ".").fold(model.with_file_name(""), |path, step| {
        path.parent()
            .filter(|_| step == ".." && path.file_name().is_some())
            .map_or(path.join(step), Path::to_owned)
    })
}

fn in_words(extension: &str) -> &str {
    match extension {
        "KHR_draco_mesh_compression" => "Draco compression (KHR_draco_mesh_compression)",
        "EXT_meshopt_compression" => "meshopt compression (EXT_meshopt_compression)",
        "KHR_texture_basisu" => "KTX2 textures (KHR_texture_basisu)",
        other => other,
    }
}

impl ModelFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let is_binary = bytes.starts_with(b"glTF");
        let (text, blob) = match is_binary {
            true => gltf::Glb::from_slice(bytes)
                .map(|glb| (glb.json.into_owned(), glb.bin.map(Vec::from)))
                .map_err(|error| format!("it is damaged, or cut short: {error}"))?,
            false => (for_the_engine(bytes.into()), None),
        };
        let json: Value =
            serde_json::from_slice(&text).map_err(|error| format!("it is not a glTF file: {error}"))?;
        Ok(Self { json, is_binary, blob })
    }

    fn addresses(&mut self) -> impl Iterator<Item = &mut String> {
        let lists = self.json.as_object_mut().into_iter().flatten();
        let lists = lists.filter(|(name, _)| ["buffers", "images"].contains(&name.as_str()));
        lists.filter_map(|(_, list)| list.as_array_mut()).flatten().filter_map(|item| {
            match item.get_mut("uri")? {
                Value::String(address) if !address.starts_with("data:") => Some(address),
                _ => None,
            }
        })
    }

    /// The files in which it keeps buffers and images, if it is at `path`.
    pub fn files_beside(mut self, path: &Path) -> Vec<PathBuf> {
        self.addresses().map(|address| beside(path, address)).collect()
    }

    /// Those of them that hold buffers, without which it cannot be read at all.
    pub fn buffers_beside(&self, path: &Path) -> Vec<PathBuf> {
        let addresses =
            self.json["buffers"].as_array().into_iter().flatten().filter_map(|buffer| buffer["uri"].as_str());
        addresses
            .filter(|address| !address.starts_with("data:"))
            .map(|address| beside(path, address))
            .collect()
    }

    /// Its bytes with other addresses. `moved` is given each of [`Self::files_beside`], and gives its new path from
    /// the model's folder, with `/` between the steps. `None` if it gives none.
    pub fn readdressed(mut self, path: &Path, moved: impl Fn(&Path) -> Option<String>) -> Option<Vec<u8>> {
        let mut is_changed = false;
        for address in self.addresses() {
            if let Some(new) = moved(&beside(path, address)) {
                (*address, is_changed) = (utf8_percent_encode(&new, ESCAPED).to_string(), true);
            }
        }
        let json = serde_json::to_vec(&self.json).ok().filter(|_| is_changed)?;
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        match self.is_binary {
            true => gltf::Glb { header, json: json.into(), bin: self.blob.map(Into::into) }.to_vec().ok(),
            false => Some(json),
        }
    }

    /// The extensions that it uses without insisting on them, and whose loss would show.
    pub(super) fn ignored_extensions(&self) -> impl Iterator<Item = &str> {
        let used = self.json["extensionsUsed"].as_array().into_iter().flatten().filter_map(Value::as_str);
        used.filter(|name| ["EXT_mesh_gpu_instancing", "KHR_animation_pointer"].contains(name))
    }

    pub(super) fn document(&self) -> Result<gltf::Document, String> {
        match self.json["asset"]["version"].as_str() {
            Some(version) if version.starts_with('2') => {}
            Some(version) => return Err(format!("it is glTF {version}; export it as glTF 2.0")),
            None => return Err("it is not a glTF file: it gives no version".into()),
        }
        let mut json = self.json.clone();
        let required = json["extensionsRequired"].take();
        let mut required = required.as_array().into_iter().flatten().filter_map(Value::as_str);
        if let Some(name) = required.find(|name| !READABLE.contains(name)) {
            return Err(format!(
                "it needs {}, which the game cannot read; export it without that",
                in_words(name)
            ));
        }
        json["extensionsRequired"] = Value::Array(Vec::new());
        for texture in json.get_mut("textures").and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(image) = texture.pointer("/extensions/EXT_texture_webp/source").cloned() {
                texture["source"] = image;
            }
        }
        // The reader insists on this, though a picture's own bytes say what it is.
        for image in json
            .get_mut("images")
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
            .filter_map(Value::as_object_mut)
        {
            image.insert("mimeType".into(), "image/png".into());
        }
        // A channel with no node animates a material, and the reader would refuse the whole file for it.
        for animation in json.get_mut("animations").and_then(Value::as_array_mut).into_iter().flatten() {
            let channels = animation.get_mut("channels").and_then(Value::as_array_mut);
            channels
                .into_iter()
                .for_each(|channels| channels.retain(|channel| !channel["target"]["node"].is_null()));
        }
        let invalid = |error: &dyn std::fmt::Display| format!("it is not valid glTF: {error}");
        let root = serde_json::from_value(json).map_err(|error| invalid(&error))?;
        gltf::Document::from_json(root).map_err(|error| invalid(&error))
    }
}
