//! What a search came to, in words and as changes to a scene.

use crate::{
    balance::Tally,
    frame::Outcome,
    pilot::Difficulty,
    scene::{Alteration, adjust, balancing_of, set_difficulty},
};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::fmt;

/// What a search came to. Shown, it is the changes and the rates in words.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// The share of runs that was to be won.
    pub target: f64,
    /// What the changes are for.
    pub difficulty: Difficulty,
    pub alterations: Vec<Alteration>,
    /// Each of those, such as "Interceptors: 4 → 3".
    pub changes: Vec<String>,
    /// The mission as built, on the search's seeds.
    pub before: Tally,
    /// With the changes, on seeds that the search never saw.
    pub after: Tally,
    /// Why the target was not reached, if it was not.
    pub shortfall: Option<String>,
    /// The names of the nodes whose changes for Easy or Hard it replaces, or leaves out of date.
    pub(super) outdated: Vec<String>,
    /// All that were flown.
    pub runs: u64,
    pub sets_tried: usize,
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ([rate, low, high], before) =
            (self.after.rate().map(|share| 100.0 * share), self.before.rate()[0]);
        match &self.changes[..] {
            [] => write!(f, "No change.")?,
            changes => write!(f, "{}. {:.0}% →", changes.join(". "), 100.0 * before)?,
        }
        write!(f, " {rate:.0}% ({low:.0} to {high:.0})")
    }
}

impl Proposal {
    /// Why the target was not reached, as sentences to go before the changes.
    pub fn miss(&self) -> Option<String> {
        let reason = self.shortfall.as_ref()?;
        Some(format!("{:.0}% was not reached. {reason} This is the nearest:", 100.0 * self.target))
    }

    /// Where the final figure comes from, as a sentence.
    pub fn method(&self, pilot: &str) -> String {
        format!(
            "That is `{pilot}` in {} runs from seed {}, which the search never saw, with its 95% interval. The search tried {} in {} runs.",
            self.after.runs().len(),
            self.after.runs().first().map_or(0, |run| run.seed),
            match self.sets_tried - 1 {
                0 => "nothing else".into(),
                1 => "one set of changes".into(),
                count => format!("{count} sets of changes"),
            },
            self.runs - self.after.runs().len() as u64,
        )
    }

    /// What else the designer should know of it, in sentences.
    pub fn notes(&self) -> Vec<String> {
        let (difficulty, undecided) = (self.difficulty, self.after.count(Outcome::Timeout));
        let [_, low, high] = self.before.rate();
        let is_backward = match difficulty {
            Difficulty::Easy => self.target < low,
            Difficulty::Normal => false,
            Difficulty::Hard => self.target > high,
        };
        let (outdated, is_normal) = (self.outdated.join(", "), difficulty == Difficulty::Normal);
        let notes = [
            (is_backward, format!("{difficulty} is then on the wrong side of Normal.")),
            (
                is_normal && !outdated.is_empty() && !self.changes.is_empty(),
                "Easy and Hard were made for the mission as it was: fill them in again.".into(),
            ),
            (
                !is_normal && !outdated.is_empty(),
                format!("This replaces what {difficulty} had for {outdated}."),
            ),
            (
                undecided * 20 > self.after.runs().len(),
                format!("{undecided} runs were still undecided at the mission's timeout, and count as lost."),
            ),
        ];
        notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect()
    }

    /// Whether carrying it out would change `node`.
    pub fn touches(&self, node: &Node) -> bool {
        self.alterations.iter().any(|own| own.node == node.handle())
            || balancing_of(node).is_some_and(|own| !own.locked && !own.on(self.difficulty).is_empty())
    }

    /// Makes its changes to `node`, or for Easy or Hard keeps them there in place of those that it has.
    pub fn carry_out_on(&self, node: &mut Node) {
        let own = self.alterations.iter().filter(|own| own.node == node.handle());
        let adjustments = Vec::from_iter(own.map(|own| own.adjustment.clone()));
        match self.difficulty {
            Difficulty::Normal => adjustments.iter().for_each(|adjustment| _ = adjust(node, adjustment)),
            difficulty => set_difficulty(node, difficulty, &adjustments),
        }
    }

    /// The same for every node of the mission that was searched.
    pub fn carry_out(&self, graph: &mut Graph) {
        graph.linear_iter_mut().filter(|node| self.touches(node)).for_each(|node| self.carry_out_on(node));
    }
}
