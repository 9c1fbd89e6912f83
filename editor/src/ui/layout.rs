use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
    brush::Brush,
    button::{Button, ButtonBuilder, ButtonMessage},
    check_box::{CheckBox, CheckBoxBuilder},
    core::{color::Color, pool::Handle},
    file_browser::{FileSelector, FileSelectorMessage},
    formatted_text::WrapMode,
    grid::{Column, GridBuilder, GridDimension, Row},
    message::UiMessage,
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    text::{Text, TextBuilder, TextMessage},
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    utils::make_simple_tooltip,
    widget::{WidgetBuilder, WidgetMessage},
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};

pub const ACCENT: Color = Color::opaque(255, 206, 84);
pub const ERROR: Color = Color::opaque(255, 120, 104);
pub const PLAIN: Color = Color::opaque(225, 228, 232);
pub const FAINT: Color = Color::opaque(150, 156, 165);
pub const LINK: Color = Color::opaque(120, 235, 255);
pub const FIX: Color = Color::opaque(150, 240, 170);
pub const GOAL: Color = Color::opaque(255, 150, 235);
const ROW_HEIGHT: f32 = 24.0;

pub type Widget = Handle<UiNode>;

/// A named widget of one row's height. Tests find widgets by name.
pub fn control(name: &str) -> WidgetBuilder {
    WidgetBuilder::new().with_name(name).with_height(ROW_HEIGHT).with_margin(Thickness::uniform(2.0))
}

fn text_widget(color: Color) -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(3.0)).with_foreground(Brush::Solid(color).into())
}

pub fn label(ctx: &mut BuildContext, text: &str) -> Handle<Text> {
    TextBuilder::new(text_widget(PLAIN))
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
}

pub fn paragraph(ctx: &mut BuildContext, color: Color, text: &str) -> Handle<Text> {
    TextBuilder::new(text_widget(color)).with_text(text).with_wrap(WrapMode::Word).build(ctx)
}

pub fn heading(ctx: &mut BuildContext, text: &str) -> Widget {
    let widget = text_widget(ACCENT).with_margin(Thickness { left: 3.0, top: 9.0, right: 3.0, bottom: 3.0 });
    TextBuilder::new(widget).with_text(text).with_font_size(15.0.into()).build(ctx).to_base()
}

pub fn say(ui: &UserInterface, text: Handle<Text>, color: Color, words: impl ToString) {
    ui.send(text, TextMessage::Text(words.to_string()));
    ui.send(text, WidgetMessage::Foreground(Brush::Solid(color).into()));
}

pub fn button(ctx: &mut BuildContext, text: &str, help: &str) -> Handle<Button> {
    ButtonBuilder::new(control(text).with_tooltip(make_simple_tooltip(ctx, help))).with_text(text).build(ctx)
}

pub fn check_box(ctx: &mut BuildContext, name: &str) -> Handle<CheckBox> {
    CheckBoxBuilder::new(control(name).with_horizontal_alignment(HorizontalAlignment::Left))
        .checked(Some(false))
        .build(ctx)
}

pub fn clicked(message: &UiMessage, button: Handle<Button>) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

pub fn text_box(ctx: &mut BuildContext, name: &str, text: &str, commit: TextCommitMode) -> Handle<TextBox> {
    (TextBoxBuilder::new(control(name)).with_text(text).with_text_commit_mode(commit))
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_horizontal_text_alignment(HorizontalAlignment::Left)
        .build(ctx)
}

pub fn stack(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(ctx).to_base()
}

pub fn scrolled(ctx: &mut BuildContext, content: Widget) -> Widget {
    ScrollViewerBuilder::new(WidgetBuilder::new())
        .with_content(content)
        .with_horizontal_scroll_allowed(false)
        .build(ctx)
        .to_base()
}

/// Widgets side by side, each with its width.
pub fn columns(ctx: &mut BuildContext, height: GridDimension, cells: Vec<(GridDimension, Widget)>) -> Widget {
    cells.iter().enumerate().for_each(|(index, (_, cell))| _ = ctx[*cell].set_column(index));
    let (widths, children): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
    GridBuilder::new(WidgetBuilder::new().with_children(children))
        .add_row(height)
        .add_columns(widths)
        .build(ctx)
        .to_base()
}

/// Widgets one above another, each with its height.
pub fn rows(ctx: &mut BuildContext, cells: Vec<(GridDimension, Widget)>) -> Widget {
    cells.iter().enumerate().for_each(|(index, (_, cell))| _ = ctx[*cell].set_row(index));
    let (heights, children): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
    GridBuilder::new(WidgetBuilder::new().with_children(children))
        .add_column(Column::stretch())
        .add_rows(heights)
        .build(ctx)
        .to_base()
}

/// Buttons of equal width.
pub fn button_row(ctx: &mut BuildContext, buttons: &[Handle<Button>]) -> Widget {
    columns(ctx, Row::auto(), buttons.iter().map(|button| (Column::stretch(), button.to_base())).collect())
}

/// A caption `width` wide, and the control that it names.
pub fn captioned(ctx: &mut BuildContext, caption: &str, width: f32, control: Widget) -> Widget {
    let caption = label(ctx, caption).to_base();
    columns(ctx, Row::auto(), vec![(Column::strict(width), caption), (Column::stretch(), control)])
}

/// A window that the docking layout can place by its `title`.
pub fn panel(ctx: &mut BuildContext, title: &str, content: Widget) -> Handle<Window> {
    (WindowBuilder::new(WidgetBuilder::new().with_name(title))
        .with_title(WindowTitle::text(title))
        .with_tab_label(title))
    .can_minimize(false)
    .can_close(false)
    .with_content(content)
    .build(ctx)
}

/// A floating window, closed at first.
pub fn dialog(title: &str, width: f32, height: f32) -> WindowBuilder {
    let widget = WidgetBuilder::new().with_name(title).with_width(width).with_height(height);
    WindowBuilder::new(widget).with_title(WindowTitle::text(title)).can_minimize(false).open(false)
}

pub fn open(ui: &UserInterface, window: Widget, modal: bool) {
    ui.send(window, WindowMessage::Open { alignment: WindowAlignment::Center, modal, focus_content: false });
}

/// Opens a file dialog, scrolled to the folder that it is in.
pub fn ask_for_file(ui: &UserInterface, selector: Handle<FileSelector>) {
    open(ui, selector.to_base(), true);
    ui.send(selector, FileSelectorMessage::FocusCurrentPath);
}

/// A name in CamelCase, as words.
pub fn spaced(name: &str) -> String {
    let letters = name.char_indices().flat_map(|(index, letter)| {
        (index > 0 && letter.is_uppercase()).then_some(' ').into_iter().chain([letter])
    });
    letters.collect()
}

/// A distance in metres, as one would say it.
pub fn distance_words(metres: f64) -> String {
    if metres < 1000.0 { format!("{metres:.0} m") } else { format!("{:.1} km", metres / 1000.0) }
}
