//! A mission or a campaign in one file, with all that it needs: a zip of part of a data folder, and `bundle.ron`.

mod archive;
mod export;
mod folder_index;
mod import;
mod landing;

mod needs;
mod references;
mod superseded;
mod trial_folder;

pub use archive::Bundle;
pub use export::{export_campaign, export_mission};
pub use import::{Clash, ImportPlan};
pub use needs::missions_using;
pub use trial_folder::{TrialFolder, unpack_beside};

const MANIFEST: &str = "bundle.ron";
const MOST_FILES: usize = 2000;
/// Of all its files, unpacked.
const MOST_BYTES: u64 = 512 << 20;

#[derive(Debug, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: u32,
    /// Its name in `missions`.
    mission: String,
    /// Its name in `campaigns`, if it holds one. The mission is then that one's first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    campaign: Option<String>,
}

#[cfg(test)]
mod tests;
