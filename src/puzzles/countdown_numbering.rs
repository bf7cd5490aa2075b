//! The countdown for the numbered solver. A number is its own number.

use super::countdown::{Countdown, Rules};
use crate::numbered::numbering::Numbered;

impl Numbered for Countdown {
    fn state_count(&self) -> usize {
        self.n.saturating_add(1)
    }

    fn number(&self, &x: &usize) -> Option<usize> {
        (x <= self.n).then_some(x)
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
        self.goals.clone()
    }

    #[inline]
    fn write_label(&x: &usize, line: &mut String) {
        line.push_str(itoa::Buffer::new().format(x));
    }

    #[inline]
    fn each_before(&self, x: usize, mut visit: impl FnMut(usize)) {
        for amount in [1, 2] {
            if self.could_have_taken(amount, x) {
                visit(x + amount);
            }
            if self.rules == Rules::Loopy && self.may_take(amount, x) {
                visit(x - amount);
            }
        }
    }
}
