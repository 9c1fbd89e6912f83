//! A report as one web page, with no script and nothing to fetch.

use super::{Comparison, GroupWeight, Tally, causes_of};
use crate::{
    frame::Outcome,
    simulate::Level,
    world::{Team, relief_url},
};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const MAP_PIXELS: u32 = 384;
const HEAT_CELLS: f64 = 64.0;
const BARS: usize = 24;
/// The left, top, width and height of a plot's axes.
const PLOT: [f64; 4] = [48.0, 12.0, 860.0, 190.0];

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `about` says how it was flown. Each step has the swept field's value, if `field` was swept. The `ranking` may be empty.
pub fn page(
    level: &Level,
    about: &str,
    field: &str,
    steps: &[(Option<f64>, Tally)],
    ranking: &[GroupWeight],
) -> String {
    let name =
        |value: &Option<f64>| value.map_or("All runs".into(), |value| escaped(&format!("{field} = {value}")));
    let rows = steps.iter().map(|(value, tally)| {
        let [median, shortest, longest] = tally.lengths_s();
        format!(
            "<tr><td>{}<td>{}<td>{}<td>{median:.0} s ({shortest:.0} to {longest:.0} s)",
            name(value),
            tally.runs().len(),
            tally.rate_in_words()
        )
    });
    let trend = match steps {
        [(first, before), .., (last, after)] => format!(
            "{}<p>From {} to {}: {}</p>",
            rates(field, steps),
            name(first),
            name(last),
            escaped(&Comparison { before, after }.to_string())
        ),
        _ => String::new(),
    };
    let details = steps.iter().map(|(value, tally)| {
        let mishaps = causes_of(tally);
        let mishaps = Vec::from_iter(mishaps.iter().map(|own| (&*own.words, own.runs, own.first_seed)));
        format!(
            "<h2>{}</h2>{}{}{}{}<div class=pair>{}</div>",
            name(value),
            lengths(tally),
            causes("Why runs failed", &tally.failures()),
            causes("What went wrong in them", &mishaps),
            causes("Triggers that never fired", &tally.unfired()),
            [Team::Blue, Team::Red].map(|team| map(level, tally, team)).concat()
        )
    });
    let weights =
        String::from_iter(ranking.iter().map(|weight| format!("<li>{}", escaped(&weight.to_string()))));
    let ranking =
        if ranking.is_empty() { weights } else { format!("<h2>Which enemies matter</h2><ol>{weights}</ol>") };
    let (title, about, style) = (escaped(&level.title), escaped(about), include_str!("page.css"));
    format!(
        r#"<!doctype html><html lang=en><meta charset=utf-8><meta http-equiv=Content-Security-Policy content="{POLICY}">
<meta name=viewport content="width=device-width, initial-scale=1"><title>{title}: balance</title><style>{style}</style>
<svg height=0><defs><image id=map width=400 height=400 preserveAspectRatio=none href="{}"/></defs></svg>
<h1>{title}</h1><p>{about}</p>
<table><tr><th><th>runs<th>success, with its 95% interval<th>median length{}</table>{trend}{ranking}{}</html>
"#,
        relief_url(&level.climate, &level.ground, MAP_PIXELS),
        String::from_iter(rows),
        String::from_iter(details),
    )
}

/// Shares of the way across and up a plot, as its coordinates.
fn at(across: f64, up: f64) -> (f64, f64) {
    ((PLOT[0] + across * PLOT[2]).round(), (PLOT[1] + (1.0 - up) * PLOT[3]).round())
}

/// `ticks` are shares of the way across, with their labels. `level` labels a share of the way up.
fn plot(
    caption: &str,
    ticks: impl Iterator<Item = (f64, String)>,
    level: impl Fn(f64) -> String,
    marks: &str,
) -> String {
    let across = ticks.map(|(share, label)| {
        format!(
            r#"<text x="{}" y="{}" text-anchor="middle">{label}</text>"#,
            at(share, 0.0).0,
            at(0.0, 0.0).1 + 18.0
        )
    });
    let up = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        let ((left, y), (right, _)) = (at(0.0, share), at(1.0, share));
        format!(
            r#"<path class="grid" d="M{left} {y}H{right}"/><text x="{}" y="{}" text-anchor="end">{}</text>"#,
            left - 6.0,
            y + 4.0,
            level(share)
        )
    });
    format!(
        r#"<figure><figcaption>{caption}</figcaption><svg viewBox="0 0 940 228">{}{}{marks}</svg></figure>"#,
        String::from_iter(across),
        up.concat()
    )
}

