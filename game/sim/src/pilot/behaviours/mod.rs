//! One thing that a pilot does, to a file.

pub mod avoid_aircraft;
pub mod avoid_ground;

pub mod break_from_guns;
pub mod climb_first;
pub mod countermeasures;
pub mod cruise;
pub mod detour;
pub mod dodge;
pub mod duty;
pub mod engagement;
pub mod escort;
pub mod feel_ahead;
pub mod formation;
pub mod ground_track;
pub mod gunnery;
pub mod hovering;
pub mod landing;
pub mod launching;
pub mod loose_formation;
pub mod make_room;
pub mod manage_pursuit;

pub mod obey;
pub mod pull_out;
pub mod pursue;
pub mod radar_defence;
pub mod recover_energy;
pub mod search;
pub mod shortage;
pub mod spring;
pub mod stay_inside;
pub mod steering;

pub mod targeting;
pub mod timed_break;

use super::Situation;
