//! A table that writes down its own use, and is otherwise the `Vec` or the map inside it.

use super::log::{Log, with_log};
use super::source::Origin;
use crate::shortest::cost::Cost;
use homefun::Remoteness;
use std::borrow::Borrow;
use std::collections::{BTreeMap, HashMap, btree_map, hash_map};
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::ops::{Deref, DerefMut, Index, IndexMut};
use std::panic::Location;
use std::{any::Any, cell::Cell, slice::SliceIndex};

/// Makes a search's table one that [`watch`](crate::StepThrough::watch) can see.
///
/// It takes a `Vec`, whose indices are the states, or a `HashMap` or `BTreeMap` from states. The
/// values are numbers or `Option`s of them. To say "not reached yet", use `None`, infinity, a
/// negative number or the type's `MAX`, or leave the state out.
#[macro_export]
macro_rules! watched_table {
    ($table:expr) => {
        $crate::WatchedTable::wrapping($table, option_env!("CARGO_MANIFEST_DIR"))
    };
}
pub(crate) use watched_table;

/// What [`watched_table!`] makes. Use it as the `Vec` or the map that is inside.
pub struct WatchedTable<T: Table> {
    inside: T,
    /// The one state that the last write can have changed, if that is known.
    written: Cell<Option<T::State>>,
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be watched as a table",
    label = "use a Vec, a HashMap or a BTreeMap, of numbers or of Options of numbers"
)]
pub trait Table: Default {
    type State: Debug;

    fn value(&self, state: &Self::State) -> Cost;

    fn entries(&self) -> Vec<(String, Cost)>;
}

#[diagnostic::on_unimplemented(
    message = "a watched table cannot hold `{Self}`",
    label = "its values must be numbers, or Options of numbers"
)]
pub trait Value {
    fn cost(&self) -> Cost;
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {
        $(impl Value for $number {
            fn cost(&self) -> Cost {
                if (0 as $number..<$number>::MAX).contains(self) {
                    Cost::Finite(*self as f64)
                } else {
                    Cost::Infinite
                }
            }
        })*
    };
}
numbers_are_values!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);

impl<V: Value> Value for Option<V> {
    fn cost(&self) -> Cost {
        self.as_ref().map_or(Cost::Infinite, V::cost)
    }
}

impl Value for Remoteness {
    fn cost(&self) -> Cost {
        Cost::of_moves(*self)
    }
}

impl<V: Value> Table for Vec<V> {
    type State = usize;

    fn value(&self, &state: &usize) -> Cost {
        self.get(state).map_or(Cost::Infinite, V::cost)
    }

    fn entries(&self) -> Vec<(String, Cost)> {
        Vec::from_iter((0..self.len()).map(|state| (state.to_string(), self.value(&state))))
    }
}

impl<T: Table> WatchedTable<T> {
    /// An empty one. So code that says `Table::new()` is watched if `type Table` names this type.
    #[track_caller]
    #[expect(clippy::new_without_default, reason = "it must know its caller")]
    pub fn new() -> Self {
        Self::wrapping(T::default(), None)
    }

    /// Use [`watched_table!`], which gives the `folder` of the source.
    #[track_caller]
    pub fn wrapping(table: T, folder: Option<&'static str>) -> Self {
        let origin = Origin::of(Location::caller(), folder);
        with_log(|log| log.begin_table(origin));
        let written = Cell::new(None);
        Self {
            inside: table,
            written,
        }
    }

    /// Unwraps the `Vec` or the map, which is then no longer watched.
    pub fn into_inner(mut self) -> T {
        self.log(|_| ());
        std::mem::take(&mut self.inside)
    }

    fn log(&self, write: impl FnOnce(&mut Log)) {
        with_log(|log| {
            log.read_change(|| match self.written.take() {
                Some(state) => (
                    vec![(format!("{state:?}"), self.inside.value(&state))],
                    false,
                ),
                None => (self.inside.entries(), true),
            });
            write(log);
        });
    }

    #[track_caller]
    fn looking_at(&self, state: &dyn Debug) -> &T {
        let caller = Location::caller();
        self.log(|log| log.look(state, caller));
        &self.inside
    }

    #[track_caller]
    fn writing(&mut self, state: Option<T::State>) -> &mut T {
        let caller = Location::caller();
        self.log(|log| log.expect_change(caller));
        self.written.set(state);
        &mut self.inside
    }
}

impl<T: Table> Deref for WatchedTable<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.log(|_| ());
        &self.inside
    }
}

impl<T: Table> DerefMut for WatchedTable<T> {
    #[track_caller]
    fn deref_mut(&mut self) -> &mut T {
        self.writing(None)
    }
}

impl<T: Table + Index<I>, I: Debug> Index<I> for WatchedTable<T> {
    type Output = T::Output;

    #[track_caller]
    fn index(&self, state: I) -> &T::Output {
        &self.looking_at(&state)[state]
    }
}

impl<V: Value, I: SliceIndex<[V]> + Debug + Any> IndexMut<I> for WatchedTable<Vec<V>> {
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        let state = (&index as &dyn Any).downcast_ref().copied();
        &mut self.writing(state)[index]
    }
}

impl<T: Table + PartialEq> PartialEq for WatchedTable<T> {
    fn eq(&self, other: &Self) -> bool {
        self.inside == other.inside
    }
}

impl<T: Table> Drop for WatchedTable<T> {
    fn drop(&mut self) {
        self.log(|_| ());
    }
}

impl<T: Table + Debug> Debug for WatchedTable<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.inside.fmt(f)
    }
}

macro_rules! maps_are_tables {
    ($($map:ident in $module:ident where $($bound:ident),*);*) => {
        $(impl<S: Debug $(+ $bound)*, V: Value> Table for $map<S, V> {
            type State = S;

            fn value(&self, state: &S) -> Cost {
                self.get(state).map_or(Cost::Infinite, V::cost)
            }

            fn entries(&self) -> Vec<(String, Cost)> {
                self.iter().map(|(state, value)| (format!("{state:?}"), value.cost())).collect()
            }
        }

        impl<S: Debug + Clone $(+ $bound)*, V: Value> WatchedTable<$map<S, V>> {
            /// Like the map's `get`, and logs the read.
            #[track_caller]
            pub fn get<Q: Debug + ?Sized $(+ $bound)*>(&self, state: &Q) -> Option<&V>
            where
                S: Borrow<Q>,
            {
                self.looking_at(&state).get(state)
            }

            /// Like the map's `contains_key`, and logs the read.
            #[track_caller]
            pub fn contains_key<Q: Debug + ?Sized $(+ $bound)*>(&self, state: &Q) -> bool
            where
                S: Borrow<Q>,
            {
                self.get(state).is_some()
            }

            /// Like the map's `insert`, and logs the write.
            #[track_caller]
            pub fn insert(&mut self, state: S, value: V) -> Option<V> {
                self.writing(Some(state.clone())).insert(state, value)
            }

            /// Like the map's `entry`, and logs the read and any write.
            #[track_caller]
            pub fn entry(&mut self, state: S) -> $module::Entry<'_, S, V> {
                self.looking_at(&state);
                self.writing(Some(state.clone())).entry(state)
            }
        })*
    };
}
maps_are_tables!(HashMap in hash_map where Eq, Hash; BTreeMap in btree_map where Ord);
