//! Works out a scene's problems and its story in words on another thread, so that a large mission never stalls a frame.

use crate::ui::{ACCENT, ERROR, GOAL, Line, PLAIN};
use boresight::authoring::{
    Fault, Ground, Library, Mission, Objective, Problem, Severity, Story, Trigger, first_waves, inspect,
    nodes_with,
};
use boresight_sim::check::inspect_scenery;
use fyrox::{
    core::pool::Handle,
    fxhash::hash64,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::{
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    thread,
    time::{Duration, Instant},
};

/// The most of a frame that goes on copying nodes.
const SLICE: Duration = Duration::from_millis(3);

/// What the lists show of a scene.
#[derive(Default)]
pub struct Review {
    pub problems: Vec<Line>,
    /// Those of them that the check found.
    pub findings: Vec<Problem>,
    /// The text of the first problem that stops play.
    pub first_error: Option<String>,
    pub sentences: Vec<Line>,
    pub trigger_names: Vec<String>,
    /// It changes with the rules, the story or anyone's start.
    pub fingerprint: u64,
}

/// What a review needs beside the scene's nodes.
pub struct ReviewSetting {
    pub ground: Arc<Result<Ground, Problem>>,
    pub library: Arc<Library>,
    /// What the file holds and the editor could not load.
    pub unloaded: Vec<Fault>,
    /// A prefab need not be a mission.
    pub is_prefab: bool,
}

/// A copy of a node, with its handle and its parent's.
type CopiedNode = (Handle<Node>, Handle<Node>, Node);

#[derive(Default)]
pub struct Reviewer {
    /// The scene has changed since copying began.
    is_stale: bool,
    /// The nodes still to be copied, and those that have been.
    copying: Option<(Vec<Handle<Node>>, Vec<CopiedNode>)>,
    working: Option<Receiver<Review>>,
}

impl Reviewer {
    pub fn scene_changed(&mut self) {
        self.is_stale = true;
    }

    /// Whether the other thread has a copy in hand.
    pub fn is_working(&self) -> bool {
        self.working.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_stale || self.copying.is_some() || self.working.is_some()
    }

    /// Does a frame's share of the work on the nodes under `content`, and gives a review when one is done.
    pub fn advance(
        &mut self,
        graph: &Graph,
        content: Handle<Node>,
        setting: impl FnOnce() -> ReviewSetting,
    ) -> Option<Review> {
        if let Some(working) = &self.working {
            let reply = working.try_recv();
            self.working.take_if(|_| !matches!(reply, Err(std::sync::mpsc::TryRecvError::Empty)));
            return reply.ok();
        }
        if std::mem::take(&mut self.is_stale) {
            self.copying = Some((vec![content], Vec::new()));
        }
        let ((open, copies), start) = (self.copying.as_mut()?, Instant::now());
        while let Some(handle) = open.pop_if(|_| start.elapsed() < SLICE) {
            if let Ok(node) = graph.try_get_node(handle) {
                copies.push((handle, node.parent(), graph.copy_single_node(handle)));
                open.extend(node.children().iter().rev());
            }
        }
        let (_, copies) = self.copying.take_if(|(open, _)| open.is_empty())?;
        let ((sender, reply), setting) = (channel(), setting());
        thread::spawn(move || _ = sender.send(Review::of(&assembled(copies), &setting)));
        self.working = Some(reply);
        None
    }
}

/// Parents come before their children.
fn assembled(copies: Vec<CopiedNode>) -> Graph {
    let mut graph = Graph::default();
    for (handle, parent, node) in copies {
        graph.add_node_at_handle(node, handle);
        if graph.is_valid_handle(parent) && parent != graph.get_root() {
            graph.link_nodes(handle, parent);
        }
    }
    graph.update_hierarchical_data();
    graph
}

impl Review {
    fn of(graph: &Graph, setting: &ReviewSetting) -> Self {
        let (story, sea) = (Story::of(graph), Ground::default());
        let seats = first_waves(graph, (*setting.ground).as_ref().unwrap_or(&sea));
        let rules =
            nodes_with::<Mission>(graph).next().map(|(_, node, rules)| (node.global_position(), rules));
        let findings = match setting.is_prefab {
            true => inspect_scenery(graph),
            false => inspect(graph, (*setting.ground).as_ref(), &setting.library),
        };
        let problems = problems(&findings, graph, setting);
        Self {
            first_error: problems
                .iter()
                .find(|(severity, _)| *severity == Severity::Error)
                .map(|(_, line)| line.text.clone()),
            problems: problems.into_iter().map(|(_, line)| line).collect(),
            findings,
            sentences: sentences(&story, graph),
            trigger_names: story.trigger_names().map(String::from).collect(),
            // As text, because a position that is not a number never equals itself.
            fingerprint: hash64(&format!("{seats:?}{story:?}{rules:?}")),
        }
    }
}

/// The same problems that `boresight check` would find if the scene were saved.
fn problems(found: &[Problem], graph: &Graph, setting: &ReviewSetting) -> Vec<(Severity, Line)> {
    let entry = |severity: Severity, node, cause: &str| {
        let name =
            graph.try_get_node(node).ok().map(|node| node.name()).filter(|name| !cause.starts_with(name));
        let text = format!("{severity}: {}{cause}", name.map_or(String::new(), |name| format!("{name}: ")));
        (severity, Line { color: if severity == Severity::Error { ERROR } else { ACCENT }, node, text })
    };
    let unloaded = setting.unloaded.iter().map(|fault| {
        let node =
            fault.node.as_ref().and_then(|name| graph.find_by_name_from_root(name)).map(|(node, _)| node);
        entry(
            fault.severity,
            node.unwrap_or_default(),
            &format!("{}. Saving drops it; the original is kept as a .bak file", fault.cause),
        )
    });
    unloaded
        .chain(found.iter().map(|problem| entry(problem.severity, problem.node, &problem.cause)))
        .collect()
}

fn sentences(story: &Story, graph: &Graph) -> Vec<Line> {
    let color = |node: &Node| {
        if node.has_script::<Objective>() {
            GOAL
        } else if node.has_script::<Trigger>() {
            ACCENT
        } else {
            PLAIN
        }
    };
    let line = |sentence: boresight::authoring::Sentence| Line {
        color: color(&graph[sentence.node]),
        node: sentence.node,
        text: format!("{}:  {}", sentence.heading, sentence.text),
    };
    story.sentences().into_iter().map(line).collect()
}
