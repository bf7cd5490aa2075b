//! The marks of a class, as a spreadsheet and as a summary.

use super::mistake::Mistake;
use super::submissions::Class;
use super::verdict::Verdict;
use crate::format::csv::cell;
use crate::support::save::save;
use crate::view::cell::show_text;
use crate::view::shown::{Shown, shown};
use homefun::Result;
use homefun::text::{counted, joined, printable};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

/// The marks of a class. It prints as a count of each verdict and each mistake.
#[derive(Clone, Debug)]
pub struct Grades {
    pub(super) columns: Vec<String>,
    pub(super) marks: BTreeMap<PathBuf, Vec<Verdict>>,
    pub(super) class: Class,
    pub(super) uncaught: Vec<Mistake>,
}

impl Grades {
    /// A row for each submission, in order of path: `file`, a column for each key, and `note`.
    pub fn to_csv(&self) -> String {
        let text = |text: String| cell(&printable(text));
        let titles = self.columns.iter().cloned().map(text);
        let mut csv = format!("file,{},note\n", joined(titles, ","));
        for (path, verdicts) in &self.marks {
            let remark = self.class.remarks.get(path).unwrap_or(&"");
            let note = format!("{remark} {}", self.note(verdicts));
            let (file, note) = (text(path.display().to_string()), text(note.trim().into()));
            let grades = joined(verdicts.iter().map(|verdict| verdict.grade), ",");
            csv += &format!("{file},{grades},{note}\n");
        }
        csv
    }

    /// Saves [`to_csv`](Self::to_csv) with the byte-order mark that Excel needs to read it as UTF-8.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        save(path, &format!("\u{feff}{}", self.to_csv()))
    }

    fn note(&self, verdicts: &[Verdict]) -> String {
        let gists: Vec<String> = verdicts.iter().map(Verdict::gist).collect();
        if gists.iter().all(|gist| *gist == gists[0]) {
            return gists[0].clone();
        }
        let named = self
            .columns
            .iter()
            .zip(gists)
            .filter(|(_, gist)| !gist.is_empty());
        joined(
            named.map(|(column, gist)| format!("{column}: {gist}")),
            " | ",
        )
    }
}

/// A warning for each mistake that a homework cannot catch. Each begins with a newline.
pub fn warnings(uncaught: &[Mistake]) -> String {
    let warning =
        |mistake| format!("\nNote: a student who {mistake} can get full marks on this homework.");
    uncaught.iter().map(warning).collect()
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", counted(self.marks.len(), "submission"))?;
        for (layout, count) in &self.class.layouts {
            write!(f, ", {count} from {layout}")?;
        }
        if !self.class.passed_over.is_empty() {
            let kinds = self
                .class
                .passed_over
                .iter()
                .map(|(kind, count)| format!("{kind} ({count})"));
            write!(f, "\nPassed over: {}", joined(kinds, ", "))?;
        }
        let columns = self.columns.iter().filter(|_| !self.marks.is_empty());
        for (index, column) in columns.enumerate() {
            let (mut grades, mut mistakes) = (BTreeMap::new(), BTreeMap::new());
            for verdict in self.marks.values().map(|verdicts| &verdicts[index]) {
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
            write!(
                f,
                "\n{}: {}",
                printable(column.clone()),
                joined(counts, ", ")
            )?;
            for (story, count) in mistakes.iter().filter(|(story, _)| !story.is_empty()) {
                write!(f, "\n  {count} {story}")?;
            }
        }
        f.write_str(&warnings(&self.uncaught))
    }
}

shown!("{}": Grades);
