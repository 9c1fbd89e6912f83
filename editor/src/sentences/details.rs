//! The selected node as sentences, with its problems, what refers to it, and what the preview says of it.

use super::{
    MissionRow, MissionWord, balancing::word_balancing, color_of, field_menus::Number, node_menu, phrases,
    problems::problem_rows, wording::Wording,
};
use crate::{
    editing::{Intent, MissionView, NodeId, ScriptField, Tool, flights, links, routes},
    review::Review,
    ui::{ACCENT, ERROR, FAINT, LINK, PLAIN, Word, WordRow},
};
use boresight::authoring::{Mission, Objective, Route, Runway, Spawn, SurfaceGroup, Trigger, Waypoint, Zone};
use boresight_sim::{scripts::Switch, simulate::Explanation, story::Site};

const MOST_MEMBERS: usize = 4;
const MOST_REFERRERS: usize = 30;
const GUIDE: [&str; 5] = [
    "Right-click the map to add something there, or to send the selected flight there.",
    "Right-click a target, a runway or a waypoint for orders, objectives and triggers.",
    "Select anything, and it is told here. Click a word to change it.",
    "The wheel zooms, a drag with the right button pans, and M changes between the map and 3D.",
    "Preview flies it once, and Balance says how hard it is. Ctrl+Z undoes.",
];

/// `preview` has the seconds into the run that it shows, and the aircraft that was last clicked in it.
pub fn details(
    view: &MissionView,
    review: &Review,
    preview: Option<(&Explanation, f64, Option<usize>)>,
) -> Vec<MissionRow> {
    let node = match view.tops(view.selected)[..] {
        [] => return GUIDE.map(|line| WordRow::note(line, FAINT)).into(),
        [node] => node,
        ref nodes => {
            let names = nodes
                .iter()
                .take(MOST_REFERRERS)
                .map(|node| Word::button(view.name(*node), color_of(*node, view), Intent::Show(*node)));
            let more = [
                ("Put in a folder", node_menu::file_away(nodes.into())),
                ("Save as a piece", node_menu::save_piece(nodes.into())),
            ];
            return vec![
                WordRow::of(
                    [Word::plain(format!("{} selected", nodes.len()), PLAIN)]
                        .into_iter()
                        .chain(tools(nodes, view)),
                ),
                WordRow::of(more.map(button)),
                WordRow::of(names),
            ];
        }
    };
    let name = Word::button(view.name(node), color_of(node, view), node_menu::rename(node, view));
    let mut wording =
        Wording { view, rows: vec![WordRow::of([name].into_iter().chain(tools(&[node], view)))] };
    let problems =
        review.findings.iter().filter(|problem| view.is_among(problem.node, &[node])).take(MOST_MEMBERS);
    wording.rows.extend(problems.flat_map(|problem| problem_rows(problem, 0, view)));
    preview.into_iter().for_each(|preview| wording.rows.extend(explained(node, preview)));
    ScriptField::all_of(&view.graph[node]).iter().for_each(|script| word_script(script, &mut wording));
    if view.is_folder(node) {
        let parts = view.graph[node].children().iter().take(MOST_REFERRERS);
        wording.rows.push(WordRow::of(
            parts.map(|part| Word::button(view.name(*part), color_of(*part, view), Intent::Show(*part))),
        ));
        wording.rows.push(WordRow::of([button(("Save as a piece", node_menu::save_piece(vec![node])))]));
    }
    let referrers = links::referrers(node, view);
    let lead =
        Word::plain(if referrers.is_empty() { "Nothing refers to it." } else { "Referred to by" }, FAINT);
    let referrers = referrers
        .into_iter()
        .take(MOST_REFERRERS)
        .map(|other| Word::button(view.name(other), LINK, Intent::Show(other)));
    wording
        .rows
        .extend((!view.has::<Mission>(node)).then(|| WordRow::of([lead].into_iter().chain(referrers))));
    wording.rows
}

fn button((words, intent): (&str, Intent)) -> MissionWord {
    Word::button(words, FAINT, intent)
}

fn tools(nodes: &[NodeId], view: &MissionView) -> Vec<MissionWord> {
    let tools = [
        ("Duplicate", node_menu::duplicate(nodes.into())),
        node_menu::switch(nodes.into(), view),
        ("Delete", node_menu::delete(nodes.into())),
    ];
    tools.map(button).into_iter().filter(|_| !view.has::<Mission>(nodes[0])).collect()
}

fn explained(
    node: NodeId,
    (explanation, seconds, clicked): (&Explanation, f64, Option<usize>),
) -> Vec<MissionRow> {
    let mut members = Vec::from_iter(explanation.members_of(node));
    members.sort_by_key(|id| Some(*id) != clicked);
    let told = members
        .iter()
        .take(MOST_MEMBERS)
        .map(|id| explanation.member_at(*id, seconds))
        .chain(members.first().map(|id| explanation.knowledge_at(*id, seconds)));
    let lines = told.map(|words| (words, false)).chain(explanation.trigger_at(node, seconds));
    let rows =
        Vec::from_iter(lines.map(|(words, holds_back)| {
            WordRow::note(words, if holds_back { ERROR } else { PLAIN }).indented(1)
        }));
    (!rows.is_empty())
        .then(|| WordRow::note(format!("At {seconds:.0} s in the preview"), ACCENT))
        .into_iter()
        .chain(rows)
        .collect()
}

