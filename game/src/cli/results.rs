//! Where the runs of `simulate` go as they finish. None is kept, so memory does not grow with a batch.

use super::{Failure, args::Simulate, describe::*, print};
use boresight_sim::{
    balance::{GroupWeight, Table, Tally, causes_of, page},
    files::{Replacement, cannot_write},
    frame::Outcome,
    simulate::{Level, RunReport},
};
use serde::Serialize;
use serde_json::{Value, json};
use std::{io::Write, path::Path};

pub struct Results<'a> {
    args: &'a Simulate,
    /// A tally for each value of the sweep, or just one.
    steps: Vec<(Option<f64>, Tally)>,
    /// Of the enemy's groups, if it was asked for.
    pub ranking: Vec<GroupWeight>,
    totals: Totals,
    table: Option<(&'a Path, Table<Replacement>)>,
    page: Option<(&'a Path, Replacement)>,
    /// It is printed when it is known whether a comma follows.
    last: Option<(RunReport, Option<f64>)>,
    aircraft_ticks: u64,
    trouble: Option<Failure>,
    /// Whatever read the JSON has stopped.
    is_unheard: bool,
}

#[derive(Serialize)]
struct JsonRun<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(flatten)]
    run: &'a RunReport,
}

impl<'a> Results<'a> {
    /// Opens the files now, so that a wrong path costs no flying.
    pub fn new(args: &'a Simulate) -> Result<Self, Failure> {
        let open = |path: &'a Path| {
            Replacement::begin(path).map(|file| (path, file)).map_err(|error| cannot_write(path, error))
        };
        let table = args
            .csv
            .as_deref()
            .map(|path| {
                Table::new(open(path)?.1)
                    .map(|table| (path, table))
                    .map_err(|error| cannot_write(path, error))
            })
            .transpose()?;
        let page = args.report.as_deref().map(open).transpose()?;
        Ok(Self {
            args,
            steps: Vec::new(),
            ranking: Vec::new(),
            totals: Totals::default(),
            table,
            page,
            last: None,
            aircraft_ticks: 0,
            trouble: None,
            is_unheard: false,
        })
    }

    pub fn count(&self) -> u64 {
        self.steps.iter().map(|(_, tally)| tally.runs().len() as u64).sum()
    }

    /// That of the first value of the sweep, or of all runs.
    pub fn tally(&self) -> Option<&Tally> {
        Some(&self.steps.first()?.1)
    }

    /// Whether more runs would be lost.
    pub fn is_pointless(&self) -> bool {
        self.trouble.is_some() || (self.is_unheard && self.table.is_none() && self.page.is_none())
    }

    pub fn add(&mut self, run: RunReport, value: Option<f64>) {
        if self.steps.last().is_none_or(|(_, tally)| tally.runs().len() as u64 == self.args.runs) {
            self.steps.push((value, Tally::default()));
        }
        self.steps.last_mut().into_iter().for_each(|(_, tally)| tally.add(&run));
        self.totals.add(&run);
        self.aircraft_ticks += run.aircraft_ticks;
        let written = self.table.iter_mut().try_for_each(|(path, table)| {
            table.add(&run, value).map_err(|error| cannot_write(path, error).into())
        });
        let printed = self.print_last(",");
        self.trouble = self.trouble.take().or(written.and(printed).err());
        self.last = Some((run, value));
    }

    fn print_last(&mut self, ending: &str) -> Result<(), Failure> {
        let line = match &self.last {
            _ if !self.args.json => return Ok(()),
            Some((run, value)) => {
                serde_json::to_string(&JsonRun { value: *value, run })
                    .map_err(|error| Failure::Other(error.to_string()))?
                    + ending
            }
            None => r#"{"runs": ["#.into(),
        };
        self.is_unheard = !super::print_if_heard(line)?;
        Ok(())
    }

    pub fn finish(mut self, level: &Level, wall_seconds: f64, interrupted: bool) -> Result<(), Failure> {
        let field = self
            .args
            .sweep
            .as_ref()
            .map_or(String::new(), |sweep| format!("{}:{}", sweep.tweak.file, sweep.tweak.field));
        self.print_last("")?;
        match (&self.last, &self.steps[..]) {
            _ if self.args.json => {
                let rest = json!({"summaries": Value::from_iter(self.steps.iter().map(|(value, tally)| summary(*value, tally))), "enemy_ranking": self.ranking, "aircraft_ticks": self.aircraft_ticks, "wall_seconds": wall_seconds, "interrupted": interrupted});
                print(format!("],{}", &format!("{rest:#}")[1..]))?
            }
            (None, _) => {}
            _ if self.args.sweep.is_some() => print(describe_sweep(&field, &self.steps))?,
            (Some((run, _)), _) if self.count() == 1 => {
                print(describe_run(run) + &describe_story(run) + &describe_ranking(&self.ranking))?
            }
            (_, steps) => print(
                describe_batch(&steps[0].1, &self.totals, wall_seconds) + &describe_ranking(&self.ranking),
            )?,
        }

        let about = self.about();
        // Files of no runs should not replace those of an earlier batch.
        if let Some((path, mut file)) = self.page.filter(|_| self.last.is_some()) {
            file.write_all(page(level, &about, &field, &self.steps, &self.ranking).as_bytes())
                .and_then(|()| file.finish())
                .map_err(|error| cannot_write(path, error))?;
        }
        self.trouble.map_or(Ok(()), Err)?;
        if let Some((path, table)) = self.table.filter(|_| self.last.is_some()) {
            table.finish().and_then(Replacement::finish).map_err(|error| cannot_write(path, error))?;
        }
        Ok(())
    }

    fn about(&self) -> String {
        let pilot = self
            .last
            .iter()
            .flat_map(|(run, _)| &run.aircraft)
            .find(|aircraft| aircraft.player)
            .map_or("nobody", |own| &own.pilot);
        let changes = String::from_iter(
            self.args.set.iter().map(|tweak| format!(" {}:{} is {}.", tweak.file, tweak.field, tweak.value)),
        );
        format!(
            "{} runs from seed {}, with {pilot} in the player's seat.{changes}",
            self.count(),
            self.args.seed
        )
    }
}

pub fn summary(value: Option<f64>, tally: &Tally) -> Value {
    let [rate, low, high] = tally.rate();
    json!({"value": value, "runs": tally.runs().len(), "successes": tally.count(Outcome::Success), "success_rate": rate, "interval": [low, high], "median_seconds": tally.lengths_s()[0], "causes": causes_of(tally)})
}
