//! Routing edges in a layout without columns. A line is straight, and bends only to avoid a node.

use super::geometry::{Arrow, CLEARANCE, End, HEAD, LABEL_TYPE, Layout, Rectangle, Route};
use super::plane::{Area, Spot, cross, shared_length, spot};
use crate::view::lettering::text_width;
use std::iter::repeat;

/// Where opposite moves each have a line, both shift this far to their right, so as not to overlap.
const KEEP_RIGHT: f64 = 7.0;
/// The shifts that a line's ends may try, as multiples of that. One with an opposite keeps to the right.
const ANY_SIDE: &[f64] = &[0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0];
const RIGHT_SIDE: &[f64] = &[1.0, 2.0, 0.5, 3.0];
/// The two leans that a line tries, round a node in its way. See `detour`.
const PASS_NEARER: [f64; 2] = [1.1 * KEEP_RIGHT, -1.1 * KEEP_RIGHT];
/// Seen from far to the right, every node's nearer side is its right.
const PASS_RIGHT: [f64; 2] = [f64::INFINITY; 2];
const ANY_WAY: &[[f64; 2]] = &[PASS_NEARER, PASS_RIGHT, [f64::NEG_INFINITY; 2]];
/// Two lines may run together for this far, as they do where they cross at a shallow angle.
const MOST_SHARED: f64 = 40.0;
/// Lines that are nearer than this look like one.
const LEAST_GAP: f64 = 4.5;
/// One more crossing is worth this much less confusion.
const CROSSING: f64 = 100.0;
/// With more lines than this, comparing each with all the others is slow, and helps little.
const MOST_COMPARED: usize = 300;
const LOOP_SIZE: f64 = 26.0;
const MARGIN: f64 = 16.0;

/// The corners of a line, from one state's outline to the other's.
type Corners = Vec<Spot>;

/// Routes the `arrows` between `nodes` and places their labels. Nodes must be at least `gap` apart.
pub fn join(nodes: &[Area], arrows: &[Arrow], gap: f64, has_labels: bool) -> Layout {
    let mut lines = Lines {
        nodes,
        gap,
        head: if arrows.iter().all(|arrow| arrow.is_two_way) {
            0.0
        } else {
            HEAD.into()
        },
        times_passed: vec![0; nodes.len()],
        drawn: vec![Vec::new(); arrows.len()],
    };
    // Short lines first, so that long ones go round outside them. Self-loops go last.
    let mut order: Vec<usize> = (0..arrows.len()).collect();
    order.sort_by_key(|&index| {
        let Arrow { from, to, .. } = arrows[index];
        (
            from == to,
            (nodes[from].middle - nodes[to].middle).length() as i64,
        )
    });
    for index in order {
        let Arrow { from, to, .. } = arrows[index];
        let twin = arrows
            .iter()
            .position(|other| (other.to, other.from) == (from, to));
        match twin {
            _ if from == to => lines.drawn[index] = lines.self_loop(nodes[from]),
            None => lines.drawn[index] = lines.between(from, to, ANY_SIDE, ANY_WAY),
            Some(twin) => {
                lines.drawn[index] = lines.between(from, to, RIGHT_SIDE, &[PASS_NEARER]);
                // Opposites that bend round the same side of a node can cross. Then it parts them.
                if crossings(&lines.drawn[index], &lines.drawn[twin]) > 0 {
                    (lines.drawn[index], lines.drawn[twin]) = (Vec::new(), Vec::new());
                    lines.drawn[index] = lines.between(from, to, RIGHT_SIDE, &[PASS_RIGHT]);
                    lines.drawn[twin] = lines.between(to, from, RIGHT_SIDE, &[PASS_RIGHT]);
                }
            }
        }
    }

    let (mut taken, mut labels) = (nodes.to_vec(), Vec::new());
    for (arrow, line) in arrows.iter().zip(&lines.drawn) {
        let mut label = Area::at(line[0]);
        if has_labels && !arrow.label.is_empty() {
            label = lines.place_label(arrow, line, &taken);
            taken.push(label);
        }
        labels.push(label.middle);
    }
    taken.extend(lines.drawn.concat().into_iter().map(Area::at));
    let frame = Area::around(taken).grown(MARGIN);
    let outline = |node: &Area| Rectangle {
        middle: (node.middle - frame.low()).rounded(),
        size: node.size().rounded(),
    };
    let routes = lines.drawn.iter().zip(labels);
    Layout {
        size: frame.size().rounded(),
        nodes: nodes.iter().map(outline).collect(),
        routes: routes
            .map(|(line, label)| route(line, label, frame.low()))
            .collect(),
        columns: Vec::new(),
    }
}

struct Lines<'a> {
    nodes: &'a [Area],
    gap: f64,
    /// The room that the end of a line needs: none, if no line has a head.
    head: f64,
    /// How many lines have bent round each node. The next keeps farther off.
    times_passed: Vec<u32>,
    /// A line for each arrow, which is empty until its turn.
    drawn: Vec<Corners>,
}

fn pieces(line: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
    line.windows(2).map(|ends| (ends[0], ends[1]))
}

