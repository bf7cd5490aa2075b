//! The prompt of `homefun play`.

use crate::{Outcome, print};
use homefun::{Game, State};
use std::io::{self, BufRead, Read};

const HELP: &str = "Type a move's number, or hint, undo or quit.";
const LONGEST_LINE: u64 = 1 << 16;

pub fn play<S: State>(mut game: Game<S>) -> Outcome {
    print(format_args!("{HELP}\n{game}\n"))?;
    while !game.is_won() {
        print("> ")?;
        let mut line = Vec::new();
        if io::stdin()
            .lock()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return print(format_args!("\n{}\n", game.summary()));
        }
        if line.len() as u64 == LONGEST_LINE {
            return Err(format!("a line of input passes the limit of {LONGEST_LINE} bytes").into());
        }
        let line = String::from_utf8_lossy(&line);
        let reply = match line.trim().to_lowercase().as_str() {
            "quit" | "q" | "exit" => return print(format_args!("{}\n", game.summary())),
            "hint" | "h" => game.hint().to_string(),
            "undo" | "u" if game.undo() => game.to_string(),
            "undo" | "u" => "There is no move to undo.".into(),
            "" | "help" | "?" => HELP.into(),
            _ => game
                .choose(&line)
                .map_or_else(|typo| format!("{typo}. {HELP}"), |()| game.to_string()),
        };
        print(format_args!("{reply}\n"))?;
    }
    Ok(true)
}
