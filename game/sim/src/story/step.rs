use super::{Choices, GroupLink, Health, ObjectiveLink, Order, RunwayLink, System};
use crate::world::{RunwayState, Weather};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumCount, EnumString, IntoStaticStr, VariantNames};

/// One of a trigger's actions.
// Scenes store a variant's position, so new ones go last.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, IntoStaticStr, EnumCount)]
#[strum(serialize_all = "title_case")]
#[type_uuid(id = "2372d731-929b-41a7-bff2-dd9323e9b923")]
#[non_exhaustive]
pub enum Step {
    /// Shows a message.
    Radio {
        /// Who speaks.
        #[reflect(display_name = "Speaker")]
        speaker: String,
        /// What they say. An action's name in braces, such as {Gun}, shows the player's own button.
        #[reflect(display_name = "Text")]
        text: String,
    },
    /// Brings in a group's next wave, if it has one.
    Spawn {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
    },
    /// Takes a group away unharmed, with its waves to come.
    Remove {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
    },
    /// Replaces a group's orders, for its waves to come too.
    GiveOrder {
        /// A flight or a surface group, with all its waves.
        #[reflect(display_name = "Group")]
        group: GroupLink,
        /// Its new order.
        #[reflect(display_name = "Order")]
        order: Order,
    },
    /// Begins an objective that waits.
    ActivateObjective {
        /// An objective.
        #[reflect(display_name = "Objective")]
        objective: ObjectiveLink,
    },
    /// Makes an objective done, unless it has ended.
    CompleteObjective {
        /// An objective.
        #[reflect(display_name = "Objective")]
        objective: ObjectiveLink,
    },
    /// Makes an objective fail, unless it has ended.
    FailObjective {
        /// An objective.
        #[reflect(display_name = "Objective")]
        objective: ObjectiveLink,
    },
    /// Turns a flag on or off.
    SetFlag {
        /// Its name. Flags and counters start at 0, which is off, and share their names.
        #[reflect(display_name = "Name")]
        name: String,
        /// Whether it is on.
        #[reflect(display_name = "On")]
        on: bool,
    },
    /// Gives a counter a value.
    SetCounter {
        /// Its name. Flags and counters start at 0, which is off, and share their names.
        #[reflect(display_name = "Name")]
        name: String,
        /// The value.
        #[reflect(display_name = "Value")]
        value: i32,
    },
    /// Adds to a counter.
    AddToCounter {
        /// Its name. Flags and counters start at 0, which is off, and share their names.
        #[reflect(display_name = "Name")]
        name: String,
        /// How much. It may be negative.
        #[reflect(display_name = "Value")]
        value: i32,
    },
    /// Holds back the actions that follow.
    Wait {
        /// For how long.
        #[reflect(min_value = 0.0, max_value = 86400.0, step = 1.0, precision = 0, display_name = "Seconds")]
        seconds: f32,
    },
    /// Keeps the mission as it stands, for a player who fails to go back to.
    Checkpoint,
    /// Ends the mission.
    EndMission {
        /// How it ends for the player.
        #[reflect(display_name = "Ending")]
        ending: Ending,
        /// Why, for the debrief.
        #[reflect(display_name = "Reason")]
        reason: String,
    },
    /// Changes the weather.
    SetWeather {
        /// The new wind, fog and rain.
        #[reflect(display_name = "Weather")]
        weather: Weather,
        /// From 0, a clear sky, to 1, a solid deck.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1, precision = 2, display_name = "Cloud Cover")]
        cloud_cover: f32,
        /// Height of the clouds' undersides in metres, from 200 to 12,000.
        #[reflect(
            min_value = 200.0,
            max_value = 12000.0,
            step = 100.0,
            precision = 0,
            display_name = "Cloud Base (m)"
        )]
        cloud_base_m: f32,
        /// Seconds that the change takes, up to 3,600.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 5.0, precision = 0, display_name = "Over (s)")]
        over_s: f32,
    },
    /// Breaks or mends something in the player's aircraft.
    SetFailure {
        /// What.
        #[reflect(display_name = "System")]
        system: System,
        /// How it is from now on.
        #[reflect(display_name = "Health")]
        health: Health,
    },
    /// Closes a runway with fog, puts out its lights, or opens it again.
    #[doc(hidden)]
    SetRunway {
        /// A runway.
        #[reflect(display_name = "Runway")]
        runway: RunwayLink,
        /// How it is from now on.
        #[reflect(display_name = "State")]
        state: RunwayState,
    },
}

/// How a trigger ends a mission.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "52746109-ba7e-4e99-8c18-b3cbbaf2b013")]
#[non_exhaustive]
pub enum Ending {
    /// The player wins.
    #[default]
    Success,
    /// The player loses.
    Failure,
}

impl Default for Step {
    fn default() -> Self {
        Self::Radio { speaker: "Control".into(), text: String::new() }
    }
}

impl Step {
    pub(crate) fn wins(&self) -> bool {
        matches!(self, Self::EndMission { ending: Ending::Success, .. })
    }
}

impl Choices for Step {
    fn choices() -> Vec<Self> {
        let (group, objective) = Default::default();
        vec![
            Self::default(),
            Self::Spawn { group },
            Self::Remove { group },
            Self::GiveOrder { group, order: Order::default() },
            Self::ActivateObjective { objective },
            Self::CompleteObjective { objective },
            Self::FailObjective { objective },
            Self::SetFlag { name: "flag".into(), on: true },
            Self::SetCounter { name: "counter".into(), value: 0 },
            Self::AddToCounter { name: "counter".into(), value: 1 },
            Self::Wait { seconds: 5.0 },
            Self::Checkpoint,
            Self::EndMission { ending: Ending::Success, reason: String::new() },
            Self::SetWeather {
                weather: Weather::default(),
                cloud_cover: 0.4,
                cloud_base_m: 2600.0,
                over_s: 30.0,
            },
            Self::SetFailure { system: System::default(), health: Health::Failed },
            Self::SetRunway { runway: RunwayLink::default(), state: RunwayState::Fogbound },
        ]
    }
}
