//! From bytes to lines of text, however an editor, a spreadsheet or a shell saved them.

use crate::support::message::{Context, Message};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use homefun::{Error, ErrorKind, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The largest file that is read, or written as JSON: 256 MiB.
pub const MAX_FILE_BYTES: usize = 256 << 20;

pub fn check_length(bytes: u64) -> Result<()> {
    if bytes <= MAX_FILE_BYTES as u64 {
        return Ok(());
    }
    Err(Error::limit(format!(
        "larger than the limit of {} MiB for a file",
        MAX_FILE_BYTES >> 20
    )))
}

/// The bytes of a file, or of standard input if `path` is `-`, up to [`MAX_FILE_BYTES`].
/// ```
/// # use homefun_classroom::*;
/// assert!(read_input("Cargo.toml").unwrap().starts_with(b"[package]"));
/// ```
pub fn read_input(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    let failed = |error: io::Error| {
        Error::new(
            ErrorKind::Io,
            format!("cannot read {}: {error}", path.display()),
        )
    };
    let check = |length| check_length(length).map_err(|error| error.at(path.display()));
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
    check(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8], notes: &mut Vec<Message>) -> Result<String> {
    check_length(bytes.len() as u64)?;
    let refuse = |fault: &str| Err(Error::bad_input(fault));
    // Guess the encoding. A byte-order mark, if there is one, overrides the guess.
    let encoding = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return refuse("this is a workbook or an archive, not text; save it as CSV");
        }
        [0x1f, 0x8b, ..] => return refuse("this is a gzip file; unpack it first"),
        [b'%', b'P', b'D', b'F', b'-', ..] => return refuse("this is a PDF, not text"),
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, used, is_damaged) = encoding.decode(bytes);
    if is_damaged || text.contains('\0') {
        return refuse("this is not text, or is damaged; save it as UTF-8");
    }
    if used == WINDOWS_1252 {
        notes.push("it is not all UTF-8, so it was read as Windows-1252".into());
    }
    Ok(text.trim_end_matches('\u{1a}').to_owned())
}

/// A line's number, from 1, and its text.
pub type Row<'a> = (usize, &'a str);

/// A file's notation is decided from this many rows.
pub const HEAD: usize = 1000;

pub fn head<'a, 'b>(rows: &'a [Row<'b>]) -> &'a [Row<'b>] {
    &rows[..rows.len().min(HEAD)]
}

/// Each line with its number, whether lines end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    let lines = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    // Files joined end to end have byte-order marks in the middle.
    (1..).zip(lines.map(|line| line.trim_start_matches('\u{feff}')))
}
