//! Import model: makes an aircraft, a surface unit, an obstacle or scenery of a glTF file.

mod copying;
mod dialog;
mod fit;
mod prefab;
mod template;
mod three_views;

pub use dialog::ImportDialog;
pub use fit::ModelUse;
pub use fit::bounds_of;
