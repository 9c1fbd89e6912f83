//! The player's stabiliser, auto-throttle and autopilot, and Otto, who works all three.

use super::{
    Action, Corridor, FieldPerformance, PlayerInput, Situation,
    airfield::{Airfield, players_call},
    behaviours::{
        ground_track::{GroundTrack, SERVOS, glide_for, power_to_hold},
        steering::{Manoeuvre, Steering},
    },
};
use crate::{
    flight::{Controls, RadioCalls},
    maths::Portable,
    stats::OttoStats,
    world::{
        GRAVITY_MPS2, Strip, TICK,
        geometry::{heading_deg, on_heading},
    },
};
use serde::Serialize;

/// The stick takes control back past this share of its travel.
const BREAKOUT: f64 = 0.15;
const WARNING_S: f64 = 3.0;
/// One press asks for this many degrees of heading, metres of height, degrees of slope and metres a second.
const STEPS: [f64; 4] = [5.0, 100.0, 1.0, 5.0];
/// Otto never lets it get slower than this multiple of the stall speed.
const SLOWEST_STALLS: f64 = 1.3;

/// What is switched on, and what it holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Modes {
    pub stabiliser: bool,
    pub auto_throttle: bool,
    pub autopilot: bool,
    pub otto: bool,
    /// Otto is flying what the player asked for, and not the landing.
    pub asked: bool,
    pub heading_deg: f64,
    /// A glider holds a slope, and any other a height.
    pub altitude_m: f64,
    pub slope_deg: f64,
    /// Indicated.
    pub speed_mps: f64,
    /// Time left of the warning that it has let go.
    pub warning_s: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Autoflight {
    pub modes: Modes,
    steering: Steering,
    airfield: Airfield,
    lever: f64,
    /// The runway that the player is told to land on, and the way to it if the usual one is not clear.
    chart: Option<(Strip, Option<Corridor>)>,
}

impl Autoflight {
    /// The way in that Otto has chosen, or that the player should take.
    pub fn corridor(&self) -> Option<Corridor> {
        self.airfield.corridor().filter(|_| self.modes.otto).or(self.chart.and_then(|(_, corridor)| corridor))
    }

    fn read_chart(&mut self, situation: &Situation) {
        let ordered = situation
            .ordered_runway()
            .filter(|_| situation.airframe.stats.gear.is_some() && !situation.airframe.stats.is_glider());
        if ordered != self.chart.map(|(strip, _)| strip) {
            let way_to = |strip| {
                FieldPerformance::new(&situation.airframe, strip, situation.sky)
                    .approach((situation.ground, situation.boundary))
                    .0
            };
            self.chart =
                ordered.map(|strip| (strip, Some(way_to(strip)).filter(|corridor| !corridor.is_plain())));
        }
    }

    /// `manual` with whatever is switched on laid over it. When it has `failed`, nothing can be.
    pub fn fly(
        &mut self,
        manual: Controls,
        input: &PlayerInput,
        failed: bool,
        situation: &Situation,
    ) -> Controls {
        let manual =
            Controls { radio: RadioCalls { to_tower: players_call(situation), ..manual.radio }, ..manual };
        let was_landing = self.modes.otto && !self.modes.asked;
        self.switch(input, failed, situation);
        self.read_chart(situation);
        let (modes, state, airframe) = (self.modes, situation.state, &situation.airframe);
        let runway = situation.charted_runway().filter(|_| !modes.asked);
        if modes.otto
            && let Some(flown) = self.airfield.decide(runway, false, &OttoStats::USUAL, situation)
        {
            return flown;
        }
        if state.systems.wheels_touching() > 0
            || !(modes.otto || modes.autopilot || modes.stabiliser || modes.auto_throttle)
        {
            return manual;
        }
        let slowest_mps = SLOWEST_STALLS * airframe.stall_speed_mps();
        let speed_mps =
            (modes.speed_mps / airframe.indicated_mps(1.0)).max(if modes.otto { slowest_mps } else { 0.0 });
        let mut climb_mps = match airframe.stats.is_glider() {
            true => modes.slope_deg.to_radians().sine() * state.velocity.norm(),
            false => ((modes.altitude_m - state.position.y) / 5.0)
                .clamp(-0.12 * state.speed_mps(), 0.12 * state.speed_mps()),
        };
        // Left to themselves, one would hold the height while the other lost the speed. Otto gives up the height.
        if modes.otto && state.speed_mps() < 1.15 * slowest_mps {
            climb_mps = climb_mps.min(
                glide_for(1.1 * slowest_mps, situation)
                    + state.speed_mps() * airframe.thrust_at(state.speed_mps())
                        / (GRAVITY_MPS2 * airframe.stats.mass_kg),
            );
        }
        let steers = modes.otto || modes.autopilot;
        let course =
            if steers { on_heading(modes.heading_deg) } else { on_heading(heading_deg(state.velocity)) };
        let held = GroundTrack::straight(course, if steers { climb_mps } else { state.velocity.y })
            .fly("", 30.0, situation);
        let auto = self.steering.fly(
            &SERVOS,
            situation,
            Manoeuvre { power: power_to_hold(speed_mps, situation), ..held },
        );
        let stick = match (steers, modes.stabiliser) {
            (true, _) => auto,
            (false, true) => Controls { roll: auto.roll, ..manual },
            (false, false) => manual,
        };
        let power = if modes.otto || modes.auto_throttle { auto } else { manual };
        Controls {
            pitch: stick.pitch,
            roll: stick.roll,
            yaw: stick.yaw,
            throttle: power.throttle,
            airbrake: power.airbrake,
            // Called off a landing, Otto takes in the flaps that he put out, if the wing can do without.
            flap_notch: if was_landing
                && state.speed_mps() > SLOWEST_STALLS * airframe.in_air(airframe.air).stall_speed_mps()
            {
                Some(0)
            } else {
                manual.flap_notch
            },
            ..manual
        }
    }

