use super::{plugin::run_of, run_nodes::RunNodes, scenery_watch::SceneryWatch};
use crate::{
    frame::Frame,
    run::{Combatant, RunContext, RunProgress},
    story::{ClimateName, Guided},
    world::{Boundary, Sky, Weather},
};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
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
    /// How the land, the plants, the water and the sky look: a file in data/climates.
    #[doc(hidden)]
    pub climate: ClimateName,
    /// The hour, from 0 to 24. The sun rises at 6 and sets at 18, and the night has a full moon.
    #[reflect(
        min_value = 0.0,
        max_value = 24.0,
        step = 0.25,
        precision = 2,
        display_name = "Time of Day (h)"
    )]
    pub time_of_day_h: f32,
    /// From 0, a clear sky, to 1, a solid deck. Clouds hide aircraft from the AI only with Sensors on.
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
    /// Lakes fill the map's hollows, and rivers run where it drains. The terrain's own heights stay as they are.
    #[doc(hidden)]
    pub rivers: bool,
    /// Coarse land lies all round the map, in place of open sea.
    pub inland: bool,
    /// Height in metres of the hills on that land, up to 9,000. At 0 it is flat.
    #[doc(hidden)]
    #[reflect(
        min_value = 0.0,
        max_value = 9000.0,
        step = 100.0,
        precision = 0,
        display_name = "Hills Beyond (m)"
    )]
    pub hills_beyond_m: f32,
    /// When the player's HUD and Otto know the way to the runway. Without it, mission control must talk them down.
    pub guided: Guided,
    /// Each side knows only what its eyes and radars have found. Otherwise everyone sees everything.
    #[doc(hidden)]
    pub sensors: bool,
    /// Aircraft burn their fuel, and an AI goes home when it has little.
    #[doc(hidden)]
    pub fuel: bool,
    /// A hit can break an aircraft's engine, controls, gear, radar or tanks, and a cripple goes home.
    #[doc(hidden)]
    pub part_damage: bool,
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
    #[visit(skip)]
    #[reflect(hidden)]
    nodes: RunNodes,
    #[visit(skip)]
    #[reflect(hidden)]
    scenery: SceneryWatch,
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
            climate: ClimateName::default(),
            time_of_day_h: 9.5,
            cloud_cover: 0.4,
            cloud_base_m: 2600.0,
            weather: Weather::default(),
            rivers: false,
            inland: false,
            hills_beyond_m: 0.0,
            guided: Guided::default(),
            sensors: false,
            fuel: false,
            part_damage: false,
            timeout_s: 600.0,
            progress: RunProgress::default(),
            nodes: RunNodes::default(),
            scenery: SceneryWatch::default(),
        }
    }
}

impl ScriptTrait for Mission {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<CloseTick>(context.handle);
        let (run, graph) = (run_of(&mut context.plugins), &mut context.scene.graph);
        // A run that goes back to a checkpoint starts its scripts again.
        if self.progress.ticks == 0 {
            run.sky = Sky::new(run.seed);
            run.sky.is_night = !(6.0..18.0).contains(&self.time_of_day_h);
            run.sky.change(&self.weather, (self.cloud_cover, self.cloud_base_m), 0.0, 0.0);
            run.mission_control.uplink.unguided =
                self.guided == Guided::Never || (self.guided == Guided::WhenAlone && run.coop);
            (run.burns_fuel, run.breaks_parts) = (self.fuel, self.part_damage);
            let is_charted = run.seats.iter().map(|seat| (seat.surface || seat.parked) && !seat.is_concealed);
            run.detections = crate::world::Detections::new(self.sensors, is_charted);
            self.nodes.add_combatants(run, graph);
            self.progress = RunProgress::begin(run, &mut self.nodes.within(graph));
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
        let (run, graph) = (run_of(&mut context.plugins), &mut context.scene.graph);
        self.progress.close_tick(run, &mut self.nodes.within(graph));
        if run.watched {
            self.scenery.look(graph, self.progress.seconds());
        }
        Ok(())
    }
}

impl Mission {
    /// The newest format of missions that this build reads.
    pub(crate) const VERSION: u32 = 1;

    /// Notes how the nodes of `graph` stand, before any script has run.
    pub(crate) fn watch_scenery(graph: &mut Graph, mission: Handle<Node>) {
        let scenery = SceneryWatch::new(graph);
        if let Some(mission) = graph[mission].try_get_script_mut::<Self>() {
            mission.scenery = scenery;
        }
    }

    pub(crate) fn progress(&self) -> &RunProgress {
        &self.progress
    }

    /// In order of id.
    pub(crate) fn combatants<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Combatant> {
        self.nodes.combatants(graph)
    }

    pub(crate) fn frame(&self, graph: &Graph, run: &RunContext) -> Frame {
        Frame {
            scenery: self.scenery.changes(),
            ..self.progress.frame(run, self.nodes.frames(graph, run), self.nodes.shots(graph))
        }
    }

    pub(crate) fn boundary(&self, node: &Node) -> Boundary {
        Boundary {
            centre: node.global_position().cast(),
            radius_m: self.boundary_radius_m.into(),
            grace_s: self.boundary_grace_s.into(),
        }
    }
}
