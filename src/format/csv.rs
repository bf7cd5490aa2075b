//! All pairs as CSV that is safe to open in a spreadsheet.

use crate::{AllPairs, Cost, State, query::named::Named, support::text::joined};

impl<S: State> AllPairs<S> {
    /// The distance from each row's state to each column's, with the states in table order.
    ///
    /// A name that a spreadsheet would run as a formula gets a `'` in front.
    pub fn to_csv(&self) -> String {
        to_csv(&self.graph, &self.rows)
    }
}

fn to_csv(graph: &dyn Named, rows: &[Vec<Cost>]) -> String {
    let order = graph.table_order();
    let names: Vec<_> = order.iter().map(|&node| cell(&graph.name(node))).collect();
    let mut csv = format!("state,{}\n", names.join(","));
    for (name, from) in names.iter().zip(&order) {
        csv += &format!(
            "{name},{}\n",
            joined(order.iter().map(|to| rows[from.index()][to.index()]), ",")
        );
    }
    csv
}

fn cell(name: &str) -> String {
    // Where the list separator is a semicolon, each piece between two becomes a cell of its own.
    let defused = name.split(';').map(|piece| {
        let is_number = piece.parse::<f64>().is_ok_and(f64::is_finite) && !piece.starts_with('+');
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@']) && !is_number;
        format!("{}{piece}", if is_formula { "'" } else { "" })
    });
    let name = joined(defused, ";");
    if name.contains([',', ';', '"']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name
    }
}
