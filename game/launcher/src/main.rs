//! Packaged as `NAME.com`, this runs the `NAME.exe` beside it and passes on its exit status.
//!
//! A Windows program either opens a console at a double click, or is not waited for at a prompt. The game and the
//! editor are of the second kind. A shell tries `.com` before `.exe`, so it finds this, which is of the first.

use std::{
    env,
    process::{self, Command},
};

fn main() {
    // Ctrl-C reaches the program too, which may still have results to print.
    _ = ctrlc::set_handler(|| {});
    let own = env::current_exe().unwrap_or_default();
    let program = own.with_extension("exe");
    if own.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("com")) {
        eprintln!("error: name this file as the program to run, but with .com for .exe");
        process::exit(2);
    }
    match Command::new(&program).args(env::args_os().skip(1)).status() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("{}: error: cannot run it: {error}", program.display());
            process::exit(1);
        }
    }
}
