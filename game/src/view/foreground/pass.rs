//! Draws the foreground for each eye, as soon as the engine has drawn the world for it.

use super::{
    Foreground, NearMesh, SheetLayer,
    batches::{SheetBatches, WORLD_SQUARE},
};
use crate::view::camera::Eye;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        color::Color,
        math::Rect,
    },
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, CompareFunc, CullFace, DrawParameters, ElementRange,
        StencilAction, StencilFunc, StencilOp,
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, PixelKind},
        sampler::GpuSampler,
        server::GraphicsServer,
        stats::RenderPassStatistics,
    },
    renderer::{
        SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
    resource::texture::TextureResource,
};
use std::any::TypeId;

const PASS: &str = "Foreground";
/// The cockpit's own lamps keep it from being darker than this.
const FLOODLIGHT: Vector3<f32> = Vector3::new(0.42, 0.38, 0.38);

/// One eye's finished picture.
struct EyePicture {
    pixels: [u32; 2],
    framebuffer: GpuFrameBuffer,
}

pub struct ForegroundPass {
    sheet_shader: RenderPassContainer,
    mesh_shader: RenderPassContainer,
    batches: SheetBatches,
    foreground: Option<Foreground>,
    pictures: Vec<EyePicture>,
    /// The first eye's picture goes by this in the user interface.
    mirror: Option<TextureResource>,
}

impl EyePicture {
    fn new(server: &dyn GraphicsServer, pixels: [u32; 2]) -> Result<Self, FrameworkError> {
        let target =
            |kind| server.create_2d_render_target(PASS, kind, pixels[0] as usize, pixels[1] as usize);
        let (depth, color) = (
            Attachment::depth_stencil(target(PixelKind::D24S8)?),
            Attachment::color(target(PixelKind::RGBA8)?),
        );
        Ok(Self { pixels, framebuffer: server.create_frame_buffer(Some(depth), vec![color])? })
    }
}

impl ForegroundPass {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            sheet_shader: RenderPassContainer::from_str(server, include_str!("sheet.shader"))?,
            mesh_shader: RenderPassContainer::from_str(server, include_str!("mesh.shader"))?,
            batches: SheetBatches::new(),
            foreground: None,
            pictures: Vec::new(),
            mirror: None,
        })
    }

    /// Takes what to draw next, and gives the texture that will hold the first eye's picture. `new_texture` makes one of a size.
    pub fn prepare(
        &mut self,
        foreground: Option<Foreground>,
        server: &dyn GraphicsServer,
        new_texture: fn([u32; 2]) -> TextureResource,
    ) -> Result<Option<TextureResource>, FrameworkError> {
        let sizes = Vec::from_iter(
            foreground.iter().flat_map(|foreground| &foreground.eyes).map(|(_, eye)| eye.pixels),
        );
        if !self.pictures.iter().map(|picture| &picture.pixels).eq(&sizes) {
            self.pictures =
                sizes.iter().map(|pixels| EyePicture::new(server, *pixels)).collect::<Result<_, _>>()?;
            self.mirror = sizes.first().copied().map(new_texture);
        }
        foreground.iter().for_each(|foreground| self.batches.fill(&foreground.sheets));
        self.foreground = foreground;
        Ok(self.mirror.clone())
    }

    /// What each eye was last shown.
    pub fn pictures(&self) -> Vec<GpuFrameBuffer> {
        self.pictures.iter().map(|picture| picture.framebuffer.clone()).collect()
    }
}

impl SceneRenderPass for ForegroundPass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let Some(foreground) = &self.foreground else { return Ok(Default::default()) };
        let Some(index) = foreground.eyes.iter().position(|(camera, _)| context.observer.handle == *camera)
        else {
            return Ok(Default::default());
        };
        let (eye, target) = (&foreground.eyes[index].1, &self.pictures[index].framebuffer);
        let viewport = Rect::new(0, 0, eye.pixels[0] as i32, eye.pixels[1] as i32);
        EyeDrawing { pass: self, foreground, eye, target, viewport, context: &mut context }.draw()?;
        if let Some(mirror) = self.mirror.as_ref().filter(|_| index == 0) {
            context.texture_cache.try_register(
                context.server,
                mirror,
                target.color_attachments()[0].texture.clone(),
            )?;
        }
        Ok(Default::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

/// It leaves the picture opaque.
fn blending() -> Option<BlendParameters> {
    let func = BlendFunc::new_separate(
        BlendFactor::SrcAlpha,
        BlendFactor::OneMinusSrcAlpha,
        BlendFactor::Zero,
        BlendFactor::One,
    );
    Some(BlendParameters { func, ..Default::default() })
}

fn parameters_of(layer: SheetLayer) -> DrawParameters {
    DrawParameters {
        cull_face: None,
        depth_write: false,
        depth_test: (layer <= SheetLayer::OnSurface).then_some(CompareFunc::LessOrEqual),
        stencil_test: (layer == SheetLayer::ThroughGlass).then(|| StencilFunc {
            func: CompareFunc::Equal,
            ref_value: 1,
            ..Default::default()
        }),
        blend: blending(),
        ..Default::default()
    }
}

struct EyeDrawing<'a, 'b, 'c> {
    pass: &'a ForegroundPass,
    foreground: &'a Foreground,
    eye: &'a Eye,
    target: &'a GpuFrameBuffer,
    viewport: Rect<i32>,
    context: &'a mut SceneRenderPassContext<'b, 'c>,
}

