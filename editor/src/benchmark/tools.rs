//! Times what a designer waits for.

use crate::tuner::plots::{self, Curves};
use boresight::authoring::{
    DataFolder, Daylight, Draft, Faults, Performance, Picture, Point, Value, landscape,
};
use boresight_sim::generate::{POINTS, Preset, Recipe};
use std::{hint::black_box, time::Instant};
use strum::VariantArray;

fn report(what: &str, repeats: u32, mut work: impl FnMut()) {
    let times = (0..repeats).map(|_| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    println!(
        "{what:<44}{:>7.1} ms, slowest of {repeats}",
        1000.0 * times.max().unwrap_or_default().as_secs_f64()
    );
}

pub fn run(data: &DataFolder) -> Result<(), Faults> {
    let path = data.path().join("aircraft/fighter.ron");
    let saved = Draft::read(&path)?;
    let rival = saved.aircraft().ok_or_else(|| Faults(saved.faults().into()))?;
    // The editor has read its fonts long before the tuner opens.
    Picture::new(1.0).paragraph(Point::zeros(), 100.0, 12.0, Default::default(), "");
    report("change a stat and redraw the tuner's plots", 20, || {
        let draft = saved.with("mass_kg", &Value::Number(12_000.0));
        let curves = draft.ok().and_then(|draft| Some(Curves::of(draft.aircraft()?, 0.0)));
        let before = Some(Performance::new(rival, 0.0).envelope());
        black_box(curves.map(|curves| {
            plots::draw(&curves, before, Some(("rival", &Curves::of(rival, 0.0))), Point::new(660.0, 540.0))
        }));
    });
    for preset in Preset::VARIANTS {
        report(&format!("generate {preset}, with its node and mesh"), 3, || {
            let map = Recipe::of(*preset).generate(POINTS);
            black_box((
                map.to_node(),
                landscape(&map.ground(), &Default::default(), Daylight::at(12.0), None),
            ));
        });
    }
    Ok(())
}
