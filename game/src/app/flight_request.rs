use boresight_sim::simulate::Setup;
use std::path::PathBuf;

/// A mission, and how to fly it.
#[derive(Clone, Debug)]
pub struct FlightRequest {
    pub mission: PathBuf,
    pub setup: Setup,
    /// With none, every attempt gets a new one.
    pub seed: Option<u64>,
}
