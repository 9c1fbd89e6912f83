use super::{Failure, args::Import, print};
use crate::bundle::{Bundle, Clash, export_mission};
use boresight_sim::files::DataFolder;
use std::path::{Path, PathBuf};

pub fn export(data: &DataFolder, mission: &Path, file: Option<PathBuf>) -> Result<(), Failure> {
    let mission = data.mission(mission)?;
    let file =
        file.unwrap_or_else(|| Path::new(mission.file_name().unwrap_or_default()).with_extension("bundle"));
    if file.exists() && Bundle::read(&file).is_err() {
        return Err(Failure::Other(format!(
            "{} exists and is not a bundle; choose another name",
            file.display()
        )));
    }
    let count = export_mission(data, &mission, &file)?;
    print(format!("Wrote {}, which holds {count} files.", file.display()))
}

pub fn import(data: &DataFolder, args: Import) -> Result<(), Failure> {
    let bundle = Bundle::read(&args.file)?;
    let written = bundle.import(
        data,
        if args.replace {
            Clash::Replace
        } else if args.keep {
            Clash::Keep
        } else {
            Clash::Refuse
        },
    )?;
    written.iter().try_for_each(|path| print(format!("wrote {}", path.display())))?;
    print(format!("The mission `{}` is in {}.", bundle.mission, data.path().display()))
}
