use crate::{
    files::names,
    ui::{self, DropDown, Slider, Widget},
};
use boresight::authoring::{AircraftName, DataFolder, PilotName, Spawn, Team};
use fyrox_ui::{
    BuildContext, UserInterface,
    button::Button,
    check_box::{CheckBox, CheckBoxMessage},
    core::pool::Handle,
    message::UiMessage,
};

const CAPTION_WIDTH: f32 = 84.0;

/// What the next flight to be placed is.
pub struct FlightForm {
    pub widget: Widget,
    pub place: Handle<Button>,
    team: DropDown,
    aircraft: DropDown,
    pilot: DropDown,
    formation: DropDown,
    count: Slider,
    height: Slider,
    speed: Slider,
    player: Handle<CheckBox>,
}

impl FlightForm {
    pub fn new(ctx: &mut BuildContext, data: &DataFolder) -> Self {
        let usual = Spawn::default();
        let mut form = Self {
            widget: Handle::NONE,
            place: ui::button(ctx, "Place flight", "Then press on the ground, and drag for the heading"),
            team: DropDown::of(ctx, "Team", Team::Red),
            aircraft: DropDown::new(ctx, "Aircraft", names(data, "aircraft"), &usual.aircraft.0),
            pilot: DropDown::new(ctx, "Pilot", names(data, "pilots"), &usual.pilot.0),
            formation: DropDown::of(ctx, "Formation", usual.formation),
            count: Slider::new(ctx, "Count", 1.0..=64.0, true, 2.0),
            height: Slider::new(ctx, "Height", 10.0..=20_000.0, true, 1500.0),
            speed: Slider::new(ctx, "Speed", 0.0..=1000.0, true, usual.speed_mps.into()),
            player: ui::check_box(ctx, "Player"),
        };
        let rows = [
            ("Team", form.team.widget()),
            ("Aircraft", form.aircraft.widget()),
            ("Pilot", form.pilot.widget()),
            ("Count", form.count.widget),
            ("Formation", form.formation.widget()),
            ("Height (m)", form.height.widget),
            ("Speed (m/s)", form.speed.widget),
            ("Player leads", form.player.to_base()),
        ]
        .map(|(caption, control)| ui::captioned(ctx, caption, CAPTION_WIDTH, control));
        form.widget = ui::stack(ctx, rows.into_iter().chain([form.place.to_base()]));
        form
    }

    pub fn files_changed(&mut self, data: &DataFolder, ui: &mut UserInterface) {
        self.aircraft.offer(names(data, "aircraft"), ui);
        self.pilot.offer(names(data, "pilots"), ui);
    }

    pub fn choose(&mut self, aircraft: &str, data: &DataFolder, ui: &mut UserInterface) {
        self.aircraft.offer_choosing(names(data, "aircraft"), aircraft, ui);
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) {
        [&mut self.aircraft, &mut self.pilot, &mut self.formation]
            .into_iter()
            .for_each(|choice| _ = choice.changed(message));
        [&mut self.count, &mut self.height, &mut self.speed]
            .into_iter()
            .for_each(|slider| _ = slider.changed(message, ui));
        // The player is always on Blue.
        if self.team.changed(message) && self.team.name() != Team::Blue.as_ref() {
            ui.send(self.player, CheckBoxMessage::Check(Some(false)));
        } else if let Some(CheckBoxMessage::Check(Some(true))) = message.data_from(self.player) {
            self.team.choose(Team::Blue.as_ref(), ui);
        }
    }

    pub fn spawn(&self, ui: &UserInterface) -> Spawn {
        let mut spawn = Spawn::default();
        spawn.team = self.team.name().parse().unwrap_or_default();
        spawn.aircraft = AircraftName(self.aircraft.name().into());
        spawn.pilot = PilotName(self.pilot.name().into());
        spawn.formation = self.formation.name().parse().unwrap_or_default();
        spawn.count = self.count.value() as u32;
        spawn.speed_mps = self.speed.value() as f32;
        spawn.player = *ui[self.player].checked == Some(true);
        spawn
    }

    /// Above the ground.
    pub fn height_m(&self) -> f64 {
        self.height.value()
    }
}
