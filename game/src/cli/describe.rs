//! Runs in words, for a terminal.

use boresight_sim::{
    balance::{GroupWeight, Tally, causes_of},
    frame::{Fate, Outcome, Score, ShotCount, Touchdown},
    simulate::{AircraftReport, RunReport},
    stats::{PerWeapon, WeaponKind},
    world::Team,
};

/// A column for each of these kinds, as wide as its heading. `cell` gives its text.
fn shot_columns(kinds: impl Iterator<Item = WeaponKind>, cell: impl Fn(WeaponKind) -> String) -> String {
    kinds.map(|kind| format!("{:>1$}", cell(kind), heading(kind).len() + 2)).collect()
}

fn heading(kind: WeaponKind) -> String {
    format!("{} hit", kind.facts().shots.to_lowercase())
}

fn hit_of_fired(ShotCount { fired, hit }: ShotCount) -> String {
    format!("{hit}/{fired}")
}

pub fn describe_run(run: &RunReport) -> String {
    let header = format!(
        "{} after {:.1} s (seed {})\n\n{:<14}{:<22}{:<14}{:>6}{:>7}{}",
        run.verdict.outcome,
        run.verdict.seconds,
        run.seed,
        "name",
        "flying",
        "fate",
        "kills",
        "max g",
        shot_columns(WeaponKind::reported(), heading)
    );
    run.aircraft.iter().fold(header, |table, aircraft| {
        let score = &aircraft.score;
        format!(
            "{table}\n{:<13} {:<21} {:<14}{:>6}{:>7.1}{}",
            printable(&aircraft.name),
            format!("{}:{}", aircraft.aircraft, aircraft.pilot),
            score.standing(false),
            score.kills,
            score.max_g,
            shot_columns(WeaponKind::reported(), |kind| hit_of_fired(score.shots[kind]))
        )
    })
}

/// A designer's text, with nothing in it that would move a terminal's cursor.
pub fn printable(text: impl ToString) -> String {
    text.to_string().replace(char::is_control, " ")
}

fn section(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines = String::from_iter(lines.map(|line| format!("\n{}", printable(line))));
    if lines.is_empty() { lines } else { format!("\n\n{heading}{lines}") }
}

pub fn describe_story(run: &RunReport) -> String {
    let units = run.units.iter().map(|unit| {
        let fate = if unit.destroyed {
            "destroyed"
        } else if unit.removed {
            "removed"
        } else {
            "standing"
        };
        let kinds = WeaponKind::reported().filter(|kind| kind.facts().is_for_units);
        let shots = shot_columns(kinds, |kind| hit_of_fired(unit.shots[kind]));
        format!("{:<13} {:<21} {fate:<14}{:>6}{:7}{shots}", unit.name, unit.unit, unit.kills, "")
    });
    [
        section("touchdowns", run.aircraft.iter().filter_map(touchdown)),
        section("surface units", units),
        section("timeline", run.timeline.iter().map(|entry| format!("{:>7.1} s  {entry}", entry.seconds))),
        section("never fired", run.unfired_triggers.iter().map(|name| format!("  {name}"))),
        section("still open", run.open.iter().map(|what| format!("  {what}"))),
    ]
    .concat()
}

fn touchdown(aircraft: &AircraftReport) -> Option<String> {
    let Touchdown { speed_mps, sink_mps, centreline_m, past_threshold_m } = aircraft.score.touchdown?;
    let place =
        format!("{centreline_m:.0} m off the centre line, {past_threshold_m:.0} m past the threshold");
    Some(format!("{:<13} {speed_mps:.0} m/s, sinking {sink_mps:.1} m/s, {place}", aircraft.name))
}

/// What a batch adds up to, besides its tally.
#[derive(Default)]
pub struct Totals {
    /// Won by Blue, by Red and by nobody.
    winners: [u64; 3],
    /// Shots that hit, and that were fired.
    shots: PerWeapon<[u64; 2]>,
    /// Shot down, crashed, collided and left.
    losses: [u64; 4],
    seconds_flown: f64,
}

