//! A loaded mission, and who starts where in one run of it.

use super::Setup;
use crate::{
    check::can_attack,
    files::{Fault, Faults, suggest},
    flight::Craft,
    pilot::Difficulty,
    scene::{Alteration, SceneFile, alterations_for, altered, roster, seats_in},
    scripts::{Mission, nodes_with},
    stats::{ClimateStats, Library},
    story::{Aim, Seat, Site, SiteKind, Story},
    weapons::Loadout,
    world::{Air, Boundary, Ground, Strip, empty_colliders, geometry::Vec3},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node, terrain::Terrain},
};
use std::sync::Arc;
use strum::VariantArray;

/// An aircraft that the game itself puts in the air starts at this multiple of its stall speed.
const STARTING_STALLS: f64 = 2.9;

/// The aircraft and the loadout in "AIRCRAFT+LOADOUT". A file whose name has a plus is an aircraft.
fn split_loadout<'a>(text: &'a str, library: &Library) -> (&'a str, Option<&'a str>) {
    text.rsplit_once('+')
        .filter(|_| library.aircraft(text).is_err())
        .map_or((text, None), |(aircraft, loadout)| (aircraft, Some(loadout)))
}

/// Gives a seat of a skirmish the loadout that it names, and the player all the others to choose from.
fn offer_loadouts(seat: &mut Seat, library: &Library) {
    if let (aircraft, Some(loadout)) = split_loadout(&seat.aircraft, library) {
        (seat.aircraft, seat.loadout_name) = (aircraft.into(), loadout.into());
    }
    if let Some(stats) = library.aircraft(&seat.aircraft).ok().filter(|_| seat.player) {
        seat.other_loadouts = stats.loadout_names().cloned().collect();
    }
}

/// Puts the player's flight in the aircraft of "AIRCRAFT+LOADOUT".
fn give_player(seats: &mut [Seat], choice: &str, library: &Library) {
    let players = seats.iter().find(|seat| seat.player).cloned().unwrap_or_default();
    let (aircraft, loadout) = split_loadout(choice, library);
    for seat in seats.iter_mut().filter(|seat| seat.is_with(&players)) {
        (seat.aircraft, seat.loadout_name) = (aircraft.into(), loadout.unwrap_or_default().into());
        seat.other_loadouts.clear();
    }
}

/// A mission that has loaded and passed its check.
pub struct Level {
    pub title: String,
    pub briefing: String,
    /// What the player is told after a success, and after a failure.
    pub debriefs: [String; 2],
    /// When a simulation gives up, unless it is told otherwise.
    pub timeout_s: f64,
    pub story: Arc<Story>,
    pub ground: Arc<Ground>,
    /// The name of its climate, and how that stood when it loaded.
    pub climate_name: String,
    pub climate: ClimateStats,
    pub boundary: Boundary,
    pub warnings: Vec<Fault>,
    pub(crate) scene: Scene,
    pub file: SceneFile,
    pub(crate) mission: Handle<Node>,
}

