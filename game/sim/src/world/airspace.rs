use super::{
    geometry::{Quat, Vec3},
    index::{Chains, Grid},
};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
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
    Deserialize,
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
#[non_exhaustive]
pub enum Team {
    /// The player's side.
    #[default]
    Blue,
    /// The opposition.
    Red,
}

/// The place of an aircraft, or of a surface unit, in its mission's roster. It never changes and is never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    /// It is an aircraft on its wheels.
    pub is_on_wheels: bool,
    /// A player flies it, and not an AI.
    pub is_human: bool,
    /// Damage that it can still take.
    pub health: f64,
    pub orientation: Quat,
    /// Over the last tick, gravity included.
    pub acceleration: Vec3,
    /// What its pilot tells friends by radio: its target, its place, and what it last told its flight.
    pub target: Option<AircraftId>,
    pub flight_place: Option<FlightPlace>,
    pub command: Option<LeaderCommand>,
    pub armour_mm: f32,
    pub is_ship: bool,
    /// It has a radar that works.
    pub has_radar: bool,
    /// Its crew has turned that off, to hide from a missile.
    pub is_radar_off: bool,
    /// Its seeker has locked its target.
    pub has_lock: bool,
    /// It has just fired at its target.
    pub is_firing: bool,
    /// The other side does not know where it is.
    pub is_hidden: bool,
}

impl Contact {
    /// It is a surface unit, or an aircraft on its wheels.
    pub fn is_on_the_ground(&self) -> bool {
        self.surface || self.is_on_wheels
    }
}

/// An aircraft's place in a flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightPlace {
    /// The flight's first leader.
    pub flight: AircraftId,
    /// Metres from that leader, in its own axes.
    pub slot: Vec3,
}

/// What a leader tells its flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum LeaderCommand {
    FormUp,
    Attack(AircraftId),
    Cover,
    Engage,
}

/// A burning flare or a cloud of chaff, as a seeker sees it.
#[derive(Clone, Copy, Debug)]
pub struct Decoy {
    pub owner: AircraftId,
    pub serial: u32,
    pub position: Vec3,
    pub velocity: Vec3,
    /// Its owner's engine power when it was dropped, from 0 to 1.
    pub rival_heat: f64,
    /// It is chaff, and no flare.
    pub is_chaff: bool,
}

/// A missile in flight, as pilots see it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threat {
    pub position: Vec3,
    pub velocity: Vec3,
    pub target: Option<AircraftId>,
    pub homes_by_radar: bool,
    /// It follows its target's own radar beam.
    pub needs_a_beam: bool,
    /// With a motor, the health that it should take from its target. Pilots launch no more than they need.
    pub expected_damage: f64,
    /// How far off it could still catch one who fled at the speed of sound.
    pub chase_m: f64,
}

/// Who was where when the tick began.
#[derive(Clone, Debug, Default)]
pub struct Airspace {
    /// In order of id.
    contacts: Vec<Contact>,
    missiles: Vec<Threat>,
    flares: Vec<Decoy>,
    grid: Grid,
    by_id: Chains,
    by_target: Chains,
    by_flight: Chains,
    missiles_by_target: Chains,
    flares_by_owner: Chains,
    /// The greatest speed and radius of any contact.
    fastest_mps: f64,
    widest_m: f64,
}

impl Airspace {
    #[cfg(test)]
    pub fn of(contacts: impl IntoIterator<Item = Contact>) -> Self {
        let mut airspace = Self::default();
        airspace.survey(contacts, [], []);
        airspace
    }

    /// Replaces all that it holds. `contacts` come in order of id.
    pub fn survey(
        &mut self,
        contacts: impl IntoIterator<Item = Contact>,
        missiles: impl IntoIterator<Item = Threat>,
        flares: impl IntoIterator<Item = Decoy>,
    ) {
        self.contacts.clear();
        self.contacts.extend(contacts);
        self.missiles.clear();
        self.missiles.extend(missiles);
        self.flares.clear();
        self.flares.extend(flares);
        self.grid.rebuild(self.contacts.iter().map(|contact| contact.position));
        self.by_id.rebuild(&self.contacts, |contact| Some(contact.id.0));
        self.by_target.rebuild(&self.contacts, |contact| Some(contact.target?.0));
        self.by_flight.rebuild(&self.contacts, |contact| Some(contact.flight_place?.flight.0));
        self.missiles_by_target.rebuild(&self.missiles, |missile| Some(missile.target?.0));
        self.flares_by_owner.rebuild(&self.flares, |flare| Some(flare.owner.0));
        self.fastest_mps =
            self.contacts.iter().map(|contact| contact.velocity.norm_squared()).fold(0.0, f64::max).sqrt();
        self.widest_m = self.contacts.iter().map(|contact| contact.radius_m).fold(0.0, f64::max);
    }

    /// In order of id.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// The aircraft with this id, if it is still in the fight.
    pub fn contact(&self, id: AircraftId) -> Option<&Contact> {
        self.by_id.of(&self.contacts, id.0).next()
    }

    /// Those whose middles are within `radius_m` of `centre`, in no useful order.
    pub fn within(&self, centre: Vec3, radius_m: f64) -> impl Iterator<Item = &Contact> + Clone {
        self.grid.within(centre, radius_m).map(|index| &self.contacts[index])
    }

    /// All who could come within `reach_m` of a point that moves for `seconds`, and some more.
    pub fn near_path(
        &self,
        from: Vec3,
        velocity: Vec3,
        seconds: f64,
        reach_m: f64,
    ) -> impl Iterator<Item = &Contact> + Clone {
        const ROUNDING_M: f64 = 0.01;
        self.within(
            from + velocity * (0.5 * seconds),
            (0.5 * velocity.norm() + self.fastest_mps) * seconds + reach_m + self.widest_m + ROUNDING_M,
        )
    }

    /// Those who have `id` as their target.
    pub fn hunters_of(&self, id: AircraftId) -> impl Iterator<Item = &Contact> {
        self.by_target.of(&self.contacts, id.0)
    }

    pub fn flares_of(&self, owner: AircraftId) -> impl Iterator<Item = &Decoy> {
        self.flares_by_owner.of(&self.flares, owner.0)
    }

    /// Those of a group who are in the fight.
    pub fn members(&self, group: &Ids) -> &[Contact] {
        let [first, end] =
            [group.start, group.end].map(|id| self.contacts.partition_point(|contact| contact.id.0 < id));
        &self.contacts[first..end]
    }

    /// Whoever leads a flight now: the first of it, or the first after that who still flies with it.
    pub fn leader_of(&self, flight: AircraftId) -> Option<&Contact> {
        self.contact(flight)
            .filter(|first| first.flight_place.is_some())
            .or_else(|| self.flight(flight).next())
    }

    /// Those who fly with a flight now, in order of id.
    pub fn flight(&self, flight: AircraftId) -> impl Iterator<Item = &Contact> {
        self.by_flight.of(&self.contacts, flight.0)
    }

    pub fn missiles_chasing(&self, id: AircraftId) -> impl Iterator<Item = &Threat> {
        self.missiles_by_target.of(&self.missiles, id.0)
    }
}

/// A few contacts in order of id, with nothing allocated.
pub fn in_order<'a>(few: impl Iterator<Item = &'a Contact> + Clone) -> impl Iterator<Item = &'a Contact> {
    let after =
        move |id| few.clone().filter(|contact| Some(contact.id) > id).min_by_key(|contact| contact.id);
    std::iter::successors(after(None), move |last| after(Some(last.id)))
}
