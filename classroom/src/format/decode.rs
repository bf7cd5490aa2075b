//! From bytes to lines of text, however an editor, a spreadsheet or a shell saved them.

use crate::support::message::Context;
use encoding_rs::UTF_8;
use homefun::{Error, ErrorKind, Result};
use std::borrow::Cow;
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

/// UTF-8, unless a byte-order mark says UTF-16. What is neither becomes replacement characters,
/// and then the flag is true.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool)> {
    check_length(bytes.len() as u64)?;
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Error::bad_input(
            "this is not plain text, but perhaps a workbook or an archive; save it as text, in UTF-8",
        ));
    }
    Ok((text, is_damaged))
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

/// A student's output as text, without the codes that colour it in a terminal.
pub fn text_of(answer: &[u8]) -> Result<String> {
    if answer.starts_with(b"PK\x03\x04") || answer.starts_with(b"%PDF-") {
        let fault = "this is a zip archive, an Office file or a PDF; unzip it, or save it as text";
        return Err(Error::bad_input(fault));
    }
    let (text, _) = decode(answer)?;
    let mut pieces = text.split('\u{1b}');
    let first = pieces.next().unwrap_or_default();
    let later = pieces.filter_map(|piece| Some(piece.split_once(char::is_alphabetic)?.1));
    Ok([first].into_iter().chain(later).collect())
}
