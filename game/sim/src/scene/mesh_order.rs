//! The engine reads a glTF file's meshes in the order of its nodes, and then looks them up by their
//! own numbers. A file whose nodes share meshes, or list them in another order, comes out jumbled.

use serde_json::Value;

const GLB_HEADER: usize = 20;

/// A `.glb` or `.gltf` file with one mesh for each node, in order. `None` if it is neither.
pub(crate) fn with_meshes_in_node_order(file: &[u8]) -> Option<Vec<u8>> {
    if !file.starts_with(b"glTF") {
        return reordered(file);
    }
    let length = u32::from_le_bytes(file.get(12..16)?.try_into().ok()?) as usize;
    let (text, rest) = file.get(GLB_HEADER..)?.split_at_checked(length)?;
    let mut text = reordered(text)?;
    text.resize(text.len().next_multiple_of(4), b' ');
    let [whole, chunk] =
        [GLB_HEADER + text.len() + rest.len(), text.len()].map(|size| (size as u32).to_le_bytes());
    Some([&file[..8], &whole, &chunk, &file[16..GLB_HEADER], &text, rest].concat())
}

fn reordered(text: &[u8]) -> Option<Vec<u8>> {
    let mut document: Value = serde_json::from_slice(text).ok()?;
    let (old, mut new) = (document.get_mut("meshes")?.take(), Vec::new());
    for mesh in document.get_mut("nodes")?.as_array_mut()?.iter_mut().filter_map(|node| node.get_mut("mesh"))
    {
        new.push(old.get(mesh.as_u64()? as usize)?.clone());
        *mesh = (new.len() - 1).into();
    }
    document["meshes"] = new.into();
    serde_json::to_vec(&document).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn shared_and_shuffled_meshes_stay_with_their_nodes() {
        let file = json!({"nodes": [{"mesh": 1}, {}, {"mesh": 1}, {"mesh": 0}], "meshes": ["hull", "wheel"]});
        let mended = with_meshes_in_node_order(file.to_string().as_bytes()).unwrap();
        let expected = json!({"nodes": [{"mesh": 0}, {}, {"mesh": 1}, {"mesh": 2}], "meshes": ["wheel", "wheel", "hull"]});
        assert_eq!(serde_json::from_slice::<Value>(&mended).unwrap(), expected);
        assert_eq!(with_meshes_in_node_order(b"glTF, and cut"), None);
    }
}
