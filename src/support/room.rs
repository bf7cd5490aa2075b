//! How much memory a state takes. Hashing it visits all that it owns, so count what a hasher is fed.

use std::hash::{Hash, Hasher};

/// What an allocation costs beyond its contents: a header, rounding, and the pointer to it.
const ALLOCATION: usize = 32;

/// About how many bytes `state` takes.
#[inline]
pub fn room<S: Hash>(state: &S) -> usize {
    let mut counter = Counter(size_of::<S>());
    // A value with nothing to drop owns no other memory.
    if std::mem::needs_drop::<S>() {
        state.hash(&mut counter);
    }
    counter.0
}

struct Counter(usize);

/// Has each of these methods count so many bytes. A signed number goes by way of the unsigned.
macro_rules! counting {
    ($($write:ident($number:ty) = $bytes:literal),*) => {
        $(#[inline]
        fn $write(&mut self, _: $number) {
            self.0 += $bytes;
        })*
    };
}

impl Hasher for Counter {
    fn finish(&self) -> u64 {
        self.0 as u64
    }

    /// A run of bytes is the contents of a string or a vector.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 += ALLOCATION + bytes.len();
    }

    counting!(write_u8(u8) = 1, write_u16(u16) = 2, write_u32(u32) = 4);
    counting!(write_u64(u64) = 8, write_usize(usize) = 8);
    // An enum's variant is hashed as an `isize`, though it is kept in a byte.
    counting!(write_isize(isize) = 2);
}