    fn switch(&mut self, input: &PlayerInput, failed: bool, situation: &Situation) {
        let (modes, state, taps) = (&mut self.modes, situation.state, input.taps);
        let follows_asks = modes.otto && modes.asked;
        if !modes.autopilot && !follows_asks {
            (modes.heading_deg, modes.altitude_m) =
                (heading_deg(state.velocity).round(), state.position.y.round());
            modes.slope_deg =
                state.velocity.y.arctangent_over(state.velocity.xz().norm()).to_degrees().round();
        }
        if !modes.auto_throttle && !follows_asks {
            modes.speed_mps = situation.airframe.indicated_mps(state.speed_mps()).round();
        }
        let asks = [
            taps.toward(Action::AskRight, Action::AskLeft),
            taps.toward(Action::AskHigher, Action::AskLower),
            taps.toward(Action::AskFaster, Action::AskSlower),
        ];
        modes.heading_deg = (modes.heading_deg + STEPS[0] * asks[0]).rem_euclid(360.0);
        (modes.altitude_m, modes.slope_deg) = (
            modes.altitude_m + STEPS[1] * asks[1],
            (modes.slope_deg + STEPS[2] * asks[1]).clamp(-40.0, 10.0),
        );
        modes.speed_mps = (modes.speed_mps + STEPS[3] * asks[2]).max(0.0);
        modes.asked |= modes.otto && (asks != [0.0; 3] || situation.charted_runway().is_none());
        if taps.has(Action::Otto) {
            // From flying what was asked, the key sends him back to the landing.
            let otto = !modes.otto || (modes.asked && situation.charted_runway().is_some());
            (*modes, self.airfield) = (
                Modes {
                    otto,
                    stabiliser: false,
                    auto_throttle: false,
                    autopilot: false,
                    asked: false,
                    ..*modes
                },
                Airfield::taking_over(state),
            );
        }
        if let Some(offer) =
            situation.uplink.and_then(|uplink| uplink.offer).filter(|_| taps.has(Action::Accept))
        {
            *modes = Modes {
                otto: true,
                asked: true,
                heading_deg: offer.heading_deg.unwrap_or(modes.heading_deg),
                altitude_m: offer.altitude_m.unwrap_or(modes.altitude_m),
                slope_deg: offer.slope_deg.unwrap_or(modes.slope_deg),
                speed_mps: offer.speed_mps.unwrap_or(modes.speed_mps),
                ..Modes::default()
            };
            self.airfield = Airfield::taking_over(state);
        }
        for (action, mode) in [
            (Action::Stabiliser, &mut modes.stabiliser),
            (Action::AutoThrottle, &mut modes.auto_throttle),
            (Action::HoldCourse, &mut modes.autopilot),
        ] {
            *mode ^= taps.has(action);
            modes.otto &= !taps.has(action);
        }
        let (stick, before) = (input.controls, *modes);
        let rolls = failed || input.aim.is_some() || stick.roll.abs() > BREAKOUT;
        let steers = rolls || stick.pitch.abs() > BREAKOUT || stick.yaw.abs() > BREAKOUT;
        let moves_lever = std::mem::replace(&mut self.lever, stick.throttle) != stick.throttle
            && !taps.has(Action::AutoThrottle);
        (modes.stabiliser, modes.auto_throttle) = (
            modes.stabiliser && !rolls,
            modes.auto_throttle && !failed && !moves_lever && stick.airbrake == 0.0,
        );
        (modes.autopilot, modes.otto) = (modes.autopilot && !steers, modes.otto && !steers);
        modes.warning_s = if *modes == before { (modes.warning_s - TICK).max(0.0) } else { WARNING_S };
    }
}
