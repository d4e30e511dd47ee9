//! A random walk on a coarse grid, which avoids itself and its own image. Together they look planned,
//! although the walk is random.

use std::collections::BTreeSet;

use crate::{
    generator::{
        dice::Dice,
        geometry::{Flip, point},
    },
    rng::Rng,
    track::Point,
};

/// Neighbouring nodes are two apart, so that a grid of any size has its centre at the origin.
type Node = [i32; 2];

const STEPS: [Node; 4] = [[2, 0], [-2, 0], [0, 2], [0, -2]];
/// The numbers of columns and rows.
const GRIDS: [[i32; 2]; 6] = [[7, 4], [8, 4], [9, 4], [8, 5], [9, 5], [10, 5]];
/// A walk with fewer turns looks dull.
const MIN_TURNS: usize = 5;
/// How much likelier than a turn it is that the walk takes a crossing that it comes to.
const CROSSING_WEIGHT: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct GridWalk {
    /// Left to right, or a half turn.
    pub flip: Flip,
    /// The walk starts in the middle, where its image joins it. Otherwise it starts at an edge.
    pub is_joined: bool,
    pub may_cross: bool,
}

impl GridWalk {
    /// The points of a walk that fills the field together with its image.
    pub fn points(self, rng: &mut Rng) -> Vec<Point> {
        // Many walks are trapped before they are long enough.
        loop {
            let [columns, rows] = rng.one_of(&GRIDS);
            let edge = [columns - 1, rows - 1];
            let length = (columns * rows * rng.range(35..=48) / 100) as usize;
            let nodes = self.walk(edge, length, rng);
            let reaches = |axis: usize, side: i32| {
                nodes
                    .iter()
                    .flat_map(|&it| [it, self.image(it)])
                    .any(|it| it[axis] == side * edge[axis])
            };
            let is_turn = |[a, _, c]: &[Node; 3]| a[0] != c[0] && a[1] != c[1];
            let turns = nodes.array_windows::<3>().filter(|&it| is_turn(it)).count();
            if nodes.len() >= length
                && turns >= MIN_TURNS
                && reaches(0, -1)
                && reaches(1, -1)
                && reaches(1, 1)
            {
                return nodes
                    .iter()
                    .map(|&[x, y]| point(700 / edge[0] * x, 340 / edge[1] * y))
                    .collect();
            }
        }
    }

    fn image(self, [x, y]: Node) -> Node {
        [-x, if self.flip == Flip::HalfTurn { -y } else { y }]
    }

    /// The nodes that the walk may visit: all but those around one or two places for the shooter.
    fn free_nodes(self, edge: Node, rng: &mut Rng) -> BTreeSet<Node> {
        let needs_middle = self.is_joined && self.flip == Flip::HalfTurn;
        let hole_x = edge[0] % 2 + if needs_middle || rng.percent(35) { 4 } else { 0 };
        let column = |x: i32| (-edge[1]..=edge[1]).step_by(2).map(move |y| [x, y]);
        let nodes = (-edge[0]..=edge[0]).step_by(2).flat_map(column);
        nodes.filter(|&[x, y]| x.abs() != hole_x || y.abs() > 1).collect()
    }

    /// Stops at `length` nodes, or earlier if it is trapped.
    fn walk(self, edge: Node, length: usize, rng: &mut Rng) -> Vec<Node> {
        let mut free = self.free_nodes(edge, rng);
        let starts = Vec::from_iter(free.iter().copied().filter(|&[x, y]| {
            if self.is_joined {
                (-1..=0).contains(&x) && self.image([x, y])[1] == y
            } else {
                x < 0 && (x == -edge[0] || y.abs() == edge[1])
            }
        }));
        let Some(start) = rng.pick(&starts) else { return Vec::new() };
        free.retain(|&node| node != start && node != self.image(start) && node != self.image(node));
        let (mut nodes, mut heading) = (vec![start], self.is_joined.then_some([-2, 0]));
        // The nodes that a walk runs straight through, each with whether it does so sideways.
        let mut straights = BTreeSet::new();
        let straight_weight = rng.range(2..=6) as usize;
        while let Some(&here) = nodes.last().filter(|_| nodes.len() < length) {
            let ahead = |[x, y]: Node, count: i32| [here[0] + count * x, here[1] + count * y];
            let mut options = Vec::new();
            for step in STEPS {
                let crosses = self.may_cross && straights.contains(&(ahead(step, 1), step[0] == 0));
                let (count, weight) = match (crosses, heading == Some(step)) {
                    (true, _) => (2, CROSSING_WEIGHT),
                    (false, true) => (1, straight_weight),
                    (false, false) => (1, usize::from(!self.is_joined || nodes.len() > 1)),
                };
                if free.contains(&ahead(step, count)) {
                    options.extend(std::iter::repeat_n((step, count), weight));
                }
            }
            let Some((step, count)) = rng.pick(&options) else { break };
            if heading.replace(step) == Some(step) {
                straights.extend([here, self.image(here)].map(|node| (node, step[1] == 0)));
            }
            let next = ahead(step, count);
            nodes.extend((1..=count).map(|count| ahead(step, count)));
            free.retain(|&node| node != next && node != self.image(next));
        }
        nodes
    }
}
