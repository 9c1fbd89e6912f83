//! Has an engine read models and sounds as the game does.

use super::{model::read_model, sound_file::decode_sound};
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::{SafeLock, TypeUuidProvider, futures::FutureExt, io::FileError, uuid::Uuid},
    resource::{gltf::GltfLoader, model::Model},
    scene::sound::{SoundBuffer, SoundBufferLoader},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

struct OwnModelLoader;
struct OwnSoundLoader;

/// Replaces the engine's loaders of glTF models and of sounds.
pub fn use_own_loaders(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    let mut loaders = loaders.safe_lock();
    loaders.try_replace::<GltfLoader, _>(OwnModelLoader);
    loaders.try_replace::<SoundBufferLoader, _>(OwnSoundLoader);
}

/// A file on disk is read at once.
fn read(path: &Path, files: &dyn ResourceIo) -> Result<Vec<u8>, String> {
    files.load_file(path).now_or_never().ok_or("it is not on disk")?.map_err(|error| match error {
        FileError::Custom(cause) => cause,
        other => other.to_string(),
    })
}

impl ResourceLoader for OwnModelLoader {
    fn extensions(&self) -> &[&str] {
        &["gltf", "glb"]
    }

    fn data_type_uuid(&self) -> Uuid {
        Model::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            read_model(&path, &|path| read(path, &*files)).map(LoaderPayload::new).map_err(LoadError::new)
        })
    }
}

impl ResourceLoader for OwnSoundLoader {
    fn extensions(&self) -> &[&str] {
        &["wav", "ogg"]
    }

    fn data_type_uuid(&self) -> Uuid {
        SoundBuffer::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = read(&path, &*files).map_err(LoadError::new)?;
            decode_sound(bytes).map(LoaderPayload::new).map_err(LoadError::new)
        })
    }
}
