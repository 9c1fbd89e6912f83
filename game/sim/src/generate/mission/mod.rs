//! Whole missions from a seed, as ordinary scenes. Each is laid out, checked, and laid out afresh until it has no problem.

mod air_tasks;
mod complications;
mod draft;
mod dropping;
mod ground_tasks;
mod places;
mod theatre;

use super::pieces::LoadedPiece;
use crate::{
    check::{ground_of, inspect},
    files::{DataFolder, Fault, Faults},
    pilot::Difficulty,
    scene::{balancing_of, first_waves, set_difficulty},
    stats::Library,
    story::{Adjustment, PilotName, Seat, Skill},
    world::{Ground, Stream, Team, chance},
};
use draft::{MissionDraft, Setback};
use fyrox::{
    engine::Engine,
    scene::{Scene, graph::Graph},
};
use rand::Rng;
use strum::VariantArray;
pub use theatre::Theatre;

/// A map that has no room for a mission in this many layouts is given up.
const MOST_LAYOUTS: usize = 24;
/// A piece that has spoilt this many is at fault itself, and not the place that it was given.
const MOST_BLAME: usize = 6;

/// What the player is sent to do.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    strum_macros::Display,
    strum_macros::EnumString,
    strum_macros::VariantArray,
    strum_macros::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum MissionKind {
    Sweep,
    Intercept,
    Escort,
    Strike,
    Raid,
}

impl MissionKind {
    /// What it asks, as a sentence.
    pub fn about(self) -> &'static str {
        match self {
            Self::Sweep => "Clear the enemy's sky.",
            Self::Intercept => "Stop aircraft before they get where they are going.",
            Self::Escort => "Keep other aircraft alive.",
            Self::Strike => "Destroy a defended target, on land or at sea.",
            Self::Raid => "Take off, stay under the radar, destroy a target and land.",
        }
    }

    /// Its name as a heading.
    pub fn title(self) -> String {
        format!("{self:?}")
    }
}

pub struct GeneratedMission {
    pub scene: Scene,
    pub title: String,
    pub briefing: String,
    /// About pieces that could not be used.
    pub warnings: Vec<Fault>,
}

impl GeneratedMission {
    /// The same `seed` and data give the same mission. With no `theatre`, the seed makes that too.
    pub fn new(
        (kind, seed): (MissionKind, u64),
        theatre: Option<Theatre>,
        (data, library): (&DataFolder, &Library),
        engine: &Engine,
    ) -> Result<Self, Faults> {
        // Otherwise each kind would have the same map for a seed.
        let mut rng = chance(seed.wrapping_mul(8).wrapping_add(kind as u64), Stream::Sample);
        let theatre = theatre.unwrap_or_else(|| Theatre::generated(kind, &mut rng));
        let (mut pieces, mut warnings) = LoadedPiece::all(data, library, engine);
        let (bare, mut cause, mut blamed) = (theatre.ground(), String::new(), Vec::new());
        for _ in 0..MOST_LAYOUTS {
            let rng = chance(rng.r#gen(), Stream::Sample);
            match lay_out(kind, MissionDraft::new(&theatre, bare.clone(), (&pieces, library), rng)) {
                Ok(mission) => return Ok(Self { warnings, ..mission }),
                Err(Setback::Layout(problem)) => cause = problem,
                Err(Setback::Piece(path, problem)) => {
                    cause = format!("in {}, {problem}", path.display());
                    blamed.push(path.clone());
                    if blamed.iter().filter(|other| **other == path).count() == MOST_BLAME {
                        pieces.retain(|piece| piece.path != path);
                        warnings.push(
                            Fault::new(path, format!("this piece is left out: {problem}")).into_warning(),
                        );
                    }
                }
                Err(Setback::Data(lack)) => {
                    let fault = Fault::new(data.path(), format!("no {kind} can be made: {lack}"));
                    return Err(Faults(warnings.into_iter().chain([fault]).collect()));
                }
            }
        }
        let cause = format!(
            "no {kind} fits on this map; try another seed, or a larger or flatter map. At the last try, {cause}"
        );
        Err(Fault::new(data.path(), cause).into())
    }
}

fn lay_out(kind: MissionKind, mut draft: MissionDraft) -> Result<GeneratedMission, Setback> {
    draft.build_home()?;
    match kind {
        MissionKind::Sweep => draft.sweep(),
        MissionKind::Intercept => draft.intercept(),
        MissionKind::Escort => draft.escort(),
        MissionKind::Strike => draft.strike(),
        MissionKind::Raid => draft.raid(),
    }?;
    draft.complicate(kind)?;
    draft.add_scenery();
    let (library, from_pieces, mut mission) =
        (draft.library, std::mem::take(&mut draft.from_pieces), draft.finish());
    let graph = &mut mission.scene.graph;
    set_usual_difficulties(graph, library);
    match inspect(graph, ground_of(graph).as_ref(), library).into_iter().next() {
        Some(problem) => Err(match from_pieces.get(&problem.node) {
            Some(path) => Setback::Piece(path.clone(), problem.cause),
            None => Setback::Layout(problem.cause),
        }),
        None => Ok(mission),
    }
}

/// Makes Red's pilots and crews one step worse on Easy, and one step better on Hard. A flight of rookies is smaller on Easy.
pub fn set_usual_difficulties(graph: &mut Graph, library: &Library) {
    let seats = first_waves(graph, &Ground::default());
    let is_armed = |seat: &Seat| seat.loadout(library).is_ok_and(|own| own.weapons().count() > 0);
    for group in
        seats.chunk_by(Seat::is_with).filter(|group| group[0].team == Team::Red && is_armed(&group[0]))
    {
        if balancing_of(&graph[group[0].node]).is_none_or(|own| own.locked) {
            continue;
        }
        let (seat, fewer) = (&group[0], group.len() as u32 - 1);
        let own = if seat.surface {
            Some(seat.crew)
        } else {
            library.pilot(&seat.pilot).ok().and_then(|pilot| Skill::of(&pilot.mind))
        };
        let stepped = |by: isize| {
            let skill = *Skill::VARIANTS.get((own? as usize).checked_add_signed(by)?)?;
            match seat.surface {
                true => Some(Adjustment::Crew { skill }),
                false => library
                    .pilot(&skill.word())
                    .ok()
                    .map(|_| Adjustment::Pilot { pilot: PilotName(skill.word()) }),
            }
        };
        let easy = stepped(-1).or((fewer > 0 && own.is_some()).then_some(Adjustment::Size { count: fewer }));
        set_difficulty(&mut graph[seat.node], Difficulty::Easy, easy.as_slice());
        set_difficulty(&mut graph[seat.node], Difficulty::Hard, stepped(1).as_slice());
    }
}
