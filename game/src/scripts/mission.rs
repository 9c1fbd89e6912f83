use super::{
    Frame, Guided, RunContext, Score, Seat, Verdict,
    hits::Hits,
    run_nodes::RunNodes,
    story::{Presence, Snapshot, Step, StoryProgress},
};
use crate::{
    flight::FlightState,
    pilot::Action,
    weapons::Shot,
    world::{Boundary, Sky, TICKS_PER_SECOND, Weather, geometry::Vec3},
};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};

/// The letters of a briefing that fit on its page.
pub const LONGEST_BRIEFING: usize = 1000;

/// What a mission is called, and its sky. This node is the middle of its area.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a95e2d47-c831-46fb-8d72-b04a6e1c5f38")]
#[visit(optional)]
pub struct Mission {
    #[reflect(hidden)]
    pub(crate) version: u32,
    /// The name that players see.
    pub title: String,
    /// What the player is told at the start.
    pub briefing: String,
    /// What the player is told after a success.
    pub debrief_won: String,
    /// What the player is told after a failure.
    pub debrief_lost: String,
    /// Radius of the mission's area around this node in metres, from 500 to 1,000,000.
    #[reflect(
        min_value = 500.0,
        max_value = 1000000.0,
        step = 500.0,
        precision = 0,
        display_name = "Boundary (m)"
    )]
    pub boundary_radius_m: f32,
    /// Seconds that an aircraft may stay outside the area, from 0 to 600.
    #[reflect(
        min_value = 0.0,
        max_value = 600.0,
        step = 1.0,
        precision = 0,
        display_name = "Time to Return (s)"
    )]
    pub boundary_grace_s: f32,
    /// The hour, from 0 to 24. The sun rises at 6 and sets at 18, and the night has a full moon.
    #[reflect(
        min_value = 0.0,
        max_value = 24.0,
        step = 0.25,
        precision = 2,
        display_name = "Time of Day (h)"
    )]
    pub time_of_day_h: f32,
    /// From 0, a clear sky, to 1, a solid deck. Clouds hide nothing from the AI.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1, precision = 2)]
    pub cloud_cover: f32,
    /// Height of the clouds' undersides above the sea in metres, from 200 to 12,000.
    #[reflect(
        min_value = 200.0,
        max_value = 12000.0,
        step = 100.0,
        precision = 0,
        display_name = "Cloud Base (m)"
    )]
    pub cloud_base_m: f32,
    /// Wind, fog and rain. They act on every aircraft.
    pub weather: Weather,
    /// Coarse, flat land lies all round the map, in place of open sea.
    pub inland: bool,
    /// When the player's HUD and Otto know the way to the runway. Without it, mission control must talk them down.
    pub guided: Guided,
    /// Seconds after which a preview or a simulation gives up, from 10 to 86,400. A player has no such limit.
    #[reflect(
        min_value = 10.0,
        max_value = 86400.0,
        step = 60.0,
        precision = 0,
        display_name = "Timeout (s)"
    )]
    pub timeout_s: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    progress: RunProgress,
}

#[derive(Clone, Debug, Default)]
struct RunProgress {
    nodes: RunNodes,
    ticks: u64,
    aircraft_ticks: u64,
    story_progress: StoryProgress,
}

/// The engine delivers messages after every script has updated, which makes this the tick's end.
#[derive(Debug)]
struct CloseTick;

impl ScriptMessagePayload for CloseTick {}

impl Default for Mission {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            title: "Untitled".into(),
            briefing: "Shoot down every enemy aircraft.".into(),
            debrief_won: String::new(),
            debrief_lost: String::new(),
            boundary_radius_m: 15_000.0,
            boundary_grace_s: 20.0,
            time_of_day_h: 9.5,
            cloud_cover: 0.4,
            cloud_base_m: 2600.0,
            weather: Weather::default(),
            inland: false,
            guided: Guided::default(),
            timeout_s: 600.0,
            progress: RunProgress::default(),
        }
    }
}

impl ScriptTrait for Mission {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<CloseTick>(context.handle);
        let (run, graph): (&mut RunContext, _) = (context.plugins.get_mut(), &mut context.scene.graph);
        // A run that goes back to a checkpoint starts its scripts again.
        if self.progress.ticks == 0 {
            run.sky = Sky::new(run.seed);
            run.sky.change(&self.weather, (self.cloud_cover, self.cloud_base_m), 0.0, 0.0);
            run.mission_control.uplink.unguided =
                self.guided == Guided::Never || (self.guided == Guided::WhenAlone && run.coop);
            self.progress.nodes.add_combatants(run, graph);
            self.progress.story_progress = StoryProgress::new(run);
            self.progress.tell_story(run, graph);
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_sender.send_to_target(context.handle, CloseTick);
        Ok(())
    }

