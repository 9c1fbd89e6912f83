//! All that is in a mission, by kind, with each problem under what has it.

use super::{MissionRow, add_menus, color_of, node_menu, problems::problem_rows};
use crate::{
    editing::{Intent, MissionView, NodeId, arranging},
    review::Review,
    ui::{ACCENT, ERROR, FAINT, PLAIN, PopupMenu, Word, WordRow},
};
use boresight::authoring::{
    Objective, Plane, Problem, Route, Runway, Spawn, SurfaceGroup, Trigger, Waypoint, Zone,
};
use boresight_sim::story::Site;
use fyrox::fxhash::{FxHashMap, FxHashSet};

/// Each row has widgets of its own, so a section shows no more than this. A search finds the rest.
const MOST_IN_A_SECTION: usize = 40;
const MOST_PROBLEMS: usize = 3;

struct OutlineRows<'a> {
    view: &'a MissionView<'a>,
    sentences: FxHashMap<NodeId, &'a str>,
    problems: FxHashMap<NodeId, Vec<&'a Problem>>,
    search: String,
    rows: Vec<MissionRow>,
}

/// Only nodes whose names or sentences hold `search` are listed. What is in a `folded` folder is not, unless it is searched for.
pub fn outline(
    view: &MissionView,
    review: &Review,
    search: &str,
    folded: &FxHashSet<NodeId>,
) -> Vec<MissionRow> {
    let Some((mission, rules)) = view.mission() else {
        return vec![WordRow::note("This scene is no mission. Press New mission, or open one.", FAINT)];
    };
    let sentences = review
        .sentences
        .iter()
        .map(|line| (line.node, line.text.split_once(":  ").map_or("", |(_, words)| words)));
    let mut list = OutlineRows {
        view,
        sentences: sentences.collect(),
        problems: Default::default(),
        search: search.trim().to_lowercase(),
        rows: Vec::new(),
    };
    let nodes = view.tree(view.content);
    let (is_flight, is_place) = (
        |node: &NodeId| view.has::<Spawn>(*node) || view.has::<Plane>(*node),
        |node: &NodeId| {
            view.has::<Runway>(*node)
                || view.has::<Site>(*node)
                || view.has::<Zone>(*node)
                || view.has::<Route>(*node)
        },
    );
    for problem in &review.findings {
        let node = view
            .node(problem.node)
            .filter(|node| node.script_count() > 0 && !node.has_script::<boresight_sim::scripts::Switch>());
        let owner =
            node.map_or(
                mission,
                |node| if node.has_script::<Waypoint>() { node.parent() } else { node.handle() },
            );
        list.problems.entry(owner).or_default().push(problem);
    }
    let title = WordRow::of([Word::plain(&rules.title, PLAIN), Word::plain("weather and rules", FAINT)]);
    list.rows.push(title.doing(Intent::Show(mission)).selected(view.selected.contains(&mission)));
    list.add_problems(mission, 1);
    // The rest stand under their nodes, which may be scrolled out of sight.
    let troubled = nodes.iter().filter(|node| list.problems.contains_key(node)).take(MOST_PROBLEMS);
    let troubled =
        Vec::from_iter(troubled.map(|node| Word::button(view.name(*node), ERROR, Intent::Show(*node))));
    if !troubled.is_empty() {
        list.rows
            .push(WordRow::of([Word::plain("Problems in", ERROR)].into_iter().chain(troubled)).indented(1));
    }
    let of =
        |is: &dyn Fn(&NodeId) -> bool| Vec::from_iter(nodes.iter().copied().filter(is).map(|node| (node, 1)));
    list.add_section("Flights", add_menus::flights(None), of(&is_flight));
    list.add_section("Units", add_menus::units(None), of(&|node| view.has::<SurfaceGroup>(*node)));
    let is_piece = |node: &NodeId| {
        view.is_folder(*node)
            && view.graph[*node].children().iter().any(|child| arranging::is_placed(*child, view))
    };
    list.add_section("Objectives", add_menus::objectives(), of(&|node| view.has::<Objective>(*node)));
    let mut triggers = Vec::new();
    list.find_triggers(view.content, 1, folded, &mut triggers);
    list.add_section("Triggers", add_menus::trigger(), triggers);
    list.add_section("Pieces", add_menus::pieces(None), of(&is_piece));
    list.add_section("Places", add_menus::places(None), of(&is_place));
    list.rows
}

