//! The road across a world's map. It is read from the path with the id `paving` in the landscape's
//! SVG file, so an artist who moves that path moves the level buttons too.

use std::sync::OnceLock;

use bevy::prelude::*;
use resvg::{
    tiny_skia::Point,
    usvg::{Node, Options, Tree},
};

use crate::{campaign::WORLDS, screens::menus::worlds::world};

/// One Bézier curve from the screen's edge to the first level, one from each level to the next, and
/// one from the last level to the gate.
pub(super) struct Road(Vec<CubicSegment<Vec2>>);

impl Road {
    pub fn of(index: usize) -> &'static Self {
        static ROADS: [OnceLock<Road>; WORLDS.len()] = [const { OnceLock::new() }; WORLDS.len()];
        ROADS[index]
            .get_or_init(|| Self::read(world(index).landscape.0).expect("the roads are tested"))
    }

    fn read(landscape: &str) -> Option<Self> {
        let tree = Tree::from_str(landscape, &Options::default()).ok()?;
        let Node::Path(path) = tree.node_by_id("paving")? else { return None };
        let points = path.data().points().iter().map(|&Point { x, y }| vec2(x, y));
        let points: Vec<_> = points.collect();
        let curve = |at: &[Vec2]| CubicSegment::new_bezier([at[0], at[1], at[2], at[3]]);
        Some(Self(points.windows(4).step_by(3).map(curve).collect()))
    }

    /// The position and the direction at `along`, which counts curves from the road's start.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let index = (along as usize).min(self.0.len() - 1);
        let (curve, share) = (self.0[index], along - index as f32);
        (curve.position(share), curve.velocity(share))
    }

    /// The position of a level, by its place in the world from 0. The place after the last is the
    /// gate.
    pub fn level_position(&self, place: usize) -> Vec2 {
        self.at(place as f32 + 1.0).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::LEVELS_PER_WORLD;

    #[test]
    fn level_buttons_are_apart_and_clear_of_the_heading_and_the_card_on_every_road() {
        let room = Rect::new(60.0, 300.0, 1540.0, 640.0);
        for road in (0..WORLDS.len()).map(Road::of) {
            assert_eq!(road.0.len(), LEVELS_PER_WORLD + 1);
            for place in 0..LEVELS_PER_WORLD {
                let (position, next) = (road.level_position(place), road.level_position(place + 1));
                assert!(
                    room.contains(position)
                        && next.x > position.x
                        && position.distance(next) > 130.0,
                    "{position}"
                );
            }
        }
    }
}
