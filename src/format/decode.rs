//! From bytes to lines of text, however an editor, a spreadsheet or a shell saved them.

use crate::{Error, ErrorKind, support::error::Result};
use std::{fs::File, io, io::Read, path::Path};

/// The largest file that is read, or written as JSON: 256 MiB.
pub const MAX_FILE_BYTES: usize = 256 << 20;

pub(super) fn check_length(bytes: usize) -> Result<()> {
    if bytes <= MAX_FILE_BYTES {
        return Ok(());
    }
    Err(Error::limit(format!(
        "larger than the limit of {} MiB for a file",
        MAX_FILE_BYTES >> 20
    )))
}

/// The bytes of a file, or of standard input if `path` is `-`, up to [`MAX_FILE_BYTES`].
pub fn read_input(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    let failed = |error: io::Error| {
        Error::new(
            ErrorKind::Io,
            format!("cannot read {}: {error}", path.display()),
        )
    };
    let check = |length: u64| {
        check_length(length.try_into().unwrap_or(usize::MAX)).map_err(|e| e.at(path.display()))
    };
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(failed)?;
        check(file.metadata().map_err(failed)?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    check(bytes.len() as u64).map(|()| bytes)
}

pub(crate) fn decode(bytes: &[u8], notes: &mut Vec<String>) -> Result<String> {
    check_length(bytes.len())?;
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(Error::bad_input(
                "this is a workbook or an archive, not text; save it as CSV",
            ));
        }
        [0x1f, 0x8b, ..] => return Err(Error::bad_input("this is a gzip file; unpack it first")),
        [0xff, 0xfe, ..] | [1..=255, 0, _, _, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, _, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(error) => windows_1252(bytes, error.valid_up_to(), notes)?,
        },
    };
    if text.contains('\0') {
        return Err(Error::bad_input("this is not text: it holds a zero byte"));
    }
    Ok(text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}')
        .to_owned())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text: Option<String> = char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|c| c.ok())
        .collect();
    text.filter(|_| odd_byte.is_empty())
        .ok_or_else(|| Error::bad_input("this is not text, or is UTF-16 that was cut short"))
}

/// What Excel means by plain "CSV" in the Americas and western Europe.
fn windows_1252(bytes: &[u8], first_fault: usize, notes: &mut Vec<String>) -> Result<String> {
    const FROM_128: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let line = lines(&String::from_utf8_lossy(&bytes[..first_fault])).count();
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        return Err(Error::bad_input(format!(
            "line {line} is not UTF-8, but other text is; save it all as UTF-8"
        )));
    }
    notes.push(format!(
        "line {line} is not UTF-8, so the file was read as Windows-1252"
    ));
    let special = |byte: u8| FROM_128.chars().nth(byte.checked_sub(128)?.into());
    Ok(bytes
        .iter()
        .map(|&byte| special(byte).unwrap_or(byte.into()))
        .collect())
}

/// Each line with its number, whether lines end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    // Files joined end to end have byte-order marks in the middle.
    (1..).zip(lines.map(|line| line.trim_start_matches('\u{feff}')))
}