impl OutlineRows<'_> {
    fn is_found(&self, node: NodeId) -> bool {
        let texts = [self.view.name(node), &self.summary(node), self.sentences.get(&node).unwrap_or(&"")];
        self.search.is_empty() || texts.iter().any(|text| text.to_lowercase().contains(&self.search))
    }

    /// Adds the triggers under `parent` to `found`, each with its depth and after the folders that it is in.
    fn find_triggers(
        &self,
        parent: NodeId,
        depth: u8,
        folded: &FxHashSet<NodeId>,
        found: &mut Vec<(NodeId, u8)>,
    ) {
        for &node in self.view.graph[parent].children() {
            let (is_folder, mut inside) = (self.view.is_folder(node), Vec::new());
            self.find_triggers(node, depth.saturating_add(is_folder.into()), folded, &mut inside);
            let is_listed = is_folder && (!inside.is_empty() || self.view.graph[node].children().is_empty());
            found.extend((self.view.has::<Trigger>(node) || is_listed).then_some((node, depth)));
            found.extend(inside.into_iter().filter(|_| !(folded.contains(&node) && self.search.is_empty())));
        }
    }

    fn summary(&self, node: NodeId) -> String {
        let view = self.view;
        let flight =
            view.script::<Spawn>(node).map(|spawn| format!("{} × {}", spawn.count, spawn.aircraft.0));
        let kind = flight
            .or(view.script::<SurfaceGroup>(node).map(|group| format!("{} × {}", group.count, group.unit.0)));
        let notes = [
            (view.is_player(node), "player"),
            (view.waits(node), "waits"),
            (!view.graph[node].is_enabled(), "switched off"),
        ];
        Vec::from_iter(
            kind.into_iter()
                .chain(view.several_waves(node).map(|count| format!("{count} waves")))
                .chain(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.into())),
        )
        .join(", ")
    }

    fn add_problems(&mut self, node: NodeId, indent: u8) {
        let problems = self.problems.remove(&node).unwrap_or_default();
        self.rows.extend(
            problems
                .into_iter()
                .take(MOST_PROBLEMS)
                .flat_map(|problem| problem_rows(problem, indent, self.view)),
        );
    }

    fn add_section(&mut self, heading: &str, add: Intent, mut nodes: Vec<(NodeId, u8)>) {
        let (view, one) = (self.view, heading.trim_end_matches('s').to_lowercase());
        self.rows
            .push(WordRow::of([Word::plain(heading, ACCENT), Word::button(format!("+ {one}"), PLAIN, add)]));
        nodes.retain(|(node, _)| self.search.is_empty() || self.is_found(*node));
        let more = nodes.len().saturating_sub(MOST_IN_A_SECTION);
        for (node, indent) in nodes.into_iter().take(MOST_IN_A_SECTION) {
            let color = if view.graph[node].is_globally_enabled() { color_of(node, view) } else { FAINT };
            let fold = (heading == "Triggers" && view.is_folder(node))
                .then(|| Word::button("▾", FAINT, Intent::Fold(node)));
            let words = fold
                .into_iter()
                .chain([Word::plain(view.name(node), color), Word::plain(self.summary(node), FAINT)]);
            let is_told = view.has::<Trigger>(node) || view.has::<Objective>(node);
            self.rows.push(WordRow {
                note: self.sentences.get(&node).filter(|_| is_told).map(|words| (words.to_string(), FAINT)),
                menu: Some(Intent::menu(move |view| {
                    PopupMenu::new(view.name(node), node_menu::node_rows(node, view))
                })),
                ..WordRow::of(words)
                    .doing(Intent::Show(node))
                    .indented(indent)
                    .selected(view.selected.contains(&node))
            });
            self.add_problems(node, indent + 1);
        }
        self.rows.extend(
            (more > 0)
                .then(|| WordRow::note(format!("and {more} more, which a search finds"), FAINT).indented(1)),
        );
    }
}
