//! Marking a whole class: both versions of the countdown, in every file.

use super::check::{is_meant_for, judge, text_of};
use super::key::Key;
use super::tables::find_tables;
use super::verdict::{Grade, Verdict};
use crate::format::csv::cell;
use crate::format::decode::read_input;
use crate::puzzles::countdown::{Countdown, Rules};
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::limits::Limits;
use crate::support::text::{counted, joined, printable};
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

const VERSIONS: [Rules; 2] = [Rules::LoopFree, Rules::Loopy];

/// The marks of a class. It prints as a count of each verdict and each mistake.
#[derive(Clone, Debug)]
pub struct Grades(BTreeMap<PathBuf, [Verdict; 2]>);

/// Checks the loop-free and the loopy table for `n` in each file, or each file under a folder.
/// A file that cannot be read costs only its own row.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// homefun::save(folder.path().join("one.txt"), "Loop-free\n2: 1\n1: 1\n0: 0\n").unwrap();
/// let grades = homefun::grade([folder.path()], 2).unwrap();
/// assert!(grades.to_csv().contains("one.txt,right,missing"));
/// ```
pub fn grade(paths: impl IntoIterator<Item = impl AsRef<Path>>, n: usize) -> Result<Grades> {
    let key = Key::of_countdown(&Countdown::new(Rules::LoopFree, n), Limits::default())?;
    let mut marks = BTreeMap::new();
    let mut waiting: Vec<PathBuf> = paths.into_iter().map(|path| path.as_ref().into()).collect();
    // A link may lead back to a folder above it.
    let mut entered = BTreeSet::new();
    while let Some(path) = waiting.pop() {
        if let Ok(entries) = path.read_dir() {
            if entered.insert(path.canonicalize().unwrap_or(path)) {
                waiting.extend(entries.flatten().map(|entry| entry.path()));
            }
        } else {
            let verdicts = mark_file(&key, &path);
            marks.insert(path, verdicts);
        }
    }
    Ok(Grades(marks))
}

fn mark_file(key: &Key, path: &Path) -> [Verdict; 2] {
    let both = |grade, error: Error| VERSIONS.map(|_| Verdict::new(grade, error.to_string()));
    // Reading a pipe could wait for ever.
    if path.exists() && !path.is_file() {
        return both(
            Grade::Unreadable,
            Error::bad_input("it is not a file that can be read"),
        );
    }
    let text = match read_input(path).and_then(|bytes| text_of(&bytes)) {
        Ok(text) => text,
        Err(error) => return both(Grade::Unreadable, error),
    };
    let tables = match find_tables(&text, key) {
        Ok(tables) => tables,
        Err(error) if error.kind() == ErrorKind::Limit => return both(Grade::Unreadable, error),
        Err(error) => return both(Grade::Missing, error),
    };
    let mut left: Vec<_> = tables.iter().collect();
    let mut chosen = [None, None];
    // A table that is meant for neither, or for one that has a better, stands in for one that has none.
    for must_be_meant in [true, false] {
        for (choice, rules) in chosen.iter_mut().zip(VERSIONS) {
            let asked = key.version(Some(rules));
            let will_do = |place: &usize| {
                let table = left[*place];
                is_meant_for(key, asked, table)
                    || (!must_be_meant
                        && table.heading.is_none()
                        && table.rows.len() <= key.order.len()
                        && 2 * table.rows.len() > key.order.len())
            };
            let nearest = (0..left.len())
                .filter(will_do)
                .min_by_key(|&place| left[place].distance(&asked.right));
            if let (None, Some(place)) = (&choice, nearest) {
                *choice = Some(judge(key, asked, left.remove(place)));
            }
        }
    }
    chosen.map(|verdict| verdict.unwrap_or(Verdict::new(Grade::Missing, "no table".into())))
}

impl Grades {
    /// A row for each file, in order of path: `file`, `loop-free`, `loopy` and `note`.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("file,loop-free,loopy,note\n");
        for (path, verdicts) in &self.0 {
            let file = cell(&printable(path.display().to_string()));
            let [loop_free, loopy] = verdicts;
            csv += &format!(
                "{file},{},{},{}\n",
                loop_free.grade,
                loopy.grade,
                cell(&printable(note(verdicts)))
            );
        }
        csv
    }
}

/// What the verdicts say beyond their one word, without the list of faulty lines.
fn note(verdicts: &[Verdict; 2]) -> String {
    let gist = |verdict: &Verdict| {
        let says_more = |line: &&String| {
            !["Right:", "Wrong.", " "]
                .iter()
                .any(|start| line.starts_with(start))
        };
        joined(verdict.lines.iter().filter(says_more), " ")
    };
    let gists = verdicts.each_ref().map(gist);
    if gists[0] == gists[1] {
        return gists[0].clone();
    }
    let named = VERSIONS
        .iter()
        .zip(gists)
        .filter(|(_, gist)| !gist.is_empty());
    joined(named.map(|(rules, gist)| format!("{rules}: {gist}")), " ")
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", counted(self.0.len(), "file"))?;
        for (index, rules) in VERSIONS.iter().enumerate() {
            let (mut grades, mut mistakes) = (BTreeMap::new(), BTreeMap::new());
            for verdict in self.0.values().map(|verdicts| &verdicts[index]) {
                *grades.entry(verdict.grade).or_insert(0) += 1;
                let stories = verdict
                    .explanations
                    .iter()
                    .map(|made| joined(made, " and "));
                *mistakes.entry(joined(stories, ", or ")).or_insert(0) += 1;
            }
            let counts = grades
                .iter()
                .map(|(grade, count)| format!("{count} {grade}"));
            write!(f, "\n{rules}: {}", joined(counts, ", "))?;
            for (story, count) in mistakes.iter().filter(|(story, _)| !story.is_empty()) {
                write!(f, "\n  {count} {story}")?;
            }
        }
        Ok(())
    }
}

shown!("{}": Grades);
