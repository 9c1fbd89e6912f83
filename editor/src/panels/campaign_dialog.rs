//! The order of a campaign's missions. Each change is written to its file at once.

use crate::{
    files::free_path,
    new_mission::file_name,
    ui::{
        self, ACCENT, DropDown, ERROR, FAINT, OpenMenu, PLAIN, PopupMenu, Widget, Word, WordEvent, WordList,
        WordRow, button, clicked,
    },
};
use boresight::authoring::{DataFolder, Fault, keep_backup, write_atomically};
use boresight_sim::{
    files::{
        LARGEST_TEXT, ListItem, decode, decode_for_rewriting, deserialize, encode, named, read_file,
        with_item, without_item,
    },
    stats::Campaign,
};
use fyrox_ui::{
    BuildContext, UserInterface, button::Button, core::pool::Handle, grid::Row, message::UiMessage,
    text::Text, window::WindowMessage,
};
use std::path::PathBuf;

const LIST: &str = "missions";

#[derive(Clone)]
enum CampaignAction {
    /// What a row of the list is dragged by.
    Mission(usize),
    Move(usize, usize),
    Remove(usize),
    Add(String),
    New(String),
}

pub struct CampaignDialog {
    data: DataFolder,
    window: Widget,
    files: DropDown,
    missions: WordList<CampaignAction>,
    status: Handle<Text>,
    /// Add, New, Undo and Close.
    buttons: [Handle<Button>; 4],
    menu: Option<OpenMenu<CampaignAction>>,
    /// Each file that was changed, as the list names it, and as it was before and after. A new one was empty.
    undo: Vec<(String, [Vec<u8>; 2])>,
}

impl CampaignDialog {
    pub fn new(ctx: &mut BuildContext, data: &DataFolder) -> Self {
        let (files, missions, status) = (
            DropDown::new(ctx, "Campaign file", Vec::new(), ""),
            WordList::new(ctx, "Campaign missions", Vec::new()),
            ui::paragraph(ctx, FAINT, ""),
        );
        let buttons = [
            ("Add mission", "At the end"),
            ("New campaign", "It has a page of its own in the menu"),
            ("Undo", "Take back the last change"),
            ("Close", "All is saved"),
        ];
        let buttons = buttons.map(|(text, help)| button(ctx, text, help));
        let rows = vec![
            (Row::auto(), files.widget()),
            (Row::stretch(), ui::scrolled(ctx, missions.widget)),
            (Row::auto(), status.to_base()),
            (Row::auto(), ui::button_row(ctx, &buttons)),
        ];
        let content = ui::rows(ctx, rows);
        let window = ui::dialog("Campaigns", 440.0, 480.0).with_content(content).build(ctx).to_base();
        Self { data: data.clone(), window, files, missions, status, buttons, menu: None, undo: Vec::new() }
    }

    pub fn open(&mut self, ui: &mut UserInterface) {
        ui::open(ui, self.window, false);
        let chosen = self.files.name().to_owned();
        self.offer_files(&chosen, ui);
        self.show(Ok(()), ui);
    }

    fn offer_files(&mut self, chosen: &str, ui: &mut UserInterface) {
        let others = Campaign::other_paths_in(&self.data)
            .filter_map(|path| Some(format!("{}/{}", Campaign::FOLDER, path.file_name()?.to_string_lossy())));
        self.files.offer_choosing([Campaign::FILE.into()].into_iter().chain(others).collect(), chosen, ui);
    }

    fn path(&self) -> PathBuf {
        self.data.path().join(self.files.name())
    }

    /// Its file's bytes, and the missions that those list. A file that is not there is an empty campaign.
    fn read(&self) -> Result<(Vec<u8>, Vec<String>), Fault> {
        let path = self.path();
        let bytes = if path.exists() { read_file(&path, LARGEST_TEXT)? } else { empty_campaign("").into() };
        let missions = deserialize::<Campaign>(&path, &decode(&bytes).0)?.missions;
        Ok((bytes, missions))
    }

