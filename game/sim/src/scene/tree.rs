//! A scene's text as a tree of regions and fields, which the engine keeps to itself.
//!
//! The engine's writer does not escape a backslash. A tree writes any text so that it comes back.

use base64::{Engine, engine::general_purpose::STANDARD};
use std::{borrow::Cow, fmt};

pub(super) const STRING: &str = "str";

/// `Name<kind:value>`. A string's value is its letters, with no quotes or escapes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SavedField<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    pub value: Cow<'a, str>,
}

/// `Name[fields]{regions}`
#[derive(Debug)]
pub(super) struct Region<'a> {
    pub name: &'a str,
    pub line: usize,
    pub fields: Vec<SavedField<'a>>,
    pub regions: Vec<Region<'a>>,
}

pub(super) struct SceneTree<'a> {
    /// Such as `FTAX:0`.
    pub header: &'a str,
    pub root: Region<'a>,
    /// A string in it ends in a backslash, so the engine would misread the text as it stands.
    pub is_damaged: bool,
}

/// Whether the engine reads `text` back as it writes it. A carriage return would be taken for a line's end.
pub(super) fn fits_in_quotes(text: &str) -> bool {
    !(text.ends_with('\\') || text.contains("\\n") || text.contains('\r'))
}

impl SavedField<'_> {
    pub fn is_string(&self) -> bool {
        self.kind == STRING
    }

    fn is_written_as_bytes(&self) -> bool {
        self.is_string() && !fits_in_quotes(&self.value)
    }
}

impl<'a> Region<'a> {
    pub fn region(&self, name: &str) -> Option<&Self> {
        self.regions.iter().find(|region| region.name == name)
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        Some(&self.fields.iter().find(|field| field.name == name)?.value)
    }

    /// This and all that are in it, in the order of the file.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut open = vec![self];
        std::iter::from_fn(move || open.pop().inspect(|region| open.extend(region.regions.iter().rev())))
    }

    /// The same, to change them.
    pub fn change_all(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        self.regions.iter_mut().for_each(|region| region.change_all(change));
    }

    /// The string that this region is, if it is one that was written as bytes.
    pub fn as_string(&self) -> Option<SavedField<'a>> {
        let [SavedField { name: "Length", .. }, SavedField { name: "Data", kind: "data", value }] =
            &self.fields[..]
        else {
            return None;
        };
        let text =
            String::from_utf8(STANDARD.decode(&**value).ok()?).ok().filter(|text| !fits_in_quotes(text))?;
        self.regions.is_empty().then(|| SavedField { name: self.name, kind: STRING, value: text.into() })
    }

    fn write(&self, depth: usize, out: &mut fmt::Formatter) -> fmt::Result {
        let (as_bytes, plain): (Vec<_>, Vec<_>) =
            self.fields.iter().partition(|field| field.is_written_as_bytes());
        let indent = "\t".repeat(depth);
        write!(out, "{indent}{}[", self.name)?;
        plain.iter().try_for_each(|field| write!(out, "{field}"))?;
        if as_bytes.is_empty() && self.regions.is_empty() {
            return writeln!(out, "]{{}}");
        }
        writeln!(out, "]\n{indent}{{")?;
        // This is the engine's older form of a string, which it still looks for first.
        for SavedField { name, value, .. } in as_bytes {
            writeln!(
                out,
                "{indent}\t{name}[Length<u32:{}>Data<data:{}>]{{}}",
                value.len(),
                STANDARD.encode(&**value)
            )?;
        }
        self.regions.iter().try_for_each(|region| region.write(depth + 1, out))?;
        writeln!(out, "{indent}}}")
    }
}

impl fmt::Display for SavedField<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, kind, value } = self;
        match self.is_string() {
            true => write!(out, "{name}<{kind}:\"{}\">", value.replace('"', "\\\"").replace('\n', "\\n")),
            false => write!(out, "{name}<{kind}:{value}>"),
        }
    }
}

/// It is laid out as the engine would, so that an untouched scene keeps every byte.
impl fmt::Display for SceneTree<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{};", self.header)?;
        self.root.write(0, out)
    }
}

impl<'a> SceneTree<'a> {
    /// The record of each node, with its index in the graph.
    pub fn records(&self) -> impl Iterator<Item = (u32, &Region<'a>)> {
        let list = ["Scene", "Graph", "Pool", "Records"]
            .iter()
            .try_fold(&self.root, |region, name| region.region(name));
        let records = list.into_iter().flat_map(|list| &list.regions);
        records.filter_map(|record| Some((record.name.strip_prefix("Item")?.parse().ok()?, record)))
    }
}
