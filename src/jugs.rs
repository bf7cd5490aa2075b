//! Water jugs: pour one into another until the first is empty or the second is full.

use crate::text::{counted, joined};
use crate::{Board, Boards, Error, Move, Puzzle, Remedy, Result};

/// Any number of jugs. A state is the litres in each, and a pour costs the litres poured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jugs {
    capacities: Vec<u32>,
    start: Vec<u32>,
    goals: Vec<Vec<Option<u32>>>,
}

impl Puzzle for Jugs {
    type State = Vec<u32>;

    fn moves(&self, amounts: &Vec<u32>) -> Vec<Move<Vec<u32>>> {
        let jug_count = amounts.len().min(self.capacities.len());
        let mut pours = Vec::new();
        for from in (0..jug_count).filter(|&from| amounts[from] > 0) {
            for into in 0..jug_count {
                let room = self.capacities[into].saturating_sub(amounts[into]);
                let poured = amounts[from].min(room);
                if into != from && poured > 0 {
                    let mut after = amounts.clone();
                    after[from] -= poured;
                    after[into] += poured;
                    // By place, since two jugs may be of one size.
                    let name = format!("pour jug {} into jug {}", from + 1, into + 1);
                    pours.push(Move::to(after).named(name).costing(poured));
                }
            }
        }
        pours
    }

    fn start(&self) -> Option<Vec<u32>> {
        Some(self.start.clone())
    }

    fn is_goal(&self, amounts: &Vec<u32>) -> bool {
        let fits = |(wanted, held): (&Option<u32>, &u32)| wanted.is_none_or(|w| w == *held);
        let is_met = |goal: &Vec<Option<u32>>| goal.iter().zip(amounts).all(fits);
        self.goals.iter().any(is_met)
    }

    fn label(amounts: &Vec<u32>) -> String {
        format!("({})", joined(amounts, ", "))
    }

    fn boards(&self) -> Option<Boards<Vec<u32>>> {
        let capacities = self.capacities.clone();
        Some(Box::new(move |amounts| Board::Jugs {
            capacities: capacities.clone(),
            amounts: amounts.clone(),
        }))
    }
}

impl Jugs {
    /// Jugs of these capacities, the first full. `goal` is an amount for each; `None` is any.
    pub fn new(
        capacities: impl Into<Vec<u32>>,
        goal: impl IntoIterator<Item: Into<Option<u32>>>,
    ) -> Result<Self> {
        let capacities = capacities.into();
        let Some(&first) = capacities.first() else {
            return Err(Error::bad_input("there must be at least one jug"));
        };
        let mut start = vec![0; capacities.len()];
        start[0] = first;
        let jugs = Self {
            capacities,
            start,
            goals: Vec::new(),
        };
        jugs.or_goal(goal)
    }

    /// The classic task: share the full first jug equally between the first two.
    pub fn halving(capacities: impl Into<Vec<u32>>) -> Result<Self> {
        let capacities = capacities.into();
        match capacities[..] {
            [first, second, ..] if first % 2 == 0 && first / 2 <= second => {
                let goal = (0..capacities.len()).map(|jug| if jug < 2 { first / 2 } else { 0 });
                Self::new(capacities, goal)
            }
            _ => {
                let jugs = Self::label(&capacities);
                let fault = format!(
                    "the jugs {jugs} cannot hold half of the first in each of the first two; name a goal with"
                );
                Err(Error::bad_input(fault).ending_in(Remedy::NameAGoal))
            }
        }
    }

    /// The same jugs, with one more goal that will do.
    pub fn or_goal(&self, goal: impl IntoIterator<Item: Into<Option<u32>>>) -> Result<Self> {
        let goal: Vec<_> = goal.into_iter().map(Into::into).collect();
        self.check_fit("goal", &goal)?;
        let mut jugs = self.clone();
        jugs.goals.push(goal);
        Ok(jugs)
    }

    /// The same jugs, starting with these amounts.
    pub fn with_start(&self, start: &[u32]) -> Result<Self> {
        let amounts: Vec<_> = start.iter().copied().map(Some).collect();
        self.check_fit("start", &amounts)?;
        // All of one state's pours are made at once, before any limit on the graph can see them.
        let holding = start.iter().filter(|&&litres| litres > 0).count();
        let has_room = |&jug: &usize| start[jug] < self.capacities[jug];
        let pours = holding.saturating_mul((0..start.len()).filter(has_room).count());
        if pours.saturating_mul(size_of_val(start)) > 1 << 30 {
            let fault =
                "the pours from this start alone pass the limit of 1,024 MiB; use fewer jugs";
            return Err(Error::limit(fault));
        }
        let mut jugs = self.clone();
        jugs.start = start.to_vec();
        Ok(jugs)
    }

    fn check_fit(&self, role: &str, amounts: &[Option<u32>]) -> Result<()> {
        let spills = |&jug: &usize| amounts[jug] > Some(self.capacities[jug]);
        let fault = if amounts.len() != self.capacities.len() {
            let jugs = counted(self.capacities.len(), "jug");
            format!("{} for {jugs}", counted(amounts.len(), "amount"))
        } else if let Some(jug) = (0..amounts.len()).find(spills) {
            let litres = amounts[jug].unwrap_or_default();
            format!("jug {} cannot hold {litres}", jug + 1)
        } else {
            return Ok(());
        };
        let written = |amount: &Option<u32>| amount.map_or("_".into(), |litres| litres.to_string());
        let shown = joined(amounts.iter().map(written), ", ");
        let capacities = Self::label(&self.capacities);
        Err(Error::bad_input(format!(
            "{fault}: the {role} ({shown}) does not fit the capacities {capacities}"
        )))
    }
}