impl Level {
    /// The level in a checked `scene`. With no Mission script, its `warnings` come back.
    pub(crate) fn new(
        file: &SceneFile,
        mut scene: Scene,
        ground: Ground,
        warnings: Vec<Fault>,
        library: &Library,
    ) -> Result<Self, Faults> {
        empty_colliders(&mut scene.graph);
        // Each run copies the scene, and paint is large and only for the view.
        for terrain in scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Terrain>()) {
            while terrain.pop_layer().is_some() {}
        }
        let mission = nodes_with::<Mission>(&scene.graph).next().map(|(mission, ..)| mission);
        mission.into_iter().for_each(|mission| Mission::watch_scenery(&mut scene.graph, mission));
        let Some((mission, node, rules)) = nodes_with::<Mission>(&scene.graph).next() else {
            return Err(Faults(warnings));
        };
        Ok(Self {
            title: rules.title.clone(),
            briefing: rules.briefing.clone(),
            timeout_s: rules.timeout_s.into(),
            debriefs: [rules.debrief_won.clone(), rules.debrief_lost.clone()],
            story: Arc::new(Story::of(&scene.graph)),
            ground: Arc::new(ground),
            climate_name: rules.climate.0.clone(),
            // A replay still plays when its climate has gone.
            climate: library.climate(&rules.climate.0).unwrap_or_default(),
            boundary: rules.boundary(node),
            warnings,
            file: file.clone(),
            scene,
            mission,
        })
    }

    /// Changes the Mission's setting, for the runs that start from now on.
    pub fn set_sensors(&mut self, are_on: bool) {
        self.scene.graph[self.mission]
            .try_get_script_mut::<Mission>()
            .into_iter()
            .for_each(|mission| mission.sensors = are_on);
    }

    /// Everyone who takes part, with all their waves.
    pub fn seats(&self) -> Vec<Seat> {
        roster(&self.scene.graph, &self.ground)
    }

    /// Whether the player could do the job in "AIRCRAFT+LOADOUT", which is not what the mission gives them.
    pub fn suits(&self, choice: &str, library: &Library) -> bool {
        let seats = self.seats();
        let Some(own) = seats.iter().find(|seat| seat.player) else { return false };
        let mut other = [own.clone()];
        give_player(&mut other, choice, library);
        let (Ok(usual), Ok(offered)) = (own.loadout(library), other[0].loadout(library)) else {
            return false;
        };
        let has_gear = |seat: &Seat| library.aircraft(&seat.aircraft).is_ok_and(|stats| stats.gear.is_some());
        let mut victims = self.story.objectives.iter().filter_map(|(_, objective)| match objective.aim {
            Aim::Destroy { group, .. } if !objective.optional => {
                seats.iter().find(|seat| seat.node == group.0)
            }
            _ => None,
        });
        // A gun will hurt most things in the end, so it counts only where the mission's own aircraft has no more.
        let can_attack_with_stores = |loadout: &Loadout, victim| {
            can_attack(&Loadout { gun: None, cannon: None, ..loadout.clone() }, victim, library)
        };
        usual != offered
            && has_gear(&other[0]) >= has_gear(own)
            && victims.all(|victim| {
                can_attack(&offered, victim, library) >= can_attack(&usual, victim, library)
                    && can_attack_with_stores(&offered, victim) >= can_attack_with_stores(&usual, victim)
            })
    }

    /// The name and the place of each town, harbour, factory and dam.
    pub fn landmarks(&self) -> impl Iterator<Item = (&str, Vec3)> {
        let is_named = |site: &Site| {
            matches!(
                site.kind,
                SiteKind::Town { .. }
                    | SiteKind::Harbour { .. }
                    | SiteKind::Factory { .. }
                    | SiteKind::Dam { .. }
            )
        };
        let sites = nodes_with::<Site>(&self.scene.graph).filter(move |(.., site)| is_named(site));
        sites.map(|(_, node, _)| (node.name(), node.global_position().cast()))
    }

    /// The name of the airbase beside a `runway`, if the designer has given it one.
    pub fn airbase_name(&self, runway: &Strip) -> Option<&str> {
        let middle = runway.point(0.5 * runway.length_m, 0.0);
        let mut airbases = nodes_with::<Site>(&self.scene.graph)
            .filter(|(.., site)| matches!(site.kind, SiteKind::Airbase { .. }));
        let (_, node, _) = airbases
            .find(|(_, node, _)| (node.global_position().cast() - middle).xz().norm() < runway.length_m)?;
        Some(node.name()).filter(|name| !name.starts_with("Airbase"))
    }

    /// Normal, and whichever of Easy and Hard it has changes for, from the easiest.
    pub fn difficulties(&self) -> Vec<Difficulty> {
        let differs = |own| own == Difficulty::Normal || !alterations_for(&self.scene.graph, own).is_empty();
        Difficulty::VARIANTS.iter().copied().filter(|own| differs(*own)).collect()
    }

    /// The seats of each of those difficulties, one after another.
    pub fn seats_of_every_difficulty(&self) -> Vec<Seat> {
        let graph = &self.scene.graph;
        let seats = |difficulty| roster(&altered(graph, &alterations_for(graph, difficulty)), &self.ground);
        self.difficulties().into_iter().flat_map(seats).collect()
    }

    /// All that `setup` changes about its scene.
    pub(crate) fn alterations(&self, setup: &Setup) -> Vec<Alteration> {
        [alterations_for(&self.scene.graph, setup.difficulty), setup.alterations.clone()].concat()
    }

    /// Everyone as they start in one run. `graph` is its scene with the setup's alterations.
    pub(crate) fn seats_for(
        &self,
        graph: &Graph,
        setup: &Setup,
        library: &Library,
    ) -> Result<Vec<Seat>, String> {
        let flying_mps = |aircraft: &str, altitude_m| {
            let stall_mps = library
                .aircraft(split_loadout(aircraft, library).0)
                .map_or(0.0, |stats| Craft::new(stats, Air::at(altitude_m)).stall_speed_mps());
            (STARTING_STALLS * stall_mps).min(1000.0)
        };
        let mut seats = match &setup.skirmish {
            Some(skirmish) => {
                skirmish.seats(&seats_in(graph), &self.ground, &self.boundary, setup.seed, flying_mps)
            }
            None => roster(graph, &self.ground),
        };
        seats.iter_mut().for_each(|seat| seat.scatter(setup.seed, &self.ground));
        seats.iter_mut().for_each(|seat| seat.is_left_out = Some(seat.node) == setup.left_out);
        setup.head_start.move_player(&mut seats, &self.ground, &self.boundary, flying_mps);
        if setup.skirmish.is_some() {
            seats.iter_mut().for_each(|seat| offer_loadouts(seat, library));
        }
        setup.aircraft.iter().for_each(|choice| give_player(&mut seats, choice, library));
        let players = seats.iter().find(|seat| seat.player).cloned().unwrap_or_default();
        for seat in seats.iter_mut().filter(|seat| !seat.surface) {
            if let Some(name) =
                setup.loadout.as_ref().filter(|_| seat.is_with(&players) && seat.aircraft == players.aircraft)
            {
                seat.other_loadouts.insert(0, std::mem::replace(&mut seat.loadout_name, name.clone()));
            }
            if let (Ok(stats), name) = (library.aircraft(&seat.aircraft), &seat.loadout_name) {
                stats.loadout(name).map_err(|cause| format!("`{}` has {cause}", seat.aircraft))?;
            }
            if let Some(pilot) = setup.autopilot.as_ref().filter(|_| seat.player) {
                seat.pilot.clone_from(pilot);
            }
            library.check_pilot_suits(&seat.aircraft, &seat.pilot)?;
        }
        Ok(seats)
    }

    pub(crate) fn triggers_named(&self, names: &[String]) -> Result<Vec<Handle<Node>>, Fault> {
        let story = &self.story;
        match names.iter().find(|name| !story.trigger_names().any(|known| known == *name)) {
            Some(name) => Err(Fault::new(
                &self.file.path,
                format!("no trigger named `{name}`; {}", suggest(name, story.trigger_names())),
            )),
            None => Ok(story
                .triggers
                .iter()
                .map(|(node, _)| *node)
                .filter(|node| names.iter().any(|name| name == story.name(*node)))
                .collect()),
        }
    }
}
