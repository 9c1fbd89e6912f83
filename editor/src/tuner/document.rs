use boresight::authoring::{Draft, Faults, Value, keep_backup, write_atomically};
use boresight_sim::{
    files::decode,
    stats::{Examples, StatChange, StatEntry},
};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A stat file open in the tuner.
pub struct Document {
    pub path: PathBuf,
    /// The file as it was last read or written.
    saved: Draft,
    draft: Draft,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// The field being dragged. Its changes make one step of undo.
    gesture: Option<String>,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, Faults> {
        let saved = Draft::read(path)?;
        Ok(Self {
            // With this system's separators, since it is shown.
            path: path.components().collect(),
            draft: saved.clone(),
            saved,
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
        })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn saved(&self) -> &Draft {
        &self.saved
    }

    pub fn is_changed(&self) -> bool {
        StatEntry::all_of(&self.draft) != StatEntry::all_of(&self.saved)
    }

    /// Whether another program has changed the file since it was last read or written here.
    pub fn is_changed_outside(&self) -> bool {
        fs::read(&self.path).is_ok_and(|bytes| decode(&bytes).0 != decode(&self.saved.bytes()).0)
    }

    pub fn set(&mut self, path: &str, value: &Value) -> Result<(), Faults> {
        let changed = self.draft.with(path, value)?;
        let before = std::mem::replace(&mut self.draft, changed);
        if self.gesture.replace(path.into()).as_deref() != Some(path) {
            self.undo.push(before);
        }
        self.redo.clear();
        Ok(())
    }

    /// Changes what is no number, as one step of undo.
    pub fn restructure(
        &mut self,
        path: &str,
        change: &StatChange,
        examples: &Examples,
    ) -> Result<(), Faults> {
        let changed = examples.change(&self.draft, path, change)?;
        self.undo.push(std::mem::replace(&mut self.draft, changed));
        (self.gesture, self.redo) = (None, Vec::new());
        Ok(())
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn undo(&mut self) {
        self.gesture = None;
        self.redo.extend(self.undo.pop().map(|earlier| std::mem::replace(&mut self.draft, earlier)));
    }

    pub fn redo(&mut self) {
        self.gesture = None;
        self.undo.extend(self.redo.pop().map(|later| std::mem::replace(&mut self.draft, later)));
    }

    /// Takes the file as it is on disk now.
    pub fn revert(&mut self) -> Result<(), Faults> {
        let outside = self.is_changed_outside();
        self.saved = Draft::read(&self.path)?;
        self.undo.push(std::mem::replace(&mut self.draft, self.saved.clone()));
        // Undoing to text from before someone else's edit would let a save overwrite it unasked.
        if outside {
            self.undo.clear();
        }
        (self.gesture, self.redo) = (None, Vec::new());
        Ok(())
    }

    /// Writes the draft to `path`, which it then belongs to. Values that the game would refuse are not written.
    pub fn save_to(&mut self, path: &Path) -> Result<(), Faults> {
        let draft = Draft::new(path, self.draft.bytes())?;
        if !draft.faults().is_empty() {
            return Err(Faults(draft.faults().into()));
        }
        // A byte that was no letter in the file's encoding cannot be written back.
        if let Ok(old) = fs::read(path)
            && draft.text().contains(char::REPLACEMENT_CHARACTER)
            && old != self.saved.bytes()
        {
            keep_backup(path, &old)?;
        }
        write_atomically(path, &draft.bytes())?;
        (self.path, self.saved, self.draft, self.gesture) = (path.into(), draft.clone(), draft, None);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn missile() -> (tempfile::TempDir, Document) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("weapons/heatseeker.ron");
        write_atomically(&path, include_bytes!("../../../game/tests/fixtures/1/data/weapons/heatseeker.ron"))
            .unwrap();
        (folder, Document::open(&path).unwrap())
    }

    #[test]
    fn a_drag_is_one_step_of_undo() {
        let (_folder, mut document) = missile();
        for drag in [[11.0, 12.0], [13.0, 14.0]] {
            drag.into_iter().for_each(|g| document.set("kind.turn_g", &Value::Number(g)).unwrap());
            document.end_gesture();
        }
        document.undo();
        assert!(document.draft().text().contains("turn_g: 12,"));
        document.undo();
        assert!(!document.is_changed());
        document.redo();
        assert!(document.draft().text().contains("turn_g: 12,"));
    }

    #[test]
    fn values_that_contradict_each_other_are_not_saved() {
        let (_folder, mut document) = missile();
        document.set("kind.fuse_radius_m", &Value::Number(150.0)).unwrap();
        assert!(document.save_to(&document.path.clone()).is_err());
        assert!(document.is_changed() && !document.is_changed_outside());
    }

    #[test]
    fn a_file_with_a_byte_that_is_no_letter_is_kept_beside_its_first_save() {
        let (_folder, document) = missile();
        let mixed = ["// é ".as_bytes(), b"\xe9\n", &document.draft().bytes()].concat();
        fs::write(&document.path, &mixed).unwrap();
        let mut document = Document::open(&document.path).unwrap();
        assert!(!document.is_changed_outside());
        for g in [12.0, 13.0] {
            document.set("kind.turn_g", &Value::Number(g)).unwrap();
            document.save_to(&document.path.clone()).unwrap();
        }
        let backups =
            ["1.bak", "2.bak"].map(|ending| fs::read(document.path.with_added_extension(ending)).ok());
        assert_eq!(backups, [Some(mixed), None]);
    }
}
