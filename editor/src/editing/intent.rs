use super::{MissionView, NodeId, SceneEdit, Tool};
use crate::ui::PopupMenu;
use boresight::authoring::Vec3;
use std::rc::Rc;

/// The error says why an edit cannot be made. Nothing of it then stays.
pub type EditResult = Result<(), String>;

type EditJob = Rc<dyn Fn(&mut SceneEdit) -> EditResult>;
type MenuMaker = Rc<dyn Fn(&MissionView) -> PopupMenu<Intent>>;

/// What a click asks for.
#[derive(Clone)]
pub enum Intent {
    /// With its name in the list of undo.
    Edit(String, EditJob),
    Menu(MenuMaker),
    Select(Vec<NodeId>),
    /// Select it, and bring it into view.
    Show(NodeId),
    TakeUp(Tool),
    Copy(Vec<NodeId>),
    /// With no place, where the originals are.
    Paste(Option<Vec3>),
    /// Open or close a folder of the outline.
    Fold(NodeId),
    /// A stat file, such as `aircraft/fighter`.
    Tune(String),
    /// Copy a flight's aircraft under this name, give it that, and tune it.
    NewAircraft(NodeId, String),
    SavePiece(Vec<NodeId>, String),
    Briefing,
    SwitchView,
    WholeMap,
    /// Shade where radars see an aircraft that is so many metres over the ground.
    RadarCover(Option<f64>),
}

impl Intent {
    pub fn edit(name: impl Into<String>, job: impl Fn(&mut SceneEdit) -> EditResult + 'static) -> Self {
        Self::Edit(name.into(), Rc::new(job))
    }

    /// An edit that cannot fail.
    pub fn change(name: impl Into<String>, job: impl Fn(&mut SceneEdit) + 'static) -> Self {
        Self::edit(name, move |edit| {
            job(edit);
            Ok(())
        })
    }

    pub fn menu(make: impl Fn(&MissionView) -> PopupMenu<Self> + 'static) -> Self {
        Self::Menu(Rc::new(make))
    }
}
