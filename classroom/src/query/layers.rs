//! The profile of a puzzle: how many states lie at each remoteness.

use homefun::Remoteness;
use std::fmt;

/// How many states there are at each remoteness. It prints as `remoteness: count` lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers {
    pub(crate) counts: Vec<usize>,
    pub(crate) infinite: usize,
}

impl Layers {
    /// `layer_count` is one more than the greatest finite remoteness among `all`.
    pub(crate) fn count(layer_count: usize, all: impl Iterator<Item = Remoteness>) -> Self {
        let mut layers = Self {
            counts: vec![0; layer_count],
            infinite: 0,
        };
        for remoteness in all {
            match remoteness {
                Remoteness::Finite(moves) => layers.counts[moves as usize] += 1,
                Remoteness::Infinite => layers.infinite += 1,
            }
        }
        layers
    }

    /// The counts at remoteness 0, 1, 2 and so on.
    pub fn counts(&self) -> Vec<usize> {
        self.counts.clone()
    }

    /// How many states cannot reach a goal.
    pub fn infinite(&self) -> usize {
        self.infinite
    }

    /// The greatest finite remoteness; `None` if there is no goal.
    pub fn deepest(&self) -> Option<u32> {
        self.counts.len().checked_sub(1).map(|depth| depth as u32)
    }
}

impl fmt::Display for Layers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (remoteness, count) in self.counts.iter().enumerate() {
            writeln!(f, "{remoteness}: {count}")?;
        }
        if self.infinite > 0 {
            writeln!(f, "inf: {}", self.infinite)?;
        }
        Ok(())
    }
}