/// The word for how high a node is over the ground, which `set` changes.
fn height_word(
    node: NodeId,
    set: fn(NodeId, f64, &mut crate::editing::SceneEdit),
    view: &MissionView,
) -> MissionWord {
    let (height, wording) =
        (Number::within(view.ground.clearance_m(view.position(node)), 1.0..=100_000.0), ["# m up"]);
    Word::button(
        height.words(&wording),
        ACCENT,
        Intent::menu(move |_| {
            height.clone().menu("Metres over the ground.", &wording, move |height_m| {
                Intent::change("Change Height", move |edit| set(node, height_m, edit))
            })
        }),
    )
}

fn word_script(script: &ScriptField, wording: &mut Wording) {
    let (view, node, any) = (wording.view, script.place.node, script.value.as_any_raw());
    let list = |name: &str, leads: (Vec<MissionWord>, &str), add: &str, wording: &mut Wording| {
        _ = script.part(name).map(|list| wording.list(list, leads, add, 0))
    };
    let lead = |words: &str| vec![Word::plain(words, PLAIN)];
    if let Some(spawn) = script.get::<Spawn>() {
        wording.say(script, &phrases::FLIGHT);
        let help = "The name of the new aircraft. It starts as a copy, and this flight takes it.";
        let copy = node_menu::ask_file_name(
            help,
            format!("{}-2", spawn.aircraft.0),
            ("aircraft", "ron"),
            move |name| Intent::NewAircraft(node, name),
        );
        wording.rows.push(WordRow::of(
            [
                ("Tune it", Intent::Tune(format!("aircraft/{}", spawn.aircraft.0))),
                ("New aircraft from this one", copy),
            ]
            .map(button),
        ));
        let mut start = wording.words("It starts {parked:parked|in the air}", script);
        if !spawn.parked {
            start.push(height_word(node, flights::set_height, view));
            start.extend(wording.words("at {speed_mps:# m/s} in {formation}", script));
        }
        wording.rows.push(WordRow::of(start));
        wording.say(script, &[&phrases::of_waves(spawn.waves)]);
    } else if let Some(group) = script.get::<SurfaceGroup>() {
        wording.say(script, &phrases::UNITS);
        wording.say(script, &[&phrases::of_waves(group.waves)]);
        wording
            .rows
            .push(WordRow::of([button(("Tune it", Intent::Tune(format!("units/{}", group.unit.0))))]));
    } else if any.is::<Trigger>() {
        list("conditions", (wording.words(phrases::REPEAT, script), "and"), "+ condition", wording);
        list("actions", (lead("Do:"), "and"), "+ action", wording);
        wording.rows.push(WordRow::of([button(("Put in a folder", node_menu::file_away(vec![node])))]));
    }
    if let Some(orders) =
        flights::orders_of(node, view).filter(|_| any.is::<Spawn>() || any.is::<SurfaceGroup>())
    {
        list(
            "orders",
            (lead(if orders.is_empty() { "It fights at will." } else { "It is to" }), "then"),
            "+ order",
            wording,
        );
        let is_changed = script.part("overrides").is_some_and(|overrides| !overrides.parts.is_empty());
        list(
            "overrides",
            (if is_changed { lead("Here it has") } else { Vec::new() }, "and"),
            "+ override",
            wording,
        );
        if view.is_player(node) {
            list("other_loadouts", (lead("The briefing also offers"), "and"), "+ loadout", wording);
        }
    }
    let plain: [(bool, &[&str]); 9] = [
        (any.is::<Objective>(), &phrases::OBJECTIVE),
        (any.is::<Zone>(), &phrases::ZONE),
        (any.is::<Runway>(), &phrases::RUNWAY),
        (any.is::<Route>(), &phrases::ROUTE),
        (any.is::<Waypoint>(), &phrases::WAYPOINT),
        (any.is::<Site>(), &phrases::SITE),
        (script.get::<Site>().is_some_and(|site| site.targets > 0), &phrases::TARGETS),
        (any.is::<Switch>(), &phrases::SWITCH),
        (any.is::<Mission>(), &phrases::MISSION),
    ];
    plain.into_iter().filter(|(is, _)| *is).for_each(|(_, phrases)| wording.say(script, phrases));
    word_balancing(script, wording);
    if script.get::<Waypoint>().is_some_and(|waypoint| waypoint.over_ground_m == 0.0) {
        wording
            .rows
            .push(WordRow::of([Word::plain("It is", PLAIN), height_word(node, routes::set_height, view)]));
    }
    if let Some(route) =
        routes::routes_of(node, view).pop().filter(|_| any.is::<Route>() || any.is::<Waypoint>())
    {
        let tool =
            Tool::Waypoint { route: Some(route), follower: None, travel: routes::travel_on(route, view) };
        wording.rows.push(WordRow::of([button(("Add waypoints at its end", Intent::TakeUp(tool)))]));
    }
    wording
        .rows
        .extend(any.is::<Mission>().then(|| WordRow::of([button(("Write the briefing", Intent::Briefing))])));
}
