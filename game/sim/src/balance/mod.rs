//! What many runs of a mission come to: rates, reasons and places, as figures, a table or a page. And the search
//! for a fair mission.

mod causes;
mod comparison;
mod page;
mod ranking;
mod search;
mod table;
mod tally;
mod trial;

pub use causes::Cause;
pub use comparison::Comparison;
pub use page::page;
pub use ranking::{GroupWeight, rank_enemies};
pub use search::{Proposal, balance_to, targets_around};
pub use table::Table;
pub use tally::{Run, Tally, causes_of};
pub use trial::{Balancer, Trial, Variant, pool_of, wins_so_far};
