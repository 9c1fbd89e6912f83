//! Where words go. On Windows the game and the editor open no console, and may have none to print to.

use std::{ffi::OsString, fmt::Display};

/// On Windows, takes up the console that the program was started from, if there is one. Redirections stay as they are.
pub fn attach_console() {
    #[cfg(windows)]
    // SAFETY: it takes no pointer, and fails harmlessly.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Prints why the program stops. Where nobody could read that, it shows it in a message box, and waits.
pub fn report_failure(words: impl Display) {
    eprintln!("{words}");
    show_if_unheard(words);
}

/// Reads a command line, or says what is wrong with it and exits.
pub fn parse_or_exit<T: clap::Parser>(arguments: Vec<OsString>) -> T {
    T::try_parse_from(arguments).unwrap_or_else(|error| {
        if error.use_stderr() {
            show_if_unheard(&error);
        }
        error.exit()
    })
}

#[cfg(not(windows))]
pub(super) fn show_if_unheard(_: impl Display) {}

#[cfg(windows)]
pub(super) fn show_if_unheard(words: impl Display) {
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
        // A box does not scroll.
        let words = crate::view::text::shortened(&words.to_string(), 1500);
        let [text, title] = [&*words, "Boresight"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
        // SAFETY: both end in a zero, and outlive the call.
        unsafe {
            MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND)
        };
    }
}
