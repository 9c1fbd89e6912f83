//! Who the other side sees, and where it last saw those that it has lost.

use super::{
    AircraftId, Airspace, Contact, Ground, Sky, TICK,
    senses::{Senses, is_in_plain_sight},
};

/// Each is looked for once in this many ticks.
const TICKS_PER_LOOK: u64 = 30;
/// Following a line over the ground is most of the cost, so one look tries no more than this many. The next tries others.
const LINES_PER_LOOK: usize = 6;
/// A contact is held for this long after it was last seen, and then searched for until this long after.
const HELD_S: f64 = 3.0;
const REMEMBERED_S: f64 = 120.0;
/// A lost contact is taken to hold its course for no longer than this.
const RECKONED_S: f64 = 25.0;

#[derive(Clone, Debug, Default)]
struct Exposure {
    senses: Senses,
    /// As it was last seen, and in which tick.
    last_seen: Option<(Box<Contact>, u64)>,
    /// It is on the ground, and the other side knows where.
    is_charted: bool,
    /// They were told of it at the start, so they know its route too.
    was_briefed: bool,
    /// The other side sees it, or did a moment ago.
    is_held: bool,
    /// Whoever is asked first: the last who saw it, or else the next in turn.
    watcher: usize,
}

/// What each side has found of the other.
#[derive(Clone, Debug, Default)]
pub struct Detections {
    /// In order of id.
    all: Vec<Exposure>,
    /// Those who have been seen, and are being searched for.
    lost: Vec<usize>,
    are_on: bool,
    tick: u64,
}

impl Detections {
    /// With sensors off, everyone is seen. `is_charted` says, in order of id, whose place is known from the start.
    pub fn new(are_on: bool, is_charted: impl Iterator<Item = bool>) -> Self {
        let all = is_charted
            .map(|is_charted| Exposure { is_charted, was_briefed: is_charted, ..Exposure::default() })
            .collect();
        Self { all, are_on, ..Self::default() }
    }

    pub fn are_on(&self) -> bool {
        self.are_on
    }

    pub fn equip(&mut self, id: AircraftId, senses: Senses) {
        self.all[id.0].senses = senses;
    }

    pub fn senses(&self, id: AircraftId) -> &Senses {
        &self.all[id.0].senses
    }

    /// Whether the other side's eyes or radars have it.
    pub fn is_detected(&self, id: AircraftId) -> bool {
        !self.are_on || self.all[id.0].is_held
    }

    /// Whether the other side does not know where it is.
    pub fn is_hidden(&self, id: AircraftId) -> bool {
        !self.is_detected(id) && !self.all[id.0].is_charted
    }

    /// Where the other side reckons one to be that it has lost.
    pub fn reckoned(&self, id: AircraftId) -> Option<Contact> {
        let (seen, tick) = self.all[id.0].last_seen.as_ref().filter(|_| self.is_hidden(id))?;
        let since_s = (self.tick - tick) as f64 * TICK;
        let mut travel = seen.velocity * since_s.min(RECKONED_S);
        travel.y = 0.0;
        (since_s < REMEMBERED_S).then(|| Contact { position: seen.position + travel, ..**seen })
    }

    pub(super) fn lost(&self) -> impl Iterator<Item = Contact> {
        self.lost.iter().filter_map(|id| self.reckoned(AircraftId(*id)))
    }

    /// Whether the radar of `own` finds `target`, were the ground not in the way.
    pub fn radar_reaches(&self, own: &Contact, target: &Contact, ground: &Ground) -> bool {
        self.senses(own.id).radar_reaches(own, target, self.senses(target.id).echo, ground)
    }

    pub fn radar_sees(&self, own: &Contact, target: &Contact, ground: &Ground) -> bool {
        self.radar_reaches(own, target, ground) && is_in_plain_sight(own, target, ground)
    }

    /// Looks for those whose turn it is. In the first tick, that is everyone.
    pub fn look(&mut self, tick: u64, airspace: &Airspace, ground: &Ground, sky: &Sky) {
        self.tick = tick;
        if !self.are_on {
            return;
        }
        let step = if tick == 0 { 1 } else { TICKS_PER_LOOK };
        for id in ((tick % step) as usize..self.all.len()).step_by(step as usize) {
            match airspace.contact(AircraftId(id)) {
                Some(target) => self.look_for(target, airspace, ground, sky),
                // One that is destroyed in sight is not searched for.
                None if std::mem::take(&mut self.all[id].is_held) => self.all[id].last_seen = None,
                None => {}
            }
            let (is_lost, place) = (self.reckoned(AircraftId(id)).is_some(), self.lost.binary_search(&id));
            match place {
                Ok(place) if !is_lost => _ = self.lost.remove(place),
                Err(place) if is_lost => self.lost.insert(place, id),
                _ => {}
            }
        }
    }

    fn look_for(&mut self, target: &Contact, airspace: &Airspace, ground: &Ground, sky: &Sky) {
        let (contacts, outlook, mut watcher) =
            (airspace.contacts(), sky.outlook(), self.all[target.id.0].watcher);
        let (before, after) = contacts.split_at(contacts.partition_point(|one| one.id.0 < watcher));
        let is_in_reach = |one: &&Contact| {
            one.team != target.team
                && (self.senses(one.id).eyes_reach(one, target, &outlook, sky.is_night)
                    || self.radar_reaches(one, target, ground)
                    // A surface radar gives itself away to any aircraft that it sees.
                    || (target.surface && !one.surface && self.radar_reaches(target, one, ground)))
        };
        let is_seen = after.iter().chain(before).filter(is_in_reach).take(LINES_PER_LOOK).any(|one| {
            watcher = one.id.0;
            is_in_plain_sight(one, target, ground)
        });
        let exposure = &mut self.all[target.id.0];
        exposure.watcher = watcher + usize::from(!is_seen);
        match &mut exposure.last_seen {
            _ if !is_seen => {}
            Some((seen, tick)) => (**seen, *tick) = (*target, self.tick),
            none => *none = Some((Box::new(*target), self.tick)),
        }
        exposure.is_held =
            exposure.last_seen.as_ref().is_some_and(|(_, tick)| (self.tick - tick) as f64 * TICK < HELD_S);
        exposure.is_charted = target.is_on_the_ground()
            && (is_seen || (exposure.is_charted && (exposure.was_briefed || target.velocity.norm() < 0.1)));
    }
}
