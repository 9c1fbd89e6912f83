//! A node that draws all those under it in the game's light, and changes none of them.

use super::{
    StartTimes,
    drawing::{DrawingStore, NodeDrawing, SIDE_TAG},
    particles::{EmitterPath, LAYOUT, corners_of, particles_of},
};
use crate::view::shading::{daylight::Daylight, lamps::Lamps};
use boresight_sim::{check::unused_kind, scripts::Plane, world::Team};
use fyrox::{
    core::{
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    renderer::{
        bundle::{RenderContext, RenderDataBundleStorageTrait},
        is_shadow_pass,
    },
    scene::{
        base::{Base, BaseBuilder},
        mesh::RenderPath,
        node::{Node, NodeTrait, RdcControlFlow},
        particle_system::ParticleSystem,
    },
};
use std::{
    cell::RefCell,
    ops::{Deref, DerefMut},
};

/// The furthest that the game's camera sees. A level of detail's range is a share of this.
pub const FARTHEST_M: f32 = 500_000.0;
/// A part of an aircraft or a unit that looks smaller than this, in radians, is not worth a draw call.
const SMALLEST_ANGLE: f32 = 0.0012;

/// It must never be saved.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7d2e90b4-1c6f-4a38-b5e7-f83a04c9d261")]
#[reflect(derived_type = "Node")]
pub struct SceneRenderer {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    state: RefCell<RendererState>,
}

#[derive(Clone, Debug)]
struct RendererState {
    light: Daylight,
    has_normal_maps: bool,
    seconds: f64,
    starts: StartTimes,
    /// The model that the camera is in.
    cockpit: Handle<Node>,
    store: DrawingStore,
    paths: FxHashMap<Handle<Node>, EmitterPath>,
}

impl SceneRenderer {
    /// One with nothing under it yet.
    pub fn node(light: Daylight) -> Node {
        let state = RendererState {
            light,
            has_normal_maps: true,
            seconds: 0.0,
            starts: StartTimes::default(),
            cockpit: Handle::NONE,
            store: DrawingStore::default(),
            paths: FxHashMap::default(),
        };
        Node::new(Self {
            base: BaseBuilder::new().with_name("Scene renderer").build_base(),
            state: state.into(),
        })
    }

    /// Sets the light, and whether materials' normal maps are drawn.
    pub fn set_shading(&mut self, light: Daylight, has_normal_maps: bool) {
        let state = self.state.get_mut();
        if (state.light, state.has_normal_maps) != (light, has_normal_maps) {
            (state.light, state.has_normal_maps) = (light, has_normal_maps);
            state.store.forget_materials();
        }
    }

    /// Sets the game time that particles are drawn at.
    pub fn set_time(&mut self, seconds: f64, starts: StartTimes) {
        (self.state.get_mut().seconds, self.state.get_mut().starts) = (seconds, starts);
    }

    /// Sets the model that the camera is in, if any.
    pub fn set_cockpit(&mut self, model: Handle<Node>) {
        self.state.get_mut().cockpit = model;
    }

    /// Has it read every material again, for a scene that is being edited.
    pub fn forget_materials(&mut self) {
        self.state.get_mut().store.forget_materials();
    }
}

fn side_of(node: &Node) -> Option<Team> {
    node.tag()
        .strip_prefix(SIDE_TAG)
        .and_then(|side| side.parse().ok())
        .or_else(|| Some(node.try_get_script::<Plane>()?.team))
}

/// The nodes whose level of detail is not the one for their distance.
fn out_of_range(context: &RenderContext) -> FxHashSet<Handle<Node>> {
    let levels =
        context.graph.linear_iter().filter_map(|node| node.lod_group()).flat_map(|group| &group.levels);
    let objects = levels.flat_map(|level| level.objects.iter().map(move |object| (level, *object)));
    let share =
        |node: &Node| (node.global_position() - context.observer_position.translation).norm() / FARTHEST_M;
    let hidden = objects.filter(|(level, object)| {
        context
            .graph
            .try_get_node(*object)
            .is_ok_and(|node| !(level.begin()..=level.end()).contains(&share(node)))
    });
    hidden.map(|(_, object)| object).collect()
}

impl RendererState {
    fn draw(
        &mut self,
        node: &Node,
        (side, is_round_the_eye): (Option<Team>, bool),
        lamps: &Lamps,
        context: &mut RenderContext,
    ) -> RdcControlFlow {
        let (eye, bounds) = (context.observer_position.translation, node.world_bounding_box());
        let middle = if node.is_mesh() { bounds.center() } else { node.global_position() };
        if side.is_some()
            && node.is_mesh()
            && (bounds.max - bounds.min).norm() < SMALLEST_ANGLE * (middle - eye).norm()
        {
            return RdcControlFlow::Continue;
        }
        let order = context.calculate_sorting_index(middle);
        let mut drawing = NodeDrawing {
            node,
            side,
            is_round_the_eye,
            bounds,
            distance_m: (middle - eye).norm(),
            light: &self.light,
            lamps,
            has_normal_maps: self.has_normal_maps,
            store: &mut self.store,
            engine: context.storage,
        };
        let Some(system) = node.cast::<ParticleSystem>() else {
            return node.collect_render_data(&mut RenderContext {
                storage: &mut drawing,
                dynamic_surface_cache: context.dynamic_surface_cache,
                ..*context
            });
        };
        let since_s = self.starts.shown_since_s(node, context.graph).unwrap_or(self.seconds);
        let particles =
            particles_of(system, since_s, self.seconds, eye, self.paths.entry(node.handle()).or_default());
        if !particles.is_empty() {
            drawing.bounds = AxisAlignedBoundingBox::from_points(&Vec::from_iter(
                particles.iter().map(|particle| particle.position),
            ));
            drawing.push_triangles(
                context.dynamic_surface_cache,
                &LAYOUT,
                system.texture_ref(),
                RenderPath::Forward,
                order,
                node.handle(),
                &mut |mut vertices, mut triangles| {
                    particles
                        .iter()
                        .flat_map(corners_of)
                        .for_each(|corner| _ = vertices.push_vertex_raw(&corner));
                    let quads = (0..4 * particles.len() as u32).step_by(4);
                    triangles.push_triangles_iter_with_offset(
                        0,
                        quads.flat_map(|first| {
                            [[0, 1, 2], [0, 2, 3]]
                                .map(|corners| TriangleDefinition(corners.map(|corner| first + corner)))
                        }),
                    );
                },
            );
        }
        RdcControlFlow::Continue
    }
}

impl NodeTrait for SceneRenderer {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if is_shadow_pass(context.render_pass_name) {
            return RdcControlFlow::Break;
        }
        let (state, graph) = (&mut *self.state.borrow_mut(), context.graph);
        let (lamps, hidden) = (Lamps::in_view(context), out_of_range(context));
        state.store.begin_frame();
        state.paths.retain(|node, _| graph.is_valid_handle(*node));
        let mut open = Vec::from_iter(self.children().iter().map(|child| (*child, (None, false))));
        while let Some((handle, (side, is_round_the_eye))) = open.pop() {
            let node = &graph[handle];
            if !(node.visibility() && node.is_enabled()) || hidden.contains(&handle) {
                continue;
            }
            let vehicle = (side_of(node).or(side), is_round_the_eye || handle == state.cockpit);
            let flow = if node.is_mesh() || node.is_sprite() || node.is_particle_system() {
                state.draw(node, vehicle, &lamps, context)
            } else if node.is_pivot() || node.is_terrain() || unused_kind(node).is_some() {
                // The landscape draws a terrain.
                RdcControlFlow::Continue
            } else {
                node.collect_render_data(context)
            };
            if matches!(flow, RdcControlFlow::Continue) {
                open.extend(node.children().iter().map(|child| (*child, vehicle)));
            }
        }
        RdcControlFlow::Break
    }
}

impl Deref for SceneRenderer {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for SceneRenderer {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}
