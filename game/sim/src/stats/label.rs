//! What players are told that an aircraft or a unit is.

use super::Library;

/// Its file's `label`, or else the `file`'s name as words: "light-fighter" is "Light Fighter".
pub fn label_or_name(label: Option<&str>, file: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters))
    };
    let words = || Vec::from_iter(file.split(['-', '_', ' ']).map(capitalised)).join(" ");
    label.filter(|label| !label.trim().is_empty()).map_or_else(words, str::to_owned)
}

impl Library {
    /// What players call the aircraft in this `file`.
    #[doc(hidden)]
    pub fn label_of(&self, file: &str) -> String {
        label_or_name(self.aircraft(file).ok().and_then(|stats| stats.label.as_deref()), file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_kept_as_it_is_and_a_files_name_is_spelt_out() {
        let labels = [(Some("MiG-21"), "mig"), (Some(" "), "flak-gun"), (None, "éclair_2")];
        assert_eq!(
            labels.map(|(label, file)| label_or_name(label, file)),
            ["MiG-21", "Flak Gun", "Éclair 2"]
        );
    }
}
