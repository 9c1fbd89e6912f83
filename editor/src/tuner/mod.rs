//! The window in which stat files are tuned.

mod curve_editor;
mod document;
mod effect;
mod form;
mod model_view;
mod plot_pane;
pub mod plots;
mod sections;
mod stat_words;

use crate::{
    files::names,
    new_mission::file_name,
    panels::MissionToFly,
    ui::{self, ACCENT, DropDown, ERROR, FAINT, OpenMenu, Question, Widget, WordList, button, clicked},
};
use boresight::authoring::{Balancer, DataFolder, Fault, Faults, Library, STAT_FOLDERS};
use boresight_sim::stats::StatEntry;
use document::Document;
use effect::Effect;
use form::Form;
use fyrox::engine::Engine;
use fyrox_ui::{
    BuildContext, UserInterface,
    button::Button,
    core::pool::Handle,
    grid::{Column, Row},
    message::{KeyCode, UiMessage},
    text::{Text, TextMessage},
    text_box::{TextBox, TextCommitMode},
    widget::WidgetMessage,
    window::WindowMessage,
};
use model_view::ModelView;
use plot_pane::PlotPane;
use stat_words::StatAction;
use std::path::PathBuf;

/// Something that the designer asks for.
#[derive(Clone, Debug, PartialEq)]
enum TunerAction {
    Open(String),
    Stat(StatAction),
    Undo,
    Redo,
    Revert,
    Save,
    SaveAs,
    Write(PathBuf),
    Discard,
    Compare,
    Close,
    ExitEditor,
}

pub struct Tuner {
    data: DataFolder,
    window: Widget,
    file: DropDown,
    new_name: Handle<TextBox>,
    buttons: Vec<(Handle<Button>, TunerAction)>,
    status: Handle<Text>,
    fields: Widget,
    form: Form,
    tabs: WordList<StatAction>,
    /// The section of the file that is showing.
    section: String,
    menu: Option<OpenMenu<StatAction>>,
    model: ModelView,
    give: Handle<Button>,
    plots: PlotPane,
    pub effect: Effect,
    document: Option<Document>,
    /// Steps to take when this frame's messages are through.
    asked: Vec<TunerAction>,
    /// Each answer is the steps to take.
    question: Option<Question<Vec<TunerAction>>>,
    /// The designer has settled any unsaved changes, and the editor may now close.
    pub exit_allowed: bool,
}

impl Tuner {
    pub fn new(ctx: &mut BuildContext, data: DataFolder) -> Self {
        let file = DropDown::new(ctx, "Stat file", Vec::new(), "");
        let new_name = ui::text_box(ctx, "New name", "", TextCommitMode::Immediate);
        let buttons = [
            ("Undo", "Take back the last change (Ctrl+Z)", TunerAction::Undo),
            ("Redo", "Make it again (Ctrl+Y)", TunerAction::Redo),
            ("Revert", "Go back to the file on disk", TunerAction::Revert),
            ("Save", "Write the file. A running game takes the new values (Ctrl+S)", TunerAction::Save),
            ("Save As", "Write a new file with the name in the box beside this", TunerAction::SaveAs),
            ("Close", "Close the tuner", TunerAction::Close),
        ]
        .map(|(text, help, step)| (button(ctx, text, help), step));
        let mut bar =
            Vec::from_iter(buttons.iter().map(|(button, _)| (Column::strict(76.0), button.to_base())));
        let give = button(
            ctx,
            "Give to selected",
            "The selected flight or surface group takes this file, as it is saved",
        );
        bar.insert(5, (Column::strict(120.0), give.to_base()));
        bar.insert(4, (Column::strict(230.0), ui::captioned(ctx, "   New name", 90.0, new_name.to_base())));
        bar.insert(0, (Column::stretch(), file.widget()));
        let bar = ui::columns(ctx, Row::auto(), bar);

        let (status, fields, plots) = (ui::paragraph(ctx, FAINT, ""), ui::stack(ctx, []), PlotPane::new(ctx));
        let (tabs, model, form) =
            (WordList::new(ctx, "Sections", Vec::new()), ModelView::new(ctx), ui::scrolled(ctx, fields));
        let form = ui::rows(ctx, vec![(Row::auto(), tabs.widget), (Row::stretch(), form)]);
        let shown = ui::rows(ctx, vec![(Row::auto(), model.widget()), (Row::stretch(), plots.widget)]);
        let body =
            ui::columns(ctx, Row::stretch(), vec![(Column::strict(470.0), form), (Column::stretch(), shown)]);
        let effect = Effect::new(ctx);
        let content = ui::rows(
            ctx,
            vec![
                (Row::auto(), bar),
                (Row::stretch(), body),
                (Row::auto(), effect.widget),
                (Row::auto(), status.to_base()),
            ],
        );
        let window = ui::dialog("Tuner", 1130.0, 690.0)
            .can_close(false)
            .with_close_by_esc(false)
            .with_content(content)
            .build(ctx)
            .to_base();
        Self {
            data,
            window,
            file,
            new_name,
            buttons: buttons.into_iter().chain([(effect.ask, TunerAction::Compare)]).collect(),
            effect,
            status,
            fields,
            form: Form::default(),
            tabs,
            section: String::new(),
            menu: None,
            model,
            give,
            plots,
            document: None,
            asked: Vec::new(),
            question: None,
            exit_allowed: false,
        }
    }

