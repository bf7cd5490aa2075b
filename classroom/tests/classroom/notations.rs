//! Graphs as lecturers write them: arrows, dictionaries and matrices.

use homefun_classroom::*;

pub type Edges = Vec<(String, String, Option<f64>)>;

pub fn edges(graph: &StateGraph<String>) -> Edges {
    let mut edges = Vec::new();
    for state in graph.states() {
        for step in graph.moves(&state).unwrap() {
            edges.push((state.clone(), step.target(), step.cost()));
        }
    }
    edges.sort_by(|a, b| a.partial_cmp(b).unwrap());
    edges
}

/// The edges as `from>to:cost`, and then the notes; or else the error.
fn read_with(reader: &GraphReader, text: &str) -> String {
    let written = |(from, to, cost): (String, String, Option<f64>)| match cost {
        Some(cost) => format!("{from}>{to}:{cost}"),
        None => format!("{from}>{to}"),
    };
    match reader.open(text) {
        Ok(reading) => {
            let (graph, notes) = (reading.graph(), reading.notes());
            let notes = notes.iter().map(Message::to_string);
            Vec::from_iter(edges(&graph).into_iter().map(written).chain(notes)).join("|")
        }
        Err(error) => format!("error: {error}"),
    }
}

fn read(text: &str) -> String {
    read_with(&GraphReader::new(), text)
}

#[test]
fn one_graph_with_costs_in_many_notations() {
    for text in [
        "A -> B 4\nA -> C 9\nB -> C 2",
        "A-->B: 4\nA-->C: 9\nB-->C: 2",
        "B <- A (4)\nC <- A (9)\nC <- B (2)",
        "A → B = 4\nA → C = 9\nB → C = 2",
        "A: B 4, C 9\nB: C 2\nC:",
        "A: B(4) C(9)\nB: C(2)",
        "A: [('B', 4), ('C', 9)]\nB: [('C', 2)]\nC: []",
        "A: {'B': 4, 'C': 9}\nB: {'C': 2}",
        "graph = {\n  'A': {'B': 4, 'C': 9},  # A's roads\n  'B': {'C': 2},\n  'C': {},\n}",
        "G: dict[str, list] = {'A': [(4, 'B'), (9, 'C')], 'B': [(2, 'C')]}",
        "{'A': {'B': {'weight': 4}, 'C': {'weight': 9}}, 'B': {'C': {'weight': 2}}}",
        r#"{"A":[["B",4],["C",9]],"\u0042":[["C",2]]}"#,
        "const graph = { A: { B: 4, C: 9 }, B: { C: 2 }, C: {} };",
        "state,C,B,A\nC,0,inf,inf\nB,2,0,inf\nA,9,4,0",
        "\tA\tB\tC\nA\t\t4\t9\nB\t-\t\t2\nC",
        "A: B: 4, C: 9\nB: C: 2",
        "A B {'km': 4}\nA C {'km': 9}\nB C {'km': 2}",
        ";A;B;C\nA;0;4,0;9\nB;0;0;2\nC;0;0;0",
        "  A B C\nA - 4 9\nB - - 2\nC ∞ ∞ -",
        "A,B,C\n0,4,9\n-,0,2\n-,-,0",
        "A 0 4 9\nB 0 0 2\nC 0 0 0",
    ] {
        assert_eq!(read(text), "A>B:4|A>C:9|B>C:2", "{text}");
    }
}

