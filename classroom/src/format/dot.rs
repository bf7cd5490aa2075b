//! The solved graph for Graphviz, a line at a time.

use crate::query::named::Named;
use crate::query::rating::Rating;
use crate::view::palette::rating_colour;
use homefun::text::{decimal, printable};
use homefun::{Listing, Remoteness};
use petgraph::graph::{EdgeIndex, NodeIndex};

pub fn dot_lines(graph: Box<dyn Named>, remoteness: Vec<Remoteness>) -> Listing {
    let (nodes, edges) = (remoteness.len(), graph.shape().arrows.edge_count());
    Listing::new(nodes + edges + 2, move |row| match row {
        0 => "digraph {".into(),
        _ if row <= nodes => node_line(&*graph, &remoteness, NodeIndex::new(row - 1)),
        _ if row <= nodes + edges => {
            edge_line(&*graph, &remoteness, EdgeIndex::new(row - 1 - nodes))
        }
        _ => "}".into(),
    })
}

/// Escapes a label for DOT. That includes `&`, or Graphviz would read `&lt;` as `<`.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}

fn node_line(graph: &dyn Named, remoteness: &[Remoteness], node: NodeIndex) -> String {
    let role = match (
        graph.shape().start == Some(node),
        graph.shape().is_goal(node),
    ) {
        (true, true) => " peripheries=2 style=bold xlabel=\"start, goal\"",
        (true, false) => " style=bold xlabel=start",
        (false, true) => " peripheries=2 xlabel=goal",
        (false, false) => "",
    };
    let (index, name) = (node.index(), escaped(&graph.name(node)));
    format!(
        "    {index} [ label=\"{name}\\nremoteness {}\" shape=box{role}]",
        remoteness[index]
    )
}

fn edge_line(graph: &dyn Named, remoteness: &[Remoteness], edge: EdgeIndex) -> String {
    let shape = graph.shape();
    let (from, to) = shape.ends(edge);
    let rating = Rating::of(remoteness[from.index()], remoteness[to.index()]);
    let line = match rating {
        Rating::Closer => " penwidth=3",
        Rating::Level => " style=dashed",
        Rating::Farther => "",
        Rating::Fatal => " style=dotted",
    };
    let mut label = Vec::new();
    if let Some(name) = shape.name(edge) {
        label.push(escaped(&printable(name.to_string())));
    }
    if let Some(cost) = shape.cost(edge) {
        label.push(format!("cost {}", decimal(cost)));
    }
    let (label, colour) = (label.join("\\n"), rating_colour(rating));
    format!(
        "    {} -> {} [ label=\"{label}\" color=\"{colour}\"{line}]",
        from.index(),
        to.index()
    )
}
