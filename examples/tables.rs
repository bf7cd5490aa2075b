//! The whole assignment. `cargo run --example tables 25` prints both tables for N = 25.

use homefun::{Countdown, Rules, StateGraph};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let n = match std::env::args().nth(1) {
        Some(text) => text
            .parse()
            .or(Err("N must be a whole number, such as 25"))?,
        None => 10,
    };
    for rules in [Rules::LoopFree, Rules::Loopy] {
        let graph = StateGraph::of(&Countdown::new(rules, n))?;
        println!("{rules}\n{}", graph.solve().table());
    }
    Ok(())
}
