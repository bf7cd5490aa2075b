//! Saving that cannot leave half a file: write beside the target, then rename over it.

use crate::{Error, ErrorKind, error::Result};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, io::Write, path::Path};

/// Writes `contents` to `path`, all or nothing. If it fails, what was there before is untouched.
pub fn save(path: impl AsRef<Path>, contents: &str) -> Result<()> {
    let path = path.as_ref();
    replace(path, contents).map_err(|error| {
        Error::new(
            ErrorKind::Io,
            format!("cannot write {}: {error}", path.display()),
        )
    })
}

fn replace(path: &Path, contents: &str) -> io::Result<()> {
    static SAVES: AtomicUsize = AtomicUsize::new(0);
    let old = fs::metadata(path).ok();
    match &old {
        // A pipe or a device is written to, never replaced.
        Some(old) if !old.is_file() => return fs::write(path, contents),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()); // through any link
    let serial = SAVES.fetch_add(1, Ordering::Relaxed);
    let draft = target.with_file_name(format!(".homefun-{}-{serial}.tmp", std::process::id()));
    let mut file = fs::File::create_new(&draft)?;
    let written = (|| {
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(contents.as_bytes())?;
        file.sync_all()
    })();
    drop(file);
    written
        .and_then(|()| fs::rename(&draft, target))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}
