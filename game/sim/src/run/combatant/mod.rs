mod awareness;
mod breaking;
mod upkeep;

use super::{RunContext, request::Change, standing::Standing};
use crate::{
    flight::{AircraftPart, Controls, Crash, Damage, FlightState, Status},
    frame::{AircraftFrame, Event, Fate, Instruments, Looks, Score},
    pilot::{Assignment, Notes, Situation},
    stats::{Library, PerWeapon, WeaponKind},
    story::Seat,
    weapons::{Armament, Loadout, Shot, ShotId},
    world::{AircraftId, Chance, Contact, FlightPlace, SideView, Stream, TICK, chance, geometry::Vec3},
};
use rand::Rng;
use std::sync::Arc;
use upkeep::Upkeep;

/// It is firing for this long after each shot, so that a burst is one attack.
const FIRING_S: f32 = 3.0;

/// What an aircraft and a surface unit have in common during a run.
#[derive(Clone, Debug)]
pub struct Combatant {
    pub id: AircraftId,
    pub seat: Seat,
    pub flight_place: Option<FlightPlace>,
    pub state: FlightState,
    pub acceleration: Vec3,
    pub controls: Controls,
    pub score: Score,
    pub status: Status,
    /// It is not in the world: it has yet to arrive, or it has exploded, left or been removed.
    pub gone: bool,
    pub lost_at: Option<Vec3>,
    /// Whose shot, and of what kind, took the last of its health.
    pub killed_by: Option<(AircraftId, WeaponKind)>,
    pub loadout: Arc<Loadout>,
    pub armament: Armament,
    pub rng: Chance,
    /// Whoever flies it ever fires.
    pub fights: bool,
    pub damage: Damage,
    pub(super) is_radar_off: bool,
    pub(super) upkeep: Upkeep,
    /// It has wheels, and an airfield serves its side.
    pub(super) can_rearm: bool,
    pub(super) health_lost: f64,
    /// Time until its last shot no longer counts as firing.
    firing_s: f32,
    shots: u32,
    library: Arc<Library>,
    looks: Arc<Looks>,
}

impl Combatant {
    /// `None` if the seat names stats that the library lacks.
    pub fn new(id: AircraftId, seat: &Seat, state: FlightState, run: &RunContext) -> Option<Self> {
        let loadout = seat.loadout(&run.library).ok()?;
        let mut body = Self {
            id,
            seat: seat.clone(),
            flight_place: None,
            state,
            acceleration: Vec3::zeros(),
            controls: Controls::default(),
            score: Score { waiting: seat.waits, ..Score::default() },
            status: Status::default(),
            gone: seat.waits,
            lost_at: None,
            killed_by: None,
            looks: Arc::new(Looks::of(&loadout, &run.library)),
            loadout: Arc::new(loadout),
            armament: Armament::default(),
            rng: chance(run.seed, Stream::Body(id)),
            fights: true,
            damage: Damage::default(),
            is_radar_off: false,
            upkeep: Upkeep::default(),
            can_rearm: false,
            firing_s: 0.0,
            health_lost: 0.0,
            shots: 0,
            library: run.library.clone(),
        };
        if !seat.waits {
            body.arrive();
        }
        Some(body)
    }

    /// Says whether `library` is new to it.
    pub fn take_new_stats(&mut self, library: &Arc<Library>) -> bool {
        if Arc::ptr_eq(&self.library, library) {
            return false;
        }
        if let Ok(loadout) = self.seat.loadout(library) {
            (self.looks, self.loadout) = (Arc::new(Looks::of(&loadout, library)), Arc::new(loadout));
        }
        self.library = library.clone();
        true
    }

