//! Hands one eye's picture to the runtime.

use super::HeadsetError;
use fyrox::{graphics::framebuffer::GpuFrameBuffer, graphics_gl::framebuffer::GlFrameBuffer};
use glow::HasContext;
use openxr::{
    Duration, Extent2Di, OpenGL, Rect2Di, Session, Swapchain, SwapchainCreateFlags, SwapchainCreateInfo,
    SwapchainSubImage, SwapchainUsageFlags,
};
use std::num::NonZeroU32;

pub struct EyeSwapchain {
    swapchain: Swapchain<OpenGL>,
    textures: Vec<u32>,
    pub pixels: [u32; 2],
}

impl EyeSwapchain {
    pub fn new(session: &Session<OpenGL>, pixels: [u32; 2]) -> Result<Self, HeadsetError> {
        let swapchain = session.create_swapchain(&SwapchainCreateInfo {
            create_flags: SwapchainCreateFlags::EMPTY,
            usage_flags: SwapchainUsageFlags::COLOR_ATTACHMENT | SwapchainUsageFlags::TRANSFER_DST,
            // The picture's colours are as they appear on screen. Any other format would be taken for linear.
            format: glow::SRGB8_ALPHA8,
            sample_count: 1,
            width: pixels[0],
            height: pixels[1],
            face_count: 1,
            array_size: 1,
            mip_count: 1,
        })?;
        Ok(Self { textures: swapchain.enumerate_images()?, swapchain, pixels })
    }

    pub fn fill(&mut self, picture: &GpuFrameBuffer, gl: &glow::Context) -> Result<(), HeadsetError> {
        let texture = self.textures[self.swapchain.acquire_image()? as usize];
        self.swapchain.wait_image(Duration::INFINITE)?;
        let (source, [width, height]) = (
            picture.as_any().downcast_ref::<GlFrameBuffer>().and_then(GlFrameBuffer::id),
            self.pixels.map(|side| side as i32),
        );
        // SAFETY: the context is current, and what the engine has cached of its state is put back.
        unsafe {
            let read = gl.get_parameter_framebuffer(glow::READ_FRAMEBUFFER_BINDING);
            let bound = gl.get_parameter_texture(glow::TEXTURE_BINDING_2D);
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, source);
            gl.bind_texture(glow::TEXTURE_2D, NonZeroU32::new(texture).map(glow::NativeTexture));
            gl.copy_tex_sub_image_2d(glow::TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
            gl.bind_texture(glow::TEXTURE_2D, bound);
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, read);
        }
        Ok(self.swapchain.release_image()?)
    }

    pub fn image(&self) -> SwapchainSubImage<'_, OpenGL> {
        let extent = Extent2Di { width: self.pixels[0] as i32, height: self.pixels[1] as i32 };
        SwapchainSubImage::new()
            .swapchain(&self.swapchain)
            .image_rect(Rect2Di { offset: Default::default(), extent })
    }
}
