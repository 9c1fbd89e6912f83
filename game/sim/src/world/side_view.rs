//! The airspace as one side knows it. Pilots and gunners get nothing else, so none can act on a hidden enemy.

use super::{AircraftId, Airspace, Contact, Detections, Ids, Team, Threat, geometry::Vec3};

/// All friends, and the enemies that a side has found.
#[derive(Clone, Copy)]
pub struct SideView<'a> {
    airspace: &'a Airspace,
    detections: &'a Detections,
    team: Team,
}

impl<'a> SideView<'a> {
    pub fn new(airspace: &'a Airspace, detections: &'a Detections, team: Team) -> Self {
        Self { airspace, detections, team }
    }

    fn knows(self) -> impl Fn(&&Contact) -> bool + Clone {
        let team = self.team;
        move |contact| !contact.is_hidden || contact.team == team
    }

    /// The mission has sensors on, so there may be more than it shows.
    pub fn is_partial(self) -> bool {
        self.detections.are_on()
    }

    pub fn contact(self, id: AircraftId) -> Option<&'a Contact> {
        self.airspace.contact(id).filter(self.knows())
    }

    /// Those whose middles are within `radius_m` of `centre`, in no useful order.
    pub fn within(self, centre: Vec3, radius_m: f64) -> impl Iterator<Item = &'a Contact> + Clone {
        self.airspace.within(centre, radius_m).filter(self.knows())
    }

    /// All who could come within `reach_m` of a point that moves for `seconds`, and some more.
    pub fn near_path(
        self,
        from: Vec3,
        velocity: Vec3,
        seconds: f64,
        reach_m: f64,
    ) -> impl Iterator<Item = &'a Contact> + Clone {
        self.airspace.near_path(from, velocity, seconds, reach_m).filter(self.knows())
    }

    /// Those who have `id` as their target.
    pub fn hunters_of(self, id: AircraftId) -> impl Iterator<Item = &'a Contact> {
        self.airspace.hunters_of(id).filter(self.knows())
    }

    /// In order of id.
    pub fn enemies(self) -> impl Iterator<Item = &'a Contact> {
        self.airspace.contacts().iter().filter(move |contact| contact.team != self.team && !contact.is_hidden)
    }

    /// Each enemy that it has lost and still looks for, as it would be had it held its course.
    pub fn lost_enemies(self) -> impl Iterator<Item = Contact> + 'a {
        self.detections.lost().filter(move |contact| contact.team != self.team)
    }

    /// Those of a group who are in the fight, in order of id.
    pub fn members(self, group: &Ids) -> impl Iterator<Item = &'a Contact> + use<'a> {
        self.airspace.members(group).iter().filter(self.knows())
    }

    pub fn leader_of(self, flight: AircraftId) -> Option<&'a Contact> {
        self.airspace.leader_of(flight)
    }

    pub fn flight(self, flight: AircraftId) -> impl Iterator<Item = &'a Contact> {
        self.airspace.flight(flight)
    }

    pub fn missiles_chasing(self, id: AircraftId) -> impl Iterator<Item = &'a Threat> {
        self.airspace.missiles_chasing(id)
    }

    /// Whether a friendly surface radar within `distance_m` of `place` sees `target`.
    pub fn has_radar_on(
        self,
        target: &Contact,
        place: Vec3,
        distance_m: f64,
        ground: &super::Ground,
    ) -> bool {
        let mut radars = self.within(place, distance_m).filter(|one| one.team == self.team && one.surface);
        radars.any(|radar| self.detections.radar_sees(radar, target, ground))
    }
}
