//! The ways in to this folder.

use super::all_pairs::{AllPairs, distances};
use super::cost::By;
use super::dijkstra::{Cheapest, towards};
use homefun::{Result, State, StateGraph};

/// Searching a [`StateGraph`] by cost. Where moves have none, each costs 1.
pub trait FindCheapest<S: State> {
    /// The cheapest way from every state to a goal.
    /// ```
    /// # use homefun_classroom::*;
    /// let cheapest = StateGraph::of(&Jugs::halving([10, 7, 3])?)?.cheapest_to_goals()?;
    /// assert_eq!(cheapest.path(&vec![10, 0, 0])?.unwrap().cost(), Some(31.0));
    /// # Ok::<(), Error>(())
    /// ```
    fn cheapest_to_goals(&self) -> Result<Cheapest<S>>;

    /// The cheapest way from `source` to every state.
    /// ```
    /// # use homefun_classroom::*;
    /// let cheapest = StateGraph::of(&Jugs::halving([8, 5, 3])?)?.cheapest_from(&vec![8, 0, 0])?;
    /// assert_eq!(cheapest.cost(&vec![3, 5, 0])?, Cost::Finite(5.0));
    /// # Ok::<(), Error>(())
    /// ```
    fn cheapest_from(&self, source: &S) -> Result<Cheapest<S>>;

    /// The distances between all pairs of states, up to [`crate::MAX_PAIRS_STATES`] of them.
    /// ```
    /// # use homefun_classroom::*;
    /// let pairs = StateGraph::of(&Countdown::new(Rules::Loopy, 4))?.all_pairs(By::Moves)?;
    /// assert_eq!(pairs.distance(&0, &4)?, Cost::Finite(2.0));
    /// # Ok::<(), Error>(())
    /// ```
    fn all_pairs(&self, by: By) -> Result<AllPairs<S>>;
}

impl<S: State> FindCheapest<S> for StateGraph<S> {
    fn cheapest_to_goals(&self) -> Result<Cheapest<S>> {
        Cheapest::new(self, self.shape().clone())
    }

    fn cheapest_from(&self, source: &S) -> Result<Cheapest<S>> {
        Cheapest::new(self, towards(self.shape(), self.node(source)?))
    }

    fn all_pairs(&self, by: By) -> Result<AllPairs<S>> {
        let rows = distances(self.shape(), by)?;
        let graph = self.clone();
        Ok(AllPairs { graph, by, rows })
    }
}