#[test]
fn one_graph_without_costs_in_many_notations() {
    for text in [
        "0 => 1\n0 => 2\n1 <-> 3",
        "0 -> 1, 2\n1 -- 3",
        "{0: [1, 2], 1: [3], 2: [], 3: [1]}",
        "{0: {1, 2}, 1: (3,), 2: set(), 3: {1}}",
        "```python\n{0: [1, 2], 1: [3], 3: [1]}\n```",
        "OrderedDict({0: frozenset({1, 2}), 1: new Set([3]), 3: vec![1]})",
        "0: {1, 2}, 1: {3}, 3: {1}",
        "Graph {0: {1, 2}, 1: {3}, 3: {1}}",
        "0: [1, 2], 1: [3], 2: [], 3: [1]",
        "- 0 -> 1, 2 # a fork\n- 1 <-> 3\n2",
        "m = np.array([[0,1,1,0],[0,0,0,1],[0,0,0,0],[0,1,0,0]])",
        "{0=[1, 2], 1=[3], 3=[1]}",
        "Map(3) { 0 => [ 1, 2 ], 1 => [ 3 ], 3 => [ 1 ] }",
        "defaultdict(<class 'list'>, {0: [1, 2], 1: [3], 3: [1]})",
        "[src/main.rs:3:5] g = {\n    0: [\n        1,\n        2,\n    ],\n    1: [\n        3,\n    ],\n    3: [1],\n}",
        "0 1 1 0\n0 0 0 1\n0 0 0 0\n0 1 0 0",
        "[[0 1 1 0]\n [0 0 0 1]\n [0 0 0 0]\n [0 1 0 0]]",
        "m = [\n  [0, 1, 1, INF],\n  [None, 0, float('inf'), 1],\n  [INF, INF, 0, INF],\n  [math.inf, 1, INF, 0],\n]",
    ] {
        assert_eq!(read(text), "0>1|0>2|1>3|3>1", "{text}");
    }
}

#[test]
fn a_name_is_not_taken_for_a_cost() {
    for (text, wanted) in [
        ("Rome: ['New York']", "Rome>New York"),
        ("Room 1 -> Room 2\nRoom 2 ->", "Room 1>Room 2"),
        ("0->2 0.25", "0>2:0.25"),
        ("- (0, 0) -> (0, 1): 3", "(0, 0)>(0, 1):3"),
        (",A,B\nA,0,\nB,0,0", "B>A:0"),
        ("parent,child\na,b", "a>b"),
        (
            "Gate 1 -> Rome 5\nRome -> Oslo 2",
            "Gate 1>Rome:5|Rome>Oslo:2",
        ),
        ("1,2,5,\n2,3,4,\n3,4,1,\n4,1,2,", "1>2:5|2>3:4|3>4:1|4>1:2"),
        ("from,to,cost\n0,1,\n1,0,\n1,2,", "0>1|1>0|1>2"),
        ("% nodes = [A, B]\nA B", "A>B"),
        ("A -> B, Route 66", "A>B|A>Route 66"),
        ("{(0,0): [(0, 1)], (0,1): []}", "(0, 0)>(0, 1)"),
        ("{(0, 0): [((0, 1), 5)]}", "(0, 0)>(0, 1):5"),
        ("{1} -> {}", "{1}>{}"),
        ("b: [a,c]", "b>a|b>c"),
        ("(2, 1): {(1, 1),(1, 0)}", "(2, 1)>(1, 0)|(2, 1)>(1, 1)"),
        ("..# .#.\n.#. ...\n... ..#", ".#.>...|..#>.#.|...>..#"),
        ("{0, 1} {1, 2}", "{0, 1}>{1, 2}"),
        ("Paris - Nord -> Lyon", "Paris - Nord>Lyon"),
        ("O'Hare -> O'Neil", "O'Hare>O'Neil"),
        ("Paris, TX\tRome\nRome\tOslo", "Paris, TX>Rome|Rome>Oslo"),
        ("New York\tRome\nRome\tOslo", "New York>Rome|Rome>Oslo"),
        ("1 -> 2:4\n2 -> 3:2", "1>2:4|2>3:2"),
        ("9:30 -> 10:45", "9:30>10:45"),
        ("{(0,0): (0,1)}", "(0, 0)>(0, 1)"),
        ("•A -> B // x\n– B -> C", "A>B|B>C"),
        ("A: 0 1 0\nB: 0 0 1\nC: 1 0 0", "A>B|B>C|C>A"),
        ("#,from,to\n1,5,6\n2,6,7", "5>6|6>7"),
        (
            "array([[ 0., 4., inf],\n[inf, 0., 2.],\n[inf, inf, 0.]])",
            "0>1:4|1>2:2",
        ),
        ("To City,From City,km\nB,A,4", "A>B:4"),
        (
            "From,To,Type\nA,B,two-way",
            "A>B|passed over 'Type'; choose otherwise with `with_columns`",
        ),
        (
            r#"{"nodes":[{"name":1},{"name":2},{"name":3}],"links":[{"source":1,"target":2,"Weight":4}]}"#,
            "1>2:4",
        ),
        (
            r#"{"nodes":[{"name":"1"},{"name":"0"}],"links":[{"source":0,"target":1,"Time":"noon"}]}"#,
            "1>0",
        ),
        ("tail -> head\nhead -> x", "head>x|tail>head"),
        ("A -> B C", "A>B|A>C"),
        ("1: G 5\n2: G 3", "1>G:5|2>G:3"),
        ("1: 2 3\n2: T 1", "1>2|1>3|2>1|2>T"),
        ("1 -> 2a", "1>2a"),
        ("A: B C\nB:\nC:", "A>B|A>C"),
        ("0: 0 1 1\n1: 0 0 1\n2: 1 0 0", "0>1|0>2|1>2|2>0"),
        ("Rome (FCO) -> Oslo (OSL)", "Rome (FCO)>Oslo (OSL)"),
        ("main() -> f()", "main()>f()"),
        ("std::io -> std::fmt", "std::io>std::fmt"),
        ("Paris -> Paris Nord, Lyon", "Paris>Lyon|Paris>Paris Nord"),
        (
            "York -> New York 4\nLeeds -> York 2",
            "Leeds>York:2|York>New York:4",
        ),
        ("A:B\nB:C", "A>B|B>C"),
        ("0: (1,5) (2,3)", "0>1:5|0>2:3"),
        ("A -> B 4", "A>B:4"),
        ("Room 1 -> Room 2", "Room 1>Room 2"),
    ] {
        assert_eq!(read(text), wanted);
    }
}

