//! `benchmark missions`: flies seeded missions on every core, and prints what went wrong.

use super::{Failure, args::MissionSeeds, print, print_if_heard};
use boresight_sim::{
    benchmark::{Findings, MissionResult, fly_mission, ordinary_mission},
    files::{DataFolder, Faults},
    scene::save_scene,
    simulate::{Pool, Simulator},
    stats::{Library, Tweak},
};
use std::{
    path::Path,
    sync::{Arc, mpsc},
    thread,
};

pub fn missions(data: &DataFolder, MissionSeeds { count, seed, out }: MissionSeeds) -> Result<(), Failure> {
    let (library, first, count) =
        (&Arc::new(Library::load(data)?), seed.unwrap_or(1), count.unwrap_or(1000) as usize);
    if let Some(file) = out {
        return write(first, &file, data, library);
    }
    let (jobs, mut total) = (Pool::cores().min(count), Findings::default());
    thread::scope(|scope| {
        // Each thread takes every so many seeds, so reading from each in turn gives them in order.
        let queues = Vec::from_iter((0..jobs).map(|job| {
            let (results, queue) = mpsc::sync_channel::<Result<MissionResult, Faults>>(64);
            scope.spawn(move || {
                let mut simulator = Simulator::new(data, library);
                (job..count).step_by(jobs).try_for_each(|index| {
                    let simulator = simulator.as_mut().map_err(|faults| faults.clone());
                    results
                        .send(simulator.and_then(|simulator| {
                            fly_mission(first.wrapping_add(index as u64), simulator, data, library)
                        }))
                        .ok()
                })
            });
            queue
        }));
        for queue in queues.iter().cycle().take(count) {
            let result = queue.recv().map_err(|_| Failure::Other("a run broke down".into()))??;
            total += &result.findings;
            if !result.remarks.is_empty() && !print_if_heard(remarks(&result))? {
                break;
            }
        }
        Ok::<_, Failure>(())
    })?;
    let row = |what: &str, part: u32, whole: u32| {
        format!(
            "{what:<44}{part:>6} of {whole:<6}{:>6.1}%",
            100.0 * f64::from(part) / f64::from(whole.max(1))
        )
    };
    print(row("orders carried out", total.orders_carried_out, total.orders))?;
    print(row("aircraft lost to the ground or to a friend", total.aircraft_lost, total.aircraft))?;
    print(row("missions left out for a warning", total.left_out, total.missions))
}

fn remarks(MissionResult { seed, summary, findings, remarks }: &MissionResult) -> String {
    match findings.left_out {
        0 => format!(
            "seed {seed} FAILED ({summary}): {}\n  boresight benchmark missions --seed {seed} --out mission-{seed}.rgs",
            remarks.join("; ")
        ),
        _ => format!("seed {seed} left out ({summary}): {}", remarks.join("; ")),
    }
}

fn write(seed: u64, file: &Path, data: &DataFolder, library: &Library) -> Result<(), Failure> {
    if file.exists() {
        return Err(Failure::Other(format!("{} is there already; choose another name", file.display())));
    }
    let mut mission = ordinary_mission(seed, data, library)?;
    save_scene(&mut mission.scene, file)?;
    let Tweak { file: aircraft, field, value } = mission.mass;
    print(format!(
        "{}\nTo fly it as the benchmark does:\n  boresight simulate \"{}\" --seed {seed} --set {aircraft}:{field}={value}",
        mission.summary,
        file.display()
    ))
}
