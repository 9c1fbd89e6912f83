//! Puts the world on the screen at the render scale, with the HUD over it at full resolution.

use super::{
    canvas::{Canvas, Picture, Point, plain_material},
    foreground::{Foreground, ForegroundPass},
};
use crate::options::Quality;
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    engine::Engine,
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer},
    graphics_gl::server::GlGraphicsServer,
    renderer::{QualitySettings, Renderer},
    resource::texture::{
        TextureMagnificationFilter, TextureMinificationFilter, TextureResource, TextureResourceExtension,
        TextureWrapMode,
    },
    scene::Scene,
};
use fyrox_ui::{
    UserInterface,
    image::{Image, ImageBuilder, ImageMessage},
    widget::{WidgetBuilder, WidgetMaterial, WidgetMessage},
};
use glow::HasContext;
use std::{cell::RefCell, rc::Rc};

pub struct Display {
    image: Handle<Image>,
    canvas: Handle<Canvas>,
    quality: Option<Quality>,
    scene: Option<Handle<Scene>>,
    /// Each texture that the world is drawn into, with its size in pixels. With none, it is drawn into the window.
    targets: Vec<([u32; 2], TextureResource)>,
    /// Made when it is first needed.
    foreground: Option<Rc<RefCell<ForegroundPass>>>,
}

/// What OpenGL calls the device that it draws with.
pub fn renderer_name(renderer: &Renderer) -> String {
    let server = renderer.graphics_server().as_any().downcast_ref::<GlGraphicsServer>();
    // SAFETY: the context is current on this thread for as long as its renderer exists.
    server.map_or(String::new(), |server| unsafe { server.gl.get_parameter_string(glow::RENDERER) })
}

pub fn is_software(renderer_name: &str) -> bool {
    let name = renderer_name.to_lowercase();
    ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"].iter().any(|sign| name.contains(sign))
}

impl Display {
    pub fn new(engine: &mut Engine) -> Self {
        let mut ui = UserInterface::new(Point::repeat(1.0));
        let material = WidgetMaterial(plain_material("texture(fyrox_widgetTexture, texCoord)"));
        let image = ImageBuilder::new(WidgetBuilder::new().with_material(material))
            .with_sync_with_texture_size(false)
            .with_keep_aspect_ratio(false)
            .build(&mut ui.build_ctx());
        let canvas = Canvas::build(WidgetBuilder::new(), &mut ui.build_ctx());
        engine.user_interfaces.add(ui);
        Self { image, canvas, quality: None, scene: None, targets: Vec::new(), foreground: None }
    }

    /// Readies `scene`, its `foreground` and `picture` for a window of `size` pixels.
    pub fn compose(
        &mut self,
        scene: Option<Handle<Scene>>,
        foreground: Option<Foreground>,
        picture: Picture,
        size: Point,
        (quality, scale): (Quality, f64),
        engine: &mut Engine,
    ) -> Result<(), String> {
        if self.quality.replace(quality) != Some(quality) {
            let mut settings = QualitySettings::low();
            (settings.csm_settings.enabled, settings.fxaa) = (false, quality != Quality::Low);
            engine
                .graphics_context
                .as_initialized_mut()
                .renderer
                .set_quality_settings(&settings)
                .map_err(|error| error.to_string())?;
        }
        if std::mem::replace(&mut self.scene, scene) != scene {
            // The renderer would keep the last scene's meshes and textures for a while.
            engine.graphics_context.as_initialized_mut().renderer.flush();
            self.targets.clear();
        }
        let eyes = foreground.as_ref().map_or(&[][..], |foreground| &foreground.eyes);
        let mut sizes = Vec::from_iter(eyes.iter().map(|(_, eye)| eye.symmetric_pixels(scale)));
        if sizes.is_empty() && scale < 1.0 && scene.is_some() {
            sizes.push([size.x, size.y].map(|side| (side * scale as f32).ceil() as u32));
        }
        if !self.targets.iter().map(|(pixels, _)| pixels).eq(&sizes) {
            self.targets = sizes.into_iter().map(|pixels| (pixels, render_target(pixels))).collect();
        }
        let world = self.targets.first().map(|(_, texture)| texture.clone());
        if let Some(scene) = scene.map(|scene| &mut engine.scenes[scene]) {
            scene.rendering_options.render_target.clone_from(&world);
            for ((camera, _), (_, texture)) in eyes.iter().zip(&self.targets).skip(1) {
                scene.graph[*camera].set_render_target(Some(texture.clone()));
            }
        }

        let shape = eyes.first().map_or(size, |(_, eye)| Vector2::from(eye.pixels).cast());
        let finished = self.prepare(foreground, engine).map_err(|error| error.to_string())?;
        self.show(finished.or(world), shape, picture, size, engine.user_interfaces.first_mut());
        Ok(())
    }

