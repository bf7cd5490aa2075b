//! The countdown for the numbered solver. A number is its own number.

use crate::numbered::numbering::Numbered;
use homefun::{Countdown, Rules};

impl Numbered for Countdown {
    fn state_count(&self) -> usize {
        self.n().saturating_add(1)
    }

    fn number(&self, &x: &usize) -> Option<usize> {
        (x <= self.n()).then_some(x)
    }

    fn state(&self, number: usize) -> usize {
        number
    }

    fn predecessors(&self, &x: &usize) -> Vec<usize> {
        let mut befores = Vec::new();
        self.each_before(x, |before| befores.push(before));
        befores
    }

    fn goals(&self) -> Vec<usize> {
        Countdown::goals(self)
    }

    #[inline]
    fn write_label(&x: &usize, line: &mut String) {
        line.push_str(itoa::Buffer::new().format(x));
    }

    #[inline]
    fn each_before(&self, x: usize, visit: impl FnMut(usize)) {
        // Dividing by a number that the compiler knows is several times as fast.
        match (&self.takes[..], self.dead_every) {
            ([1, 2], 3) => each_before(self, &[1, 2], 3, x, visit),
            (takes, dead_every) => each_before(self, takes, dead_every, x, visit),
        }
    }
}

#[inline(always)]
fn each_before(
    countdown: &Countdown,
    takes: &[usize],
    dead_every: usize,
    x: usize,
    mut visit: impl FnMut(usize),
) {
    let (rules, n) = (countdown.rules, countdown.n());
    let has_moves =
        |x: usize| x <= n && (rules == Rules::NoDeadEnds || !x.is_multiple_of(dead_every));
    for &amount in takes {
        if amount <= n.saturating_sub(x) && has_moves(x + amount) {
            visit(x + amount);
        }
        if rules == Rules::Loopy && amount <= x && has_moves(x) {
            visit(x - amount);
        }
    }
}
