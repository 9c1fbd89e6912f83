//! The window's OpenGL context, as the platform names it. The engine keeps its own handles private.

pub use platform::{current_binding, set_vsync};

#[cfg(target_os = "linux")]
mod platform {
    use openxr::opengl::SessionCreateInfo;
    use std::{ffi::c_int, sync::LazyLock};
    use x11_dl::{
        glx::{GLX_FBCONFIG_ID, GLX_SCREEN, GLX_VISUAL_ID, GLXDrawable, Glx},
        xlib::Display,
    };

    static GLX: LazyLock<Option<Glx>> = LazyLock::new(|| Glx::open().ok());

    /// `None` unless the context is GLX's.
    pub fn current_binding() -> Option<SessionCreateInfo> {
        let glx = GLX.as_ref()?;
        // SAFETY: each handle is the current one, or is checked, before it is passed back.
        unsafe {
            let context = Some((glx.glXGetCurrentContext)()).filter(|context| !context.is_null())?;
            let (display, [mut id, mut screen, mut count, mut visual]) =
                ((glx.glXGetCurrentDisplay)(), [0; 4]);
            (glx.glXQueryContext)(display, context, GLX_FBCONFIG_ID, &mut id);
            (glx.glXQueryContext)(display, context, GLX_SCREEN, &mut screen);
            let config =
                *(glx.glXChooseFBConfig)(display, screen, [GLX_FBCONFIG_ID, id, 0].as_ptr(), &mut count)
                    .as_ref()?;
            (glx.glXGetFBConfigAttrib)(display, config, GLX_VISUAL_ID, &mut visual);
            Some(SessionCreateInfo::Xlib {
                x_display: display.cast(),
                visualid: visual as u32,
                glx_fb_config: config.cast(),
                glx_drawable: (glx.glXGetCurrentDrawable)(),
                glx_context: context.cast(),
            })
        }
    }

    /// Only for a context that has a binding.
    pub fn set_vsync(is_on: bool) {
        let Some(glx) = GLX.as_ref() else { return };
        // SAFETY: the function has this type in GLX_EXT_swap_control, and is called only if that is listed.
        unsafe {
            let display = (glx.glXGetCurrentDisplay)();
            let listed = display
                .as_mut()
                .map(|display| (glx.glXQueryExtensionsString)(display, 0))
                .filter(|list| !list.is_null());
            if listed.is_some_and(|list| {
                std::ffi::CStr::from_ptr(list).to_string_lossy().contains("GLX_EXT_swap_control")
            }) && let Some(address) = (glx.glXGetProcAddress)(c"glXSwapIntervalEXT".as_ptr().cast())
            {
                let set: unsafe extern "C" fn(*mut Display, GLXDrawable, c_int) =
                    std::mem::transmute(address);
                set(display, (glx.glXGetCurrentDrawable)(), is_on.into());
            }
        }
    }
}

#[cfg(windows)]
mod platform {
    use openxr::{
        opengl::SessionCreateInfo,
        sys::platform::{HDC, HGLRC},
    };
    use std::ffi::{c_char, c_int};

    #[link(name = "opengl32")]
    unsafe extern "system" {
        safe fn wglGetCurrentDC() -> HDC;
        safe fn wglGetCurrentContext() -> HGLRC;
        fn wglGetProcAddress(name: *const c_char) -> Option<unsafe extern "system" fn(c_int) -> c_int>;
    }

    /// `None` unless the context is WGL's.
    pub fn current_binding() -> Option<SessionCreateInfo> {
        let h_glrc = wglGetCurrentContext();
        (h_glrc as usize != 0).then(|| SessionCreateInfo::Windows { h_dc: wglGetCurrentDC(), h_glrc })
    }

    pub fn set_vsync(is_on: bool) {
        // SAFETY: the function has this type in WGL_EXT_swap_control.
        unsafe { wglGetProcAddress(c"wglSwapIntervalEXT".as_ptr()).map(|set| set(is_on.into())) };
    }
}

/// OpenXR takes OpenGL from no other system.
#[cfg(not(any(target_os = "linux", windows)))]
mod platform {
    pub fn current_binding() -> Option<openxr::opengl::SessionCreateInfo> {
        None
    }

    pub fn set_vsync(_: bool) {}
}