#[test]
fn what_could_be_read_two_ways_is_said_and_can_be_settled() {
    for (text, format, settled) in [
        ("1 -> 2 4", Format::Edges, "1>2:4"),
        (
            "4\n0 1 2 3\n1 0 0 0\n2 0 0 0\n3 0 0 0",
            Format::Matrix,
            "0>1:1|0>2:2|0>3:3|1>0:1|2>0:2|3>0:3",
        ),
        (
            "S -> 1 2\n1 -> G 3\n3 -> G 4",
            Format::Adjacency,
            "1>3|1>G|3>4|3>G|S>1|S>2",
        ),
        (",0,1\n0,1,2\n1,0,3", Format::Matrix, "0>0:1|0>1:2|1>1:3"),
        ("0 4 0\n0 0 2\n0 0 0", Format::Matrix, "0>1:4|1>2:2"),
        (
            "Hall -> Room 1, Gate 2",
            Format::Edges,
            "Hall>Gate:2|Hall>Room:1",
        ),
        ("[[1, 2], [2], []]", Format::Adjacency, "0>1|0>2|1>2"),
        ("[(0, 1), (1, 2)]", Format::Edges, "0>1|1>2"),
        ("0,1,2\n0,4,0\n0,0,2\n0,0,0", Format::Matrix, "0>1:4|1>2:2"),
        ("3\n0 1 0\n0 0 1\n0 0 0", Format::Matrix, "0>1|1>2"),
        ("A -> B, 4", Format::Adjacency, "A>4|A>B"),
        ("a:80,db\nb:80,db", Format::Edges, "a:80>db|b:80>db"),
        ("ns:a,b\nns:c,b", Format::Edges, "ns:a>b|ns:c>b"),
    ] {
        assert!(
            read(text).contains(&format!("Format::{format:?}")),
            "{text}"
        );
        assert_eq!(
            read_with(&GraphReader::new().with_format(format), text),
            settled
        );
    }
}

#[test]
fn a_title_or_a_lone_node_takes_nothing_from_the_edges() {
    let reader = GraphReader::new().with_header(true);
    for title in ["Roads", "Roads:"] {
        let text = format!("{title}\nA,B,4\nB,C,2");
        assert_eq!(read_with(&reader, &text), "A>B:4|B>C:2");
    }
    assert_eq!(read("town,next,km\nA,B,4\nA,C,9\nD,,\nE,,"), "A>B:4|A>C:9");
}

