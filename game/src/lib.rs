//! Boresight, an air-combat game for people who make missions.
//!
//! This package has the window, devices, recordings and the command line, over `boresight-sim`. Each folder
//! imports only from those before it in this order: `recording`, `bundle`, `control`, `input`, `options`,
//! `view`, `app`, `cli`.

mod app;
mod bundle;
mod cli;
mod control;
#[cfg(test)]
mod fuzzing;
mod input;
mod options;
mod recording;
#[cfg(test)]
mod testing;
mod view;

pub use cli::{run, run_carrying};

/// What the editor needs of this package beyond [`authoring`]. It is no stable interface.
#[doc(hidden)]
pub mod for_the_editor {
    pub use crate::{
        app::{BriefingPreview, ICON},
        bundle::{Bundle, unpack_beside},
        cli::{attach_console, parse_or_exit, report_failure},
        view::{
            PaintedLayers, add_vehicle,
            canvas::text_width,
            painted_landscape,
            scenery::{SceneRenderer, StartTimes},
            set_climate, show_to_designer,
        },
    };
}

/// What a tool needs to make and show missions. The editor is built on it.
pub mod authoring {
    pub use crate::{
        bundle::export_mission,
        cli::log_crashes,
        view::{
            Daylight, add_model,
            canvas::{Canvas, Picture, Point, widen_font},
            hud::draw_thought,
            landscape,
            palette::team_color,
        },
    };
    pub use boresight_sim::{
        balance::{Balancer, Comparison, Run, Tally, Trial, Variant},
        check::{Problem, ground_of, inspect},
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
        weapons::Reach,
        world::{
            Area, Ground, RoutePath, Shape, Stop, Strip, Team, Weather, Wind,
            geometry::{Vec3, facing, heading_deg, on_heading},
            relief,
        },
    };
}
