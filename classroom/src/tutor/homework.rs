//! Marking a whole class, against a key for each version of the homework.

use super::attempts::uncaught;
use super::grades::{Grades, warnings};
use super::handout::countdown_key;
use super::key::Key;
use super::marker::{Marker, no_table};
use super::reading::headings::{EXPECTED, pieces};
use super::reading::table::Table;
use super::reading::words::says;
use super::submissions::{Class, is_source, read_text};
use super::verdict::{Grade, Verdict};
use crate::support::message::Context;
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use crate::watch::search::Search;
use homefun::text::{counted, printable};
use homefun::{Countdown, Error, Limits, Result, Rules, State};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

/// The keys that a class is marked against. It prints as those keys, and as the known mistakes that
/// they cannot catch.
///
/// ```
/// use homefun_classroom::*;
/// # let class = tempfile::tempdir().unwrap();
/// save(class.path().join("one.txt"), "Halving\n4: 3\n2: 2\n1: 1\n0: 0\n")?;
/// let halving = explore([4], |&x| [x / 2], |&x| x == 0)?;
/// let homework = Homework::new().with_key("halving", &halving.backward())?;
/// assert!(homework.grade([class.path()])?.to_csv().contains("one.txt,right"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Homework {
    keys: Vec<Key>,
}

/// Checks the countdown's loop-free and loopy tables for `n` in each file, or each file under a
/// folder. For any other homework, see [`Homework`].
///
/// ```
/// # use homefun_classroom::*;
/// # let folder = tempfile::tempdir().unwrap();
/// save(folder.path().join("one.txt"), "Loop-free\n2: 1\n1: 1\n0: 0\n").unwrap();
/// let grades = grade([folder.path()], 2).unwrap();
/// assert!(grades.to_csv().contains("one.txt,right,missing"));
/// ```
pub fn grade(paths: impl IntoIterator<Item = impl AsRef<Path>>, n: usize) -> Result<Grades> {
    Homework::new()
        .with_countdown("loop-free", &Countdown::new(Rules::LoopFree, n))?
        .with_countdown("loopy", &Countdown::new(Rules::Loopy, n))?
        .grade(paths)
}

impl Homework {
    /// A homework with no key yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a version, whose answer is the table that `search` finds. Its `name` heads a column
    /// of the marks, and is looked for in a student's headings and file names.
    pub fn with_key<S: State>(&self, name: &str, search: &Search<S>) -> Result<Self> {
        self.with(Key::of(name, search)?)
    }

    /// As [`with_key`](Self::with_key), but this also knows the countdown's other rule sets.
    pub fn with_countdown(&self, name: &str, countdown: &Countdown) -> Result<Self> {
        self.with(countdown_key(name, countdown, Limits::default())?)
    }

    fn with(&self, key: Key) -> Result<Self> {
        let title = |name: &str| pieces(name).concat();
        let mut taken = self
            .keys
            .iter()
            .map(|key| &key.name[..])
            .chain(["", "file", "note"]);
        if taken.any(|name| title(name) == title(&key.name)) {
            return Err(Error::bad_input(format!(
                "'{}' cannot name a key: its letters and digits must differ from every other column's",
                key.name
            )));
        }
        let keys = self.keys.iter().cloned().chain([key]).collect();
        Ok(Self { keys })
    }

