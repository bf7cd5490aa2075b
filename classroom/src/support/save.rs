//! Saving that cannot leave half a file: write a draft beside the target, then rename it.

use homefun::{Error, ErrorKind, Result};
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// Writes `contents` to `path`, all or nothing. If it fails, what was there before is untouched.
///
/// ```
/// # use homefun_classroom::*;
/// # let folder = tempfile::tempdir().unwrap();
/// let path = folder.path().join("table.txt");
/// save(&path, "0: 0\n").unwrap();
/// assert_eq!(read_input(&path).unwrap(), b"0: 0\n");
/// ```
pub fn save(path: impl AsRef<Path>, contents: &str) -> Result<()> {
    save_printed(path, contents)
}

/// As [`save`], for anything that can be printed. It is written as it is made, so a long table
/// takes no memory.
pub fn save_printed(path: impl AsRef<Path>, contents: impl Display) -> Result<()> {
    let path = path.as_ref();
    replace(path, &contents).map_err(|error| {
        let message = format!("cannot write {}: {error}", path.display());
        Error::new(ErrorKind::Io, message)
    })
}

fn replace(path: &Path, contents: &dyn Display) -> io::Result<()> {
    // Windows would drop the slash, and write a file.
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::other("that is the name of a folder"));
    }
    let target = behind_links(path)?;
    let old = fs::metadata(&target).ok();
    if is_stream(&target) || old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(&File::options().append(true).open(&target)?, contents);
    }
    if let Some(old) = &old {
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        // A rename asks only the folder's permission, so ask the file's.
        File::options().write(true).open(&target)?;
    }
    let folder = target.parent().unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new()
        .prefix(".homefun-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    write(draft.as_file(), contents)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

/// Where a link leads, whether or not there is a file there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    // This fails on a circle of links, which the loop would follow for ever.
    path.try_exists()?;
    let mut path = path.to_owned();
    while !is_stream(&path)
        && let Ok(target) = fs::read_link(&path)
    {
        path.pop();
        path.push(target);
    }
    Ok(path)
}

/// `/dev/fd/1` may lead to a log that the shell opened, which is not ours to replace.
fn is_stream(path: &Path) -> bool {
    let is_special = path.starts_with("/dev") || path.starts_with("/proc");
    is_special && path.parent().is_some_and(|folder| folder.ends_with("fd"))
}

/// Not `write!` on the file, which panics if `contents` gives up part way.
fn write(file: &File, contents: &dyn Display) -> io::Result<()> {
    struct Sink<'a> {
        file: BufWriter<&'a File>,
        fault: io::Error,
    }
    impl fmt::Write for Sink<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            if let Err(fault) = self.file.write_all(text.as_bytes()) {
                self.fault = fault;
                return Err(fmt::Error);
            }
            Ok(())
        }
    }
    let mut sink = Sink {
        file: BufWriter::new(file),
        fault: io::ErrorKind::Interrupted.into(),
    };
    match fmt::write(&mut sink, format_args!("{contents}")) {
        Ok(()) => sink.file.flush(),
        Err(fmt::Error) => Err(sink.fault),
    }
}
