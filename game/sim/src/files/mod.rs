//! The user's files: the data folder, faults in them, safe writes, and reading and rewriting RON.

mod fault;
mod folder;
mod lexer;
mod lists;
mod names;
mod near_miss;
mod outline;
mod rewrite;
mod syntax;
mod text;
mod write;

pub use fault::{Fault, Faults, Severity, named, suggest};
pub use folder::{DataFolder, user_folders};
pub use lists::{ListItem, with_item, without_item};
pub use names::{refusal_by_windows, whole_path};
pub use outline::{Outline, has_field, join};
pub use rewrite::{with_literal, with_points};
pub use syntax::{deserialize, dialect, fault_at};
pub(crate) use text::line_end;
pub use text::{
    BYTE_ORDER_MARK, LARGEST_TEXT, decode, decode_for_rewriting, encode, for_the_engine, read_file, read_text,
};
pub use write::{Replacement, backup_path, cannot_write, keep_backup, write_atomically};
