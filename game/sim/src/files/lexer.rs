//! Tells RON's code from its comments and strings, to tidy the one and check its brackets.

/// `text` with its comments blanked, and any odd space outside a string made a plain one. Lines stay where they are.
pub(crate) fn code_of(text: &str) -> String {
    let (mut code, mut letters) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(letter) = letters.next() {
        match (letter, letters.peek()) {
            ('/', Some('/')) => while letters.next_if(|next| *next != '\n').is_some() {},
            ('/', Some('*')) => {
                let (mut open, mut last) = (1, letters.next().map(|_| ' '));
                while let Some(next) = letters.next_if(|_| open > 0) {
                    let step = i32::from((last, next) == (Some('/'), '*'))
                        - i32::from((last, next) == (Some('*'), '/'));
                    (open, last) = (open + step, (step == 0).then_some(next));
                    code.push(if next == '\n' { next } else { ' ' });
                }
                // The parser should still see a comment that never ends.
                code.push_str(if open > 0 { "/*" } else { "  " });
            }
            ('"', _) => {
                code.push(letter);
                while let Some(next) = letters.next() {
                    code.push(next);
                    code.extend(letters.next_if(|_| next == '\\'));
                    if next == '"' {
                        break;
                    }
                }
            }
            ('\n' | '\t', _) => code.push(letter),
            _ => code.push(if letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}') {
                ' '
            } else {
                letter
            }),
        }
    }
    code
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
