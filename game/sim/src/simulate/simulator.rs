//! Checks missions, and steps their runs.

use super::{Level, RunReport, Setup};
use crate::{
    check::{ground_of, inspect, inspect_starts, scenery_warnings, vehicle_warnings},
    files::{DataFolder, Fault, Faults},
    frame::{Call, Frame, TimelineEntry, Verdict},
    pilot::PlayerInput,
    run::RunContext,
    scene::{SceneFile, alter, altered, first_waves, load_prefabs, new_engine, resources_of},
    scripts::{GamePlugin, Mission},
    stats::Library,
    story::{Seat, Story},
    world::{Ground, TICK, ticks_in},
};
use fyrox::{
    core::pool::Handle,
    engine::{ApplicationLoopController, Engine},
    fxhash::FxHashMap,
    scene::{
        Scene,
        graph::{Graph, GraphUpdateSwitches},
        node::Node,
    },
};
use std::{
    cell::Cell,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// An engine with no window that flies missions, one run at a time.
pub struct Simulator {
    engine: Engine,
    data: DataFolder,
    scene: Handle<Scene>,
    mission: Handle<Node>,
    switches: FxHashMap<Handle<Scene>, GraphUpdateSwitches>,
    /// The run as it stood at its last checkpoint.
    checkpoint: Option<(Scene, RunContext)>,
    /// The prefabs that do not load, by name.
    broken: BTreeMap<String, Faults>,
}

impl Simulator {
    pub fn new(data: &DataFolder, library: &Arc<Library>) -> Result<Self, Faults> {
        let engine = new_engine(data, Default::default())?;
        let mut simulator = Self {
            engine,
            data: data.clone(),
            scene: Handle::NONE,
            mission: Handle::NONE,
            switches: FxHashMap::default(),
            checkpoint: None,
            broken: BTreeMap::new(),
        };
        simulator.set_library(library)?;
        Ok(simulator)
    }

    /// Takes new stats, from the next tick on. If the run needs a prefab of theirs that does not load, the old ones stay.
    pub fn set_library(&mut self, library: &Arc<Library>) -> Result<(), Faults> {
        let mut prefabs = self.context().prefabs.clone();
        let mut load = |name: &String| {
            Some((
                name.clone(),
                load_prefabs(&self.engine, &self.data, [name].into_iter(), &mut prefabs).err()?,
            ))
        };
        self.broken = library.prefabs().filter_map(&mut load).collect();
        self.check_prefabs(&self.context().seats, library)?;
        let context = self.context_mut();
        (context.library, context.prefabs) = (library.clone(), prefabs);
        Ok(())
    }

    /// What is wrong with the prefabs that stat files name.
    pub fn broken_prefabs(&self) -> impl Iterator<Item = &Fault> {
        self.broken.values().flat_map(|Faults(faults)| faults)
    }

    /// What is wrong with the cockpit called `name`, if the data folder has it.
    pub fn check_cockpit(&self, name: &String) -> Result<Vec<Fault>, Faults> {
        let (Ok(file), mut loaded) = (self.data.prefab(name), crate::run::Prefabs::new()) else {
            return Ok(Vec::new());
        };
        load_prefabs(&self.engine, &self.data, [name].into_iter(), &mut loaded)?;
        Ok(crate::check::cockpit_warnings(&loaded[name].data_ref().get_scene().graph, &file))
    }

    fn check_prefabs(&self, seats: &[Seat], library: &Library) -> Result<(), Faults> {
        let mut used = seats
            .iter()
            .filter(|_| !self.broken.is_empty())
            .filter_map(|seat| seat.loadout(library).ok())
            .flat_map(|loadout| loadout.prefabs(library));
        used.find_map(|name| self.broken.get(&name)).cloned().map_or(Ok(()), Err)
    }

    /// Checks that all of a scene loads, whether or not it is a mission, and gives the warnings about its nodes.
    pub fn check_whole(&self, file: &SceneFile) -> Result<Vec<Fault>, Faults> {
        Ok(scenery_warnings(&file.load(&self.engine)?.graph, &file.path))
    }

    /// The warnings about the nodes of the prefabs that `seats` use.
    fn prefab_warnings(&self, seats: &[Seat]) -> Vec<Fault> {
        let RunContext { library, prefabs, .. } = self.context();
        let leaders = seats
            .chunk_by(|one, other| one.node == other.node)
            .filter_map(|flight| flight[0].loadout(library).ok());
        let names = BTreeSet::from_iter(leaders.flat_map(|loadout| loadout.prefabs(library)));
        let warnings = |name: &String| {
            Some(vehicle_warnings(
                &prefabs.get(name)?.data_ref().get_scene().graph,
                &self.data.prefab(name).ok()?,
            ))
        };
        names.iter().filter_map(warnings).flatten().collect()
    }

    /// The files in the data folder that a scene refers to.
    pub fn files_used_by(&self, file: &SceneFile) -> Result<Vec<std::path::PathBuf>, Faults> {
        let paths = resources_of(&file.load(&self.engine)?)
            .into_iter()
            .filter_map(|resource| self.engine.resource_manager.resource_path(&resource));
        Ok(paths
            .filter_map(|path| Some(self.data.path().join(path.strip_prefix(crate::scene::MOUNT).ok()?)))
            .collect())
    }

    /// Loads and checks a mission. With any error, all its faults come back.
    pub fn load(&self, file: &SceneFile) -> Result<Level, Faults> {
        self.load_checking(file, true)
    }

    /// Loads a mission to look at, whatever has become of the stat files that it names.
    pub fn load_scenery(&self, file: &SceneFile) -> Result<Level, Faults> {
        self.load_checking(file, false)
    }

    fn load_checking(&self, file: &SceneFile, is_to_be_flown: bool) -> Result<Level, Faults> {
        let scene = file.load(&self.engine)?;
        let ground = ground_of(&scene.graph);
        let problems = inspect(&scene.graph, ground.as_ref(), &self.context().library);
        let mut faults: Vec<_> =
            problems.into_iter().map(|problem| problem.into_fault(&file.path, &scene.graph)).collect();
        if is_to_be_flown {
            let seats = first_waves(&scene.graph, &Ground::default());
            self.check_prefabs(&seats, &self.context().library)?;
            faults.extend(self.prefab_warnings(&seats));
        }
        match ground.ok().filter(|_| !(is_to_be_flown && faults.iter().any(Fault::is_error))) {
            Some(ground) => Level::new(file, scene, ground, faults, &self.context().library),
            None => Err(Faults(faults)),
        }
    }

    /// Loads a mission for `setup`. A skirmish has a story of its own.
    pub fn load_for(&self, file: &SceneFile, setup: &Setup) -> Result<Level, Faults> {
        let mut level = self.load(file)?;
        level.warnings = self.vet(&level, setup)?;
        if setup.skirmish.is_some() {
            (level.title, level.briefing) =
                ("Instant Action".into(), "Shoot down every enemy aircraft.".into());
            level.debriefs = Default::default();
        }
        Ok(level)
    }

    /// What is doubtful about a run. A skirmish has starts of its own, which may be errors too.
    pub fn vet(&self, level: &Level, setup: &Setup) -> Result<Vec<Fault>, Faults> {
        let seats = self.seats(level, &altered(&level.scene.graph, &level.alterations(setup)), setup)?;
        level.triggers_named(&setup.head_start.triggers)?;
        self.check_prefabs(&seats, &self.context().library)?;
        if setup.skirmish.is_none() {
            let lacking = (!level.difficulties().contains(&setup.difficulty)).then(|| {
                let cause = format!("it has no changes for {}, so it is flown as built", setup.difficulty);
                Fault::new(&level.file.path, cause).into_warning()
            });
            return Ok(level.warnings.iter().cloned().chain(lacking).collect());
        }
        let problems =
            inspect_starts(&seats, &level.scene.graph, Some(&level.ground), &self.context().library);
        let faults = Vec::from_iter(
            problems.into_iter().map(|problem| problem.into_fault(&level.file.path, &level.scene.graph)),
        );
        if faults.iter().any(Fault::is_error) { Err(Faults(faults)) } else { Ok(faults) }
    }

    /// Ends any run, and readies a new one.
    pub fn start(&mut self, level: &Level, setup: &Setup) -> Result<(), Fault> {
        let (mut scene, alterations) = (level.scene.clone_one_to_one().0, level.alterations(setup));
        let (graph, story) = match alterations.is_empty() {
            true => (&level.scene.graph, level.story.clone()),
            false => {
                scene.graph.update_hierarchical_data();
                alter(&mut scene.graph, &alterations);
                (&scene.graph, Arc::new(Story::of(&scene.graph)))
            }
        };
        let seats = self.seats(level, graph, setup)?;
        let head_start = level.triggers_named(&setup.head_start.triggers)?;
        let context = self.context_mut();
        let mut fresh = RunContext::default();
        (fresh.library, fresh.prefabs) = (context.library.clone(), std::mem::take(&mut context.prefabs));
        (fresh.ground, fresh.boundary, fresh.seed, fresh.seats) =
            (level.ground.clone(), level.boundary, setup.seed, seats);
        (fresh.watched, fresh.head_start, fresh.coop) = (true, head_start, setup.coop);
        fresh.story = if setup.skirmish.is_some() { Arc::default() } else { story };
        fresh.counters = Arc::new(setup.counters.clone());
        *context = fresh;
        (self.mission, self.checkpoint) = (level.mission, None);
        self.replace_scene(scene);
        Ok(())
    }

    /// The engine that loads its scenes.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// The stats in force.
    pub fn library(&self) -> &Library {
        &self.context().library
    }

    /// The names of the loadouts that the player may take, in order, and which they have. An empty name is the file's own racks.
    pub fn loadout_choices(&self) -> Option<(Vec<String>, usize)> {
        let seat = self.context().seats.iter().find(|seat| seat.player)?;
        let stats = self.library().aircraft(&seat.aircraft).ok()?;
        let spelt = |name: &String| {
            Some(stats.loadout(name).ok()?.map_or(String::new(), |loadout| loadout.name.clone()))
        };
        let (own, offered) =
            (spelt(&seat.loadout_name)?, Vec::from_iter(seat.other_loadouts.iter().filter_map(spelt)));
        let all = [String::new()].into_iter().chain(stats.loadout_names().cloned());
        let names = Vec::from_iter(all.filter(|name| *name == own || offered.contains(name)));
        names.iter().position(|name| *name == own).map(|place| (names, place))
    }

    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// Puts the run back as it stood at its last checkpoint, if it has had one. Newer stats stay.
    pub fn go_back_to_checkpoint(&mut self) {
        let Some((scene, context)) = &self.checkpoint else { return };
        let (scene, mut context) = (scene.clone_one_to_one().0, context.clone());
        (context.library, context.prefabs) = (self.context().library.clone(), self.context().prefabs.clone());
        *self.context_mut() = context;
        self.replace_scene(scene);
    }

    /// Replaces the scene that is being stepped.
    fn replace_scene(&mut self, scene: Scene) {
        if self.scene.is_some() {
            self.engine.scenes.remove(self.scene);
        }
        self.scene = self.engine.scenes.add(scene);
        self.engine.register_scripted_scene(self.scene);
        // Aircraft integrate their own motion, so stepping the engine's physics would only cost time, as would
        // updating the nodes themselves.
        let switches = GraphUpdateSwitches {
            physics: false,
            physics2d: false,
            node_overrides: Some(Default::default()),
            ..Default::default()
        };
        self.switches = FxHashMap::from_iter([(self.scene, switches)]);
    }

    fn seats(&self, level: &Level, graph: &Graph, setup: &Setup) -> Result<Vec<Seat>, Fault> {
        level
            .seats_for(graph, setup, &self.context().library)
            .map_err(|cause| Fault::new(self.data.path(), cause))
    }

    /// Flies one tick. With no input, the player's seat is flown by its AI.
    pub fn step(&mut self, input: Option<PlayerInput>) {
        self.step_with(input, Vec::new());
    }

    /// The same, with what mission control does in it.
    pub fn step_with(&mut self, input: Option<PlayerInput>, calls: Vec<Call>) {
        (self.context_mut().input, self.context_mut().calls) = (input, calls);
        let running = Cell::new(true);
        let controller = ApplicationLoopController::Headless { running: &running };
        // The rest of an update is for user interfaces and plugins.
        self.engine.pre_update(TICK as f32, controller, &mut 0.0, self.switches.clone());
        if self.context().watched && self.mission().progress().story.wants_checkpoint() {
            self.checkpoint =
                Some((self.engine.scenes[self.scene].clone_one_to_one().0, self.context().clone()));
        }
    }

    /// Flies a whole run with no player.
    pub fn run(&mut self, level: &Level, setup: &Setup, time_limit_s: f64) -> Result<RunReport, Fault> {
        self.run_while(level, setup, time_limit_s, |_| true)
    }

    /// The same, but it stops short once `goes_on` says no.
    pub fn run_while(
        &mut self,
        level: &Level,
        setup: &Setup,
        time_limit_s: f64,
        mut goes_on: impl FnMut(&Self) -> bool,
    ) -> Result<RunReport, Fault> {
        self.start(level, setup)?;
        self.context_mut().watched = false;
        for _ in 0..ticks_in(time_limit_s) {
            self.step(None);
            if self.verdict().is_some() || !goes_on(self) {
                break;
            }
        }
        Ok(self.report())
    }

    /// How the run stands. With no verdict yet, it is a timeout.
    pub fn report(&self) -> RunReport {
        RunReport::new(self.mission(), &self.engine.scenes[self.scene].graph, self.context())
    }

    pub fn timeline(&self) -> &[TimelineEntry] {
        self.mission().progress().story.timeline()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.mission().progress().story.verdict()
    }

    /// The run as it stands after the last tick.
    pub fn frame(&self) -> Frame {
        self.mission().frame(&self.engine.scenes[self.scene].graph, self.context())
    }

    pub(super) fn mission(&self) -> &Mission {
        self.engine.scenes[self.scene].graph[self.mission]
            .try_get_script()
            .expect("a level has a Mission script")
    }

    pub(super) fn context(&self) -> &RunContext {
        &self.engine.plugins()[0].cast::<GamePlugin>().expect("there is only one plugin").run
    }

    pub(super) fn context_mut(&mut self) -> &mut RunContext {
        &mut self.engine.plugins_mut()[0].cast_mut::<GamePlugin>().expect("there is only one plugin").run
    }

    #[cfg(test)]
    pub(crate) fn graph(&self) -> &Graph {
        &self.engine.scenes[self.scene].graph
    }
}
