//! The devices that do not come through the window.

use crate::{
    input::{HeadPose, HeadTracker, Pads},
    options::Options,
    view::Speakers,
};
use boresight_sim::files::DataFolder;
use fyrox_sound::engine::SoundEngine;

pub struct Hardware {
    pub(super) speakers: Speakers,
    pub(super) pads: Option<Pads>,
    /// The port asked for, and the tracker or why there is none.
    tracker: Option<(u16, Result<HeadTracker, String>)>,
}

impl Hardware {
    /// Opens what this computer has. The game runs without any of it.
    pub fn open(data: &DataFolder, options: &Options) -> Self {
        let sound = SoundEngine::new().unwrap_or_else(|_| {
            eprintln!("warning: there is no sound device, so the game is silent");
            SoundEngine::without_device()
        });
        let pads = Pads::open(&options.joysticks)
            .inspect_err(|cause| eprintln!("warning: gamepads and joysticks cannot be read: {cause}"));
        Self { speakers: Speakers::new(sound, data), pads: pads.ok(), tracker: None }
    }

    pub fn none(data: &DataFolder) -> Self {
        Self { speakers: Speakers::new(SoundEngine::without_device(), data), pads: None, tracker: None }
    }

    /// The player's head after `dt` seconds more, if the options ask for it and a tracker is sending.
    pub(super) fn head(&mut self, options: &Options, dt: f64) -> Option<HeadPose> {
        let port = options.head_tracking.then_some(options.head_tracking_port);
        // A port that was in use is tried again.
        if self
            .tracker
            .as_ref()
            .filter(|(_, tracker)| tracker.is_ok() || port.is_none())
            .map(|(port, _)| *port)
            != port
        {
            let listen = |port| {
                HeadTracker::listen(port)
                    .map_err(|error| format!("head tracking cannot listen on UDP port {port}: {error}"))
            };
            self.tracker = port.map(|port| (port, listen(port)));
        }
        self.tracker.as_mut()?.1.as_mut().ok()?.poll(dt)
    }

    pub(super) fn troubles(&self) -> impl Iterator<Item = String> {
        let tracker = self.tracker.iter().filter_map(|(_, tracker)| tracker.as_ref().err().cloned());
        tracker.chain(self.speakers.faults.iter().map(ToString::to_string))
    }
}
