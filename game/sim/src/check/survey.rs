//! A mission as the checks see it, with what they look up often found once. A search for each would make them quadratic.

use crate::{
    stats::Library,
    story::{Objective, Seat, Story, Task},
    weapons::Armament,
    world::{Boundary, Ground, Team},
};
use fyrox::{
    core::pool::Handle,
    fxhash::{FxHashMap, FxHashSet},
    scene::node::Node,
};

pub(super) struct MissionSurvey<'a> {
    pub story: &'a Story,
    pub ground: &'a Ground,
    pub boundary: Option<Boundary>,
    pub library: &'a Library,
    pub player: Option<&'a Seat>,
    /// A designer's own script may set any flag or counter.
    pub has_custom_scripts: bool,
    leaders: FxHashMap<Handle<Node>, &'a Seat>,
    objectives: FxHashMap<Handle<Node>, &'a Objective>,
    /// The groups that are ordered along each route.
    followers: FxHashMap<Handle<Node>, Vec<Handle<Node>>>,
    ordered_along_a_route: FxHashSet<Handle<Node>>,
    /// The routes that some order wants flown at their own heights.
    flown_level: FxHashSet<Handle<Node>>,
    /// The sides that the other can hurt, in the air (`false`) or on the surface (`true`).
    at_risk: Vec<(Team, bool)>,
}

impl<'a> MissionSurvey<'a> {
    pub fn new(
        story: &'a Story,
        seats: &'a [Seat],
        ground: &'a Ground,
        boundary: Option<Boundary>,
        library: &'a Library,
    ) -> Self {
        let mut followers = FxHashMap::<_, Vec<_>>::default();
        let mut flown_level = FxHashSet::default();
        for (_, group, order) in story.orders() {
            if let Task::FollowRoute { route } = order.task {
                followers.entry(route.0).or_default().push(group);
                flown_level.extend((order.follow_terrain_m == 0.0).then_some(route.0));
            }
        }
        let can_hurt = |seat: &Seat, (team, surface): (Team, bool)| {
            let is_able = |loadout| Armament::default().can_hurt(surface, &loadout);
            seat.team != team && !(seat.surface && surface) && seat.loadout(library).map_or(true, is_able)
        };
        let victims = [Team::Blue, Team::Red].into_iter().flat_map(|team| [(team, false), (team, true)]);
        Self {
            player: seats.iter().find(|seat| seat.player),
            leaders: seats.iter().rev().map(|seat| (seat.node, seat)).collect(),
            objectives: story.objectives.iter().map(|(node, objective)| (*node, objective)).collect(),
            ordered_along_a_route: followers.values().flatten().copied().collect(),
            at_risk: victims.filter(|victim| seats.iter().any(|seat| can_hurt(seat, *victim))).collect(),
            has_custom_scripts: false,
            flown_level,
            followers,
            story,
            ground,
            boundary,
            library,
        }
    }

    pub fn leader(&self, group: Handle<Node>) -> Option<&'a Seat> {
        self.leaders.get(&group).copied()
    }

    pub fn objective(&self, node: Handle<Node>) -> Option<&'a Objective> {
        self.objectives.get(&node).copied()
    }

    /// The leaders of the groups that are ordered along `route`.
    pub fn followers_of(&self, route: Handle<Node>) -> impl Iterator<Item = &'a Seat> {
        self.followers.get(&route).into_iter().flatten().filter_map(|group| self.leader(*group))
    }

    /// Whether there are orders along `route`, and all of them follow the terrain.
    pub fn is_flown_low(&self, route: Handle<Node>) -> bool {
        self.followers.contains_key(&route) && !self.flown_level.contains(&route)
    }

    pub fn follows_a_route(&self, group: Handle<Node>) -> bool {
        self.ordered_along_a_route.contains(&group)
    }

    /// Whether nothing on the other side can hurt `group`.
    pub fn is_untouchable(&self, group: Handle<Node>) -> bool {
        self.leader(group).is_some_and(|leader| {
            ![leader.surface, leader.surface || leader.parked]
                .iter()
                .any(|surface| self.at_risk.contains(&(leader.team, *surface)))
        })
    }
}
