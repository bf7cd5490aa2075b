//! Files in and out: every dialect reads alike, nothing is guessed in silence, nothing is lost.

use crate::common::{countdown, samples, seeded};
use homefun_classroom::*;
use proptest::{collection::vec, prelude::*};

/// Each edge as `from>to:cost`, and each node that has no edge out as its name.
fn described(graph: &StateGraph<String>) -> String {
    let mut words = Vec::new();
    for state in graph.states() {
        let moves = graph.moves(&state).unwrap();
        let cost = |step: &Move<_>| step.cost().map_or(String::new(), |cost| format!(":{cost}"));
        words.extend(
            moves
                .iter()
                .map(|step| format!("{state}>{}{}", step.target(), cost(step))),
        );
        words.extend(moves.is_empty().then_some(state));
    }
    words.join("|")
}

fn read(contents: impl AsRef<[u8]>) -> String {
    GraphReader::new().open(contents).map_or_else(
        |error| format!("error: {error}"),
        |reading| described(&reading.graph()),
    )
}

#[test]
fn dialects_read_alike() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        "\u{feff}a b 1.5\r\nb c 2\r\n"
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<_>>()
    };
    let texts = [
        "a b 1.5\nb c 2",
        "  a   b  1.5  \r\rb c 2e0 # a remark\r",
        "a\tb\t1.5\nb c\t2\n",
        "a b 1,5\nb c 2\n",
        "a, b, 1.5\nb,\tc,\t2\n",
        "a;b;1,5\nb;c;2\n",
        "sep=;\n\"a\";\"b\";\"1,5\"\n;;\n'b';“c”;2;\n",
        "a,b,\"1,5\"\nb,c,2\n",
        "\u{feff}# a comment\r\n\r\nSOURCE,Target,Weight\r\na,b,1.5\r\n,,\r\nb,c,2.0,,\r\n",
        "Roads from here to there\nsaved today, by me\n\nCost (km);To;From\n1,5;b;a\n2;c;b\n",
        "My roads,,\nfrom,to,cost\na,b,1.5\nfrom,to,cost\nb,c,2\n",
        "City A,City B,Distance\na,b,1.5\nb,c,2\n",
        ",source,target,weight\n0,a,b,1.5\n1,b,c,2\n",
        "```csv\na,b,1.5\nb,c,2\n```\n",
        "Roads by length\nfrom,to,cost\na,b,1.5\nb,c,2\n",
        "from to cost\na b 1.5\nb c 2\n",
        "Source,Target,Type,Id,Label,timeset,Weight\na,b,Directed,0,,,1.5\nb,c,Directed,1,,,2\n",
        "a b {'weight': 1.5}\nb c {'colour': 'red', 'weight': np.float64(2.0)}\n",
        "a,b,{'weight': 1.5, 'x': 1}\nb,c,{'weight': 2}\n",
    ];
    let files = texts
        .map(Vec::from)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    for file in files {
        assert_eq!(
            read(&file),
            "a>b:1.5|b>c:2|c",
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn the_shape_of_the_data_tells_the_layout() {
    for text in [
        "V1,V2\n1,2\n2,3\n",
        "\"\",\"a\",\"b\"\n\"1\",1,2\n\"2\",2,3\n",
        "% two\n1 2\n// more\n2 3 // last\n",
        "1: [2]\n2: [3]\n3: []\n",
        "1:\t2\r\n2: 3\r\n",
        "from,to,type\n1,2,bus\n2,3,rail\n",
        "Roads of the north\n1 2\n2 3\n",
        r#"{"nodes": [{"id": 1}, {"id": 2}, {"id": 3}], "edges": [{"source": 1, "target": 2}, {"source": 2, "target": 3}]}"#,
        r#"{"nodes": [{"name": "1"}, {"name": "2"}, {"name": "3"}], "links": [{"source": 0, "target": 1}, {"source": 1, "target": 2}]}"#,
    ] {
        assert_eq!(read(text), "1>2|2>3|3", "{text}");
    }
    for (text, wanted) in [
        ("3 2\n1 2 5\n2 3 7\n", "1>2:5|2>3:7|3"),
        ("from,to,miles\na,b,5\n", "a>b:5|b"),
        ("stop1,stop2,line,time\na,b,1,5\n", "a>b:5|b"),
        ("nose head\nhead tail\n", "nose>head|head>tail|tail"),
        ("10:30 11:00\n", "10:30>11:00|11:00"),
        ("[0, 1] -> [1, 1]\n", "[0, 1]>[1, 1]|[1, 1]"),
        ("Old Hall -> West Wing\n", "Old Hall>West Wing|West Wing"),
        (
            r#"{"directed": false, "nodes": [{"id": [0, 1]}, {"id": "b"}], "links": [{"source": [0, 1], "target": "b", "weight": 2}]}"#,
            "(0, 1)>b:2|b>(0, 1):2",
        ),
    ] {
        assert_eq!(read(text), wanted);
    }
}

#[test]
fn every_guess_can_be_overruled() {
    let reader = GraphReader::new();
    for (reader, text, wanted) in [
        (reader.with_header(true), "0,1,2\na,b,4\n", "a>b:4|b"),
        (reader.with_header(true), "from -> to\na -> b\n", "a>b|b"),
        (reader.with_header(true), "4 1\n1 2\n", "1>2|2"),
        (reader.with_header(false), "from,to\n", "from>to|to"),
        (
            reader.with_separator(Separator::Tab),
            "a\tRoom 1\n",
            "a>Room 1|Room 1",
        ),
        (reader.with_columns("3,1,2"), "b,5,a,x\n", "a>b:5|b"),
        (reader.with_columns("y,x"), "x,y,z\nb,a,1\n", "a>b|b"),
        (
            reader.with_format(Format::Adjacency),
            "1 2 3\n",
            "1>2|1>3|2|3",
        ),
        (
            reader.with_format(Format::Edges),
            "Act 1: Dawn,Dusk\n",
            "Act 1: Dawn>Dusk|Dusk",
        ),
        (reader.with_header(true), "3\n2\n1 2\n2 3\n", "1>2|2>3|3"),
        (reader.with_header(true), "My graph\n1 -> 2\n", "1>2|2"),
        (
            reader.with_header(false),
            "O'Hare 'tis\n007 7\n",
            "O'Hare>'tis|'tis|007>7|7",
        ),
        (
            reader.with_separator(Separator::Space),
            "a b\t1.5\nb c\t2\n",
            "a>b:1.5|b>c:2|c",
        ),
        (
            reader.with_separator(Separator::Semicolon),
            "Paris, Texas;Rome\n",
            "Paris, Texas>Rome|Rome",
        ),
        (
            reader.with_no_edge(99.0),
            ",a,b,c\na,0,1,99\nb,99,0,2\nc,99,99,0",
            "a>b:1|b>c:2|c",
        ),
        (
            reader.with_no_edge(f64::INFINITY),
            ",a,b\na,0,99\nb,99,0",
            "a>b:99|b>a:99",
        ),
        (
            reader.undirected(true),
            ",a,b,c\na,0,,\nb,1,0,\nc,0,1,0",
            "a>b|b>a|b>c|c>b",
        ),
        (
            reader.with_columns("Source,Target,km"),
            "Source,Target,Type,Weight,km\na,b,Undirected,1,4",
            "a>b:4|b>a:4",
        ),
        (
            reader.undirected(false),
            ",a,b,c\na,,4,9\nb,,,2\nc",
            "a>b:4|a>c:9|b>c:2|c",
        ),
        (
            reader.undirected(true),
            "0,,\n4,0,\n9,2,0",
            "0>1:4|0>2:9|1>0:4|1>2:2|2>0:9|2>1:2",
        ),
    ] {
        assert_eq!(described(&reader.open(text).unwrap().graph()), wanted);
    }
    let line = reader
        .open("# roads\nV1,V2\n1,2\n2,1\n")
        .unwrap()
        .to_string();
    assert_eq!(
        line,
        "2 nodes, 2 edges, directed; from V1, to V2; no costs; comma-separated, below line 2; comments after #"
    );
}

#[test]
fn names_stay_whole() {
    for (text, wanted) in [
        ("C# F#\nalone\nF# x\n", "C#>F#|F#>x|alone|x"),
        ("(0, 0) (3, 0) {}\n", "(0, 0)>(3, 0)|(3, 0)"),
        ("(0, 0),(3, 0)\n", "(0, 0)>(3, 0)|(3, 0)"),
        ("New York\tSão Paulo\n", "New York>São Paulo|São Paulo"),
        (
            "Paris, Texas;Rome\nRome;Oslo",
            "Paris, Texas>Rome|Rome>Oslo|Oslo",
        ),
        (
            "\"Paris, Texas\" \"say \"\"hi\"\"\"\n",
            "Paris, Texas>say \"hi\"|say \"hi\"",
        ),
        (
            "source a\na target\nsource target\n",
            "source>a|source>target|a>target|target",
        ),
        ("1 2\nu v\nstart end\n", "1>2|2|u>v|v|start>end|end"),
        (
            "sixteen_letters_ sixteen_letters_1\nsixteen_letters_1 sixteen_letters_\n",
            "sixteen_letters_>sixteen_letters_1|sixteen_letters_1>sixteen_letters_",
        ),
        ("graph a {}\np q {}\n", "graph>a|a|p>q|q"),
        (
            "Source,Target,Type\na,b,Undirected\nb,c,Directed\n",
            "a>b|b>a|b>c|c",
        ),
    ] {
        assert_eq!(read(text), wanted);
    }
    assert!(read(b"a,b\ncaf\xe9,a\n").contains("line 2 is not UTF-8"));
}

#[test]
fn doubt_is_an_error_with_its_line() {
    for (text, fault) in [
        ("a b\nb c d e\n", "line 2: too many fields"),
        ("a b 1\n\nb c\n", "line 3: the move from b to c has no cost"),
        (
            "a b\r\nb c 1\r\n",
            "line 2: the move from b to c has a cost",
        ),
        ("a b 1\rb c -5\r", "line 2: the move from b to c costs -5"),
        ("a b nan\n", "line 1: the move from a to b costs NaN"),
        ("a b far\n", "line 1: the cost 'far' is not a number"),
        (
            "a\tb\t1,234\n",
            "line 1: the cost '1,234' could be thousands",
        ),
        (
            "a;b;1,5\nb;c;1.234\n",
            "line 2: the cost '1.234' has another decimal mark",
        ),
        ("a,b\nb c\n", "line 2: is this one name or an edge?"),
        ("b c\na,b\n", "one name or an edge?"),
        ("a,b\n,c\n", "line 2: an edge needs a name at both ends"),
        ("1 | 2\n", "line 1: '|' holds punctuation"),
        ("1 2\n3\n4 2 1\n", "Format::Adjacency"),
        ("Id,Label\n1,Ash\n2,Bay\n", "table of nodes"),
        ("Creator \"x\"\nVersion 1\ngraph\n[\n]\n", "GML"),
        ("{\"nodes\": [\"b\"]}", "node-link"),
        ("\"a b\n", "line 1: a quote or a bracket is not closed"),
        (
            "{\"nodes\": [],\n\"edges\": [NaN]}",
            "line 2: JSON has no NaN",
        ),
        (
            "{\"nodes\": [], \"edges\": [-Infinity]}",
            "JSON has no Infinity",
        ),
        ("# nothing\n", "no edges"),
        ("c hello\np sp 2 1\na 1 2 5\n", "DIMACS"),
        (
            "%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 5\n",
            "Matrix Market",
        ),
        ("<?xml version=\"1.0\"?>\n<graphml/>\n", "GraphML"),
        ("/* by\nme */\ndigraph G\n{\na -> b\n}\n", "DOT"),
        ("graph{a--b}", "DOT"),
        ("[[1, 2], [2, 3]]", "list of lists"),
        (&"( ".repeat(6000), "line 1: it is longer than the limit"),
        ("PK\u{3}\u{4}\0\0", "workbook"),
    ] {
        assert!(
            read(text).starts_with("error: ") && read(text).contains(fault),
            "{text:?}: {}",
            read(text)
        );
    }
}

#[test]
fn a_note_is_only_for_a_file_that_has_one_reading() {
    for (text, note) in [
        ("from,to,line\na,b,red\n", "passed over 'line'"),
        ("Rome Oslo\nOSLO Rome\n", "'Oslo' and 'OSLO' look alike"),
        ("\u{e9} a\ne\u{301} a\n", "look alike"),
        ("1,2\n2.0,3\n", "'2' and '2.0'"),
    ] {
        let notes = GraphReader::new().open(text).unwrap().notes();
        assert!(
            notes.len() == 1 && notes[0].to_string().contains(note),
            "{notes:?}"
        );
    }
}

#[test]
fn two_readings_are_refused_with_the_way_to_choose() {
    for (text, way) in [
        ("Bus 12\t7\n", "`with_separator` tab"),
        ("0,0 0,1\n1,1 0,1\n", "`with_separator` space"),
        ("a,b\nNew York\n", "Quote it"),
        ("here,there\na,b\n", "`with_header(true)`"),
        ("a,b\nfrom,to\nb,a\n", "`with_header(false)`"),
        ("4 3\n1 2\n2 3\n4 2\n", "count"),
        ("4\n1 2\n2 3\n", "count"),
        ("a,b # one\nb,c\n", "comment"),
        ("#1,2\n2,3\n", "comment or an edge"),
        ("0 1 0\n0 0 1\n1 0 0\n", "Format::Matrix"),
        ("1 -> 2, 4h\n", "Format::Adjacency"),
        (
            "No.,City A,City B,Distance\n1,A,B,4\n2,B,C,2\n",
            "`with_columns`",
        ),
        ("No.,Next,Distance\n1,2,4\n2,3,2\n", "`with_columns`"),
        (
            "A:\n\tB\n\tC\n",
            "line 1: a node's list must be on its own line",
        ),
        ("A: B, C, # x\nD\nB: C\n", "line 2: this is not one node"),
        ("0 -> A 4h\nA -> B 2h\nB ->\n", "'4h' could be a cost"),
        ("A: B, C,\nD\nB: C\n", "line 2: this is not one node"),
        (
            ",A,B,C,D\n1,0\n2,4,0\n3,1,2,0\n4,5,6,7,0\n",
            "`undirected(true)`",
        ),
        (
            ",A,B,C,D\n0,0,4,0,1\n1,0,0,2,x\n2,1,0,0,3\n3,0,0,0,0\n",
            "line 3: the cost 'x'",
        ),
        (
            "\"\",A,B,C\nA,0,4,NA\nB,NA,0,2\nC,1,NA,0\n",
            "the cost 'NA'",
        ),
        (
            ",0,1,2\n0,1,2,5\n1,2,3,7\n2,3,4,1\n3,1,4,9\n",
            "`with_header(true)`",
        ),
        ("node,A,B,C\n1,0,4,9\n2,0,0,2\n3,0,0,0\n", "Format::Matrix"),
        (",A,B,C\n0,0,4,0\n1,0,0,2\n2,0,0,0\n", "Format::Matrix"),
        (
            "from,to\nA,\"B, C, D\"\nB,C\n",
            "line 2: 'B, C, D' could be several",
        ),
        ("S -> 1 2\n1 -> 3 4\n2 -> G 5\n", "Format::Adjacency"),
        ("S: 1 2\n1: 3 4\n2: G 5\n", "Format::Adjacency"),
        (",A,B,C\nA,0,1,\nB,0,0,1\nC,0,1,0\n", "`with_no_edge` 0"),
        ("From\tTo\nA\tB, C\nB\tC\n", "'B, C' could be several nodes"),
        ("S -> A-3, B-1\nA -> G-4\n", "'A-3' is not a node"),
        ("S (h=5) -> A 3\nA (h=2) -> G 4\n", "only a part of a name"),
        ("A: B, C,\n   D\nB: C\n", "line 2: this is not one node"),
        (
            "A -> B 4, C 9\nB -> C 2\nC -> D 1, E l0\n",
            "line 3 has no cost for 'E l0'",
        ),
        ("S -> A 3\nS -> B 1\nB -> G\n", "line 3 has no cost for 'G'"),
        (
            "0 1 2 3 6\n1 0 4 5 10\n2 4 0 6 12\n3 5 6 0 14\n",
            "not a square",
        ),
        (
            "0 3 99 99\n3 0 8 99\n99 8 0 99\n99 99 99 0\n",
            "`with_no_edge` 99",
        ),
        (",a,b,c\na,,4,9\nb,,,2\nc", "`undirected(true)`"),
        (
            "inf 3 500 500\n3 inf 8 500\n500 8 inf 500\n500 500 500 inf\n",
            "`with_no_edge` 500",
        ),
        (
            "0 3 - 999\n3 0 8 1\n- 8 0 2\n999 1 2 0\n",
            "`with_no_edge` 999",
        ),
        ("Ash -> Bay 5\nCove -> Dale\n", "could end in a cost"),
    ] {
        assert!(
            read(text).starts_with("error: ") && read(text).contains(way),
            "{text}: {}",
            read(text)
        );
    }
    assert!(!read("A B 4\nB C 2\nNO MORE ROADS\n").contains("with_"));
}

#[test]
fn a_missing_cost_is_named_and_no_option_makes_nodes_of_the_others() {
    for text in [
        "a -> b 5\nb -> a\n",
        "a -> b 5\nc -> d\n",
        "A -> B 4 C 3\nB -> C\n",
        "1 -> 2 4h\n2 -> 3 5h\n",
    ] {
        let said = read(text);
        assert!(
            said.contains("has no cost") && !said.contains("with_"),
            "{said}"
        );
    }
}

#[test]
fn a_zero_in_half_a_table_is_asked_about() {
    for is_undirected in [false, true] {
        let reader = GraphReader::new().undirected(is_undirected);
        let refusal = reader.open(",S,A,T\nS,,0,5\nA,,,2\nT,,,\n").unwrap_err();
        assert!(
            refusal.to_string().contains("`with_no_edge` inf"),
            "{refusal}"
        );
    }
}

#[test]
fn these_read_as_their_plain_edge_lists() {
    for (text, plain) in [
        ("1 -> 2a, 2b\n", "1 2a\n1 2b\n"),
        ("A B 4 # note: slow\nB C 2 # A - B\n", "A B 4\nB C 2\n"),
        (",0,1,2\n0,A,B,4\n1,B,C,2\n", "A B 4\nB C 2\n"),
        ("No.,From,To,Miles\n1,A,B,4\n2,B,C,2\n", "A B 4\nB C 2\n"),
        (
            ",s,u,v,t\n0,0,4,0,0\n1,0,0,2,0\n2,0,0,0,1\n3,0,0,0,0\n",
            "s u 4\nu v 2\nv t 1\n",
        ),
        (
            ",1,2,3,4\n0,0,4,0,0\n1,0,0,2,0\n2,0,0,0,1\n3,0,0,0,0\n",
            "1 2 4\n2 3 2\n3 4 1\n",
        ),
        (
            "A -> B 4\nB -> 101 2\n101 -> C 3\n",
            "A B 4\nB 101 2\n101 C 3\n",
        ),
        ("Lab -> Lab-2, Hall\n", "Lab Lab-2\nLab Hall\n"),
        (
            "from,to\n1,\"1,2\"\n\"1,2\",2\n",
            "1 -> \"1,2\"\n\"1,2\" -> 2\n",
        ),
        ("A -> B\t# x\nB -> C\t# y\n", "A B\nB C\n"),
        (" 9 -> 10\n10 -> 11\n 8\n", "9 -> 10\n10 -> 11\n8 ->\n"),
        (
            "\"\",A,B,C,D\n\"1\",0,4,0,0\n\"2\",0,0,2,0\n\"3\",0,0,0,1\n\"4\",0,0,0,0\n",
            "A B 4\nB C 2\nC D 1\n",
        ),
    ] {
        assert!(!read(plain).starts_with("error"));
        assert_eq!(read(text), read(plain), "{text}");
    }
}

#[test]
fn with_semicolons_a_comma_in_a_lists_cost_is_a_decimal_one() -> Result<(), Error> {
    let reader = GraphReader::new().with_separator(Separator::Semicolon);
    let graph = reader.open("A -> B 1,234; C 2\n")?.graph();
    let costs = graph.with_goals(&["B".into()])?.cheapest_to_goals()?;
    assert!(costs.table().to_string().contains("A: 1.234"));
    Ok(())
}

#[test]
fn a_long_file_is_read_to_its_end() {
    let chain = String::from_iter((1..3000).map(|x| format!("n{x} n{}\n", x + 1)));
    assert_eq!(
        read(format!("far near\n{chain}near n1\n"))
            .matches('>')
            .count(),
        3001
    );
    assert!(read(chain + "n1 n2 n3 n4\n").starts_with("error: line 3000: too many"));
}

#[test]
fn a_missing_goal_suggests_the_nearest_name() {
    let graph = GraphReader::new()
        .open("Paris Rome\nRome Oslo\n")
        .unwrap()
        .graph();
    assert!(
        graph
            .find("rmoe")
            .unwrap_err()
            .to_string()
            .ends_with("the nearest name is 'Rome'")
    );
}

const VERSION_1: &str = include_str!("../../../tests/data/version1.json");

#[test]
fn a_version_1_file_opens_whole() -> Result<(), Error> {
    let graph = GraphReader::new().open(VERSION_1)?.graph();
    let path = graph.solve().best_path(&graph.start().unwrap())?.unwrap();
    assert_eq!(
        path.to_string(),
        "home -> (0, 1)  walk, cost 0.5\n(0, 1) -> <b>&\"x  cost 2\n2 moves, cost 2.5"
    );
    assert_eq!(
        graph.solve().table().to_string(),
        "pit: inf\nhome: 2\n<b>&\"x: 0\n(0, 1): 1\n"
    );
    assert_eq!(graph.move_count(), 5);
    Ok(())
}

#[test]
fn damaged_json_is_refused_by_name() {
    for (old, new, fault) in [
        (
            "\"version\":1,\"directed\":true",
            "\"version\":2",
            "version 2 is newer",
        ),
        (
            "\"remoteness\":2",
            "\"remoteness\":3",
            "inconsistent: it gives home remoteness 3",
        ),
        (
            "\"target\":\"pit\"",
            "\"target\":\"void\"",
            "inconsistent: void is not among",
        ),
        (
            "\"id\":\"pit\"",
            "\"id\":\"home\"",
            "inconsistent: node home repeats",
        ),
        ("\"cost\":0.5", "\"cost\":-0.5", "costs -0.5"),
        ("\"multigraph\":true,", "", "multigraph"),
    ] {
        let damaged = VERSION_1.replace(old, new);
        assert!(read(&damaged).contains(fault), "{}", read(&damaged));
        assert!(
            serde_json::from_str::<Solution<String>>(&damaged)
                .unwrap_err()
                .to_string()
                .contains(fault)
        );
    }
    for length in 1..VERSION_1.trim_end().len() {
        assert!(read(&VERSION_1[..length]).contains("cut short"), "{length}");
    }
}

#[test]
fn names_stay_text_in_csv_and_dot() -> Result<(), Error> {
    let names = ["=1+1", "@x", "-3", "-3+x", "a;=b", "q\"\\N&lt;"];
    let graph = explore(names, |_| Vec::<&str>::new(), |_| true)?;
    let csv = graph.all_pairs(By::Moves)?.to_csv();
    assert_eq!(
        csv.lines().next(),
        Some(r#"state,"q""\N&lt;","a;'=b",'@x,'=1+1,'-3+x,-3"#)
    );
    assert!(
        graph
            .solve()
            .to_dot()
            .contains(r#"label="q\"\\N&amp;lt;\nremoteness 0""#)
    );
    assert!(graph.solve().to_dot().contains("xlabel=\"start, goal\""));
    Ok(())
}

#[test]
fn a_name_cannot_turn_the_text_around_it() -> Result<(), Error> {
    let graph = explore(["a\u{202e}b"], |_| ["c\u{2067}d"], |_| true)?;
    let (csv, dot) = (graph.all_pairs(By::Moves)?.to_csv(), graph.solve().to_dot());
    for text in [csv, dot, graph.solve().draw()?.svg().to_string()] {
        assert!(text.contains("u{202e}") && !text.contains(['\u{202e}', '\u{2067}']));
    }
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_circle_of_links_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("link", &link).unwrap();
    assert_eq!(save(&link, "new").unwrap_err().kind(), ErrorKind::Io);
    assert!(link.is_symlink());
}

#[test]
fn a_failed_save_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.txt");
    save(&path, "old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(save(&path, "new").unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(
        save(folder.path().join("no-folder/"), "new")
            .unwrap_err()
            .kind(),
        ErrorKind::Io
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

/// Pieces that the readers give a meaning to, in any order.
fn near_misses() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "a|b|1|0|2.5|-1|inf|1e999| |\t|,|;|:|\n|\n|\r|\"|'|“|(|)|{|}|[|#|é|\u{feff}|from|to|cost|type|'weight':|np.|loopy|->|]|%|//|\u{1b}";
    vec(
        prop::sample::select(pieces.split('|').collect::<Vec<_>>()),
        0..40,
    )
    .prop_map(|pieces| pieces.concat().into_bytes())
}

fn damaged_json() -> impl Strategy<Value = Vec<u8>> {
    (0..VERSION_1.len(), any::<u8>()).prop_map(|(at, byte)| {
        let mut bytes = Vec::from(VERSION_1);
        bytes[at] = byte;
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_a_result_or_a_one_line_error(bytes in prop_oneof![vec(any::<u8>(), 0..60), near_misses(), damaged_json()]) {
        let graph = GraphReader::new().open(&bytes).map(drop);
        for error in [graph.err(), Countdown::new(Rules::Loopy, 2).check(&bytes).err(), countdown(Rules::Loopy, 2).graph().check_edges(&bytes).err()].into_iter().flatten() {
            prop_assert_eq!(error.to_string().lines().count(), 1);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn json_reads_back_the_same(sample in samples(8), suffix in "(?s).{0,5}") {
        let name = |node: usize| format!("{node}/{suffix}");
        let moves = |state: &String| {
            let moves = sample.moves(state[..1].parse().unwrap()).into_iter();
            moves.map(|m| Move::to(name(m.target())).named(suffix.clone()).costing(m.cost().unwrap())).collect::<Vec<_>>()
        };
        let graph = explore((0..sample.nodes).map(name), moves, |s| sample.goals.iter().any(|&g| name(g) == *s))?;
        let loaded = GraphReader::new().open(graph.solve().to_json()?)?.graph();
        prop_assert_eq!((loaded.states(), loaded.start(), loaded.goals()), (graph.states(), graph.start(), graph.goals()));
        for state in graph.states() {
            prop_assert_eq!(loaded.moves(&state), graph.moves(&state));
        }
    }

    #[test]
    fn a_quoted_edge_reads_back_the_same(from in "x[ -~é]{0,6}", to in "y[ -~é]{0,6}", cost in 0.0..1e6_f64, separator in "[ \t,;]") {
        let [quoted_from, quoted_to] = [&from, &to].map(|name| format!("\"{}\"", name.replace('"', "\"\"")));
        prop_assert_eq!(read([quoted_from, quoted_to, cost.to_string()].join(&separator)), format!("{from}>{to}:{cost}|{to}"));
    }
}
