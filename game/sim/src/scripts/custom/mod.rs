//! Designers' own scripts. `docs/scripts.md` says how to add one.

mod watchtower;

pub use watchtower::Watchtower;

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

/// Each script, with the name that the Inspector lists it by.
pub(super) fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<Watchtower>("Watchtower");
}

/// The Inspector's editor for each struct or enum that is a field of one of them. Numbers, text and vectors need none.
pub(super) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<watchtower::Turning, _>();
}
