use boresight::{
    authoring::Daylight,
    for_the_editor::{SceneRenderer, StartTimes},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

use std::time::Instant;

/// Has the game draw a scene's content. Its node lies above that, so it is never saved, listed or picked.
pub struct ContentView {
    pub renderer: Handle<Node>,
    opened_at: Instant,
}

impl Default for ContentView {
    fn default() -> Self {
        Self { renderer: Handle::NONE, opened_at: Instant::now() }
    }
}

impl ContentView {
    pub fn refresh(&mut self, graph: &mut Graph, content: Handle<Node>, light: Daylight) {
        if self.renderer.is_none() {
            self.renderer = graph.add_node(SceneRenderer::node(light));
        }
        // The designer can make another node the content's root.
        if graph[content].parent() != self.renderer {
            graph.link_nodes(content, self.renderer);
        }
        if let Some(renderer) = graph[self.renderer].cast_mut::<SceneRenderer>() {
            renderer.set_shading(light, true);
            renderer.set_time(self.opened_at.elapsed().as_secs_f64(), StartTimes::default());
            renderer.forget_materials();
        }
    }
}
