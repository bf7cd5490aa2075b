//! The files that a class handed in.

use super::reading::words::{is_among, text_of};
use crate::format::decode::read_input;
use homefun::{Error, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Names to ignore, besides dotfiles: an operating system, a compiler or Gradescope made them.
const LEFTOVERS: &str =
    "__MACOSX Thumbs.db desktop.ini __pycache__ target node_modules submission_metadata.yml";
const SOURCE_ENDINGS: &str = "py pyc ipynb rs toml lock java class kt scala c h cc cpp hpp cs go js mjs ts rb swift hs ml rkt scm jl r lua php sh";

/// A folder's entries, without dotfiles and `LEFTOVERS`. `None` if it cannot be listed.
pub fn entries(folder: &Path) -> Option<Vec<PathBuf>> {
    let is_handed_in = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && !is_among(LEFTOVERS, &name)
    };
    let entries = folder.read_dir().ok()?.flatten();
    Some(
        entries
            .map(|entry| entry.path())
            .filter(is_handed_in)
            .collect(),
    )
}

/// Each of `paths` that is a file, and the files under those that are folders.
pub fn files_under(mut paths: Vec<PathBuf>) -> BTreeSet<PathBuf> {
    // Each folder is entered once, since a symbolic link may form a cycle.
    let (mut files, mut entered) = (BTreeSet::new(), BTreeSet::new());
    while let Some(path) = paths.pop() {
        match entries(&path) {
            Some(entries) if entered.insert(path.canonicalize().unwrap_or(path.clone())) => {
                paths.extend(entries)
            }
            Some(_) => {}
            None => drop(files.insert(path)),
        }
    }
    files
}

pub fn is_source(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| is_among(SOURCE_ENDINGS, &ending.to_string_lossy()))
}

pub fn read_text(path: &Path) -> Result<String> {
    // Reading a pipe could wait for ever.
    if path.exists() && !path.is_file() {
        return Err(Error::bad_input("it is not a file that can be read"));
    }
    text_of(&read_input(path)?)
}