    /// Shows the window, on a `file` such as `aircraft/fighter`.
    pub fn open(&mut self, file: &str, ui: &mut UserInterface) {
        ui::open(ui, self.window, false);
        if self.document.is_none() || !self.file.name().eq_ignore_ascii_case(file) {
            let name = file.split_once('/').and_then(|(folder, name)| {
                Some(format!(
                    "{folder}/{}",
                    names(&self.data, folder).into_iter().find(|own| own.eq_ignore_ascii_case(name))?
                ))
            });
            self.take_steps(vec![TunerAction::Open(name.unwrap_or(file.into()))], ui);
        }
    }

    /// The folder and the name of the open file, if `message` asks for the selection to take it.
    pub fn offered_to_selection(&self, message: &UiMessage) -> Option<(String, String)> {
        let (folder, name) = self.file.name().split_once('/').filter(|_| clicked(message, self.give))?;
        Some((folder.into(), name.into()))
    }

    pub fn compare(&mut self, flight: Result<MissionToFly, Faults>, balancer: &Balancer, ui: &UserInterface) {
        self.effect.start(flight, self.document.as_ref(), &self.data, balancer, ui);
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.document.as_ref().is_some_and(Document::is_changed)
    }

    /// Asks about unsaved changes. Unless the designer cancels, `exit_allowed` is then set.
    pub fn ask_before_exit(&mut self, ui: &mut UserInterface) {
        if self.question.is_none() {
            self.take_steps(vec![TunerAction::ExitEditor], ui);
        }
    }

    /// Takes in that the stat files on disk have changed.
    pub fn files_changed(&mut self, ui: &mut UserInterface) {
        self.plots.offer_rivals(&self.data, ui);
        let stale = self
            .document
            .as_ref()
            .is_some_and(|document| document.is_changed_outside() && !document.is_changed());
        self.take_steps(Vec::from_iter(stale.then_some(TunerAction::Revert)), ui);
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        self.plots.handle(message, ui);
        if let (Some((path, value)), Some(document)) = (self.form.change(message, ui), &mut self.document) {
            let result = document.set(&path, &value);
            self.effect.forget(ui);
            self.report(result, ui);
        }
        if let (true, Some(document)) = (ends_gesture(message), &mut self.document) {
            document.end_gesture();
        }
        if let Some(steps) = self.question.as_ref().and_then(|question| question.answer(message, ui)) {
            self.question = None;
            self.take_steps(steps, ui);
        } else if let Some(step) = self.step_asked_for(message, ui) {
            // A value that is still being typed counts once its box has lost the focus.
            ui.send(self.window, WidgetMessage::Focus);
            self.asked.push(step);
        }
    }