fn rates(field: &str, steps: &[(Option<f64>, Tally)]) -> String {
    let across = |index: usize| (index as f64 + 0.5) / steps.len() as f64;
    let points = Vec::from_iter(
        steps
            .iter()
            .enumerate()
            .map(|(index, (_, tally))| tally.rate().map(|share| at(across(index), share))),
    );
    let line = String::from_iter(points.iter().map(|[(x, y), ..]| format!("{x},{y} ")));
    let bars = points.iter().map(|[(x, y), (_, low), (_, high)]| {
        format!(
            r#"<path class="rate" d="M{x} {low}V{high}"/><circle class="success" cx="{x}" cy="{y}" r="5"/>"#
        )
    });
    let ticks = steps
        .iter()
        .enumerate()
        .step_by(steps.len().div_ceil(12))
        .map(|(index, (value, _))| (across(index), value.unwrap_or_default().to_string()));
    plot(
        &format!("Success by {}", escaped(field)),
        ticks,
        |share| format!("{}%", 100.0 * share),
        &format!(r#"<polyline class="rate" points="{line}"/>{}"#, String::from_iter(bars)),
    )
}

fn lengths(tally: &Tally) -> String {
    let bar_s = (tally.lengths_s()[2] / BARS as f64).ceil().max(1.0);
    let bar_of = |seconds: f64| ((seconds / bar_s) as usize).min(BARS - 1);
    let outcomes = [Outcome::Success, Outcome::Failure, Outcome::Timeout];
    let counts = Vec::from_iter((0..BARS).map(|bar| {
        outcomes.map(|outcome| {
            tally.runs().iter().filter(|run| run.outcome == outcome && bar_of(run.seconds) == bar).count()
        })
    }));
    let most = counts.iter().map(|bar| bar.iter().sum()).fold(1, usize::max).next_multiple_of(4) as f64;
    let mut marks = String::new();
    for (bar, counts) in counts.iter().enumerate() {
        let mut below = 0.0;
        for (outcome, count) in outcomes.iter().zip(counts).filter(|(_, count)| **count > 0) {
            let above = below + *count as f64 / most;
            let ((left, bottom), (right, top)) =
                (at(bar as f64 / BARS as f64, below), at((bar as f64 + 0.92) / BARS as f64, above));
            marks += &format!(r#"<path class="{outcome}" d="M{left} {bottom}V{top}H{right}V{bottom}z"/>"#);
            below = above;
        }
    }
    let key = outcomes
        .map(|outcome| format!("<span class={outcome}>&#9632; {} {outcome}</span> ", tally.count(outcome)))
        .concat();
    let ticks =
        (0..=BARS).step_by(4).map(|bar| (bar as f64 / BARS as f64, format!("{} s", bar as f64 * bar_s)));
    plot(&format!("Runs by their length: {key}"), ticks, |share| (share * most).to_string(), &marks)
}

fn causes(heading: &str, causes: &[(&str, usize, u64)]) -> String {
    let rows = String::from_iter(
        causes.iter().map(|(words, count, seed)| format!("<tr><td>{}<td>{count}<td>{seed}", escaped(words))),
    );
    if rows.is_empty() {
        rows
    } else {
        format!("<table><tr><th><h3>{heading}</h3><th width=60>runs<th width=90>first seed{rows}</table>")
    }
}

fn map(level: &Level, tally: &Tally, team: Team) -> String {
    let (ground, size_m) = (&level.ground, level.ground.size_m().map(|side| side.max(1.0)));
    let (cell_m, far) = (size_m.max() / HEAT_CELLS, ground.origin + size_m);
    let (heat, cell) = (tally.heat(team, cell_m), size_m.map(|side| 400.0 * cell_m / side));
    let cells = heat.iter().map(|(place, heat)| {
        let ([red, green, blue, alpha], corner) = (Tally::heat_color(*heat), (far - place.xz()).component_div(&size_m) * 400.0 - cell * 0.5);
        format!(r##"<rect x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" fill="#{red:02x}{green:02x}{blue:02x}{alpha:02x}"/>"##, corner.x, corner.y, cell.x, cell.y)
    });
    let caption = if heat.is_empty() {
        format!("{team} lost no aircraft")
    } else {
        format!("Where {team} lost aircraft: {:.0} km across, north up", size_m.x / 1000.0)
    };
    format!(
        r##"<figure><figcaption>{caption}</figcaption><svg viewBox="0 0 400 400" shape-rendering="crispEdges"><use href="#map" opacity=".7"/>{}</svg></figure>"##,
        String::from_iter(cells)
    )
}
