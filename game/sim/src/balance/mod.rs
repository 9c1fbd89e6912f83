//! What many runs of a mission come to: rates, reasons and places, as figures, a table or a page.

mod comparison;
mod page;
mod table;
mod tally;
mod trial;

pub use comparison::Comparison;
pub use page::page;
pub use table::Table;
pub use tally::{Run, Tally};
pub use trial::{Balancer, Trial, Variant, wins_so_far};
