//! A campaign's missions, branches and unlocks. Each change is written to its file at once.

mod change;
mod rows;

use crate::{
    files::free_path,
    new_mission::file_name,
    ui::{self, DropDown, ERROR, FAINT, OpenMenu, Widget, WordEvent, WordList, button, clicked},
};
use boresight::authoring::{DataFolder, Fault, keep_backup, write_atomically};
use boresight_sim::{
    files::{LARGEST_TEXT, decode, decode_for_rewriting, deserialize, encode, read_file},
    stats::Campaign,
};
use change::{CampaignChange, empty_campaign};
use fyrox_ui::{
    BuildContext, UserInterface, button::Button, core::pool::Handle, grid::Row, message::UiMessage,
    text::Text, window::WindowMessage,
};
use fyroxed_base::{Editor, Message};
use rows::{CampaignAction, CampaignQuestion, campaign_rows, is_same_name};
use std::path::PathBuf;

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
        let window = ui::dialog("Campaigns", 480.0, 600.0).with_content(content).build(ctx).to_base();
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

    /// Its file's bytes, and what those hold. A file that is not there is an empty campaign.
    fn read(&self) -> Result<(Vec<u8>, Campaign), Fault> {
        let path = self.path();
        let bytes = if path.exists() { read_file(&path, LARGEST_TEXT)? } else { empty_campaign("").into() };
        let campaign = deserialize(&path, &decode(&bytes).0)?;
        Ok((bytes, campaign))
    }

    fn show(&mut self, result: Result<(), Fault>, ui: &mut UserInterface) {
        let read = self.read();
        self.missions
            .show(read.iter().flat_map(|(_, campaign)| campaign_rows(campaign, &self.data)).collect(), ui);
        match result.and(read) {
            Ok(_) => {
                ui::say(ui, self.status, FAINT, "Drag a mission to its place. Each change is saved at once.")
            }
            Err(fault) => ui::say(ui, self.status, ERROR, fault),
        }
    }

    pub fn handle(&mut self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let chosen = self.menu.as_mut().and_then(|menu| menu.handle(message, ui));
        self.menu.take_if(|menu| menu.is_over());
        let [add, new, undo, close] = self.buttons.map(|button| clicked(message, button));
        let action = chosen.or(match self.missions.handle(message) {
            Some(WordEvent::Clicked(action)) => Some(action),
            Some(WordEvent::Dropped(CampaignAction::Row(from), CampaignAction::Row(to))) => {
                Some(CampaignAction::Change(CampaignChange::Move { from, to }))
            }
            _ if add => Some(CampaignAction::Ask(CampaignQuestion::Mission)),
            _ => new.then_some(CampaignAction::Ask(CampaignQuestion::NewTitle)),
        });
        let result = match action {
            Some(CampaignAction::Change(change)) => self.write(&change),
            Some(CampaignAction::New(title)) => self.create(&title, ui),
            Some(CampaignAction::Ask(question)) => {
                let campaign = self.read().map(|(_, campaign)| campaign).unwrap_or_default();
                let menu = question.menu(&campaign, &self.data, &editor.engine);
                return self.menu = Some(OpenMenu::open(menu, editor.engine.user_interfaces.first_mut()));
            }
            Some(CampaignAction::Open(mission)) => {
                ui.send(self.window, WindowMessage::Close);
                return editor.message_sender.send(Message::LoadScene(mission));
            }
            None if close => return ui.send(self.window, WindowMessage::Close),
            None if undo => self.take_back(ui),
            None if self.files.changed(message) => Ok(()),
            None | Some(CampaignAction::Row(_)) => return,
        };
        self.show(result, ui);
    }

    fn create(&mut self, title: &str, ui: &mut UserInterface) -> Result<(), Fault> {
        let path =
            free_path(&self.data.path().join(Campaign::FOLDER), &file_name(title).unwrap_or_default(), "ron");
        write_atomically(&path, empty_campaign(title).as_bytes())?;
        self.offer_files(
            &format!("{}/{}", Campaign::FOLDER, path.file_name().unwrap_or_default().to_string_lossy()),
            ui,
        );
        self.undo.push((self.files.name().into(), [Vec::new(), empty_campaign(title).into()]));
        Ok(())
    }

    fn write(&mut self, change: &CampaignChange) -> Result<(), Fault> {
        let (path, (before, campaign)) = (self.path(), self.read()?);
        let (text, encoding) = decode_for_rewriting(&before);
        let changed =
            change.apply(&text, &campaign).ok_or_else(|| Fault::new(&path, "it has changed meanwhile"))?;
        let after = encode(&changed, encoding);
        let Campaign { missions: kept, branches, unlocks, .. } = deserialize(&path, &decode(&after).0)?;
        let is_in = |list: &[String], name: &str| list.iter().any(|known| is_same_name(known, name));
        let mut needed =
            branches.iter().map(|branch| &branch.mission).chain(unlocks.iter().map(|unlock| &unlock.after));
        if let Some(name) = needed.find(|name| is_in(&campaign.missions, name) && !is_in(&kept, name)) {
            return Err(Fault::new(
                &path,
                format!("`{name}` has a branch or an unlock under it; remove those first"),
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