    /// Grades each file, and each file under a folder, as one submission. An unreadable file is
    /// reported in its own row, and is not an error.
    pub fn grade(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Grades> {
        let mut class = Class::default();
        for path in paths {
            class.add_files(path.as_ref());
        }
        self.mark_each(class)
    }

    /// Grades each student in the `folders`, from all of their files. A student is an entry in the
    /// folder, unless the names are those of a download from Gradescope, Google Forms, Moodle or Canvas.
    pub fn grade_by_folder(
        &self,
        folders: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Grades> {
        let mut class = Class::default();
        for folder in folders {
            let fault = "this is not a folder that can be opened; if it is a zip archive, unzip it";
            let folder = folder.as_ref();
            folder
                .read_dir()
                .map_err(|_| Error::bad_input(fault).at(folder.display()))?;
            class.add_students(folder);
        }
        self.mark_each(class)
    }

    fn mark_each(&self, class: Class) -> Result<Grades> {
        if self.keys.is_empty() {
            return Err(Error::bad_input(
                "this homework has no key; add one with `with_key`",
            ));
        }
        let marker = Marker::new(self.keys.iter().collect());
        let mut marks = BTreeMap::new();
        for (student, files) in &class.submissions {
            marks.insert(student.clone(), mark(&marker, student, files));
        }
        Ok(Grades {
            columns: self.keys.iter().map(|key| key.name.clone()).collect(),
            marks,
            class,
            uncaught: uncaught(&marker.keys),
        })
    }
}

/// A verdict for each key, from all the `files` of one `submission`.
fn mark(marker: &Marker, submission: &Path, files: &[PathBuf]) -> Vec<Verdict> {
    let mut tables = Vec::new();
    // Fallback verdicts for a key with no table. The one that most needs human review is used.
    let mut otherwise = vec![Verdict::new(Grade::Missing, "no table".into())];
    for path in files {
        let own_folder = path
            .ancestors()
            .find(|folder| submission.starts_with(folder));
        let file = path
            .strip_prefix(own_folder.unwrap_or(path))
            .unwrap_or(path)
            .display()
            .to_string();
        let in_file = |text: &dyn fmt::Display| {
            if file.is_empty() {
                text.to_string()
            } else {
                format!("{file}: {text}")
            }
        };
        if is_source(path) {
            otherwise.push(Verdict::new(
                Grade::Missing,
                in_file(&"source code is not output, and was passed over"),
            ));
            continue;
        }
        let mut found = match read_text(path).and_then(|text| marker.read(&text)) {
            Ok(found) => found,
            Err(error) => {
                otherwise.push(Verdict::new(Grade::Unreadable, in_file(&error)));
                continue;
            }
        };
        if marker.names.is_most(found.unread.len()) {
            let doubts: Vec<String> = found.unread.values().map(|doubt| in_file(doubt)).collect();
            otherwise.push(Verdict::unclear(&doubts));
        } else if found.tables.is_empty() {
            otherwise.push(Verdict::new(Grade::Missing, in_file(&no_table(&found))));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        read_the_name(
            if file.is_empty() { &name } else { &file },
            &mut found.tables,
            marker,
        );
        for table in found.tables.iter_mut().filter(|_| !file.is_empty()) {
            table.place += &format!(" of {file}");
            for doubt in table.doubts.iter_mut().chain(&mut table.heading.quotation) {
                *doubt = in_file(doubt);
            }
        }
        tables.extend(found.tables);
    }

    let meant = match marker.sort_out(&tables) {
        Ok(meant) => meant,
        Err(error) => {
            return vec![Verdict::new(Grade::Unreadable, error.to_string()); marker.keys.len()];
        }
    };
    let mut verdicts = Vec::new();
    for (key, places) in meant.iter().enumerate() {
        let tables: Vec<&Table> = places.iter().map(|&at| &tables[at]).collect();
        let verdict = marker.mark(key, &tables).map(|(verdict, _)| verdict);
        // Of two conflicting tables, one may be meant for a key that seems to have no table.
        otherwise.extend(
            verdict
                .clone()
                .filter(|verdict| verdict.is_unclear() && tables.len() > 1),
        );
        verdicts.push(verdict);
    }
    otherwise.sort_by_key(|verdict| verdict.grade);
    let or_otherwise = |verdict: Option<Verdict>| verdict.or(otherwise.last().cloned());
    verdicts.into_iter().filter_map(or_otherwise).collect()
}

/// Uses a file's path as a heading: it may name a version, or mark a copy of the expected answer.
fn read_the_name(name: &str, tables: &mut [Table], marker: &Marker) {
    if let ([only], [version]) = (&mut *tables, &marker.titles.named_in(name)[..]) {
        only.heading.version.get_or_insert(*version);
    }
    if says(name, EXPECTED) {
        for table in tables {
            table.heading.quotation =
                Some("by its name, this may be a copy of the expected answer".into());
        }
    }
}

impl fmt::Display for Homework {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "A homework with {}", counted(self.keys.len(), "key"))?;
        for key in &self.keys {
            let (name, states) = (
                printable(key.name.clone()),
                counted(key.order.len(), "state"),
            );
            write!(f, "\n{name}: the {} of {states}", key.measure())?;
        }
        if !self.keys.is_empty() {
            f.write_str(&warnings(&uncaught(&Vec::from_iter(&self.keys))))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Homework {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

shown!("{}": Homework);
