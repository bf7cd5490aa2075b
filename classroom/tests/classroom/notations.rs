//! Graphs as lecturers write them: arrows, dictionaries and matrices.

use crate::common::seeded;
use homefun_classroom::*;
use proptest::{collection::btree_map, prelude::*, sample::select};
use std::collections::BTreeMap;

type Edges = Vec<(String, String, Option<f64>)>;

fn edges(graph: &StateGraph<String>) -> Edges {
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
        "state,C,B,A\nA,9,4,0\nB,2,0,inf\nC,0,inf,inf",
        "\tA\tB\tC\nA\t\t4\t9\nB\t\t\t2\nC",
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
        "Graph { edges: {0: [1, 2], 1: [3], 3: [1]} }",
        "{0=[1, 2], 1=[3], 3=[1]}",
        "Map(3) { 0 => [ 1, 2 ], 1 => [ 3 ], 3 => [ 1 ] }",
        "defaultdict(<class 'list'>, {0: [1, 2], 1: [3], 3: [1]})",
        "Graph: {0: [1, 2], 1: [3], 3: [1]}",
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
        ("Room 1 -> Room 2", "Room 1>Room 2"),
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
    ] {
        assert_eq!(read(text), wanted);
    }
}

#[test]
fn what_could_be_read_two_ways_is_said_and_can_be_settled() {
    for (text, format, settled) in [
        ("1 -> 2 4", Format::Edges, "1>2:4"),
        ("0 4 0\n0 0 2\n0 0 0", Format::Matrix, "0>1:4|1>2:2"),
        (
            "Hall -> Room 1, Gate 2",
            Format::Edges,
            "Hall>Gate:2|Hall>Room:1",
        ),
        ("[[1, 2], [2], []]", Format::Adjacency, "0>1|0>2|1>2"),
        ("[(0, 1), (1, 2)]", Format::Edges, "0>1|1>2"),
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
fn nothing_is_lost_in_silence() {
    for (text, said) in [
        ("node1 node2\nnode3 node4", "node1>node2|node3>node4|line 1"),
        ("parent,child\na,b", "took 'parent,child' as a title"),
        (
            "source,target\n#jupyter,#python\na,b",
            "took '#jupyter,#python' as a comment",
        ),
        ("A-B 4\nB-C 2", "to which 'A-B' leads"),
        ("1\t2,5\n2\t3,7", "took '2,5' as one name"),
        ("A -> B 4, C\nB -> C 2", "took 'B 4' as one name"),
        ("Oslo -> New York", "took 'New York' as several"),
        ("{'A': {'B': None}}", "the cost 'None' is not a number"),
        ("A -> B w=4\nB -> C w=2", "took 'B w' as one name"),
        (
            "Intro -> CS 201\nMaths -> CS 301",
            "took the number in 'CS 201'",
        ),
        ("{A: [{node: 'B', weight: 4}]}", "as one name"),
        ("source,target\n#jupyter,#python", "took '#jupyter,#python'"),
        (",A,B\nA,0,\nB,0,0", "each 0 off the diagonal"),
        (
            "Distance matrix in km\n0 4 9 1\n4 0 2 1\n9 2 0 1\n1 1 1 0",
            "a title",
        ),
        ("A -4-> B", "took 'A -4' as one name"),
        ("A[Start] --> B", "took 'A[Start]' as one name"),
        ("A -> B -> C", "one edge to a line"),
        (
            "g = {'A': ['B']}\nstart = 'A'",
            "line 2: passed over 'start = 'A''",
        ),
        ("g = {'A': ['B'],\n", "not closed"),
        ("g = {'A': ['B'],\n'B'}", "line 2: this is not a key"),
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
        assert!(read(text).contains(said), "{text}: {}", read(text));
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
    assert_eq!(read(site), "links>resources|links>targets");
}

/// A graph as its author has it, before it is written down.
#[derive(Clone, Debug)]
struct Sketch {
    names: Vec<&'static str>,
    costs: BTreeMap<(usize, usize), u8>,
    has_costs: bool,
}

fn sketches() -> impl Strategy<Value = Sketch> {
    let families = vec![
        ["0", "1", "2", "3", "4"],
        ["A", "B", "C", "D", "E"],
        ["node1", "node2", "node3", "node4", "node5"],
        ["New York", "Oslo", "São Paulo", "Aix-en-Provence", "Rome"],
        ["(0, 0)", "(0, 1)", "(1, 0)", "(1, 1)", "(2, 0)"],
    ];
    (select(families), 2..=5_usize, any::<bool>()).prop_flat_map(|(names, count, has_costs)| {
        let pairs =
            (0..count, 1..count).prop_map(move |(from, step)| (from, (from + step) % count));
        btree_map(pairs, 2..20_u8, 1..8).prop_map(move |costs| Sketch {
            names: names[..count].to_vec(),
            costs,
            has_costs,
        })
    })
}

impl Sketch {
    fn edges(&self) -> Edges {
        let edge = |(&(from, to), &cost): (&(usize, usize), &u8)| {
            (
                self.names[from].into(),
                self.names[to].into(),
                self.has_costs.then_some(cost.into()),
            )
        };
        let mut edges: Edges = self.costs.iter().map(edge).collect();
        edges.sort_by(|a, b| a.partial_cmp(b).unwrap());
        edges
    }

    /// As Python would write it.
    fn literal(&self, node: usize) -> String {
        match self.names[node] {
            name if name.starts_with(char::is_alphabetic) => format!("'{name}'"),
            name => name.into(),
        }
    }

    fn by_edge(&self, link: &str, before_cost: &str) -> String {
        let line = |(from, to, cost): (String, String, Option<f64>)| {
            let cost = cost.map_or(String::new(), |cost| format!("{before_cost}{cost}"));
            format!("{from}{link}{to}{cost}\n")
        };
        self.edges().into_iter().map(line).collect()
    }

    fn entries(&self, brackets: &str, with_cost: fn(String, u8) -> String) -> Vec<String> {
        let entry = |from: usize| {
            let item = |(&(_, to), &cost): (&(usize, usize), &u8)| {
                if self.has_costs {
                    with_cost(self.literal(to), cost)
                } else {
                    self.literal(to)
                }
            };
            let items = Vec::from_iter(self.costs.range((from, 0)..(from + 1, 0)).map(item));
            format!(
                "{}: {}",
                self.literal(from),
                brackets.replace('…', &items.join(", "))
            )
        };
        (0..self.names.len()).map(entry).collect()
    }

    fn matrix(&self, between: &str, no_edge: &str) -> String {
        let mut text = format!("state{between}{}\n", self.names.join(between));
        for (from, name) in self.names.iter().enumerate() {
            let cell = |to| match self.costs.get(&(from, to)) {
                Some(cost) if self.has_costs => cost.to_string(),
                Some(_) => "1".into(),
                None if from == to => "0".into(),
                None => no_edge.into(),
            };
            let cells = Vec::from_iter((0..self.names.len()).map(cell));
            text += &format!("{name}{between}{}\n", cells.join(between));
        }
        text
    }

    fn in_every_notation(&self) -> [String; 13] {
        let pairs = self.entries("[…]", |name, cost| format!("({name}, {cost})"));
        let maps = self.entries("{…}", |name, cost| format!("{name}: {cost}"));
        [
            self.by_edge(",", ","),
            self.by_edge("\t", "\t"),
            self.by_edge(" -> ", " "),
            self.by_edge("-->", ": "),
            self.by_edge(" → ", " = "),
            pairs.join("\n"),
            maps.join("\n"),
            format!("{{{}}}", pairs.join(", ")),
            format!("graph = {{\n    {},\n}}\n", maps.join(",\n    ")),
            self.matrix(",", "inf"),
            self.matrix(",", "0"),
            self.matrix("\t", ""),
            self.matrix(";", "-"),
        ]
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_notation_gives_the_same_graph_or_a_note(sketch in sketches()) {
        for text in sketch.in_every_notation() {
            let reading = GraphReader::new().open(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
            let (graph, notes) = (reading.graph(), reading.notes());
            prop_assert!(edges(&graph) == sketch.edges() || !notes.is_empty(), "{text}\n{}", read(&text));
        }
    }
}