fn crossings(line: &[Spot], other: &[Spot]) -> usize {
    pieces(other)
        .map(|other| pieces(line).filter(|&own| cross(own, other)).count())
        .sum()
}

impl Lines<'_> {
    fn crossings(&self, line: &[Spot]) -> usize {
        self.drawn.iter().map(|other| crossings(line, other)).sum()
    }

    /// The nodes that a straight line would touch, apart from its own two.
    fn in_the_way(&self, line: (Spot, Spot), own: [usize; 2]) -> impl Iterator<Item = usize> {
        let margin = (self.gap / 4.0).min(5.0);
        (0..self.nodes.len()).filter(move |node| {
            self.nodes[*node].grown(margin).is_hit_by(line) && !own.contains(node)
        })
    }

    /// How far `line` runs on top of those that are drawn, or ends under their heads. One
    /// plain fault counts for more than many slight ones.
    fn confusion(&self, line: &[Spot]) -> f64 {
        let ends = |line: &[Spot]| [line[0], line[line.len() - 1]];
        let mut confusion = 0.0;
        for other in self.drawn.iter().filter(|other| !other.is_empty()) {
            let beside = |own| pieces(other).map(move |other| shared_length(own, other, LEAST_GAP));
            let too_long = (pieces(line).flat_map(beside).sum::<f64>() - MOST_SHARED).max(0.0);
            confusion += too_long * too_long;
            for (own, other) in ends(line)
                .into_iter()
                .flat_map(|own| ends(other).map(|other| (own, other)))
            {
                let too_near = (self.head - (own - other).length()).max(0.0);
                confusion += too_near * too_near * too_near;
            }
        }
        confusion
    }

    /// A line from one node to another, by the first of `ways` and `shifts` or, if that is
    /// confusing, by the best.
    fn between(&mut self, from: usize, to: usize, shifts: &[f64], ways: &[[f64; 2]]) -> Corners {
        let right = (self.nodes[to].middle - self.nodes[from].middle).to_the_right();
        let [begins, ends] = [from, to].map(|node| {
            let node = self.nodes[node];
            let spots = shifts
                .iter()
                .map(|shift| node.middle + right.with_length(shift * KEEP_RIGHT));
            let within = spots
                .enumerate()
                .filter(|&(at, spot)| at == 0 || node.overlaps(Area::at(spot)));
            Vec::from_iter(within.map(|(_, spot)| spot))
        });
        let pairs = Vec::from_iter(
            begins
                .iter()
                .flat_map(|&begin| ends.iter().map(move |&end| (begin, end))),
        );
        let (mut least, mut best) = (f64::INFINITY, Default::default());
        for (&leans, &pair) in ways.iter().flat_map(|leans| repeat(leans).zip(&pairs)) {
            let (line, blockers) = self.through([from, to], pair, leans);
            if self.drawn.len() > MOST_COMPARED {
                best = (line, blockers);
                break;
            }
            let confusion = self.confusion(&line);
            let is_first = least == f64::INFINITY;
            let badness = confusion + CROSSING * self.crossings(&line) as f64;
            if badness < least {
                (least, best) = (badness, (line, blockers));
            }
            if is_first && confusion < CROSSING {
                break;
            }
        }
        for node in best.1 {
            self.times_passed[node] += 1;
        }
        best.0
    }

    /// The line from `begin` in one node to `end` in another, and the nodes that it avoids.
    fn through(
        &self,
        [from, to]: [usize; 2],
        (begin, end): (Spot, Spot),
        leans: [f64; 2],
    ) -> (Corners, Vec<usize>) {
        let mut blockers: Vec<usize> = self.in_the_way((begin, end), [from, to]).collect();
        blockers.sort_by_key(|&node| (self.nodes[node].middle - begin).dot(end - begin) as i64);
        let [right, left] = leans.map(|lean| self.detour(begin, end, &blockers, lean));
        let is_worth_counting = left != right && self.drawn.len() <= MOST_COMPARED;
        let is_left = is_worth_counting && self.crossings(&left) < self.crossings(&right);
        let mut line = self.pulled_tight(if is_left { &left } else { &right }, [from, to]);
        let last = line.len() - 1;
        let outline = |node: usize| self.nodes[node].grown(CLEARANCE.into());
        (line[0], line[last]) = (
            outline(from).way_out(begin, line[1]),
            outline(to).way_out(end, line[last - 1]),
        );
        (line, blockers)
    }

    /// A line that detours round each of `blockers` on its nearer side, as seen from `lean`
    /// to the right of the line.
    fn detour(&self, begin: Spot, end: Spot, blockers: &[usize], lean: f64) -> Corners {
        let right = (end - begin).to_the_right().with_length(1.0);
        let mut line = vec![begin];
        for &node in blockers {
            let lane = 14.0 + 9.0 * f64::from(self.times_passed[node]);
            let mut area = self.nodes[node].grown(lane.min(0.65 * self.gap));
            // Above and below a row of states, there is room for every line to have a lane.
            let mut taller = area;
            taller.half.y = self.nodes[node].half.y + lane.min(140.0);
            if self
                .nodes
                .iter()
                .filter(|other| other.grown(4.0).overlaps(taller))
                .count()
                == 1
            {
                area = taller;
            }
            let off_line = |corner: Spot| (corner - begin).dot(right);
            let side = (lean - off_line(area.middle)).signum();
            let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            let mut corners = signs.map(|(x, y)| area.middle + area.half.stretched(spot(x, y)));
            // Begin at the corner that is farthest from our side, so that the others are in order.
            let depth = |index: &usize| (off_line(corners[*index]) * side) as i64;
            let farthest = (0..4).min_by_key(depth).unwrap_or(0);
            corners.rotate_left(farthest);
            if side > 0.0 {
                corners.reverse();
            }
            line.push(area.way_out(end, begin));
            line.extend(
                corners
                    .iter()
                    .filter(|&&corner| off_line(corner) * side > 0.0),
            );
            line.push(area.way_out(begin, end));
        }
        line.push(end);
        line
    }

    /// `line` with its corners skipped wherever the straight short cut hits no node.
    fn pulled_tight(&self, line: &[Spot], own: [usize; 2]) -> Corners {
        let (mut tight, mut here) = (vec![line[0]], 0);
        while here + 1 < line.len() {
            let is_in_sight = |&next: &usize| {
                self.in_the_way((line[here], line[next]), own)
                    .next()
                    .is_none()
            };
            here = (here + 2..line.len())
                .rfind(is_in_sight)
                .unwrap_or(here + 1);
            tight.push(line[here]);
        }
        tight
    }

    /// A self-loop, on the side of `node` where it crosses the fewest lines.
    fn self_loop(&self, node: Area) -> Corners {
        let sides = [
            spot(0.0, -1.0),
            spot(1.0, 0.0),
            spot(0.0, 1.0),
            spot(-1.0, 0.0),
        ];
        let size = LOOP_SIZE.min(self.gap - 6.0);
        let loops = sides.map(|out| {
            let foot = node.middle + node.grown(CLEARANCE.into()).half.stretched(out);
            let (along, top) = (out.to_the_right() * size, foot + out * size);
            vec![
                foot - along * 0.3,
                top - along * 0.6,
                top + along * 0.6,
                foot + along * 0.3,
            ]
        });
        let best = loops.into_iter().min_by_key(|line| self.crossings(line));
        best.unwrap_or_default()
    }

    /// A place for an arrow's label: near the middle of its line, covering as little as possible.
    /// On a one-way arrow it is a little nearer to the tail.
    fn place_label(&self, arrow: &Arrow, line: &[Spot], taken: &[Area]) -> Area {
        let size = Spot::of((text_width(&arrow.label, LABEL_TYPE) + 2, LABEL_TYPE));
        let longest = pieces(line).max_by_key(|&(from, to)| (to - from).length() as i64);
        let (from, to) = longest.unwrap_or_default();
        let right = (to - from).to_the_right().with_length(1.0);
        let beside = right * ((size.x * right.x.abs() + size.y * right.y.abs()) / 2.0);
        let best_part = if arrow.is_two_way { 0.5 } else { 0.4 };
        let (mut least, mut best) = (f64::INFINITY, Area::at(from));
        for part in (1..16).map(|step| f64::from(step) / 16.0) {
            for (aside, cost) in [(0.0, 0.0), (0.9, 0.3), (-0.9, 0.6)] {
                let label = Area::new(from + (to - from) * part + beside * aside, size);
                let mut badness = cost + (part - best_part).abs();
                badness += 20.0 * taken.iter().filter(|other| other.overlaps(label)).count() as f64;
                if badness < least {
                    let others = self.drawn.iter().flat_map(|other| pieces(other));
                    let is_hidden =
                        |&piece: &(Spot, Spot)| piece != (from, to) && label.is_hit_by(piece);
                    badness += others.filter(is_hidden).count() as f64;
                }
                if badness < least {
                    (least, best) = (badness, label);
                }
            }
        }
        best
    }
}

/// `line` with its corners rounded, and with `origin` moved to the top left.
fn route(line: &[Spot], label: Spot, origin: Spot) -> Route {
    let point = |one: Spot| (one - origin).rounded();
    let written = |one: Spot| format!("{} {}", point(one).0, point(one).1);
    let towards = |from: Spot, to: Spot, most: f64| {
        from + (to - from).with_length(most.min((to - from).length() / 2.0))
    };
    let last = line.len() - 1;
    let mut data = format!("M{}", written(line[0]));
    for turn in line.windows(3) {
        let [before, after] =
            [turn[0], turn[2]].map(|other| written(towards(turn[1], other, 18.0)));
        data += &format!("L{before}Q{} {after}", written(turn[1]));
    }
    let end = |tip: Spot, next: Spot| End {
        tip: point(tip),
        base: point(towards(tip, next, HEAD.into())),
    };
    Route {
        line: format!("{data}L{}", written(line[last])),
        source: end(line[0], line[1]),
        target: end(line[last], line[last - 1]),
        label_at: point(label),
    }
}
