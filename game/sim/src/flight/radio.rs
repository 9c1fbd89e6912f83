//! What a pilot says by radio.

/// A pilot's reports, which it repeats for as long as they hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RadioCalls {
    /// The number of the order whose passes it has all made.
    pub finished_order: Option<u32>,
    /// The number of the order whose targets it has no weapon for.
    pub lacks_weapon_for: Option<u32>,
    pub to_tower: Option<RunwayCall>,
}

/// What a pilot tells a runway's tower. Distances are from the threshold of the end that it names.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunwayCall {
    /// A place among the ground's runway ends.
    pub end: u16,
    pub need: RunwayNeed,
    /// The stretch that its take-off or landing takes up, and how far that is right of the centre line.
    pub from_m: f32,
    pub to_m: f32,
    pub lane_m: f32,
    /// Time until its wheels would touch.
    pub due_s: f32,
    /// For how long it would have the runway.
    pub busy_s: f32,
}

/// What a pilot wants of a runway.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RunwayNeed {
    /// Nothing. It stands there, and would move if asked.
    #[default]
    Standing,
    Departure,
    /// A place to park.
    Stand,
    /// A place in the stack.
    Holding,
    /// It is at the bottom of the stack, and could begin its approach now.
    Approach,
    /// It is on its approach, or on its landing run.
    Landing,
}