    fn target<'a>(&self, run: &'a RunContext) -> Option<&'a Contact> {
        run.airspace.contact(self.controls.target?).filter(|target| !target.is_hidden)
    }

    /// `mount` is how the weapons point and move: the aircraft's own state, or a turret's.
    pub fn track(&mut self, mount: &FlightState, run: &RunContext, elapsed_s: f64) {
        // A gunner has no target that its radar, or the one that it leans on, does not see.
        let is_on_radar = |target: &Contact| {
            self.seat.surface
                || run
                    .airspace
                    .contact(self.id)
                    .is_some_and(|own| run.detections.radar_sees(own, target, &run.ground))
        };
        let target = self.target(run);
        self.armament.track(&self.loadout, mount, target, is_on_radar, elapsed_s);
    }

    pub fn fire(&mut self, mount: &FlightState, run: &mut RunContext) {
        self.firing_s -= TICK as f32;
        if self.controls.triggers[WeaponKind::Gun] {
            let target = self.target(run);
            self.armament.converge(&self.loadout, mount, target);
        }
        self.armament.fire(&self.loadout, self.controls, mount, &mut self.rng, TICK, |shot| {
            self.shots += 1;
            self.firing_s = if shot.weapon.is_decoy() { self.firing_s } else { FIRING_S };
            self.score.shots[shot.weapon].fired += 1;
            let id = ShotId { shooter: self.id, serial: self.shots };
            run.request(id, Change::Fire { shot: Shot { id, ..shot }, nose: mount.nose() });
        });
    }

    pub fn announce(&self, event: Event, run: &mut RunContext) {
        run.request(ShotId { shooter: self.id, serial: 0 }, Change::Announce(event));
    }

    /// Takes health away, and says whether that was the last of it.
    pub fn hurt(&mut self, amount: f64) -> bool {
        self.health_lost += amount;
        self.health_lost >= self.loadout.health
    }

    /// From 1, unhurt, to 0.
    pub(super) fn health(&self) -> f64 {
        (1.0 - self.health_lost / self.loadout.health).max(0.0)
    }

    /// Takes it out of the fight, with its controls jammed into a spiral.
    pub fn lose(&mut self, fate: Fate, killer: Option<AircraftId>) -> Event {
        (self.score.fate, self.lost_at) = (fate, Some(self.state.position));
        if fate == Fate::Crashed {
            (self.status, self.score.crash) = (Status::CRASHED, self.score.crash.or(Some(Crash::Contact)));
        }
        let roll = self.rng.gen_range(0.3..0.7) * if self.rng.gen_bool(0.5) { 1.0 } else { -1.0 };
        self.controls = Controls { roll, pitch: 0.15, airbrake: 1.0, ..Controls::default() };
        Event::Lost { aircraft: self.id, fate, killer, position: self.state.position }
    }

    pub fn explode(&mut self) -> Event {
        self.gone = true;
        Event::Exploded { aircraft: self.id, position: self.state.position }
    }

    pub fn arrive(&mut self) {
        (self.score.waiting, self.gone) = (false, self.seat.is_left_out);
        if self.seat.is_left_out {
            self.score.fate = Fate::ShotDown;
        }
    }

    /// Takes it away unharmed, or sees that it never comes.
    pub fn remove(&mut self) {
        if !self.score.is_lost() {
            (self.score.removed, self.gone) = (true, true);
        }
    }

    /// Tells the run how it stands now.
    pub fn report(&self, run: &mut RunContext) {
        run.detections.equip(self.id, self.loadout.senses);
        (run.standings[self.id.0], run.sightings[self.id.0]) = (self.standing(run), self.contact(run));
    }

    /// Its place in its flight, unless it has left that.
    fn flight_place(&self, run: &RunContext) -> Option<FlightPlace> {
        self.flight_place.filter(|_| !self.assignment(run).is_some_and(|orders| orders.is_alone))
    }

    pub fn assignment<'a>(&self, run: &'a RunContext) -> Option<&'a Assignment> {
        run.assignments.get(self.id.0)?.as_ref()
    }

    /// How others see it, while it is in the fight.
    fn contact(&self, run: &RunContext) -> Option<Contact> {
        let FlightState { position, velocity, orientation, .. } = self.state;
        self.score.in_the_fight().then_some(Contact {
            id: self.id,
            team: self.seat.team,
            position,
            velocity,
            radius_m: self.loadout.radius_m,
            surface: self.seat.surface,
            is_on_wheels: self.state.systems.wheels_touching() > 0,
            is_human: self.is_human(run),
            health: self.loadout.health - self.health_lost,
            orientation,
            acceleration: self.acceleration,
            target: self.controls.target,
            flight_place: self.flight_place(run),
            command: self.controls.command,
            armour_mm: self.loadout.armour_mm as f32,
            is_ship: self.loadout.is_ship,
            has_radar: self.loadout.senses.radar.is_some() && !self.damage.has(AircraftPart::Radar),
            is_radar_off: self.is_radar_off,
            has_lock: self.armament.seeker.lock.is_some() && self.armament.is_missile_ready(&self.loadout),
            is_firing: self.firing_s > 0.0,
            is_hidden: false,
        })
    }

    fn is_human(&self, run: &RunContext) -> bool {
        self.seat.player && run.human().is_some()
    }

    /// How the story sees it.
    fn standing(&self, run: &RunContext) -> Standing {
        let armed =
            [false, true].map(|surface| self.fights && self.armament.can_hurt(surface, &self.loadout));
        let has_fired = self.armament.fired(&self.loadout).0 > 0;
        Standing {
            score: self.score,
            status: self.status,
            position: self.state.position,
            velocity: self.state.velocity,
            health: self.health(),
            armed,
            has_fired,
            must_go_home: self.must_go_home(run) && !self.is_human(run),
            can_rearm: self.can_rearm,
            team: self.seat.team,
            is_on_the_ground: self.seat.surface || self.state.systems.wheels_touching() > 0,
            radio: self.controls.radio,
            is_diverted: self.controls.target.is_some() && !self.is_human(run),
        }
    }

    pub fn situation<'a, Body>(
        &'a self,
        state: &'a FlightState,
        airframe: Body,
        run: &'a RunContext,
        notes: &'a Notes,
    ) -> Situation<'a, Body> {
        Situation {
            id: self.id,
            team: self.seat.team,
            flight_place: self.flight_place(run),
            assignment: self.assignment(run),
            clearance: run.clearances.get(self.id.0).copied().unwrap_or_default(),
            has_landed: self.score.touchdown.is_some(),
            was_served: self.upkeep.was_served,
            elapsed_s: TICK,
            uplink: self.seat.player.then_some(&run.mission_control.uplink),
            state,
            airframe,
            loadout: &self.loadout,
            armament: &self.armament,
            airspace: SideView::new(&run.airspace, &run.detections, self.seat.team),
            ground: &run.ground,
            boundary: &run.boundary,
            sky: &run.sky,
            notes,
        }
    }

    /// Its frame, without what only an aircraft or only a unit has.
    pub fn frame(&self, run: &RunContext) -> AircraftFrame {
        let (loadout, armament) = (&self.loadout, &self.armament);
        AircraftFrame {
            id: self.id,
            name: self.seat.name.clone(),
            team: self.seat.team,
            aircraft: self.seat.aircraft.clone(),
            looks: self.looks.clone(),
            player: self.seat.player,
            gone: self.gone,
            state: self.state,
            controls: self.controls,
            health: self.health(),
            damage: self.damage,
            is_hidden: run.detections.is_hidden(self.id),
            score: self.score,
            thought: None,
            turret: None,
            leader: self
                .flight_place(run)
                .and_then(|flight_place| Some(run.airspace.leader_of(flight_place.flight)?.id)),
            instruments: Instruments {
                status: self.status,
                left: PerWeapon::from_fn(|weapon| armament.left(weapon, loadout)),
                reloading_s: armament.rack.reloading_s.clone(),
                seeker: armament
                    .seeker_stats(loadout)
                    .filter(|_| armament.is_seeking(loadout))
                    .map(|_| armament.seeker.direction),
                locked: armament.seeker.lock.is_some(),
                gun_lead: self.target(run).and_then(|target| armament.lead(loadout, &self.state, target)),
                stores: (0..loadout.stores.len()).map(|index| armament.left_of(index, loadout)).collect(),
                chosen: armament.chosen,
                shot: self.target(run).and_then(|target| self.shot_advice(target)),
                fuel: self.upkeep.fuel(),
                servicing: self.upkeep.servicing(),
                ..Instruments::default()
            },
        }
    }
}
