//! What a generated mission has beside its job: one thing that goes otherwise than briefed, and scenery.

use super::{
    MissionKind,
    air_tasks::demote,
    draft::{MissionDraft, Setback, all_of, radio},
};
use crate::{
    generate::pieces::PieceRole,
    story::{Condition, GroupLink, Objective, Spawn, Step, SurfaceGroup, Trigger},
    world::{Weather, geometry::compass_point},
};
use fyrox::graph::SceneGraph;
use rand::seq::IteratorRandom;

/// A deadline allows this long for the job, once the flight is there at this speed.
const DEADLINE: (f64, f64) = (200.0, 150.0);

impl MissionDraft<'_> {
    pub fn complicate(&mut self, kind: MissionKind) -> Result<(), Setback> {
        let is_for_the_ground = matches!(kind, MissionKind::Strike | MissionKind::Raid);
        let has_convoy = is_for_the_ground && self.has_piece(PieceRole::Convoy);
        let choices = [
            (self.has_piece(PieceRole::Patrol), Self::reinforce as fn(&mut Self) -> Result<(), Setback>),
            (self.has_piece(PieceRole::Defence), Self::ambush),
            (!is_for_the_ground, Self::close_the_weather),
            (is_for_the_ground || kind == MissionKind::Sweep, Self::set_a_deadline),
            (has_convoy, Self::add_second_target),
        ];
        let chosen = choices.into_iter().filter(|(fits, _)| *fits).choose(&mut self.sketch.rng);
        chosen.map_or(Ok(()), |(_, complicate)| complicate(self))
    }

    /// More fighters come from the flank, soon after the player gets there.
    fn reinforce(&mut self) -> Result<(), Setback> {
        let side = self.either_side();
        let piece = self.add_patrol(self.at(0.9, 1.1 * side))?;
        let flights = self.change_enemies(&piece, |spawn: &mut Spawn| {
            (spawn.waves.waits, spawn.orders) = (true, Vec::new());
            demote(spawn);
        });
        let call =
            radio(format!("More bandits, coming from the {}.", compass_point(piece.place - self.action)));
        let spawns = flights.into_iter().map(|group| Step::Spawn { group });
        let near = self.when_near();
        self.trigger(
            "Reinforcements",
            vec![near],
            [Step::Wait { seconds: 30.0 }].into_iter().chain(spawns).chain([call]).collect(),
        );
        Ok(())
    }

    /// Makes surface groups wait for a trigger, and gives the actions that bring them in.
    fn hold_back(&mut self, groups: &[GroupLink]) -> Vec<Step> {
        for group in groups {
            self.script::<SurfaceGroup>(group.0).into_iter().for_each(|own| own.waves.waits = true);
        }
        groups.iter().map(|group| Step::Spawn { group: *group }).collect()
    }

    /// A defence opens up beside the way home.
    fn ambush(&mut self) -> Result<(), Setback> {
        let side = self.either_side();
        let around = self.action.lerp(&self.home_place(), 0.45) + self.at(0.0, 0.35 * side);
        let piece = self.drop_piece(PieceRole::Defence, [around, self.action], GroupLink::default())?;
        let spawns = self.hold_back(&piece.units);
        let call = radio(format!(
            "Air defences have opened up {} of home. Go round them, or stay low.",
            self.bearing(piece.place)
        ));
        self.trigger(
            "Ambush",
            self.when_done(),
            [Step::Wait { seconds: 6.0 }].into_iter().chain(spawns).chain([call]).collect(),
        );
        Ok(())
    }

    fn close_the_weather(&mut self) -> Result<(), Setback> {
        let weather = Weather { rain: 0.7, fog: 0.25, gusts_mps: 4.0, ..self.rules.weather.clone() };
        let cloud_base_m = 100.0 * (self.sketch.ground.highest_m() as f32 / 100.0).ceil() + 1200.0;
        let change = Step::SetWeather { weather, cloud_cover: 0.9, cloud_base_m, over_s: 60.0 };
        let call = radio("The weather is closing in. Watch the ground, and stay under the cloud.");
        self.trigger("Weather closes in", vec![Condition::Time { seconds: 35.0 }], vec![call, change]);
        Ok(())
    }

    fn set_a_deadline(&mut self) -> Result<(), Setback> {
        let is_parked = self.script::<Spawn>(self.player.0).is_some_and(|own| own.parked);
        let there_s =
            (self.action - self.home_place()).norm() / DEADLINE.1 + if is_parked { 90.0 } else { 0.0 };
        let minutes = ((there_s + DEADLINE.0 * self.jobs.len() as f64) / 60.0).ceil() as f32;
        for job in self.jobs.clone() {
            self.script::<Objective>(job.0).into_iter().for_each(|own| own.time_limit_s = 60.0 * minutes);
        }
        let call = radio("The enemy knows that you are coming. Watch the clock: we have little time.");
        self.trigger("Time is short", vec![Condition::Time { seconds: 25.0 }], vec![call]);
        self.briefing.push("Time is short.".into());
        Ok(())
    }

    /// A convoy turns up once the first target is gone, and must be stopped too.
    fn add_second_target(&mut self) -> Result<(), Setback> {
        let side = self.either_side();
        let piece = self.drop_piece(
            PieceRole::Convoy,
            [self.at(0.25, 0.35 * side), self.at(0.25, -side)],
            GroupLink::default(),
        )?;
        let graph = &mut self.sketch.scene.graph;
        // The new objective stands for the piece's own, unless a trigger of the piece may refer to that.
        if !piece.nodes.iter().any(|node| graph[*node].has_script::<Trigger>()) {
            let own =
                Vec::from_iter(piece.nodes.iter().filter(|node| graph[**node].has_script::<Objective>()));
            own.into_iter().for_each(|node| graph.remove_node(*node));
        }
        let size = |group: &GroupLink| graph[group.0].try_get_script::<SurfaceGroup>().map(|own| own.count);
        let convoy = piece.units.iter().copied().max_by_key(size).unwrap_or_default();
        let (first, objective) = (self.when_done(), self.job("Stop the convoy", all_of(convoy)));
        self.script::<Objective>(objective.0).into_iter().for_each(|own| own.waits = true);
        let call = radio(format!(
            "New orders: a convoy is on the move {} of home. Stop it.",
            self.bearing(piece.place)
        ));
        let actions = [
            self.hold_back(&piece.units),
            vec![call, Step::ActivateObjective { objective }, Step::Checkpoint],
        ];
        self.trigger("Second target", first, actions.concat());
        self.briefing.push("Keep some weapons: there may be more to do.".into());
        Ok(())
    }

    /// Where there is no room, there is less of it.
    pub fn add_scenery(&mut self) {
        let side = self.either_side();
        self.add_town(self.at(-0.8, 0.45 * side));
        self.add_town(self.at(0.0, -0.3 * side));
        if self.has_piece(PieceRole::Scenery) && self.roll(2) == 0 {
            let places = [self.at(-0.3, 0.2 * side), self.home_place()];
            let piece = self.drop_piece(PieceRole::Scenery, places, GroupLink::default());
            for flight in piece.into_iter().flat_map(|piece| piece.flights) {
                self.briefing.push(format!("{} is a friend.", self.name(flight.0)));
            }
        }
    }
}
