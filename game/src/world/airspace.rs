use super::geometry::{Quat, Vec3};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::Serialize;
use strum_macros::{AsRefStr, Display, EnumString, VariantNames};

/// A side in a mission.
// Scenes store a variant's position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[type_uuid(id = "5b0c6a0e-7d55-4f0a-9a63-0c1f3f4b8e21")]
pub enum Team {
    /// The player's side.
    #[default]
    Blue,
    /// The opposition.
    Red,
}

/// The place of an aircraft, or of a surface unit, in its mission's roster. It never changes and is never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct AircraftId(pub usize);

/// The ids of a group, which are in a row.
pub type Ids = std::ops::Range<usize>;

/// An aircraft or a surface unit that is in the fight, as others see it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contact {
    pub id: AircraftId,
    pub team: Team,
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius_m: f64,
    pub surface: bool,
    /// Damage that it can still take.
    pub health: f64,
    pub orientation: Quat,
    /// Over the last tick, gravity included.
    pub acceleration: Vec3,
    /// What its pilot tells friends by radio: its target, its place, and what it last told its flight.
    pub target: Option<AircraftId>,
    pub station: Option<Station>,
    pub command: Option<Command>,
}

/// An aircraft's place in a flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station {
    /// The flight's first leader.
    pub flight: AircraftId,
    /// Metres from that leader, in its own axes.
    pub slot: Vec3,
}

/// What a leader tells its flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Command {
    FormUp,
    Attack(AircraftId),
    Cover,
    Engage,
}

/// A burning flare, as a seeker sees it.
#[derive(Clone, Copy, Debug)]
pub struct Decoy {
    pub owner: AircraftId,
    pub serial: u32,
    pub position: Vec3,
    pub velocity: Vec3,
    /// Its owner's engine power when it was dropped, from 0 to 1.
    pub rival_heat: f64,
}

/// A missile in flight, as pilots see it.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub position: Vec3,
    pub velocity: Vec3,
    pub target: Option<AircraftId>,
}

/// Who was where when the tick began.
#[derive(Clone, Debug, Default)]
pub struct Airspace {
    /// In order of id.
    pub contacts: Vec<Contact>,
    pub missiles: Vec<Threat>,
    pub flares: Vec<Decoy>,
}

impl Airspace {
    /// The aircraft with this id, if it is still in the fight.
    pub fn contact(&self, id: AircraftId) -> Option<&Contact> {
        let index = self.contacts.binary_search_by_key(&id, |contact| contact.id).ok()?;
        self.contacts.get(index)
    }

    /// Those of a group who are in the fight.
    pub fn members(&self, group: &Ids) -> &[Contact] {
        let [first, end] =
            [group.start, group.end].map(|id| self.contacts.partition_point(|contact| contact.id.0 < id));
        &self.contacts[first..end]
    }

    pub fn enemies_of(&self, team: Team) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(move |contact| contact.team != team)
    }

    /// Whoever leads a flight now: the first of it, or the first after that who still flies.
    pub fn leader_of(&self, flight: AircraftId) -> Option<&Contact> {
        self.contact(flight).or_else(|| {
            self.contacts
                .iter()
                .find(|contact| contact.station.is_some_and(|station| station.flight == flight))
        })
    }

    pub fn missiles_chasing(&self, id: AircraftId) -> impl Iterator<Item = &Threat> {
        self.missiles.iter().filter(move |missile| missile.target == Some(id))
    }
}
