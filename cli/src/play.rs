//! The prompt of `homefun play`.

use crate::output::{Outcome, print, print_while_read};
use homefun_classroom::{Game, State};
use std::io::{self, BufRead, Read};

const HELP: &str = "Type a move's number, or hint, undo or quit.";
const LONGEST_LINE: u64 = 1 << 16;

pub fn play<S: State>(mut game: Game<S>) -> Outcome {
    print(format!("{HELP}\n{game}\n"))?;
    while !game.is_won() && print_while_read("> ")? {
        let mut line = Vec::new();
        let mut input = io::stdin().lock().take(LONGEST_LINE);
        if input.read_until(b'\n', &mut line)? == 0 {
            return print(format!("\n{}\n", game.summary()));
        }
        if line.len() as u64 == LONGEST_LINE {
            return Err(format!("a line of input passes the limit of {LONGEST_LINE} bytes").into());
        }
        let line = String::from_utf8_lossy(&line);
        let reply = match line.trim().to_lowercase().as_str() {
            "quit" | "q" | "exit" => return print(format!("{}\n", game.summary())),
            "hint" | "h" => game.hint().to_string(),
            "undo" | "u" => match game.undo() {
                true => game.to_string(),
                false => "There is no move to undo.".into(),
            },
            "" | "help" | "?" => HELP.into(),
            _ => match game.choose(&line) {
                Ok(()) => game.to_string(),
                Err(typo) => format!("{typo}. {HELP}"),
            },
        };
        print(format!("{reply}\n"))?;
    }
    Ok(true)
}
