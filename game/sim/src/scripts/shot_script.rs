use crate::{run::Launch, weapons::Shot};
use fyrox::script::ScriptTrait;

/// The script of one kind of shot. It flies itself, and asks to be retired when it is over.
pub(crate) trait ShotScript: ScriptTrait + Default {
    /// Its node waits for the next shot, since making a node for each of so many would be slow.
    const IS_REUSED: bool = false;

    /// Starts its flight.
    fn launch(&mut self, launch: &Launch);

    /// How it stands, while it flies.
    fn shot(&self) -> Option<Shot>;
}
