//! Moves the flight on, shows and sounds it, and notes how it ends.

use super::Game;
use crate::{
    app::{
        campaign_progress::{Honours, Sortie},
        menus::Screen,
        session::Debrief,
    },
    control::Stage,
    input::{Family, HeadPose},
    options::Units,
    view::{camera::Gaze, hud::group_to_destroy},
};
use boresight_sim::pilot::PlayerInput;

/// The share of the volume at which a fight goes on behind a menu.
const BACKDROP_VOLUME: f64 = 0.3;

impl Game {
    /// A win counts from its own tick, even if the player does not wait for the debrief.
    pub(super) fn note_the_end(&mut self) {
        let (Some(session), Some(request)) = (&mut self.session, &self.request) else { return };
        if session.debrief.is_none() && session.frame().verdict.is_some() && !self.menus.has(Screen::Main) {
            let frame = session.frame().clone();
            let difficulty =
                Some(session.difficulty).filter(|own| session.difficulties.contains(own)).unwrap_or_default();
            let sortie = Sortie {
                frame: &frame,
                log: &session.log,
                difficulty,
                has_retried: session.has_retried,
                logged_s: session.logged_s,
            };
            let honours =
                if session.assisted { Honours::default() } else { self.campaign.note(request, &sortie) };
            session.debrief = Some(Debrief { frame, honours, next: self.campaign.after(request) });
        }
    }

    pub(super) fn fly_on(&mut self, dt: f64) {
        let (flying, (quality, _), options) = (self.is_flying(), self.graphics(), self.options.get());
        let bindings = self.bindings();
        let frozen = self.waits_for_headset()
            || [Screen::Pause, Screen::Briefing, Screen::Waiting]
                .into_iter()
                .any(|screen| self.menus.has(screen));
        let worn = self
            .wearer
            .as_ref()
            .map(|wearer| HeadPose { position: wearer.head.position, orientation: wearer.head.orientation });
        let head = worn.or_else(|| self.hardware.head(options, dt));
        let Some(session) = &mut self.session else { return self.hardware.speakers.play(Vec::new(), 0.0) };
        let stage = if self.coop.is_waiting() {
            Stage::Waiting
        } else if flying && !frozen {
            Stage::Flying
        } else {
            Stage::Paused
        };
        let mut console = self.coop.console.as_mut().filter(|_| session.is_flown);
        if session.is_flown && flying {
            self.recordings.open(&session.level, self.watcher.library(), session.frame());
        }
        session.callouts =
            (options.calls && session.is_flown).then(|| session.callouts.take().unwrap_or_default());
        let wanted = group_to_destroy(session.frame()).map_or((0, 0), |ids| (ids.start, ids.end));
        let passed_s = session.advance(
            if frozen { 0.0 } else { dt },
            &mut self.simulator,
            console.as_deref_mut(),
            &mut self.recordings,
            |orientation, up| {
                flying.then(|| PlayerInput {
                    wanted,
                    difficulty: options.difficulty,
                    ..self.devices.tick(orientation, up, &bindings)
                })
            },
        );
        if let Some(console) = console {
            console.pilot_uses_feet = options.units == Units::Aviation;
            console.show(stage, session.frame(), &session.level);
        }
        let gaze = Gaze {
            aim: self.devices.aim().filter(|_| session.replay_controls.is_none()),
            look: self.devices.look(&bindings),
            head,
            aside: 0.0,
            is_worn: worn.is_some(),
            is_on_switches: self.switch_pointer.is_some(),
            shakes: options.shake && passed_s > 0.0,
        };
        let gaze = if flying || frozen {
            gaze
        } else {
            Gaze { head, is_worn: gaze.is_worn, ..Gaze::admiring(session.seconds()) }
        };
        session.show(
            passed_s,
            gaze,
            self.wearer.as_ref().map(|wearer| &wearer.eyes),
            quality,
            &mut self.engine,
        );
        self.wearer
            .iter_mut()
            .for_each(|wearer| wearer.feel(session.own_aircraft().filter(|_| flying && !frozen)));
        let rumbles =
            options.rumble && self.family == Family::Gamepad && flying && !frozen && session.is_flown;
        self.hardware
            .pads
            .iter_mut()
            .for_each(|pads| pads.rumble(if rumbles { session.jolts.shake as f32 } else { 0.0 }));
        let loudness = match (flying, frozen) {
            _ if passed_s == 0.0 && session.replay_controls.is_some() => 0.0,
            (_, true) => 0.0,
            (true, _) => 1.0,
            _ => BACKDROP_VOLUME,
        };
        self.hardware
            .speakers
            .play(session.listen(self.watcher.library(), &self.engine), loudness * options.volume);
    }
}
