//! `generate`: writes a new mission from a seed, balanced if it is given a target.

use super::{
    Failure,
    args::{GenerateArgs, USUAL_PILOT},
    balance,
    describe::printable,
    outputs::{check_mission_output, write_mission},
    print,
};
use boresight_sim::{
    files::DataFolder,
    generate::{GeneratedMission, set_usual_difficulties},
    scene::{SceneFile, new_engine},
    simulate::{Batch, Setup},
    stats::Library,
};
use std::sync::Arc;

pub fn generate(
    data: &DataFolder,
    GenerateArgs { kind, seed, target, out }: GenerateArgs,
) -> Result<(), Failure> {
    check_mission_output(&out)?;
    let ((library, warnings), engine) =
        (Library::load_what_works(data), new_engine(data, Default::default())?);
    warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let mut mission = GeneratedMission::new((kind, seed), None, (data, &library), &engine)?;
    mission.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let (mut lines, mut is_short) =
        (vec![printable(format!("{}. {}", mission.title, mission.briefing))], false);
    if let Some(target) = target {
        let batch = Batch {
            library: Arc::new(library),
            mission: SceneFile::snapshot(&mut mission.scene, &out)?,
            setup: Setup { seed: 1, autopilot: Some(USUAL_PILOT.into()), ..Setup::default() },
            runs: 0,
            time_limit_s: None,
        };
        let proposal = balance::search(target, &batch, data)?;
        proposal.carry_out(&mut mission.scene.graph);
        set_usual_difficulties(&mut mission.scene.graph, &batch.library);
        lines.push(balance::describe(&proposal, USUAL_PILOT));
        is_short = proposal.shortfall.is_some();
    }
    write_mission(&mut mission.scene, &out)?;
    print(format!("{}\nWrote {}.", lines.join("\n"), out.display()))?;
    if is_short { Err(Failure::Reported) } else { Ok(()) }
}