#[test]
fn chosen_columns_lose_neither_the_first_edge_nor_a_move_s_name() -> Result<(), Error> {
    let by_number = GraphReader::new().with_columns("1,2");
    let text = "Ann,Bob,next door\nCat,Dan,colleague";
    assert!(read_with(&by_number, text).contains("`with_header(false)`"));
    let by_title = GraphReader::new().with_columns("n,next");
    let graph = by_title.open("n,move,next\n4,take 1,3")?.graph();
    assert!(
        graph
            .solve()
            .to_json()?
            .contains(r#""source":"4","target":"3","move":"take 1""#)
    );
    Ok(())
}

#[test]
fn a_cost_that_equals_a_name_is_still_a_cost() {
    assert_eq!(read("Worker,Job,Time taken\n1,4,2\n2,4,3"), "1>4:2|2>4:3");
}

#[test]
fn lists_may_begin_far_down_a_file() {
    let chain = String::from_iter((0..1200).map(|at| format!("n{at} -> n{}\n", at + 1)));
    assert!(read(&(chain + "n5 -> n1 n2\n")).contains("|n5>n1|n5>n2|"));
}

#[test]
fn what_has_no_one_reading_is_refused() {
    for (text, said) in [
        (
            "node1 node2\nnode3 node4",
            "line 1: this could be part of the graph",
        ),
        (
            "source,target\n#jupyter,#python\na,b",
            "line 2: '#jupyter,#python' could be a comment",
        ),
        ("From -> To: km\nA -> B: 4", "line 1: this could be part of"),
        ("from -> to\nBoston -> B", "line 1: this could be part of"),
        ("node: neighbours\nA: B, C", "line 1: this could be part of"),
        (
            "Los Angeles Denver\nDenver Austin",
            "line 1: this could be part of",
        ),
        ("| from | to |\n|---|---|\n| A | B |", "Markdown table"),
        (
            "| from | to |\n| :--- | ---: |\n| A | B |",
            "Markdown table",
        ),
        ("Roads:\n| a | b |\n|---|---|\n| A | B |", "Markdown table"),
        ("+--+--+\n|  |  |\n+--+--+", "such as a maze"),
        (
            "From City -> To City\nA -> B",
            "line 1: this could be part of",
        ),
        (
            "source_1,target_1\nsource_2,target_2",
            "line 1: this could be part of",
        ),
        (
            "person,friend,from_date,to_date\nAl,Bo,2001,2003",
            "may or may not be the ends",
        ),
        (
            "n,does,after\n4,take 1,3\n3,take 2,1",
            "the first two columns may or may not",
        ),
        (
            "road,here,there,km\nM1,A,B,4\nM2,B,C,2",
            "the first two columns may or may not",
        ),
        (
            "0 1 2 3\n1 0 4 9\n2 4 0 2\n3 9 2 0",
            "put a word in the corner",
        ),
        ("state action next_state\nA go B\nB go C", "name the ends"),
        (
            "n,move,after\n2,1,1\n2,2,0\n1,1,0",
            "the first two columns may or may not",
        ),
        (
            "edge_id,a,b,weight\n1,1,2,4\n2,1,3,9\n3,2,3,2",
            "the first two columns may or may not",
        ),
        (
            "- 1 2 3\n1 0 4 9\n2 4 0 2\n3 9 2 0",
            "put a word in the corner",
        ),
        (
            "0,0,1,2\n0,0,4,9\n1,4,0,2\n2,9,2,0",
            "put a word in the corner",
        ),
        (
            "state,take,next_state\n2,1,1\n2,2,0\n1,1,0",
            "Name the ends",
        ),
        (
            "step,state,next_state\n1,3,2\n2,2,1\n3,1,0",
            "Name the ends",
        ),
        ("state,symbol,next_state\nq0,a,q1\nq1,b,q2", "name the ends"),
        ("n,take,n_next\n2,1,1\n2,2,0\n1,1,0", "Name the ends"),
        ("Ash,Bay,,by the river\nCove,Dale,,", "line 1"),
        (
            "stones,move made,left\n2,1,1\n2,2,0\n1,1,0",
            "Name the ends",
        ),
        (
            "n,action,left,move_cost\n2,1,1,5\n2,2,0,5\n1,1,0,5",
            "Name the ends",
        ),
        (
            "Value before,Step,value after\n1,double,2\n2,add one,3",
            "Name the ends",
        ),
        ("A [B, C]\nB [C]\nC", "one name in brackets"),
        (
            "A -> B, Cost 4\nB -> C, Cost 5",
            "line 1 has no cost for 'B'",
        ),
        ("from,to,cost\nFW|--,F|W,x", "line 2"),
        ("0 [1, 2]\n1 [2]\n2 []", "one name in brackets"),
        ("A ['B', 'C']\nB ['C']\nC []", "one name in brackets"),
        ("('A', 'B') 4\n('B', 'C') 5", "one name in brackets"),
        ("A: B, C\nB: None", "'None' could mean no node"),
        ("A: {'B'}\nB: set()", "line 2"),
        ("Edge: A -> B\nEdge: B -> C", "line 1"),
        ("Node 0: 1, 2\nNode 1: 2", "'1' is only a part of a name"),
        (
            "A -> B, cost 4\nB -> C, cost 5",
            "line 1 has no cost for 'B'",
        ),
        (
            ",A,B,C,D\nA,0,140,999,220\nB,140,0,130,999\nC,999,130,0,110\nD,220,999,110,0",
            "if 999 stands for no edge",
        ),
        (
            "0 5 1e9 10\n5 0 3 2\n4 7 0 1\n1 2 3 0",
            "if 1000000000 stands for no edge",
        ),
        (",A,B,C\nA,0\nB,4,0\nC,,3,0", "only half"),
        ("A-B 4\nB-C 2", "line 1: this could be an edge and its cost"),
        ("1\t2,5\n2\t3,7", "`with_separator` tab"),
        ("A -> B 4, C\nB -> C 2", "line 1 has no cost for 'C'"),
        ("Oslo -> New York", "`with_separator` comma"),
        ("{'A': {'B': None}}", "None' is not a node"),
        ("{'A': {'B': {'D': {}}}}", "line 1"),
        ("A -> B w=4\nB -> C w=2", "'w=4' is not a node"),
        ("Hall -> Dining Hall", "one name or several"),
        ("A -> B and C", "'B and C' is not a node"),
        ("a: 1, 2\nb: 2, 3", "line 1: '1' could be a cost"),
        ("A: B, C\nB: A, C\nC: A, None", "'None' could mean no node"),
        ("A: B 4, C\nB: C 2, C", "line 1 has no cost for 'C'"),
        ("A -> B 4km, C 2km", "'B 4km' is not a node"),
        ("A -> B 4 km\nB -> C 2 km", "'B 4 km' is not a node"),
        ("A - C 4, B", "write a list as `A: B, C`"),
        ("A:D 2.5, B", "write a list as `A: B, C`"),
        ("A -> B cost 4", "'B cost 4' is not a node"),
        ("1 -> 2 or 3\n2 -> 3, 4", "'2 or 3' is not a node"),
        ("A -> B & C", "'&' holds punctuation"),
        ("1 -> 2 3\n2 -> S 3\n3 -> 1 2", "could end in a cost"),
        ("a: 1, 2\nb: 2", "line 1: '1' could be a cost"),
        ("   u  v\n0  1  2\n1  2  3", "too many fields"),
        ("A -> B $4\nB -> C $2", "'$4' is not a node"),
        ("{'A': [0, 4], 'B': [4, 0]}", "'0' could be a cost"),
        ("0,1,2\n5,6,3\n6,7,2", "line 1: this could be part of"),
        ("Intro -> CS 201\nMaths -> CS 301", "Format::Adjacency"),
        ("{A: [{node: 'B', weight: 4}]}", "is not a node"),
        ("Graph { edges: {0: [1]} }", "node-link"),
        ("Graph: {0: [1, 2], 1: [3]}", "line 1"),
        (",A,B,X\nA,0,4.5,9\nB,inf,0,2\nC,1,inf,0", "the same names"),
        (
            ",A,B,C\nA,0,4,9\nB,1,0,n/a\nC,1,1,0",
            "line 3: the cost 'n/a'",
        ),
        (
            "My report,,\na,b,1",
            "line 1: this could be part of the graph",
        ),
        (",B,A\nA,4,0\nB,0,inf", "the same order"),
        (",A,B,C\n,0,4,9\n,inf,0,2\n,inf,inf,0", "the same names"),
        (
            ",A,B,C\n\"A\nx\",0,4,9\nB,1,0,2\nC,1,1,0",
            "line 2: a quote",
        ),
        (
            "Distance matrix in km\n0 4 9 1\n4 0 2 1\n9 2 0 1\n1 1 1 0",
            "a title",
        ),
        ("A-B: 4\nB-C: 2", "'4' could be a cost"),
        (
            "A:\n  B\n  C",
            "line 1: a node's list must be on its own line",
        ),
        ("{0: [np.int64(1)]}", "'np.int64(1)' is not a node"),
        ("{0: range(3)}", "line 1: this is not a node's list"),
        (
            "[[False, True],[False, False]]",
            "could mean several things",
        ),
        (
            "X,Y,\nA,B,1\nB,C,2",
            "line 2: the move from A to B has a cost",
        ),
        (
            "4 3 1\n1 2 5\n2 3 7\n3 4 1",
            "line 1: this could be part of",
        ),
        ("0,1\nA,B\nB,C", "line 1: this could be part of"),
        (",A,B\nA,0,4\nB,-1,0", "If -1 stands for no edge"),
        ("A -4-> B", "'A -4' holds an arrow"),
        ("A[Start] --> B", "'A[Start]' holds punctuation"),
        ("A -> B -> C", "line 1: '->' holds an arrow"),
        ("g = {'A': ['B']}\nstart = 'A'", "line 2: this is outside"),
        ("g = {'A': ['B'],\n", "not closed"),
        (
            "g = {'A': ['B'],\n'B'}",
            "line 2: this is not a node's list",
        ),
        (
            "  A B C\nA 0 4 9\nB   0 2\nC     0",
            "line 3: this row of the matrix",
        ),
        ("#####\n#A  #\n# # #\n#  B#\n#####", "grid"),
        ("S..\n.#.\n..G", "grid"),
        ("graph TD\nA --> B", "Mermaid"),
        (
            "%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 5",
            "Matrix Market",
        ),
    ] {
        assert!(
            read(text).starts_with("error: ") && read(text).contains(said),
            "{text}: {}",
            read(text)
        );
    }
}

#[test]
fn node_link_json_keeps_its_ids_costs_and_goal() -> Result<(), Error> {
    let graph = GraphReader::new()
        .open(
            r#"{"directed": true, "graph": {"start": "1", "goals": ["2"]},
            "nodes": [{"id": "1"}, {"id": "2"}, {"id": "3"}],
            "links": [{"source": 1, "target": 2, "length": 5, "move": "walk", "key": 0}]}"#,
        )?
        .graph();
    let path = graph.solve().best_path(&graph.start().unwrap())?.unwrap();
    assert_eq!(path.to_string(), "1 -> 2  walk, cost 5\n1 move, cost 5");
    Ok(())
}