    fn show(&mut self, result: Result<(), Fault>, ui: &mut UserInterface) {
        let read = self.read();
        let row = |(index, name): (usize, &String)| {
            let lack = self
                .data
                .mission(name.as_ref())
                .is_err()
                .then(|| Word::plain("there is no such mission", ERROR));
            let words = [
                Word::button("×", FAINT, CampaignAction::Remove(index)),
                Word::plain(format!("{}.", index + 1), ACCENT),
                Word::plain(name, PLAIN),
            ];
            WordRow::of(words.into_iter().chain(lack)).doing(CampaignAction::Mission(index))
        };
        self.missions.show(read.iter().flat_map(|(_, missions)| missions).enumerate().map(row).collect(), ui);
        match result.and(read) {
            Ok(_) => {
                ui::say(ui, self.status, FAINT, "Drag a mission to its place. Each change is saved at once.")
            }
            Err(fault) => ui::say(ui, self.status, ERROR, fault),
        }
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        let chosen = self.menu.as_mut().and_then(|menu| menu.handle(message, ui));
        self.menu.take_if(|menu| menu.is_over());
        let action = chosen.or(match self.missions.handle(message) {
            Some(WordEvent::Clicked(action)) => Some(action),
            Some(WordEvent::Dropped(CampaignAction::Mission(from), CampaignAction::Mission(to))) => {
                Some(CampaignAction::Move(from, to))
            }
            _ => None,
        });
        let [add, new, undo, close] = self.buttons.map(|button| clicked(message, button));
        if let Some(action) = action {
            let result = self.carry_out(action, ui);
            self.show(result, ui);
        } else if undo || self.files.changed(message) {
            let result = if undo { self.take_back(ui) } else { Ok(()) };
            self.show(result, ui);
        } else if add {
            let listed = self.read().map(|(_, missions)| missions).unwrap_or_default();
            let others = self
                .data
                .list(LIST, "rgs")
                .into_iter()
                .filter(|(name, _)| !listed.iter().any(|own| own.eq_ignore_ascii_case(name)));
            self.menu = Some(OpenMenu::open(
                PopupMenu::new(
                    "",
                    others.map(|(name, _)| WordRow::choice(&name, CampaignAction::Add(name.clone()))),
                ),
                ui,
            ));
        } else if new {
            let menu = PopupMenu::new("The new campaign's title.", [])
                .asking("", |title| Ok(file_name(title).map(|_| CampaignAction::New(title.into()))?));
            self.menu = Some(OpenMenu::open(menu, ui));
        } else if close {
            ui.send(self.window, WindowMessage::Close);
        }
    }

    fn carry_out(&mut self, action: CampaignAction, ui: &mut UserInterface) -> Result<(), Fault> {
        if let CampaignAction::New(title) = &action {
            let path = free_path(
                &self.data.path().join(Campaign::FOLDER),
                &file_name(title).unwrap_or_default(),
                "ron",
            );
            write_atomically(&path, empty_campaign(title).as_bytes())?;
            self.offer_files(
                &format!("{}/{}", Campaign::FOLDER, path.file_name().unwrap_or_default().to_string_lossy()),
                ui,
            );
            self.undo.push((self.files.name().into(), [Vec::new(), empty_campaign(title).into()]));
            return Ok(());
        }
        let (path, (before, missions)) = (self.path(), self.read()?);
        let (text, encoding) = decode_for_rewriting(&before);
        let changed = match action {
            CampaignAction::Mission(_) | CampaignAction::New(_) => return Ok(()),
            CampaignAction::Move(from, to) => {
                without_item(&text, LIST, from).and_then(|(text, item)| with_item(&text, LIST, to, &item))
            }
            CampaignAction::Remove(index) => without_item(&text, LIST, index).map(|(text, _)| text),
            CampaignAction::Add(name) => with_item(
                &text,
                LIST,
                missions.len(),
                &ListItem { literal: format!("{name:?}"), ..Default::default() },
            ),
        };
        let changed =
            changed.ok_or_else(|| Fault::new(&path, "its list of missions has changed meanwhile"))?;
        let after = encode(&changed, encoding);
        let Campaign { missions: kept, branches, unlocks, .. } = deserialize(&path, &decode(&after).0)?;
        let is_in =
            |list: &[String], name: &str| named(name, list.iter().map(|known| (&**known, ()))).is_some();
        let mut needed =
            branches.iter().map(|branch| &branch.mission).chain(unlocks.iter().map(|unlock| &unlock.after));
        if let Some(name) = needed.find(|name| is_in(&missions, name) && !is_in(&kept, name)) {
            return Err(Fault::new(
                &path,
                format!("its `branches` or `unlocks` name `{name}`; take it out of those first"),
            ));
        }
        if text.contains(char::REPLACEMENT_CHARACTER) {
            keep_backup(&path, &before)?;
        }
        write_atomically(&path, &after)?;
        self.undo.push((self.files.name().into(), [before, after]));
        Ok(())
    }

    fn take_back(&mut self, ui: &mut UserInterface) -> Result<(), Fault> {
        let Some((name, [before, after])) = self.undo.pop() else { return Ok(()) };
        let path = self.data.path().join(&name);
        if read_file(&path, LARGEST_TEXT)? != after {
            return Err(Fault::new(path, "another program has changed it, so it is left as it is"));
        }
        match before.is_empty() {
            true => std::fs::remove_file(&path)
                .map_err(|error| Fault::new(&path, format!("cannot remove it: {error}")))?,
            false => write_atomically(&path, &before)?,
        }
        self.offer_files(&name, ui);
        Ok(())
    }
}

fn empty_campaign(title: &str) -> String {
    format!(
        "(\n    version: 1, // Format version of this file.\n    title: {title:?}, // What the menu calls it.\n    // Files in data/missions, without their .rgs, in the order to fly them.\n    missions: [\n    ],\n)\n"
    )
}
