//! An example of a designer's script: it hears events, keeps a counter, sets a flag and turns a node.

use crate::{frame::Event, maths::rotation, scripts::MissionAccess};
use fyrox::{
    core::{
        algebra::Vector3, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Counts the explosions near it, and raises the alarm. While that is on it turns, as a searchlight on it would.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e07c41a9-b58d-4263-9f1e-6a2d8c5b7390")]
#[visit(optional)]
pub struct Watchtower {
    /// It hears explosions within this many metres.
    #[reflect(min_value = 0.0, max_value = 100000.0, display_name = "Earshot (m)")]
    pub earshot_m: f32,
    /// The counter that it adds them to.
    pub counter: String,
    /// The flag that it sets when it hears one.
    pub alarm: String,
    /// The node that turns. With none, it is the watchtower's own.
    pub head: Handle<Node>,
    /// How it turns while that flag is on.
    pub turning: Turning,
}

/// How fast a watchtower turns.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "19f3a6d0-72bc-4e85-8d41-c05e9b7a2f68")]
pub enum Turning {
    /// Once round in 12 s.
    #[default]
    Slow,
    /// Once round in 4 s.
    Fast,
}

impl Default for Watchtower {
    fn default() -> Self {
        Self {
            earshot_m: 3000.0,
            counter: "explosions".into(),
            alarm: "alarm".into(),
            head: Handle::NONE,
            turning: Turning::Slow,
        }
    }
}

impl ScriptTrait for Watchtower {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (mut mission, place) =
            (MissionAccess::of(&mut context.plugins), context.scene.graph[context.handle].global_position());
        let is_heard = |event: &&Event| match event {
            Event::AirBurst { position, .. }
            | Event::GroundBurst { position, .. }
            | Event::Exploded { position, .. } => (position.cast() - place).norm() < self.earshot_m,
            _ => false,
        };
        let heard = mission.events().iter().filter(is_heard).count();
        if heard > 0 {
            mission.add_to_counter(&self.counter, heard as i32);
            mission.set_flag(&self.alarm, true);
        }
        if mission.flag(&self.alarm)
            && let Ok(node) = context.scene.graph.try_get_node_mut(if self.head.is_some() {
                self.head
            } else {
                context.handle
            })
        {
            let rate_dps = if self.turning == Turning::Fast { 90.0f64 } else { 30.0 };
            let turn = rotation(Vector3::y() * rate_dps.to_radians() * f64::from(context.dt)).cast::<f32>();
            let turned = turn * **node.local_transform().rotation();
            node.set_rotation(turned);
        }
        Ok(())
    }
}
