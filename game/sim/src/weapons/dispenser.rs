/// Lets flares or bombs go, one at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dispenser {
    pub dropped: u32,
    wait_s: f64,
}

impl Dispenser {
    /// Lets `dt` seconds pass, and says whether one of the `count` carried goes now.
    pub fn release(&mut self, wanted: bool, count: u32, interval_s: f64, dt: f64) -> bool {
        self.wait_s -= dt;
        let goes = wanted && self.wait_s <= 0.0 && self.dropped < count;
        if goes {
            *self = Self { dropped: self.dropped + 1, wait_s: interval_s };
        }
        goes
    }
}
