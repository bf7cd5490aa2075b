//! Setting any homework, and marking it. The students' tables come from the searches written here.

use crate::common::{Sample, samples, seeded};
use homefun_classroom::{Mistake::*, *};
use proptest::prelude::*;
use std::collections::VecDeque;
use std::path::Path;

/// Take 1, 3 or 4 from 25. A multiple of 5 is a dead end, and with `undo` a move may be taken back.
fn variant(undo: bool) -> Sample {
    let mut moves = Vec::new();
    for x in (0..25_usize).filter(|x| !x.is_multiple_of(5)) {
        for y in [1, 3, 4].into_iter().filter_map(|k| x.checked_sub(k)) {
            moves.push((x, y));
            moves.extend(undo.then_some((y, x)));
        }
    }
    Sample::of(26, &moves, &[0])
}

fn printed(values: &[impl ToString]) -> String {
    let rows = values.iter().enumerate().rev();
    rows.map(|(x, value)| format!("{x}: {}\n", value.to_string()))
        .collect()
}

fn right_table(sample: &Sample) -> String {
    printed(&Vec::from_iter(
        (0..sample.nodes).map(|x| sample.forward_search(x)),
    ))
}

/// The commonest bug: a state that waits is not yet marked, so its value is written over.
fn marking_when_taken(sample: &Sample) -> String {
    let (mut table, mut is_marked) = (vec![f64::INFINITY; sample.nodes], vec![false; sample.nodes]);
    table[0] = 0.0;
    let mut queue = VecDeque::from([0]);
    while let Some(node) = queue.pop_front() {
        is_marked[node] = true;
        for &(earlier, ..) in sample.edges.iter().filter(|edge| edge.1 == node) {
            if !is_marked[earlier] {
                table[earlier] = table[node] + 1.0;
                queue.push_back(earlier);
            }
        }
    }
    printed(&table)
}

fn homework() -> Result<Homework, Error> {
    Homework::new()
        .with_key("one-way", &variant(false).graph().backward())?
        .with_key("undo", &variant(true).graph().backward())
}

fn hand_in(class: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        std::fs::create_dir_all(class.join(name).parent().unwrap()).unwrap();
        std::fs::write(class.join(name), text).unwrap();
    }
}

/// The rows, without the folder that the class is in.
fn rows(grades: Grades, class: &Path) -> Vec<String> {
    let csv = grades.to_csv().replace('\\', "/");
    let csv = csv.replace(&format!("{}/", class.display()).replace('\\', "/"), "");
    csv.lines().map(String::from).collect()
}

#[test]
fn a_variant_is_marked_against_its_own_keys() -> Result<(), Error> {
    let [one_way, undo] = [false, true].map(|undo| right_table(&variant(undo)));
    let buggy = marking_when_taken(&variant(true));
    let class = tempfile::tempdir().unwrap();
    hand_in(
        class.path(),
        &[
            ("a.txt", &format!("UNDO\n{undo}\nOne way\n{one_way}")),
            ("b.txt", &format!("{one_way}\n{undo}")),
            ("c.txt", &format!("one-way\n{undo}\nundo\n{one_way}")),
            ("d.txt", &format!("one-way\n{one_way}\nundo\n{buggy}")),
            ("e.txt", &format!("undo\n{undo}\nundo\n{buggy}")),
            ("f.txt", &format!("{one_way}\n{one_way}")),
            (
                "g.txt",
                &format!("undo=False\n{one_way}\nundo=True\n{undo}"),
            ),
            ("h.txt", &format!("1.One-way\n{undo}\n2.Undo\n{one_way}")),
            ("undo.txt", &one_way),
        ],
    );
    let grades = homework()?.grade([class.path()])?;
    let summary = grades.to_string();
    assert!(summary.contains("1 marked a state only when"), "{summary}");
    let wanted = [
        "file,one-way,undo,note",
        "a.txt,right,right,",
        "b.txt,right,right,",
        "c.txt,wrong,wrong,",
        "d.txt,right,wrong,",
        "e.txt,unclear,unclear,",
        "f.txt,right,wrong,",
        "g.txt,right,right,",
        "h.txt,wrong,wrong,",
        "undo.txt,missing,wrong,",
    ];
    let rows = rows(grades, class.path());
    assert_eq!(rows.len(), wanted.len());
    for (row, wanted) in rows.iter().zip(wanted) {
        assert!(row.starts_with(wanted), "{row}");
    }
    Ok(())
}

