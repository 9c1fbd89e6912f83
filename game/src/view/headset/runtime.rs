//! Finds the loader, the runtime and the headset. None of this needs a window.

use super::HeadsetError;
use openxr::{ApplicationInfo, Entry, EntryError, ExtensionSet, FormFactor, Instance, SystemId, Version};

#[derive(Clone)]
pub struct Runtime {
    pub(super) instance: Instance,
    pub(super) system: SystemId,
}

impl Runtime {
    pub fn find() -> Result<Self, HeadsetError> {
        // SAFETY: a library of the loader's name is taken to be one.
        let entry = unsafe { Entry::load(&()) }.map_err(|error| match error {
            EntryError::Load(_) => HeadsetError::NoLoader,
            EntryError::Xr(result) => result.into(),
        })?;
        let game = ApplicationInfo {
            application_name: "Boresight",
            application_version: 1,
            engine_name: "Fyrox",
            engine_version: 1,
            api_version: Version::new(1, 0, 0),
        };
        let mut extensions = ExtensionSet::default();
        extensions.khr_opengl_enable = true;
        let instance =
            entry.create_instance(&game, &extensions, &[], &()).map_err(|result| match result.into() {
                // One that is installed and not running fails in ways of its own.
                HeadsetError::Failed(_) | HeadsetError::Ended => HeadsetError::NoRuntime,
                other => other,
            })?;
        Ok(Self { system: instance.system(FormFactor::HEAD_MOUNTED_DISPLAY)?, instance })
    }
}
