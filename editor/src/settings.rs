//! The editor's `settings.ron`: what a world 30 km wide needs, and keeping one sitting's state out of it.

use boresight::authoring::{Fault, write_atomically};
use fyrox::{core::log::Log, renderer::QualitySettings};
use fyroxed_base::settings::{Settings, SettingsData};
use ron::ser::PrettyConfig;
use std::{fs, path::Path, time::SystemTime};

const FILE: &str = "settings.ron";

/// The settings in the working folder, or Boresight's own if it has none. The editor would replace
/// a file that it cannot parse, so that is an error here.
pub fn load() -> Result<Settings, Fault> {
    let mut settings = Settings::default();
    *settings.data_mut() = match Path::new(FILE).exists() {
        true => SettingsData::load()
            .map_err(|error| Fault::new(FILE, format!("{error}; mend it, or delete it to start afresh")))?,
        false => for_a_wide_world(),
    };
    Ok(settings)
}

fn for_a_wide_world() -> SettingsData {
    let mut settings = SettingsData::default();
    let graphics = &mut settings.graphics;
    (graphics.z_near, graphics.z_far, graphics.draw_grid, graphics.quality) =
        (5.0, 200_000.0, false, QualitySettings::low());
    graphics.quality.csm_settings.enabled = false;
    (settings.camera.speed, settings.camera.zoom_range) = (3000.0, 0.0..150_000.0);
    settings.general.generate_previews = false;
    settings.log.log_info = false;
    (settings.debugging.show_physics, settings.debugging.show_light_bounds) = (false, false);
    settings.windows.window_size = [1280.0, 760.0].into();
    settings.build.profiles.truncate(1);
    settings
}

/// The editor rewrites its settings at every change of view. This puts back all but real preferences
/// each time, so that even a killed editor leaves the file as it was.
pub struct Tidier {
    at_start: SettingsData,
    tidied_at: Option<SystemTime>,
}

impl Tidier {
    pub fn new(at_start: &SettingsData) -> Self {
        Self { at_start: at_start.clone(), tidied_at: modified_at() }
    }

    pub fn tidy_if_written(&mut self, current: &SettingsData) {
        if modified_at() != self.tidied_at {
            self.tidy(current);
        }
    }

    pub fn tidy(&mut self, current: &SettingsData) {
        let SettingsData { build, recent, scene_settings, windows, log, .. } = self.at_start.clone();
        let mut lasting = SettingsData { build, recent, scene_settings, windows, log, ..current.clone() };
        lasting.camera.zoom_speed = self.at_start.camera.zoom_speed;
        // Windows' line ends would leave a checkout changed.
        if let Ok(text) = ron::ser::to_string_pretty(&lasting, PrettyConfig::new().new_line("\n")) {
            Log::verify(write_atomically(Path::new(FILE), text.as_bytes()));
        }
        self.tidied_at = modified_at();
    }
}

fn modified_at() -> Option<SystemTime> {
    fs::metadata(FILE).and_then(|about| about.modified()).ok()
}
