use super::{Assignment, Clearance, Goal, Notes, Uplink};
use crate::{
    flight::{Airframe, Craft, FlightState},
    maths::Portable,
    weapons::{Armament, Loadout},
    world::{
        AircraftId, Boundary, Contact, FlightPlace, Ground, SideView, Sky, Strip, Team,
        geometry::{FORWARD, UP, Vec3, across, level_or, unit_or},
    },
};

/// All that a pilot knows: its own aircraft, and the world as it stood when the tick began.
pub struct Situation<'a, Body = Airframe<'a>> {
    pub id: AircraftId,
    pub team: Team,
    pub state: &'a FlightState,
    pub flight_place: Option<FlightPlace>,
    pub assignment: Option<&'a Assignment>,
    /// Only the player's aircraft has one.
    pub uplink: Option<&'a Uplink>,
    /// What a tower has told it.
    pub clearance: Clearance,
    /// It has landed, and not flown since.
    pub has_landed: bool,
    /// It has been rearmed, and not flown since.
    pub was_served: bool,
    /// Time since its last decision.
    pub elapsed_s: f64,
    pub airframe: Body,
    pub loadout: &'a Loadout,
    pub armament: &'a Armament,
    pub airspace: SideView<'a>,
    pub ground: &'a Ground,
    pub boundary: &'a Boundary,
    pub sky: &'a Sky,
    pub notes: &'a Notes,
}

impl Situation<'_> {
    pub(super) fn ordered_runway(&self) -> Option<Strip> {
        let ordered = || if let Goal::Land(strip) = self.assignment?.goal { Some(strip) } else { None };
        self.uplink.and_then(|uplink| uplink.runway).or_else(ordered)
    }

    /// The runway, if the player's cockpit knows the way to it.
    pub(super) fn charted_runway(&self) -> Option<Strip> {
        self.runway().filter(|_| !self.uplink.is_some_and(|uplink| uplink.unguided))
    }

    /// Where Otto lands: where it is told to, or with no orders on the nearest runway.
    pub(super) fn runway(&self) -> Option<Strip> {
        let nearest =
            || self.ground.nearest_runway(self.state.position).copied().filter(|_| self.assignment.is_none());
        self.ordered_runway().or_else(nearest).filter(|_| self.airframe.stats.gear.is_some())
    }

    /// The level direction of flight. Going straight up or down, the one that a pull would end on.
    pub(super) fn level_course(&self) -> Vec3 {
        let course = self.state.course();
        let pulled_to = self.state.canopy() * (-0.2 * course.y.powi(9));
        unit_or(across(course + pulled_to, UP), FORWARD)
    }

    /// The level direction of travel over the ground.
    pub(super) fn track(&self) -> Vec3 {
        level_or(self.state.velocity, self.level_course())
    }

    /// The wind that it feels, without the gusts.
    pub(super) fn wind(&self) -> Vec3 {
        Craft::Winged(self.airframe).felt(self.sky.steady_wind(self.state.position.y))
    }

    /// How another moves through this aircraft's air.
    pub(super) fn air_velocity_of(&self, other: &Contact) -> Vec3 {
        other.velocity - self.wind()
    }

    /// Where the nose must point to fly along the level unit vector `course`, climbing at `climb` radians.
    pub(super) fn nose_for(&self, course: Vec3, climb: f64) -> Vec3 {
        let pitch = climb + self.airframe.trim_angle(self.state.speed_mps());
        course * pitch.cosine() + UP * pitch.sine()
    }
}

impl<'a, Body> Situation<'a, Body> {
    /// The same situation, for a pilot who knows which kind of aircraft it has.
    pub(super) fn flying<Other>(&self, airframe: Other) -> Situation<'a, Other> {
        Situation {
            id: self.id,
            team: self.team,
            flight_place: self.flight_place,
            assignment: self.assignment,
            uplink: self.uplink,
            clearance: self.clearance,
            has_landed: self.has_landed,
            was_served: self.was_served,
            elapsed_s: self.elapsed_s,
            state: self.state,
            airframe,
            loadout: self.loadout,
            armament: self.armament,
            airspace: self.airspace,
            ground: self.ground,
            boundary: self.boundary,
            sky: self.sky,
            notes: self.notes,
        }
    }

    /// Whoever leads its flight, unless it does so itself.
    pub(super) fn leader(&self) -> Option<&'a Contact> {
        self.airspace.leader_of(self.flight_place?.flight).filter(|leader| leader.id != self.id)
    }

    /// How many of its flight come before it.
    pub(super) fn rank(&self) -> usize {
        let others = self.flight_place.into_iter().flat_map(|place| self.airspace.flight(place.flight));
        others.filter(|other| other.id < self.id).count()
    }

    pub(super) fn range_m(&self, other: &Contact) -> f64 {
        (other.position - self.state.position).norm()
    }

    pub(super) fn is_friend(&self, other: &Contact) -> bool {
        other.team == self.team && other.id != self.id
    }

    /// Enemy aircraft nearer than `range_m` to a point, in no useful order.
    pub(super) fn enemy_aircraft_near(
        &self,
        point: Vec3,
        range_m: f64,
    ) -> impl Iterator<Item = &'a Contact> + use<'a, Body> {
        let team = self.team;
        self.airspace.within(point, range_m).filter(move |other| other.team != team && !other.surface)
    }

    /// The friends who have `enemy` as their target.
    pub(super) fn friends_after(&self, enemy: &Contact) -> impl Iterator<Item = &'a Contact> {
        self.airspace.hunters_of(enemy.id).filter(|other| self.is_friend(other))
    }

    /// Whether the missiles that are on their way to `enemy` should destroy it.
    pub(super) fn is_doomed(&self, enemy: &Contact) -> bool {
        self.airspace.missiles_chasing(enemy.id).map(|missile| missile.expected_damage).sum::<f64>()
            >= enemy.health.max(f64::EPSILON)
    }

    /// The unit vector toward a point.
    pub(super) fn toward(&self, point: Vec3) -> Vec3 {
        unit_or(point - self.state.position, self.state.nose())
    }
}
