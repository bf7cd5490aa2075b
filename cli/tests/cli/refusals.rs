//! Bad input and limits.

use crate::run;
use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (arguments, cause) in [
        ("table loopy:-1", "'-1'"),
        ("table loopy:ten", "'ten'"),
        ("table loopy:99999999999999", "limit"),
        ("table loopy:99999999999999999999999", "limit"),
        ("edges loopy:99999999999999", "limit"),
        ("table lopy:5", "did you mean loopy:N?"),
        ("table jugs", "needs a size"),
        ("table jugs:7,5,3", "--goal"),
        ("table jugs:8,5,3 --goal 9,0,0", "cannot hold 9"),
        ("table jugs:8,5,3 --goal 4,4", "2 amounts for 3 jugs"),
        ("table jugs:8,5,3 --max-states 15", "--max-states"),
        ("table loopy --goal 11", "'11'"),
        ("table loopy --undirected", "from a file"),
        ("layers loopy --by cost", "table, path, pairs"),
        ("layers pancakes:9 --max-memory 100k", "--max-memory"),
        ("layers tiles:4x4", "limit"),
        ("path pancakes:4", "--from"),
        ("path pancakes:3 --from 1,1,2", "'1,1,2'"),
        ("pairs loopy:2000", "limit"),
        ("draw pancakes:12 -o -", "--around"),
        ("export loopy -o graph.txt", ".json or .dot"),
        ("table -", "--goal"),
        ("table - --goal bb", "nearest name is 'b'"),
        ("play - --goal b --from a", "standard input"),
        ("plot loopy -o plot.png", ".svg"),
        ("steps loopy -o steps.svg", ".html"),
        ("export pancakes:10 -o -", "limit"),
        ("play pancakes:8 --from 2,1,3,4,5,6,7,8 -o -", "6,000"),
        ("table - --goal b --max-states 1", "--max-states"),
        ("table - --goal b --columns 1", "--columns"),
        ("check loopy -", "not a table"),
        (
            "steps loopy:40 --algorithm floyd-warshall -o -",
            "limit of 32",
        ),
    ] {
        let (out, error) = run(arguments, "a b\n", 2);
        assert!(
            out.is_empty()
                && error
                    .lines()
                    .last()
                    .is_some_and(|line| line.starts_with("error: ") && line.contains(cause))
                && !error.contains("with_"),
            "{arguments}: {error}"
        );
    }
    assert!(run("tabel loopy", "", 2).1.contains("'table'"));
}

#[test]
fn a_reason_that_needs_too_much_memory_says_so() {
    let (_, said) = run(
        "path no-dead-ends:100000 --from 90000 --goal 100000 --max-memory 2M",
        "",
        1,
    );
    assert!(
        said.contains("finding the reason") && said.contains("--max-memory"),
        "{said}"
    );
}

#[test]
fn the_environment_lowers_the_default_limits() {
    for (most, arguments, status, wanted) in [
        ("1500", "export loopy:2000 -o -", 2, "limit of 1,500"),
        ("1500", "export loopy:2000 -o - --max-states 3000", 0, ""),
        ("1500000", "layers pancakes:12", 2, "limit of 256 MiB"),
        ("lots", "export loopy:2000 -o -", 0, "STATES: \"lots\""),
    ] {
        let mut command = cargo_bin_cmd!("homefun");
        command.env("HOMEFUN_MAX_STATES", most);
        let done = command.args(arguments.split(' ')).assert().code(status);
        let said = String::from_utf8_lossy(&done.get_output().stderr);
        assert!(said.contains(wanted), "{said}");
    }
}

#[test]
fn a_forward_search_with_no_usable_start_is_refused_for_that_cause() {
    let too_large_to_store = run("grade . --key k=tiles:4x4 --forward", "", 2).1;
    assert!(too_large_to_store.contains("--from"));
    let other_half = run("table tiles:2x2 --forward --from 2,1,3,0", "", 2).1;
    assert!(other_half.contains("other half") && !other_half.contains("--from"));
}

#[test]
fn a_way_out_is_a_flag_but_a_name_is_left_as_it_was_written() {
    let (_, told) = run("table - --goal `with_columns`", "a b\nb a\n", 2);
    assert!(told.contains("'`with_columns`' is not a state"), "{told}");
    let (_, told) = run("edges -", "from,to,why,how\na,b,c,d\n", 0);
    assert!(told.contains("choose otherwise with --columns"), "{told}");
}