#[test]
fn a_folder_is_one_student() -> Result<(), Error> {
    let [one_way, undo] = [false, true].map(|undo| right_table(&variant(undo)));
    let class = tempfile::tempdir().unwrap();
    hand_in(
        class.path(),
        &[
            (".DS_Store", "\0\0"),
            ("__MACOSX/a/._undo.txt", "\0\0"),
            ("a/one_way.txt", &one_way),
            ("a/out/undo.txt", &undo),
            ("a/README.md", "1. Run it\n2. See out\n3. It took 4 hours\n"),
            ("a/Thumbs.db", "\0\0"),
            ("a/solve.py", &one_way.replace("1: 1", "1: 2")),
            ("b/solve.py", &one_way),
            ("c/work.zip", "PK\x03\x04\0\0"),
            ("d.txt", &undo),
            ("e/expected_output.txt", &undo),
            ("f/one-way/out.txt", &undo),
        ],
    );
    let rows = rows(homework()?.grade_by_folder([class.path()])?, class.path());
    assert_eq!(rows.len(), 7, "{rows:?}");
    assert_eq!(rows[1], "a,right,right,");
    assert!(rows[2].starts_with("b,missing,missing,") && rows[2].contains("source code"));
    assert!(rows[3].starts_with("c,unreadable,unreadable,") && rows[3].contains("unzip"));
    assert!(rows[4].starts_with("d.txt,missing,right,"));
    assert!(rows[5].starts_with("e,missing,unclear,"));
    assert!(rows[6].starts_with("f,wrong,missing,"));

    let zip = class.path().join("c/work.zip");
    let error = homework()?.grade_by_folder([zip]).unwrap_err().to_string();
    assert!(error.contains("unzip") && !error.contains("CSV"));
    Ok(())
}

#[test]
fn a_class_has_the_same_marks_however_it_was_downloaded() -> Result<()> {
    let [one_way, undo] = [false, true].map(|undo| right_table(&variant(undo)));
    let buggy = marking_when_taken(&variant(true));
    let work = [
        ("ash", 1, "one-way", &one_way),
        ("ash", 1, "undo", &undo),
        ("bay", 2, "undo", &buggy),
        ("josé", 3, "one-way", &one_way),
    ];
    for (site, pattern) in [
        ("Gradescope", "assignment_7_export/submission_#/FILE.txt"),
        (
            "Google Forms",
            "Homework (File responses)/FILE (File responses)/out - NAME.txt",
        ),
        ("Moodle", "NAME_1#_assignsubmission_file/FILE.txt"),
        ("Canvas", "NAME_LATE_10#_900#_FILE.txt"),
    ] {
        let class = tempfile::tempdir().unwrap();
        for (name, number, file, text) in work {
            let path = pattern
                .replace("NAME", name)
                .replace('#', &number.to_string());
            hand_in(class.path(), &[(&path.replace("FILE", file), text)]);
        }
        let grades = homework()?.grade_by_folder([class.path()])?;
        assert!(
            grades
                .to_string()
                .starts_with(&format!("3 submissions, 3 from {site}\n")),
            "{grades}"
        );
        grades.save(class.path().join("marks.csv"))?;
        let csv = std::fs::read_to_string(class.path().join("marks.csv")).unwrap();
        let marks = Vec::from_iter(
            csv.lines()
                .map(|row| Vec::from_iter(row.split(',').skip(1).take(2)).join(" ")),
        );
        assert_eq!(
            marks[1..],
            ["right right", "missing wrong", "right missing"],
            "{csv}"
        );
        assert!(csv.starts_with("\u{feff}file,") && (site == "Gradescope" || csv.contains("josé")));
    }
    Ok(())
}

#[cfg(unix)]
#[test]
fn no_name_and_no_link_costs_a_student_a_row() -> Result<()> {
    let (class, undo) = (tempfile::tempdir().unwrap(), right_table(&variant(true)));
    hand_in(
        class.path(),
        &[
            ("ash/undo.txt", &undo),
            ("target/undo.txt", &undo),
            ("zed/target/undo.txt", &undo),
        ],
    );
    std::os::unix::fs::symlink("../ash", class.path().join("zed/copy")).unwrap();
    let grades = homework()?.grade_by_folder([class.path()])?;
    assert!(
        grades
            .to_string()
            .contains("Passed over: hidden files and leftovers (1), links (1)")
    );
    let rows = rows(grades, class.path());
    let wanted = [
        "ash,missing,right",
        "target,missing,right",
        "zed,missing,missing",
    ];
    assert!(
        rows.len() == 4
            && rows[1..]
                .iter()
                .zip(wanted)
                .all(|(row, wanted)| row.starts_with(wanted)),
        "{rows:?}"
    );
    Ok(())
}

#[test]
fn a_key_with_a_name_takes_the_table_under_that_name_in_any_order() -> Result<()> {
    let [one_way, undo] = [false, true].map(|undo| right_table(&variant(undo)));
    let ascending = Vec::from_iter(undo.lines().rev()).join("\n");
    let (search, both) = (
        variant(true).graph().backward(),
        format!("One way\n{one_way}\nUndo\n{ascending}"),
    );
    assert!(search.check(&both)?.is_unclear() && search.named("undo").check(&both)?.is_right());
    Ok(())
}

