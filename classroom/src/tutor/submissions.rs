//! The files that a class handed in, and whose each is.

use super::reading::words::is_among;
use crate::format::decode::{read_input, text_of};
use homefun::{Error, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// An operating system, an interpreter or Gradescope made these.
const LEFTOVERS: &str = "__MACOSX Thumbs.db desktop.ini __pycache__ submission_metadata.yml";
/// These are a build's, unless they are where a student's own folder would be.
const BUILT: &str = "target node_modules";
const SOURCE_ENDINGS: &str = "py pyc ipynb rs toml lock java class kt scala c h cc cpp hpp cs go js mjs ts rb swift hs ml rkt scm jl r lua php sh";

/// Its downloads give a student's name and no number.
const FORMS: &str = "Google Forms";

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// Each submission's name and files.
    pub submissions: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// How many submissions were laid out by each kind of site.
    pub layouts: BTreeMap<&'static str, usize>,
    /// What the lecturer should know about a submission, whatever its marks.
    pub remarks: BTreeMap<PathBuf, &'static str>,
    /// How many things of each kind were not read.
    pub passed_over: BTreeMap<&'static str, usize>,
}

impl Class {
    /// Adds each file under `root` as a submission.
    pub fn add_files(&mut self, root: &Path) {
        let files = self.leaves(root).into_iter().filter(|leaf| !leaf.is_dir());
        self.submissions
            .extend(files.map(|file| (file.clone(), vec![file])));
    }

    /// Adds each student under `root`, with all of their files.
    pub fn add_students(&mut self, root: &Path) {
        for leaf in self.leaves(root).into_iter().filter(|leaf| leaf != root) {
            let below = Vec::from_iter(leaf.ancestors().take_while(|&path| path != root));
            let known = below.iter().rev().find_map(|path| laid_out(path, root));
            let (student, layout) = known.unzip();
            let student = student.unwrap_or(below[below.len() - 1].into());
            if let (Some(layout), false) = (layout, self.submissions.contains_key(&student)) {
                *self.layouts.entry(layout).or_default() += 1;
            }
            let files = self.submissions.entry(student.clone()).or_default();
            if layout == Some(FORMS) && files.iter().any(|file| file.parent() == leaf.parent()) {
                self.remarks.insert(
                    student,
                    "Several files have this name, and may be from several students.",
                );
            }
            files.extend(Some(leaf).filter(|leaf| !leaf.is_dir()));
        }
    }

    /// The files under `root`, and the folders that have nothing to read.
    fn leaves(&mut self, root: &Path) -> Vec<PathBuf> {
        let (mut leaves, mut waiting) = (Vec::new(), vec![root.to_owned()]);
        while let Some(path) = waiting.pop() {
            let (count, is_top) = (waiting.len(), path == root);
            for entry in path.read_dir().into_iter().flatten().flatten() {
                let (inner, name) = (entry.path(), name_of(&entry.path()));
                let is_built =
                    is_among(BUILT, &name) && (!is_top || inner.join("CACHEDIR.TAG").exists());
                // A student's link may lead to another's work, or round in a circle.
                let kind = if !is_top && inner.is_symlink() {
                    "links"
                } else if name.starts_with('.') || is_among(LEFTOVERS, &name) || is_built {
                    "hidden files and leftovers"
                } else {
                    waiting.push(inner);
                    continue;
                };
                *self.passed_over.entry(kind).or_default() += 1;
            }
            if waiting.len() == count {
                if is_source(&path) {
                    *self.passed_over.entry("source code").or_default() += 1;
                }
                leaves.push(path);
            }
        }
        leaves.sort();
        leaves
    }
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// The student and the site, if `path` is named as one of four sites names a download. Its shape
/// tells nothing, as one student with several files looks like a class.
fn laid_out(path: &Path, root: &Path) -> Option<(PathBuf, &'static str)> {
    let (name, folder) = (name_of(path), path.parent()?);
    let is_id =
        |text: &str, digits| text.len() >= digits && text.bytes().all(|c| c.is_ascii_digit());
    let folder_name = name_of(&folder.canonicalize().ok()?);
    let is_an_export =
        folder_name.ends_with("_export") || folder.join("submission_metadata.yml").exists();
    if is_an_export
        && name
            .strip_prefix("submission_")
            .is_some_and(|id| is_id(id, 1))
    {
        return Some((path.into(), "Gradescope"));
    } else if let Some((student, _)) = name.split_once("_assignsubmission_") {
        return Some((folder.join(student), "Moodle"));
    } else if !path.is_file() {
        return None;
    } else if folder_name.ends_with("(File responses)") {
        let (_, student) = name.rsplit_once(" - ")?;
        let stem = student
            .rsplit_once('.')
            .filter(|(_, ending)| !ending.contains(' '));
        let student = stem.map_or(student, |(stem, _)| stem);
        // Drive numbers a second file of the same name: `out - Ash(1).txt`.
        let copy = student
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('));
        let student = copy
            .filter(|(_, number)| is_id(number, 1))
            .map_or(student, |(student, _)| student.trim());
        let form = folder.parent().filter(|_| folder != root).unwrap_or(folder);
        return Some((form.join(student), FORMS));
    }
    let parts = Vec::from_iter(
        name.split('_')
            .filter(|part| !part.eq_ignore_ascii_case("late")),
    );
    let (student, [user, attachment, _, ..]) =
        parts.split_at(parts.iter().position(|part| is_id(part, 3))?)
    else {
        return None;
    };
    // `hw_2024_1015_ash.txt` is dated, and so is `hw_20241015_093000_ash.txt`.
    let is_a_date =
        user.starts_with("20") && matches!((user.len(), attachment.len()), (4, 4) | (8, 4 | 6));
    let is_a_name = !student.is_empty() && !student.concat().contains(char::is_numeric);
    let is_the_class = folder == root || folder_name.starts_with("submissions");
    let is_canvas = is_the_class && is_a_name && is_id(attachment, 3) && !is_a_date;
    is_canvas.then(|| {
        (
            folder.join(format!("{}_{user}", student.join("_"))),
            "Canvas",
        )
    })
}

pub fn is_source(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    is_among(SOURCE_ENDINGS, &ending.to_string_lossy())
}

pub fn read_text(path: &Path) -> Result<String> {
    // Reading a pipe could wait for ever.
    if path.exists() && !path.is_file() {
        return Err(Error::bad_input("it is not a file that can be read"));
    }
    text_of(&read_input(path)?)
}