    fn prepare(
        &mut self,
        foreground: Option<Foreground>,
        engine: &mut Engine,
    ) -> Result<Option<TextureResource>, FrameworkError> {
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        if self.foreground.is_none() && foreground.is_some() {
            let pass = Rc::new(RefCell::new(ForegroundPass::new(renderer.graphics_server())?));
            renderer.add_render_pass(self.foreground.insert(pass).clone());
        }
        self.foreground.as_ref().map_or(Ok(None), |pass| {
            pass.borrow_mut().prepare(foreground, renderer.graphics_server(), render_target)
        })
    }

    /// What each eye was last shown, if there was a foreground.
    pub fn eye_pictures(&self) -> Vec<GpuFrameBuffer> {
        self.foreground.as_ref().map_or(Vec::new(), |pass| pass.borrow().pictures())
    }

    /// The window shows the middle of a `world` of another `shape`.
    fn show(
        &self,
        world: Option<TextureResource>,
        shape: Point,
        picture: Picture,
        size: Point,
        ui: &mut UserInterface,
    ) {
        let seen = size.component_div(&shape) / size.component_div(&shape).max();
        // A render target is upside down. The image's own flip needs a texture that repeats, which bleeds at the edges.
        ui.send(
            self.image,
            ImageMessage::UvRect(Rect::new(0.5 - 0.5 * seen.x, 0.5 + 0.5 * seen.y, seen.x, -seen.y)),
        );
        // Only a message makes a widget lay itself out again.
        ui.send_many(
            self.image,
            [
                WidgetMessage::Width(size.x),
                WidgetMessage::Height(size.y),
                WidgetMessage::Visibility(world.is_some()),
            ],
        );
        ui.send_many(self.canvas, [WidgetMessage::Width(size.x), WidgetMessage::Height(size.y)]);
        ui.send(self.image, ImageMessage::Texture(world));
        ui[self.canvas].show(picture);
        while ui.poll_message().is_some() {}
    }
}

fn render_target([width, height]: [u32; 2]) -> TextureResource {
    let target = TextureResource::new_render_target(width, height);
    let mut texture = target.data_ref();
    texture.set_magnification_filter(TextureMagnificationFilter::Linear);
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    drop(texture);
    target
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_world_and_the_hud_follow_the_windows_size() {
        let mut engine =
            boresight_sim::scene::new_engine(&crate::testing::frozen(), Default::default()).unwrap();
        let (display, ui) = (Display::new(&mut engine), engine.user_interfaces.first_mut());
        for size in [Point::new(1280.0, 720.0), Point::new(3840.0, 2160.0), Point::new(700.0, 1000.0)] {
            display.show(Some(render_target([8, 8])), size, Picture::new(1.0), size, ui);
            ui.update(size, 0.1, &Default::default());
            assert_eq!(
                [ui[display.image].clip_bounds().size, ui[display.canvas].clip_bounds().size],
                [size; 2]
            );
        }
    }

    #[test]
    fn software_renderers_are_told_from_graphics_cards() {
        let names = [
            "llvmpipe (LLVM 15.0.6, 256 bits)",
            "Apple Software Renderer",
            "NVIDIA GeForce RTX 3060/PCIe/SSE2",
            "AMD Radeon RX 6600 (navi23, LLVM 15.0.6)",
        ];
        assert_eq!(names.map(is_software), [true, true, false, false]);
    }
}
