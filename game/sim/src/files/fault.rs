use serde::Serialize;
use std::{
    fmt,
    path::{Path, PathBuf},
};

/// Whether a fault stops a mission from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// It cannot be played.
    Error,
    /// It can be played, and may be what the designer meant.
    Warning,
}

/// Something wrong with a user's file: which file, where in it, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// Whether it stops play.
    pub severity: Severity,
    /// The file, as the user would name it.
    #[serde(serialize_with = "lossy_path")]
    pub file: PathBuf,
    /// Line in a text file, from 1.
    pub line: Option<usize>,
    /// Name of the node in a scene.
    pub node: Option<String>,
    /// What is wrong, and the likely fix.
    pub cause: String,
    #[serde(skip)]
    excerpt: Option<String>,
}

fn lossy_path<S: serde::Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl Fault {
    /// An error in `file` as a whole.
    pub fn new(file: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self {
            severity: Severity::Error,
            file: file.into(),
            line: None,
            node: None,
            cause: cause.to_string(),
            excerpt: None,
        }
    }

    pub(crate) fn on_line(mut self, line: usize, text: &str) -> Self {
        const LONGEST_EXCERPT: usize = 120;
        self.line = Some(line);
        self.excerpt = (super::text::plain(text).lines().nth(line.saturating_sub(1))).map(|line| {
            line.trim()
                .chars()
                .take(LONGEST_EXCERPT)
                .map(|letter| if letter.is_control() { ' ' } else { letter })
                .collect()
        });
        self
    }

    #[doc(hidden)]
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    #[doc(hidden)]
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.severity, self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if let Some(node) = &self.node {
            write!(f, ": node \"{node}\"")?;
        }
        write!(f, ": {}", self.cause)?;
        match (self.line, &self.excerpt) {
            (Some(line), Some(excerpt)) => write!(f, "\n{line:>6} | {excerpt}"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Fault {}

/// All the faults that stopped something, one to a line when shown.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Fault>);

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

/// The likely fix for a name that is not among `known`: the nearest one, or else all of them.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const CLOSE_ENOUGH: f64 = 0.75;
    const MOST_LISTED: usize = 50;
    let known: Vec<_> = known.into_iter().collect();
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), &other.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= CLOSE_ENOUGH => format!("did you mean `{nearest}`?"),
        Some(_) if known.len() > MOST_LISTED => format!(
            "the choices are `{}` and {} more",
            known[..MOST_LISTED].join("`, `"),
            known.len() - MOST_LISTED
        ),
        Some(_) => format!("the choices are `{}`", known.join("`, `")),
        None => "there is none to choose from".into(),
    }
}

/// What has this name exactly, or else in another letter case.
pub fn named<'a, T>(name: &str, known: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let lower = str::to_lowercase;
    known
        .filter(|(other, _)| *other == name || lower(other) == lower(name))
        .min_by_key(|(other, _)| *other != name)
        .map(|(_, item)| item)
}
