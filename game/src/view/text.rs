//! Times, bearings and long texts, as they are shown.

/// "2:05"
pub fn clock(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// "045". North is "000" from either side.
pub fn bearing(heading_deg: f64) -> String {
    format!("{:03}", heading_deg.round() as u32 % 360)
}

/// `text`, with dots for whatever is past its first `letters`.
pub fn shortened(text: &str, letters: usize) -> String {
    text.char_indices().nth(letters).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}
