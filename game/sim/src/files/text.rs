//! Text files as people save them.

use super::Fault;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::{borrow::Cow, fs, path::Path};

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// The largest RON file. The shipped ones have under 8 kB.
pub const LARGEST_TEXT: u64 = 1 << 20;

/// The text in `bytes`, less any byte-order mark, and the encoding that it was in.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    // A mark overrules these. They are here because files of version 1 may be in either with no mark.
    let unmarked = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()) && !bytes.is_ascii() => WINDOWS_1252,
        _ => UTF_8,
    };
    let (text, encoding, _) = unmarked.decode(bytes);
    (text, encoding)
}

/// The same with any mark left on, so that [`encode`] gives the same bytes.
pub fn decode_for_rewriting(bytes: &[u8]) -> (String, &'static Encoding) {
    let (text, encoding) = decode(bytes);
    (Encoding::for_bom(bytes).map(|_| BYTE_ORDER_MARK).into_iter().chain(text.chars()).collect(), encoding)
}

/// The way back, or UTF-8 if `encoding` lacks one of its letters. `encoding_rs` writes no UTF-16.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => match encoding.encode(text) {
            (_, _, true) => text.into(),
            (bytes, ..) => bytes.into(),
        },
    }
}

/// A whole file, unless it has more than `most_bytes`.
pub fn read_file(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Fault> {
    let unreadable = |error| Fault::new(path, format!("cannot read it: {error}"));
    match fs::metadata(path).map_err(unreadable)? {
        about if !about.is_file() => Err(Fault::new(path, "this is not a plain file")),
        about if about.len() > most_bytes => {
            Err(Fault::new(path, format!("it is too large: the limit is {} MB", most_bytes >> 20)))
        }
        _ => fs::read(path).map_err(unreadable),
    }
}

/// A RON file's contents.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    Ok(decode(&read_file(path, LARGEST_TEXT)?).0.into())
}

/// `text` with no byte-order mark, and a line feed for every kind of line end.
pub fn plain(text: &str) -> String {
    text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n")
}

/// The line end that `text` uses.
pub(crate) fn line_end(text: &str) -> &'static str {
    ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n")
}

/// A text file of the engine's as it wants it: UTF-8, with no mark and with line feeds.
pub fn for_the_engine(bytes: Vec<u8>) -> Vec<u8> {
    let is_binary_scene = bytes.starts_with(b"FBAF") || bytes.starts_with(b"RG3D");
    if is_binary_scene { bytes } else { plain(&decode(&bytes).0).into_bytes() }
}
