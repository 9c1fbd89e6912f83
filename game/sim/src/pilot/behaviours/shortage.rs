use super::Situation;
use crate::pilot::Goal;

/// Notices that nothing is left which would hurt what it is told to attack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shortage {
    /// The number of the order, and how many shots it had fired by then.
    noticed: Option<(u32, u32)>,
}

impl Shortage {
    /// The number of that order, until it has been rearmed.
    pub fn report<Body>(&mut self, situation: &Situation<Body>) -> Option<u32> {
        let (orders, armament, loadout) = (situation.assignment?, situation.armament, situation.loadout);
        self.noticed.take_if(|(_, fired)| armament.fired(loadout).0 < *fired);
        if let Goal::Attack(group) = &orders.goal {
            let mut known = situation.airspace.members(group).peekable();
            // The story sees for itself when no weapon at all is left.
            if known.peek().is_some_and(|first| first.surface && armament.can_hurt(true, loadout))
                && !known.any(|one| armament.can_attack(one, loadout))
            {
                self.noticed = Some((orders.number, armament.fired(loadout).0));
            }
        }
        self.noticed.map(|(number, _)| number)
    }
}
