//! A graph without the type of its states: only its nodes, its edges and each node's label.

use crate::support::text::{nearest, parts, shortened};
use homefun::text::printable;
use homefun::{Board, Error, Result, Shape, State, StateGraph};
use petgraph::graph::NodeIndex;

/// A state's label, and its board if it has one.
pub type Look = (String, Option<Board>);

/// All that a view needs of a graph. It is not generic, so views are not compiled for each puzzle.
pub trait Named {
    fn shape(&self) -> &Shape;

    /// The puzzle's own label, perhaps of several lines. It is an error if the puzzle panics.
    fn label(&self, node: NodeIndex) -> Result<String>;

    fn board(&self, node: NodeIndex) -> Result<Option<Board>>;

    fn place(&self, node: NodeIndex) -> Result<Option<(f64, f64)>>;

    /// The label or, if the puzzle panics, the error's text.
    fn exact_name(&self, node: NodeIndex) -> String;

    fn names(&self, nodes: &[NodeIndex]) -> Result<Vec<String>> {
        let name = |&node: &NodeIndex| self.label(node).map(printable);
        nodes.iter().map(name).collect()
    }

    fn name(&self, node: NodeIndex) -> String {
        printable(self.exact_name(node))
    }

    /// The nodes in descending order of name, with numbers compared as numbers.
    fn table_order(&self) -> Vec<NodeIndex>;
}

impl<S: State> Named for StateGraph<S> {
    fn shape(&self) -> &Shape {
        StateGraph::shape(self)
    }

    fn label(&self, node: NodeIndex) -> Result<String> {
        self.looks.label(self.state(node))
    }

    fn board(&self, node: NodeIndex) -> Result<Option<Board>> {
        let looks = &self.looks;
        let board = looks.board.as_ref().or(looks.puzzle_board.as_ref());
        board.map(|board| board(self.state(node))).transpose()
    }

    fn place(&self, node: NodeIndex) -> Result<Option<(f64, f64)>> {
        let place = self.looks.place.as_ref();
        place.map(|place| place(self.state(node))).transpose()
    }

    fn exact_name(&self, node: NodeIndex) -> String {
        self.looks.label_or_error(self.state(node))
    }

    fn table_order(&self) -> Vec<NodeIndex> {
        StateGraph::table_order(self)
    }
}

/// The node that is printed as `text`, ignoring outer brackets and spaces around commas.
pub fn find(graph: &dyn Named, text: &str) -> Result<NodeIndex> {
    let nodes = graph.shape().nodes();
    if let Some(&node) = nodes.iter().find(|&&node| graph.exact_name(node) == text) {
        return Ok(node);
    }
    let is_alike = |node: &&NodeIndex| parts(&graph.name(**node)).eq(parts(text));
    let alike: Vec<_> = nodes.iter().filter(is_alike).collect();
    if let [&only] = alike[..] {
        return Ok(only);
    }
    let mut message = format!("'{}' is not a state of this graph", shortened(text, 80));
    if let Some(name) = nearest(text, nodes.iter().map(|&node| graph.name(node))) {
        message += &format!("; the nearest name is '{}'", shortened(&name, 80));
    }
    Err(Error::unknown_state(message))
}
