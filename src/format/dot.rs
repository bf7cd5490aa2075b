//! The solved graph for Graphviz, through petgraph's writer.

use crate::support::text::{decimal, printable};
use crate::{Rating, Remoteness, Solution, State, query::named::Named};
use petgraph::dot::{Config, Dot};
use petgraph::{graph::EdgeReference, graph::NodeIndex, visit::EdgeRef};

impl<S: State> Solution<S> {
    /// The solved graph in Graphviz's DOT language.
    pub fn to_dot(&self) -> String {
        to_dot(&self.graph, &self.remoteness)
    }
}

/// petgraph does not escape attributes, and Graphviz would read `&lt;` as `<`.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}

fn to_dot(graph: &dyn Named, remoteness: &[Remoteness]) -> String {
    let shape = graph.shape();
    let node = |_, (node, _): (NodeIndex, _)| {
        let (name, remoteness) = (escaped(&graph.name(node)), remoteness[node.index()]);
        let goal = if shape.is_goal(node) {
            " peripheries=2 xlabel=goal"
        } else {
            ""
        };
        let start = if shape.start == Some(node) {
            " style=bold xlabel=start"
        } else {
            ""
        };
        format!("label=\"{name}\\nremoteness {remoteness}\" shape=box{goal}{start}")
    };
    let edge = |_, edge: EdgeReference<()>| {
        let style = match Rating::of(
            remoteness[edge.source().index()],
            remoteness[edge.target().index()],
        ) {
            Rating::Closer => "color=\"#00704a\" penwidth=3",
            Rating::Level => "color=\"#d19a00\" style=dashed",
            Rating::Farther => "color=\"#e58f89\"",
            Rating::Fatal => "color=\"#5b2a86\" style=dotted",
        };
        let name = shape
            .details
            .name(edge.id())
            .map(|name| escaped(&printable(name.to_string())));
        let cost = shape
            .details
            .cost(edge.id())
            .map(|cost| format!("cost {}", decimal(cost)));
        format!(
            "label=\"{}\" {style}",
            crate::support::text::joined(name.into_iter().chain(cost), "\\n")
        )
    };
    let config = [Config::NodeNoLabel, Config::EdgeNoLabel];
    format!(
        "{:?}",
        Dot::with_attr_getters(shape.arrows.as_ref(), &config, &edge, &node)
    )
}
