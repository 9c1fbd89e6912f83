/// A real scene is under 30 deep. The engine reads by recursion, and cannot recover from an overflow.
pub(super) const DEEPEST: usize = 200;

/// Why a scene cannot be given to the engine.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct Flaw {
    pub line: Option<usize>,
    pub cause: String,
}

impl Flaw {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub(super) fn too_deep() -> Self {
        Self::new(format!("it is nested more than {DEEPEST} deep"))
    }

    pub(super) fn cut_short() -> Self {
        Self::new("the file is cut short")
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}
