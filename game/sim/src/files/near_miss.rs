//! Names the slips that people make when they type a value, which a parser reports as something else.

/// The likely fix for the first slip on a line of `code` of the form `name: value,`.
pub(crate) fn near_miss(code: &str) -> Option<String> {
    if code.contains(['“', '”', '‘', '’']) {
        return Some("these quotes are curly; type straight ones: \"".into());
    }
    let value = code.split_once(':')?.1.trim().trim_end_matches([',', ')', ']', ' ', '\t']);
    let in_number = |letter: char| letter.is_ascii_digit() || "-.".contains(letter);
    let (number, rest) = value.split_at(value.find(|letter| !in_number(letter))?);
    number.parse::<f64>().ok()?;
    let digits = rest.trim_start_matches([',', ' ', '\u{a0}', '\u{202f}']);
    let is_number = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
    if is_number(digits) {
        let groups = Vec::from_iter(digits.split(|letter: char| !letter.is_ascii_digit()));
        let thousands = number != "0" && groups.iter().all(|group| group.len() == 3);
        let fix = match thousands || !rest.starts_with(',') {
            true => format!("{number}{}", groups.concat()),
            false => format!("{number}.{digits}"),
        };
        return Some(format!("a number has no commas or spaces in it; did you mean {fix}?"));
    }
    let is_unit = !rest.contains([':', ',']) && value.parse::<f64>().is_err();
    is_unit.then(|| format!("the unit is in the field's name; write {number} without `{}`", rest.trim()))
}
