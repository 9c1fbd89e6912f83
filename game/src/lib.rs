//! Boresight, an air-combat game for people who make missions.
//!
//! The modules are layers. Each imports only from those listed before it: `stats`, `world`,
//! `flight`, `weapons`, `pilot`, `scripts`, `headless`, `balance`, `recording`, `bundle`, `control`,
//! `input`, `options`, `view`, `cli`.

mod app;
mod balance;
mod bundle;
mod check;
mod cli;
mod control;
mod files;
mod flight;
mod frame;
#[cfg(test)]
mod fuzzing;
mod input;
mod options;
mod pilot;
mod recording;
mod run;
mod scene;
mod scripts;
mod simulate;
mod stats;
mod story;
#[cfg(test)]
mod testing;
mod view;
mod weapons;
mod world;

pub use cli::{run, run_carrying};

/// What a tool needs to make and show missions. The editor is built on it.
pub mod authoring {
    pub use crate::{
        balance::{Balancer, Comparison, Run, Tally, Trial, Variant},
        bundle::export_mission,
        check::{Problem, ground_of, inspect},
        cli::log_crashes,
        files::{DataFolder, Fault, Faults, Severity, keep_backup, write_atomically},
        flight::{Envelope, Performance, Phase},
        frame::{Happening, Outcome, TimelineEntry},
        pilot::{Engage, Probe, Thought},
        scene::{SceneFile, first_waves, seats_in, unloaded_parts},
        scripts::{Bomb, Bullet, Missile, Mission, Plane, Unit, nodes_with, register_scripts},
        simulate::{Mark, Trace, Tracer, Track},
        stats::{AircraftStats, Curve, Draft, Field, Library, STAT_FOLDERS, Value, Watcher},
        story::{
            Aim, AircraftName, Choices, Compare, Condition, Ending, Formation, GroupLink, Guided, Health,
            LinkKind, Objective, ObjectiveLink, Order, Override, PilotName, Repeat, Route, RouteLink, Runway,
            RunwayLink, Seat, Sentence, Spawn, Step, Story, SurfaceGroup, System, Task, Trigger, UnitName,
            Waves, Waypoint, WaypointLink, WeaponName, Who, Zone, ZoneLink, links_of,
        },
        view::{
            Daylight, add_model,
            canvas::{Canvas, Picture, Point, widen_font},
            hud::draw_thought,
            landscape,
            palette::team_color,
        },
        weapons::Reach,
        world::{
            Area, Ground, RoutePath, Shape, Stop, Strip, Team, Weather, Wind,
            geometry::{Vec3, facing, heading_deg, on_heading},
            relief,
        },
    };
}

#[cfg(test)]
mod tests;
