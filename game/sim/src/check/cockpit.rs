//! What is wrong with a designer's cockpit.

use crate::{files::Fault, scene::CockpitPart};
use fyrox::scene::graph::Graph;
use std::path::Path;

/// A part further than this from the eye is out of any pilot's reach.
const FURTHEST_M: f32 = 3.0;

/// Warnings about the cockpit in `graph`, which is from `file`.
pub fn cockpit_warnings(graph: &Graph, file: &Path) -> Vec<Fault> {
    let (mut causes, mut nearest_m) = (Vec::new(), f32::INFINITY);
    for node in graph.linear_iter() {
        match CockpitPart::named(node.name()) {
            Ok(Some(_)) => nearest_m = nearest_m.min(node.global_position().norm()),
            Ok(None) => {}
            Err(cause) => causes.push(cause),
        }
    }
    if nearest_m.is_infinite() {
        causes.push(
            "none of its nodes is named as a part of a cockpit, such as `stick` or `dial_airspeed`".into(),
        );
    } else if nearest_m > FURTHEST_M {
        causes.push(format!(
            "its nearest part is {nearest_m:.0} m from the pilot's eye, which is at its origin"
        ));
    }
    causes.into_iter().map(|cause| Fault::new(file, cause).into_warning()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::algebra::Vector3,
        scene::{base::BaseBuilder, pivot::PivotBuilder},
    };

    fn warnings(names: &[&str], ahead_m: f32) -> String {
        let mut graph = Graph::new();
        for name in names {
            let node = PivotBuilder::new(BaseBuilder::new().with_name(name)).build(&mut graph);
            graph[node].set_position(Vector3::z() * ahead_m);
        }
        graph.update_hierarchical_data();
        cockpit_warnings(&graph, "mine.glb".as_ref()).into_iter().map(|fault| fault.cause).collect()
    }

    #[test]
    fn a_misspelt_part_a_cockpit_with_none_and_one_in_centimetres_are_named() {
        assert_eq!(warnings(&["Stick", "Dial Airspeed.001", "button_next_target", "seat_back"], 0.6), "");
        assert!(warnings(&["stick", "dial_airsped"], 0.6).contains("airspeed"));
        assert!(warnings(&["Cube"], 0.6).contains("none of its nodes"));
        assert!(warnings(&["stick"], 60.0).contains("60 m from the pilot's eye"));
    }
}
