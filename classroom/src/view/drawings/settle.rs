//! Tidying a layout: pushing overlapping states apart, and moving states to untangle the edges.

use super::plane::{Area, Spot, cross};
use super::stress::Dice;

/// A line that must bend round a state is as bad as this many crossings.
const BEND: f64 = 2.0;
/// How many random positions are tried for each state in each round.
const TRIES: usize = 6;

/// Two states that have a move between them.
pub type Link = (usize, usize);

pub struct Island<'a> {
    /// Each state's box, with a margin of half the `gap` on every side.
    pub areas: Vec<Area>,
    pub links: &'a [Link],
    pub gap: f64,
}

pub fn crossings(spots: &[Spot], links: &[Link]) -> usize {
    let lines: Vec<_> = links.iter().map(|&(a, b)| (spots[a], spots[b])).collect();
    let mut count = 0;
    for (index, &line) in lines.iter().enumerate() {
        let earlier = lines[..index].iter();
        count += earlier.filter(|&&other| cross(line, other)).count();
    }
    count
}

impl Island<'_> {
    pub fn extent(&self) -> Area {
        Area::around(self.areas.iter().copied())
    }

    /// Pushes states apart until none overlaps another.
    pub fn make_room(&mut self) {
        for round in 0.. {
            let mut is_crowded = false;
            for a in 0..self.areas.len() {
                for b in 0..a {
                    let (one, other) = (self.areas[a], self.areas[b]);
                    if one.overlaps(other) {
                        let crowding = one.grown(1.0).crowding(other).min(2.0);
                        let push = (one.middle - other.middle) * ((crowding - 1.0) / 2.0);
                        self.areas[a].middle = one.middle + push;
                        self.areas[b].middle = other.middle - push;
                        is_crowded = true;
                    }
                }
            }
            if !is_crowded {
                return;
            }
            // If pushing has not removed the overlaps by now, spread the whole layout a little.
            if round > 30 {
                for area in &mut self.areas {
                    area.middle = area.middle * 1.005;
                }
            }
        }
    }

    /// Stretches the layout sideways, by at most 50%, towards a width of `wide` times its height.
    pub fn widen(&mut self, wide: f64) {
        let size = self.extent().size();
        for area in &mut self.areas {
            area.middle.x *= (wide * size.y / size.x).clamp(1.0, 1.5);
        }
    }

    /// Local search: tries each state at random spots nearby, for about `effort` comparisons.
    /// A move is kept if the crossings and bends that it saves outweigh the distance strayed.
    pub fn settle(&mut self, effort: usize, dice: &mut Dice) {
        let (count, links) = (self.areas.len(), self.links.len());
        let one_try = (count + links) * (2 + 4 * links / count);
        let rounds = (effort / (one_try * count * TRIES)).min(60);
        let (homes, room) = (self.areas.clone(), self.extent().grown(self.gap / 4.0));
        for round in 0..rounds {
            for (node, home) in homes.iter().enumerate() {
                let stride = home.size();
                let badness = |island: &Self| {
                    let strayed = (island.areas[node].middle - home.middle).length();
                    island.faults_of(node) + 0.6 * strayed / stride.length()
                };
                let mut least = badness(self);
                for _ in 0..TRIES {
                    let before = self.areas[node];
                    let reach = 2.0 * dice.roll() * (1.0 - round as f64 / rounds as f64);
                    self.areas[node].middle = before.middle + dice.spot().stretched(stride) * reach;
                    let now = (least > 0.0 && self.has_room(node, room)).then(|| badness(self));
                    match now {
                        Some(now) if now < least => least = now,
                        _ => self.areas[node] = before,
                    }
                }
            }
        }
    }

    fn has_room(&self, node: usize, room: Area) -> bool {
        let area = self.areas[node];
        let (away, most) = (area.middle - room.middle, room.half - area.half);
        let overlapped = self.areas.iter().filter(|other| other.overlaps(area));
        away.x.abs() <= most.x && away.y.abs() <= most.y && overlapped.count() == 1
    }

    fn line(&self, (a, b): Link) -> (Spot, Spot) {
        (self.areas[a].middle, self.areas[b].middle)
    }

    fn is_in_the_way(&self, node: usize, link: Link) -> bool {
        let area = self.areas[node].grown(self.gap.min(36.0) / 3.0 - self.gap / 2.0);
        node != link.0 && node != link.1 && area.is_hit_by(self.line(link))
    }

    fn bends(&self, link: Link) -> f64 {
        let nodes = 0..self.areas.len();
        BEND * nodes.filter(|&node| self.is_in_the_way(node, link)).count() as f64
    }

    /// The crossings and bends that `node` has a part in.
    fn faults_of(&self, node: usize) -> f64 {
        let mut faults = 0.0;
        for &link in self.links {
            if link.0 == node || link.1 == node {
                let line = self.line(link);
                let crosses = |other: &&Link| cross(line, self.line(**other));
                faults += self.links.iter().filter(crosses).count() as f64 + self.bends(link);
            } else if self.is_in_the_way(node, link) {
                faults += BEND;
            }
        }
        faults
    }

    pub fn faults(&self) -> f64 {
        let spots: Vec<Spot> = self.areas.iter().map(|area| area.middle).collect();
        let bends: f64 = self.links.iter().map(|&link| self.bends(link)).sum();
        crossings(&spots, self.links) as f64 + bends
    }
}
