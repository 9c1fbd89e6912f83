use openxr::sys;

/// Why there is no VR, in one sentence.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum HeadsetError {
    #[error("VR needs the OpenXR loader, which was not found: {}", if cfg!(windows) { "put openxr_loader.dll beside the game, from github.com/KhronosGroup/OpenXR-SDK-Source/releases" } else { "install libopenxr-loader1" })]
    NoLoader,
    #[error("no OpenXR runtime answers: start one, such as SteamVR or Monado, and make it the active one")]
    NoRuntime,
    #[error("the OpenXR runtime finds no headset: connect one and switch it on")]
    NoHeadset,
    #[error("the OpenXR runtime cannot take pictures from OpenGL: use another, such as SteamVR")]
    NoOpenGl,
    #[error(
        "VR cannot share this window's OpenGL: on Linux it needs X11 with GLX, which starting with --vr chooses"
    )]
    NoContext,
    #[error(
        "the OpenXR runtime refuses this window: it needs OpenGL {0}.{1}, on the graphics card that the headset is plugged into"
    )]
    Refused(u16, u16),
    #[error("the OpenXR runtime has ended VR")]
    Ended,
    #[error("the OpenXR runtime failed: {0}")]
    Failed(sys::Result),
}

impl From<sys::Result> for HeadsetError {
    fn from(result: sys::Result) -> Self {
        match result {
            sys::Result::ERROR_RUNTIME_UNAVAILABLE => Self::NoRuntime,
            sys::Result::ERROR_FORM_FACTOR_UNAVAILABLE | sys::Result::ERROR_FORM_FACTOR_UNSUPPORTED => {
                Self::NoHeadset
            }
            sys::Result::ERROR_EXTENSION_NOT_PRESENT => Self::NoOpenGl,
            sys::Result::ERROR_INSTANCE_LOST | sys::Result::ERROR_SESSION_LOST => Self::Ended,
            other => Self::Failed(other),
        }
    }
}
