use crate::ui::{self, ACCENT, ERROR, FAINT, Widget};
use boresight::authoring::Severity;
use fyrox::scene::node::Node;
use fyrox_ui::{
    BuildContext, UserInterface,
    border::BorderBuilder,
    core::pool::Handle,
    decorator::DecoratorBuilder,
    list_view::{ListView, ListViewBuilder, ListViewMessage},
    message::UiMessage,
    style::{Style, resource::StyleResourceExt},
    widget::WidgetBuilder,
};

/// One line of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub severity: Severity,
    pub node: Handle<Node>,
    pub text: String,
}

/// The list of what is wrong with the open mission and the stat files.
pub struct Problems {
    list: Handle<ListView>,
    entries: Option<Vec<Entry>>,
}

impl Problems {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            list: ListViewBuilder::new(WidgetBuilder::new().with_name("Problem list")).build(ctx),
            entries: None,
        }
    }

    pub fn widget(&self) -> Widget {
        self.list.to_base()
    }

    pub fn first_error(&self) -> Option<&Entry> {
        self.entries.iter().flatten().find(|entry| entry.severity == Severity::Error)
    }

    pub fn show(&mut self, entries: Vec<Entry>, ui: &mut UserInterface) {
        if self.entries.as_ref() == Some(&entries) {
            return;
        }
        let ctx = &mut ui.build_ctx();
        let lines = (entries
            .iter()
            .map(|entry| (if entry.severity == Severity::Error { ERROR } else { ACCENT }, &*entry.text)))
        .chain(entries.is_empty().then_some((FAINT, "No problems.")));
        let item = |(color, text)| {
            let text = ui::paragraph(ctx, color, text);
            let decorator = DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new().with_child(text)));
            decorator.with_normal_brush(ctx.style.property(Style::BRUSH_DARK)).build(ctx).to_base()
        };
        let items = lines.map(item).collect();
        ui.send(self.list, ListViewMessage::Items(items));
        self.entries = Some(entries);
    }

    /// The node of the problem that `message` clicks on.
    pub fn clicked(&self, message: &UiMessage, ui: &UserInterface) -> Option<Handle<Node>> {
        let ListViewMessage::Selection(rows) = message.data_from(self.list)? else { return None };
        let entry = self.entries.as_ref()?.get(*rows.first()?)?;
        // So that the same line can be clicked again.
        ui.send_sync(self.list, ListViewMessage::Selection(Vec::new()));
        Some(entry.node).filter(|node| node.is_some())
    }
}
