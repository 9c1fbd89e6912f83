use boresight_sim::{frame::Frame, weapons::Shot, world::TICK};

/// A frame that takes longer than this slows the game down instead of skipping it ahead.
const LONGEST_FRAME_S: f64 = 0.25;

/// Keeps fixed ticks in step with the clock, and blends the last two for smooth motion.
pub struct Playback {
    previous: Frame,
    latest: Frame,
    owed_s: f64,
}

impl Playback {
    pub fn new(first: Frame) -> Self {
        Self { previous: first.clone(), latest: first, owed_s: 0.0 }
    }

    /// Lets `dt` seconds pass `rate` times over, and returns how many ticks are due.
    pub fn ticks_due(&mut self, dt: f64, rate: f64) -> usize {
        self.owed_s += dt.min(LONGEST_FRAME_S) * rate;
        let ticks = (self.owed_s / TICK).floor();
        self.owed_s -= ticks * TICK;
        ticks as usize
    }

    pub fn push(&mut self, frame: Frame) {
        self.previous = std::mem::replace(&mut self.latest, frame);
    }

    pub fn latest(&self) -> &Frame {
        &self.latest
    }

    /// The game time being shown, which is less than a tick behind the latest frame.
    pub fn seconds(&self) -> f64 {
        (self.latest.tick as f64 - 1.0) * TICK + self.owed_s
    }

    /// The frame at that time.
    pub fn blended(&self) -> Frame {
        let share = self.owed_s / TICK;
        let mut frame = self.latest.clone();
        for (now, before) in frame.aircraft.iter_mut().zip(&self.previous.aircraft) {
            now.state.position = before.state.position.lerp(&now.state.position, share);
            now.state.orientation = before.state.orientation.nlerp(&now.state.orientation, share);
        }
        let rewind = |shot: &mut Shot| shot.position -= shot.velocity * (TICK - self.owed_s);
        frame.shots.iter_mut().for_each(rewind);
        frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::stats::WeaponKind;

    #[test]
    fn every_kind_of_shot_is_shown_where_it_was_between_ticks() {
        let shot = |weapon: &WeaponKind| {
            Shot::new(*weapon, Default::default(), boresight_sim::world::geometry::FORWARD * 240.0)
        };
        let mut playback =
            Playback::new(Frame { shots: WeaponKind::ALL.iter().map(shot).collect(), ..Frame::default() });
        playback.ticks_due(0.5 * TICK, 1.0);
        let places = Vec::from_iter(playback.blended().shots.iter().map(|shot| shot.position.z));
        assert_eq!(places, [-2.0; WeaponKind::ALL.len()]);
    }

    #[test]
    fn ten_seconds_are_six_hundred_ticks_at_any_frame_rate_down_to_five() {
        for rate in [5, 9, 60, 144] {
            let mut playback = Playback::new(Frame::default());
            let ticks: usize = (0..10 * rate).map(|_| playback.ticks_due(1.0 / f64::from(rate), 1.0)).sum();
            assert!((599..=600).contains(&ticks), "{ticks} ticks at {rate} frames a second");
        }
    }
}