impl EyeDrawing<'_, '_, '_> {
    fn draw(&mut self) -> Result<(), FrameworkError> {
        self.target.clear(self.viewport, Some(Color::BLACK), Some(1.0), Some(0));
        let (clear, solid): (Vec<_>, Vec<_>) =
            self.foreground.meshes.iter().partition(|mesh| mesh.look.is_blended);
        solid.into_iter().try_for_each(|mesh| self.mesh(mesh))?;
        self.world()?;
        self.sheets(&[SheetLayer::Outside, SheetLayer::OnSurface])?;
        clear.into_iter().try_for_each(|mesh| self.mesh(mesh))?;
        self.sheets(&[SheetLayer::ThroughGlass, SheetLayer::OverAll])
    }

    /// White where there is none.
    fn texture(&mut self, texture: Option<&TextureResource>) -> (GpuTexture, GpuSampler) {
        let SceneRenderPassContext { texture_cache, server, resource_manager, renderer_resources, .. } =
            self.context;
        match texture.and_then(|texture| texture_cache.get(*server, resource_manager, texture)) {
            Some(loaded) => (loaded.gpu_texture.clone(), loaded.gpu_sampler.clone()),
            None => (renderer_resources.white_dummy.clone(), renderer_resources.linear_clamp_sampler.clone()),
        }
    }

    /// The engine's symmetric view, of which the eye sees its own part.
    fn world(&mut self) -> Result<(), FrameworkError> {
        let drawn = self.context.observer.position.projection_matrix;
        let corner = Vector3::new(1.0 / drawn.m11, 1.0 / drawn.m22, 1.0);
        let texture = self.context.framebuffer.color_attachments()[0].texture.clone();
        let parameters = DrawParameters { blend: None, ..parameters_of(SheetLayer::Outside) };
        self.triangles(
            self.eye.projection() * Matrix4::new_nonuniform_scaling(&corner),
            (&texture, false),
            WORLD_SQUARE,
            &parameters,
        )
    }

    fn sheets(&mut self, layers: &[SheetLayer]) -> Result<(), FrameworkError> {
        for run in self.pass.batches.runs.iter().filter(|run| layers.contains(&run.layer)) {
            let (texture, _) = self.texture(run.letters.as_ref());
            self.triangles(
                self.eye.seat_to_clip(),
                (&texture, run.letters.is_some()),
                run.triangles,
                &parameters_of(run.layer),
            )?;
        }
        Ok(())
    }

    fn triangles(
        &mut self,
        to_clip: Matrix4<f32>,
        (texture, is_letters): (&GpuTexture, bool),
        range: ElementRange,
        parameters: &DrawParameters,
    ) -> Result<(), FrameworkError> {
        let context = &mut *self.context;
        let properties =
            PropertyGroup::from([property("toClip", &to_clip), property("isLetters", &is_letters)]);
        let material = RenderMaterial::from([
            binding("picture", (texture, &context.renderer_resources.linear_clamp_sampler)),
            binding("properties", &properties),
        ]);
        let geometry =
            context.geometry_cache.get(context.server, &self.pass.batches.surface, Default::default())?;
        self.pass
            .sheet_shader
            .run_pass(
                1,
                &PASS.into(),
                self.target,
                geometry,
                self.viewport,
                &material,
                context.uniform_buffer_cache,
                range,
                Some(parameters),
            )
            .map(drop)
    }

    fn mesh(&mut self, mesh: &NearMesh) -> Result<(), FrameworkError> {
        let (look, light) = (&mesh.look, &self.foreground.light);
        let [diffuse, emission] =
            [&look.texture, &look.emission_texture].map(|texture| self.texture(texture.as_ref()));
        let (to_clip, eye, [sunlight, skylight]) =
            (self.eye.seat_to_clip(), self.eye.pose.position.cast::<f32>(), light.sources());
        let (sun, skylight) =
            (self.foreground.orientation.cast::<f32>().inverse() * light.sun, skylight.sup(&FLOODLIGHT));
        let style = Vector3::new(look.cutoff, look.has_vertex_colors.into(), look.is_unlit.into());
        let properties = PropertyGroup::from([
            property("toClip", &to_clip),
            property("toSeat", &mesh.transform),
            property("paint", &look.color),
            property("style", &style),
            property("emission", &look.emission),
            property("eye", &eye),
            property("sun", &sun),
            property("sunlight", &sunlight),
            property("skylight", &skylight),
            property("tiling", &look.tiling),
        ]);
        let material = RenderMaterial::from([
            binding("diffuseTexture", (&diffuse.0, &diffuse.1)),
            binding("emissionTexture", (&emission.0, &emission.1)),
            binding("properties", &properties),
        ]);
        let parameters = DrawParameters {
            cull_face: (!look.is_two_sided && mesh.transform.determinant() > 0.0).then_some(CullFace::Back),
            depth_write: !look.is_blended,
            depth_test: Some(CompareFunc::Less),
            blend: blending().filter(|_| look.is_blended),
            stencil_test: mesh.is_glass.then(|| StencilFunc {
                func: CompareFunc::Always,
                ref_value: 1,
                ..Default::default()
            }),
            stencil_op: StencilOp { zpass: StencilAction::Replace, ..Default::default() },
            ..Default::default()
        };
        let context = &mut *self.context;
        let geometry = context.geometry_cache.get(context.server, &mesh.surface, Default::default())?;
        self.pass
            .mesh_shader
            .run_pass(
                1,
                &PASS.into(),
                self.target,
                geometry,
                self.viewport,
                &material,
                context.uniform_buffer_cache,
                ElementRange::Full,
                Some(&parameters),
            )
            .map(drop)
    }
}
