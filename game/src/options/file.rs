use super::Options;
use boresight_sim::files::{Fault, deserialize, dialect, fault_at, read_text, write_atomically};
use ron::ser::PrettyConfig;
use std::path::PathBuf;

const HEADER: &str = "// Boresight writes this file afresh whenever an option is changed in the game.\n";

/// Options kept in step with their file. A broken file is never written over.
pub struct OptionsFile {
    /// With none, options last until the game ends.
    path: Option<PathBuf>,
    /// What the file held when it was last read or written, if it existed.
    seen: Option<Result<String, Fault>>,
    options: Options,
    broken: Option<Fault>,
    unwritten: Option<Fault>,
}

impl OptionsFile {
    /// `options.ron` in the user's configuration folder.
    pub fn usual_path() -> Option<PathBuf> {
        Some(boresight_sim::files::user_folders()?.config_dir().join("options.ron"))
    }

    pub fn open(path: Option<PathBuf>) -> Self {
        let mut file = Self { path, seen: None, options: Options::default(), broken: None, unwritten: None };
        file.poll();
        file
    }

    pub fn get(&self) -> &Options {
        &self.options
    }

    /// Why the file is not in use.
    pub fn fault(&self) -> Option<&Fault> {
        self.broken.as_ref().or(self.unwritten.as_ref())
    }

    /// Takes in an edit made outside the game.
    pub fn poll(&mut self) {
        let Some(path) = &self.path else { return };
        let now = path.exists().then(|| read_text(path));
        if now == self.seen {
            return;
        }
        let parse = |text: String| {
            let mut options: Options = deserialize(path, &text)?;
            options.bindings.complete();
            options.objection().map_or(Ok(options), |(field, cause)| Err(fault_at(path, &text, field, cause)))
        };
        self.broken = None;
        match now.clone().map(|text| text.and_then(parse)) {
            Some(Ok(options)) => self.options = options,
            Some(Err(mut fault)) => {
                fault.cause +=
                    ". The file is kept as it is, and no option is saved until you mend or delete it";
                self.broken = Some(fault);
            }
            None => {}
        }
        self.seen = now;
    }

    /// Changes the options, and saves them if that made a difference.
    pub fn change<T>(&mut self, edit: impl FnOnce(&mut Options) -> T) -> T {
        self.poll();
        let before = self.options.clone();
        let result = edit(&mut self.options);
        if let Some(path) = self.path.as_ref().filter(|_| self.broken.is_none() && self.options != before) {
            let text = dialect().to_string_pretty(&self.options, PrettyConfig::new().depth_limit(3));
            let text = text.map(|text| format!("{HEADER}{text}\n")).map_err(|error| Fault::new(path, error));
            match text.and_then(|text| write_atomically(path, text.as_bytes()).map(|()| text)) {
                Ok(text) => (self.seen, self.unwritten) = (Some(Ok(text)), None),
                Err(fault) => self.unwritten = Some(fault),
            }
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        input::{Action, Axis, AxisBinding, Button, Channel},
        options::{Quality, Units},
    };
    use fyrox::keyboard::KeyCode;
    use std::fs;

    fn holding(text: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("options.ron");
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    #[test]
    fn changes_are_there_at_the_next_start() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/options.ron");
        let mut file = OptionsFile::open(Some(path.clone()));
        file.change(|options| {
            (options.quality, options.units) = (Some(Quality::Medium), Units::Aviation);
            let lever = Axis::Joystick("A \"pro\" throttle".into(), 7);
            options.bindings.bind_axis(Channel::Throttle, AxisBinding::new(Channel::Throttle, lever, true));
        });
        let reopened = OptionsFile::open(Some(path));
        assert_eq!((reopened.get(), reopened.fault()), (file.get(), None));
    }

    #[test]
    fn a_broken_file_is_reported_with_its_line_and_kept_until_it_is_mended() {
        for (line, words) in [
            ("volum: 0.5", "did you mean `volume`?"),
            ("volume: NaN", "outside its range"),
            ("version: 9", "version 9"),
        ] {
            let text = format!("(\n    {line},\n)");
            let (_folder, path) = holding(&text);
            let mut file = OptionsFile::open(Some(path.clone()));
            file.change(|options| options.units = Units::Aviation);
            let fault = file.fault().unwrap();
            assert!(fault.line == Some(2) && fault.cause.contains(words), "{fault}");
            assert_eq!((fs::read_to_string(&path).unwrap(), file.get().units), (text, Units::Aviation));
            fs::write(&path, "(volume: 0.5)").unwrap();
            file.poll();
            assert_eq!((file.fault(), file.get().volume), (None, 0.5));
        }
    }

    #[test]
    fn actions_that_a_file_leaves_out_get_their_usual_keys_unless_those_are_taken() {
        let (_folder, path) = holding("(bindings: (buttons: {Gun: [Key(KeyV)], Airbrake: []}))");
        let file = OptionsFile::open(Some(path));
        let actions = [KeyCode::KeyV, KeyCode::KeyB, KeyCode::KeyX]
            .map(|key| file.get().bindings.action_of(&Button::Key(key)));
        assert_eq!(actions, [Some(Action::Gun), None, Some(Action::Padlock)]);
    }

    #[test]
    fn a_software_renderer_gets_low_unless_the_player_has_chosen() {
        let chosen = Options { quality: Some(Quality::High), ..Options::default() };
        let qualities =
            [Options::default().graphics(true), Options::default().graphics(false), chosen.graphics(true)];
        assert_eq!(qualities.map(|(quality, _)| quality), [Quality::Low, Quality::High, Quality::High]);
    }

    #[test]
    fn options_mean_the_same_as_the_ron_crate_writes_them_and_as_windows_saves_them() {
        let mut options = Options { quality: Some(Quality::High), ..Options::default() };
        let lever = Axis::Joystick("Hotas \\ \"é\" (1)".into(), 7);
        options.bindings.bind_axis(Channel::Throttle, AxisBinding::new(Channel::Throttle, lever, true));
        for (struct_names, escape_strings) in [(false, true), (true, false)] {
            let style = ron::ser::PrettyConfig::new()
                .struct_names(struct_names)
                .escape_strings(escape_strings)
                .new_line("\r\n");
            let text = format!("\u{feff}{}", ron::ser::to_string_pretty(&options, style).unwrap());
            let (_folder, path) = holding(&text);
            assert_eq!(OptionsFile::open(Some(path.clone())).get(), &options);
            fs::write(&path, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
            assert_eq!(OptionsFile::open(Some(path)).get(), &options);
        }
    }
}