    fn step_asked_for(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<TunerAction> {
        if let Some(WidgetMessage::KeyDown(key)) = message.data()
            && ui.keyboard_modifiers().control
            && (message.destination() == self.window
                || ui.is_node_child_of(message.destination(), self.window))
        {
            let shortcuts = [
                (KeyCode::KeyZ, TunerAction::Undo),
                (KeyCode::KeyY, TunerAction::Redo),
                (KeyCode::KeyS, TunerAction::Save),
            ];
            // Otherwise the editor would do the same to the scene.
            return shortcuts
                .into_iter()
                .find(|(known, _)| known == key)
                .map(|(_, step)| step)
                .inspect(|_| message.set_handled(true));
        }
        let chosen = self.menu.as_mut().and_then(|menu| menu.handle(message, ui));
        self.menu.take_if(|menu| menu.is_over());
        if let Some(action) = chosen.or(self.tabs.clicked(message)).or(self.form.clicked(message)) {
            return Some(TunerAction::Stat(action));
        }
        let pressed =
            self.buttons.iter().find(|(button, _)| clicked(message, *button)).map(|(_, step)| step.clone());
        pressed.or_else(|| self.file.changed(message).then(|| TunerAction::Open(self.file.name().into())))
    }

    /// Takes steps in turn, until one fails or needs an answer first.
    fn take_steps(&mut self, mut steps: Vec<TunerAction>, ui: &mut UserInterface) {
        let mut result = Ok(());
        while !steps.is_empty() && result.is_ok() && self.question.is_none() {
            let step = steps.remove(0);
            result = self.take_step(step, &mut steps, ui);
        }
        self.show_document(ui);
        self.report(result, ui);
    }

    fn take_step(
        &mut self,
        step: TunerAction,
        rest: &mut Vec<TunerAction>,
        ui: &mut UserInterface,
    ) -> Result<(), Faults> {
        if matches!(
            step,
            TunerAction::Undo
                | TunerAction::Redo
                | TunerAction::Revert
                | TunerAction::Stat(StatAction::Change(..))
        ) {
            self.effect.forget(ui);
        }
        let then = |first: &[TunerAction]| [first, rest].concat();
        match (&step, &mut self.document) {
            (TunerAction::Open(_) | TunerAction::Close | TunerAction::ExitEditor, Some(document))
                if document.is_changed() =>
            {
                let text = format!("{} has changes that are not saved.", document.path.display());
                let answers = vec![
                    ("Save changes", then(&[TunerAction::Save, step.clone()])),
                    ("Discard changes", then(&[TunerAction::Discard, step])),
                    ("Go back", Vec::new()),
                ];
                self.question = Some(Question::ask(ui, "Unsaved stats", &text, answers));
            }
            (TunerAction::Open(name), _) => {
                self.effect.forget(ui);
                self.document = None;
                self.document = Some(Document::open(&self.data.path().join(format!("{name}.ron")))?);
            }
            (TunerAction::Close, _) => {
                self.effect.forget(ui);
                self.document = None;
                ui.send(self.window, WindowMessage::Close);
            }
            (TunerAction::Compare, _) => self.effect.toggle(ui),
            (TunerAction::ExitEditor, _) => self.exit_allowed = true,
            (TunerAction::Discard, Some(document)) => self.document = Document::open(&document.path).ok(),
            (TunerAction::Stat(StatAction::Section(section)), _) => self.section.clone_from(section),
            (TunerAction::Stat(StatAction::Menu(path)), Some(document)) => {
                let library = Library::load_what_works(&self.data).0;
                self.menu = stat_words::menu(path, document.draft(), &library, &self.data)
                    .map(|menu| OpenMenu::open(menu, ui));
            }
            (TunerAction::Stat(StatAction::Change(path, change)), Some(document)) => {
                document.restructure(path, change, &stat_words::EXAMPLES)?;
                sections::after(path, change).into_iter().for_each(|section| self.section = section);
            }
            (TunerAction::Undo, Some(document)) => document.undo(),
            (TunerAction::Redo, Some(document)) => document.redo(),
            (TunerAction::Revert, Some(document)) => document.revert()?,
            (TunerAction::Write(path), Some(document)) => document.save_to(path)?,
            (TunerAction::Save | TunerAction::SaveAs, Some(document)) => {
                let (path, obstacle) = match step {
                    TunerAction::Save => (
                        document.path.clone(),
                        document.is_changed_outside().then_some("was changed by another program"),
                    ),
                    _ => {
                        let name = file_name(&ui[self.new_name].text()).map_err(|cause| {
                            Fault::new(&document.path, format!("type a new name first: {cause}"))
                        })?;
                        let path = document.path.with_file_name(format!("{name}.ron"));
                        (path.clone(), path.exists().then_some("exists already"))
                    }
                };
                let steps = then(&[TunerAction::Write(path.clone())]);
                match obstacle {
                    Some(obstacle) => {
                        let text = format!("{} {obstacle}. Saving replaces what is in it.", path.display());
                        self.question = Some(Question::ask(
                            ui,
                            "Replace the file?",
                            &text,
                            vec![("Replace it", steps), ("Keep it", Vec::new())],
                        ));
                    }
                    None => *rest = steps,
                }
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn show_document(&mut self, ui: &mut UserInterface) {
        let all = self.document.as_ref().map_or(&[][..], |document| StatEntry::all_of(document.draft()));
        let (entries, tabs) = sections::section(all, &self.section);
        self.tabs.show(tabs, ui);
        if !self.form.fits(&entries) {
            let (form, widgets) = Form::new(&mut ui.build_ctx(), &entries, all);
            ui.send(self.fields, WidgetMessage::ReplaceChildren(widgets));
            self.form = form;
        }
        self.form.show(&entries, ui);
        let open =
            self.document.as_ref().and_then(|document| document.path.strip_prefix(self.data.path()).ok());
        let chosen = open.map_or(self.file.name().into(), |path| {
            path.with_extension("").to_string_lossy().replace('\\', "/")
        });
        let files = STAT_FOLDERS.iter().copied().flat_map(|folder| {
            names(&self.data, folder).into_iter().map(move |name| format!("{folder}/{name}"))
        });
        self.file.offer_choosing(files.collect(), &chosen, ui);
    }

    fn report(&mut self, result: Result<(), Faults>, ui: &UserInterface) {
        self.plots.invalidate();
        let (color, words) = match (result, &self.document) {
            (Err(faults), _) => (ERROR, faults.to_string()),
            (_, None) => return,
            (_, Some(document)) if !document.draft().faults().is_empty() => {
                (ERROR, document.draft().faults()[0].cause.clone())
            }
            (_, Some(document)) if document.is_changed_outside() => {
                (ERROR, "Another program has changed this file. Revert takes its version.".into())
            }
            (_, Some(document)) if document.is_changed() => (ACCENT, "Changed, and not saved yet.".into()),
            (_, Some(document)) => (FAINT, format!("As saved in {}.", document.path.display())),
        };
        ui::say(ui, self.status, color, words);
    }

    /// Says whether it took any steps.
    pub fn refresh(&mut self, library: &Library, engine: &mut Engine) -> bool {
        self.model.refresh(self.document.as_ref().map(Document::draft), &self.data, engine);
        let ui = engine.user_interfaces.first_mut();
        let acts = !self.asked.is_empty();
        if acts {
            let steps = std::mem::take(&mut self.asked);
            self.take_steps(steps, ui);
        }
        if ui[self.window].visibility() {
            self.form.refresh(ui);
            self.effect.refresh(ui);
            self.plots.refresh(self.document.as_ref(), library, ui);
        }
        acts
    }
}

/// A drag ends when the button is let go, and a typed value is whole at once.
fn ends_gesture(message: &UiMessage) -> bool {
    let typed = matches!(message.data(), Some(TextMessage::Text(_)))
        && message.direction() == fyrox_ui::message::MessageDirection::FromWidget;
    typed || matches!(message.data(), Some(WidgetMessage::MouseUp { .. }))
}
