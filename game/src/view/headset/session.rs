//! An OpenXR session: its states, and each frame's beginning and end.

use super::{
    HeadsetError, Pulse, Runtime, Tracking, controllers::Controllers, gl_context, swapchain::EyeSwapchain,
    tracking::eye,
};
use fyrox::{
    graphics::framebuffer::GpuFrameBuffer, graphics_gl::server::GlGraphicsServer, renderer::Renderer,
};
use openxr::{
    CompositionLayerProjection, CompositionLayerProjectionView, EnvironmentBlendMode, Event, EventDataBuffer,
    FrameState, FrameStream, FrameWaiter, OpenGL, Posef, ReferenceSpaceType, Session, SessionState, Space,
    Time, View, ViewConfigurationType, ViewStateFlags,
};

const STEREO: ViewConfigurationType = ViewConfigurationType::PRIMARY_STEREO;

/// It must be dropped before the window's OpenGL context.
pub struct Headset {
    session: Session<OpenGL>,
    waiter: FrameWaiter,
    stream: FrameStream<OpenGL>,
    room: Space,
    controllers: Controllers,
    swapchains: [EyeSwapchain; 2],
    state: SessionState,
    is_running: bool,
    /// When the runtime's own recentre takes effect.
    recentres_at: Option<Time>,
    /// The frame that has begun.
    begun: Option<FrameState>,
    last_shown_at: Option<Time>,
    /// The last that were tracked.
    views: Option<[View; 2]>,
}

impl Headset {
    /// The window's context must be current.
    pub fn open(Runtime { instance, system }: Runtime) -> Result<Self, HeadsetError> {
        let binding = gl_context::current_binding().ok_or(HeadsetError::NoContext)?;
        let least = instance.graphics_requirements::<OpenGL>(system)?.min_api_version_supported;
        // SAFETY: the handles are those of the current context, which outlives the session.
        let (session, waiter, stream) = unsafe { instance.create_session::<OpenGL>(system, &binding) }
            .map_err(|result| match result {
                openxr::sys::Result::ERROR_GRAPHICS_DEVICE_INVALID => {
                    HeadsetError::Refused(least.major(), least.minor())
                }
                other => other.into(),
            })?;
        let sizes = instance.enumerate_view_configuration_views(system, STEREO)?;
        let swapchain = |side: usize| {
            EyeSwapchain::new(
                &session,
                [sizes[side].recommended_image_rect_width, sizes[side].recommended_image_rect_height],
            )
        };
        Ok(Self {
            room: session.create_reference_space(ReferenceSpaceType::LOCAL, Posef::IDENTITY)?,
            controllers: Controllers::attach(&session)?,
            swapchains: [swapchain(0)?, swapchain(1)?],
            session,
            waiter,
            stream,
            state: SessionState::IDLE,
            is_running: false,
            recentres_at: None,
            begun: None,
            last_shown_at: None,
            views: None,
        })
    }

    fn follow_events(&mut self) -> Result<(), HeadsetError> {
        let mut buffer = EventDataBuffer::new();
        while let Some(event) = self.session.instance().poll_event(&mut buffer)? {
            match event {
                // The queue may still hold the last words of an earlier session.
                Event::SessionStateChanged(change) if change.session() == self.session.as_raw() => {
                    self.enter(change.state())?
                }
                Event::InstanceLossPending(_) => return Err(HeadsetError::Ended),
                Event::ReferenceSpaceChangePending(change)
                    if change.reference_space_type() == ReferenceSpaceType::LOCAL =>
                {
                    self.recentres_at = Some(change.change_time())
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn enter(&mut self, state: SessionState) -> Result<(), HeadsetError> {
        self.state = state;
        match state {
            SessionState::READY => self.session.begin(STEREO)?,
            SessionState::STOPPING => self.session.end()?,
            SessionState::EXITING | SessionState::LOSS_PENDING => return Err(HeadsetError::Ended),
            _ => return Ok(()),
        };
        (self.is_running, self.last_shown_at) = (state == SessionState::READY, None);
        // While it runs, the runtime paces the frames.
        gl_context::set_vsync(!self.is_running);
        Ok(())
    }

    /// Waits until the next frame is due. Gives how things will stand when that is shown, and the seconds since the last
    /// one was. There is none while the headset is idle, or has yet to find itself.
    pub fn begin_frame(&mut self) -> Result<Option<(Tracking, f64)>, HeadsetError> {
        self.follow_events()?;
        if !self.is_running {
            return Ok(None);
        }
        let frame = self.waiter.wait()?;
        self.stream.begin()?;
        let time = self.begun.insert(frame).predicted_display_time;
        let dt = self
            .last_shown_at
            .replace(time)
            .map_or(0.0, |before| 1e-9 * (time - before).as_nanos().max(0) as f64);
        let (flags, views) = self.session.locate_views(STEREO, time, &self.room)?;
        if flags.contains(ViewStateFlags::ORIENTATION_VALID) {
            // Without a place, the head stays where it was and only turns.
            let held = self.views.filter(|_| !flags.contains(ViewStateFlags::POSITION_VALID));
            self.views = Some([0, 1].map(|side| {
                let position = held.map_or(views[side].pose.position, |held| held[side].pose.position);
                View { pose: Posef { position, ..views[side].pose }, ..views[side] }
            }));
        }
        let Some(views) = &self.views else { return Ok(None) };
        let tracking = Tracking {
            eyes: [0, 1].map(|side| eye(&views[side], self.swapchains[side].pixels)),
            controls: self.controllers.read(&self.session)?,
            hands: self.controllers.locate(&self.room, time)?,
            has_focus: self.state == SessionState::FOCUSED,
            is_recentred: self.recentres_at.take_if(|at| at.as_nanos() <= time.as_nanos()).is_some(),
        };
        Ok(Some((tracking, dt)))
    }

    /// Shows each eye its picture, if there are two.
    pub fn end_frame(
        &mut self,
        pictures: &[GpuFrameBuffer],
        pulses: [Pulse; 2],
        renderer: &Renderer,
    ) -> Result<(), HeadsetError> {
        let Some(frame) = self.begun.take() else { return Ok(()) };
        self.controllers.vibrate(&self.session, pulses)?;
        let server = renderer
            .graphics_server()
            .as_any()
            .downcast_ref::<GlGraphicsServer>()
            .ok_or(HeadsetError::NoContext)?;
        let Some(views) = self.views.filter(|_| frame.should_render && pictures.len() == 2) else {
            return Ok(self.stream.end(frame.predicted_display_time, EnvironmentBlendMode::OPAQUE, &[])?);
        };
        self.swapchains
            .iter_mut()
            .zip(pictures)
            .try_for_each(|(swapchain, picture)| swapchain.fill(picture, &server.gl))?;
        let views = [0, 1].map(|side| {
            CompositionLayerProjectionView::new()
                .pose(views[side].pose)
                .fov(views[side].fov)
                .sub_image(self.swapchains[side].image())
        });
        let layer = CompositionLayerProjection::new().space(&self.room).views(&views);
        Ok(self.stream.end(frame.predicted_display_time, EnvironmentBlendMode::OPAQUE, &[&layer])?)
    }
}

impl Drop for Headset {
    fn drop(&mut self) {
        gl_context::set_vsync(true);
    }
}
