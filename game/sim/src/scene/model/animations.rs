//! Turns the animations of a glTF file's nodes into the engine's.

use super::source::{ModelSource, called};
use fyrox::{
    core::{
        algebra::Vector4,
        math::curve::{Curve, CurveKey, CurveKeyKind},
        pool::Handle,
    },
    fxhash::FxHashSet,
    generic_animation::track::TrackBinding,
    scene::{animation::prelude::*, node::Node},
};
use gltf::animation::{Channel, Interpolation, util::ReadOutputs};

/// The engine mixes quaternions along a straight line, which is even only over a small turn.
const LARGEST_TURN: f32 = 0.3;

type TimedValue = (f32, Vector4<f32>);

/// The same turns, each the short way round, with more keys in the wide ones.
fn in_small_turns(keys: Vec<TimedValue>) -> Vec<TimedValue> {
    let mut even = Vec::from_iter(keys.first().copied());
    for (time, turn) in keys.into_iter().skip(1) {
        let (start, from) = even[even.len() - 1];
        let to = turn * from.dot(&turn).signum();
        let half_angle = libm::acosf(from.normalize().dot(&to.normalize()).min(1.0));
        let steps = (2.0 * half_angle / LARGEST_TURN).ceil() as u8;
        even.extend((1..steps).map(|step| f32::from(step) / f32::from(steps)).map(|share| {
            let between = from * libm::sinf((1.0 - share) * half_angle) + to * libm::sinf(share * half_angle);
            (start + (time - start) * share, between.normalize())
        }));
        even.push((time, to));
    }
    even
}

/// With the time of its last key. `None` for the weights of morph targets.
fn track_of(channel: &Channel, source: &ModelSource) -> Option<(Track, f32)> {
    let (reader, interpolation) =
        (channel.reader(|buffer| source.buffer(buffer)), channel.sampler().interpolation());
    let widened = |[x, y, z]: [f32; 3]| [x, y, z, 0.0];
    let (binding, kind, values): (_, _, Vec<_>) = match reader.read_outputs()? {
        ReadOutputs::Translations(values) => {
            (ValueBinding::Position, TrackValueKind::Vector3, values.map(widened).collect())
        }
        ReadOutputs::Scales(values) => {
            (ValueBinding::Scale, TrackValueKind::Vector3, values.map(widened).collect())
        }
        ReadOutputs::Rotations(values) => {
            (ValueBinding::Rotation, TrackValueKind::UnitQuaternion, values.into_f32().collect())
        }
        ReadOutputs::MorphTargetWeights(_) => return None,
    };
    // A spline has a slope on each side of every value. Its keys are joined by straight lines here.
    let stride = if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
    let values = values.into_iter().skip(stride / 2).step_by(stride).map(Vector4::from);
    let mut keys = Vec::from_iter(
        reader.read_inputs()?.zip(values).filter(|(time, value)| (time + value.sum()).is_finite()),
    );
    let is_stepped = interpolation == Interpolation::Step;
    if binding == ValueBinding::Rotation && !is_stepped {
        keys = in_small_turns(keys);
    }
    let (mut curves, joint) = (
        TrackDataContainer::new(kind),
        if is_stepped { CurveKeyKind::Constant } else { CurveKeyKind::Linear },
    );
    for (axis, curve) in curves.curves_mut().iter_mut().enumerate() {
        *curve = Curve::from(Vec::from_iter(
            keys.iter().map(|(time, value)| CurveKey::new(*time, value[axis], joint.clone())),
        ));
    }
    Some((Track::new(curves, binding), keys.last()?.0))
}

/// Each plays in a loop, unless an earlier one that plays moves one of its nodes.
pub(super) fn animations_of(source: &ModelSource, nodes: &[Handle<Node>]) -> AnimationContainer {
    let joints = source.document.skins().flat_map(|skin| skin.joints());
    let joints = FxHashSet::from_iter(joints.map(|joint| joint.index()));
    let (mut all, mut moved) = (AnimationContainer::new(), FxHashSet::default());
    for from in source.document.animations() {
        let (mut animation, mut end_s) = (Animation::default(), 0.0f32);
        let targets = Vec::from_iter(from.channels().map(|channel| channel.target().node().index()));
        for (channel, target) in from.channels().zip(&targets) {
            let track = track_of(&channel, source);
            if track.is_none() || joints.contains(target) {
                let name = called(from.name(), from.index());
                source.warn(format!("its animation {name} bends a mesh, which the game draws at rest"));
            }
            if let Some((track, last_s)) = track.filter(|_| !joints.contains(target)) {
                animation.add_track_with_binding(TrackBinding::new(nodes[*target]), track);
                end_s = end_s.max(last_s);
            }
        }
        let plays = targets.iter().all(|target| !moved.contains(target));
        moved.extend(targets.into_iter().filter(|_| plays));
        animation.set_name(from.name().map_or(format!("Animation {}", from.index()), String::from));
        animation.set_time_slice(0.0..end_s);
        animation.set_enabled(plays);
        all.add(animation);
    }
    all
}
