//! Text files as people save them.

use super::Fault;
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::{fs, path::Path};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';
const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";
const PRIVATE_LETTERS: u32 = 0x10_ff00;
/// The largest RON file. The shipped ones have under 8 kB.
pub const LARGEST_TEXT: u64 = 1 << 20;

/// How a file holds its letters. A byte-order mark stays in the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    Windows1252,
    /// UTF-8, with some bytes that are not. Each of those is read as a private letter, and written back as it was.
    Mixed,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Self::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Self::Utf16 { big_endian: true },
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => Self::Mixed,
            _ => Self::Windows1252,
        }
    }

    pub fn decode(bytes: &[u8]) -> (String, Self) {
        let (encoding, private) =
            (Self::of(bytes), |byte: &u8| char::from_u32(PRIVATE_LETTERS + u32::from(*byte)));
        let text = match encoding {
            Self::Utf8 => String::from_utf8_lossy(bytes),
            Self::Utf16 { big_endian } => {
                if big_endian { UTF_16BE } else { UTF_16LE }.decode_without_bom_handling(bytes).0
            }
            Self::Windows1252 => WINDOWS_1252.decode_without_bom_handling(bytes).0,
            Self::Mixed => bytes
                .utf8_chunks()
                .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().filter_map(private)))
                .collect(),
        };
        (text.into_owned(), encoding)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let unmixed = |letter: char| {
            u32::from(letter)
                .checked_sub(PRIVATE_LETTERS)
                .map_or(letter.to_string().into_bytes(), |byte| vec![byte as u8])
        };
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16 { big_endian } => text
                .encode_utf16()
                .flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes })
                .collect(),
            Self::Windows1252 => WINDOWS_1252.encode(text).0.into(),
            Self::Mixed => text.chars().flat_map(unmixed).collect(),
        }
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
    Ok(Encoding::decode(&read_file(path, LARGEST_TEXT)?).0)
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
    let is_so_already =
        Encoding::of(&bytes) == Encoding::Utf8 && !bytes.starts_with(UTF_8_MARK) && !bytes.contains(&b'\r');
    if is_binary_scene || is_so_already { bytes } else { plain(&Encoding::decode(&bytes).0).into_bytes() }
}
