//! Tables and adjacency lists as text.

use crate::samples::countdown;
use homefun::*;

#[test]
fn tables_descend_with_numbers_as_numbers() {
    let names = [
        "n10",
        "n9",
        "100000000000000000001",
        "100000000000000000000",
        "10",
        "1.5",
        "1.25",
        "1",
        "-1",
        "-1.5",
        "-10",
        "(1, 10)",
        "(1, 2)",
        "(1, -2)",
    ];
    let graph = explore(names.into_iter().rev(), |_| Vec::<&str>::new(), |_| true).unwrap();
    assert_eq!(
        graph.solve().table().to_string(),
        names.map(|name| format!("{name}: 0\n")).concat()
    );
}

#[test]
fn the_adjacency_list_is_the_handouts() {
    let lists = countdown(Rules::LoopFree, 4).graph().adjacency();
    assert_eq!(
        lists.to_string(),
        "4 -> 3, 2\n3 ->\n2 -> 1, 0\n1 -> 0\n0 ->\n"
    );
}

#[test]
fn a_notebook_gets_both_ends_of_a_long_table() {
    let shown = |n| format!("{:?}", countdown(Rules::NoDeadEnds, n).table());
    assert_eq!(shown(39).lines().count(), 40);
    let long = shown(1013);
    assert!(long.starts_with("1013: 507\n") && long.ends_with("\n1: 1\n0: 0"));
    assert!(long.lines().count() == 15 && long.contains("1,000 lines left out"));
}
