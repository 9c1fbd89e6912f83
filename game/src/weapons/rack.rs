/// The running state of an aircraft's missile hardpoints.
#[derive(Clone, Debug, Default)]
pub struct Rack {
    /// Time until each hardpoint holds a missile again.
    pub reloading_s: Vec<f64>,
    pub missiles_fired: u32,
    wait_s: f64,
}

impl Rack {
    /// Lets `dt` seconds pass, for a rack that now has this many `hardpoints` and this reload time.
    pub fn reload(&mut self, hardpoints: usize, reload_s: f64, dt: f64) {
        self.reloading_s.resize(hardpoints, 0.0);
        self.reloading_s.iter_mut().for_each(|left| *left = (*left - dt).clamp(0.0, reload_s));
        self.wait_s -= dt;
    }

    /// The hardpoint that would launch now.
    pub fn ready(&self) -> Option<usize> {
        self.reloading_s.iter().position(|left| *left == 0.0).filter(|_| self.wait_s <= 0.0)
    }

    /// Empties the hardpoint that is ready, and returns it.
    pub fn launch(&mut self, reload_s: f64, interval_s: f64) -> Option<usize> {
        let hardpoint = self.ready()?;
        self.reloading_s[hardpoint] = reload_s;
        self.wait_s = interval_s;
        self.missiles_fired += 1;
        Some(hardpoint)
    }
}