#[test]
fn a_homework_needs_keys_that_can_be_told_apart() -> Result<(), Error> {
    let search = variant(false).graph().backward();
    for name in ["One Way", "note", "?"] {
        let error = homework()?.with_key(name, &search).unwrap_err();
        assert!(error.to_string().contains("cannot name a key"), "{name}");
    }
    let error = Homework::new().grade(["."]).unwrap_err();
    assert!(error.to_string().contains("no key"));
    Ok(())
}

#[test]
fn the_lecturer_is_told_what_a_homework_cannot_catch() -> Result<(), Error> {
    let warning = format!("a student who {UsedStack} can get full marks");
    let nobody: [&str; 0] = [];
    assert!(grade(nobody, 10)?.to_string().contains(&warning));
    assert!(!homework()?.to_string().contains(&warning));
    Ok(())
}

#[test]
fn marking_a_state_only_when_it_is_taken_is_named() -> Result<(), Error> {
    let sample = variant(true);
    let verdict = sample.graph().solve().check(marking_when_taken(&sample))?;
    assert_eq!(verdict.mistakes(), [MarkedWhenTaken]);
    Ok(())
}

/// Bellman and Ford's way, from `start`.
fn costs_from(start: usize, sample: &Sample) -> Vec<f64> {
    let mut costs = vec![f64::INFINITY; sample.nodes];
    costs[start] = 0.0;
    for _ in 0..sample.nodes {
        for &(from, to, cost) in &sample.edges {
            costs[to] = costs[to].min(costs[from] + cost);
        }
    }
    costs
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn least_costs_are_right_and_no_others(sample in samples(12), at: prop::sample::Index) {
        let search = sample.graph().forward().unwrap().by(By::Cost);
        let mut costs = costs_from(0, &sample);
        let verdict = search.check(printed(&costs)).unwrap();
        prop_assert!(verdict.is_right(), "{}{verdict}", printed(&costs));
        let cost = at.get_mut(&mut costs);
        *cost = if cost.is_finite() { *cost + 0.5 } else { 0.0 };
        prop_assert!(!search.check(printed(&costs)).unwrap().is_right());
    }
}

#[test]
fn a_large_number_is_a_cost_unless_no_way_could_cost_that_much() -> Result<(), Error> {
    let roads = Sample {
        nodes: 5,
        edges: vec![(0, 1, 9000.0), (0, 2, 1.0), (2, 1, 998.0), (1, 3, 9000.0)],
        goals: vec![],
    };
    let search = roads.graph().forward()?.by(By::Cost);
    let check = |values: [u32; 5]| search.check(printed(&values));
    assert!(check([0, 999, 1, 9999, 99999])?.is_right());
    assert!(!check([0, 999, 1, 9999, 9999])?.is_right());
    assert_eq!(
        check([0, 9000, 1, 18000, 99999])?.mistakes(),
        [KeptFirstCost]
    );
    assert_eq!(check([0, 1, 1, 2, 99999])?.mistakes(), [IgnoredCosts]);
    Ok(())
}

#[test]
fn the_page_for_students_is_the_same_whatever_order_the_states_were_found_in() -> Result<(), Error>
{
    let page = |starts: &[usize]| {
        let graph = explore(starts.to_vec(), |&x| [x / 2], |&x| x == 0)?;
        Ok::<_, Error>(graph.solve().check_page()?.html())
    };
    assert_eq!(page(&[8])?, page(&[0, 1, 2, 4, 8])?);
    let large = StateGraph::of(&Countdown::new(Rules::Loopy, 20_000))?;
    let error = large.solve().check_page().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    Ok(())
}

#[test]
fn a_date_is_no_canvas_number_and_namesakes_are_pointed_out() -> Result<()> {
    let marks = |names: &[&str]| -> Result<Vec<String>> {
        let class = tempfile::tempdir().unwrap();
        let files = Vec::from_iter(names.iter().map(|&name| (name, "It crashed")));
        hand_in(class.path(), &files);
        let grades = homework()?.grade_by_folder([class.path()])?;
        Ok(rows(grades, class.path()).split_off(1))
    };
    assert_eq!(
        marks(&["hw_2024_1015_ash.txt", "hw_2024_1016_bo.txt"])?.len(),
        2
    );
    assert_eq!(marks(&["cy/out_100_2024_a.txt", "cy/main.py"])?.len(), 1);
    assert_eq!(
        marks(&["de_lana_123_456_a.txt", "de_lana_late_123_457_b.txt"])?.len(),
        1
    );
    let form = |student| format!("Q (File responses)/out - {student}");
    assert_eq!(marks(&[&form("J. R. Ng"), &form("J. R. Oz")])?.len(), 2);
    assert!(marks(&[&form("Ash.txt"), &form("Ash(1).txt")])?[0].contains("several students"));
    Ok(())
}