    fn on_message(
        &mut self,
        _: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (run, graph): (&mut RunContext, _) = (context.plugins.get_mut(), &mut context.scene.graph);
        let progress = &mut self.progress;
        progress.ticks += 1;
        progress.aircraft_ticks +=
            run.airspace.contacts().iter().filter(|contact| !contact.surface).count() as u64;
        run.events.clear();

        let mut hits = Hits { nodes: &mut progress.nodes, run, graph };
        hits.carry_out_requests();
        hits.collide_aircraft();
        run.mission_control
            .uplink
            .offer
            .take_if(|_| run.input.is_some_and(|input| input.taps.has(Action::Accept)));
        run.calls.iter().for_each(|call| run.mission_control.hear(call, &run.ground));
        progress.tell_story(run, graph);
        run.mission_control.advance(&mut run.failures, &run.airspace);
        Ok(())
    }
}

impl RunProgress {
    /// Moves the story on, brings in and takes away whom it says, and surveys the airspace.
    fn tell_story(&mut self, run: &mut RunContext, graph: &mut Graph) {
        self.nodes.collect_reports(run, graph);
        let is_chasing =
            |missile: Shot| missile.target.is_some_and(|id| run.standings[id.0].score.in_the_fight());
        let now = Snapshot {
            seconds: self.ticks as f64 / TICKS_PER_SECOND,
            standings: &run.standings,
            ground: &run.ground,
            boundary: &run.boundary,
            missiles_chase: self.nodes.chasing_shots(graph).any(is_chasing),
            autopilot: run.human().is_none(),
            cleared: run.mission_control.uplink.runway,
        };
        for (change, id) in self.story_progress.advance(&now, &mut run.assignments) {
            self.nodes.combatant_mut(id, graph).into_iter().for_each(|body| match change {
                Presence::Arrive => body.arrive(),
                Presence::Remove => body.remove(),
            });
        }
        let seconds = now.seconds;
        for step in self.story_progress.effects.drain(..) {
            match step {
                Step::SetWeather { weather, cloud_cover, cloud_base_m, over_s } => {
                    run.sky.change(&weather, (cloud_cover, cloud_base_m), seconds, over_s.into())
                }
                Step::SetFailure { system, health } => run.failures.set(system, health),
                _ => {}
            }
        }
        run.sky.advance(seconds);
        Hits { nodes: &mut self.nodes, run, graph }.survey();
    }
}

impl Mission {
    /// The newest format of missions that this build reads.
    pub(crate) const VERSION: u32 = 1;

    pub(crate) fn story_progress(&self) -> &StoryProgress {
        &self.progress.story_progress
    }

    /// What a run that has not ended is waiting for, in words.
    pub(crate) fn still_open(&self, run: &RunContext) -> Vec<String> {
        self.progress.story_progress.still_open(&run.standings)
    }

    pub(crate) fn boundary(&self, node: &Node) -> Boundary {
        Boundary {
            centre: node.global_position().cast(),
            radius_m: self.boundary_radius_m.into(),
            grace_s: self.boundary_grace_s.into(),
        }
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.progress.story_progress.verdict()
    }

    /// Ticks flown, added up over the aircraft that were in the fight.
    pub(crate) fn aircraft_ticks(&self) -> u64 {
        self.progress.aircraft_ticks
    }

    pub(crate) fn standings<'a>(
        &'a self,
        graph: &'a Graph,
    ) -> impl Iterator<Item = (&'a Seat, Score, FlightState, Option<Vec3>)> {
        self.progress.nodes.combatants(graph).map(|body| (&body.seat, body.score, body.state, body.lost_at))
    }

    pub(crate) fn frame(&self, graph: &Graph, run: &RunContext) -> Frame {
        let nodes = &self.progress.nodes;
        Frame {
            tick: self.progress.ticks,
            aircraft: nodes.frames(graph, run),
            shots: nodes.shots(graph),
            events: run.events.clone(),
            outlook: run.sky.outlook(),
            surface_wind: run
                .sky
                .wind(run.ground.runways.first().map_or(0.0, |strip| strip.threshold.y), 0.0),
            failures: run.failures,
            mission_control: run.mission_control,
            calls: run.calls.clone(),
            winds: Sky::LEVELS_M.map(|altitude_m| run.sky.steady_wind(altitude_m)),
            verdict: self.verdict(),
            story: self.progress.story_progress.frame(&run.standings),
        }
    }
}
