use crate::stats::MissileRack;

/// The running state of an aircraft's missile hardpoints.
#[derive(Clone, Debug, Default)]
pub struct Rack {
    /// Time until each hardpoint holds a missile again. It is infinite for one that never will.
    pub reloading_s: Vec<f64>,
    pub missiles_fired: u32,
    wait_s: f64,
}

impl Rack {
    /// Missiles still to be launched from `mount`.
    pub fn left(&self, mount: &MissileRack) -> u32 {
        if mount.count == 0 { u32::MAX } else { mount.count.saturating_sub(self.missiles_fired) }
    }

    /// Lets `dt` seconds pass, for a rack that is now as `mount` says.
    pub fn reload(&mut self, mount: &MissileRack, dt: f64) {
        self.reloading_s.resize(mount.hardpoints_m.len(), 0.0);
        let mut left = self.left(mount);
        // Hardpoints that are loaded keep what they have, and the rest share what is over.
        for loaded in [true, false] {
            for wait_s in self.reloading_s.iter_mut().filter(|wait_s| (**wait_s == 0.0) == loaded) {
                *wait_s = if left > 0 { (*wait_s - dt).clamp(0.0, mount.reload_s) } else { f64::INFINITY };
                left = left.saturating_sub(1);
            }
        }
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
