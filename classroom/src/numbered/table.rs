//! The one array. A cell holds a *mark*: the remoteness plus one, or 0 until the state is reached.

use crate::query::layers::Layers;
use homefun::Remoteness;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};

pub enum Table {
    Narrow(Vec<AtomicU8>),
    Wide(Vec<AtomicU32>),
}

impl Table {
    #[inline]
    pub fn get(&self, number: usize) -> Option<Remoteness> {
        match self {
            Self::Narrow(cells) => cells.get(number).map(remoteness),
            Self::Wide(cells) => cells.get(number).map(remoteness),
        }
    }

    pub fn layers(&self, layer_count: usize) -> Layers {
        match self {
            Self::Narrow(cells) => Layers::count(layer_count, cells.iter().map(remoteness)),
            Self::Wide(cells) => Layers::count(layer_count, cells.iter().map(remoteness)),
        }
    }
}

fn remoteness(cell: &impl Cell) -> Remoteness {
    match cell.get() {
        0 => Remoteness::Infinite,
        mark => Remoteness::Finite(mark - 1),
    }
}

/// Relaxed order is enough: threads that race for a cell write the same value, and all are
/// joined before the next layer.
pub trait Cell: Default + Send + Sync + 'static {
    fn get(&self) -> u32;
    fn set(&self, mark: u32);
}

impl Cell for AtomicU8 {
    #[inline]
    fn get(&self) -> u32 {
        self.load(Relaxed).into()
    }

    #[inline]
    fn set(&self, mark: u32) {
        self.store(mark as u8, Relaxed);
    }
}

impl Cell for AtomicU32 {
    #[inline]
    fn get(&self) -> u32 {
        self.load(Relaxed)
    }

    #[inline]
    fn set(&self, mark: u32) {
        self.store(mark, Relaxed);
    }
}
