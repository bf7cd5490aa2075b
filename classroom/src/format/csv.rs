//! CSV that is safe to open in a spreadsheet.

use crate::query::named::Named;
use crate::shortest::cost::Cost;
use homefun::text::joined;

pub fn pairs_csv(graph: &dyn Named, rows: &[Vec<Cost>]) -> String {
    let order = graph.table_order();
    let names: Vec<_> = order.iter().map(|&node| cell(&graph.name(node))).collect();
    let mut csv = format!("state,{}\n", names.join(","));
    for (name, from) in names.iter().zip(&order) {
        let distances = order.iter().map(|to| rows[from.index()][to.index()]);
        csv += &format!("{name},{}\n", joined(distances, ","));
    }
    csv
}

pub fn cell(name: &str) -> String {
    // Where the list separator is a semicolon, each piece between two becomes a cell of its own.
    let name = joined(name.split(';').map(defused), ";");
    if name.contains([',', ';', '"']) {
        return format!("\"{}\"", name.replace('"', "\"\""));
    }
    name
}

fn defused(piece: &str) -> String {
    let is_number = piece.parse::<f64>().is_ok_and(f64::is_finite) && !piece.starts_with('+');
    let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    let is_formula = start.starts_with(['=', '+', '-', '@']) && !is_number;
    if is_formula {
        format!("'{piece}")
    } else {
        piece.to_owned()
    }
}
