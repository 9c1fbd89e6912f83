use super::StartTimes;
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::{AnimationPlayer, AnimationPoseExt},
        graph::Graph,
    },
};

/// Poses every enabled animation as it is at game time `seconds`. That of a hidden player stands at its start.
pub fn play_animations(graph: &mut Graph, starts: &StartTimes, seconds: f64) {
    let players = graph.pair_iter().filter(|(_, node)| {
        node.cast::<AnimationPlayer>().is_some_and(|player| player.is_auto_apply())
            && node.is_globally_enabled()
    });
    let played = |node| starts.shown_since_s(node, graph).map_or(0.0, |since_s| (seconds - since_s).max(0.0));
    for (player, played_s) in Vec::from_iter(players.map(|(handle, node)| (handle, played(node)))) {
        let Some(player) = graph[player].cast_mut::<AnimationPlayer>() else { continue };
        let animations = player
            .animations_mut()
            .get_value_mut_silent()
            .iter_mut()
            .filter(|animation| animation.is_enabled());
        let poses = Vec::from_iter(animations.map(|animation| {
            let (slice, speed) = (animation.time_slice(), animation.speed());
            animation.set_time_position(
                if speed < 0.0 { slice.end } else { slice.start } + played_s as f32 * speed,
            );
            animation.tick(0.0);
            animation.pose().clone()
        }));
        poses.iter().for_each(|pose| pose.apply(graph));
    }
}
