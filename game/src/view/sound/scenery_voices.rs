//! Turns a scene's sound nodes into voices.

use super::voices::{ListeningPoint, Voice};
use crate::view::{camera::CameraPose, scenery::StartTimes};
use boresight_sim::{
    frame::{AircraftFrame, Frame},
    world::geometry::Vec3,
};
use fyrox::scene::{
    graph::Graph,
    node::Node,
    sound::{Sound, Status},
};

/// A sound within this many radii of an aircraft's centre is on it.
const ABOARD_RADII: f64 = 3.0;

/// Each sound node in `graph` that sounds at game time `seconds`, from a camera that follows `own`.
pub fn scenery_voices(
    graph: &Graph,
    frame: &Frame,
    seconds: f64,
    own: &AircraftFrame,
    pose: CameraPose,
) -> Vec<Voice> {
    let (listener, starts) = (ListeningPoint::following(own, pose), StartTimes::of(&frame.scenery));
    let voice = |node: &Node| {
        let sound = node.cast::<Sound>().filter(|sound| sound.status() == Status::Playing)?;
        let (buffer, since_s) = (sound.buffer()?, starts.shown_since_s(node, graph)?);
        let (length_s, pitch) =
            (buffer.state().data_ref()?.duration().as_secs_f64(), sound.pitch().abs().clamp(0.01, 100.0));
        let position: Vec3 = node.global_position().cast();
        let is_aboard = |other: &&AircraftFrame| {
            !other.gone && (other.state.position - position).norm() < ABOARD_RADII * other.looks.radius_m
        };
        let velocity =
            frame.aircraft.iter().find(is_aboard).map_or(Vec3::zeros(), |carrier| carrier.state.velocity);

        // OpenAL's inverse distance law, which the engine follows too.
        let radius_m = f64::from(sound.radius()).max(0.01);
        let beyond_m =
            ((position - pose.view.position).norm().min(sound.max_distance().into()) - radius_m).max(0.0);
        let share = radius_m / (radius_m + f64::from(sound.rolloff_factor()).max(0.0) * beyond_m);
        let flat = Voice::new(
            &format!("node {} {since_s}", node.handle()),
            Some(own.id),
            sound.gain().into(),
            pitch,
        );
        let placed =
            listener.hear(Voice { gain: flat.gain * share, ..flat.clone() }, 1e9, position, velocity);
        let mix = |flat: f64, placed: f64| flat + (placed - flat) * f64::from(sound.spatial_blend());
        let voice = Voice {
            gain: mix(flat.gain, placed.gain),
            pitch: mix(pitch, placed.pitch),
            pan: mix((-sound.panning()).into(), placed.pan),
            recording: Some((buffer, sound.is_looping())),
            ..flat
        };
        let is_over = !sound.is_looping() && (seconds - since_s) * pitch > length_s;
        (!is_over && (voice.gain + voice.pitch + voice.pan).is_finite()).then_some(voice)
    };
    graph.linear_iter().filter_map(voice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{frozen, opening_frame};
    use boresight_sim::{scene::read_sound, world::geometry::RIGHT};
    use fyrox::scene::{base::BaseBuilder, sound::SoundBuilder};

    #[test]
    fn a_sound_node_comes_from_where_it_is_while_it_is_shown_and_one_that_does_not_loop_ends() {
        let (mut graph, frame) = (Graph::new(), opening_frame(1));
        let buffer = read_sound(&frozen().path().join("sounds/explosion.wav")).unwrap();
        let node = SoundBuilder::new(BaseBuilder::new())
            .with_buffer(Some(buffer))
            .with_status(Status::Playing)
            .with_radius(100.0)
            .build(&mut graph);
        graph[node].set_position((RIGHT * 400.0).cast());
        graph.update_hierarchical_data();
        let heard = |graph: &Graph, seconds| {
            scenery_voices(graph, &frame, seconds, &frame.aircraft[0], CameraPose::default())
        };

        let voice = heard(&graph, 0.1).remove(0);
        assert!((voice.gain - 0.25).abs() < 1e-6 && voice.pan > 0.5, "{} from {}", voice.gain, voice.pan);
        assert_eq!(heard(&graph, 60.0).len(), 0);
        graph[node].set_looping(true);
        assert_eq!(heard(&graph, 60.0).len(), 1);
        graph[node].set_visibility(false);
        assert_eq!(heard(&graph, 60.0).len(), 0);
    }
}