impl Totals {
    pub fn add(&mut self, run: &RunReport) {
        self.winners[match run.verdict.winner {
            Some(Team::Blue) => 0,
            Some(_) => 1,
            None => 2,
        }] += 1;
        for Score { fate, left_area, shots, seconds_flown, .. } in
            run.aircraft.iter().map(|aircraft| aircraft.score)
        {
            let lost = [fate == Fate::ShotDown, fate == Fate::Crashed, fate == Fate::Collided, left_area]
                .map(u32::from);
            self.losses.iter_mut().zip(lost).for_each(|(total, count)| *total += u64::from(count));
            for (kind, count) in shots.iter() {
                let [hit, fired] = self.shots[kind];
                self.shots[kind] = [hit + u64::from(count.hit), fired + u64::from(count.fired)];
            }
            self.seconds_flown += seconds_flown;
        }
    }
}

pub fn describe_batch(tally: &Tally, totals: &Totals, wall_seconds: f64) -> String {
    let [successes, failures, timeouts] =
        [Outcome::Success, Outcome::Failure, Outcome::Timeout].map(|outcome| tally.count(outcome));
    let ([median, shortest, longest], hours) = (tally.lengths_s(), totals.seconds_flown / 3600.0);
    let Totals { winners: [blue, red, none], shots, losses: [shot, crashed, collided, left], .. } = totals;
    let counted =
        |(words, count, seed): (&str, usize, u64)| format!("{count:>7}  {words} (first with seed {seed})");
    let hits = |kind: WeaponKind| {
        format!("{:<10}{} hit of {}", kind.facts().shots.to_lowercase(), shots[kind][0], shots[kind][1])
    };
    let figures = [
        format!(
            "runs      {}: {successes} success, {failures} failure, {timeouts} timeout",
            tally.runs().len()
        ),
        format!("success   {}, with its 95% interval", tally.rate_in_words()),
        format!("winners   {blue} blue, {red} red, {none} none"),
        format!("length    median {median:.0} s, from {shortest:.0} to {longest:.0} s"),
        hits(WeaponKind::Gun),
        hits(WeaponKind::Missile),
        format!("losses    {shot} shot down, {crashed} crashed, {collided} collided, {left} left the area"),
        format!(
            "flown     {hours:.1} hours, at {:.0} times real time",
            tally.runs().iter().map(|run| run.seconds).sum::<f64>() / wall_seconds.max(1e-9)
        ),
    ];
    figures.join("\n")
        + &section("why runs failed", tally.failures().into_iter().map(counted))
        + &describe_causes("what went wrong in them", tally)
        + &section("runs in which a trigger never fired", tally.unfired().into_iter().map(counted))
}

/// The commonest few, each with the number of runs that had it.
pub fn describe_causes(heading: &str, tally: &Tally) -> String {
    const MOST_CAUSES: usize = 8;
    let causes = causes_of(tally).into_iter().take(MOST_CAUSES);
    section(
        heading,
        causes.map(|cause| {
            format!("{:>7}  {} (first with seed {})", cause.runs, cause.words, cause.first_seed)
        }),
    )
}

pub fn describe_ranking(ranking: &[GroupWeight]) -> String {
    section("which enemies matter", ranking.iter().map(|weight| format!("  {weight}")))
}

pub fn describe_sweep(field: &str, steps: &[(Option<f64>, Tally)]) -> String {
    let width = field.len().max(11);
    let rows = steps.iter().map(|(value, tally)| {
        let cause = tally.failures().first().map_or(String::new(), |(words, ..)| printable(words));
        format!(
            "\n{:>width$}{:>7}  {:<22}{:>6.0} s  {cause}",
            value.unwrap_or_default(),
            tally.runs().len(),
            tally.rate_in_words(),
            tally.lengths_s()[0]
        )
    });
    let ends = match steps {
        [(_, before), .., (_, after)] => {
            format!(
                "\n\nFrom the first to the last: {}",
                boresight_sim::balance::Comparison::new(before, after)
            )
        }
        _ => String::new(),
    };
    format!(
        "{field:>width$}   runs  success (95% interval)  median  commonest failure{}{ends}",
        String::from_iter(rows)
    )
}
