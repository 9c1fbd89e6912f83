use super::{Failure, args::Play};
use crate::{
    headless::new_engine,
    stats::DataFolder,
    view::{Game, Order, run_window, window_params},
};

const DEFAULT_MISSION: &str = "duel";

pub fn play(data: DataFolder, args: Play) -> Result<(), Failure> {
    let mission = data.mission(&args.mission.unwrap_or(DEFAULT_MISSION.into()))?;
    open(data, Some(Order { mission, setup: args.sides.setup(0), seed: args.seed }))
}

pub fn menu(data: DataFolder) -> Result<(), Failure> {
    open(data, None)
}

fn open(data: DataFolder, order: Option<Order>) -> Result<(), Failure> {
    let engine = new_engine(&data, window_params())?;
    run_window(Game::new(data, order, engine)?).map_err(Failure::Other)
}
