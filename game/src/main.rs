//! The Boresight executable.

fn main() -> std::process::ExitCode {
    boresight::run()
}
