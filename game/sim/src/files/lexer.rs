//! Tells RON's code from its comments and strings, to tidy the one and check its brackets.

/// `text` with its comments blanked, and any odd space outside a string made a plain one. Lines stay where they are.
pub(crate) fn code_of(text: &str) -> String {
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(letter) = rest.chars().next() {
        let length = string_length(rest).or_else(|| comment_length(rest)).unwrap_or(letter.len_utf8());
        let (part, after) = rest.split_at(length);
        match letter {
            // The parser should still see a comment that never ends.
            '/' if part.starts_with("/*") && !part[2..].ends_with("*/") => {
                code.push_str(&(blank(part) + "/*"))
            }
            '/' if length > 1 => code.push_str(&blank(part)),
            '\n' | '\t' => code.push(letter),
            _ if letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}') => code.push(' '),
            _ => code.push_str(part),
        }
        rest = after;
    }
    code
}

/// A space for each letter of `text`, on the same lines.
pub(crate) fn blank(text: &str) -> String {
    text.chars().map(|letter| if letter == '\n' { letter } else { ' ' }).collect()
}

/// The bytes of the string, plain or raw, with which `text` starts. One that is not closed takes all.
pub(crate) fn string_length(text: &str) -> Option<usize> {
    if let Some(inside) = text.strip_prefix('"') {
        let mut escaped = false;
        let closing = inside.find(|letter| {
            let closes = letter == '"' && !escaped;
            escaped = letter == '\\' && !escaped;
            closes
        });
        return Some(closing.map_or(text.len(), |at| at + 2));
    }
    let inside = text.strip_prefix('r')?.trim_start_matches('#').strip_prefix('"')?;
    let opening = text.len() - inside.len();
    let closing = format!("\"{}", &text[1..opening - 1]);
    Some(inside.find(&closing).map_or(text.len(), |at| opening + at + closing.len()))
}

/// The same for a comment. Those in `/*` and `*/` nest.
pub(crate) fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find(['\r', '\n']).unwrap_or(text.len()));
    }
    let (mut rest, mut open) = (text.as_bytes().strip_prefix(b"/*")?, 1);
    while open > 0 {
        (rest, open) = match rest {
            [b'/', b'*', rest @ ..] => (rest, open + 1),
            [b'*', b'/', rest @ ..] => (rest, open - 1),
            [_, rest @ ..] => (rest, open),
            [] => break,
        };
    }
    Some(text.len() - rest.len())
}

/// The line of the first bracket in `code` that has no partner, and what to do about it.
pub(crate) fn stray_bracket(code: &str) -> Option<(usize, String)> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let unclosed = |(line, _, closer): (usize, usize, char)| {
        (line, format!("a bracket that opens here is not closed; add its `{closer}`"))
    };
    let (mut open, mut suspect) = (Vec::<(usize, usize, char)>::new(), None);
    for (number, line) in (1..).zip(code.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        // The last bracket in the file is the one left over, but the indentation shows which was meant.
        let is_outside = |(_, depth, _): &(usize, usize, char)| {
            indent(line) + usize::from(line.trim_start().starts_with([')', ']', '}'])) <= *depth
        };
        suspect = suspect.or(open.last().copied().filter(|last| last.1 > 0 && is_outside(last)));
        for letter in line.replace("\\\"", "").split('"').step_by(2).flat_map(str::chars) {
            match "([{".find(letter) {
                Some(kind) => open.push((number, indent(line), [')', ']', '}'][kind])),
                None if !")]}".contains(letter) => {}
                None => match open.pop() {
                    Some((.., closer)) if closer == letter => {}
                    Some(last) => return Some(unclosed(suspect.unwrap_or(last))),
                    _ => {
                        return Some((
                            number,
                            format!(
                                "this `{letter}` closes nothing; remove it, or add the bracket that it closes"
                            ),
                        ));
                    }
                },
            }
        }
    }
    open.pop().map(|last| unclosed(suspect.unwrap_or(last)))
}
