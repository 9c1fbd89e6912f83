use boresight::authoring::{
    DataFolder, Ground, Library, LinkKind, Mission, Plane, Route, Seat, Spawn, SurfaceGroup, Team, Vec3,
    Waves, nodes_with,
};
use boresight_sim::{
    stats::Surface,
    story::Site,
    world::geometry::{FORWARD, level_or},
};
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    fxhash::FxHashSet,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};

pub type NodeId = Handle<Node>;

/// The open mission, to be read. A handle that leads nowhere is no fault here.
#[derive(Clone, Copy)]
pub struct MissionView<'a> {
    pub graph: &'a Graph,
    /// The root of what the designer has made.
    pub content: NodeId,
    pub selected: &'a [NodeId],
    pub ground: &'a Ground,
    pub seats: &'a [Seat],
    /// Where the first of each group is.
    pub leaders: &'a FxHashMap<NodeId, Vec3>,
    pub library: &'a Library,
    pub data: &'a DataFolder,
}

impl<'a> MissionView<'a> {
    pub fn node(&self, node: NodeId) -> Option<&'a Node> {
        self.graph.try_get_node(node).ok()
    }

    pub fn script<T: ScriptTrait>(&self, node: NodeId) -> Option<&'a T> {
        self.node(node)?.try_get_script()
    }

    pub fn has<T: ScriptTrait>(&self, node: NodeId) -> bool {
        self.script::<T>(node).is_some()
    }

    pub fn is(&self, kind: LinkKind, node: NodeId) -> bool {
        self.node(node).is_some_and(|node| kind.fits(node))
    }

    pub fn name(&self, node: NodeId) -> &'a str {
        self.node(node).map_or("", |node| node.name())
    }

    /// `top` and all under it, in the order of the World Viewer.
    pub fn tree(&self, top: NodeId) -> Vec<NodeId> {
        let (mut found, mut open) = (Vec::new(), vec![top]);
        while let Some(node) = open.pop().and_then(|node| self.node(node)) {
            found.push(node.handle());
            open.extend(node.children().iter().rev());
        }
        found
    }

    pub fn all(&self, kind: LinkKind) -> Vec<NodeId> {
        self.tree(self.content).into_iter().filter(|node| self.is(kind, *node)).collect()
    }

    pub fn selected_of(&self, kind: LinkKind) -> impl Iterator<Item = NodeId> + use<'a> {
        let view = *self;
        self.selected.iter().copied().filter(move |node| view.is(kind, *node))
    }

    /// Whether it is one of `nodes`, or under one.
    pub fn is_among(&self, node: NodeId, nodes: &[NodeId]) -> bool {
        self.node(node).is_some_and(|own| nodes.contains(&node) || self.is_among(own.parent(), nodes))
    }

    /// Those of `nodes` that are under none of the others, once each. The root is left out.
    pub fn tops(&self, nodes: &[NodeId]) -> Vec<NodeId> {
        let all = FxHashSet::from_iter(nodes.iter().copied().filter(|node| *node != self.content));
        let is_top = |node: &NodeId| {
            let mut line = std::iter::successors(self.node(*node), |own| self.node(own.parent()));
            all.contains(node) && line.next().is_some() && !line.any(|above| all.contains(&above.handle()))
        };
        let mut seen = FxHashSet::default();
        nodes.iter().copied().filter(is_top).filter(|node| seen.insert(*node)).collect()
    }

    /// A plain node that only holds others: a folder of triggers, or a piece.
    pub fn is_folder(&self, node: NodeId) -> bool {
        node != self.content
            && self
                .node(node)
                .is_some_and(|node| node.is_pivot() && node.script_count() == 0 && node.resource().is_none())
    }

    pub fn mission(&self) -> Option<(NodeId, &'a Mission)> {
        nodes_with::<Mission>(self.graph).next().map(|(node, _, mission)| (node, mission))
    }

    pub fn is_player(&self, node: NodeId) -> bool {
        self.script::<Spawn>(node).is_some_and(|spawn| spawn.player)
            || self.script::<Plane>(node).is_some_and(|plane| plane.player)
    }

    pub fn player(&self) -> Option<NodeId> {
        self.graph
            .pair_iter()
            .find(|(node, own)| own.is_globally_enabled() && self.is_player(*node))
            .map(|(node, _)| node)
    }

    pub fn team(&self, node: NodeId) -> Option<Team> {
        (self.script::<Spawn>(node).map(|spawn| spawn.team))
            .or(self.script::<SurfaceGroup>(node).map(|group| group.team))
            .or(self.script::<Plane>(node).map(|plane| plane.team))
            .or(self.script::<Site>(node).map(|site| site.team))
    }

    fn waves(&self, node: NodeId) -> Option<Waves> {
        (self.script::<Spawn>(node).map(|spawn| spawn.waves))
            .or(self.script::<SurfaceGroup>(node).map(|group| group.waves))
    }

    /// Whether it is a group that waits for a trigger.
    pub fn waits(&self, node: NodeId) -> bool {
        self.waves(node).is_some_and(|waves| waves.waits)
    }

    /// How many waves a group has, if that is more than one.
    pub fn several_waves(&self, node: NodeId) -> Option<u32> {
        self.waves(node).map(|waves| waves.count).filter(|count| *count > 1)
    }

    /// Whether it is a group of ships.
    pub fn floats(&self, node: NodeId) -> bool {
        let unit = self.script::<SurfaceGroup>(node).and_then(|group| self.library.unit(&group.unit.0).ok());
        unit.is_some_and(|unit| unit.stands_on == Surface::Sea)
    }

    pub fn position(&self, node: NodeId) -> Vec3 {
        self.node(node).map_or(Vec3::zeros(), |node| node.global_position().cast())
    }

    /// The level unit vector that it faces along.
    pub fn direction(&self, node: NodeId) -> Vec3 {
        self.node(node).map_or(FORWARD, |node| level_or(node.look_vector().cast(), FORWARD))
    }

    /// Where a node is shown, and can be clicked.
    pub fn shown_at(&self, node: NodeId) -> Option<Vec3> {
        let own = self.node(node)?;
        let first_stop = self
            .script::<Route>(node)
            .and_then(|route| Some(route.path(own, self.graph).1.stops.first()?.position));
        let leader = self.leaders.get(&node).filter(|_| !own.has_script::<Site>()).copied();
        let position = leader.or(first_stop).unwrap_or(self.position(node));
        Some(position + Vec3::y() * (-self.ground.clearance_m(position)).max(0.0))
    }

    pub fn on_ground(&self, place: Vec3) -> Vec3 {
        Vec3::new(place.x, self.ground.height_m(place), place.z)
    }

    /// The first of "`stem` 1", "`stem` 2" and so on that no node has.
    pub fn numbered_name(&self, stem: &str) -> String {
        let taken = fyrox::fxhash::FxHashSet::from_iter(
            self.graph.linear_iter().map(|node| node.name()).filter(|name| name.starts_with(stem)),
        );
        (1..)
            .map(|number| format!("{stem} {number}"))
            .find(|name| !taken.contains(&**name))
            .unwrap_or_default()
    }

    /// `name`, or else that with another number, which no node but `own` has.
    pub fn free_name(&self, name: &str, own: NodeId) -> String {
        if self.graph.pair_iter().all(|(node, other)| node == own || other.name() != name) {
            return name.into();
        }
        match name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()) {
            Some((stem, _)) => self.numbered_name(stem),
            None => self.free_name(&format!("{name} 2"), own),
        }
    }
}
