use boresight_sim::scene::IS_LOADING;
use std::{
    backtrace::Backtrace,
    env, fs,
    io::{self, Write},
    panic::{self, PanicHookInfo},
    path::PathBuf,
    process,
    time::SystemTime,
};

/// The exit status that shells give for a closed pipe.
const CLOSED_PIPE: i32 = 141;

/// From now on, a panic leaves a log in the user's data folder, and says where.
pub fn log_crashes() {
    panic::set_hook(Box::new(|panic| {
        if panic.payload_as_str().is_some_and(|words| words.starts_with("failed printing to std")) {
            process::exit(CLOSED_PIPE);
        }
        if !IS_LOADING.get() {
            let usual = boresight_sim::files::user_folders().map(|folders| folders.data_dir().to_owned());
            let log =
                usual.into_iter().chain([env::temp_dir()]).find_map(|folder| write_log(folder, panic).ok());
            let place = log.map_or("No log could be written.".into(), |path| {
                format!("The log is in {}.", path.display())
            });
            let words = format!("Boresight has crashed: it {panic}\n{place}");
            _ = writeln!(io::stderr(), "{words}");
            super::console::show_if_unheard(words);
        }
    }));
}

fn write_log(folder: PathBuf, panic: &PanicHookInfo) -> io::Result<PathBuf> {
    let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let path = folder.join(format!("crash-{}-{}.log", &now[..10], process::id()));
    fs::create_dir_all(&folder)?;
    let (version, command) = (env!("CARGO_PKG_VERSION"), Vec::from_iter(env::args_os()));
    let mut log = fs::OpenOptions::new().create(true).append(true).open(&path)?;
    writeln!(
        log,
        "{now}: Boresight {version} on {} {}\n{command:?}\n{panic}\n{}",
        env::consts::OS,
        env::consts::ARCH,
        Backtrace::force_capture()
    )?;
    Ok(path)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_crash_leaves_a_log_and_says_where() {
        // A hook is the whole process's, so the crash happens in another.
        if env::var_os("BORESIGHT_TEST_CRASH").is_some() {
            log_crashes();
            panic!("on purpose");
        }
        let (folder, mut command) =
            (tempfile::tempdir().unwrap(), process::Command::new(env::current_exe().unwrap()));
        command
            .args([std::thread::current().name().unwrap(), "--exact"])
            .env("BORESIGHT_TEST_CRASH", "1")
            .env("XDG_DATA_HOME", folder.path());
        let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
        let log = said.split("The log is in ").nth(1).and_then(|rest| rest.split(".\n").next()).expect(&said);
        assert!(
            log.starts_with(folder.path().to_str().unwrap())
                && fs::read_to_string(log).unwrap().contains("on purpose")
        );
    }
}