#[test]
fn node_link_data_is_never_taken_for_a_dictionary() {
    let json =
        r#"{"nodes": [{"id": "a"}, {"id": "b"}], "links": [{"source": "a", "target": "b"}]}"#;
    assert_eq!(read(json), "a>b");
    for text in [
        format!("# Roads\n{json}"),
        format!("// Roads\n{json}"),
        format!("```json\n{json}\n```"),
        format!("const data = {json};"),
        json.replace('"', "'"),
        format!("data = {}", json.replace(':', "\t:")),
        "{'links': [{'source': 'a', 'target': 'b'}]}".into(),
        "{'edges': [{'sourceId': 'a', 'targetId': 'b'}]}".into(),
        "{'vertices': ['a', 'b'], 'edges': [('a', 'b')]}".into(),
        "data = {\n  nodes: [{id: 'a'}],\n  edges: [],\n}".into(),
    ] {
        assert!(
            read(&text).contains("only as plain node-link JSON"),
            "{text}"
        );
    }
}

#[test]
fn a_node_may_be_named_like_a_key_of_node_link_json() {
    let as_lists = GraphReader::new().with_format(Format::Adjacency);
    for (text, edges) in [
        (r#"{"source": ["links"], "links": []}"#, "source>links"),
        (r#"{"home": {"links": 2}, "links": {}}"#, "home>links:2"),
        ("{'nodes': ['edges'], 'edges': []}", "nodes>edges"),
    ] {
        assert!(read(text).ends_with("say `with_format(Format::Adjacency)`"));
        assert_eq!(read_with(&as_lists, text), edges);
    }
    let told = read(r#"{"nodes": [{"id": "a"}], "edges": [{"from": "a", "to": "a"}]}"#);
    assert!(told.contains("missing field `source`") && told.contains("Write it as {"));
    let site = "{'links': ['resources', 'targets']}";
    assert_eq!(read_with(&as_lists, site), "links>resources|links>targets");
}
