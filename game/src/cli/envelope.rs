use super::{Failure, args, print, print_json};
use boresight_sim::{
    files::{DataFolder, Fault},
    flight::Performance,
    stats::{AircraftStats, Library, StatFile},
};
use std::path::Path;

pub fn envelope(data: &DataFolder, args: args::EnvelopeArgs) -> Result<(), Failure> {
    let (library, _) = Library::load_what_works(data);
    let stats = match library.aircraft(&args.aircraft) {
        Ok(stats) => AircraftStats::clone(stats),
        Err(_) if Path::new(&args.aircraft).is_file() => library.read(data, Path::new(&args.aircraft))?,
        Err(cause) => return Err(Fault::new(data.path().join(AircraftStats::FOLDER), cause).into()),
    };
    let envelope = Performance::new(&stats, args.altitude).envelope();
    if args.json {
        return print_json(&envelope);
    }
    let rows: Vec<_> = envelope
        .rows()
        .into_iter()
        .map(|(name, value, unit)| format!("{name:<24}{value:>7.1} {unit}").trim_end().to_owned())
        .collect();
    print(format!("{} at {} m\n\n{}", args.aircraft, args.altitude, rows.join("\n")))
}
