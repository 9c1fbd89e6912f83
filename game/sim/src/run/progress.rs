//! How far a run has got, and the steps that close each tick.

use super::{
    RunContext,
    demolition::Demolition,
    hits::{carry_out_requests, collide_aircraft},
    mission_control::{advance_repairs, take_calls},
    nodes::Nodes,
    story::{Presence, Snapshot, StoryProgress},
    tower::Towers,
};
use crate::{
    frame::{AircraftFrame, Frame},
    story::Step,
    weapons::Shot,
    world::{AircraftId, Contact, Sky, TICKS_PER_SECOND, Team},
};

/// The state of a run that no aircraft, unit or shot owns. The `Mission` script keeps it.
#[derive(Clone, Debug, Default)]
pub struct RunProgress {
    pub ticks: u64,
    /// Ticks flown, added up over the aircraft that were in the fight.
    pub aircraft_ticks: u64,
    pub story: StoryProgress,
    towers: Towers,
    demolition: Demolition,
}

impl RunProgress {
    /// Gives out the first orders and surveys the airspace, for the first tick to read.
    pub fn begin(run: &mut RunContext, nodes: &mut impl Nodes) -> Self {
        let mut progress =
            Self { story: StoryProgress::new(run), towers: Towers::new(run), ..Self::default() };
        progress.advance_story(run, nodes);
        progress.advance_weather(run);
        survey_airspace(run, nodes);
        progress.look_for_enemies(run);
        survey_airspace(run, nodes);
        progress
    }

    /// All that happens once every script has had its turn.
    pub fn close_tick(&mut self, run: &mut RunContext, nodes: &mut impl Nodes) {
        self.count_tick(run);
        carry_out_requests(run, nodes);
        collide_aircraft(run, nodes);
        self.demolition.advance(self.ticks, run, nodes);
        take_calls(run);
        self.advance_story(run, nodes);
        self.advance_weather(run);
        survey_airspace(run, nodes);
        self.look_for_enemies(run);
        self.towers.advance(self.ticks, run);
        advance_repairs(run);
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.ticks as f64 / TICKS_PER_SECOND
    }

    /// The last tick's events go with it.
    fn count_tick(&mut self, run: &mut RunContext) {
        self.ticks += 1;
        self.aircraft_ticks +=
            run.airspace.contacts().iter().filter(|contact| !contact.surface).count() as u64;
        run.events.clear();
    }

    /// Moves the story on, and does what it says to those in the run, the weather and the player's aircraft.
    fn advance_story(&mut self, run: &mut RunContext, nodes: &mut impl Nodes) {
        nodes.collect_reports(run);
        let is_chasing = |shot: Shot| shot.target.is_some_and(|id| run.standings[id.0].score.in_the_fight());
        let now = Snapshot {
            seconds: self.seconds(),
            standings: &run.standings,
            ground: &run.ground,
            boundary: &run.boundary,
            airspace: &run.airspace,
            detections: &run.detections,
            missiles_chase: nodes.chasing_shots().any(is_chasing),
            shots_fly: nodes.shots_fly(),
            on_the_ground: [Team::Blue, Team::Red].map(|team| {
                run.standings.iter().any(|one| one.team == team && one.is_on_the_ground && one.remains())
            }),
            human: run.human().and(self.story.groups.player),
            cleared: run.mission_control.uplink.runway,
            runways: &run.sky.runways,
        };
        for (change, id) in self.story.advance(&now, &run.script_actions, &mut run.assignments) {
            nodes.combatant_mut(id).into_iter().for_each(|body| match change {
                Presence::Arrive => body.arrive(),
                Presence::Remove => body.remove(),
            });
        }
        run.script_actions.clear();
        run.counters.clone_from(&self.story.counters);
        let seconds = self.seconds();
        for step in self.story.effects.drain(..) {
            match step {
                Step::SetWeather { weather, cloud_cover, cloud_base_m, over_s } => {
                    run.sky.change(&weather, (cloud_cover, cloud_base_m), seconds, over_s.into())
                }
                Step::SetFailure { system, health } => run.failures.set(system, health),
                Step::SetRunway { runway, state } => run
                    .story
                    .runway(runway)
                    .iter()
                    .for_each(|strip| run.sky.runways.set(strip, state, &run.ground)),
                _ => {}
            }
        }
    }

    fn look_for_enemies(&self, run: &mut RunContext) {
        run.detections.look(self.ticks, &run.airspace, &run.ground, &run.sky);
    }

    fn advance_weather(&self, run: &mut RunContext) {
        run.sky.advance(self.seconds());
    }

    /// The run as it stands, with these `aircraft` and `shots` in it.
    pub fn frame(&self, run: &RunContext, aircraft: Vec<AircraftFrame>, shots: Vec<Shot>) -> Frame {
        let field_m = run.ground.runways.first().map_or(0.0, |strip| strip.threshold.y);
        Frame {
            tick: self.ticks,
            aircraft,
            shots,
            events: run.events.clone(),
            outlook: run.sky.outlook(),
            surface_wind: run.sky.wind(field_m, 0.0),
            failures: run.failures,
            mission_control: run.mission_control,
            calls: run.calls.clone(),
            winds: Sky::LEVELS_M.map(|altitude_m| run.sky.steady_wind(altitude_m)),
            verdict: self.story.verdict(),
            story: self.story.frame(&run.standings),
            scenery: Vec::new(),
            runways: run.sky.runways.clone(),
            ruins: self.demolition.ruins.clone(),
        }
    }
}

/// Notes who is where, for the next tick to read.
fn survey_airspace(run: &mut RunContext, nodes: &mut impl Nodes) {
    nodes.collect_reports(run);
    let RunContext { airspace, sightings, detections, .. } = run;
    let armour_mm = |id: AircraftId| sightings[id.0].map_or(0.0, |target| target.armour_mm.into());
    let contacts = sightings
        .iter()
        .flatten()
        .map(|contact| Contact { is_hidden: detections.is_hidden(contact.id), ..*contact });
    airspace.survey(contacts, nodes.threats(armour_mm), nodes.decoys());
}
