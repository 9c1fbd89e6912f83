use super::{FAINT, Widget, paragraph};
use fyrox::scene::node::Node;
use fyrox_ui::{
    BuildContext, UserInterface,
    border::BorderBuilder,
    core::{color::Color, pool::Handle},
    decorator::DecoratorBuilder,
    list_view::{ListView, ListViewBuilder, ListViewMessage},
    message::UiMessage,
    scroll_viewer::ScrollViewerBuilder,
    style::{Style, resource::StyleResourceExt},
    widget::WidgetBuilder,
};

/// One line of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub color: Color,
    /// The node that it is about, if any.
    pub node: Handle<Node>,
    pub text: String,
}

/// A list of sentences that can be clicked.
pub struct Lines {
    list: Handle<ListView>,
    lines: Option<Vec<Line>>,
    when_empty: &'static str,
}

impl Lines {
    pub fn new(ctx: &mut BuildContext, when_empty: &'static str) -> Self {
        let scroller =
            ScrollViewerBuilder::new(WidgetBuilder::new()).with_horizontal_scroll_allowed(false).build(ctx);
        Self {
            list: ListViewBuilder::new(WidgetBuilder::new()).with_scroll_viewer(scroller).build(ctx),
            lines: None,
            when_empty,
        }
    }

    pub fn widget(&self) -> Widget {
        self.list.to_base()
    }

    pub fn show(&mut self, lines: Vec<Line>, ui: &mut UserInterface) {
        if self.lines.as_ref() == Some(&lines) {
            return;
        }
        let ctx = &mut ui.build_ctx();
        let item = |(color, text)| {
            let text = paragraph(ctx, color, text);
            let decorator = DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new().with_child(text)));
            decorator.with_normal_brush(ctx.style.property(Style::BRUSH_DARK)).build(ctx).to_base()
        };
        let texts = lines
            .iter()
            .map(|line| (line.color, &*line.text))
            .chain(lines.is_empty().then_some((FAINT, self.when_empty)));
        let items = texts.map(item).collect();
        ui.send(self.list, ListViewMessage::Items(items));
        self.lines = Some(lines);
    }

    /// The node of the line that `message` clicks on.
    pub fn clicked(&self, message: &UiMessage, ui: &UserInterface) -> Option<Handle<Node>> {
        Some(self.lines.as_ref()?.get(self.clicked_row(message, ui)?)?.node).filter(|node| node.is_some())
    }

    pub fn clicked_row(&self, message: &UiMessage, ui: &UserInterface) -> Option<usize> {
        let ListViewMessage::Selection(rows) = message.data_from(self.list)? else { return None };
        let row = *rows.first()?;
        // So that the same line can be clicked again.
        ui.send_sync(self.list, ListViewMessage::Selection(Vec::new()));
        Some(row)
    }
}
