//! A student's rules may panic. That should be an error which names the state, not a backtrace.

use crate::support::error::{Error, Result};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// What `work` returns, or the message of its panic, which is not printed.
pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    silence_caught_panics();
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|payload| match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload
            .downcast_ref::<&str>()
            .unwrap_or(&"no message")
            .to_string(),
    })
}

fn silence_caught_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CATCHING.get() {
                report(panic);
            }
        }));
    });
}

/// The error for rules that panicked with `message` while `state` was in hand.
pub fn rules_panicked(state: Option<String>, message: &str) -> Error {
    let place = match state {
        Some(state) => format!("at the state {state}"),
        None => "while listing the starts".into(),
    };
    let cure = if message.contains("subtract with overflow") {
        "Offer a move only where it is legal, as in `if x >= 1 { moves.push(x - 1) }`"
    } else if message.contains("overflow") {
        "Bound the moves, as in `if x <= 100 { moves.push(2 * x) }`"
    } else {
        "Try the moves and the goal test on it by hand"
    };
    Error::bad_input(format!("the rules panicked {place}: {message}. {cure}"))
}
