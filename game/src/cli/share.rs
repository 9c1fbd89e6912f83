//! `export` and `import`.

use super::{
    Failure,
    args::Import,
    check::{everything, faults_in, files_of},
    print,
};
use crate::bundle::{
    Bundle, Clash, ImportPlan, TrialFolder, export_campaign, export_mission, missions_using,
};
use boresight_sim::{
    files::{DataFolder, Fault, Faults, named},
    stats::Campaign,
};
use std::path::{Path, PathBuf};

pub fn export(data: &DataFolder, mission: &Path, file: Option<PathBuf>) -> Result<(), Failure> {
    let chosen = match (data.mission(mission), campaign_named(data, mission)) {
        (Ok(path), Some(campaign)) => {
            let cause =
                "a mission has its name, and is exported in its place; for the campaign, give this path";
            eprintln!("{}", Fault::new(campaign, cause).into_warning());
            path
        }
        (Ok(path), _) | (_, Some(path)) => path,
        (Err(fault), None) => return Err(fault.into()),
    };
    let is_campaign = chosen.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    let file =
        file.unwrap_or_else(|| Path::new(chosen.file_name().unwrap_or_default()).with_extension("bundle"));
    let count = if is_campaign {
        export_campaign(data, &chosen, &file)
    } else {
        export_mission(data, &chosen, &file)
    }?;
    print(format!("Wrote {}, which holds {count} files.", file.display()))
}

fn campaign_named(data: &DataFolder, name: &Path) -> Option<PathBuf> {
    let files = Vec::from_iter(Campaign::path_in(data).into_iter().chain(Campaign::other_paths_in(data)));
    named(
        &name.to_string_lossy(),
        files.iter().filter_map(|path| Some((path.file_stem()?.to_str()?, path.clone()))),
    )
}

pub fn import(data: &DataFolder, args: Import) -> Result<(), Failure> {
    let choices = [(args.keep, Clash::Keep), (args.replace, Clash::Replace), (args.apart, Clash::Apart)];
    let clash =
        choices.into_iter().find(|(is_chosen, _)| *is_chosen).map_or(Clash::Refuse, |(_, clash)| clash);
    let plan = Bundle::read(&args.file)?.plan(data, clash)?;
    let warnings = [check_result(&plan, &args.file, data)?, side_effects(&plan, clash, data)?].concat();
    let written = plan.land(data)?;
    written.iter().try_for_each(|path| print(format!("wrote {}", path.display())))?;
    plan.renamed.iter().try_for_each(|(old, new)| print(format!("the bundle's {old} is {new}")))?;
    warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let (kind, file) = plan.campaign.as_ref().map_or(("mission", &plan.mission), |file| ("campaign", file));
    let name = Path::new(file).file_stem().unwrap_or_default();
    print(format!("The {kind} `{}` is in {}.", name.display(), data.path().display()))
}

/// Checks the folder as it would be, and gives the mission's warnings. Errors that it has already, and that spare the mission, do not count.
fn check_result(plan: &ImportPlan, bundle: &Path, data: &DataFolder) -> Result<Vec<Fault>, Faults> {
    let trial = TrialFolder::after(plan, bundle, data)?;
    let found = |files: &[PathBuf], is_all| {
        Vec::from_iter(faults_in(&trial.data, files, is_all).into_iter().map(|fault| trial.as_known(fault)))
    };
    let (mut errors, warnings): (Vec<_>, Vec<_>) =
        found(&files_of(&trial), false).into_iter().partition(Fault::is_error);
    if errors.is_empty() {
        errors.extend(found(&everything(&trial.data), true).into_iter().filter(Fault::is_error));
        // The same error may be worded differently once there are more names to suggest.
        let before = if errors.is_empty() { Vec::new() } else { faults_in(data, &everything(data), true) };
        let mut before = Vec::from_iter(
            before.iter().filter(|old| old.is_error()).map(|old| (&old.file, old.line, &old.node)),
        );
        errors.retain(|error| {
            let old = before.iter().position(|place| *place == (&error.file, error.line, &error.node));
            old.map(|index| before.swap_remove(index)).is_none()
        });
    }
    if errors.is_empty() {
        return Ok(warnings);
    }
    let hint = if plan.clashes.is_empty() { "" } else { ". With --apart, its files and yours do not mix" };
    errors.push(Fault::new(bundle, format!("it was not imported, and nothing was written{hint}")));
    Err(Faults(errors))
}

/// A warning for each mission that will not play as its author meant.
fn side_effects(plan: &ImportPlan, clash: Clash, data: &DataFolder) -> Result<Vec<Fault>, Faults> {
    let warning = |file: &str, cause: String| Fault::new(data.path().join(file), cause).into_warning();
    let mut warnings = Vec::new();
    if clash == Clash::Keep {
        warnings.extend(plan.clashes.iter().map(|file| match *file == plan.mission {
            true => warning(file, "yours was kept, so the bundle's mission was not imported. --apart gives you both".into()),
            false => warning(file, "yours was kept, so the imported mission does not play as its author meant. --apart gives you both".into()),
        }));
    } else if !plan.clashes.is_empty() {
        let users =
            missions_using(data, &Vec::from_iter(plan.clashes.iter().map(|file| data.path().join(file))))?;
        for file in &plan.clashes {
            let changed = users.iter().filter(|(name, used)| {
                format!("missions/{name}.rgs") != plan.mission && used.contains(&data.path().join(file))
            });
            let changed = Vec::from_iter(changed.map(|(name, _)| &**name));
            let effect = if changed.is_empty() {
                String::new()
            } else {
                format!(", which changes the missions `{}`", changed.join("`, `"))
            };
            warnings.push(warning(file, format!("yours was replaced{effect}. It is kept beside, as a .bak")));
        }
    }
    Ok(warnings)
}
